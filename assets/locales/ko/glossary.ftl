# Pointing at a word on screen explains it. `term-X` lists its forms, with the heading first. A form matches at
# the start of a word, and any particle or ending may follow it. The longest form wins. Where the two
# rulesets have different words for one term, the heading gives both.

term-round = 라운드
term-round-arena = 투사마다 한 번씩 차례를 갖습니다. 마력 굴림과 주도권 굴림으로 시작합니다.
term-round-tactics = 처음에 굴려 정한 순서대로 투사마다 한 번씩 차례를 갖습니다.

term-turn = 차례
term-turn-arena = 한 투사가 움직일 때입니다. 정비를 하고, 행동력 주사위를 새로 받아 그만큼 행동한 뒤, 내성 굴림을 합니다.
term-turn-tactics = 한 투사가 움직일 때입니다. 스탠다드, 무브, 마이너 액션을 하나씩 원하는 순서로 씁니다.

term-level = 레벨
term-level-arena = 행동력, 지구력, 전투술, 사격술, 주도권, 엄폐, 방호력, 공격력에 더합니다.
term-level-tactics = 절반을 모든 공격 굴림에 더합니다. 21레벨부터는 무기 주사위를 두 번 굴립니다.

term-str = 근력
term-str-arena = 행동력과 전투술, 그리고 근접 무기 대부분의 공격력에 더하는 능력치입니다.
term-str-tactics = 근접 공격과 그 피해에 더하는 능력치입니다.

term-con = 내구
term-con-arena = 행동력과 지구력에 더하는 능력치입니다.
term-con-tactics = 일부 기술이 공격에 쓰는 능력치입니다.

term-dex = 재주
term-dex-arena = 전투술과 주도권, 그리고 활과 가벼운 칼의 공격력에 더하는 능력치입니다.
term-dex-tactics = 원거리 공격과 그 피해에 더하는 능력치입니다.

term-int = 지능
term-int-arena = 사격술과 주도권, 그리고 주문 대부분의 공격력에 더하는 능력치입니다. 주문은 지능보다 하나 더 많이 익힐 수 있습니다.
term-int-tactics = 일부 기술이 공격에 쓰는 능력치입니다.

term-wil = 의지
term-wil-arena = 지구력과 사격술에 더하는 능력치입니다.
term-wil-tactics = 일부 기술이 공격에 쓰는 능력치입니다.

term-action = 행동력 / 액션 | 행동력 | 행동력 주사위 | 액션 | 보충
term-action-arena = 차례마다 다시 채워지는 주사위로, 이동과 공격과 반격에 씁니다. 개수는 근력 + 내구 + 레벨입니다.
term-action-tactics = 한 차례에 스탠다드, 무브, 마이너 액션이 하나씩 있습니다. 큰 액션은 작은 액션으로 바꿔 쓸 수 있습니다.

term-stamina = 지구력 | 지구력 주사위
term-stamina-arena = 맞은 공격을 흡수하는 주사위입니다. 개수는 내구 + 의지 + 레벨이며, 저절로 채워지지 않습니다.

term-initiative = 주도권
term-initiative-arena = 2d6에 더해 차례 순서를 정합니다. 라운드마다 새로 굴립니다.
term-initiative-tactics = d20에 더해 차례 순서를 정합니다. 한 번만 굴립니다.

term-melee = 전투술 / 근접 공격 | 전투술 | 근접전 | 근접 공격 | 타격·반격
term-melee-arena = 자신의 타격에 더합니다. 여기에 방비를 더한 값은 적의 타격이 명중하는 데 필요한 수이기도 합니다.
term-melee-tactics = 바로 옆에 있거나 긴 무기가 닿는 적에게 하는 공격입니다.

term-guard = 방비
term-guard-arena = 적의 타격이 명중하는 데 필요한 수를 높입니다. 장비와 효과로 얻습니다.

term-shooting = 사격술
term-shooting-arena = 자신의 사격에 더합니다. 주문으로 하는 사격도 포함됩니다.

term-cover = 엄폐 | 엄폐물 | 가벼운 엄폐물 | 튼튼한 엄폐물
term-cover-arena = 적의 사격이 명중하는 데 필요한 수입니다. 상자(가벼운 엄폐물)나 바위(튼튼한 엄폐물)가 바로 옆에서 사선을 가리면 높아집니다.
term-cover-tactics = 상자(가벼운 엄폐물)나 바위(튼튼한 엄폐물)가 대상 바로 옆에서 사선을 가리면 맞히기 어려워집니다.

term-protection = 방호력
term-protection-arena = 흡수할 때 지구력 주사위에 더해 공격력과 겨룹니다.

term-power = 공격력 / 기술 | 공격력 | 기술
term-power-arena = 맞은 공격을 흡수로 막는 데 필요한 수입니다. 능력치 하나와 공격의 치명도, 공격자의 레벨을 더합니다.
term-power-tactics = 투사의 특기입니다. 어떤 액션이 들고 얼마나 자주 쓸 수 있는지는 기술마다 적혀 있습니다.

term-moveneed = 이동 난이도
term-moveneed-arena = 이동할 때 굴려야 하는 수에 더합니다. 높을수록 불리합니다.

term-lethality = 치명도
term-lethality-arena = 무기나 주문이 공격력에 더해 주는 값입니다.

term-deadly = 치명적
term-deadly-arena = 치명적 공격에 맞으면 생명점을 2 잃어, 평상 상태인 투사도 쓰러집니다. 흡수 한 번으로 둘 다 막습니다.

term-contact = 접촉
term-contact-arena = 가장 가까운 거리대입니다. 주먹이 닿고, 무기를 쓰기에는 비좁으며, 사격은 할 수 없습니다.

term-close = 근접
term-close-arena = 두 번째 거리대로, 근접 무기를 쓰기에 가장 좋습니다. 여기서 사격하면 대상이 먼저 타격합니다.

term-ranged = 원거리
term-ranged-arena = 세 번째 거리대입니다. 사격과 주문만 닿습니다.
term-ranged-tactics = 떨어진 곳에서 하는 공격입니다. 적 옆에서 하면 기회공격을 유발합니다.

term-extreme = 초장거리
term-extreme-arena = 세 원의 바깥입니다. 어떤 무기도 닿지 않습니다.

term-band = 거리대
term-band-arena = 투사를 둘러싼 거리의 고리입니다. 접촉, 근접, 원거리, 초장거리가 있습니다.

term-move = 이동 | 무브 | 무브 액션
term-move-arena = 거리대 하나만큼 가까워지거나 멀어집니다. 차례의 첫 이동에는 1+, 그다음에는 2+가 필요한 식입니다.
term-move-tactics = 무브 액션으로 걷기, 자리 옮기기, 질주, 일어서기를 합니다.

term-attack = 공격
term-attack-arena = 무기나 주문, 맨몸으로 하는 타격 또는 사격입니다.
term-attack-tactics = d20 + 보너스가 대상의 방어 수치 이상이면 명중합니다.

term-strike = 타격
term-strike-arena = 근접 공격입니다. 주사위 + 전투술이 대상의 전투술 + 방비 이상이면 명중합니다.
term-strike-tactics = 근접 공격입니다.

term-shot = 사격
term-shot-arena = 원거리 공격입니다. 주사위 + 사격술이 대상의 엄폐 이상이면 명중하며, 반격당하지 않습니다.
term-shot-tactics = 원거리 공격입니다. 적 옆에서 하면 기회공격을 유발합니다.

term-unarmed = 맨손
term-unarmed-arena = 무기 없이 하는 공격입니다. 접촉 거리에만 닿고, 비좁음의 영향을 받지 않습니다.
term-unarmed-tactics = 바로 옆의 적에게 무기 없이 하는 공격입니다.

term-counter = 반격 | 상쇄
term-counter-arena = 명중할 타격에 맞서, 남겨 둔 행동력 주사위를 굴립니다. 타격 주사위 이상이면 그 주사위를 상쇄하고, 넘는 만큼 상대의 전투술을 깎습니다. 장비가 합계를 높이기도 합니다.

term-crowded = 비좁음 | 비좁
term-crowded-arena = 무기를 쓰기에 너무 가깝습니다. 타격할 때 주사위를 하나 더 굴리고 가장 높은 것을 버립니다.

term-freedie = 무료 주사위
term-freedie-arena = 값을 치른 주사위와 함께 비용 없이 굴립니다.

term-firststrike = 선제 타격
term-firststrike-arena = 근접 무기를 든 투사는 근접 거리에서 사격을 받으면, 사격을 굴리기 전에 먼저 타격합니다.

term-snakeeyes = 뱀눈 | 봉쇄
term-snakeeyes-arena = 한 굴림에 1이 두 개 나온 것입니다. 그 굴림은 유효하지만, 다음 차례까지 같은 종류의 굴림을 할 수 없습니다.

term-soak = 흡수
term-soak-arena = 공격에 맞았을 때 지구력 주사위를 굴립니다. 방호력을 더해 공격력 이상이면 피해를 받지 않습니다.

term-life = 생명점
term-life-arena = 대개 3입니다. 2가 되면 부상, 1이면 빈사, 0이면 사망입니다.

term-damage = 피해
term-damage-arena = 잃는 생명점입니다. 흡수하지 못한 공격은 1을, 치명적 공격은 2를 깎습니다.
term-damage-tactics = 잃는 체력입니다. 공격의 주사위 + 능력치만큼입니다.

term-healthy = 평상 | 서 있
term-healthy-arena = 평상이나 부상 상태인 투사는 서 있으며 행동할 수 있습니다. 서 있는 투사가 마지막까지 남은 진영이 이깁니다.
term-healthy-tactics = 체력이 남은 투사는 서 있으며 행동할 수 있습니다. 서 있는 투사가 마지막까지 남은 진영이 이깁니다.

term-wounded = 부상
term-wounded-arena = 생명점이 2인 상태입니다. 모든 능력치가 1 낮아져 행동력, 지구력, 전투술, 사격술, 주도권이 2씩 낮아집니다.
term-wounded-tactics = 체력이 절반 이하인 상태입니다. 불이익은 없지만, 이를 조건으로 하는 기술이 있습니다.

term-dying = 빈사
term-dying-arena = 생명점이 1인 상태입니다. 흡수만 할 수 있고, 치유를 받으면 다시 일어섭니다.

term-dead = 사망
term-dead-arena = 생명점이 없는 상태입니다. 무엇으로도 되살릴 수 없습니다.
term-dead-tactics = 사망 내성 굴림에 세 번 실패한 상태입니다. 무엇으로도 되살릴 수 없습니다.

term-withdrew = 기권
term-withdrew-both = 기권한 진영은 경기에서 빠지고 패배합니다.

term-mana = 마력 | 마력 주사위 | 마력 풀 | 공용 마력
term-mana-arena = 모두가 시전과 무효화에 함께 쓰는 주사위 풀입니다. 라운드마다 늘어나고, 남은 것은 그대로 넘어갑니다.

term-cast = 시전 | 시전자
term-cast-arena = 마력 주사위를 5개까지 굴려 등급의 수에 이르면 성공합니다. 한 차례에 3번 시전할 수 있습니다.

term-spell = 주문
term-spell-arena = 마력 주사위로 시전하는 마법입니다. 주문마다 세 등급이 있습니다.

term-tier = 등급
term-tier-arena = 주문의 세 단계 세기입니다. 각각 합계 3, 7, 15가 필요합니다.

term-dispel = 무효화
term-dispel-arena = 적이 마력 주사위로 시전을 없애려는 단 한 번의 시도입니다. 시전보다 합계가 높아야 합니다. 장비가 합계를 높이기도 합니다.

term-surge = 마력 폭주 | 폭주
term-surge-arena = 시전에서 6이 두 개 나온 것입니다. 합계가 두 배가 되고 주사위는 풀로 돌아가지만, 폭주 부작용이 따릅니다.

term-backlash = 폭주 부작용 | 부작용
term-backlash-arena = 마력 폭주의 합계 × 주사위 수입니다. 시전자는 30마다 생명점을 1 잃고, 60이면 주문도 잃으며, 120이면 사망합니다.

term-overload = 과부하
term-overload-arena = 무효화에서 6이 두 개 나온 것입니다. 무효화는 성공하지만, 생명점을 1 잃고 마력 풀이 비워집니다.

term-ongoing = 지속 대미지
term-ongoing-arena = 자기 차례가 시작될 때마다 맞는 공격으로, 흡수할 수 있습니다.
term-ongoing-tactics = 자기 차례가 시작될 때마다 받는 피해입니다.

term-regen = 재생
term-regen-both = 자기 차례가 시작될 때마다 무언가를 회복합니다.

term-save = 내성 굴림 | 내성
term-save-arena = 효과에 걸린 투사의 차례가 끝날 때마다 비용 없이 주사위 하나를 굴려, 4 이상이면 효과가 끝납니다.
term-save-tactics = 효과에 걸린 투사의 차례가 끝날 때마다 d20을 굴려, 10 이상이면 효과가 끝납니다.

term-summon = 소환
term-summon-both = 마법으로 불러낸 투사입니다. 다음 라운드부터 행동하며, 승패를 가릴 때는 세지 않습니다.

term-judges = 심판 | 판정했 | 판정승
term-judges-arena = 마지막 라운드가 끝나면 서 있는 투사가 가장 많은 진영이 이깁니다. 같으면 생명점, 그다음 지구력을 비교합니다. 다섯 번 달아난 투사는 세지 않습니다. 차례의 두 번째 이동부터 적에게서 멀어지면 달아난 것입니다.
term-judges-tactics = 마지막 라운드가 끝나면 서 있는 투사가 가장 많은 진영이 이깁니다. 같으면 체력을 비교합니다.

term-fatigue = 피로
term-fatigue-arena = 자기 차례에 첫 공격을 한 뒤로는 공격할 때마다 −2씩 더 받습니다.

term-delay = 딜레이 | 끼어들 | 끼어듭
term-delay-both = 아무것도 하기 전에 차례를 미뤘다가, 이후의 다른 차례가 끝난 뒤에 끼어듭니다.

term-ready = 레디 액션 | 레디 | 발동 조건
term-ready-both = 적의 차례에 쓸 행동을 준비해 둡니다. 발동 조건이 충족된 직후에 실행하며, 자신의 다음 차례가 오면 사라집니다.

term-charge = 돌격
term-charge-both = 적을 향해 이동한 뒤 +1을 받고 타격합니다. 그러면 차례가 끝납니다.

term-shove = 밀치기 / 밀어붙이기 | 밀치기 | 밀어붙이기
term-shove-arena = 피해가 없는 맨손 타격으로, 대상을 근접 거리까지 밀어냅니다.
term-shove-tactics = 근력 대 인내로 공격합니다. 대상을 한 칸 밀어내고 그 자리를 차지합니다.

term-grab = 붙잡기 | 붙잡 | 붙잡기 유지 | 탈출
term-grab-arena = 빈손으로 하는 맨손 타격입니다. 붙잡혀 있는 동안 대상의 이동에 필요한 수가 3 높아집니다.
term-grab-tactics = 빈손으로 근력 대 반사 공격을 합니다. 대상은 탈출할 때까지 이동할 수 없습니다.

term-potion = 물약
term-potion-arena = 행동력 주사위 하나를 내고 마시거나 접촉 거리의 아군에게 먹입니다. 클래식에는 없습니다.
term-potion-tactics = 마이너 액션으로 꺼내고 마이너 액션으로 마십니다. 아군에게 먹이려면 스탠다드 액션이 듭니다.

term-reaction = 반응
term-reaction-both = 다른 투사의 차례에 하는 행동입니다.

term-origin = 출신
term-origin-arena = 투사가 어디서 왔는지를 나타냅니다. 얻는 것이 있고 잃는 것도 있습니다.

term-trait = 특성
term-trait-arena = 투사만의 남다른 점입니다. 연전의 한 팀 안에서는 겹치지 않습니다.

term-cost = 비용
term-cost-both = 수치로 계산한 투사의 가치입니다. 합계가 같은 진영끼리는 전력이 엇비슷합니다.

term-seed = 시드
term-seed-both = 모든 주사위 눈을 결정하는 수입니다. 시드와 선택이 같으면 경기도 똑같이 흘러갑니다.

term-practice = 연습
term-practice-both = 되감거나 다시 보기를 이어받아, 앞으로 나올 주사위를 이미 본 경기입니다.

term-hitpoints = 체력
term-hitpoints-tactics = 피해를 받으면 줄어듭니다. 0이 되면 쓰러집니다.

term-down = 쓰러짐 | 쓰러 | 사망 내성 | 사망 내성 굴림
term-down-tactics = 체력이 0인 상태로, 넘어진 채 행동할 수 없습니다. 차례가 끝날 때마다 사망 내성 굴림을 하고, 세 번 실패하면 사망합니다.

term-ac = AC
term-ac-tactics = 방어도입니다. 무기 공격이 명중하려면 이 방어 수치에 이르러야 합니다.

term-fortitude = 인내
term-fortitude-tactics = 밀어붙이기, 근력으로 하는 탈출, 일부 기술에 맞서는 방어 수치입니다.

term-reflex = 반사
term-reflex-tactics = 붙잡기, 재주로 하는 탈출, 일부 기술에 맞서는 방어 수치입니다.

term-will = 정신
term-will-tactics = 마음에 작용하는 기술에 맞서는 방어 수치입니다.

term-speed = 속도 | 걷기
term-speed-tactics = 걷기는 속도만큼의 칸까지 가는 무브 액션입니다. 대각선도 한 칸입니다.

term-standard = 스탠다드 | 스탠다드 액션
term-standard-tactics = 한 차례의 세 액션 중 가장 큰 것입니다. 공격, 돌격, 대부분의 기술에 씁니다.

term-minor = 마이너 | 마이너 액션
term-minor-tactics = 한 차례의 세 액션 중 가장 작은 것입니다. 꺼내기, 넣기, 장전, 마시기, 문 여닫기에 씁니다.

term-actionpoint = 액션 포인트 | 포인트
term-actionpoint-tactics = 전투마다 한 번, 스탠다드 액션을 하나 더 얻습니다.

term-shift = 자리 옮기기 | 자리를 옮
term-shift-tactics = 기회공격을 유발하지 않는 한 칸 이동입니다.

term-run = 질주
term-run-tactics = 걷기보다 두 칸 더 갑니다. 다음 차례까지 공격에 맞기 쉬워지고, 자신의 공격에 −5를 받습니다.

term-prone = 넘어짐 | 넘어뜨 | 넘어진 | 넘어졌 | 포복 | 일어서기
term-prone-tactics = 바닥에 누운 상태로, 공격에 −2를 받고 타격에 맞기 쉬워집니다. 속도의 절반으로 포복하거나 무브 액션으로 일어설 수 있습니다.

term-opportunity = 기회공격 | 유발
term-opportunity-tactics = 바로 옆 칸을 떠나거나 그 칸에서 사격하는 적에게 비용 없이 하는 근접 공격입니다.

term-advantage = 전투 우위 | 협공
term-advantage-tactics = 질주 중인 적, 맞은편에 아군이 있는 적을 공격하거나 넘어진 적을 타격할 때 명중에 +2를 받습니다.

term-critical = 치명타 | 최대 피해
term-critical-tactics = 주사위에 20이 나오면 반드시 명중하고 최대 피해를 줍니다. 1은 반드시 빗나갑니다.

term-load = 장전 | 미장전
term-load-tactics = 석궁은 쏠 때마다 마이너 액션으로 장전해야 합니다.

term-size = 크기
term-size-tactics = 자신보다 두 단계 큰 적은 붙잡을 수 없습니다. 크기와 상관없이 누구나 한 칸을 차지합니다.
