//! A fighter's gear, origin, trait, spells and powers.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::fighter_edit::FighterEdit;
use super::{Bench, Dialog, Request};
use crate::content::Content;
use crate::content::cost::cost;
use crate::gui::screens::items;
use crate::gui::ui::{Canvas, Item, Pen, column, theme};
use crate::modes::roster::{Edit, Slot};
use crate::text::{Text, signed, tr};

const TALLEST_SLOT: f32 = 56.0;

pub fn paint(canvas: &mut Canvas, room: Rect, bench: &mut Bench, content: &Content) {
    let (text, mut lines, slots) = (canvas.text, column(room), &bench.piece.slots);
    let height = ((room.height() + 4.0) / slots.len() as f32 - 4.0).min(TALLEST_SLOT);
    for (slot, item) in slots {
        let rect = lines.take(height, 4.0);
        let name = format!("slot-{slot:?}")
            .to_lowercase()
            .replace('(', "-")
            .replace(')', "");
        if canvas.choice(&name, rect, false) {
            let title = text.variant("slot", slot.kind());
            bench.dialog = Some(Dialog::pick(
                title,
                choices(text, &bench.piece, *slot, item.as_ref(), content),
            ));
        }
        let (icon, words) = rect
            .shrink2(vec2(6.0, 4.0))
            .split_left_right_at_x(rect.left() + height);
        let (top, bottom) = words
            .with_min_x(words.left() + 4.0)
            .split_top_bottom_at_fraction(0.52);
        let kind = canvas.line(
            top,
            Align2::RIGHT_CENTER,
            &text.variant("slot", slot.kind()),
            Pen::plain(11.5, theme::FAINT),
        );
        let Some(item) = item else {
            canvas.line(
                icon,
                Align2::CENTER_CENTER,
                "+",
                Pen::bold(20.0, theme::FAINT),
            );
            canvas.line(
                words.with_min_x(top.left()),
                Align2::LEFT_CENTER,
                &text.variant("slot-add", slot.kind()),
                Pen::plain(14.0, theme::DIM),
            );
            continue;
        };
        item.picture
            .iter()
            .for_each(|it| canvas.picture(icon, it.clone(), Color32::WHITE));
        canvas.line(
            top.with_max_x(kind.left() - 6.0),
            Align2::LEFT_CENTER,
            &item.label,
            Pen::bold(14.0, theme::IVORY),
        );
        canvas.blurb(
            &name,
            bottom.with_max_y(bottom.top() + 15.0),
            &item.detail,
            Pen::plain(11.5, theme::DIM),
        );
    }
}

/// Each with what it would add to the fighter's cost.
fn choices(
    text: &Text,
    piece: &FighterEdit,
    slot: Slot,
    held: Option<&Item<String>>,
    content: &Content,
) -> Vec<Item<Request>> {
    let (rules, kind) = (piece.rules(content), slot.kind());
    let points = |id: Option<String>| {
        piece
            .preview(Edit::Fill(slot, id), content)
            .map(|it| cost(&it.sheet()).0 as i32)
    };
    let (held, now) = (
        held.map(|it| it.value.clone()),
        points(held.map(|it| it.value.clone())),
    );
    let listed = content
        .listed(kind, rules.ruleset())
        .filter_map(|id| items::possession(text, content, rules, &kind.key(id)));
    let nothing = Item::new(None, "nothing", tr!(text, "builder-nothing"), String::new());
    let priced = |item: Item<Option<String>>| {
        let after = points(item.value.clone());
        Item {
            aside: after
                .zip(now)
                .filter(|(after, now)| after != now)
                .map(|(after, now)| tr!(text, "builder-change", points = signed(after - now)))
                .unwrap_or_default(),
            is_chosen: item.value == held,
            // Emptying a slot may be what makes a fighter sound again.
            is_open: after.is_some() || item.value.is_none(),
            ..item
        }
        .map(|id| Request::Edit(Edit::Fill(slot, id)))
    };
    [nothing]
        .into_iter()
        .chain(listed.map(|it| it.map(Some)))
        .map(priced)
        .collect()
}
