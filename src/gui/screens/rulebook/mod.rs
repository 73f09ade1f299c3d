//! The rulebooks of `docs`, from the title screen or a pause.

mod markdown;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align, Align2, Key, Label, TextFormat, Ui, vec2};
use markdown::{Block, Span, plain};

use super::{Overlay, Screen};
use crate::gui::ui::{Button, GlossaryRuleset, Hud, Paint, Pen, column, theme};
use crate::rules::Ruleset;
use crate::text::{Language, Text, tr};

const BODY: Pen = Pen::plain(15.0, theme::IVORY);
const LINE_POINTS: f32 = 60.0;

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
    mut hud: Hud,
    mut book: ResMut<Book>,
    mut glossary_ruleset: ResMut<GlossaryRuleset>,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_overlay: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("rulebook")?;
    let text = canvas.text;
    let (room, dismissed) = canvas.dialog(vec2(1240.0, 780.0), theme::LINE);
    let (margin, page) = room.split_left_right_at_x(room.left() + 250.0);
    let mut margin = column(margin);
    canvas.line(
        margin.take(36.0, 10.0),
        Align2::LEFT_CENTER,
        &tr!(text, "rulebook-title"),
        Pen::bold(26.0, theme::IVORY),
    );
    let words = |ruleset| {
        (
            text.variant("ruleset", ruleset),
            text.variant("ruleset-about", ruleset),
        )
    };
    if let Some(ruleset) = canvas.switch(
        "book",
        margin.take(36.0, 8.0),
        &[Ruleset::Arena, Ruleset::Tactics],
        book.ruleset,
        words,
    ) {
        *book = Book::of(ruleset, text.language());
    }
    if *screen.get() == Screen::Rulebook {
        glossary_ruleset.set_if_neq(GlossaryRuleset(book.ruleset));
    }
    canvas.text_field(
        "search",
        margin.take(36.0, 10.0),
        &mut book.sought,
        &tr!(text, "rulebook-search"),
        40,
    );

    let mut chapter = None;
    for (nth, block) in book.blocks.iter().enumerate() {
        if let Block::Heading {
            text,
            is_major: true,
        } = block
            && canvas.button(
                &format!("chapter-{nth}"),
                margin.take(34.0, 4.0),
                text,
                Button::Plain,
            )
        {
            chapter = Some(nth);
        }
    }
    if chapter.is_some() {
        book.sought.clear();
    }

    let sought = book.sought.trim().to_lowercase();
    let shown: Vec<(usize, &Block)> = book
        .blocks
        .iter()
        .enumerate()
        .filter(|(_, it)| sought.is_empty() || it.text().to_lowercase().contains(&sought))
        .collect();
    canvas.map.fact("blocks", shown.len());
    let keys = [
        (Key::PageUp, page.height() * 0.8),
        (Key::PageDown, page.height() * -0.8),
        (Key::ArrowUp, LINE_POINTS),
        (Key::ArrowDown, -LINE_POINTS),
    ];
    canvas.stops.claimed.extend(keys.map(|(key, _)| key));
    let scroll: f32 = keys
        .into_iter()
        .filter(|&(key, _)| canvas.take_key(key))
        .map(|(_, by)| by)
        .sum();
    canvas.scrolling(
        &format!("{:?} {sought}", book.ruleset),
        page.with_min_x(page.left() + 36.0),
        |ui| {
            ui.set_max_width(ui.available_width() - 24.0);
            ui.scroll_with_delta(vec2(0.0, scroll));
            if shown.is_empty() {
                ui.label(Pen::plain(15.0, theme::DIM).rich(tr!(text, "rulebook-nothing")));
            }
            for (nth, block) in shown {
                if chapter == Some(nth) {
                    ui.scroll_to_cursor(Some(Align::TOP));
                }
                show(ui, block);
                ui.add_space(8.0);
            }
        },
    );

    let back = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(250.0, 44.0), room);
    if canvas.button("back", back, &tr!(text, "back"), Button::Main) || dismissed {
        match screen.get() {
            Screen::Battle => next_overlay.set(Overlay::Pause),
            _ => next_screen.set(Screen::Title),
        }
    }
    Ok(())
}

fn label(spans: &[Span], pen: Pen) -> Label {
    let mut job = LayoutJob::default();
    for Span {
        text,
        is_strong,
        is_stressed,
    } in spans
    {
        let colour = if *is_stressed { theme::SKY } else { pen.colour };
        let format = TextFormat::simple(theme::font(pen.size, pen.bold || *is_strong), colour);
        job.append(
            text,
            0.0,
            TextFormat {
                line_height: Some(pen.size * 1.45),
                ..format
            },
        );
    }
    Label::new(job).wrap()
}

fn show(ui: &mut Ui, block: &Block) {
    match block {
        Block::Heading { text, is_major } => {
            ui.add_space(12.0);
            ui.label(Pen::bold(if *is_major { 22.0 } else { 17.0 }, theme::GOLD).rich(text));
        }
        Block::Paragraph {
            spans,
            marker: None,
        } => drop(ui.add(label(spans, BODY))),
        Block::Paragraph {
            spans,
            marker: Some(marker),
        } => {
            let marker = [Span {
                text: marker.clone(),
                ..Span::default()
            }];
            cells(
                ui,
                [
                    (18.0, label(&marker, BODY)),
                    (ui.available_width() - 30.0, label(spans, BODY)),
                ],
            );
        }
        Block::Table(rows) => {
            // A column's share goes by its longest cell, but less than in proportion.
            let need = |nth: usize| {
                rows.iter()
                    .filter_map(|row| row.get(nth))
                    .map(|cell| plain(cell).chars().count())
                    .max()
                    .unwrap_or(0) as f32
            };
            let needs: Vec<f32> = (0..rows.first().map_or(0, Vec::len))
                .map(|nth| (need(nth) + 4.0).powf(0.75))
                .collect();
            let scale =
                (ui.available_width() - 12.0 * needs.len() as f32) / needs.iter().sum::<f32>();
            for (nth, row) in rows.iter().enumerate() {
                let pen = if nth == 0 {
                    Pen::bold(13.0, theme::DIM)
                } else {
                    Pen::plain(14.0, theme::IVORY)
                };
                cells(
                    ui,
                    needs
                        .iter()
                        .zip(row)
                        .map(|(need, cell)| (need * scale, label(cell, pen))),
                );
                ui.painter().hline(
                    ui.max_rect().x_range(),
                    ui.cursor().top(),
                    egui::Stroke::new(1.0, theme::LINE),
                );
                ui.add_space(3.0);
            }
        }
    }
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
