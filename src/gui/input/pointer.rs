//! Where the steered pointer is, and how it moves among the stops.

use bevy::prelude::Resource;
use bevy_egui::egui::{Id, Pos2, Rect, Vec2};

use super::stops::{Stop, StopKind, Stops};

#[derive(Resource, Default)]
pub struct Pointer {
    /// While it is hidden the mouse has the say, and Enter takes the default.
    pub is_shown: bool,
    pub at: Pos2,
    pub stop: Option<Stop>,
    /// What [`Stops`] had in the last frame.
    start: Option<Id>,
    occasion: Option<Id>,
}

impl Pointer {
    /// Keeps to its stop. If that has gone it waits where it is, unless the whole screen is new: a
    /// button that has just been disabled must not pass the next press to another.
    pub fn follow(&mut self, stops: &Stops) {
        let start = stops.start().map(|stop| stop.id);
        let own = stops.find(self.stop_id());
        let is_called = stops.occasion.is_some() && stops.occasion != self.occasion;
        self.stop = None;
        if is_called || (own.is_none() && (start != self.start || !self.is_shown)) {
            self.go_to(stops.start());
        } else {
            self.go_to(own);
        }
        (self.start, self.occasion) = (start, stops.occasion);
    }

    pub fn step(&mut self, stops: &Stops, heading: Vec2) {
        let from = self.stop.map_or(Rect::from_pos(self.at), |stop| stop.rect);
        self.go_to(stops.beyond(from, heading));
    }

    pub fn cycle(&mut self, stops: &Stops, backwards: bool) {
        self.go_to(stops.after(self.stop_id(), backwards));
    }

    /// Onto the board, or back from it.
    pub fn cross(&mut self, stops: &Stops) {
        self.go_to(match self.is_shown && self.is_on_the_board() {
            true => stops.start(),
            false => stops.find(stops.home),
        });
    }

    pub fn slide(&mut self, by: Vec2, screen: Rect) {
        (self.at, self.stop) = (screen.shrink(1.0).clamp(self.at + by), None);
    }

    pub fn is_on_the_board(&self) -> bool {
        self.stop
            .is_some_and(|stop| stop.kind == StopKind::OnTheBoard)
    }

    fn stop_id(&self) -> Option<Id> {
        self.stop.map(|stop| stop.id)
    }

    fn go_to(&mut self, stop: Option<Stop>) {
        if let Some(stop) = stop {
            (self.at, self.stop) = (stop.rect.center(), Some(stop));
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{pos2, vec2};

    use super::*;

    /// A wide button over two narrow ones, and a cell beside them.
    fn menu(without: &str) -> Stops {
        let mut stops = Stops::default();
        for (name, x, y, width, kind) in [
            ("wide", 0.0, 0.0, 400.0, StopKind::Control),
            ("cell", 500.0, 48.0, 40.0, StopKind::OnTheBoard),
            ("left", 0.0, 48.0, 196.0, StopKind::Control),
            ("right", 204.0, 48.0, 196.0, StopKind::Control),
        ] {
            if name != without {
                stops.add(
                    Id::new(name),
                    Rect::from_min_size(pos2(x, y), vec2(width, 40.0)),
                    kind,
                );
            }
        }
        stops
    }

    fn shown_on(stops: &Stops) -> Pointer {
        let mut pointer = Pointer {
            is_shown: true,
            ..Pointer::default()
        };
        pointer.follow(stops);
        pointer
    }

    #[test]
    fn arrows_keep_to_their_row_and_tab_passes_the_board_by() {
        let stops = menu("");
        let mut pointer = shown_on(&stops);
        for (heading, name) in [
            (Vec2::UP, "wide"),
            (Vec2::DOWN, "left"),
            (Vec2::RIGHT, "right"),
            (Vec2::RIGHT, "cell"),
            (Vec2::UP, "wide"),
        ] {
            pointer.step(&stops, heading);
            assert_eq!(pointer.stop_id(), Some(Id::new(name)), "{name}");
        }
        for (backwards, name) in [(false, "left"), (true, "wide"), (true, "right")] {
            pointer.cycle(&stops, backwards);
            assert_eq!(pointer.stop_id(), Some(Id::new(name)), "{name}");
        }
    }

    #[test]
    fn it_waits_on_a_disabled_button_until_a_new_question_calls_it() {
        let mut pointer = shown_on(&menu(""));
        pointer.step(&menu(""), Vec2::DOWN);
        let (place, mut stops) = (pointer.at, menu("left"));
        pointer.follow(&stops);
        assert_eq!((pointer.at, pointer.stop), (place, None));
        (stops.occasion, stops.preferred) = (Some(Id::new(1)), Some(Id::new("right")));
        pointer.follow(&stops);
        assert_eq!(pointer.stop_id(), stops.preferred);
    }
}
