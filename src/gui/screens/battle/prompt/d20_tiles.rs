//! What a Tactics choice stands to win and to risk, shown before it is made.

use super::menu::{Menu, Pick, PromptContext, Tile};
use crate::gui::art::Picture;
use crate::odds;
use crate::rules::common::{charge, reach};
use crate::rules::tactics::{modifiers, opportunity, paths};
use crate::rules::{
    Action, ActionKind, ActionSource, Aim, Aims, Attack, AttackKind, Cell, CellSet, FighterId,
    Question, Sum, TermSource,
};
use crate::text::tr;

impl PromptContext<'_> {
    /// Adds a d20 attack's chance and damage to its tile, and says whom it would provoke.
    pub fn quote(&self, tile: &mut Tile, attack: &Attack) {
        let Some(target) = odds::quoted_target(self.game, attack) else {
            tile.detail = tr!(self.words.text, "hover-area-nobody");
            return;
        };
        tile.chance = Some(odds::d20_hit_chance(self.game, attack, target));
        tile.detail = self.words.d20_forecast(self.game, attack, target);
        let mut edge: Sum = modifiers::to_hit(self.game, attack, target);
        edge.0.retain(|term| {
            matches!(
                term.source,
                TermSource::CoverObject(_) | TermSource::Advantage | TermSource::Charge
            )
        });
        tile.aside = self.words.sum_breakdown(&edge);
        if attack.spec(self.game.setup).kind == AttackKind::Ranged {
            tile.risks = self.provocations(
                opportunity::provoked_from(self.game, self.fighter.id, self.fighter.cell()).iter(),
            );
        }
        let touched = reach::touched(self.game, attack.attacker, attack.source, attack.aim).iter();
        let allies = touched.filter(|&id| self.game.fighter(id).side() == self.fighter.side());
        tile.risks.extend(self.warning("risk-catches", allies));
    }

    /// The strike at the end of a charge. Flanking is judged from where that is.
    pub fn quote_charge(&self, tile: &mut Tile, target: FighterId, end: Cell) {
        let (game, mut arrived) = (self.game, self.game.table.clone());
        arrived.place(self.fighter.id, end);
        let source = reach::strikes(game, self.fighter.id, end, target)
            .first()
            .and_then(|strike| strike.source());
        let asker = PromptContext {
            game: &arrived.view(game.setup),
            ..*self
        };
        asker.quote(
            tile,
            &charge::attack(
                self.fighter.id,
                source.unwrap_or(ActionSource::Body),
                target,
            ),
        );
        let mut left = game.table.turn.actions;
        left.spend(ActionKind::Standard);
        if self.question() == Question::Act && left.payment(ActionKind::Move).is_some() {
            tile.risks.push(tr!(self.words.text, "risk-forfeits"));
        }
    }

    fn warning(&self, id: &str, fighters: impl Iterator<Item = FighterId>) -> Option<String> {
        let names = self
            .words
            .text
            .list(fighters.map(|fighter| self.name(fighter)));
        (!names.is_empty()).then(|| tr!(self.words.text, id, fighters = names))
    }

    fn provocations(&self, enemies: impl Iterator<Item = FighterId>) -> Vec<String> {
        Vec::from_iter(self.warning("risk-provokes", enemies))
    }

    fn provoked_on_the_way(&self, action: Action, to: Cell) -> impl Iterator<Item = FighterId> {
        let (game, fighter) = (self.game, self.fighter.id);
        let route = paths::route(game, fighter, action, to).into_iter();
        route
            .flat_map(move |route| opportunity::provoked_along(game, fighter, action, route))
            .map(|(enemy, _)| enemy)
    }

    pub fn provoking(&self, action: Action, aims: Aims) -> CellSet {
        match aims {
            Aims::Cells(cells) if self.is_tactics() && action.is_movement() => cells
                .iter()
                .filter(|&cell| self.provoked_on_the_way(action, cell).next().is_some())
                .collect(),
            _ => CellSet::default(),
        }
    }

    /// Tactics has no dice to choose, so a square or an area is confirmed instead.
    pub fn confirmation(&self, action: Action, aim: Aim) -> Menu {
        let (words, text, game) = (self.words, self.words.text, self.game);
        let (command, name) = (action.at(aim, 0), words.action(game, action));
        let mut tile = Tile {
            is_default: true,
            picture: Picture::action(game.setup, action),
            cost: self.cost(action),
            ..Tile::new(
                "confirm",
                name.clone(),
                self.wording(action).2,
                Ok(Pick::Submit(command)),
            )
        };
        if let Some(attack) = odds::attack_made(game, command) {
            self.quote(&mut tile, &attack);
        }
        if let (Aim::Cell(to), true) = (aim, action.is_movement()) {
            tile.detail = tr!(text, "tile-safe-way");
            tile.risks = self.provocations(self.provoked_on_the_way(action, to));
            if !tile.risks.is_empty() {
                tile.detail = tr!(text, "tile-risky-way");
            }
        }
        if let (Aim::Cell(to), Action::Charge(target)) = (aim, action) {
            self.quote_charge(&mut tile, target, to);
        }
        let hint = tr!(
            text,
            if aim == Aim::Nothing {
                "prompt-confirm-hint"
            } else {
                "prompt-confirm-spot"
            }
        );
        Menu {
            title: tr!(text, "prompt-confirm", action = name),
            hint,
            tiles: vec![tile],
            aiming: Some((action, game.aims(action))),
            ..Menu::default()
        }
    }
}
