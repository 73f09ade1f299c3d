//! The extension traits on `Ui` and `Response`.

use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{
    Align, Button, Color32, ComboBox, Id, Layout, Margin, Response, ScrollArea, Sense, Sides,
    TextEdit, Tooltip, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};

use super::{focus, image};
use crate::gui::art::Picture;
use crate::gui::theme::{self, COLOURS, Font, LINES, SIZES, SPACE};

pub trait ResponseExt {
    /// A tooltip that keys and screen readers can reach too. An empty one is not shown.
    fn tip(self, text: impl AsRef<str>) -> Self;
    /// Names a control whose own text does not say enough.
    fn named(self, name: impl AsRef<str>) -> Self;
}

impl ResponseExt for Response {
    fn tip(self, text: impl AsRef<str>) -> Self {
        let text = text.as_ref();
        if text.is_empty() {
            return self;
        }
        self.ctx
            .accesskit_node_builder(self.id, |node| node.set_description(text));
        if self.has_focus() && focus::is_by_keys(&self.ctx) {
            Tooltip::for_widget(&self).show(|ui| ui.label(text));
            return self;
        }
        self.on_hover_text(text).on_disabled_hover_text(text)
    }

    fn named(self, name: impl AsRef<str>) -> Self {
        self.ctx
            .accesskit_node_builder(self.id, |node| node.set_label(name.as_ref()));
        self
    }
}

pub trait UiExt {
    fn ui(&mut self) -> &mut Ui;

    fn text(&mut self, font: Font, colour: Color32, text: impl Into<String>) -> Response {
        self.ui().label(font.text(text).color(colour))
    }

    /// Secondary text. An empty one takes no room.
    fn note(&mut self, text: impl Into<String>) {
        let text = text.into();
        if !text.is_empty() {
            self.text(Font::Small, COLOURS.dim, text);
        }
    }

    fn section(&mut self, title: impl AsRef<str>) {
        self.ui().add_space(SPACE.small);
        self.text(
            Font::SmallBold,
            COLOURS.accent,
            title.as_ref().to_uppercase(),
        );
    }

    /// Text that a screen reader reads out whenever it changes.
    fn announce(&mut self, name: &str, text: &str) {
        self.ui()
            .ctx()
            .accesskit_node_builder(Id::new(name), |node| {
                node.set_role(Role::Status);
                node.set_live(Live::Polite);
                node.set_label(text);
            });
    }

    fn picture(&mut self, picture: &Picture, size: f32) -> Response {
        let ui = self.ui();
        ui.add(image(ui, picture, size))
    }

    /// The button that most players came for. Enter presses it.
    fn primary(&mut self, label: impl Into<String>, is_enabled: bool) -> bool {
        let button = Button::new(Font::Bold.text(label).color(COLOURS.background))
            .fill(COLOURS.accent)
            .min_size(vec2(SIZES.portrait, SIZES.control));
        let response = self.ui().add_enabled(is_enabled, button);
        focus::as_default(self.ui(), &response)
    }

    fn button_if(&mut self, is_enabled: bool, label: impl Into<String>) -> Response {
        self.ui().add_enabled(is_enabled, Button::new(label.into()))
    }

    /// One line with something at each end. The left takes what room the right leaves, and wraps.
    fn ends<L, R>(
        &mut self,
        left: impl FnOnce(&mut Ui) -> L,
        right: impl FnOnce(&mut Ui) -> R,
    ) -> (L, R) {
        Sides::new()
            .height(0.0)
            .shrink_left()
            .wrap()
            .show(self.ui(), left, right)
    }

    /// A wrapping line of text and pips, without the height that controls need.
    fn line<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
        let size = vec2(self.ui().available_width(), SPACE.large);
        self.ui()
            .allocate_ui_with_layout(size, layout, contents)
            .inner
    }

    /// A labelled control.
    fn field<R>(&mut self, label: impl Into<String>, control: impl FnOnce(&mut Ui) -> R) -> R {
        let ui = self.ui();
        ui.text(Font::SmallBold, COLOURS.dim, label);
        ui.horizontal_wrapped(control).inner
    }

    /// Radio buttons, drawn as a row of segments. `words` gives each its label and its tooltip.
    fn segments<T: Copy + PartialEq>(
        &mut self,
        options: impl IntoIterator<Item = T>,
        current: T,
        words: impl Fn(T) -> (String, String),
    ) -> Option<T> {
        let (ui, mut chosen) = (self.ui(), None);
        let mut options: Vec<T> = options.into_iter().collect();
        if ui.layout().prefer_right_to_left() {
            options.reverse();
        }
        for option in options {
            let ((label, tip), is_on) = (words(option), option == current);
            let response = ui.add(Button::new(&label).selected(is_on));
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::RadioButton, ui.is_enabled(), is_on, &label)
            });
            chosen = chosen.or((response.tip(tip).clicked() && !is_on).then_some(option));
        }
        chosen
    }

    /// For more options than segments have room for.
    fn drop_down<T: Clone + PartialEq>(
        &mut self,
        name: &str,
        options: impl IntoIterator<Item = T>,
        current: &T,
        words: impl Fn(&T) -> (String, String),
    ) -> Option<T> {
        let mut chosen = None;
        let list = ComboBox::from_id_salt(name)
            .truncate()
            .selected_text(words(current).0)
            .show_ui(self.ui(), |ui| {
                for option in options {
                    let (label, tip) = words(&option);
                    let response = ui.selectable_label(option == *current, label).tip(tip);
                    if response.clicked() {
                        chosen = Some(option);
                        ui.close();
                    }
                }
            });
        list.response.named(name);
        chosen
    }

    /// Returns the new state, if it was changed.
    fn switch(&mut self, mut is_on: bool, label: String, tip: String) -> Option<bool> {
        self.ui()
            .checkbox(&mut is_on, label)
            .tip(tip)
            .changed()
            .then_some(is_on)
    }

    /// All of the text is selected when it gains the focus, so that typing replaces it.
    fn text_field(&mut self, name: &str, value: &mut String, limit: usize, width: f32) -> Response {
        let (ui, id) = (self.ui(), Id::new(("text field", name)));
        let edit = TextEdit::singleline(value)
            .id(id)
            .hint_text(name)
            .char_limit(limit)
            .desired_width(width)
            .margin(Margin::from(vec2(SPACE.medium, SPACE.small + LINES.bold)));
        let mut output = edit.show(ui);
        if output.response.gained_focus() {
            let whole = CCursorRange::two(CCursor::new(0), CCursor::new(value.chars().count()));
            output.state.cursor.set_char_range(Some(whole));
            output.state.store(ui.ctx(), id);
        }
        output.response.response.named(name)
    }

    /// [`Self::text_field`] for a panel that may not change its model. Returns the new text.
    fn edited(&mut self, name: &str, value: &str, limit: usize, width: f32) -> Option<String> {
        let mut typed = value.to_owned();
        self.text_field(name, &mut typed, limit, width)
            .changed()
            .then_some(typed)
    }

    fn card<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let fill = |ui: &mut Ui| {
            ui.take_available_width();
            ui.vertical(contents).inner
        };
        theme::card().show(self.ui(), fill).inner
    }

    /// A card that is a button.
    fn tile(&mut self, name: &str, is_chosen: bool, contents: impl FnOnce(&mut Ui)) -> Response {
        self.slim_tile(name, is_chosen, |ui| {
            ui.add_space(SPACE.small);
            contents(ui);
            ui.add_space(SPACE.small);
        })
    }

    fn slim_tile(
        &mut self,
        name: &str,
        is_chosen: bool,
        contents: impl FnOnce(&mut Ui),
    ) -> Response {
        let builder = UiBuilder::new()
            .sense(Sense::click())
            .layout(Layout::top_down(Align::Min));
        let tile = self.ui().scope_builder(builder, |ui| {
            let visuals = *ui.style().interact(&ui.response());
            let border = if is_chosen {
                COLOURS.accent
            } else {
                visuals.bg_stroke.color
            };
            let frame = theme::card().inner_margin(vec2(SPACE.medium, LINES.bold));
            frame
                .fill(visuals.weak_bg_fill)
                .stroke((LINES.thin, border))
                .show(ui, |ui| {
                    ui.take_available_width();
                    contents(ui);
                });
        });
        let response = tile
            .response
            .on_hover_cursor(bevy_egui::egui::CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, response.enabled(), name));
        response
    }

    /// As many equal columns as fit, each at least `width` wide, filled row by row.
    fn reflow<T>(
        &mut self,
        width: f32,
        items: impl IntoIterator<Item = T>,
        mut cell: impl FnMut(&mut Ui, T),
    ) {
        let (ui, mut items) = (self.ui(), items.into_iter().peekable());
        let count =
            ((ui.available_width() + SPACE.medium) / (width + SPACE.medium)).max(1.0) as usize;
        while items.peek().is_some() {
            ui.columns(count, |columns| {
                for (ui, item) in columns.iter_mut().zip(items.by_ref().take(count)) {
                    ui.vertical(|ui| cell(ui, item));
                }
            });
        }
    }

    /// Scrolls with the wheel, with Page Up and Page Down, and after the focus.
    fn scroll<R>(&mut self, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let area = ScrollArea::vertical()
            .id_salt(name)
            .auto_shrink([false, true]);
        let output = area.show(self.ui(), |ui| {
            let inner = contents(ui);
            if let Some(focused) = focus::newly_focused(ui.ctx())
                && focused.layer_id == ui.layer_id()
                && ui.min_rect().contains(focused.rect.center())
            {
                ui.scroll_to_rect(focused.rect.expand(SPACE.medium), None);
            }
            focus::scroll_by_pages(ui);
            inner
        });
        output.inner
    }
}

impl UiExt for Ui {
    fn ui(&mut self) -> &mut Ui {
        self
    }
}
