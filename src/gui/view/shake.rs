//! How the ground shakes at the great moments. Like a pose, it is a function of the beat.

use bevy::prelude::*;

use super::Playback;
use crate::rules::{Event, FighterId, GameView, LifeCause};

/// Whom an event that has just landed took off their feet.
pub fn felled(game: &GameView, event: &Event) -> Option<FighterId> {
    match *event {
        Event::LifeChanged {
            fighter,
            change: ..0,
            cause,
        } if cause != LifeCause::Withdrawal => {
            Some(fighter).filter(|&it| !game.fighter(it).is_standing())
        }
        _ => None,
    }
}

/// How far the camera is thrown, in cells.
pub fn tremor(playback: &Playback) -> Vec2 {
    let Some(beat) = playback.beat.as_ref().filter(|beat| beat.landed) else {
        return Vec2::ZERO;
    };
    let strength = match beat.event() {
        Event::CastRolled { surge: true, .. } | Event::DispelRolled { overload: true, .. } => 0.35,
        Event::Backlash { .. } => 0.45,
        Event::DamageRolled {
            is_critical: true, ..
        } => 0.12,
        event if felled(&playback.view(), event).is_some() => 0.22,
        _ => 0.0,
    };
    let swing = Vec2::new((beat.elapsed * 53.0).sin(), (beat.elapsed * 41.0).cos());
    swing * strength * (1.0 - beat.aftermath()).powi(3)
}
