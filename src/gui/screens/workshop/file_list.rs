//! The list of the files of one kind.

use bevy_egui::egui::{Align, Button, Layout, Ui};

use super::{Model, Origin, Request};
use crate::content::{Kind, SourceFile};
use crate::gui::art::Picture;
use crate::gui::theme::{COLOURS, Font, LINES, SIZES};
use crate::gui::widgets::{UiExt, image};
use crate::storage::ron::locate;
use crate::text::tr;

pub(super) fn show(
    ui: &mut Ui,
    &Model {
        text,
        library,
        workshop,
        ..
    }: &Model,
) -> Option<Request> {
    let kind = workshop.kind();
    let mut request = ui
        .drop_down(&tr!(text, "workshop-kind"), Kind::ALL, &kind, |it| {
            (text.variant("kinds", it), String::new())
        })
        .map(Request::Kind);
    ui.spacing_mut().item_spacing.y = LINES.thin;
    ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
        let mut section = None;
        for (nth, (file, origin)) in workshop
            .files
            .iter()
            .enumerate()
            .filter(|(_, (file, _))| file.key.kind == kind)
        {
            if section.replace(origin) != Some(origin) {
                ui.section(tr!(
                    text,
                    match origin {
                        Origin::Own => "workshop-own",
                        Origin::OtherMod => "workshop-modded",
                        Origin::BuiltIn => "workshop-built-in",
                    }
                ));
            }
            let mut name = text.content(&file.key.dashed(), &written_name(file));
            if locate::struct_name(&file.text).is_some_and(|it| file.text[it] == *"Tactics")
                && kind != Kind::Rules
            {
                name = tr!(text, "workshop-for-tactics", name = name);
            }
            let label = match library.errors().any(|error| error.file == file.path) {
                true => Font::Body
                    .text(tr!(text, "workshop-broken", name = name))
                    .color(COLOURS.harm),
                false => Font::Body.text(name),
            };
            let is_open = workshop
                .page
                .as_ref()
                .is_some_and(|page| page.file.path == file.path);
            let icon = image(
                ui,
                &Picture::content(&library.content, &file.key),
                SIZES.icon,
            );
            if ui
                .add(Button::selectable(is_open, (icon, label)).wrap())
                .clicked()
            {
                request = Some(Request::Open(nth));
            }
        }
    });
    request
}

/// Its `name`, or else its id.
pub fn written_name(file: &SourceFile) -> String {
    let name = locate::field_span(&file.text, "name")
        .and_then(|span| ron::from_str(&file.text[span]).ok());
    name.unwrap_or_else(|| file.key.id.clone())
}
