//! Text for actions, commands, action costs and the triggers of readied actions.

use super::{Words, tr};
use crate::rules::{
    Action, ActionKind, Aim, Command, GameView, Question, Readied, Trigger, UpkeepStep, Watch,
};

impl Words<'_> {
    pub fn action(&self, game: &GameView, action: Action) -> String {
        let with = |id, gear| tr!(self.text, id, gear = self.gear(gear));
        match (action, action.source()) {
            (Action::Draw(gear), _) => with("deed-draw", gear),
            (Action::Stow(gear), _) => with("deed-stow", gear),
            (Action::Load(gear), _) => with("deed-load", gear),
            (Action::Drink(gear), _) => with("deed-drink", gear),
            (Action::Give(gear), _) => with("deed-give", gear),
            (_, Some(source)) => self.source_in_full(source),
            (Action::Move, _) => self.text.variant("move", game.ruleset()),
            (Action::Charge(target), _) => tr!(
                self.text,
                "deed-charge-at",
                target = self.fighter(&game.fighter(target))
            ),
            (Action::Ready(_), _) => tr!(self.text, "deed-ready"),
            (plain, _) => self.text.variant("deed", plain),
        }
    }

    /// A whole command, worded as an answer to the pending decision: `Sword on Mara, with 2 dice`.
    pub fn command(&self, game: &GameView, Command { action, aim, dice }: Command) -> String {
        let (text, decision) = (self.text, game.decision());
        let label = match (action, decision.map(|it| it.question)) {
            (Action::Pass, Some(Question::Counter(_))) => tr!(text, "command-no-counter"),
            (Action::Pass, Some(Question::Dispel(_))) => tr!(text, "command-no-dispel"),
            (Action::Pass, Some(Question::Soak(_))) => tr!(text, "command-no-soak"),
            (
                Action::Pass
                | Action::Counter
                | Action::Dispel
                | Action::Soak
                | Action::SpellAttack,
                _,
            ) => text.variant("command", action),
            (Action::Concede(_), _) => tr!(text, "command-concede"),
            (Action::Ready(trigger), _) => {
                tr!(
                    text,
                    "command-ready",
                    when = self.watch(
                        game,
                        Watch {
                            trigger,
                            enemy: aim.fighter()
                        }
                    )
                )
            }
            (Action::Upkeep(step @ (UpkeepStep::Tick(slot) | UpkeepStep::End(slot))), _) => {
                let effect = decision.and_then(|it| game.fighter(it.fighter).effects.get(slot));
                let id = if step == UpkeepStep::End(slot) {
                    "command-end-effect"
                } else {
                    "command-tick"
                };
                tr!(
                    text,
                    id,
                    effect = effect
                        .map(|it| self.status_in_brief(it.status))
                        .unwrap_or_default()
                )
            }
            _ => self.action(game, action),
        };
        let aimed =
            match aim {
                Aim::Fighter(target) if !matches!(action, Action::Ready(_)) => {
                    tr!(
                        text,
                        "spell-on",
                        spell = label,
                        target = self.fighter(&game.fighter(target))
                    )
                }
                Aim::Cell(cell) => {
                    let (x, y) =
                        decision.map_or((0, 0), |it| game.fighter(it.fighter).cell().towards(cell));
                    let offsets = [
                        (x, "command-left", "command-right"),
                        (y, "command-up", "command-down"),
                    ];
                    let offsets = offsets.into_iter().filter(|offset| offset.0 != 0).map(
                        |(by, less, more)| {
                            tr!(text, if by < 0 { less } else { more }, cells = by.abs())
                        },
                    );
                    tr!(
                        text,
                        "command-to",
                        deed = label,
                        way = text.list(offsets),
                        moves = if (x, y) == (0, 0) { "no" } else { "yes" }
                    )
                }
                _ => label,
            };
        tr!(text, "command-dice", deed = aimed, dice = dice)
    }

    /// `comes into reach`.
    pub fn trigger(&self, trigger: Trigger) -> String {
        match trigger {
            Trigger::Enters(band) => tr!(self.text, "trigger-enters", band = self.band(band)),
            Trigger::Casts => self
                .text
                .variant("trigger-casts", self.setup.rules.ruleset()),
            plain => self.text.variant("trigger", plain),
        }
    }

    /// `when Mara comes into reach`.
    pub fn watch(&self, game: &GameView, watch: Watch) -> String {
        let enemy = match watch.enemy {
            Some(enemy) => self.fighter(&game.fighter(enemy)),
            None => tr!(self.text, "watch-anyone"),
        };
        tr!(
            self.text,
            "watch-when",
            enemy = enemy,
            trigger = self.trigger(watch.trigger)
        )
    }

    pub fn readied(&self, game: &GameView, readied: Readied) -> String {
        tr!(
            self.text,
            "watch-readied",
            action = self.action(game, readied.action),
            dice = readied.dice,
            when = self.watch(game, readied.watch)
        )
    }

    pub fn action_kind(&self, kind: ActionKind) -> String {
        self.text.variant("cost", kind)
    }
}
