//! A card for each side: its fighters, who plays them, and what they cost.

use bevy_egui::egui::{Button, Ui};

use super::{Model, Request};
use crate::ai::Seat;
use crate::content::Content;
use crate::content::cost::{Points, cost};
use crate::content::lineup::LineupOptions;
use crate::gui::screens::draft::controller_name;
use crate::gui::screens::items;
use crate::gui::theme::{self, COLOURS, Font, SIZES};
use crate::gui::widgets::{Item, ResponseExt, UiExt, image};
use crate::modes::skirmish::{Controller, Pick, Skirmish};
use crate::rules::{Rules, Side};
use crate::text::{Text, tr};

pub struct Team {
    side: Side,
    fighters: Vec<Item<Points>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Arena(String),
    Sides(usize),
    Options(LineupOptions),
    /// In place of one, or as one more.
    Fighter(Side, Option<usize>, String),
    Remove(Side, usize),
    /// Of one fighter, or of the whole side.
    Seat(Side, Option<usize>, Controller),
}

impl Team {
    pub fn of(picks: &[Pick], side: Side, content: &Content, rules: &Rules, text: &Text) -> Self {
        let item = |pick: &Pick| match content.preview_by_id(&pick.fighter, rules) {
            Ok(preview) => items::fighter(text, &preview, side).map(|_| cost(&preview.sheet())),
            Err(_) => Item::new(Points(0), pick.fighter.clone(), String::new()),
        };
        Self {
            side,
            fighters: picks.iter().map(item).collect(),
        }
    }
}

impl Change {
    /// A fighter may have gone with their mod since the change was offered.
    pub fn apply(self, skirmish: &mut Skirmish) {
        let has = |side: Side, nth: usize| {
            skirmish
                .sides
                .get(side.index())
                .is_some_and(|picks| nth < picks.len())
        };
        match self {
            Change::Arena(id) => skirmish.arena = id,
            Change::Sides(count) => {
                skirmish.sides.resize(count, Vec::new());
                // Two sides are never allies, and have no control to say so.
                skirmish.options.allies[if count == 2 { 0 } else { count }..].fill(None);
            }
            Change::Options(options) => skirmish.options = options,
            Change::Fighter(side, None, id) => skirmish.add_fighter(side, id),
            Change::Fighter(side, Some(nth), id) if has(side, nth) => {
                skirmish.sides[side.index()][nth].fighter = id
            }
            Change::Remove(side, nth) if has(side, nth) => {
                _ = skirmish.sides[side.index()].remove(nth)
            }
            Change::Seat(side, Some(nth), controller) if has(side, nth) => {
                skirmish.sides[side.index()][nth].controller = controller
            }
            Change::Seat(side, None, controller) => {
                skirmish
                    .sides
                    .get_mut(side.index())
                    .into_iter()
                    .flatten()
                    .for_each(|pick| pick.controller = controller);
                skirmish.default_controllers[side.index()] = controller;
            }
            Change::Fighter(..) | Change::Remove(..) | Change::Seat(..) => {}
        }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    model: &Model,
    &Team { side, ref fighters }: &Team,
) -> Option<Request> {
    let (text, skirmish, people, mut request) = (
        model.text,
        &model.preview.skirmish,
        &model.form.people,
        None,
    );
    let (side_name, named) = (text.variant("side", side), |id, subject: &str| {
        tr!(
            text,
            "control-of",
            control = tr!(text, id),
            subject = subject
        )
    });
    // `None` stands for several.
    let seat = |ui: &mut Ui, subject: &str, now: Option<Controller>, nth| {
        let machines = Seat::ALL.into_iter().filter_map(|seat| {
            if let Seat::Ai(style) = seat {
                Some(Controller::Ai(style))
            } else {
                None
            }
        });
        let words = |it: &Option<Controller>| match *it {
            Some(it @ Controller::Ai(style)) => (
                controller_name(text, people, it),
                tr!(text, &format!("seat-{}-hint", Seat::Ai(style).word())),
            ),
            Some(it) => (controller_name(text, people, it), String::new()),
            None => (tr!(text, "custom-all"), String::new()),
        };
        ui.set_max_width(SIZES.portrait + SIZES.icon);
        let options = (0..people.0.len())
            .map(Controller::Person)
            .chain(machines)
            .map(Some);
        let chosen = ui
            .push_id(nth, |ui| {
                ui.drop_down(&named("setup-seats", subject), options, &now, words)
            })
            .inner
            .flatten();
        chosen.map(|controller| Request::Change(Change::Seat(side, nth, controller)))
    };
    let heading = |ui: &mut Ui| {
        ui.text(Font::Heading, theme::side(side), &side_name);
        ui.text(
            Font::Bold,
            COLOURS.accent,
            items::points(text, fighters.iter().map(|it| it.value).sum()),
        );
    };
    let only = <[Controller; 1]>::try_from(skirmish.controllers(side))
        .ok()
        .map(|[it]| it);
    request = ui
        .ends(heading, |ui| {
            ui.scope(|ui| seat(ui, &side_name, only, None)).inner
        })
        .1
        .or(request);
    if skirmish.sides.len() > 2 && side != Side::Blue {
        let words = |ally: &Option<Side>| {
            (
                ally.map_or(tr!(text, "custom-alone"), |it| {
                    tr!(text, "custom-allied", side = text.variant("side", it))
                }),
                String::new(),
            )
        };
        let (earlier, mut options) = (
            Side::ALL.into_iter().take(side.index()).map(Some),
            skirmish.options,
        );
        if let Some(ally) = ui.drop_down(
            &named("custom-alliance", &side_name),
            [None].into_iter().chain(earlier),
            &options.allies[side.index()],
            words,
        ) {
            options.allies[side.index()] = ally;
            request = Some(Request::Change(Change::Options(options)));
        }
    }
    for (nth, (item, pick)) in fighters
        .iter()
        .zip(&skirmish.sides[side.index()])
        .enumerate()
    {
        let name = format!("{side_name} {}", item.label);
        let swap = |ui: &mut Ui| {
            let button = Button::opt_image_and_text(
                item.picture.as_ref().map(|it| image(ui, it, SIZES.icon)),
                Some((&item.label).into()),
            );
            let response = ui
                .add(button.truncate())
                .named(named("custom-swap", &name))
                .tip(format!("{}\n{}", item.aside, item.detail));
            response
                .clicked()
                .then_some(Request::Choose(side, Some(nth)))
        };
        let controls = |ui: &mut Ui| {
            let remove = ui
                .button(Font::Icon.text(egui_phosphor::regular::X))
                .named(named("custom-remove", &name));
            ui.scope(|ui| seat(ui, &name, Some(pick.controller), Some(nth)))
                .inner
                .or(remove
                    .clicked()
                    .then_some(Request::Change(Change::Remove(side, nth))))
        };
        let (swapped, changed) = ui.ends(swap, controls);
        request = swapped.or(changed).or(request);
    }
    let can_add = skirmish.has_room(side, &model.preview.rules);
    request.or(ui
        .button_if(can_add, tr!(text, "custom-add"))
        .named(named("custom-add", &side_name))
        .clicked()
        .then_some(Request::Choose(side, None)))
}
