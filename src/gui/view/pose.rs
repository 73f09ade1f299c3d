//! Where a fighter is and how they hold themselves, as a function of the beat being shown.
//! Nothing is remembered, so skipping ahead cannot leave anyone in mid-stride.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Beat, Playback, centre_of};
use crate::rules::{ActionSource, AttackKind, Cell, Event, FighterId, GameView, Manner, Verdict};

#[derive(Default)]
pub struct Pose {
    /// From the feet's place on the floor.
    pub offset: Vec2,
    /// In radians, forwards.
    pub lean: f32,
    /// From 0 to 1: how red with pain.
    pub hurt: f32,
    /// From 0 to 1: how far gone in a teleport.
    pub faded: f32,
    /// What they turn to face, if the beat gives them a reason.
    pub faces: Option<Vec2>,
    pub wields: Option<ActionSource>,
}

/// Where a fighter stands, or how far they have got along a path.
pub fn feet(playback: &Playback, fighter: FighterId) -> Vec2 {
    match playback.beat.as_ref().map(|beat| (beat, beat.event())) {
        Some((
            beat,
            Event::Moved {
                fighter: mover,
                path,
                manner,
            },
        )) if *mover == fighter => along(
            path,
            match manner {
                Manner::Walked | Manner::Placed => {
                    EaseFunction::SineInOut.sample_clamped(beat.approach())
                }
                Manner::Pushed | Manner::Pulled => {
                    EaseFunction::CubicOut.sample_clamped(beat.approach())
                }
                Manner::Teleported => beat.approach().round(),
            },
        ),
        _ => centre_of(playback.view().fighter(fighter).cell()),
    }
}

fn along(path: &[Cell], progress: f32) -> Vec2 {
    let steps = progress * path.len().saturating_sub(1) as f32;
    let point = |step: f32| {
        path.get(step as usize)
            .map_or(Vec2::ZERO, |&cell| centre_of(cell))
    };
    point(steps.floor()).lerp(point(steps.ceil()), steps.fract())
}

impl Pose {
    pub fn of(game: &GameView, beat: &Beat, me: FighterId) -> Self {
        let place = |fighter| centre_of(game.fighter(fighter).cell());
        let towards = |other| (place(other) - place(me)).normalize_or_zero();
        // Up and down again: once before the event lands, and once after.
        let (before, after) = ((beat.approach() * PI).sin(), (beat.aftermath() * PI).sin());
        let mut pose = Pose::default();
        match *beat.event() {
            Event::Moved {
                fighter,
                manner: Manner::Pushed,
                ..
            } if fighter == me => pose.lean = -0.4 * before,
            Event::Moved {
                fighter,
                manner: Manner::Pulled,
                ..
            } if fighter == me => pose.lean = 0.4 * before,
            Event::Moved {
                fighter,
                manner: Manner::Teleported,
                ..
            } if fighter == me => pose.faded = before,
            Event::Charged { fighter, target } if fighter == me => {
                pose.faces = Some(place(target));
                (pose.offset, pose.lean) = (towards(target) * -0.25 * after, -0.3 * after);
            }
            Event::Tired if game.table.turn.fighter == me => {
                (pose.offset.y, pose.lean) = (-0.08 * after, 0.3 * after)
            }
            Event::Delayed(fighter) if fighter == me => pose.lean = -0.25 * after,
            Event::Readied(fighter, _) if fighter == me => {
                (pose.offset.y, pose.lean) = (-0.1 * after, 0.15 * after)
            }
            Event::PotionTaken { giver, drinker, .. } if me == giver || me == drinker => {
                if me == drinker {
                    pose.lean = -0.4 * after;
                } else {
                    pose.offset = towards(drinker) * 0.4 * after;
                }
            }
            Event::DoorSwung { fighter, cell } if fighter == me => {
                pose.faces = Some(centre_of(cell));
                pose.offset = (centre_of(cell) - place(me)) * 0.3 * before;
            }
            Event::PowerUsed { power, .. } if power.user == me => {
                pose.faces = Some(centre_of(game.cell_of(power.aim, me)));
                pose.offset.y = 0.22 * before;
            }
            Event::Handled { fighter, .. } if fighter == me => pose.lean = 0.2 * before,
            Event::Moved {
                fighter, ref path, ..
            } if fighter == me => {
                let strides = beat.approach() * path.len() as f32 * PI / 2.0;
                let walking = before.max(0.0).sqrt();
                pose.offset.y = strides.sin().abs() * 0.16 * walking;
                let is_charging = game.table.turn.has_charged && game.table.turn.fighter == me;
                pose.lean = (strides.sin() * 0.1 + if is_charging { 0.35 } else { 0.0 }) * walking;
                pose.faces = path.last().map(|&end| centre_of(end));
            }
            Event::MoveTried {
                fighter,
                success: false,
                ..
            } if fighter == me => pose.lean = 0.45 * after,
            Event::AttackRolled { attack, .. } if attack.attacker == me => {
                pose.faces = Some(centre_of(game.cell_of(attack.aim, me)));
                pose.wields = Some(attack.source);
                pose.lean = -0.16 * beat.approach();
            }
            Event::AttackCompared {
                strike, verdict, ..
            } if strike.attack.attacker == me => {
                pose.faces = Some(place(strike.defender));
                let thrust = beat.approach().powi(2) * (1.0 - beat.aftermath() * 2.0).max(0.0);
                let gap = place(me).distance(place(strike.defender));
                match (verdict, strike.attack.spec(game.setup).kind) {
                    (Verdict::Threat, _) => pose.lean = -0.16,
                    (_, AttackKind::Melee) => {
                        pose.offset =
                            towards(strike.defender) * (gap - 0.8).clamp(0.3, 2.7) * thrust;
                        pose.lean = 0.35 * thrust;
                    }
                    (_, AttackKind::Ranged) => {
                        pose.offset = towards(strike.defender) * -0.2 * before
                    }
                }
            }
            Event::AttackCompared {
                strike, verdict, ..
            } if strike.defender == me => {
                let away = -towards(strike.attack.attacker);
                pose.faces = Some(place(strike.attack.attacker));
                match verdict {
                    Verdict::Threat => {}
                    Verdict::Miss => {
                        pose.offset = away.perp() * 0.4 * (1.0 - beat.aftermath()) * beat.approach()
                    }
                    Verdict::Hit => (pose.offset, pose.lean) = (away * 0.22 * after, -0.25 * after),
                }
            }
            Event::CounterRolled { strike, .. } if strike.defender == me => {
                (pose.offset, pose.lean) =
                    (towards(strike.attack.attacker) * 0.35 * after, 0.25 * after);
            }
            Event::CastRolled { cast, .. } if cast.caster == me => {
                pose.faces = Some(centre_of(game.cell_of(cast.aim, me)));
                pose.offset.y = 0.22 * before;
            }
            Event::DispelRolled { fighter, .. } if fighter == me => pose.offset.y = 0.15 * before,
            Event::LifeChanged {
                fighter,
                change: ..0,
                ..
            } if fighter == me => {
                pose.hurt = 1.0 - beat.aftermath();
                pose.offset.x = (beat.elapsed * 45.0).sin() * 0.1 * pose.hurt;
            }
            Event::TurnStarted(fighter)
            | Event::SteppedIn(fighter)
            | Event::ReadyTaken(fighter)
            | Event::ActionPointSpent(fighter)
            | Event::OpportunityTaken { fighter, .. }
                if fighter == me && game.fighter(me).is_standing() =>
            {
                pose.offset.y = 0.2 * after;
            }
            _ => {}
        }
        pose
    }
}
