//! The fighters as they are drawn. These are not the battle's own fighter entities, which are
//! already at the next decision while the dice are still in the air.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::pose::{Pose, feet};
use super::{Layer, Playback, centre_of, sprites::Sprites};
use crate::gui::art::Picture;
use crate::gui::preferences::Motion;
use crate::gui::state::{FrameStep, Stage};
use crate::rules::{ActionSource, FighterId, GearId, Health, Ruleset, Sheet, Size};

/// The pictures stand a little above their lower edge, and a little in front of their cell's centre.
pub const AT_THE_FEET: Anchor = Anchor(Vec2::new(0.0, -0.36));

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dismiss_summoned.in_set(FrameStep::Reset))
        .add_systems(
            Update,
            (spawn_newcomers, pose_figures, move_bases)
                .chain()
                .in_set(FrameStep::Show),
        );
}

/// In cells. On a grid, figures are smaller so as to hide less of the square behind.
pub fn figure_size(fighter: &Sheet) -> f32 {
    let usual = match fighter.setup.rules.ruleset() {
        Ruleset::Arena => 1.75,
        Ruleset::Tactics => 1.5,
    };
    usual
        * match fighter.tactics_stats.size {
            Size::Tiny => 0.7,
            Size::Small => 0.88,
            Size::Medium => 1.0,
            Size::Large => 1.15,
            Size::Huge => 1.35,
            Size::Gargantuan => 1.55,
        }
}

#[derive(Component)]
struct Figure {
    fighter: FighterId,
    /// From 0, upright, to 1, on the ground.
    fallen: f32,
    opacity: f32,
    /// The weapon that they last attacked with.
    wielded: Option<GearId>,
}

/// The ring in a side's colour that a fighter stands on.
#[derive(Component)]
struct Base(FighterId);

/// Those who are there after a jump are spawned again.
fn dismiss_summoned(
    mut commands: Commands,
    playback: Res<Playback>,
    figures: Query<(Entity, &Figure)>,
    bases: Query<(Entity, &Base)>,
) {
    let figures = figures
        .iter()
        .map(|(entity, figure)| (entity, figure.fighter));
    for (entity, fighter) in figures.chain(bases.iter().map(|(entity, base)| (entity, base.0))) {
        if fighter.index() >= playback.setup.entrants.len() {
            commands.entity(entity).despawn();
        }
    }
}

fn spawn_newcomers(
    mut commands: Commands,
    mut sprites: Sprites,
    playback: Res<Playback>,
    figures: Query<(), With<Figure>>,
) {
    for fighter in playback.view().fighters().skip(figures.iter().count()) {
        let picture = Picture::fighter(&playback.setup, fighter.identity.profile, fighter.side());
        let figure = Figure {
            fighter: fighter.id,
            fallen: 0.0,
            opacity: 0.0,
            wielded: None,
        };
        commands.spawn((
            figure,
            sprites.sprite(picture, figure_size(&fighter)),
            AT_THE_FEET,
            DespawnOnExit(Stage),
        ));
        commands.spawn((
            Base(fighter.id),
            sprites.sprite(Picture::prop("base").of_side(fighter.side()), 1.15),
            DespawnOnExit(Stage),
        ));
    }
}

fn pose_figures(
    mut figures: Query<(&mut Figure, &mut Sprite, &mut Transform)>,
    mut sprites: Sprites,
    playback: Res<Playback>,
    motion: Res<Motion>,
) {
    let game = playback.view();
    for (mut figure, mut sprite, mut transform) in &mut figures {
        let fighter = game.fighter(figure.fighter);
        let beat = playback.beat.as_ref();
        let mut pose = beat.map_or_else(Pose::default, |beat| Pose::of(&game, beat, fighter.id));
        if *motion == Motion::Reduced {
            (pose.offset, pose.lean) = (Vec2::ZERO, 0.0);
        }
        let here = feet(&playback, fighter.id);

        let (fallen, opacity) = match fighter.health() {
            _ if fighter.stance.is_awaited => (
                0.0,
                if game.is_announced(fighter.id) {
                    0.45
                } else {
                    0.0
                },
            ),
            Health::Healthy | Health::Wounded if fighter.stance.prone => (0.85, 1.0),
            Health::Healthy | Health::Wounded => (0.0, 1.0),
            Health::Dying => (1.0, 1.0),
            Health::Dead => (1.0, 0.0),
        };
        figure.fallen.smooth_nudge(&fallen, 7.0, playback.step);
        figure.opacity.smooth_nudge(&opacity, 4.0, playback.step);

        let is_foe = |other: &Sheet| other.team() != fighter.team() && other.is_standing();
        let nearest_foe = || {
            game.nearest(fighter.id, is_foe)
                .map(|foe| centre_of(game.fighter(foe).cell()))
        };
        if let Some(faced) = pose.faces.or_else(nearest_foe)
            && (faced.x - here.x).abs() > 0.1
            && fighter.is_standing()
        {
            sprite.flip_x = faced.x < here.x;
        }
        if let Some(ActionSource::Weapon(weapon)) = pose.wields {
            figure.wielded = Some(weapon);
        }
        let wielded = fighter
            .weapons_at_hand()
            .find(|&weapon| figure.wielded == Some(weapon));
        sprite.image = sprites.image(Picture::holding(&fighter, wielded));

        let forwards = if sprite.flip_x { -1.0 } else { 1.0 };
        let sprawl = Vec2::new(0.45 * forwards, 0.1) * figure.fallen;
        transform.translation = Layer::Figures.at(here) + (pose.offset + sprawl).extend(0.0);
        transform.rotation =
            Quat::from_rotation_z(forwards * (figure.fallen * FRAC_PI_2 * 0.94 - pose.lean));
        transform.scale = Vec3::splat(1.0 - 0.18 * figure.fallen);
        let (pallor, unhurt) = (1.0 - 0.15 * figure.fallen, 1.0 - 0.7 * pose.hurt);
        sprite.color = Color::srgba(
            pallor,
            pallor * unhurt,
            pallor * unhurt,
            figure.opacity * (1.0 - pose.faded),
        );
    }
}

fn move_bases(
    mut bases: Query<(&Base, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut sprites: Sprites,
    playback: Res<Playback>,
) {
    for (&Base(fighter), mut sprite, mut transform, mut visibility) in &mut bases {
        sprite.image =
            sprites.image(Picture::prop("base").of_side(playback.view().fighter(fighter).side()));
        transform.translation = Layer::Bases.at(feet(&playback, fighter) - Vec2::Y * 0.06);
        visibility.set_if_neq(match playback.view().fighter(fighter).is_alive() {
            true => Visibility::Inherited,
            false => Visibility::Hidden,
        });
    }
}
