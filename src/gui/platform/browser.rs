//! The platform in a browser. The scripts in `web/page` do the talking to the page.

mod imports;

use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Event, FontData, ImeEvent, Key, Modifiers};
use bevy_egui::{EguiContext, EguiOutput};
use imports as page;
pub use imports::{File, is_mac, pause};

use super::{FileReceived, LinkOpened, StorageProblem};
use crate::analysis::jobs::Job;
use crate::gui::theme::{Script, ScriptFonts, Weight};
use crate::storage::{Diagnostic, Home, Memory, Mirror, Mirrored, Storage};

pub(super) fn add_systems(app: &mut App) {
    app.add_systems(PreUpdate, receive_files_and_links)
        .add_systems(Last, report_frame);
}

pub fn window() -> Window {
    Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Reloading and the clipboard need their default handling. The page prevents the rest.
        prevent_default_event_handling: false,
        ..default()
    }
}

#[derive(Debug)]
struct IndexedDb;

impl Mirror for IndexedDb {
    fn put(&self, path: &Path, bytes: &[u8]) {
        page::put_file(&path.to_string_lossy(), bytes.to_vec());
    }

    fn delete(&self, path: &Path) {
        page::delete_file(&path.to_string_lossy());
    }
}

/// The home that holds the files which the page has read from IndexedDB.
pub fn home(files: Vec<File>) -> io::Result<Home> {
    let files = files.into_iter().map(|it| (it.path().into(), it.bytes()));
    Ok(Home::new(Arc::new(Mirrored::new(IndexedDb, files)?), ""))
}

pub fn storage_problem() -> Option<StorageProblem> {
    Some(match &*page::storage_problem()? {
        "full" => StorageProblem::Full,
        "forbidden" => StorageProblem::Forbidden,
        _ => StorageProblem::Failed,
    })
}

pub fn warn_on_leaving(has_unsaved_work: bool) {
    page::warn_on_leaving(has_unsaved_work);
}

/// A job in a worker. Dropping it stops the job.
pub struct Background<J> {
    id: u32,
    job: PhantomData<fn() -> J>,
}

impl<J: Job> Background<J> {
    pub fn start(job: J) -> Self {
        let json = serde_json::to_string(&job).expect("a job is plain data");
        Self {
            id: page::start_job(J::NAME, &json),
            job: PhantomData,
        }
    }

    /// The latest report since the last call.
    pub fn poll(&mut self) -> Option<J::Report> {
        let report = J::decode(page::take_report(self.id)?);
        report
            .inspect_err(|error| error!("cannot read a report of {}: {error}", J::NAME))
            .ok()
    }
}

impl<J> Drop for Background<J> {
    fn drop(&mut self) {
        page::drop_job(self.id);
    }
}

/// Collects slow items in a task, and lets the page run in between.
pub async fn collect_in_slices<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut collected = Vec::new();
    page::pause().await;
    for item in items {
        collected.push(item);
        page::pause().await;
    }
    collected
}

/// Fetches the Hangul font. There is none for the other scripts.
pub async fn find_fonts() -> ScriptFonts {
    let (regular, bold) = (
        page::hangul_font(false).await,
        page::hangul_font(true).await,
    );
    ScriptFonts::new(|script, weight| {
        let font = if weight == Weight::BOLD {
            &bold
        } else {
            &regular
        };
        let font = font.as_ref().ok().filter(|_| script == Script::Hangul)?;
        Some(FontData::from_owned(js_sys::Uint8Array::new(font).to_vec()))
    })
}

/// Each file that is picked comes as a [`FileReceived`].
pub fn pick_files(_: &mut Commands) {
    page::pick_files();
}

fn receive_files_and_links(
    mut files: MessageWriter<FileReceived>,
    mut links: MessageWriter<LinkOpened>,
) -> Result {
    links.write_batch(page::take_link().map(LinkOpened));
    // One in a frame, as checking it takes time.
    if let Some(file) = page::take_file() {
        let (storage, path) = (Arc::new(Memory::default()), PathBuf::from(file.path()));
        storage.create(&path, &file.bytes())?;
        files.write(FileReceived { storage, path });
    }
    Ok(())
}

/// Gives the player a file as a download, and returns its name.
pub fn export(_: &Home, name: &Path, bytes: &[u8]) -> Result<PathBuf, Diagnostic> {
    page::download(&name.to_string_lossy(), bytes);
    Ok(name.to_owned())
}

pub fn open_folder(_: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Puts a fragment in the page's address and copies that, or takes the fragment away.
pub fn show_link(fragment: Option<&str>) {
    page::show_link(fragment);
}

/// A canvas gets no input method and no on-screen keyboard, so text is typed into a hidden field.
pub fn take_typing() -> Vec<Event> {
    std::iter::from_fn(page::take_typing)
        .flat_map(|typed| events_of(&typed))
        .collect()
}

fn events_of(typed: &page::Typing) -> Vec<Event> {
    let text = typed.text();
    match &*typed.kind() {
        "key" => {
            let modifiers = Modifiers {
                alt: typed.alt(),
                ctrl: typed.ctrl(),
                shift: typed.shift(),
                mac_cmd: typed.meta(),
                command: if is_mac() { typed.meta() } else { typed.ctrl() },
            };
            let tap = |key| {
                [true, false].map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                })
            };
            Key::from_name(&text).into_iter().flat_map(tap).collect()
        }
        "composing" => vec![Event::Ime(ImeEvent::Preedit {
            text,
            active_range_chars: None,
        })],
        "composed" => vec![Event::Ime(ImeEvent::Commit(text))],
        "copy" => vec![Event::Copy],
        "cut" => vec![Event::Cut],
        "paste" => vec![Event::Paste(text)],
        _ => vec![Event::Text(text)],
    }
}

fn report_frame(egui: Single<(&EguiOutput, &mut EguiContext)>) {
    let (output, mut context) = egui.into_inner();
    let zoom = context.get_mut().zoom_factor();
    let caret = output
        .platform_output
        .ime
        .as_ref()
        .map(|it| it.cursor_rect.min * zoom);
    page::place_caret(caret.map(|it| it.x), caret.map(|it| it.y));
    page::frame_updated();
}

pub fn write_ui_map(_: &Path, json: &str) -> io::Result<()> {
    page::show_ui_map(json);
    Ok(())
}

/// No browser test plays with a gamepad.
pub fn read_pad_script(_: &Path) -> Option<Arc<str>> {
    None
}
