//! The settings, from the title screen or a pause.

mod controls;
mod reactions;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, vec2};

use super::{Overlay, Screen};
use crate::gui::preferences::Preferences;
use crate::gui::session::Session;
use crate::gui::sound::Sound;
use crate::gui::ui::{Button, Canvas, Hud, Paint, Pen, WantedLanguage, column, theme};
use crate::rules::Side;
use crate::storage::{Channel, HumanPlayer, InterfaceSize, Shortcut};
use crate::text::{Language, tr};

const ROW: f32 = 48.0;
const GAP: f32 = 6.0;

#[derive(Resource, Default)]
struct Form {
    page: Page,
    first_player: usize,
    /// The shortcut that is waiting for its new key.
    rebinding: Option<Shortcut>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Page {
    #[default]
    General,
    Controls,
}

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Settings).or_else(in_state(Overlay::Settings));
    app.init_resource::<Form>().add_systems(
        EguiPrimaryContextPass,
        draw_settings.in_set(Paint::Overlay).run_if(is_open),
    );
}

fn draw_settings(
    mut hud: Hud,
    (mut preferences, mut wanted_language): (ResMut<Preferences>, ResMut<WantedLanguage>),
    (mut form, session): (ResMut<Form>, Option<Res<Session>>),
    mut sounds: MessageWriter<Sound>,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_overlay: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("settings")?;
    if let Some(shortcut) = form.rebinding {
        form.rebinding = controls::ask_for_key(&mut canvas, shortcut, &mut preferences);
        return Ok(());
    }
    let (text, is_in_battle) = (canvas.text, *screen.get() == Screen::Battle);
    let (room, dismissed) = canvas.dialog(vec2(1200.0, 660.0), theme::LINE);
    let mut page = column(room);
    let header = page.take(36.0, 14.0);
    canvas.line(
        header,
        Align2::LEFT_CENTER,
        &tr!(text, "settings-title"),
        Pen::bold(26.0, theme::IVORY),
    );
    let words = |page| {
        (
            text.variant("settings-page", page),
            tr!(text, "settings-page-hint"),
        )
    };
    let tabs = header.with_min_x(header.right() - 360.0);
    form.page = canvas
        .switch(
            "page",
            tabs,
            &[Page::General, Page::Controls],
            form.page,
            words,
        )
        .unwrap_or(form.page);

    if form.page == Page::Controls {
        form.rebinding = controls::draw(&mut canvas, page.rest(), &mut preferences);
    } else {
        let (left, right) = page.rest().split_left_right_at_x(room.left() + 440.0);
        let mut left = column(left);
        canvas.heading(
            left.take(22.0, 2.0),
            &tr!(text, "settings-screen"),
            theme::GOLD,
        );
        // The log of a battle is already written.
        if !is_in_battle {
            language_row(
                &mut canvas,
                left.take(ROW, GAP),
                &mut wanted_language,
                &mut preferences,
            );
        }
        screen_rows(
            &mut canvas,
            left.take(3.0 * (ROW + GAP), 10.0),
            &mut preferences,
        );
        sounds.write_batch(
            volume_rows(&mut canvas, left.rest(), &mut preferences).map(Sound::sample_of),
        );
        let human_players = session
            .filter(|_| is_in_battle)
            .map(|it| it.human_players())
            .filter(|it| !it.is_empty());
        let human_players = human_players.unwrap_or_else(|| {
            let named = preferences
                .get()
                .player_names
                .iter()
                .cloned()
                .map(HumanPlayer::Player);
            Side::ALL
                .into_iter()
                .map(HumanPlayer::Side)
                .chain(named)
                .collect()
        });
        reactions::draw(
            &mut canvas,
            right.with_min_x(right.left() + 36.0),
            &human_players,
            &mut form.first_player,
            &mut preferences,
        );
    }

    let back = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(160.0, 44.0), room);
    if canvas.button("back", back, &tr!(text, "back"), Button::Main) || dismissed {
        match is_in_battle {
            true => next_overlay.set(Overlay::Pause),
            false => next_screen.set(Screen::Title),
        }
    }
    Ok(())
}

fn language_row(
    canvas: &mut Canvas,
    room: Rect,
    wanted_language: &mut ResMut<WantedLanguage>,
    preferences: &mut ResMut<Preferences>,
) {
    let text = canvas.text;
    let control = canvas.labelled(room, &tr!(text, "settings-language"));
    let words = |it| {
        (
            text.variant("language", it),
            tr!(text, "settings-language-hint"),
        )
    };
    if let Some(language) = canvas.switch(
        "language",
        control,
        &Language::ALL,
        wanted_language.0,
        words,
    ) {
        wanted_language.0 = language;
        preferences.change(|settings| settings.language = Some(language));
    }
}

fn screen_rows(canvas: &mut Canvas, room: Rect, preferences: &mut ResMut<Preferences>) {
    let (text, mut rows, now) = (canvas.text, column(room), preferences.get().clone());
    let control = canvas.labelled(rows.take(ROW, GAP), &tr!(text, "settings-size"));
    let words = |it| {
        (
            text.variant("settings-size", it),
            tr!(text, "settings-size-hint"),
        )
    };
    if let Some(size) = canvas.switch(
        "size",
        control,
        &InterfaceSize::ALL,
        now.interface_size,
        words,
    ) {
        preferences.change(|settings| settings.interface_size = size);
    }

    let mut on_or_off = |name: &str, id: &str, is_on| {
        let control = canvas.labelled(rows.take(ROW, GAP), &tr!(text, id));
        let words = |on| {
            (
                tr!(text, if on { "settings-on" } else { "settings-off" }),
                tr!(text, &format!("{id}-hint")),
            )
        };
        canvas.switch(name, control, &[false, true], is_on, words)
    };
    if let Some(is_on) = on_or_off("fullscreen", "settings-full-screen", now.full_screen) {
        preferences.change(|settings| settings.full_screen = is_on);
    }
    if let Some(is_on) = on_or_off("calm", "settings-reduced-motion", now.reduced_motion) {
        preferences.change(|settings| settings.reduced_motion = is_on);
    }
}

/// Returns the channel that was turned up or down.
fn volume_rows(
    canvas: &mut Canvas,
    room: Rect,
    preferences: &mut ResMut<Preferences>,
) -> Option<Channel> {
    let (text, mut rows, mut changed) = (canvas.text, column(room), None);
    canvas.heading(
        rows.take(22.0, 2.0),
        &tr!(text, "settings-sound"),
        theme::GOLD,
    );
    for channel in Channel::ALL {
        let control = canvas.labelled(
            rows.take(ROW, GAP),
            &text.variant("settings-volume", channel),
        );
        let volume = preferences.get().volumes.of(channel);
        let (name, level) = (
            format!("{channel:?}").to_lowercase(),
            u8::from(volume).to_string(),
        );
        let step = canvas.stepper(&name, control, &level, |by| volume.stepped(by).is_some());
        if let Some(volume) = step.and_then(|by| volume.stepped(by)) {
            preferences.change(|settings| *settings.volumes.of_mut(channel) = volume);
            changed = Some(channel);
        }
    }
    changed
}
