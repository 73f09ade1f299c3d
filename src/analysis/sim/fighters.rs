//! How each fighter of an Arena match played, and where the dice came from.

use std::ops::AddAssign;

use serde::Serialize;

use crate::rules::common::reach;
use crate::rules::{
    Action, ActionSource, Command, Decision, Event, FighterId, FighterSet, GameView, Log,
    MAX_FIGHTERS, Pool, PoolCause, Question, Setup, TurnNumber,
};

/// Declares a struct of counts that can be added to another.
macro_rules! counts {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $field:ident),* $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
        pub struct $name { $($(#[$doc])* pub $field: u64),* }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                $(self.$field += other.$field;)*
            }
        }
    };
}

counts! {
    /// `aleator sim --json` prints these by name.
    FighterCounts {
        turns,
        /// Turns in which they could have struck a standing enemy.
        could_strike,
        /// Turns that they chose to end with a die that could have struck.
        kept,
        /// Turns in which they struck with their last die.
        spent,
        attacks,
        counters,
        casts,
        cast_dice,
        surges,
        dispels,
        /// Mana dice that effects drained in their turns.
        mana_drained,
        /// Games in which they fell before their first turn.
        fell_early,
    }
}

counts! {
    /// The dice that came into the action pools and the mana pool.
    DiceSources {
        refills,
        mana_rolls,
        action_from_gear,
        mana_from_gear,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// By [`FighterId`].
    pub fighters: [FighterCounts; MAX_FIGHTERS],
    pub dice: DiceSources,
}

#[cfg(any(test, feature = "bench"))]
impl Counts {
    /// Of all the fighters together.
    pub fn total(&self) -> FighterCounts {
        let mut total = FighterCounts::default();
        self.fighters.iter().for_each(|&it| total += it);
        total
    }
}

impl AddAssign<&Self> for Counts {
    fn add_assign(&mut self, other: &Self) {
        for (own, theirs) in self.fighters.iter_mut().zip(other.fighters) {
            *own += theirs;
        }
        self.dice += other.dice;
    }
}

/// Counts one match into a [`Counts`].
pub struct CountingLog<'a> {
    counts: &'a mut Counts,
    action_pools: [i32; MAX_FIGHTERS],
    /// Each fighter's latest turn, and the latest in which they could strike.
    last_turn: [Option<TurnNumber>; MAX_FIGHTERS],
    last_strike_chance: [Option<TurnNumber>; MAX_FIGHTERS],
    /// The entrants who are standing, and have yet to have a turn.
    waiting: FighterSet,
}

impl<'a> CountingLog<'a> {
    pub fn new(setup: &Setup, counts: &'a mut Counts) -> Self {
        Self {
            counts,
            action_pools: Default::default(),
            last_turn: Default::default(),
            last_strike_chance: Default::default(),
            waiting: (0..setup.entrants.len() as u8).map(FighterId).collect(),
        }
    }

    /// `game` is the match just before the command.
    pub fn count_command(&mut self, game: &GameView, command: Command) {
        self.count_falls(game);
        let Some(Decision { fighter, question }) = game.decision() else {
            return;
        };
        if question == Question::Act {
            self.count_turn(game, fighter, command.action);
        }
        let counts = &mut self.counts.fighters[fighter.index()];
        let is_strike = matches!(command.action, Action::Strike(_) | Action::StrikeUnarmed);
        counts.spent += u64::from(is_strike && command.dice == game.fighter(fighter).action.0);
        match command.action {
            Action::Counter => counts.counters += 1,
            Action::Dispel => counts.dispels += 1,
            Action::Cast(..) => {
                counts.casts += 1;
                counts.cast_dice += u64::from(command.dice);
            }
            action => counts.attacks += u64::from(action.is_basic_attack()),
        }
    }

    fn count_turn(&mut self, game: &GameView, fighter: FighterId, action: Action) {
        let (nth, now) = (fighter.index(), Some(game.table.turn.number));
        let counts = &mut self.counts.fighters[nth];
        self.waiting = self.waiting.without(fighter);
        counts.turns += u64::from(std::mem::replace(&mut self.last_turn[nth], now) != now);
        let (is_counted, is_ending) = (
            self.last_strike_chance[nth] == now,
            action == Action::EndTurn,
        );
        if (is_ending || !is_counted) && reach::available_strike(game, fighter).is_some() {
            self.last_strike_chance[nth] = now;
            counts.could_strike += u64::from(!is_counted);
            counts.kept += u64::from(is_ending);
        }
    }

    /// Call this once more when the match is over.
    pub fn count_falls(&mut self, game: &GameView) {
        for fighter in self.waiting.iter() {
            if game.fighter(fighter).has_fallen() {
                self.waiting = self.waiting.without(fighter);
                self.counts.fighters[fighter.index()].fell_early += 1;
            }
        }
    }
}

impl Log for CountingLog<'_> {
    const KEEPS_EVENTS: bool = false;

    fn record(&mut self, _: Event) {}

    fn count_dice(&mut self, turn: FighterId, pool: Pool, change: i32, cause: PoolCause) {
        let Counts { fighters, dice } = &mut *self.counts;
        let [gained, lost] = [change, -change].map(|it| it.max(0) as u64);
        let is_from_gear = matches!(
            cause,
            PoolCause::Effect(ActionSource::Gear(_) | ActionSource::Weapon(_))
        );
        match (pool, cause) {
            (Pool::Action(fighter), _) => {
                let held = &mut self.action_pools[fighter.index()];
                *held += change;
                // A refill replaces the dice that were kept, so it is the whole of the new pool.
                dice.refills += u64::from(cause == PoolCause::Refill) * *held as u64;
                dice.action_from_gear += u64::from(is_from_gear) * gained;
            }
            (Pool::Mana, PoolCause::ManaRoll) => dice.mana_rolls += gained,
            (Pool::Mana, PoolCause::Surge) => fighters[turn.index()].surges += 1,
            (Pool::Mana, PoolCause::Effect(_)) => {
                dice.mana_from_gear += u64::from(is_from_gear) * gained;
                fighters[turn.index()].mana_drained += lost;
            }
            (Pool::Mana | Pool::Stamina(_), _) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Band;
    use crate::testing::*;

    /// Plays each command with its faces, and counts them all.
    fn counted(mut bout: Bout, steps: &[(Command, &[u8])]) -> Counts {
        let (setup, mut counts) = (bout.setup.clone(), Counts::default());
        let mut counter = CountingLog::new(&setup, &mut counts);
        for &(command, faces) in steps {
            counter.count_command(&bout.view(), command);
            (bout
                .state
                .play(&setup, &mut ScriptedDice::new(faces), &mut counter)
                .submit(command))
            .unwrap();
        }
        counter.count_falls(&bout.view());
        counts
    }

    #[test]
    fn a_die_is_kept_only_if_it_could_have_struck() {
        for (band, expected) in [(Band::Close, (1, 1, 1)), (Band::Ranged, (1, 0, 0))] {
            let bout = duel(band, blue().weapon(SWORD), red());
            let own = counted(bout, &[(Action::EndTurn.alone(), &[])]).fighters[0];
            assert_eq!((own.turns, own.could_strike, own.kept), expected);
        }
    }

    #[test]
    fn a_fall_before_the_first_turn_and_the_dice_of_gear_are_counted() {
        let axe = "(kind: Melee, deadly: true), when: {Hits: [Drain(Mana, 2), OnCaster([Grant(Action, 3)])]}";
        let bout = duel(Band::Close, blue().weapon(axe), red().stamina(0));
        let strike = bout.sword().at(B, 1);
        let counts = counted(bout, &[(strike, &[6])]);
        let [own, theirs, ..] = counts.fighters;
        assert_eq!((own.fell_early, theirs.fell_early), (0, 1));
        assert_eq!(
            (own.attacks, own.mana_drained, counts.dice.action_from_gear),
            (1, 2, 3)
        );
        assert_eq!(counts.total().turns, 1);
    }
}
