//! What each hero did in a bout.

use serde::{Deserialize, Serialize};

use crate::rules::{Event, FighterId, LifeCause, Setup, Snapshot};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Performance {
    pub name: String,
    /// The life that their own attacks and spells took from foes, and the foes whom those downed.
    pub dealt: u16,
    pub felled: u16,
    /// The hits that they soaked or countered, and the spells that they dispelled.
    pub stopped: u16,
    pub casts: u16,
    pub life_lost: u16,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Fate {
    #[default]
    Standing,
    Levelled,
    Dying,
    Dead,
}

/// Fills in the counts of `team`, who are the first fighters of the match.
pub(super) fn count<'a>(
    team: &mut [Performance],
    setup: &Setup,
    events: impl IntoIterator<Item = &'a Event>,
) {
    let (mut state, mut actor) = (Snapshot::opening(setup), None);
    let mut add = |fighter: FighterId, count: fn(&mut Performance) -> &mut u16, more: u16| {
        if let Some(count) = team.get_mut(fighter.index()).map(count) {
            *count = count.saturating_add(more);
        }
    };
    for event in events {
        let was_standing = |fighter| state.view(setup).fighter(fighter).is_standing();
        let could_fall =
            matches!(*event, Event::LifeChanged { fighter, .. } if was_standing(fighter));
        state.apply_event(setup, event);
        let game = state.view(setup);
        match *event {
            Event::TurnStarted(_) | Event::TurnEnded(_) => actor = None,
            Event::AttackRolled { attack, .. } => actor = Some(attack.attacker),
            Event::SpellReleased { cast, .. } => {
                actor = Some(cast.caster);
                add(cast.caster, |it| &mut it.casts, 1);
            }
            Event::SoakRolled {
                fighter,
                success: true,
                ..
            }
            | Event::DispelRolled {
                fighter,
                success: true,
                ..
            } => add(fighter, |it| &mut it.stopped, 1),
            Event::CounterRolled {
                strike,
                voids: true,
                ..
            } => add(strike.defender, |it| &mut it.stopped, 1),
            Event::LifeChanged {
                fighter,
                change: change @ ..0,
                cause,
            } if cause != LifeCause::Withdrawal => {
                let life = change.unsigned_abs() as u16;
                add(fighter, |it| &mut it.life_lost, life);
                if let Some(actor) = actor.filter(|&it| {
                    matches!(cause, LifeCause::Hit(_))
                        && game.fighter(it).own_team() != game.fighter(fighter).own_team()
                }) {
                    add(actor, |it| &mut it.dealt, life);
                    add(
                        actor,
                        |it| &mut it.felled,
                        (could_fall && !game.fighter(fighter).is_standing()).into(),
                    );
                }
            }
            _ => {}
        }
    }
}
