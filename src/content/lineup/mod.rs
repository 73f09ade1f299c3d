//! A match without a scenario file: an arena and each side's fighters, who are placed automatically.

mod deploy;
mod goals;
#[cfg(test)]
mod tests;

use deploy::deploy;

use crate::content::{AnyFighter, Bundle, Content, EntrantDef, Kind, ScenarioDef, SideDef};
use crate::rules::{AttackKind, Cell, Rules, Setup, Sheet, Side, Stat, StockGoal, Wear};
use crate::storage::Diagnostic;

/// No file can have this id, so it overrides nothing.
const ID: &str = "lineup/scenario";

#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    pub name: String,
    pub arena: String,
    pub sides: Vec<Vec<Member>>,
    pub options: LineupOptions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LineupOptions {
    pub goal: StockGoal,
    /// For each side, an earlier one that it is allied with.
    pub allies: [Option<Side>; Side::ALL.len()],
    /// Whether the fighters may be placed before the first round.
    pub has_starts: bool,
}

impl Content {
    /// [`Content::bundle`], with these options added to the scenario.
    #[cfg(feature = "gui")]
    pub fn bundle_with(
        &self,
        scenario: &str,
        rules: &Rules,
        options: LineupOptions,
    ) -> Result<Bundle, Vec<Diagnostic>> {
        let id = self.scenario_under(scenario, rules.ruleset());
        let found = id
            .and_then(|id| self.scenario(&id).cloned())
            .and_then(|it| Some((self.arena(&it.arena)?, it)));
        let Some((arena, mut changed)) = found.filter(|_| options != LineupOptions::default())
        else {
            return self.bundle(scenario, rules);
        };
        changed.apply(options, self.board(arena, rules.ruleset()), rules.ruleset());
        self.with_files([changed.to_file(ID, rules.ruleset())])?
            .bundle(ID, rules)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// The id of a loaded fighter.
    pub fighter: String,
    /// Replaces that fighter's definition.
    pub variant: Option<AnyFighter>,
    pub name: Option<String>,
    pub lost: Wear,
    pub arrives: Option<u8>,
}

impl Member {
    pub fn of(fighter: &str) -> Self {
        Self {
            fighter: fighter.to_owned(),
            variant: None,
            name: None,
            lost: Wear::default(),
            arrives: None,
        }
    }
}

/// A fighter's main way of attacking, which decides where they start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Melee,
    Shooter,
    Caster,
}

impl Role {
    pub fn of(fighter: &Sheet) -> Self {
        let score = |stat| fighter.stats.score(stat);
        let has_magic =
            fighter.spellbook.iter().next().is_some() || fighter.powers.iter().next().is_some();
        match fighter
            .kit
            .weapons()
            .next()
            .and_then(|weapon| fighter.setup[weapon].attack_kind())
        {
            _ if has_magic && score(Stat::Int) > score(Stat::Str).max(score(Stat::Dex)) => {
                Role::Caster
            }
            Some(AttackKind::Ranged) => Role::Shooter,
            _ => Role::Melee,
        }
    }
}

impl Lineup {
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn setup(&self, content: &Content, rules: &Rules) -> Result<Setup, Vec<Diagnostic>> {
        self.content_with_scenario(content, rules)?.setup(ID, rules)
    }

    pub fn bundle(&self, content: &Content, rules: &Rules) -> Result<Bundle, Vec<Diagnostic>> {
        self.content_with_scenario(content, rules)?
            .bundle(ID, rules)
    }

    fn content_with_scenario(
        &self,
        content: &Content,
        rules: &Rules,
    ) -> Result<Content, Vec<Diagnostic>> {
        let role = |member: &Member| {
            let preview = match &member.variant {
                Some(variant) => content.preview(&member.fighter, variant, rules),
                None => content.preview_by_id(&member.fighter, rules),
            };
            preview.map(|it| Role::of(&it.sheet()))
        };
        let roles: Vec<Vec<Role>> = self
            .sides
            .iter()
            .map(|side| side.iter().map(role).collect())
            .collect::<Result<_, _>>()?;
        let arena = content
            .arena(&self.arena)
            .ok_or_else(|| content.missing(Kind::Arena, &self.arena))?;
        let too_small = || {
            vec![Diagnostic::of_file(
                self.arena.as_ref(),
                "this arena has no room for so many fighters",
            )]
        };
        let board = content.board(arena, rules.ruleset());
        let cells = deploy(board, rules.ruleset(), &roles).ok_or_else(too_small)?;

        let mut files = Vec::new();
        let mut enter = |(member, at): (&Member, Cell)| {
            let mut fighter = member.fighter.clone();
            if let Some(variant) = &member.variant {
                fighter = format!("{fighter}/{}", files.len() + 1);
                files.push(variant.to_file(&fighter));
            }
            EntrantDef {
                fighter,
                name: member.name.clone(),
                at,

                lost: member.lost,
                arrives: member.arrives,
                ..EntrantDef::default()
            }
        };
        let sides = self.sides.iter().zip(cells).map(|(side, cells)| SideDef {
            fighters: side.iter().zip(cells).map(&mut enter).collect(),
            ..SideDef::default()
        });
        let mut scenario = ScenarioDef {
            zones: Default::default(),
            name: self.name.clone(),
            description: String::new(),
            arena: self.arena.clone(),
            sides: sides.collect(),
        };
        scenario.apply(self.options, board, rules.ruleset());
        files.push(scenario.to_file(ID, rules.ruleset()));
        content.with_files(files)
    }
}
