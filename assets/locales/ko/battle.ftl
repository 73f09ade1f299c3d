## The top bar, the card and the plates

round-limit = 최대 { $rounds } · { $name }
mana-hint = 모두가 시전과 무효화에 함께 쓰는 마력입니다. 라운드마다 늘어납니다.
mana-count = 공용 마력: { dice }
mana-leaves = 공용 마력: { dice }. 쓰고 나면 { $left }개.
mana-dry = 공용 마력이 바닥났습니다
order-hint = { $fighter }: 주도권 { $total }
log-title = 전투 기록
card-here = 이 자리
card-close = 닫기
card-nothing = 지금은 이 대상에게 할 수 있는 일이 없습니다.
card-choice = { $dice ->
    [0] { $action }, 주사위 추가 없음
   *[other] { $action }, 주사위 { $dice }개
}
card-dice-action = 행동력 주사위
card-dice-mana = 마력 주사위
card-dice-stamina = 지구력 주사위
card-walk-and = { $step } + { $attack }
card-first = 먼저: { $step } ({ $chance })
card-again = 다시: { $command }
card-no-ally = 가까이에 아군이 없습니다
card-nobody = { $reason } (가장 가까운 적: { $fighter })
card-nowhere = 닿는 곳이 없습니다
chip-locked = { $kind } 불가
chip-dead = 사망
chip-withdrew = 기권
chip-wounded-hint = 부상: 다섯 능력치가 모두 { $penalty } 낮아집니다
chip-dying-hint = 빈사: 치유될 때까지 행동, 반격, 무효화를 할 수 없습니다

speed-slow = 느림
speed-normal = 보통
speed-fast = 빠름
speed-instant = 즉시

## The dice on the board

dice-mana = 마력 굴림
dice-mana-note = 6이 나올 때마다 하나 더 굴립니다
dice-mana-verdict = 공용 마력에 { dice } 추가
dice-move = { $fighter }의 이동
dice-strike = { $fighter }의 타격 · { $source }
dice-shot = { $fighter }의 사격 · { $source }
dice-counter = { $fighter }의 반격
dice-soak = { $fighter }의 흡수
dice-cast = { $fighter }의 시전 · { $spell }
dice-dispel = { $fighter }의 무효화
dice-save = { $fighter }의 내성 굴림 · { $origin }
dice-backlash = { $fighter }에게 폭주 부작용
dice-needs = { $need } 필요
dice-needs-to-void = { $need } 필요
dice-needs-parts = { $need } 필요: { $parts }
dice-needs-more = { $need } 초과 필요
dice-crowded = 무기를 쓰기엔 너무 가까워, 하나 더 굴리고 가장 높은 눈을 버립니다
dice-crowded-verdict = 비좁음
dice-success = 성공
dice-failure = 실패
dice-hit = { $fighter }에게 명중
dice-miss = { JOSA($fighter, "을/를") } 맞히지 못함
dice-threat = { $fighter }의 반격이 없으면 명중
dice-voided = 타격 주사위 상쇄
dice-soaked = 흡수: 피해 없음
dice-saved = 떨쳐 냄
dice-dispelled = 주문 무효화
dice-surge = 마력 폭주! 합계 두 배
dice-overload = 6이 둘! 마력 전소
dice-backlash-note = { $step }마다 피해 1. { $lose } 이상은 주문 상실, { $death } 이상은 사망.
dice-backlash-verdict = 흡수 불가

## Words over the board

banner-snake-eyes = 뱀눈!
banner-snake-eyes-note = { $fighter }의 { JOSA($kind, "이/가") } 다음 차례까지 봉쇄됩니다
banner-fall = { JOSA($fighter, "이/가") } 쓰러졌습니다!
banner-surge = 마력 폭주!
banner-surge-note = 합계가 두 배가 되고, 폭주 부작용이 뒤따릅니다
banner-overload = 과부하!
banner-overload-note = 주문과 함께 공용 마력도 모두 사라집니다
banner-backlash = 폭주 부작용!
banner-backlash-note = 마력이 { JOSA($fighter, "을/를") } 덮칩니다. 흡수할 수 없습니다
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
hover-threat = 그곳에서 받을 위협: { $fighters }
hover-threat-nobody = 한 번 움직여 공격하는 것으로는 아무도 그곳을 해칠 수 없습니다
hover-behind = { $fighter }의 사격을 { JOSA($cover, "이/가") } 가려 줌
hover-cover-light = 가벼운 엄폐물: 바로 뒤에 서면 사격에 덜 맞습니다
hover-cover-heavy = 튼튼한 엄폐물: 바로 뒤에 서면 사격에 훨씬 덜 맞습니다
hover-with = { $fighter }({ $source })
hover-area-nobody = 범위 안에 아무도 없음
hover-band = { JOSA($fighter, "과/와") }의 거리: { $band }
hover-danger = { $fighter } { $chance } ({ $source })
hover-danger-after-move = { $fighter } { $chance } ({ $source }, 이동 후)

## The steps of an attack. Each is a hurdle that has been passed.

link-cast = 시전
link-dispel = 무효화 안 됨
link-firststrike = 사격 유지
link-hit = 명중
link-counter = 반격 안 됨
link-assumed-soak = { JOSA($fighter, "은/는") } { $dice ->
    [0] 흡수할 수 없고
   *[other] { dice }로 흡수하고
}, 다른 굴림은 확률이 절반 이상인 최소 개수(안 되면 전부)를 쓴다고 가정합니다.
link-soak = 흡수 안 됨

## Questions and answers

prompt-act = { $fighter }, 무엇을 할까요?
prompt-act-hint = 투사를 클릭하면 할 수 있는 일이 모두 나옵니다. 표시된 곳을 클릭하면 이동합니다
prompt-spell-attack = { $spell } 공격에 행동력 주사위 몇 개를 쓸까요?
prompt-need = 주사위 합 { $need }+ 필요
prompt-need-area = { $fighter } 상대로 { $need }+ 필요
prompt-need-counter = { $need }+ 필요. { JOSA($fighter, "이/가") } 반격할 수 있습니다
prompt-need-crowded = { $need }+ 필요. 비좁아서 가장 높은 눈을 버립니다
prompt-need-provokes = { $need }+ 필요. { JOSA($fighter, "이/가") } 선제 타격합니다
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
prompt-aim-hint = 카드에서 고르거나, 투사 또는 표시된 곳을 클릭하세요
prompt-handover = { $player } 차례

risk-snake-eyes = 뱀눈 { $chance }
risk-surge = 폭주와 부작용 { $chance }
risk-overload = 과부하 { $chance }
risk-downed = { $fighter } 쓰러짐 { $chance }
risk-killed = { $fighter } 사망 { $chance }
risk-lost = 주문 상실 { $chance }
risk-struck = 선제 타격에 { $fighter } 다침 { $chance }

## The sheet

sheet-subtitle = { $side } · { $level }레벨 { $kind } · { $health }
sheet-life = 생명점
sheet-gear = 장비
sheet-spells = 주문
sheet-effects = 효과와 봉쇄
sheet-spell-lost = { $spell } (폭주 부작용으로 상실)
sheet-held = { $gear } (들고 있음)
sheet-unloaded = { $gear } (들고 있음, 장전 안 됨)

standing-label = 항상 이렇게 답하기
standing-hint = 체크한 뒤 답하세요. 그 주사위로는 성공할 수 없을 때가 아니면 이번 전투에서 다시 묻지 않습니다. 메뉴에서 취소할 수 있습니다.
standing-ai = AI에게 맡기기
standing-ai-hint = 이제부터 이런 질문은 달인 AI가 대신 답합니다. 설정에서 취소할 수 있습니다.
standing-heading = 정해 둔 답
standing-line = { $player }, { $question }: { $answer }
standing-never = 하지 않음
standing-dice = { $dice ->
    [0] 항상
   *[other] 주사위 { $dice }개
}
standing-forget = 다시 묻기

answer-pass-counter = 반격 안 함
answer-pass-dispel = 내버려 두기
answer-pass-soak = 그냥 맞기
answer-pass-strikefirst = 참기

board-name = 전장
board-cell = { $column }열 { $row }행

end-keeps = 반격용 { dice } 남김: { $enemy }에게 다칠 확률 { $without } → { $with }
end-keeps-unneeded = 반격용 { dice } 남김. 아직 { $fighter }에게 반격할 만한 위협은 없습니다
end-no-dice = 반격할 주사위가 남지 않았습니다
end-gives-up = 포기하는 액션: { $actions }
end-nothing-left = 남은 액션이 없습니다

goal-healthy = 피해 줄 확률
goal-wounded = 부상 입힐 확률
goal-dying = 쓰러뜨릴 확률
goal-dead = 죽일 확률
goal-hit = 명중 확률
goal-hold = 효과가 날 확률
goal-arrive = 도착 확률
goal-escape = 무사할 확률
goal-foil = 막아 낼 확률

leaves-action = 행동력 주사위 { $dice }개 남음
leaves-stamina = 지구력 { $dice } 남음
leaves-mana = 마력 { $dice } 남음
leaves-damage = 생명점 { $damage } 잃고 { $health } 상태가 됨
leaves-uses = { $paid } 사용
leaves-spell = { $caster }의 주문: “{ $rules }”

plate-life = { $fighter }: 생명점 { $now }/{ $full }
plate-dice = 행동력 주사위 { $action }, 지구력 { $stamina }
