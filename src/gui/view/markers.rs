//! Marks on the floor: the cells that can be chosen, and a ghost on the one that is.

use bevy::prelude::*;

use super::{Layer, Playback, centre_of, figures, sprites::Sprites};
use crate::gui::art::Picture;
use crate::gui::state::{FrameStep, Stage};
use crate::rules::{Cell, CellSet, FighterId, Ruleset};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Highlights>()
        .add_systems(OnEnter(Stage), clear_highlights)
        .add_systems(Update, clear_highlights.in_set(FrameStep::Reset))
        .add_systems(Update, (mark_cells, show_ghost).in_set(FrameStep::Show));
}

/// What the panels want the arena to point out.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Highlights {
    /// The fighter under the pointer, on the board or in a panel.
    pub pointed_at: Option<FighterId>,
    /// The fighter whom a human is deciding for.
    pub deciding: Option<FighterId>,
    pub choosable: CellSet,
    /// Those of them that cannot be reached without provoking an attack.
    pub provoking: CellSet,
    /// Where the deciding fighter is about to move.
    pub destination: Option<Cell>,
    /// Cells that the camera must keep in sight.
    pub in_frame: CellSet,
}

#[derive(Component)]
struct CellMark;

#[derive(Component)]
struct Ghost;

fn clear_highlights(mut commands: Commands) {
    commands.insert_resource(Highlights::default());
}

fn mark_cells(
    mut commands: Commands,
    mut sprites: Sprites,
    highlights: Res<Highlights>,
    marks: Query<Entity, With<CellMark>>,
    playback: Res<Playback>,
    mut marked: Local<[CellSet; 2]>,
) {
    let wanted = [highlights.choosable, highlights.provoking];
    if std::mem::replace(&mut *marked, wanted) == wanted {
        return;
    }
    marks
        .iter()
        .for_each(|mark| commands.entity(mark).despawn());
    // A few marks must catch the eye, and a great many must not.
    let (size, opacity) = if highlights.choosable.iter().count() < 40 {
        (0.22, 0.8)
    } else {
        (0.13, 0.5)
    };
    let plain = match playback.setup.rules.ruleset() {
        Ruleset::Arena => sprites.tinted("dot", size, Color::srgba(1.0, 0.98, 0.9, opacity)),
        Ruleset::Tactics => sprites.tinted("tile", 1.0, Color::srgba(0.62, 0.85, 1.0, 0.5)),
    };
    let hazard = sprites.tinted("hazard", 1.0, Color::WHITE);
    for cell in highlights.choosable.iter() {
        let mark = if highlights.provoking.contains(cell) {
            &hazard
        } else {
            &plain
        };
        commands.spawn((
            CellMark,
            mark.clone(),
            Transform::from_translation(Layer::Markers.at(centre_of(cell))),
            DespawnOnExit(Stage),
        ));
    }
}

fn show_ghost(
    mut commands: Commands,
    mut sprites: Sprites,
    highlights: Res<Highlights>,
    playback: Res<Playback>,
    ghosts: Query<Entity, With<Ghost>>,
    mut shown: Local<Option<(FighterId, Cell)>>,
) {
    let wanted = highlights.deciding.zip(highlights.destination);
    if std::mem::replace(&mut *shown, wanted) == wanted {
        return;
    }
    ghosts
        .iter()
        .for_each(|ghost| commands.entity(ghost).despawn());
    let Some((fighter, cell)) = wanted else {
        return;
    };
    let game = playback.view();
    let fighter = game.fighter(fighter);
    let picture = Picture::holding(&fighter, None);
    commands.spawn((
        Ghost,
        Sprite {
            color: Color::WHITE.with_alpha(0.5),
            ..sprites.sprite(picture, figures::figure_size(&fighter))
        },
        figures::AT_THE_FEET,
        Transform::from_translation(Layer::Figures.at(centre_of(cell))),
        DespawnOnExit(Stage),
    ));
}
