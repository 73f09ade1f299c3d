//! What flashes up over the board: words over fighters, and the initiative dice.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, vec2};

use super::banner::paint_banner;
use crate::gui::ui::{Canvas, Die, DieColours, Hud, Pen, theme};
use crate::gui::view::{Beat, BoardProjection, Cue, Playback, feet};
use crate::gui::{FrameStep, screens::Screen};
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
                0 => say(strike.defender, "float-countered", theme::GOOD),
                _ => say(strike.defender, "float-miss", theme::IVORY),
            },
            Event::SoakRolled {
                fighter,
                success: true,
                ..
            } => say(fighter, "float-soaked", theme::GOOD),
            Event::MoveTried {
                fighter,
                success: false,
                ..
            } => say(fighter, "float-stumbles", theme::IVORY),
            Event::CastRolled {
                cast, total, need, ..
            } if total < need => say(cast.caster, "float-fails", theme::IVORY),
            Event::DispelRolled {
                fighter,
                success: true,
                ..
            } => say(fighter, "float-dispels", theme::MANA),
            Event::Charged { fighter, .. } => say(fighter, "float-charge", theme::GOLD),
            Event::OpportunityTaken { fighter, .. } => {
                say(fighter, "float-opportunity", theme::GOLD)
            }
            Event::Readied(fighter, _) => say(fighter, "chip-readied", theme::SKY),
            Event::ReadyTaken(fighter) => say(fighter, "float-reacts", theme::GOLD),
            Event::Delayed(fighter) => say(fighter, "chip-delaying", theme::SKY),
            Event::SteppedIn(fighter) => say(fighter, "float-steps-in", theme::SKY),
            Event::DelayLapsed(fighter) => say(fighter, "float-too-late", theme::HARM),
            Event::ActionPointSpent(fighter) => say(fighter, "deed-actionpoint", theme::GOLD),
            Event::Tired => say(
                playback.view().table.turn.fighter,
                "float-tires",
                theme::DIM,
            ),
            Event::FellProne(fighter) if playback.view().fighter(fighter).is_standing() => {
                say(fighter, "chip-prone", theme::HARM)
            }
            Event::DamageRolled {
                strike,
                is_critical: true,
                ..
            } => say(strike.attack.attacker, "float-critical", theme::GOLD),
            Event::Handled {
                fighter,
                how: Handling::Loaded,
                ..
            } => say(fighter, "float-loads", theme::IVORY),
            Event::Handled {
                fighter,
                gear,
                how: Handling::Drawn,
            } => (fighter, words.gear(gear), theme::IVORY),
            Event::PowerUsed { power, .. } => (
                power.user,
                words.power(power.power),
                theme::legible(theme::source(words.setup, power.source())),
            ),
            Event::Provoked { defender, .. } => say(defender, "float-strikes-first", theme::GOLD),
            Event::LifeChanged {
                fighter,
                change,
                cause,
            } if cause != LifeCause::Withdrawal => {
                let colour = if change < 0 { theme::HARM } else { theme::GOOD };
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
                    PoolCause::Refill => theme::DIM,
                    _ if change < 0 => theme::HARM,
                    _ => theme::GOOD,
                };
                (fighter, words.pool_change_from(pool, change, cause), colour)
            }
            Event::EffectStarted {
                fighter, effect, ..
            } => {
                let colour = theme::legible(theme::source(words.setup, effect.origin));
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

pub fn draw_callouts(
    mut hud: Hud,
    callouts: Query<&Callout>,
    projection: Res<BoardProjection>,
    playback: Res<Playback>,
) -> Result {
    let mut canvas = hud.canvas("callouts")?;
    canvas.ui.set_clip_rect(projection.area.expand(4.0));
    for callout in &callouts {
        let age = ((playback.clock - callout.born) / CALLOUT_SECONDS).clamp(0.0, 1.0);
        let place = projection.to_screen(feet(&playback, callout.over) + Vec2::Y * 1.4)
            - vec2(0.0, 46.0 * age);
        canvas.outlined(
            place,
            &callout.text,
            Pen::bold(18.0, callout.colour),
            1.0 - age.powi(4),
        );
    }
    if let Some(beat) = &playback.beat {
        paint_initiative(&canvas, &projection, &playback, beat);
        paint_banner(&canvas, projection.area, &playback, beat);
    }
    Ok(())
}

/// Everyone's dice tumble over their own heads.
fn paint_initiative(
    canvas: &Canvas,
    projection: &BoardProjection,
    playback: &Playback,
    beat: &Beat,
) {
    let size = (projection.points_per_cell() * 0.62).clamp(15.0, 34.0);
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
        let hand = projection.to_screen(feet(playback, fighter) + Vec2::Y * 0.6);
        let overhead = projection.to_screen(feet(playback, fighter) + Vec2::Y * 1.85);
        for (nth, &face) in roll.faces.iter().enumerate() {
            let across = (nth as f32 - (roll.faces.len() - 1) as f32 / 2.0) * size * 1.25;
            let die = Die::at_rest(
                face,
                overhead + vec2(across, 0.0),
                size,
                DieColours::FREE,
                nth + fighter.index() * 2,
            );
            let die = if roll.sides == 6 {
                die
            } else {
                Die {
                    sides: roll.sides,
                    size: size * 1.3,
                    colours: DieColours::D20,
                    ..die
                }
            };
            canvas.throw(die, hand, beat.approach());
        }
        if let Some(bonus) = bonus.filter(|_| beat.landed) {
            let total = tr!(
                canvas.text,
                "sum",
                terms = signed(bonus),
                total = roll.total() + bonus
            );
            canvas.pill(
                overhead - vec2(0.0, size * if roll.sides == 6 { 0.6 } else { 0.95 } + 11.0),
                &total,
                Pen::bold(12.0, theme::GOLD),
            );
        }
    }
}
