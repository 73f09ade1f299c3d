## Numbers and lists

percent = { $number }%
or-more = { $number }+
named-number = { $name } { $number }
list-separator = {", "}
clause-separator = {" / "}
and-separator = {" 및 "}
sum = { $terms } = { $total }
surge-sum = ({ $faces }) × { $times } = { $total }
backlash-sum = { $total } × 주사위 { $dice }개 = { $backlash }
round = { $round }라운드
dice = 주사위 { $dice }개

## Names

side-blue = 청군
side-red = 홍군
side-green = 녹군
side-gold = 금군
unnamed-fighter = { $side } { $kind }
unarmed = 맨손
spell-at-tier = { $spell } { $tier }
spell-on = { $target }에게 { $spell }

band-contact = 접촉
band-close = 근접
band-ranged = 원거리
band-extreme = 초장거리

value-str = 근력
value-con = 내구
value-dex = 재주
value-int = 지능
value-wil = 의지
value-action = 행동력
value-stamina = 지구력
value-melee = 전투술
value-shooting = 사격술
value-initiative = 주도권
value-initiative-tactics = 우선권
value-guard = 방비
value-cover = 엄폐
value-protection = 방호력
value-power = 공격력
value-moveneed = 이동 난이도
value-counter = 반격
value-dispel = 무효화
value-ac = AC
value-fortitude = 인내
value-reflex = 반사
value-will = 정신
value-speed = 속도
value-attack = 공격
value-damage = 피해

source-base = 기본
source-level = 레벨
source-wound = 부상
source-lethality = 치명도
source-earliermoves = 앞선 이동
source-counterexcess = 반격
source-armourignored = 갑옷 무시
source-fatigue = 피로
source-charge = 돌격
source-grabbed = 붙잡힘
source-halflevel = 레벨 절반
source-advantage = 전투 우위
source-prone = 넘어짐
source-running = 질주
cover-light = 가벼운 엄폐물
cover-heavy = 튼튼한 엄폐물

roll-move = 이동
roll-melee = 타격·반격
roll-shooting = 사격
roll-casting = 시전
roll-dispelling = 무효화

reaction-strikefirst = 선제 타격
reaction-counter = 반격
reaction-dispel = 무효화
reaction-soak = 흡수
reaction-opportunity = 기회공격
reaction-readied = 아직 반응

health-healthy = 평상
health-wounded = 부상
health-dying = 빈사
health-down = 쓰러짐
health-dead = 사망

pool-action = 행동력
pool-stamina = 지구력
pool-mana = 마력
pool-change-from = { $change } · { $source }
cause-spent = 소모
cause-manaroll = 마력 굴림
cause-refill = 보충
cause-surge = 마력 폭주
cause-overload = 과부하
pool-dice = { $pool } 주사위 { $dice }개

vital-stamina = 지구력
vital-life = 생명점
vital-hitpoints = 체력

verdict-hit = 명중
verdict-miss = 빗나감
verdict-natural = 주사위 눈 { $face }, { $verdict }
verdict-threat = 반격이 없으면 명중

## Rules text. An effect ends in a noun, so that it fits any clause.

target-caster-arena = 시전자
target-caster-tactics = 사용자
target-ally = { $range } 이내의 아군 하나
target-enemy = { $range } 이내의 적 하나
target-allies = { $range } 이내의 모든 아군
target-enemies = { $range } 이내의 모든 적
target-cell = { $range } 이내의 빈자리
target-area = { $range } 이내의 한 지점에서 { $band } 이내에 있는 적과 아군 모두

attack-melee = 타격
attack-ranged = 사격
describe-tier = { $target }: { $what }.
describe-power = 공격력 { $might } + 레벨 { $lethality }
describe-deadly = 치명적(피해 { $damage })
describe-on-hit = 명중 시 { $effects }
describe-on-damage = 생명점을 깎으면 { $effects }
describe-lasting = { $status }({ $duration })
describe-heal = { $vital } { $amount } 회복
steps = { $cells }걸음
describe-push = { steps } 밀어내기
describe-shove = { steps } 밀어내고 따라붙기
describe-pull = { steps } 끌어오기
describe-grant = { pool-dice } 부여
describe-drain = { pool-dice } 제거
describe-remove-harmful = 해로운 효과 제거
describe-remove-helpful = 이로운 효과 제거
describe-remove-all = 모든 효과 제거
describe-swap = 시전자와 자리 교환
describe-teleport = 시전자가 그곳으로 순간이동
describe-cover = 빈 땅에 { $cover } 생성
describe-summon = { $fighter } 소환
describe-on-caster = 시전자에게 { $effects }
describe-bracketed = ({ $effects })
describe-moment = { $moment }: { $effects }
describe-on-bearer = 자신에게 { $effects }
describe-on-other = 상대에게 { $effects }
moment-firstturn = 첫 라운드의 차례에
moment-turnstarts = 매 차례 시작 시
moment-turnends = 매 차례 종료 시
moment-soaks = 흡수 성공 시
moment-ishurt = 맞아서 생명점을 잃으면
moment-surges = 주문이 폭주하면
moment-casts = 주문이 효과를 낸 뒤
moment-hits = 명중 시
moment-hurts = 적의 생명점을 깎으면
moment-counters = 타격을 받아넘기면
moment-dispels = 무효화 성공 시
describe-if = { $condition } 때 { $then }
describe-if-else = { $condition } 때 { $then }, 그 외에는 { $otherwise }
describe-ignores-armour = 갑옷 무시
describe-free-dice = 무료 주사위 { $dice }개
describe-requires = { $target }({ $condition } 때만)
describe-limited = { $sentence } { $limit } 한정.
describe-lingering = { $origin }: { $status }({ $duration })

status-ongoing = 매 차례 공격력 { $power }의 지속 대미지
status-ongoing-brief = 지속 대미지 { $power }
status-lock = { $kind } 불가
status-regenerate = 매 차례 { $vital } { $amount } 회복
status-regenerate-brief = 재생 { $amount }

# A condition is always followed by 때. `not` follows a noun that ends in a consonant.
not = { $holds ->
    [yes] 일
   *[no] 이 아닐
}
condition-wounded = 부상 중{ not }
condition-outofdice = 행동력 주사위가 { $holds ->
    [yes] 없을
   *[no] 있을
}
condition-within = { $band } { $holds ->
    [yes] 이내에 있을
   *[no] 밖에 있을
}
condition-isally = 아군{ not }
condition-isenemy = 적{ not }
condition-manaleft = 시전하고 남긴 마력이 { $dice }개 { $holds ->
    [yes] 이상일
   *[no] 미만일
}
condition-surged = 마력 폭주가 { $holds ->
    [yes] 일어났을
   *[no] 없었을
}

times = { $times }회
limit-turn = 차례당 { times }
limit-battle = 전투당 { times }

duration-saveends = 내성 굴림으로 종료
duration-thisturn = 이번 차례 동안
duration-battle = 전투 내내
duration-start-caster = 시전자의 다음 차례 시작까지
duration-start-target = 대상의 다음 차례 시작까지
duration-end-caster = 시전자의 다음 차례 끝까지
duration-end-target = 대상의 다음 차례 끝까지
expiry-start = { $fighter }의 차례 시작까지
expiry-next = { $fighter }의 다음 차례 끝까지
expiry-end = { $fighter }의 차례 끝까지

## Why something is not allowed

refusal-matchover = 전투가 끝남
refusal-notonoffer = 지금은 불가
refusal-locked = 뱀눈으로 다음 차례까지 { $kind } 봉쇄
refusal-locked-by = { JOSA($origin, "으로/로") } { $kind } 봉쇄
refusal-limit = 횟수 소진: { $limit } 한정
refusal-unmet = { $condition } 때만 가능
refusal-noactiondice = 행동력 주사위 없음
refusal-nomana = 남은 마력 없음
refusal-dice = 주사위 { $fewest }~{ $most }개 필요
refusal-spelllost = 폭주 부작용으로 상실
refusal-casts = 시전은 차례당 { $casts }회까지
refusal-badaim = 대상이 될 수 없음
refusal-notanenemy = 적이 아님
refusal-notanally = 아군이 아님
refusal-far = 너무 멂: { $band }
refusal-shotatcontact = 너무 가까움: 접촉에서는 사격 불가
refusal-nosight = 시야가 막힘
refusal-notfloor = 빈 땅이 아님
refusal-celltaken = 이미 누가 있음
refusal-path = { $steps }걸음 안에 닿는 길이 없음
refusal-bands = 이동 한 번에 { JOSA($enemy, "과/와") }의 거리대는 { $bands }단계까지만 바뀜

## The end

outcome-win = { $side } 승리
outcome-draw = 무승부
ending-last-standing = { $round }라운드에 마지막까지 서 있는 진영이 되었습니다.
ending-none-standing = { $round }라운드에 모두가 쓰러졌습니다.
ending-judges = { $round }라운드 종료 후 서 있는 투사 수, 생명점, 지구력 순으로 판정했습니다.
ending-judges-tactics = { $round }라운드 종료 후 서 있는 투사 수, 체력 순으로 판정했습니다.
ending-concession = { $round }라운드에 기권으로 끝났습니다.
