//! A card for each of the team, with what can be bought for their wounds and their weariness.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::camp::{CampRequest, Survey, calling};
use super::offers::obstacle;
use crate::content::FighterPreview;
use crate::content::cost::cost;
use crate::gui::art::Picture;
use crate::gui::screens::items;
use crate::gui::ui::{Button, Canvas, Pen, Piece, column, row, theme};
use crate::modes::gauntlet::{Deal, DealError, Run, Stage};
use crate::rules::Health;
use crate::text::{Words, capitalised, tr};

pub fn paint(canvas: &mut Canvas, room: Rect, run: &Run, survey: &Survey) -> Option<CampRequest> {
    let (size, mut request) = (run.gauntlet().team, None);
    for (nth, rect) in row(room, usize::from(size.most).max(3), 8.0)
        .enumerate()
        .take(size.most.into())
    {
        match survey.team.get(nth) {
            Some(hero) => request = paint_hero(canvas, rect, run, nth, hero).or(request),
            None => {
                canvas.panel(rect, theme::NIGHT, (1.0, theme::RAISED));
                let is_wanted = run.stage() == Stage::Muster && nth < size.starts.into();
                let label = tr!(
                    canvas.text,
                    if is_wanted {
                        "camp-wanted"
                    } else {
                        "camp-vacant"
                    }
                );
                canvas.fitted_line(
                    rect.shrink(10.0),
                    Align2::CENTER_CENTER,
                    &label,
                    Pen::plain(15.0, if is_wanted { theme::GOLD } else { theme::FAINT }),
                );
            }
        }
    }
    request
}

fn paint_hero(
    canvas: &mut Canvas,
    rect: Rect,
    run: &Run,
    nth: usize,
    preview: &FighterPreview,
) -> Option<CampRequest> {
    let (text, sheet, hero) = (canvas.text, preview.sheet(), run.camp.team.get(nth)?);
    let words = Words {
        text,
        setup: sheet.setup,
    };
    let mut request = canvas
        .choice(&format!("hero-{nth}"), rect, false)
        .then(|| CampRequest::Sheet(preview.clone().into()));
    let inside = rect.shrink(10.0);
    let mut lines = column(inside);
    let (portrait, beside) = lines
        .take(84.0, 6.0)
        .split_left_right_at_x(inside.left() + 84.0);
    let tint = if sheet.is_standing() {
        Color32::WHITE
    } else {
        Color32::from_gray(100)
    };
    canvas.picture(portrait, Picture::holding(&sheet, None), tint);

    let mut beside = column(beside.with_min_x(beside.left() + 6.0));
    canvas.fitted_line(
        beside.take(24.0, 0.0),
        Align2::LEFT_CENTER,
        &canvas.text.name(&hero.name),
        Pen::bold(19.0, theme::IVORY),
    );
    canvas.fitted_line(
        beside.take(18.0, 5.0),
        Align2::LEFT_CENTER,
        &calling(text, preview),
        Pen::plain(13.0, theme::DIM),
    );
    let life = beside.take(15.0, 6.0);
    let hearts = canvas.life(life, Align2::LEFT_CENTER, &sheet);
    if sheet.health() != Health::Healthy {
        canvas.fitted_line(
            life.with_min_x(hearts.right() + 4.0),
            Align2::LEFT_CENTER,
            &words.health(sheet.health()),
            Pen::bold(12.0, theme::HARM),
        );
    }
    canvas.pieces(
        beside.take(13.0, 0.0),
        Align2::LEFT_CENTER,
        Piece::Stamina,
        sheet.stamina.0,
        sheet.stamina.0.saturating_add(hero.lost.stamina),
    );

    for gear in sheet.kit.origin_and_trait() {
        canvas.line(
            lines.take(16.0, 0.0),
            Align2::LEFT_CENTER,
            &words.gear(gear),
            Pen::bold(13.0, theme::SKY),
        );
        canvas.blurb(
            (nth, gear),
            lines.take(29.0, 2.0),
            &capitalised(&words.describe_gear(gear, None)),
            Pen::plain(11.5, theme::DIM),
        );
    }
    let (kit, foot) = lines.rest().split_top_bottom_at_y(inside.bottom() - 70.0);
    canvas.blurb(
        (nth, "kit"),
        kit.with_min_y(kit.top() + 2.0),
        &items::possessions(text, preview),
        Pen::plain(12.5, theme::IVORY),
    );

    let mut foot = column(foot);
    let (care, last) = (foot.take(36.0, 6.0), foot.rest());
    let (note, dismiss) = last.split_left_right_at_x(last.right() - 80.0);
    let left = run.gauntlet().bouts_a_level - hero.bouts % run.gauntlet().bouts_a_level;
    let prospects = tr!(
        text,
        if sheet.stats.level < run.rules().highest_level() {
            "camp-prospects"
        } else {
            "custom-points"
        },
        points = cost(&sheet).0,
        bouts = left
    );
    canvas.paragraph(
        note.expand2(vec2(0.0, 1.0)),
        &prospects,
        Pen::plain(11.5, theme::DIM),
    );
    if !matches!(run.stage(), Stage::Muster | Stage::Camp) {
        return request;
    }
    for ((deal, id), rect) in [(Deal::Treat(nth), "treat"), (Deal::Rest(nth), "rest")]
        .into_iter()
        .zip(row(care, 2, 6.0))
    {
        let (price, verdict) = (run.price(deal), run.check(deal));
        let label = tr!(
            text,
            &format!("camp-{id}"),
            price = price.map_or(0, |it| it.0),
            priced = if price.is_ok() { "yes" } else { "no" }
        );
        if canvas.button(
            &format!("{id}-{nth}"),
            rect,
            &label,
            Button::Plain.enabled_if(verdict.is_ok()),
        ) {
            request = Some(CampRequest::Deal(deal));
        }
        let hint = verdict
            .err()
            .filter(|&it| it != DealError::Needless)
            .map_or_else(
                || tr!(text, &format!("camp-{id}-hint")),
                |it| obstacle(text, it),
            );
        canvas.hoverable((nth, id), rect).on_hover_text(hint);
    }
    if canvas.button(
        &format!("dismiss-{nth}"),
        dismiss,
        &tr!(text, "camp-dismiss"),
        Button::Plain.enabled_if(run.check(Deal::Dismiss(nth)).is_ok()),
    ) {
        request = Some(if run.stage() == Stage::Muster {
            CampRequest::Deal(Deal::Dismiss(nth))
        } else {
            CampRequest::Dismiss(nth)
        });
    }
    request
}
