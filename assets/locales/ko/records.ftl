## Review

review-title = 주사위 탓일까, 내 탓일까?
review-button = 복기
review-working = 선택을 하나하나 따져 보는 중…
review-chances = 승률
review-estimates = 승률은 AI의 추정치이며, 더 나은 선택도 AI가 찾은 것 중 최선일 뿐입니다.
review-outdated = 이전 규칙으로 치른 전투라, 현재 규칙과 맞는 데까지만 복기합니다.
review-verdict = { $side }의 승률은 { $start }%에서 { $end }%가 되었{ $cause ->
        [dice] 고, 주로 주사위 때문입니다
        [choices] 고, 주로 선택 때문입니다
        [both] 고, 주사위와 선택이 함께 작용했습니다
        [unclear] 지만, 그 까닭은 분명하지 않습니다
       *[none] 습니다
    }. 운 { $luck }, 선택 { $choices }, 기타 { $unexplained }.
review-swing = 승률 변화(%p)
review-luck = 운
review-own = 자기 선택
review-others = 상대 선택
review-unexplained = 기타
review-luck-hint = 주사위가 평균보다 더 주거나 덜 준 몫입니다. 전투를 많이 치르면 0에 가까워집니다.
review-own-hint = AI가 찾은 최선과 견주어, 이 진영이 선택으로 잃은 몫입니다.
review-others-hint = 다른 진영의 실수로 이 진영이 얻은 몫입니다.
review-unexplained-hint = 추정이 바뀌었거나 어느 진영이 기권해서 생긴 몫입니다.
review-turning-points = 승부처
review-lucky = { $round }라운드, { $side }: 주사위로 { $points }%p 이득
review-unlucky = { $round }라운드, { $side }: 주사위로 { $points }%p 손해
review-costliest = 가장 뼈아픈 선택
review-everyone = 전체
review-no-slips = 0.5%p 넘게 손해 본 선택이 없습니다.
review-slip = { $round }라운드, { $fighter }: { $cost }%p 손해
review-given = 선택: { $command }
review-better = 추천: { $command }
review-show = 클릭하면 그 장면을 봅니다
review-faces = 나온 눈과 공정한 주사위 비교
review-mana = 마력
review-dice = { $roller }, { $rolled } × d{ $sides }
review-mean = 평균 { $mean }, 기댓값 { $fair } ± { $margin }
review-counts = 1부터 차례로 { $counts } / 기댓값은 각 { $fair }회
review-from-to = { $side }, { $start }% → { $end }%
review-round = { $round }R

## Real dice

purpose-mana = 마력 굴림
purpose-initiative = { $fighter }의 주도권
purpose-roll-off = { $fighter }의 동점 재굴림
purpose-move = { $fighter }의 이동
purpose-attack = { $fighter }의 공격({ $source })
purpose-damage = { $fighter }의 피해 굴림({ $source })
purpose-counter = { $fighter }의 반격
purpose-soak = { $fighter }의 흡수
purpose-cast = { $fighter }의 시전({ $source })
purpose-dispel = { $fighter }의 무효화
purpose-save = { $fighter }의 내성 굴림({ $source })
purpose-death-save = { $fighter }의 사망 내성 굴림
purpose-newcomer = 새 투사
table-roll = { $purpose }: { $count }d{ JOSA($sides, "을/를") } 굴리세요
table-hint = 나온 눈을 클릭하거나 입력한 뒤 Enter
table-hint-long = 나온 눈을 클릭하거나, 입력하고 Space. 끝나면 Enter
table-erase = 지우기 (Backspace)
table-done = 완료 (Enter)

## Saves and replays

archive-title = 저장과 다시 보기
archive-continue = 이어 하기
archive-watch = 보기
archive-name = 이름
archive-delete = 삭제
archive-restore = 복원
archive-erase = 영구 삭제
archive-sure = “{ $name }” 항목을 삭제할까요?
archive-name-note = 이름을 붙인 다시 보기는 계속 보관되고, 이름을 붙인 저장은 이어서 플레이해도 바뀌지 않습니다.
archive-unreadable = 열 수 없음: { $reason }
archive-failed = { $file }: { $reason }
archive-folder = 파일 위치: { $folder }
archive-rename = 이 파일의 이름
name-cancel = 취소
name-confirm = 저장
tab-saves = 저장
tab-replays = 다시 보기
tab-deleted = 삭제됨
tab-about-saves = 모든 전투는 끝날 때까지 결정을 내릴 때마다 저장됩니다.
tab-about-replays = 끝난 전투는 모두 보관됩니다. 여기서 플레이했고 이름이 없는 것은 최근 200개만 남습니다.
tab-about-deleted = 삭제한 저장, 다시 보기, 도전, 투사, 주문, 모드는 영구 삭제할 때까지 여기에 남습니다.
tab-empty-saves = 이어 할 전투가 없습니다.
tab-empty-replays = 전투를 마치면 여기에 표시됩니다.
tab-empty-deleted = 삭제한 항목이 없습니다.
trash-note = ‘저장과 다시 보기’의 ‘삭제됨’에서 복원할 수 있습니다.
trash-deleted = ‘저장과 다시 보기’의 ‘삭제됨’으로 옮겼습니다.
trash-undo = 되돌리기
trash-restored = 복원됨: { $file }
trash-line = { $folder } 폴더 · { $age } 삭제
record-line = { $first } · { $second }
record-versus = { " 대 " }
record-practice = 연습
record-unfinished = { $round }라운드
record-drawn = { $round }라운드 무승부
record-won = { $round }라운드 { $side } 승리
record-minutes = { $minutes ->
    [0] 방금
   *[other] { $minutes }분 전
}
record-hours = { $hours }시간 전
record-days = { $days }일 전
save-suggested = { $scenario }, { $round }라운드
save-note = 전투는 자동으로 저장됩니다. 여기서는 지금 상태의 사본을 따로 남깁니다.
save-done = “{ $name }” 저장 완료
save-new-file = 다른 곳(실행 중인 다른 게임 창 등)에서 이 게임의 파일을 바꿨습니다. 그 파일은 그대로 두고, 이 게임은 새 파일에 저장합니다.
save-backed-up = 직접 편집한 파일이었습니다. 그 버전은 같은 폴더에 { $file } 파일로 보관했습니다.
save-copy-failed = { $file } 파일을 만들 수 없어 사본을 저장하지 못했습니다({ $reason }).
save-settings-failed = 설정을 저장하지 못했습니다({ $reason }). { $file }의 기존 내용은 그대로입니다.
save-failed = 게임을 저장하지 못했습니다({ $reason }). { $file }의 기존 내용은 그대로이며, 계속 다시 시도합니다.
pause-save = 사본 저장
pause-rewind = 마지막 선택 되감기
pause-practice-note = 앞으로 나올 주사위를 알게 되므로, 이 전투는 연습으로 표시됩니다.
pause-unsaved-note = 마지막 저장 이후의 진행은 사라집니다.
pause-rewind-others = { $player }의 마지막 선택 되감기
undo-others = { $player }의 선택을 되돌릴까요?
undo-others-note = 마지막 선택은 { $player }의 것이니 본인이 정해야 합니다.
result-watch = 다시 보기
result-practice = { $ending } (연습)
setup-own-dice = 자동 굴림
setup-own-dice-hint = 주사위는 시드에 따라 나옵니다.
setup-real-dice = 실물 주사위
setup-real-dice-hint = AI의 몫까지 모든 주사위를 직접 굴리고, 나온 눈을 입력합니다.
replay-title = 다시 보기: { $name }
replay-place = 결정 { $done }/{ $all }
replay-next = 다음은 { $fighter }: { $command }
replay-outdated = 이전 규칙으로 치른 전투입니다. 여기부터는 볼 수만 있고 이어받을 수 없습니다.
replay-start = 처음 (Home)
replay-back = 이전 (←)
replay-play = 재생 ({ $key })
replay-pause = 멈춤 ({ $key })
replay-on = 다음 (→)
replay-end = 끝 (End)
replay-take-over = 이어받기
replay-position = 다시 보기 위치
