//! The menu of a battle.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::records::player_name;
use crate::gui::session::{
    Autosave, GoBack, NextMatch, Origin, Routine, Session, StandingAnswer, Submit, Viewer, WayBack,
};
use crate::gui::state::{Overlay, Paint, Screen};
use crate::gui::theme::{COLOURS, Font, SIZES};
use crate::gui::view::Playback;
use crate::gui::widgets::{Gui, ResponseExt, UiExt, ask_for_text, confirm, dialog};
use crate::rules::{Action, Side};
use crate::storage::HumanPlayer;
use crate::text::{Text, Words, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_pause
            .in_set(Paint::Overlay)
            .run_if(in_state(Overlay::Pause)),
    );
}

struct Model<'a> {
    text: &'a Text,
    subtitle: String,
    can_save: bool,
    exits: Vec<(Exit, String)>,
    standing: Vec<((HumanPlayer, Routine), StandingAnswer)>,
}

/// Concedes the battle, leaves it, or marks it as practice.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Exit {
    Rewind,
    Restart,
    Concede(Side),
    Leave,
}

#[derive(Debug, PartialEq)]
enum Request {
    Open(Overlay),
    Save,
    Exit(Exit),
    AskAgain((HumanPlayer, Routine)),
}

enum Question {
    SaveName(String),
    Sure(Exit),
}

fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (text, mut request) = (model.text, None);
    ui.vertical_centered_justified(|ui| {
        ui.text(Font::Title, COLOURS.text, tr!(text, "pause-title"));
        ui.weak(&model.subtitle);
        ui.spacing_mut().interact_size.y =
            SIZES.large_control - 2.0 * ui.spacing().item_spacing.y / 2.0;
        request = ui
            .primary(tr!(text, "pause-resume"), true)
            .then_some(Request::Open(Overlay::None));
        let pages = [
            (Overlay::Help, "help-title"),
            (Overlay::Rulebook, "rulebook-title"),
            (Overlay::Settings, "settings-title"),
        ];
        let choices = (model
            .can_save
            .then(|| (Request::Save, tr!(text, "pause-save")))
            .into_iter())
        .chain(pages.map(|(page, id)| (Request::Open(page), tr!(text, id))))
        .chain(
            model
                .exits
                .iter()
                .map(|(exit, label)| (Request::Exit(*exit), label.clone())),
        );
        for (choice, label) in choices {
            if ui.button(label).clicked() {
                request = Some(choice);
            }
        }
    });
    if !model.standing.is_empty() {
        ui.section(tr!(text, "standing-heading"));
    }
    for ((player, routine), answer) in &model.standing {
        let question = match routine {
            Routine::Reaction(reaction) => text.variant("settings-reaction", reaction),
            Routine::SpellAttack => tr!(text, "command-spellattack"),
        };
        let answer = match answer {
            StandingAnswer::Pass => tr!(text, "standing-never"),
            StandingAnswer::Dice(dice) => tr!(text, "standing-dice", dice = *dice),
        };
        let line = tr!(
            text,
            "standing-line",
            player = player_name(text, player),
            question = question,
            answer = answer
        );
        let label = tr!(text, "standing-forget");
        let button = |ui: &mut Ui| {
            ui.button(&label)
                .named(tr!(text, "control-of", control = &*label, subject = &*line))
                .clicked()
        };
        if ui.ends(|ui| ui.label(&line), button).1 {
            request = Some(Request::AskAgain((player.clone(), *routine)));
        }
    }
    request
}

#[derive(SystemParam)]
struct Battle<'w, 's> {
    commands: Commands<'w, 's>,
    session: ResMut<'w, Session>,
    playback: ResMut<'w, Playback>,
    autosave: Res<'w, Autosave>,
    viewer: Option<Res<'w, Viewer>>,
    screen: ResMut<'w, NextState<Screen>>,
    overlay: ResMut<'w, NextState<Overlay>>,
}

impl Battle<'_, '_> {
    fn model<'a>(&self, text: &'a Text) -> Model<'a> {
        let (session, is_watched) = (&self.session, self.viewer.is_some());
        let conceding = session
            .humans()
            .filter(|&side| session.view().may_concede(side) && session.lesson.is_none());
        let exits = ((session.way_back() == Some(WayBack::Rewind))
            .then_some(Exit::Rewind)
            .into_iter())
        .chain((session.origin != Origin::Bout).then_some(Exit::Restart))
        .chain(conceding.map(Exit::Concede))
        .filter(|_| !is_watched)
        .chain([Exit::Leave]);
        Model {
            text,
            subtitle: match session.record.options.real_dice {
                _ if session.lesson.is_some() => tr!(text, "tutorial-title"),
                true => tr!(text, "setup-real-dice"),
                false => tr!(
                    text,
                    "pause-seed",
                    seed = session.record.options.seed.to_string()
                ),
            },
            can_save: !is_watched
                && matches!(session.origin, Origin::Plan | Origin::File)
                && session.view().decision().is_some(),
            exits: exits.map(|exit| (exit, self.label(text, exit))).collect(),
            standing: session.standing.0.clone().into_iter().collect(),
        }
    }

    fn label(&self, text: &Text, exit: Exit) -> String {
        let record = &self.session.record;
        match exit {
            Exit::Rewind => match self.session.other_chooser() {
                Some(player) => tr!(
                    text,
                    "pause-rewind-others",
                    player = player_name(text, player)
                ),
                None => tr!(text, "pause-rewind"),
            },
            Exit::Restart => tr!(text, "pause-restart"),
            Exit::Concede(side) => tr!(
                text,
                "pause-concede",
                side = Words {
                    text,
                    setup: &record.setup
                }
                .team(&record.options, side)
            ),
            Exit::Leave => tr!(text, self.home().1),
        }
    }

    fn home(&self) -> (Screen, &'static str) {
        self.session.origin.home().unwrap_or(match self.viewer {
            Some(_) => (Screen::Archive, "archive-title"),
            None => (Screen::Title, "pause-leave"),
        })
    }

    /// What it would cost, unless there is nothing to lose.
    fn warning(&self, exit: Exit) -> Option<&'static str> {
        let is_kept = self.viewer.is_some()
            || (self.autosave.failure().is_none() && !self.session.has_unsaved_faces());
        Some(match exit {
            _ if !self.session.origin.is_saved() || self.playback.outcome.is_some() => return None,
            Exit::Leave if is_kept => return None,
            Exit::Leave => "pause-unsaved-note",
            Exit::Rewind | Exit::Restart => "pause-practice-note",
            Exit::Concede(_) if self.session.origin == Origin::Bout => "camp-concede-note",
            Exit::Concede(_) => "pause-sure-note",
        })
    }

    fn exit(&mut self, exit: Exit) {
        match exit {
            Exit::Rewind => _ = self.commands.write_message(GoBack(WayBack::Rewind)),
            Exit::Concede(side) => {
                self.commands
                    .write_message(Submit::one(Action::Concede(side).alone()));
                self.playback.skip();
            }
            Exit::Restart => {
                self.commands.insert_resource(NextMatch::again(
                    &self.session,
                    self.session.record.options.seed,
                ));
                return self.screen.set(Screen::Starting);
            }
            Exit::Leave => {
                let (home, _) = self.home();
                return self.screen.set(home);
            }
        }
        self.overlay.set(Overlay::None);
    }
}

fn draw_pause(mut gui: Gui, mut battle: Battle, mut question: Local<Option<Question>>) -> Result {
    let ((ui, text), mut request) = (gui.root("pause")?, None);
    match &mut *question {
        Some(Question::SaveName(name)) => {
            let answer = ask_for_text(
                &ui,
                text,
                &tr!(text, "pause-save"),
                &tr!(text, "save-note"),
                name,
            );
            let is_saved = answer == Some(true) && !name.trim().is_empty();
            if is_saved {
                battle
                    .autosave
                    .save_as(&battle.session, name.trim().to_owned());
                battle.overlay.set(Overlay::None);
            }
            question.take_if(|_| is_saved || answer == Some(false));
        }
        &mut Some(Question::Sure(exit)) => {
            let note = tr!(text, battle.warning(exit).unwrap_or("pause-sure-note"));
            let answer = confirm(
                &ui,
                text,
                &tr!(text, "pause-sure", action = battle.label(text, exit)),
                &note,
            );
            if answer == Some(true) {
                battle.exit(exit);
            }
            question.take_if(|_| answer.is_some());
        }
        None => {
            let model = battle.model(text);
            let menu = |ui: &mut Ui| request = ui.scroll("menu", |ui| show(ui, &model));
            if dialog(
                &ui,
                &tr!(text, "pause-title"),
                SIZES.wide_column,
                COLOURS.line,
                menu,
            ) {
                battle.overlay.set(Overlay::None);
            }
        }
    }
    let record = &battle.session.record;
    match request {
        Some(Request::Open(overlay)) => battle.overlay.set(overlay),
        Some(Request::Save) => {
            let name = tr!(
                text,
                "save-suggested",
                scenario = text.title(&record.scenario),
                round = record.round(usize::MAX)
            );
            *question = Some(Question::SaveName(name));
        }
        Some(Request::Exit(exit)) if battle.warning(exit).is_some() => {
            *question = Some(Question::Sure(exit))
        }
        Some(Request::Exit(exit)) => battle.exit(exit),
        Some(Request::AskAgain(key)) => _ = battle.session.standing.0.remove(&key),
        None => {}
    }
    Ok(())
}

#[test]
fn a_standing_answer_is_listed_and_can_be_taken_back() {
    let key = (
        HumanPlayer::Player("Ada".into()),
        Routine::Reaction(crate::rules::Reaction::Counter),
    );
    let (text, standing) = (
        &super::testing::english(),
        vec![(key.clone(), StandingAnswer::Dice(2))],
    );
    let model = Model {
        text,
        subtitle: String::new(),
        can_save: true,
        exits: Vec::new(),
        standing,
    };
    let request =
        super::testing::panel(|ui| show(ui, &model)).click("Ask again: Ada, Counter: 2 dice");
    assert_eq!(request, Some(Request::AskAgain(key)));
}
