//! The choice of how many dice, with the exact chance and the risks of each number.

use super::menu::{Menu, Pick, PromptContext, Tile, digit_key};
use crate::gui::ui::Piece;
use crate::odds::{self, Forecast};
use crate::rules::arena::{attack, counter, dispel, movement, soak};
use crate::rules::{
    Action, ActionSource, Aim, Attack, Cast, Casting, Command, Pool, Question, Reaction,
};
use crate::text::tr;

impl PromptContext<'_> {
    /// For a move, an attack or a cast whose aim has been chosen.
    pub fn dice_for(&self, action: Action, aim: Aim) -> Menu {
        let (text, game) = (self.words.text, self.game);
        let aimed = |source| self.aimed(source, aim);
        let (title, hint) = match (action, action.source()) {
            (Action::Cast(spell, tier), _) => {
                let cast = Cast {
                    caster: self.fighter.id,
                    spell,
                    tier,
                    aim,
                };
                let need = game.arena_rules().magic.tiers[tier];
                let hint = match dispel::dispeller(game, &cast) {
                    Some(enemy) => tr!(
                        text,
                        "prompt-need-dispeller",
                        need = need,
                        fighter = self.name(enemy)
                    ),
                    None => tr!(text, "prompt-need", need = need),
                };
                (tr!(text, "prompt-cast", spell = aimed(cast.source())), hint)
            }
            (_, Some(source)) => match odds::attack_made(game, action.at(aim, 0)) {
                Some(attack) => (
                    tr!(
                        text,
                        "prompt-attack",
                        attack = self.aimed(source, attack.aim)
                    ),
                    self.attack_hint(&attack),
                ),
                None => (
                    tr!(text, "prompt-set-aside", attack = aimed(source)),
                    tr!(text, "prompt-set-aside-hint"),
                ),
            },
            (Action::Charge(target), _) => {
                let need = movement::need::<i32>(game, self.fighter.id).max(1);
                (
                    tr!(text, "prompt-charge", target = self.name(target)),
                    tr!(text, "prompt-charge-hint", need = need),
                )
            }
            (_, None) => {
                let need = movement::need::<i32>(game, self.fighter.id).max(1);
                (
                    tr!(text, "prompt-move", need = need),
                    tr!(text, "prompt-move-hint", need = need),
                )
            }
        };
        Menu {
            title,
            hint,
            tiles: self.dice_tiles(action, aim),
            aiming: Some((action, game.aims(action))),
            ..Menu::default()
        }
    }

    /// `Mend 3+ on Bren`.
    fn aimed(&self, source: ActionSource, aim: Aim) -> String {
        let name = self.words.source_in_full(source);
        match aim {
            Aim::Fighter(target) => tr!(
                self.words.text,
                "spell-on",
                spell = name,
                target = self.name(target)
            ),
            _ => name,
        }
    }

    fn attack_hint(&self, attack: &Attack) -> String {
        let (text, game) = (self.words.text, self.game);
        let Some(target) = odds::quoted_target(game, attack) else {
            return tr!(text, "hover-area-nobody");
        };
        let need = attack::dice_needed(game, attack, target).max(1);
        let (id, fighter) = match attack::first_striker(game, attack) {
            Some(defender) => ("prompt-need-provokes", defender),
            None if attack::is_crowded(game, attack) => ("prompt-need-crowded", target),
            None if counter::is_possible(game, attack, target) => ("prompt-need-counter", target),
            None if matches!(attack.aim, Aim::Cell(_)) => ("prompt-need-area", target),
            None => ("prompt-need", target),
        };
        tr!(text, id, need = need, fighter = self.name(fighter))
    }

    /// For every question that is answered with dice alone.
    pub fn reaction(&self, question: Question) -> Menu {
        let (words, text, game) = (self.words, self.words.text, self.game);
        let fighter = self.name(self.fighter.id);
        let (title, hint) = match question {
            Question::Counter(strike) => (
                tr!(
                    text,
                    "prompt-counter",
                    fighter = fighter,
                    attacker = self.name(strike.attack.attacker)
                ),
                tr!(
                    text,
                    "prompt-counter-hint",
                    need = counter::need(game, &strike)
                ),
            ),
            Question::Dispel(Casting {
                cast, total, surge, ..
            }) => (
                tr!(
                    text,
                    "prompt-dispel",
                    fighter = fighter,
                    caster = self.name(cast.caster),
                    spell = self.aimed(cast.source(), cast.aim)
                ),
                tr!(
                    text,
                    if surge {
                        "prompt-dispel-hint-surge"
                    } else {
                        "prompt-dispel-hint"
                    },
                    total = dispel::to_beat(game, self.fighter.id, total)
                ),
            ),
            Question::Soak(blow) => (
                tr!(text, "prompt-soak", fighter = fighter),
                tr!(
                    text,
                    "prompt-soak-hint",
                    power = soak::power::<i32>(game, &blow),
                    protection = soak::protection::<i32>(game, &blow),
                    need = soak::need(game, &blow).max(1),
                ),
            ),
            Question::StrikeFirst(shot) => (
                tr!(
                    text,
                    "prompt-first",
                    fighter = fighter,
                    shooter = self.name(shot.attacker)
                ),
                tr!(text, "prompt-first-hint"),
            ),
            Question::SpellAttack(attack) => (
                tr!(
                    text,
                    "prompt-spell-attack",
                    spell = words.source(attack.source)
                ),
                self.attack_hint(&attack),
            ),
            _ => Default::default(),
        };
        let mut tiles: Vec<Tile> = Vec::new();
        for action in game.offers() {
            match action {
                Action::Pass => tiles.push(self.pass_tile(question)),
                _ => tiles.extend(self.dice_tiles(action, Aim::Nothing)),
            }
        }
        // With two weapons to strike first with, a digit means the first.
        for nth in (0..tiles.len()).rev() {
            if tiles[..nth]
                .iter()
                .any(|earlier| earlier.key == tiles[nth].key)
            {
                tiles[nth].key = None;
            }
        }
        Menu {
            title,
            hint,
            tiles,
            ..Menu::default()
        }
    }

    fn pass_tile(&self, question: Question) -> Tile {
        let (words, text) = (self.words, self.words.text);
        let keeps = tr!(text, "tile-keeps", dice = self.fighter.action.0);
        let (reaction, detail) = match question {
            Question::Soak(blow) => {
                let damage = soak::damage(words.setup, &blow);
                let health = text.variant(
                    "health",
                    self.fighter
                        .life
                        .after(damage)
                        .health(&words.setup.arena_rules().damage),
                );
                (
                    Reaction::Soak,
                    tr!(text, "tile-damage", damage = damage, health = health),
                )
            }
            Question::Dispel(Casting { cast, .. }) => (
                Reaction::Dispel,
                words.describe_tier(cast.spell, cast.tier, Some(&self.game.fighter(cast.caster))),
            ),
            Question::Counter(_) => (Reaction::Counter, keeps),
            _ => (Reaction::StrikeFirst, keeps),
        };
        let pass = Ok(Pick::Submit(Action::Pass.alone()));
        Tile {
            key: digit_key(0),
            ..Tile::new("pass", text.variant("tile-pass", reaction), detail, pass)
        }
    }

    fn dice_tiles(&self, action: Action, aim: Aim) -> Vec<Tile> {
        let mut tiles: Vec<Tile> = Vec::new();
        for dice in self.game.dice_range(action).into_iter().flatten() {
            let tile = self.dice_tile(action.at(aim, dice));
            // Past a sure thing more dice are only waste, unless their total is then contested.
            let is_contested = !matches!(
                action,
                Action::Move
                    | Action::Charge(_)
                    | Action::Soak
                    | Action::Counter
                    | Action::Shoot(_)
            );
            let is_last = tile.chance == Some(1.0) && !is_contested;
            tiles.push(tile);
            if is_last {
                break;
            }
        }
        tiles
    }

    fn dice_tile(&self, command: Command) -> Tile {
        let (text, dice) = (self.words.text, command.dice);
        let rolled_now = odds::forecast(self.game, command);
        let forecast = rolled_now.unwrap_or_default();
        let pool = match command.action {
            Action::Cast(..) | Action::Dispel => Pool::Mana,
            Action::Soak => Pool::Stamina(self.fighter.id),
            _ => Pool::Action(self.fighter.id),
        };
        let left = self.game.pool(pool) - dice;
        let mut detail = match pool {
            Pool::Mana if forecast.success == 0.0 => tr!(text, "tile-drains"),
            Pool::Mana => tr!(text, "tile-leaves", dice = left),
            _ => tr!(text, "tile-keeps", dice = left),
        };
        let mut label = tr!(text, "dice", dice = dice);
        if let Action::StrikeFirst(weapon) = command.action {
            detail = text.list([self.words.gear(weapon), detail.to_lowercase()]);
            if self.game.arena_rules().shooting.first_strike_free_dice > 0 {
                label = tr!(text, "tile-free-die", dice = dice);
            }
        }
        let (risks, explained) = self.risks(command.action, &forecast);
        Tile {
            key: digit_key(dice.into()),
            chance: rolled_now.map(|forecast| forecast.success),
            piece: Some(Piece::of(pool)),
            risks,
            tooltip: explained.join("\n"),
            ..Tile::new("dice", label, detail, Ok(Pick::Submit(command)))
        }
    }

    /// Each risk that the roll has: in brief, and in full.
    fn risks(&self, action: Action, forecast: &Forecast) -> (Vec<String>, Vec<String>) {
        let text = self.words.text;
        let sixes = match action {
            Action::Dispel => ("risk-overload", "risk-overload-hint"),
            _ => ("risk-surge", "risk-surge-hint"),
        };
        let risks = [
            (
                forecast.snake_eyes,
                ("risk-snake-eyes", "risk-snake-eyes-hint"),
            ),
            (forecast.double_sixes, sixes),
            (forecast.downed, ("risk-downed", "risk-downed-hint")),
            (forecast.killed, ("risk-killed", "risk-killed-hint")),
        ];
        let real = risks.into_iter().filter(|&(chance, _)| chance > 0.0);
        let say = |id, chance| {
            tr!(
                text,
                id,
                chance = text.percent(chance),
                fighter = self.name(self.fighter.id)
            )
        };
        let (brief, mut full): (Vec<_>, Vec<_>) = real
            .map(|(chance, (brief, full))| (say(brief, chance), say(full, chance)))
            .unzip();
        full.extend(
            (forecast.spell_lost > 0.0).then(|| say("risk-lost-hint", forecast.spell_lost)),
        );
        (brief, full)
    }
}
