//! Explains whichever of the game's terms the pointer rests on. It reads what has been painted, so no
//! panel has to ask for it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::epaint::{ClippedShape, TextShape};
use bevy_egui::egui::{self, LayerId, Order, Pos2, Rect, Shape, vec2};

use super::{Hud, Paint, Pen, theme};
use crate::rules::Ruleset;
use crate::text::{Glossary, Text};

const RESTING_SECONDS: f32 = 0.35;
const WIDTH: f32 = 300.0;
const PADDING: f32 = 9.0;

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

fn explain(mut hud: Hud, terms: Res<ActiveGlossary>) -> Result {
    let canvas = hud.canvas("gloss")?;
    let resting = canvas.ui.input(|input| {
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
    let Some(pointer) = resting else {
        return Ok(());
    };
    let found = canvas.ui.graphics(|layers| {
        let painted: Vec<&ClippedShape> =
            layers.get(LayerId::background())?.all_entries().collect();
        letter_at(topmost_text(&painted, pointer)?, pointer)
    });
    let Some((term, line)) =
        found.and_then(|(letters, index, line)| Some((terms.0.at(&letters, index)?, line)))
    else {
        return Ok(());
    };
    canvas.map.fact("term", &term.heading);

    let heading = canvas.lay_out(&term.heading, Pen::bold(14.0, theme::GOLD), WIDTH, 1);
    let meaning = canvas.lay_out(
        &term.meaning,
        Pen::plain(13.0, theme::IVORY),
        WIDTH,
        usize::MAX,
    );
    let size = vec2(
        heading.size().x.max(meaning.size().x),
        heading.size().y + meaning.size().y + 2.0,
    ) + vec2(2.0, 2.0) * PADDING;
    // Above the word, as a widget's own tooltip goes below.
    let top = Some(line.top() - size.y - 6.0)
        .filter(|&top| top > 0.0)
        .unwrap_or(line.bottom() + 6.0);
    let left = (pointer.x - size.x / 2.0)
        .min(canvas.screen.right() - size.x - 4.0)
        .max(4.0);
    let rect = Rect::from_min_size(egui::pos2(left, top), size);

    let painter = canvas
        .ui
        .ctx()
        .layer_painter(LayerId::new(Order::Foreground, canvas.ui.id()));
    painter.rect(
        rect,
        7,
        theme::RAISED,
        (1.0, theme::GOLD),
        egui::StrokeKind::Inside,
    );
    let corner = rect.min + vec2(PADDING, PADDING);
    painter.galley(
        corner + vec2(0.0, heading.size().y + 2.0),
        meaning,
        theme::IVORY,
    );
    painter.galley(corner, heading, theme::GOLD);
    Ok(())
}

/// Unless a panel, or the veil behind a dialog, was painted over it.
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
