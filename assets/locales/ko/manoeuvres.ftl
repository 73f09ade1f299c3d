## What Tournament and Tactics add: names

squares = { $squares }칸
move-arena = 이동
move-tactics = 걷기
shove-arena = 밀치기
shove-tactics = 밀어붙이기
deed-shift = 자리 옮기기
deed-run = 질주
deed-crawl = 포복
deed-stand = 일어서기
deed-endturn = 차례 종료
deed-charge-at = { $target }에게 돌격
deed-grab = 붙잡기
deed-sustain = 붙잡기 유지
deed-release = 놓아주기
deed-escape = 탈출 시도({ $stat })
deed-draw = { $gear } 꺼내기
deed-stow = { $gear } 넣기
deed-load = { $gear } 장전
deed-drink = { $gear } 마시기
deed-give = { $gear } 먹이기
deed-door = 문
deed-actionpoint = 액션 포인트
deed-ready = 레디 액션
deed-delay = 딜레이
deed-stepin = 끼어들기

cost-standard = 스탠다드
cost-move = 무브
cost-minor = 마이너
cost-free = 프리

trigger-enters = { $band }에 들어올 때
trigger-intoreach = 사거리에 들어올 때
trigger-intosight = 시야에 들어올 때
trigger-moves = 이동할 때
trigger-attacks = 공격할 때
trigger-casts-arena = 시전할 때
trigger-casts-tactics = 기술을 쓸 때
trigger-opensdoor = 문을 열 때
watch-anyone = 적
watch-when = { JOSA($enemy, "이/가") } { $trigger }
watch-readied = { $when } { $dice ->
    [0] { $action }
   *[other] { $action }({ dice })
}

size-tiny = 초소형
size-small = 소형
size-medium = 중형
size-large = 대형
size-huge = 거대형
size-gargantuan = 초거대형

## Rules text

activation-standard = 스탠다드 액션
activation-move = 무브 액션
activation-minor = 마이너 액션
activation-free = 프리 액션, 차례당 1회
activation-turnstart = 매 차례 시작 시
activation-turnend = 매 차례 종료 시
describe-activation = { $when }. { $what }
describe-against = { $defence }에 대해 { $bonus }
describe-weapon-dice = 무기 피해의 { $times }배
describe-range = { $range } 대상을 { $roll }
describe-two-handed = 양손을 씁니다
describe-loading = 쏠 때마다 장전해야 합니다
describe-roll = { JOSA($roll, "으로/로") }
describe-roll-damage = { $roll }, 피해 { JOSA($dice, "으로/로") }
prospect-damage = { $need }+ 명중, 피해 { $least }~{ $most }. { $target }의 남은 체력 { $left }{ $lethal ->
    [yes] , 쓰러질 확률 { $downs }
   *[no] {""}
}.
prospect-harmless = { $need }+ 성공
status-ongoing-damage = 매 차례 지속 대미지 { $damage }
status-grabbing = 적을 붙잡은 상태
status-holding = { JOSA($target, "을/를") } 붙잡은 상태
status-running = 공격 −{ $penalty }, 적에게 전투 우위 허용

## Why something is not allowed

refusal-range = { squares }보다 멂
refusal-stride = { squares } 안에 닿는 길이 없음
refusal-action = 남은 { $kind } 액션 없음
refusal-aftercharge = 돌격 후에는 프리 액션만 가능
refusal-toofewtocharge = 이동과 타격에 주사위가 하나씩 필요
refusal-charge-arena = 돌격로 없음: 거리대를 좁혀 사거리에 들어야 함
refusal-charge-tactics = 돌격로 없음: 칸마다 가까워져 사거리에 들어야 함
refusal-notinhand = 손에 들고 있지 않음
refusal-weapon-melee = 근접 무기를 들어야 함
refusal-weapon-ranged = 원거리 무기를 들어야 함
refusal-unloaded = 장전되지 않음
refusal-nofreehand = 빈손이 부족함
refusal-prone = 넘어짐: 일어서기나 포복만 가능
refusal-grabbed = 붙잡힘: 먼저 탈출해야 함
refusal-toolarge = 너무 커서 붙잡을 수 없음
refusal-alreadysustained = 이미 다음 차례까지 유지됨
refusal-alreadyreadied = 이미 레디 액션 중
refusal-nothingtoready = 준비할 행동이 없음
refusal-toolatetodelay = 차례의 맨 처음에만 가능
refusal-nolaterturn = 이번 라운드에 뒤 차례가 없음
refusal-nodoor = 곁에 여닫을 문이 없음

## The log

log-walked = { JOSA($fighter, "이/가") } { squares } 이동했다
log-delayed = { JOSA($fighter, "이/가") } 딜레이했다
log-stepped-in = { JOSA($fighter, "이/가") } 끼어들었다
log-delay-lapsed = { JOSA($fighter, "이/가") } 너무 기다리다 차례를 놓쳤다
log-readied = { $fighter }의 레디 액션: { $readied }
log-ready-taken = { $fighter }의 레디 액션이 발동했다
log-ready-lapsed = { $fighter }의 레디 액션이 만료됐다
log-charged = { JOSA($fighter, "이/가") } { $target }에게 돌격했다
log-opportunity = { JOSA($target, "이/가") } { $fighter }의 기회공격을 유발했다
log-shove = { JOSA($attacker, "이/가") } { $defender } 밀치기: { $sum } 대{"\u00A0"}{ $need }, { $verdict }
log-grab = { JOSA($attacker, "이/가") } { $defender } 붙잡기: { $sum } 대{"\u00A0"}{ $need }, { $verdict }
log-grabbing = { JOSA($fighter, "이/가") } { JOSA($target, "을/를") } 붙잡았다
log-let-go = { JOSA($target, "이/가") } { $fighter }에게서 풀려났다
log-running = { JOSA($fighter, "이/가") } 질주하며 빈틈을 보였다
log-run-ends = { JOSA($fighter, "이/가") } 질주를 멈췄다
log-drawn = { JOSA($fighter, "이/가") } { JOSA($gear, "을/를") } 꺼내 들었다
log-stowed = { JOSA($fighter, "이/가") } { JOSA($gear, "을/를") } 집어넣었다
log-loaded = { JOSA($fighter, "이/가") } { JOSA($gear, "을/를") } 장전했다
log-drinks = { JOSA($fighter, "이/가") } { JOSA($gear, "을/를") } 마셨다
log-gives = { JOSA($fighter, "이/가") } { $target }에게 { JOSA($gear, "을/를") } 먹였다
log-door-opened = { JOSA($fighter, "이/가") } 문을 열었다
log-door-shut = { JOSA($fighter, "이/가") } 문을 닫았다
log-traded = { JOSA($fighter, "이/가") } { $paid } 액션을 { $cost } 액션으로 바꿨다
log-action-point = { JOSA($fighter, "이/가") } 액션 포인트를 썼다
log-power = { JOSA($fighter, "이/가") } { JOSA($power, "을/를") } 썼다
log-prone = { JOSA($fighter, "이/가") } 넘어졌다
log-stood = { JOSA($fighter, "이/가") } 일어섰다
log-against = { JOSA($attacker, "이/가") } { $defender }에게 { $source }: { $sum } 대{"\u00A0"}{ $need }, { $verdict }
log-escape = { JOSA($attacker, "이/가") } { $defender }에게서 탈출 시도: { $sum } 대{"\u00A0"}{ $need }, { $success ->
    [yes] 빠져나왔다
   *[no] 실패
}
log-damage = 피해: { $sum }
log-critical = 최대 피해: { $sum }
log-hp-lost = { JOSA($fighter, "이/가") } 체력 { JOSA($amount, "을/를") } { $left ->
    [0] 잃고 쓰러졌다
   *[other] 잃었다(남은 체력 { $left })
}
log-hp-gained = { JOSA($fighter, "이/가") } 체력 { JOSA($amount, "을/를") } 회복했다(현재 { $left })
log-death-save = { $fighter }의 사망 내성 굴림: { $sum } 대{"\u00A0"}{ $need }, { $success ->
    [yes] 버텨 냈다
   *[no] 실패
}
log-died = { JOSA($fighter, "이/가") } 사망했다
