//! What `settings.ron` holds. Whatever a file leaves out has its default.

use std::collections::BTreeSet;

use super::versus::{Versus, Wins};
use serde::{Deserialize, Serialize};

use super::text::MAX_RON_MEGABYTES;
use super::{Backup, Diagnostic, Home, Keys, decode_ron, if_present};
use crate::rules::{Reaction, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    format: u32,
    /// By the names of their folders.
    pub mods_switched_off: BTreeSet<String>,
    /// It has been begun, or turned down.
    pub tutorial_answered: bool,
    pub lessons_done: BTreeSet<String>,
    pub player_names: Vec<String>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub interface_size: InterfaceSize,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub volumes: Volumes,
    /// The reactions that the AI answers for a human.
    pub automatic: BTreeSet<(HumanPlayer, Reaction)>,
    pub keys: Keys,
    pub gamepads: Gamepads,
    /// These are left out while they have their defaults. A file from before they existed is then still
    /// what the game would write, and is not taken for one that was edited by hand.
    #[serde(skip_serializing_if = "is_default")]
    pub speed: Speed,
    #[serde(skip_serializing_if = "is_default")]
    pub hints_off: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub versus: Versus,
    #[serde(skip_serializing_if = "is_default")]
    pub wins: Wins,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Settings {
    const FORMAT: u32 = 1;

    fn to_text(&self) -> String {
        ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new())
            .expect("every setting has a form in RON")
    }
}

impl Home {
    pub fn settings(&self) -> Result<Settings, Diagnostic> {
        let path = self.settings_path();
        let read = match if_present(self.storage().read(&path, MAX_RON_MEGABYTES << 20)) {
            Ok(None) => Ok(Settings::default()),
            Ok(Some(bytes)) => decode_ron(&path, &bytes)
                .and_then(|text| super::ron::read_versioned(&path, &text, Settings::FORMAT)),
            Err(error) => Err(Diagnostic::unreadable(&path, &error, MAX_RON_MEGABYTES)),
        };
        let help =
            "mend or delete this file; until then every mod is on, and none can be switched off";
        read.map_err(|error| error.with_help(help.to_owned()))
    }

    /// The one in the settings, or else the system's.
    pub fn language(&self) -> Language {
        let chosen = self.settings().ok().and_then(|it| it.language);
        chosen.unwrap_or_else(Language::of_the_system)
    }

    /// A file that cannot be read is left for its owner to mend. One that was edited by hand is
    /// backed up, as rewriting it drops its comments.
    pub fn change_settings(
        &self,
        change: impl FnOnce(&mut Settings),
    ) -> Result<Option<Backup>, Diagnostic> {
        let path = self.settings_path();
        let lock = self.lock(&path)?;
        let mut settings = self.settings()?;
        let before = settings.to_text();
        change(&mut settings);
        self.replace(&lock, &path, &settings.to_text(), |bytes| {
            bytes == before.as_bytes()
        })
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            mods_switched_off: BTreeSet::new(),
            tutorial_answered: false,
            lessons_done: BTreeSet::new(),
            player_names: Vec::new(),
            language: None,
            interface_size: InterfaceSize::default(),
            full_screen: false,
            reduced_motion: false,
            volumes: Volumes::default(),
            automatic: BTreeSet::new(),
            keys: Keys::default(),
            gamepads: Gamepads::default(),
            speed: Speed::default(),
            hints_off: false,
            versus: Versus::default(),
            wins: Wins::default(),
        }
    }
}

/// A human player, known by their name or else by their side.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum HumanPlayer {
    Side(Side),
    Player(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gamepads {
    /// Any gamepad answers for anyone.
    #[default]
    Shared,
    /// The first gamepad answers only for the first human, and so on.
    OneEach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,
    Korean,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::Korean];

    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Korean => "ko",
        }
    }

    /// English, unless the system's first language is another that the game has.
    pub fn of_the_system() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let code = locale.split('-').next();
        Self::ALL
            .into_iter()
            .find(|it| Some(it.code()) == code)
            .unwrap_or(Language::English)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum InterfaceSize {
    Small,
    Medium,
    #[default]
    Large,
}

impl InterfaceSize {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    /// Of the size that grows with the window.
    pub fn share(self) -> f32 {
        match self {
            Self::Small => 0.7,
            Self::Medium => 0.85,
            Self::Large => 1.0,
        }
    }
}

/// The speed of animations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

    pub fn stepped(self, by: isize) -> Self {
        Self::ALL[(self as usize)
            .saturating_add_signed(by)
            .min(Self::ALL.len() - 1)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Battle,
    Crowd,
    Interface,
}

impl Channel {
    pub const ALL: [Self; 3] = [Self::Battle, Self::Crowd, Self::Interface];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Volumes {
    battle: Volume,
    crowd: Volume,
    interface: Volume,
}

impl Volumes {
    pub fn of(mut self, channel: Channel) -> Volume {
        *self.of_mut(channel)
    }

    pub fn of_mut(&mut self, channel: Channel) -> &mut Volume {
        match channel {
            Channel::Battle => &mut self.battle,
            Channel::Crowd => &mut self.crowd,
            Channel::Interface => &mut self.interface,
        }
    }
}

/// From 0, which is silent, to 10.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Volume(u8);

impl Volume {
    pub const MOST: u8 = 10;

    pub fn share(self) -> f32 {
        f32::from(self.0) / f32::from(Self::MOST)
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self(7)
    }
}

impl TryFrom<u8> for Volume {
    type Error = &'static str;

    fn try_from(level: u8) -> Result<Self, Self::Error> {
        (level <= Self::MOST)
            .then_some(Self(level))
            .ok_or("a volume is from 0 to 10")
    }
}

impl From<Volume> for u8 {
    fn from(volume: Volume) -> Self {
        volume.0
    }
}
