## Over any screen

notice-reloaded = 모드를 다시 불러왔습니다
notice-errors = 파일에 오류가 { $count }개 있습니다. 모드 화면에서 확인하세요. 마지막 정상 버전이 있으면 그것을 씁니다.
log-reloaded = 주문과 장비를 다시 불러왔다

## Mods

mods-title = 모드
mods-folder = 내 모드 폴더: { $folder }
mods-order = 불러오는 순서: 뒤의 것이 앞의 것을 덮어씁니다
mods-none = 아직 모드가 없습니다. 예제를 설치해 살펴보거나, 공방에서 주문을 복사하거나, 받은 모드를 폴더째 내 모드 폴더에 넣으세요. 곧바로 여기에 나타납니다.
mods-none-in-browser = 아직 모드가 없습니다. 예제를 설치해 살펴보거나, 공방에서 주문을 복사하거나, 모드 zip을 여기에 끌어다 놓으세요.
mods-numbered = { $number }. { $name }
mods-sound = 파일 { $files }개{ $overrides ->
    [0] {""}
   *[other] , 덮어쓰기 { $overrides }개
}
mods-errors = 오류 { $count }개
mods-switch-hint = 꺼진 모드는 폴더에 그대로 남지만 불러오지 않습니다.
mods-installed = { $folder }
mods-named = { $folder } (명령줄에서 지정했으므로 꺼도 기억되지 않습니다)
mods-heading-errors = 오류
mods-errors-note = 오류가 있는 파일은 빼거나 마지막 정상 버전을 씁니다. 모드의 나머지는 그대로 불러옵니다.
mods-heading-overrides = 덮어쓰기
mods-heading-adds = 추가
mods-ids = { $kind }: { $ids }
mods-open = 폴더 열기
mods-open-all = 모드 폴더 열기
mods-install = 예제 모드 설치
mods-cannot-open = 파일 관리자에서 폴더를 열 수 없습니다: { $reason }
mods-load = 불러오기
mods-export = zip으로 내보내기
mods-import = zip 설치
mods-author = 만든 이: { $author }
mods-version = 버전 { $version }
mods-depends = 필요한 모드: { $mods }

kinds-rules = 규칙
kinds-weapon = 무기
kinds-armour = 갑옷
kinds-shield = 방패
kinds-spell = 주문
kinds-fighter = 투사
kinds-arena = 경기장
kinds-scenario = 시나리오
kinds-names = 번역된 이름
kinds-status = 상태
kinds-ground = 지형
kinds-potion = 물약
kinds-origin = 출신
kinds-trait = 특성
kinds-power = 기술
kinds-gauntlet = 연전

## Workshop

workshop-title = 공방
workshop-return = 공방으로
workshop-try = 전투에서 써 보기
workshop-modded = 모드 주문
workshop-built-in = 기본 주문
workshop-broken = { $name } (오류)
workshop-new-name = 새 이름
workshop-copy = 복사
workshop-copy-name = 나만의 { $id }
workshop-read-only = 기본 주문: 고치려면 복사하세요
workshop-own = 내 주문
workshop-other-mod = 모드의 주문
workshop-override = 사본 편집
workshop-edit-too-long = 편집하지 못했습니다. 편집기에는 최대 { $characters }자까지 들어갑니다.
workshop-saving = 저장 중…
workshop-saved = 저장됨
workshop-gone = 삭제되었거나, 이름이 바뀌었거나, 꺼졌습니다. 입력하면 여기에 다시 저장됩니다
workshop-rescued = 입력하는 동안 다른 편집기가 이 파일을 바꿨습니다. 그 버전은 같은 폴더에 { $file } 파일로 보관했습니다.
workshop-mods = { $count ->
    [0] 모드
   *[other] 모드 ({ mods-errors })
}
workshop-not-saved = 저장 안 됨
workshop-too-long = 파일이 너무 길어 여기서는 편집할 수 없습니다. 텍스트 편집기로 여세요. 저장할 때마다 게임에 반영됩니다.
workshop-no-errors = 오류 없음
workshop-overridden = 나중에 불러오는 모드가 이 파일을 덮어쓰므로 전투에서는 그쪽을 씁니다.
workshop-no-preview = 오류가 없어지면 여기에 표시됩니다.
workshop-stale = 오류가 없던 마지막 버전입니다.
workshop-crib =
    대상: Caster, Ally, Enemy, AllAllies, AllEnemies, Cell, Area(Contact), Line, Cone, Wall(5), Around(Close), Chain(jumps: 2, reach: Close), Fallen
    효과: Hit(power: "caster.int + 1d6"), Heal(Life, 1), Grant(Action, 2), Drain(Stamina, 1), Push(cells: 2), Pull(cells: 2), Swap, Teleport, Remove(Harmful), RaiseCover(Light), Summon("wisp"), OnCaster([…]), If(condition: Wounded, then: […])
    지속 효과: Apply(status: "venom", lasts: SaveEnds), Lay(ground: "fire", lasts: Battle), Modify(value: Guard, by: 2, lasts: Battle), Ongoing(power: 5, lasts: SaveEnds), Regenerate(amount: 1, lasts: Battle), Lock(kind: Move, lasts: UntilNextTurnEnds(Target))
workshop-editor = 파일 내용
workshop-kind = 파일 종류
workshop-new = 새로 만들기
workshop-rename = 이름 바꾸기
workshop-in-use = { $file }에서 이 파일을 쓰고 있어 ID를 바꿀 수 없습니다. 내용에서 이름을 고치거나 복사하세요.
workshop-no-rules-text = 전투에서 시험해 보세요.
workshop-complete = 필드, 단어, ID의 앞부분을 입력하고 Tab을 누르면 완성됩니다.
workshop-paint = 내 파일에서는 끌어서 칠할 수 있습니다. 가장자리 밖을 칠하면 넓어집니다.
workshop-place = 내 파일에서는 투사를 끌어서 옮기거나, 구역을 골라 칸을 칠할 수 있습니다.
workshop-grid = 경기장 칸
workshop-for-tactics = { $name } (택틱스)

plot-success = 성공(%)
plot-dispelled = 같은 개수로 무효화됨
plot-backlash = 폭주 부작용으로 쓰러짐
plot-figure = { $series }: { $chance }

trial-title = 균형이 맞을까요?
trial-about = AI가 같은 전투를 두 번 치릅니다. 한 번은 청군 투사 한 명에게 이것을 주고, 한 번은 주지 않습니다. 승률의 차이가 AI에게 이것이 갖는 가치입니다.
trial-size-hint = 있을 때와 없을 때 각각 { $games }판을 치릅니다. 판이 많을수록 구간이 좁아집니다.
trial-run = 시험 시작
trial-stop = 중지
trial-progress = { $games }쌍 중 { $played }쌍 완료
trial-change = { $points }%p
trial-interval = 95% 구간: { $low } ~ { $high }
trial-weaker = 약해짐
trial-stronger = 강해짐
trial-rates = 각 { $games }판에서 청군 승률은 주문이 있을 때 { $with }, 없을 때 { $without }입니다.
trial-tier = { $tier } 등급 { $casts }회
trial-casts = 판당 시전: { $casts }.
trial-outdated = 이 시험 뒤에 파일이 바뀌었습니다.
trial-unclear = 구간에 0이 포함됩니다. 효과가 있더라도 이 판수로는 드러나지 않을 만큼 작습니다.
trial-clear = 구간에 0이 포함되지 않으므로, 이 효과가 우연일 가능성은 낮습니다.
trial-not-measured = 측정하지 못했습니다. AI가 한 번도 쓰지 않았거나 결과가 달라지지 않았습니다.

brush-floor = 바닥
brush-light = 가벼운 엄폐물
brush-heavy = 튼튼한 엄폐물
brush-pillar = 기둥
brush-wall = 벽
brush-door = 문
brush-outside = 바깥
workshop-fighters = 투사
workshop-new-zone = 새 구역
workshop-add-ground = 지형 추가
workshop-arrives = 도착 라운드
workshop-noncombatant = 싸우지 않음
workshop-no-start = 출발 구역 없음
workshop-set-goal = 목표 정하기
