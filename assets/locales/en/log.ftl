## The battle log. $sum is a roll written out, and $need the number it is set against.

log-mana = Mana roll: { $sum } dice join the pool
log-initiative = { $fighter }: { $sum }
log-roll-off = { $fighter } rolls off: { $face }
log-turn = { $fighter }'s turn
log-holds = { $fighter } ends the turn holding { dice }
log-locked = Snake eyes! { $fighter }'s { $kind } is locked
log-move-sure = { $fighter } moves, with no need to roll
log-move = { $fighter } moves: { $sum } v{"\u00A0"}{ $need }, { $success ->
    [yes] and gets there
   *[no] and stumbles
}
log-pushed = { $fighter } is pushed back
log-pulled = { $fighter } is pulled in
log-teleported = { $fighter } vanishes, and is elsewhere
log-conceded = { $side } concedes

log-crowded = Crowded: the highest die, a { $face }, is discarded
log-strike = { $attacker } strikes { $defender }: { $sum } v{"\u00A0"}{ $need }, { $verdict }
log-shot = { $attacker } shoots { $defender }: { $sum } v{"\u00A0"}{ $need }, { $verdict }
log-strike-lands = The strike hits { $defender }
log-strike-countered = What is left of the strike: { $sum } v{"\u00A0"}{ $need }, { $verdict }
log-provoked = { $shooter } shoots at Close, so { $defender } strikes first
log-shot-lost = { $fighter } can no longer make the attack
log-hits-nobody = { $fighter }'s attack catches nobody
log-counter = { $fighter } counters: { $sum } v{"\u00A0"}{ $need }, { $success ->
    [yes] and the strike's dice are void
   *[no] too low
}
log-soak = { $fighter } soaks: { $sum } v Power { $need }, { $success ->
    [yes] held
   *[no] not enough
}
log-passed = { $fighter } does not { $reaction }
log-hopeless = No roll could be high enough
log-life-lost = { $fighter } loses { $amount } life and is { $health }
log-life-gained = { $fighter } regains { $amount } life and is { $health }

log-cast = { $fighter } casts { $spell }: { $sum } v{"\u00A0"}{ $need }, { $success ->
    [yes] a success
   *[no] and it fails
}
log-dispel = { $fighter } dispels: { $sum } v{"\u00A0"}{ $need }, { $success ->
    [yes] and the spell is undone
   *[no] not higher
}
log-overload = { $fighter } dispels with double sixes ({ $sum }): the spell is undone and the pool burns away
log-surge = Surge! { dice } back to the pool
log-backlash = Backlash on { $fighter }: { $sum }
log-spell-lost = { $fighter } loses { $spell } for the battle

log-effect = On { $fighter }, from { $effect }
log-tick = { $origin } works on { $fighter }: { $status }
log-effect-ends = { $origin } ends on { $fighter } ({ $status })
log-save = { $fighter } rolls a save: { $sum } v{"\u00A0"}{ $need }, { $success ->
    [yes] shaken off
   *[no] it lingers
}
log-refill = { $fighter } refills to { dice }
log-paid = { $line } ({ $dice })
log-dice-gained = { $source }: { $holder } gains { pool-dice }
log-dice-lost = { $source }: { $holder } loses { pool-dice }
log-the-pool = the pool
log-cover = The ground rises into { $cover }
log-summoned = { $fighter } appears, and acts from next round
log-fizzled = { $origin } finds no room, and fizzles
log-effect-roll = { $origin } rolls d{ $sides }: { $sum }
log-triggered = { $origin } acts on { $fighter }
log-ground = { $ground } covers { $cells ->
    [one] 1 spot
   *[other] { $cells } spots
}
log-ground-ends = { $ground } runs out
log-cancelled = { $origin } cancels it
log-redirected = { $origin } turns it on { $fighter }
log-turned = { $fighter } now fights for { $side }
log-transformed = { $fighter } takes the form of a { $form }
log-revived = { $fighter } rises again
