## The top bar and the cards

rules-name = { $name } rules
round-limit = of { $rounds } · { $name }
phase-mana = Mana
phase-initiative = Initiative
phase-turn = Turn
phase-move = Move
phase-cast = Cast
phase-dispel = Dispel
phase-attack = Attack
phase-counter = Counter
phase-soak = Soak
phase-power = Power
phase-react = Reaction
phase-damage = Damage
mana-title = Shared mana
mana-hint = One pool for everyone, to cast and to dispel with. It grows each round.
order-hint = { $fighter }: initiative { $total }
log-title = Battle log
card-defences = Melee { $melee } · Guard { $guard } · Cover { $cover } · Protection { $protection }
card-offence = { $source }: { $numbers }
chip-locked = No { $kind }
chip-wounded = Wounded
chip-dying = Dying
chip-dead = Dead
chip-withdrew = Withdrew
chip-wounded-hint = Wounded: all five stats are { $penalty } lower
chip-dying-hint = Dying: cannot act, counter or dispel, until healed

speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
speed-hint = The speed of animations ({ $slower } and { $faster })
pause-button = Pause ({ $key })
view-fit = Fit the board ({ $key })

## The dice tray

tray-empty = The dice land here
tray-mana = Mana roll
tray-mana-note = Every 6 throws out another die
tray-mana-verdict = { dice } for the shared pool
tray-move = { $fighter } moves
tray-strike = { $fighter } strikes · { $source }
tray-shot = { $fighter } shoots · { $source }
tray-counter = { $fighter } counters
tray-soak = { $fighter } soaks
tray-cast = { $fighter } casts { $spell }
tray-dispel = { $fighter } dispels
tray-save = { $fighter } rolls against { $origin }
tray-backlash = Backlash on { $fighter }
tray-needs = Needs { $need }
tray-needs-to-void = Needs { $need } to void the strike's dice. Any more comes off its Melee.
tray-needs-parts = Needs { $need }: { $parts }
tray-needs-more = Needs more than { $need }
tray-crowded = Too near for a weapon: one more die is rolled, and the highest is discarded
tray-crowded-verdict = Crowded
tray-working = Added: { $bonus }
    Needed: { $need }
tray-success = Success
tray-failure = Not enough
tray-hit = It hits { $fighter }
tray-miss = It misses { $fighter }
tray-threat = It hits unless { $fighter } counters
tray-voided = The strike's dice are void
tray-soaked = Soaked: no damage
tray-saved = Shaken off
tray-dispelled = The spell is undone
tray-surge = Surge! The total is doubled
tray-overload = Double sixes! The pool burns away
tray-backlash-note = 1 damage for each { $step }. At { $lose } the spell is lost, and { $death } kills.
tray-backlash-verdict = It cannot be soaked

## Words over the board

banner-snake-eyes = Snake eyes!
banner-snake-eyes-note = { $fighter }'s { $kind } is locked until their next turn
banner-fall = { $fighter } is down!
banner-surge = Surge!
banner-surge-note = The total doubles, and backlash follows
banner-overload = Overload!
banner-overload-note = The spell is undone, and the mana pool with it
float-miss = Miss
float-countered = Countered
float-soaked = Soaked
float-stumbles = Stumbles
float-fails = Fails
float-dispels = Dispels!
float-strikes-first = Strikes first!
float-life = { $change } life
float-dice = { $change } { $pool }

hover-reach = From there you reach: { $fighters }
hover-reach-nobody = From there you reach nobody
hover-threat = Can reach you there: { $fighters }
hover-threat-nobody = Nobody can reach you there
hover-behind = Behind { $cover } from { $fighter }
hover-cover-light = Light cover: stand just behind it to be harder to shoot
hover-cover-heavy = Heavy cover: stand just behind it to be much harder to shoot
hover-area = Catches: { $fighters }
hover-with = { $fighter } ({ $source })
hover-area-nobody = Catches nobody
hover-band = At { $band } from { $fighter }
hover-sheet = Click for the full sheet
hover-chosen = The target. Choose the dice below
hover-target = Click to choose as the target

## The table of an attack's whole chain. Each heading is a hurdle that has been passed.

link-action-dice = Action dice
link-mana-dice = Mana dice
link-dispel-dice = Dispel dice
link-counter-dice = Counter dice
link-cast = Is cast
link-dispel = Past the dispel
link-firststrike = Still shoots
link-hit = Hits
link-counter = Past the counter
link-leaves-healthy = Hurts
link-leaves-wounded = Wounds
link-leaves-dying = Downs
link-leaves-dead = Kills
link-assumed = Assumes that later rolls use the fewest dice that give an even chance, or else all.
link-assumed-soak = Assumes that { $fighter } { $dice ->
    [0] cannot soak
   *[other] soaks with { dice }
}, and that other rolls use the fewest dice that give an even chance, or else all.

## Choices. Every title starts with the side that decides.

prompt-title = { $side }: { $question }
prompt-player = { $player } · { $title }
prompt-skip = Click or press { $key } to skip ahead
prompt-back = Back ({ $key })
prompt-act = what does { $fighter } do?
prompt-act-hint = Pick an action, or click the floor to move
prompt-act-hint-rooted = Pick an action
prompt-tier = which tier of { $spell }?
prompt-tier-hint = The mana dice must total the tier's number
prompt-where = where does { $fighter } go?
prompt-where-hint = Click a marked spot. Solid arrows show whom you would reach, dashed ones who would reach you.
prompt-spot = where does { $fighter } aim { $source }?
prompt-spot-hint = Click a marked spot on the board
prompt-target = { $source } on whom?
prompt-target-hint = Pick here, or click them on the board
prompt-move = { $need ->
    [1] move there?
   *[other] move there, with how many dice?
}
prompt-move-hint = Needs { $need }+. Enter, or a second click on the spot, takes the marked option
prompt-attack = { $attack }, with how many dice?
prompt-spell-attack = attack with { $spell }, with how many action dice?
prompt-cast = { $spell }, with how many mana dice?
prompt-need = The dice need { $need }+
prompt-need-area = Needs { $need }+ against { $fighter }
prompt-need-counter = Needs { $need }+, and { $fighter } may counter
prompt-need-crowded = Needs { $need }+, and crowding discards the best die
prompt-need-provokes = Needs { $need }+, and { $fighter } strikes first
prompt-need-dispeller = Needs { $need }+, and { $fighter } may dispel
prompt-counter = does { $fighter } counter { $attacker }'s strike?
prompt-counter-hint = Dice that show { $need } or more stop this strike
prompt-dispel = does { $fighter } dispel { $caster }'s { $spell }?
prompt-dispel-hint = The dice must show more than { $total }
prompt-dispel-hint-surge = The dice must show more than { $total }, which spares the caster the backlash
prompt-soak = does { $fighter } soak the hit?
prompt-soak-hint = Power { $power } v Protection { $protection }: needs { $need } or more
prompt-first = { $fighter } strikes { $shooter } first
prompt-first-hint = Action dice may be added
prompt-upkeep = what happens first to { $fighter }?
prompt-upkeep-hint = Here the order can matter

tile-move-detail = Needs { $need }+
tile-move-sure = Certain, for one die
tile-nobody = { $reason } ({ $fighter } is nearest)
tile-nowhere = No spot is in reach
tile-spell = A spell. Can be cast at { $tiers }
tile-tier-odds = { $chance } with { dice }
tile-target-self = The caster, with { $stamina } stamina
tile-end-detail = { $dice ->
    [0] No dice left
   *[other] Keeps { dice } to counter with
}
tile-target = At { $band }, { $health }, { $stamina } stamina
tile-target-attack = { $target }. Hit on { $need }+ ({ $chance } with one die); soaks on { $soak }+.
tile-free-die = { $dice ->
    [0] Free die
   *[other] Free + { $dice }
}
tile-keeps = { $dice ->
    [0] Keeps none
   *[other] Keeps { $dice }
}
tile-leaves = Leaves { $dice } mana
tile-drains = Cannot succeed, but leaves the enemy less mana
tile-pass-counter = Let it hit
tile-pass-dispel = Let it be
tile-pass-soak = Take it
tile-pass-strikefirst = Hold back
tile-damage = Loses { $damage } life and is { $health }
tile-tick = Take { $origin }
tile-expire = End { $origin }
risk-snake-eyes = { $chance } snake eyes: locked
risk-surge = { $chance } surge
risk-overload = { $chance } overload
risk-downed = { $chance } downs { $fighter }
risk-killed = { $chance } kills { $fighter }
risk-snake-eyes-hint = Snake eyes ({ $chance }): no more rolls of this kind until the next turn.
risk-surge-hint = Surge ({ $chance }): the total doubles, and unless the spell is dispelled the caster takes backlash.
risk-overload-hint = Overload ({ $chance }): the dispel succeeds, but hurts the dispeller and empties the pool.
risk-lost-hint = Spell lost for the battle: { $chance }.
risk-downed-hint = { $fighter } is left dying or dead by it: { $chance }.
risk-killed-hint = That includes being killed outright: { $chance }.

## The sheet

sheet-subtitle = { $side } · { $kind }, level { $level } · { $health }
sheet-life = Life
sheet-gear = Gear
sheet-spells = Spells
sheet-effects = Effects and locks
sheet-spell-lost = { $spell } (lost to backlash)
