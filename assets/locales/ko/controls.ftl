## What Tournament and Tactics add to the battle screen: cards and the top bar

marker-standard = 스탠다드
marker-move = 무브
marker-minor = 마이너
marker-actionpoint = 포인트
marker-hint = 이번 차례에 남은 액션입니다. 이미 쓴 액션은 더 큰 액션으로 대신합니다. 액션 포인트를 쓰면 스탠다드 액션을 하나 더 얻습니다.
chip-grabbing = 붙잡는 중
chip-running = 질주
chip-down-hint = 쓰러짐: 치유될 때까지 행동할 수 없고, 차례가 끝날 때마다 내성 굴림을 합니다. { $most }번 실패하면 사망하며, 지금까지 { $failed }번 실패했습니다.
chip-prone = 넘어짐
chip-prone-hint = 넘어짐: 공격이 불리해지고 근접 공격에 맞기 쉬우며, 움직이려면 포복하거나 일어서야 합니다
chip-grabbed-arena = 붙잡힘: 이동 난이도가 { $need } 높아집니다
chip-grabbed-tactics = 붙잡힘: 탈출하기 전에는 이동할 수 없습니다
chip-readied = 레디 액션
chip-delaying = 딜레이
chip-delaying-hint = 딜레이: 이번 라운드에 다른 차례가 끝날 때마다 끼어들 수 있습니다
chip-tired-hint = 피로: 이번 차례의 다음 공격에 −{ $penalty }

sheet-tactics = / { $full } · 크기: { $size } · 액션 포인트: { $points }
sheet-several = { $gear } × { $count }
sheet-powers = 기술
sheet-power-used = { $power } (사용함)

## The tray and the board

dice-attack = { $fighter } · { $source }
dice-damage = { JOSA($fighter, "이/가") } 받는 피해
dice-damage-verdict = 피해 { $damage }
dice-critical = 치명타: 최대 피해 { $damage }
dice-escaped = 탈출 성공
dice-death-save = { $fighter }의 사망 내성 굴림
dice-holds-on = 버텨 냄
dice-failures = 실패 { $failed }/{ $most }
float-charge = 돌격!
float-opportunity = 기회공격!
float-reacts = 지금이다!
float-steps-in = 끼어들기
float-too-late = 차례 놓침
float-tires = 피로
float-critical = 치명타!
float-loads = 장전
hover-squares = { $fighter }에게서 { squares }
hover-door-shut = 닫힌 문은 길과 시야를 막습니다. 곁에 서서 클릭하면 열립니다.

## Choices. $tactics is "yes" in Tactics and "no" in Arena.

prompt-prepare = { $when } { JOSA($fighter, "은/는") } 무엇을 할까요?
prompt-prepare-hint = { $tactics ->
    [no] 레디 액션을 하면 차례가 끝납니다
   *[yes] 대상은 발동할 때 정합니다
}
risk-catches = { $fighters }도 휘말림
risk-forfeits = 남은 액션을 잃음
risk-provokes = 기회공격 유발: { $fighters }

group-charge = 돌격
group-charge-title = { $fighter }, 누구에게 돌격할까요?
group-charge-hint = { $tactics ->
    [no] 거리대를 하나 좁힌 뒤 보너스를 받고 타격합니다. 그러면 차례가 끝납니다.
   *[yes] 달려간 뒤 보너스를 받고 타격합니다. 이후에는 프리 액션만 할 수 있습니다.
}
group-ready = 레디 액션
group-ready-title = { $fighter }, 적의 어떤 행동을 기다릴까요?
group-ready-hint = { $tactics ->
    [no] 적의 차례에 공격할 주사위를 떼어 둡니다
   *[yes] 적의 차례에 행동 하나를 하고, 순서를 그 적 바로 앞으로 옮깁니다
}
group-gear = { $tactics ->
    [no] 물약
   *[yes] 소지품
}
group-gear-title = { $fighter }, 어느 물건을 다룰까요?
group-gear-hint = { $tactics ->
    [no] 한 번에 행동력 주사위 1개가 듭니다
   *[yes] 방패는 스탠다드 액션, 나머지는 마이너 액션이 듭니다
}
group-wrestling = 맨손
group-wrestling-title = { $fighter }, 맨손으로 무엇을 할까요?
group-wrestling-hint = { $tactics ->
    [no] 모두 접촉 거리에서 하는 맨손 타격입니다
   *[yes] 모두 인접한 적에게만 쓸 수 있습니다
}

gait-move = 최대 { squares }. 적과 인접한 칸을 벗어나면 기회공격을 받습니다.
gait-shift = 기회공격을 받지 않고 { squares } 움직입니다.
gait-run = 최대 { squares }. 다음 차례까지 공격이 불리해지고 적에게 전투 우위를 내줍니다.
gait-crawl = 넘어진 채로 최대 { squares }. 걷기처럼 기회공격을 받습니다.

explain-shove = { $tactics ->
    [no] 피해 없는 맨손 타격입니다. 대상을 근접 거리까지 밀어내고, 원하면 그 자리로 들어갑니다.
   *[yes] 근력 대 인내. 명중하면 대상을 밀어내고 그 칸을 차지합니다.
}
explain-grab = { $tactics ->
    [no] 빈손으로 하는 피해 없는 맨손 타격입니다. 자신의 다음 차례 끝까지 대상의 이동 난이도가 높아집니다.
   *[yes] 근력 대 반사. 빈손이 필요합니다. 자신의 다음 차례 끝까지 대상은 이동할 수 없습니다.
}
explain-sustain = 붙잡기가 다음 차례 끝까지 이어집니다.
explain-release = 아무 소모 없이 붙잡기를 끝냅니다.
explain-escape = 붙잡은 상대와 겨룹니다. 성공하면 풀려나고, 소모 없이 자리 옮기기를 할 수 있습니다.
explain-stow = 다시 손에 들기 전에는 효과가 없습니다.
explain-load = 쏠 때마다 다시 장전해야 합니다.
explain-stand = 일어서기는 기회공격을 유발하지 않습니다.
explain-door = 닫힌 문은 길과 시야를 막습니다.
explain-actionpoint = 스탠다드 액션을 하나 더 얻습니다. 쓴 포인트는 돌아오지 않습니다.
explain-delay = { $tactics ->
    [no] 이번 라운드의 다른 차례가 끝난 뒤 남은 주사위로 끼어듭니다. 그 전에 라운드가 끝나면 차례를 잃습니다.
   *[yes] 이번 라운드의 다른 차례가 끝난 뒤 끼어들고, 그 순서를 유지합니다. 그 전에 라운드가 끝나면 차례를 잃습니다.
}
explain-stepin = 미뤄 둔 차례를 진행합니다.
explain-move = 이번 이동에는 { $need }+가 필요합니다. 차례의 첫 이동이 가장 쉽습니다.
explain-ready = { $when } 반응합니다

ask-step-in-title = { $fighter }, 지금 끼어들까요?
ask-step-in-hint = 다음은 { $other }의 차례입니다
ask-step-in-pass = 계속 대기
ask-step-in-cost = 다음 차례 뒤에 다시 결정
ask-last-chance-title = { $fighter }, 지금 끼어들까요?
ask-last-chance-hint = 곧 라운드가 끝납니다
ask-last-chance-pass = 차례 포기
ask-last-chance-cost = 대기 중인 다른 투사가 끼어들지 않으면 차례를 잃음
ask-react-title = { $fighter }, 레디 액션을 발동할까요?
ask-react-hint = { $fighter }의 순서가 { $other } 바로 앞으로 바뀝니다
ask-react-pass = 보류
ask-react-cost = 다음 발동 기회를 기다림
ask-opportunity-title = { $fighter }, { JOSA($other, "을/를") } 타격할까요?
ask-opportunity-hint = 기회공격은 이번 차례에 한 번뿐입니다
ask-opportunity-pass = 놔두기
ask-opportunity-cost = 이번 차례의 다른 기회를 위해 아껴 둠
ask-charge-title = { $fighter }, 무엇으로 { JOSA($other, "을/를") } 타격할까요?
ask-charge-hint = 돌격 보너스가 붙습니다
ask-follow-title = { $fighter }, 밀친 상대를 따라붙을까요?
ask-follow-hint = 아무것도 소모하지 않습니다
ask-follow-pass = 제자리
ask-follow-cost = 무기가 비좁지 않은 근접 거리를 유지
ask-follow-take = 따라붙기
ask-follow-gain = 상대가 있던 자리를 차지
ask-shift-title = { $fighter }, 자리를 옮길까요?
ask-shift-hint = 탈출 직후에는 소모가 없습니다. 표시된 칸을 클릭하세요
ask-shift-pass = 제자리
ask-shift-cost = 이 칸에 머무름

## A command in full, as a hint or a review gives it

command-no-counter = 반격 안 함
command-no-dispel = 무효화 안 함
command-no-soak = 흡수 안 함
command-pass = 넘기기
command-counter = 반격
command-dispel = 무효화
command-soak = 흡수
command-spellattack = 주문으로 공격
command-concede = 기권
command-ready = { $when } 레디 액션
command-tick = { $effect } 먼저 적용
command-end-effect = { $effect } 먼저 종료
command-left = 왼쪽 { $cells }
command-right = 오른쪽 { $cells }
command-up = 위 { $cells }
command-down = 아래 { $cells }
command-to = { $moves ->
    [yes] { $deed }({ $way })
   *[no] { $deed }(제자리)
}
command-dice = { $dice ->
    [0] { $deed }
   *[other] { $deed }, 주사위 { $dice }개
}

hint-thinking = 생각 중…
hint-chance = 달인 AI의 선택입니다. 이대로 하면 예상 승률은 { $percent }%입니다.
hint-wounds = { $percent }% 확률로 { $fighter }에게 상처를 입힙니다.
hint-hits = { $percent }% 확률로 { $fighter }에게 명중합니다.
hint-defends = 성공 확률이 { $percent }%여서 주사위를 쓸 만합니다.
hint-enters = 그 칸은 { $zone } 안에 있습니다.
hint-nears = 그 칸은 { $zone }에 더 가깝습니다.
hint-reaches = 그곳에서는 { $fighter }에게 공격이 닿습니다.
hint-protects = 가장 위험한 공격에 다칠 확률이 { $from }%에서 { $to }%로 줄어듭니다.
hint-gains = 아무것도 하지 않을 때보다 승률이 약 { $points }%p 높습니다.
hint-nothing-better = AI가 살펴본 다른 수 가운데 더 나은 것이 없습니다.
hint-take = 실행 ({ $key })
