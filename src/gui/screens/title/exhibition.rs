//! The matches that the AI plays behind the title. They are dealt at random, and never kept.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::ai::{Agent, Style};
use crate::analysis::jobs::{ChooseJob, Situation};
use crate::content::lineup::{Lineup, Member};
use crate::content::{Content, Kind, Library};
use crate::gui::platform::Background;
use crate::gui::preferences::Motion;
use crate::gui::state::{Exhibition, FrameStep};
use crate::gui::theme::{self, COLOURS, Font, SIZES};
use crate::gui::view::{BoardProjection, Playback};
use crate::gui::widgets::{Gui, paint_label};
use crate::record::fresh_seed;
use crate::rules::{Generator, Ruleset, Setup, Snapshot};

const TEAM_SIZE: usize = 3;

/// On the playback clock.
const FADE_SECONDS: f32 = 1.2;
const BOW_SECONDS: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            deal.run_if(in_state(Exhibition::Between)),
            play_on
                .in_set(FrameStep::Decide)
                .run_if(in_state(Exhibition::Playing)),
        ),
    );
}

#[derive(Resource)]
pub(super) struct Bout {
    now: Snapshot,
    dice: Generator,
    thought: Background<ChooseJob>,
    /// On the playback clock, once the match is over.
    ends_at: Option<f32>,
}

fn draw_lots(content: &Content, luck: &mut Generator) -> Option<Setup> {
    let fighters =
        luck.choose_multiple(content.listed(Kind::Fighter, Ruleset::Arena), 2 * TEAM_SIZE);
    let arena = luck
        .choose_multiple(content.ids(Kind::Arena), 1)
        .pop()?
        .to_owned();
    let sides = fighters
        .chunks(TEAM_SIZE)
        .map(|team| team.iter().map(|id| Member::of(id)).collect());
    let lineup = Lineup {
        name: arena.clone(),
        arena,
        sides: sides.collect(),
        options: Default::default(),
    };
    lineup
        .setup(content, content.rules(Content::DEFAULT_RULES)?)
        .ok()
}

/// Nothing here is replayed, so each decision can have a seed of its own.
fn think(setup: &Arc<Setup>, state: &Snapshot) -> Background<ChooseJob> {
    let situation = Situation {
        agent: Agent::new(fresh_seed()),
        setup: setup.clone(),
        state: state.clone(),
    };
    Background::start(ChooseJob(situation, Style::Easy))
}

fn deal(mut commands: Commands, library: Res<Library>, mut next: ResMut<NextState<Exhibition>>) {
    let mut dice = Generator::new(fresh_seed());
    // A mod's arena may be too small for the teams. Then the next frame draws again.
    let Some(setup) = draw_lots(&library.content, &mut dice).map(Arc::new) else {
        return;
    };
    let (mut now, mut events) = (Snapshot::opening(&setup), Vec::new());
    now.play(&setup, &mut dice, &mut events).run_phases();
    let thought = think(&setup, &now);
    let mut playback = Playback::new(setup);
    playback.enqueue(events);
    playback.skip();
    commands.insert_resource(playback);
    commands.insert_resource(Bout {
        now,
        dice,
        thought,
        ends_at: None,
    });
    next.set(Exhibition::Playing);
}

fn play_on(
    mut bout: ResMut<Bout>,
    mut playback: ResMut<Playback>,
    motion: Res<Motion>,
    mut next: ResMut<NextState<Exhibition>>,
) {
    if !playback.is_idle() || *motion == Motion::Reduced {
        return;
    }
    let Bout {
        now,
        dice,
        thought,
        ends_at,
    } = &mut *bout;
    if let Some(command) = thought.poll() {
        let mut events = Vec::new();
        if command.is_some_and(|it| {
            now.play(&playback.setup, dice, &mut events)
                .submit(it)
                .is_ok()
        }) {
            *thought = think(&playback.setup, now);
            playback.enqueue(events);
        } else {
            *ends_at = Some(playback.clock + BOW_SECONDS);
        }
    }
    if ends_at.is_some_and(|end| playback.clock >= end) {
        next.set(Exhibition::Between);
    }
}

/// Puts the latest line of the log under the arena, and fades it between matches.
pub(super) fn draw_caption(
    mut gui: Gui,
    bout: Res<Bout>,
    playback: Res<Playback>,
    mut projection: ResMut<BoardProjection>,
) -> Result {
    let (ui, _) = gui.root("exhibition")?;
    let seen = ui.max_rect().with_min_x(SIZES.wide_column);
    projection.area = seen.shrink(SIZES.control);
    if let Some(line) = playback.log.last() {
        let place = seen.center_bottom() - egui::Vec2::Y * SIZES.control;
        paint_label(
            ui.painter(),
            place,
            &line.text,
            Font::Bold,
            theme::tone(line.tone),
        );
    }
    let from_either_end = playback
        .clock
        .min(bout.ends_at.map_or(f32::MAX, |end| end - playback.clock));
    if from_either_end < FADE_SECONDS {
        ui.painter().rect_filled(
            seen,
            0,
            COLOURS
                .background
                .gamma_multiply(1.0 - from_either_end.max(0.0) / FADE_SECONDS),
        );
    }
    Ok(())
}
