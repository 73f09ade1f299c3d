//! The draft: the sides take turns to pick fighters from one pool.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Panel, Ui};

use super::records::failure;
use super::{items, sheet};
use crate::ai::Seat;
use crate::content::cost::{Points, cost};
use crate::content::lineup::Lineup;
use crate::content::{Content, Library};
use crate::gui::art::Picture;
use crate::gui::input::UiCommand;
use crate::gui::session::NextMatch;
use crate::gui::state::{Paint, Screen};
use crate::gui::theme::{self, COLOURS, Font, LINES, SIZES};
use crate::gui::widgets::{Gui, Item, UiExt, page};
use crate::modes::skirmish::{Controller, Draft, People, Skirmish};
use crate::record::{Record, fresh_seed};
use crate::rules::{Rules, Side};
use crate::storage::Shortcut;
use crate::text::{Text, tr};

const USUAL_PICKS: usize = 3;
/// So that each of the AI's picks can be seen.
const AI_PICK_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_draft
            .in_set(Paint::Screen)
            .run_if(in_state(Screen::Draft)),
    );
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The battle starts when the draft is over.
    Versus { is_series: bool },
    /// The teams go back to the custom skirmish.
    Custom,
}

#[derive(Resource)]
pub struct Drafting {
    pub rules: Rules,
    skirmish: Skirmish,
    people: People,
    purpose: Purpose,
    draft: Draft,
    each: usize,
    /// The fighter of the pool whose sheet is shown.
    inspected: usize,
    waited: f32,
    problem: Option<String>,
}

/// The skirmish with its drafted teams, for the custom screen to take up.
#[derive(Resource)]
pub struct Drafted(pub Skirmish);

#[derive(Debug, PartialEq)]
enum Request {
    Inspect(usize),
    Pick(usize),
    Undo,
    Deal(usize),
    Accept,
    Back,
}

pub fn controller_name(text: &Text, people: &People, controller: Controller) -> String {
    match controller {
        Controller::Person(nth) => people.name(nth, text),
        Controller::Ai(style) => text.seat(Seat::Ai(style)),
    }
}

impl Drafting {
    pub fn new(
        content: &Content,
        rules: Rules,
        skirmish: Skirmish,
        people: People,
        purpose: Purpose,
    ) -> Self {
        let (draft, each) = Self::deal(content, &rules, skirmish.sides.len(), USUAL_PICKS);
        Self {
            rules,
            skirmish,
            people,
            purpose,
            draft,
            each,
            inspected: 0,
            waited: 0.0,
            problem: None,
        }
    }

    fn deal(content: &Content, rules: &Rules, sides: usize, each: usize) -> (Draft, usize) {
        let each = each.min(usize::from(rules.fighter_limit()) / sides).max(1);
        (Draft::new(content, rules, sides, each, fresh_seed()), each)
    }

    fn is_human(&self, side: Side) -> bool {
        self.skirmish
            .controllers(side)
            .iter()
            .any(|it| matches!(it, Controller::Person(_)))
    }

    fn who(&self, text: &Text, side: Side) -> String {
        text.list(
            self.skirmish
                .controllers(side)
                .into_iter()
                .map(|it| controller_name(text, &self.people, it)),
        )
    }

    /// The side whose pick Undo would take back.
    fn last_human_pick(&self) -> Option<Side> {
        self.draft.order[..self.draft.picks.len()]
            .iter()
            .copied()
            .rfind(|&side| self.is_human(side))
    }

    fn undo(&mut self) {
        while self.draft.undo().is_some_and(|side| !self.is_human(side)) {}
    }
}

fn show(ui: &mut Ui, text: &Text, drafting: &Drafting) -> Option<Request> {
    let (draft, mut request) = (&drafting.draft, None);
    let title = match draft.picking() {
        Some(side) => tr!(
            text,
            "draft-turn",
            side = text.variant("side", side),
            who = drafting.who(text, side)
        ),
        None => tr!(text, "draft-over"),
    };
    ui.announce("draft", &title);
    page::header(ui, &title, |ui| {
        let words = |each: usize| (each.to_string(), tr!(text, "draft-each-hint"));
        request = ui
            .segments(1..=Draft::MAX_PICKS_PER_SIDE, drafting.each, words)
            .map(Request::Deal);
        ui.weak(tr!(text, "draft-each"));
    });
    let is_left = page::footer(ui, text, |ui| {
        let accept = tr!(
            text,
            if drafting.purpose == Purpose::Custom {
                "draft-accept"
            } else {
                "setup-start"
            }
        );
        let undo = drafting
            .last_human_pick()
            .map(|side| tr!(text, "draft-undo", who = drafting.who(text, side)));
        let pressed = [
            ui.primary(accept, draft.picking().is_none())
                .then_some(Request::Accept),
            ui.button(tr!(text, "draft-again"))
                .clicked()
                .then_some(Request::Deal(drafting.each)),
            undo.filter(|label| ui.button(label).clicked() || Shortcut::Undo.take_press(ui))
                .map(|_| Request::Undo),
        ];
        request = pressed.into_iter().flatten().next().or(request.take());
        drafting
            .problem
            .clone()
            .inspect(|it| page::status(ui, &Err(it.clone())));
    });
    page::body(ui, |ui| {
        show_order(ui, text, drafting);
        if let Some((preview, taker)) = draft.pool.get(drafting.inspected) {
            page::column(ui, Panel::right("sheet"), SIZES.wide_column, |ui| {
                let item = items::fighter(text, preview, Side::Blue);
                ui.heading(&item.label);
                let side = taker.or(draft.picking()).unwrap_or(Side::Blue);
                sheet::show(
                    ui,
                    text,
                    &preview.clone().named(&item.label, side).sheet(),
                    &[],
                );
            });
        }
        request = ui
            .scroll("pool", |ui| show_pool(ui, text, drafting))
            .filter(|_| request.is_none())
            .or(request.take());
    });
    request.or(is_left.then_some(Request::Back))
}

/// Every pick from the first to the last, with whoever has been taken.
fn show_order(ui: &mut Ui, text: &Text, drafting: &Drafting) {
    let draft = &drafting.draft;
    ui.reflow(
        SIZES.portrait + SIZES.thumbnail,
        draft.order.iter().enumerate(),
        |ui, (nth, &side)| {
            let taken = draft.picks.get(nth).map(|&pick| draft.pool[pick].0.sheet());
            let border = if nth == draft.picks.len() {
                (LINES.bold, COLOURS.accent)
            } else {
                (LINES.thin, theme::side(side))
            };
            theme::card()
                .stroke(border)
                .inner_margin(LINES.heavy)
                .show(ui, |ui| {
                    ui.take_available_width();
                    ui.horizontal(|ui| {
                        taken.map(|it| {
                            ui.picture(
                                &Picture::fighter(it.setup, it.identity.profile, side),
                                SIZES.control,
                            )
                        });
                        let label = Font::Bold
                            .text(format!("{}. {}", nth + 1, drafting.who(text, side)))
                            .color(theme::side(side));
                        ui.add(bevy_egui::egui::Label::new(label).truncate());
                    });
                });
        },
    );
}

fn show_pool(ui: &mut Ui, text: &Text, drafting: &Drafting) -> Option<Request> {
    let (draft, mut request) = (&drafting.draft, None);
    let total = |side| {
        draft
            .previews_of(side)
            .map(|it| cost(&it.sheet()))
            .sum::<Points>()
            .0
    };
    ui.reflow(
        SIZES.column - SIZES.control,
        draft.pool.iter().enumerate(),
        |ui, (nth, (preview, taker))| {
            let picking = draft.picking().filter(|_| taker.is_none());
            let effect = match (taker, picking) {
                (Some(side), _) => tr!(text, "draft-taken", who = drafting.who(text, *side)),
                (_, Some(side)) => tr!(
                    text,
                    "draft-would-total",
                    from = total(side),
                    to = total(side) + cost(&preview.sheet()).0
                ),
                _ => String::new(),
            };
            let item = items::fighter(text, preview, taker.or(picking).unwrap_or(Side::Blue));
            let item = Item {
                detail: items::possessions(text, preview),
                effect,
                is_chosen: nth == drafting.inspected,
                is_enabled: taker.is_none(),
                ..item
            };
            let response = item.show(ui);
            if response.clicked() && picking.is_some_and(|side| drafting.is_human(side)) {
                request = Some(Request::Pick(nth));
            } else if (response.contains_pointer() && ui.input(|it| it.pointer.is_moving())
                || response.has_focus())
                && nth != drafting.inspected
            {
                request.get_or_insert(Request::Inspect(nth));
            }
        },
    );
    request
}

fn draw_draft(
    mut gui: Gui,
    mut commands: Commands,
    (mut drafting, library, time): (ResMut<Drafting>, Res<Library>, Res<Time<Real>>),
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let ((mut ui, text), content) = (gui.root("draft")?, &library.content);
    let is_ai_turn = drafting
        .draft
        .picking()
        .is_some_and(|side| !drafting.is_human(side));
    drafting.waited = if is_ai_turn {
        drafting.waited + time.delta_secs()
    } else {
        0.0
    };
    let ai_pick = (drafting.waited > AI_PICK_SECONDS)
        .then(|| drafting.draft.ai_pick())
        .flatten()
        .map(Request::Pick);
    match (show(&mut ui, text, &drafting).or(ai_pick), drafting.purpose) {
        (Some(Request::Inspect(nth)), _) => drafting.inspected = nth,
        (Some(Request::Pick(nth)), _) => {
            drafting.draft.take(nth);
            drafting.waited = 0.0;
        }
        (Some(Request::Undo), _) => drafting.undo(),
        (Some(Request::Deal(each)), _) => {
            (drafting.draft, drafting.each) = Drafting::deal(
                content,
                &drafting.rules,
                drafting.skirmish.sides.len(),
                each,
            );
            drafting.inspected = 0;
        }
        (Some(Request::Accept), purpose) => {
            let mut skirmish = drafting.skirmish.clone();
            skirmish.apply_draft(&drafting.draft);
            let Purpose::Versus { is_series } = purpose else {
                commands.insert_resource(Drafted(skirmish));
                next.set(Screen::Custom);
                return Ok(());
            };
            let lineup = Lineup {
                name: tr!(text, "versus-title"),
                ..skirmish.lineup(content, text)
            };
            let options = skirmish.options(&drafting.people, text, fresh_seed(), is_series);
            match lineup
                .bundle(content, &drafting.rules)
                .and_then(|bundle| Record::new(bundle, options))
            {
                Ok(record) => {
                    commands.insert_resource(NextMatch::Resumed(record.into(), None));
                    next.set(Screen::Starting);
                }
                Err(errors) => {
                    drafting.problem = errors
                        .first()
                        .map(|error| failure(text, "setup-unplayable", &error.by_file_name()))
                }
            }
        }
        (Some(Request::Back), Purpose::Custom) => next.set(Screen::Custom),
        (Some(Request::Back), Purpose::Versus { .. }) => next.set(Screen::Versus),
        (None, _) => {}
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::screens::testing::{self, in_each_layout};
    use crate::rules::Ruleset;

    #[test]
    fn it_shows_the_order_and_a_whole_sheet_and_undo_goes_back_past_the_ai() {
        let (text, content) = (&testing::english(), &Content::builtin().0);
        let (rules, skirmish) = (
            content.rules("classic").unwrap(),
            Skirmish::default_for(content, Ruleset::Arena),
        );
        let mut drafting = Drafting::new(
            content,
            rules.clone(),
            skirmish,
            People(vec!["Ada".into()]),
            Purpose::Custom,
        );
        drafting.draft = (0..)
            .map(|seed| Draft::new(content, rules, 2, 3, seed))
            .find(|it| it.order[0] == Side::Blue)
            .unwrap();
        let texts = testing::panel(|ui| show(ui, text, &drafting)).texts();
        for wanted in [
            "1. Ada",
            "2. Novice AI",
            "3. Novice AI",
            "4. Ada",
            "GEAR",
            "STR",
        ] {
            assert!(texts.iter().any(|it| it == wanted), "{wanted}");
        }
        (0..3).for_each(|nth| drafting.draft.take(nth));
        in_each_layout(|ui, text| _ = show(ui, text, &drafting));
        assert_eq!(
            testing::panel(|ui| show(ui, text, &drafting)).click("Undo Ada's pick"),
            Some(Request::Undo)
        );
        drafting.undo();
        assert!(drafting.draft.pool.iter().all(|(_, taker)| taker.is_none()));
    }
}
