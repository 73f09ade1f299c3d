//! The built-in content, and fighters for the parts of the effect language that it does not use.

use std::sync::LazyLock;

use crate::content::{Content, SourceFile};
use crate::rules::{Stat, Value};
use crate::testing::bout_builder::Files;
use crate::testing::*;

pub static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    let (mut content, mut errors) = Content::builtin();
    errors.extend(content.add_layer(for_arena().into_iter().chain(for_tactics()).map(Ok)));
    assert_eq!(errors, []);
    content
});

fn for_arena() -> Vec<SourceFile> {
    let mut files = Files::default();
    let wrestler = (blue().stat(Stat::Str, 3).full_life(5))
        .weapon("(kind: Melee, on_hit: [Push(cells: 1, follow: true)])")
        .weapon("(kind: Melee, on_damage: [Ongoing(power: 4, lasts: UntilNextTurnStarts(Target))])")
        .weapon(BOW);
    let sorcerer = (blue().stat(Stat::Int, 3))
        .spell("(target: Area(Close), attack: (kind: Melee, on_hit: [Push(cells: 3)]))")
        .spell("(target: Area(Close), attack: (kind: Ranged), effects: [Heal(Stamina, 1)])")
        .spell(on_ally(
            "Regenerate(restores: Life, amount: 1, lasts: UntilNextTurnEnds(Target)),
             Regenerate(amount: 1, lasts: UntilNextTurnStarts(Target)),
             Modify(value: Con, by: 2, lasts: ThisTurn)",
        ));
    // Has free hands and can hardly move, so that a grab lasts long enough to be sustained.
    let grappler = (blue().stat(Stat::Str, 6).full_life(8)).bonus(Value::MoveNeed, 20);
    files.fighter(&grappler);
    files.fighter(&wrestler);
    files.fighter(&sorcerer);
    files.0
}

/// Weapon ids and their riders. Opportunity attacks apply these in the middle of a walk.
const RIDERS: [(&str, &str); 4] = [
    ("ram", "on_hit: [Push(cells: 1, follow: true)]"),
    ("switch", "on_hit: [Swap]"),
    (
        "hook",
        "range: Squares(2), on_hit: [Pull(cells: 1)], on_damage: [Prone]",
    ),
    (
        "barb",
        "on_damage: [If(condition: Wounded, then: [Lock(kind: Move, lasts: ThisTurn)],
            otherwise: [OnCaster([Hurt(2)]), Ongoing(damage: 2, lasts: SaveEnds)])]",
    ),
];

const POWERS: [(&str, &str, &str); 9] = [
    (
        "call",
        "Minor",
        r#"Cell, range: Squares(2), effects: [Summon("test-imp")]"#,
    ),
    (
        "wall",
        "Minor",
        "Area(Squares(1)), range: Squares(3), limit: PerBattle(1), effects: [RaiseCover(Light)]",
    ),
    ("swap", "Move", "Ally, range: Squares(4), effects: [Swap]"),
    (
        "tug",
        "Free",
        "Enemy, range: Squares(4), effects: [Pull(cells: 3)]",
    ),
    (
        "gust",
        "Standard",
        "Area(Squares(1)), attack: (kind: Ranged, range: Squares(4), against: Fortitude,
            damage: Dice(1, 4), on_hit: [Push(cells: 2, follow: true)])",
    ),
    (
        "repel",
        "TurnStart",
        "AllEnemies, range: Squares(1),
            effects: [Push(cells: 1), Ongoing(damage: 2, lasts: UntilNextTurnStarts(Target))]",
    ),
    (
        "strain",
        "TurnStart",
        "Caster, requires: Wounded, effects: [Hurt(3)]",
    ),
    (
        "tend",
        "TurnEnd",
        "AllAllies, range: Squares(2), effects: [Heal(Life, 1),
            Regenerate(restores: Life, amount: 1, lasts: UntilNextTurnStarts(Target))]",
    ),
    (
        "hush",
        "TurnEnd",
        "AllEnemies, range: Squares(1),
            effects: [Hurt(2), Lock(kind: Casting, lasts: UntilNextTurnEnds(Caster))]",
    ),
];

/// Each fighter's id, size, weapons and powers. A charger with two weapons in hand is asked which to use.
const FIGHTERS: [(&str, &str, &[&str], &[&str]); 5] = [
    ("imp", "Tiny", &["ram", "barb", "hook"], &[]),
    ("ogre", "Huge", &["ram", "hook", "barb"], &["gust"]),
    ("trickster", "Small", &["switch", "barb"], &["swap", "tug"]),
    (
        "conjurer",
        "Medium",
        &["hook", "ram"],
        &["call", "wall", "gust"],
    ),
    (
        "herald",
        "Large",
        &["barb", "switch"],
        &["repel", "strain", "tend", "hush"],
    ),
];

fn for_tactics() -> Vec<SourceFile> {
    let file = |id: &str, kind: &str, fields: String| {
        let text = format!(r#"Tactics(name: "Test", {fields})"#);
        source(&format!("test-{id}.{kind}.ron"), &text)
    };
    let ids = |ids: &[&str]| Vec::from_iter(ids.iter().map(|id| format!("test-{id}")));
    let weapons = RIDERS.map(|(id, riders)| {
        let attack = format!("attack: (kind: Melee, bonus: 5, damage: Dice(1, 6), {riders})");
        file(id, "weapon", attack)
    });
    let powers = POWERS.map(|(id, action, does)| {
        let fields = format!("colour: (0, 0, 0), action: {action}, does: (target: {does})");
        file(id, "power", fields)
    });
    let fighters = FIGHTERS.map(|(id, size, weapons, powers)| {
        let (weapons, powers) = (ids(weapons), ids(powers));
        let fields = format!(
            r#"look: "mage", size: {size}, hit_points: 24, speed: 4,
            abilities: (str: 3, con: 1, dex: 1, int: 1, wil: 1),
            defences: (ac: 12, fortitude: 10, reflex: 10, will: 10),
            weapons: {weapons:?}, powers: {powers:?}"#
        );
        file(id, "fighter", fields)
    });
    weapons.into_iter().chain(powers).chain(fighters).collect()
}
