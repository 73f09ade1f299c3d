//! Colours and fonts.

use std::sync::Arc;

use bevy::color::Color;
use bevy_egui::egui::epaint::text::{
    FontInsert, FontPriority, FontTweak, InsertFontFamily, VariationCoords,
};
use bevy_egui::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle,
};

use crate::rules::{ActionSource, Band, Colour, Setup, Side};
use crate::text::Tone;

pub const NIGHT: Color32 = Color32::from_rgb(21, 18, 26);
pub const PANEL: Color32 = Color32::from_rgb(32, 28, 40);
pub const RAISED: Color32 = Color32::from_rgb(44, 39, 56);
pub const HOVERED: Color32 = Color32::from_rgb(60, 53, 76);
pub const LINE: Color32 = Color32::from_rgb(66, 59, 82);
pub const IVORY: Color32 = Color32::from_rgb(244, 236, 218);
pub const DIM: Color32 = Color32::from_rgb(170, 162, 178);
pub const FAINT: Color32 = Color32::from_rgb(122, 114, 136);
pub const GOLD: Color32 = Color32::from_rgb(242, 187, 76);
pub const GOOD: Color32 = Color32::from_rgb(112, 214, 162);
pub const HARM: Color32 = Color32::from_rgb(255, 122, 110);
pub const SKY: Color32 = Color32::from_rgb(132, 200, 250);
pub const HEART: Color32 = Color32::from_rgb(240, 72, 92);
pub const MANA: Color32 = Color32::from_rgb(186, 146, 255);
pub const MANA_PANEL: Color32 = Color32::from_rgb(44, 33, 68);

pub fn side(side: Side) -> Color32 {
    match side {
        Side::Blue => Color32::from_rgb(100, 172, 250),
        Side::Red => Color32::from_rgb(250, 116, 96),
        Side::Green => Color32::from_rgb(100, 208, 126),
        Side::Gold => Color32::from_rgb(244, 214, 84),
    }
}

pub fn band(band: Band) -> Color32 {
    match band {
        Band::Contact => Color32::from_rgb(255, 96, 78),
        Band::Close => Color32::from_rgb(255, 216, 92),
        Band::Ranged => Color32::from_rgb(92, 176, 250),
        Band::Extreme => DIM,
    }
}

pub fn tone(tone: Tone) -> Color32 {
    match tone {
        Tone::Heading | Tone::Warning => GOLD,
        Tone::Turn(of) => side(of),
        Tone::Plain => IVORY,
        Tone::Quiet => DIM,
        Tone::Good => GOOD,
        Tone::Harm => HARM,
        Tone::Magic => MANA,
    }
}

/// A spell's or a power's own colour. Weapons have none.
pub fn source(setup: &Setup, source: ActionSource) -> Color32 {
    match source {
        ActionSource::Spell(spell, _) => from_content(setup[spell].colour),
        ActionSource::Power(power) => from_content(setup[power].colour),
        ActionSource::Potion(_) => GOOD,
        _ => IVORY,
    }
}

/// Lightens a colour from a file enough to be read on a dark panel.
pub fn legible(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(IVORY, (0.62 - colour.intensity()).max(0.0) * 1.2)
}

pub fn from_content(Colour(red, green, blue): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn to_bevy(colour: Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

pub fn font(size: f32, bold: bool) -> FontId {
    let family = if bold {
        bold_family()
    } else {
        FontFamily::Proportional
    };
    FontId::new(size, family)
}

pub fn code_font() -> FontId {
    FontId::monospace(13.0)
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// For the letters that no other font has.
pub(super) fn add_fallback(context: &egui::Context, name: &str, [plain, bold]: [FontData; 2]) {
    let last = |family| InsertFontFamily {
        family,
        priority: FontPriority::Lowest,
    };
    let plain_families = [FontFamily::Proportional, FontFamily::Monospace].map(last);
    context.add_font(FontInsert::new(name, plain, plain_families.into()));
    context.add_font(FontInsert::new(
        &format!("{name} bold"),
        bold,
        vec![last(bold_family())],
    ));
}

pub(super) fn install(context: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, weight) in [(FontFamily::Proportional, 420.0), (bold_family(), 660.0)] {
        let name = format!("Inter {weight}");
        let data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(FontTweak {
            coords: VariationCoords::new([(b"wght", weight)]),
            ..FontTweak::default()
        });
        fonts.font_data.insert(name.clone(), Arc::new(data));
        fonts
            .families
            .insert(family, [vec![name], fallbacks.clone()].concat());
    }
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, font(13.0, false));
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.3;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.spacing.tooltip_width = 340.0;
        style.spacing.menu_margin = egui::Margin::same(9);
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(IVORY);
        visuals.weak_text_color = Some(FAINT);
        visuals.window_fill = RAISED;
        visuals.window_stroke = Stroke::new(1.0, LINE);
        visuals.extreme_bg_color = NIGHT;
        visuals.selection.bg_fill = GOLD.gamma_multiply(0.35);
        visuals.selection.stroke = Stroke::new(1.0, GOLD);
        visuals.text_cursor.stroke = Stroke::new(2.0, GOLD);
        // Or the window could never rest.
        visuals.text_cursor.blink = false;
    });
}
