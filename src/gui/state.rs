//! The screens, the overlays of a battle, and the order of the systems in a frame.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::rules::FighterId;

pub(super) fn plugin(app: &mut App) {
    let steps = (
        FrameStep::Decide,
        FrameStep::Replay,
        FrameStep::Reset,
        FrameStep::Show,
        FrameStep::Report.run_if(in_state(Screen::Battle)),
    );
    // New fonts take effect only in the pass after they are set.
    let passes = (Paint::Screen, Paint::Overlay, Paint::Notice, Paint::Tooltip)
        .chain()
        .distributive_run_if(not(run_once));
    app.add_sub_state::<Overlay>()
        .add_sub_state::<Exhibition>()
        .add_computed_state::<Stage>()
        .configure_sets(Update, steps.chain().run_if(in_state(Stage)))
        .configure_sets(EguiPrimaryContextPass, passes);
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Help,
    Rulebook,
    Settings,
    Tutorial,
    Setup,
    Versus,
    Custom,
    Draft,
    Builder,
    Gauntlet,
    Camp,
    Archive,
    Mods,
    Workshop,
    /// Lasts one frame, in which the match begins. A restart passes through it too, so that the
    /// old battle is always cleaned up by leaving `Battle`.
    Starting,
    Battle,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Battle)]
pub enum Overlay {
    #[default]
    None,
    Pause,
    Help,
    Rulebook,
    Settings,
    Sheet(FighterId),
    Result,
    Review,
}

impl Overlay {
    pub fn stops_play(&self) -> bool {
        !matches!(self, Overlay::None | Overlay::Result)
    }
}

/// For the pages that open both from the title and over a paused battle.
#[derive(bevy::ecs::system::SystemParam)]
pub struct WayOut<'w> {
    screen: Res<'w, State<Screen>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    next_overlay: ResMut<'w, NextState<Overlay>>,
}

impl WayOut<'_> {
    pub fn is_in_battle(&self) -> bool {
        *self.screen.get() == Screen::Battle
    }

    pub fn leave(&mut self) {
        match self.is_in_battle() {
            true => self.next_overlay.set(Overlay::Pause),
            false => self.next_screen.set(Screen::Title),
        }
    }
}

/// The match that the AI plays behind the title.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Title)]
pub enum Exhibition {
    #[default]
    Between,
    Playing,
}

/// An arena is on screen, and there is a `Playback`: in a battle, or behind the title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stage;

impl ComputedStates for Stage {
    type SourceStates = (Screen, Option<Exhibition>);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((screen, exhibition): Self::SourceStates) -> Option<Self> {
        (screen == Screen::Battle || exhibition == Some(Exhibition::Playing)).then_some(Stage)
    }
}

/// What happens in each frame that shows an arena, before the panels are drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameStep {
    /// One command goes to the rules, if the screen has caught up with the last.
    Decide,
    /// The clock advances, and events start and land.
    Replay,
    /// Only after the playback has jumped: whatever showed the old position is cleared.
    Reset,
    Show,
    /// Only in a battle: its panels and its sounds follow what was shown.
    Report,
}

/// The order in which panels are drawn, back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Screen,
    Overlay,
    Notice,
    Tooltip,
}
