## The top bar, the card and the plates

round-limit = of { $rounds } · { $name }
mana-hint = One pool for everyone, to cast and to dispel with. It grows each round.
mana-count = Shared mana: { dice }
mana-leaves = Shared mana: { dice }. This leaves { $left }.
mana-dry = The shared mana has run dry
order-hint = { $fighter }: initiative { $total }
log-title = Battle log
card-here = This spot
card-close = Close
card-nothing = Nothing can be done to them just now.
card-choice = { $dice ->
    [0] { $action }, no dice added
    [one] { $action }, 1 die
   *[other] { $action }, { $dice } dice
}
card-dice-action = Action dice
card-dice-mana = Mana dice
card-dice-stamina = Stamina dice
card-walk-and = { $step } + { $attack }
card-first = First: { $step } ({ $chance })
card-again = Again: { $command }
card-no-ally = No ally is near enough
card-nobody = { $reason } ({ $fighter } is nearest)
card-nowhere = Nothing is in reach
chip-locked = No { $kind }
chip-dead = Dead
chip-withdrew = Withdrew
chip-wounded-hint = Wounded: all five stats are { $penalty } lower
chip-dying-hint = Dying: cannot act, counter or dispel, until healed

speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant

## The dice on the board

dice-mana = Mana roll
dice-mana-note = Every 6 throws out another die
dice-mana-verdict = { dice } for the shared pool
dice-move = { $fighter } moves
dice-strike = { $fighter } strikes · { $source }
dice-shot = { $fighter } shoots · { $source }
dice-counter = { $fighter } counters
dice-soak = { $fighter } soaks
dice-cast = { $fighter } casts { $spell }
dice-dispel = { $fighter } dispels
dice-save = { $fighter } rolls against { $origin }
dice-backlash = Backlash on { $fighter }
dice-needs = Needs { $need }
dice-needs-to-void = Needs { $need }
dice-needs-parts = Needs { $need }: { $parts }
dice-needs-more = Needs more than { $need }
dice-crowded = Too near for a weapon: one more die is rolled, and the highest is discarded
dice-crowded-verdict = Crowded
dice-success = Success
dice-failure = Not enough
dice-hit = It hits { $fighter }
dice-miss = It misses { $fighter }
dice-threat = It hits unless { $fighter } counters
dice-voided = The strike's dice are void
dice-soaked = Soaked: no damage
dice-saved = Shaken off
dice-dispelled = The spell is undone
dice-surge = Surge! The total is doubled
dice-overload = Double sixes! The pool burns away
dice-backlash-note = 1 damage for each { $step }. At { $lose } the spell is lost, and { $death } kills.
dice-backlash-verdict = It cannot be soaked

## Words over the board

banner-snake-eyes = Snake eyes!
banner-snake-eyes-note = { $fighter }'s { $kind } is locked until their next turn
banner-fall = { $fighter } is down!
banner-surge = Surge!
banner-surge-note = The total doubles, and backlash follows
banner-overload = Overload!
banner-overload-note = The spell is undone, and the mana pool with it
banner-backlash = Backlash!
banner-backlash-note = The mana turns on { $fighter }, and cannot be soaked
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
hover-threat = Could then hurt you: { $fighters }
hover-threat-nobody = Nobody could hurt you there with one move and one attack
hover-behind = Behind { $cover } from { $fighter }
hover-cover-light = Light cover: stand just behind it to be harder to shoot
hover-cover-heavy = Heavy cover: stand just behind it to be much harder to shoot
hover-with = { $fighter } ({ $source })
hover-area-nobody = Catches nobody
hover-band = At { $band } from { $fighter }
hover-danger = { $fighter } { $chance } ({ $source })
hover-danger-after-move = { $fighter } { $chance } ({ $source }, after a move)

## The steps of an attack. Each is a hurdle that has been passed.

link-cast = cast
link-dispel = not dispelled
link-firststrike = still shoots
link-hit = hits
link-counter = not countered
link-assumed-soak = Assumes that { $fighter } { $dice ->
    [0] cannot soak
   *[other] soaks with { dice }
}, and that other rolls use the fewest dice that give an even chance, or else all.
link-soak = not soaked

## Questions and answers

prompt-act = what does { $fighter } do?
prompt-act-hint = Click a fighter for all that can be done to them, or a marked spot to move
prompt-spell-attack = attack with { $spell }, with how many action dice?
prompt-need = The dice need { $need }+
prompt-need-area = Needs { $need }+ against { $fighter }
prompt-need-counter = Needs { $need }+, and { $fighter } may counter
prompt-need-crowded = Needs { $need }+, and crowding discards the best die
prompt-need-provokes = Needs { $need }+, and { $fighter } strikes first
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
prompt-aim-hint = Choose on the card, or click a fighter or a marked spot
prompt-handover = Over to { $player }

risk-snake-eyes = snake eyes { $chance }
risk-surge = Surge and backlash { $chance }
risk-overload = Overload { $chance }
risk-downed = downs { $fighter } { $chance }
risk-killed = kills { $fighter } { $chance }
risk-lost = spell lost { $chance }
risk-struck = The first strike hurts { $fighter } { $chance }

## The sheet

sheet-subtitle = { $side } · { $kind }, level { $level } · { $health }
sheet-life = Life
sheet-gear = Gear
sheet-spells = Spells
sheet-effects = Effects and locks
sheet-spell-lost = { $spell } (lost to backlash)
sheet-held = { $gear } (in hand)
sheet-unloaded = { $gear } (in hand, not loaded)

standing-label = Always answer so
standing-hint = Tick this, then answer. You are not asked again in this battle, unless those dice could not succeed. The menu can take it back.
standing-ai = Leave these to the AI
standing-ai-hint = From now on the Master AI gives this kind of answer for you. Settings can take it back.
standing-heading = Standing answers
standing-line = { $player }, { $question }: { $answer }
standing-never = never
standing-dice = { $dice ->
    [0] always
    [one] 1 die
   *[other] { $dice } dice
}
standing-forget = Ask again

answer-pass-counter = Let it hit
answer-pass-dispel = Let it be
answer-pass-soak = Take it
answer-pass-strikefirst = Hold back

board-name = Board
board-cell = Column { $column }, row { $row }

end-keeps = Keeps { dice } to counter with: { $enemy } would hurt { $with } of the time, not { $without }
end-keeps-unneeded = Keeps { dice } to counter with, which no threat to { $fighter } calls for yet
end-no-dice = No dice are left to counter with
end-gives-up = Gives up: { $actions }
end-nothing-left = No action is left

goal-healthy = to hurt
goal-wounded = to wound
goal-dying = to down
goal-dead = to kill
goal-hit = to hit
goal-hold = to take effect
goal-arrive = to get there
goal-escape = unhurt
goal-foil = it is foiled

leaves-action = Leaves { $dice ->
    [0] no action dice
    [one] 1 action die
   *[other] { $dice } action dice
}
leaves-stamina = Leaves { $dice ->
    [0] no stamina
   *[other] { $dice } stamina
}
leaves-mana = Leaves { $dice ->
    [0] no mana
   *[other] { $dice } mana
} in the pool
leaves-damage = Loses { $damage } life and is { $health }
leaves-uses = Uses the { $paid } action
leaves-spell = { $caster } casts: “{ $rules }”

plate-life = { $fighter }: life { $now } of { $full }
plate-dice = Action dice { $action }, stamina { $stamina }
