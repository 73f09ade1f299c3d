//! Asks a human for a command, in stages: what to do, at what, and with how many dice.

mod action_tiles;
mod chain_table;
mod d20_tiles;
mod dice_tiles;
mod groups;
mod menu;
mod panel;
mod questions;
mod script;
mod target_tiles;
#[cfg(test)]
mod tests;
mod tile;
mod wording;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub use chain_table::draw_chain;
pub use panel::draw_prompt;

use crate::gui::input::Controls;
use crate::gui::session::{Session, Submit, Viewer};
use crate::gui::ui::UiMap;
use crate::gui::view::{Playback, Speed};
use crate::gui::{FrameStep, screens::Screen};
use crate::modes::tutorial::Awaiting;
use crate::rules::{
    Action, Aim, Aims, CellSet, Command, Decision, GameView, Generator, NoLog, Refusal, Ruleset,
    Setup, Snapshot, SpellId,
};
use crate::text::{Text, Words, tr};
use menu::{Menu, Pick};

/// A click that was meant to skip an animation must not answer the prompt that follows it, so
/// a new prompt takes no click until the mouse has been still for this long.
const CALM_AFTER_SKIPPING: f32 = 0.5;
/// Nor must the second half of a double click answer the next stage.
const CALM_AFTER_CHOOSING: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), close_prompt)
        .add_systems(
            Update,
            update_prompt
                .in_set(FrameStep::Report)
                .run_if(not(resource_exists::<Viewer>)),
        );
}

#[derive(Resource, Default)]
pub struct Prompt {
    open: Option<Open>,
    /// The legal aim under the pointer, on the board or in the panel.
    pub hovered: Option<Aim>,
    /// The subject of the tile under the pointer.
    pointed_at: Option<(Action, Aim)>,
}

struct Open {
    /// How many changes the match had seen when this was asked.
    number: u32,
    state: Snapshot,
    decision: Decision,
    /// The name of whoever is to answer, if they have one.
    player: Option<String>,
    /// The one command that a lesson allows.
    only: Option<Command>,
    /// Each stage that has been chosen, the latest last. Going back takes one off.
    drafts: Vec<Draft>,
    /// For the latest draft. `None` until it has been worked out.
    menu: Option<Menu>,
    /// The latest subject of the table of chances, and its table if it has one.
    chain: Option<((Action, Aim), Option<chain_table::Table>)>,
    first_tile: usize,
    /// Real seconds without a click, before it takes one. Keys need not wait.
    calm_needed: Option<f32>,
}

/// As much of a command as has been chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Draft {
    #[default]
    Blank,
    Spell(SpellId),
    Group(Group),
    Action(Action),
    Aimed(Action, Aim),
    /// A command that only leads to another question. It is held back until that is answered too,
    /// so that the player can still change their mind.
    Held(Command),
}

/// Actions that share one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Group {
    Charge,
    Ready,
    Gear,
    Wrestling,
}

impl Prompt {
    pub fn decision(&self) -> Option<Decision> {
        self.open.as_ref().map(|open| open.decision)
    }

    pub fn only(&self) -> Option<Command> {
        self.open.as_ref()?.only
    }

    /// The action that a click on the board would aim, and what it may be aimed at.
    pub fn aiming(&self) -> Option<(Action, Aims)> {
        self.menu()?.aiming
    }

    /// The destinations that cannot be reached without provoking an attack.
    pub fn provoking(&self) -> CellSet {
        self.menu().map(|menu| menu.provoking).unwrap_or_default()
    }

    /// Whether a click on the board there would choose something.
    pub fn can_choose(&self, aim: Aim) -> bool {
        self.aiming().is_some_and(|(_, aims)| {
            aims.contains(aim) && self.only().is_none_or(|it| it.aim == aim)
        }) || self.menu().is_some_and(|menu| menu.pick_of(aim).is_some())
    }

    pub fn chosen_aim(&self) -> Option<Aim> {
        match self.open.as_ref()?.draft() {
            Draft::Aimed(_, aim) => Some(aim),
            _ => None,
        }
    }

    pub fn check_aim(&self, setup: &Setup, action: Action, aim: Aim) -> Result<(), Refusal> {
        let open = self.open.as_ref().ok_or(Refusal::NotOnOffer)?;
        open.state.view(setup).check_aim(action, aim)
    }

    /// Aims at what was clicked. A second click takes the default, unless that would choose the dice
    /// of an attack or a cast.
    pub fn click_board(&mut self, aim: Aim, ruleset: Ruleset) -> Option<Submit> {
        let menu = self.menu().filter(|_| self.takes_clicks())?;
        if let Some(pick) = menu.pick_of(aim) {
            return self.pick(pick);
        }
        let (action, _) = menu.aiming?;
        if self.chosen_aim() == Some(aim) {
            let default = menu
                .default_pick()
                .filter(|_| action.is_movement() || ruleset == Ruleset::Tactics)?;
            return self.pick(default);
        }
        if self.chosen_aim().is_some() {
            self.back();
        }
        self.pick(Pick::Draft(Draft::Aimed(action, aim)))
    }

    /// Returns whether there was a stage to go back from.
    pub fn back(&mut self) -> bool {
        self.open.as_mut().is_some_and(|open| {
            open.redraft();
            open.drafts.pop().is_some()
        })
    }

    fn takes_clicks(&self) -> bool {
        self.open
            .as_ref()
            .is_some_and(|open| open.calm_needed.is_none())
    }

    fn menu(&self) -> Option<&Menu> {
        self.open.as_ref()?.menu.as_ref()
    }

    fn pick(&mut self, pick: Pick) -> Option<Submit> {
        let open = self.open.as_mut()?;
        match pick {
            Pick::Submit(command) => {
                return Some(Submit(held(&open.drafts).chain([command]).collect()));
            }
            Pick::Draft(draft) => open.drafts.push(draft),
        }
        // A double click on a destination is a fair way to say "go there".
        let is_destination =
            matches!(pick, Pick::Draft(Draft::Aimed(action, _)) if action.is_movement());
        open.calm_needed = (!is_destination).then_some(CALM_AFTER_CHOOSING);
        open.redraft();
        None
    }
}

impl Open {
    fn new(number: u32, game: &GameView, decision: Decision, calm_needed: f32) -> Self {
        Self {
            number,
            state: game.table.clone(),
            decision,
            player: None,
            only: None,
            drafts: Vec::new(),
            menu: None,
            chain: None,
            first_tile: 0,
            calm_needed: Some(calm_needed),
        }
    }

    fn draft(&self) -> Draft {
        self.drafts.last().copied().unwrap_or_default()
    }

    fn redraft(&mut self) {
        (self.menu, self.first_tile) = (None, 0);
    }

    fn work_out_menu(&mut self, words: Words) {
        if self.menu.is_some() {
            return;
        }
        self.menu = menu_after(words, &self.state, &self.drafts).map(|mut menu| {
            if let Some(player) = &self.player {
                menu.title = tr!(
                    words.text,
                    "prompt-player",
                    player = player,
                    title = &*menu.title
                );
            }
            if let Some(command) = self.only {
                menu.keep_to(command, words.text);
            }
            menu
        });
    }
}

fn held(drafts: &[Draft]) -> impl Iterator<Item = Command> {
    drafts.iter().filter_map(|draft| match draft {
        Draft::Held(command) => Some(*command),
        _ => None,
    })
}

/// The match as it will be once the held commands are carried out. They roll nothing.
fn state_after(setup: &Setup, state: &Snapshot, drafts: &[Draft]) -> Option<Snapshot> {
    let mut state = state.clone();
    for command in held(drafts) {
        state
            .play(setup, &mut Generator::new(0), &mut NoLog)
            .submit(command)
            .ok()?;
    }
    Some(state)
}

fn menu_after(words: Words, state: &Snapshot, drafts: &[Draft]) -> Option<Menu> {
    let state = state_after(words.setup, state, drafts)?;
    let game = state.view(words.setup);
    Some(Menu::new(
        words,
        &game,
        game.decision()?,
        drafts.last().copied().unwrap_or_default(),
    ))
}

fn close_prompt(mut commands: Commands) {
    commands.insert_resource(Prompt::default());
}

fn update_prompt(
    mut prompt: ResMut<Prompt>,
    mut map: ResMut<UiMap>,
    session: Res<Session>,
    playback: Res<Playback>,
    text: Res<Text>,
    speed: Res<Speed>,
    mut calm: IdleTime,
) {
    map.fact("commands", session.record.decisions());
    let is_current = |open: &Open| open.number == session.changes;
    prompt.open = prompt.open.take().filter(is_current).or_else(|| {
        let decision = playback.is_idle().then(|| session.human_decision())??;
        let calm = if *speed == Speed::Instant {
            CALM_AFTER_CHOOSING
        } else {
            CALM_AFTER_SKIPPING
        };
        let game = session.view();
        Some(Open {
            player: session
                .record
                .options
                .player_of(&game.fighter(decision.fighter))
                .and_then(|it| it.name.clone()),
            only: match session.awaiting() {
                Some(Awaiting::Player(command)) => Some(command),
                _ => None,
            },
            ..Open::new(session.changes, &game, decision, calm)
        })
    });
    let calm = calm.seconds();
    if let Some(open) = &mut prompt.open {
        open.calm_needed.take_if(|needed| calm >= *needed);
        open.work_out_menu(Words {
            text: &text,
            setup: &session.record.setup,
        });
        if open.calm_needed.is_none() {
            map.fact("draft", format_args!("{:?}", open.draft()));
            if let Some(Aim::Cell(cell)) = open.only.map(|it| it.aim) {
                map.fact("wanted", format_args!("cell-{}-{}", cell.x, cell.y));
            }
        }
    }
}

/// How long it is since anything was clicked or pressed.
#[derive(SystemParam)]
struct IdleTime<'w, 's> {
    mouse: Res<'w, ButtonInput<MouseButton>>,
    controls: Res<'w, Controls>,
    time: Res<'w, Time<Real>>,
    seconds: Local<'s, f32>,
}

impl IdleTime<'_, '_> {
    fn seconds(&mut self) -> f32 {
        let is_busy = self.mouse.pressed(MouseButton::Left)
            || self.mouse.just_released(MouseButton::Left)
            || self.controls.has_pressed;
        *self.seconds = if is_busy {
            0.0
        } else {
            *self.seconds + self.time.delta_secs()
        };
        *self.seconds
    }
}
