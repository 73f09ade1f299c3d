## What Tournament and Tactics add to the battle screen: cards and the top bar

marker-standard = Standard
marker-move = Move
marker-minor = Minor
marker-actionpoint = Point
marker-hint = The actions left in this turn. When one is gone, a greater one is traded down for it. The action point buys one more standard action.
chip-grabbing = Grabbing
chip-running = Running
chip-down-hint = Down: takes no actions until healed, and saves at the end of each turn. Has failed { $failed } of the { $most } saves that kill.
chip-prone = Prone
chip-prone-hint = Prone: attacks worse, is easier to hit in melee, and can only crawl or stand up
chip-grabbed-arena = Grabbed: moves need { $need } more
chip-grabbed-tactics = Grabbed: cannot move before escaping
chip-readied = Ready
chip-delaying = Delaying
chip-delaying-hint = Delaying: may step in after any later turn of this round
chip-tired-hint = Fatigue: the next attack in this turn is at −{ $penalty }

sheet-tactics = of { $full } · Size: { $size } · Action points: { $points }
sheet-several = { $gear } × { $count }
sheet-powers = Powers
sheet-power-used = { $power } (used)

## The tray and the board

dice-attack = { $fighter } · { $source }
dice-damage = Damage to { $fighter }
dice-damage-verdict = { $damage } damage
dice-critical = Critical: the full { $damage } damage
dice-escaped = Breaks free
dice-death-save = { $fighter } rolls against death
dice-holds-on = Holds on
dice-failures = Failure { $failed } of { $most }
float-charge = Charge!
float-opportunity = Opportunity!
float-reacts = Now!
float-steps-in = Steps in
float-too-late = Too late
float-tires = Tires
float-critical = Critical!
float-loads = Loaded
hover-squares = { squares } from { $fighter }
hover-door-shut = A shut door blocks the way and the view. Stand beside it and click it to open it.

## Choices. $tactics is "yes" in Tactics and "no" in Arena.

prompt-prepare = what will { $fighter } do { $when }?
prompt-prepare-hint = { $tactics ->
    [no] Readying ends the turn
   *[yes] It is aimed when the moment comes
}
risk-catches = Also catches { $fighters }
risk-forfeits = any others are lost
risk-provokes = Provokes { $fighters }

group-charge = Charge
group-charge-title = whom does { $fighter } charge?
group-charge-hint = { $tactics ->
    [no] Close a band, then strike with a bonus. The turn then ends.
   *[yes] Run up, then strike with a bonus. Only free actions follow.
}
group-ready = Ready
group-ready-title = what does { $fighter } wait for an enemy to do?
group-ready-hint = { $tactics ->
    [no] Sets dice aside for an attack in an enemy's turn
   *[yes] Takes one action in an enemy's turn, and a place just before them
}
group-gear = { $tactics ->
    [no] Potions
   *[yes] Hands
}
group-gear-title = what does { $fighter } reach for?
group-gear-hint = { $tactics ->
    [no] Each costs an action die
   *[yes] A shield takes a standard action, and anything else a minor one
}
group-wrestling = Bare hands
group-wrestling-title = what does { $fighter } do with bare hands?
group-wrestling-hint = { $tactics ->
    [no] Each is an unarmed strike, at Contact
   *[yes] Each needs an adjacent enemy
}

gait-move = Up to { squares }. Leaving a square beside an enemy provokes an attack.
gait-shift = { squares }, provoking nobody.
gait-run = Up to { squares }. Until the next turn the runner attacks badly and grants combat advantage.
gait-crawl = Up to { squares }, still prone. It provokes as a walk does.

explain-shove = { $tactics ->
    [no] An unarmed strike that does no damage. It pushes the target back to Close, and the shover may step into their place.
   *[yes] STR against Fortitude. A hit pushes the target back and takes their square.
}
explain-grab = { $tactics ->
    [no] An unarmed strike with a free hand that does no damage. The target's moves need more, through the grabber's next turn.
   *[yes] STR against Reflex, with a free hand. The target cannot move, through the grabber's next turn.
}
explain-sustain = The grab lasts through the next turn.
explain-release = Ends the grab, at no cost.
explain-escape = Against the grabber. A success ends the grab, and gives a free shift.
explain-stow = It does nothing until it is taken in hand again.
explain-load = Each shot unloads it.
explain-stand = Standing up provokes nobody.
explain-door = A shut door blocks the way and the view.
explain-actionpoint = Gives one more standard action. The point does not come back.
explain-delay = { $tactics ->
    [no] Step in after any later turn of this round, with the dice that are left. If the round ends first, the turn is lost.
   *[yes] Step in after any later turn of this round, and keep that place. If the round ends first, the turn is lost.
}
explain-stepin = Takes the turn that was put off.
explain-move = This move needs { $need }+. The first of a turn is the easiest.
explain-ready = Reacts { $when }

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

hint-thinking = Thinking…
hint-chance = The Master AI's choice. It estimates that you would then win { $percent }% of the time.
hint-wounds = It has a { $percent }% chance to wound { $fighter }.
hint-hits = It has a { $percent }% chance to hit { $fighter }.
hint-defends = It has a { $percent }% chance to work, which is worth the dice.
hint-enters = That cell is in the { $zone }.
hint-nears = That cell is nearer the { $zone }.
hint-reaches = From there an attack can reach { $fighter }.
hint-protects = It cuts the chance that the worst attack hurts from { $from }% to { $to }%.
hint-gains = It adds about { $points }% to your chance to win, against doing nothing.
hint-nothing-better = Nothing else that the AI tried does better.
hint-take = Do it ({ $key })
