//! The list of the player's own fighters.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::fighter_edit::rules;
use super::{Bench, Dialog, Request};
use crate::content::{Content, Library, SourceFile};
use crate::gui::screens::items;
use crate::gui::ui::{Button, Canvas, Item, Pen, column, theme};
use crate::rules::{Ruleset, Side};
use crate::text::{Text, tr};

const IN_VIEW: usize = 9;

pub struct RosterList {
    fighters: Vec<(Ruleset, Item<SourceFile>)>,
    first: usize,
}

impl RosterList {
    pub fn of(library: &Library, text: &Text) -> Self {
        let fighters = library.roster().filter_map(|loaded| {
            let (content, ruleset) = (&library.content, loaded.ruleset?);
            let preview = content
                .preview_by_id(&loaded.source.key.id, rules(content, ruleset))
                .ok()?;
            Some((
                ruleset,
                items::fighter(text, &preview, Side::Blue).map(|_| loaded.source.clone()),
            ))
        });
        Self {
            fighters: fighters.collect(),
            first: 0,
        }
    }
}

pub fn paint(canvas: &mut Canvas, room: Rect, bench: &mut Bench, content: &Content) {
    let (text, ruleset, mut lines) = (canvas.text, bench.piece.fighter.ruleset(), column(room));
    if canvas.button(
        "new",
        lines.take(40.0, 6.0),
        &tr!(text, "builder-new"),
        Button::Plain,
    ) {
        bench.abandon_for(Request::New(ruleset));
    }
    if canvas.button(
        "copy",
        lines.take(40.0, 12.0),
        &tr!(text, "builder-copy"),
        Button::Plain,
    ) {
        let fighters = items::fighters(text, content, bench.piece.rules(content), Side::Blue);
        bench.dialog = Some(Dialog::pick(
            tr!(text, "builder-copy"),
            fighters.into_iter().map(|it| it.map(Request::Copy)),
        ));
    }

    let RosterList { fighters, first } = &mut bench.roster;
    let own: Vec<&Item<SourceFile>> = fighters
        .iter()
        .filter(|(of, _)| *of == ruleset)
        .map(|(_, item)| item)
        .collect();
    canvas.map.fact("roster", own.len());
    let heading = canvas.pager("roster", lines.take(26.0, 6.0), first, IN_VIEW, own.len());
    canvas.heading(heading, &tr!(text, "builder-roster"), theme::DIM);
    if own.is_empty() {
        canvas.paragraph(
            lines.rest(),
            &tr!(text, "builder-roster-empty"),
            Pen::plain(13.0, theme::FAINT),
        );
    }
    let mut opened = None;
    for item in own.into_iter().skip(*first).take(IN_VIEW) {
        let (rect, is_open) = (
            lines.take(54.0, 5.0),
            bench
                .piece
                .file
                .as_ref()
                .is_some_and(|it| it.path == item.value.path),
        );
        if canvas.choice(&format!("open-{}", item.id), rect, is_open) && !is_open {
            opened = Some(item.value.clone());
        }
        let (portrait, words) = rect.shrink(5.0).split_left_right_at_x(rect.left() + 52.0);
        item.picture
            .iter()
            .for_each(|it| canvas.picture(portrait, it.clone(), Color32::WHITE));
        canvas.line(
            words.shrink2(vec2(4.0, 3.0)),
            Align2::LEFT_TOP,
            &item.label,
            Pen::bold(15.0, theme::IVORY),
        );
        canvas.line(
            words.shrink2(vec2(4.0, 3.0)),
            Align2::LEFT_BOTTOM,
            &item.aside,
            Pen::plain(12.0, theme::DIM),
        );
    }
    if let Some(file) = opened {
        bench.abandon_for(Request::Open(file));
    }
}
