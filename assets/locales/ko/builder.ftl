## The builder

builder-title = 투사 만들기
builder-new = 새 투사
builder-copy = 다른 투사 본뜨기
builder-roster = 내 명단 ({ $count })
builder-novice = 신참
builder-name = 이름
builder-description = 한 줄 소개
builder-look = 외형 선택
builder-level = 레벨
builder-hitpoints = 체력
builder-size = 크기
builder-left = { $left ->
    [0] 배분 완료
   *[other] { $left } 남음
}
builder-total = 합계 { $total }
builder-reroll = 다시 굴리기
builder-bought = 모두 { JOSA($budget, "을/를") } 배분하며, 어느 능력치도 { JOSA($most, "을/를") } 넘을 수 없습니다. 하나를 낮추면 다른 것을 올릴 수 있습니다.
builder-rolled = 각 능력치는 주사위 { $dice }개 중 가장 높은 눈을 { JOSA($divisor, "으로/로") } 나누고 소수점을 버린 값입니다. 합계는 평균 { $mean }(배분 방식은 { $budget })이며, 그만큼 비용에 반영됩니다.
builder-given = 이 투사는 파일에 능력치가 직접 적혀 있어 배분 한도가 없습니다.
builder-free = 택틱스에는 배분 한도가 없습니다. 수치를 마음대로 정하면 그 가치가 비용으로 표시됩니다. 택틱스 교전의 투사는 각각 100점 안팎입니다.
builder-values = 전투 능력
builder-nothing = 없음
builder-unsaved = 저장하지 않은 변경 사항이 있습니다.
builder-saved = 저장됨: { $file }
builder-deleted = 삭제했습니다. 다른 투사를 열 때까지는 이 화면에 남습니다.
builder-discard = { $name }의 변경 사항을 버릴까요?
builder-delete = 삭제
builder-try = 결투로 시험
builder-trial = 시험 결투
builder-save = 저장
builder-return = 투사 만들기로
builder-roster-hint = 저장한 투사는 여기에 나오며 맞춤 교전에서 고를 수 있습니다.
builder-changes = { $name } { $from } → { $to }
builder-cost = 점수
builder-more = 올리기
builder-less = 내리기

method-bought = 능력치 배분
method-rolled = 능력치 굴림
method-about-bought = 정해진 총점을 원하는 대로 나눕니다.
method-about-rolled = 주사위에 맡깁니다. 대개 더 강하고 더 비싼 투사가 나옵니다.

slot-weapon = 무기
slot-armour = 갑옷
slot-shield = 방패
slot-potion = 물약
slot-origin = 출신
slot-trait = 특성
slot-spell = 주문
slot-power = 기술
slot-add-weapon = 무기 추가
slot-add-armour = 갑옷 입기
slot-add-shield = 방패 들기
slot-add-potion = 물약 추가
slot-add-origin = 출신 선택
slot-add-trait = 특성 선택
slot-add-spell = 주문 배우기
slot-add-power = 기술 배우기

look-brute = 거한
look-champion = 챔피언
look-cutthroat = 자객
look-duelist = 결투가
look-dummy = 허수아비
look-hound = 사냥개
look-knight = 기사
look-lancer = 창병
look-mage = 마법사
look-monk = 수도승
look-priest = 사제
look-ranger = 순찰자
look-sentinel = 파수꾼
look-wisp = 도깨비불
look-witch = 마녀

means-nothing = 원거리 무기나 주문이 없으면 쓸모가 없습니다.
means-action = 차례마다 이동, 공격, 반격에 쓰는 주사위입니다. 부상 시에는 { $wounded }개입니다.
means-melee = 타격이 { $foe }에게 명중할 확률은 주사위 1개로 { $one }, 2개로 { $two }입니다.
means-shooting = 사격이 엄폐물 없는 { $foe }에게 명중할 확률은 주사위 1개로 { $one }, 2개로 { $two }입니다.
means-power = { $source }: { JOSA($foe, "이/가") } 흡수할 확률은 주사위 1개로 { $one }, 2개로 { $two }입니다.
means-guard = { $foe }의 타격에 맞을 확률은 주사위 1개에 { $one }, 2개에 { $two }입니다.
means-cover = 엄폐물 없이 { $foe }의 사격에 맞을 확률은 주사위 1개에 { $one }, 2개에 { $two }입니다.
means-protection = { $foe }의 공격을 흡수할 확률은 주사위 1개로 { $one }, 2개로 { $two }입니다.
means-stamina = 전투 내내 피해 흡수에 나눠 쓰는 주사위입니다.
means-initiative = { $foe }보다 먼저 행동할 확률은 { $chance }입니다.
means-attack = { $source }: { $foe }에게 명중할 확률은 { $chance }입니다.
means-damage = 평균 피해로 { $hits }번 맞히면 { JOSA($foe, "을/를") } 쓰러뜨립니다.
means-hitpoints = { $foe }에게 평균 피해로 { $hits }번 맞으면 쓰러집니다.
means-ac = { $foe }의 무기에 맞을 확률은 { $chance }입니다.
means-defence = 이 방어를 노리는 { $bonus } 기술에 맞을 확률은 { $chance }입니다.
means-speed = 걷기 한 번에 { $squares }칸을 갑니다.

## The custom skirmish

custom-title = 맞춤 교전
custom-sides = 진영
custom-sides-hint = 모든 진영이 서로 적입니다.
custom-single = 단판
custom-single-hint = 한 번의 전투로 승부를 가립니다.
custom-series = 3판 2선승
custom-series-hint = 한 진영이 두 번 이길 때까지 같은 팀으로 싸웁니다.
custom-players = 플레이어
custom-player = 플레이어 { $number }
custom-all = 여럿
custom-add = 투사 추가
custom-points = { $points }점
custom-numbered = { $side } { $kind } { $number }
custom-empty = { $side }에 아직 투사가 없습니다. 투사를 추가하거나 선발전을 여세요.
custom-length = 경기 수
custom-arena = 경기장
custom-add-player = 플레이어 추가
custom-swap = 바꾸기
custom-remove = 빼기

draft-title = 팀 선발전
draft-turn = { $who } 차례 ({ $side })
draft-over = 선발전 종료
draft-each = 진영별 지명 수
draft-each-hint = 바꾸면 후보를 새로 뽑습니다.
draft-again = 다시 뽑기
draft-accept = 이 팀으로 확정
draft-undo = { $who }의 선택 취소
draft-taken = { $who } 선택
draft-would-total = 팀: { $from } → { $to }점

versus-title = 2인 대전
versus-start = 시작
versus-tally = { $first } 대 { $second }: { $won } – { $lost }
versus-same-name = 두 사람의 이름이 달라야 합니다.
versus-teams = 팀
versus-draft = 선발전
versus-draft-hint = 같은 후보 중에서 번갈아 셋씩 고릅니다.
versus-skirmish = 준비된 팀
versus-skirmish-hint = 교전의 3 대 3입니다.
versus-duel = 결투
versus-duel-hint = 한 명씩 싸웁니다.
