//! The systems that draw on the board, and that turn what is clicked there into orders.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Ui};

use super::callouts::{self, Callout};
use super::dice::{Dice, Scene};
use super::guides::Guides;
use super::hint::Hint;
use super::panels::Toggles;
use super::prompt::{Input, Prompt};
use super::{Room, banner, board, card, plates};
use crate::gui::input::UiCommand;
use crate::gui::preferences::{Motion, Preferences};
use crate::gui::session::{Routine, Session, Submit, Viewer};
use crate::gui::state::Overlay;
use crate::gui::theme::{self, SPACE};
use crate::gui::view::{Bands, BoardProjection, Highlights, Playback};
use crate::gui::widgets::{Gui, UiExt, focus};
use crate::rules::{Aim, Cell, CellSet, FighterSet, Question, Ruleset};
use crate::storage::Shortcut;
use crate::text::{Text, Words};

/// A click that was meant to skip an animation must not answer the question that follows it. So a click counts only
/// if the pointer has moved since the last, or has been left alone for this long.
const CALM_SECONDS: f64 = 0.5;

/// Passes what the player does on to the prompt, and the finished order on to the session.
#[derive(SystemParam)]
pub struct Orders<'w> {
    pub prompt: ResMut<'w, Prompt>,
    pub session: ResMut<'w, Session>,
    submit: MessageWriter<'w, Submit>,
}

impl Orders<'_> {
    pub fn give(&mut self, ui: &Ui, text: &Text, input: Input) {
        let Some(asking) = self.prompt.open.as_mut().filter(|_| !is_stray_click(ui)) else {
            return;
        };
        if let Some(order) = asking.take(text, input) {
            if asking.is_for_always {
                let Session {
                    standing, record, ..
                } = &mut *self.session;
                standing.remember(&record.options, &asking.view(), order.command);
            }
            self.submit.write(order);
            note_click(ui);
        }
        focus::release(ui.ctx());
    }
}

pub fn note_click(ui: &Ui) {
    if let Some(click) = ui.input(|it| {
        it.pointer
            .interact_pos()
            .filter(|_| it.pointer.primary_clicked())
            .map(|at| (at, it.time))
    }) {
        ui.data_mut(|data| data.insert_temp(Id::new("last click"), click));
    }
}

fn is_stray_click(ui: &Ui) -> bool {
    let last = ui.data(|data| data.get_temp::<(egui::Pos2, f64)>(Id::new("last click")));
    let is_stray = last.is_some_and(|(at, time)| {
        ui.input(|it| {
            it.pointer.primary_clicked()
                && it.pointer.interact_pos() == Some(at)
                && it.time - time < CALM_SECONDS
        })
    });
    if is_stray {
        note_click(ui);
    }
    is_stray
}

pub fn draw_board(
    mut gui: Gui,
    mut orders: Orders,
    (mut playback, mut projection, mut highlights): (
        ResMut<Playback>,
        ResMut<BoardProjection>,
        ResMut<Highlights>,
    ),
    (bands, hint, viewer, toggles): (Res<Bands>, Res<Hint>, Option<Res<Viewer>>, Res<Toggles>),
    mut overlay: ResMut<NextState<Overlay>>,
    (mut cursor, mut last_asked): (Local<Option<Cell>>, Local<Option<u32>>),
) -> Result {
    let (mut ui, text) = gui.root("board")?;
    ui.set_clip_rect(ui.max_rect().with_max_y(projection.area.bottom()));
    let (words, game) = (
        Words {
            text,
            setup: &playback.setup,
        },
        playback.view(),
    );
    let asking = orders.prompt.open.as_ref();
    let (menu, only) = (asking.map(|it| &it.menu), asking.and_then(|it| it.only));
    let deciding = orders.prompt.decision(&orders.session).map(|it| it.fighter);
    let (choosable, has_card) = (
        menu.map(|it| it.cells).unwrap_or_default(),
        menu.is_some_and(|it| it.card.is_some()),
    );
    // The focus may have come to rest anywhere while there was nothing to decide.
    let asked = deciding.map(|_| orders.session.changes);
    if std::mem::replace(&mut *last_asked, asked) != asked && focus::has_keys(&ui) {
        focus::release(ui.ctx());
    }
    let is_aiming = asking.is_some_and(|it| it.selection.entry.is_some());
    cursor.take_if(|_| deciding.is_none() && viewer.is_none());
    let model = board::Model {
        words,
        playback: &playback,
        choosable,
        home: game.cell_of(
            only.map_or(Aim::Nothing, |it| it.aim),
            deciding.unwrap_or(game.table.turn.fighter),
        ),
        is_default: is_aiming && !has_card,
        takes_pages: !has_card && !toggles.has_log,
    };
    let mut pointing = board::show(&mut ui, &model, &mut projection, &mut cursor);

    if let Some((_, patch)) = pointing.at.filter(|_| !has_card).and_then(|aim| {
        game.table
            .board
            .grounds()
            .at(game.cell_of(aim, Default::default()))
    }) {
        let (about, corner) = (words.patch(&game, patch), projection.area.left_bottom());
        ui.announce("ground", &about);
        let area = egui::Area::new(Id::new("ground"))
            .pivot(egui::Align2::LEFT_BOTTOM)
            .fixed_pos(corner)
            .interactable(false);
        area.show(ui.ctx(), |ui| {
            egui::Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_max_width(crate::gui::theme::SIZES.wide_column);
                ui.label(about)
            })
        });
    }

    let guides = Guides {
        painter: ui.painter(),
        projection: &projection,
        game,
        text,
    };
    guides.goals();
    if game.ruleset() == Ruleset::Arena {
        guides.band_names(bands.centre, &plates::footprints(&playback, &projection));
    }
    if let Some(asking) = &mut orders.prompt.open {
        let order = asking.previewed(pointing.at);
        asking.look_ahead(order.map(|it| it.command));
        guides.question(asking, order);
    }
    let reviewed = viewer.as_ref().and_then(|it| {
        Some((
            it.state.as_ref()?.stack.decision()?.fighter,
            it.suggestion()?,
        ))
    });
    if let Some((fighter, command)) = deciding
        .zip(hint.command().or(only))
        .or(reviewed.filter(|_| playback.is_idle()))
    {
        guides.suggestion(fighter, command);
    }
    let asking = orders.prompt.open.as_ref();
    let selected = asking.and_then(|it| it.selection.at?.fighter());
    let in_focus = highlights.pointed_at.or(selected);
    match plates::show(
        &mut ui,
        &plates::Model {
            words,
            playback: &playback,
            projection: &projection,
            in_focus,
            deciding,
        },
    ) {
        Some(plates::Request::Click(id)) => {
            (pointing.at, pointing.is_clicked) = (Some(id.into()), true)
        }
        Some(plates::Request::PointAt(id)) => pointing.at = Some(id.into()),
        None => {}
    }
    let wanted = only.filter(|it| it.aim != Aim::Nothing).map(|_| model.home);
    *highlights = Highlights {
        pointed_at: pointing.at.and_then(Aim::fighter),
        deciding,
        choosable,
        provoking: asking.map(|it| it.menu.provoking).unwrap_or_default(),
        destination: asking.and_then(|it| Some(it.outlook()?.cell)),
        in_frame: CellSet::from_iter(pointing.cursor.into_iter().chain(wanted))
            | if is_aiming && !has_card {
                choosable
            } else {
                CellSet::default()
            },
    };

    let takes_the_board = asking.is_some_and(|it| {
        it.menu.end_turn.is_some() || !choosable.is_empty() || it.selection.at.is_some()
    });
    let sheet_of = pointing
        .at
        .and_then(Aim::fighter)
        .or(deciding)
        .or(playback.acting());
    match pointing.at.filter(|_| pointing.is_clicked) {
        Some(_) if !playback.is_idle() => {
            playback.skip();
            note_click(&ui);
        }
        Some(aim) if takes_the_board => orders.give(&ui, text, Input::Board(aim)),
        Some(Aim::Fighter(fighter)) => overlay.set(Overlay::Sheet(fighter)),
        _ if !has_card && Shortcut::Sheet.take_press(&ui) => sheet_of
            .into_iter()
            .for_each(|it| overlay.set(Overlay::Sheet(it))),
        _ => {}
    }
    Ok(())
}

pub fn draw_dice(
    mut gui: Gui,
    (mut dice, mut room): (ResMut<Dice>, ResMut<Room>),
    (playback, mut projection, motion): (Res<Playback>, ResMut<BoardProjection>, Res<Motion>),
    (prompt, session, callouts): (Res<Prompt>, Res<Session>, Query<&Callout>),
) -> Result {
    let (mut ui, text) = gui.root("dice")?;
    ui.set_clip_rect(ui.max_rect().with_max_y(room.left.bottom()));
    projection.area = room.left;
    let scene = Scene {
        playback: &playback,
        projection: &projection,
        mana_pool: room.mana_pool,
        motion: *motion,
    };
    let is_answered = prompt
        .decision(&session)
        .is_some_and(|it| Routine::of(it.question).is_some());
    let is_put_away = prompt.open.as_ref().is_some_and(|it| it.can_go_back());
    let is_explained = session
        .awaiting()
        .is_some_and(|it| it == crate::modes::tutorial::Awaiting::Reading);
    room.dice = (!is_put_away)
        .then(|| dice.paint(ui.painter(), &scene, is_answered || is_explained))
        .flatten();
    callouts
        .iter()
        .for_each(|callout| callout.paint(ui.painter(), &scene));
    if let Some(beat) = &playback.beat {
        callouts::paint_initiative(ui.painter(), text, &scene, beat);
        banner::paint(
            ui.painter(),
            Words {
                text,
                setup: &playback.setup,
            },
            &scene,
            beat,
            room.dice,
        );
    }
    Ok(())
}

pub fn draw_card(
    mut gui: Gui,
    mut orders: Orders,
    (playback, projection, room): (Res<Playback>, Res<BoardProjection>, Res<Room>),
    (mut preferences, mut overlay): (ResMut<Preferences>, ResMut<NextState<Overlay>>),
) -> Result {
    let (ui, text) = gui.root("card")?;
    let (Some(decision), Some(asking)) = (
        orders.prompt.decision(&orders.session),
        &mut orders.prompt.open,
    ) else {
        return Ok(());
    };
    let Some(card) = &asking.menu.card else {
        return Ok(());
    };
    let (game, session) = (playback.view(), &orders.session);
    let (fighter, is_own_turn) = (
        game.fighter(decision.fighter),
        decision.question == Question::Act,
    );
    let subtitle = text.list(
        session
            .player_name(text, &fighter)
            .into_iter()
            .chain([asking.menu.hint.clone()]),
    );
    let model = card::Model {
        text,
        card,
        subtitle: if is_own_turn { "" } else { &subtitle },
        colour: theme::side(fighter.side()),
        always: Routine::of(decision.question)
            .filter(|_| session.lesson.is_none())
            .map(|it| (it, asking.is_for_always)),
        can_close: asking.can_go_back(),
    };
    let footprint = |at: Aim| plates::footprint(&playback, &projection, at);
    let mut avoid = plates::footprints(&playback, &projection);
    // These count several times.
    let aims = card
        .choices()
        .flat_map(|(_, it)| it.order.then.unwrap_or(it.order.command).aim.fighter());
    let concerned = FighterSet::from_iter(aims)
        .with(fighter.id)
        .iter()
        .map(|it| footprint(it.into()));
    avoid.extend(concerned.chain(room.dice).flat_map(|it| [it; 3]));
    // With room for the figure that is shown there.
    let with_figure = |at: Aim| match at {
        Aim::Cell(_) => footprint(at)
            .union(footprint(at).translate(-egui::Vec2::Y * projection.points_per_cell)),
        _ => footprint(at),
    };
    let walks = card
        .choices()
        .map(|(_, it)| it.order)
        .filter(|it| it.then.is_some());
    avoid.extend(
        asking
            .menu
            .cells
            .iter()
            .filter(|_| decision.question == Question::Place)
            .map(|it| footprint(it.into())),
    );
    avoid.extend(walks.take(6).map(|it| with_figure(it.command.aim)));
    let id = Id::new((
        session.changes,
        asking.version,
        ui.content_rect().size().to_string(),
    ));
    let request = card::show_beside(
        &ui,
        &model,
        id,
        (
            with_figure(card.at),
            &avoid,
            projection.area.shrink(SPACE.small),
        ),
    );
    asking.pointed_at = None;
    match request {
        Some(card::Request::PointAt(order)) => asking.pointed_at = Some(order),
        Some(card::Request::Always(is_on)) => asking.is_for_always = is_on,
        Some(card::Request::Choose(order)) => orders.give(&ui, text, Input::Choose(order)),
        Some(card::Request::Close) => orders.give(&ui, text, Input::Back),
        Some(card::Request::Sheet(id)) => overlay.set(Overlay::Sheet(id)),
        Some(card::Request::LeaveToAi(Routine::Reaction(reaction))) => {
            let player = session.record.options.human_of(&fighter);
            preferences.change(|settings| {
                settings
                    .automatic
                    .extend(player.clone().map(|it| (it, reaction)))
            });
        }
        Some(card::Request::LeaveToAi(Routine::SpellAttack)) | None => {}
    }
    Ok(())
}
