//! Chooses the language. Without a Hangul font the game speaks English, and says what to install.

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on, futures::check_ready};
use bevy_egui::egui::Shape;
use bevy_egui::{EguiContexts, EguiFullOutput, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::platform::{self, IS_BROWSER};
use super::state::Paint;
use super::theme::ScriptFonts;
use crate::content::Library;
use crate::text::{Language, Text};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<WantedLanguage>.or_eager(resource_added::<FontsInstalled>);
    if IS_BROWSER {
        // There the font is a download, which most players never need.
        let fetch = fetch_when_needed
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput);
        app.add_systems(PostUpdate, fetch);
    } else {
        app.insert_resource(FontSearch::start());
    }
    app.add_systems(PreUpdate, set_language.run_if(has_changed))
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
struct FontSearch(Task<ScriptFonts>);

#[derive(Resource)]
struct FontsInstalled;

impl FontSearch {
    fn start() -> Self {
        Self(IoTaskPool::get().spawn(platform::find_fonts()))
    }
}

/// Hangul can come from the language, a mod, a save or the keyboard, so what is drawn is searched for it.
fn fetch_when_needed(
    mut commands: Commands,
    output: Single<&EguiFullOutput>,
    wanted: Res<WantedLanguage>,
    mut has_begun: Local<bool>,
) {
    let mut shapes = output.0.iter().flat_map(|it| &it.shapes);
    let shows_hangul =
        |shape: &Shape| matches!(shape, Shape::Text(it) if it.galley.text().contains(is_hangul));
    if !*has_begun && (wanted.0 == Language::Korean || shapes.any(|it| shows_hangul(&it.shape))) {
        *has_begun = true;
        commands.insert_resource(FontSearch::start());
    }
}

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
        // Nothing could be read until then, but a page cannot be made to wait.
        Language::Korean if !IS_BROWSER => Some(block_on(&mut search.0)),
        _ => check_ready(&mut search.0),
    };
    if let Some(fonts) = found {
        commands.remove_resource::<FontSearch>();
        commands.insert_resource(FontsInstalled);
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
    (no_font, installed): (Option<Res<NoHangul>>, Option<Res<FontsInstalled>>),
    library: Res<Library>,
) {
    let language = if no_font.is_some() || (IS_BROWSER && installed.is_none()) {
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
    let is_asked_for = (wanted.is_changed() || no_font.is_added()) && wanted.0 == Language::Korean;
    if is_asked_for
        || (*no_font == NoHangul::Unneeded && library.is_changed() && has_hangul(&library))
    {
        *no_font = NoHangul::Advising;
    }
}

fn is_hangul(letter: char) -> bool {
    matches!(letter, '\u{1100}'..='\u{11FF}' | '\u{3130}'..='\u{318F}' | '\u{AC00}'..='\u{D7AF}')
}

fn has_hangul(library: &Library) -> bool {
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
