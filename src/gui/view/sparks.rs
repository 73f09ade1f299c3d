//! Things that fly and fade: arrows, bolts, and bursts of sparks.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Cue, Layer, Playback, centre_of, sprites::Sprites};
use crate::gui::{FrameStep, art::Picture, screens::Screen, ui::theme};
use crate::rules::{Aim, AttackKind, Event, FighterId, LifeCause, Look, Means, Verdict};

/// How far above the feet things strike.
const CHEST: Vec2 = Vec2::new(0.0, 0.55);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (launch, burst, fly).chain().in_set(FrameStep::Show));
}

/// Travels in a line by the playback clock, and is gone when it arrives.
#[derive(Component)]
struct Flight {
    from: Vec2,
    to: Vec2,
    starts: f32,
    seconds: f32,
    /// A spark slows and shrinks; a missile does neither.
    fades: bool,
}

fn chest(game: &Look, fighter: FighterId) -> Vec2 {
    centre_of(game.fighter(fighter).cell()) + CHEST
}

fn launch(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut sprites: Sprites,
    playback: Res<Playback>,
) {
    let game = playback.look();
    for cue in cues.read().filter(|cue| !cue.lands && !cue.skipped) {
        let Event::AttackCompared {
            strike, verdict, ..
        } = cue.event
        else {
            continue;
        };
        let (means, kind) = (strike.attack.means, strike.attack.spec(game.setup).kind);
        let sprite = match (means, kind, verdict) {
            (_, _, Verdict::Threat) => continue,
            (Means::Spell(..), ..) => sprites.tinted("glow", 1.5, colour_of(&game, means)),
            (_, AttackKind::Ranged, _) => sprites.sprite(Picture::prop("arrow"), 1.0),
            (_, AttackKind::Melee, _) => continue,
        };
        let (from, to) = (
            chest(&game, strike.attack.attacker),
            chest(&game, strike.defender),
        );
        let overshoot = if verdict == Verdict::Miss { 1.35 } else { 1.0 };
        let flight = Flight {
            from,
            to: from.lerp(to, overshoot),
            starts: cue.at,
            seconds: playback.beat.as_ref().map_or(0.0, |beat| beat.lands_at) * overshoot,
            fades: false,
        };
        let heading = Transform::from_rotation(Quat::from_rotation_z((to - from).to_angle()));
        commands.spawn((flight, sprite, heading, DespawnOnExit(Screen::Battle)));
    }
}

fn colour_of(game: &Look, means: Means) -> Color {
    theme::to_bevy(theme::means(game.setup, means))
}

/// Sparks thrown out from a point, as far as `reach`.
struct Burst {
    at: Vec2,
    colour: Color,
    reach: f32,
}

fn bursts_for(game: &Look, event: &Event) -> Vec<Burst> {
    let on = |fighter, colour, reach| Burst {
        at: chest(game, fighter),
        colour,
        reach,
    };
    let mana = theme::to_bevy(theme::MANA);
    match *event {
        Event::AttackCompared {
            strike,
            verdict: Verdict::Hit,
            ..
        } => vec![on(
            strike.defender,
            colour_of(game, strike.attack.means),
            0.9,
        )],
        Event::CounterRolled {
            strike,
            voids: true,
            ..
        } => vec![on(strike.defender, Color::WHITE, 0.8)],
        Event::LifeChanged { fighter, cause, .. } => match cause {
            LifeCause::Withdrawal => vec![],
            LifeCause::Healing(means) => vec![on(fighter, colour_of(game, means), 1.0)],
            _ => vec![on(fighter, theme::to_bevy(theme::HEART), 1.2)],
        },
        Event::CastRolled {
            cast, surge: true, ..
        } => vec![on(cast.caster, mana, 4.0)],
        Event::DispelRolled {
            fighter,
            overload: true,
            ..
        } => vec![on(fighter, mana, 4.0)],
        Event::DispelRolled {
            fighter,
            success: true,
            ..
        } => vec![on(fighter, mana, 1.2)],
        Event::Backlash { caster, .. } => vec![on(caster, mana, 2.0)],
        Event::EffectTicked { fighter, effect } => {
            vec![on(fighter, colour_of(game, effect.origin), 0.8)]
        }
        Event::SpellReleased { cast, targets } => {
            let colour = colour_of(game, cast.means());
            let is_attack = game.setup.attack(cast.means()).is_some();
            let touched = targets.iter().filter(|_| !is_attack).chain([cast.caster]);
            let mut bursts: Vec<Burst> = touched.map(|fighter| on(fighter, colour, 1.0)).collect();
            if let Aim::Cell(cell) = cast.aim {
                let at = centre_of(cell);
                bursts.push(Burst {
                    at,
                    colour,
                    reach: 1.6,
                });
            }
            bursts
        }
        _ => vec![],
    }
}

fn burst(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut sprites: Sprites,
    playback: Res<Playback>,
) {
    for cue in cues.read().filter(|cue| cue.lands && !cue.skipped) {
        for Burst { at, colour, reach } in bursts_for(&playback.look(), &cue.event) {
            let mut throw = |sprite: Sprite, to: Vec2| {
                let flight = Flight {
                    from: at,
                    to,
                    starts: cue.at,
                    seconds: 0.4 + 0.2 * reach,
                    fades: true,
                };
                commands.spawn((flight, sprite, DespawnOnExit(Screen::Battle)));
            };
            throw(sprites.tinted("glow", reach * 2.8, colour), at);
            let count = (reach * 13.0) as u8;
            for index in 0..count {
                let direction = Vec2::from_angle(TAU * f32::from(index) / f32::from(count));
                let share = 0.55 + 0.15 * f32::from(index * 3 % 4);
                throw(
                    sprites.tinted("dot", 0.24, colour),
                    at + direction * reach * share,
                );
            }
        }
    }
}

fn fly(
    mut commands: Commands,
    mut flights: Query<(Entity, &Flight, &mut Transform)>,
    playback: Res<Playback>,
) {
    for (entity, flight, mut transform) in &mut flights {
        let age = playback.clock - flight.starts;
        if age >= flight.seconds {
            commands.entity(entity).despawn();
            continue;
        }
        let mut progress = age / flight.seconds;
        if flight.fades {
            transform.scale = Vec3::splat(1.0 - progress * progress);
            progress = EaseFunction::CubicOut.sample_clamped(progress);
        }
        transform.translation = Layer::Sparks.at(flight.from.lerp(flight.to, progress));
    }
}
