//! Paints an arena's cells, and places a scenario's fighters, by rewriting the text.

use bevy_egui::egui::{Align2, Color32, Id, Rect, Sense, Ui, Vec2};

use super::Origin;
use super::page::Page;
use crate::content::{ArenaDef, Content, Kind, ScenarioDef, TERRAIN_SYMBOLS};
use crate::gui::art::Picture;
use crate::gui::theme::{self, COLOURS, Font, LINES};
use crate::gui::widgets::{ResponseExt, UiExt, image};
use crate::rules::{BOARD_SIZE, Cell, CoverKind, Side, Terrain};
use crate::storage::ron::locate::{field_span, span_of};
use crate::text::{Text, tr};

/// Returns the text, if it was changed.
pub(super) fn show(ui: &mut Ui, text: &Text, page: &Page) -> Option<String> {
    let (content, key) = (&page.valid.as_ref()?.content, &page.file.key);
    let changed = match key.kind {
        // From the text, so that a stroke which makes an error can be painted over.
        Kind::Arena => paint(ui, text, content, page, &ron::from_str(&page.text).ok()?),
        _ => place(
            ui,
            text,
            content,
            page,
            content
                .scenario(&key.id)
                .filter(|_| page.errors.is_empty())?,
        ),
    };
    changed.filter(|it| page.origin == Origin::Own && *it != page.text)
}

fn paint(
    ui: &mut Ui,
    text: &Text,
    content: &Content,
    page: &Page,
    arena: &ArenaDef,
) -> Option<String> {
    let brush = ui
        .data(|data| data.get_temp(Id::new("brush")))
        .unwrap_or('#');
    let names = ["floor", "light", "heavy", "pillar", "wall", "door"]
        .map(|it| tr!(text, &format!("brush-{it}")));
    let terrain = TERRAIN_SYMBOLS
        .iter()
        .map(|it| it.0)
        .zip(names)
        .chain([(' ', tr!(text, "brush-outside"))]);
    let ground = arena
        .ground
        .iter()
        .filter_map(|(symbol, id)| Some((symbol.parse().ok()?, id.clone())));
    ui.horizontal_wrapped(|ui| {
        for (symbol, name) in terrain.chain(ground) {
            if ui.selectable_label(symbol == brush, name).clicked() {
                ui.data_mut(|data| data.insert_temp(Id::new("brush"), symbol));
            }
        }
    });
    ui.note(tr!(text, "workshop-paint"));
    painted(
        &page.text,
        arena,
        grid(ui, text, content, arena, &[])?,
        brush,
    )
}

fn painted(text: &str, arena: &ArenaDef, cell: Cell, brush: char) -> Option<String> {
    let (mut rows, x, y) = (arena.rows.clone(), cell.x as usize, cell.y as usize);
    rows.resize(rows.len().max(y + 1), String::new());
    rows[y] = format!("{:1$}", rows[y], x + 1)
        .chars()
        .enumerate()
        .map(|(nth, it)| if nth == x { brush } else { it })
        .collect();
    if rows == arena.rows {
        return None;
    }
    let (mut text, lines) = (
        text.to_owned(),
        String::from_iter(rows.iter().map(|row| format!("        {row:?},\n"))),
    );
    text.replace_range(field_span(&text, "rows")?, &format!("[\n{lines}    ]"));
    Some(text)
}

fn place(
    ui: &mut Ui,
    text: &Text,
    content: &Content,
    page: &Page,
    scenario: &ScenarioDef,
) -> Option<String> {
    let (arena, mut figures) = (content.arena(&scenario.arena)?, Vec::new());
    let chosen: (usize, usize) = ui
        .data(|data| data.get_temp(Id::new(&page.file.path)))
        .unwrap_or_default();
    let mut places = Vec::new();
    for (side, (colour, team)) in Side::ALL.into_iter().zip(&scenario.sides).enumerate() {
        for (nth, entrant) in team.fighters.iter().enumerate() {
            figures.push((
                entrant.at,
                Picture::content(content, &Kind::Fighter.key(&entrant.fighter)).of_side(colour),
                (side, nth) == chosen,
            ));
            places.push((entrant.at, (side, nth)));
        }
    }
    ui.note(tr!(text, "workshop-place"));
    let cell = grid(ui, text, content, arena, &figures)?;
    if let Some(&(_, there)) = places.iter().find(|(at, _)| *at == cell) {
        // A drag over someone else does not take them up.
        if ui.input(|input| input.pointer.any_pressed()) {
            ui.data_mut(|data| data.insert_temp(Id::new(&page.file.path), there));
        }
        return None;
    }
    let is_free = arena.terrain().any(|it| it == (cell, Terrain::Floor))
        && places.iter().any(|it| it.1 == chosen);
    is_free.then(|| placed(&page.text, chosen, cell))
}

fn placed(text: &str, (side, nth): (usize, usize), cell: Cell) -> String {
    let span = span_of(
        text,
        &[
            "sides".into(),
            side.into(),
            "fighters".into(),
            nth.into(),
            "at".into(),
        ],
    );
    format!(
        "{}({}, {}){}",
        &text[..span.start],
        cell.x,
        cell.y,
        &text[span.end..]
    )
}

/// Returns the cell that is being pressed. One more row and column are shown, for the arena to grow into.
fn grid(
    ui: &mut Ui,
    text: &Text,
    content: &Content,
    arena: &ArenaDef,
    figures: &[(Cell, Picture, bool)],
) -> Option<Cell> {
    let extent = arena
        .rows
        .iter()
        .map(|it| it.chars().count())
        .chain([arena.rows.len()])
        .max()
        .unwrap_or(0);
    // It keeps its size during a stroke, or the cell under a still pointer would change.
    let (id, is_down) = (Id::new("grid"), ui.input(|input| input.pointer.any_down()));
    let span = ui
        .data(|data| data.get_temp(id))
        .filter(|_| is_down)
        .unwrap_or((extent + 1).min(BOARD_SIZE));
    ui.data_mut(|data| data.insert_temp(id, span));
    let (rect, response) =
        ui.allocate_exact_size(Vec2::splat(ui.available_width()), Sense::click_and_drag());
    let size = rect.width() / span as f32;
    let square = |cell: Cell| {
        Rect::from_min_size(
            rect.min + Vec2::new(cell.x.into(), cell.y.into()) * size,
            Vec2::splat(size),
        )
    };
    ui.painter().rect_filled(rect, 0.0, COLOURS.background);
    for (cell, symbol) in arena.symbols().filter(|(_, it)| *it != ' ') {
        ui.painter().rect_filled(
            square(cell).shrink(LINES.thin / 2.0),
            0.0,
            theme::from_content(arena.floor_colour),
        );
        let picture = match (crate::content::terrain_of(symbol), arena.ground_of(symbol)) {
            (Some(Terrain::Floor), _) => continue,
            (Some(Terrain::Wall), _) => Picture::prop("wall"),
            (Some(Terrain::Door), _) => Picture::prop("door"),
            (Some(Terrain::Pillar), _) => Picture::prop("pillar"),
            (Some(Terrain::Cover(CoverKind::Light)), _) => Picture::prop("crate"),
            (Some(Terrain::Cover(CoverKind::Heavy)), _) => Picture::prop("boulder"),
            (None, Some(id)) => Picture::content(content, &Kind::Ground.key(id)),
            (None, None) => {
                ui.painter().text(
                    square(cell).center(),
                    Align2::CENTER_CENTER,
                    symbol,
                    Font::Code.id(),
                    COLOURS.harm,
                );
                continue;
            }
        };
        image(ui, &picture, size).paint_at(ui, square(cell));
    }
    for (cell, picture, is_chosen) in figures {
        ui.painter().rect_filled(
            square(*cell),
            0.0,
            if *is_chosen {
                COLOURS.accent
            } else {
                Color32::TRANSPARENT
            },
        );
        image(ui, picture, size).paint_at(ui, square(*cell));
    }
    let pointer = response
        .named(tr!(text, "workshop-grid"))
        .interact_pointer_pos()
        .filter(|&it| rect.shrink(LINES.thin).contains(it))?;
    let at = (pointer - rect.min) / size;
    Some(Cell::new(at.x as i8, at.y as i8))
}

#[test]
fn a_stroke_rewrites_only_the_rows_and_a_move_only_the_place() {
    let text = "// Mine.\n(name: \"A\", floor_colour: (0, 0, 0), rows: [\"..\"])";
    let wider = painted(text, &ron::from_str(text).unwrap(), Cell::new(2, 1), '#').unwrap();
    assert!(wider.starts_with("// Mine."));
    assert_eq!(
        ron::from_str::<ArenaDef>(&wider).unwrap().rows,
        ["..", "  #"]
    );
    let text =
        "Tactics(sides: [(fighters: [(at: (1, 1))]), (fighters: [(at: (2, 2)), (at: (3, 3))])])";
    assert_eq!(
        placed(text, (1, 1), Cell::new(4, 5)),
        text.replace("3, 3", "4, 5")
    );
}
