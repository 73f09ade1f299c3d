//! The camp: the team, what the purse can buy, and the bout to come.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Key, Rect, vec2};

use super::{offers, standing, team};
use crate::ai::Seat;
use crate::content::cost::cost;
use crate::content::{Coins, FighterPreview};
use crate::gui::art::Picture;
use crate::gui::screens::miniature::paint_miniature;
use crate::gui::screens::sheet::show_sheet;
use crate::gui::screens::{Screen, items};
use crate::gui::session::{ActiveRun, Autosave, NextMatch, Origin};
use crate::gui::ui::{Answer, Button, Canvas, Hud, Item, Pen, column, row, theme};
use crate::modes::gauntlet::{Deal, Hero, Run, Stage, TEAM, auto_buy};
use crate::rules::{Setup, Side};
use crate::text::{Text, Words, tr};

/// What follows from the run as it stands. It is worked out again when that changes.
#[derive(Resource)]
pub struct Survey {
    pub team: Vec<FighterPreview>,
    pub foes: Vec<FighterPreview>,
    pub offers: Vec<Item<CampRequest>>,
    /// Of the next bout, or why it cannot be fought.
    setup: Option<Result<Setup, String>>,
    advice: Option<Deal>,
}

/// What a click in camp asks for.
#[derive(Clone)]
pub enum CampRequest {
    Deal(Deal),
    /// Still to be confirmed.
    Dismiss(usize),
    /// For somebody who has yet to be chosen.
    Ware(usize),
    /// In place of a spell that has yet to be chosen.
    Spell {
        ware: usize,
        hero: usize,
    },
    Sheet(Box<FighterPreview>),
}

#[derive(Resource, Default)]
pub struct Asking(Option<Question>);

enum Question {
    Pick(String, Vec<Item<CampRequest>>),
    Dismiss(usize),
    Sheet(Box<FighterPreview>),
    /// To the bout, with coins that `auto_buy` would spend.
    Fight,
    /// With what could not be saved.
    Leave,
}

pub fn arrive(mut asking: ResMut<Asking>, mut active: ResMut<ActiveRun>) {
    asking.0 = None;
    active.set_changed();
}

pub fn previews(run: &Run, heroes: &[Hero], side: Side) -> Vec<FighterPreview> {
    heroes
        .iter()
        .flat_map(|hero| run.preview(hero).map(|it| it.named(&hero.name, side)))
        .collect()
}

pub fn survey(mut commands: Commands, active: Res<ActiveRun>, text: Res<Text>) {
    let run = &active.run;
    if active.is_changed() {
        let lineup = run
            .lineup()
            .filter(|it| it.sides.iter().all(|side| !side.is_empty()));
        commands.insert_resource(Survey {
            team: previews(run, &run.camp.team, TEAM),
            foes: previews(run, &run.camp.foes, Side::Red),
            offers: offers::of(run, &text),
            setup: lineup.map(|it| {
                it.setup(run.content(), run.rules())
                    .map_err(|errors| text.clauses(errors.into_iter().map(|it| it.message)))
            }),
            advice: auto_buy::next_deal(run),
        });
    }
}

pub fn terms(text: &Text, run: &Run) -> String {
    tr!(
        text,
        "run-terms",
        difficulty = text.variant("difficulty", run.difficulty),
        rules = text.name(run.rules().name()),
        seed = run.seed.to_string()
    )
}

pub fn draw_camp(
    mut hud: Hud,
    mut commands: Commands,
    (mut active, autosave): (ResMut<ActiveRun>, Res<Autosave>),
    survey: Res<Survey>,
    mut asking: ResMut<Asking>,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let mut canvas = hud.canvas("camp")?;
    let (text, run, has_keys) = (canvas.text, &active.run, asking.0.is_none());
    let (stage, page) = (run.stage(), canvas.page(&standing(text, run), has_keys));
    canvas.map.fact(
        "run",
        format_args!(
            "{stage:?} {} {} {}",
            run.camp.bouts_won,
            run.camp.team.len(),
            run.camp.purse.0
        ),
    );
    let purse = canvas.coins(page.header, run.camp.purse.0, Pen::bold(28.0, theme::GOLD));
    canvas.fitted_line(
        page.header.with_max_x(purse.left() - 24.0),
        Align2::RIGHT_CENTER,
        &terms(text, run),
        Pen::plain(14.0, theme::DIM),
    );

    let mut body = column(page.body);
    paint_track(&canvas, body.take(30.0, 10.0), run);
    let (left, right) = body.rest().split_left_right_at_x(page.body.right() - 320.0);
    let mut left = column(left.with_max_x(left.right() - 14.0));
    let requests = [
        team::paint(&mut canvas, left.take(332.0, 8.0), run, &survey),
        offers::paint(&mut canvas, left.rest(), run, &survey),
        paint_bout(&mut canvas, right, run, &survey),
    ];

    let buttons: Vec<Rect> =
        row(page.footer.with_min_x(page.footer.right() - 654.0), 2, 14.0).collect();
    let is_in_camp = matches!(stage, Stage::Muster | Stage::Camp);
    let label = tr!(
        text,
        if stage == Stage::Muster {
            "camp-choose"
        } else {
            "camp-steward"
        }
    );
    let is_auto_buy = is_in_camp
        && canvas.button(
            "steward",
            buttons[0],
            &label,
            Button::Plain.enabled_if(survey.advice.is_some()),
        );
    let can_fight = run.can_fight() && matches!(survey.setup, Some(Ok(_)));
    let label = tr!(
        text,
        if stage == Stage::Bout {
            "camp-resume"
        } else {
            "camp-fight"
        }
    );
    let has_button = is_in_camp || stage == Stage::Bout;
    if has_button
        && (canvas.button(
            "fight",
            buttons[1],
            &label,
            Button::Main.enabled_if(can_fight),
        ) || (can_fight && has_keys && canvas.take_key(Key::Enter)))
    {
        match survey.advice {
            Some(_) => asking.0 = Some(Question::Fight),
            None => fight(run, &mut commands, &mut next),
        }
    } else if is_auto_buy {
        auto_buy::spend(&mut active.run);
        active.save(&autosave);
    } else if let Some(request) = requests.into_iter().flatten().next() {
        asking.0 = grant(request, &mut active, &autosave, text);
    }
    match autosave.failure() {
        _ if !page.is_left => {}
        Some(_) => asking.0 = Some(Question::Leave),
        None => next.set(Screen::Gauntlet),
    }
    Ok(())
}

fn fight(run: &Run, commands: &mut Commands, next: &mut NextState<Screen>) {
    if let Ok(record) = run.record(Seat::Human) {
        commands.insert_resource(NextMatch::Lent(record.into(), Origin::Bout));
        next.set(Screen::Starting);
    }
}

/// Returns what must be asked first, if anything.
fn grant(
    request: CampRequest,
    active: &mut ResMut<ActiveRun>,
    autosave: &Autosave,
    text: &Text,
) -> Option<Question> {
    match request {
        CampRequest::Deal(deal) => {
            if active.run.make_deal(deal).is_ok() {
                active.save(autosave);
            }
            None
        }
        CampRequest::Dismiss(nth) => Some(Question::Dismiss(nth)),
        CampRequest::Ware(ware) => Some(Question::Pick(
            tr!(text, "camp-whom"),
            offers::takers(&active.run, ware, text),
        )),
        CampRequest::Spell { ware, hero } => Some(Question::Pick(
            tr!(text, "camp-forget"),
            offers::spells_to_forget(&active.run, ware, hero, text),
        )),
        CampRequest::Sheet(preview) => Some(Question::Sheet(preview)),
    }
}

pub fn draw_question(
    mut hud: Hud,
    mut asking: ResMut<Asking>,
    mut active: ResMut<ActiveRun>,
    autosave: Res<Autosave>,
    mut commands: Commands,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let mut canvas = hud.canvas("camp question")?;
    let text = canvas.text;
    let answer = match &asking.0 {
        None => Answer::Waiting,
        Some(Question::Pick(title, items)) => canvas.picker(title, items, &mut 0),
        Some(Question::Sheet(preview)) if show_sheet(&mut canvas, &preview.sheet(), &[]) => {
            Answer::Dismissed
        }
        Some(Question::Sheet(_)) => Answer::Waiting,
        Some(question @ (Question::Fight | Question::Leave)) => {
            let is_fight = matches!(question, Question::Fight);
            let [title, note] = if is_fight {
                ["camp-fight-sure", "camp-fight-note"]
            } else {
                ["camp-leave-sure", "pause-unsaved-note"]
            };
            let answer = canvas.ask_if_sure(&tr!(text, title), &tr!(text, note));
            match answer {
                Some(true) if is_fight => fight(&active.run, &mut commands, &mut next),
                Some(true) => next.set(Screen::Gauntlet),
                _ => {}
            }
            answer.map_or(Answer::Waiting, |_| Answer::Dismissed)
        }
        Some(Question::Dismiss(nth)) => {
            let name = active.run.camp.team.get(*nth).map_or("", |hero| &hero.name);
            match canvas.ask_if_sure(
                &tr!(text, "camp-dismiss-sure", name = text.name(name)),
                &tr!(text, "pause-sure-note"),
            ) {
                Some(true) => Answer::Picked(CampRequest::Deal(Deal::Dismiss(*nth))),
                Some(false) => Answer::Dismissed,
                None => Answer::Waiting,
            }
        }
    };
    let mut further = None;
    if answer.ends_with(|request| further = grant(request, &mut active, &autosave, text)) {
        asking.0 = further;
    }
    Ok(())
}

fn paint_track(canvas: &Canvas, room: Rect, run: &Run) {
    let bouts = &run.gauntlet().bouts;
    for ((nth, bout), rect) in (0..).zip(bouts).zip(row(room, bouts.len(), 6.0)) {
        let (fill, ink, mark) = match run.camp.bouts_won.cmp(&nth) {
            std::cmp::Ordering::Greater => (theme::RAISED, theme::GOOD, "✔".into()),
            std::cmp::Ordering::Equal if run.camp.is_lost => {
                (theme::HARM, theme::NIGHT, "×".into())
            }
            std::cmp::Ordering::Equal => (theme::GOLD, theme::NIGHT, (nth + 1).to_string()),
            std::cmp::Ordering::Less => (theme::PANEL, theme::DIM, (nth + 1).to_string()),
        };
        canvas.painter().rect_filled(rect, 15, fill);
        canvas.fitted_line(
            rect.shrink2(vec2(8.0, 0.0)),
            Align2::CENTER_CENTER,
            &format!("{mark}  {}", canvas.text.name(&bout.name)),
            Pen::bold(13.0, ink),
        );
    }
}

fn paint_bout(canvas: &mut Canvas, room: Rect, run: &Run, survey: &Survey) -> Option<CampRequest> {
    let (text, inside) = (canvas.text, canvas.card(room));
    let mut lines = column(inside);
    let Some(bout) = run.next_bout() else {
        canvas.picture(inside.shrink(20.0), Picture::prop("laurel"), Color32::WHITE);
        return None;
    };
    let top = lines.take(28.0, 6.0);
    let prize = (bout.prize > Coins(0))
        .then(|| canvas.coins(top, bout.prize.0, Pen::bold(17.0, theme::GOLD)));
    canvas.fitted_line(
        top.with_max_x(prize.map_or(top.right(), |it| it.left() - 8.0)),
        Align2::LEFT_CENTER,
        &canvas.text.name(&bout.name),
        Pen::bold(21.0, theme::IVORY),
    );
    match (&survey.setup, lines.take(170.0, 10.0)) {
        (Some(Ok(setup)), plan) => paint_miniature(canvas, plan, setup),
        (Some(Err(why)), plan) => drop(canvas.paragraph(plan, why, Pen::plain(13.0, theme::HARM))),
        (None, plan) => {
            canvas.picture(plan.shrink(24.0), Picture::prop("campfire"), Color32::WHITE)
        }
    }

    let total = |side: &[FighterPreview]| {
        side.iter()
            .map(FighterPreview::sheet)
            .filter(|it| it.is_standing())
            .map(|it| cost(&it))
            .sum::<crate::content::cost::Points>()
            .0
    };
    canvas.fitted_line(
        lines.take(22.0, 8.0),
        Align2::LEFT_CENTER,
        &tr!(
            text,
            "camp-odds",
            team = total(&survey.team),
            foes = total(&survey.foes)
        ),
        Pen::bold(14.0, theme::GOLD),
    );
    let (height, mut request) = (
        ((lines.rest().height() + 6.0) / survey.foes.len().max(1) as f32 - 6.0).min(104.0),
        None,
    );
    for (nth, foe) in survey.foes.iter().enumerate() {
        if canvas.item(
            &format!("foe-{nth}"),
            lines.take(height, 6.0),
            &item(text, foe),
        ) {
            request = Some(CampRequest::Sheet(foe.clone().into()));
        }
    }
    request
}

/// Someone by their own name, with their calling, origin and trait.
pub fn item(text: &Text, hero: &FighterPreview) -> Item<String> {
    let sheet = hero.sheet();
    let words = Words {
        text,
        setup: sheet.setup,
    };
    let nature = text.list(sheet.kit.origin_and_trait().map(|it| words.gear(it)));
    let detail = [calling(text, hero), nature, items::possessions(text, hero)].join("\n");
    Item {
        label: words.fighter(&sheet),
        detail,
        ..items::fighter(text, hero, sheet.side())
    }
}

pub fn calling(text: &Text, hero: &FighterPreview) -> String {
    let sheet = hero.sheet();
    tr!(
        text,
        "camp-calling",
        kind = Words {
            text,
            setup: sheet.setup
        }
        .profile(sheet.identity.profile),
        level = sheet.stats.level
    )
}
