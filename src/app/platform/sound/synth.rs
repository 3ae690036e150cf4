//! The sounds, made from a few soft, mallet-like notes.

use std::f32::consts::TAU;

use crate::session::Cue;

/// The only rate that quad-snd plays at the right pitch.
pub const SAMPLE_RATE: u32 = 44_100;

/// Seconds for a note to reach full strength. Any sooner and it clicks.
const ATTACK: f32 = 0.004;

/// When it starts and how long it rings, in seconds; its pitch in hertz; its loudness.
struct Note(f32, f32, f32, f32);

fn score(cue: Cue) -> &'static [Note] {
    match cue {
        Cue::Entry => &[Note(0.0, 0.14, 659.3, 0.35)],
        Cue::Mistake => &[Note(0.0, 0.16, 233.1, 0.4), Note(0.09, 0.22, 185.0, 0.4)],
        Cue::Hint => &[Note(0.0, 0.18, 784.0, 0.25), Note(0.08, 0.3, 1174.7, 0.22)],
        Cue::Placement => &[Note(0.0, 0.05, 880.0, 0.16)],
        Cue::Backtrack => &[Note(0.0, 0.07, 293.7, 0.22)],
        Cue::Star => &[Note(0.0, 0.3, 1568.0, 0.16), Note(0.04, 0.35, 2093.0, 0.12)],
        Cue::Win => &[
            Note(0.1, 0.4, 523.3, 0.28),
            Note(0.21, 0.4, 659.3, 0.28),
            Note(0.32, 0.5, 784.0, 0.28),
            Note(0.45, 0.8, 1046.5, 0.28),
            Note(0.45, 0.8, 523.3, 0.14),
            Note(0.45, 0.8, 659.3, 0.1),
            Note(0.45, 0.8, 261.6, 0.12),
        ],
    }
}

/// Squares a volume from 0 to 1, because the ear hears loudness on a curve.
pub fn gain(volume: f32) -> f32 {
    volume * volume
}

fn samples(cue: Cue) -> Vec<f32> {
    let rate = SAMPLE_RATE as f32;
    let mut samples = Vec::new();
    for &Note(start, length, pitch, loudness) in score(cue) {
        let (first, count) = ((start * rate) as usize, (length * rate) as usize);
        samples.resize(samples.len().max(first + count), 0.0);
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / rate;
            let fade = (1.0 - time / length).powi(3);
            let tone = (TAU * pitch * time).sin() + 0.25 * fade * (2.0 * TAU * pitch * time).sin();
            *sample += loudness * (time / ATTACK).min(1.0) * fade * tone;
        }
    }
    samples
}

/// A 16-bit mono WAV file.
pub fn wav(cue: Cue) -> Vec<u8> {
    let data: Vec<u8> = samples(cue)
        .into_iter()
        .flat_map(|s| ((s * f32::from(i16::MAX)) as i16).to_le_bytes())
        .collect();
    let size = data.len() as u32;
    let (pcm, channels, frame_bytes, bits) = (1_u16, 1_u16, 2_u16, 16_u16);
    let parts: [&[u8]; 13] = [
        b"RIFF",
        &(36 + size).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &pcm.to_le_bytes(),
        &channels.to_le_bytes(),
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * u32::from(frame_bytes)).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &size.to_le_bytes(),
        &data,
    ];
    parts.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_unclipped_and_ends_in_silence() {
        for cue in Cue::ALL {
            let samples = samples(cue);
            let peak = samples
                .iter()
                .fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.9).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(
                samples[0].abs() + samples.last().unwrap().abs() < 0.001,
                "{cue:?} clicks"
            );
        }
    }
}
