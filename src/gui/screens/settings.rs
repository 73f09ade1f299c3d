//! The settings, from the title screen or a pause.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, vec2};

use super::{Overlay, Screen};
use crate::content::{Channel, InterfaceSize};
use crate::gui::preferences::Preferences;
use crate::gui::sound::Sound;
use crate::gui::ui::{Button, Canvas, Hud, Paint, Pen, Tongue, column, row, theme};
use crate::rules::{Reaction, Side};
use crate::text::{Language, tr};

const ROW: f32 = 48.0;
const GAP: f32 = 6.0;
const REACTIONS: [Reaction; 6] = [
    Reaction::Counter,
    Reaction::Soak,
    Reaction::Dispel,
    Reaction::StrikeFirst,
    Reaction::Opportunity,
    Reaction::Readied,
];

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Settings).or_else(in_state(Overlay::Settings));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_settings.in_set(Paint::Overlay).run_if(is_open),
    );
}

fn draw_settings(
    mut hud: Hud,
    (mut preferences, mut tongue): (ResMut<Preferences>, ResMut<Tongue>),
    mut sounds: MessageWriter<Sound>,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_overlay: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("settings")?;
    let (text, is_in_battle) = (canvas.text, *screen.get() == Screen::Battle);
    let (room, dismissed) = canvas.dialog(vec2(1140.0, 620.0), theme::LINE);
    let mut page = column(room);
    canvas.line(
        page.take(36.0, 12.0),
        Align2::LEFT_CENTER,
        &tr!(text, "settings-title"),
        Pen::bold(26.0, theme::IVORY),
    );
    let (left, right) = page.rest().split_left_right_at_x(room.left() + 440.0);

    let mut left = column(left);
    canvas.heading(
        left.take(22.0, 2.0),
        &tr!(text, "settings-screen"),
        theme::GOLD,
    );
    // The log of a battle is already written.
    if !is_in_battle {
        let control = canvas.labelled(left.take(ROW, GAP), &tr!(text, "settings-language"));
        let words = |it| {
            (
                text.variant("language", it),
                tr!(text, "settings-language-hint"),
            )
        };
        if let Some(language) = canvas.switch("language", control, &Language::ALL, tongue.0, words)
        {
            tongue.0 = language;
            preferences.change(|settings| settings.language = Some(language));
        }
    }
    screen_rows(
        &mut canvas,
        left.take(3.0 * (ROW + GAP), 10.0),
        &mut preferences,
    );
    if let Some(channel) = volume_rows(&mut canvas, left.rest(), &mut preferences) {
        sounds.write(Sound::sample_of(channel));
    }
    reaction_table(
        &mut canvas,
        right.with_min_x(right.left() + 36.0),
        &mut preferences,
    );

    let back = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(160.0, 44.0), room);
    if canvas.button("back", back, &tr!(text, "back"), Button::Main) || dismissed {
        match is_in_battle {
            true => next_overlay.set(Overlay::Pause),
            false => next_screen.set(Screen::Title),
        }
    }
    Ok(())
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

fn reaction_table(canvas: &mut Canvas, room: Rect, preferences: &mut ResMut<Preferences>) {
    let (text, mut rows) = (canvas.text, column(room));
    let cells = |line: Rect| {
        Side::ALL.into_iter().zip(row(
            line.with_min_x(line.left() + 190.0),
            Side::ALL.len(),
            GAP,
        ))
    };
    canvas.heading(
        rows.take(22.0, 2.0),
        &tr!(text, "settings-reactions"),
        theme::GOLD,
    );
    canvas.paragraph(
        rows.take(42.0, 4.0),
        &tr!(text, "settings-reactions-note"),
        Pen::plain(14.0, theme::DIM),
    );
    for (side, cell) in cells(rows.take(26.0, GAP)) {
        canvas.line(
            cell,
            Align2::CENTER_CENTER,
            &text.variant("side", side),
            Pen::bold(15.0, theme::side(side)),
        );
    }
    for reaction in REACTIONS {
        let line = rows.take(ROW - 6.0, GAP);
        let label = text.variant("settings-reaction", reaction);
        canvas.fitted_line(
            line.with_max_x(line.left() + 182.0),
            Align2::LEFT_CENTER,
            &label,
            Pen::plain(15.0, theme::IVORY),
        );
        for (side, cell) in cells(line) {
            let is_automatic = preferences.get().automatic.contains(&(side, reaction));
            let label = tr!(
                text,
                if is_automatic {
                    "settings-automatic"
                } else {
                    "settings-ask"
                }
            );
            let name = format!("{side:?}-{reaction:?}").to_lowercase();
            if canvas.toggle(&name, cell, &label, is_automatic).clicked() {
                preferences.change(|settings| match is_automatic {
                    true => _ = settings.automatic.remove(&(side, reaction)),
                    false => _ = settings.automatic.insert((side, reaction)),
                });
            }
        }
    }
}
