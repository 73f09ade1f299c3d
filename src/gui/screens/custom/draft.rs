//! The draft, as a dialog over the custom skirmish.

use bevy_egui::egui::{Align2, Color32, Key, Rect, vec2};

use super::{Survey, player_name};
use crate::content::Content;
use crate::content::cost::cost;
use crate::gui::art::Picture;
use crate::gui::screens::items;
use crate::gui::ui::{Answer, Button, Canvas, Item, Pen, column, grid, row, theme};
use crate::modes::skirmish::{Controller, Draft, People};
use crate::record::fresh_seed;
use crate::rules::Side;
use crate::text::tr;

const USUAL_PICKS: usize = 3;
/// So that each of the AI's picks can be seen.
const PONDERING_SECONDS: f32 = 0.7;

pub struct Drafting {
    draft: Draft,
    each: usize,
    pondered: f32,
}

impl Drafting {
    pub fn new(content: &Content, survey: &Survey) -> Self {
        Self::of(USUAL_PICKS, content, survey)
    }

    fn of(each: usize, content: &Content, survey: &Survey) -> Self {
        let sides = survey.skirmish.sides.len();
        let each = each
            .min(usize::from(survey.rules.fighter_limit()) / sides)
            .max(1);
        Self {
            draft: Draft::new(content, &survey.rules, sides, each, fresh_seed()),
            each,
            pondered: 0.0,
        }
    }

    pub fn show(
        &mut self,
        canvas: &mut Canvas,
        survey: &Survey,
        people: &People,
        content: &Content,
        seconds: f32,
    ) -> Answer<Draft> {
        let text = canvas.text;
        let room = canvas.notice(
            vec2(1300.0, 770.0),
            self.draft.picking().map_or(theme::GOLD, theme::side),
        );
        let who = |side| {
            text.list(
                survey
                    .skirmish
                    .controllers(side)
                    .into_iter()
                    .map(|controller| player_name(controller, people, text)),
            )
        };
        let is_human = |side| {
            survey
                .skirmish
                .controllers(side)
                .iter()
                .any(|controller| matches!(controller, Controller::Person(_)))
        };
        let mut page = column(room);

        let (title, size) = page
            .take(40.0, 12.0)
            .split_left_right_at_x(room.right() - 380.0);
        let (headline, colour) = match self.draft.picking() {
            Some(side) => (
                tr!(
                    text,
                    "draft-turn",
                    side = text.variant("side", side),
                    who = who(side)
                ),
                theme::side(side),
            ),
            None => (tr!(text, "draft-over"), theme::GOLD),
        };
        canvas.fitted_line(
            title,
            Align2::LEFT_CENTER,
            &headline,
            Pen::bold(26.0, colour),
        );
        canvas.map.fact(
            "picking",
            self.draft
                .picking()
                .map_or("nobody".into(), |side| format!("{side:?}")),
        );
        let (switch, sizes) = (
            canvas.labelled(size, &tr!(text, "draft-each")),
            Vec::from_iter(1..=Draft::MAX_PICKS_PER_SIDE),
        );
        let resized = canvas.switch("each", switch, &sizes, self.each, |each| {
            (each.to_string(), tr!(text, "draft-each-hint"))
        });

        let (columns, mut taken) = (if self.draft.pool.len() > 12 { 5 } else { 4 }, None);
        let cells = grid(
            page.take(452.0, 12.0),
            columns,
            self.draft.pool.len().div_ceil(columns).max(3),
            8.0,
        );
        for (nth, ((preview, taker), rect)) in self.draft.pool.iter().zip(cells).enumerate() {
            let mut item = Item {
                is_open: taker.is_none(),
                ..items::fighter(
                    text,
                    preview,
                    taker.or(self.draft.picking()).unwrap_or(Side::Blue),
                )
            };
            item.aside = taker.map_or(item.aside, |side| text.variant("side", side));
            if canvas.item(&format!("pool-{nth}"), rect, &item)
                && self.draft.picking().is_some_and(is_human)
            {
                taken = Some(nth);
            }
        }
        for (side, rect) in Side::ALL.into_iter().zip(row(
            page.take(140.0, 14.0),
            survey.skirmish.sides.len(),
            10.0,
        )) {
            self.paint_side(canvas, rect, side, &who(side));
        }

        self.pondered = if self.draft.picking().is_some_and(|side| !is_human(side)) {
            self.pondered + seconds
        } else {
            0.0
        };
        if let Some(nth) = taken.or_else(|| {
            self.draft
                .ai_pick()
                .filter(|_| self.pondered > PONDERING_SECONDS)
        }) {
            self.draft.take(nth);
            self.pondered = 0.0;
        }
        let (buttons, is_over): (Vec<Rect>, _) = (
            row(page.rest(), 5, 10.0).collect(),
            self.draft.picking().is_none(),
        );
        if canvas.button(
            "redeal",
            buttons[1],
            &tr!(text, "draft-again"),
            Button::Plain,
        ) || resized.is_some_and(|it| it != self.each)
        {
            *self = Self::of(resized.unwrap_or(self.each), content, survey);
        } else if canvas.button(
            "confirm",
            buttons[4],
            &tr!(text, "draft-accept"),
            Button::Main.enabled_if(is_over),
        ) || (is_over && canvas.take_key(Key::Enter))
        {
            return Answer::Picked(self.draft.clone());
        }
        match canvas.button(
            "cancel",
            buttons[0],
            &tr!(text, "name-cancel"),
            Button::Plain,
        ) || canvas.take_key(Key::Escape)
        {
            true => Answer::Dismissed,
            false => Answer::Waiting,
        }
    }

    fn paint_side(&self, canvas: &mut Canvas, rect: Rect, side: Side, who: &str) {
        let (text, is_picking) = (canvas.text, self.draft.picking() == Some(side));
        canvas.panel(
            rect,
            theme::NIGHT,
            if is_picking {
                (2.0, theme::side(side))
            } else {
                (1.0, theme::LINE)
            },
        );
        let mut lines = column(rect.shrink(10.0));
        let top = lines.take(24.0, 4.0);
        let total = self
            .draft
            .previews_of(side)
            .map(|it| cost(&it.sheet()))
            .sum();
        let total = canvas.line(
            top,
            Align2::RIGHT_CENTER,
            &items::points(text, total),
            Pen::bold(15.0, theme::GOLD),
        );
        let title = tr!(
            text,
            "side-and-seat",
            side = text.variant("side", side),
            seat = who
        );
        canvas.line(
            top.with_max_x(total.left() - 8.0),
            Align2::LEFT_CENTER,
            &title,
            Pen::bold(15.0, theme::side(side)),
        );
        for (preview, place) in
            self.draft
                .previews_of(side)
                .zip(row(lines.rest(), Draft::MAX_PICKS_PER_SIDE, 2.0))
        {
            let sheet = preview.sheet();
            canvas.picture(
                place,
                Picture::fighter(sheet.setup, sheet.identity.profile, side),
                Color32::WHITE,
            );
        }
    }
}
