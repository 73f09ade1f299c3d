//! Begins a run, or takes up an old one.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Key, Rect, vec2};

use super::runs::{ListedRun, Runs, standing};
use crate::content::{Content, Kind};
use crate::gui::art::Picture;
use crate::gui::screens::Screen;
use crate::gui::ui::{Button, Canvas, Hud, Pen, SeedField, column, row, theme};
use crate::modes::gauntlet::{Difficulty, Run, Stage, TEAM};
use crate::record::fresh_seed;
use crate::rules::Ruleset;
use crate::storage::Diagnostic;
use crate::text::tr;

const IN_VIEW: usize = 8;

#[derive(Resource, Default)]
pub struct Lobby {
    difficulty: Difficulty,
    /// How many steps round the ring of Arena rules, and of gauntlets, from the usual one.
    rules: isize,
    gauntlet: isize,
    seed: SeedField,
    first: usize,
    to_delete: Option<PathBuf>,
    error: Option<Diagnostic>,
}

enum Request {
    Open,
    Delete,
}

pub fn draw_lobby(
    mut hud: Hud,
    mut lobby: ResMut<Lobby>,
    mut runs: Runs,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let mut canvas = hud.canvas("lobby")?;
    let text = canvas.text;
    let page = canvas.page(&tr!(text, "run-title"), lobby.to_delete.is_none());
    let (form, list) = page.body.split_left_right_at_x(page.body.left() + 470.0);
    match offer_new_run(&mut canvas, form, &mut lobby, &runs.library.content) {
        Some(Ok(run)) => {
            runs.open(run, None);
            next.set(Screen::Camp);
        }
        Some(Err(errors)) => lobby.error = errors.into_iter().next(),
        None => {}
    }

    let (mut lines, mut chosen) = (column(list.with_min_x(list.left() + 24.0)), None);
    if let Some(all) = runs.all() {
        canvas.map.fact("files", all.len());
        let heading = canvas.pager(
            "runs",
            lines.take(28.0, 6.0),
            &mut lobby.first,
            IN_VIEW,
            all.len(),
        );
        canvas.heading(heading, &tr!(text, "run-yours"), theme::DIM);
        if all.is_empty() {
            canvas.paragraph(
                lines.rest(),
                &tr!(text, "run-none"),
                Pen::plain(15.0, theme::FAINT),
            );
        }
        for (nth, listed) in all.iter().enumerate().skip(lobby.first).take(IN_VIEW) {
            chosen = paint_run(&mut canvas, lines.take(72.0, 6.0), nth, listed)
                .map(|request| (request, listed.clone()))
                .or(chosen);
        }
    }
    match chosen {
        Some((Request::Open, (_, Ok((run, file))))) => {
            runs.open(run, Some(file));
            next.set(Screen::Camp);
        }
        Some((Request::Delete, (path, _))) => lobby.to_delete = Some(path),
        _ => {}
    }
    if let Some(error) = &lobby.error {
        let note = tr!(
            text,
            "archive-failed",
            file = error.by_file_name().file.display().to_string(),
            reason = &*error.message
        );
        canvas.blurb(
            "error",
            page.footer.shrink(6.0),
            &note,
            Pen::plain(14.0, theme::HARM),
        );
    }
    if page.is_left {
        lobby.error = None;
        next.set(Screen::Title);
    }
    Ok(())
}

fn offer_new_run(
    canvas: &mut Canvas,
    room: Rect,
    lobby: &mut Lobby,
    content: &Content,
) -> Option<Result<Run, Vec<Diagnostic>>> {
    let (text, inside) = (canvas.text, canvas.card(room).shrink(10.0));
    let mut lines = column(inside);
    canvas.picture(
        lines.take(96.0, 8.0),
        Picture::prop("laurel"),
        Color32::WHITE,
    );
    canvas.paragraph(
        lines.take(112.0, 6.0),
        &tr!(text, "run-about"),
        Pen::plain(15.0, theme::IVORY),
    );
    let words = |it| {
        (
            text.variant("difficulty", it),
            text.variant("difficulty-about", it),
        )
    };
    lobby.difficulty = canvas
        .switch(
            "difficulty",
            lines.take(42.0, 6.0),
            &Difficulty::ALL,
            lobby.difficulty,
            words,
        )
        .unwrap_or(lobby.difficulty);
    canvas.paragraph(
        lines.take(36.0, 6.0),
        &words(lobby.difficulty).1,
        Pen::plain(13.0, theme::DIM),
    );

    let mut choose =
        |kind: Kind, usual: &str, steps: &mut isize, name: &dyn Fn(&str) -> Option<String>| {
            let ids: Vec<&str> = content.ids_in(kind, Ruleset::Arena).collect();
            let at = ids.iter().position(|&id| id == usual)? as isize + *steps;
            let id = ids[at.rem_euclid(ids.len() as isize) as usize];
            if ids.len() > 1 {
                let name = text.content(&kind.key(id).dashed(), &name(id)?);
                *steps += isize::from(
                    canvas
                        .chooser(kind.word(), lines.take(38.0, 8.0), &name)
                        .unwrap_or(0),
                );
            }
            Some(id)
        };
    let rules = choose(
        Kind::Rules,
        Content::DEFAULT_RULES,
        &mut lobby.rules,
        &|id| Some(content.rules(id)?.name().to_owned()),
    )?;
    let gauntlet = choose(
        Kind::Gauntlet,
        Content::DEFAULT_GAUNTLET,
        &mut lobby.gauntlet,
        &|id| Some(content.gauntlet(id)?.name.clone()),
    )?;
    canvas.seed_field(lines.take(90.0, 0.0), &mut lobby.seed);

    let (seed, button) = (
        lobby.seed.seed().ok(),
        inside.with_min_y(inside.bottom() - 54.0),
    );
    let is_begun = canvas.button(
        "start",
        button,
        &tr!(text, "run-begin"),
        Button::Main.enabled_if(seed.is_some()),
    ) || (lobby.to_delete.is_none() && canvas.take_key(Key::Enter));
    let seed = seed.filter(|_| is_begun)?.unwrap_or_else(fresh_seed);
    Some(
        content
            .gauntlet_bundle(gauntlet, content.rules(rules)?)
            .and_then(|bundle| Run::new(bundle, lobby.difficulty, seed)),
    )
}

fn paint_run(
    canvas: &mut Canvas,
    rect: Rect,
    nth: usize,
    (path, run): &ListedRun,
) -> Option<Request> {
    let (text, inside) = (canvas.text, canvas.card(rect));
    let (rest, buttons) = inside.split_left_right_at_x(inside.right() - 230.0);
    let buttons: Vec<Rect> = row(buttons.shrink2(vec2(0.0, 3.0)), 2, 6.0).collect();
    let delete = canvas
        .button(
            &format!("delete-{nth}"),
            buttons[1],
            &tr!(text, "archive-delete"),
            Button::Plain,
        )
        .then_some(Request::Delete);
    let run = match run {
        Ok((run, _)) => run,
        Err(error) => {
            canvas.line(
                rest,
                Align2::LEFT_TOP,
                &path.file_name().unwrap_or_default().to_string_lossy(),
                Pen::bold(15.0, theme::IVORY),
            );
            let reason = tr!(text, "archive-unreadable", reason = &*error.message);
            canvas.blurb(
                nth,
                rest.with_min_y(rest.top() + 22.0)
                    .with_max_x(buttons[0].right())
                    .with_max_y(rect.bottom()),
                &reason,
                Pen::plain(13.0, theme::HARM),
            );
            return delete;
        }
    };
    let (words, team) = rest.split_left_right_at_x(rest.right() - 210.0);
    let colour = if run.stage() == Stage::Won {
        theme::GOLD
    } else {
        theme::IVORY
    };
    canvas.line(
        words,
        Align2::LEFT_TOP,
        &standing(text, run),
        Pen::bold(17.0, colour),
    );
    canvas.fitted_line(
        words,
        Align2::LEFT_BOTTOM,
        &super::camp::terms(text, run),
        Pen::plain(13.0, theme::DIM),
    );
    for (hero, place) in run
        .camp
        .team
        .iter()
        .zip(row(team.expand2(vec2(0.0, 4.0)), 4, 0.0))
    {
        canvas.picture(
            place,
            Picture::body(&hero.fighter.look).of_side(TEAM),
            Color32::WHITE,
        );
    }
    let is_over = matches!(run.stage(), Stage::Won | Stage::Lost);
    let (id, kind) = if is_over {
        ("run-look", Button::Plain)
    } else {
        ("archive-continue", Button::Main)
    };
    canvas
        .button(&format!("continue-{nth}"), buttons[0], &tr!(text, id), kind)
        .then_some(Request::Open)
        .or(delete)
}

pub fn ask_to_delete(mut hud: Hud, mut lobby: ResMut<Lobby>, mut runs: Runs) -> Result {
    let Some(path) = &lobby.to_delete else {
        return Ok(());
    };
    let mut canvas = hud.canvas("lobby question")?;
    let text = canvas.text;
    if let Some(is_sure) = canvas.ask_if_sure(&tr!(text, "run-delete"), &tr!(text, "trash-note")) {
        if is_sure {
            runs.delete(path);
        }
        lobby.to_delete = None;
    }
    Ok(())
}
