//! What comes from outside, on any screen: a file is imported, and a link is shown before anything is done with it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::miniature::show_miniature;
use super::{goals, records, workshop};
use crate::content::{Key, Library, OfferedMod};
use crate::gui::file_events::FileEvent;
use crate::gui::platform::{self, FileReceived, LinkOpened};
use crate::gui::session::NextMatch;
use crate::gui::state::{Paint, Screen};
use crate::gui::theme::{self, COLOURS, Font, SIZES, SPACE};
use crate::gui::widgets::{Gui, UiExt, dialog, show_report};
use crate::modes::import::{ImportKind, import};
use crate::modes::link::{self, Shared};
use crate::record::Record;
use crate::rules::Snapshot;
use crate::storage::Diagnostic;
use crate::text::{Text, Words, tr};

pub(super) fn plugin(app: &mut App) {
    let draw = draw_link
        .in_set(Paint::Notice)
        .run_if(resource_exists::<OpenLink>);
    app.add_systems(Update, (import_files, open_links))
        .add_systems(EguiPrimaryContextPass, draw);
    // Or a reload would offer players the link that they copied there.
    for screen in [Screen::Workshop, Screen::Setup, Screen::Custom] {
        app.add_systems(OnExit(screen), || platform::show_link(None));
    }
}

#[derive(Resource)]
struct OpenLink {
    shared: Result<Shared, Diagnostic>,
    /// Of a mod's subject.
    preview: Option<workshop::Valid>,
}

impl OpenLink {
    fn new(shared: Result<Shared, Diagnostic>) -> Self {
        let preview = match &shared {
            Ok(Shared::Mod(offer)) => workshop::Valid::new(offer.content.clone(), &offer.subject),
            _ => None,
        };
        Self { shared, preview }
    }
}

#[derive(Debug, PartialEq)]
enum Request {
    Accept,
    Decline,
}

fn import_files(
    mut files: MessageReader<FileReceived>,
    mut library: ResMut<Library>,
    mut events: MessageWriter<FileEvent>,
) {
    for FileReceived { storage, path } in files.read() {
        let imported = import(library.bypass_change_detection(), &**storage, path);
        if matches!(imported, Ok((ImportKind::Mod, _))) {
            library.set_changed();
        }
        events.write(imported.map_or_else(FileEvent::Failed, |(kind, path)| {
            FileEvent::Imported(kind, path)
        }));
    }
}

fn open_links(mut commands: Commands, mut links: MessageReader<LinkOpened>, library: Res<Library>) {
    if let Some(shared) = links
        .read()
        .last()
        .and_then(|it| link::open(&library, &it.0))
    {
        commands.insert_resource(OpenLink::new(shared));
    }
}

fn show(ui: &mut Ui, text: &Text, link: &OpenLink) -> Option<Request> {
    let (title, accept) = match link.shared {
        Ok(Shared::Mod(_)) => ("link-mod", Some("link-install")),
        Ok(Shared::Battle(..)) => ("link-battle", Some("setup-start")),
        Err(_) => ("link-refused", None),
    };
    ui.text(Font::Title, COLOURS.text, tr!(text, title));
    ui.scope(|ui| {
        ui.set_max_height(ui.available_height() - SIZES.large_control - SPACE.large);
        ui.scroll("link", |ui| match &link.shared {
            Ok(Shared::Mod(offer)) => show_mod(ui, text, offer, link.preview.as_ref()),
            Ok(Shared::Battle(record, has_seed)) => show_battle(ui, text, record, *has_seed),
            Err(error) => show_report(ui, &error.by_file_name()),
        });
    });
    ui.add_space(SPACE.medium);
    // Enter declines, so that a key meant for something else installs nothing.
    let (is_declined, is_accepted) = ui.ends(
        |ui| {
            ui.primary(
                tr!(
                    text,
                    if accept.is_some() {
                        "link-decline"
                    } else {
                        "close"
                    }
                ),
                true,
            )
        },
        |ui| accept.is_some_and(|id| ui.button(tr!(text, id)).clicked()),
    );
    is_accepted
        .then_some(Request::Accept)
        .or(is_declined.then_some(Request::Decline))
}

fn show_mod(ui: &mut Ui, text: &Text, offer: &OfferedMod, preview: Option<&workshop::Valid>) {
    let files = |keys: &[Key]| text.list(keys.iter().map(Key::file_name));
    ui.label(tr!(text, "link-files", files = files(&offer.keys)));
    if !offer.clashes.is_empty() {
        ui.text(
            Font::Bold,
            COLOURS.harm,
            tr!(text, "link-clashes", files = files(&offer.clashes)),
        );
    }
    ui.card(|ui| {
        let subject = offer.content.get(offer.subject.kind, &offer.subject.id);
        subject.map(|it| ui.heading(workshop::written_name(&it.source)));
        workshop::show_preview(ui, text, preview, &offer.subject);
    });
}

fn show_battle(ui: &mut Ui, text: &Text, record: &Record, has_seed: bool) {
    let Record { setup, options, .. } = record;
    ui.heading(text.title(&record.scenario));
    let facts = [
        Some(text.title(setup.rules.name())),
        Some(records::players(text, &options.seats, &options.players)),
        has_seed.then(|| tr!(text, "pause-seed", seed = options.seed.to_string())),
        options.real_dice.then(|| tr!(text, "setup-real-dice")),
    ];
    ui.label(records::dotted(text, facts.into_iter().flatten()));
    show_miniature(ui, setup, SIZES.field);
    let (opening, words) = (Snapshot::opening(setup), Words { text, setup });
    let game = opening.view(setup);
    for side in setup.sides() {
        let team = game.fighters().filter(|it| it.side() == side);
        ui.text(
            Font::Bold,
            theme::side(side),
            text.list(team.map(|it| words.fighter(&it))),
        );
    }
    goals::show_opening_goals(ui, text, setup);
    ui.note(tr!(text, "link-battle-note"));
}

fn draw_link(
    mut gui: Gui,
    mut commands: Commands,
    (link, mut library): (Res<OpenLink>, ResMut<Library>),
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let ((ui, text), mut request) = (gui.root("link")?, None);
    let contents = |ui: &mut Ui| request = show(ui, text, &link);
    let is_dismissed = dialog(
        &ui,
        &tr!(text, "link-title"),
        SIZES.dialog,
        COLOURS.accent,
        contents,
    );
    match (request, &link.shared) {
        (None, _) if !is_dismissed => return Ok(()),
        (Some(Request::Accept), Ok(Shared::Mod(offer))) => {
            let installed = library.install_offer(offer);
            commands.write_message(installed.map_or_else(FileEvent::Failed, |path| {
                FileEvent::Imported(ImportKind::Mod, path)
            }));
        }
        (Some(Request::Accept), Ok(Shared::Battle(record, _))) => {
            commands.insert_resource(NextMatch::Resumed(record.clone().into(), None));
            next.set(Screen::Starting);
        }
        _ => {}
    }
    commands.remove_resource::<OpenLink>();
    platform::show_link(None);
    Ok(())
}

#[test]
fn a_link_is_shown_in_full_and_enter_declines_it() {
    use super::testing;
    use crate::content::Kind;
    let (text, library) = (&testing::english(), testing::library());
    let record = crate::gui::session::Plan::default()
        .record(&library.content, text, 7)
        .unwrap();
    for (fragment, words, button) in [
        (
            link::to_item(&library, &Kind::Spell.key("firebolt")),
            "Firebolt 3+",
            "Install it",
        ),
        (link::to_battle(&record, true), "Seed 7", "Start the battle"),
    ] {
        let link = OpenLink::new(link::open(&library, &fragment.unwrap()).unwrap());
        let mut panel = testing::panel(|ui| show(ui, text, &link));
        assert!(
            panel.texts().iter().any(|it| it.contains(words)),
            "{:?}",
            panel.texts()
        );
        assert_eq!(
            panel.press(bevy_egui::egui::Key::Enter),
            Some(Request::Decline)
        );
        assert_eq!(panel.click(button), Some(Request::Accept));
        testing::in_each_layout(|ui, text| _ = show(ui, text, &link));
    }
}
