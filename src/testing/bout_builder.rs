//! Builds a small match. Everything goes through the loader as RON, and of the shipped content
//! only the Classic and Tactics rules are used.

use std::fmt::Display;

use super::{Bout, FighterBuilder, blue, d20};
use crate::content::{ArtFolder, Content, Key, SourceFile};
use crate::rules::*;

const CLASSIC: &str = include_str!("../../assets/rules/classic.rules.ron");
const TACTICS: &str = include_str!("../../assets/rules/tactics.rules.ron");

pub fn source(file_name: &str, text: &str) -> SourceFile {
    SourceFile {
        key: Key::from_file_name(file_name).expect("the name tells the kind"),
        path: file_name.into(),
        text: text.into(),
    }
}

/// These fighters on open floor, at the start of the first one's turn.
pub fn bout(fighters: impl IntoIterator<Item = FighterBuilder>) -> Bout {
    BoutBuilder::new(fighters).start()
}

pub fn duel(band: Band, first: FighterBuilder, second: FighterBuilder) -> Bout {
    BoutBuilder::duel(band, first, second).start()
}

pub struct BoutBuilder {
    fighters: Vec<FighterBuilder>,
    rows: Vec<String>,
    change_rules: fn(&mut ArenaRules),
    switches: Vec<Switch>,
    files: Vec<SourceFile>,
    /// Changes to the text of the arena and the scenario.
    edits: Vec<[String; 2]>,
}

impl BoutBuilder {
    /// Fighters must be listed side by side, Blue first, so that their ids follow the list.
    pub fn new(fighters: impl IntoIterator<Item = FighterBuilder>) -> Self {
        let fighters: Vec<FighterBuilder> = fighters.into_iter().collect();
        assert!(fighters.is_sorted_by_key(|fighter| fighter.side));
        Self {
            fighters,
            rows: vec![".".repeat(20); 20],
            change_rules: |_| {},
            switches: Vec::new(),
            files: Vec::new(),
            edits: Vec::new(),
        }
    }

    /// The first stands at (0, 0), and the second 1, 2, 5 or 10 cells to the right.
    pub fn duel(band: Band, first: FighterBuilder, second: FighterBuilder) -> Self {
        let gap = [1, 2, 5, 10][band as usize];
        Self::new([first.at(0, 0), second.at(gap, 0)])
    }

    pub fn arena(mut self, rows: &[impl AsRef<str>]) -> Self {
        self.rows = rows.iter().map(|row| row.as_ref().to_owned()).collect();
        self
    }

    /// A status or ground with these fields, as in `with_file("x.status", "uses: 1")`.
    pub fn with_file(mut self, name: &str, fields: &str) -> Self {
        let text = format!(
            "{}name: \"X\", colour: (0, 0, 0), {fields})",
            file_prefix(self.fighters[0].ruleset)
        );
        self.files.push(source(&format!("{name}.ron"), &text));
        self
    }

    /// Ground with these fields, where the arena has this character.
    pub fn with_ground(self, symbol: char, fields: &str) -> Self {
        let id = format!("ground{}", self.files.len());
        let entry = format!("ground: {{\"{symbol}\": {id:?},");
        self.with_file(&format!("{id}.ground"), fields)
            .editing("ground: {", &entry)
    }

    /// Adds fields to the entrant on this cell.
    pub fn with_entrant(self, (x, y): (i8, i8), fields: &str) -> Self {
        self.editing(
            &format!("at: ({x}, {y})"),
            &format!("at: ({x}, {y}), {fields}"),
        )
    }

    /// Adds fields to the first side that has been given none.
    pub fn with_side(self, fields: &str) -> Self {
        self.editing("(fighters:", &format!("({fields}, fighters:"))
    }

    pub fn with_zones(self, zones: &str) -> Self {
        self.editing("sides:", &format!("zones: {{{zones}}}, sides:"))
    }

    fn editing(mut self, old: &str, new: &str) -> Self {
        self.edits.push([old, new].map(str::to_owned));
        self
    }

    pub fn rules(mut self, change: fn(&mut ArenaRules)) -> Self {
        self.change_rules = change;
        self
    }

    /// Turns on one of the Tournament rules.
    pub fn with(mut self, switch: Switch) -> Self {
        self.switches.push(switch);
        self
    }

    /// The first round is under way, with the fighters in the order listed and, in Arena, 10 dice
    /// of mana.
    pub fn start(self) -> Bout {
        let mut bout = self.before_the_first_roll();
        let mana: &[u8] = if bout.is_arena() { &[5, 5] } else { &[] };
        bout.open(mana, &bout.initiative_as_listed());
        bout
    }

    pub fn before_the_first_roll(self) -> Bout {
        let mut bout = Bout::new(self.setup());
        for (builder, fighter) in self.fighters.iter().zip(&mut bout.state.fighters) {
            builder.set_pools(fighter);
        }
        bout
    }

    pub fn setup(&self) -> Setup {
        let ruleset = self.fighters[0].ruleset;
        let (rules_id, rules_text, blank) = match ruleset {
            Ruleset::Arena => ("classic", CLASSIC, blue()),
            Ruleset::Tactics => ("tactics", TACTICS, d20::blue()),
        };
        let mut files = Files(vec![source(&format!("{rules_id}.rules.ron"), rules_text)]);
        files.0.extend(self.files.iter().cloned());
        let imp = files.fighter_text(&blank.full_life(1));
        files.0.push(source("imp.fighter.ron", &imp));
        let entrants: Vec<_> = (self.fighters.iter())
            .map(|builder| (builder.side, files.fighter(builder), builder.cell))
            .collect();
        for mut file in scenario_under(ruleset, "stage", &self.rows, &entrants) {
            for [old, new] in &self.edits {
                file.text = file.text.replacen(old, new, 1).into();
            }
            files.0.push(file);
        }
        let mut content = Content::default().allowing_stalemates();
        let errors = content.add_layer(files.0.into_iter().map(Ok));
        assert!(errors.is_empty(), "{}", join(errors));
        let mut rules = content.rules(rules_id).unwrap().clone();
        if let Rules::Arena(rules) = &mut rules {
            (self.change_rules)(rules);
            for &switch in &self.switches {
                rules.tournament.switches.set(switch, true);
            }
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
    scenario_under(Ruleset::Arena, id, rows, entrants)
}

fn scenario_under(
    ruleset: Ruleset,
    id: &str,
    rows: &[String],
    entrants: &[(Side, String, Cell)],
) -> [SourceFile; 2] {
    let entrant = |(_, fighter, Cell { x, y }): &(Side, String, Cell)| {
        format!("(fighter: {fighter:?}, at: ({x}, {y}))")
    };
    let sides = (entrants.chunk_by(|a, b| a.0 == b.0))
        .map(|side| format!("(fighters: [{}])", join(side.iter().map(entrant))));
    let arena =
        format!(r#"(name: "Arena", floor_colour: (0, 0, 0), ground: {{}}, rows: {rows:?})"#);
    let (file_prefix, sides) = (file_prefix(ruleset), join(sides));
    let scenario = format!(r#"{file_prefix}name: "Test", arena: {id:?}, sides: [{sides}])"#);
    [
        source(&format!("{id}.arena.ron"), &arena),
        source(&format!("{id}.scenario.ron"), &scenario),
    ]
}

/// The text that starts the file of a scenario, a fighter or a piece of gear.
fn file_prefix(ruleset: Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Arena => "(",
        Ruleset::Tactics => "Tactics(",
    }
}

fn join(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(",\n")
}

#[derive(Default)]
pub(super) struct Files(pub Vec<SourceFile>);

impl Files {
    /// Adds a fighter with all that they carry and know, and returns their id.
    pub fn fighter(&mut self, builder: &FighterBuilder) -> String {
        let text = self.fighter_text(builder);
        self.add("fighter", text)
    }

    fn fighter_text(&mut self, builder: &FighterBuilder) -> String {
        let equipment = self.equipment(builder);
        let (look, level) = (ArtFolder::Body.names().next().unwrap(), builder.stats.level);
        let [str, con, dex, int, wil] = builder.stats.scores;
        let scores = format!("(str: {str}, con: {con}, dex: {dex}, int: {int}, wil: {wil})");
        let own = match builder.ruleset {
            Ruleset::Arena => {
                let (life, spells) = (builder.full_life, self.spells(builder));
                format!("stats: Given{scores}, life: {life:?}, spells: {spells:?}")
            }
            Ruleset::Tactics => {
                let (life, size) = (builder.full_life.unwrap_or(20), builder.size);
                let powers = self.powers(builder);
                format!(
                    "abilities: {scores}, hit_points: {life}, size: {size:?}, powers: {powers:?},
                    speed: 6, defences: (ac: 10, fortitude: 10, reflex: 10, will: 10)"
                )
            }
        };
        let file_prefix = file_prefix(builder.ruleset);
        format!(
            r#"{file_prefix}name: "Fighter", look: {look:?}, level: {level}, {own}, {equipment})"#
        )
    }

    /// The fields that name what a fighter carries.
    fn equipment(&mut self, builder: &FighterBuilder) -> String {
        let file_prefix = file_prefix(builder.ruleset);
        let mut gear = |kind, fields: String| {
            self.add(kind, format!("{file_prefix}name: {kind:?}, {fields})"))
        };
        let weapons: Vec<_> = (builder.weapons.iter())
            .map(|attack| gear("weapon", format!("attack: {attack}")))
            .collect();
        let potions: Vec<_> = (builder.potions.iter())
            .map(|effects| gear("potion", format!("effects: [{effects}]")))
            .collect();
        let armour = gear("armour", format!("modifiers: {:?}", builder.bonuses));
        let shield = (builder.shield.as_ref())
            .map(|modifiers| gear("shield", format!("modifiers: {modifiers}")));
        format!(
            "weapons: {weapons:?}, potions: {potions:?}, armour: {armour:?}, shield: {shield:?}"
        )
    }

    fn spells(&mut self, builder: &FighterBuilder) -> Vec<String> {
        let spell = |[low, mid, high]: &[String; 3]| {
            let tiers = format!("(low: {low}, mid: {mid}, high: {high})");
            self.add(
                "spell",
                format!(r#"(name: "Spell", colour: (0, 0, 0), tiers: {tiers})"#),
            )
        };
        builder.spells.iter().map(spell).collect()
    }

    fn powers(&mut self, builder: &FighterBuilder) -> Vec<String> {
        let power = |(action, does): &(Activation, String)| {
            let fields = format!("action: {action:?}, does: {does}");
            self.add(
                "power",
                format!(r#"(name: "Power", colour: (0, 0, 0), {fields})"#),
            )
        };
        builder.powers.iter().map(power).collect()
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
