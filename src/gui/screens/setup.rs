//! The set-up of a ready-made scenario: which one, who plays, and under what rules.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Panel, Ui};

use super::miniature::show_miniature;
use super::records::failure;
use super::rules_form::{edit_plan, edit_seed, parse_seed};
use crate::ai::Seat;
use crate::content::{Content, Kind, Library};
use crate::gui::art::Picture;
use crate::gui::file_events::FileEvent;
use crate::gui::platform::IS_BROWSER;
use crate::gui::session::Plan;
use crate::gui::state::{Paint, Screen};
use crate::gui::theme::{self, COLOURS, Font, SIZES};
use crate::gui::widgets::{Gui, UiExt, page};
use crate::modes::link;
use crate::rules::{Rules, Ruleset, Setup};
use crate::text::{Text, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Setup), open_form)
        .add_systems(
            EguiPrimaryContextPass,
            draw_setup
                .in_set(Paint::Screen)
                .run_if(in_state(Screen::Setup)),
        );
}

#[derive(Resource, Default)]
struct Form {
    /// The rules that the scenarios were listed under.
    rules: Option<String>,
    /// From the smallest battle to the largest.
    scenarios: Vec<Scenario>,
    seed: String,
}

struct Scenario {
    id: String,
    name: String,
    description: String,
    /// Or why it cannot be played under the chosen rules.
    setup: Result<Setup, String>,
}

struct Model<'a> {
    text: &'a Text,
    content: &'a Content,
    plan: &'a Plan,
    form: &'a Form,
}

#[derive(Debug, PartialEq)]
enum Request {
    Plan(Plan),
    Seed(String),
    Start,
    Share,
    Back,
}

fn open_form(mut commands: Commands, mut plan: ResMut<Plan>) {
    if plan.sandbox.is_some() {
        *plan = Plan::default();
    }
    commands.insert_resource(Form {
        seed: plan.seed.map(|seed| seed.to_string()).unwrap_or_default(),
        ..default()
    });
}

fn list_scenarios(content: &Content, text: &Text, plan: &mut Plan) -> Vec<Scenario> {
    // What was chosen may have gone with its mod.
    if content.rules(&plan.rules).is_none() {
        plan.rules = Content::DEFAULT_RULES.into();
    }
    let ruleset = content
        .rules(&plan.rules)
        .map_or(Ruleset::Arena, Rules::ruleset);
    if content.scenario_under(&plan.scenario, ruleset).as_ref() != Some(&plan.scenario) {
        plan.choose_rules(content, &plan.rules.clone());
    }
    let ids = content
        .ids_in(Kind::Scenario, ruleset)
        .filter(|&id| id != Content::SANDBOX_SCENARIO || id == plan.scenario);
    let mut files: Vec<_> = ids
        .filter_map(|id| Some((id, content.scenario(id)?)))
        .collect();
    files.sort_by_key(|(_, file)| {
        file.sides
            .iter()
            .map(|side| side.fighters.len())
            .sum::<usize>()
    });
    let scenarios = files.into_iter().map(|(id, file)| Scenario {
        id: id.to_owned(),
        name: text.content(&format!("scenario-{id}"), &file.name),
        description: text.content(&format!("scenario-{id}-description"), &file.description),
        setup: (Plan {
            scenario: id.to_owned(),
            ..plan.clone()
        }
        .setup(content, text))
        .map_err(|errors| {
            text.clauses(
                errors
                    .first()
                    .map(|error| failure(text, "setup-unplayable", &error.by_file_name())),
            )
        }),
    });
    scenarios.collect()
}

fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let Model {
        text,
        content,
        plan,
        form,
    } = *model;
    let setup = form
        .scenarios
        .iter()
        .find(|it| it.id == plan.scenario)
        .and_then(|it| it.setup.as_ref().ok());
    let (mut edited, mut request) = (plan.clone(), None);
    page::header(ui, &tr!(text, "setup-title"), |_| {});
    let can_start = setup.is_some() && parse_seed(&form.seed).is_ok();
    let is_left = page::footer(ui, text, |ui| {
        request = ui
            .primary(tr!(text, "setup-start"), can_start)
            .then_some(Request::Start);
        if IS_BROWSER && ui.button_if(can_start, tr!(text, "link-share")).clicked() {
            request = Some(Request::Share);
        }
    });
    page::body(ui, |ui| {
        page::column(ui, Panel::right("options"), SIZES.wide_column, |ui| {
            setup.inspect(|setup| super::goals::show_opening_goals(ui, text, setup));
            setup.inspect(|setup| choose_seats(ui, text, setup, &mut edited.seats));
            edited = edit_plan(ui, text, content, &edited).unwrap_or(edited.clone());
            request = edit_seed(ui, text, &form.seed)
                .map(Request::Seed)
                .or(request.take());
        });
        let card = |ui: &mut Ui, scenario: &Scenario| {
            let response = ui.tile(&scenario.name, scenario.id == plan.scenario, |ui| {
                match &scenario.setup {
                    Ok(setup) => show_miniature(ui, setup, SIZES.portrait + SIZES.control),
                    Err(why) => _ = ui.text(Font::Small, COLOURS.harm, why),
                }
                ui.heading(&scenario.name);
                ui.note(&scenario.description);
            });
            if response.clicked() {
                edited.scenario.clone_from(&scenario.id);
            }
        };
        ui.scroll("scenarios", |ui| {
            ui.reflow(SIZES.field + SIZES.icon, &form.scenarios, card)
        });
    });
    request
        .or(is_left.then_some(Request::Back))
        .or((edited != *plan).then_some(Request::Plan(edited)))
}

fn choose_seats(ui: &mut Ui, text: &Text, setup: &Setup, seats: &mut [Seat]) {
    ui.section(tr!(text, "setup-seats"));
    for (side, seat) in setup.sides().zip(seats) {
        let name = text.variant("side", side);
        let team = |ui: &mut Ui| {
            ui.text(Font::Heading, theme::side(side), &name);
            ui.spacing_mut().item_spacing.x = 0.0;
            for member in setup.entrants.iter().filter(|it| it.side == side) {
                ui.picture(&Picture::fighter(setup, member.profile, side), SIZES.icon);
            }
        };
        let words = |seat: &Seat| {
            (
                text.seat(*seat),
                tr!(text, &format!("seat-{}-hint", seat.word())),
            )
        };
        let label = tr!(
            text,
            "control-of",
            control = tr!(text, "setup-seats"),
            subject = &*name
        );
        *seat = ui
            .ends(team, |ui| ui.drop_down(&label, Seat::ALL, seat, words))
            .1
            .unwrap_or(*seat);
    }
}

fn draw_setup(
    mut gui: Gui,
    mut form: ResMut<Form>,
    mut plan: ResMut<Plan>,
    library: Res<Library>,
    mut events: MessageWriter<FileEvent>,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let (mut ui, text) = gui.root("setup")?;
    if library.is_changed() || form.rules.as_ref() != Some(&plan.rules) {
        form.scenarios = list_scenarios(&library.content, text, &mut plan);
        form.rules = Some(plan.rules.clone());
    }
    match show(
        &mut ui,
        &Model {
            text,
            content: &library.content,
            plan: &plan,
            form: &form,
        },
    ) {
        Some(Request::Plan(edited)) => *plan = edited,
        Some(Request::Seed(typed)) => {
            (plan.seed, form.seed) = (parse_seed(&typed).unwrap_or_default(), typed)
        }
        Some(Request::Start) => next.set(Screen::Starting),
        Some(Request::Share) => {
            let record = plan.record(&library.content, text, plan.seed.unwrap_or_default());
            let fragment = record.map(|it| link::to_battle(&it, plan.seed.is_some()));
            events.write_batch(fragment.map(FileEvent::of_sharing));
        }
        Some(Request::Back) => next.set(Screen::Title),
        None => {}
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::screens::testing::{self, in_each_layout};

    #[test]
    fn a_scenario_a_seat_and_a_switch_each_change_the_plan_and_a_bad_seed_stops_the_start() {
        let (text, content, mut plan) =
            (&testing::english(), &Content::builtin().0, Plan::default());
        let form = &Form {
            rules: None,
            scenarios: list_scenarios(content, text, &mut plan),
            seed: "x".into(),
        };
        let mut panel = testing::panel(|ui| {
            show(
                ui,
                &Model {
                    text,
                    content,
                    plan: &plan,
                    form,
                },
            )
        });
        assert_eq!(
            panel.click("Duel"),
            Some(Request::Plan(Plan {
                scenario: "duel".into(),
                ..plan.clone()
            }))
        );
        panel.click("Who plays: Red");
        assert!(
            matches!(panel.click("Human"), Some(Request::Plan(it)) if it.seats[1] == Seat::Human)
        );
        panel.click("Rule switches");
        assert!(
            matches!(panel.click("Fatigue"), Some(Request::Plan(it)) if it.switches.len() == 1)
        );
        assert_eq!(panel.click("Start the battle"), None);
        in_each_layout(|ui, text| {
            _ = show(
                ui,
                &Model {
                    text,
                    content,
                    plan: &plan,
                    form,
                },
            )
        });
    }
}
