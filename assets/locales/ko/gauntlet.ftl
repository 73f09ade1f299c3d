run-title = 연전
run-about = 작은 팀을 이끌고 경기를 하나씩 이겨 정상의 챔피언에게 도전하세요. 부상과 소모한 지구력은 다음 경기로 이어지고, 죽은 자는 돌아오지 않으며, 한 번 지면 도전은 끝납니다. 상금은 치료, 휴식, 장비, 주문, 영입에 쪼개 써야 합니다. 살아남은 자는 레벨이 오릅니다.
run-begin = 도전 시작
run-yours = 내 도전
run-none = 도전은 선택할 때마다 자동으로 저장되어 여기에 표시됩니다.
run-look = 돌아보기
run-delete = 이 도전을 삭제할까요?
run-terms = { $difficulty } · { $rules } · 시드 { $seed }
run-muster = 팀 구성 중
run-camp = { $bouts }경기 중 제{ $bout }경기 준비
run-bout = { $bouts }경기 중 제{ $bout }경기 진행
run-won = 우승
run-lost = { $bouts }경기 중 제{ $bout }경기 패배

difficulty-gentle = 온화
difficulty-standard = 표준
difficulty-brutal = 가혹
difficulty-about-gentle = 적이 달려들기만 합니다. 반격, 무효화, 시전은 하지 않습니다.
difficulty-about-standard = 모든 종류의 행동을 쓰는 쉬움 AI가 적을 맡습니다.
difficulty-about-brutal = 어려움 AI가 적을 맡습니다.

camp-muster = 이 중 { $starts }명을 고르세요. 무료로 합류합니다.
camp-camp = 다음 경기 전까지 구할 수 있는 신입과 물품
camp-bout = 경기 중에는 아무것도 살 수 없습니다.
camp-won = 연전을 제패했습니다. 관중의 환호가 쏟아집니다.
camp-lost = 도전은 제{ $bout }경기에서 끝났습니다.
camp-return = 야영지로
camp-concede-note = 도전도 함께 끝납니다.
camp-choose = 자동 선택
camp-steward = 자동 구매
camp-fight = 출전
camp-fight-sure = 지금 출전할까요?
camp-fight-note = 남은 금화로 아직 쓸 만한 것을 살 수 있습니다. 경기가 시작되면 아무것도 살 수 없습니다.
camp-leave-sure = 야영지를 떠날까요?
camp-resume = 경기로 복귀
camp-wanted = 아래에서 투사를 고르세요
camp-vacant = 영입할 빈자리
camp-calling = { $level }레벨 { $kind }
camp-coins = 금화 { $price }닢
camp-odds = 아군 { $team }점 대 적군 { $foes }점
camp-prospects = { $points }점. { $bouts }경기 후 레벨 상승.
camp-treat = { $priced ->
    [yes] 치료: { $price }
   *[no] 부상 없음
}
camp-treat-hint = 치료하면 생명점을 1 회복합니다. 부상자는 약해진 채 싸우고, 빈사 상태로는 아예 싸울 수 없습니다.
camp-rest = { $priced ->
    [yes] 휴식: { $price }
   *[no] 휴식 완료
}
camp-rest-hint = 휴식하면 소모한 지구력 주사위를 모두 회복합니다.
camp-dismiss = 방출
camp-dismiss-sure = { JOSA($name, "을/를") } 영영 내보낼까요?
camp-whom = 누구에게 줄까요?
camp-forget = 어느 주문을 잊을까요?
camp-would-have =
    현재: { $now }
    이후: { $then }

obstacle-notonoffer = 지금은 구할 수 없습니다.
obstacle-needless = 이미 가지고 있습니다.
obstacle-price = 금화 { $price }닢이 필요합니다.
obstacle-teamfull = 팀이 가득 찼습니다.
obstacle-lastfighter = 달리 싸울 투사가 없습니다.
obstacle-spellbookfull = 지능이 허용하는 만큼 주문을 배워, 하나를 잊어야 합니다.
obstacle-packfull = 더는 지닐 수 없습니다.
