//! Turns keys and gamepad buttons into what a mouse would have done, before egui sees either.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Event, Key, Modifiers, MouseWheelUnit, PointerButton, Shape, StrokeKind, TouchPhase, vec2,
};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass};

use super::pointer::Pointer;
use super::{Controls, Stops};
use crate::gui::ui::{Hud, Paint, Viewport, theme};
use crate::storage::Shortcut;

const SLIDE_POINTS: f32 = 12.0;
const PAGE_POINTS: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>()
        .init_resource::<Stops>()
        .add_message::<Steer>()
        .add_systems(
            PreUpdate,
            steer
                .after(super::pads::read_pads)
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                forget_stops.before(Paint::Behind),
                draw_pointer.in_set(Paint::Tooltip),
            ),
        );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    /// To the next stop that way.
    Step(egui::Vec2),
    Next,
    Previous,
    /// Onto the board, or back from it.
    Cross,
    /// Freely, by this many points.
    Slide(egui::Vec2),
    /// As a mouse wheel does.
    Scroll(f32),
    Press,
    Back,
}

enum Input {
    Window(Event),
    Pad(Steer),
}

#[derive(Default)]
struct Backlog {
    /// Whatever follows a press is meant for the screen that the press leads to, and waits a frame.
    inputs: VecDeque<Input>,
    /// Enter has pressed something, and repeats do nothing until it is let go.
    is_enter_spent: bool,
}

fn steer(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    mut pointer: ResMut<Pointer>,
    (stops, viewport): (Res<Stops>, Res<Viewport>),
    mut controls: ResMut<Controls>,
    mut from_pads: MessageReader<Steer>,
    mut backlog: Local<Backlog>,
) {
    let (mut input, mut context) = egui.into_inner();
    let (events, context) = (&mut input.events, context.get_mut());
    backlog.inputs.extend(events.drain(..).map(Input::Window));
    backlog
        .inputs
        .extend(from_pads.read().copied().map(Input::Pad));
    let before = pointer.is_shown.then_some(pointer.at);
    pointer.follow(&stops);
    controls.has_pressed = false;

    while let Some(input) = backlog.inputs.pop_front() {
        let steer = match input {
            Input::Pad(steer) => steer,
            Input::Window(Event::Key {
                key: Key::Enter,
                pressed,
                ..
            }) if backlog.is_enter_spent => {
                backlog.is_enter_spent = pressed;
                continue;
            }
            Input::Window(event) => {
                let is_typing = context.egui_wants_keyboard_input();
                controls.is_on_pad &= !is_deliberate(&event);
                let steer = meaning(&event, &stops, &controls, is_typing)
                    .filter(|&it| it != Steer::Press || pointer.is_shown);
                let Some(steer) = steer else {
                    pointer.is_shown &= !is_deliberate(&event);
                    backlog.is_enter_spent &= !matches!(event, Event::WindowFocused(_));
                    events.push(event);
                    continue;
                };
                backlog.is_enter_spent |= steer == Steer::Press;
                steer
            }
        };
        match steer {
            Steer::Back => events.extend([true, false].map(escape)),
            Steer::Cross => pointer.cross(&stops),
            // The first touch only shows where it is.
            _ if !pointer.is_shown => {}
            Steer::Step(heading) => pointer.step(&stops, heading),
            Steer::Next | Steer::Previous => pointer.cycle(&stops, steer == Steer::Previous),
            Steer::Slide(by) => pointer.slide(by, viewport.screen),
            Steer::Scroll(points) => events.push(wheel(points)),
            Steer::Press => {
                events.push(Event::PointerMoved(pointer.at));
                events.extend([true, false].map(|pressed| click(pointer.at, pressed)));
                controls.has_pressed = true;
            }
        }
        pointer.is_shown = true;
        match steer {
            Steer::Next | Steer::Previous => context.memory_mut(|it| it.stop_text_input()),
            Steer::Press | Steer::Back => break,
            _ => {}
        }
    }

    let now = pointer.is_shown.then_some(pointer.at);
    let is_mouse_here = events.iter().any(is_from_the_mouse);
    match now {
        Some(at) if now != before => events.push(Event::PointerMoved(at)),
        None if before.is_some() && !is_mouse_here => events.push(Event::PointerGone),
        _ => {}
    }
    controls.on_the_board = now.filter(|_| pointer.is_on_the_board());
}

fn meaning(event: &Event, stops: &Stops, controls: &Controls, is_typing: bool) -> Option<Steer> {
    let &Event::Key {
        key,
        pressed: true,
        modifiers,
        ..
    } = event
    else {
        return None;
    };
    // With Shift, an arrow pans the board.
    let arrow = |heading| match modifiers.ctrl {
        true => Some(Steer::Slide(heading * SLIDE_POINTS)),
        false => (!modifiers.shift).then_some(Steer::Step(heading)),
    };
    match key {
        _ if stops.claimed.contains(&key) => None,
        Key::Tab if modifiers.shift => Some(Steer::Previous),
        Key::Tab => Some(Steer::Next),
        Key::Enter => Some(Steer::Press),
        _ if is_typing => None,
        Key::ArrowLeft => arrow(egui::Vec2::LEFT),
        Key::ArrowRight => arrow(egui::Vec2::RIGHT),
        Key::ArrowUp => arrow(egui::Vec2::UP),
        Key::ArrowDown => arrow(egui::Vec2::DOWN),
        Key::PageUp => Some(Steer::Scroll(PAGE_POINTS)),
        Key::PageDown => Some(Steer::Scroll(-PAGE_POINTS)),
        _ => (stops.home.is_some() && Some(key) == controls.key_of(Shortcut::Board))
            .then_some(Steer::Cross),
    }
}

fn is_from_the_mouse(event: &Event) -> bool {
    matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. })
}

/// Whether the player has turned to the mouse, or to a key that does not steer.
fn is_deliberate(event: &Event) -> bool {
    match *event {
        Event::Key { key, pressed, .. } => {
            use Key::*;
            pressed
                && !matches!(
                    key,
                    Escape | ShiftLeft | ShiftRight | ControlLeft | ControlRight
                )
        }
        ref other => is_from_the_mouse(other),
    }
}

fn escape(pressed: bool) -> Event {
    Event::Key {
        key: Key::Escape,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    }
}

fn click(pos: egui::Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn wheel(points: f32) -> Event {
    Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, points),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
    }
}

fn forget_stops(mut stops: ResMut<Stops>) {
    *stops = Stops::default();
}

fn draw_pointer(mut hud: Hud, pointer: Res<Pointer>) -> Result {
    let canvas = hud.canvas("pointer")?;
    if !pointer.is_shown {
        return Ok(());
    }
    let pixel = pointer.at * canvas.ui.pixels_per_point();
    canvas.map.fact(
        "steered",
        format_args!("{},{}", pixel.x as i32, pixel.y as i32),
    );
    match pointer.stop {
        Some(stop) => {
            for stroke in [(6.0, theme::NIGHT), (2.5, egui::Color32::WHITE)] {
                canvas
                    .painter()
                    .rect_stroke(stop.rect.expand(3.0), 11, stroke, StrokeKind::Middle);
            }
        }
        None => {
            let arrow = [vec2(0.0, 0.0), vec2(15.0, 15.0), vec2(0.0, 21.0)]
                .map(|corner| pointer.at + corner);
            canvas.painter().add(Shape::convex_polygon(
                arrow.into(),
                egui::Color32::WHITE,
                (1.5, theme::NIGHT),
            ));
        }
    }
    Ok(())
}
