//! The hopefuls and the stall, or at a run's end its fallen.

use bevy_egui::egui::{Align2, Rect};

use super::camp::{CampRequest, Survey, item, previews};
use crate::content::cost::cost;
use crate::content::{Coins, Kind};
use crate::gui::screens::items;
use crate::gui::ui::{Canvas, Item, Pen, column, grid, theme};
use crate::modes::gauntlet::{Deal, DealError, Run, Stage, TEAM};
use crate::text::{Text, signed, tr};

pub fn obstacle(text: &Text, obstacle: DealError) -> String {
    match obstacle {
        DealError::Price(Coins(price)) => tr!(text, "obstacle-price", price = price),
        plain => text.variant("obstacle", plain),
    }
}

fn coins(text: &Text, Coins(price): Coins) -> String {
    tr!(text, "camp-coins", price = price)
}

pub fn of(run: &Run, text: &Text) -> Vec<Item<CampRequest>> {
    let camp = &run.camp;
    if matches!(run.stage(), Stage::Won | Stage::Lost) {
        let fallen = previews(run, &camp.fallen, TEAM);
        let mourned = |(nth, hero)| {
            Item {
                id: format!("fallen-{nth}"),
                aside: tr!(text, "chip-dead"),
                ..item(text, hero)
            }
            .map(|_| CampRequest::Sheet(hero.clone().into()))
        };
        return fallen.iter().enumerate().map(mourned).collect();
    }
    let candidates = previews(run, &camp.candidates, TEAM)
        .into_iter()
        .enumerate()
        .map(|(nth, hero)| {
            let (deal, item) = (Deal::Recruit(nth), item(text, &hero));
            let aside = match run.price(deal) {
                Ok(price) if price > Coins(0) => coins(text, price),
                _ => item.aside.clone(),
            };
            Item {
                id: format!("hopeful-{nth}"),
                aside,
                is_open: run.check(deal).is_ok(),
                ..item
            }
            .map(|_| CampRequest::Deal(deal))
        });
    let wares = camp.stall.iter().enumerate().filter_map(|(nth, ware)| {
        let (item, &price) = items::possession(text, run.content(), run.rules(), &ware.0)
            .zip(run.gauntlet().wares.get(ware))?;
        let is_open = price <= camp.purse && run.stage() == Stage::Camp;
        Some(
            Item {
                id: format!("ware-{nth}"),
                aside: coins(text, price),
                is_open,
                ..item
            }
            .map(|_| CampRequest::Ware(nth)),
        )
    });
    candidates.chain(wares).collect()
}

/// Each of the team, with what a ware would do for them.
pub fn takers(run: &Run, ware: usize, text: &Text) -> Vec<Item<CampRequest>> {
    let takers = previews(run, &run.camp.team, TEAM)
        .into_iter()
        .enumerate()
        .map(|(hero, before)| {
            let (deal, item) = (
                Deal::Buy {
                    ware,
                    hero,
                    forget: None,
                },
                Item {
                    id: hero.to_string(),
                    aside: String::new(),
                    ..item(text, &before)
                },
            );
            let after = run
                .check(deal)
                .and_then(|_| run.with_ware(&run.camp.team[hero], &run.camp.stall[ware], None));
            match after.map(|it| run.preview(&it)) {
                Ok(Ok(after)) => {
                    let gain = cost(&after.sheet()).0 as i32 - cost(&before.sheet()).0 as i32;
                    let detail = tr!(
                        text,
                        "camp-would-have",
                        now = items::possessions(text, &before),
                        then = items::possessions(text, &after)
                    );
                    Item {
                        aside: tr!(text, "builder-change", points = signed(gain)),
                        detail,
                        ..item
                    }
                    .map(|_| CampRequest::Deal(deal))
                }
                Err(DealError::SpellbookFull) if !run.camp.team[hero].fighter.spells.is_empty() => {
                    Item {
                        detail: obstacle(text, DealError::SpellbookFull),
                        ..item
                    }
                    .map(|_| CampRequest::Spell { ware, hero })
                }
                refused => Item {
                    detail: obstacle(text, refused.err().unwrap_or(DealError::NotOnOffer)),
                    is_open: false,
                    ..item
                }
                .map(|_| CampRequest::Deal(deal)),
            }
        });
    takers.collect()
}

pub fn spells_to_forget(
    run: &Run,
    ware: usize,
    hero: usize,
    text: &Text,
) -> Vec<Item<CampRequest>> {
    let spells = run
        .camp
        .team
        .get(hero)
        .into_iter()
        .flat_map(|it| it.fighter.spells.iter().enumerate());
    let item = |(nth, id): (usize, &String)| {
        let item = items::possession(text, run.content(), run.rules(), &Kind::Spell.key(id))?;
        Some(item.map(|_| {
            CampRequest::Deal(Deal::Buy {
                ware,
                hero,
                forget: Some(nth),
            })
        }))
    };
    spells.filter_map(item).collect()
}

pub fn paint(canvas: &mut Canvas, room: Rect, run: &Run, survey: &Survey) -> Option<CampRequest> {
    let (text, mut lines, stage) = (canvas.text, column(room), run.stage());
    let (id, pen) = (
        format!("camp-{stage:?}").to_lowercase(),
        Pen::bold(
            if matches!(stage, Stage::Won | Stage::Lost) {
                20.0
            } else {
                14.0
            },
            theme::GOLD,
        ),
    );
    canvas.fitted_line(
        lines.take(28.0, 4.0),
        Align2::LEFT_CENTER,
        &tr!(
            text,
            &id,
            starts = run.gauntlet().team.starts,
            bout = run.camp.bouts_won + 1
        ),
        pen,
    );
    let cells = grid(
        lines.rest(),
        if survey.offers.len() > 6 { 4 } else { 3 },
        2,
        8.0,
    );
    let clicked = survey
        .offers
        .iter()
        .zip(cells)
        .filter(|(item, rect)| canvas.item(&item.id, *rect, item));
    clicked.fold(None, |_, (item, _)| Some(item.value.clone()))
}
