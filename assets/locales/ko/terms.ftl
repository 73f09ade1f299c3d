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
roll-verb-move = 이동할
roll-verb-melee = 타격하거나 반격할
roll-verb-shooting = 사격할
roll-verb-casting = 시전할
roll-verb-dispelling = 무효화할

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

target-ally = { $range } 아군 하나
target-enemy = { $range } 적 하나
target-allies = { $range } 모든 아군
target-enemies = { $range } 모든 적
target-cell = { $range } 빈자리 하나
target-area = { $range } 한 지점에서 { $radius } 이내에 있는 적과 아군 모두
target-caster = 자신
target-line = { $range } 한 지점까지의 직선 위에 있는 적과 아군 모두
target-cone = { $range } 한 지점까지의 부채꼴 안에 있는 적과 아군 모두
target-wall = { $range } 한 줄로 늘어선 { $cells }칸
target-around = 자신에게서 { $radius } 이내에 있는 다른 적과 아군 모두
target-chain = { $range } 적 하나와, 앞 대상에게서 { $reach } 이내에 있는 적 최대 { $jumps }명
target-fallen = { $range } 쓰러진 아군 하나

attack-melee = 타격합니다
attack-ranged = 사격합니다
describe-power = 공격력 { $might } + 레벨 { $lethality }
describe-deadly = 치명적이어서 생명점을 { $damage } 깎습니다
describe-on-hit = 명중하면
describe-on-damage = 생명점을 깎으면
steps = { $cells }걸음
describe-bracketed = ({ $effects })
moment-firstturn = 첫 라운드의 자기 차례에
moment-turnstarts = 차례가 시작될 때
moment-turnends = 차례가 끝날 때
moment-soaks = 흡수에 성공하면
moment-ishurt = 맞아서 생명점을 잃으면
moment-surges = 주문이 폭주하면
moment-casts = 주문이 효과를 낸 뒤
moment-hits = 적을 맞히면
moment-hurts = 적의 생명점을 깎으면
moment-counters = 타격을 받아넘기면
moment-dispels = 무효화에 성공하면
moment-istargeted = 적이 자신을 겨누면
moment-ishit = 공격에 맞으면
moment-moves = 이동한 뒤
moment-falls = 쓰러지면
moment-expires = 시간이 다하면
moment-enters = 들어서면
describe-if = { $condition } 때 { $then }
describe-if-else = { $condition } 때 { $then }. 그렇지 않으면 { $otherwise }
describe-ignores-armour = 갑옷을 무시합니다
describe-requires = { $condition } 때만 통합니다
describe-limited = { $limit }만 쓸 수 있습니다
describe-lingering = { $origin }: { $status }({ $duration })
describe-sentence = { $clause }.
describe-clause = { $subject } { $phrases }
describe-and-then = {". 이어서 "}
describe-choose = { JOSA($whom, "을/를") } 고릅니다
describe-affects = { $whom }에게 작용합니다
describe-attack = { $terms } { $verb }
describe-attack-on = { JOSA($whom, "을/를") } { $terms } { $verb }
describe-arena-terms = { $dice ->
    [0] {""}
   *[other] 무료 주사위 { $dice }개를 더해{" "}
}{ JOSA($power, "으로/로") }
describe-when = { $when } { $effects }
describe-hit-or-miss = 명중과 상관없이
describe-gives = { JOSA($modifiers, "을/를") } 줍니다
describe-modifier = { $value } { $by }
describe-life = { $vital } { $amount }점
describe-gives-each = 중첩마다 { JOSA($modifiers, "을/를") } 줍니다
describe-limit-onlysource = 이 상태를 건 자만 겨눌 수 있습니다
describe-limit-neversource = 이 상태를 건 자를 겨눌 수 없습니다
describe-changes-side = 이 상태를 건 자의 편에서 싸웁니다
describe-form = { $form }의 모습이 됩니다
describe-locked = { $roll } 수 없습니다
describe-stacks = 최대 { $stacks }번 중첩됩니다
describe-uses = { times } 발동하면 끝납니다
describe-footing-slows = 들어서면 이동이 끝납니다
describe-footing-blocks = 이동과 시야를 막습니다
describe-definition = { $description } [{ $name }] { $rules }
describe-costs = 비용은 { $costs }입니다
describe-on-source = 이것을 만든 자를 대상으로, { $effects }
describe-on-nearby = { $reach } 이내의 다른 모두를 대상으로, { $effects }
describe-outcome = ({ $number }) { $effects }
describe-nothing = 아무 일도 없습니다
describe-one-of = 주사위로 하나를 정합니다: { $outcomes }
describe-borne = { $name }. { $rules }
describe-patch = { $name } × { $stacks }({ $duration }). { $rules }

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
condition-of-you = 자신이 { $condition }
condition-of-they = 대상이 { $condition }
condition-and = {" 때이면서 "}
condition-or = {" 때 또는 "}
condition-atleast = { $amount }의 값이 { $least } { $holds ->
    [yes] 이상일
   *[no] 미만일
}
condition-has = { $status } 상태{ not }

times = { $times }회
limit-turn = 차례당 { times }
limit-battle = 전투당 { times }

duration-saveends = 내성 굴림에 성공할 때까지
duration-thisturn = 이번 차례 동안
duration-battle = 전투 내내
duration-start-you = 자신의 다음 차례 시작까지
duration-start-they = 대상의 다음 차례 시작까지
duration-end-you = 자신의 다음 차례 끝까지
duration-end-they = 대상의 다음 차례 끝까지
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
refusal-cost = 비용 부족: { $cost }
refusal-forbidden = { $status } 때문에 겨눌 수 없음
refusal-notfallen = 쓰러지지 않았음

## The end

outcome-win = { $side } { $sides ->
    [1] 승리
    *[other] 공동 승리
    }
outcome-draw = 무승부
ending-last-standing = { $round }라운드에 마지막까지 서 있는 진영이 되었습니다.
ending-none-standing = { $round }라운드에 모두가 쓰러졌습니다.
ending-judges = { $round }라운드 종료 후 서 있는 투사 수, 생명점, 지구력 순으로 판정했습니다. 다섯 번 달아난 투사는 세지 않았습니다.
ending-judges-tactics = { $round }라운드 종료 후 서 있는 투사 수, 체력 순으로 판정했습니다.
ending-concession = { $round }라운드에 기권으로 끝났습니다.

range-band = { $range } 이내의
range-any = 거리에 상관없이
range-squares = { $range } 이내의

phrase-separator = {". "}

phrase-separator-last = {". 또 "}

subject-you = 자신은
subject-they = 대상은

effect-heal = { JOSA($vital, "을/를") } { $amount } 회복합니다
effect-hurt = 피해를 { $amount } 받습니다
effect-prone = 넘어집니다
effect-push = { steps } 밀려납니다
effect-shove = { steps } 밀려나고, 자신이 그 뒤를 따라붙습니다
effect-pull = { steps } 끌려옵니다
effect-add-mana = 공용 마력에 주사위 { $dice }개를 더합니다
effect-burn-mana = 공용 마력에서 주사위 { $dice }개를 제거합니다
effect-grant = { pool-dice }를 얻습니다
effect-drain = { pool-dice }를 잃습니다
effect-remove = { $which }를 잃습니다
effect-swap = 대상과 자리를 교환합니다
effect-teleport = 그곳으로 순간이동합니다
effect-cover = 그곳의 빈 땅에 { JOSA($cover, "을/를") } 생성합니다
effect-summon = 그곳에 { JOSA($fighter, "을/를") } 소환합니다
effect-modify = { $until } { JOSA($modifiers, "을/를") } 받습니다
effect-ongoing = { $until } 매 차례 공격력 { $power }의 지속 대미지를 받습니다
effect-ongoing-damage = { $until } 매 차례 지속 대미지를 { $power } 받습니다
effect-regenerate = { $until } 매 차례 { JOSA($vital, "을/를") } { $amount } 회복합니다
effect-lock = { $until } { $roll } 수 없습니다
effect-lose-life = 생명점을 { $amount } 잃습니다
effect-hit = 공격력 { $power }의 타격을 받습니다
effect-revive = { $vital } { $amount }의 상태로 다시 일어납니다
effect-apply = { $until } { $status }{ $stacks ->
    [1] {""}
   *[other] {" "}× { $stacks }
} 상태가 됩니다
effect-lay = { $until } 그곳에 { $ground }{ $stacks ->
    [1] {""}
   *[other] {" "}× { $stacks }
} 지형을 만듭니다
effect-cancel = 그것을 무효로 합니다
effect-redirect-back = 그것을 겨눈 자에게 되돌립니다
effect-redirect-tosource = 그것을 이 상태를 건 자에게 넘깁니다

removal-harmful = 해로운 효과 모두
removal-helpful = 이로운 효과 모두
removal-all = 지속 효과 모두

reading-stacks = 중첩 수
reading-margin = 굴림의 초과치
reading-mana = 공용 마력 수
reading-distance = 둘 사이의 걸음 수
reading-level = 레벨
reading-actiondice = 행동력 주사위 수
reading-staminadice = 지구력 주사위 수
reading-lost = 잃은 { $vital }
reading-stacks-of = { $status } 중첩 수
reading-of-you = 자신의 { $what }
reading-of-they = 대상의 { $what }

ground-moment-enters = 누군가 들어서면
ground-moment-turnstarts = 누군가 그 위에서 차례를 시작하면
ground-moment-turnends = 누군가 그 위에서 차례를 마치면
ground-moment-expires = 시간이 다할 때 누군가 그 위에 있으면
ending-goal = { $round }라운드에 목표로 승부가 났습니다.
ending-goal-drawn = { $round }라운드에 양쪽의 목표가 동시에 결판났습니다.
expiry-round = 이번 라운드 끝까지
effect-down = 쓰러집니다
describe-footing-drops = 걸어 들어갈 수 없습니다
describe-every = { $rounds }라운드마다 한 라운드 동안 표시되고, 그 라운드가 끝날 때 시간이 다합니다
describe-drawn = { $name }({ $duration }). { $rules }
describe-permanent = { $name }. { $rules }
ground-moment-over = 누군가 밀리거나 끌려 가장자리를 넘으면
refusal-noncombatant = 싸우지 않는 인물입니다
deed-place = 여기서 시작
