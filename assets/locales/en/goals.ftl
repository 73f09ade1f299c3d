aim-rout = be the last side standing
aim-fell = fell { $fighters }
aim-guard = keep { $fighters } standing
aim-hold = hold the { $zone } for { $rounds ->
    [one] a round
   *[other] { $rounds } rounds
}
aim-reach = end a round with { $count } at the { $zone }
aim-reach-some = end a round with { $count } of { $fighters } at the { $zone }
aim-escort = end a round with { $fighters } at the { $zone }
aim-survive = last to the end of round { $rounds }
aim-and = {", and "}
aim-or = {", or "}
aim-progress = { $goal } ({ $done }/{ $needed })
aim-life = { $goal } (life { $life })
arrivals = Round { $round } brings { $fighters }
log-approaching = { $fighter } arrives next round
log-arrived = { $fighter } arrives
log-held = The { $zone } is held by { $side }: { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} so far
log-goal-lost = { $side } has lost its goal, and withdraws
hazard = { $ground }, { $when ->
    [over] as { $fighter } goes over the edge
    [enters] as { $fighter } enters it
    [turnstarts] if { $fighter } starts a turn there
    [turnends] if { $fighter } ends a turn there
   *[expires] if { $fighter } is there when it runs out
}: { $odds }
hazard-downs = { $chance } to be downed
hazard-hurts = { $chance } to be hurt
hazard-acts = { $chance } that it acts
goal-of = { $side }: { $goal }
goal-tip = Felling all of the enemy wins too. A zone is counted as each round ends, and is held by whoever has the most fighters standing in it.
goal-title = Goal
goal-allies = { $sides } are allies
zone-held = { $zone }: { $side }
chip-awaited = Arrives in round { $round }
chip-not-arrived = Had yet to arrive
chip-at-stake = A goal turns on this fighter
chip-noncombatant = Does not fight: only moves and soaks
chip-runs-away = Has run away { $runs } times. The judges ignore a fighter who has done so { $most } times
ask-place-title = where does { $fighter } start?
ask-place-hint = Click a marked cell, or press Enter to stay
ask-place-pass = Stay
ask-place-cost = Starts on this cell
stock-rout = None
stock-hill = Hill
stock-regicide = Regicide
stock-hunt = Hunt
stock-laststand = Last stand
stock-about-rout = The last side standing wins.
stock-about-hill = Hold the middle of the arena for three rounds.
stock-about-regicide = Each side's first fighter is its leader. Fell theirs, and keep yours standing.
stock-about-hunt = Blue wins by felling the enemy's first fighter.
stock-about-laststand = Blue wins by lasting four rounds, or six in Tactics.
setup-placing = Place the fighters
setup-placing-hint = Before the first round, each player chooses where their fighters start.
custom-alliance = Alliance
custom-alone = No ally
custom-allied = Allied with { $side }
custom-all-allied = Every side is allied, so there is nobody to fight.
aim-round = { $goal } (now { $round })
workshop-start = Starting zone
