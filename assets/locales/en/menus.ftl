game-name = Aleator
back = Back
close = Close

## Title

title-tagline = Spend your dice. Mind the distance. Share the magic.
title-skirmish = Play a skirmish
title-skirmish-hint = Three against three, you against the AI
title-hot-seat = Hot-seat duel
title-setup = Set up a battle
title-quit = Quit

## Set-up

setup-title = Set up a battle
setup-scenario = Scenario
setup-seats = Who plays
setup-crowding = Weapons are crowded at
setup-crowding-hint = A strike from this band rolls one more die and discards the highest.
setup-free-die = Free die against a Close shot
setup-free-die-hint = Someone who is shot at from Close strikes first. With the free die, they can do so with an empty pool.
setup-on = On
setup-off = Off
setup-seed = Seed
setup-seed-blank = Fresh dice
setup-seed-hint = The same seed and the same choices give the same dice.
setup-seed-bad = A seed is a whole number of up to 19 digits.
setup-unplayable = This cannot be played under these rules. In { $file }: { $reason }.
setup-start = Start the battle

seat-human = Human
seat-easy = Easy AI
seat-rusher = Rusher AI
seat-random = Random AI
seat-you = You
seat-human-hint = Played at this computer. Any number of sides can be.
seat-easy-hint = Plays sensibly, and uses every kind of action.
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

result-victory = Victory
result-defeat = Defeat
result-ending = { $verdict }. { $ending }
result-rematch = Rematch
result-setup = Change set-up
result-title = Title screen
result-board = See the board
result-show = Show the result

## How to play

help-title = How to play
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
help-effects-text = Spells and some weapons leave effects, shown on a fighter's card. Ongoing damage is a hit to soak at the start of each turn. An effect marked "save ends" is shaken off by a 4 or more at the end of the turn.
help-magic = Shared mana
help-magic-text = Everyone casts from one pool, with up to 5 dice and up to 3 times a turn. Each spell has three tiers, which need 3, 7 and 15. An enemy may then dispel it, by rolling a higher total with dice from the same pool.
help-surge = Double sixes
help-surge-text = In a cast they are a surge: the total doubles, and backlash hurts the caster. The more dice, the worse it is, and with five it always kills. In a dispel they are an overload: it works, but it hurts the dispeller and empties the pool.
help-controls = Controls
help-controls-text = Click an option or press its key. Click the floor to move, and a fighter for their sheet. Drag to pan, scroll to zoom. A click or Space skips an animation, and Esc goes back or pauses.
