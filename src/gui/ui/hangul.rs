//! The built-in fonts have no Hangul, so one is fetched from the system. Without it the game speaks
//! English, and says what to install.

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on, futures::check_ready};
use bevy_egui::egui::{Align2, FontData, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{Button, Hud, Paint, Pen, theme};
use crate::content::Library;
use crate::text::{Language, Text, tr};

/// In order of preference. NanumSquare is left out: it maps most syllables to empty glyphs.
const FAMILIES: [&str; 7] = [
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "Source Han Sans KR",
    "Apple SD Gothic Neo",
    "Malgun Gothic",
    "NanumGothic",
    "UnDotum",
];

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<WantedLanguage>.or_eager(resource_added::<NoFont>);
    app.add_systems(Startup, start_search)
        .add_systems(PreUpdate, speak.run_if(has_changed))
        .add_systems(Update, check_need.run_if(resource_exists::<NoFont>))
        .add_systems(
            EguiPrimaryContextPass,
            (
                adopt_font
                    .in_set(Paint::Screen)
                    .run_if(resource_exists::<Search>),
                draw_advice
                    .in_set(Paint::Notice)
                    .run_if(resource_exists_and_equals(NoFont::Advising)),
            ),
        );
}

/// The language that is wanted.
#[derive(Resource, PartialEq)]
pub struct WantedLanguage(pub Language);

#[derive(Resource)]
struct Search(Task<Option<[FontData; 2]>>);

#[derive(Resource, PartialEq)]
enum NoFont {
    Unnoticed,
    Advising,
    Dismissed,
}

/// Off the main thread, as a system may have thousands of fonts to look through.
fn start_search(mut commands: Commands) {
    commands.insert_resource(Search(IoTaskPool::get().spawn(async {
        let mut system = fontdb::Database::new();
        system.load_system_fonts();
        let families = &FAMILIES.map(fontdb::Family::Name);
        let face = |weight| {
            let face = system.query(&fontdb::Query {
                families,
                weight,
                ..default()
            })?;
            system.with_face_data(face, |bytes, index| FontData {
                index,
                ..FontData::from_owned(bytes.to_vec())
            })
        };
        Some([face(fontdb::Weight::NORMAL)?, face(fontdb::Weight::BOLD)?])
    })));
}

fn adopt_font(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut search: ResMut<Search>,
    wanted_language: Res<WantedLanguage>,
) -> Result {
    let found = match wanted_language.0 {
        // Nothing could be read until then.
        Language::Korean => Some(block_on(&mut search.0)),
        Language::English => check_ready(&mut search.0),
    };
    if let Some(found) = found {
        commands.remove_resource::<Search>();
        match found {
            Some(fonts) => theme::add_fallback(contexts.ctx_mut()?, "Hangul", fonts),
            None => commands.insert_resource(NoFont::Unnoticed),
        }
    }
    Ok(())
}

fn speak(
    mut text: ResMut<Text>,
    wanted_language: Res<WantedLanguage>,
    no_font: Option<Res<NoFont>>,
    library: Res<Library>,
) {
    let language = if no_font.is_some() {
        Language::English
    } else {
        wanted_language.0
    };
    if text.language() != language {
        *text = Text::new(language);
        text.load_names(&library.content);
    }
}

fn check_need(
    mut no_font: ResMut<NoFont>,
    wanted_language: Res<WantedLanguage>,
    library: Res<Library>,
) {
    let is_asked_for = wanted_language.is_changed() && wanted_language.0 == Language::Korean;
    if is_asked_for
        || (*no_font == NoFont::Unnoticed && library.is_changed() && has_hangul(&library))
    {
        *no_font = NoFont::Advising;
    }
}

fn has_hangul(library: &Library) -> bool {
    let is_hangul = |letter| matches!(letter, '\u{1100}'..='\u{11FF}' | '\u{3130}'..='\u{318F}' | '\u{AC00}'..='\u{D7AF}');
    library.mods.iter().any(|it| {
        let names = [
            it.name.clone(),
            it.description.clone(),
            it.folder.path.display().to_string(),
        ];
        let in_files = || {
            it.files
                .iter()
                .any(|file| file.text.contains(is_hangul) || file.key.id.contains(is_hangul))
        };
        names.iter().any(|name| name.contains(is_hangul)) || in_files()
    })
}

fn draw_advice(mut hud: Hud, mut no_font: ResMut<NoFont>) -> Result {
    let mut canvas = hud.canvas("no-font")?;
    let text = canvas.text;
    let room = canvas.notice(vec2(560.0, 210.0), theme::GOLD);
    let advice = tr!(text, "settings-no-font");
    canvas.paragraph(room, &advice, Pen::plain(15.0, theme::IVORY));
    canvas.map.fact("advice", advice);
    let close = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(140.0, 40.0), room);
    if canvas.button("understood", close, &tr!(text, "close"), Button::Main) {
        *no_font = NoFont::Dismissed;
    }
    Ok(())
}
