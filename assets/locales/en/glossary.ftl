# Pointing at a word on screen explains it. `term-X` lists its forms, with the heading first. `term-X-arena`
# and `term-X-tactics` say what it means in one ruleset, and `term-X-both` in either. Case is ignored,
# except in a form that starts with `=`, which is a common word too.

term-round = Round | rounds
term-round-arena = One turn for each fighter. It opens with the mana roll and initiative.
term-round-tactics = One turn for each fighter, in an order that was rolled at the start.

term-turn = Turn | turns
term-turn-arena = One fighter's go: upkeep, a fresh pool of action dice, any actions that those pay for, and saves.
term-turn-tactics = One fighter's go: one standard, one move and one minor action, in any order.

term-level = Level | levels
term-level-arena = Added to Action, Stamina, Melee, Shooting, Initiative, Cover, Protection and Power.
term-level-tactics = Half of it is added to every attack roll. From level 21, basic attacks roll their damage dice twice over.

term-str = STR
term-str-arena = Strength. It adds to Action and Melee, and to the Power of most melee weapons.
term-str-tactics = Strength. It is added to melee attacks and their damage.

term-con = CON
term-con-arena = Constitution. It adds to Action and Stamina.
term-con-tactics = Constitution. Some powers attack with it.

term-dex = DEX
term-dex-arena = Dexterity. It adds to Melee and Initiative, and to the Power of bows and light blades.
term-dex-tactics = Dexterity. It is added to ranged attacks and their damage.

term-int = INT
term-int-arena = Intelligence. It adds to Shooting, Initiative and the Power of most spells. A fighter can know one more spell than their INT.
term-int-tactics = Intelligence. Some powers attack with it.

term-wil = WIL
term-wil-arena = Will. It adds to Stamina and Shooting.
term-wil-tactics = Willpower. Some powers attack with it.

term-action = Action | action dice | action die | refill | refills
term-action-arena = The dice that each turn refills, to move, attack and counter with. STR + CON + level of them.
term-action-tactics = A turn has one standard, one move and one minor action. A greater can be traded for a lesser.

term-stamina = Stamina | stamina dice | stamina die
term-stamina-arena = The dice to soak hits with: CON + WIL + level of them. They do not refill by themselves.

term-initiative = Initiative
term-initiative-arena = Added to 2d6 for the order of turns, which is rolled anew every round.
term-initiative-tactics = Added to a d20 for the order of turns, which is rolled once.

term-melee = Melee
term-melee-arena = Added to a fighter's strikes. With Guard, it is also the number that strikes against them need.
term-melee-tactics = An attack on a foe who is beside you, or within a long weapon's reach.

term-guard = Guard
term-guard-arena = Added to the number that strikes against a fighter need. It comes from gear and effects.

term-shooting = Shooting
term-shooting-arena = Added to a fighter's shots, those of spells included.

term-cover = Cover | light cover | heavy cover
term-cover-arena = The number that shots against a fighter need. It is higher when a crate (light) or a boulder (heavy) is beside them, in the line of the shot.
term-cover-tactics = A crate (light) or a boulder (heavy) beside the target and in the line of a shot makes it harder to hit.

term-protection = Protection
term-protection-arena = Added to the stamina dice of a soak, against the hit's Power.

term-power = Power | powers
term-power-arena = The number that a soak must reach to stop a hit: a stat, the attack's lethality and the attacker's level.
term-power-tactics = A special move. Each says what action it takes, and how often it can be used.

term-moveneed = Move need
term-moveneed-arena = Added to the number that a move must roll. More is worse.

term-lethality = Lethality
term-lethality-arena = What a weapon or a spell adds to the Power of its hits.

term-deadly = Deadly
term-deadly-arena = A deadly hit costs 2 life, which puts most fighters down. One soak stops both.

term-contact = Contact
term-contact-arena = The nearest band. Fists reach it, weapons are crowded in it, and nobody can shoot into it.

term-close = =Close
term-close-arena = The second band, where melee weapons work best. Shoot from here, and a target with a melee weapon strikes first.

term-ranged = Ranged
term-ranged-arena = The third band. Only shots and spells reach it.
term-ranged-tactics = An attack from a distance. Making one beside an enemy provokes.

term-extreme = Extreme
term-extreme-arena = Beyond the three rings. No weapon reaches it.

term-band = Band | bands
term-band-arena = A ring of distance round a fighter: Contact, Close, Ranged or Extreme.

term-move = Move | moves | moving
term-move-arena = Go one band nearer or farther. The first move of a turn needs 1+, the next 2+, and so on.
term-move-tactics = The action that pays for a walk, a shift, a run or standing up.

term-attack = Attack | attacks
term-attack-arena = A strike or a shot, with a weapon, a spell or the bare body.
term-attack-tactics = A d20 + a bonus, which hits if it reaches the target's defence.

term-strike = Strike | strikes
term-strike-arena = A melee attack. It hits if its dice + Melee reach the target's Melee + Guard.
term-strike-tactics = A melee attack.

term-shot = Shot | shots | shoot | shoots
term-shot-arena = A ranged attack. It hits if its dice + Shooting reach the target's Cover, and cannot be countered.
term-shot-tactics = A ranged attack. Making one beside an enemy provokes.

term-unarmed = Unarmed | bare hands
term-unarmed-arena = An attack with no weapon. It reaches only Contact, and is never crowded.
term-unarmed-tactics = An attack with no weapon, on a foe who is beside you.

term-counter = Counter | counters | countered | void
term-counter-arena = Kept action dice, rolled against a strike that would hit. If they match its dice, those are void, and any excess comes off its Melee. Gear may add to their total.

term-crowded = Crowded | crowding
term-crowded-arena = Too near for a weapon: the strike rolls one more die, and discards the highest.

term-freedie = Free die | free dice
term-freedie-arena = Rolled with the dice that are paid for, at no cost.

term-firststrike = Strike first | strikes first
term-firststrike-arena = Someone with a melee weapon who is shot at from Close strikes before the shot is rolled.

term-snakeeyes = Snake eyes
term-snakeeyes-arena = Two 1s in a move, an attack, a counter, a cast or a dispel. The roll counts, but no more of its kind can be made until the fighter's next turn.

term-soak = Soak | soaks | soaked | soaking
term-soak-arena = Stamina dice, rolled against a hit. If they and Protection reach its Power, it does no damage.

term-life = Life
term-life-arena = Most fighters have 3. Someone who has lost life is wounded at 2, dying at 1, and dead at 0.

term-damage = Damage
term-damage-arena = Life that is lost. A hit that is not soaked does 1, or 2 if it is deadly.
term-damage-tactics = Hit points that are lost: the attack's dice + an ability.

term-healthy = Healthy | standing
term-healthy-arena = A standing fighter is healthy or wounded, and can act. The last side with one wins.
term-healthy-tactics = A standing fighter has hit points, and can act. The last side with one wins.

term-wounded = Wounded | wound | wounds
term-wounded-arena = Brought down to 2 life. Every stat is 1 lower, so Action, Stamina, Melee, Shooting and Initiative are 2 lower.
term-wounded-tactics = At half of the hit points or fewer. It does no harm, but some powers ask for it.

term-dying = Dying | downed
term-dying-arena = Brought down to 1 life. A dying fighter can only soak, and stands again if healed.

term-dead = Dead | killed
term-dead-arena = At no life. Nothing brings a fighter back.
term-dead-tactics = After the third failed death save. Nothing brings a fighter back.

term-withdrew = Withdrew | concede | concession
term-withdrew-both = A side that concedes leaves the match, and loses it.

term-mana = Mana | mana dice | mana pool
term-mana-arena = One pool of dice that everyone casts and dispels from. Each round adds more, and what is left stays.

term-cast = Cast | casts | casting | caster
term-cast-arena = Roll up to 5 mana dice, and reach the tier. A fighter can cast 3 times a turn.

term-spell = Spell | spells
term-spell-arena = Magic that is cast with mana dice. Each has three tiers.

term-tier = Tier | tiers
term-tier-arena = One of a spell's three strengths, which need totals of 3, 7 and 15.

term-dispel = Dispel | dispels | dispelled | dispelling
term-dispel-arena = An enemy's one try to undo a cast, with mana dice. It needs a higher total than the cast had. Gear may add to it.

term-surge = Surge | surged | surges
term-surge-arena = Two 6s in a cast. Its total doubles and its dice return to the pool, but it brings backlash.

term-backlash = Backlash
term-backlash-arena = A surge's total times its dice. Each full 30 costs the caster 1 life, 60 loses the spell too, and 120 kills.

term-overload = Overload
term-overload-arena = Two 6s in a dispel. It works, but costs the dispeller 1 life and empties the mana pool.

term-ongoing = Ongoing
term-ongoing-arena = A hit to be soaked at the start of each of the fighter's turns.
term-ongoing-tactics = Damage that is taken at the start of each of the fighter's turns.

term-regen = Regen | regains | regeneration
term-regen-both = Something is restored at the start of each of the fighter's turns.

term-save = Saving throw | save ends
term-save-arena = The effect ends on a 4 or more, with one free die at the end of each of its bearer's turns.
term-save-tactics = The effect ends on a 10 or more, with a d20 at the end of each of its bearer's turns.

term-summon = Summon | summons | summoned
term-summon-both = A fighter who is brought in by magic. They act from the next round, and do not count towards victory.

term-judges = Judges | judged
term-judges-arena = After the last round the side with most fighters standing wins, then most life, then most stamina. They ignore a fighter who has run away five times, which is to move away from the enemy with any move but a turn's first.
term-judges-tactics = After the last round the side with most fighters standing wins, then most hit points.

term-fatigue = Fatigue | tired
term-fatigue-arena = Each attack after the first in a fighter's own turn is at a further −2.

term-delay = Delay | delaying | step in
term-delay-both = Put a turn off before doing anything, and step in after a later one.

term-ready = Ready | readied | trigger
term-ready-both = Keep an action for an enemy's turn. It is taken just after its trigger, and lapses at the fighter's next turn.

term-charge = Charge | charges
term-charge-both = A move towards an enemy and then a strike at +1, which ends the turn.

term-shove = Shove | bull rush
term-shove-arena = An unarmed strike that does no damage, and pushes the target back to Close.
term-shove-tactics = STR against Fortitude. It pushes the target one square, and takes their place.

term-grab = Grab | grabbed | grabbing | keep hold | escape
term-grab-arena = An unarmed strike with a free hand. While it holds, the target's moves need 3 more.
term-grab-tactics = STR against Reflex, with a free hand. The target cannot move until they escape.

term-potion = Potion | potions
term-potion-arena = Drunk, or given to an ally at Contact, for one action die. Classic has none.
term-potion-tactics = Drawn and then drunk with minor actions, or given to an ally with a standard one.

term-reaction = Reaction | reactions | react
term-reaction-both = Something done in another fighter's turn.

term-origin = Origin | origins
term-origin-arena = Where a fighter comes from. It gives something, and takes something.

term-trait = Trait | traits
term-trait-arena = What sets a fighter apart. No two in a gauntlet team share one.

term-cost = Cost | points
term-cost-both = What a fighter is worth, worked out from their numbers. Sides with equal totals are about evenly matched.

term-seed = Seed
term-seed-both = The number that all the dice follow from. The same seed and the same choices give the same match.

term-practice = Practice
term-practice-both = A match in which the dice to come have been seen, by rewinding or by taking over a replay.

term-hitpoints = Hit points | hit point
term-hitpoints-tactics = Damage comes off them. At none a fighter is down.

term-down = =Down | death save | downed
term-down-tactics = At no hit points: prone, and unable to act. Each turn ends with a death save, and the third failure kills.

term-ac = AC
term-ac-tactics = Armour class: the defence that weapon attacks must reach.

term-fortitude = Fortitude | =Fort
term-fortitude-tactics = The defence against a bull rush, an escape by STR and some powers.

term-reflex = Reflex | =Ref
term-reflex-tactics = The defence against a grab, an escape by DEX and some powers.

term-will = =Will
term-will-tactics = The defence against powers that work on the mind.

term-speed = =Speed | walk
term-speed-tactics = A walk is a move action that covers up to Speed in squares. A diagonal is one.

term-standard = =Standard
term-standard-tactics = The greatest of a turn's three actions. It pays for an attack, a charge or most powers.

term-minor = Minor
term-minor-tactics = The least of a turn's three actions. It draws, stows, loads, drinks or moves a door.

term-actionpoint = Action point | =Point
term-actionpoint-tactics = Once a battle, it buys one more standard action.

term-shift = Shift | shifts
term-shift-tactics = A move of one square that provokes nothing.

term-run = =Run | running
term-run-tactics = A walk of two more squares. Until their next turn the runner is easier to hit, and attacks at −5.

term-prone = Prone | crawl | stand up
term-prone-tactics = On the floor: −2 to attack, and easier to strike. A prone fighter can crawl at half Speed, or stand with a move action.

term-opportunity = Opportunity | opportunity attack | provokes | provoke
term-opportunity-tactics = A free melee attack on an enemy who leaves a square beside you, or shoots from one.

term-advantage = Combat advantage | flank | flanking | flanked
term-advantage-tactics = +2 to hit a foe who is running, is prone and being struck, or has your ally on their opposite side.

term-critical = Critical | natural
term-critical-tactics = A 20 on the die always hits, for full damage. A 1 always misses.

term-load = Load | loaded | unloaded | loading
term-load-tactics = A crossbow must be loaded after each shot, with a minor action.

term-size = Size
term-size-tactics = Nobody can grab a foe who is two sizes larger. Everyone fills one square.
