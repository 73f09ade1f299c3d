## What Tournament and Tactics add to the battle screen: cards and the top bar

marker-standard = Standard
marker-move = Move
marker-minor = Minor
marker-actionpoint = Point
marker-hint = The actions left in this turn. When one is gone, a greater one is traded down for it. The action point buys one more standard action.
hand-right = Right
hand-left = Left
hand-empty = free hand
hand-both = two-handed
hand-loaded = { $gear } (loaded)
hand-unloaded = { $gear } (not loaded)
card-tactics = AC { $ac } · Fort { $fortitude } · Ref { $reflex } · Will { $will } · Speed { $speed }
card-stowed = Stowed: { $gear }
chip-grabbing = Grabbing
chip-running = Running
chip-down = Down, failed { $failed } of { $most }
chip-down-hint = Down: takes no actions until healed, and saves at the end of each turn. Has failed { $failed } of the { $most } saves that kill.
chip-prone = Prone
chip-prone-hint = Prone: attacks worse, is easier to hit in melee, and can only crawl or stand up
chip-grabbed = Grabbed
chip-grabbed-arena = Grabbed: moves need { $need } more
chip-grabbed-tactics = Grabbed: cannot move before escaping
chip-readied = Ready
chip-delaying = Delaying
chip-delaying-hint = Delaying: may step in after any later turn of this round
chip-tired = Tired −{ $penalty }
chip-tired-hint = Fatigue: the next attack in this turn is at −{ $penalty }

sheet-tactics = Size: { $size } · Action points: { $points } · Hands: { $hands }
sheet-several = { $gear } × { $count }
sheet-powers = Powers
sheet-power-used = { $power } (used)

## The tray and the board

tray-attack = { $fighter } · { $source }
tray-damage = Damage to { $fighter }
tray-damage-verdict = { $damage } damage
tray-critical = Critical: the full { $damage } damage
tray-escaped = Breaks free
tray-death-save = { $fighter } rolls against death
tray-holds-on = Holds on
tray-failures = Failure { $failed } of { $most }
float-charge = Charge!
float-opportunity = Opportunity!
float-reacts = Now!
float-steps-in = Steps in
float-too-late = Too late
float-tires = Tires
float-critical = Critical!
float-loads = Loaded
hover-squares = { squares } from { $fighter }
hover-prospect = { $chance }. { $prospect }
hover-route = { squares }, provoking nobody
hover-route-provokes = { squares }, and provokes { $fighters }
hover-door-open = An open door. A fighter beside it can shut it, with the Door action.
hover-door-shut = A shut door blocks the way and the view. Stand beside it and click it to open it.

## Choices. $tactics is "yes" in Tactics and "no" in Arena.

prompt-confirm = { $action }, as shown?
prompt-confirm-hint = Enter, or a click on the tile, does it
prompt-confirm-spot = Enter, or a second click on the square, does it
prompt-where-to = { $action }: where does { $fighter } end up?
prompt-where-squares = Click a marked square. The way to one marked ! provokes an attack.
prompt-door = which door?
prompt-watch = whom does { $fighter } watch for?
prompt-prepare = what will { $fighter } do { $when }?
prompt-prepare-hint = { $tactics ->
    [no] Readying ends the turn
   *[yes] It is aimed when the moment comes
}
prompt-set-aside = how many dice are set aside for { $attack }?
prompt-set-aside-hint = They are lost if the trigger never comes
prompt-charge = run at { $target }, with how many dice?
prompt-charge-hint = Needs { $need }+. The dice that are kept make the strike
tile-trades = Uses { $paid }
tile-trigger = Reacts { $when }
tile-anyone = Any enemy
tile-anyone-detail = Whoever does it first
tile-only-them = Nobody else sets it off
tile-no-ally = No ally is near enough
tile-safe-way = Provokes nobody
tile-risky-way = Each strikes first, and may stop the move
tile-target-harmless = { $target }. Hit on { $need }+ ({ $chance } with one die).
risk-catches = Also catches { $fighters }
risk-forfeits = The actions that are left are lost
tile-out-of-reach = Nobody in reach
prompt-escape = { $source }, from whose grip?
risk-provokes = Provokes { $fighters }

group-charge = Charge
group-charge-title = whom does { $fighter } charge?
group-charge-detail = Rush in and strike
group-charge-hint = { $tactics ->
    [no] Close a band, then strike with a bonus. The turn then ends.
   *[yes] Run up, then strike with a bonus. Only free actions follow.
}
group-ready = Ready
group-ready-title = what does { $fighter } wait for an enemy to do?
group-ready-detail = Wait for a trigger
group-ready-hint = { $tactics ->
    [no] Sets dice aside for an attack in an enemy's turn
   *[yes] Takes one action in an enemy's turn, and a place just before them
}
group-gear = { $tactics ->
    [no] Potions
   *[yes] Hands
}
group-gear-title = what does { $fighter } reach for?
group-gear-detail = { $tactics ->
    [no] Drink or give one
   *[yes] Take out or stow
}
group-gear-hint = { $tactics ->
    [no] Each costs an action die
   *[yes] A shield takes a standard action, and anything else a minor one
}
group-wrestling = Bare hands
group-wrestling-title = what does { $fighter } do with bare hands?
group-wrestling-detail = { $tactics ->
    [no] Punch, shove or grab
   *[yes] Punch, rush or grab
}
group-wrestling-hint = { $tactics ->
    [no] Each is an unarmed strike, at Contact
   *[yes] Each needs an adjacent enemy
}

gait-move = Up to { squares }
gait-move-hint = Up to { squares }. Leaving a square beside an enemy provokes an attack.
gait-shift = { squares }, safely
gait-shift-hint = { squares }, provoking nobody.
gait-run = { squares }, exposed
gait-run-hint = Up to { squares }. Until the next turn the runner attacks badly and grants combat advantage.
gait-crawl = Up to { squares }
gait-crawl-hint = Up to { squares }, still prone. It provokes as a walk does.

explain-charge = Rush in and strike
explain-charge-hint = { group-charge-hint }
explain-shove = Pushes them back to Close, and may take their place
explain-shove-hint = { $tactics ->
    [no] An unarmed strike that does no damage. It pushes the target back to Close, and the shover may step into their place.
   *[yes] STR against Fortitude. A hit pushes the target back and takes their square.
}
explain-grab = Makes their moves harder
explain-grab-hint = { $tactics ->
    [no] An unarmed strike with a free hand that does no damage. The target's moves need more, through the grabber's next turn.
   *[yes] STR against Reflex, with a free hand. The target cannot move, through the grabber's next turn.
}
explain-sustain = { $tactics ->
    [no] One die, for another turn
   *[yes] For another turn
}
explain-sustain-hint = The grab lasts through the next turn.
explain-release = Free
explain-release-hint = Ends the grab, at no cost.
explain-escape = Break free
explain-escape-hint = Against the grabber. A success ends the grab, and gives a free shift.
explain-stow = Frees a hand
explain-stow-hint = It does nothing until it is taken in hand again.
explain-load = For the next shot
explain-load-hint = Each shot unloads it.
explain-stand = No longer prone
explain-stand-hint = Standing up provokes nobody.
explain-door = Open or shut it
explain-door-hint = A shut door blocks the way and the view.
explain-actionpoint = One more standard
explain-actionpoint-hint = Gives one more standard action. The point does not come back.
explain-delay = Act later this round
explain-delay-hint = { $tactics ->
    [no] Step in after any later turn of this round, with the dice that are left. If the round ends first, the turn is lost.
   *[yes] Step in after any later turn of this round, and keep that place. If the round ends first, the turn is lost.
}
explain-stepin = Takes the turn that was put off
explain-stepin-hint = { "" }
explain-endturn = Saves, then passes on
explain-endturn-hint = Actions that are left are lost.

ask-step-in-title = does { $fighter } step in?
ask-step-in-hint = { $other } is next
ask-step-in-pass = Keep waiting
ask-step-in-cost = Is asked again after the next turn
ask-last-chance-title = does { $fighter } step in?
ask-last-chance-hint = The round is about to end
ask-last-chance-pass = Lose the turn
ask-last-chance-cost = It is lost, unless another who is waiting steps in
ask-react-title = does { $fighter } take the readied action?
ask-react-hint = It puts { $fighter } just before { $other } in the order
ask-react-pass = Not yet
ask-react-cost = Stays ready for the next trigger
ask-opportunity-title = does { $fighter } strike at { $other }?
ask-opportunity-hint = An opportunity attack, once in this turn
ask-opportunity-pass = Let them be
ask-opportunity-cost = Keeps the attack for another chance in this turn
ask-charge-title = with what does { $fighter } strike { $other }?
ask-charge-hint = The charge adds its bonus
ask-follow-title = does { $fighter } follow the shove?
ask-follow-hint = It costs nothing
ask-follow-pass = Stay
ask-follow-cost = They are now at Close, where a weapon is not crowded
ask-follow-take = Follow
ask-follow-gain = Takes the place that they left
ask-shift-title = does { $fighter } shift away?
ask-shift-hint = It is free after an escape: click a marked square
ask-shift-pass = Stay
ask-shift-cost = Keeps this square

## A command in full, as a hint or a review gives it

command-no-counter = Do not counter
command-no-dispel = Do not dispel
command-no-soak = Do not soak
command-pass = Pass
command-counter = Counter
command-dispel = Dispel
command-soak = Soak
command-spellattack = Attack with the spell
command-concede = Concede
command-ready = Ready for { $when }
command-tick = Take { $effect } first
command-end-effect = End { $effect } first
command-left = { $cells } left
command-right = { $cells } right
command-up = { $cells } up
command-down = { $cells } down
command-to = { $moves ->
    [yes] { $deed } ({ $way })
   *[no] { $deed } (on the spot)
}
command-dice = { $dice ->
    [0] { $deed }
    [one] { $deed }, with 1 die
   *[other] { $deed }, with { $dice } dice
}

hint-button = Hint ({ $key })
hint-thinking = Thinking…
hint-chance = The hard AI's choice. It estimates that you would then win { $percent }% of the time.
hint-take = Do it ({ $key })
