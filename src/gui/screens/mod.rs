//! The screens. Each panel is a function from a model to a request, and one system builds the one and carries out the other.

mod archive;
mod battle;
mod builder;
mod custom;
mod draft;
mod gauntlet;
mod goals;
mod help;
mod incoming;
mod items;
mod miniature;
mod mods;
mod notices;
mod pause;
mod records;
mod result;
mod review;
mod rulebook;
mod rules_form;
mod settings;
mod setup;
mod sheet;
mod statuses;
#[cfg(test)]
mod testing;
mod title;
mod tutorial;
mod versus;
mod workshop;

pub use battle::Prompt;
use bevy::prelude::*;

use super::session::Plan;
use super::state::Screen;
use super::view::Playback;
use super::widgets::GlossaryRuleset;
use crate::content::Library;
use crate::rules::{Rules, Ruleset};

pub(super) fn plugin(app: &mut App) {
    let has_own_ruleset = in_state(Screen::Builder).or_else(in_state(Screen::Rulebook));
    app.add_plugins((
        archive::plugin,
        battle::plugin,
        builder::plugin,
        custom::plugin,
        draft::plugin,
        gauntlet::plugin,
    ))
    .add_plugins((
        help::plugin,
        incoming::plugin,
        mods::plugin,
        notices::plugin,
        pause::plugin,
        result::plugin,
        review::plugin,
        rulebook::plugin,
    ))
    .add_plugins((
        settings::plugin,
        setup::plugin,
        sheet::plugin,
        title::plugin,
        tutorial::plugin,
        versus::plugin,
        workshop::plugin,
    ))
    .add_systems(Update, choose_glossary_ruleset.run_if(not(has_own_ruleset)));
}

fn choose_glossary_ruleset(
    mut ruleset: ResMut<GlossaryRuleset>,
    screen: Res<State<Screen>>,
    (playback, drafting): (Option<Res<Playback>>, Option<Res<draft::Drafting>>),
    (plan, library): (Res<Plan>, Res<Library>),
) {
    let rules = match screen.get() {
        Screen::Battle => playback.as_ref().map(|it| &it.setup.rules),
        Screen::Draft => drafting.as_ref().map(|it| &it.rules),
        Screen::Setup | Screen::Custom => library.content.rules(&plan.rules),
        _ => None,
    };
    ruleset.set_if_neq(GlossaryRuleset(
        rules.map_or(Ruleset::Arena, Rules::ruleset),
    ));
}
