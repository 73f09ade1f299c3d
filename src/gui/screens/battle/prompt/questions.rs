//! The questions that take no dice to answer: upkeep, delays, readied actions and opportunities.

use super::menu::{Menu, Pick, PromptContext, Tile, digit_key};
use crate::odds;
use crate::rules::common::order;
use crate::rules::{Action, Aim, FighterId, Question, Ruleset, UpkeepStep};
use crate::text::tr;

impl PromptContext<'_> {
    /// `None` for a question that is answered with dice alone.
    pub fn interruption(&self, question: Question) -> Option<Menu> {
        let (text, game) = (self.words.text, self.game);
        let actor = game.table.turn.fighter;
        let (id, other) = match question {
            Question::StepIn if order::has_later_turn(game) => ("ask-step-in", self.next_to_act()),
            Question::StepIn => ("ask-last-chance", actor),
            Question::React => ("ask-react", actor),
            Question::Opportunity(target) => ("ask-opportunity", target),
            Question::Charge(target) => ("ask-charge", target),
            Question::FreeStep(Some(_)) => ("ask-follow", actor),
            Question::FreeStep(None) => ("ask-shift", actor),
            _ => return None,
        };
        let say = |part| {
            tr!(
                text,
                &format!("{id}-{part}"),
                fighter = self.name(self.fighter.id),
                other = self.name(other)
            )
        };
        let offers = game.offers();
        if let (Ruleset::Arena, Question::Charge(_), &[only]) =
            (game.ruleset(), question, &offers[..])
        {
            return Some(self.dice_for(only, Aim::Nothing));
        }
        let tile = |action: Action| {
            if action == Action::Pass {
                return Tile {
                    key: digit_key(0),
                    ..Tile::new(
                        "pass",
                        say("pass"),
                        say("cost"),
                        Ok(Pick::Submit(action.alone())),
                    )
                };
            }
            let mut tile = Tile {
                key: None,
                ..self.action_tile(action)
            };
            tile.is_default = matches!(tile.pick, Ok(Pick::Submit(_)));
            match (question, odds::attack_made(game, action.alone())) {
                (Question::FreeStep(Some(_)), _) => {
                    (tile.label, tile.detail, tile.tooltip) =
                        (say("take"), say("gain"), String::new())
                }
                (_, Some(attack)) if self.is_tactics() && tile.is_default => {
                    self.quote(&mut tile, &attack)
                }
                _ => {}
            }
            tile
        };
        let aiming = (question == Question::FreeStep(None))
            .then(|| (Action::Shift, game.aims(Action::Shift)));
        Some(Menu {
            title: say("title"),
            hint: say("hint"),
            tiles: offers.into_iter().map(tile).collect(),
            aiming,
            ..Menu::default()
        })
    }

    /// Whose turn begins next, if no delayer steps in.
    fn next_to_act(&self) -> FighterId {
        let (game, order) = (self.game, &self.game.table.order);
        let mut later = order
            .after(game.table.turn.fighter)
            .iter()
            .map(|place| place.fighter);
        later
            .find(|&id| game.fighter(id).is_alive())
            .unwrap_or(self.fighter.id)
    }

    pub fn upkeep(&self) -> Menu {
        let (words, text) = (self.words, self.words.text);
        let tiles = self.game.offers().into_iter().filter_map(|action| {
            let (id, slot) = match action {
                Action::Upkeep(UpkeepStep::Tick(slot)) => ("tile-tick", slot),
                Action::Upkeep(UpkeepStep::End(slot)) => ("tile-expire", slot),
                _ => return None,
            };
            let effect = self.fighter.effects.get(slot)?;
            let label = tr!(text, id, origin = words.source(effect.origin));
            Some(Tile::new(
                "upkeep",
                label,
                words.status(effect.status),
                Ok(Pick::Submit(action.alone())),
            ))
        });
        Menu {
            title: tr!(text, "prompt-upkeep", fighter = self.name(self.fighter.id)),
            hint: tr!(text, "prompt-upkeep-hint"),
            tiles: tiles.collect(),
            ..Menu::default()
        }
    }
}
