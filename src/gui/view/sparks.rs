//! Things that fly and fade: arrows, spells' projectiles, and their impacts.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::beat::BLOW_SECONDS;
use super::{Cue, Layer, Playback, centre_of, felled, sprites::Sprites};
use crate::gui::art::Picture;
use crate::gui::preferences::Motion;
use crate::gui::state::{FrameStep, Stage};
use crate::gui::theme::{self, COLOURS};
use crate::rules::{
    ActionSource, Aim, AttackKind, Cast, Colour, Event, FighterId, GameView, Impact, LifeCause,
    Manner, Motif, Projectile, Verdict,
};

/// How far above the feet things strike.
const CHEST: Vec2 = Vec2::new(0.0, 0.55);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (throw_sparks, fly).chain().in_set(FrameStep::Show));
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

#[derive(SystemParam)]
struct Particles<'w, 's> {
    commands: Commands<'w, 's>,
    sprites: Sprites<'w>,
    motion: Res<'w, Motion>,
}

/// How a weapon, a spell, a power or a potion looks.
#[derive(Clone, Copy)]
struct Style {
    projectile: Projectile,
    impact: Impact,
    colour: Color32,
    /// Without one, the sparks are plain dots.
    motif: Option<Motif>,
}

impl Style {
    fn plain(impact: Impact, colour: Color32) -> Self {
        Self {
            projectile: Projectile::Unseen,
            impact,
            colour,
            motif: None,
        }
    }

    fn of(game: &GameView, source: ActionSource) -> Self {
        let (setup, colour) = (game.setup, theme::source(game.setup, source));
        let magic = |projectile, impact, motif| Self {
            projectile,
            impact,
            colour,
            motif: Some(motif),
        };
        match (source, setup.attack(source).map(|attack| attack.kind)) {
            (ActionSource::Spell(id, _), _) => {
                magic(setup[id].projectile, setup[id].impact, setup[id].motif)
            }
            (ActionSource::Power(id), _) => {
                magic(setup[id].projectile, setup[id].impact, setup[id].motif)
            }
            (ActionSource::Potion(_), _) => Self::plain(Impact::Rise, colour),
            (_, Some(AttackKind::Ranged)) => Self {
                projectile: Projectile::Arrow,
                ..Self::plain(Impact::Burst, colour)
            },
            _ => Self::plain(Impact::Burst, colour),
        }
    }
}

/// When something is set off, and how it looks.
#[derive(Clone, Copy)]
struct Launch {
    at: f32,
    style: Style,
}

impl Particles<'_, '_> {
    fn spawn(&mut self, prop: &str, size: f32, launch: Launch, flight: Flight) {
        let heading =
            Transform::from_rotation(Quat::from_rotation_z((flight.to - flight.from).to_angle()));
        let sprite = self
            .sprites
            .tinted(prop, size, theme::to_bevy(launch.style.colour));
        self.commands
            .spawn((flight, sprite, heading, DespawnOnExit(Stage)));
    }

    /// The motif, upright, or else a dot of half the size.
    fn spawn_spark(&mut self, size: f32, launch: Launch, flight: Flight) {
        let Style {
            motif: Some(motif),
            colour,
            ..
        } = launch.style
        else {
            return self.spawn("dot", size / 2.0, launch, flight);
        };
        let picture = Picture::motif(motif, Colour(colour.r(), colour.g(), colour.b()));
        self.commands.spawn((
            flight,
            self.sprites.sprite(picture, size),
            DespawnOnExit(Stage),
        ));
    }

    /// `overshoot` is how many times the distance it flies: more than 1 for a miss.
    fn shoot(&mut self, from: Vec2, target: Vec2, overshoot: f32, launch: Launch) {
        let (to, seconds) = (from.lerp(target, overshoot), BLOW_SECONDS * overshoot);
        let missile = |from, to| Flight {
            from,
            to,
            starts: launch.at,
            seconds,
            fades: false,
        };
        match launch.style.projectile {
            Projectile::Orb => {
                self.spawn("glow", 1.8, launch, missile(from, to));
                self.spawn_spark(0.8, launch, missile(from, to));
            }
            Projectile::Arrow => self.spawn("arrow", 1.0, launch, missile(from, to)),
            Projectile::Beam => {
                let count = (from.distance(to) * 4.0) as u8;
                for point in
                    (0..=count).map(|nth| from.lerp(to, f32::from(nth) / f32::from(count.max(1))))
                {
                    let flight = Flight {
                        seconds: seconds * 1.8,
                        fades: true,
                        ..missile(point, point)
                    };
                    self.spawn("glow", 0.8, launch, flight);
                }
            }
            Projectile::Swarm => {
                for nth in 0..9_u8 {
                    let scatter =
                        Vec2::from_angle(f32::from(nth) * 2.4) * (0.2 + 0.08 * f32::from(nth));
                    self.spawn_spark(0.4, launch, missile(from + scatter, to - scatter * 0.4));
                }
            }
            Projectile::Unseen => {}
        }
    }

    fn land(&mut self, centre: Vec2, reach: f32, launch: Launch) {
        let spark = |from, to| Flight {
            from,
            to,
            starts: launch.at,
            seconds: 0.4 + 0.2 * reach,
            fades: true,
        };
        self.spawn("glow", reach * 2.8, launch, spark(centre, centre));
        if launch.style.motif.is_some() {
            self.spawn_spark(
                1.3,
                launch,
                Flight {
                    seconds: 0.8,
                    ..spark(centre, centre)
                },
            );
        }
        if *self.motion == Motion::Reduced {
            return;
        }
        let count = (reach * 14.0) as u8;
        for nth in 0..count {
            let outwards = Vec2::from_angle(TAU * f32::from(nth) / f32::from(count)) * reach;
            let share = 0.55 + 0.15 * f32::from(nth % 4 * 3 % 4);
            let ground = centre - CHEST + outwards * Vec2::new(0.6, 0.3);
            let (from, to) = match launch.style.impact {
                Impact::Burst => (centre, centre + outwards * share),
                Impact::Ring => (
                    centre - CHEST,
                    centre - CHEST + outwards * Vec2::new(1.3, 0.8),
                ),
                Impact::Rise => (ground, ground + Vec2::Y * 2.0 * share),
                Impact::Rain => (ground + Vec2::Y * 2.6 * share, ground),
                Impact::Implode => (centre + outwards * share * 1.5, centre),
            };
            self.spawn_spark(0.48, launch, spark(from, to));
        }
    }
}

fn chest(game: &GameView, fighter: FighterId) -> Vec2 {
    centre_of(game.fighter(fighter).cell()) + CHEST
}

/// Who lets a spell or a power loose, which, and each place that it is seen to go. An attack goes
/// to its targets only once it is rolled.
fn marks(game: &GameView, event: &Event) -> Vec<(FighterId, ActionSource, Vec2)> {
    let (user, source, aim, targets) = match *event {
        Event::SpellReleased { cast, targets } => (cast.caster, cast.source(), cast.aim, targets),
        Event::PowerUsed { power, targets } => (power.user, power.source(), power.aim, targets),
        _ => return Vec::new(),
    };
    if game.setup.attack(source).is_some() {
        return Vec::new();
    }
    let cell = match aim {
        Aim::Cell(cell) => Some(centre_of(cell) + CHEST),
        _ => None,
    };
    let places = targets.iter().map(|target| chest(game, target)).chain(cell);
    places.map(|place| (user, source, place)).collect()
}

fn throw_sparks(mut particles: Particles, mut cues: MessageReader<Cue>, playback: Res<Playback>) {
    let game = playback.view();
    for cue in cues.read().filter(|cue| !cue.skipped) {
        match cue.lands {
            false => launch(&mut particles, &game, cue),
            true => burst(&mut particles, &game, cue),
        }
    }
}

fn launch(particles: &mut Particles, game: &GameView, cue: &Cue) {
    let mut shoot = |source, from, to, overshoot| {
        particles.shoot(
            chest(game, from),
            to,
            overshoot,
            Launch {
                at: cue.at,
                style: Style::of(game, source),
            },
        );
    };
    match cue.event {
        Event::AttackCompared {
            strike,
            verdict: verdict @ (Verdict::Hit | Verdict::Miss),
            ..
        } => {
            let overshoot = if verdict == Verdict::Miss { 1.35 } else { 1.0 };
            shoot(
                strike.attack.source,
                strike.attack.attacker,
                chest(game, strike.defender),
                overshoot,
            );
        }
        ref event => {
            for (user, source, mark) in marks(game, event) {
                shoot(source, user, mark, 1.0);
            }
        }
    }
}

fn burst(particles: &mut Particles, game: &GameView, cue: &Cue) {
    let mut land =
        |style, centre, reach| particles.land(centre, reach, Launch { at: cue.at, style });
    let of = |source| Style::of(game, source);
    let plain = |colour| Style::plain(Impact::Burst, colour);
    let chest = |fighter| chest(game, fighter);
    match cue.event {
        Event::AttackCompared {
            strike,
            verdict: Verdict::Hit,
            ..
        } => land(of(strike.attack.source), chest(strike.defender), 0.9),
        Event::CounterRolled {
            strike,
            voids: true,
            ..
        } => land(plain(COLOURS.text), chest(strike.defender), 0.8),
        Event::LifeChanged { fighter, cause, .. } => match cause {
            LifeCause::Withdrawal => {}
            LifeCause::Healing(source) => land(of(source), chest(fighter), 1.0),
            _ if felled(game, &cue.event).is_some() => land(
                Style::plain(Impact::Ring, COLOURS.life),
                chest(fighter),
                3.0,
            ),
            _ => land(plain(COLOURS.life), chest(fighter), 1.2),
        },
        Event::CastRolled {
            cast: Cast {
                caster: fighter, ..
            },
            surge: true,
            ..
        }
        | Event::DispelRolled {
            fighter,
            overload: true,
            ..
        } => land(plain(COLOURS.mana), chest(fighter), 4.0),
        Event::DispelRolled {
            fighter,
            success: true,
            ..
        }
        | Event::Moved {
            fighter,
            manner: Manner::Teleported,
            ..
        } => {
            land(plain(COLOURS.mana), chest(fighter), 1.2);
        }
        Event::Backlash { caster, .. } => land(plain(COLOURS.mana), chest(caster), 5.0),
        Event::EffectTicked { fighter, effect } => land(of(effect.origin), chest(fighter), 0.8),
        Event::PotionTaken {
            drinker, potion, ..
        } => land(of(ActionSource::Potion(potion)), chest(drinker), 1.0),
        Event::DamageRolled {
            strike,
            is_critical: true,
            ..
        } => land(plain(COLOURS.accent), chest(strike.defender), 2.2),
        Event::ActionPointSpent(fighter) => land(
            Style::plain(Impact::Rise, COLOURS.accent),
            chest(fighter),
            1.2,
        ),
        ref event => {
            for (_, source, mark) in marks(game, event) {
                land(of(source), mark, 1.1);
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
