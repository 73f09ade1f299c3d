//! Chooses the language. Without a Hangul font the game speaks English, and says what to install.

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on, futures::check_ready};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::state::Paint;
use super::theme::SystemFonts;
use crate::content::Library;
use crate::text::{Language, Text};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<WantedLanguage>.or_eager(resource_added::<NoHangul>);
    let search = FontSearch(IoTaskPool::get().spawn(async { SystemFonts::find() }));
    app.insert_resource(search)
        .add_systems(PreUpdate, set_language.run_if(has_changed))
        .add_systems(Update, check_need.run_if(resource_exists::<NoHangul>))
        .add_systems(
            EguiPrimaryContextPass,
            install_fonts
                .in_set(Paint::Screen)
                .run_if(resource_exists::<FontSearch>),
        );
}

#[derive(Resource, PartialEq)]
pub struct WantedLanguage(pub Language);

#[derive(Resource)]
struct FontSearch(Task<SystemFonts>);

/// It exists if the system has no Hangul font.
#[derive(Resource, PartialEq)]
pub enum NoHangul {
    Unneeded,
    Advising,
    Dismissed,
}

fn install_fonts(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut search: ResMut<FontSearch>,
    wanted: Res<WantedLanguage>,
) -> Result {
    let found = match wanted.0 {
        // Nothing could be read until then.
        Language::Korean => Some(block_on(&mut search.0)),
        Language::English => check_ready(&mut search.0),
    };
    if let Some(fonts) = found {
        commands.remove_resource::<FontSearch>();
        if !fonts.has_hangul() {
            commands.insert_resource(NoHangul::Unneeded);
        }
        fonts.install(contexts.ctx_mut()?);
    }
    Ok(())
}

fn set_language(
    mut text: ResMut<Text>,
    wanted: Res<WantedLanguage>,
    no_font: Option<Res<NoHangul>>,
    library: Res<Library>,
) {
    let language = if no_font.is_some() {
        Language::English
    } else {
        wanted.0
    };
    if text.language() != language {
        *text = Text::new(language);
        text.load_names(&library.content);
    }
}

fn check_need(mut no_font: ResMut<NoHangul>, wanted: Res<WantedLanguage>, library: Res<Library>) {
    let is_asked_for = wanted.is_changed() && wanted.0 == Language::Korean;
    if is_asked_for
        || (*no_font == NoHangul::Unneeded && library.is_changed() && has_hangul(&library))
    {
        *no_font = NoHangul::Advising;
    }
}

fn has_hangul(library: &Library) -> bool {
    let is_hangul = |letter| matches!(letter, '\u{1100}'..='\u{11FF}' | '\u{3130}'..='\u{318F}' | '\u{AC00}'..='\u{D7AF}');
    library.mods.iter().any(|it| {
        let names = [
            &it.name,
            &it.manifest.description,
            &it.manifest.author,
            &it.folder.path.display().to_string(),
        ]
        .map(|name| name.contains(is_hangul));
        names.contains(&true)
            || it
                .files
                .iter()
                .any(|file| file.text.contains(is_hangul) || file.key.id.contains(is_hangul))
    })
}
