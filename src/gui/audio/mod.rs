//! Sound. The game's own is synthesised when it starts.

mod cues;
mod modded;
mod recipes;
mod synth;

use bevy::audio::Volume;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::preferences::Preferences;
use crate::gui::state::{FrameStep, Paint};
use crate::storage::Channel;

/// Those played one after another take these speeds in turn, so that no two are quite alike.
const SPEEDS: [f32; 5] = [1.0, 0.95, 1.04, 0.98, 1.07];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .init_resource::<Recordings>()
        .add_systems(Update, synthesise)
        .add_systems(
            Update,
            (cues::sound_cues, modded::play).in_set(FrameStep::Report),
        )
        .add_systems(Update, (play, clear_away).after(FrameStep::Report))
        .add_systems(EguiPrimaryContextPass, sound_clicks.after(Paint::Tooltip));
}

/// As a message, it asks to be played.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Click,
    Dice,
    Steps,
    Swing,
    Shot,
    Blow,
    Parry,
    Soak,
    Spell,
    Dispel,
    Healing,
    Surge,
    Fall,
    Gong,
    Fanfare,
    Gasp,
    Cheer,
}

impl Sound {
    const ALL: [Sound; 17] = {
        use Sound::*;
        [
            Click, Dice, Steps, Swing, Shot, Blow, Parry, Soak, Spell, Dispel, Healing, Surge,
            Fall, Gong, Fanfare, Gasp, Cheer,
        ]
    };

    pub fn sample_of(channel: Channel) -> Self {
        match channel {
            Channel::Battle => Sound::Parry,
            Channel::Crowd => Sound::Gasp,
            Channel::Interface => Sound::Click,
        }
    }

    fn channel(self) -> Channel {
        match self {
            Sound::Click => Channel::Interface,
            Sound::Gasp | Sound::Cheer => Channel::Crowd,
            _ => Channel::Battle,
        }
    }
}

#[derive(Resource, Default)]
struct Recordings(Vec<(Sound, Handle<AudioSource>)>);

/// With no sound device a player never finishes, so each is cleared away by the clock.
#[derive(Component)]
struct StartedAt(f32);

/// One in a frame, so that the first does not take long.
fn synthesise(
    mut recordings: ResMut<Recordings>,
    mut sources: ResMut<Assets<AudioSource>>,
) -> Result {
    if let Some(&sound) = Sound::ALL.get(recordings.0.len()) {
        let bytes = recipes::track(sound).wav()?.into();
        recordings
            .0
            .push((sound, sources.add(AudioSource { bytes })));
    }
    Ok(())
}

fn play(
    mut commands: Commands,
    mut asked: MessageReader<Sound>,
    (recordings, preferences): (Res<Recordings>, Res<Preferences>),
    time: Res<Time<Real>>,
    mut played: Local<usize>,
) {
    // Six who roll initiative together make one clatter.
    let asked: Vec<Sound> = asked.read().copied().collect();
    for (sound, source) in recordings.0.iter().filter(|(it, _)| asked.contains(it)) {
        let gain = gain(&preferences, sound.channel());
        if gain > 0.0 {
            *played += 1;
            commands.spawn((
                AudioPlayer(source.clone()),
                PlaybackSettings::ONCE
                    .with_volume(Volume::Linear(gain))
                    .with_speed(SPEEDS[*played % SPEEDS.len()]),
                StartedAt(time.elapsed_secs()),
            ));
        }
    }
}

/// Squared, as the ear does not hear in proportion.
fn gain(preferences: &Preferences, channel: Channel) -> f32 {
    preferences.get().volumes.of(channel).share().powi(2)
}

fn clear_away(mut commands: Commands, players: Query<(Entity, &StartedAt)>, time: Res<Time<Real>>) {
    for (player, started) in &players {
        if time.elapsed_secs() - started.0
            > recipes::LONGEST.max(crate::content::media::MAX_SOUND_SECONDS as f32)
        {
            commands.entity(player).despawn();
        }
    }
}

fn sound_clicks(mut contexts: EguiContexts, mut sounds: MessageWriter<Sound>) -> Result {
    if contexts
        .ctx_mut()?
        .interaction_snapshot(|it| it.clicked.is_some())
    {
        sounds.write(Sound::Click);
    }
    Ok(())
}
