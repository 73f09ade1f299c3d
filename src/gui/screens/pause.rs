//! The pause menu.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, vec2};

use super::{Overlay, Screen};
use crate::gui::session::{Autosave, GoBack, NextMatch, Origin, Session, Submit, Viewer, WayBack};
use crate::gui::ui::{Button, Hud, Paint, Pen, column, theme};
use crate::gui::view::Playback;
use crate::rules::{Action, Side};
use crate::text::{Text, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Pause), forget_question)
        .add_systems(
            EguiPrimaryContextPass,
            (
                draw_menu.run_if(
                    not(resource_exists::<ExitAction>).and_then(not(resource_exists::<SaveName>)),
                ),
                ask_for_name.run_if(resource_exists::<SaveName>),
                ask_if_sure.run_if(resource_exists::<ExitAction>),
            )
                .in_set(Paint::Overlay)
                .run_if(in_state(Overlay::Pause)),
        );
}

/// What has been typed as the name of a save.
#[derive(Resource)]
struct SaveName(String);

/// A way to give up the battle, or its standing as a fair one. As a resource, the one that is waiting to be confirmed.
#[derive(Resource, Clone, Copy)]
enum ExitAction {
    Rewind,
    Restart,
    Concede(Side),
    Leave,
}

impl ExitAction {
    fn name_and_label(self, text: &Text) -> (String, String) {
        match self {
            ExitAction::Rewind => ("rewind".into(), tr!(text, "pause-rewind")),
            ExitAction::Restart => ("restart".into(), tr!(text, "pause-restart")),
            ExitAction::Leave => ("leave".into(), tr!(text, "pause-leave")),
            ExitAction::Concede(side) => (
                format!("concede-{side:?}").to_lowercase(),
                tr!(text, "pause-concede", side = text.variant("side", side)),
            ),
        }
    }
}

#[derive(SystemParam)]
struct Exits<'w, 's> {
    commands: Commands<'w, 's>,
    session: Res<'w, Session>,
    playback: ResMut<'w, Playback>,
    submit: MessageWriter<'w, Submit>,
    go_back: MessageWriter<'w, GoBack>,
    autosave: Res<'w, Autosave>,
    viewer: Option<Res<'w, Viewer>>,
    screen: ResMut<'w, NextState<Screen>>,
    overlay: ResMut<'w, NextState<Overlay>>,
}

impl Exits<'_, '_> {
    fn take(&mut self, exit_action: ExitAction) {
        match exit_action {
            ExitAction::Rewind => {
                self.go_back.write(GoBack(WayBack::Rewind));
                self.overlay.set(Overlay::None);
            }
            ExitAction::Restart => {
                self.commands.insert_resource(NextMatch::again(
                    &self.session,
                    self.session.record.options.seed,
                ));
                self.screen.set(Screen::Starting);
            }
            ExitAction::Concede(side) => {
                self.submit
                    .write(Submit::one(Action::Concede(side).alone()));
                self.playback.skip();
                self.overlay.set(Overlay::None);
            }
            ExitAction::Leave if self.viewer.is_some() && self.session.origin.home().is_none() => {
                self.screen.set(Screen::Archive)
            }
            ExitAction::Leave => self.screen.set(
                self.session
                    .origin
                    .home()
                    .map_or(Screen::Title, |(screen, ..)| screen),
            ),
        }
    }
}

fn forget_question(mut commands: Commands) {
    commands.remove_resource::<ExitAction>();
    commands.remove_resource::<SaveName>();
}

fn draw_menu(mut hud: Hud, mut exits: Exits) -> Result {
    let mut canvas = hud.canvas("pause")?;
    let (text, session) = (canvas.text, &exits.session);
    let may_concede = session
        .humans()
        .filter(|&side| session.view().may_concede(side) && session.lesson.is_none());
    let is_watched = exits.viewer.is_some();
    let may_rewind = session.way_back() == Some(WayBack::Rewind);
    let may_save = !is_watched
        && matches!(session.origin, Origin::Plan | Origin::File)
        && session.view().decision().is_some();
    let exit_actions: Vec<ExitAction> = (may_rewind.then_some(ExitAction::Rewind).into_iter())
        .chain((session.origin != Origin::Bout).then_some(ExitAction::Restart))
        .chain(may_concede.map(ExitAction::Concede))
        .filter(|_| !is_watched)
        .chain([ExitAction::Leave])
        .collect();
    let (room, dismissed) = canvas.dialog(
        vec2(
            380.0,
            350.0 + 54.0 * (exit_actions.len() + usize::from(may_save)) as f32,
        ),
        theme::LINE,
    );
    let mut menu = column(room);
    canvas.line(
        menu.take(36.0, 0.0),
        Align2::CENTER_CENTER,
        &tr!(text, "pause-title"),
        Pen::bold(28.0, theme::IVORY),
    );
    let seed = match session.record.options.real_dice {
        _ if session.lesson.is_some() => tr!(text, "tutorial-title"),
        true => tr!(text, "setup-real-dice"),
        false => tr!(
            text,
            "pause-seed",
            seed = session.record.options.seed.to_string()
        ),
    };
    let suggested = tr!(
        text,
        "save-suggested",
        scenario = &*session.record.scenario,
        round = session.record.round(usize::MAX)
    );
    let is_kept =
        (exits.autosave.failure().is_none() && !session.has_unsaved_faces()) || is_watched;
    canvas.line(
        menu.take(26.0, 18.0),
        Align2::CENTER_CENTER,
        &seed,
        Pen::plain(13.0, theme::DIM),
    );

    let (origin, is_over) = (session.origin, exits.playback.outcome.is_some());
    let mut item =
        |name: &str, label: String, kind| canvas.button(name, menu.take(44.0, 10.0), &label, kind);
    if item("resume", tr!(text, "pause-resume"), Button::Main) || dismissed {
        exits.overlay.set(Overlay::None);
    }
    if may_save && item("save", tr!(text, "pause-save"), Button::Plain) {
        exits.commands.insert_resource(SaveName(suggested));
    }
    if item("help", tr!(text, "help-title"), Button::Plain) {
        exits.overlay.set(Overlay::Help);
    }
    if item("rulebook", tr!(text, "rulebook-title"), Button::Plain) {
        exits.overlay.set(Overlay::Rulebook);
    }
    if item("settings", tr!(text, "settings-title"), Button::Plain) {
        exits.overlay.set(Overlay::Settings);
    }
    for exit_action in exit_actions {
        let (name, mut label) = exit_action.name_and_label(text);
        match (exit_action, origin.home()) {
            (ExitAction::Leave, Some((.., id))) => label = tr!(text, id),
            _ if is_watched => label = tr!(text, "archive-title"),
            _ => {}
        }
        match item(&name, label, Button::Plain) {
            // There is nothing to lose, and so nothing to confirm.
            true if !origin.is_saved()
                || is_over
                || (is_kept && matches!(exit_action, ExitAction::Leave)) =>
            {
                exits.take(exit_action)
            }
            true => exits.commands.insert_resource(exit_action),
            false => {}
        }
    }
    Ok(())
}

fn ask_for_name(mut hud: Hud, mut name: ResMut<SaveName>, mut exits: Exits) -> Result {
    let mut canvas = hud.canvas("save")?;
    let text = canvas.text;
    match canvas.ask_for_text(
        &tr!(text, "pause-save"),
        &tr!(text, "save-note"),
        &mut name.0,
    ) {
        Some(true) if !name.0.trim().is_empty() => {
            exits
                .autosave
                .save_as(&exits.session, name.0.trim().to_owned());
            exits.overlay.set(Overlay::None);
        }
        Some(false) => exits.commands.remove_resource::<SaveName>(),
        _ => {}
    }
    Ok(())
}

fn ask_if_sure(mut hud: Hud, exit_action: Res<ExitAction>, mut exits: Exits) -> Result {
    let mut canvas = hud.canvas("farewell")?;
    let text = canvas.text;
    let question = tr!(
        text,
        "pause-sure",
        action = exit_action.name_and_label(text).1
    );
    let note = tr!(
        text,
        match *exit_action {
            ExitAction::Rewind | ExitAction::Restart => "pause-practice-note",
            ExitAction::Concede(_) if exits.session.origin == Origin::Bout => "camp-concede-note",
            ExitAction::Concede(_) => "pause-sure-note",
            ExitAction::Leave => "pause-unsaved-note",
        }
    );
    match canvas.ask_if_sure(&question, &note) {
        Some(true) => exits.take(*exit_action),
        Some(false) => exits.commands.remove_resource::<ExitAction>(),
        None => {}
    }
    Ok(())
}
