//! The built-in fonts, and room for others in the scripts that those lack.

use std::sync::Arc;

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily, VariationCoords};
use bevy_egui::egui::{
    Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, RichText,
};

use serde::Deserialize;

use super::TOKENS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Script {
    Hangul,
    Arabic,
    Hebrew,
    Thai,
}

/// As in CSS.
#[derive(Clone, Copy, PartialEq)]
pub struct Weight(pub u16);

impl Weight {
    const NORMAL: Self = Self(400);
    pub const BOLD: Self = Self(700);
}

#[derive(Deserialize)]
pub(super) struct FontSizes {
    small: f32,
    body: f32,
    heading: f32,
    title: f32,
    display: f32,
    code: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Font {
    Small,
    SmallBold,
    Body,
    Bold,
    Heading,
    Title,
    Display,
    Code,
    Icon,
}

impl Font {
    pub fn id(self) -> FontId {
        let sizes = &TOKENS.fonts;
        match self {
            Font::Small => FontId::proportional(sizes.small),
            Font::SmallBold => FontId::new(sizes.small, bold()),
            Font::Body => FontId::proportional(sizes.body),
            Font::Bold => FontId::new(sizes.body, bold()),
            Font::Heading => FontId::new(sizes.heading, bold()),
            Font::Title => FontId::new(sizes.title, bold()),
            Font::Display => FontId::new(sizes.display, bold()),
            Font::Code => FontId::monospace(sizes.code),
            Font::Icon => FontId::new(sizes.heading, icons()),
        }
    }

    pub fn text(self, text: impl Into<String>) -> RichText {
        RichText::new(text).font(self.id())
    }
}

fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// A family of its own, as Inter has glyphs in the same private code points.
fn icons() -> FontFamily {
    FontFamily::Name("icons".into())
}

fn weights() -> [(FontFamily, Weight); 2] {
    [
        (FontFamily::Proportional, Weight::NORMAL),
        (bold(), Weight::BOLD),
    ]
}

/// A variable font would otherwise be drawn at its default weight, which may be its thinnest.
fn at_weight(data: FontData, Weight(weight): Weight) -> FontData {
    data.tweak(FontTweak {
        coords: VariationCoords::new([(b"wght", f32::from(weight))]),
        ..FontTweak::default()
    })
}

pub(super) fn built_in() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let inter = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
    let faces = weights().map(|(family, weight)| (family, at_weight(inter.clone(), weight)));
    let phosphor = FontData::from_static(egui_phosphor::Variant::Regular.font_bytes());
    for (family, data) in faces.into_iter().chain([(icons(), phosphor)]) {
        let name = family.to_string();
        fonts.font_data.insert(name.clone(), Arc::new(data));
        fonts
            .families
            .insert(family, [vec![name], fallbacks.clone()].concat());
    }
    fonts
}

pub struct ScriptFonts(Vec<(Script, FontFamily, FontData)>);

impl ScriptFonts {
    pub fn new(find: impl Fn(Script, Weight) -> Option<FontData>) -> Self {
        let scripts = [Script::Hangul, Script::Arabic, Script::Hebrew, Script::Thai];
        let faces = scripts
            .into_iter()
            .flat_map(|script| weights().map(|weight| (script, weight)));
        let found = faces.filter_map(|(script, (family, weight))| {
            Some((script, family, at_weight(find(script, weight)?, weight)))
        });
        Self(found.collect())
    }

    pub fn has_hangul(&self) -> bool {
        self.0.iter().any(|(script, ..)| *script == Script::Hangul)
    }

    pub fn install(self, context: &Context) {
        for (script, family, data) in self.0 {
            let name = format!("{script:?} {family}");
            let code = (family == FontFamily::Proportional).then_some(FontFamily::Monospace);
            let families = [family]
                .into_iter()
                .chain(code)
                .map(|family| InsertFontFamily {
                    family,
                    priority: FontPriority::Lowest,
                });
            context.add_font(FontInsert::new(&name, data, families.collect()));
        }
    }
}
