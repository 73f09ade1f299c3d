//! A small synthesiser: voices are added up on a track, which becomes a WAV file.

use std::f32::consts::{PI, TAU};
use std::io::Cursor;

use crate::rules::Generator;

const SAMPLES_A_SECOND: u32 = 32_000;
const SAMPLE_SECONDS: f32 = 1.0 / SAMPLES_A_SECOND as f32;

/// When a voice sounds, and how loudly.
#[derive(Clone, Copy)]
pub struct Envelope {
    starts: f32,
    rises: f32,
    falls: f32,
    level: f32,
}

/// At full level at once, and dying away over `falls` seconds.
pub fn struck(starts: f32, falls: f32, level: f32) -> Envelope {
    swelling(starts, 0.002, falls, level)
}

pub fn swelling(starts: f32, rises: f32, falls: f32, level: f32) -> Envelope {
    Envelope {
        starts,
        rises,
        falls,
        level,
    }
}

impl Envelope {
    fn at(self, seconds: f32) -> f32 {
        let fallen = (seconds - self.rises) / self.falls;
        self.level
            * if fallen < 0.0 {
                seconds / self.rises
            } else {
                (1.0 - fallen).powi(3)
            }
    }
}

/// In hertz, at the start of a voice and at its end.
pub type Glide = [f32; 2];

#[derive(Default)]
pub struct Track(Vec<f32>);

impl Track {
    pub fn tone(&mut self, envelope: Envelope, pitch: Glide) -> &mut Self {
        let mut phase = 0.0_f32;
        self.voice(envelope, pitch, |hertz| {
            phase = (phase + hertz * SAMPLE_SECONDS).fract();
            (phase * TAU).sin()
        })
    }

    /// A tone with the overtones of struck metal.
    pub fn bell(&mut self, envelope: Envelope, hertz: f32) -> &mut Self {
        for (ratio, share) in [(1.0, 1.0), (2.76, 0.55), (5.4, 0.3)] {
            let overtone = Envelope {
                falls: envelope.falls * share,
                level: envelope.level * share,
                ..envelope
            };
            self.tone(overtone, [hertz * ratio; 2]);
        }
        self
    }

    /// A tone with the overtones of brass.
    pub fn horn(&mut self, envelope: Envelope, hertz: f32) -> &mut Self {
        for ratio in [1.0, 2.0, 3.0, 4.0, 5.0] {
            self.tone(
                Envelope {
                    level: envelope.level / ratio,
                    ..envelope
                },
                [hertz * ratio; 2],
            );
        }
        self
    }

    /// Noise round a pitch. `breadth` runs from 0.1, nearly a whistle, to 1.
    pub fn noise(&mut self, envelope: Envelope, pitch: Glide, breadth: f32) -> &mut Self {
        let mut generator = Generator::new(envelope.starts.to_bits().into());
        // A state-variable filter, which is stable up to a sixth of the sample rate.
        let (mut low, mut band) = (0.0, 0.0);
        self.voice(envelope, pitch, |hertz| {
            let white = generator.below(2001) as f32 / 1000.0 - 1.0;
            let step = 2.0 * (PI * hertz * SAMPLE_SECONDS).sin();
            low += step * band;
            band += step * (white - low - breadth * band);
            // A low or broad band holds less of the noise.
            band * (breadth / step).sqrt()
        })
    }

    fn voice(
        &mut self,
        envelope: Envelope,
        [from, to]: Glide,
        mut wave: impl FnMut(f32) -> f32,
    ) -> &mut Self {
        let lasts = envelope.rises + envelope.falls;
        let [first, count] =
            [envelope.starts, lasts].map(|seconds| (seconds / SAMPLE_SECONDS) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        for (nth, sample) in self.0[first..first + count].iter_mut().enumerate() {
            let seconds = nth as f32 * SAMPLE_SECONDS;
            *sample += envelope.at(seconds) * wave(from * (to / from).powf(seconds / lasts));
        }
        self
    }

    pub fn wav(&self) -> Result<Vec<u8>, hound::Error> {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLES_A_SECOND,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, format)?;
        for sample in &self.0 {
            // Peaks are rounded off, and not clipped.
            writer.write_sample((sample.tanh() * f32::from(i16::MAX)) as i16)?;
        }
        writer.finalize()?;
        Ok(file.into_inner())
    }
}
