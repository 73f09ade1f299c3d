//! What the camp offers, each with what it would do.

use super::fork::BoutCard;
use crate::content::{Coins, FighterPreview, Kind};
use crate::gui::screens::items;
use crate::gui::widgets::Item;
use crate::modes::gauntlet::{Deal, DealError, Hero, Run, Stage, TEAM, auto_buy};
use crate::rules::{Setup, Side};
use crate::text::{Text, Words, tr};

#[derive(Clone)]
pub enum Request {
    Deal(Deal),
    /// For somebody who has yet to be chosen.
    Ware(usize),
    Reward(usize),
    /// In place of a spell that has yet to be chosen.
    Spell {
        ware: usize,
        hero: usize,
    },
    Sheet(Box<FighterPreview>),
    AutoBuy,
    Undo,
    Fight,
    Leave,
}

/// What follows from the run as it stands.
pub struct Summary {
    pub team: Vec<FighterPreview>,
    /// For each of the team, what treatment and rest would change.
    pub care: Vec<[String; 2]>,
    pub foes: Vec<FighterPreview>,
    pub bouts: Vec<BoutCard>,
    pub rewards: Vec<Item<Request>>,
    /// The recruits and the wares, or at a run's end its fallen.
    pub offers: Vec<Item<Request>>,
    /// Of the next bout, or why it cannot be fought.
    pub setup: Option<Result<Setup, String>>,
    pub can_buy_more: bool,
}

impl Summary {
    pub fn of(run: &Run, text: &Text) -> Self {
        let lineup = run
            .lineup()
            .filter(|it| it.sides.iter().all(|side| !side.is_empty()));
        let care = |nth| {
            [Deal::Treat(nth), Deal::Rest(nth)]
                .map(|deal| effect(run, deal, nth, text).unwrap_or_default())
        };
        Self {
            team: previews(run, &run.camp.team, TEAM),
            care: (0..run.camp.team.len()).map(care).collect(),
            foes: previews(run, &run.camp.foes, Side::Red),
            bouts: run
                .camp
                .offers
                .iter()
                .filter_map(|it| BoutCard::of(run, it, text))
                .collect(),
            rewards: (run.camp.rewards.iter().enumerate())
                .filter_map(|(nth, id)| {
                    let item =
                        items::possession(text, run.content(), run.rules(), &Kind::Trait.key(id))?;
                    Some(
                        Item {
                            picture: None,
                            ..item
                        }
                        .map(|_| Request::Reward(nth)),
                    )
                })
                .collect(),
            offers: offers(run, text),
            setup: lineup.map(|it| {
                it.setup(run.content(), run.rules())
                    .map_err(|errors| text.clauses(errors.into_iter().map(|it| it.message)))
            }),
            can_buy_more: auto_buy::next_deal(run).is_some(),
        }
    }
}

pub fn previews(run: &Run, heroes: &[Hero], side: Side) -> Vec<FighterPreview> {
    heroes
        .iter()
        .flat_map(|hero| run.preview(hero).map(|it| it.named(&hero.name, side)))
        .collect()
}

/// What a deal would change in one of the team.
fn effect(run: &Run, deal: Deal, hero: usize, text: &Text) -> Result<String, DealError> {
    let mut after = run.clone();
    after.make_deal(deal)?;
    let [before, after] = [run, &after].map(|run| {
        run.preview(&run.camp.team[hero])
            .map_err(|_| DealError::NotOnOffer)
    });
    let (before, after) = (before?, after?);
    let kit = Some(items::possessions(text, &after))
        .filter(|it| *it != items::possessions(text, &before));
    let lines = [items::changes(text, &before, &after)]
        .into_iter()
        .chain(kit.map(|then| tr!(text, "camp-would-have", then = then)));
    Ok(lines
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join("\n"))
}

pub fn refusal(text: &Text, error: DealError) -> String {
    match error {
        DealError::Price(Coins(price)) => tr!(text, "obstacle-price", price = price),
        plain => text.variant("obstacle", plain),
    }
}

pub fn coins(text: &Text, Coins(price): Coins) -> String {
    tr!(text, "camp-coins", price = price)
}

pub fn calling(text: &Text, hero: &FighterPreview) -> String {
    let sheet = hero.sheet();
    tr!(
        text,
        "camp-calling",
        kind = Words {
            text,
            setup: sheet.setup
        }
        .profile(sheet.identity.profile),
        level = sheet.stats.level
    )
}

/// Someone by their own name, with their calling, origin and trait. A click shows their sheet.
pub fn hero_item(text: &Text, hero: &FighterPreview) -> Item<Request> {
    let sheet = hero.sheet();
    let words = Words {
        text,
        setup: sheet.setup,
    };
    let nature = text.list(sheet.kit.origin_and_traits().map(|it| words.gear(it)));
    let detail = [calling(text, hero), nature, items::possessions(text, hero)]
        .into_iter()
        .filter(|it| !it.is_empty());
    let item = Item {
        label: words.fighter(&sheet),
        detail: detail.collect::<Vec<_>>().join("\n"),
        ..items::fighter(text, hero, sheet.side())
    };
    item.map(|_| Request::Sheet(hero.clone().into()))
}

fn offers(run: &Run, text: &Text) -> Vec<Item<Request>> {
    let camp = &run.camp;
    if matches!(run.stage(), Stage::Won | Stage::Lost) {
        return previews(run, &camp.fallen, TEAM)
            .iter()
            .map(|hero| Item {
                aside: tr!(text, "chip-dead"),
                ..hero_item(text, hero)
            })
            .collect();
    }
    let candidates = previews(run, &camp.candidates, TEAM)
        .into_iter()
        .enumerate()
        .map(|(nth, hero)| {
            let (deal, item) = (Deal::Recruit(nth), hero_item(text, &hero));
            let aside = run
                .price(deal)
                .ok()
                .filter(|&price| price > Coins(0))
                .map_or(item.aside.clone(), |price| coins(text, price));
            let effect = run.check(deal).map_or_else(
                |error| refusal(text, error),
                |_| items::in_brief(text, &hero),
            );
            Item {
                aside,
                effect,
                is_enabled: run.check(deal).is_ok(),
                value: Request::Deal(deal),
                ..item
            }
        });
    let wares = camp.stall.iter().enumerate().filter_map(|(nth, ware)| {
        let (item, &price) = items::possession(text, run.content(), run.rules(), &ware.0)
            .zip(run.gauntlet().wares.get(ware))?;
        let is_enabled = price <= camp.purse && run.stage() == Stage::Camp;
        Some(
            Item {
                aside: coins(text, price),
                is_enabled,
                ..item
            }
            .map(|_| Request::Ware(nth)),
        )
    });
    candidates.chain(wares).collect()
}

/// Each of the team, with what a ware would do for them.
pub fn takers(run: &Run, ware: usize, text: &Text) -> Vec<Item<Request>> {
    let taker = |(hero, preview): (usize, &FighterPreview)| {
        let (deal, item) = (
            Deal::Buy {
                ware,
                hero,
                forget: None,
            },
            hero_item(text, preview),
        );
        match effect(run, deal, hero, text) {
            Ok(effect) => Item {
                effect,
                value: Request::Deal(deal),
                ..item
            },
            Err(error) => {
                let is_enabled = error == DealError::SpellbookFull
                    && !run.camp.team[hero].fighter.spells.is_empty();
                Item {
                    effect: refusal(text, error),
                    is_enabled,
                    value: Request::Spell { ware, hero },
                    ..item
                }
            }
        }
    };
    previews(run, &run.camp.team, TEAM)
        .iter()
        .enumerate()
        .map(taker)
        .collect()
}

/// Each of the team, with whether they can take a reward.
pub fn reward_takers(run: &Run, reward: usize, text: &Text) -> Vec<Item<Request>> {
    let taker = |(hero, preview)| {
        let deal = Deal::Reward { reward, hero };
        let effect = effect(run, deal, hero, text);
        Item {
            is_enabled: effect.is_ok(),
            effect: effect.unwrap_or_else(|error| refusal(text, error)),
            value: Request::Deal(deal),
            ..hero_item(text, preview)
        }
    };
    previews(run, &run.camp.team, TEAM)
        .iter()
        .enumerate()
        .map(taker)
        .collect()
}

pub fn spells_to_forget(run: &Run, ware: usize, hero: usize, text: &Text) -> Vec<Item<Request>> {
    let item = |(nth, id): (usize, &String)| {
        let (item, deal) = (
            items::possession(text, run.content(), run.rules(), &Kind::Spell.key(id))?,
            Deal::Buy {
                ware,
                hero,
                forget: Some(nth),
            },
        );
        Some(
            Item {
                effect: effect(run, deal, hero, text).unwrap_or_default(),
                ..item
            }
            .map(|_| Request::Deal(deal)),
        )
    };
    run.camp
        .team
        .get(hero)
        .into_iter()
        .flat_map(|it| it.fighter.spells.iter().enumerate())
        .filter_map(item)
        .collect()
}
