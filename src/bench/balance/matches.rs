//! The figures that come from single matches.

use rayon::prelude::*;

use super::{Bench, Measured, percent};
use crate::ai::{Mind, Vow};
use crate::content::{Content, Diagnostic, Kind};
use crate::cost::cost;
use crate::lineup::{Lineup, Member, Role};
use crate::rules::*;
use crate::sim::{Series, Usage, play_match, play_match_by};

const SIDES: [Side; 2] = [Side::Blue, Side::Red];

/// A win is 1, and a draw a half.
pub fn score(outcome: Outcome, side: Side) -> f64 {
    outcome
        .winner
        .map_or(0.5, |winner| f64::from(winner == side))
}

impl Bench {
    /// The sum over all games. Each is told its seed, and the side to watch; every seed is played from both.
    fn sum(&self, play: impl Fn(u64, Side) -> f64 + Sync) -> f64 {
        (0..self.games)
            .into_par_iter()
            .map(|game| play(self.seed + game / 2, SIDES[game as usize % 2]))
            .sum()
    }

    fn skirmish(&self, rules: &Rules) -> Result<Setup, Vec<Diagnostic>> {
        self.content.setup(Content::DEFAULT_SCENARIO, rules)
    }

    pub(super) fn fighters(&self) -> Measured {
        let (content, first) = (&self.content, &self.rules[0]);
        let skirmish = self.skirmish(first)?;
        let blues = skirmish.entrants.iter().filter(|it| it.side == Side::Blue);
        let standard: Vec<&str> = blues
            .map(|it| &*skirmish.profiles[usize::from(it.profile.0)].id)
            .collect();
        let about = |id| {
            content
                .exhibit_of(id, first)
                .map(|it| (Role::of(&it.sheet()), cost(&it.sheet()).0))
        };
        let known: Vec<(Role, u32)> = standard
            .iter()
            .map(|id| about(id))
            .collect::<Result<_, _>>()?;
        let total: u32 = known.iter().map(|&(_, cost)| cost).sum();

        self.head(&["Fighter", "Cost", "In place of", "Teams' costs"]);
        for id in content
            .listed(Kind::Fighter, Ruleset::Arena)
            .filter(|id| self.wants(id))
        {
            let (role, cost) = about(id)?;
            // One of the team itself would only meet a mirror, so they take the next one's place.
            let own = standard.iter().position(|&it| it == id);
            let like = known
                .iter()
                .position(|&(other, _)| other == role)
                .unwrap_or(0);
            let place = own.map_or(like, |own| usize::from(own == 0));
            let mut team = standard.clone();
            team[place] = id;
            let start = format!(
                "{id} | {cost} | {} | {} v {total}",
                standard[place],
                total + cost - known[place].1
            );
            self.row(&start, |rules| {
                let setup = |sides: [&[&str]; 2]| {
                    let sides = sides
                        .iter()
                        .map(|ids| ids.iter().map(|id| Member::of(id)).collect());
                    Lineup {
                        name: id.into(),
                        arena: "pit".into(),
                        sides: sides.collect(),
                    }
                    .setup(content, rules)
                };
                let setups = [setup([&team, &standard])?, setup([&standard, &team])?];
                let won = self.sum(|seed, side| {
                    score(
                        play_match(
                            &setups[side.index()],
                            seed,
                            |_| self.style,
                            &mut NoLog,
                            drop,
                        )
                        .outcome,
                        side,
                    )
                });
                Ok(percent(won, self.games))
            })?;
        }
        Ok(())
    }

    pub(super) fn sides(&self) -> Measured {
        println!(
            "| Scenario | Rules | Wins of each side | Rounds | Judged |\n|---|---|---|---|---|"
        );
        let named = self
            .only
            .iter()
            .map(String::as_str)
            .filter(|id| self.content.scenario(id).is_some());
        let usual = ["duel", "skirmish"]
            .into_iter()
            .filter(|_| self.only.is_empty());
        for id in usual.chain(named) {
            for rules in &self.rules {
                let setup = self.content.setup(id, rules)?;
                let seats = vec![self.style; setup.sides().count()];
                let totals = Series {
                    setup: &setup,
                    seats: &seats,
                    games: self.games,
                    seed: self.seed,
                    swap: false,
                }
                .play(|| ());
                let share = |count: u64| percent(count as f64, self.games);
                let wins: Vec<String> = totals.wins[..seats.len()]
                    .iter()
                    .copied()
                    .map(share)
                    .collect();
                println!(
                    "| {id} | {} | {} | {:.1} | {} |",
                    rules.name(),
                    wins.join(", "),
                    totals.mean_rounds(),
                    share(totals.judged)
                );
            }
        }
        Ok(())
    }

    pub(super) fn mechanics(&self) -> Measured {
        self.head(&["Never"]);
        let vows = [
            ("counters", Vow::Counters),
            ("dispels", Vow::Dispels),
            ("casts", Vow::Casts),
            ("several", Vow::SeveralDice),
        ];
        for (name, vow) in vows.into_iter().filter(|(name, _)| self.wants(name)) {
            self.row(name, |rules| {
                let setup = self.skirmish(rules)?;
                let won = self.sum(|seed, side| {
                    let mind = Mind::new(seed).swearing_off(side, vow);
                    score(
                        play_match_by(mind, &setup, seed, |_| self.style, &mut NoLog, drop).outcome,
                        side,
                    )
                });
                Ok(percent(won, self.games))
            })?;
        }
        Ok(())
    }

    /// Each caster of the skirmish is dealt as many spells as they had.
    pub(super) fn spells(&self) -> Measured {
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
                        &dealer.deal(ids.clone(), fighter.spellbook.iter().count()),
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
        self.head(&["Casts at each tier"]);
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
