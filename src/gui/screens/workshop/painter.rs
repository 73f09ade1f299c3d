//! Paints an arena's cells and ground, by rewriting the text.

use bevy_egui::egui::{Align2, Color32, Id, Rect, Sense, Ui, Vec2};

use super::Origin;
use super::page::Page;
use super::scenario_painter;
use crate::content::{ArenaDef, Content, Kind, SourceFile, TERRAIN_SYMBOLS, read_scenario};
use crate::gui::art::Picture;
use crate::gui::theme::{self, COLOURS, Font, LINES};
use crate::gui::widgets::{ResponseExt, UiExt, image, paint_label};
use crate::rules::{BOARD_SIZE, Cell, CoverKind, Footing, Ruleset, Terrain};
use crate::storage::ron::locate::editing::with_field;
use crate::text::{Text, tr};

/// The characters that new ground is given, in this order.
const GROUND_SYMBOLS: &str = "~^*!?%&_";

/// Something on top of a cell.
pub(super) struct Overlay {
    pub cell: Cell,
    pub fill: Option<Color32>,
    pub picture: Option<Picture>,
    pub number: Option<u8>,
}

/// Returns the text, if it was changed.
pub(super) fn show(ui: &mut Ui, text: &Text, page: &Page) -> Option<String> {
    let (content, key) = (&page.valid.as_ref()?.content, &page.file.key);
    let changed = match key.kind {
        // From the text, so that a stroke which makes an error can be painted over.
        Kind::Arena => paint(ui, text, content, page, &ron::from_str(&page.text).ok()?),
        _ => {
            let scenario = read_scenario(SourceFile {
                text: page.text.as_str().into(),
                ..page.file.clone()
            })?;
            scenario_painter::show(ui, text, content, page, &scenario)
        }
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
    let ground = arena.ground.iter().filter_map(|(symbol, id)| {
        Some((
            symbol.parse().ok()?,
            format!("{} {symbol}", ground_name(text, content, id)),
        ))
    });
    ui.horizontal_wrapped(|ui| {
        for (symbol, name) in terrain.chain(ground) {
            if ui.selectable_label(symbol == brush, name).clicked() {
                ui.data_mut(|data| data.insert_temp(Id::new("brush"), symbol));
            }
        }
    });
    let added = add_ground(ui, text, content, &page.text, arena);
    ui.note(tr!(text, "workshop-paint"));
    let pressed = grid(ui, text, content, arena, &[]);
    painted(&page.text, arena, &stroke(ui, pressed), brush).or(added)
}

/// The pressed cell, and those that a quick drag has passed over since the last frame.
fn stroke(ui: &Ui, pressed: Option<Cell>) -> Vec<Cell> {
    let last = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::new("stroke"), None), pressed));
    let is_new = ui.input(|it| it.pointer.primary_pressed());
    let between = last
        .filter(|_| !is_new)
        .zip(pressed)
        .into_iter()
        .flat_map(|(from, to)| from.cells_between(to));
    between.chain(pressed).collect()
}

fn ground_name(text: &Text, content: &Content, id: &str) -> String {
    text.content(
        &Kind::Ground.key(id).dashed(),
        content.ground(id).map_or(id, |it| &it.name),
    )
}

/// Gives a ground a character of the arena's, and takes that up as the brush.
fn add_ground(
    ui: &mut Ui,
    text: &Text,
    content: &Content,
    source: &str,
    arena: &ArenaDef,
) -> Option<String> {
    let symbol = GROUND_SYMBOLS
        .chars()
        .find(|&it| arena.ground_of(it).is_none())?;
    let can_be_drawn = |id: &&str| {
        content
            .ground(id)
            .is_some_and(|it| it.movement != Footing::Blocks)
    };
    let (label, ids) = (
        tr!(text, "workshop-add-ground"),
        content
            .ids_in(Kind::Ground, Ruleset::Arena)
            .filter(can_be_drawn),
    );
    let words = |id: &Option<&str>| {
        (
            id.map_or(label.clone(), |id| ground_name(text, content, id)),
            String::new(),
        )
    };
    let id = ui.drop_down(&label, ids.map(Some), &None, words)??;
    ui.data_mut(|data| data.insert_temp(Id::new("brush"), symbol));
    let source = if arena.ground.is_empty() {
        &with_field(source, &[], "ground", Some("{}"))?
    } else {
        source
    };
    with_field(
        source,
        &["ground".into()],
        &format!("\"{symbol}\""),
        Some(&format!("{id:?}")),
    )
}

fn painted(text: &str, arena: &ArenaDef, cells: &[Cell], brush: char) -> Option<String> {
    let mut rows = arena.rows.clone();
    for (x, y) in cells.iter().map(|it| (it.x as usize, it.y as usize)) {
        rows.resize(rows.len().max(y + 1), String::new());
        rows[y] = format!("{:1$}", rows[y], x + 1)
            .chars()
            .enumerate()
            .map(|(nth, it)| if nth == x { brush } else { it })
            .collect();
    }
    if rows == arena.rows {
        return None;
    }
    let lines = String::from_iter(rows.iter().map(|row| format!("        {row:?},\n")));
    with_field(text, &[], "rows", Some(&format!("[\n{lines}    ]")))
}

/// Returns the cell that is being pressed. One more row and column are shown, for the arena to grow into.
pub(super) fn grid(
    ui: &mut Ui,
    text: &Text,
    content: &Content,
    arena: &ArenaDef,
    overlays: &[Overlay],
) -> Option<Cell> {
    let widest = arena
        .rows
        .iter()
        .map(|it| it.chars().count())
        .max()
        .unwrap_or(0);
    // It keeps its size during a stroke, or the cell under a still pointer would change.
    let (id, is_down) = (Id::new("grid"), ui.input(|input| input.pointer.any_down()));
    let kept = ui.data(|data| data.get_temp(id)).filter(|_| is_down);
    let [columns, rows] = kept.unwrap_or(
        [widest.max(arena.rows.len()), arena.rows.len()].map(|it| (it + 1).min(BOARD_SIZE) as f32),
    );
    ui.data_mut(|data| data.insert_temp(id, [columns, rows]));
    let size = ui.available_width() / columns;
    let (rect, response) =
        ui.allocate_exact_size(Vec2::new(columns, rows) * size, Sense::click_and_drag());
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
            (None, Some(id)) => {
                let colour = content.ground(id).map(|it| theme::from_content(it.colour));
                ui.painter().rect_filled(
                    square(cell),
                    0.0,
                    colour.unwrap_or_default().gamma_multiply(0.7),
                );
                Picture::content(content, &Kind::Ground.key(id))
            }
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
    for Overlay {
        cell,
        fill,
        picture,
        number,
    } in overlays
    {
        let square = square(*cell);
        ui.painter()
            .rect_filled(square, 0.0, fill.unwrap_or_default());
        picture
            .iter()
            .for_each(|it| image(ui, it, size).paint_at(ui, square));
        if let Some(number) = number {
            paint_label(
                ui.painter(),
                square.center_top(),
                &number.to_string(),
                Font::SmallBold,
                COLOURS.text,
            );
        }
    }
    let pointer = response
        .named(tr!(text, "workshop-grid"))
        .interact_pointer_pos()
        .filter(|&it| rect.shrink(LINES.thin).contains(it))?;
    let at = (pointer - rect.min) / size;
    Some(Cell::new(at.x as i8, at.y as i8))
}

#[test]
fn a_stroke_rewrites_only_the_rows_and_new_ground_gets_a_character() {
    let text = "// Mine.\n(name: \"A\", floor_colour: (0, 0, 0), rows: [\"..\"])";
    let wider = painted(text, &ron::from_str(text).unwrap(), &[Cell::new(2, 1)], '#').unwrap();
    assert!(wider.starts_with("// Mine."));
    assert_eq!(
        ron::from_str::<ArenaDef>(&wider).unwrap().rows,
        ["..", "  #"]
    );
    let (words, content, arena) = (
        crate::gui::screens::testing::english(),
        Content::builtin().0,
        ron::from_str(text).unwrap(),
    );
    let mut panel =
        crate::gui::screens::testing::panel(|ui| add_ground(ui, &words, &content, text, &arena));
    panel.click("Add ground");
    let with_mire: ArenaDef = ron::from_str(&panel.click("Mire").unwrap()).unwrap();
    assert_eq!(with_mire.ground_of('~').unwrap(), "mire");
}
