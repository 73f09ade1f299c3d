//! The card of one of the team, with what can be bought for their wounds and their weariness.

use bevy_egui::egui::{Button, Ui};

use super::offers::{Request, calling, refusal};
use super::panel::Model;
use crate::content::FighterPreview;
use crate::content::cost::cost;
use crate::gui::art::Picture;
use crate::gui::screens::{items, sheet};
use crate::gui::theme::{COLOURS, Font, SIZES};
use crate::gui::widgets::{Pip, ResponseExt, UiExt};
use crate::modes::gauntlet::{Deal, DealError, Stage};
use crate::rules::{Health, Value};
use crate::text::{Words, tr};

pub fn show(
    ui: &mut Ui,
    &Model {
        text, run, summary, ..
    }: &Model,
    nth: usize,
    preview: &FighterPreview,
) -> Option<Request> {
    let (sheet, hero, mut request) = (preview.sheet(), run.camp.team.get(nth)?, None);
    let (words, name) = (
        Words {
            text,
            setup: sheet.setup,
        },
        text.name(&hero.name),
    );
    ui.horizontal_top(|ui| {
        ui.picture(
            &Picture::holding(&sheet, None),
            SIZES.thumbnail + SIZES.icon,
        );
        ui.vertical(|ui| {
            let opener = ui.add(
                Button::new(Font::Heading.text(&name))
                    .frame_when_inactive(false)
                    .wrap(),
            );
            request = opener
                .tip(tr!(text, "camp-sheet"))
                .clicked()
                .then(|| Request::Sheet(preview.clone().into()));
            ui.note(calling(text, preview));
        });
    });
    ui.line(|ui| {
        sheet::show_life(ui, text, &sheet);
        Pip::Stamina.show(
            ui,
            &words.value(Value::Stamina),
            sheet.stamina.0,
            sheet.stamina.0.saturating_add(hero.lost.stamina),
        );
        (sheet.health() != Health::Healthy)
            .then(|| ui.text(Font::SmallBold, COLOURS.harm, words.health(sheet.health())));
    });
    ui.line(|ui| {
        for gear in sheet.kit.origin_and_traits() {
            ui.text(Font::SmallBold, COLOURS.info, words.gear(gear))
                .tip(words.describe_gear(gear, None));
        }
    });
    ui.text(Font::Small, COLOURS.text, items::possessions(text, preview));
    let bouts_left = run.gauntlet().bouts_a_level - hero.bouts % run.gauntlet().bouts_a_level;
    let prospects = if sheet.stats.level < run.rules().highest_level() {
        "camp-prospects"
    } else {
        "custom-points"
    };
    ui.note(tr!(
        text,
        prospects,
        points = cost(&sheet).0,
        bouts = bouts_left
    ));
    if !matches!(run.stage(), Stage::Muster | Stage::Camp) {
        return request;
    }
    let [treated, rested] = &summary.care[nth];
    let deals = [
        (Deal::Treat(nth), "camp-treat", &**treated),
        (Deal::Rest(nth), "camp-rest", rested),
        (Deal::Dismiss(nth), "camp-dismiss", ""),
    ];
    ui.horizontal_wrapped(|ui| {
        for (deal, id, effect) in deals
            .into_iter()
            .filter(|it| run.price(it.0) != Err(DealError::Needless))
        {
            let (verb, verdict) = (tr!(text, id), run.check(deal));
            let price = run.price(deal).ok().filter(|it| it.0 > 0);
            let label = price.map_or(verb.clone(), |price| {
                tr!(text, "named-number", name = &*verb, number = price.0)
            });
            let tip = verdict.map_or_else(
                |error| refusal(text, error),
                |_| format!("{}\n{effect}", tr!(text, &format!("{id}-hint"))),
            );
            let response = ui.button_if(verdict.is_ok(), label).named(tr!(
                text,
                "control-of",
                control = verb,
                subject = &*name
            ));
            if response.tip(tip.trim()).clicked() {
                request = Some(Request::Deal(deal));
            }
        }
    });
    request
}
