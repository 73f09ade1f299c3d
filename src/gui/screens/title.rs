//! The title screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, Key, Rect, vec2};

use super::Screen;
use super::archive::{Shelves, particulars};
use crate::ai::Seat;
use crate::content::{Content, Library};
use crate::gui::Plan;
use crate::gui::art::Picture;
use crate::gui::ui::{Button, Canvas, Hud, Paint, Pen, column, row, theme};
use crate::rules::{Band, Ruleset, Side};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), line_up_fighters)
        .add_systems(
            EguiPrimaryContextPass,
            draw_title
                .in_set(Paint::Screen)
                .run_if(in_state(Screen::Title)),
        );
}

/// The two sides of the skirmish, who face each other across the menu.
#[derive(Resource)]
struct LineUp(Vec<(Side, Picture)>);

fn line_up_fighters(mut commands: Commands, library: Res<Library>) {
    let setup = library
        .content
        .setup_under(Content::DEFAULT_SCENARIO, Content::DEFAULT_RULES);
    let pictures = setup.iter().flat_map(|setup| {
        let entrants = setup.entrants.iter();
        entrants.map(|entrant| {
            (
                entrant.side,
                Picture::fighter(setup, entrant.profile, entrant.side),
            )
        })
    });
    commands.insert_resource(LineUp(pictures.collect()));
}

fn draw_title(
    mut hud: Hud,
    line_up: Res<LineUp>,
    mut plan: ResMut<Plan>,
    mut shelves: Shelves,
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) -> Result {
    let mut canvas = hud.canvas("title")?;
    let (text, middle) = (canvas.text, canvas.screen.center());
    paint_scene(&mut canvas, &line_up);

    let mut menu = column(Rect::from_center_size(middle, vec2(320.0, 770.0)));
    canvas.picture(
        menu.take(190.0, 0.0),
        Picture::prop("emblem"),
        Color32::WHITE,
    );
    let name = tr!(text, "game-name").to_uppercase();
    canvas.outlined(
        menu.take(84.0, 0.0).center(),
        &name,
        Pen::bold(72.0, theme::IVORY),
        1.0,
    );
    let tagline = menu.take(24.0, 26.0).expand2(vec2(200.0, 0.0));
    canvas.line(
        tagline,
        Align2::CENTER_CENTER,
        &tr!(text, "title-tagline"),
        Pen::plain(17.0, theme::DIM),
    );

    let mut play = |scenario: &str, ruleset, seats| {
        *plan = Plan {
            scenario: scenario.to_owned(),
            rules: Content::usual_rules(ruleset).to_owned(),
            seats,
            ..default()
        };
        Screen::Starting
    };
    let latest = shelves.latest_save();
    if let Some((path, summary)) = &latest {
        if canvas.button(
            "continue",
            menu.take(56.0, 4.0),
            &tr!(text, "archive-continue"),
            Button::Main,
        ) || canvas.take_key(Key::Enter)
        {
            // If it cannot be opened, that screen says why.
            next.set(if shelves.open(path, false) {
                Screen::Starting
            } else {
                Screen::Archive
            });
        }
        let about = tr!(
            text,
            "record-line",
            first = summary.name.as_deref().unwrap_or(&summary.scenario),
            second = particulars(text, summary)
        );
        canvas.line(
            menu.take(20.0, 10.0).expand2(vec2(110.0, 0.0)),
            Align2::CENTER_CENTER,
            &about,
            Pen::plain(13.0, theme::DIM),
        );
    }
    let (label, kind) = (
        tr!(text, "title-skirmish"),
        if latest.is_some() {
            Button::Plain
        } else {
            Button::Main
        },
    );
    if canvas.button("skirmish", menu.take(56.0, 4.0), &label, kind) || canvas.take_key(Key::Enter)
    {
        next.set(play(
            Content::DEFAULT_SCENARIO,
            Ruleset::Arena,
            Plan::USUAL_SEATS,
        ));
    }
    let hint = tr!(text, "title-skirmish-hint");
    canvas.line(
        menu.take(20.0, 12.0),
        Align2::CENTER_CENTER,
        &hint,
        Pen::plain(13.0, theme::DIM),
    );

    let mut places: Vec<Rect> = row(menu.take(44.0, 10.0), 2, 10.0).collect();
    for _ in 0..3 {
        places.extend(row(menu.take(44.0, 10.0), 2, 10.0));
    }
    let mut places = places.into_iter();
    let mut item = |name, id| {
        places
            .next()
            .is_some_and(|rect| canvas.button(name, rect, &tr!(text, id), Button::Plain))
    };
    if item("hot-seat", "title-hot-seat") {
        next.set(play("duel", Ruleset::Arena, [Seat::Human; 4]));
    }
    if item("tactics", "title-tactics") {
        next.set(play(
            Content::DEFAULT_SCENARIO,
            Ruleset::Tactics,
            Plan::USUAL_SEATS,
        ));
    }
    let doors = [
        ("setup", "title-setup", Screen::Setup),
        ("archive", "archive-title", Screen::Archive),
        ("workshop", "workshop-title", Screen::Workshop),
        ("mods", "mods-title", Screen::Mods),
        ("help", "help-title", Screen::Help),
    ];
    for (name, id, screen) in doors {
        if item(name, id) {
            next.set(screen);
        }
    }
    if item("quit", "title-quit") {
        exit.write(AppExit::Success);
    }
    Ok(())
}

fn paint_scene(canvas: &mut Canvas, line_up: &LineUp) {
    let middle = canvas.screen.center();
    for (band, radius) in [
        (Band::Ranged, 760.0),
        (Band::Close, 520.0),
        (Band::Contact, 300.0),
    ] {
        let colour = theme::band(band);
        let rim = egui::Stroke::new(1.5, colour.gamma_multiply(0.25));
        let fill = theme::NIGHT.lerp_to_gamma(colour, 0.045);
        canvas
            .painter()
            .circle(middle - vec2(0.0, 290.0), radius, fill, rim);
    }
    for (side, outwards) in [(Side::Blue, -1.0), (Side::Red, 1.0)] {
        let places = [
            (330.0, 175.0, 230.0),
            (530.0, 90.0, 190.0),
            (400.0, -50.0, 170.0),
        ];
        let team = line_up.0.iter().filter(|(of, _)| *of == side);
        for ((_, picture), (x, y, size)) in team.zip(places).collect::<Vec<_>>().into_iter().rev() {
            let rect =
                Rect::from_center_size(middle + vec2(x * outwards, y), egui::Vec2::splat(size));
            let feet = rect.center_bottom() - vec2(0.0, size * 0.08);
            let shadow = egui::Shape::ellipse_filled(
                feet,
                vec2(0.36, 0.1) * size,
                Color32::from_black_alpha(110),
            );
            canvas.painter().add(shadow);
            canvas.picture_facing(rect, picture.clone(), Color32::WHITE, side == Side::Red);
        }
    }
}
