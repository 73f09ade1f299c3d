## Over any screen

notice-reloaded = Mods reloaded
notice-errors = { $count ->
    [one] A file has an error.
   *[other] { $count } errors in files, all listed under Mods.
} The last good version is used, if there is one.
log-reloaded = Spells and gear were reloaded

## Mods

mods-title = Mods
mods-folder = Your mod folder: { $folder }
mods-order = In load order: the later override the earlier
mods-none = There are no mods yet. Install the example to see what one looks like, copy a spell in the Workshop, or put a mod's folder in your mod folder. It shows up here at once.
mods-none-in-browser = There are no mods yet. Install the example to see what one looks like, copy a spell in the Workshop, or drop a mod's zip here.
mods-numbered = { $number }. { $name }
mods-sound = { $files ->
    [one] 1 file
   *[other] { $files } files
}{ $overrides ->
    [0] {""}
    [one] , 1 override
   *[other] , { $overrides } overrides
}
mods-errors = { $count ->
    [one] 1 error
   *[other] { $count } errors
}
mods-switch-hint = A mod that is off stays in its folder, and is not loaded.
mods-installed = { $folder }
mods-named = { $folder } (from the command line, so switching it off is not remembered)
mods-heading-errors = Errors
mods-errors-note = A file with an error is left out, or its last good version is kept. The rest of the mod still loads.
mods-heading-overrides = Overrides
mods-heading-adds = Adds
mods-ids = { $kind }: { $ids }
mods-open = Open folder
mods-open-all = Open the mod folder
mods-install = Install the example mod
mods-cannot-open = cannot open the folder in a file manager: { $reason }
mods-load = Load
mods-export = Export a zip
mods-import = Install a zip
mods-author = By { $author }
mods-version = Version { $version }
mods-depends = Needs { $mods }

kinds-rules = Rules
kinds-weapon = Weapons
kinds-armour = Armour
kinds-shield = Shields
kinds-spell = Spells
kinds-fighter = Fighters
kinds-arena = Arenas
kinds-scenario = Scenarios
kinds-names = Translated names
kinds-status = Statuses
kinds-ground = Ground
kinds-potion = Potions
kinds-origin = Origins
kinds-trait = Traits
kinds-power = Powers
kinds-gauntlet = Gauntlets

## Workshop

workshop-title = Workshop
workshop-return = Back to the Workshop
workshop-try = Try it in a battle
workshop-modded = From mods
workshop-built-in = Built in
workshop-broken = { $name } (errors)
workshop-new-name = A new name
workshop-copy = Copy
workshop-copy-name = My { $id }
workshop-read-only = Built in: copy it to change it
workshop-own = Yours
workshop-other-mod = From a mod
workshop-override = Edit a copy
workshop-edit-too-long = That edit was not made: the editor holds at most { $characters } characters.
workshop-saving = Saving…
workshop-saved = Saved
workshop-gone = Deleted, renamed or switched off. Typing saves it here again
workshop-rescued = Another editor changed this file as you typed. Its version is kept beside it, as { $file }.
workshop-mods = { $count ->
    [0] Mods
   *[other] Mods ({ mods-errors })
}
workshop-not-saved = Not saved
workshop-too-long = This file is too long to edit here. Open it in a text editor: the game follows each save.
workshop-no-errors = No errors
workshop-overridden = A later mod overrides this file, so battles use that one.
workshop-no-preview = It shows here once it has no errors.
workshop-stale = This is the last version that had no errors.
workshop-crib =
    Targets: Caster, Ally, Enemy, AllAllies, AllEnemies, Cell, Area(Contact), Line, Cone, Wall(5), Around(Close), Chain(jumps: 2, reach: Close), Fallen
    Effects: Hit(power: "caster.int + 1d6"), Heal(Life, 1), Grant(Action, 2), Drain(Stamina, 1), Push(cells: 2), Pull(cells: 2), Swap, Teleport, Remove(Harmful), RaiseCover(Light), Summon("wisp"), OnCaster([…]), If(condition: Wounded, then: […])
    Lingering: Apply(status: "venom", lasts: SaveEnds), Lay(ground: "fire", lasts: Battle), Modify(value: Guard, by: 2, lasts: Battle), Ongoing(power: 5, lasts: SaveEnds), Regenerate(amount: 1, lasts: Battle), Lock(kind: Move, lasts: UntilNextTurnEnds(Target))
workshop-editor = The file's text
workshop-kind = Kind of file
workshop-new = New
workshop-rename = Rename
workshop-in-use = { $file } names this file, so it keeps its id. Change its name in the text, or copy it.
workshop-no-rules-text = Try it in a battle to see it at work.
workshop-complete = Type the start of a field, a word or an id, and Tab completes it.
workshop-paint = In a file of your own, drag to paint. Paint beyond the edge to make the arena larger.
workshop-place = In a file of your own, drag a fighter to move them, or choose a zone and paint its cells.
workshop-grid = The arena's cells
workshop-for-tactics = { $name } (Tactics)

plot-success = Succeeds (%)
plot-dispelled = Dispelled by as many dice
plot-backlash = Backlash downs the caster
plot-figure = { $series }: { $chance }

trial-title = Is it fair?
trial-about = The AI plays the same skirmishes twice: once with this given to one of Blue's fighters, and once without it. The change in Blue's win rate is what it is worth to the AI.
trial-size-hint = { $games } games with it, and as many without. More games narrow the interval.
trial-run = Run the trial
trial-stop = Stop
trial-progress = { $played } of { $games } pairs of games
trial-change = { $points } points
trial-interval = 95% interval: { $low } to { $high }
trial-weaker = weaker
trial-stronger = stronger
trial-rates = Blue wins { $with } with it and { $without } without, in { $games } games each.
trial-tier = { $casts } at { $tier }
trial-casts = Casts a game: { $casts }.
trial-outdated = The file has changed since this trial.
trial-unclear = The interval includes 0, so any effect is too small to see in this many games.
trial-clear = The interval does not include 0, so the effect is unlikely to be luck.
trial-not-measured = Not measured: the AI never used it, or it changed no result.

brush-floor = Floor
brush-light = Light cover
brush-heavy = Heavy cover
brush-pillar = Pillar
brush-wall = Wall
brush-door = Door
brush-outside = Outside
workshop-fighters = Fighters
workshop-new-zone = New zone
workshop-add-ground = Add ground
workshop-arrives = Arrives in round
workshop-noncombatant = Does not fight
workshop-no-start = No starting zone
workshop-set-goal = Set a goal
