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
value-initiative-tactics = Initiative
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

target-caster-arena = The caster
target-caster-tactics = The user
target-ally = An ally within { $range }
target-enemy = An enemy within { $range }
target-allies = Every ally within { $range }
target-enemies = Every enemy within { $range }
target-cell = A free spot within { $range }
target-area = Everyone, friend or foe, within { $band } of a spot within { $range }

attack-melee = a strike
attack-ranged = a shot
describe-tier = { $target }: { $what }.
describe-power = Power { $might } + level { $lethality }
describe-deadly = deadly ({ $damage } damage)
describe-on-hit = on a hit, { $effects }
describe-on-damage = if it costs life, { $effects }
describe-lasting = { $status } ({ $duration })
describe-heal = heals { $amount } { $vital }
steps = { $cells ->
    [one] 1 step
   *[other] { $cells } steps
}
describe-push = pushes { steps }
describe-shove = pushes { steps } and follows
describe-pull = pulls { steps }
describe-grant = grants { pool-dice }
describe-drain = drains { pool-dice }
describe-remove-harmful = removes harmful effects
describe-remove-helpful = removes helpful effects
describe-remove-all = removes all effects
describe-swap = swaps places with the caster
describe-teleport = the caster teleports there
describe-cover = raises { $cover } on free ground
describe-summon = summons a { $fighter }
describe-on-caster = for the caster, { $effects }
describe-bracketed = ({ $effects })
describe-moment = { $moment }: { $effects }
describe-on-bearer = { $effects } for the bearer
describe-on-other = { $effects } for the foe
moment-firstturn = in the first round's turn
moment-turnstarts = as each turn starts
moment-turnends = as each turn ends
moment-soaks = on soaking a hit
moment-ishurt = on losing life to a hit
moment-surges = when a spell surges
moment-casts = after a spell takes effect
moment-hits = on hitting
moment-hurts = on costing a foe life
moment-counters = on turning a strike aside
moment-dispels = on dispelling
describe-if = if { $condition }, { $then }
describe-if-else = if { $condition }, { $then }, but if not, { $otherwise }
describe-ignores-armour = ignoring armour
describe-free-dice = { $dice ->
    [one] 1 free die
   *[other] { $dice } free dice
}
describe-requires = { $target }, only if { $condition }
describe-limited = { $sentence } Only { $limit }.
describe-lingering = { $origin }: { $status } ({ $duration })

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

times = { $times ->
    [one] once
   *[other] { $times } times
}
limit-turn = { times } a turn
limit-battle = { times } a battle

duration-saveends = save ends
duration-thisturn = this turn
duration-battle = all battle
duration-start-caster = until the caster's next turn
duration-start-target = until their next turn
duration-end-caster = through the caster's next turn
duration-end-target = through their next turn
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

## The end

outcome-win = { $side } wins
outcome-draw = A draw
ending-last-standing = The last side standing, in round { $round }.
ending-none-standing = Nobody was left standing in round { $round }.
ending-judges = The judges decided after round { $round }: by fighters standing, then life, then stamina.
ending-judges-tactics = The judges decided after round { $round }: by fighters standing, then hit points.
ending-concession = By concession, in round { $round }.
