//! The screens, as states, and what can lie over a battle.

mod archive;
mod battle;
mod builder;
mod custom;
mod file_notice;
mod gauntlet;
mod help;
mod items;
mod miniature;
mod mods;
mod notice;
mod pause;
mod result;
mod review;
mod rings;
mod rulebook;
mod settings;
mod setup;
mod setup_rules;
mod sheet;
mod title;
mod tutorial;
mod workshop;

pub use battle::Layout;
use bevy::prelude::*;
pub use title::Exhibition;

use super::Plan;
use super::ui::{GlossaryRuleset, UiMap};
use super::view::Playback;
use crate::content::Library;
use crate::rules::{FighterId, Rules, Ruleset};
use crate::text::Text;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Help,
    Rulebook,
    Settings,
    Tutorial,
    Setup,
    Custom,
    Builder,
    Gauntlet,
    Camp,
    Archive,
    Mods,
    Workshop,
    /// Lasts one frame, in which the planned match begins. A restart passes through it too, so
    /// the old battle is always cleaned up by leaving `Battle`.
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

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Overlay>()
        .add_systems(Update, list_screen)
        .add_plugins((
            archive::plugin,
            battle::plugin,
            review::plugin,
            help::plugin,
            mods::plugin,
            (notice::plugin, file_notice::plugin),
            pause::plugin,
            result::plugin,
            setup::plugin,
            sheet::plugin,
            title::plugin,
            workshop::plugin,
        ))
        .add_plugins((
            builder::plugin,
            custom::plugin,
            gauntlet::plugin,
            rings::plugin,
            rulebook::plugin,
            settings::plugin,
            tutorial::plugin,
        ))
        .add_systems(
            Update,
            choose_glossary_ruleset
                .run_if(not(in_state(Screen::Builder)).and_then(not(in_state(Screen::Rulebook)))),
        );
}

/// The builder and the rulebook have a ruleset of their own, and say so themselves.
fn choose_glossary_ruleset(
    mut glossary_ruleset: ResMut<GlossaryRuleset>,
    screen: Res<State<Screen>>,
    playback: Option<Res<Playback>>,
    plan: Res<Plan>,
    library: Res<Library>,
) {
    let rules = match screen.get() {
        Screen::Battle => playback.as_ref().map(|it| &it.setup.rules),
        Screen::Setup | Screen::Custom => library.content.rules(&plan.rules),
        _ => None,
    };
    glossary_ruleset.set_if_neq(GlossaryRuleset(
        rules.map_or(Ruleset::Arena, Rules::ruleset),
    ));
}

fn list_screen(
    mut map: ResMut<UiMap>,
    text: Res<Text>,
    screen: Res<State<Screen>>,
    overlay: Option<Res<State<Overlay>>>,
) {
    map.fact("language", text.language().code());
    map.fact("screen", format_args!("{:?}", screen.get()));
    if let Some(overlay) = overlay {
        map.fact("overlay", format_args!("{:?}", overlay.get()));
    }
}
