//! The design tokens of `theme.ron`, and the egui style that is made from them.

mod fonts;

use std::sync::LazyLock;

use bevy::prelude::Color;
use bevy_egui::egui::{self, Color32, Frame, Margin, Stroke, TextStyle, vec2};
#[cfg(target_family = "wasm")]
pub use fonts::Weight;
pub use fonts::{Font, Script, ScriptFonts};
use serde::{Deserialize, Deserializer};

use crate::rules::{ActionSource, Band, Colour, Setup, Side};
use crate::text::Tone;

/// The least room that every screen fits in, in points.
pub const SMALLEST_WINDOW: egui::Vec2 = vec2(1024.0, 640.0);

pub static COLOURS: LazyLock<&Colours> = LazyLock::new(|| &TOKENS.colours);
pub static SPACE: LazyLock<&Space> = LazyLock::new(|| &TOKENS.space);
pub static LINES: LazyLock<&Lines> = LazyLock::new(|| &TOKENS.lines);
pub static SIZES: LazyLock<&Sizes> = LazyLock::new(|| &TOKENS.sizes);

static TOKENS: LazyLock<Tokens> =
    LazyLock::new(|| ron::from_str(include_str!("theme.ron")).expect("the theme is compiled in"));

#[derive(Deserialize)]
struct Tokens {
    colours: Colours,
    fonts: fonts::FontSizes,
    space: Space,
    lines: Lines,
    sizes: Sizes,
}

macro_rules! colours {
    ($($name:ident)*) => {
        #[derive(Deserialize)]
        pub struct Colours {
            $(#[serde(deserialize_with = "hex")] pub $name: Color32),*
        }
    };
}

colours! {
    background panel raised hovered line text dim faint accent good harm info life mana mana_panel cover
    blue_side red_side green_side gold_side contact_band close_band ranged_band
    plain_die d20 damage_die snake_eye
}

fn hex<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color32, D::Error> {
    Color32::from_hex(&String::deserialize(deserializer)?)
        .map_err(|_| serde::de::Error::custom("a colour is written as #rrggbb"))
}

#[derive(Deserialize)]
pub struct Space {
    pub small: f32,
    pub medium: f32,
    pub large: f32,
}

#[derive(Deserialize)]
pub struct Lines {
    pub thin: f32,
    pub bold: f32,
    pub heavy: f32,
}

#[derive(Deserialize)]
pub struct Sizes {
    pub corner: u8,
    pub control: f32,
    pub large_control: f32,
    pub pip: f32,
    pub icon: f32,
    pub thumbnail: f32,
    pub portrait: f32,
    pub die: f32,
    /// One cell of a table of chances.
    pub chance: [f32; 2],
    pub field: f32,
    pub column: f32,
    pub wide_column: f32,
    pub dialog: f32,
    pub wide_dialog: f32,
    pub page: f32,
}

pub fn side(side: Side) -> Color32 {
    match side {
        Side::Blue => COLOURS.blue_side,
        Side::Red => COLOURS.red_side,
        Side::Green => COLOURS.green_side,
        Side::Gold => COLOURS.gold_side,
    }
}

pub fn band(band: Band) -> Color32 {
    match band {
        Band::Contact => COLOURS.contact_band,
        Band::Close => COLOURS.close_band,
        Band::Ranged => COLOURS.ranged_band,
        Band::Extreme => COLOURS.dim,
    }
}

pub fn tone(tone: Tone) -> Color32 {
    match tone {
        Tone::Heading | Tone::Warning => COLOURS.accent,
        Tone::Turn(of) => side(of),
        Tone::Plain => COLOURS.text,
        Tone::Quiet => COLOURS.dim,
        Tone::Good => COLOURS.good,
        Tone::Harm => COLOURS.harm,
        Tone::Magic => COLOURS.mana,
    }
}

/// The colour that its file gives it. Weapons have none.
pub fn source(setup: &Setup, source: ActionSource) -> Color32 {
    match source {
        ActionSource::Spell(spell, _) => from_content(setup[spell].colour),
        ActionSource::Power(power) => from_content(setup[power].colour),
        ActionSource::Status(status) => from_content(setup[status].colour),
        ActionSource::Ground(ground) => from_content(setup[ground].colour),
        ActionSource::Potion(_) => COLOURS.good,
        _ => COLOURS.text,
    }
}

/// Lightens a colour from a file enough to be read on a dark panel.
pub fn legible(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(COLOURS.text, (0.62 - colour.intensity()).max(0.0) * 1.2)
}

pub fn from_content(Colour(red, green, blue): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn to_bevy(colour: Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

pub fn card() -> Frame {
    Frame::new()
        .fill(COLOURS.panel)
        .stroke((LINES.thin, COLOURS.line))
        .corner_radius(SIZES.corner)
        .inner_margin(SPACE.medium)
}

/// For what lies over the board or over a screen.
pub fn floating(border: Color32) -> Frame {
    card().fill(COLOURS.background).stroke((LINES.bold, border))
}

pub fn install(context: &egui::Context) {
    context.set_fonts(fonts::built_in());
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, Font::Small.id()),
            (TextStyle::Body, Font::Body.id()),
            (TextStyle::Button, Font::Bold.id()),
            (TextStyle::Heading, Font::Heading.id()),
            (TextStyle::Monospace, Font::Code.id()),
        ]
        .into();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.3;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        set_spacing(&mut style.spacing);
        set_colours(&mut style.visuals);
    });
}

fn set_spacing(spacing: &mut egui::Spacing) {
    spacing.item_spacing = vec2(SPACE.medium, SPACE.small + LINES.bold);
    spacing.button_padding = vec2(SPACE.medium + LINES.bold, SPACE.small);
    spacing.interact_size.y = SIZES.control;
    spacing.icon_width = SPACE.large;
    spacing.tooltip_width = SIZES.wide_column;
    spacing.combo_height = SIZES.wide_column;
    spacing.slider_width = SIZES.field;
    spacing.menu_margin = Margin::from(SPACE.medium);
    // Always shown, so that nobody misses what lies below.
    spacing.scroll = egui::style::ScrollStyle::solid();
    spacing.scroll.foreground_color = false;
}

fn set_colours(visuals: &mut egui::Visuals) {
    let widgets = &mut visuals.widgets;
    for (state, fill, border) in [
        (&mut widgets.noninteractive, COLOURS.panel, COLOURS.line),
        (&mut widgets.inactive, COLOURS.raised, COLOURS.line),
        (&mut widgets.open, COLOURS.hovered, COLOURS.line),
        (&mut widgets.hovered, COLOURS.hovered, COLOURS.dim),
        (&mut widgets.active, COLOURS.hovered, COLOURS.text),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (COLOURS.line, fill);
        state.bg_stroke = Stroke::new(LINES.thin, border);
        state.fg_stroke = Stroke::new(LINES.bold, COLOURS.text);
        (state.corner_radius, state.expansion) = (SPACE.small.into(), 0.0);
    }
    visuals.weak_text_color = Some(COLOURS.dim);
    (visuals.window_fill, visuals.panel_fill) = (COLOURS.panel, COLOURS.background);
    visuals.window_stroke = Stroke::new(LINES.thin, COLOURS.faint);
    (visuals.window_shadow, visuals.popup_shadow) = Default::default();
    visuals.extreme_bg_color = COLOURS.background;
    visuals.faint_bg_color = COLOURS.raised;
    visuals.selection.bg_fill = COLOURS.raised.lerp_to_gamma(COLOURS.accent, 0.3);
    visuals.selection.stroke = Stroke::new(LINES.thin, COLOURS.accent);
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    visuals.text_cursor.stroke = Stroke::new(LINES.bold, COLOURS.accent);
    // A blinking cursor would keep the window drawing.
    visuals.text_cursor.blink = false;
}
