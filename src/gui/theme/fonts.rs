//! The built-in fonts, and the system's fonts for the scripts that those lack.

use std::sync::Arc;

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily, VariationCoords};
use bevy_egui::egui::{
    Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, RichText,
};
use fontdb::{Database, Family, Query, Weight};
use serde::Deserialize;

use super::TOKENS;

const HANGUL: char = '한';

/// A letter of each script, and the families that are preferred for it.
const SCRIPTS: [(char, &[&str]); 4] = [
    (
        HANGUL,
        &[
            "Noto Sans CJK KR",
            "Noto Sans KR",
            "Source Han Sans KR",
            "Apple SD Gothic Neo",
            "Malgun Gothic",
            "NanumGothic",
            "UnDotum",
        ],
    ),
    ('ع', &["Noto Sans Arabic", "Segoe UI", "Geeza Pro"]),
    ('א', &["Noto Sans Hebrew", "Segoe UI", "Arial Hebrew"]),
    ('ก', &["Noto Sans Thai", "Leelawadee UI", "Thonburi"]),
];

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

pub struct SystemFonts(Vec<(char, FontFamily, FontData)>);

impl SystemFonts {
    /// Slow, as a system may have thousands of fonts.
    pub fn find() -> Self {
        let mut system = Database::new();
        system.load_system_fonts();
        let faces = SCRIPTS
            .into_iter()
            .flat_map(|script| weights().map(|weight| (script, weight)));
        let found = faces.filter_map(|((letter, preferred), (family, weight))| {
            Some((
                letter,
                family,
                face_with(&system, letter, preferred, weight)?,
            ))
        });
        Self(found.collect())
    }

    pub fn has_hangul(&self) -> bool {
        self.0.iter().any(|(letter, ..)| *letter == HANGUL)
    }

    pub fn install(self, context: &Context) {
        for (letter, family, data) in self.0 {
            let name = format!("{letter} {family}");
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

fn face_with(
    system: &Database,
    letter: char,
    preferred: &[&str],
    weight: Weight,
) -> Option<FontData> {
    let query = |name: &str| {
        system.query(&Query {
            families: &[Family::Name(name)],
            weight,
            ..Query::default()
        })
    };
    let load = |id| {
        system.with_face_data(id, |bytes, index| {
            let face = ttf_parser::Face::parse(bytes, index).ok()?;
            // Some fonts, such as NanumSquare, map letters to empty glyphs.
            face.glyph_bounding_box(face.glyph_index(letter)?)?;
            Some(FontData {
                index,
                ..FontData::from_owned(bytes.to_vec())
            })
        })?
    };
    // Any font will do for a name, but the whole interface needs one that has every syllable.
    let others = system.faces().filter(|_| letter != HANGUL);
    let others =
        others.filter(|face| face.weight == Weight::NORMAL && face.style == fontdb::Style::Normal);
    let mut ids = preferred
        .iter()
        .filter_map(|name| query(name))
        .chain(others.map(|face| face.id));
    ids.find_map(load).map(|data| at_weight(data, weight))
}
