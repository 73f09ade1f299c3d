//! Places a scenario's fighters, paints its zones and sets its goals, by rewriting the text.

use bevy_egui::egui::{Id, Ui};

use super::page::Page;
use super::painter::{Overlay, grid};
use crate::content::{Content, GoalDef, Kind, ScenarioDef};
use crate::gui::art::Picture;
use crate::gui::theme::{self, COLOURS, Font};
use crate::gui::widgets::UiExt;
use crate::rules::{Cell, Goal, MAX_ZONES, Ruleset, Side, Snapshot};
use crate::storage::ron::locate::{Step, editing::with_field};
use crate::text::{Text, Words, tr};

/// For a goal that is set here. The text can say any other number.
const HOLD_ROUNDS: u8 = 3;
const SURVIVE_ROUNDS: u8 = 5;
const LAST_ARRIVAL: u8 = 10;

#[derive(Clone, Default)]
struct Tool {
    /// The zone that is being painted, if fighters are not being moved.
    zone: Option<String>,
    /// A stroke that begins on the zone takes cells out of it.
    is_erasing: bool,
    /// The chosen fighter: their side, and their place in it.
    fighter: (usize, usize),
}

#[derive(Clone, Copy)]
struct Model<'a> {
    text: &'a Text,
    source: &'a str,
    scenario: &'a ScenarioDef,
}

/// Returns the text, if it was changed.
pub(super) fn show(
    ui: &mut Ui,
    text: &Text,
    content: &Content,
    page: &Page,
    scenario: &ScenarioDef,
) -> Option<String> {
    let (arena, id) = (content.arena(&scenario.arena)?, Id::new(&page.file.path));
    let (mut tool, model) = (
        ui.data(|data| data.get_temp::<Tool>(id))
            .unwrap_or_default(),
        Model {
            text,
            source: &page.text,
            scenario,
        },
    );
    choose_tool(ui, model, &mut tool);
    let entrants = || {
        let sides = scenario.sides.iter().take(Side::ALL.len()).enumerate();
        sides.flat_map(|(side, it)| {
            it.fighters
                .iter()
                .enumerate()
                .map(move |(nth, entrant)| ((side, nth), entrant))
        })
    };
    let figures = entrants().map(|(place, it)| {
        let picture =
            Picture::content(content, &Kind::Fighter.key(&it.fighter)).of_side(Side::ALL[place.0]);
        Overlay {
            cell: it.at,
            picture: Some(picture),
            fill: (place == tool.fighter && tool.zone.is_none()).then_some(COLOURS.accent),
            number: it.arrives,
        }
    });
    let zones = scenario.zones.iter().flat_map(|(name, cells)| {
        let fill = if tool.zone.as_ref() == Some(name) {
            COLOURS.accent
        } else {
            COLOURS.info.gamma_multiply(0.5)
        };
        cells.iter().map(move |&cell| Overlay {
            cell,
            picture: None,
            fill: Some(fill),
            number: None,
        })
    });
    let pressed = grid(
        ui,
        text,
        content,
        arena,
        &Vec::from_iter(zones.chain(figures)),
    );
    let is_new_stroke = ui.input(|input| input.pointer.any_pressed());
    let is_floor = |cell: &Cell| content.board(arena, Ruleset::Arena).floor().contains(*cell);
    let on_the_grid =
        pressed.and_then(
            |cell| match (&tool.zone, entrants().find(|(_, it)| it.at == cell)) {
                (Some(zone), _) => {
                    if is_new_stroke {
                        tool.is_erasing = scenario
                            .zones
                            .get(zone)
                            .is_some_and(|it| it.contains(&cell));
                    }
                    (tool.is_erasing || is_floor(&cell))
                        .then(|| model.painted(zone, cell, tool.is_erasing))?
                }
                // A drag over someone else does not take them up.
                (None, Some((there, _))) => {
                    tool.fighter = if is_new_stroke { there } else { tool.fighter };
                    None
                }
                (None, None) => is_floor(&cell).then(|| {
                    with_field(
                        model.source,
                        &entrant_path(tool.fighter),
                        "at",
                        Some(&cell_text(cell)),
                    )
                })?,
            },
        );
    let of_fighter = fighter_fields(ui, model, tool.fighter);
    let setup = page
        .valid
        .as_ref()
        .and_then(|it| it.setup.as_ref())
        .filter(|_| page.errors.is_empty());
    let mut of_sides = None;
    for side in Side::ALL.into_iter().take(scenario.sides.len()) {
        let goal = setup
            .map(|setup| Words { text, setup }.goal(&Snapshot::opening(setup).view(setup), side));
        ui.text(
            Font::Bold,
            theme::side(side),
            tr!(
                text,
                "goal-of",
                side = text.variant("side", side),
                goal = goal.unwrap_or("…".into())
            ),
        );
        of_sides = ui
            .horizontal_wrapped(|ui| side_fields(ui, model, side, tool.fighter))
            .inner
            .or(of_sides);
    }
    ui.data_mut(|data| data.insert_temp(id, tool));
    on_the_grid.or(of_fighter).or(of_sides)
}

fn choose_tool(ui: &mut Ui, Model { text, scenario, .. }: Model, tool: &mut Tool) {
    let unused = (1..)
        .map(|nth| format!("Zone {nth}"))
        .find(|it| !scenario.zones.contains_key(it))
        .filter(|_| scenario.zones.len() < MAX_ZONES);
    let zones = scenario
        .zones
        .keys()
        .map(|it| (Some(it.clone()), text.name(it)));
    let tools = [(None, tr!(text, "workshop-fighters"))]
        .into_iter()
        .chain(zones)
        .chain(unused.map(|it| (Some(it), tr!(text, "workshop-new-zone"))));
    ui.horizontal_wrapped(|ui| {
        tools.for_each(|(zone, label)| _ = ui.selectable_value(&mut tool.zone, zone, label))
    });
    ui.note(tr!(text, "workshop-place"));
}

fn fighter_fields(
    ui: &mut Ui,
    Model {
        text,
        source,
        scenario,
    }: Model,
    (side, nth): (usize, usize),
) -> Option<String> {
    let (entrant, path) = (
        scenario.sides.get(side)?.fighters.get(nth)?,
        entrant_path((side, nth)),
    );
    let label = tr!(text, "workshop-arrives");
    let (round, is_noncombatant) =
        ui.field(entrant.name.as_ref().unwrap_or(&entrant.fighter), |ui| {
            ui.label(&label);
            let round = ui.drop_down(
                &label,
                1..=LAST_ARRIVAL,
                &entrant.arrives.unwrap_or(1),
                |it| (it.to_string(), String::new()),
            );
            (
                round,
                ui.switch(
                    entrant.noncombatant,
                    tr!(text, "workshop-noncombatant"),
                    String::new(),
                ),
            )
        });
    let arrives = round.and_then(|it| {
        with_field(
            source,
            &path,
            "arrives",
            (it > 1).then_some(&it.to_string()),
        )
    });
    arrives.or_else(|| {
        with_field(
            source,
            &path,
            "noncombatant",
            is_noncombatant?.then_some("true"),
        )
    })
}

fn side_fields(
    ui: &mut Ui,
    Model {
        text,
        source,
        scenario,
    }: Model,
    side: Side,
    chosen: (usize, usize),
) -> Option<String> {
    let (path, entrant) = (
        ["sides".into(), side.index().into()],
        scenario
            .sides
            .get(chosen.0)
            .and_then(|it| it.fighters.get(chosen.1)),
    );
    let named = |id| {
        tr!(
            text,
            "control-of",
            control = tr!(text, id),
            subject = text.variant("side", side)
        )
    };
    let tag = entrant.map(|it| {
        it.tag.clone().unwrap_or(format!(
            "{:?} {}",
            Side::ALL[chosen.0 % Side::ALL.len()],
            chosen.1 + 1
        ))
    });
    let mut goals: Vec<(Option<GoalDef>, String)> = vec![(None, tr!(text, "aim-rout"))];
    for (zone, name) in scenario.zones.keys().map(|it| (it, text.name(it))) {
        goals.push((
            Some(Goal::Hold {
                zone: zone.clone(),
                rounds: HOLD_ROUNDS,
            }),
            tr!(text, "aim-hold", zone = &*name, rounds = HOLD_ROUNDS),
        ));
        goals.push((
            Some(Goal::Reach {
                zone: zone.clone(),
                count: 1,
                who: None,
            }),
            tr!(text, "aim-reach", zone = name, count = 1),
        ));
    }
    goals.push((
        Some(Goal::Survive {
            rounds: SURVIVE_ROUNDS,
        }),
        tr!(text, "aim-survive", rounds = SURVIVE_ROUNDS),
    ));
    goals.extend(entrant.zip(tag).map(|(it, tag)| {
        let name = text.name(it.name.as_ref().unwrap_or(&it.fighter));
        match Side::ALL
            .get(chosen.0)
            .is_some_and(|&it| scenario.team_of(it) == scenario.team_of(side))
        {
            true => (
                Some(Goal::Guard(tag)),
                tr!(text, "aim-guard", fighters = name),
            ),
            false => (
                Some(Goal::Fell(tag)),
                tr!(text, "aim-fell", fighters = name),
            ),
        }
    }));
    let unset = (None, tr!(text, "workshop-set-goal"));
    let goal = ui.drop_down(&named("workshop-set-goal"), goals, &unset, |it| {
        (crate::text::capitalised(&it.1), String::new())
    });
    let label = |zone: &Option<&String>| {
        (
            zone.map_or(tr!(text, "workshop-no-start"), |it| text.name(it)),
            tr!(text, "setup-placing-hint"),
        )
    };
    let zones = [None].into_iter().chain(scenario.zones.keys().map(Some));
    let start = ui.drop_down(
        &named("workshop-start"),
        zones,
        &scenario.sides[side.index()].start.as_ref(),
        label,
    );
    if let Some((goal, _)) = goal {
        let tagged = match goal.as_ref().and_then(Goal::who) {
            Some(tag) => with_field(
                source,
                &entrant_path(chosen),
                "tag",
                Some(&format!("{tag:?}")),
            )?,
            None => source.to_owned(),
        };
        return with_field(
            &tagged,
            &path,
            "goal",
            goal.map(|it| goal_text(&it)).as_deref(),
        );
    }
    with_field(
        source,
        &path,
        "start",
        start?.map(|it| format!("{it:?}")).as_deref(),
    )
}

impl Model<'_> {
    fn painted(&self, zone: &str, cell: Cell, is_erasing: bool) -> Option<String> {
        let mut cells = self.scenario.zones.get(zone).cloned().unwrap_or_default();
        if cells.contains(&cell) != is_erasing {
            return None;
        }
        cells.retain(|&it| it != cell);
        cells.extend((!is_erasing).then_some(cell));
        let list = format!(
            "[{}]",
            Vec::from_iter(cells.iter().copied().map(cell_text)).join(", ")
        );
        let source = if self.scenario.zones.is_empty() {
            &with_field(self.source, &[], "zones", Some("{}"))?
        } else {
            self.source
        };
        with_field(
            source,
            &["zones".into()],
            &format!("{zone:?}"),
            (!cells.is_empty()).then_some(&list),
        )
    }
}

fn entrant_path((side, nth): (usize, usize)) -> [Step; 4] {
    ["sides".into(), side.into(), "fighters".into(), nth.into()]
}

fn cell_text(cell: Cell) -> String {
    format!("({}, {})", cell.x, cell.y)
}

fn goal_text(goal: &GoalDef) -> String {
    let on_one_line = ron::ser::PrettyConfig::new().compact_structs(true);
    ron::ser::to_string_pretty(goal, on_one_line).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::read_scenario;
    use crate::gui::screens::testing;
    use crate::testing::source;

    const DUEL: &str = r#"(name: "A", arena: "pit", sides: [
        (fighters: [(fighter: "knight", at: (1, 7))]), // Mine.
        (fighters: [(fighter: "knight", name: "Mara", at: (9, 7))]),
    ])"#;

    fn read(text: &str) -> ScenarioDef {
        assert!(text.contains("// Mine."));
        let content = Content::builtin()
            .0
            .with_files([source("a.scenario.ron", text)])
            .unwrap();
        content.scenario("a").unwrap().clone()
    }

    #[test]
    fn a_zone_is_painted_and_erased_a_cell_at_a_time() {
        let paint = |source: &str, x, is_erasing| {
            Model {
                text: &testing::english(),
                source,
                scenario: &read(source),
            }
            .painted("Top", Cell::new(x, 7), is_erasing)
            .unwrap()
        };
        let two = paint(&paint(DUEL, 4, false), 5, false);
        assert_eq!(read(&two).zones["Top"], [Cell::new(4, 7), Cell::new(5, 7)]);
        assert!(
            read(&paint(&paint(&two, 4, true), 5, true))
                .zones
                .is_empty()
        );
    }

    #[test]
    fn a_goal_tags_its_fighter_and_an_arrival_is_written_beside_them() {
        let (text, scenario) = (
            &testing::english(),
            &read_scenario(source("a.scenario.ron", DUEL)).unwrap(),
        );
        let model = Model {
            text,
            source: DUEL,
            scenario,
        };
        let mut panel = testing::panel(|ui| {
            side_fields(ui, model, Side::Blue, (1, 0)).or(fighter_fields(ui, model, (1, 0)))
        });
        panel.click("Set a goal: Blue");
        let hunt = read(&panel.click("Fell Mara").unwrap());
        assert_eq!(
            hunt.sides[0].goal,
            hunt.sides[1].fighters[0].tag.clone().map(Goal::Fell)
        );
        assert!(hunt.sides[0].goal.is_some());
        panel.click("Arrives in round");
        assert!(panel.click("3").unwrap().contains("arrives: 3, at: (9, 7)"));
    }
}
