//! The rulebooks of `docs`, from the title screen or a pause.

mod markdown;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align, Color32, Key, Label, Panel, TextFormat, Ui};
use markdown::{Block, Span, plain};

use crate::gui::state::{Overlay, Paint, Screen, WayOut};
use crate::gui::theme::{COLOURS, Font, SIZES, SPACE};
use crate::gui::widgets::{GlossaryRuleset, Gui, UiExt, focus, page, wide_dialog};
use crate::rules::Ruleset;
use crate::text::{Language, Text, tr};

const MAX_SEARCH_LETTERS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Rulebook).or_else(in_state(Overlay::Rulebook));
    app.add_systems(OnEnter(Screen::Rulebook), open_book)
        .add_systems(OnEnter(Overlay::Rulebook), open_book)
        .add_systems(
            EguiPrimaryContextPass,
            draw_book.in_set(Paint::Overlay).run_if(is_open),
        );
}

fn source(ruleset: Ruleset, language: Language) -> &'static str {
    match (ruleset, language) {
        (Ruleset::Arena, Language::English) => include_str!("../../../../docs/rulebook.md"),
        (Ruleset::Arena, Language::Korean) => include_str!("../../../../docs/ko/rulebook.md"),
        (Ruleset::Tactics, Language::English) => include_str!("../../../../docs/tactics.md"),
        (Ruleset::Tactics, Language::Korean) => include_str!("../../../../docs/ko/tactics.md"),
    }
}

#[derive(Resource)]
struct Book {
    ruleset: Ruleset,
    blocks: Vec<Block>,
    /// Only the blocks that hold it are shown.
    sought: String,
}

impl Book {
    fn of(ruleset: Ruleset, language: Language) -> Self {
        Self {
            ruleset,
            blocks: markdown::blocks(source(ruleset, language)),
            sought: String::new(),
        }
    }
}

fn open_book(mut commands: Commands, glossary_ruleset: Res<GlossaryRuleset>, text: Res<Text>) {
    commands.insert_resource(Book::of(glossary_ruleset.0, text.language()));
}

fn draw_book(
    mut gui: Gui,
    mut book: ResMut<Book>,
    mut glossary: ResMut<GlossaryRuleset>,
    mut way_out: WayOut,
) -> Result {
    let ((ui, text), mut chosen, mut sought) = (gui.root("rulebook")?, None, None);
    let words = |ruleset| {
        (
            text.variant("ruleset", ruleset),
            text.variant("ruleset-about", ruleset),
        )
    };
    let tabs =
        |ui: &mut Ui| chosen = ui.segments([Ruleset::Arena, Ruleset::Tactics], book.ruleset, words);
    if wide_dialog(&ui, text, &tr!(text, "rulebook-title"), tabs, |ui| {
        sought = show(ui, text, &book)
    }) {
        way_out.leave();
    }
    if let Some(sought) = sought {
        book.sought = sought;
    }
    if let Some(ruleset) = chosen {
        *book = Book::of(ruleset, text.language());
    }
    if !way_out.is_in_battle() {
        glossary.set_if_neq(GlossaryRuleset(book.ruleset));
    }
    Ok(())
}

/// Returns what is to be searched for, if that has changed.
fn show(ui: &mut Ui, text: &Text, book: &Book) -> Option<String> {
    let (mut sought, mut chapter) = (None, None);
    page::column(
        ui,
        Panel::left("chapters"),
        SIZES.field + SIZES.thumbnail,
        |ui| {
            sought = ui.edited(
                &tr!(text, "rulebook-search"),
                &book.sought,
                MAX_SEARCH_LETTERS,
                f32::INFINITY,
            );
            ui.with_layout(egui::Layout::top_down_justified(Align::Min), |ui| {
            for (nth, block) in book.blocks.iter().enumerate() {
                if matches!(block, Block::Heading { text, is_major: true } if ui.button(text).clicked()) {
                    (chapter, sought) = (Some(nth), Some(String::new()));
                }
            }
        });
        },
    );
    let wanted = sought
        .as_ref()
        .unwrap_or(&book.sought)
        .trim()
        .to_lowercase();
    let has_it = |(_, block): &(usize, &Block)| {
        wanted.is_empty() || block.text().to_lowercase().contains(&wanted)
    };
    let mut shown = book.blocks.iter().enumerate().filter(has_it).peekable();
    ui.scroll(&format!("{:?} {wanted}", book.ruleset), |ui| {
        for (key, lines) in [(Key::ArrowUp, 1.0), (Key::ArrowDown, -1.0)] {
            if focus::take_key(ui, key) {
                ui.scroll_with_delta(egui::Vec2::Y * lines * SIZES.thumbnail);
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            }
        }
        if shown.peek().is_none() {
            ui.weak(tr!(text, "rulebook-nothing"));
        }
        for (nth, block) in shown {
            if chapter == Some(nth) {
                ui.scroll_to_cursor(Some(Align::TOP));
            }
            show_block(ui, block);
        }
    });
    sought
}

fn label(spans: &[Span], colour: Color32) -> Label {
    let mut job = LayoutJob::default();
    for Span {
        text,
        is_strong,
        is_stressed,
    } in spans
    {
        let font = if *is_strong { Font::Bold } else { Font::Body }.id();
        let line_height = Some(font.size * 1.45);
        job.append(
            text,
            0.0,
            TextFormat {
                line_height,
                ..TextFormat::simple(font, if *is_stressed { COLOURS.info } else { colour })
            },
        );
    }
    Label::new(job).wrap()
}

fn show_block(ui: &mut Ui, block: &Block) {
    match block {
        Block::Heading { text, is_major } => {
            ui.add_space(SPACE.medium);
            ui.text(
                if *is_major {
                    Font::Title
                } else {
                    Font::Heading
                },
                COLOURS.accent,
                text,
            );
        }
        Block::Paragraph {
            spans,
            marker: None,
        } => _ = ui.add(label(spans, COLOURS.text)),
        Block::Paragraph {
            spans,
            marker: Some(marker),
        } => {
            let marker = label(
                &[Span {
                    text: marker.clone(),
                    ..Span::default()
                }],
                COLOURS.dim,
            );
            cells(
                ui,
                [
                    (SIZES.icon, marker),
                    (
                        ui.available_width() - SIZES.icon - SPACE.large,
                        label(spans, COLOURS.text),
                    ),
                ],
            );
        }
        Block::Table(rows) => {
            // A column's share goes by its longest cell, but less than in proportion.
            let longest = |nth: usize| {
                rows.iter()
                    .filter_map(|row| row.get(nth))
                    .map(|cell| plain(cell).chars().count())
                    .max()
            };
            let needs = Vec::from_iter(
                (0..rows.first().map_or(0, Vec::len))
                    .map(|nth| (longest(nth).unwrap_or(0) as f32 + 4.0).powf(0.75)),
            );
            let scale = (ui.available_width() - SPACE.large * needs.len() as f32)
                / needs.iter().sum::<f32>();
            for (nth, row) in rows.iter().enumerate() {
                let colour = if nth == 0 { COLOURS.dim } else { COLOURS.text };
                cells(
                    ui,
                    needs
                        .iter()
                        .zip(row)
                        .map(|(need, cell)| (need * scale, label(cell, colour))),
                );
                ui.separator();
            }
        }
    }
}

#[test]
fn a_search_keeps_only_the_rules_that_have_its_words() {
    let text = super::testing::english();
    let texts = |sought: &str| {
        let book = Book {
            sought: sought.into(),
            ..Book::of(Ruleset::Arena, Language::English)
        };
        super::testing::panel(|ui| show(ui, &text, &book))
            .texts()
            .join("\n")
    };
    assert!(texts("BACKLASH").contains("A26") && !texts("BACKLASH").contains("A13 "));
    assert!(texts("xyzzy").contains("No rule has those words"));
}

fn cells(ui: &mut Ui, labels: impl IntoIterator<Item = (f32, Label)>) {
    ui.horizontal_top(|ui| {
        for (width, label) in labels {
            ui.vertical(|ui| {
                ui.set_width(width);
                ui.add(label);
            });
        }
    });
}
