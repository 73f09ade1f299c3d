game-name = Aleator
back = Back
close = Done

## Title

title-tagline = Spend your dice. Mind the distance. Share the magic.
title-skirmish = Skirmish
title-skirmish-hint = Three against three, you against the AI
title-tactics = Tactics skirmish
title-setup = Scenarios
title-quit = Quit
title-continue = Continue
title-play = Play
title-play-hint = Against the AI, or a friend at this machine
title-learn = Learn
title-learn-hint = Seven short lessons, and the rules
title-create = Create
title-create-hint = Your own fighters, spells and mods
title-settings = Settings
title-first-lesson = First lesson
title-first-lesson-hint = New here? Start with this
title-tactics-hint = The d20 game on a grid, you against the AI
title-versus = Two players
title-versus-hint = Draft teams and play a series at one machine
title-gauntlet = Gauntlet
title-gauntlet-hint = Lead one team through a ladder of bouts
title-setup-hint = Ready-made battles, from a duel to a war
title-custom = Custom skirmish
title-custom-hint = Any arena, any fighters, up to four sides
title-archive = Saves and replays
title-archive-hint = Go on with a battle, or watch one again
title-tutorial = Tutorial
title-tutorial-hint = Seven short lessons
title-help = How to play
title-help-hint = Each game on one page, and every term
title-rulebook = Rulebook
title-rulebook-hint = Every rule, with a search
title-builder = Fighter builder
title-builder-hint = Buy or roll stats, and choose gear and spells
title-workshop = Workshop
title-workshop-hint = Write a spell, try it and measure it
title-mods = Mods
title-mods-hint = Switch mods on and off, and read their errors

## Set-up

setup-title = Scenarios
setup-seats = Who plays
setup-crowding = Weapons are crowded at
setup-crowding-hint = A strike from this band rolls one more die and discards the highest.
setup-free-die = Free die against a Close shot
setup-free-die-hint = Someone who is shot at from Close strikes first. With the free die, they can do so with an empty pool.
setup-tactics = A d20 game on a grid. Each turn is one standard, one move and one minor action. Walking away from an enemy gives them a free swing, flanking helps you hit, and doors open and shut. It has its own fighters and scenarios, and no switches.
switch-fatigue = Fatigue
switch-fatigue-hint = Each attack after the first in a turn is harder than the last.
switch-surerefill = Sure die
switch-surerefill-hint = A standing fighter always refills an action die.
switch-delay = Delay
switch-delay-hint = A turn can be put off until later in the round.
switch-ready = Ready
switch-ready-hint = Dice can be set aside for an attack in an enemy's turn.
switch-charge = Charge
switch-charge-hint = A move and a strike with a bonus, which end the turn.
switch-shove = Shove
switch-shove-hint = An unarmed strike that pushes the target back to Close.
switch-grab = Grab
switch-grab-hint = An unarmed strike that makes the target's moves harder.
switch-potions = Potions
switch-potions-hint = An action die drinks a potion, or gives it to an ally at Contact.
switch-weaponswaps = Swaps
switch-weaponswaps-hint = Only the weapon in hand counts, and changing it costs an action die.
switch-costlyspells = Spell cost
switch-costlyspells-hint = A spell that is no attack also costs an action die.
setup-seed = Seed
setup-seed-hint = The same seed and the same choices give the same dice. Leave it blank for fresh ones.
setup-seed-bad = A seed is a whole number of up to 19 digits.
setup-unplayable = This cannot be played under these rules. In { $file }: { $reason }.
setup-start = Start the battle
setup-rules = Rules
setup-switches = Rule switches
setup-dice = Dice

seat-human = Human
seat-novice = Novice
seat-easy = Easy
seat-normal = Normal
seat-hard = Hard
seat-master = Master
seat-rusher = Rusher
seat-random = Random
seat-ai = { $style } AI
seat-human-hint = Played at this computer, by anyone who is at the table.
seat-novice-hint = For a first battle. It sticks mostly to plain attacks, and chooses loosely.
seat-easy-hint = Knows the game, but often misses a spell or a counter, and misjudges close choices.
seat-normal-hint = Plays well, and slips now and then.
seat-hard-hint = Overlooks nothing, and takes the choice that looks best.
seat-master-hint = The strongest. It thinks far longer than Hard, and looks further ahead.
seat-rusher-hint = Closes in and attacks with single dice. It never counters, dispels or casts.
seat-random-hint = Does anything that is legal.
side-and-seat = { $side } · { $seat }

## Pause and result

pause-title = Paused
pause-seed = Seed { $seed }
pause-resume = Resume
pause-restart = Restart with the same dice
pause-concede = Concede as { $side }
pause-leave = Leave for the title screen
pause-sure = { $action }?
pause-sure-note = This cannot be undone.
pause-cancel = No, go back
pause-confirm = Yes
pause-menu = Menu

result-victory = Victory
result-defeat = Defeat
result-ending = { $verdict }. { $ending }
result-rematch = Rematch
result-setup = Change set-up
result-title = Title screen
result-board = See the board
result-show = Show the result

series-wins = Wins
series-open = { $ending } The series stands at { $score }.
series-won = { $side } takes the series, { $score }.
series-next = Next battle
series-again = New series

## The rulebook

rulebook-title = Rulebook
rulebook-search = Search
rulebook-nothing = No rule has those words.
ruleset-arena = Arena
ruleset-tactics = Tactics
ruleset-about-arena = Classic and Tournament: dice pools, range bands and shared mana.
ruleset-about-tactics = A d20, a grid, and three actions a turn.

## How to play

help-title = How to play
help-page-classic = Classic
help-page-tournament = Tournament
help-page-tactics = Tactics
help-page-hint = The rules are chosen on the set-up screen.
help-goal = The goal
help-goal-text = Be the last side with a fighter standing. Most fighters have 3 life: at 2 they are wounded and weaker, at 1 they are down and dying, and at 0 dead. After round 15 the judges decide, by fighters standing.
help-dice = Action dice
help-dice-text = Each turn refills a fighter's action dice. Spend them to move, strike and shoot, as many in one roll as you like. Two 1s in a roll are snake eyes, and lock that kind of roll until the next turn.
help-bands = Range bands
help-bands-text = Fists reach Contact, melee weapons reach Close, and bows reach Close and Ranged. A move goes one band nearer or farther, and each move in a turn is harder than the last.
help-attacks = Hitting
help-attacks-text = A strike hits if dice + Melee reach the target's Melee + Guard. At Contact a weapon is crowded, and loses its best die. A shot hits if dice + Shooting reach their Cover, which is higher behind a crate or a boulder. Shoot from Close and they strike you first.
help-defence = Counter and soak
help-defence-text = Action dice that you keep can counter a strike: match its dice and they are void. A hit that lands is soaked if stamina dice + Protection reach its Power. Stamina does not come back by itself.
help-effects = Effects
help-effects-text = Spells and some weapons leave effects, shown as badges beside a fighter. Ongoing damage is a hit to soak at the start of each turn. One that lasts until a save ends it is shaken off by a 4 or more at the end of the turn.
help-magic = Shared mana
help-magic-text = Everyone casts from one pool, with up to 5 dice and up to 3 times a turn. Each spell has three tiers, which need 3, 7 and 15. An enemy may then dispel it, by rolling a higher total with dice from the same pool.
help-surge = Double sixes
help-surge-text = In a cast they are a surge: the total doubles, and backlash hurts the caster. The more dice, the worse it is, and with five it always kills. In a dispel they are an overload: it works, but it hurts the dispeller and empties the pool.
help-controls = Controls
help-controls-text = Click a fighter for all that can be done to them, then a cell of the card. Click a marked spot twice to move. { $repeat } repeats an attack, { $hint } gives a hint and { $undo } undoes. Drag to pan and scroll to zoom. A click or { $skip } skips an animation, and Esc goes back or pauses.

help-tournament = Classic, and more
help-tournament-text = Tournament is Classic with ten more rules. Each is a switch on the set-up screen, so any of them can be added to Classic or left out.
help-fatigue = Fatigue
help-fatigue-text = Each attack after the first in your own turn is at a further −2. One big roll, or dice kept to counter with, may now be better than many small ones.
help-costs = Action dice
help-costs-text = A spell that is no attack costs an action die as well as its mana. However weak a standing fighter is, they always refill one action die.
help-charge = Charge
help-charge-text = Move a band nearer to an enemy and end in reach, then strike at +1. The turn then ends. If the move fails, the turn goes on.
help-shove = Shove
help-shove-text = An unarmed strike that does no damage and pushes the target back to Close. Follow them, or stay where your weapon is no longer crowded.
help-grab = Grab
help-grab-text = An unarmed strike with a free hand. The target's moves need 3 more through your next turn, and one action die keeps hold for another. It ends if you part.
help-delay = Delay
help-delay-text = Before doing anything else, put your turn off. You are asked after each later turn whether to step in. If the round ends first, the turn is lost.
help-ready = Ready
help-ready-text = End your turn by setting dice aside for a strike or a shot. It is made just after an enemy enters a band, attacks or casts, as you chose. It lapses at your next turn.
help-swaps = Potions and swaps
help-swaps-text = One action die drinks a potion, or gives it to an ally at Contact. Only the weapon in hand counts, and one action die swaps it for another.

help-hitpoints = The goal
help-hitpoints-text = Be the last side with a fighter standing. At 0 hit points a fighter is down until healed, and saves at each turn's end: the third failure kills. After round 30 the judges decide.
help-actions = Three actions
help-actions-text = A turn is one standard, one move and one minor action, in any order. When one is gone, a greater one is traded down for it. Once a battle, an action point buys another standard action.
help-roll = Hitting
help-roll-text = Roll a d20 and add your bonus. Reach the target's defence and you roll damage. Weapons go against AC, and each fighter's powers may go against Fortitude, Reflex or Will. A natural 20 hits for full damage, and a natural 1 misses. An effect that lasts until a save ends it is shaken off by 10 or more.
help-squares = Moving
help-squares-text = A diagonal is one square. Leaving a square beside an enemy, or shooting from it, lets them strike first. A shift of one square is safe. A run goes two squares farther, but leaves you exposed.
help-edge = An edge
help-edge-text = Combat advantage is +2 to hit: flank an enemy with an ally on the opposite side, or strike one who is prone or running. Cover beside a target is −2 or −5 to shots. A charge is +1.
help-hands = Hands
help-hands-text = Only what you hold counts. A minor action draws or stows a weapon or a potion, drinks, loads a crossbow, or moves a door. A shield, or giving an ally a potion, takes a standard action.
help-wrestling = Bull rush and grab
help-wrestling-text = A bull rush pushes an enemy back a square and takes theirs. A grab needs a free hand, and stops them moving through your next turn, unless they escape. A minor action keeps hold for another.
help-waiting = Delay and ready
help-waiting-text = The order is rolled once. Delay to act later and keep the later place. Or ready one action for a trigger: take it in the enemy's turn, and go just before them from then on.
help-grid = Controls
help-grid-text = Click a fighter for all that can be done to them. Click a square to see the path, and again to go: the next square is a safe shift, and one marked ! provokes. { $repeat } repeats an attack, { $hint } gives a hint, { $undo } undoes, and Esc pauses.
help-glossary = Glossary

control-of = { $control }: { $subject }
