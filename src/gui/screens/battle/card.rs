//! The card beside a fighter or a cell, with every choice that concerns them.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Align2, Area, Button, Color32, Event, Id, Label, Layout, Rect, Response, ScrollArea,
    TextFormat, Ui, Vec2, vec2,
};

use super::menu::{Card, Choice, Row};
use crate::gui::input::{UiCommand, take_digit};
use crate::gui::session::{Routine, Submit};
use crate::gui::theme::{self, COLOURS, Font, LINES, SIZES, SPACE};
use crate::gui::widgets::{ResponseExt, UiExt, beside, focus};
use crate::rules::{Action, FighterId};
use crate::storage::Shortcut;
use crate::text::{Text, tr};

pub struct Model<'a> {
    pub text: &'a Text,
    pub card: &'a Card,
    /// Under the title: who is asked, and what the dice need.
    pub subtitle: &'a str,
    pub colour: Color32,
    /// Whether the answer is to be given every time, if it is a question that recurs.
    pub always: Option<(Routine, bool)>,
    pub can_close: bool,
}

#[derive(Debug, PartialEq)]
pub enum Request {
    PointAt(Submit),
    Choose(Submit),
    Always(bool),
    LeaveToAi(Routine),
    Sheet(FighterId),
    Close,
}

/// Puts the card where it hides the least. It keeps its place for as long as `id` is the same.
pub fn show_beside(
    ui: &Ui,
    model: &Model,
    id: Id,
    (anchor, avoid, bounds): (Rect, &[Rect], Rect),
) -> Option<Request> {
    let area = Area::new(Id::new("card"))
        .constrain_to(bounds)
        .fade_in(false);
    let known = ui
        .data(|data| data.get_temp::<(Id, Vec2)>(Id::new("card size")))
        .filter(|(of, _)| *of == id);
    let place = beside(
        anchor,
        known.map_or(Vec2::ZERO, |(_, size)| size),
        avoid,
        bounds,
    );
    let shown = area
        .fixed_pos(place.min)
        .sizing_pass(known.is_none())
        .default_size(bounds.size())
        .show(ui.ctx(), |ui| {
            ui.set_max_height(bounds.height());
            ui.push_id(id, |ui| {
                theme::floating(model.colour)
                    .show(ui, |ui| show(ui, model))
                    .inner
            })
            .inner
        });
    ui.data_mut(|data| data.insert_temp(Id::new("card size"), (id, shown.response.rect.size())));
    let edge = shown.response.rect.clamp(anchor.center());
    ui.painter()
        .line_segment([edge, anchor.clamp(edge)], (LINES.bold, model.colour));
    shown.inner
}

pub fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (text, card) = (model.text, model.card);
    let dice = || {
        card.choices()
            .filter(|(row, _)| row.pool.is_some())
            .map(|(_, choice)| choice.dice)
    };
    let table_width = label_width(ui, card)
        + f32::from(dice().max().unwrap_or(0)) * (SIZES.chance[0] + LINES.bold)
        + SPACE.large * 2.0;
    let width = if card.is_list {
        0.0
    } else {
        table_width.min(ui.ctx().content_rect().width() / 2.0)
    };
    let (top, height) = (ui.cursor().top(), ui.available_height());
    ui.set_width(width.max(SIZES.wide_column - SPACE.large * 2.0));
    ui.spacing_mut().item_spacing.y = LINES.bold;
    let mut request = header(ui, model);

    let details = |row: &Row, choice: &Choice| {
        ui.painter()
            .layout_job(details(row, choice, card.is_list, ui.available_width()))
    };
    // Room for the longest, so that the table never moves under the pointer.
    let footer = card
        .choices()
        .map(|(row, choice)| details(row, choice).size().y)
        .fold(0.0, f32::max);
    let reserved = footer + SPACE.large + model.always.map_or(0.0, |_| SIZES.control + SPACE.small);
    // A finger cannot hover. In a table its first tap marks a choice and shows what that means, and a second makes it.
    let tapped_id = ui.id().with("tapped");
    let tapped = ui.data(|data| data.get_temp::<Submit>(tapped_id));
    let tapped = tapped.filter(|&it| card.choices().any(|(_, choice)| choice.order == it));
    let marked = tapped.or(card.default);
    let mut buttons = Vec::new();
    ui.scope(|ui| {
        ui.set_max_height((height - (ui.cursor().top() - top) - reserved).max(SIZES.portrait));
        ui.scroll("rows", |ui| match card.is_list {
            true => list(ui, model, &mut buttons),
            false => {
                _ = ScrollArea::horizontal().show(ui, |ui| table(ui, model, marked, &mut buttons))
            }
        });
    });

    let is_pointed_at = |response: &Response| {
        if focus::is_by_keys(ui.ctx()) {
            response.has_focus()
        } else {
            response.hovered()
        }
    };
    let pointed_at = buttons
        .iter()
        .find(|(response, _)| is_pointed_at(response))
        .map(|&(_, order)| order)
        .or(tapped);
    let active = card
        .choices()
        .find(|(_, choice)| Some(choice.order) == pointed_at.or(card.default));
    if footer > 0.0 {
        ui.add_space(SPACE.small);
        ui.vertical(|ui| {
            ui.set_min_height(footer);
            active.map(|(row, choice)| {
                ui.label(self::details(
                    row,
                    choice,
                    card.is_list,
                    ui.available_width(),
                ))
            });
        });
    }
    if let Some((routine, is_on)) = model.always {
        ui.horizontal_wrapped(|ui| {
            let always = ui
                .switch(
                    is_on,
                    tr!(text, "standing-label"),
                    tr!(text, "standing-hint"),
                )
                .map(Request::Always);
            let is_left = routine != Routine::SpellAttack
                && ui
                    .button(tr!(text, "standing-ai"))
                    .tip(tr!(text, "standing-ai-hint"))
                    .clicked();
            request = request
                .take()
                .or(always)
                .or(is_left.then_some(Request::LeaveToAi(routine)));
        });
    }
    let is_pressed = |(response, order): &&(Response, Submit)| match Some(*order) == marked {
        true => focus::as_default(ui, response),
        false => response.clicked(),
    };
    let clicked = buttons.iter().find(is_pressed).map(|&(_, order)| order);
    let is_touch = ui.input(|it| it.events.iter().any(|it| matches!(it, Event::Touch { .. })));
    if let Some(order) = clicked.filter(|&it| is_touch && !card.is_list && Some(it) != marked) {
        ui.data_mut(|data| data.insert_temp(tapped_id, order));
        return Some(Request::PointAt(order));
    }
    if clicked.is_some() {
        ui.data_mut(|data| data.remove::<Submit>(tapped_id));
    }
    let chosen = clicked.or_else(|| by_digit(card, active.map(|(row, _)| row), take_digit(ui)?));
    chosen
        .map(Request::Choose)
        .or(request)
        .or(pointed_at.map(Request::PointAt))
}

fn header(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (text, card) = (model.text, model.card);
    let buttons = |ui: &mut Ui| {
        let close = Button::new(Font::Icon.text(egui_phosphor::regular::X));
        let is_closed = model.can_close && ui.add(close).named(tr!(text, "card-close")).clicked();
        let sheet = card
            .at
            .fighter()
            .filter(|_| Shortcut::Sheet.button(ui, text, true, false));
        sheet
            .map(Request::Sheet)
            .or(is_closed.then_some(Request::Close))
    };
    let (_, request) = ui.ends(|ui| ui.heading(&card.title), buttons);
    if !model.subtitle.is_empty() {
        ui.text(Font::SmallBold, model.colour, model.subtitle);
    }
    for note in &card.notes {
        ui.text(Font::Small, theme::tone(note.tone), &note.text);
    }
    if card.rows.is_empty() && card.at.fighter().is_some() {
        ui.note(tr!(text, "card-nothing"));
    }
    ui.add_space(SPACE.small);
    request
}

/// A digit is a number of dice in the row that is pointed at. Where there are no dice, it is the number of a row.
fn by_digit(card: &Card, active: Option<&Row>, digit: u8) -> Option<Submit> {
    let is_pass = |choice: &Choice| choice.order.command.action == Action::Pass;
    let pass = card
        .choices()
        .map(|(_, choice)| choice)
        .find(|choice| digit == 0 && is_pass(choice));
    let rolled = active
        .into_iter()
        .chain(&card.rows)
        .find(|row| row.pool.is_some() && row.choices.is_ok());
    let choice = pass.or_else(|| match rolled {
        Some(row) => row
            .choices
            .iter()
            .flatten()
            .find(|choice| choice.dice == digit),
        None => card
            .choices()
            .map(|(_, choice)| choice)
            .filter(|it| !is_pass(it))
            .nth(usize::from(digit).checked_sub(1)?),
    });
    choice.map(|choice| choice.order)
}

fn details(row: &Row, choice: &Choice, is_list: bool, width: f32) -> LayoutJob {
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    let lines = choice
        .details
        .iter()
        .map(|line| (&*line.text, theme::tone(line.tone)));
    let leaves = (!is_list).then_some((&*choice.leaves, COLOURS.info));
    let rules = (row.rules != choice.leaves).then_some((&*row.rules, COLOURS.dim));
    for (line, colour) in lines
        .chain(leaves)
        .chain(rules)
        .filter(|(line, _)| !line.is_empty())
    {
        let gap = if job.is_empty() { "" } else { "\n" };
        job.append(
            &format!("{gap}{line}"),
            0.0,
            TextFormat::simple(Font::Small.id(), colour),
        );
    }
    job
}

/// `Sword, 2 dice`, with all that it means for a screen reader to read after that.
fn describe(response: Response, text: &Text, row: &Row, choice: &Choice) -> Response {
    let goal = choice
        .goal
        .iter()
        .map(|(goal, chance)| format!("{} {goal}", text.percent(*chance)));
    let lines = goal
        .chain([choice.leaves.clone()])
        .chain(choice.details.iter().map(|line| line.text.clone()));
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_description(text.clauses(lines))
    });
    response.named(name(text, row, choice))
}

fn name(text: &Text, row: &Row, choice: &Choice) -> String {
    match row.pool {
        Some(_) => tr!(
            text,
            "card-choice",
            action = &*row.label,
            dice = choice.dice
        ),
        None => row.label.clone(),
    }
}

fn risk(text: &Text, choice: &Choice) -> Option<String> {
    (choice.risk > 0.0).then(|| format!("⚠{}", text.whole_percent(choice.risk)))
}

fn refused(ui: &mut Ui, row: &Row, why: &str) {
    ui.line(|ui| {
        ui.text(Font::SmallBold, COLOURS.faint, &row.label)
            .tip(&row.rules);
        ui.text(Font::Small, COLOURS.faint, why);
    });
}

fn label_width(ui: &Ui, card: &Card) -> f32 {
    let width = |row: &Row| {
        ui.painter()
            .layout_no_wrap(row.label.clone(), Font::Bold.id(), row.colour)
            .size()
            .x
    };
    let widest = card
        .choices()
        .map(|(row, _)| width(row))
        .fold(0.0, f32::max);
    (widest + SIZES.icon + SPACE.large).clamp(SIZES.portrait + SIZES.thumbnail, SIZES.column)
}

fn table(
    ui: &mut Ui,
    model: &Model,
    marked: Option<Submit>,
    buttons: &mut Vec<(Response, Submit)>,
) {
    let (text, size) = (model.text, Vec2::from(SIZES.chance));
    let width = label_width(ui, model.card);
    let label_room = |ui: &mut Ui, height, contents: &dyn Fn(&mut Ui)| {
        ui.allocate_ui_with_layout(
            vec2(width, height),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_size(vec2(width, height));
                contents(ui);
            },
        );
    };
    ui.spacing_mut().item_spacing.x = LINES.bold;
    ui.spacing_mut().interact_size.y = SPACE.large;
    for rows in model
        .card
        .rows
        .chunk_by(|a, b| (a.pool, a.choices.is_ok()) == (b.pool, b.choices.is_ok()))
    {
        let most = rows
            .iter()
            .flat_map(|row| row.choices.iter().flatten())
            .map(|choice| choice.dice)
            .max();
        if let Some((pool, most)) = rows[0].pool.zip(most) {
            ui.horizontal(|ui| {
                label_room(ui, SPACE.large, &|ui| {
                    _ = ui.text(Font::Small, pool.colour(), text.variant("card-dice", pool))
                });
                for dice in 1..=most {
                    ui.add_sized(
                        [size.x, SPACE.large],
                        Label::new(Font::SmallBold.text(dice.to_string()).color(pool.colour())),
                    );
                }
            });
        }
        for row in rows {
            let choices = match &row.choices {
                Ok(choices) => choices,
                Err(why) => {
                    ui.scope(|ui| {
                        ui.spacing_mut().item_spacing.x = SPACE.medium;
                        refused(ui, row, why);
                    });
                    continue;
                }
            };
            ui.horizontal(|ui| {
                label_room(ui, size.y, &|ui| row_label(ui, row, choices));
                ui.add_space(f32::from(choices[0].dice.saturating_sub(1)) * (size.x + LINES.bold));
                buttons.extend(
                    choices
                        .iter()
                        .map(|choice| (cell(ui, text, row, choice, marked), choice.order)),
                );
            });
        }
    }
}

fn row_label(ui: &mut Ui, row: &Row, choices: &[Choice]) {
    row.picture
        .iter()
        .for_each(|picture| _ = ui.picture(picture, SIZES.icon));
    ui.add_space(SPACE.small);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(Font::Bold.text(&row.label).color(row.colour)).truncate());
        let goal = choices.last().and_then(|choice| choice.goal.as_ref());
        ui.add(
            Label::new(
                Font::Small
                    .text(goal.map_or("", |(goal, _)| goal))
                    .color(COLOURS.dim),
            )
            .truncate(),
        );
    });
}

fn cell(ui: &mut Ui, text: &Text, row: &Row, choice: &Choice, marked: Option<Submit>) -> Response {
    let chance = choice.chance();
    let mut button = Button::new("").min_size(SIZES.chance.into());
    if let Some(chance) = chance.filter(|&it| it > 0.0) {
        button = button.fill(
            COLOURS
                .raised
                .lerp_to_gamma(COLOURS.good, 0.08 + 0.34 * chance as f32),
        );
    }
    if Some(choice.order) == marked {
        button = button.stroke((LINES.bold, COLOURS.accent));
    }
    let response = describe(ui.add(button), text, row, choice);
    let (figure, colour) = match chance {
        None => ("✔".to_owned(), COLOURS.text),
        Some(0.0) => ("–".to_owned(), COLOURS.faint),
        Some(chance) => (text.whole_percent(chance), COLOURS.text),
    };
    let (rect, painter, risk) = (
        response.rect.shrink(LINES.bold),
        ui.painter(),
        risk(text, choice),
    );
    let align = if risk.is_some() {
        Align2::CENTER_TOP
    } else {
        Align2::CENTER_CENTER
    };
    painter.text(
        align.pos_in_rect(&rect),
        align,
        figure,
        Font::Bold.id(),
        colour,
    );
    risk.map(|risk| {
        painter.text(
            rect.center_bottom(),
            Align2::CENTER_BOTTOM,
            risk,
            Font::Small.id(),
            COLOURS.harm,
        )
    });
    response
}

fn list(ui: &mut Ui, model: &Model, buttons: &mut Vec<(Response, Submit)>) {
    let (text, card) = (model.text, model.card);
    for (row, choice) in card.choices() {
        let digit = (0..=9).find(|&digit| by_digit(card, None, digit) == Some(choice.order));
        let figure = |ui: &mut Ui| {
            if let Some((goal, chance)) = &choice.goal {
                ui.with_layout(Layout::top_down(Align::Max), |ui| {
                    ui.set_width(SIZES.portrait);
                    ui.text(Font::Bold, COLOURS.good, text.whole_percent(*chance));
                    ui.text(Font::Small, COLOURS.dim, goal);
                });
            }
            risk(text, choice).map(|risk| ui.text(Font::SmallBold, COLOURS.harm, risk));
        };
        let words = |ui: &mut Ui| {
            ui.text(
                Font::SmallBold,
                COLOURS.faint,
                digit.map(|it| it.to_string()).unwrap_or_default(),
            );
            row.picture
                .iter()
                .for_each(|picture| _ = ui.picture(picture, SIZES.icon));
            ui.vertical(|ui| {
                ui.text(Font::Bold, row.colour, name(text, row, choice));
                ui.note(&choice.leaves);
            });
        };
        let response = ui.slim_tile(&row.label, Some(choice.order) == card.default, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.ends(words, figure);
        });
        buttons.push((describe(response, text, row, choice), choice.order));
    }
    for row in &card.rows {
        row.choices
            .as_ref()
            .err()
            .inspect(|why| refused(ui, row, why));
    }
}
