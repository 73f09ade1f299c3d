//! A rough estimate of each team's prospects of its goal, and the features from which the network corrects it.

use super::BySide;
use super::position::Position;
use crate::ai::goal_maps::GoalMaps;
use crate::rules::common::goals;
use crate::rules::{FighterId, FighterSet, GameView, Goal, Sheet, Side, ZoneId};

/// The odds that a fighter falls, for each unit of exposure.
const FALL_ODDS: f32 = 1.5;
/// The share of that risk that lies in the present round.
const FALLS_THIS_ROUND: f32 = 0.5;
/// How much a fighter just outside a zone counts towards holding it, and the steps at which that is halved.
const PRESENCE_OUTSIDE: f32 = 0.55;
const PRESENCE_HALF_STEPS: f32 = 8.0;
const HOLD_LEAD_WEIGHT: f32 = 1.5;
/// The chance of holding a zone for each further round.
const HOLDS_AGAIN: f32 = 0.7;
/// The chance of reaching a zone from just outside it, and the steps at which that is halved.
const REACHES_FROM_OUTSIDE: f32 = 0.8;
const REACH_HALF_STEPS: f32 = 30.0;
const STEPS_A_ROUND: f32 = 10.0;
/// How fast the chance of lasting falls with the rounds that are left.
const ATTRITION: f32 = 0.4;
/// The utility lost for each step between a team and its zone.
const REACH_STEP_PENALTY: f32 = 0.012;
const HOLD_STEP_PENALTY: f32 = 0.008;
/// No goal is taken to be surer than this until it is met.
const SUREST: f32 = 0.97;

struct Estimator<'a> {
    game: &'a GameView<'a>,
    position: &'a Position,
    maps: &'a GoalMaps,
}

/// The chances that a goal decides the match before the fight does.
#[derive(Clone, Copy)]
struct Prospect {
    /// `None` for a goal that can only be lost.
    met: Option<f32>,
    lost: f32,
}

/// A goal and the fight are taken to race, so their odds add up. The fight's are taken to be even.
pub(super) fn add_to(position: &mut Position, game: &GameView, maps: &GoalMaps) {
    let estimator = Estimator {
        game,
        position,
        maps,
    };
    let odds = |chance: f32| chance.min(SUREST) / (1.0 - chance.min(SUREST));
    let teams = || {
        Side::ALL
            .into_iter()
            .filter(|it| position.is_in_match[it.index()])
    };
    let count = teams().count().max(2) as f32;
    let (mut factors, mut prospects) = (position.odds, BySide::<[f32; 2]>::default());
    for side in game
        .setup
        .side_setups
        .iter()
        .filter(|it| position.is_in_match[it.team.index()])
    {
        let Some(goal) = &side.goal else { continue };
        let Prospect { met, lost } = estimator.prospect(side.team, goal);
        let met = met.unwrap_or(0.0);
        let shared = game
            .setup
            .allies(side.team)
            .filter(|&it| game.setup[it].goal == side.goal)
            .count() as f32;
        for team in teams() {
            factors[team.index()] += count / shared
                * if team == side.team {
                    odds(met)
                } else {
                    odds(lost) / (count - 1.0)
                };
        }
        prospects[side.team.index()] = [2.0 * met, 2.0 * lost];
    }
    position.odds = factors;
    let parts: Vec<(Side, &Goal)> = game.setup.goal_parts().collect();
    for inputs in &mut position.fighters {
        let fighter = game.fighter(inputs.id);
        if fighter.is_standing() {
            inputs.features.extend(prospects[inputs.team.index()]);
            inputs
                .features
                .extend(features(game, maps, &parts, &fighter));
            debug_assert!(inputs.features.is_full());
        }
    }
}

/// What the fighter's part in the goals is, and how near they are to their own team's zone and to an enemy's.
fn features(
    game: &GameView,
    maps: &GoalMaps,
    parts: &[(Side, &Goal)],
    fighter: &Sheet,
) -> [f32; 14] {
    let (mut is_at_stake, mut is_runner, mut held, mut rounds_left) = (false, false, 0.0, 0.0);
    // Whether the goal is to hold, to reach or to survive. Then for each zone, the nearness and whether inside.
    let (mut kinds, mut zones) = ([0.0; 3], [[0.0; 2]; 2]);
    for &(team, part) in parts {
        let is_own = team == fighter.team();
        is_at_stake |= part.who().is_some_and(|who| who.contains(fighter.id));
        if let Some(&zone) = part.zone() {
            let steps = f32::from(maps.steps(zone, fighter.cell()));
            zones[usize::from(!is_own)] = [
                1.0 / (1.0 + steps / PRESENCE_HALF_STEPS),
                f32::from(steps == 0.0),
            ];
        }
        match *part {
            Goal::Hold { zone, rounds } if is_own => {
                (kinds[0], held) = (
                    1.0,
                    f32::from(game.table.holds.rounds(team, zone)) / f32::from(rounds.max(1)),
                );
            }
            Goal::Reach { who, .. } if is_own => {
                (kinds[1], is_runner) = (1.0, who.is_none_or(|who| who.contains(fighter.id)));
            }
            Goal::Survive { rounds } if is_own => {
                (kinds[2], rounds_left) = (
                    1.0,
                    f32::from(rounds.saturating_sub(game.table.order.round)) / 3.0,
                );
            }
            _ => {}
        }
    }
    let ([holds, reaches, survives], [[near_own, in_own], [near_theirs, in_theirs]]) =
        (kinds, zones);
    let life_at_stake =
        f32::from(is_at_stake) * f32::from(fighter.life.now) / f32::from(fighter.life.full.max(1));
    [
        1.0,
        fighter.stance.is_noncombatant.into(),
        is_at_stake.into(),
        life_at_stake,
        is_runner.into(),
        holds,
        reaches,
        survives,
        2.0 * held,
        rounds_left,
        near_own,
        in_own,
        near_theirs,
        in_theirs,
    ]
}

/// How far a team is from the places that its goals name. Chances are flat when the goal is far off, and a die
/// spent on walking would seem a waste without this.
pub(super) fn distance_penalty(game: &GameView, maps: &GoalMaps, team: Side) -> f32 {
    let steps = |zone, fighter: Sheet| f32::from(maps.steps(zone, fighter.cell()));
    let mean = |all: &[f32]| all.iter().sum::<f32>() / all.len().max(1) as f32;
    // The fallen count from where they lie, or a team would gain by losing its stragglers.
    let of_all = |zone, who: Option<FighterSet>| {
        let is_meant = |it: &Sheet| {
            it.own_team() == team
                && !it.identity.summoned
                && who.is_none_or(|who| who.contains(it.id))
        };
        mean(
            &game
                .fighters()
                .filter(is_meant)
                .map(|it| steps(zone, it))
                .collect::<Vec<_>>(),
        )
    };
    let penalty = |part: &Goal| match *part {
        Goal::Hold { zone, .. } => HOLD_STEP_PENALTY * of_all(zone, None),
        Goal::Reach { zone, count, who } => {
            let mut nearest: Vec<f32> = goals::runners(game, team, who)
                .map(|it| steps(zone, it))
                .collect();
            nearest.sort_by(f32::total_cmp);
            nearest.truncate(count.into());
            REACH_STEP_PENALTY * (mean(&nearest) + of_all(zone, who))
        }
        _ => 0.0,
    };
    let parts = game.setup.goal_parts().filter(|&(whose, _)| whose == team);
    parts.map(|(_, part)| penalty(part)).sum()
}

impl Estimator<'_> {
    fn prospect(&self, team: Side, goal: &Goal) -> Prospect {
        let either = |a: f32, b: f32| a + b - a * b;
        let met = match *goal {
            Goal::Guard(who) => {
                return Prospect {
                    met: None,
                    lost: who.iter().map(|it| self.falls(it)).fold(0.0, either),
                };
            }
            Goal::All(ref parts) => {
                let parts = parts.iter().map(|it| self.prospect(team, it));
                let lost = parts.clone().map(|it| it.lost).fold(0.0, either);
                return Prospect {
                    met: parts.filter_map(|it| it.met).reduce(|a, b| a * b),
                    lost,
                };
            }
            Goal::Any(ref parts) => {
                let parts = parts.iter().map(|it| self.prospect(team, it));
                return Prospect {
                    met: parts.clone().filter_map(|it| it.met).reduce(either),
                    lost: parts.map(|it| it.lost).product(),
                };
            }
            Goal::Fell(who) => who.iter().map(|it| self.falls(it)).product(),
            Goal::Hold { zone, rounds } => self.holds(
                team,
                zone,
                rounds.saturating_sub(self.game.table.holds.rounds(team, zone)),
            ),
            Goal::Reach { zone, count, who } => self.reaches(team, zone, count, who),
            Goal::Survive { rounds } => self.survives(team, rounds),
        };
        Prospect {
            met: Some(met),
            lost: 0.0,
        }
    }

    fn falls(&self, fighter: FighterId) -> f32 {
        let odds = FALL_ODDS * self.position.exposure[fighter.index()];
        if self.game.fighter(fighter).has_fallen() {
            1.0
        } else {
            odds / (1.0 + odds)
        }
    }

    /// The chance of lasting the round.
    fn lasts(&self, fighter: &Sheet) -> f32 {
        1.0 - FALLS_THIS_ROUND * self.falls(fighter.id)
    }

    fn holds(&self, team: Side, zone: ZoneId, rounds_left: u8) -> f32 {
        let Some(later) = rounds_left.checked_sub(1) else {
            return 1.0;
        };
        let presence = |team| {
            let weight = |it: Sheet| match f32::from(self.maps.steps(zone, it.cell())) {
                0.0 => self.lasts(&it),
                steps => PRESENCE_OUTSIDE * self.lasts(&it) / (1.0 + steps / PRESENCE_HALF_STEPS),
            };
            goals::runners(self.game, team, None)
                .filter(Sheet::counts)
                .map(weight)
                .sum::<f32>()
        };
        let rival = Side::ALL
            .into_iter()
            .filter(|&it| it != team)
            .map(presence)
            .fold(0.0, f32::max);
        let lead = HOLD_LEAD_WEIGHT * (presence(team) - rival - 0.2);
        (0..later).fold(squashed(lead), |chance, _| chance * HOLDS_AGAIN)
    }

    fn reaches(&self, team: Side, zone: ZoneId, count: u8, who: Option<FighterSet>) -> f32 {
        let rounds_left =
            f32::from(self.last_round(team)) + 0.5 - f32::from(self.game.table.order.round);
        let chance = |it: Sheet| match f32::from(self.maps.steps(zone, it.cell())) {
            0.0 => self.lasts(&it),
            steps => {
                let spare_rounds = rounds_left - steps / STEPS_A_ROUND;
                REACHES_FROM_OUTSIDE * self.lasts(&it) * squashed(spare_rounds)
                    / (1.0 + steps / REACH_HALF_STEPS)
            }
        };
        let mut chances: Vec<f32> = goals::runners(self.game, team, who).map(chance).collect();
        chances.sort_by(|a, b| b.total_cmp(a));
        // Those beyond the count are reserves, and help a little.
        let Some((first, reserves)) = chances.split_at_checked(count.into()) else {
            return 0.0;
        };
        let all_there = (1..count).fold(first.iter().product::<f32>(), |chance, _| chance.sqrt());
        all_there + (1.0 - all_there) * 0.2 * all_there * reserves.iter().sum::<f32>().min(1.0)
    }

    /// The round after which an enemy has lasted long enough, or else the judges decide.
    fn last_round(&self, team: Side) -> u8 {
        let setup = self.game.setup;
        let ends = setup.goal_parts().filter_map(|(whose, part)| match *part {
            Goal::Survive { rounds } if whose != team => Some(rounds),
            _ => None,
        });
        ends.fold(setup.rules.round_limit(), u8::min)
    }

    fn survives(&self, team: Side, rounds: u8) -> f32 {
        let is_over = self.game.decision().is_none();
        let left =
            f32::from(rounds) + f32::from(!is_over) * 0.5 - f32::from(self.game.table.order.round);
        let hardiness: f32 = goals::runners(self.game, team, None)
            .filter(Sheet::counts)
            .map(|it| 1.0 - self.falls(it.id))
            .sum();
        hardiness
            / (hardiness + ATTRITION * left.max(0.0) * (1.0 + left.max(0.0))).max(f32::MIN_POSITIVE)
    }
}

/// From 0 to 1, and a half at no lead. Unlike the logistic curve, it still slopes far from the middle.
fn squashed(lead: f32) -> f32 {
    0.5 + 0.5 * lead / (1.0 + lead.abs())
}
