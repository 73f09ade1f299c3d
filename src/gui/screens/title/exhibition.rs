//! The matches that the AI plays behind the title. They are dealt at random, and never kept.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::ai::{Agent, Style};
use crate::content::lineup::{Lineup, Member};
use crate::content::{Content, Kind, Library};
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
    agent: Agent,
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

fn deal(mut commands: Commands, library: Res<Library>, mut next: ResMut<NextState<Exhibition>>) {
    let seed = fresh_seed();
    let mut dice = Generator::new(seed);
    // A mod's arena may be too small for the teams. Then the next frame draws again.
    let Some(setup) = draw_lots(&library.content, &mut dice).map(Arc::new) else {
        return;
    };
    let (mut now, mut events) = (Snapshot::opening(&setup), Vec::new());
    now.play(&setup, &mut dice, &mut events).run_phases();
    let mut playback = Playback::new(setup);
    playback.enqueue(events);
    playback.skip();
    commands.insert_resource(playback);
    commands.insert_resource(Bout {
        now,
        dice,
        agent: Agent::new(seed),
        ends_at: None,
    });
    next.set(Exhibition::Playing);
}

/// `easy` decides well within a frame, and so needs no thread of its own.
fn play_on(
    mut bout: ResMut<Bout>,
    mut playback: ResMut<Playback>,
    motion: Res<Motion>,
    mut next: ResMut<NextState<Exhibition>>,
) {
    if !playback.is_idle() || *motion == Motion::Reduced {
        return;
    }
    let (
        Bout {
            now,
            dice,
            agent,
            ends_at,
        },
        mut events,
    ) = (&mut *bout, Vec::new());
    let command = agent.choose(Style::Easy, &now.view(&playback.setup));
    if command.is_some_and(|command| {
        now.play(&playback.setup, dice, &mut events)
            .submit(command)
            .is_ok()
    }) {
        playback.enqueue(events);
    } else if playback.clock >= *ends_at.get_or_insert(playback.clock + BOW_SECONDS) {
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
