run-title = Gauntlet
run-about = Lead a small team through eight bouts, choosing each from three, with a champion at the top. Wounds and spent stamina carry over, the dead stay dead, and one defeat ends the run. Each win brings coins and a reward, and those who live gain levels.
run-begin = Begin a run
run-yours = Your runs
run-none = A run saves itself after every choice, and is listed here.
run-look = Look back
run-delete = Delete this run?
run-terms = { $difficulty } · { $rules } · Seed { $seed }
run-muster = Choosing a team
run-camp = Before bout { $bout } of { $bouts }
run-bout = In bout { $bout } of { $bouts }
run-won = Champions
run-lost = Beaten in bout { $bout } of { $bouts }
run-difficulty = Difficulty

difficulty-gentle = Gentle
difficulty-standard = Standard
difficulty-brutal = Brutal
difficulty-about-gentle = The foes only rush in. They never counter, dispel or cast.
difficulty-about-standard = The foes are played by the Easy AI.
difficulty-about-brutal = The foes are played by the Hard AI.

camp-muster = Choose { $starts } of these. They join for nothing.
camp-camp = Recruits and wares, until the next bout
camp-bout = Nothing can be bought while a bout is under way.
camp-won = The gauntlet is run, and the crowd is yours.
camp-lost = The run ended in bout { $bout }.
camp-return = Back to camp
camp-concede-note = That ends the run.
camp-choose = Choose for me
camp-steward = Spend for me
camp-fight = To the bout
camp-fight-sure = Go to the bout now?
camp-fight-note = There is still a reward to take, or something of use to buy. Neither can be had once the bout begins.
camp-leave-sure = Leave the camp?
camp-resume = Back to the bout
camp-calling = { $kind }, level { $level }
camp-coins = { $price } coins
camp-odds = Your { $team } points against their { $foes }
camp-prospects = { $points } points. A level in { $bouts ->
    [one] 1 bout
   *[other] { $bouts } bouts
}.
camp-treat = Treat
camp-treat-hint = Treatment gives back 1 life. The wounded fight weakened, and the dying cannot fight at all.
camp-rest = Rest
camp-rest-hint = Rest gives back every stamina die that has been spent.
camp-dismiss = Dismiss
camp-whom = Who is it for?
camp-forget = Which spell is to be forgotten?
camp-would-have = Would have: { $then }
camp-dismiss-hint = They leave the team. Undo brings them back until you leave the camp.
camp-sheet = Show their sheet

obstacle-notonoffer = That is not on offer.
obstacle-needless = They have it already.
obstacle-price = That takes { $price } coins.
obstacle-teamfull = The team is full.
obstacle-lastfighter = Nobody else could fight.
obstacle-spellbookfull = They know all the spells that their INT allows, and would have to forget one.
obstacle-packfull = They can carry no more of those.
run-daily = Today's run
run-daily-hint = Everyone has the same run today, on Standard under Classic, and one try at it. The day changes at midnight UTC.
run-daily-terms = Daily run of { $date }
run-records = Records
run-records-summary = { $runs ->
    [one] 1 run
    *[other] { $runs } runs
    } finished, { $won } won. The most bouts won in one: { $best }.
run-fallen = Died: { $fighters }
camp-offers = Choose the next bout
camp-offer = { $arena } · { $points } points of danger
camp-report = The last bout
camp-rewards = Choose one reward
report-dealt = Life taken
report-felled = Foes downed
report-stopped = Blows stopped
report-casts = Spells cast
report-lost = Life lost
fate-standing = Stands
fate-levelled = Gains a level
fate-dying = Dying
fate-dead = Died
obstacle-featsfull = They have all the rewards that one fighter can hold.
obstacle-nocaster = They know no spells, so it would do nothing.
