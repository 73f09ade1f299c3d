## Review

review-title = Was it the dice or me?
review-button = Review
review-working = Weighing every choice…
review-chances = Chance to win
review-estimates = Chances to win are the AI's estimates, and a better choice is only the best that it found.
review-outdated = This match was played under older rules, and is reviewed only as far as today's agree.
review-verdict = { $side } went from { $start }% to { $end }%{ $cause ->
        [dice] , mostly by the dice
        [choices] , mostly by choices
        [both] , by dice and choices alike
        [unclear] , and the review cannot say why
       *[none] { "" }
    }: luck { $luck }, choices { $choices }, unexplained { $unexplained }.
review-swing = Points of chance
review-luck = Luck
review-own = Own choices
review-others = Others' choices
review-unexplained = Unexplained
review-luck-hint = What the dice gave beyond their average. Over many matches it comes to nothing.
review-own-hint = What this side's choices cost it, against the best that the AI found.
review-others-hint = What the other sides' slips gave this one.
review-unexplained-hint = Where the estimate changed its mind, or a side conceded.
review-turning-points = The turning points
review-lucky = Round { $round }: the dice gave { $side } { $points } points
review-unlucky = Round { $round }: the dice cost { $side } { $points } points
review-costliest = The costliest choices
review-everyone = All
review-no-slips = No choice cost more than half a point.
review-slip = Round { $round }, { $fighter }: { $cost ->
        [one] 1 point
       *[other] { $cost } points
    }
review-given = Chose: { $command }
review-better = Better: { $command }
review-show = Click to see the position
review-faces = The faces rolled, against fair dice
review-mana = Mana
review-dice = { $roller }, { $rolled } × d{ $sides }
review-mean = mean { $mean }; fair is { $fair } ± { $margin }
review-counts = from the 1s up: { $counts }; fair is { $fair } of each
review-from-to = { $side }, { $start }% → { $end }%
review-round = R{ $round }

## Real dice

purpose-mana = the mana roll
purpose-initiative = { $fighter }'s initiative
purpose-roll-off = { $fighter }'s roll-off
purpose-move = { $fighter }'s move
purpose-attack = { $fighter }'s attack ({ $source })
purpose-damage = { $fighter }'s damage ({ $source })
purpose-counter = { $fighter }'s counter
purpose-soak = { $fighter }'s soak
purpose-cast = { $fighter }'s cast of { $source }
purpose-dispel = { $fighter }'s dispel
purpose-save = { $fighter }'s save against { $source }
purpose-death-save = { $fighter }'s save against death
purpose-newcomer = the newcomer
table-roll = Roll { $count }d{ $sides } for { $purpose }
table-hint = Click or type each face, then Enter
table-hint-long = Click each face, or type it and press Space. Then Enter
table-erase = Erase (Backspace)
table-done = Done (Enter)

## Saves and replays

archive-title = Saves and replays
archive-continue = Continue
archive-watch = Watch
archive-name = Name
archive-delete = Delete
archive-restore = Restore
archive-erase = Erase
archive-sure = Delete “{ $name }”?
archive-name-note = A replay with a name is kept for good, and a save with one is not changed by playing on.
archive-unreadable = Cannot be opened: { $reason }
archive-failed = { $file }: { $reason }
archive-folder = The files are in { $folder }
archive-rename = Name this file
name-cancel = Cancel
name-confirm = Save
tab-saves = Saves
tab-replays = Replays
tab-deleted = Deleted
tab-about-saves = Every battle is saved after each decision, until it is over.
tab-about-replays = Every finished battle is kept. Of those played here that have no name, only the latest 200 are.
tab-about-deleted = Deleted saves, replays, runs, fighters, spells and mods stay here until you erase them.
tab-empty-saves = No battle is waiting to be finished.
tab-empty-replays = Finish a battle, and it will be here.
tab-empty-deleted = Nothing has been deleted.
trash-note = You can restore it from Saves and replays, under Deleted.
trash-deleted = Moved to Deleted, in Saves and replays.
trash-undo = Undo
trash-restored = Restored { $file }
trash-line = From { $folder } · deleted { $age }
record-line = { $first } · { $second }
record-versus = { " v " }
record-practice = Practice
record-unfinished = round { $round }
record-drawn = drawn in round { $round }
record-won = { $side } won in round { $round }
record-minutes = { $minutes ->
    [0] just now
    [one] a minute ago
   *[other] { $minutes } minutes ago
}
record-hours = { $hours ->
    [one] an hour ago
   *[other] { $hours } hours ago
}
record-days = { $days ->
    [one] a day ago
   *[other] { $days } days ago
}
save-suggested = { $scenario }, round { $round }
save-note = The battle is saved as you play. This keeps a copy of it as it is now.
save-done = Saved as “{ $name }”
save-new-file = Something else has changed this game's file, perhaps another copy of Aleator. That file is kept, and this game is now saved in a new one.
save-backed-up = The file had been edited by hand. That version is kept beside it, as { $file }.
save-copy-failed = The copy was not saved, as { $file } could not be made ({ $reason }).
save-settings-failed = Your settings could not be saved ({ $reason }). What was in { $file } is unchanged.
save-failed = The game could not be saved ({ $reason }). What was in { $file } is unchanged, and the game keeps trying.
pause-save = Save a copy
pause-rewind = Rewind my last choice
pause-practice-note = You would know dice that are yet to come, so the battle is marked as a practice.
pause-unsaved-note = What has happened since the battle was last saved will be lost.
pause-rewind-others = Rewind { $player }'s last choice
undo-others = Take back { $player }'s choice?
undo-others-note = The latest choice was { $player }'s, so it is for them to say.
result-watch = Watch the replay
result-practice = { $ending } (a practice)
setup-own-dice = The game rolls
setup-own-dice-hint = The dice come from the seed.
setup-real-dice = Real dice
setup-real-dice-hint = Roll every die at your own table, the AI's too, and type the faces in.
replay-title = Replay: { $name }
replay-place = { $done } of { $all } decisions
replay-next = Next, { $fighter }: { $command }
replay-outdated = This was played under older rules. From here on it can be watched, and not taken over.
replay-start = Start (Home)
replay-back = Back (←)
replay-play = Play ({ $key })
replay-pause = Pause ({ $key })
replay-on = Step (→)
replay-end = End (End)
replay-take-over = Take over
replay-position = Position in the replay
