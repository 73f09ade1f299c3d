## The top bar and the cards

rules-name = { $name } 규칙
round-limit = 최대 { $rounds } · { $name }
phase-mana = 마력
phase-initiative = 주도권
phase-turn = 차례
phase-move = 이동
phase-cast = 시전
phase-dispel = 무효화
phase-attack = 공격
phase-counter = 반격
phase-soak = 흡수
phase-power = 기술
phase-react = 반응
phase-damage = 피해
mana-title = 공용 마력
mana-hint = 모두가 시전과 무효화에 함께 쓰는 마력입니다. 라운드마다 늘어납니다.
order-hint = { $fighter }: 주도권 { $total }
log-title = 전투 기록
card-defences = 전투술 { $melee } · 방비 { $guard } · 엄폐 { $cover } · 방호력 { $protection }
card-offence = { $source }: { $numbers }
chip-locked = { $kind } 불가
chip-wounded = 부상
chip-dying = 빈사
chip-dead = 사망
chip-withdrew = 기권
chip-wounded-hint = 부상: 다섯 능력치가 모두 { $penalty } 낮아집니다
chip-dying-hint = 빈사: 치유될 때까지 행동, 반격, 무효화를 할 수 없습니다

speed-slow = 느림
speed-normal = 보통
speed-fast = 빠름
speed-instant = 즉시
speed-hint = 애니메이션 속도 ({ $slower }, { $faster })
pause-button = 일시 정지 ({ $key })
view-fit = 화면에 맞추기 ({ $key })

## The dice tray

tray-empty = 주사위가 여기에 떨어집니다
tray-mana = 마력 굴림
tray-mana-note = 6이 나올 때마다 하나 더 굴립니다
tray-mana-verdict = 공용 마력에 { dice } 추가
tray-move = { $fighter }의 이동
tray-strike = { $fighter }의 타격 · { $source }
tray-shot = { $fighter }의 사격 · { $source }
tray-counter = { $fighter }의 반격
tray-soak = { $fighter }의 흡수
tray-cast = { $fighter }의 시전 · { $spell }
tray-dispel = { $fighter }의 무효화
tray-save = { $fighter }의 내성 굴림 · { $origin }
tray-backlash = { $fighter }에게 폭주 부작용
tray-needs = { $need } 필요
tray-needs-to-void = { $need } 이상이면 타격 주사위를 상쇄하고, 넘는 만큼 전투술을 깎습니다.
tray-needs-parts = { $need } 필요: { $parts }
tray-needs-more = { $need } 초과 필요
tray-crowded = 무기를 쓰기엔 너무 가까워, 하나 더 굴리고 가장 높은 눈을 버립니다
tray-crowded-verdict = 비좁음
tray-working = 보정치: { $bonus }
    목표치: { $need }
tray-success = 성공
tray-failure = 실패
tray-hit = { $fighter }에게 명중
tray-miss = { JOSA($fighter, "을/를") } 맞히지 못함
tray-threat = { $fighter }의 반격이 없으면 명중
tray-voided = 타격 주사위 상쇄
tray-soaked = 흡수: 피해 없음
tray-saved = 떨쳐 냄
tray-dispelled = 주문 무효화
tray-surge = 마력 폭주! 합계 두 배
tray-overload = 6이 둘! 마력 전소
tray-backlash-note = { $step }마다 피해 1. { $lose } 이상은 주문 상실, { $death } 이상은 사망.
tray-backlash-verdict = 흡수 불가

## Words over the board

banner-snake-eyes = 뱀눈!
banner-snake-eyes-note = { $fighter }의 { JOSA($kind, "이/가") } 다음 차례까지 봉쇄됩니다
banner-fall = { JOSA($fighter, "이/가") } 쓰러졌습니다!
banner-surge = 마력 폭주!
banner-surge-note = 합계가 두 배가 되고, 폭주 부작용이 뒤따릅니다
banner-overload = 과부하!
banner-overload-note = 주문과 함께 공용 마력도 모두 사라집니다
float-miss = 빗나감
float-countered = 반격됨
float-soaked = 흡수
float-stumbles = 휘청
float-fails = 실패
float-dispels = 무효화!
float-strikes-first = 선제 타격!
float-life = 생명점 { $change }
float-dice = { $pool } { $change }

hover-reach = 여기서 공격할 수 있는 적: { $fighters }
hover-reach-nobody = 여기서는 공격할 수 있는 적 없음
hover-threat = 여기를 노릴 수 있는 적: { $fighters }
hover-threat-nobody = 여기를 노릴 수 있는 적 없음
hover-behind = { $fighter }의 사격을 { JOSA($cover, "이/가") } 가려 줌
hover-cover-light = 가벼운 엄폐물: 바로 뒤에 서면 사격에 덜 맞습니다
hover-cover-heavy = 튼튼한 엄폐물: 바로 뒤에 서면 사격에 훨씬 덜 맞습니다
hover-area = 범위 안: { $fighters }
hover-with = { $fighter }({ $source })
hover-area-nobody = 범위 안에 아무도 없음
hover-band = { JOSA($fighter, "과/와") }의 거리: { $band }
hover-sheet = 클릭하면 상세 정보를 봅니다
hover-chosen = 현재 대상입니다. 아래에서 주사위를 고르세요
hover-target = 클릭하면 대상으로 정합니다

## The table of an attack's whole chain. Each heading is a hurdle that has been passed.

link-action-dice = 행동력 주사위
link-mana-dice = 마력 주사위
link-dispel-dice = 무효화 주사위
link-counter-dice = 반격 주사위
link-cast = 시전 성공
link-dispel = 무효화 돌파
link-firststrike = 사격 속행
link-hit = 명중
link-counter = 반격 돌파
link-leaves-healthy = 피해
link-leaves-wounded = 부상
link-leaves-dying = 빈사
link-leaves-dead = 사망
link-assumed = 이후 굴림은 확률이 절반 이상인 최소 개수(안 되면 전부)를 쓴다고 가정합니다.
link-assumed-soak = { JOSA($fighter, "은/는") } { $dice ->
    [0] 흡수할 수 없고
   *[other] { dice }로 흡수하고
}, 다른 굴림은 확률이 절반 이상인 최소 개수(안 되면 전부)를 쓴다고 가정합니다.

## Choices. Every title starts with the side that decides.

prompt-title = { $side }: { $question }
prompt-player = { $player } · { $title }
prompt-skip = 건너뛰기: 클릭 또는 { $key }
prompt-back = 뒤로 ({ $key })
prompt-act = { $fighter }, 무엇을 할까요?
prompt-act-hint = 행동을 고르거나 바닥을 클릭해 이동하세요
prompt-act-hint-rooted = 행동을 고르세요
prompt-tier = { $spell }, 어느 등급으로 시전할까요?
prompt-tier-hint = 마력 주사위의 합이 등급의 수 이상이어야 합니다
prompt-where = { $fighter }, 어디로 갈까요?
prompt-where-hint = 표시된 지점을 클릭하세요. 실선 화살표는 내가 노릴 적, 점선은 나를 노릴 적입니다.
prompt-spot = { $fighter }의 { $source }, 어디를 겨눌까요?
prompt-spot-hint = 경기장에 표시된 지점을 클릭하세요
prompt-target = { $source }, 누구에게 쓸까요?
prompt-target-hint = 여기서 고르거나 경기장에서 클릭하세요
prompt-move = { $need ->
    [1] 그곳으로 이동할까요?
   *[other] 주사위 몇 개로 이동할까요?
}
prompt-move-hint = { $need }+ 필요. Enter나 같은 지점 클릭으로 표시된 항목을 고릅니다
prompt-attack = { $attack }, 주사위 몇 개를 쓸까요?
prompt-spell-attack = { $spell } 공격에 행동력 주사위 몇 개를 쓸까요?
prompt-cast = { $spell }, 마력 주사위 몇 개를 쓸까요?
prompt-need = 주사위 합 { $need }+ 필요
prompt-need-area = { $fighter } 상대로 { $need }+ 필요
prompt-need-counter = { $need }+ 필요. { JOSA($fighter, "이/가") } 반격할 수 있습니다
prompt-need-crowded = { $need }+ 필요. 비좁아서 가장 높은 눈을 버립니다
prompt-need-provokes = { $need }+ 필요. { JOSA($fighter, "이/가") } 선제 타격합니다
prompt-need-dispeller = { $need }+ 필요. { JOSA($fighter, "이/가") } 무효화할 수 있습니다
prompt-counter = { $fighter }, { $attacker }의 타격에 반격할까요?
prompt-counter-hint = 주사위 눈의 합이 { $need } 이상이면 이 타격을 막습니다
prompt-dispel = { $fighter }, { $caster }의 주문({ $spell })을 무효화할까요?
prompt-dispel-hint = 주사위 눈의 합이 { $total }보다 높아야 합니다
prompt-dispel-hint-surge = 주사위 눈의 합이 { $total }보다 높아야 하며, 성공하면 시전자는 폭주 부작용을 면합니다
prompt-soak = { $fighter }, 피해를 흡수할까요?
prompt-soak-hint = 공격력 { $power } 대 방호력 { $protection }: { $need } 이상 필요
prompt-first = { JOSA($fighter, "이/가") } { JOSA($shooter, "을/를") } 선제 타격합니다
prompt-first-hint = 행동력 주사위를 보탤 수 있습니다
prompt-upkeep = { $fighter }, 무엇부터 처리할까요?
prompt-upkeep-hint = 순서에 따라 결과가 달라질 수 있습니다

tile-move-detail = { $need }+ 필요
tile-move-sure = 주사위 1개로 확정
tile-nobody = { $reason } (가장 가까운 적: { $fighter })
tile-nowhere = 닿는 지점 없음
tile-spell = 주문. 시전 가능 등급: { $tiers }
tile-tier-odds = { dice }로 { $chance }
tile-target-self = 시전자 자신, 지구력 { $stamina }
tile-end-detail = { $dice ->
    [0] 남은 주사위 없음
   *[other] 반격용 { dice } 남김
}
tile-target = { $band }, { $health }, 지구력 { $stamina }
tile-target-attack = { $target }. { $need }+ 명중(1개로 { $chance }), { $soak }+ 흡수.
tile-free-die = { $dice ->
    [0] 무료 주사위
   *[other] 무료 + { $dice }
}
tile-keeps = { $dice ->
    [0] 남는 것 없음
   *[other] { $dice }개 남음
}
tile-leaves = 마력 { $dice } 남음
tile-drains = 성공할 수 없지만 적이 쓸 마력을 줄임
tile-pass-counter = 반격 안 함
tile-pass-dispel = 놔두기
tile-pass-soak = 그냥 맞기
tile-pass-strikefirst = 참기
tile-damage = 생명점 −{ $damage }, { $health }
tile-tick = { $origin } 적용
tile-expire = { $origin } 종료
risk-snake-eyes = 뱀눈 봉쇄 { $chance }
risk-surge = 마력 폭주 { $chance }
risk-overload = 과부하 { $chance }
risk-downed = { $fighter } 쓰러짐 { $chance }
risk-killed = { $fighter } 사망 { $chance }
risk-snake-eyes-hint = 뱀눈({ $chance }): 다음 차례까지 같은 종류의 굴림을 할 수 없습니다.
risk-surge-hint = 마력 폭주({ $chance }): 합계가 두 배가 되고, 주문이 무효화되지 않으면 시전자가 폭주 부작용을 겪습니다.
risk-overload-hint = 과부하({ $chance }): 무효화는 성공하지만, 자신이 피해를 입고 공용 마력이 바닥납니다.
risk-lost-hint = 이번 전투 동안 주문을 잃을 확률: { $chance }.
risk-downed-hint = 이 굴림으로 { JOSA($fighter, "이/가") } 빈사 또는 사망에 이를 확률: { $chance }.
risk-killed-hint = 여기에는 즉사할 확률 { $chance }도 포함됩니다.

## The sheet

sheet-subtitle = { $side } · { $level }레벨 { $kind } · { $health }
sheet-life = 생명점
sheet-gear = 장비
sheet-spells = 주문
sheet-effects = 효과와 봉쇄
sheet-spell-lost = { $spell } (폭주 부작용으로 상실)
