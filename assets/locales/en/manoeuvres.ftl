## What Tournament and Tactics add: names

squares = { $squares ->
    [one] 1 square
   *[other] { $squares } squares
}
move-arena = Move
move-tactics = Walk
shove-arena = Shove
shove-tactics = Bull rush
deed-shift = Shift
deed-run = Run
deed-crawl = Crawl
deed-stand = Stand up
deed-endturn = End turn
deed-charge-at = Charge { $target }
deed-grab = Grab
deed-sustain = Keep hold
deed-release = Let go
deed-escape = Escape ({ $stat })
deed-draw = Take { $gear }
deed-stow = Stow { $gear }
deed-load = Load { $gear }
deed-drink = Drink { $gear }
deed-give = Give { $gear }
deed-door = Door
deed-actionpoint = Action point
deed-ready = Ready
deed-delay = Delay
deed-stepin = Step in now

cost-standard = standard
cost-move = move
cost-minor = minor
cost-free = free

trigger-enters = enters { $band }
trigger-intoreach = comes into reach
trigger-intosight = comes into sight
trigger-moves = moves
trigger-attacks = attacks
trigger-casts-arena = casts
trigger-casts-tactics = uses a power
trigger-opensdoor = opens a door
watch-anyone = an enemy
watch-when = when { $enemy } { $trigger }
watch-readied = { $dice ->
    [0] { $action }
   *[other] { $action } with { dice }
}, for { $when }

size-tiny = tiny
size-small = small
size-medium = medium
size-large = large
size-huge = huge
size-gargantuan = gargantuan

## Rules text

activation-standard = Standard action
activation-move = Move action
activation-minor = Minor action
activation-free = Free action, once a turn
activation-turnstart = At the start of each turn
activation-turnend = At the end of each turn
describe-activation = { $when }. { $what }
describe-against = { $bonus } against { $defence }
describe-weapon-dice = { $times ->
    [one] the weapon's
   *[other] { times } the weapon's
}
describe-range = { $roll }, { $range }
describe-two-handed = it takes both hands
describe-loading = it must be loaded after each shot
describe-roll = at { $roll }
describe-roll-damage = at { $roll }, for { $dice } damage
prospect-damage = Hits on { $need }+ for { $least }–{ $most } damage. { $target } has { $left } left{ $lethal ->
    [yes] , and goes down { $downs } of the time
   *[no] {""}
}.
prospect-harmless = Succeeds on { $need }+
status-ongoing-damage = { $damage } damage each turn
status-grabbing = has hold of an enemy
status-holding = has hold of { $target }
status-running = attacks at −{ $penalty } and grants combat advantage

## Why something is not allowed

refusal-range = Beyond { squares }
refusal-stride = No path of { squares } leads there
refusal-action = No { $kind } action left
refusal-aftercharge = Only free actions follow a charge
refusal-toofewtocharge = Needs a die to move and a die to strike
refusal-charge-arena = No run-up: it must close a band and end in reach
refusal-charge-tactics = No run-up: each square must be closer, and the last in reach
refusal-notinhand = Not in hand
refusal-weapon-melee = Needs a melee weapon in hand
refusal-weapon-ranged = Needs a ranged weapon in hand
refusal-unloaded = Not loaded
refusal-nofreehand = Not enough hands free
refusal-prone = Prone: stand up, or crawl
refusal-grabbed = Grabbed: escape first
refusal-toolarge = Too large to grab
refusal-alreadysustained = The hold already lasts through the next turn
refusal-alreadyreadied = An action is already readied
refusal-nothingtoready = Nothing could be readied
refusal-toolatetodelay = Only before anything else in a turn
refusal-nolaterturn = Nobody comes later in this round
refusal-nodoor = No door beside the fighter can be moved

## The log

log-walked = { $fighter } moves { squares }
log-delayed = { $fighter } delays
log-stepped-in = { $fighter } steps in
log-delay-lapsed = { $fighter } waited too long, and the turn is lost
log-readied = { $fighter } readies { $readied }
log-ready-taken = { $fighter } was ready for that
log-ready-lapsed = { $fighter }'s readied action lapses
log-charged = { $fighter } charges { $target }
log-opportunity = { $target } provokes an attack from { $fighter }
log-shove = { $attacker } shoves { $defender }: { $sum } v{"\u00A0"}{ $need }, { $verdict }
log-grab = { $attacker } grabs at { $defender }: { $sum } v{"\u00A0"}{ $need }, { $verdict }
log-grabbing = { $fighter } has hold of { $target }
log-let-go = { $fighter } no longer holds { $target }
log-running = { $fighter } runs, and is open to attack
log-run-ends = { $fighter } has stopped running
log-drawn = { $fighter } takes { $gear } in hand
log-stowed = { $fighter } stows { $gear }
log-loaded = { $fighter } loads { $gear }
log-drinks = { $fighter } drinks { $gear }
log-gives = { $fighter } gives { $target } { $gear }
log-door-opened = { $fighter } opens a door
log-door-shut = { $fighter } shuts a door
log-traded = { $fighter } trades the { $paid } action for a { $cost } action
log-action-point = { $fighter } spends an action point
log-power = { $fighter } uses { $power }
log-prone = { $fighter } is knocked prone
log-stood = { $fighter } stands up
log-against = { $attacker }'s { $source } at { $defender }: { $sum } v{"\u00A0"}{ $need }, { $verdict }
log-escape = { $attacker } struggles against { $defender }: { $sum } v{"\u00A0"}{ $need }, { $success ->
    [yes] and breaks free
   *[no] in vain
}
log-damage = Damage: { $sum }
log-critical = Full damage: { $sum }
log-hp-lost = { $fighter } loses { $amount } and { $left ->
    [0] is down
   *[other] has { $left } left
}
log-hp-gained = { $fighter } regains { $amount } and has { $left }
log-death-save = { $fighter } rolls against death: { $sum } v{"\u00A0"}{ $need }, { $success ->
    [yes] and holds on
   *[no] a failure
}
log-died = { $fighter } dies
