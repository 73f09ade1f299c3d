//! Which sounds the events of a battle make.

use bevy::prelude::*;

use super::Sound;
use crate::gui::view::{Cue, Playback, felled};
use crate::rules::{AttackKind, Event, GameView, LifeCause, Manner, Verdict};

pub fn sound_cues(
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    mut sounds: MessageWriter<Sound>,
) {
    let game = playback.view();
    for cue in cues
        .read()
        .filter(|cue| !cue.skipped || matches!(cue.event, Event::Finished(_)))
    {
        match cue.lands {
            false => _ = sounds.write_batch(at_start(&game, &cue.event)),
            true => _ = sounds.write_batch(on_landing(&game, &cue.event).iter().copied()),
        }
    }
}

fn at_start(game: &GameView, event: &Event) -> Option<Sound> {
    Some(match *event {
        _ if event.roll().is_some_and(|(roll, _)| !roll.faces.is_empty()) => Sound::Dice,
        Event::Moved {
            manner: Manner::Walked,
            ..
        } => Sound::Steps,
        Event::Moved {
            manner: Manner::Teleported,
            ..
        }
        | Event::SpellReleased { .. }
        | Event::PowerUsed { .. } => Sound::Spell,
        Event::AttackCompared {
            strike,
            verdict: Verdict::Hit | Verdict::Miss,
            ..
        } => match strike.attack.spec(game.setup).kind {
            AttackKind::Melee => Sound::Swing,
            AttackKind::Ranged => Sound::Shot,
        },
        _ => return None,
    })
}

fn on_landing(game: &GameView, event: &Event) -> &'static [Sound] {
    use Sound::*;
    match *event {
        _ if felled(game, event).is_some() => &[Fall, Cheer],
        Event::RoundStarted(_) => &[Gong],
        Event::AttackCompared {
            verdict: Verdict::Hit,
            ..
        } => &[Blow],
        Event::CounterRolled { voids: true, .. } => &[Parry],
        Event::SoakRolled { success: true, .. } => &[Soak],
        Event::CastRolled { surge: true, .. } | Event::DispelRolled { overload: true, .. } => {
            &[Surge, Gasp]
        }
        Event::DispelRolled { success: true, .. } => &[Dispel],
        Event::LifeChanged {
            cause: LifeCause::Healing(_),
            ..
        }
        | Event::PotionTaken { .. } => &[Healing],
        Event::Locked(..)
        | Event::DamageRolled {
            is_critical: true, ..
        } => &[Gasp],
        Event::Finished(_) => &[Fanfare, Cheer],
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Band, Value};
    use crate::testing::{B, SWORD, blue, duel, red};

    #[test]
    fn the_crowd_roars_at_a_fall_and_not_at_a_scratch() {
        let heard_at = |life| {
            let mut bout = duel(
                Band::Close,
                blue().weapon(SWORD).bonus(Value::Melee, 9),
                red().action(0).stamina(0),
            );
            bout.edit(B).life.now = life;
            bout.strike(B, &[5]);
            let hurts = bout
                .events
                .iter()
                .filter(|it| matches!(it, Event::LifeChanged { .. }));
            hurts
                .map(|it| on_landing(&bout.view(), it))
                .collect::<Vec<_>>()
        };
        assert_eq!(heard_at(3), [[]]);
        assert_eq!(heard_at(2), [[Sound::Fall, Sound::Cheer]]);
    }
}
