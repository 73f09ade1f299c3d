## The builder

builder-title = Fighter builder
builder-new = New fighter
builder-copy = Start from another
builder-roster = Your roster ({ $count })
builder-novice = Newcomer
builder-name = Name
builder-description = A line about them
builder-look = Choose a look
builder-level = Level
builder-hitpoints = Hit points
builder-size = Size
builder-left = { $left ->
    [0] All spent
   *[other] { $left } left to spend
}
builder-total = { $total } in all
builder-reroll = Roll again
builder-bought = There are { $budget } to share out, and no stat may pass { $most }. Lower one to raise another.
builder-rolled = Each stat is the highest of { $dice } dice, divided by { $divisor } and rounded down. That averages { $mean } in all, against { $budget } for bought stats, and the cost shows it.
builder-given = This fighter's file gives the stats outright, so they have no budget.
builder-free = Tactics has no budget: set any numbers, and the cost says what they are worth. The fighters of its skirmish cost about 100 each.
builder-values = In a fight
builder-nothing = Nothing
builder-unsaved = There are changes that have not been saved.
builder-saved = Saved as { $file }
builder-deleted = Deleted. They stay on this screen until you open another.
builder-discard = Discard the changes to { $name }?
builder-delete = Delete
builder-try = Try in a duel
builder-trial = Trial duel
builder-save = Save
builder-return = Back to the builder
builder-roster-hint = Fighters that you save are listed here, and can be picked for a custom skirmish.
builder-changes = { $name } { $from } → { $to }
builder-cost = Points
builder-more = More
builder-less = Less

method-bought = Buy stats
method-rolled = Roll stats
method-about-bought = Share out a fixed total as you like.
method-about-rolled = Let the dice decide. It usually gives a stronger and dearer fighter.

slot-weapon = Weapon
slot-armour = Armour
slot-shield = Shield
slot-potion = Potion
slot-origin = Origin
slot-trait = Trait
slot-spell = Spell
slot-power = Power
slot-add-weapon = Add a weapon
slot-add-armour = Put on armour
slot-add-shield = Take a shield
slot-add-potion = Add a potion
slot-add-origin = Choose an origin
slot-add-trait = Choose a trait
slot-add-spell = Learn a spell
slot-add-power = Learn a power

look-brute = Brute
look-champion = Champion
look-cutthroat = Cutthroat
look-duelist = Duelist
look-dummy = Dummy
look-hound = Hound
look-knight = Knight
look-lancer = Lancer
look-mage = Mage
look-monk = Monk
look-priest = Priest
look-ranger = Ranger
look-sentinel = Sentinel
look-wisp = Wisp
look-witch = Witch

means-nothing = Of no use without a ranged weapon or spell.
means-action = Dice for each turn, to move, attack and counter with. Wounded, they have { $wounded }.
means-melee = A strike hits a { $foe } { $one } of the time with one die, and { $two } with two.
means-shooting = A shot hits a { $foe } in the open { $one } of the time with one die, and { $two } with two.
means-power = { $source }: a { $foe } soaks it { $one } of the time with one die, and { $two } with two.
means-guard = A { $foe }'s strike hits them { $one } of the time with one die, and { $two } with two.
means-cover = In the open, a { $foe }'s shot hits them { $one } of the time with one die, and { $two } with two.
means-protection = They soak a { $foe }'s hit { $one } of the time with one die, and { $two } with two.
means-stamina = Dice to soak hits with, for the whole battle.
means-initiative = They act before a { $foe } { $chance } of the time.
means-attack = { $source }: it hits a { $foe } { $chance } of the time.
means-damage = { $hits ->
    [one] One average hit puts
   *[other] { $hits } average hits put
} a { $foe } down.
means-hitpoints = A { $foe } needs { $hits ->
    [one] one average hit
   *[other] { $hits } average hits
} to put them down.
means-ac = A { $foe }'s weapon hits them { $chance } of the time.
means-defence = A power at { $bonus } against it hits { $chance } of the time.
means-speed = One walk covers { $squares ->
    [one] 1 square
   *[other] { $squares } squares
}.

## The custom skirmish

custom-title = Custom skirmish
custom-sides = Sides
custom-sides-hint = Every side is against every other.
custom-single = One battle
custom-single-hint = The winner takes all.
custom-series = Best of three
custom-series-hint = The same teams fight until one side has won twice.
custom-players = Players
custom-player = Player { $number }
custom-all = Several
custom-add = Add a fighter
custom-points = { $points } points
custom-numbered = { $side } { $kind } { $number }
custom-empty = { $side } has no fighters yet. Add some, or hold a draft.
custom-length = Length
custom-arena = Arena
custom-add-player = Add a player
custom-swap = Swap
custom-remove = Remove

draft-title = Draft the teams
draft-turn = { $who } picks, for { $side }
draft-over = The draft is over
draft-each = Picks for each side
draft-each-hint = Changing it deals a new pool.
draft-again = Deal again
draft-accept = Take these teams
draft-undo = Undo { $who }'s pick
draft-taken = Taken by { $who }
draft-would-total = Team: { $from } → { $to } points

versus-title = Two players
versus-start = Start
versus-tally = { $first } v { $second }: { $won } – { $lost }
versus-same-name = The two players need different names.
versus-teams = Teams
versus-draft = Draft
versus-draft-hint = Take turns to pick three fighters each from one pool.
versus-skirmish = Ready-made
versus-skirmish-hint = The three against three of the skirmish.
versus-duel = Duel
versus-duel-hint = One fighter each.
