//! The matches that the AI plays behind the title. They are dealt at random, and never kept.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Mesh, vec2};

use super::{MENU_WIDTH, Screen};
use crate::ai::{Agent, Style};
use crate::content::lineup::{Lineup, Member};
use crate::content::{Content, Kind, Library};
use crate::gui::FrameStep;
use crate::gui::preferences::Motion;
use crate::gui::ui::{Hud, Pen, theme};
use crate::gui::view::Playback;
use crate::record::fresh_seed;
use crate::rules::{Generator, Ruleset, Setup, Snapshot};

const TEAM_SIZE: usize = 3;
const CAPTION_HEIGHT: f32 = 56.0;
/// On the playback clock.
const FADE_SECONDS: f32 = 1.2;
const BOW_SECONDS: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Exhibition>().add_systems(
        Update,
        (
            deal.run_if(in_state(Exhibition::Between)),
            play_on
                .in_set(FrameStep::Decide)
                .run_if(in_state(Exhibition::Playing)),
        ),
    );
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Title)]
pub enum Exhibition {
    #[default]
    Between,
    Playing,
}

impl Exhibition {
    /// The part of the window that it shows in, which runs a little way under the menu.
    pub fn seen(screen: egui::Rect) -> egui::Rect {
        screen.with_min_x(MENU_WIDTH - 70.0)
    }

    /// The part of the window that its board fits into.
    pub fn area(screen: egui::Rect) -> egui::Rect {
        screen
            .with_min_x(MENU_WIDTH)
            .shrink2(vec2(44.0, CAPTION_HEIGHT + 8.0))
    }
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

/// `easy` does not search, and so needs no thread of its own.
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

/// Darkens the arena behind the menu and between matches, and puts the latest line of the log under it.
pub(super) fn draw_frame(mut hud: Hud, bout: Res<Bout>, playback: Res<Playback>) -> Result {
    let canvas = hud.canvas("exhibition")?;
    let screen = Exhibition::seen(canvas.screen);
    canvas.map.fact("exhibition", playback.log.len());
    if let Some(line) = playback.log.last() {
        let room = screen
            .with_min_x(MENU_WIDTH)
            .with_min_y(screen.bottom() - CAPTION_HEIGHT)
            .shrink2(vec2(20.0, 13.0));
        let pen = Pen::bold(15.0, theme::tone(line.tone));
        let backing = egui::Rect::from_center_size(
            room.center(),
            vec2(canvas.width_of(&line.text, pen) + 28.0, room.height()),
        );
        canvas.panel(
            backing.intersect(room),
            theme::NIGHT.gamma_multiply(0.85),
            egui::Stroke::NONE,
        );
        canvas.fitted_line(room, Align2::CENTER_CENTER, &line.text, pen);
    }

    let from_either_end = playback
        .clock
        .min(bout.ends_at.map_or(f32::MAX, |end| end - playback.clock));
    if from_either_end < FADE_SECONDS {
        canvas.painter().rect_filled(
            screen,
            0,
            theme::NIGHT.gamma_multiply(1.0 - from_either_end.max(0.0) / FADE_SECONDS),
        );
    }

    let mut shade = Mesh::default();

    for (x, colour) in [
        (screen.left() - 1.0, theme::NIGHT),
        (MENU_WIDTH + 30.0, Color32::TRANSPARENT),
    ] {
        shade.colored_vertex(egui::pos2(x, screen.top()), colour);
        shade.colored_vertex(egui::pos2(x, screen.bottom()), colour);
    }
    shade.add_triangle(0, 1, 2);
    shade.add_triangle(1, 2, 3);
    canvas.painter().add(shade);
    Ok(())
}
