//! The custom skirmish: any arena, any fighters, and anyone to play each of them.

mod sides;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Panel, Ui};
use sides::{Change, Team};

use super::draft::{Drafted, Drafting, Purpose};
use super::goals::edit_goal;
use super::items;
use super::miniature::show_miniature;
use super::records::failure;
use super::rules_form::{edit_plan, edit_seed, parse_seed};
use crate::content::lineup::LineupOptions;
use crate::content::{Content, Kind, Library};
use crate::gui::file_events::FileEvent;
use crate::gui::platform::IS_BROWSER;
use crate::gui::preferences::Preferences;
use crate::gui::session::{NextMatch, Plan};
use crate::gui::state::{Paint, Screen};
use crate::gui::theme::SIZES;
use crate::gui::widgets::{Answer, Gui, Item, UiExt, page, picker};
use crate::modes::link;
use crate::modes::skirmish::{People, Skirmish};
use crate::record::{MatchOptions, Player, fresh_seed};
use crate::rules::{Rules, Ruleset, Setup, Side};
use crate::text::{Text, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Custom), open_form)
        .add_systems(OnExit(Screen::Custom), remember_names)
        .add_systems(
            EguiPrimaryContextPass,
            draw_custom
                .in_set(Paint::Screen)
                .run_if(in_state(Screen::Custom)),
        );
}

/// It outlives the screen, so that the next skirmish starts from the last.
#[derive(Resource)]
struct Form {
    /// One for each ruleset, so that a look at the other loses nothing.
    skirmishes: [Skirmish; 2],
    people: People,
    is_series: bool,
    seed: String,
    picker: Option<Vec<Item<Change>>>,
    preview: Option<Preview>,
}

/// What follows from a skirmish under some rules. It is worked out again when either changes.
struct Preview {
    skirmish: Skirmish,
    rules: Rules,
    teams: Vec<Team>,
    /// Or why it cannot be played.
    setup: Result<Setup, String>,
}

struct Model<'a> {
    text: &'a Text,
    content: &'a Content,
    plan: &'a Plan,
    form: &'a Form,
    preview: &'a Preview,
}

#[derive(Debug, PartialEq)]
enum Request {
    Change(Change),
    /// A fighter for a side, in place of one or as one more.
    Choose(Side, Option<usize>),
    Plan(Plan),
    People(People),
    Series(bool),
    Seed(String),
    Draft,
    Start,
    Share,
    Back,
}

impl Form {
    fn new(content: &Content) -> Self {
        let skirmishes = [Ruleset::Arena, Ruleset::Tactics]
            .map(|ruleset| Skirmish::default_for(content, ruleset));
        Self {
            skirmishes,
            people: People(vec![String::new(); 2]),
            is_series: false,
            seed: String::new(),
            picker: None,
            preview: None,
        }
    }
}

impl Preview {
    fn of(skirmish: Skirmish, rules: Rules, content: &Content, text: &Text) -> Self {
        let sides = || skirmish.sides.iter().zip(Side::ALL);
        let setup = match sides().find(|(picks, _)| picks.is_empty()) {
            Some((_, side)) => Err(tr!(text, "custom-empty", side = text.variant("side", side))),
            None if skirmish.options.allies[1..skirmish.sides.len().max(1)]
                .iter()
                .all(Option::is_some) =>
            {
                Err(tr!(text, "custom-all-allied"))
            }
            None => (skirmish.lineup(content, text).setup(content, &rules)).map_err(|errors| {
                text.clauses(
                    errors
                        .first()
                        .map(|error| failure(text, "setup-unplayable", &error.by_file_name())),
                )
            }),
        };
        Self {
            teams: sides()
                .map(|(picks, side)| Team::of(picks, side, content, &rules, text))
                .collect(),
            setup,
            skirmish,
            rules,
        }
    }
}

fn open_form(world: &mut World) {
    if world.resource::<Plan>().sandbox.is_some() {
        world.insert_resource(Plan::default());
    }
    let mut form = world
        .remove_resource::<Form>()
        .unwrap_or_else(|| Form::new(&world.resource::<Library>().content));
    let mut names = world.resource::<Preferences>().get().player_names.clone();
    names.resize(
        names.len().clamp(form.people.0.len(), People::MAX),
        String::new(),
    );
    if let Some((Drafted(skirmish), preview)) = world
        .remove_resource::<Drafted>()
        .zip(form.preview.as_ref())
    {
        form.skirmishes[preview.rules.ruleset() as usize] = skirmish;
    }
    world.insert_resource(Form {
        people: People(names),
        picker: None,
        preview: None,
        ..form
    });
}

fn remember_names(form: Res<Form>, mut preferences: ResMut<Preferences>) {
    preferences.change(|settings| settings.player_names = form.people.typed());
}

fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (text, mut requests) = (model.text, Vec::new());
    page::header(ui, &tr!(text, "custom-title"), |_| {});
    let is_left = page::footer(ui, text, |ui| {
        let can_start = model.preview.setup.is_ok() && parse_seed(&model.form.seed).is_ok();
        requests.push(
            ui.primary(tr!(text, "setup-start"), can_start)
                .then_some(Request::Start),
        );
        requests.push(
            ui.button(tr!(text, "draft-title"))
                .clicked()
                .then_some(Request::Draft),
        );
        let is_shared = IS_BROWSER && ui.button_if(can_start, tr!(text, "link-share")).clicked();
        requests.push(is_shared.then_some(Request::Share));
        model
            .preview
            .setup
            .as_ref()
            .err()
            .inspect(|why| page::status(ui, &Err(why.to_string())));
    });
    page::body(ui, |ui| {
        requests.push(page::column(
            ui,
            Panel::right("options"),
            SIZES.column + SIZES.thumbnail,
            |ui| options(ui, model),
        ));
        ui.scroll("teams", |ui| {
            requests.push(name_people(ui, text, &model.form.people).map(Request::People));
            ui.reflow(
                SIZES.column + SIZES.control,
                &model.preview.teams,
                |ui, team| requests.push(ui.card(|ui| sides::show(ui, model, team))),
            );
        });
    });
    requests
        .into_iter()
        .flatten()
        .next()
        .or(is_left.then_some(Request::Back))
}

fn options(
    ui: &mut Ui,
    &Model {
        text,
        content,
        plan,
        form,
        preview,
    }: &Model,
) -> Option<Request> {
    preview
        .setup
        .iter()
        .for_each(|setup| show_miniature(ui, setup, SIZES.portrait + SIZES.thumbnail));
    let arena_name = |id: &&str| {
        (
            content
                .arena(id)
                .map(|it| text.content(&Kind::Arena.key(id).dashed(), &it.name))
                .unwrap_or_default(),
            String::new(),
        )
    };
    let (label, skirmish) = (tr!(text, "custom-arena"), &preview.skirmish);
    let arena = ui.field(&label, |ui| {
        ui.drop_down(
            &label,
            content.ids(Kind::Arena),
            &&*skirmish.arena,
            arena_name,
        )
    });
    let counts = |ui: &mut Ui| {
        ui.segments(2..=Side::ALL.len(), skirmish.sides.len(), |it| {
            (it.to_string(), tr!(text, "custom-sides-hint"))
        })
    };
    let length = |is_series| {
        let id = if is_series {
            "custom-series"
        } else {
            "custom-single"
        };
        (tr!(text, id), tr!(text, &format!("{id}-hint")))
    };
    let (goal, has_starts) =
        edit_goal(ui, text, skirmish.options.goal, skirmish.options.has_starts);
    let options = LineupOptions {
        goal,
        has_starts,
        ..skirmish.options
    };
    let requests = [
        (options != skirmish.options).then_some(Request::Change(Change::Options(options))),
        arena.map(|id| Request::Change(Change::Arena(id.to_owned()))),
        ui.field(tr!(text, "custom-sides"), counts)
            .map(|count| Request::Change(Change::Sides(count))),
        ui.field(tr!(text, "custom-length"), |ui| {
            ui.segments([false, true], form.is_series, length)
        })
        .map(Request::Series),
        edit_plan(ui, text, content, plan).map(Request::Plan),
        edit_seed(ui, text, &form.seed).map(Request::Seed),
    ];
    requests.into_iter().flatten().next()
}

fn name_people(ui: &mut Ui, text: &Text, people: &People) -> Option<People> {
    let mut edited = people.clone();
    ui.field(tr!(text, "custom-players"), |ui| {
        for (nth, name) in edited.0.iter_mut().enumerate() {
            ui.text_field(
                &People::default().name(nth, text),
                name,
                Player::MAX_NAME_LETTERS,
                SIZES.portrait + SIZES.control,
            );
        }
        if edited.0.len() < People::MAX && ui.button(tr!(text, "custom-add-player")).clicked() {
            edited.0.push(String::new());
        }
    });
    (edited != *people).then_some(edited)
}

fn draw_custom(
    mut gui: Gui,
    mut commands: Commands,
    (mut form, mut plan, library): (ResMut<Form>, ResMut<Plan>, Res<Library>),
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let ((mut ui, text), content) = (gui.root("custom")?, &library.content);
    let Some(rules) = plan.rules(content, text) else {
        plan.choose_rules(content, Content::DEFAULT_RULES);
        return Ok(());
    };
    let nth = rules.ruleset() as usize;
    form.skirmishes[nth].prune(content, rules.ruleset());
    let kept = form.preview.take().filter(|it| {
        !library.is_changed() && it.skirmish == form.skirmishes[nth] && it.rules == rules
    });
    let preview =
        kept.unwrap_or_else(|| Preview::of(form.skirmishes[nth].clone(), rules, content, text));
    let mut request = show(
        &mut ui,
        &Model {
            text,
            content,
            plan: &plan,
            form: &form,
            preview: &preview,
        },
    );
    if let Some(answer) = form
        .picker
        .as_ref()
        .and_then(|items| picker(&ui, text, &tr!(text, "custom-add"), items))
    {
        form.picker = None;
        if let Answer::Given(change) = answer {
            request = Some(Request::Change(change));
        }
    }
    let Preview {
        skirmish, rules, ..
    } = &preview;
    match request {
        Some(Request::Change(change)) => change.apply(&mut form.skirmishes[nth]),
        Some(Request::Choose(side, place)) => {
            let fighters = items::fighters(text, content, rules, side).into_iter();
            form.picker = Some(
                fighters
                    .map(|item| item.map(|id| Change::Fighter(side, place, id)))
                    .collect(),
            );
        }
        Some(Request::Plan(edited)) => *plan = edited,
        Some(Request::People(people)) => form.people = people,
        Some(Request::Series(is_series)) => form.is_series = is_series,
        Some(Request::Seed(seed)) => form.seed = seed,
        Some(Request::Draft) => {
            commands.insert_resource(Drafting::new(
                content,
                rules.clone(),
                skirmish.clone(),
                form.people.clone(),
                Purpose::Custom,
            ));
            next.set(Screen::Draft);
        }
        Some(request @ (Request::Start | Request::Share)) => {
            let typed = parse_seed(&form.seed).unwrap_or_default();
            let seed = typed.unwrap_or_else(fresh_seed);
            let options = MatchOptions {
                real_dice: plan.real_dice,
                ..skirmish.options(&form.people, text, seed, form.is_series)
            };
            match (request, skirmish.record(content, rules, text, options)) {
                (Request::Share, Ok(record)) => {
                    commands.write_message(FileEvent::of_sharing(link::to_battle(
                        &record,
                        typed.is_some(),
                    )));
                }
                (_, Ok(record)) => {
                    commands.insert_resource(NextMatch::Resumed(record.into(), None));
                    next.set(Screen::Starting);
                }
                (_, Err(_)) => {}
            }
        }
        Some(Request::Back) => next.set(Screen::Title),
        None => {}
    }
    form.preview = Some(preview);
    Ok(())
}

#[test]
fn a_fighter_is_seated_swapped_and_removed_by_name() {
    use super::testing;
    let (text, content, plan) = (&testing::english(), &Content::builtin().0, &Plan::default());
    let form = &Form::new(content);
    let preview = &Preview::of(
        form.skirmishes[0].clone(),
        plan.rules(content, text).unwrap(),
        content,
        text,
    );
    let mut panel = testing::panel(|ui| {
        show(
            ui,
            &Model {
                text,
                content,
                plan,
                form,
                preview,
            },
        )
    });
    assert_eq!(
        panel.click("Swap: Red Knight"),
        Some(Request::Choose(Side::Red, Some(0)))
    );
    assert_eq!(
        panel.click("Remove: Blue Knight"),
        Some(Request::Change(Change::Remove(Side::Blue, 0)))
    );
    let with_a_hill = LineupOptions {
        goal: crate::rules::StockGoal::Hill,
        ..LineupOptions::default()
    };
    assert_eq!(
        panel.click("Hill"),
        Some(Request::Change(Change::Options(with_a_hill)))
    );
    panel.click("Who plays: Red");
    let second = crate::modes::skirmish::Controller::Person(1);
    assert_eq!(
        panel.click("Player 2"),
        Some(Request::Change(Change::Seat(Side::Red, None, second)))
    );
    testing::in_each_layout(|ui, text| {
        _ = show(
            ui,
            &Model {
                text,
                content,
                plan,
                form,
                preview,
            },
        )
    });
}
