//! Runs a panel with no window, and works it by the roles and names that a screen reader is given.

use std::sync::Arc;

use bevy_egui::egui::accesskit::{Action, Role};
use bevy_egui::egui::{self, Event, Key, Modifiers, Shape, Ui, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable, by};

use crate::content::{Content, Library};
use crate::gui::platform;
pub use crate::gui::theme::SMALLEST_WINDOW;
use crate::gui::widgets;
use crate::storage::{Home, Memory};
use crate::text::{Language, Text};

const USUAL_WINDOW: Vec2 = vec2(1440.0, 810.0);

/// The latest request of the panel is its state.
pub struct Panel<'a, R>(pub Harness<'a, Option<R>>);

pub fn text_in(language: Language) -> Text {
    let mut text = Text::new(language);
    text.load_names(&Content::builtin().0);
    text
}

pub fn english() -> Text {
    text_in(Language::English)
}

pub fn library() -> Library {
    Library::open(Home::new(Arc::new(Memory::default()), "/home"), Vec::new())
}

pub fn panel<'a, R: 'a>(show: impl FnMut(&mut Ui) -> Option<R> + 'a) -> Panel<'a, R> {
    sized(USUAL_WINDOW, Language::English, show)
}

pub fn sized<'a, R: 'a>(
    size: Vec2,
    language: Language,
    mut show: impl FnMut(&mut Ui) -> Option<R> + 'a,
) -> Panel<'a, R> {
    let mut is_ready = false;
    let pass = move |ui: &mut Ui, request: &mut Option<R>| {
        // New fonts take effect only in the pass after they are set.
        if !std::mem::replace(&mut is_ready, true) {
            widgets::install(ui.ctx());
            (language == Language::Korean)
                .then(|| bevy::tasks::block_on(platform::find_fonts()).install(ui.ctx()));
            return;
        }
        let builder = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(ui.ctx().content_rect());
        *request = show(&mut Ui::new(
            ui.ctx().clone(),
            egui::Id::new("panel"),
            builder,
        ))
        .or(request.take());
    };
    let mut panel = Panel(
        Harness::builder()
            .with_size(size)
            .with_step_dt(0.01)
            .build_ui_state(pass, None),
    );
    panel.settle();
    panel
}

/// Shows a panel in both languages, in the smallest window and in a wide one, and checks what [`Panel::check`] does.
pub fn in_each_layout(mut show: impl FnMut(&mut Ui, &Text)) {
    for language in Language::ALL {
        let text = text_in(language);
        for size in [SMALLEST_WINDOW, vec2(1920.0, 810.0)] {
            sized(size, language, |ui| {
                show(ui, &text);
                None::<()>
            })
            .check();
        }
    }
}

impl<R> Panel<'_, R> {
    pub fn settle(&mut self) -> Option<R> {
        self.0.run_steps(4);
        self.0.state_mut().take()
    }

    fn control<'s>(&'s self, name: &'s str) -> egui_kittest::Node<'s> {
        let mut found = self
            .0
            .query_all_by_label(name)
            .filter(|node| node.accesskit_node().role() != Role::Label);
        found
            .next_back()
            .unwrap_or_else(|| panic!("no control is named {name:?}: {:?}", self.controls()))
    }

    pub fn click(&mut self, name: &str) -> Option<R> {
        self.control(name).scroll_to_me();
        self.settle();
        self.control(name).hover();
        self.settle();
        self.control(name).click();
        self.settle()
    }

    /// Sends what bevy_egui makes of a finger's tap.
    pub fn tap(&mut self, name: &str) -> Option<R> {
        let pos = self.control(name).rect().center();
        let touch = |phase| Event::Touch {
            device_id: egui::TouchDeviceId(0),
            id: egui::TouchId(0),
            phase,
            pos,
            force: None,
        };
        let button = |pressed| Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for events in [
            [
                touch(egui::TouchPhase::Start),
                Event::PointerMoved(pos),
                button(true),
            ],
            [
                touch(egui::TouchPhase::End),
                button(false),
                Event::PointerGone,
            ],
        ] {
            self.0.input_mut().events.extend(events);
            self.0.step();
        }
        self.settle()
    }

    pub fn press(&mut self, key: Key) -> Option<R> {
        self.press_with(Modifiers::NONE, key)
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) -> Option<R> {
        self.0.key_press_modifiers(modifiers, key);
        self.settle()
    }

    pub fn type_text(&mut self, text: &str) -> Option<R> {
        self.0.event(Event::Text(text.into()));
        self.settle()
    }

    pub fn description(&self, name: &str) -> String {
        self.control(name)
            .accesskit_node()
            .description()
            .unwrap_or_default()
    }

    fn nodes(&self) -> impl Iterator<Item = egui_kittest::Node<'_>> {
        self.0.query_all(by().predicate(|_| true))
    }

    /// The name of everything that can take the focus.
    pub fn controls(&self) -> Vec<String> {
        let controls = self
            .nodes()
            .filter(|it| it.accesskit_node().data().supports_action(Action::Focus));
        let controls = controls.filter(|it| it.accesskit_node().role() != Role::ScrollBar);
        controls
            .map(|it| it.accesskit_node().label().unwrap_or_default())
            .collect()
    }

    pub fn focused(&self) -> Option<String> {
        self.nodes()
            .find(|it| it.is_focused())?
            .accesskit_node()
            .label()
    }

    pub fn texts(&self) -> Vec<String> {
        self.nodes()
            .filter(|it| it.accesskit_node().role() == Role::Label)
            .filter_map(|it| it.value())
            .collect()
    }

    /// Every control has a name, no text is under 12 pixels, and none runs off the side of its panel.
    pub fn check(&self) {
        assert!(
            self.controls().iter().all(|name| !name.is_empty()),
            "{:?}",
            self.controls()
        );
        for clipped in &self.0.output().shapes {
            let Shape::Text(shape) = &clipped.shape else {
                continue;
            };
            let (words, room) = (
                shape.galley.text(),
                clipped
                    .clip_rect
                    .intersect(self.0.ctx.content_rect())
                    .expand(1.5),
            );
            assert!(
                shape
                    .galley
                    .job
                    .sections
                    .iter()
                    .all(|it| it.format.font_id.size >= 12.0),
                "{words:?} is too small"
            );
            let rect = shape.galley.mesh_bounds.translate(shape.pos.to_vec2());
            assert!(
                !rect.is_positive() || (room.left() <= rect.left() && rect.right() <= room.right()),
                "{words:?} is cut off: {rect:?} in {room:?}"
            );
        }
    }
}
