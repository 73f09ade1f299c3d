//! Builds a small match. Everything goes through the loader as RON, and of the shipped content
//! only the Classic rules are used.

use std::fmt::Display;

use super::{Bout, Draft, blue};
use crate::content::{ArtFolder, Content, Key, SourceFile};
use crate::rules::*;

const CLASSIC: &str = include_str!("../../assets/rules/classic.rules.ron");

pub fn source(file_name: &str, text: &str) -> SourceFile {
    SourceFile {
        key: Key::from_file_name(file_name).expect("the name tells the kind"),
        path: file_name.into(),
        text: text.into(),
    }
}

/// These fighters on open floor, at the start of the first one's turn.
pub fn bout(fighters: impl IntoIterator<Item = Draft>) -> Bout {
    Stage::new(fighters).start()
}

pub fn duel(band: Band, first: Draft, second: Draft) -> Bout {
    Stage::duel(band, first, second).start()
}

pub struct Stage {
    fighters: Vec<Draft>,
    rows: Vec<String>,
    change_rules: fn(&mut ArenaRules),
}

impl Stage {
    /// Fighters must be listed side by side, Blue first, so that their ids follow the list.
    pub fn new(fighters: impl IntoIterator<Item = Draft>) -> Self {
        let fighters: Vec<Draft> = fighters.into_iter().collect();
        assert!(fighters.is_sorted_by_key(|fighter| fighter.side));
        Self {
            fighters,
            rows: vec![".".repeat(20); 20],
            change_rules: |_| {},
        }
    }

    /// The first stands at (0, 0), and the second 1, 2, 5 or 10 cells to the right.
    pub fn duel(band: Band, first: Draft, second: Draft) -> Self {
        let gap = [1, 2, 5, 10][band as usize];
        Self::new([first.at(0, 0), second.at(gap, 0)])
    }

    pub fn arena(mut self, rows: &[impl AsRef<str>]) -> Self {
        self.rows = rows.iter().map(|row| row.as_ref().to_owned()).collect();
        self
    }

    pub fn rules(mut self, change: fn(&mut ArenaRules)) -> Self {
        self.change_rules = change;
        self
    }

    /// The first round is under way, with 10 dice of mana and the fighters in the order listed.
    pub fn start(self) -> Bout {
        let mut bout = self.before_the_first_roll();
        bout.open(&[5, 5], &bout.initiative_as_listed());
        bout
    }

    pub fn before_the_first_roll(self) -> Bout {
        let mut bout = Bout::new(self.setup());
        for (draft, fighter) in self.fighters.iter().zip(&mut bout.state.fighters) {
            draft.set_pools(fighter);
        }
        bout
    }

    pub fn setup(&self) -> Setup {
        let mut files = Files(vec![source("classic.rules.ron", CLASSIC)]);
        let imp = files.fighter_text(&blue().full_life(1));
        files.0.push(source("imp.fighter.ron", &imp));
        let entrants: Vec<_> = (self.fighters.iter())
            .map(|draft| (draft.side, files.fighter(draft), draft.cell))
            .collect();
        files.0.extend(scenario("stage", &self.rows, &entrants));

        let mut content = Content::default();
        let errors = content.add_layer(files.0.into_iter().map(Ok));
        assert!(errors.is_empty(), "{}", join(errors));
        let mut rules = content.rules("classic").unwrap().clone();
        if let Rules::Arena(rules) = &mut rules {
            (self.change_rules)(rules);
        }
        let setup = content.setup("stage", &rules);
        setup.unwrap_or_else(|errors| panic!("{}", join(errors)))
    }
}

/// The files of an arena and of a scenario in it, both with this id.
pub(super) fn scenario(
    id: &str,
    rows: &[String],
    entrants: &[(Side, String, Cell)],
) -> [SourceFile; 2] {
    let entrant = |(_, fighter, Cell { x, y }): &(Side, String, Cell)| {
        format!("(fighter: {fighter:?}, at: ({x}, {y}))")
    };
    let sides = (entrants.chunk_by(|a, b| a.0 == b.0))
        .map(|side| format!("(fighters: [{}])", join(side.iter().map(entrant))));
    let arena = format!(r#"(name: "Arena", floor_colour: (0, 0, 0), rows: {rows:?})"#);
    let scenario = format!(r#"(name: "Test", arena: {id:?}, sides: [{}])"#, join(sides));
    [
        source(&format!("{id}.arena.ron"), &arena),
        source(&format!("{id}.scenario.ron"), &scenario),
    ]
}

fn join(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(",\n")
}

#[derive(Default)]
pub(super) struct Files(pub Vec<SourceFile>);

impl Files {
    /// Adds a fighter with all that they carry and know, and returns their id.
    pub fn fighter(&mut self, draft: &Draft) -> String {
        let text = self.fighter_text(draft);
        self.add("fighter", text)
    }

    fn fighter_text(&mut self, draft: &Draft) -> String {
        let weapons: Vec<_> = (draft.weapons.iter())
            .map(|attack| self.add("weapon", format!(r#"(name: "Weapon", attack: {attack})"#)))
            .collect();
        let spell = |[low, mid, high]: &[String; 3]| {
            let tiers = format!("(low: {low}, mid: {mid}, high: {high})");
            format!(r#"(name: "Spell", colour: (0, 0, 0), tiers: {tiers})"#)
        };
        let spells: Vec<_> = (draft.spells.iter())
            .map(|tiers| self.add("spell", spell(tiers)))
            .collect();
        let armour = format!(r#"(name: "Armour", modifiers: {:?})"#, draft.bonuses);
        let armour = self.add("armour", armour);
        let look = ArtFolder::Body.names().next().unwrap();
        let [str, con, dex, int, wil] = draft.stats.scores;
        let (level, life) = (draft.stats.level, draft.full_life);
        format!(
            r#"(
                name: "Fighter", look: {look:?}, level: {level}, life: {life:?},
                stats: Given(str: {str}, con: {con}, dex: {dex}, int: {int}, wil: {wil}),
                weapons: {weapons:?}, armour: {armour:?}, spells: {spells:?},
            )"#
        )
    }

    /// The same text gets the same id, so that two fighters can share a spell or a weapon.
    fn add(&mut self, kind: &str, text: String) -> String {
        if let Some(file) = self.0.iter().find(|file| *file.text == text) {
            return file.key.id.clone();
        }
        let id = format!("draft{}", self.0.len());
        self.0.push(source(&format!("{id}.{kind}.ron"), &text));
        id
    }
}
