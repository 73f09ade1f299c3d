//! Explains a fighter's stats as exact chances against two reference foes.

use super::{Words, signed, tr};
use crate::odds;
use crate::rules::arena::{attack, soak};
use crate::rules::common::reach;
use crate::rules::tactics::modifiers;
use crate::rules::{
    ActionSource, Attack, AttackKind, Blow, BlowSource, Board, D20, FighterId, GameView, Ruleset,
    Sheet, Snapshot, Value,
};

pub struct StatExplanation {
    pub name: String,
    pub number: String,
    pub sentence: String,
}

/// The fighter being explained, with the reference foes for melee and for shooting.
struct Matchup<'a> {
    words: Words<'a>,
    game: GameView<'a>,
    own: Sheet<'a>,
    striker: Sheet<'a>,
    shooter: Sheet<'a>,
}

impl Words<'_> {
    /// Explains the stats of the match's first fighter. The second is the melee foe, and the last the ranged one.
    pub fn stat_explanations(&self) -> Vec<StatExplanation> {
        // With no terrain there is no cover.
        let state = Snapshot {
            board: Board::default(),
            ..Snapshot::opening(self.setup)
        };
        let game = state.view(self.setup);
        let [own, striker, shooter] =
            [0, 1, state.fighters.len() - 1].map(|nth| game.fighter(FighterId(nth as u8)));
        let matchup = Matchup {
            words: *self,
            game,
            own,
            striker,
            shooter,
        };
        match self.setup.rules.ruleset() {
            Ruleset::Arena => matchup.arena(),
            Ruleset::Tactics => matchup.tactics(),
        }
    }
}

/// An attack of this kind with the attacker's first such weapon, or else any other attack of the kind.
fn attack_by(attacker: &Sheet, kind: AttackKind, target: &Sheet) -> Option<Attack> {
    let mut sources = attacker
        .kit
        .weapons()
        .map(ActionSource::Weapon)
        .chain(reach::attacks_of(attacker));
    let source = sources.find(|&it| attacker.setup.attack(it).is_some_and(|it| it.kind == kind))?;
    Some(Attack::new(attacker.id, source, target.id.into()))
}

fn main_attack(attacker: &Sheet, target: &Sheet) -> Attack {
    Attack::new(
        attacker.id,
        attacker
            .kit
            .weapons()
            .next()
            .map_or(ActionSource::Body, ActionSource::Weapon),
        target.id.into(),
    )
}

impl Matchup<'_> {
    fn line(&self, value: Value, number: impl ToString, sentence: String) -> StatExplanation {
        StatExplanation {
            name: self.words.value(value),
            number: number.to_string(),
            sentence,
        }
    }

    fn kind(&self, fighter: &Sheet) -> String {
        self.words.profile(fighter.identity.profile)
    }

    fn arena(&self) -> Vec<StatExplanation> {
        let (
            Self {
                own,
                striker,
                shooter,
                game,
                words,
            },
            text,
        ) = (self, self.words.text);
        let hits = |id, foe: &Sheet, attack: Option<Attack>| match attack
            .and_then(|it| Some((it, it.aim.fighter()?)))
        {
            Some((attack, target)) => {
                let chance = |dice| {
                    text.percent(odds::at_least(
                        dice,
                        attack::dice_needed(game, &attack, target),
                    ))
                };
                tr!(
                    text,
                    id,
                    foe = self.kind(foe),
                    one = chance(1),
                    two = chance(2)
                )
            }
            None => tr!(text, "means-nothing"),
        };
        let soaks = |id, attack: Attack, victim: &Sheet| {
            let need = soak::need(
                game,
                &Blow {
                    victim: victim.id,
                    source: BlowSource::Attack(attack),
                },
            );
            let chance = |dice| text.percent(odds::at_least(dice, need));
            tr!(
                text,
                id,
                foe = self.kind(striker),
                source = words.source(attack.source),
                one = chance(1),
                two = chance(2)
            )
        };
        let of = |value, sentence| self.line(value, own.value(value), sentence);
        let (action, blow) = (own.value(Value::Action), main_attack(own, striker));
        let penalty =
            i32::from(game.arena_rules().damage.wound_penalty) * Value::Action.stats().len() as i32;
        vec![
            of(
                Value::Action,
                tr!(
                    text,
                    "means-action",
                    dice = action.max(0),
                    wounded = (action - penalty).max(0)
                ),
            ),
            of(
                Value::Melee,
                hits(
                    "means-melee",
                    striker,
                    attack_by(own, AttackKind::Melee, striker),
                ),
            ),
            of(
                Value::Shooting,
                hits(
                    "means-shooting",
                    striker,
                    attack_by(own, AttackKind::Ranged, striker),
                ),
            ),
            self.line(
                Value::Power,
                soak::attack_power::<i32>(own, blow.spec(game.setup)),
                soaks("means-power", blow, striker),
            ),
            of(
                Value::Guard,
                hits(
                    "means-guard",
                    striker,
                    attack_by(striker, AttackKind::Melee, own),
                ),
            ),
            self.line(
                Value::Cover,
                attack::cover::<i32>(own, None),
                hits(
                    "means-cover",
                    shooter,
                    attack_by(shooter, AttackKind::Ranged, own),
                ),
            ),
            of(
                Value::Protection,
                soaks("means-protection", main_attack(striker, own), own),
            ),
            of(
                Value::Stamina,
                tr!(text, "means-stamina", dice = own.stamina.0),
            ),
            self.initiative(),
        ]
    }

    fn tactics(&self) -> Vec<StatExplanation> {
        let (
            Self {
                own,
                striker,
                game,
                words,
                ..
            },
            text,
        ) = (self, self.words.text);
        let (blow, theirs) = (main_attack(own, striker), main_attack(striker, own));
        let mean = |attacker: &Sheet, attack: Attack| {
            modifiers::damage_range(attacker, attack.source)
                .map_or(0.0, |it| f64::from(it.start() + it.end()) / 2.0)
                .max(0.5)
        };
        let hits_to_down = |attacker, attack, target: &Sheet| {
            (f64::from(target.life.full) / mean(attacker, attack)).ceil()
        };
        let (foe, dice) = (
            self.kind(striker),
            words
                .roll_and_dice(blow.source, blow.spec(game.setup), Some(own))
                .1,
        );
        let bonus: i32 = modifiers::attack_bonus(striker, theirs.source);
        let defence = |value| {
            let chance = odds::d20_at_least((own.value(value) - bonus).clamp(2, D20.into()));
            self.line(
                value,
                own.value(value),
                tr!(
                    text,
                    "means-defence",
                    bonus = signed(bonus),
                    chance = text.percent(chance)
                ),
            )
        };
        let hit = |id, attack, target: &Sheet| {
            tr!(
                text,
                id,
                foe = &*foe,
                source = words.source(blow.source),
                chance = text.percent(odds::d20_hit_chance(game, attack, target.id))
            )
        };
        vec![
            self.line(
                Value::Attack,
                signed(modifiers::attack_bonus::<i32>(own, blow.source)),
                hit("means-attack", &blow, striker),
            ),
            self.line(
                Value::Damage,
                dice.unwrap_or_default(),
                tr!(
                    text,
                    "means-damage",
                    foe = &*foe,
                    hits = hits_to_down(own, blow, striker)
                ),
            ),
            StatExplanation {
                name: tr!(text, "builder-hitpoints"),
                number: own.life.full.to_string(),
                sentence: tr!(
                    text,
                    "means-hitpoints",
                    foe = &*foe,
                    hits = hits_to_down(striker, theirs, own)
                ),
            },
            self.line(
                Value::Ac,
                own.value(Value::Ac),
                hit("means-ac", &theirs, own),
            ),
            defence(Value::Fortitude),
            defence(Value::Reflex),
            defence(Value::Will),
            self.line(
                Value::Speed,
                own.value(Value::Speed),
                tr!(
                    text,
                    "means-speed",
                    squares = own.value(Value::Speed).max(0)
                ),
            ),
            self.initiative(),
        ]
    }

    fn initiative(&self) -> StatExplanation {
        let [own, theirs] = [self.own, self.striker].map(|it| it.value(Value::Initiative));
        let chance = self.words.text.percent(odds::goes_first(
            self.game.rules().initiative_dice(),
            own - theirs,
        ));
        self.line(
            Value::Initiative,
            own,
            tr!(
                self.words.text,
                "means-initiative",
                foe = self.kind(&self.striker),
                chance = chance
            ),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Band;
    use crate::testing::{BOW, SWORD, blue, duel, red};
    use crate::text::{Language, Text};

    #[test]
    fn stats_are_explained_as_exact_chances() {
        let bout = duel(
            Band::Close,
            blue().weapon(SWORD).bonus(Value::Guard, 4),
            red().weapon(SWORD).weapon(BOW),
        );
        let stat_explanations = Words {
            text: &Text::new(Language::English),
            setup: &bout.setup,
        }
        .stat_explanations();
        let of = |name| {
            stat_explanations
                .iter()
                .find(|it| it.name == name)
                .map(|it| (&*it.number, &*it.sentence))
                .unwrap()
        };
        // A strike needs the dice to total 4, and so does the soak of a blank fighter.
        assert!(
            matches!(of("Guard"), ("4", sentence) if sentence.contains("50%") && sentence.contains("91.7%"))
        );
        assert!(matches!(of("Power"), ("5", sentence) if sentence.contains("50%")));
        assert!(of("Initiative").1.contains("50%"));
        assert_eq!(
            of("Shooting").1,
            "Of no use without a ranged weapon or spell."
        );
    }
}
