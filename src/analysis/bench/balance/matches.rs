//! Measurements from single matches: fighters, habits and spells.

use rayon::prelude::*;

use super::{Bench, BenchResult, percent, print_header, share};
use crate::ai::{Agent, Restriction};
use crate::analysis::sim::{Counts, FighterCounts, Usage, play_counted, play_match};
use crate::content::cost::cost;
use crate::content::lineup::{Lineup, Member, Role};
use crate::content::{Content, Kind};
use crate::rules::{FighterId, Generator, NoLog, Outcome, Rules, Ruleset, Setup, Side, Snapshot};
use crate::storage::Diagnostic;

const SIDES: [Side; 2] = [Side::Blue, Side::Red];

/// A win is 1, and a draw a half.
pub fn score(outcome: Outcome, side: Side) -> f64 {
    outcome
        .winner
        .map_or(0.5, |winner| f64::from(winner == side))
}

impl Bench {
    /// Plays every seed once as Blue and once as Red, using the matching one of `setups`. Returns the measured side's
    /// total score, and the counts of its fighter at index `place`.
    pub(super) fn measure_side(
        &self,
        setups: [&Setup; 2],
        place: usize,
        agent: impl Fn(u64, Side) -> Agent + Sync,
    ) -> (f64, FighterCounts) {
        let play = |game: u64| {
            let (seed, side) = (self.seed + game / 2, SIDES[game as usize % 2]);
            let (setup, mut counts) = (setups[side.index()], Counts::default());
            let played = play_counted(
                agent(seed, side),
                setup,
                seed,
                |_| self.style,
                &mut counts,
                drop,
            );
            let first = setup
                .entrants
                .iter()
                .take_while(|it| it.side != side)
                .count();
            (score(played.outcome, side), counts.fighters[first + place])
        };
        (0..self.games).into_par_iter().map(play).reduce(
            Default::default,
            |(won, mut counts), (more, theirs)| {
                counts += theirs;
                (won + more, counts)
            },
        )
    }

    fn skirmish(&self, rules: &Rules) -> Result<Setup, Vec<Diagnostic>> {
        self.content.setup(Content::DEFAULT_SCENARIO, rules)
    }

    pub(super) fn fighters(&self) -> BenchResult {
        let (content, first) = (&self.content, &self.rules[0]);
        let skirmish = self.skirmish(first)?;
        let blues = skirmish.entrants.iter().filter(|it| it.side == Side::Blue);
        let standard: Vec<&str> = blues
            .map(|it| &*skirmish.profiles[usize::from(it.profile.0)].id)
            .collect();
        let role_and_cost = |id| {
            content
                .preview_by_id(id, first)
                .map(|it| (Role::of(&it.sheet()), cost(&it.sheet()).0))
        };
        let known: Vec<(Role, u32)> = standard
            .iter()
            .map(|id| role_and_cost(id))
            .collect::<Result<_, _>>()?;
        let total: u32 = known.iter().map(|&(_, cost)| cost).sum();

        let mut styles = Vec::new();
        self.print_rules_header(&["Fighter", "Cost", "In place of", "Teams' costs"]);
        for id in content
            .listed(Kind::Fighter, Ruleset::Arena)
            .filter(|id| self.wants(id))
        {
            let (role, cost) = role_and_cost(id)?;
            // A member of the standard team would make a mirror match, so they replace a team-mate instead.
            let own = standard.iter().position(|&it| it == id);
            let same_role = known
                .iter()
                .position(|&(other, _)| other == role)
                .unwrap_or(0);
            let place = own.map_or(same_role, |own| usize::from(own == 0));
            let mut team = standard.clone();
            team[place] = id;
            let start = format!(
                "{id} | {cost} | {} | {} v {total}",
                standard[place],
                total + cost - known[place].1
            );
            let mut all = FighterCounts::default();
            self.print_row(&start, |rules| {
                let setup = |sides: [&[&str]; 2]| {
                    let sides = sides
                        .iter()
                        .map(|ids| ids.iter().map(|id| Member::of(id)).collect());
                    Lineup {
                        name: id.into(),
                        arena: "pit".into(),
                        sides: sides.collect(),
                        options: Default::default(),
                    }
                    .setup(content, rules)
                };
                let setups = [setup([&team, &standard])?, setup([&standard, &team])?];
                let (won, counts) =
                    self.measure_side(setups.each_ref(), place, |seed, _| Agent::new(seed));
                all += counts;
                Ok(percent(won, self.games))
            })?;
            styles.push(format!("| {id} | {} |", style(&all).join(" | ")));
        }
        println!();
        print_header(&[
            "Fighter",
            "Attacks",
            "A die kept",
            "Counters",
            "Casts",
            "Dice a cast",
            "Surges",
            "Dispels",
            "Mana drained",
        ]);
        println!("{}", styles.join("\n"));
        Ok(())
    }

    pub(super) fn habits(&self) -> BenchResult {
        self.print_rules_header(&["Habit", "Scenario"]);
        let habits = [
            ("always-strikes", "duel", Restriction::AlwaysStrike),
            ("always-keeps", "duel", Restriction::KeepLastDie),
            ("never-dispels", "skirmish", Restriction::NeverDispel),
            ("most-mana", "skirmish", Restriction::MaxMana),
            ("never-counters", "skirmish", Restriction::NeverCounter),
            ("never-casts", "skirmish", Restriction::NeverCast),
            ("one-die", "skirmish", Restriction::FewestDice),
        ];
        for (name, scenario, restriction) in
            habits.into_iter().filter(|(name, ..)| self.wants(name))
        {
            self.print_row(&format!("{name} | {scenario}"), |rules| {
                let setup = self.content.setup(scenario, rules)?;
                let (won, _) = self.measure_side([&setup; 2], 0, |seed, side| {
                    Agent::new(seed).with_restriction(side, restriction)
                });
                Ok(percent(won, self.games))
            })?;
        }
        Ok(())
    }

    /// Each caster of the skirmish is dealt as many spells as they had.
    pub(super) fn spells(&self) -> BenchResult {
        let ids: Vec<String> = self
            .content
            .listed(Kind::Spell, Ruleset::Arena)
            .map(str::to_owned)
            .collect();
        let mut columns = Vec::new();
        for rules in &self.rules {
            let skirmish = self.skirmish(rules)?;
            let casts_in = |seed: u64| {
                let (mut setup, mut dealer, mut usage) =
                    (skirmish.clone(), Generator::new(!seed), Usage::default());
                for (id, fighter) in (0..)
                    .map(FighterId)
                    .zip(&Snapshot::opening(&skirmish).fighters)
                {
                    setup = self.content.with_spells(
                        &setup,
                        id,
                        &dealer.choose_multiple(ids.clone(), fighter.spellbook.iter().count()),
                    );
                }
                play_match(
                    &setup,
                    seed,
                    |_| self.style,
                    &mut NoLog,
                    |command| usage.count(command.action),
                );
                usage
                    .spells(&setup)
                    .map(|(id, casts)| (id.to_owned(), casts))
                    .collect::<Vec<_>>()
            };
            columns.push(
                (self.seed..self.seed + self.games)
                    .into_par_iter()
                    .flat_map_iter(casts_in)
                    .collect::<Vec<_>>(),
            );
        }
        self.print_rules_header(&["Casts at each tier"]);
        for id in ids.iter().map(Some).chain([None]) {
            let cell = |games: &Vec<(String, [u64; 3])>| {
                let casts = || {
                    games
                        .iter()
                        .filter(|(spell, _)| id.is_none_or(|id| id == spell))
                };
                [0, 1, 2]
                    .map(|tier| {
                        casts()
                            .map(|(_, casts)| casts[tier])
                            .sum::<u64>()
                            .to_string()
                    })
                    .join(" / ")
            };
            println!(
                "| {} | {} |",
                id.map_or("all", |id| id),
                columns.iter().map(cell).collect::<Vec<_>>().join(" | ")
            );
        }
        Ok(())
    }
}

/// The table cells for a fighter's play style. Counts are per ten turns.
fn style(it: &FighterCounts) -> [String; 8] {
    let ratio = |count: u64, to: u64| format!("{:.1}", count as f64 / to.max(1) as f64);
    let per_ten_turns = |count: u64| ratio(10 * count, it.turns);
    [
        per_ten_turns(it.attacks),
        share(it.kept, it.could_strike),
        per_ten_turns(it.counters),
        per_ten_turns(it.casts),
        ratio(it.cast_dice, it.casts),
        per_ten_turns(it.surges),
        per_ten_turns(it.dispels),
        per_ten_turns(it.mana_drained),
    ]
}
