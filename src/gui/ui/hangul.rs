//! The built-in fonts have no Hangul. When a mod needs it, a font is fetched from the system.

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, futures::check_ready};
use bevy_egui::egui::FontData;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::theme;
use crate::content::Library;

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
    let is_needed = resource_changed::<Library>
        .and_then(has_hangul)
        .and_then(run_once);
    app.add_systems(Update, start_search.run_if(is_needed))
        .add_systems(
            EguiPrimaryContextPass,
            adopt_font
                .in_set(super::Paint::Screen)
                .run_if(resource_exists::<Search>),
        );
}

#[derive(Resource)]
struct Search(Task<Option<FontData>>);

fn has_hangul(library: Res<Library>) -> bool {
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

/// Off the main thread, as a system may have thousands of fonts to look through.
fn start_search(mut commands: Commands) {
    commands.insert_resource(Search(IoTaskPool::get().spawn(async {
        let mut system = fontdb::Database::new();
        system.load_system_fonts();
        let families = &FAMILIES.map(fontdb::Family::Name);
        let face = system.query(&fontdb::Query {
            families,
            ..default()
        })?;
        system.with_face_data(face, |bytes, index| FontData {
            index,
            ..FontData::from_owned(bytes.to_vec())
        })
    })));
}

fn adopt_font(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut search: ResMut<Search>,
) -> Result {
    if let Some(found) = check_ready(&mut search.0) {
        commands.remove_resource::<Search>();
        if let Some(font) = found {
            theme::add_fallback(contexts.ctx_mut()?, "Hangul", font);
        }
    }
    Ok(())
}
