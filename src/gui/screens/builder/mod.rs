//! The fighter builder, and the roster that it keeps.

mod body;
mod dialogs;
mod fighter_edit;
mod kit;
mod roster;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, vec2};
use dialogs::{Dialog, Request};
use fighter_edit::FighterEdit;

use super::{Screen, items};
use crate::content::cost::cost;
use crate::content::{Content, Kind, Library};
use crate::gui::file_events::FileEvent;
use crate::gui::ui::{Button, Canvas, GlossaryRuleset, Hud, Paint, Pen, column, row, theme};
use crate::rules::Ruleset;
use crate::storage::Diagnostic;
use crate::storage::Home;
use crate::text::{Text, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Builder), open_bench)
        .add_systems(Update, follow_restores.run_if(resource_exists::<Bench>))
        .add_systems(
            Update,
            open_bench.run_if(in_state(Screen::Builder).and_then(resource_changed::<Library>)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (draw_builder, dialogs::draw_dialog, dialogs::handle_request)
                .chain()
                .in_set(Paint::Screen)
                .run_if(in_state(Screen::Builder)),
        );
}

/// It outlives the screen, so that a fighter who is being tried in a battle is there afterwards.
#[derive(Resource)]
struct Bench {
    piece: FighterEdit,
    roster: roster::RosterList,
    dialog: Option<Dialog>,
    /// What has been asked for, and needs more than the panels have.
    request: Option<Request>,
    /// How the latest save or deletion went.
    news: Option<Result<String, Diagnostic>>,
    /// This and `content` are copied from the library, which may be dropped first.
    home: Home,
    content: Content,
}

/// Unsaved changes go to the trash when the game closes, as there is no chance to ask about them.
impl Drop for Bench {
    fn drop(&mut self) {
        let is_taken = |id: &str| self.content.get(Kind::Fighter, id).is_some();
        if self.piece.is_changed()
            && let Err(error) = self.home.discard_fighter(&self.piece.fighter, is_taken)
        {
            error!("{error}");
        }
    }
}

fn open_bench(
    mut commands: Commands,
    bench: Option<ResMut<Bench>>,
    library: Res<Library>,
    text: Res<Text>,
) {
    let roster = roster::RosterList::of(&library, &text);
    match bench {
        Some(mut bench) => {
            bench.piece.review(&library.content, &text);
            (bench.roster, bench.content) = (roster, library.content.clone());
        }
        None => {
            let piece = FighterEdit::novice(Ruleset::Arena, &library.content, &text);
            commands.insert_resource(Bench {
                piece,
                roster,
                dialog: None,
                request: None,
                news: None,
                home: library.home.clone(),
                content: library.content.clone(),
            });
        }
    }
}

fn follow_restores(mut bench: ResMut<Bench>, mut events: MessageReader<FileEvent>) {
    for event in events.read() {
        if let FileEvent::Restored(path) = event
            && bench.piece.file.is_none()
            && let Some(file) = bench.piece.deleted_file.take_if(|it| it.path == *path)
        {
            (bench.piece.file, bench.news) = (Some(file), None);
        }
    }
}

impl Bench {
    /// Asks first, if that would lose changes.
    fn abandon_for(&mut self, request: Request) {
        match self.piece.is_changed() {
            true => self.dialog = Some(Dialog::Sure(request)),
            false => self.request = Some(request),
        }
    }
}

fn draw_builder(
    mut hud: Hud,
    mut bench: ResMut<Bench>,
    library: Res<Library>,
    mut glossary_ruleset: ResMut<GlossaryRuleset>,
    time: Res<Time<Real>>,
) -> Result {
    let mut canvas = hud.canvas("builder")?;
    let (text, ruleset) = (canvas.text, bench.piece.fighter.ruleset());
    glossary_ruleset.set_if_neq(GlossaryRuleset(ruleset));
    let page = canvas.page(&tr!(text, "builder-title"), bench.dialog.is_none());
    let words = |ruleset| {
        (
            text.variant("ruleset", ruleset),
            text.variant("ruleset-about", ruleset),
        )
    };
    let switch = page.header.with_min_x(page.header.right() - 260.0);
    if let Some(other) = canvas
        .switch(
            "game",
            switch,
            &[Ruleset::Arena, Ruleset::Tactics],
            ruleset,
            words,
        )
        .filter(|&it| it != ruleset)
    {
        bench.abandon_for(Request::New(other));
    }

    let mut left = page.body.left();
    let [list, body, kit, values] = [220.0, 380.0, 300.0, 378.0].map(|width| {
        left += width + 14.0;
        Rect::from_x_y_ranges(left - width - 14.0..=left - 14.0, page.body.y_range())
    });
    roster::paint(&mut canvas, list, &mut bench, &library.content);
    body::paint(
        &mut canvas,
        body,
        &mut bench,
        &library.content,
        time.elapsed_secs(),
    );
    kit::paint(&mut canvas, kit, &mut bench, &library.content);
    paint_values(&mut canvas, values, &bench.piece, time.elapsed_secs());
    paint_footer(&mut canvas, page.footer, &mut bench);
    if page.is_left {
        bench.abandon_for(Request::Leave);
    }
    Ok(())
}

fn paint_values(canvas: &mut Canvas, room: Rect, piece: &FighterEdit, now: f32) {
    let (text, mut lines) = (canvas.text, column(canvas.card(room)));
    let top = lines.take(34.0, 6.0);
    canvas.heading(top, &tr!(text, "builder-values"), theme::DIM);
    let study = match &piece.study {
        _ if piece.is_rolling(now) => return,
        Ok(study) => study,
        Err(error) => {
            return canvas.blurb(
                "fault",
                lines.rest(),
                &error.message,
                Pen::plain(15.0, theme::HARM),
            );
        }
    };
    let points = cost(&study.preview.sheet());
    canvas.line(
        top,
        Align2::RIGHT_CENTER,
        &items::points(text, points),
        Pen::bold(24.0, theme::GOLD),
    );
    canvas.map.fact("cost", points.0);
    let height = lines.rest().height() / study.stat_explanations.len().max(1) as f32;
    for explanation in &study.stat_explanations {
        let (head, sentence) = lines
            .take(height, 0.0)
            .split_top_bottom_at_y(lines.rest().top() - height + 24.0);
        canvas
            .painter()
            .hline(head.x_range(), head.top() - 2.0, (1.0, theme::RAISED));
        canvas.line(
            head,
            Align2::LEFT_CENTER,
            &explanation.name,
            Pen::bold(15.0, theme::IVORY),
        );
        canvas.line(
            head,
            Align2::RIGHT_CENTER,
            &explanation.number,
            Pen::bold(18.0, theme::GOLD),
        );
        canvas.blurb(
            &explanation.name,
            sentence,
            &explanation.sentence,
            Pen::plain(13.0, theme::DIM),
        );
    }
}

fn paint_footer(canvas: &mut Canvas, room: Rect, bench: &mut Bench) {
    let (text, piece) = (canvas.text, &bench.piece);
    let (note, buttons) = room.split_left_right_at_x(room.right() - 560.0);
    let (news, colour) = match &bench.news {
        Some(Err(error)) => (
            tr!(
                text,
                "archive-failed",
                file = error.file.display().to_string(),
                reason = &*error.message
            ),
            theme::HARM,
        ),
        _ if piece.is_changed() => (tr!(text, "builder-unsaved"), theme::GOLD),
        Some(Ok(news)) => (news.clone(), theme::GOOD),
        None => (String::new(), theme::DIM),
    };
    canvas.blurb(
        "news",
        note.shrink2(vec2(6.0, 6.0)),
        &news,
        Pen::plain(13.0, colour),
    );
    canvas.map.fact("note", news);

    let is_sound = piece.study.is_ok();
    let offers = [
        (
            "delete",
            "builder-delete",
            Button::Plain.enabled_if(piece.file.is_some()),
            Request::Delete,
        ),
        (
            "try",
            "builder-try",
            Button::Plain.enabled_if(is_sound),
            Request::Try,
        ),
        (
            "save",
            "builder-save",
            Button::Main.enabled_if(is_sound && (piece.is_changed() || piece.file.is_none())),
            Request::Save,
        ),
    ];
    for ((name, id, kind, request), rect) in offers.into_iter().zip(row(buttons, 3, 10.0)) {
        match request {
            _ if !canvas.button(name, rect, &tr!(text, id), kind) => {}
            Request::Delete => bench.dialog = Some(Dialog::Sure(request)),
            _ => bench.request = Some(request),
        }
    }
}
