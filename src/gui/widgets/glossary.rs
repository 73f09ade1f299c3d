//! Explains whichever of the game's terms the pointer rests on. It reads what has been painted, so no
//! panel has to ask for it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::epaint::{ClippedShape, TextShape};
use bevy_egui::egui::{LayerId, Order, Pos2, Rect, Shape, Tooltip};

use super::{Gui, UiExt};
use crate::gui::state::Paint;
use crate::gui::theme::{COLOURS, Font};
use crate::rules::Ruleset;
use crate::text::{Glossary, Text};

/// Longer than a control's own tooltip takes, so that the control's comes first.
const RESTING_SECONDS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(GlossaryRuleset(Ruleset::Arena))
        .add_systems(
            Update,
            rebuild_glossary
                .run_if(resource_changed::<GlossaryRuleset>.or_else(resource_changed::<Text>)),
        )
        .add_systems(EguiPrimaryContextPass, explain.in_set(Paint::Tooltip));
}

/// The ruleset whose meanings the words on screen have.
#[derive(Resource, PartialEq)]
pub struct GlossaryRuleset(pub Ruleset);

#[derive(Resource)]
struct ActiveGlossary(Glossary);

fn rebuild_glossary(
    mut commands: Commands,
    text: Res<Text>,
    glossary_ruleset: Res<GlossaryRuleset>,
) {
    commands.insert_resource(ActiveGlossary(Glossary::new(&text, glossary_ruleset.0)));
}

fn explain(mut gui: Gui, terms: Res<ActiveGlossary>) -> Result {
    let (ui, _) = gui.root("glossary")?;
    let resting = ui.input(|input| {
        let rested = input
            .pointer
            .time_since_last_movement()
            .min(input.pointer.time_since_last_click())
            .min(input.time_since_last_scroll());
        input
            .pointer
            .hover_pos()
            .filter(|_| rested > RESTING_SECONDS && !input.pointer.any_down())
    });
    let has_other_tooltip = ui.memory(|memory| {
        let is_other = |layer: &LayerId| {
            layer.order == Order::Tooltip && layer.id != Tooltip::tooltip_id(ui.id(), 0)
        };
        memory.areas().visible_layer_ids().iter().any(is_other)
    });
    let Some(pointer) = resting.filter(|_| !has_other_tooltip) else {
        return Ok(());
    };
    let layer = ui.layer_id_at(pointer).unwrap_or(LayerId::background());
    let found = ui.graphics(|layers| {
        let painted: Vec<&ClippedShape> = layers.get(layer)?.all_entries().collect();
        letter_at(topmost_text(&painted, pointer)?, pointer)
    });
    if let Some((term, line)) =
        found.and_then(|(letters, index, line)| Some((terms.0.at(&letters, index)?, line)))
    {
        let word = Rect::from_x_y_ranges(pointer.x..=pointer.x, line.y_range());
        Tooltip::always_open(ui.ctx().clone(), layer, ui.id(), word).show(|ui| {
            ui.text(Font::Bold, COLOURS.accent, &term.heading);
            ui.label(&term.meaning);
        });
    }
    Ok(())
}

/// Unless a panel was painted over it.
fn topmost_text<'a>(painted: &[&'a ClippedShape], pointer: Pos2) -> Option<&'a TextShape> {
    let mut under_pointer = painted
        .iter()
        .rev()
        .filter(|it| it.clip_rect.contains(pointer));
    under_pointer.find_map(|it| match &it.shape {
        Shape::Text(text)
            if text
                .galley
                .rect
                .translate(text.pos.to_vec2())
                .contains(pointer) =>
        {
            Some(Some(text))
        }
        Shape::Rect(panel) if panel.fill.a() > u8::MAX / 2 && panel.rect.contains(pointer) => {
            Some(None)
        }
        _ => None,
    })?
}

/// All the letters of a text, which of them the pointer is on, and the line that holds it.
fn letter_at(text: &TextShape, pointer: Pos2) -> Option<(Vec<char>, usize, Rect)> {
    let (at, mut letters, mut found) = (pointer - text.pos.to_vec2(), Vec::new(), None);
    for row in &text.galley.rows {
        for glyph in &row.glyphs {
            let left = row.pos.x + glyph.pos.x;
            if row.rect().y_range().contains(at.y)
                && (left..left + glyph.advance_width).contains(&at.x)
            {
                found = Some((letters.len(), row.rect().translate(text.pos.to_vec2())));
            }
            letters.push(glyph.chr);
        }
        letters.extend(row.ends_with_newline.then_some('\n'));
    }
    found.map(|(index, line)| (letters, index, line))
}
