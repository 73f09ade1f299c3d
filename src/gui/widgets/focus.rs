//! What egui's focus leaves to the program: where it starts, how it is shown, and Enter and Esc.

use std::sync::Arc;

use bevy_egui::egui::{
    Context, Event, FocusDirection, Id, Key, Modifiers, Response, StrokeKind, Ui,
};

use crate::gui::theme::{COLOURS, LINES, SIZES};

#[derive(Clone, Copy, Default)]
struct Navigation {
    /// An arrow or Tab was used more lately than the mouse.
    is_by_keys: bool,
    /// These two are from the end of the last pass, before egui saw this pass's keys.
    was_typing: bool,
    focused: Option<Id>,
    passes_without_focus: u8,
}

fn navigation(context: &Context) -> Navigation {
    context
        .data(|data| data.get_temp(Id::NULL))
        .unwrap_or_default()
}

pub(super) fn install(context: &Context) {
    context.on_begin_pass("focus", Arc::new(|ui| begin_pass(ui.ctx())));
    context.on_end_pass("focus", Arc::new(|ui| end_pass(ui.ctx())));
}

fn begin_pass(context: &Context) {
    let mut state = navigation(context);
    let is_by_keys = |event: &Event| match event {
        Event::Key {
            key: Key::Tab,
            pressed: true,
            ..
        } => Some(true),
        Event::Key {
            key: Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown,
            pressed: true,
            modifiers,
            ..
        } => (!modifiers.shift).then_some(true),
        Event::PointerMoved(_) | Event::PointerButton { .. } => Some(false),
        _ => None,
    };
    let latest = context.input(|input| input.events.iter().rev().find_map(is_by_keys));
    state.is_by_keys = latest.unwrap_or(state.is_by_keys);
    if latest == Some(false) && !state.was_typing {
        release(context);
    }
    // No default has taken the focus, so the first control does.
    if state.is_by_keys && state.passes_without_focus > 2 {
        context.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
    context.data_mut(|data| data.insert_temp(Id::NULL, state));
}

fn end_pass(context: &Context) {
    let mut state = navigation(context);
    state.was_typing = context.text_edit_focused();
    state.focused = context.memory(|memory| memory.focused());
    state.passes_without_focus = match state.focused {
        None if state.is_by_keys => state.passes_without_focus % 3 + 1,
        _ => 0,
    };
    context.data_mut(|data| data.insert_temp(Id::NULL, state));
    if let Some(response) = state.focused.and_then(|id| context.read_response(id))
        && state.is_by_keys
    {
        let (painter, stroke) = (
            context.layer_painter(response.layer_id),
            (LINES.bold, COLOURS.text),
        );
        painter.rect_stroke(
            response.interact_rect,
            SIZES.corner,
            stroke,
            StrokeKind::Outside,
        );
    }
}

/// Hands the focus to whatever is the default in the next pass.
pub fn release(context: &Context) {
    context.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
}

/// As if an arrow had been pressed.
pub fn use_keys(context: &Context) {
    context.data_mut(|data| {
        data.get_temp_mut_or_default::<Navigation>(Id::NULL)
            .is_by_keys = true
    });
}

pub fn is_by_keys(context: &Context) -> bool {
    navigation(context).is_by_keys
}

pub fn is_typing(context: &Context) -> bool {
    navigation(context).was_typing
}

/// The focused control, if the focus moved to it in this pass or the last.
pub(super) fn newly_focused(context: &Context) -> Option<Response> {
    let response = context.read_response(context.memory(|memory| memory.focused())?)?;
    response.gained_focus().then_some(response)
}

/// Whether keys are for this panel: nothing is being typed, and no dialog lies over it.
pub fn has_keys(ui: &Ui) -> bool {
    ui.is_enabled()
        && !is_typing(ui.ctx())
        && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
}

/// Uses up a press of the key. With Ctrl, Alt or Cmd it does not count.
pub fn take_key(ui: &Ui, key: Key) -> bool {
    let is_press = |event: &Event| {
        matches!(event, Event::Key { key: it, pressed: true, modifiers, .. }
            if *it == key && (modifiers.is_none() || *modifiers == Modifiers::SHIFT))
    };
    has_keys(ui)
        && ui.input_mut(|input| {
            let index = input.events.iter().position(is_press);
            index.map(|index| input.events.remove(index)).is_some()
        })
}

/// Makes a control the one that Enter presses and the focus starts on. Returns whether it was pressed.
pub fn as_default(ui: &Ui, response: &Response) -> bool {
    let state = navigation(ui.ctx());
    let is_unclaimed = state.focused.is_none() && ui.memory(|memory| memory.focused().is_none());
    if !(is_unclaimed && response.enabled() && has_keys(ui)) {
        return response.clicked();
    }
    if state.is_by_keys {
        response.request_focus();
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    response.clicked() || take_key(ui, Key::Enter)
}

/// Call it inside a scroll area. The keys are not used up, so that every list on the screen follows.
pub fn scroll_by_pages(ui: &Ui) {
    let pages = ui.input(|input| {
        input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
    });
    if pages != 0.0 && has_keys(ui) {
        ui.scroll_with_delta(bevy_egui::egui::Vec2::Y * pages * ui.clip_rect().height() / 2.0);
    }
}
