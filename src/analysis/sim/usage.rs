//! How often each action, spell and power was chosen.

use crate::rules::{Action, Setup, SpellId, Tier};

/// Memory use depends only on the match's content, not on the number of games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// In the order of [`Usage::ACTIONS`].
    actions: Vec<u64>,
    /// Three for each spell, by tier.
    casts: Vec<u64>,
    powers: Vec<u64>,
}

/// Declares each kind of action once, with the name that the simulator prints.
macro_rules! kinds {
    ($($name:literal: $pattern:pat),* $(,)?) => {
        impl Usage {
            const ACTIONS: &[&str] = &[$($name),*];

            fn kind_of(action: Action) -> usize {
                // A match, so that an action that is left out does not compile.
                let name = match action { $($pattern => $name),* };
                Self::ACTIONS.iter().position(|&it| it == name).unwrap_or_default()
            }
        }
    };
}

kinds! {
    "move": Action::Move,
    "shift": Action::Shift,
    "run": Action::Run,
    "crawl": Action::Crawl,
    "stand": Action::Stand,
    "strike": Action::Strike(_),
    "unarmed": Action::StrikeUnarmed,
    "shoot": Action::Shoot(_),
    "cast": Action::Cast(..),
    "spell_attack": Action::SpellAttack,
    "power": Action::Use(_),
    "charge": Action::Charge(_),
    "shove": Action::Shove,
    "grab": Action::Grab,
    "sustain": Action::Sustain,
    "release": Action::Release,
    "escape": Action::Escape(_),
    "draw": Action::Draw(_),
    "stow": Action::Stow(_),
    "load": Action::Load(_),
    "drink": Action::Drink(_),
    "give": Action::Give(_),
    "door": Action::Door,
    "action_point": Action::ActionPoint,
    "ready": Action::Ready(_),
    "delay": Action::Delay,
    "step_in": Action::StepIn,
    "strike_first": Action::StrikeFirst(_),
    "counter": Action::Counter,
    "dispel": Action::Dispel,
    "soak": Action::Soak,
    "place": Action::Place,
    "pass": Action::Pass,
    "upkeep": Action::Upkeep(_),
    "end_turn": Action::EndTurn,
    "concede": Action::Concede(_),
}

impl Usage {
    pub fn count(&mut self, action: Action) {
        add(&mut self.actions, Self::kind_of(action), 1);
        match action {
            Action::Cast(spell, tier) => add(&mut self.casts, cast_index(spell, tier), 1),
            Action::Use(power) => add(&mut self.powers, power.0.into(), 1),
            _ => {}
        }
    }

    pub fn merge(&mut self, other: &Self) {
        merge(&mut self.actions, &other.actions);
        merge(&mut self.casts, &other.casts);
        merge(&mut self.powers, &other.powers);
    }

    /// The actions that were chosen at least once.
    pub fn actions(&self) -> impl Iterator<Item = (&'static str, u64)> {
        let counted = Self::ACTIONS
            .iter()
            .copied()
            .zip(self.actions.iter().copied());
        counted.filter(|&(_, count)| count > 0)
    }

    /// Every spell in the match, with its casts by tier.
    pub fn spells<'a>(&self, setup: &'a Setup) -> impl Iterator<Item = (&'a str, [u64; 3])> {
        let casts = |spell| {
            Tier::ALL.map(|tier| {
                self.casts
                    .get(cast_index(spell, tier))
                    .copied()
                    .unwrap_or(0)
            })
        };
        (0..)
            .zip(&setup.spells)
            .map(move |(nth, spell)| (&*spell.id, casts(SpellId(nth))))
    }

    /// Every power in the match that is used by choice.
    pub fn powers<'a>(&self, setup: &'a Setup) -> impl Iterator<Item = (&'a str, u64)> {
        let chosen = setup
            .powers
            .iter()
            .enumerate()
            .filter(|(_, power)| power.item.action.cost().is_some());
        chosen.map(|(nth, power)| (&*power.id, self.powers.get(nth).copied().unwrap_or(0)))
    }
}

fn cast_index(spell: SpellId, tier: Tier) -> usize {
    usize::from(spell.0) * Tier::ALL.len() + tier as usize
}

/// Adds to the count at `index`, growing the list if necessary.
pub(super) fn add(counts: &mut Vec<u64>, index: usize, amount: u64) {
    if counts.len() <= index {
        counts.resize(index + 1, 0);
    }
    counts[index] += amount;
}

pub(super) fn merge(counts: &mut Vec<u64>, others: &[u64]) {
    for (index, &amount) in others.iter().enumerate() {
        add(counts, index, amount);
    }
}
