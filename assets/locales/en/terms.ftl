## Numbers and lists

percent = { $number }%
or-more = { $number }+
named-number = { $name } { $number }
list-separator = {", "}
clause-separator = {"; "}
and-separator = {" and "}
sum = { $terms } = { $total }
surge-sum = ({ $faces }) × { $times } = { $total }
backlash-sum = { $total } × { $dice } dice = { $backlash }
round = Round { $round }
dice = { $dice ->
    [one] 1 die
   *[other] { $dice } dice
}

## Names

side-blue = Blue
side-red = Red
side-green = Green
side-gold = Gold
unnamed-fighter = { $side } { $kind }
unarmed = Unarmed
spell-at-tier = { $spell } { $tier }
spell-on = { $spell } on { $target }

band-contact = Contact
band-close = Close
band-ranged = Ranged
band-extreme = Extreme

value-str = STR
value-con = CON
value-dex = DEX
value-int = INT
value-wil = WIL
value-action = Action
value-stamina = Stamina
value-melee = Melee
value-shooting = Shooting
value-initiative = Initiative
value-guard = Guard
value-cover = Cover
value-protection = Protection
value-power = Power
value-moveneed = Move need
value-counter = Counter
value-dispel = Dispel
value-ac = AC
value-fortitude = Fortitude
value-reflex = Reflex
value-will = Will
value-speed = Speed
value-attack = Attack
value-damage = Damage

source-base = base
source-level = level
source-wound = wound
source-lethality = lethality
source-earliermoves = earlier moves
source-counterexcess = counter
source-armourignored = armour ignored
source-fatigue = fatigue
source-charge = charge
source-grabbed = grabbed
source-halflevel = half level
source-advantage = combat advantage
source-prone = prone
source-running = running
cover-light = light cover
cover-heavy = heavy cover

roll-move = moving
roll-melee = melee
roll-shooting = shooting
roll-casting = casting
roll-dispelling = dispelling
roll-verb-move = move
roll-verb-melee = strike or counter
roll-verb-shooting = shoot
roll-verb-casting = cast
roll-verb-dispelling = dispel

reaction-strikefirst = strike first
reaction-counter = counter
reaction-dispel = dispel
reaction-soak = soak
reaction-opportunity = take the opportunity
reaction-readied = react yet

health-healthy = healthy
health-wounded = wounded
health-dying = dying
health-down = down
health-dead = dead

pool-action = action
pool-stamina = stamina
pool-mana = mana
pool-change-from = { $change } · { $source }
cause-spent = spent
cause-manaroll = mana roll
cause-refill = refill
cause-surge = surge
cause-overload = overload
pool-dice = { $dice } { $pool } { $dice ->
    [one] die
   *[other] dice
}

vital-stamina = stamina
vital-life = life
vital-hitpoints = hit points

verdict-hit = a hit
verdict-miss = a miss
verdict-natural = a natural { $face }, { $verdict }
verdict-threat = a hit unless countered

## Rules text

target-ally = an ally { $range }
target-enemy = an enemy { $range }
target-allies = every ally { $range }
target-enemies = every enemy { $range }
target-cell = a free spot { $range }
target-area = everyone, friend or foe, within { $radius } of a spot { $range }
target-caster = you
target-line = everyone, friend or foe, on the line to a spot { $range }
target-cone = everyone, friend or foe, in a cone up to a spot { $range }
target-wall = a row of { $cells } spots { $range }
target-around = everyone else, friend or foe, within { $radius } of you
target-chain = an enemy { $range }, and up to { $jumps } more, each within { $reach } of the last
target-fallen = a fallen ally { $range }

attack-melee = strikes
attack-ranged = shoots
describe-power = Power { $might } + level { $lethality }
describe-deadly = it is deadly, and costs { $damage } life
describe-on-hit = on a hit
describe-on-damage = if it costs them life
steps = { $cells ->
    [one] 1 step
   *[other] { $cells } steps
}
describe-bracketed = ({ $effects })
moment-firstturn = in your turn of the first round
moment-turnstarts = as your turn starts
moment-turnends = as your turn ends
moment-soaks = when you soak a hit
moment-ishurt = when a hit costs you life
moment-surges = when your spell surges
moment-casts = after your spell takes effect
moment-hits = when you hit a foe
moment-hurts = when you cost a foe life
moment-counters = when you turn a foe's strike aside
moment-dispels = when you dispel a foe's spell
moment-istargeted = when a foe aims at you
moment-ishit = when an attack hits you
moment-moves = after you move
moment-falls = when you fall
moment-expires = when it runs out
moment-enters = when you enter it
describe-if = if { $condition }, { $then }
describe-if-else = if { $condition }, { $then }; otherwise { $otherwise }
describe-ignores-armour = it ignores armour
describe-requires = it works only if { $condition }
describe-limited = only { $limit }
describe-lingering = { $origin }: { $status } ({ $duration })
describe-sentence = { $clause }.
describe-clause = { $subject } { $phrases }
describe-and-then = {"; "}
describe-choose = choose { $whom }
describe-affects = affects { $whom }
describe-attack = { $verb } { $terms }
describe-attack-on = { $verb } { $whom } { $terms }
describe-arena-terms = with { $power }{ $dice ->
    [0] {""}
    [one] {" "}and 1 free die
   *[other] {" "}and { $dice } free dice
}
describe-when = { $when }, { $effects }
describe-hit-or-miss = hit or miss
describe-gives = gives { $modifiers }
describe-modifier = { $by } { $value }
describe-life = { $amount } { $vital }
describe-gives-each = each stack gives { $modifiers }
describe-limit-onlysource = you can aim only at whoever gave it
describe-limit-neversource = you cannot aim at whoever gave it
describe-changes-side = you fight for whoever gave it
describe-form = you take the form of a { $form }
describe-locked = you cannot { $roll }
describe-stacks = it stacks up to { $stacks } times
describe-uses = it ends after acting { times }
describe-footing-slows = a move ends on entering it
describe-footing-blocks = it blocks movement and sight
describe-definition = { $description } [{ $name }] { $rules }
describe-costs = costs { $costs }
describe-on-source = as for whoever caused it, { $effects }
describe-on-nearby = as for everyone else within { $reach }, { $effects }
describe-outcome = ({ $number }) { $effects }
describe-nothing = nothing happens
describe-one-of = a die chooses one: { $outcomes }
describe-borne = { $name }. { $rules }
describe-patch = { $name } × { $stacks } ({ $duration }). { $rules }

status-ongoing = a Power { $power } hit each turn
status-ongoing-brief = Ongoing { $power }
status-lock = no { $kind }
status-regenerate = regains { $amount } { $vital } each turn
status-regenerate-brief = Regen { $amount }

not = { $holds ->
    [yes] {""}
   *[no] {"not "}
}
condition-wounded = { not }wounded
condition-outofdice = { not }out of action dice
condition-within = { not }within { $band }
condition-isally = { not }an ally
condition-isenemy = { not }an enemy
condition-manaleft = the cast left { $holds ->
    [yes] at least
   *[no] less than
} { $dice } mana in the pool
condition-surged = the cast { $holds ->
    [yes] surged
   *[no] did not surge
}
condition-of-you = you are { $condition }
condition-of-they = they are { $condition }
condition-and = {" and "}
condition-or = {" or "}
condition-atleast = { $amount } is { $holds ->
    [yes] at least
   *[no] less than
} { $least }
condition-has = { not }under { $status }

times = { $times ->
    [one] once
    [2] twice
   *[other] { $times } times
}
limit-turn = { times } a turn
limit-battle = { times } a battle

duration-saveends = until a save ends it
duration-thisturn = for this turn
duration-battle = for the rest of the battle
duration-start-you = until your next turn starts
duration-start-they = until their next turn starts
duration-end-you = until your next turn ends
duration-end-they = until their next turn ends
expiry-start = until { $fighter }'s turn starts
expiry-next = through { $fighter }'s next turn
expiry-end = until { $fighter }'s turn ends

## Why something is not allowed

refusal-matchover = The match is over
refusal-notonoffer = Not possible now
refusal-locked = Snake eyes locked { $kind } until the next turn
refusal-locked-by = { $origin } has locked { $kind }
refusal-limit = Used up: only { $limit }
refusal-unmet = Only if { $condition }
refusal-noactiondice = No action dice left
refusal-nomana = The mana pool is empty
refusal-dice = Needs from { $fewest } to { $most } dice
refusal-spelllost = Lost to backlash
refusal-casts = No more than { $casts } casts a turn
refusal-badaim = Not a target for this
refusal-notanenemy = Not an enemy
refusal-notanally = Not an ally
refusal-far = Too far: at { $band }
refusal-shotatcontact = Too near: no shooting at Contact
refusal-nosight = No line of sight
refusal-notfloor = Not open ground
refusal-celltaken = Someone is there
refusal-path = No path of { $steps } steps leads there
refusal-bands = One move goes only { $bands ->
    [one] one band
   *[other] { $bands } bands
} nearer to or farther from { $enemy }
refusal-cost = Cannot pay { $cost }
refusal-forbidden = { $status } forbids that target
refusal-notfallen = They have not fallen

## The end

outcome-win = { $side } { $sides ->
    [one] wins
    *[other] win
    }
outcome-draw = A draw
ending-last-standing = The last side standing, in round { $round }.
ending-none-standing = Nobody was left standing in round { $round }.
ending-judges = The judges decided after round { $round }: by fighters standing, then life, then stamina. Whoever had run away five times was not counted.
ending-judges-tactics = The judges decided after round { $round }: by fighters standing, then hit points.
ending-concession = By concession, in round { $round }.

range-band = no farther than { $range }
range-any = at any range
range-squares = within { $range }

phrase-separator = {", "}

phrase-separator-last = {" and "}

subject-you = you
subject-they = they

effect-heal = regain { $amount } { $vital }
effect-hurt = take { $amount } damage
effect-prone = fall prone
effect-push = are pushed { steps }
effect-shove = are pushed { steps }, with you following
effect-pull = are pulled { steps }
effect-add-mana = add { dice } to the shared mana
effect-burn-mana = remove { dice } from the shared mana
effect-grant = gain { pool-dice }
effect-drain = lose { pool-dice }
effect-remove = lose { $which }
effect-swap = swap places with them
effect-teleport = teleport there
effect-cover = raise { $cover } on the free ground there
effect-summon = summon a { $fighter } there
effect-modify = get { $modifiers } { $until }
effect-ongoing = take a Power { $power } hit each turn { $until }
effect-ongoing-damage = take { $power } damage each turn { $until }
effect-regenerate = regain { $amount } { $vital } each turn { $until }
effect-lock = cannot { $roll } { $until }
effect-lose-life = lose { $amount } life
effect-hit = take a Power { $power } hit
effect-revive = rise again with { $amount } { $vital }
effect-apply = gain { $status }{ $stacks ->
    [1] {""}
   *[other] {" "}× { $stacks }
} { $until }
effect-lay = lay { $ground }{ $stacks ->
    [1] {""}
   *[other] {" "}× { $stacks }
} there { $until }
effect-cancel = cancel it
effect-redirect-back = turn it back on whoever aimed it
effect-redirect-tosource = pass it to whoever gave you this

removal-harmful = every harmful effect
removal-helpful = every helpful effect
removal-all = every lasting effect

reading-stacks = its stacks
reading-margin = the margin of the roll
reading-mana = the mana in the pool
reading-distance = the steps between you
reading-level = level
reading-actiondice = action dice
reading-staminadice = stamina dice
reading-lost = lost { $vital }
reading-stacks-of = stacks of { $status }
reading-of-you = your { $what }
reading-of-they = their { $what }

ground-moment-enters = when anyone enters it
ground-moment-turnstarts = when anyone starts a turn on it
ground-moment-turnends = when anyone ends a turn on it
ground-moment-expires = if anyone is on it when it runs out
ending-goal = By the goal, in round { $round }.
ending-goal-drawn = The goals were decided together, in round { $round }.
expiry-round = until this round ends
effect-down = are downed
describe-footing-drops = nobody can walk on it
describe-every = it is marked out for one round in { $rounds }, and runs out as that round ends
describe-drawn = { $name } ({ $duration }). { $rules }
describe-permanent = { $name }. { $rules }
ground-moment-over = when anyone is pushed or pulled over its edge
refusal-noncombatant = Does not fight
deed-place = Start here
