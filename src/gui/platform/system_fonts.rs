//! Searches the system's fonts for the scripts that the built-in ones lack.

use bevy_egui::egui::FontData;
use fontdb::{Database, Family, Query, Weight};

use crate::gui::theme::{Script, ScriptFonts};

/// A letter of the script, and the families that are preferred for it.
fn clues(script: Script) -> (char, &'static [&'static str]) {
    match script {
        Script::Hangul => (
            '한',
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
        Script::Arabic => ('ع', &["Noto Sans Arabic", "Segoe UI", "Geeza Pro"]),
        Script::Hebrew => ('א', &["Noto Sans Hebrew", "Segoe UI", "Arial Hebrew"]),
        Script::Thai => ('ก', &["Noto Sans Thai", "Leelawadee UI", "Thonburi"]),
    }
}

/// Slow, as a system may have thousands of fonts.
pub async fn find_fonts() -> ScriptFonts {
    let mut system = Database::new();
    system.load_system_fonts();
    ScriptFonts::new(|script, weight| face_for(&system, script, Weight(weight.0)))
}

fn face_for(system: &Database, script: Script, weight: Weight) -> Option<FontData> {
    let (letter, preferred) = clues(script);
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
    let others = system.faces().filter(|_| script != Script::Hangul);
    let others =
        others.filter(|face| face.weight == Weight::NORMAL && face.style == fontdb::Style::Normal);
    let mut ids = preferred
        .iter()
        .filter_map(|name| query(name))
        .chain(others.map(|face| face.id));
    ids.find_map(load)
}
