//! The part of the set-up screen that chooses the rules and throws their switches.

use bevy_egui::egui::Rect;

use crate::content::{Content, Kind};
use crate::gui::Plan;
use crate::gui::ui::{Canvas, Pen, column, row, theme};
use crate::rules::{ArenaRules, Band, Rules, Switch};
use crate::text::tr;

/// The built-in rules come first, from the simplest.
const BUILT_IN: [&str; 3] = ["classic", "tournament", "tactics"];
const RULES_IN_VIEW: usize = 4;

pub fn choose_rules(
    canvas: &mut Canvas,
    room: Rect,
    first_in_view: &mut usize,
    plan: &mut Plan,
    content: &Content,
) {
    let others = content.ids(Kind::Rules).filter(|id| !BUILT_IN.contains(id));
    let ids: Vec<&str> = BUILT_IN.into_iter().chain(others).collect();
    let room = canvas.pager("rules", room, first_in_view, RULES_IN_VIEW, ids.len());
    let in_view = &ids[*first_in_view..ids.len().min(*first_in_view + RULES_IN_VIEW)];
    for (&id, rect) in in_view.iter().zip(row(room, in_view.len(), 8.0)) {
        let name = content.rules(id).map_or(id, Rules::name);
        if canvas
            .toggle(
                &format!("rules-{id}"),
                rect,
                &canvas.text.content(&format!("rules-{id}"), name),
                id == plan.rules,
            )
            .clicked()
        {
            plan.choose_rules(content, id);
        }
    }
}

pub fn choose_switches(canvas: &mut Canvas, room: Rect, plan: &mut Plan, content: &Content) {
    let (text, mut room) = (canvas.text, column(room));
    let Some(rules) = plan.rules(content, text) else {
        return;
    };
    canvas.heading(
        room.take(26.0, 4.0),
        &tr!(text, "rules-name", name = text.name(rules.name())),
        theme::DIM,
    );
    match rules {
        Rules::Arena(rules) => choose_arena_switches(canvas, room.rest(), plan, &rules),
        Rules::Tactics(_) => {
            let rect = room.rest().with_max_y(room.rest().bottom() - 8.0);
            canvas.panel(rect, theme::PANEL, (1.0, theme::LINE));
            canvas.paragraph(
                rect.shrink(14.0),
                &tr!(text, "setup-tactics"),
                Pen::plain(15.0, theme::IVORY),
            );
        }
    }
}

fn choose_arena_switches(canvas: &mut Canvas, room: Rect, plan: &mut Plan, rules: &ArenaRules) {
    let (text, mut room) = (canvas.text, column(room));
    for switches in Switch::ALL.chunks(5) {
        for (&switch, rect) in switches.iter().zip(row(room.take(34.0, 6.0), 5, 5.0)) {
            let (id, is_on) = (
                format!("switch-{switch:?}").to_lowercase(),
                rules.tournament.switches.is_on(switch),
            );
            let response = canvas.toggle(&id, rect, &tr!(text, &id), is_on);
            if response
                .on_hover_text(tr!(text, &format!("{id}-hint")))
                .clicked()
            {
                plan.switches.insert(switch, !is_on);
            }
        }
    }

    let switch = canvas.labelled(room.take(46.0, 6.0), &tr!(text, "setup-crowding"));
    let words = |band| (text.variant("band", band), tr!(text, "setup-crowding-hint"));
    let band = canvas.switch(
        "crowding",
        switch,
        &[Band::Contact, Band::Close],
        rules.melee.crowded_at,
        words,
    );
    plan.crowded_at = band.or(plan.crowded_at);

    let switch = canvas.labelled(room.take(46.0, 6.0), &tr!(text, "setup-free-die"));
    let words = |on| {
        (
            tr!(text, if on { "setup-on" } else { "setup-off" }),
            tr!(text, "setup-free-die-hint"),
        )
    };
    let is_on = rules.shooting.first_strike_free_dice > 0;
    plan.free_die = canvas
        .switch("free-die", switch, &[true, false], is_on, words)
        .or(plan.free_die);
}

pub fn choose_dice(canvas: &mut Canvas, room: Rect, plan: &mut Plan) {
    let text = canvas.text;
    let words = |is_real| {
        let id = if is_real {
            "setup-real-dice"
        } else {
            "setup-own-dice"
        };
        (tr!(text, id), tr!(text, &format!("{id}-hint")))
    };
    plan.real_dice = canvas
        .switch("real-dice", room, &[false, true], plan.real_dice, words)
        .unwrap_or(plan.real_dice);
}
