//! A match as `aleator engine` shows it.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::session::Session;
use crate::content::TERRAIN_SYMBOLS;
use crate::rules::common::goals;
use crate::rules::{
    Action, Command, Decision, Entry, GameView, RollKind, Sheet, Side, Stat, Terrain, Value,
};
use crate::text::Words;

/// The status fields that are added to every successful reply.
pub fn status(session: &Session) -> Json {
    let game = session.view();
    let decision = |Decision { fighter, question }| {
        // The bare name of the question, with its details beside it.
        let (name, details) = match json!(question) {
            Json::Object(tagged) => tagged
                .into_iter()
                .map(|(name, details)| (name.into(), details))
                .next()
                .unwrap_or_default(),
            name => (name, Json::Null),
        };
        json!({"side": game.fighter(fighter).side(), "fighter": fighter, "question": name, "about": details})
    };
    json!({
        "decisions": session.record.decisions(),
        "decision": game.decision().map(decision),
        "outcome": game.table.stack.outcome(),
    })
}

/// Every legal command except conceding, so that a bot can pick at random.
pub fn legal(game: &GameView) -> Vec<Command> {
    let commands = |action: Action| {
        let with_dice = move |aim| {
            game.dice_range(action)
                .into_iter()
                .flatten()
                .map(move |dice| action.at(aim, dice))
        };
        game.aims(action).iter().flat_map(with_dice)
    };
    game.legal_actions().flat_map(commands).collect()
}

pub fn state(session: &Session) -> Json {
    let (game, setup) = (session.view(), &session.record.setup);
    let turn = game.table.turn;
    json!({
        "ruleset": game.ruleset(),
        "rules": setup.rules,
        "round": game.table.order.round,
        "order": game.table.order.places,
        "turn": {
            "fighter": turn.fighter,
            "moves_tried": turn.moves_tried,
            "casts": turn.casts,
            "attacks": turn.attacks,
            "actions": turn.actions,
        },
        "mana": game.table.mana.0,
        "board": rows(&game),
        "ground": ground(&game),
        "zones": setup.zones.iter().map(|it| json!({"name": it.name, "cells": Vec::from_iter(it.cells.iter())})).collect::<Vec<_>>(),
        "sides": setup.sides().map(|side| json!({"side": side, "team": setup[side].team, "start": setup[side].start})).collect::<Vec<_>>(),
        "goals": setup.sides().filter_map(|side| goal(session.words(), &game, side)).collect::<Vec<_>>(),
        "fighters": game.fighters().map(|it| fighter(session.words(), &it)).collect::<Vec<_>>(),
        "gear": table(&setup.gear),
        "spells": table(&setup.spells),
        "powers": table(&setup.powers),
        "statuses": table(&setup.statuses),
        "grounds": table(&setup.grounds),
        "practice": session.record.options.practice,
        "faces": session.faces,
    })
}

fn ground(game: &GameView) -> Vec<Json> {
    let grounds = game.table.board.grounds();
    let patch = |(slot, patch)| {
        super::merged(
            json!({"slot": slot, "cells": Vec::from_iter(grounds.cells(slot).iter())}),
            json!(patch),
        )
    };
    grounds.iter().map(patch).collect()
}

fn goal(words: Words, game: &GameView, side: Side) -> Option<Json> {
    let (goal, team) = (game.setup[side].goal.as_ref()?, game.setup[side].team);
    let part = |part| {
        let (done, needed) = goals::count(game, team, part).unzip();
        json!({"goal": part, "done": done, "needed": needed})
    };
    Some(json!({
        "side": side,
        "goal": goal,
        "text": words.goal(game, side),
        "parts": goal.parts().into_iter().map(part).collect::<Vec<_>>(),
    }))
}

fn table<T: serde::Serialize>(entries: &[Entry<T>]) -> Vec<Json> {
    entries
        .iter()
        .map(|it| super::merged(json!({"id": it.id}), json!(it.item)))
        .collect()
}

fn fighter(words: Words, sheet: &Sheet) -> Json {
    let values = Value::ALL
        .into_iter()
        .filter(|it| it.belongs_to(sheet.setup.rules.ruleset()));
    let effects = sheet
        .effects
        .iter()
        .map(|(slot, effect)| super::merged(json!({"slot": slot}), json!(effect)));
    json!({
        "id": sheet.id,
        "name": words.fighter(sheet),
        "kind": sheet.setup.profiles[usize::from(sheet.identity.profile.0)].id,
        "side": sheet.side(),
        "level": sheet.stats.level,
        "size": sheet.tactics_stats.size,
        "stats": BTreeMap::from(Stat::ALL.map(|it| (it, sheet.stats.score(it)))),
        "summoned": sheet.identity.summoned,
        "noncombatant": sheet.stance.is_noncombatant,
        "runs_away": sheet.stance.runs_away,
        "arrives": sheet.setup.entrants.get(sheet.id.index()).filter(|_| sheet.stance.is_awaited).map(|it| it.arrives),
        "at": sheet.cell(),
        "life": sheet.life.now,
        "full_life": sheet.life.full,
        "health": format!("{:?}", sheet.health()),
        "standing": sheet.is_standing(),
        "action_dice": sheet.action.0,
        "stamina_dice": sheet.stamina.0,
        "values": values.map(|it| (it, sheet.value(it))).collect::<BTreeMap<_, _>>(),
        "locks": RollKind::ALL.into_iter().filter(|&it| sheet.is_locked(it)).collect::<Vec<_>>(),
        "effects": effects.collect::<Vec<_>>(),
        "gear": sheet.kit.all().chain(sheet.kit.origin_and_traits()).chain(sheet.kit.potions.into_iter().flatten()).collect::<Vec<_>>(),
        "in_hand": sheet.hands.iter().collect::<Vec<_>>(),
        "unloaded": sheet.kit.weapons().filter(|&it| sheet.kit.is_unloaded(it)).collect::<Vec<_>>(),
        "spells": sheet.spellbook.iter().filter(|it| !it.lost).map(|it| it.spell).collect::<Vec<_>>(),
        "powers": sheet.powers.iter().map(|it| it.power).collect::<Vec<_>>(),
        "prone": sheet.stance.prone,
        "failed_saves": sheet.stance.failed_saves,
        "action_points": sheet.reserve.action_points,
        "readied": sheet.reserve.readied,
    })
}

/// The board in the notation of arena files, with raised cover included and `/` for an open door.
fn rows(game: &GameView) -> Vec<String> {
    let (board, mut rows) = (&game.table.board, Vec::<Vec<char>>::new());
    for &(cell, terrain) in &game.setup.arena.terrain {
        let (x, y) = (cell.x as usize, cell.y as usize);
        rows.resize(rows.len().max(y + 1), Vec::new());
        let width = rows[y].len().max(x + 1);
        rows[y].resize(width, ' ');
        let terrain = board.cover_at(cell).map_or(terrain, Terrain::Cover);
        let is_open_door = terrain == Terrain::Door && board.floor().contains(cell);
        let symbol = TERRAIN_SYMBOLS
            .into_iter()
            .find(|it| it.1 == terrain)
            .map_or(' ', |it| it.0);
        rows[y][x] = if is_open_door { '/' } else { symbol };
    }
    rows.into_iter().map(String::from_iter).collect()
}
