//! The camp's page: the team, what the purse can buy, and the bout to come.

use std::cmp::Ordering;

use bevy_egui::egui::{Label, Panel, Ui};

use super::offers::{Request, Summary, coins};
use super::runs::{standing, terms};
use super::{fork, report, team};
use crate::gui::input::UiCommand;

use crate::gui::theme::{self, COLOURS, Font, SIZES, SPACE};
use crate::gui::widgets::{UiExt, page};
use crate::modes::gauntlet::{Run, Stage};
use crate::storage::Shortcut;
use crate::text::{Text, tr};

#[derive(Clone, Copy)]
pub struct Model<'a> {
    pub text: &'a Text,
    pub run: &'a Run,
    pub summary: &'a Summary,
    pub can_undo: bool,
}

pub fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (
        Model {
            text, run, summary, ..
        },
        mut requests,
    ) = (*model, Vec::new());
    page::header(ui, &standing(text, run), |ui| {
        ui.text(Font::Title, COLOURS.accent, coins(text, run.camp.purse));
        ui.weak(terms(text, run));
    });
    let is_left = page::footer(ui, text, |ui| requests.push(footer(ui, model)));
    page::body(ui, |ui| {
        ladder(ui, text, run);
        requests.push(page::column(ui, Panel::right("bout"), SIZES.column, |ui| {
            fork::show_chosen(ui, model)
        }));
        ui.scroll("camp", |ui| {
            let is_open = matches!(run.stage(), Stage::Muster | Stage::Camp);
            if !run.camp.report.is_empty() && run.stage() != Stage::Bout {
                ui.card(|ui| report::show(ui, text, &run.camp.report));
            }
            if is_open && !summary.rewards.is_empty() {
                ui.text(Font::Heading, COLOURS.accent, tr!(text, "camp-rewards"));
                ui.reflow(SIZES.field, &summary.rewards, |ui, item| {
                    requests.push(item.show(ui).clicked().then(|| item.value.clone()))
                });
            }
            if is_open && summary.bouts.len() > 1 {
                requests.push(fork::show_offers(ui, model));
                ui.add_space(SPACE.small);
            }
            ui.reflow(
                SIZES.field + SIZES.control,
                summary.team.iter().enumerate(),
                |ui, (nth, hero)| {
                    requests.push(ui.card(|ui| team::show(ui, model, nth, hero)));
                },
            );
            let id = format!("camp-{:?}", run.stage()).to_lowercase();
            ui.add_space(SPACE.small);
            ui.text(
                Font::Heading,
                COLOURS.accent,
                tr!(
                    text,
                    &id,
                    starts = run.gauntlet().team.starts,
                    bout = run.camp.bouts_won + 1
                ),
            );
            ui.reflow(SIZES.column, &summary.offers, |ui, item| {
                requests.push(item.show(ui).clicked().then(|| item.value.clone()))
            });
        });
    });
    requests
        .into_iter()
        .flatten()
        .next()
        .or(is_left.then_some(Request::Leave))
}

fn footer(
    ui: &mut Ui,
    &Model {
        text,
        run,
        summary,
        can_undo,
    }: &Model,
) -> Option<Request> {
    let (fight, auto_buy) = match run.stage() {
        Stage::Muster => ("camp-fight", Some("camp-choose")),
        Stage::Camp => ("camp-fight", Some("camp-steward")),
        Stage::Bout => ("camp-resume", None),
        Stage::Won | Stage::Lost => return None,
    };
    let fight = ui
        .primary(
            tr!(text, fight),
            run.can_fight() && matches!(summary.setup, Some(Ok(_))),
        )
        .then_some(Request::Fight);
    let Some(auto_buy) = auto_buy else {
        return fight;
    };
    let auto_buy = ui
        .button_if(summary.can_buy_more, tr!(text, auto_buy))
        .clicked()
        .then_some(Request::AutoBuy);
    fight.or(auto_buy).or(Shortcut::Undo
        .button(ui, text, can_undo, true)
        .then_some(Request::Undo))
}

fn ladder(ui: &mut Ui, text: &Text, run: &Run) {
    ui.reflow(
        SIZES.portrait + SPACE.large,
        0..run.gauntlet().bouts.len() as u8,
        |ui, nth| {
            // A bout has a name once it is chosen.
            let bout = run
                .fought()
                .nth(nth.into())
                .or(run.next_bout().filter(|_| nth == run.camp.bouts_won));
            let (colour, mark) = match run.camp.bouts_won.cmp(&nth) {
                Ordering::Greater => (COLOURS.good, "✔".into()),
                Ordering::Equal if run.camp.is_lost => (COLOURS.harm, "×".into()),
                Ordering::Equal => (COLOURS.accent, (nth + 1).to_string()),
                Ordering::Less => (COLOURS.faint, (nth + 1).to_string()),
            };
            theme::floating(colour)
                .inner_margin(SPACE.small)
                .show(ui, |ui| {
                    ui.take_available_width();
                    ui.add(
                        Label::new(
                            Font::SmallBold
                                .text(format!(
                                    "{mark}  {}",
                                    bout.map(|it| text.name(&it.name)).unwrap_or_default()
                                ))
                                .color(colour),
                        )
                        .truncate(),
                    );
                });
        },
    );
}

#[test]
fn treatment_says_what_it_would_change_and_a_bout_and_a_reward_can_be_chosen() {
    use crate::content::Coins;
    use crate::gui::screens::testing;
    use crate::modes::gauntlet::{Deal, Difficulty, auto_buy};
    let (text, content) = (&testing::english(), crate::content::Content::builtin().0);
    let bundle = content
        .gauntlet_bundle(
            crate::content::Content::DEFAULT_GAUNTLET,
            content.rules("classic").unwrap(),
        )
        .unwrap();
    let mut run = Run::new(bundle, Difficulty::default(), 1).unwrap();
    auto_buy::spend(&mut run);
    let setup = run.record(crate::ai::Seat::Human).unwrap().setup;
    let mut end = crate::rules::Snapshot::opening(&setup);
    end.stack = crate::rules::Frame::Over(crate::rules::Outcome {
        winner: Some(crate::modes::gauntlet::TEAM),
        ending: crate::rules::Ending::Judges,
    })
    .into();
    run.finish_bout(&end.view(&setup), []);
    (run.camp.purse, run.camp.team[0].lost.life) = (Coins(500), 1);
    run.camp.rewards = ["barbed", "cleaving", "undying"].map(str::to_owned).into();
    let (run, summary) = (&run, &Summary::of(&run, text));
    let (mut panel, treat) = (
        testing::panel(|ui| {
            show(
                ui,
                &Model {
                    text,
                    run,
                    summary,
                    can_undo: true,
                },
            )
        }),
        format!("Treat: {}", run.camp.team[0].name),
    );
    assert!(
        panel.description(&treat).contains("Life 2 → 3"),
        "{}",
        panel.description(&treat)
    );
    assert!(matches!(
        panel.click(&treat),
        Some(Request::Deal(Deal::Treat(0)))
    ));
    let hardest = &run.bout_of(&run.camp.offers[2]).unwrap().name;
    assert!(matches!(
        panel.click(hardest),
        Some(Request::Deal(Deal::Choose(2)))
    ));
    assert!(matches!(panel.click("Cleaving"), Some(Request::Reward(1))));
    assert!(matches!(panel.click("Undo"), Some(Request::Undo)));
    testing::in_each_layout(|ui, text| {
        _ = show(
            ui,
            &Model {
                text,
                run,
                summary: &Summary::of(run, text),
                can_undo: true,
            },
        )
    });
}
