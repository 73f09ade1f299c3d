game-name = 알레아토르
back = 뒤로
close = 닫기

## Title

title-tagline = 주사위를 걸고, 거리를 재고, 마력을 나눠라.
title-skirmish = 교전
title-skirmish-hint = AI와 겨루는 3 대 3 전투
title-tactics = 택틱스 전투
title-setup = 시나리오
title-quit = 종료
title-continue = 이어 하기
title-play = 플레이
title-play-hint = AI와, 또는 이 컴퓨터 앞의 친구와
title-learn = 배우기
title-learn-hint = 짧은 수업 일곱 개와 규칙
title-create = 만들기
title-create-hint = 나만의 투사, 주문, 모드
title-settings = 설정
title-first-lesson = 첫 수업
title-first-lesson-hint = 처음이라면 여기서 시작하세요
title-tactics-hint = 격자 위의 d20 게임, AI와 대결
title-versus = 2인 대전
title-versus-hint = 한 컴퓨터에서 팀을 뽑아 세 판을 겨룹니다
title-gauntlet = 연전
title-gauntlet-hint = 한 팀을 이끌고 연이은 경기에 도전합니다
title-setup-hint = 결투부터 전쟁까지, 준비된 전투
title-custom = 맞춤 교전
title-custom-hint = 원하는 경기장과 투사, 최대 네 진영
title-archive = 저장과 다시 보기
title-archive-hint = 전투를 이어 하거나 다시 봅니다
title-tutorial = 튜토리얼
title-tutorial-hint = 짧은 수업 일곱 개
title-help = 게임 방법
title-help-hint = 게임별 한 쪽 요약과 모든 용어
title-rulebook = 규칙서
title-rulebook-hint = 검색할 수 있는 전체 규칙
title-builder = 투사 만들기
title-builder-hint = 능력치를 사거나 굴리고, 장비와 주문을 고릅니다
title-workshop = 공방
title-workshop-hint = 주문을 쓰고, 시험하고, 측정합니다
title-mods = 모드
title-mods-hint = 모드를 켜고 끄며 오류를 확인합니다

## Set-up

setup-title = 시나리오
setup-seats = 플레이어
setup-crowding = 무기가 비좁은 거리대
setup-crowding-hint = 이 거리대에서 타격하면 주사위를 하나 더 굴리고 가장 높은 눈을 버립니다.
setup-free-die = 근접 사격에 맞서는 무료 주사위
setup-free-die-hint = 근접 거리에서 사격을 받는 투사는 선제 타격을 합니다. 무료 주사위가 있으면 남은 주사위가 없어도 가능합니다.
setup-tactics = 격자 위에서 d20으로 겨루는 게임입니다. 차례마다 스탠다드, 무브, 마이너 액션을 하나씩 씁니다. 적에게서 걸어 나오면 기회공격을 받고, 협공하면 맞히기 쉬우며, 문을 여닫을 수 있습니다. 전용 투사와 시나리오를 쓰며, 선택 규칙은 없습니다.
switch-fatigue = 피로
switch-fatigue-hint = 한 차례에 공격을 거듭할수록 맞히기 어려워집니다.
switch-surerefill = 최소 보충
switch-surerefill-hint = 서 있는 투사는 행동력 주사위를 적어도 1개 보충합니다.
switch-delay = 딜레이
switch-delay-hint = 차례를 같은 라운드의 나중으로 미룰 수 있습니다.
switch-ready = 레디 액션
switch-ready-hint = 적의 차례에 공격할 주사위를 떼어 둘 수 있습니다.
switch-charge = 돌격
switch-charge-hint = 이동한 뒤 보너스를 받고 타격하며, 차례가 끝납니다.
switch-shove = 밀치기
switch-shove-hint = 대상을 근접 거리까지 밀어내는 맨손 타격입니다.
switch-grab = 붙잡기
switch-grab-hint = 대상의 이동을 어렵게 만드는 맨손 타격입니다.
switch-potions = 물약
switch-potions-hint = 행동력 주사위 1개로 물약을 마시거나 접촉 거리의 아군에게 먹입니다.
switch-weaponswaps = 무기 교체
switch-weaponswaps-hint = 손에 든 무기만 쓸 수 있고, 바꾸려면 행동력 주사위 1개가 듭니다.
switch-costlyspells = 주문 비용
switch-costlyspells-hint = 공격이 아닌 주문에도 행동력 주사위 1개가 듭니다.
setup-seed = 시드
setup-seed-hint = 시드와 선택이 같으면 주사위도 같습니다. 비워 두면 새 주사위를 씁니다.
setup-seed-bad = 시드는 19자리 이하의 0 또는 양의 정수여야 합니다.
setup-unplayable = 이 규칙으로는 플레이할 수 없습니다. { $file }: { $reason }.
setup-start = 전투 시작
setup-rules = 규칙
setup-switches = 규칙 스위치
setup-dice = 주사위

seat-human = 사람
seat-novice = 초보
seat-easy = 쉬움
seat-normal = 보통
seat-hard = 어려움
seat-master = 달인
seat-rusher = 돌진형
seat-random = 무작위
seat-ai = { $style } AI
seat-human-hint = 이 컴퓨터 앞에 있는 사람이 직접 플레이합니다.
seat-novice-hint = 첫 전투에 알맞습니다. 주로 기본 공격만 하고, 대충 고릅니다.
seat-easy-hint = 게임을 알지만 주문이나 반격을 자주 놓치고, 비슷한 선택지를 잘못 판단합니다.
seat-normal-hint = 잘 플레이하지만 가끔 실수합니다.
seat-hard-hint = 아무것도 놓치지 않고, 가장 좋아 보이는 수를 고릅니다.
seat-master-hint = 가장 강합니다. 어려움보다 훨씬 오래 생각하고, 더 멀리 내다봅니다.
seat-rusher-hint = 다가가서 주사위 하나씩으로 공격합니다. 반격, 무효화, 시전은 하지 않습니다.
seat-random-hint = 규칙이 허용하는 것이면 아무거나 합니다.
side-and-seat = { $side } · { $seat }

## Pause and result

pause-title = 일시 정지
pause-seed = 시드 { $seed }
pause-resume = 계속하기
pause-restart = 같은 주사위로 재시작
pause-concede = { JOSA($side, "으로/로") } 기권
pause-leave = 타이틀 화면으로 이동
# $action is one of the three labels above, or pause-rewind. Each ends in a noun that takes 하다.
pause-sure = { $action }할까요?
pause-sure-note = 되돌릴 수 없습니다.
pause-cancel = 아니요
pause-confirm = 예
pause-menu = 메뉴

result-victory = 승리
result-defeat = 패배
result-ending = { $verdict }. { $ending }
result-rematch = 재대결
result-setup = 설정 변경
result-title = 타이틀 화면
result-board = 경기장 보기
result-show = 결과 보기

series-wins = 승수
series-open = { $ending } 시리즈 전적은 { $score }입니다.
series-won = { $side }, { JOSA($score, "으로/로") } 시리즈 승리.
series-next = 다음 전투
series-again = 새 시리즈

## The rulebook

rulebook-title = 규칙서
rulebook-search = 검색
rulebook-nothing = 검색어와 일치하는 규칙이 없습니다.
ruleset-arena = 아레나
ruleset-tactics = 택틱스
ruleset-about-arena = 클래식과 토너먼트: 주사위 풀, 거리대, 공용 마력.
ruleset-about-tactics = d20, 격자, 차례마다 세 가지 액션.

## How to play

help-title = 게임 방법
help-page-classic = 클래식
help-page-tournament = 토너먼트
help-page-tactics = 택틱스
help-page-hint = 규칙은 준비 화면에서 고릅니다.
help-goal = 목표
help-goal-text = 마지막까지 서 있는 투사가 남은 진영이 이깁니다. 생명점은 대개 3이며, 2면 부상으로 약해지고, 1이면 빈사로 쓰러지고, 0이면 사망합니다. 15라운드가 끝나면 서 있는 투사 수로 판정합니다.
help-dice = 행동력 주사위
help-dice-text = 행동력 주사위는 차례마다 보충됩니다. 이동, 타격, 사격에 쓰며, 한 번에 몇 개든 굴릴 수 있습니다. 1이 둘 나오면 뱀눈이 되어, 다음 차례까지 그 종류의 굴림이 봉쇄됩니다.
help-bands = 거리대
help-bands-text = 주먹은 접촉, 근접 무기는 근접까지, 활은 근접과 원거리에 닿습니다. 이동 한 번에 거리대를 하나 좁히거나 벌리며, 한 차례에 거듭 이동할수록 어려워집니다.
help-attacks = 명중
help-attacks-text = 타격은 주사위 + 전투술이 대상의 전투술 + 방비 이상이면 명중합니다. 접촉에서는 무기가 비좁아 가장 높은 눈을 잃습니다. 사격은 주사위 + 사격술이 엄폐 이상이면 명중하며, 엄폐는 상자나 바위 뒤에서 높아집니다. 근접에서 쏘면 선제 타격을 받습니다.
help-defence = 반격과 흡수
help-defence-text = 남겨 둔 행동력 주사위로 반격할 수 있습니다. 타격 주사위 이상이 나오면 그것을 상쇄합니다. 맞더라도 지구력 주사위 + 방호력이 공격력 이상이면 흡수합니다. 지구력은 저절로 회복되지 않습니다.
help-effects = 효과
help-effects-text = 주문과 일부 무기가 남긴 효과는 투사 옆에 배지로 표시됩니다. 지속 대미지는 차례가 시작될 때마다 흡수해야 하는 공격입니다. 내성 굴림에 성공할 때까지 가는 효과는 차례 끝에 4 이상이 나오면 떨쳐 냅니다.
help-magic = 공용 마력
help-magic-text = 모두가 같은 마력으로 시전합니다. 주사위는 5개까지, 시전은 차례당 3회까지입니다. 주문마다 3, 7, 15가 필요한 세 등급이 있습니다. 적은 같은 마력으로 더 높은 합을 굴려 무효화할 수 있습니다.
help-surge = 6이 둘 나오면
help-surge-text = 시전에서는 마력 폭주입니다. 합계가 두 배가 되지만 시전자가 폭주 부작용을 겪습니다. 주사위가 많을수록 심해져, 5개면 반드시 죽습니다. 무효화에서는 과부하입니다. 성공하지만 자신이 다치고 공용 마력이 바닥납니다.
help-controls = 조작
help-controls-text = 투사를 클릭하면 할 수 있는 일이 카드에 모두 나오고, 칸을 클릭하면 실행합니다. 표시된 곳을 두 번 클릭하면 이동합니다. { $repeat } 키는 공격 반복, { $hint } 키는 힌트, { $undo } 키는 되돌리기입니다. 끌어서 화면을 옮기고 스크롤로 확대합니다. 클릭이나 { $skip } 키로 연출을 건너뛰고, Esc로 돌아가거나 일시 정지합니다.

help-tournament = 클래식, 그 이상
help-tournament-text = 토너먼트는 클래식에 규칙 열 가지를 더한 것입니다. 준비 화면에서 하나씩 켜고 끌 수 있어, 원하는 것만 클래식에 더하거나 뺄 수 있습니다.
help-fatigue = 피로
help-fatigue-text = 자기 차례의 두 번째 공격부터 −2씩 누적됩니다. 작게 여러 번 굴리기보다 크게 한 번 굴리거나 반격할 주사위를 남기는 편이 나을 수 있습니다.
help-costs = 행동력 주사위
help-costs-text = 공격이 아닌 주문에는 마력과 함께 행동력 주사위 1개가 듭니다. 서 있는 투사는 아무리 약해져도 행동력 주사위 1개는 보충합니다.
help-charge = 돌격
help-charge-text = 적과의 거리대를 하나 좁혀 사거리에 들어간 뒤 +1을 받고 타격합니다. 그러면 차례가 끝납니다. 이동에 실패하면 차례는 계속됩니다.
help-shove = 밀치기
help-shove-text = 피해 없이 대상을 근접 거리까지 밀어내는 맨손 타격입니다. 따라붙어도 되고, 무기가 비좁지 않은 제자리에 남아도 됩니다.
help-grab = 붙잡기
help-grab-text = 빈손으로 하는 맨손 타격입니다. 내 다음 차례 끝까지 대상의 이동 난이도가 3 높아지며, 행동력 주사위 1개로 한 차례 더 유지합니다. 서로 떨어지면 풀립니다.
help-delay = 딜레이
help-delay-text = 아무것도 하기 전에 차례를 미룹니다. 이후 차례가 하나 끝날 때마다 끼어들지 정합니다. 그 전에 라운드가 끝나면 차례를 잃습니다.
help-ready = 레디 액션
help-ready-text = 타격이나 사격에 쓸 주사위를 떼어 두고 차례를 마칩니다. 적의 거리대 진입, 공격, 시전 중 정해 둔 일이 일어난 직후에 공격합니다. 내 다음 차례가 오면 만료됩니다.
help-swaps = 물약과 무기 교체
help-swaps-text = 행동력 주사위 1개로 물약을 마시거나 접촉 거리의 아군에게 먹입니다. 손에 든 무기만 쓸 수 있으며, 행동력 주사위 1개로 다른 무기와 바꿉니다.

help-hitpoints = 목표
help-hitpoints-text = 마지막까지 서 있는 투사가 남은 진영이 이깁니다. 체력이 0이면 치유될 때까지 쓰러진 채 차례 끝마다 내성 굴림을 하고, 세 번 실패하면 사망합니다. 30라운드가 끝나면 판정합니다.
help-actions = 세 가지 액션
help-actions-text = 차례마다 스탠다드, 무브, 마이너 액션을 원하는 순서로 하나씩 씁니다. 이미 쓴 액션은 더 큰 액션으로 대신합니다. 전투당 한 번, 액션 포인트로 스탠다드 액션을 하나 더 얻습니다.
help-roll = 명중
help-roll-text = d20에 보너스를 더해 대상의 방어 이상이면 피해를 굴립니다. 무기는 AC를 노리고, 기술은 인내, 반사, 정신을 노리기도 합니다. 눈이 20이면 최대 피해로 명중하고, 1이면 빗나갑니다. 내성 굴림에 성공할 때까지 가는 효과는 10 이상이면 떨쳐 냅니다.
help-squares = 이동
help-squares-text = 대각선도 한 칸입니다. 적과 인접한 칸을 벗어나거나 거기서 사격하면 적이 먼저 타격합니다. 한 칸만 가는 자리 옮기기는 안전합니다. 질주하면 두 칸 더 가지만 빈틈이 생깁니다.
help-edge = 우위 점하기
help-edge-text = 전투 우위는 명중에 +2입니다. 맞은편의 아군과 협공하거나, 넘어졌거나 질주 중인 적을 치면 얻습니다. 대상 곁의 엄폐물은 사격에 −2 또는 −5, 돌격은 +1입니다.
help-hands = 손
help-hands-text = 손에 든 것만 효과가 있습니다. 무기나 물약 꺼내고 넣기, 마시기, 석궁 장전, 문 여닫기는 마이너 액션입니다. 방패를 다루거나 아군에게 물약을 먹이는 것은 스탠다드 액션입니다.
help-wrestling = 밀어붙이기와 붙잡기
help-wrestling-text = 밀어붙이기는 적을 한 칸 밀고 그 칸을 차지합니다. 붙잡기에는 빈손이 필요하며, 적은 탈출하지 않는 한 내 다음 차례 끝까지 이동하지 못합니다. 마이너 액션으로 한 차례 더 유지합니다.
help-waiting = 딜레이와 레디 액션
help-waiting-text = 주도권은 한 번만 굴립니다. 딜레이하면 나중에 행동하고 그 순서를 유지합니다. 레디 액션은 정해 둔 조건에 맞춰 적의 차례에 행동하며, 이후 순서가 그 적 바로 앞이 됩니다.
help-grid = 조작
help-grid-text = 투사를 클릭하면 할 수 있는 일이 모두 나옵니다. 칸을 클릭하면 경로가 보이고, 다시 클릭하면 이동합니다. 바로 옆 칸은 안전하게 옮겨 가고, ! 표시 칸은 기회 공격을 부릅니다. { $repeat } 키는 공격 반복, { $hint } 키는 힌트, { $undo } 키는 되돌리기, Esc는 일시 정지입니다.
help-glossary = 용어집

control-of = { $control }: { $subject }
