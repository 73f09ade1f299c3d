//! What each sound is made of.

use super::Sound;
use super::synth::{Track, struck, swelling};
use crate::gui::widgets::THROW_SECONDS;

/// No sound lasts longer, in seconds.
pub const LONGEST: f32 = 3.5;

pub fn track(sound: Sound) -> Track {
    let mut track = Track::default();
    match sound {
        Sound::Click => track.tone(struck(0.0, 0.05, 0.3), [900.0, 620.0]),
        Sound::Dice => clatter(&mut track),
        Sound::Steps => [0.05, 0.24, 0.43]
            .into_iter()
            .fold(&mut track, |track, at| {
                track.noise(struck(at, 0.1, 0.22), [520.0, 240.0], 0.9)
            }),
        Sound::Swing => track.noise(swelling(0.0, 0.16, 0.2, 0.25), [500.0, 2200.0], 0.4),
        Sound::Shot => track.tone(struck(0.0, 0.18, 0.4), [240.0, 170.0]).noise(
            swelling(0.02, 0.08, 0.2, 0.12),
            [3400.0, 2000.0],
            0.15,
        ),
        Sound::Blow => track.tone(struck(0.0, 0.25, 0.8), [160.0, 55.0]).noise(
            struck(0.0, 0.12, 0.5),
            [1500.0, 400.0],
            1.0,
        ),
        Sound::Parry => track.bell(struck(0.0, 0.6, 0.3), 1180.0).noise(
            struck(0.0, 0.05, 0.4),
            [3800.0; 2],
            0.8,
        ),
        Sound::Soak => {
            track
                .bell(struck(0.0, 0.22, 0.4), 230.0)
                .noise(struck(0.0, 0.07, 0.3), [900.0; 2], 0.7)
        }
        Sound::Spell => track
            .tone(swelling(0.0, 0.12, 0.5, 0.2), [330.0, 990.0])
            .tone(swelling(0.0, 0.12, 0.5, 0.2), [336.0, 1480.0])
            .noise(swelling(0.0, 0.2, 0.4, 0.15), [800.0, 3600.0], 0.2),
        Sound::Dispel => track.tone(struck(0.0, 0.5, 0.3), [1500.0, 180.0]).noise(
            struck(0.0, 0.4, 0.2),
            [3600.0, 500.0],
            0.2,
        ),
        Sound::Healing => [(0.0, 659.0), (0.09, 831.0), (0.18, 988.0)]
            .into_iter()
            .fold(&mut track, |track, (at, hertz)| {
                track.tone(swelling(at, 0.02, 0.7, 0.2), [hertz; 2])
            }),
        Sound::Surge => track
            .noise(struck(0.0, 1.8, 0.7), [900.0, 70.0], 0.9)
            .tone(struck(0.0, 1.5, 0.7), [110.0, 36.0])
            .tone(swelling(0.0, 0.3, 0.9, 0.15), [400.0, 2400.0]),
        Sound::Fall => track.tone(struck(0.0, 0.8, 0.9), [95.0, 38.0]).noise(
            struck(0.28, 0.3, 0.45),
            [420.0, 140.0],
            1.0,
        ),
        Sound::Gong => track
            .bell(struck(0.0, 2.0, 0.22), 147.0)
            .bell(struck(0.0, 1.6, 0.14), 151.0),
        Sound::Fanfare => [
            (0.0, 0.2, 294.0),
            (0.16, 0.2, 370.0),
            (0.32, 0.2, 440.0),
            (0.5, 1.4, 587.0),
        ]
        .into_iter()
        .fold(&mut track, |track, (at, falls, hertz)| {
            track.horn(swelling(at, 0.04, falls, 0.25), hertz)
        }),
        Sound::Gasp => crowd(&mut track, 0.2, 0.9, [380.0, 300.0]),
        Sound::Cheer => crowd(&mut track, 0.45, 2.4, [640.0, 780.0]),
    };
    track
}

/// Three dice, whose bounces come sooner and softer.
fn clatter(track: &mut Track) -> &mut Track {
    for (lag, hertz) in [(0.0, 2300.0), (0.023, 3100.0), (0.051, 1800.0)] {
        for (share, level) in [(0.4, 0.3), (0.67, 0.2), (0.84, 0.13), (0.93, 0.07)] {
            let bounce = struck(THROW_SECONDS * share + lag, 0.035, level);
            track
                .noise(bounce, [hertz; 2], 0.25)
                .tone(bounce, [hertz / 5.0; 2]);
        }
    }
    track
}

/// Many voices on one vowel, each a little late and out of tune.
fn crowd(track: &mut Track, rises: f32, falls: f32, vowel: [f32; 2]) -> &mut Track {
    for nth in 0..6_u8 {
        let (late, tuning) = (f32::from(nth) * 0.07, 0.8 + f32::from(nth * 5 % 6) * 0.09);
        for (formant, level) in [(1.0, 0.09), (1.9, 0.05)] {
            track.noise(
                swelling(late, rises, falls, level),
                vowel.map(|it| it * tuning * formant),
                0.2,
            );
        }
    }
    track
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_and_begins_and_ends_in_silence() {
        for sound in Sound::ALL {
            let wav = track(sound).wav().unwrap();
            let file = hound::WavReader::new(&wav[..]).unwrap();
            let seconds = file.duration() as f32 / file.spec().sample_rate as f32;
            let levels: Vec<u16> = file
                .into_samples::<i16>()
                .map(|it| it.unwrap().unsigned_abs())
                .collect();
            let peak = *levels.iter().max().unwrap();
            assert!((3_000..32_000).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(
                levels[0] < 100 && levels[levels.len() - 1] < 100,
                "{sound:?} clicks"
            );
            assert!(seconds < LONGEST, "{sound:?} would be cut off");
        }
    }
}
