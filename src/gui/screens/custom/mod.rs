//! The custom skirmish: any arena, any fighters, and anyone to play each of them.

mod dialogs;
mod draft;
mod sides;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, Rect, vec2};
use dialogs::Dialog;

use super::Screen;
use super::miniature::paint_miniature;
use super::setup_rules::{choose_dice, choose_rules, choose_switches};
use crate::content::{Content, Kind, Library};
use crate::gui::Plan;
use crate::gui::preferences::Preferences;
use crate::gui::session::NextMatch;
use crate::gui::ui::{Button, Canvas, Hud, Paint, Pen, SeedField, column, row, theme};
use crate::modes::skirmish::{Controller, People, Skirmish};
use crate::record::{MatchOptions, Player, fresh_seed};
use crate::rules::{Rules, Ruleset, Setup, Side};
use crate::text::{Text, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Custom), open_table)
        .add_systems(OnExit(Screen::Custom), remember_names)
        .add_systems(
            EguiPrimaryContextPass,
            (survey, draw_table, dialogs::draw_dialog)
                .chain()
                .in_set(Paint::Screen)
                .run_if(in_state(Screen::Custom)),
        );
}

/// It outlives the screen, so that the next skirmish starts from the last.
#[derive(Resource)]
struct Table {
    /// One for each ruleset, so that a look at the other loses nothing.
    skirmishes: [Skirmish; 2],
    people: People,
    is_a_series: bool,
    seed: SeedField,
    first_rules_in_view: usize,
    dialog: Option<Dialog>,
    survey: Option<Survey>,
}

/// What follows from a skirmish under some rules. It is worked out again when either changes.
struct Survey {
    skirmish: Skirmish,
    rules: Rules,
    teams: Vec<sides::Team>,
    /// Or why it cannot be played.
    setup: Result<Setup, String>,
}

impl Table {
    fn skirmish(&mut self, rules: &Rules) -> &mut Skirmish {
        &mut self.skirmishes[rules.ruleset() as usize]
    }
}

fn open_table(
    mut commands: Commands,
    table: Option<ResMut<Table>>,
    mut plan: ResMut<Plan>,
    library: Res<Library>,
    preferences: Res<Preferences>,
) {
    if plan.sandbox.is_some() {
        *plan = Plan::default();
    }
    if let Some(mut table) = table {
        (table.dialog, table.survey) = (None, None);
        return;
    }
    let mut names = preferences.get().player_names.clone();
    names.resize(names.len().clamp(2, People::MAX), String::new());
    commands.insert_resource(Table {
        skirmishes: [Ruleset::Arena, Ruleset::Tactics]
            .map(|ruleset| Skirmish::default_for(&library.content, ruleset)),
        people: People(names),
        is_a_series: false,
        seed: SeedField::default(),
        first_rules_in_view: 0,
        dialog: None,
        survey: None,
    });
}

fn remember_names(table: Res<Table>, mut preferences: ResMut<Preferences>) {
    let typed = table
        .people
        .0
        .iter()
        .rposition(|name| !name.trim().is_empty())
        .map_or(0, |last| last + 1);
    preferences.change(|settings| settings.player_names = table.people.0[..typed].to_vec());
}

fn survey(
    mut table: ResMut<Table>,
    mut plan: ResMut<Plan>,
    library: Res<Library>,
    text: Res<Text>,
) {
    let content = &library.content;
    let Some(rules) = plan.rules(content, &text) else {
        return plan.choose_rules(content, Content::DEFAULT_RULES);
    };
    table.skirmish(&rules).prune(content, rules.ruleset());
    let skirmish = table.skirmish(&rules).clone();
    if !library.is_changed()
        && table
            .survey
            .as_ref()
            .is_some_and(|it| it.skirmish == skirmish && it.rules == rules)
    {
        return;
    }
    let empty = skirmish
        .sides
        .iter()
        .zip(Side::ALL)
        .find(|(picks, _)| picks.is_empty());
    let setup = match empty {
        Some((_, side)) => Err(tr!(text, "custom-empty", side = text.variant("side", side))),
        None => skirmish
            .lineup(content, &*text)
            .setup(content, &rules)
            .map_err(|errors| {
                let first = errors.first().map(|it| {
                    tr!(
                        text,
                        "setup-unplayable",
                        file = it.by_file_name().file.display().to_string(),
                        reason = &*it.message
                    )
                });
                first.unwrap_or_default()
            }),
    };
    let teams = skirmish
        .sides
        .iter()
        .zip(Side::ALL)
        .map(|(picks, side)| sides::Team::of(picks, side, content, &rules, &text))
        .collect();
    table.survey = Some(Survey {
        skirmish,
        rules,
        teams,
        setup,
    });
}

fn draw_table(
    mut hud: Hud,
    mut commands: Commands,
    mut table: ResMut<Table>,
    mut plan: ResMut<Plan>,
    library: Res<Library>,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let mut canvas = hud.canvas("custom")?;
    let (text, content, has_keys) = (canvas.text, &library.content, table.dialog.is_none());
    let Some(survey) = table.survey.take() else {
        return Ok(());
    };
    let page = canvas.page(&tr!(text, "custom-title"), has_keys);
    choose_rules(
        &mut canvas,
        page.header.with_min_x(page.header.right() - 620.0),
        &mut table.first_rules_in_view,
        &mut plan,
        content,
    );

    let mut body = column(page.body);
    let top: Vec<Rect> = row(body.take(214.0, 6.0), 3, 16.0).collect();
    choose_arena(
        &mut canvas,
        top[0].with_max_y(top[0].bottom() - 6.0),
        table.skirmish(&survey.rules),
        &survey,
        content,
    );
    choose_switches(&mut canvas, top[1], &mut plan, content);
    choose_terms(&mut canvas, top[2], &mut table, &mut plan, &survey.rules);
    let (teams, names) = body.rest().split_top_bottom_at_y(page.body.bottom() - 38.0);
    sides::paint(
        &mut canvas,
        teams.with_max_y(teams.bottom() - 10.0),
        &mut table,
        &survey,
        content,
    );
    name_people(&mut canvas, names, &mut table.people);

    let (note, buttons) = page
        .footer
        .split_left_right_at_x(page.footer.right() - 510.0);
    let (draft, start) = buttons.split_left_right_at_x(buttons.left() + 200.0);
    if let Err(why) = &survey.setup {
        canvas.blurb("why", note.shrink(6.0), why, Pen::plain(14.0, theme::HARM));
    }
    if canvas.button("draft", draft, &tr!(text, "draft-title"), Button::Plain) {
        table.dialog = Some(Dialog::Draft(draft::Drafting::new(content, &survey)));
    }
    let seed = table.seed.seed().ok().filter(|_| survey.setup.is_ok());
    let is_started =
        canvas.button(
            "start",
            start.with_min_x(start.left() + 10.0),
            &tr!(text, "setup-start"),
            Button::Main.enabled_if(seed.is_some()),
        ) || (has_keys && !canvas.ui.egui_wants_keyboard_input() && canvas.take_key(Key::Enter));
    if let Some(seed) = seed.filter(|_| is_started) {
        let options = survey.skirmish.options(
            &table.people,
            text,
            seed.unwrap_or_else(fresh_seed),
            table.is_a_series,
        );
        if let Ok(record) = survey.skirmish.record(
            content,
            &survey.rules,
            text,
            MatchOptions {
                real_dice: plan.real_dice,
                ..options
            },
        ) {
            commands.insert_resource(NextMatch::Resumed(record.into(), None));
            next.set(Screen::Starting);
        }
    }
    if page.is_left {
        next.set(Screen::Title);
    }
    table.survey = Some(survey);
    Ok(())
}

fn choose_arena(
    canvas: &mut Canvas,
    room: Rect,
    skirmish: &mut Skirmish,
    survey: &Survey,
    content: &Content,
) {
    let inside = canvas.card(room);
    let (plan, strip) = inside.split_top_bottom_at_y(inside.bottom() - 30.0);
    if let Ok(setup) = &survey.setup {
        paint_miniature(canvas, plan.with_max_y(plan.bottom() - 4.0), setup);
    }
    let ids: Vec<&str> = content.ids(Kind::Arena).collect();
    let Some((at, arena)) = ids
        .iter()
        .position(|&id| id == skirmish.arena)
        .zip(content.arena(&skirmish.arena))
    else {
        return;
    };
    let name = canvas
        .text
        .content(&Kind::Arena.key(ids[at]).dashed(), &arena.name);
    canvas.map.fact("arena", ids[at]);
    if let Some(by) = canvas.chooser("arena", strip, &name) {
        skirmish.arena =
            ids[(at + ids.len()).saturating_add_signed(by.into()) % ids.len()].to_owned();
    }
}

fn choose_terms(
    canvas: &mut Canvas,
    room: Rect,
    table: &mut Table,
    plan: &mut Plan,
    rules: &Rules,
) {
    let (text, mut lines) = (canvas.text, column(room));
    let sides = &mut table.skirmish(rules).sides;
    let switch = canvas.labelled(lines.take(46.0, 6.0), &tr!(text, "custom-sides"));
    if let Some(count) = canvas.switch("sides", switch, &[2, 3, 4], sides.len(), |count| {
        (count.to_string(), tr!(text, "custom-sides-hint"))
    }) {
        sides.resize(count, Vec::new());
    }
    let words = |is_a_series| {
        let id = if is_a_series {
            "custom-series"
        } else {
            "custom-single"
        };
        (tr!(text, id), tr!(text, &format!("{id}-hint")))
    };
    table.is_a_series = canvas
        .switch(
            "best-of-three",
            lines.take(36.0, 6.0),
            &[false, true],
            table.is_a_series,
            words,
        )
        .unwrap_or(table.is_a_series);
    choose_dice(canvas, lines.take(36.0, 6.0), plan);
    canvas.seed_field(lines.rest(), &mut table.seed);
}

fn name_people(canvas: &mut Canvas, room: Rect, people: &mut People) {
    let (text, count) = (canvas.text, people.0.len());
    let (label, fields) = room.split_left_right_at_x(room.left() + 80.0);
    canvas.heading(label, &tr!(text, "custom-players"), theme::DIM);
    let fields =
        fields.with_max_x((fields.left() + 220.0 * count as f32).min(fields.right() - 46.0));
    for ((nth, name), rect) in people.0.iter_mut().enumerate().zip(row(fields, count, 6.0)) {
        canvas.text_field(
            &format!("player-{nth}"),
            rect,
            name,
            &People::default().name(nth, text),
            Player::MAX_NAME_LETTERS,
        );
    }
    let more = Align2::LEFT_CENTER
        .align_size_within_rect(vec2(38.0, 38.0), room.with_min_x(fields.right() + 8.0));
    if count < People::MAX && canvas.button("more-players", more, "+", Button::Plain) {
        people.0.push(String::new());
    }
}

fn player_name(controller: Controller, people: &People, text: &Text) -> String {
    match controller {
        Controller::Person(nth) => people.name(nth, text),
        Controller::Ai(style) => text.seat(crate::ai::Seat::Ai(style)),
    }
}
