//! The pause menu.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, vec2};

use super::{Overlay, Screen};
use crate::gui::contest::{Contest, NextSeed, Submit};
use crate::gui::ui::{Button, Hud, Paint, Pen, column, row, theme};
use crate::gui::view::Playback;
use crate::rules::{Action, Side};
use crate::text::{Text, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Pause), forget_question)
        .add_systems(
            EguiPrimaryContextPass,
            (
                draw_menu.run_if(not(resource_exists::<Farewell>)),
                ask_if_sure.run_if(resource_exists::<Farewell>),
            )
                .in_set(Paint::Overlay)
                .run_if(in_state(Overlay::Pause)),
        );
}

/// A way to give up the battle. As a resource, the one that is waiting to be confirmed.
#[derive(Resource, Clone, Copy)]
enum Farewell {
    Restart,
    Concede(Side),
    Leave,
}

impl Farewell {
    fn name_and_label(self, text: &Text) -> (String, String) {
        match self {
            Farewell::Restart => ("restart".into(), tr!(text, "pause-restart")),
            Farewell::Leave => ("leave".into(), tr!(text, "pause-leave")),
            Farewell::Concede(side) => (
                format!("concede-{side:?}").to_lowercase(),
                tr!(text, "pause-concede", side = text.variant("side", side)),
            ),
        }
    }
}

#[derive(SystemParam)]
struct Exits<'w, 's> {
    commands: Commands<'w, 's>,
    contest: Res<'w, Contest>,
    playback: ResMut<'w, Playback>,
    submit: MessageWriter<'w, Submit>,
    screen: ResMut<'w, NextState<Screen>>,
    overlay: ResMut<'w, NextState<Overlay>>,
}

impl Exits<'_, '_> {
    fn take(&mut self, farewell: Farewell) {
        match farewell {
            Farewell::Restart => {
                self.commands.insert_resource(NextSeed(self.contest.seed));
                self.screen.set(Screen::Starting);
            }
            Farewell::Concede(side) => {
                self.submit
                    .write(Submit::one(Action::Concede(side).alone()));
                self.playback.skip();
                self.overlay.set(Overlay::None);
            }
            Farewell::Leave if self.contest.is_sandbox => self.screen.set(Screen::Workshop),
            Farewell::Leave => self.screen.set(Screen::Title),
        }
    }
}

fn forget_question(mut commands: Commands) {
    commands.remove_resource::<Farewell>();
}

fn draw_menu(mut hud: Hud, mut exits: Exits) -> Result {
    let mut canvas = hud.canvas("pause")?;
    let (text, contest) = (canvas.text, &exits.contest);
    let may_concede = contest
        .humans()
        .filter(|&side| contest.look().may_concede(side));
    let farewells: Vec<Farewell> = [Farewell::Restart]
        .into_iter()
        .chain(may_concede.map(Farewell::Concede))
        .chain([Farewell::Leave])
        .collect();
    let (room, dismissed) = canvas.dialog(
        vec2(380.0, 242.0 + 54.0 * farewells.len() as f32),
        theme::LINE,
    );
    let mut menu = column(room);
    canvas.line(
        menu.take(36.0, 0.0),
        Align2::CENTER_CENTER,
        &tr!(text, "pause-title"),
        Pen::bold(28.0, theme::IVORY),
    );
    let seed = tr!(text, "pause-seed", seed = contest.seed.to_string());
    canvas.line(
        menu.take(26.0, 18.0),
        Align2::CENTER_CENTER,
        &seed,
        Pen::plain(13.0, theme::DIM),
    );

    let (is_sandbox, is_over) = (contest.is_sandbox, exits.playback.outcome.is_some());
    let mut item =
        |name: &str, label: String, kind| canvas.button(name, menu.take(44.0, 10.0), &label, kind);
    if item("resume", tr!(text, "pause-resume"), Button::Main) || dismissed {
        exits.overlay.set(Overlay::None);
    }
    if item("help", tr!(text, "help-title"), Button::Plain) {
        exits.overlay.set(Overlay::Help);
    }
    for farewell in farewells {
        let (name, mut label) = farewell.name_and_label(text);
        if is_sandbox && matches!(farewell, Farewell::Leave) {
            label = tr!(text, "workshop-return");
        }
        match item(&name, label, Button::Plain) {
            // There is nothing to lose, and so nothing to confirm.
            true if is_sandbox || is_over => exits.take(farewell),
            true => exits.commands.insert_resource(farewell),
            false => {}
        }
    }
    Ok(())
}

fn ask_if_sure(mut hud: Hud, farewell: Res<Farewell>, mut exits: Exits) -> Result {
    let mut canvas = hud.canvas("farewell")?;
    let text = canvas.text;
    let (room, dismissed) = canvas.dialog(vec2(760.0, 190.0), theme::HARM);
    let mut page = column(room);
    let question = tr!(text, "pause-sure", action = farewell.name_and_label(text).1);
    canvas.fitted_line(
        page.take(34.0, 4.0),
        Align2::CENTER_CENTER,
        &question,
        Pen::bold(24.0, theme::IVORY),
    );
    canvas.line(
        page.take(24.0, 24.0),
        Align2::CENTER_CENTER,
        &tr!(text, "pause-sure-note"),
        Pen::plain(15.0, theme::DIM),
    );
    // At the two ends, clear of the menu's buttons, so that a double click confirms nothing.
    let places: Vec<_> = row(page.take(48.0, 0.0), 4, 0.0).collect();
    if canvas.button(
        "cancel",
        places[0],
        &tr!(text, "pause-cancel"),
        Button::Plain,
    ) || dismissed
    {
        exits.commands.remove_resource::<Farewell>();
    }
    if canvas.button(
        "confirm",
        places[3],
        &tr!(text, "pause-confirm"),
        Button::Main,
    ) {
        exits.take(*farewell);
    }
    Ok(())
}
