//! The systems that draw the bars round the board, and the keys that belong to no panel.

use bevy::prelude::*;
use bevy_egui::egui::{self, Frame, Key, Panel, StrokeKind};

use super::hint::Hint;
use super::on_the_board::{Orders, note_click};
use super::prompt::Input;
use super::real_dice::Faces;
use super::{Room, action_bar, bottom_panel, log, top_bar};
use crate::gui::input::{PadTurn, UiCommand};
use crate::gui::preferences::Preferences;
use crate::gui::screens::{goals, records::player_name};
use crate::gui::session::{GoBack, Session, Submit, TypedFaces, Viewer, WayBack};
use crate::gui::state::Overlay;
use crate::gui::theme::{self, COLOURS, Font, LINES, SIZES, SPACE};
use crate::gui::view::{BoardProjection, Framing, Highlights, Playback};
use crate::gui::widgets::{Gui, UiExt, confirm, focus, paint_label};
use crate::rules::{Action, Pool};
use crate::storage::Shortcut;
use crate::text::{Text, Words, tr};

/// How long a player's name stands over the board when the choice passes to them.
const HANDOVER_SECONDS: f64 = 1.4;

#[derive(Resource, Default)]
pub struct Toggles {
    pub has_log: bool,
    /// Undo would take back another player's choice, and waits for their word.
    is_asking_to_undo: bool,
    /// The round, and the most mana that it has had.
    full_mana: (u8, u8),
    /// Which human was last asked, and since when.
    handover: Option<(usize, f64)>,
    /// How many lines of the log a screen reader has been given, and the latest of them.
    announced: (usize, String),
    faces: (u32, Faces),
}

pub fn draw_top_bar(
    mut gui: Gui,
    (session, prompt, viewer): (Res<Session>, Res<super::Prompt>, Option<Res<Viewer>>),
    (playback, mut projection, mut highlights): (
        Res<Playback>,
        ResMut<BoardProjection>,
        ResMut<Highlights>,
    ),
    (mut room, mut toggles, mut hint, preferences): (
        ResMut<Room>,
        ResMut<Toggles>,
        ResMut<Hint>,
        Res<Preferences>,
    ),
    (mut overlay, mut submit, mut go_back): (
        ResMut<NextState<Overlay>>,
        MessageWriter<Submit>,
        MessageWriter<GoBack>,
    ),
) -> Result {
    let (ui, text) = gui.root("top bar")?;
    let (game, words) = (
        playback.view(),
        Words {
            text,
            setup: &playback.setup,
        },
    );
    let (round, mana) = (game.table.order.round, game.pool(Pool::Mana));
    toggles.full_mana = (
        round,
        if toggles.full_mana.0 == round {
            toggles.full_mana.1.max(mana)
        } else {
            mana
        },
    );
    hint.update(&session);
    // The first rewind is in the pause menu, where it says what it costs.
    let way_back = session
        .way_back()
        .filter(|&way| way == WayBack::Undo || session.record.options.practice);
    let is_played = viewer.is_none() && session.lesson.is_none();
    let tools = [
        (is_played && !preferences.get().hints_off)
            .then_some((Shortcut::Hint, prompt.open.is_some())),
        is_played.then_some((Shortcut::Undo, way_back.is_some())),
        Some((Shortcut::Fit, true)),
        Some((Shortcut::Log, true)),
    ];
    let previewed = prompt
        .open
        .as_ref()
        .and_then(|it| it.previewed(None))
        .map(|it| it.then.unwrap_or(it.command));
    let model = top_bar::Model {
        words,
        game,
        acting: playback.acting(),
        caption: caption(text, &session),
        full_mana: toggles.full_mana.1,
        mana_spent: previewed
            .filter(|it| matches!(it.action, Action::Cast(..) | Action::Dispel))
            .map_or(0, |it| it.dice),
        mana_change: playback.mana_change(),
        tools: tools.into_iter().flatten().collect(),
    };
    room.left = ui.max_rect();
    let frame = Frame::new().inner_margin(egui::vec2(SPACE.medium, SPACE.small));
    let panel = Panel::top("top bar")
        .frame(frame)
        .exact_size(SIZES.thumbnail + SIZES.icon)
        .resizable(false)
        .show_separator_line(false);
    let (shown, (ui, _)) = (
        room.carve(ui, |ui| panel.show(ui, |ui| top_bar::show(ui, &model))),
        gui.root("over the top bar")?,
    );
    room.mana_pool = top_bar::pool_rect(shown.response.rect);
    let text = gui.text();
    let is_advice_taken = hint.show(
        &ui,
        text,
        &session,
        room.left.right_top() - egui::Vec2::X * SPACE.medium,
    );
    match shown
        .inner
        .or(is_advice_taken.then_some(top_bar::Request::Tool(Shortcut::Hint)))
    {
        Some(top_bar::Request::Tool(Shortcut::Hint)) => match hint.command() {
            Some(command) => _ = submit.write(Submit::one(command)),
            None => hint.ask(&session),
        },
        Some(top_bar::Request::Tool(Shortcut::Undo)) if session.other_chooser().is_some() => {
            toggles.is_asking_to_undo = true
        }
        Some(top_bar::Request::Tool(Shortcut::Undo)) => {
            _ = go_back.write_batch(way_back.map(GoBack))
        }
        Some(top_bar::Request::Tool(Shortcut::Fit)) => {
            projection.framing = if projection.framing == Framing::WholeBoard {
                Framing::Action
            } else {
                Framing::WholeBoard
            };
        }
        Some(top_bar::Request::Tool(_)) => toggles.has_log ^= true,
        Some(top_bar::Request::Menu) => overlay.set(Overlay::Pause),
        Some(top_bar::Request::PointAt(fighter)) => highlights.pointed_at = Some(fighter),
        Some(top_bar::Request::Sheet(fighter)) => overlay.set(Overlay::Sheet(fighter)),
        None => {}
    }
    if let Some(player) = session
        .other_chooser()
        .filter(|_| toggles.is_asking_to_undo)
    {
        let name = player_name(text, player);
        let answer = confirm(
            &ui,
            text,
            &tr!(text, "undo-others", player = &*name),
            &tr!(text, "undo-others-note", player = name),
        );
        go_back.write_batch(way_back.filter(|_| answer == Some(true)).map(GoBack));
        toggles.is_asking_to_undo = answer.is_none();
    } else {
        toggles.is_asking_to_undo = false;
    }
    Ok(())
}

pub fn draw_goals(mut gui: Gui, playback: Res<Playback>, mut room: ResMut<Room>) -> Result {
    let ((ui, text), game) = (gui.root("goals")?, playback.view());
    if goals::has_anything_to_show(&game) {
        let frame = theme::card()
            .inner_margin(egui::vec2(SPACE.medium, LINES.bold))
            .outer_margin(egui::vec2(SPACE.medium, 0.0));
        let panel = Panel::top("goals")
            .frame(frame)
            .min_size(0.0)
            .resizable(false)
            .show_separator_line(false);
        let line = |ui: &mut egui::Ui| {
            ui.spacing_mut().item_spacing = egui::vec2(2.0 * SPACE.large, 0.0);
            ui.line(|ui| goals::show_goals(ui, text, &game))
        };
        room.carve(ui, |ui| panel.show(ui, line));
    }
    Ok(())
}

fn caption(text: &Text, session: &Session) -> String {
    let (options, setup) = (&session.record.options, &session.record.setup);
    let name = match options.score {
        _ if options.practice => tr!(text, "record-practice"),
        Some(score) => setup
            .sides()
            .map(|side| score.of(setup[side].team).to_string())
            .collect::<Vec<_>>()
            .join("–"),
        None => text.title(setup.rules.name()),
    };
    tr!(
        text,
        "round-limit",
        rounds = setup.rules.round_limit(),
        name = name
    )
}

pub fn draw_action_bar(
    mut gui: Gui,
    mut orders: Orders,
    (mut playback, mut room, mut toggles): (ResMut<Playback>, ResMut<Room>, ResMut<Toggles>),
    (mut pads, mut typed): (ResMut<PadTurn>, MessageWriter<TypedFaces>),
    (overlay, mut next): (Res<State<Overlay>>, ResMut<NextState<Overlay>>),
) -> Result {
    let (ui, text) = gui.root("action bar")?;
    let (setup, deciding) = (
        playback.setup.clone(),
        orders.prompt.decision(&orders.session).map(|it| it.fighter),
    );
    let (words, shown) = (
        Words {
            text,
            setup: &setup,
        },
        playback.view().table.clone(),
    );
    let game = shown.view(&setup);
    let fighter = deciding.or(playback.acting()).map(|it| game.fighter(it));
    let colour = fighter
        .filter(|_| deciding.is_some())
        .map_or(COLOURS.line, |it| theme::side(it.side()));
    let player = fighter
        .map(|it| {
            orders
                .session
                .player_name(text, &it)
                .unwrap_or_else(|| words.side(it.side()))
        })
        .unwrap_or_default();
    pads.player = orders
        .session
        .deciding_player()
        .filter(|_| deciding.is_some() && *overlay.get() == Overlay::None);
    if let Some(human) = pads
        .player
        .filter(|_| orders.session.human_players().len() > 1)
    {
        let now = ui.input(|input| input.time);
        toggles.handover.take_if(|(last, _)| *last != human);
        ui.painter()
            .rect_stroke(ui.max_rect(), 0, (LINES.heavy, colour), StrokeKind::Inside);
        let pad = pads
            .owner_number()
            .map(|number| tr!(text, "prompt-gamepad", number = number));
        if now - toggles.handover.get_or_insert((human, now)).1 < HANDOVER_SECONDS || pad.is_some()
        {
            let label = text.list(
                [tr!(text, "prompt-handover", player = &*player)]
                    .into_iter()
                    .chain(pad),
            );
            let on_top = egui::LayerId::new(egui::Order::Foreground, egui::Id::new("handover"));
            paint_label(
                &ui.ctx().layer_painter(on_top),
                room.left.center_top() + egui::Vec2::Y * SIZES.icon,
                &label,
                Font::Title,
                colour,
            );
        }
    }
    let contents = |ui: &mut egui::Ui| {
        if let Some(wanted) = orders
            .session
            .wanted
            .as_ref()
            .filter(|_| playback.is_idle())
        {
            if toggles.faces.0 != orders.session.changes {
                toggles.faces = (orders.session.changes, Faces::default());
            }
            let purpose = words.purpose_of_roll(&orders.session.view(), &wanted.purpose);
            typed.write_batch(
                toggles
                    .faces
                    .1
                    .ask(ui, text, wanted.dice, purpose)
                    .map(TypedFaces),
            );
            return;
        }
        fighter.inspect(|fighter| action_bar::show_turn(ui, words, fighter, &player));
        match (
            &orders.prompt.open,
            playback.outcome.filter(|_| orders.session.lesson.is_none()),
        ) {
            (Some(asking), _) => {
                let wanted = asking
                    .only
                    .zip(asking.asker(text))
                    .map(|(only, asker)| asker.entry_of(only.action));
                ui.announce("question", &format!("{player}: {}", asking.menu.question));
                if let Some(input) = action_bar::show(
                    ui,
                    &action_bar::Model {
                        text,
                        menu: &asking.menu,
                        selected: asking.selection.entry,
                        wanted,
                    },
                ) {
                    orders.give(ui, text, input);
                }
            }
            (None, Some(outcome)) => {
                let verdict = |ui: &mut egui::Ui| {
                    ui.text(
                        Font::Title,
                        COLOURS.accent,
                        words.team_verdict(&orders.session.record.options, outcome),
                    )
                };
                if ui
                    .ends(verdict, |ui| ui.primary(tr!(text, "result-show"), true))
                    .1
                {
                    next.set(Overlay::Result);
                }
            }
            (None, None)
                if action_bar::show_latest(ui, text, &playback.log, !playback.is_idle()) =>
            {
                playback.skip();
                note_click(ui);
            }
            (None, None) => {}
        }
    };
    room.carve(ui, |ui| bottom_panel(colour).show(ui, contents));
    Ok(())
}

pub fn draw_log(
    mut gui: Gui,
    playback: Res<Playback>,
    mut room: ResMut<Room>,
    mut toggles: ResMut<Toggles>,
) -> Result {
    let (mut ui, text) = gui.root("log")?;
    let (count, latest) = &mut toggles.announced;
    if let Some(news) = playback
        .log
        .get(std::mem::replace(count, playback.log.len())..)
        .filter(|it| !it.is_empty())
    {
        *latest = news
            .iter()
            .map(|line| &*line.text)
            .collect::<Vec<_>>()
            .join("\n");
    }
    ui.announce("rolls", latest);
    if toggles.has_log && room.carve(ui, |ui| log::show(ui, text, &playback.log)) {
        toggles.has_log = false;
    }
    Ok(())
}

pub fn handle_keys(
    mut gui: Gui,
    mut orders: Orders,
    mut preferences: ResMut<Preferences>,
    mut overlay: ResMut<NextState<Overlay>>,
) -> Result {
    let (ui, text) = gui.root("keys")?;
    let is_right_click =
        focus::has_keys(&ui) && ui.input(|input| input.pointer.secondary_clicked());
    let is_escape = focus::take_key(&ui, Key::Escape);
    match orders
        .prompt
        .open
        .as_ref()
        .is_some_and(|it| it.can_go_back())
    {
        true if is_escape || is_right_click => orders.give(&ui, text, Input::Back),
        false if is_escape => overlay.set(Overlay::Pause),
        _ => {}
    }
    for (shortcut, step) in [(Shortcut::Slower, -1), (Shortcut::Faster, 1)] {
        if shortcut.take_press(&ui) {
            let speed = preferences.get().speed.stepped(step);
            preferences.change(|settings| settings.speed = speed);
        }
    }
    Ok(())
}
