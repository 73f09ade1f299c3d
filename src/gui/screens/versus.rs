//! The set-up for two people at one machine. All of it is remembered.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::draft::{Drafting, Purpose};
use super::records::failure;
use super::rules_form::choose_rules;
use crate::ai::Seat;
use crate::content::{Content, Library, lineup::LineupOptions};
use crate::gui::art::Picture;
use crate::gui::preferences::Preferences;
use crate::gui::session::NextMatch;
use crate::gui::state::{Paint, Screen};
use crate::gui::theme::{COLOURS, Font, SIZES, SPACE};
use crate::gui::widgets::{Gui, UiExt, page};
use crate::modes::skirmish::{Controller, People, Skirmish};
use crate::record::{MatchOptions, Player, Record, Score, fresh_seed};
use crate::rules::{FighterId, Rules, Side};
use crate::storage::{Diagnostic, Teams, Versus, Wins};
use crate::text::{Text, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Versus), open_form)
        .add_systems(OnExit(Screen::Versus), |mut commands: Commands| {
            commands.remove_resource::<Form>()
        })
        .add_systems(
            EguiPrimaryContextPass,
            draw_versus
                .in_set(Paint::Screen)
                .run_if(in_state(Screen::Versus)),
        );
}

#[derive(Resource, Clone, Debug, PartialEq)]
struct Form {
    people: People,
    versus: Versus,
    has_hints: bool,
    problem: Option<String>,
}

struct Model<'a> {
    text: &'a Text,
    content: &'a Content,
    form: &'a Form,
    wins: &'a Wins,
}

#[derive(Debug, PartialEq)]
enum Request {
    Edit(Form),
    Start,
    Back,
}

pub fn tally_line(text: &Text, wins: &Wins, [first, second]: &[String; 2]) -> String {
    tr!(
        text,
        "versus-tally",
        first = &**first,
        second = &**second,
        won = wins.of(first, second),
        lost = wins.of(second, first)
    )
}

fn open_form(mut commands: Commands, preferences: Res<Preferences>) {
    let (settings, mut names) = (preferences.get(), preferences.get().player_names.clone());
    names.resize(names.len().max(2), String::new());
    commands.insert_resource(Form {
        people: People(names),
        versus: settings.versus.clone(),
        has_hints: !settings.hints_off,
        problem: None,
    });
}

impl Form {
    /// The default rules, if those that were chosen have gone with their mod.
    fn rules_id<'a>(&'a self, content: &Content) -> &'a str {
        self.versus
            .rules
            .as_deref()
            .filter(|id| content.rules(id).is_some())
            .unwrap_or(Content::DEFAULT_RULES)
    }

    fn options(&self) -> LineupOptions {
        LineupOptions {
            goal: self.versus.goal,
            has_starts: self.versus.placing,
            ..LineupOptions::default()
        }
    }

    fn names(&self, text: &Text) -> [String; 2] {
        [0, 1].map(|nth| self.people.name(nth, text))
    }

    fn ready_made(
        &self,
        scenario: &str,
        content: &Content,
        rules: &Rules,
        text: &Text,
    ) -> Result<Record, Vec<Diagnostic>> {
        let mut record = Record::new(
            content.bundle_with(scenario, rules, self.options())?,
            MatchOptions::new([Seat::Human; 2], fresh_seed()),
        )?;
        let team = |side| {
            (0..)
                .zip(&record.setup.entrants)
                .filter(|(_, it)| it.side == side)
                .map(|(id, _)| FighterId(id))
                .collect()
        };
        let players = self.names(text).into_iter().zip(Side::ALL);
        record.options.players = players
            .map(|(name, side)| Player {
                name: Some(name),
                seat: Seat::Human,
                fighters: team(side),
            })
            .collect();
        record.options.score = (!self.versus.single_battle).then(Score::default);
        Ok(record)
    }
}

fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (text, names, mut form, mut is_started) = (
        model.text,
        model.form.names(model.text),
        model.form.clone(),
        false,
    );
    let problem = (names[0] == names[1]).then(|| tr!(text, "versus-same-name"));
    page::header(ui, &tr!(text, "versus-title"), |_| {});
    let is_left = page::footer(ui, text, |ui| {
        is_started = ui.primary(tr!(text, "versus-start"), problem.is_none());
        problem
            .clone()
            .or(form.problem.clone())
            .inspect(|it| page::status(ui, &Err(it.clone())));
    });
    let with_hint = |id: &str| (tr!(text, id), tr!(text, &format!("{id}-hint")));
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = SPACE.medium;
        ui.reflow(
            SIZES.field,
            form.people
                .0
                .iter_mut()
                .enumerate()
                .zip([Side::Blue, Side::Red]),
            |ui, ((nth, name), side)| {
                ui.vertical_centered(|ui| {
                    ui.picture(&Picture::body("knight").of_side(side), SIZES.portrait);
                    ui.text_field(
                        &People::default().name(nth, text),
                        name,
                        Player::MAX_NAME_LETTERS,
                        SIZES.field,
                    );
                });
            },
        );
        ui.vertical_centered(|ui| {
            ui.text(
                Font::Heading,
                COLOURS.accent,
                tally_line(text, model.wins, &names),
            )
        });
        if let Some(id) = choose_rules(ui, text, model.content, form.rules_id(model.content)) {
            form.versus.rules = Some(id);
        }
        let Versus {
            teams,
            single_battle,
            goal,
            placing,
            ..
        } = &mut form.versus;
        let words = |teams| with_hint(&format!("versus-{teams:?}").to_lowercase());
        *teams = ui
            .field(tr!(text, "versus-teams"), |ui| {
                ui.segments([Teams::Draft, Teams::Skirmish, Teams::Duel], *teams, words)
            })
            .unwrap_or(*teams);
        ui.note(words(*teams).1);
        let words = |is_single| {
            with_hint(if is_single {
                "custom-single"
            } else {
                "custom-series"
            })
        };
        *single_battle = ui
            .field(tr!(text, "custom-length"), |ui| {
                ui.segments([false, true], *single_battle, words)
            })
            .unwrap_or(*single_battle);
        (*goal, *placing) = super::goals::edit_goal(ui, text, *goal, *placing);
        let (label, tip) = with_hint("settings-hints");
        form.has_hints = ui
            .switch(form.has_hints, label, tip)
            .unwrap_or(form.has_hints);
    };
    page::body(ui, |ui| {
        ui.scroll("form", |ui| {
            ui.vertical_centered(|ui| {
                ui.set_max_width(SIZES.dialog);
                ui.card(contents);
            })
        })
    });
    match () {
        () if is_started => Some(Request::Start),
        () if is_left => Some(Request::Back),
        () => (form != *model.form).then_some(Request::Edit(form)),
    }
}

fn draw_versus(
    mut gui: Gui,
    mut commands: Commands,
    (mut form, mut preferences, library): (ResMut<Form>, ResMut<Preferences>, Res<Library>),
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let ((mut ui, text), content) = (gui.root("versus")?, &library.content);
    let is_started = match show(
        &mut ui,
        &Model {
            text,
            content,
            form: &form,
            wins: &preferences.get().wins,
        },
    ) {
        None => return Ok(()),
        Some(Request::Edit(edited)) => {
            *form = Form {
                problem: None,
                ..edited
            };
            return Ok(());
        }
        Some(request) => request == Request::Start,
    };
    preferences.change(|settings| {
        (settings.versus, settings.hints_off) = (form.versus.clone(), !form.has_hints);
        settings.player_names = form.people.typed();
    });
    let Some(rules) = content.rules(form.rules_id(content)).filter(|_| is_started) else {
        next.set(Screen::Title);
        return Ok(());
    };
    let scenario = match form.versus.teams {
        Teams::Skirmish => Content::DEFAULT_SCENARIO,
        Teams::Duel => "duel",
        Teams::Draft => {
            let default_controllers = [0, 1, 0, 1].map(Controller::Person);
            let skirmish = Skirmish {
                sides: vec![Vec::new(); 2],
                default_controllers,
                options: form.options(),
                ..Skirmish::default_for(content, rules.ruleset())
            };
            let purpose = Purpose::Versus {
                is_series: !form.versus.single_battle,
            };
            commands.insert_resource(Drafting::new(
                content,
                rules.clone(),
                skirmish,
                form.people.clone(),
                purpose,
            ));
            next.set(Screen::Draft);
            return Ok(());
        }
    };
    match form.ready_made(scenario, content, rules, text) {
        Ok(record) => {
            commands.insert_resource(NextMatch::Resumed(record.into(), None));
            next.set(Screen::Starting);
        }
        Err(errors) => {
            form.problem = errors
                .first()
                .map(|error| failure(text, "setup-unplayable", &error.by_file_name()))
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Key;

    use super::*;
    use crate::gui::screens::testing::{self, in_each_layout};

    fn form(names: [&str; 2]) -> Form {
        Form {
            people: People(names.map(str::to_owned).into()),
            versus: Versus::default(),
            has_hints: true,
            problem: None,
        }
    }

    #[test]
    fn tab_goes_from_the_first_name_to_the_second_and_the_tally_is_shown() {
        let (text, content, form, mut wins) = (
            &testing::english(),
            &Content::builtin().0,
            &form(["Ada", "Bo"]),
            Wins::default(),
        );
        wins.add("Bo", "Ada");
        let mut panel = testing::panel(|ui| {
            show(
                ui,
                &Model {
                    text,
                    content,
                    form,
                    wins: &wins,
                },
            )
        });
        assert!(panel.texts().contains(&"Ada v Bo: 0 – 1".to_owned()));
        panel.click("Player 1");
        panel.press(Key::Tab);
        assert_eq!(panel.focused().as_deref(), Some("Player 2"));
        in_each_layout(|ui, text| {
            _ = show(
                ui,
                &Model {
                    text,
                    content,
                    form,
                    wins: &wins,
                },
            )
        });
    }

    #[test]
    fn two_players_cannot_share_a_name() {
        let (text, content, wins) = (&testing::english(), &Content::builtin().0, &Wins::default());
        let start = |names| {
            testing::panel(|ui| {
                show(
                    ui,
                    &Model {
                        text,
                        content,
                        form: &form(names),
                        wins,
                    },
                )
            })
            .click("Start")
        };
        assert_eq!(
            [start(["Ada", " Ada"]), start(["", ""])],
            [None, Some(Request::Start)]
        );
    }
}
