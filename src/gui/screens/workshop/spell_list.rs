//! The list of spells, and the making of a new one from a copy.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, Sense, vec2};

use super::{Bench, Layout, Origin};
use crate::content::{Definition, Kind, Library, Mod};
use crate::gui::art::Picture;
use crate::gui::input::StopKind;
use crate::gui::ui::{Button, Canvas, Hud, Pen, theme};
use crate::text::tr;

const ROW_HEIGHT: f32 = 27.0;

pub(super) fn draw_spell_list(
    mut hud: Hud,
    mut bench: ResMut<Bench>,
    library: Res<Library>,
) -> Result {
    let mut canvas = hud.canvas("shelf")?;
    let (text, room) = (canvas.text, Layout::new(canvas.screen).list);
    canvas.panel(room, theme::PANEL, (1.0, theme::LINE));
    let (mut clicked, mut landmarks) = (None, Vec::new());
    canvas.scrolling("spells", room.shrink(8.0), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for group in bench.files.chunk_by(|a, b| a.1 == b.1) {
            let id = match group[0].1 {
                Origin::Own => "workshop-own",
                Origin::OtherMod => "workshop-modded",
                Origin::BuiltIn => "workshop-built-in",
            };
            ui.add_space(6.0);
            ui.label(Pen::bold(11.5, theme::DIM).rich(tr!(text, id).to_uppercase()));
            ui.add_space(4.0);
            for (file, origin) in group {
                let (rect, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
                let is_open = bench
                    .page
                    .as_ref()
                    .is_some_and(|page| page.file.path == file.path);
                if is_open || response.hovered() {
                    ui.painter().rect_filled(
                        rect,
                        6,
                        if is_open {
                            theme::HOVERED
                        } else {
                            theme::RAISED
                        },
                    );
                }
                let is_broken = |it: &Mod| it.errors.iter().any(|error| error.file == file.path);
                let (name, icon) = match library
                    .content
                    .loaded_from(file)
                    .map(|loaded| &loaded.definition)
                {
                    Some(Definition::Spell(spell)) => (
                        text.content(&format!("spell-{}", file.key.id), &spell.name),
                        Picture::motif(spell.motif, spell.colour),
                    ),
                    _ => (file.key.id.clone(), Picture::prop("spell")),
                };
                let (name, ink) = match library.mods.iter().any(is_broken) {
                    true => (tr!(text, "workshop-broken", name = name), theme::HARM),
                    false => (name, if is_open { theme::GOLD } else { theme::IVORY }),
                };
                let painter = ui.painter_at(rect);

                painter.text(
                    rect.left_center() + vec2(30.0, 0.0),
                    Align2::LEFT_CENTER,
                    name,
                    theme::font(14.0, is_open),
                    ink,
                );
                landmarks.extend(
                    ui.is_rect_visible(rect)
                        .then(|| (format!("spell-{}", file.key.id), rect, icon)),
                );
                clicked = clicked
                    .take()
                    .or(response.clicked().then(|| (file.clone(), *origin)));
            }
        }
    });
    canvas.ui.set_clip_rect(room.shrink(8.0));
    for (name, rect, icon) in landmarks {
        canvas.picture(
            Rect::from_center_size(rect.left_center() + vec2(15.0, 0.0), vec2(20.0, 20.0)),
            icon,
            Color32::WHITE,
        );
        canvas.landmark(name, rect, StopKind::Control);
    }
    if let Some((file, origin)) = clicked {
        bench.open(file, origin, &library);
    }
    Ok(())
}

pub(super) fn offer_copy(
    canvas: &mut Canvas,
    room: Rect,
    bench: &mut Bench,
    library: &mut ResMut<Library>,
) {
    let text = canvas.text;
    let (field, button) = room.split_left_right_at_x(room.right() - 220.0);
    let field = field.with_max_x(field.right() - 8.0);
    let is_entered = canvas.text_field(
        "new-name",
        field,
        &mut bench.new_name,
        &tr!(text, "workshop-new-name"),
        56,
    );
    let Some(page) = &bench.page else {
        return;
    };
    let kind = if page.origin == Origin::BuiltIn {
        Button::Main
    } else {
        Button::Plain
    };
    if !(canvas.button("copy", button, &tr!(text, "workshop-copy"), kind) || is_entered) {
        return;
    }
    let name = match bench.new_name.trim() {
        "" => tr!(text, "workshop-copy-name", id = &*page.file.key.id),
        typed => typed.to_owned(),
    };
    // Two spells of one name could not be told apart in the list.
    let content = &library.content;
    let is_free = |name: &String| {
        !content
            .ids(Kind::Spell)
            .filter_map(|id| content.spell(id))
            .any(|spell| spell.name == *name)
    };
    let numbered = (2..).map(|number| format!("{name} {number}"));
    let name = std::iter::once(name.clone())
        .chain(numbered)
        .find(is_free)
        .unwrap_or_default();
    let is_taken = |id: &str| content.spell(id).is_some();
    let copy = library.home.copy_spell(&page.text, &name, is_taken);
    if copy.is_ok() {
        bench.new_name.clear();
    }
    bench.open_written(copy, library);
}
