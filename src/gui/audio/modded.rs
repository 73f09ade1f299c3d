//! A mod's own sounds, which are played beside the game's.

use bevy::audio::Volume;
use bevy::prelude::*;

use super::{StartedAt, gain};
use crate::content::{Key, Library};
use crate::gui::preferences::Preferences;
use crate::gui::view::{Cue, Playback};
use crate::rules::{ActionSource, Event};
use crate::storage::Channel;

pub(super) fn play(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut sources: ResMut<Assets<AudioSource>>,
    (library, playback, preferences): (Res<Library>, Res<Playback>, Res<Preferences>),
    time: Res<Time<Real>>,
) {
    let keys = cues
        .read()
        .filter(|cue| !cue.skipped && !cue.lands)
        .filter_map(|cue| Key::of_source(&playback.setup, source_of(&cue.event)?));
    for sound in keys.filter_map(|key| library.media.sounds.get(&key)) {
        let volume = Volume::Linear(gain(&preferences, Channel::Battle));
        commands.spawn((
            AudioPlayer(sources.add(AudioSource {
                bytes: sound.bytes.clone(),
            })),
            PlaybackSettings::ONCE.with_volume(volume),
            StartedAt(time.elapsed_secs()),
        ));
    }
}

fn source_of(event: &Event) -> Option<ActionSource> {
    Some(match *event {
        Event::SpellReleased { cast, .. } => cast.source(),
        Event::PowerUsed { power, .. } => ActionSource::Power(power.power),
        Event::AttackRolled { attack, .. } if matches!(attack.source, ActionSource::Weapon(_)) => {
            attack.source
        }
        Event::PotionTaken { potion, .. } => ActionSource::Potion(potion),
        Event::Triggered(_, source) => source,
        _ => return None,
    })
}
