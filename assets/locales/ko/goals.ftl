aim-rout = 마지막까지 서 있기
aim-fell = { $fighters } 쓰러뜨리기
aim-guard = { $fighters } 지키기
aim-hold = { $zone } { $rounds }라운드 동안 차지하기
aim-reach = { $zone }에 { $count }명을 둔 채 라운드 마치기
aim-reach-some = { $zone }에 { $fighters } 중 { $count }명을 둔 채 라운드 마치기
aim-escort = { $zone }에 { JOSA($fighters, "을/를") } 둔 채 라운드 마치기
aim-survive = { $rounds }라운드 끝까지 버티기
aim-and = {", 그리고 "}
aim-or = {", 또는 "}
aim-progress = { $goal }({ $done }/{ $needed })
aim-life = { $goal }(생명 { $life })
arrivals = { $round }라운드에 도착: { $fighters }
log-approaching = { JOSA($fighter, "이/가") } 다음 라운드에 도착한다
log-arrived = { JOSA($fighter, "이/가") } 도착했다
log-held = { JOSA($side, "이/가") } { JOSA($zone, "을/를") } 차지했다: 지금까지 { $rounds }라운드
log-goal-lost = { JOSA($side, "이/가") } 목표를 잃고 물러난다
hazard = { $ground }, { JOSA($fighter, "이/가") } { $when ->
    [over] 가장자리를 넘을 때
    [enters] 들어설 때
    [turnstarts] 거기서 차례를 시작하면
    [turnends] 거기서 차례를 마치면
   *[expires] 시간이 다할 때 거기 있으면
}: { $odds }
hazard-downs = 쓰러질 확률 { $chance }
hazard-hurts = 다칠 확률 { $chance }
hazard-acts = 발동할 확률 { $chance }
goal-of = { $side }: { $goal }
goal-tip = 적을 모두 쓰러뜨려도 이깁니다. 구역은 라운드가 끝날 때마다 판정하며, 그 안에 서 있는 투사가 가장 많은 쪽이 차지합니다.
goal-title = 목표
goal-allies = { $sides } 동맹
zone-held = { $zone }: { $side }
chip-awaited = { $round }라운드에 도착
chip-not-arrived = 도착 전
chip-at-stake = 목표가 걸린 인물입니다
chip-noncombatant = 싸우지 않습니다: 이동과 흡수만 합니다
chip-runs-away = { $runs }번 달아났습니다. { $most }번 달아난 투사는 판정에서 제외됩니다
ask-place-title = { $fighter }, 어디서 시작할까요?
ask-place-hint = 표시된 칸을 클릭하거나, Enter를 눌러 그대로 두세요
ask-place-pass = 제자리
ask-place-cost = 이 칸에서 시작
stock-rout = 없음
stock-hill = 고지전
stock-regicide = 군주 사냥
stock-hunt = 추적
stock-laststand = 최후의 저항
stock-about-rout = 마지막까지 서 있는 진영이 이깁니다.
stock-about-hill = 전장 한가운데를 세 라운드 동안 차지합니다.
stock-about-regicide = 각 진영의 첫 투사가 대장입니다. 우리 대장을 지키며 상대 대장을 쓰러뜨립니다.
stock-about-hunt = 청군은 상대의 첫 투사만 쓰러뜨리면 이깁니다.
stock-about-laststand = 청군은 네 라운드(택틱스에서는 여섯 라운드)를 버티면 이깁니다.
setup-placing = 투사 배치
setup-placing-hint = 첫 라운드 전에 각자 투사의 시작 위치를 고릅니다.
custom-alliance = 동맹
custom-alone = 동맹 없음
custom-allied = { JOSA($side, "과/와") } 동맹
custom-all-allied = 모든 진영이 동맹이라 싸울 상대가 없습니다.
aim-round = { $goal }(현재 { $round })
workshop-start = 출발 구역
