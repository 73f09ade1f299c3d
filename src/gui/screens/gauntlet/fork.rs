//! The bouts that can be fought next, and the chosen one in full.

use bevy_egui::egui::Ui;

use super::offers::{Request, coins, hero_item, previews};
use super::panel::Model;
use crate::content::cost::{Points, cost};
use crate::content::{Coins, FighterPreview, Kind};
use crate::gui::art::Picture;
use crate::gui::screens::{goals, miniature::show_miniature};
use crate::gui::theme::{COLOURS, Font, SIZES};
use crate::gui::widgets::{ResponseExt, UiExt};
use crate::modes::gauntlet::{Deal, Offer, Run};
use crate::rules::{Side, StockGoal};
use crate::text::{Text, Words, tr};

/// An offer in words and pictures.
pub struct BoutCard {
    name: String,
    prize: String,
    terms: String,
    goal: String,
    foes: Vec<(Picture, String)>,
}

impl BoutCard {
    pub fn of(run: &Run, offer: &Offer, text: &Text) -> Option<Self> {
        let bout = run.bout_of(offer)?;
        let arena = text.content(
            &Kind::Arena.key(&bout.arena).dashed(),
            &run.content().arena(&bout.arena)?.name,
        );
        let foe = |it: &FighterPreview| {
            let sheet = it.sheet();
            (
                Picture::holding(&sheet, None),
                format!(
                    "{}: {}",
                    Words {
                        text,
                        setup: sheet.setup
                    }
                    .fighter(&sheet),
                    super::offers::calling(text, it)
                ),
            )
        };
        Some(Self {
            name: text.name(&bout.name),
            prize: if offer.prize > Coins(0) {
                coins(text, offer.prize)
            } else {
                String::new()
            },
            terms: tr!(
                text,
                "camp-offer",
                arena = arena,
                points = run.danger(offer)
            ),
            goal: text.variant(
                if bout.goal == StockGoal::Rout {
                    "stock-about"
                } else {
                    "stock"
                },
                bout.goal,
            ),
            foes: previews(run, &offer.foes, Side::Red)
                .iter()
                .map(foe)
                .collect(),
        })
    }
}

pub fn show_offers(
    ui: &mut Ui,
    &Model {
        text, run, summary, ..
    }: &Model,
) -> Option<Request> {
    let mut request = None;
    ui.text(Font::Heading, COLOURS.accent, tr!(text, "camp-offers"));
    ui.reflow(
        SIZES.field,
        summary.bouts.iter().enumerate(),
        |ui, (nth, card)| {
            let tile = ui.tile(&card.name, nth == run.camp.chosen, |ui| {
                ui.ends(
                    |ui| ui.text(Font::Bold, COLOURS.text, &card.name),
                    |ui| ui.text(Font::SmallBold, COLOURS.accent, &card.prize),
                );
                ui.text(Font::Small, COLOURS.info, &card.goal);
                ui.note(&card.terms);
                ui.line(|ui| {
                    ui.spacing_mut().item_spacing.x = 0.0;
                    card.foes
                        .iter()
                        .for_each(|(picture, _)| _ = ui.picture(picture, SIZES.control));
                });
            });
            if tile
                .tip(Vec::from_iter(card.foes.iter().map(|(_, name)| &**name)).join("\n"))
                .clicked()
            {
                request = Some(Request::Deal(Deal::Choose(nth)));
            }
        },
    );
    request
}

pub fn show_chosen(
    ui: &mut Ui,
    &Model {
        text, run, summary, ..
    }: &Model,
) -> Option<Request> {
    let Some(card) = summary.bouts.get(run.camp.chosen) else {
        ui.picture(&Picture::prop("laurel"), SIZES.field);
        return None;
    };
    ui.ends(
        |ui| ui.heading(&card.name),
        |ui| ui.text(Font::Bold, COLOURS.accent, &card.prize),
    );
    match &summary.setup {
        Some(Ok(setup)) => {
            show_miniature(ui, setup, SIZES.portrait + SIZES.thumbnail);
            goals::show_opening_goals(ui, text, setup);
        }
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
