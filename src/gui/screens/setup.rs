//! The set-up screen: scenario, seats, switches and seed.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Key, Rect, vec2};

use super::setup_rules::{choose_dice, choose_rules, choose_switches};
use super::{Screen, miniature::paint_miniature};
use crate::ai::Seat;
use crate::content::{Content, Kind, Library};
use crate::gui::Plan;
use crate::gui::art::Picture;
use crate::gui::ui::{Button, Canvas, Hud, Paint, Pen, SeedField, column, row, theme};
use crate::rules::{Rules, Ruleset, Setup};
use crate::text::{Text, tr};

const CARDS_IN_VIEW: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Setup), (open_form, list_scenarios).chain())
        .add_systems(
            Update,
            list_scenarios.run_if(in_state(Screen::Setup).and_then(is_list_outdated)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw_setup
                .in_set(Paint::Screen)
                .run_if(in_state(Screen::Setup)),
        );
}

#[derive(Resource, Default)]
struct Form {
    /// The rules that the cards were made under.
    rules: String,
    /// From the smallest battle to the largest.
    scenarios: Vec<ScenarioCard>,
    first_in_view: usize,
    first_rules_in_view: usize,
    seed: SeedField,
}

struct ScenarioCard {
    id: String,
    name: String,
    description: String,
    size: usize,
    /// Or why it cannot be played under the chosen rules.
    setup: Result<Setup, String>,
}

impl ScenarioCard {
    fn new(content: &Content, text: &Text, plan: &Plan, id: &str) -> Option<Self> {
        let scenario = content.scenario(id)?;
        let setup = Plan {
            scenario: id.to_owned(),
            ..plan.clone()
        }
        .setup(content, text);
        Some(Self {
            id: id.to_owned(),
            name: text.content(&format!("scenario-{id}"), &scenario.name),
            description: text.content(&format!("scenario-{id}-description"), &scenario.description),
            size: scenario.sides.iter().map(|side| side.fighters.len()).sum(),
            setup: setup.map_err(|errors| {
                let first = errors.first().map(|error| {
                    let file = error.by_file_name().file.display().to_string();
                    tr!(
                        text,
                        "setup-unplayable",
                        file = file,
                        reason = &*error.message
                    )
                });
                first.unwrap_or_default()
            }),
        })
    }
}

fn open_form(mut commands: Commands, mut plan: ResMut<Plan>) {
    if plan.sandbox.is_some() {
        *plan = Plan::default();
    }
    let seed = plan.seed.map(|seed| seed.to_string()).unwrap_or_default();
    commands.insert_resource(Form {
        seed: SeedField(seed),
        ..default()
    });
}

fn is_list_outdated(form: Option<Res<Form>>, plan: Res<Plan>, library: Res<Library>) -> bool {
    library.is_changed() || form.is_some_and(|form| form.rules != plan.rules)
}

fn list_scenarios(
    mut form: ResMut<Form>,
    mut plan: ResMut<Plan>,
    library: Res<Library>,
    text: Res<Text>,
) {
    let content = &library.content;
    // What was chosen may have gone with its mod.
    if content.rules(&plan.rules).is_none() {
        plan.rules = Content::DEFAULT_RULES.into();
    }
    let ruleset = content
        .rules(&plan.rules)
        .map_or(Ruleset::Arena, Rules::ruleset);
    if content.scenario_under(&plan.scenario, ruleset).as_ref() != Some(&plan.scenario) {
        let rules = plan.rules.clone();
        plan.choose_rules(content, &rules);
    }
    let ids = content
        .ids_in(Kind::Scenario, ruleset)
        .filter(|&id| id != Plan::SANDBOX_SCENARIO || id == plan.scenario);
    form.scenarios = ids
        .filter_map(|id| ScenarioCard::new(content, &text, &plan, id))
        .collect();
    form.scenarios.sort_by_key(|card| card.size);
    let chosen = form
        .scenarios
        .iter()
        .position(|card| card.id == plan.scenario);
    form.first_in_view = (chosen.unwrap_or(0) + 1).saturating_sub(CARDS_IN_VIEW);
    form.rules.clone_from(&plan.rules);
}

fn draw_setup(
    mut hud: Hud,
    mut form: ResMut<Form>,
    mut plan: ResMut<Plan>,
    library: Res<Library>,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let mut canvas = hud.canvas("setup")?;
    let text = canvas.text;
    let room = Rect::from_center_size(canvas.screen.center(), vec2(1140.0, 750.0));
    let mut page = column(room);
    let header = page.take(44.0, 10.0);
    choose_rules(
        &mut canvas,
        header.with_min_x(header.right() - 620.0),
        &mut form.first_rules_in_view,
        &mut plan,
        &library.content,
    );
    canvas.line(
        header,
        Align2::LEFT_CENTER,
        &tr!(text, "setup-title"),
        Pen::bold(30.0, theme::IVORY),
    );
    choose_scenario(&mut canvas, page.take(300.0, 20.0), &mut form, &mut plan);

    let (seats, options) = page.take(300.0, 0.0).split_left_right_at_fraction(0.62);
    let chosen = form.scenarios.iter().find(|card| card.id == plan.scenario);
    let setup = chosen.and_then(|card| card.setup.as_ref().ok());
    let is_playable = setup.is_some();
    if let Some(setup) = setup {
        choose_seats(
            &mut canvas,
            seats.with_max_x(seats.right() - 30.0),
            setup,
            &mut plan,
        );
    }
    let mut options = column(options);
    choose_switches(
        &mut canvas,
        options.take(214.0, 0.0),
        &mut plan,
        &library.content,
    );
    canvas.seed_field(options.rest(), &mut form.seed);
    let has_seed = form.seed.seed().map(|seed| plan.seed = seed).is_ok();

    let back = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(150.0, 52.0), room);
    if canvas.button("back", back, &tr!(text, "back"), Button::Plain)
        || canvas.take_key(Key::Escape)
    {
        next.set(Screen::Title);
    }
    let dice = Align2::CENTER_BOTTOM
        .align_size_within_rect(vec2(340.0, 44.0), room.with_max_y(room.bottom() - 4.0));
    choose_dice(&mut canvas, dice, &mut plan);
    let start = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(300.0, 52.0), room);
    let kind = if is_playable && has_seed {
        Button::Main
    } else {
        Button::Disabled
    };
    if canvas.button("start", start, &tr!(text, "setup-start"), kind)
        || (kind == Button::Main && canvas.take_key(Key::Enter))
    {
        next.set(Screen::Starting);
    }
    Ok(())
}

fn choose_scenario(canvas: &mut Canvas, room: Rect, form: &mut Form, plan: &mut Plan) {
    let mut room = column(room);
    let heading = room.take(26.0, 4.0);
    canvas.heading(heading, &tr!(canvas.text, "setup-scenario"), theme::DIM);
    canvas.pager(
        "scenarios",
        heading,
        &mut form.first_in_view,
        CARDS_IN_VIEW,
        form.scenarios.len(),
    );

    let in_view = form.scenarios.iter().skip(form.first_in_view);
    for (card, rect) in in_view.zip(row(
        room.rest(),
        form.scenarios.len().clamp(CARDS_IN_VIEW - 1, CARDS_IN_VIEW),
        14.0,
    )) {
        if canvas.choice(
            &format!("scenario-{}", card.id),
            rect,
            plan.scenario == card.id,
        ) {
            plan.scenario.clone_from(&card.id);
        }
        let mut inside = column(rect.shrink(14.0));
        let preview = inside.take(150.0, 8.0);
        match &card.setup {
            Ok(setup) => paint_miniature(canvas, preview, setup),
            Err(why) => drop(canvas.paragraph(preview, why, Pen::plain(13.0, theme::HARM))),
        }
        canvas.line(
            inside.take(24.0, 2.0),
            Align2::LEFT_CENTER,
            &card.name,
            Pen::bold(19.0, theme::IVORY),
        );
        canvas.paragraph(
            inside.rest(),
            &card.description,
            Pen::plain(13.0, theme::DIM),
        );
    }
}

fn choose_seats(canvas: &mut Canvas, room: Rect, setup: &Setup, plan: &mut Plan) {
    let text = canvas.text;
    let mut room = column(room);
    canvas.heading(room.take(26.0, 4.0), &tr!(text, "setup-seats"), theme::DIM);
    for side in setup.sides() {
        let rect = room.take(60.0, 8.0);
        canvas.panel(rect, theme::PANEL, (1.0, theme::LINE));
        let (name, rest) = rect
            .shrink2(vec2(14.0, 6.0))
            .split_left_right_at_x(rect.left() + 72.0);
        let (team, switch) = rest.split_left_right_at_x(rest.right() - 440.0);
        canvas.line(
            name,
            Align2::LEFT_CENTER,
            &text.variant("side", side),
            Pen::bold(17.0, theme::side(side)),
        );

        let members: Vec<_> = setup
            .entrants
            .iter()
            .filter(|entrant| entrant.side == side)
            .collect();
        let team =
            team.with_max_x((team.left() + 50.0 * members.len() as f32).min(team.right() - 8.0));
        for (member, place) in members.iter().zip(row(team, members.len(), 0.0)) {
            let place = Rect::from_center_size(place.center(), vec2(46.0, 46.0));
            canvas.picture(
                place,
                Picture::fighter(setup, member.profile, side),
                Color32::WHITE,
            );
        }

        let seat = &mut plan.seats[side.index()];
        let words = |seat: Seat| {
            let id = format!("seat-{}", seat.word());
            (tr!(text, &id), tr!(text, &format!("{id}-hint")))
        };
        let name = format!("seat-{side:?}");
        *seat = canvas
            .switch(
                &name,
                switch.shrink2(vec2(0.0, 5.0)),
                &Seat::ALL,
                *seat,
                words,
            )
            .unwrap_or(*seat);
    }
}
