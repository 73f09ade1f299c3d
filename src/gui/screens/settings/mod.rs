//! The settings, from the title screen or a pause.

mod controls;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Checkbox, Grid, ScrollArea, Slider, Ui};

use super::records::player_name;
use crate::gui::audio::Sound;
use crate::gui::language::WantedLanguage;
use crate::gui::platform::IS_BROWSER;
use crate::gui::preferences::Preferences;
use crate::gui::session::Session;
use crate::gui::state::{Overlay, Paint, Screen, WayOut};
use crate::gui::theme::SIZES;
use crate::gui::widgets::{Gui, ResponseExt, UiExt, wide_dialog};
use crate::rules::{Reaction, Side};
use crate::storage::{
    Channel, Gamepads, HumanPlayer, InterfaceSize, KeyName, Keys, Settings, Shortcut, Speed, Volume,
};
use crate::text::{Language, Text, tr};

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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Page {
    #[default]
    General,
    Controls,
}

struct Model<'a> {
    text: &'a Text,
    settings: &'a Settings,
    /// `None` in a battle, whose log is already written.
    language: Option<Language>,
    players: &'a [HumanPlayer],
}

#[derive(Clone, Debug, PartialEq)]
enum Change {
    Language(Language),
    Size(InterfaceSize),
    Speed(Speed),
    FullScreen(bool),
    ReducedMotion(bool),
    Hints(bool),
    Volume(Channel, Volume),
    Automatic(HumanPlayer, Reaction, bool),
    Gamepads(Gamepads),
    /// Asks for its new key.
    Rebind(Shortcut),
    Bind(Shortcut, KeyName),
    UsualKeys,
}

impl Change {
    fn apply(self, settings: &mut Settings) {
        match self {
            Change::Language(language) => settings.language = Some(language),
            Change::Size(size) => settings.interface_size = size,
            Change::Speed(speed) => settings.speed = speed,
            Change::FullScreen(is_on) => settings.full_screen = is_on,
            Change::ReducedMotion(is_on) => settings.reduced_motion = is_on,
            Change::Hints(is_on) => settings.hints_off = !is_on,
            Change::Volume(channel, volume) => *settings.volumes.of_mut(channel) = volume,
            Change::Automatic(player, reaction, true) => {
                _ = settings.automatic.insert((player, reaction))
            }
            Change::Automatic(player, reaction, false) => {
                _ = settings.automatic.remove(&(player, reaction))
            }
            Change::Gamepads(gamepads) => settings.gamepads = gamepads,
            Change::Bind(shortcut, key) => settings.keys.bind(shortcut, key),
            Change::UsualKeys => settings.keys = Keys::default(),
            Change::Rebind(_) => {}
        }
    }
}

fn show(ui: &mut Ui, model: &Model) -> Option<Change> {
    let mut change = None;
    ui.reflow(SIZES.wide_column, [general, reactions], |ui, part| {
        change = part(ui, model).or(change.take())
    });
    change
}

fn general(ui: &mut Ui, model: &Model) -> Option<Change> {
    let (text, now) = (model.text, model.settings);
    let words = |family: &str, variant: &dyn std::fmt::Debug, id: &str| {
        (
            text.variant(family, variant),
            tr!(text, &format!("{id}-hint")),
        )
    };
    let switch = |ui: &mut Ui, is_on, id: &str| {
        ui.switch(is_on, tr!(text, id), tr!(text, &format!("{id}-hint")))
    };
    ui.section(tr!(text, "settings-screen"));
    let mut changes = vec![
        model.language.and_then(|language| {
            let languages = |ui: &mut Ui| {
                ui.segments(Language::ALL, language, |it| {
                    words("language", &it, "settings-language")
                })
            };
            ui.field(tr!(text, "settings-language"), languages)
                .map(Change::Language)
        }),
        ui.field(tr!(text, "settings-size"), |ui| {
            ui.segments(InterfaceSize::ALL, now.interface_size, |it| {
                words("settings-size", &it, "settings-size")
            })
        })
        .map(Change::Size),
        ui.field(tr!(text, "settings-speed"), |ui| {
            ui.segments(Speed::ALL, now.speed, |it| {
                words("speed", &it, "settings-speed")
            })
        })
        .map(Change::Speed),
        (!IS_BROWSER)
            .then(|| switch(ui, now.full_screen, "settings-full-screen"))
            .flatten()
            .map(Change::FullScreen),
        switch(ui, now.reduced_motion, "settings-reduced-motion").map(Change::ReducedMotion),
        switch(ui, !now.hints_off, "settings-hints").map(Change::Hints),
    ];
    ui.section(tr!(text, "settings-sound"));
    for channel in Channel::ALL {
        let mut level = u8::from(now.volumes.of(channel));
        let slider = Slider::new(&mut level, 0..=Volume::MOST)
            .show_value(false)
            .text(text.variant("settings-volume", channel));
        let is_changed = ui.add(slider).changed();
        changes.push(
            Volume::try_from(level)
                .ok()
                .filter(|_| is_changed)
                .map(|volume| Change::Volume(channel, volume)),
        );
    }
    changes.into_iter().flatten().next()
}

fn reactions(ui: &mut Ui, model: &Model) -> Option<Change> {
    let (text, mut change) = (model.text, None);
    ui.section(tr!(text, "settings-reactions"));
    ui.weak(tr!(text, "settings-reactions-note"));
    let table = |ui: &mut Ui| {
        ui.label("");
        model
            .players
            .iter()
            .for_each(|player| _ = ui.label(player_name(text, player)));
        ui.end_row();
        for reaction in REACTIONS {
            let label = text.variant("settings-reaction", reaction);
            ui.label(&label);
            for player in model.players {
                let mut is_on = model
                    .settings
                    .automatic
                    .contains(&(player.clone(), reaction));
                let name = tr!(
                    text,
                    "control-of",
                    control = &*label,
                    subject = player_name(text, player)
                );
                if ui
                    .add(Checkbox::without_text(&mut is_on))
                    .named(name)
                    .changed()
                {
                    change = Some(Change::Automatic(player.clone(), reaction, is_on));
                }
            }
            ui.end_row();
        }
    };
    ScrollArea::horizontal().show(ui, |ui| {
        Grid::new("reactions").striped(true).show(ui, table)
    });
    change
}

fn draw_settings(
    mut gui: Gui,
    (mut preferences, mut language, mut sounds): (
        ResMut<Preferences>,
        ResMut<WantedLanguage>,
        MessageWriter<Sound>,
    ),
    (session, mut way_out): (Option<Res<Session>>, WayOut),
    (mut page, mut rebinding): (Local<Page>, Local<Option<Shortcut>>),
) -> Result {
    let ((ui, text), settings, mut change) = (gui.root("settings")?, preferences.get(), None);
    let everyone = || {
        Side::ALL.map(HumanPlayer::Side).into_iter().chain(
            settings
                .player_names
                .iter()
                .cloned()
                .map(HumanPlayer::Player),
        )
    };
    let players = session
        .filter(|_| way_out.is_in_battle())
        .map(|it| it.human_players())
        .filter(|it| !it.is_empty());
    let players = players.unwrap_or_else(|| {
        everyone()
            .chain(settings.automatic.iter().map(|it| it.0.clone()))
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .collect()
    });
    let model = Model {
        text,
        settings,
        language: (!way_out.is_in_battle()).then_some(language.0),
        players: &players,
    };
    let shown = *page;
    let tabs = |ui: &mut Ui| {
        *page = ui
            .segments([Page::General, Page::Controls], shown, |it| {
                (text.variant("settings-page", it), String::new())
            })
            .unwrap_or(shown);
    };
    let contents = |ui: &mut Ui| {
        change = ui.scroll("settings", |ui| {
            if shown == Page::General {
                show(ui, &model)
            } else {
                controls::show(ui, &model)
            }
        })
    };
    if wide_dialog(&ui, text, &tr!(text, "settings-title"), tabs, contents) {
        way_out.leave();
    }
    if let Some((shortcut, key)) =
        rebinding.and_then(|it| Some((it, controls::ask_for_key(&ui, text, it)?)))
    {
        (*rebinding, change) = (None, key.map(|key| Change::Bind(shortcut, key)));
    }
    match change {
        Some(Change::Language(chosen)) => language.0 = chosen,
        Some(Change::Volume(channel, _)) => _ = sounds.write(Sound::sample_of(channel)),
        Some(Change::Rebind(shortcut)) => *rebinding = Some(shortcut),
        _ => {}
    }
    if let Some(change) = change {
        preferences.change(|settings| change.clone().apply(settings));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::screens::testing::{self, in_each_layout};

    #[test]
    fn each_control_changes_its_own_setting() {
        let (text, settings, ada) = (
            &testing::english(),
            &Settings::default(),
            HumanPlayer::Player("Ada".into()),
        );
        let model = Model {
            text,
            settings,
            language: Some(Language::English),
            players: std::slice::from_ref(&ada),
        };
        let mut panel = testing::panel(|ui| show(ui, &model));
        for (name, change) in [
            ("Korean", Change::Language(Language::Korean)),
            ("Small", Change::Size(InterfaceSize::Small)),
            ("Fast", Change::Speed(Speed::Fast)),
            ("Full screen", Change::FullScreen(true)),
            ("Reduced motion", Change::ReducedMotion(true)),
            ("Hints", Change::Hints(false)),
            (
                "Soak: Ada",
                Change::Automatic(ada.clone(), Reaction::Soak, true),
            ),
        ] {
            assert_eq!(panel.click(name), Some(change));
        }
    }

    #[test]
    fn both_pages_fit() {
        let (settings, players) = (&Settings::default(), &Side::ALL.map(HumanPlayer::Side));
        for page in [show, controls::show] {
            in_each_layout(|ui, text| {
                ui.scroll("page", |ui| {
                    _ = page(
                        ui,
                        &Model {
                            text,
                            settings,
                            language: Some(Language::English),
                            players,
                        },
                    )
                })
            });
        }
    }
}
