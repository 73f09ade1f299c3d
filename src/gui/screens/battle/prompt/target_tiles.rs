//! The choice of a target, a square, or an enemy to watch.

use super::menu::{Menu, PromptContext, Tile};
use crate::gui::{art::Picture, ui::theme};
use crate::odds;
use crate::rules::arena::{attack, soak};
use crate::rules::common::reach;

use crate::rules::{
    Action, ActionSource, Aim, Aims, Attack, Blow, BlowSource, FighterId, Refusal, Ruleset, Sheet,
    Target,
};
use crate::text::tr;

impl PromptContext<'_> {
    pub fn targets(&self, action: Action) -> Menu {
        let (text, aims) = (self.words.text, self.game.aims(action));
        let fighter = self.name(self.fighter.id);
        let (title, hint, tiles) = match (action.source(), aims) {
            (Some(source), Aims::Fighters(_)) => {
                let title = tr!(
                    text,
                    if matches!(source, ActionSource::Escape(_)) {
                        "prompt-escape"
                    } else {
                        "prompt-target"
                    },
                    source = self.words.source_in_full(source)
                );
                (
                    title,
                    "prompt-target-hint",
                    self.target_tiles(action, source),
                )
            }
            (Some(source), _) => {
                let title = tr!(
                    text,
                    "prompt-spot",
                    fighter = fighter,
                    source = self.words.source_in_full(source)
                );
                (title, "prompt-spot-hint", Vec::new())
            }
            (None, Aims::AnyOf(_)) => (
                tr!(text, "prompt-watch", fighter = fighter),
                "prompt-target-hint",
                self.watch_tiles(action, aims),
            ),
            (None, _) if action == Action::Door => {
                (tr!(text, "prompt-door"), "prompt-spot-hint", Vec::new())
            }
            (None, _) => {
                let title = match action {
                    Action::Move => tr!(text, "prompt-where", fighter = fighter),
                    _ => tr!(
                        text,
                        "prompt-where-to",
                        fighter = fighter,
                        action = self.words.action(self.game, action)
                    ),
                };
                (
                    title,
                    if self.is_tactics() {
                        "prompt-where-squares"
                    } else {
                        "prompt-where-hint"
                    },
                    Vec::new(),
                )
            }
        };
        Menu {
            title,
            hint: tr!(text, hint),
            tiles,
            aiming: Some((action, aims)),
            ..Menu::default()
        }
    }

    /// Those who can be aimed at come first; the others say why not.
    fn target_tiles(&self, action: Action, source: ActionSource) -> Vec<Tile> {
        let (words, game) = (self.words, self.game);
        let wants_allies = reach::target_of(game.setup, source) == Target::Ally;
        let candidates = game
            .living()
            .filter(|other| (other.side() == self.fighter.side()) == wants_allies);
        let tile = |other: Sheet| {
            let aim = Aim::Fighter(other.id);
            let pick = game
                .check_aim(action, aim)
                .map(|()| self.aim(action, aim))
                .map_err(|why| words.refusal(game, why));
            let mut tile = Tile {
                cost: self.cost(action),
                ..Tile::new("target", String::new(), String::new(), pick)
            };
            self.stand_for(&mut tile, other.id);
            match (game.ruleset(), odds::attack_made(game, action.at(aim, 0))) {
                (Ruleset::Arena, attack) => tile.detail = self.arena_target(&other, attack),
                (_, Some(attack)) if tile.pick.is_ok() => self.quote(&mut tile, &attack),
                _ => {
                    tile.detail = tr!(
                        words.text,
                        "hit-points",
                        now = other.life.now,
                        full = other.life.full
                    )
                }
            }
            tile
        };
        let candidates = candidates.filter(|other| match game.check_aim(action, other.id.into()) {
            Ok(()) => true,
            Err(why) => why != Refusal::BadAim && !matches!(source, ActionSource::Escape(_)),
        });
        let mut targets: Vec<(bool, Tile)> = candidates
            .map(|other| (other.is_standing(), tile(other)))
            .collect();
        targets
            .sort_by_key(|(is_standing, tile)| (tile.pick.is_err(), *is_standing == wants_allies));
        targets.into_iter().map(|(_, tile)| tile).collect()
    }

    fn arena_target(&self, other: &Sheet, attack: Option<Attack>) -> String {
        let (words, game, stamina) = (self.words, self.game, other.stamina.0);
        if other.id == self.fighter.id {
            return tr!(words.text, "tile-target-self", stamina = stamina);
        }
        let (band, health) = (
            words.band(game.band(self.fighter.id, other.id)),
            words.health(other.health()),
        );
        let target = tr!(
            words.text,
            "tile-target",
            band = band,
            health = health,
            stamina = stamina
        );
        let Some(attack) = attack else {
            return target;
        };
        let blow = Blow {
            victim: other.id,
            source: BlowSource::Attack(attack),
        };
        let id = if matches!(attack.source, ActionSource::Shove | ActionSource::Grab) {
            "tile-target-harmless"
        } else {
            "tile-target-attack"
        };
        tr!(
            words.text,
            id,
            target = target,
            need = attack::dice_needed(game, &attack, other.id).max(1),
            chance = words
                .text
                .percent(odds::hit_chance(game, &attack, other.id, 1)),
            soak = soak::need(game, &blow).max(1)
        )
    }

    /// Makes a tile that of a fighter.
    pub fn stand_for(&self, tile: &mut Tile, fighter: FighterId) {
        let sheet = self.game.fighter(fighter);
        (tile.label, tile.colour) = (self.name(fighter), theme::side(sheet.side()));
        (tile.aim, tile.picture) = (Some(fighter.into()), Some(Picture::holding(&sheet, None)));
    }

    /// Whom a readied action waits for: anyone, or one enemy.
    fn watch_tiles(&self, action: Action, aims: Aims) -> Vec<Tile> {
        let text = self.words.text;
        let tile = |aim: Aim| {
            let mut tile = Tile::new(
                "target",
                tr!(text, "tile-anyone"),
                tr!(text, "tile-anyone-detail"),
                Ok(self.aim(action, aim)),
            );
            tile.is_default = aim == Aim::Nothing;
            if let Some(enemy) = aim.fighter() {
                self.stand_for(&mut tile, enemy);
                tile.detail = tr!(text, "tile-only-them");
            }
            tile
        };
        aims.iter().map(tile).collect()
    }
}
