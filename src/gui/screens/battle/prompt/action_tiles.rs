//! The first choices: an action, and a spell's tier.

use super::Draft;
use super::menu::{Menu, Pick, PromptContext, Tile, TileKey};
use crate::gui::{art::Picture, ui::theme};
use crate::odds;
use crate::rules::tactics::actions;
use crate::rules::{
    Action, ActionKind, ActionSource, Aim, Aims, Question, Refusal, Ruleset, SpellId, Stat, Tier,
    common,
};
use crate::storage::Shortcut;
use crate::text::tr;

/// More than these do not fit side by side.
const MAX_IN_A_ROW: usize = 7;

impl PromptContext<'_> {
    pub fn actions(&self) -> Menu {
        let (text, fighter) = (self.words.text, self.name(self.fighter.id));
        let (mut tiles, mut groups) = (Vec::new(), Vec::new());
        for action in self
            .game
            .offers()
            .into_iter()
            .filter(|&action| self.is_worth_showing(action))
        {
            match (action, self.group_of(action)) {
                (Action::Cast(spell, Tier::Low), _) => tiles.push(self.spell_tile(spell)),
                (Action::Cast(..), _) => {}
                (_, None) => tiles.push(self.action_tile(action)),
                (_, Some(group)) if groups.contains(&group) => {}
                (_, Some(group)) => {
                    groups.push(group);
                    tiles.push(self.group_tile(group));
                }
            }
        }
        let can_go = |&way: &Action| {
            self.game.dice_range(way).is_ok()
                && matches!(self.game.aims(way), Aims::Cells(cells) if !cells.is_empty())
        };
        let way = [Action::Move, Action::Crawl].into_iter().find(can_go);
        let (title, hint) = match (self.question(), way) {
            (Question::Prepare(watch), _) => (
                tr!(
                    text,
                    "prompt-prepare",
                    fighter = fighter,
                    when = self.words.watch(self.game, watch)
                ),
                self.text_for("prompt-prepare-hint"),
            ),
            (_, Some(_)) => (
                tr!(text, "prompt-act", fighter = fighter),
                tr!(text, "prompt-act-hint"),
            ),
            (_, None) => (
                tr!(text, "prompt-act", fighter = fighter),
                tr!(text, "prompt-act-hint-rooted"),
            ),
        };
        Menu {
            title,
            hint,
            is_compact: tiles.len() > MAX_IN_A_ROW || self.is_tactics(),
            tiles,
            aiming: way.map(|way| (way, self.game.aims(way))),
            ..Menu::default()
        }
    }

    /// A refusal is worth a tile unless another tile already offers the remedy, or the moment
    /// for the action has plainly passed.
    fn is_worth_showing(&self, action: Action) -> bool {
        match (action, self.game.dice_range(action)) {
            (_, Err(Refusal::NotInHand | Refusal::TooLateToDelay))
            | (Action::Shoot(_), Err(Refusal::Unloaded)) => false,
            (Action::Shift | Action::Run, Err(Refusal::Prone | Refusal::Grabbed)) => false,
            (Action::Door, _) => !self.game.aims(action).is_empty(),
            (
                Action::Strike(gear)
                | Action::Shoot(gear)
                | Action::Load(gear)
                | Action::Drink(gear)
                | Action::Give(gear),
                _,
            ) if self.is_tactics() => self.fighter.hands.holds(gear),
            _ => true,
        }
    }

    pub fn action_tile(&self, action: Action) -> Tile {
        let (name, key) = match action {
            Action::Move => ("move", self.is_tactics().then_some(Shortcut::Walk)),
            Action::Shift => ("shift", Some(Shortcut::Shift)),
            Action::Run => ("run", Some(Shortcut::Run)),
            Action::Crawl => ("deed", Some(Shortcut::Crawl)),
            Action::Stand => ("deed", Some(Shortcut::Stand)),
            Action::Escape(Stat::Str) => ("deed", Some(Shortcut::BreakFree)),
            Action::Escape(_) => ("deed", Some(Shortcut::SlipFree)),
            Action::Strike(_) | Action::StrikeUnarmed => ("strike", None),
            Action::Shoot(_) => ("shoot", None),
            Action::Use(_) => ("power", None),
            Action::Charge(_) => ("charge", None),
            Action::Ready(_) => ("trigger", None),
            Action::Load(_) => ("load", Some(Shortcut::Load)),
            Action::Door => ("door", Some(Shortcut::Door)),
            Action::ActionPoint => ("point", Some(Shortcut::ActionPoint)),
            Action::Delay => ("delay", Some(Shortcut::Delay)),
            Action::EndTurn => ("end", Some(Shortcut::EndTurn)),
            _ => ("deed", None),
        };
        let (label, detail, tooltip) = self.wording(action);
        let mut tile = Tile {
            key: key.map(TileKey::Shortcut),
            tooltip,
            picture: Picture::action(self.game.setup, action),
            cost: self.cost(action),
            subject: self.subject(action),
            ..Tile::new(name, label, detail, self.begin(action))
        };
        match action {
            Action::Use(power) => {
                tile.colour =
                    theme::legible(theme::source(self.game.setup, ActionSource::Power(power)))
            }
            Action::Charge(target) => {
                self.stand_for(&mut tile, target);
                if let (Ruleset::Tactics, Ok(_), Some(Aim::Cell(end))) = (
                    self.game.ruleset(),
                    &tile.pick,
                    self.game.aims(action).iter().next(),
                ) {
                    self.quote_charge(&mut tile, target, end);
                }
            }
            // A click on an open door walks there instead.
            Action::Door => {
                if let Ok(Pick::Submit(command)) = tile.pick
                    && let Aim::Cell(door) = command.aim
                {
                    tile.aim =
                        (!self.game.table.board.floor().contains(door)).then_some(command.aim);
                }
            }
            _ => {}
        }
        tile
    }

    pub fn cost(&self, action: Action) -> Option<(ActionKind, ActionKind)> {
        let paid = (self.is_tactics() && self.question() == Question::Act)
            .then(|| actions::check_cost(self.game, action).ok())??;
        Some((
            actions::cost(self.game.setup, self.fighter.kit, action),
            paid,
        ))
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
            subject: Tier::ALL
                .into_iter()
                .find_map(|tier| self.subject(Action::Cast(spell, tier))),
            picture: Picture::source(self.game.setup, ActionSource::Spell(spell, Tier::Low)),
            ..Tile::new("spell", words.spell(spell), detail, pick)
        }
    }

    /// Where choosing an action leads. A stage with only one option is passed over, except that
    /// nothing with a chance to miss is done before that chance has been shown.
    pub fn begin(&self, action: Action) -> Result<Pick, String> {
        self.game
            .dice_range(action)
            .map_err(|why| self.words.refusal(self.game, why))?;
        let aims = self.game.aims(action);
        let mut listed = aims.iter();
        Ok(match (listed.next(), listed.next()) {
            (None, _) => return Err(self.why_no_aim(action)),
            (Some(Aim::Fighter(_)), _)
                if self.is_tactics() || matches!(action, Action::Give(_)) =>
            {
                Pick::Draft(Draft::Action(action))
            }
            (Some(Aim::Nothing), _) if matches!(aims, Aims::AnyOf(enemies) if enemies.iter().count() == 1) => {
                self.aim(action, Aim::Nothing)
            }
            (Some(Aim::Nothing), None)
                if self.question() == Question::Act
                    && odds::forecast(self.game, action.alone()).is_some() =>
            {
                Pick::Draft(Draft::Aimed(action, Aim::Nothing))
            }
            (Some(only), None) => self.aim(action, only),
            _ => Pick::Draft(Draft::Action(action)),
        })
    }

    /// Where choosing an aim leads: to the dice, to a last look at the path, or to the command.
    pub fn aim(&self, action: Action, aim: Aim) -> Pick {
        let command = action.at(
            aim,
            self.game
                .dice_range(action)
                .map_or(0, |range| *range.start()),
        );
        let is_rolled = action
            .source()
            .is_some_and(|source| !matches!(source, ActionSource::Potion(_)));
        match (action, aim) {
            (Action::Ready(_), _) => Pick::Draft(Draft::Held(command)),
            (Action::Door, _) => Pick::Submit(command),
            (_, Aim::Cell(_)) => Pick::Draft(Draft::Aimed(action, aim)),
            _ if is_rolled && !self.is_tactics() => Pick::Draft(Draft::Aimed(action, aim)),
            _ => Pick::Submit(command),
        }
    }

    fn why_no_aim(&self, action: Action) -> String {
        match action {
            Action::Charge(_) => return self.words.refusal(self.game, Refusal::NoChargePath),
            Action::Give(_) => return tr!(self.words.text, "tile-no-ally"),
            _ => {}
        }
        if let Some(source) = action.source()
            && let Err(why @ Refusal::Unmet(_)) =
                common::reach::check_aim(self.game, self.fighter.id, source, Aim::Nothing)
        {
            return self.words.refusal(self.game, why);
        }
        let side = self.fighter.side();
        let nearest = self.game.nearest(self.fighter.id, |other| {
            other.side() != side && other.is_alive()
        });
        match nearest.map(|enemy| (enemy, self.game.check_aim(action, enemy.into()))) {
            Some((_, Err(Refusal::OutOfRange(_)))) => tr!(self.words.text, "tile-out-of-reach"),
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
            let label = words.source_in_full(ActionSource::Spell(spell, tier));

            let most = self
                .game
                .dice_range(Action::Cast(spell, tier))
                .map_or(0, |range| *range.end());
            let chance =
                |dice| odds::cast(self.game.arena_rules(), dice, tier, *self.fighter.life).success;
            let dice = odds::assumed_dice(1..=most, chance);
            Tile {
                aside: tr!(
                    text,
                    "tile-tier-odds",
                    chance = text.percent(chance(dice)),
                    dice = dice
                ),
                colour: theme::legible(theme::from_content(self.game.setup[spell].colour)),
                subject: self.subject(Action::Cast(spell, tier)),
                ..Tile::new("tier", label, detail, self.begin(Action::Cast(spell, tier)))
            }
        };
        Menu {
            title: tr!(text, "prompt-tier", spell = words.spell(spell)),
            hint: tr!(text, "prompt-tier-hint"),
            tiles: Tier::ALL.map(tile).into(),
            ..Menu::default()
        }
    }
}
