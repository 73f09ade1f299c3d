//! Which dice an event throws, and from where.

use bevy_egui::egui::Color32;

use super::{Caption, Dice};
use crate::gui::theme::{self, COLOURS};
use crate::gui::view::{Cue, mana_waves};
use crate::gui::widgets::{DieColours, Pip, THROW_SECONDS};
use crate::rules::{AttackKind, Event, Face, FighterId, GameView, Pool, Roll, Rules, Ruleset};
use crate::text::{Words, tr};

pub struct Throw {
    pub dice: Vec<Thrown>,
    pub sides: u8,
    pub colours: DieColours,
    /// When a counter or a dispel knocked these dice away.
    pub knocked_at: Option<f32>,
}

pub struct Thrown {
    pub face: Face,
    pub origin: Origin,
    pub leaves_at: f32,
    pub discarded_at: Option<f32>,
    /// The colours that it takes on landing, if it is part of snake eyes or a surge.
    pub alarm: Option<DieColours>,
}

#[derive(Clone, Copy)]
pub enum Origin {
    Pool(Pool),
    /// Thrown out by the six at this index.
    Die(usize),
    /// They come from no pool.
    Hand(FighterId),
}

impl Throw {
    fn new(roll: &Roll, origin: Origin, at: f32) -> Self {
        let thrown = |(index, &face): (usize, &Face)| Thrown {
            face,
            origin,
            leaves_at: at,
            discarded_at: (roll.discarded == Some(index)).then_some(at + THROW_SECONDS + 0.1),
            alarm: None,
        };
        Self {
            dice: roll.faces.iter().enumerate().map(thrown).collect(),
            sides: roll.sides,
            colours: match origin {
                Origin::Pool(pool) => DieColours::of(Pip::of(pool)),
                _ => DieColours::plain(roll.sides),
            },
            knocked_at: None,
        }
    }

    fn mana(roll: &Roll, at: f32) -> Self {
        let mut throw = Self::new(roll, Origin::Pool(Pool::Mana), at).marking(
            Face::SIX,
            DieColours::new(COLOURS.accent),
            true,
        );

        for (die, (parent, wave)) in throw.dice.iter_mut().zip(mana_waves(roll)) {
            die.origin = parent.map_or(die.origin, Origin::Die);
            die.leaves_at += THROW_SECONDS * f32::from(wave);
        }
        throw
    }

    /// For dice that are shown again, and so are not thrown.
    fn at_rest(mut self) -> Self {
        for die in &mut self.dice {
            die.leaves_at = f32::MIN;
            die.discarded_at = die.discarded_at.map(|_| f32::MIN);
        }
        self
    }

    fn marking(mut self, face: Face, colours: DieColours, applies: bool) -> Self {
        for die in self
            .dice
            .iter_mut()
            .filter(|die| applies && die.face == face)
        {
            die.alarm = Some(colours);
        }
        self
    }
}

impl Dice {
    /// An event is starting: its dice leave their pool, and nothing is said of them yet.
    pub(super) fn throw(&mut self, words: Words, game: &GameView, cue: &Cue) {
        let text = words.text;
        let name = |fighter| words.fighter_in_brief(&game.fighter(fighter));
        let by =
            |fighter: FighterId, title: String| (title, theme::side(game.fighter(fighter).side()));
        let titled = |id, fighter| by(fighter, tr!(text, id, fighter = name(fighter)));
        let lockable = |roll: &Roll, pool| {
            let snake_eyes =
                matches!(game.rules(), Rules::Arena(rules) if rules.round.is_snake_eyes(roll));
            Throw::new(roll, Origin::Pool(pool), cue.at).marking(
                Face::ONE,
                DieColours::new(COLOURS.snake_eye),
                snake_eyes,
            )
        };
        let magical = |roll: &Roll, sixes| {
            lockable(roll, Pool::Mana).marking(Face::SIX, DieColours::new(COLOURS.accent), sixes)
        };
        let (title, throw): ((String, Color32), Throw) = match cue.event {
            Event::ManaRolled(ref roll) => (
                (tr!(text, "dice-mana"), COLOURS.mana),
                Throw::mana(roll, cue.at),
            ),
            Event::MoveTried {
                fighter,
                roll: Some(ref roll),
                ..
            } => (
                titled("dice-move", fighter),
                lockable(roll, Pool::Action(fighter)),
            ),
            Event::AttackRolled { attack, ref roll } if game.ruleset() == Ruleset::Tactics => {
                self.attack_roll = roll.clone();
                let rules = &game.tactics_rules().attacks;
                let face = Face(roll.total() as u8);
                let throw = Throw::new(roll, Origin::Hand(attack.attacker), cue.at)
                    .marking(
                        face,
                        DieColours::new(COLOURS.accent),
                        face.0 >= rules.critical_on,
                    )
                    .marking(
                        face,
                        DieColours::new(COLOURS.snake_eye),
                        face.0 <= rules.fumble_on,
                    );
                (
                    by(
                        attack.attacker,
                        tr!(
                            text,
                            "dice-attack",
                            fighter = name(attack.attacker),
                            source = words.source(attack.source)
                        ),
                    ),
                    throw,
                )
            }
            Event::DamageRolled {
                strike,
                ref roll,
                is_critical,
                ..
            } => {
                let throw = Throw {
                    colours: DieColours::new(COLOURS.damage_die),
                    ..Throw::new(roll, Origin::Hand(strike.attack.attacker), cue.at)
                };
                (
                    titled("dice-damage", strike.defender),
                    if is_critical { throw.at_rest() } else { throw },
                )
            }
            Event::DeathSaveRolled {
                fighter, ref roll, ..
            } => (
                titled("dice-death-save", fighter),
                Throw::new(roll, Origin::Hand(fighter), cue.at),
            ),
            Event::AttackRolled { attack, ref roll } => {
                self.attack_roll = roll.clone();
                let id = match attack.spec(game.setup).kind {
                    AttackKind::Melee => "dice-strike",
                    AttackKind::Ranged => "dice-shot",
                };
                let title = tr!(
                    text,
                    id,
                    fighter = name(attack.attacker),
                    source = words.source(attack.source)
                );
                (
                    by(attack.attacker, title),
                    lockable(roll, Pool::Action(attack.attacker)),
                )
            }
            // An area attack comes back to its one roll for each target, after their soak.
            Event::AttackCompared { strike, .. }
                if strike.dice_total > 0 && !self.caption.is_of_attack =>
            {
                let attacker = strike.attack.attacker;
                let throw = lockable(&self.attack_roll, Pool::Action(attacker)).at_rest();
                (by(attacker, words.source(strike.attack.source)), throw)
            }
            Event::CounterRolled {
                strike, ref roll, ..
            } => (
                titled("dice-counter", strike.defender),
                lockable(roll, Pool::Action(strike.defender)),
            ),
            Event::SoakRolled {
                fighter, ref roll, ..
            } => (
                titled("dice-soak", fighter),
                Throw::new(roll, Origin::Pool(Pool::Stamina(fighter)), cue.at),
            ),
            Event::CastRolled {
                cast,
                ref roll,
                surge,
                ..
            } => {
                self.cast_roll = roll.clone();
                let title = tr!(
                    text,
                    "dice-cast",
                    fighter = name(cast.caster),
                    spell = words.source_in_full(cast.source())
                );
                (by(cast.caster, title), magical(roll, surge))
            }
            Event::DispelRolled {
                fighter,
                ref roll,
                overload,
                ..
            } => (titled("dice-dispel", fighter), magical(roll, overload)),
            Event::SaveRolled {
                fighter,
                effect,
                ref roll,
                ..
            } => {
                let title = tr!(
                    text,
                    "dice-save",
                    fighter = name(fighter),
                    origin = words.source(effect.origin)
                );
                (
                    by(fighter, title),
                    Throw::new(roll, Origin::Hand(fighter), cue.at),
                )
            }
            Event::EffectRolled {
                fighter,
                source,
                ref roll,
            } => (
                by(fighter, words.source(source)),
                Throw::new(roll, Origin::Hand(fighter), cue.at),
            ),
            Event::Backlash { caster, .. } => (
                titled("dice-backlash", caster),
                magical(&self.cast_roll, true).at_rest(),
            ),
            _ => return,
        };
        let is_answer = matches!(
            cue.event,
            Event::CounterRolled { .. } | Event::DispelRolled { .. } | Event::DamageRolled { .. }
        );
        self.throws.truncate(is_answer.into());
        let roller = match cue.event {
            Event::Backlash { caster, .. } => Some(caster),
            Event::AttackCompared { strike, .. } | Event::DamageRolled { strike, .. } => {
                Some(strike.attack.attacker)
            }
            ref event => event.roll().and_then(|(_, roller)| roller),
        };
        if self.throws.is_empty() {
            (self.roller, self.place) = (roller, None);
        }
        self.touched_at = cue.at;
        self.throws.push(throw);
        self.caption = Caption {
            title: Some(title),
            is_of_attack: matches!(
                cue.event,
                Event::AttackRolled { .. }
                    | Event::AttackCompared { .. }
                    | Event::CounterRolled { .. }
            ),
            ..Caption::default()
        };
    }
}
