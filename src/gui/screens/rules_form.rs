//! The parts of a set-up that several screens share: the rules and their switches, the dice and the seed.

use bevy_egui::egui::Ui;

use crate::content::{Content, Kind};
use crate::gui::session::Plan;
use crate::gui::theme::{COLOURS, Font, SIZES};
use crate::gui::widgets::{ResponseExt, UiExt};
use crate::rules::{ArenaRules, Band, Rules, Switch};
use crate::text::{Text, tr};

/// The built-in rules come first, from the simplest.
const BUILT_IN: [&str; 3] = ["classic", "tournament", "tactics"];
const MAX_SEED_LETTERS: usize = 24;

pub fn choose_rules(ui: &mut Ui, text: &Text, content: &Content, current: &str) -> Option<String> {
    let ids = BUILT_IN
        .into_iter()
        .chain(content.ids(Kind::Rules).filter(|id| !BUILT_IN.contains(id)));
    let words = |id| {
        (
            text.content(
                &Kind::Rules.key(id).dashed(),
                content.rules(id).map_or(id, Rules::name),
            ),
            String::new(),
        )
    };
    ui.field(tr!(text, "setup-rules"), |ui| {
        ui.segments(ids, current, words)
    })
    .map(str::to_owned)
}

/// Returns the plan, if anything in it was changed.
pub fn edit_plan(ui: &mut Ui, text: &Text, content: &Content, plan: &Plan) -> Option<Plan> {
    let mut edited = plan.clone();
    if let Some(id) = choose_rules(ui, text, content, &plan.rules) {
        edited.choose_rules(content, &id);
    }
    match plan.rules(content, text) {
        Some(Rules::Arena(rules)) => {
            _ = ui.collapsing(tr!(text, "setup-switches"), |ui| {
                switches(ui, text, &mut edited, &rules)
            })
        }
        _ => ui.note(tr!(text, "setup-tactics")),
    }
    let words = |is_real| {
        let id = if is_real {
            "setup-real-dice"
        } else {
            "setup-own-dice"
        };
        (tr!(text, id), tr!(text, &format!("{id}-hint")))
    };
    edited.real_dice = ui
        .field(tr!(text, "setup-dice"), |ui| {
            ui.segments([false, true], plan.real_dice, words)
        })
        .unwrap_or(plan.real_dice);
    (edited != *plan).then_some(edited)
}

fn switches(ui: &mut Ui, text: &Text, plan: &mut Plan, rules: &ArenaRules) {
    let switch = |ui: &mut Ui, is_on, id: &str| {
        ui.switch(is_on, tr!(text, id), tr!(text, &format!("{id}-hint")))
    };
    ui.reflow(SIZES.portrait + SIZES.icon, Switch::ALL, |ui, it| {
        let is_on = switch(
            ui,
            rules.tournament.switches.is_on(it),
            &format!("switch-{it:?}").to_lowercase(),
        );
        plan.switches.extend(is_on.map(|is_on| (it, is_on)));
    });
    plan.free_die = switch(
        ui,
        rules.shooting.first_strike_free_dice > 0,
        "setup-free-die",
    )
    .or(plan.free_die);
    let words = |band| (text.variant("band", band), tr!(text, "setup-crowding-hint"));
    let bands =
        |ui: &mut Ui| ui.segments([Band::Contact, Band::Close], rules.melee.crowded_at, words);
    plan.crowded_at = ui
        .field(tr!(text, "setup-crowding"), bands)
        .or(plan.crowded_at);
}

/// `Ok(None)` asks for a fresh one.
pub fn parse_seed(typed: &str) -> Result<Option<u64>, std::num::ParseIntError> {
    Some(typed.trim())
        .filter(|typed| !typed.is_empty())
        .map(str::parse)
        .transpose()
}

pub fn edit_seed(ui: &mut Ui, text: &Text, typed: &str) -> Option<String> {
    let (name, mut edited) = (tr!(text, "setup-seed"), typed.to_owned());
    let field = |ui: &mut Ui| {
        ui.text_field(&name, &mut edited, MAX_SEED_LETTERS, SIZES.field)
            .tip(tr!(text, "setup-seed-hint"))
    };
    let is_changed = ui.field(&name, field).changed();
    if parse_seed(typed).is_err() {
        ui.text(Font::Small, COLOURS.harm, tr!(text, "setup-seed-bad"));
    }
    is_changed.then_some(edited)
}
