//! A [`Bout`]'s commands and queries for what Tournament and Tactics add.

use super::{Asked, Bout};
use crate::rules::*;

/// Commands, for whoever is deciding.
impl Bout {
    fn decider(&self) -> &Fighter {
        &self.state.fighters[self.asked().0.index()]
    }

    /// A weapon, in hand or not.
    pub fn carried(&self, nth: usize) -> GearId {
        self.decider().kit.weapons[nth].expect("a weapon")
    }

    pub fn potion(&self) -> GearId {
        self.decider().kit.potions().next().expect("a potion")
    }

    pub fn power(&self, nth: usize) -> Action {
        Action::Use(self.decider().powers.0[nth].expect("a power").power)
    }

    /// Uses a power that rolls nothing.
    #[track_caller]
    pub fn use_power(&mut self, nth: usize, aim: impl Into<Aim>) {
        self.roll(self.power(nth), aim, &[]);
    }

    /// Takes an action that has no aim and rolls nothing.
    #[track_caller]
    pub fn take(&mut self, action: Action) {
        self.answer(action, &[]);
    }

    /// Takes an action that is aimed at a square and rolls nothing.
    #[track_caller]
    pub fn go(&mut self, action: Action, x: i8, y: i8) {
        self.roll(action, Cell::new(x, y), &[]);
    }

    /// Readies an action against any enemy in Tactics, and ends the turn.
    #[track_caller]
    pub fn ready(&mut self, trigger: Trigger, action: Action) {
        self.take(Action::Ready(trigger));
        self.take(action);
        self.end_turn();
    }

    /// Concedes for `side` in a copy of the match, and returns who is then asked what.
    #[track_caller]
    pub fn asked_without(&self, side: Side) -> (FighterId, Asked) {
        let mut after = self.clone();
        after.take(Action::Concede(side));
        after.asked()
    }
}

/// Queries.
impl Bout {
    pub fn is_arena(&self) -> bool {
        self.setup.rules.ruleset() == Ruleset::Arena
    }

    /// What the latest step's last attack added to its dice, and what it had to reach.
    #[track_caller]
    pub fn comparison(&self) -> (i32, i32) {
        let sums = |event: &Event| match event {
            Event::AttackCompared { skill, need, .. } => Some((skill.total(), need.total())),
            _ => None,
        };
        self.events.iter().rev().find_map(sums).expect("an attack")
    }

    /// [`Bout::comparison`] for a Tactics attack that is tried in a copy of the match.
    #[track_caller]
    pub fn try_attack(&self, action: Action, target: FighterId) -> (i32, i32) {
        let mut after = self.clone();
        after.roll(action, target, &[1]);
        after.comparison()
    }

    /// The standard, move and minor actions that are left.
    pub fn actions_left(&self) -> [u8; 3] {
        let left = self.state.turn.actions;
        [left.standard, left.r#move, left.minor]
    }

    pub fn is_prone(&self, fighter: FighterId) -> bool {
        self.view().fighter(fighter).stance.prone
    }

    pub fn grabbing(&self, fighter: FighterId) -> Option<FighterId> {
        self.view().fighter(fighter).grabbing()
    }

    /// The squares that the latest step's moves ended on.
    pub fn move_destinations(&self) -> Vec<(i8, i8)> {
        let end = |event: &Event| match event {
            Event::Moved { path, .. } => path.last().map(|&cell| cell.into()),
            _ => None,
        };
        self.events.iter().filter_map(end).collect()
    }

    /// The match so far, as one word for each event that concerns turns and durations.
    ///
    /// `|` opens a round after the first. `[A` starts A's turn and `A]` ends it. The words that
    /// name an effect give its bearer.
    pub fn timeline(&self) -> String {
        let word = |event: &Event| {
            let (before, fighter, after) = match *event {
                Event::RoundStarted(2..) => return Some("|".to_owned()),
                Event::TurnStarted(fighter) => ("[", fighter, ""),
                Event::TurnEnded(fighter) => ("", fighter, "]"),
                Event::Delayed(fighter) => ("delay:", fighter, ""),
                Event::SteppedIn(fighter) => ("in:", fighter, ""),
                Event::DelayLapsed(fighter) => ("lost:", fighter, ""),
                Event::ReadyTaken(fighter) => ("react:", fighter, ""),
                Event::EffectTicked { fighter, .. } => ("tick:", fighter, ""),
                Event::SaveRolled { fighter, .. } => ("save:", fighter, ""),
                Event::EffectEnded { fighter, .. } => ("end:", fighter, ""),
                _ => return None,
            };
            Some(format!("{before}{}{after}", char::from(b'A' + fighter.0)))
        };
        let words: Vec<_> = self.history.iter().filter_map(word).collect();
        words.join(" ")
    }
}
