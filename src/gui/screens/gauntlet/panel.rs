//! The camp's page: the team, what the purse can buy, and the bout to come.

use std::cmp::Ordering;

use bevy_egui::egui::{Label, Panel, Ui};

use super::offers::{Request, Summary, coins, hero_item};
use super::runs::{standing, terms};
use super::team;
use crate::content::cost::{Points, cost};
use crate::content::{Coins, FighterPreview};
use crate::gui::art::Picture;
use crate::gui::input::UiCommand;
use crate::gui::screens::miniature::show_miniature;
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
            bout(ui, model)
        }));
        ui.scroll("camp", |ui| {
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
        (0..).zip(&run.gauntlet().bouts),
        |ui, (nth, bout)| {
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
                                .text(format!("{mark}  {}", text.name(&bout.name)))
                                .color(colour),
                        )
                        .truncate(),
                    );
                });
        },
    );
}

fn bout(
    ui: &mut Ui,
    &Model {
        text, run, summary, ..
    }: &Model,
) -> Option<Request> {
    let Some(bout) = run.next_bout() else {
        ui.picture(&Picture::prop("laurel"), SIZES.field);
        return None;
    };
    let prize = |ui: &mut Ui| {
        (bout.prize > Coins(0))
            .then(|| ui.text(Font::Bold, COLOURS.accent, coins(text, bout.prize)))
    };
    ui.ends(|ui| ui.heading(text.name(&bout.name)), prize);
    match &summary.setup {
        Some(Ok(setup)) => show_miniature(ui, setup, SIZES.portrait + SIZES.thumbnail),
        Some(Err(why)) => _ = ui.text(Font::Small, COLOURS.harm, why),
        None => {}
    }
    let total = |side: &[FighterPreview]| {
        side.iter()
            .map(FighterPreview::sheet)
            .filter(|it| it.is_standing())
            .map(|it| cost(&it))
            .sum::<Points>()
            .0
    };
    ui.text(
        Font::Bold,
        COLOURS.accent,
        tr!(
            text,
            "camp-odds",
            team = total(&summary.team),
            foes = total(&summary.foes)
        ),
    );
    summary
        .foes
        .iter()
        .map(|foe| hero_item(text, foe))
        .filter(|item| item.show(ui).clicked())
        .fold(None, |_, item| Some(item.value))
}

#[test]
fn treatment_says_what_it_would_change_before_it_is_bought() {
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
    (
        run.camp.bouts_won,
        run.camp.purse,
        run.camp.team[0].lost.life,
    ) = (1, Coins(500), 1);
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
