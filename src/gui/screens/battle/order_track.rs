//! The order of turns. Each portrait glides to its place, so that a change can be followed.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::Landmarks;
use crate::gui::art::Picture;
use crate::gui::screens::Overlay;
use crate::gui::ui::{Hud, Pen, theme};
use crate::gui::view::{Highlights, Phase, Playback};
use crate::rules::{FighterId, GameView, MAX_FIGHTERS, Ruleset, State};
use crate::text::{Words, tr};

const WIDEST_PLACE: f32 = 56.0;
const GAP: f32 = 3.0;
const GLIDE_RATE: f32 = 7.0;

/// The picture that marks a fighter who delays or has readied an action.
pub fn waiting_sign(game: &GameView, fighter: FighterId) -> Option<&'static str> {
    let is_delaying = game.table.order().delayers().contains(fighter);
    let sheet = game.fighter(fighter);
    let sign = sheet
        .reserve
        .readied
        .map(|_| "ready")
        .or(is_delaying.then_some("delay"));
    sign.filter(|_| sheet.is_standing())
}

/// `shown` is how many places along the track each fighter is drawn.
pub fn draw_order(
    mut hud: Hud,
    playback: Res<Playback>,
    landmarks: Res<Landmarks>,
    time: Res<Time>,
    mut shown: Local<[f32; MAX_FIGHTERS]>,
    mut highlights: ResMut<Highlights>,
    mut next: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("order")?;
    let (Some(room), text, game) = (landmarks.order, canvas.text, playback.view()) else {
        return Ok(());
    };
    let places = game.table.order.places.iter();
    let places: Vec<_> = places
        .filter(|place| game.fighter(place.fighter).is_alive())
        .collect();
    let acting = places
        .iter()
        .position(|place| Some(place.fighter) == playback.acting());
    let pitch = (room.width() / places.len().max(1) as f32).min(WIDEST_PLACE);
    let is_stale = playback.phase == Phase::Mana && game.ruleset() == Ruleset::Arena;

    for (nth, place) in places.iter().enumerate() {
        let (fighter, along) = (
            game.fighter(place.fighter),
            &mut shown[place.fighter.index()],
        );
        along.smooth_nudge(&(nth as f32), GLIDE_RATE, time.delta_secs());
        let corner = room.min + vec2((*along * pitch).round(), 0.0);
        let rect = Rect::from_min_size(corner, vec2(pitch - GAP, room.height()));

        let response = canvas.clickable(&format!("order-{}", fighter.id.0), rect);
        let sign = waiting_sign(&game, fighter.id);
        let border = match sign {
            Some(_) => (2.0, theme::SKY),
            None if acting == Some(nth) => (2.0, theme::GOLD),
            None => (1.0, theme::LINE),
        };
        canvas.panel(
            rect,
            if response.hovered() {
                theme::HOVERED
            } else {
                theme::RAISED
            },
            border,
        );
        let has_acted = acting.is_some_and(|acting| nth < acting) && place.delayed.is_none();
        let (tint, ink) = match has_acted || !fighter.is_standing() {
            true => (Color32::from_gray(100), theme::FAINT),
            false => (Color32::WHITE, theme::IVORY),
        };
        let portrait = rect.shrink2(vec2(0.0, 3.0)).with_max_y(rect.bottom() - 7.0);
        canvas.picture(portrait, Picture::holding(&fighter, None), tint);
        canvas.crest(rect.right_top() + vec2(-8.0, 8.0), 9.0, fighter.side());
        if let Some(sign) = sign {
            let badge = Align2::LEFT_TOP.align_size_within_rect(vec2(20.0, 20.0), rect.shrink(2.0));
            canvas.picture(badge, Picture::prop(sign), Color32::WHITE);
        }

        let mut hint = Words {
            text,
            setup: game.setup,
        }
        .fighter(&fighter);
        if let Some(total) = place.initiative.filter(|_| !is_stale) {
            canvas.outlined(
                rect.right_bottom() - vec2(11.0, 10.0),
                &total.to_string(),
                Pen::bold(11.5, ink),
                1.0,
            );
            hint = tr!(text, "order-hint", fighter = hint, total = total);
        }
        if response.hovered() {
            highlights.pointed_at = Some(fighter.id);
        }
        if response.on_hover_text(hint).clicked() {
            next.set(Overlay::Sheet(fighter.id));
        }
    }
    Ok(())
}
