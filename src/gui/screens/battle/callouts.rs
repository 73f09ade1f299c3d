//! What flashes up over the board: words over fighters, and the initiative dice.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Painter, vec2};

use super::dice::Scene;
use crate::gui::state::{FrameStep, Screen};
use crate::gui::theme::{self, COLOURS, Font, SIZES};
use crate::gui::view::{Beat, Cue, Playback, feet};
use crate::gui::widgets::{Die, DieColours, paint_label};
use crate::rules::{Event, FighterId, Handling, LifeCause, Pool, PoolCause, Ruleset, Verdict};
use crate::text::{Text, Words, signed, tr};

const CALLOUT_SECONDS: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, clear_callouts.in_set(FrameStep::Reset))
        .add_systems(
            Update,
            (call_out, expire_callouts).in_set(FrameStep::Report),
        );
}

/// A word that rises from a fighter and fades.
#[derive(Component)]
pub struct Callout {
    over: FighterId,
    text: String,
    colour: Color32,
    born: f32,
}

fn call_out(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    text: Res<Text>,
) {
    let words = Words {
        text: &text,
        setup: &playback.setup,
    };
    for cue in cues.read().filter(|cue| cue.lands && !cue.skipped) {
        let say = |over, id, colour| (over, tr!(text, id), colour);
        let (over, text, colour) = match cue.event {
            Event::AttackCompared {
                strike,
                verdict: Verdict::Miss,
                ..
            } => match strike.dice_total {
                0 => say(strike.defender, "float-countered", COLOURS.good),
                _ => say(strike.defender, "float-miss", COLOURS.text),
            },
            Event::SoakRolled {
                fighter,
                success: true,
                ..
            } => say(fighter, "float-soaked", COLOURS.good),
            Event::MoveTried {
                fighter,
                success: false,
                ..
            } => say(fighter, "float-stumbles", COLOURS.text),
            Event::CastRolled {
                cast, total, need, ..
            } if total < need => say(cast.caster, "float-fails", COLOURS.text),
            Event::DispelRolled {
                fighter,
                success: true,
                ..
            } => say(fighter, "float-dispels", COLOURS.mana),
            Event::Charged { fighter, .. } => say(fighter, "float-charge", COLOURS.accent),
            Event::OpportunityTaken { fighter, .. } => {
                say(fighter, "float-opportunity", COLOURS.accent)
            }
            Event::Readied(fighter, _) => say(fighter, "chip-readied", COLOURS.info),
            Event::ReadyTaken(fighter) => say(fighter, "float-reacts", COLOURS.accent),
            Event::Delayed(fighter) => say(fighter, "chip-delaying", COLOURS.info),
            Event::SteppedIn(fighter) => say(fighter, "float-steps-in", COLOURS.info),
            Event::DelayLapsed(fighter) => say(fighter, "float-too-late", COLOURS.harm),
            Event::ActionPointSpent(fighter) => say(fighter, "deed-actionpoint", COLOURS.accent),
            Event::Tired => say(
                playback.view().table.turn.fighter,
                "float-tires",
                COLOURS.dim,
            ),
            Event::FellProne(fighter) if playback.view().fighter(fighter).is_standing() => {
                say(fighter, "chip-prone", COLOURS.harm)
            }
            Event::DamageRolled {
                strike,
                is_critical: true,
                ..
            } => say(strike.attack.attacker, "float-critical", COLOURS.accent),
            Event::Handled {
                fighter,
                how: Handling::Loaded,
                ..
            } => say(fighter, "float-loads", COLOURS.text),
            Event::Handled {
                fighter,
                gear,
                how: Handling::Drawn,
            } => (fighter, words.gear(gear), COLOURS.text),
            Event::PowerUsed { power, .. } => (
                power.user,
                words.power(power.power),
                theme::legible(theme::source(words.setup, power.source())),
            ),
            Event::Provoked { defender, .. } => {
                say(defender, "float-strikes-first", COLOURS.accent)
            }
            Event::LifeChanged {
                fighter,
                change,
                cause,
            } if cause != LifeCause::Withdrawal => {
                let colour = if change < 0 {
                    COLOURS.harm
                } else {
                    COLOURS.good
                };
                (
                    fighter,
                    match words.setup.rules.ruleset() {
                        Ruleset::Arena => tr!(text, "float-life", change = signed(change)),
                        Ruleset::Tactics => signed(change),
                    },
                    colour,
                )
            }
            Event::PoolChanged {
                pool: pool @ (Pool::Stamina(fighter) | Pool::Action(fighter)),
                change,
                cause: cause @ (PoolCause::Effect(_) | PoolCause::Refill),
            } => {
                let colour = match cause {
                    PoolCause::Refill => COLOURS.dim,
                    _ if change < 0 => COLOURS.harm,
                    _ => COLOURS.good,
                };
                (fighter, words.pool_change_from(pool, change, cause), colour)
            }
            Event::Triggered(fighter, source) => (
                fighter,
                words.source(source),
                theme::legible(theme::source(words.setup, source)),
            ),
            Event::EffectStarted {
                fighter, effect, ..
            } => {
                let colour = theme::legible(theme::source(words.setup, effect.shown_as()));
                (fighter, words.status_in_brief(effect.status), colour)
            }
            _ => continue,
        };
        let born = cue.at;
        commands.spawn((
            Callout {
                over,
                text,
                colour,
                born,
            },
            DespawnOnExit(Screen::Battle),
        ));
    }
}

fn clear_callouts(mut commands: Commands, callouts: Query<Entity, With<Callout>>) {
    callouts
        .iter()
        .for_each(|callout| commands.entity(callout).despawn());
}

fn expire_callouts(
    mut commands: Commands,
    callouts: Query<(Entity, &Callout)>,
    playback: Res<Playback>,
) {
    for (entity, callout) in &callouts {
        if playback.clock - callout.born > CALLOUT_SECONDS {
            commands.entity(entity).despawn();
        }
    }
}

impl Callout {
    pub fn paint(
        &self,
        painter: &Painter,
        Scene {
            playback,
            projection,
            ..
        }: &Scene,
    ) {
        let (mut painter, age) = (
            painter.clone(),
            ((playback.clock - self.born) / CALLOUT_SECONDS).clamp(0.0, 1.0),
        );
        painter.set_opacity(1.0 - age.powi(4));
        let place = projection.to_screen(feet(playback, self.over) + Vec2::Y * 1.4)
            - vec2(0.0, SIZES.thumbnail * age);
        paint_label(&painter, place, &self.text, Font::Heading, self.colour);
    }
}

/// Everyone's dice tumble over their own heads.
pub fn paint_initiative(painter: &Painter, text: &Text, scene: &Scene, beat: &Beat) {
    let size = (scene.projection.points_per_cell * 0.6).clamp(SIZES.icon, SIZES.die);
    for event in &beat.events {
        let (fighter, roll, bonus) = match event {
            Event::InitiativeRolled {
                fighter,
                roll,
                bonus,
            } => (*fighter, roll, Some(bonus.total())),
            Event::RolledOff { fighter, roll } => (*fighter, roll, None),
            _ => continue,
        };
        let [hand, overhead] = [0.6, 1.8].map(|up| {
            scene
                .projection
                .to_screen(feet(scene.playback, fighter) + Vec2::Y * up)
        });
        for (nth, &face) in roll.faces.iter().enumerate() {
            let across = (nth as f32 - (roll.faces.len() - 1) as f32 / 2.0) * size * 1.25;
            let die = Die::at_rest(
                face,
                overhead + vec2(across, 0.0),
                size,
                DieColours::plain(roll.sides),
                nth + fighter.index() * 2,
            );
            Die {
                sides: roll.sides,
                ..die
            }
            .thrown_from(hand, beat.approach(), scene.motion)
            .paint(painter);
        }
        if let Some(bonus) = bonus.filter(|_| beat.landed) {
            let total = tr!(
                text,
                "sum",
                terms = signed(bonus),
                total = roll.total() + bonus
            );
            paint_label(
                painter,
                overhead - vec2(0.0, size + SIZES.pip / 2.0),
                &total,
                Font::Bold,
                COLOURS.accent,
            );
        }
    }
}
