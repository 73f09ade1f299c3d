//! The choices that come before the dice: an action, a tier, a target, a step of upkeep.

use bevy_egui::egui::Key;

use super::Draft;
use super::menu::{Asker, Menu, Pick, Tile};
use crate::gui::{art::Picture, ui::theme};
use crate::odds;
use crate::rules::arena::{attack, movement, reach, soak};
use crate::rules::*;
use crate::text::{capitalised, tr};

impl Asker<'_> {
    pub fn actions(&self) -> Menu {
        let (words, text) = (self.words, self.words.text);
        let tiles = self.game.offers().into_iter().filter_map(|action| {
            Some(match action {
                Action::Move => {
                    let detail = match movement::need::<i32>(self.game, self.fighter.id) {
                        ..=1 => tr!(text, "tile-move-sure"),
                        need => tr!(text, "tile-move-detail", need = need),
                    };
                    Tile {
                        picture: Some(Picture::prop("boot")),
                        ..Tile::new("move", tr!(text, "tile-move"), detail, self.begin(action))
                    }
                }
                Action::Cast(spell, Tier::Low) => self.spell_tile(spell),
                Action::Cast(..) => return None,
                Action::EndTurn => Tile {
                    key: Some(Key::E),
                    picture: Some(Picture::prop("hourglass")),
                    ..Tile::new(
                        "end",
                        tr!(text, "tile-end"),
                        tr!(text, "tile-end-detail", dice = self.fighter.action.0),
                        Ok(Pick::Submit(action.alone())),
                    )
                },
                _ => {
                    let means = action.means()?;
                    let detail = capitalised(
                        &words.describe_attack(self.game.setup.attack(means)?, Some(&self.fighter)),
                    );
                    let name = if matches!(action, Action::Shoot(_)) {
                        "shoot"
                    } else {
                        "strike"
                    };
                    Tile {
                        picture: Picture::means(self.game.setup, means),
                        ..Tile::new(name, words.means(means), detail, self.begin(action))
                    }
                }
            })
        });
        let can_move = self.begin(Action::Move).is_ok();
        Menu {
            title: tr!(text, "prompt-act", fighter = self.name(self.fighter.id)),
            hint: tr!(
                text,
                if can_move {
                    "prompt-act-hint"
                } else {
                    "prompt-act-hint-rooted"
                }
            ),
            tiles: tiles.collect(),
            aiming: can_move.then(|| (Action::Move, self.game.aims(Action::Move))),
        }
    }

    /// A spell can be chosen if any of its tiers can.
    fn spell_tile(&self, spell: SpellId) -> Tile {
        let words = self.words;
        let [low, mid, high] = Tier::ALL.map(|tier| self.begin(Action::Cast(spell, tier)));
        let usable = Tier::ALL
            .into_iter()
            .zip([&low, &mid, &high])
            .filter(|(_, pick)| pick.is_ok());
        let detail = tr!(
            words.text,
            "tile-spell",
            tiers = words.text.list(usable.map(|(tier, _)| words.tier(tier)))
        );
        let pick = high
            .or(mid)
            .or(low)
            .map(|_| Pick::Draft(Draft::Spell(spell)));
        let describe = |tier| words.describe_tier(spell, tier, Some(&self.fighter));
        let tiers = Tier::ALL.map(|tier| format!("{}  {}", words.tier(tier), describe(tier)));
        Tile {
            colour: theme::legible(theme::from_content(self.game.setup[spell].colour)),
            tooltip: tiers.join("\n"),
            picture: Some(Picture::prop("spell")),
            ..Tile::new("spell", words.spell(spell), detail, pick)
        }
    }

    /// Where choosing an action leads: straight to the dice if there is only one thing to aim at.
    fn begin(&self, action: Action) -> Result<Pick, String> {
        self.game
            .dice_range(action)
            .map_err(|why| self.words.refusal(self.game, why))?;
        let mut aims = self.game.aims(action).iter();
        match (aims.next(), aims.next()) {
            (None, _) => Err(self.why_no_aim(action)),
            (Some(only), None) => Ok(Pick::Draft(Draft::Aimed(action, only))),
            _ => Ok(Pick::Draft(Draft::Action(action))),
        }
    }

    fn why_no_aim(&self, action: Action) -> String {
        let side = self.fighter.side();
        let nearest = self.game.nearest(self.fighter.id, |other| {
            other.side() != side && other.is_alive()
        });
        match nearest.map(|enemy| (enemy, self.game.check_aim(action, enemy.into()))) {
            Some((enemy, Err(why))) if why != Refusal::BadAim => {
                let reason = self.words.refusal(self.game, why);
                tr!(
                    self.words.text,
                    "tile-nobody",
                    fighter = self.name(enemy),
                    reason = reason
                )
            }
            _ => tr!(self.words.text, "tile-nowhere"),
        }
    }

    pub fn tiers(&self, spell: SpellId) -> Menu {
        let (words, text) = (self.words, self.words.text);
        let tile = |tier| {
            let detail = words.describe_tier(spell, tier, Some(&self.fighter));
            let label = words.means_in_full(Means::Spell(spell, tier));
            // The fewest dice that give an even chance, or else the most that can be rolled.
            let most = self
                .game
                .dice_range(Action::Cast(spell, tier))
                .map_or(0, |range| *range.end());
            let chance =
                |dice| odds::cast(self.game.rules(), dice, tier, *self.fighter.life).success;
            let dice = (1..most).find(|&dice| chance(dice) > 0.499).unwrap_or(most);
            Tile {
                aside: tr!(
                    text,
                    "tile-tier-odds",
                    chance = text.percent(chance(dice)),
                    dice = dice
                ),
                colour: theme::legible(theme::from_content(self.game.setup[spell].colour)),
                ..Tile::new("tier", label, detail, self.begin(Action::Cast(spell, tier)))
            }
        };
        Menu {
            title: tr!(text, "prompt-tier", spell = words.spell(spell)),
            hint: tr!(text, "prompt-tier-hint"),
            tiles: Tier::ALL.map(tile).into(),
            aiming: None,
        }
    }

    pub fn targets(&self, action: Action) -> Menu {
        let (text, aims) = (self.words.text, self.game.aims(action));
        let fighter = self.name(self.fighter.id);
        let (title, hint, tiles) = match (action.means(), aims) {
            (Some(means), Aims::Fighters(_)) => {
                let title = tr!(
                    text,
                    "prompt-target",
                    means = self.words.means_in_full(means)
                );
                (
                    title,
                    "prompt-target-hint",
                    self.target_tiles(action, means),
                )
            }
            (Some(means), _) => {
                let title = tr!(
                    text,
                    "prompt-spot",
                    fighter = fighter,
                    means = self.words.means_in_full(means)
                );
                (title, "prompt-spot-hint", Vec::new())
            }
            (None, _) => (
                tr!(text, "prompt-where", fighter = fighter),
                "prompt-where-hint",
                Vec::new(),
            ),
        };
        Menu {
            title,
            hint: tr!(text, hint),
            tiles,
            aiming: Some((action, aims)),
        }
    }

    /// Those who can be aimed at come first; the others say why not.
    fn target_tiles(&self, action: Action, means: Means) -> Vec<Tile> {
        let (words, game) = (self.words, self.game);
        let wants_allies = reach::target_of(game.setup, means) == Target::Ally;
        let candidates = game
            .living()
            .filter(|other| (other.side() == self.fighter.side()) == wants_allies);
        let tile = |other: Sheet| {
            let aim = Aim::Fighter(other.id);
            let (band, health) = (
                words.band(game.band(self.fighter.id, other.id)),
                words.text.variant("health", other.health()),
            );
            let mut detail = tr!(
                words.text,
                "tile-target",
                band = band,
                health = health,
                stamina = other.stamina.0
            );
            if other.id == self.fighter.id {
                detail = tr!(words.text, "tile-target-self", stamina = other.stamina.0);
            }
            if game.setup.attack(means).is_some() {
                let attack = Attack::new(self.fighter.id, means, aim);
                let blow = Blow {
                    victim: other.id,
                    source: BlowSource::Attack(attack),
                };
                detail = tr!(
                    words.text,
                    "tile-target-attack",
                    target = detail,
                    need = attack::dice_needed(game, &attack, other.id).max(1),
                    chance = words
                        .text
                        .percent(odds::hit_chance(game, &attack, other.id, 1)),
                    soak = soak::need(game, &blow).max(1),
                );
            }
            let pick = game
                .check_aim(action, aim)
                .map(|()| Pick::Draft(Draft::Aimed(action, aim)));
            Tile {
                colour: theme::side(other.side()),
                picture: Some(Picture::fighter(
                    game.setup,
                    other.identity.profile,
                    other.side(),
                )),
                ..Tile::new(
                    "target",
                    self.name(other.id),
                    detail,
                    pick.map_err(|why| words.refusal(game, why)),
                )
            }
        };
        let mut targets: Vec<(bool, Tile)> = candidates
            .map(|other| (other.is_standing(), tile(other)))
            .collect();
        targets
            .sort_by_key(|(is_standing, tile)| (tile.pick.is_err(), *is_standing == wants_allies));
        targets.into_iter().map(|(_, tile)| tile).collect()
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
            let label = tr!(text, id, origin = words.means(effect.origin));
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
            aiming: None,
        }
    }
}
