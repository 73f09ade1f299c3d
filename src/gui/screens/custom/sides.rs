//! A column for each side: its fighters, who plays them, and what they cost.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::dialogs::{Change, Dialog};
use super::{Survey, Table, player_name};
use crate::content::cost::{Points, cost};
use crate::content::{Content, FighterPreview};
use crate::gui::screens::items;
use crate::gui::ui::{Button, Canvas, Item, Pen, column, row, theme};
use crate::modes::skirmish::Pick;
use crate::rules::{Rules, Side};
use crate::text::{Text, tr};

const TALLEST_ROW: f32 = 56.0;

pub struct Team {
    side: Side,
    fighters: Vec<Item<Points>>,
    total: Points,
}

impl Team {
    pub fn of(picks: &[Pick], side: Side, content: &Content, rules: &Rules, text: &Text) -> Self {
        let previews: Vec<_> = picks
            .iter()
            .map(|pick| {
                content
                    .preview_by_id(&pick.fighter, rules)
                    .map_err(|_| &pick.fighter)
            })
            .collect();
        let item = |preview: &Result<FighterPreview, &String>| match preview {
            Ok(preview) => items::fighter(text, preview, side).map(|_| cost(&preview.sheet())),
            Err(id) => Item::new(Points(0), id, id.to_string(), String::new()),
        };
        Self {
            side,
            fighters: previews.iter().map(item).collect(),
            total: previews.iter().flatten().map(|it| cost(&it.sheet())).sum(),
        }
    }
}

pub fn paint(
    canvas: &mut Canvas,
    room: Rect,
    table: &mut Table,
    survey: &Survey,
    content: &Content,
) {
    let (text, dearest) = (
        canvas.text,
        survey
            .teams
            .iter()
            .map(|it| it.total.0)
            .max()
            .unwrap_or(0)
            .max(1),
    );
    canvas.map.fact(
        "totals",
        text.list(survey.teams.iter().map(|it| it.total.0.to_string())),
    );
    for ((team, picks), rect) in
        survey
            .teams
            .iter()
            .zip(&survey.skirmish.sides)
            .zip(row(room, survey.teams.len(), 10.0))
    {
        let (side, colour, id) = (
            team.side,
            theme::side(team.side),
            format!("{:?}", team.side).to_lowercase(),
        );
        let mut lines = column(canvas.card(rect).expand(3.0));
        let (top, all) = lines
            .take(28.0, 4.0)
            .split_left_right_at_x(rect.right() - 100.0);
        canvas.line(
            top,
            Align2::LEFT_CENTER,
            &text.variant("side", side),
            Pen::bold(19.0, colour),
        );
        canvas.line(
            top.with_max_x(top.right() - 10.0),
            Align2::RIGHT_CENTER,
            &items::points(text, team.total),
            Pen::bold(17.0, theme::GOLD),
        );
        let label = if picks.is_empty() {
            player_name(
                survey.skirmish.default_controllers[side.index()],
                &table.people,
                text,
            )
        } else {
            tr!(text, "custom-all")
        };
        if canvas.button(&format!("all-{id}"), all, &label, Button::Plain) {
            table.dialog = Some(Dialog::controllers(
                text,
                &table.people,
                None,
                |controller| Change::Seat(side, None, controller),
            ));
        }
        canvas.bar(
            lines.take(6.0, 6.0),
            team.total.0 as f32 / dearest as f32,
            colour,
        );

        let has_room = survey.skirmish.has_room(side, &survey.rules);
        let height = ((lines.rest().height() + 3.0)
            / (picks.len() + usize::from(has_room)).max(1) as f32
            - 3.0)
            .min(TALLEST_ROW);
        let fighters = |change: &dyn Fn(String) -> Change| {
            let items = items::fighters(text, content, &survey.rules, side)
                .into_iter()
                .map(|it| it.map(change));
            Some(Dialog::Pick {
                title: tr!(text, "custom-add"),
                items: items.collect(),
                first: 0,
            })
        };
        for (nth, (item, pick)) in team.fighters.iter().zip(picks).enumerate() {
            let line = lines.take(height, 3.0);
            let (rest, remove) = line.split_left_right_at_x(line.right() - 28.0);
            let (fighter, seat) =
                rest.split_left_right_at_x(rest.right() - (line.width() * 0.33).min(170.0));
            if canvas.choice(&format!("swap-{id}-{nth}"), fighter, false) {
                table.dialog = fighters(&|fighter| Change::Replace(side, nth, fighter));
            }
            let (portrait, words) = fighter
                .shrink2(vec2(4.0, 2.0))
                .split_left_right_at_x(fighter.left() + height + 4.0);
            item.picture
                .iter()
                .for_each(|it| canvas.picture(portrait, it.clone(), Color32::WHITE));
            let price = canvas.line(
                words.with_max_x(words.right() - 4.0),
                Align2::RIGHT_CENTER,
                &item.value.0.to_string(),
                Pen::plain(13.0, theme::GOLD),
            );
            canvas.fitted_line(
                words.with_max_x(price.left() - 4.0),
                Align2::LEFT_CENTER,
                &item.label,
                Pen::bold(15.0, theme::IVORY),
            );

            let slim = |rect: Rect| {
                Rect::from_center_size(rect.center(), vec2(rect.width(), height.min(36.0)))
            };
            if canvas.button(
                &format!("chair-{id}-{nth}"),
                slim(seat.shrink2(vec2(4.0, 0.0))),
                &player_name(pick.controller, &table.people, text),
                Button::Plain,
            ) {
                table.dialog = Some(Dialog::controllers(
                    text,
                    &table.people,
                    Some(pick.controller),
                    |controller| Change::Seat(side, Some(nth), controller),
                ));
            }
            if canvas.button(
                &format!("remove-{id}-{nth}"),
                slim(remove),
                "×",
                Button::Plain,
            ) {
                Change::Remove(side, nth).apply(table.skirmish(&survey.rules));
            }
        }
        if has_room
            && canvas.button(
                &format!("add-{id}"),
                lines.take(height.min(38.0), 0.0),
                &tr!(text, "custom-add"),
                Button::Plain,
            )
        {
            table.dialog = fighters(&|fighter| Change::Add(side, fighter));
        }
    }
}
