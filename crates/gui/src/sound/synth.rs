//! The sounds, made from a few fading notes each.

use std::f32::consts::TAU;

use buscaminas_core::ui::Sound;

/// Samples a second.
pub(super) const RATE: f32 = 48_000.0;
/// The seconds over which a note swells. A sudden start would click.
const ATTACK: f32 = 0.004;

/// Notes of the C major scale, in hertz.
const G3: f32 = 196.0;
const B3: f32 = 246.9;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const C6: f32 = 1046.5;

struct Note {
    /// In seconds, as is `length`.
    start: f32,
    length: f32,
    /// It slides from the first to the second, in hertz.
    pitch: [f32; 2],
    volume: f32,
}

/// One channel, at [`RATE`].
pub(super) fn samples(sound: Sound) -> Vec<f32> {
    let slide = |length, pitch, volume| Note { start: 0.0, length, pitch, volume };
    let note = |start, length, pitch| Note { start, length, pitch: [pitch; 2], volume: 0.14 };
    let notes = match sound {
        Sound::Flag => vec![slide(0.09, [620.0, 940.0], 0.14)],
        Sound::Chord => vec![note(0.0, 0.07, C5), note(0.035, 0.09, G5)],
        // Low notes that fit no scale beat against each other, and so rumble.
        Sound::Explosion => Vec::from_iter(
            [71.0, 97.0, 131.0, 173.0, 229.0, 307.0, 401.0, 547.0]
                .map(|pitch: f32| slide(5.5 / pitch.sqrt(), [pitch, 0.45 * pitch], 0.065)),
        ),
        Sound::Win => {
            vec![
                note(0.0, 0.25, C5),
                note(0.09, 0.25, E5),
                note(0.18, 0.25, G5),
                note(0.27, 0.5, C6),
            ]
        }
        Sound::Right => vec![note(0.0, 0.12, E5), note(0.07, 0.22, C6)],
        Sound::Wrong => vec![note(0.0, 0.15, B3), note(0.11, 0.24, G3)],
        _ => vec![slide(0.06, [560.0, 380.0], 0.16)],
    };
    let end = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let at = |index| notes.iter().map(|note| note.at(index as f32 / RATE - note.start)).sum();
    (0..=(end * RATE) as usize).map(at).collect()
}

impl Note {
    /// Its wave, `time` seconds after it starts.
    fn at(&self, time: f32) -> f32 {
        let (part, [first, last]) = (time / self.length, self.pitch);
        if !(0.0..1.0).contains(&part) {
            return 0.0;
        }
        let angle = TAU * time * (first + (last - first) * part / 2.0);
        let envelope = (time / ATTACK).min(1.0) * (1.0 - part).powi(2);
        // A little of the octave lets small speakers carry the low notes.
        self.volume * envelope * (angle.sin() + 0.25 * (2.0 * angle).sin())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_and_soft_and_starts_and_ends_without_a_click() {
        for &sound in Sound::ALL {
            let samples = samples(sound);
            let peak = |part: &[f32]| part.iter().fold(0.0, |peak, it| it.abs().max(peak));
            assert!(samples.len() < RATE as usize, "{sound:?}");
            assert!((0.1..0.4).contains(&peak(&samples)), "{sound:?}: {}", peak(&samples));
            let ends = [&samples[..4], &samples[samples.len() - 4..]].concat();
            assert!(peak(&ends) < 0.005, "{sound:?}");
        }
    }

    #[test]
    fn no_two_sounds_are_alike() {
        for (index, &sound) in Sound::ALL.iter().enumerate() {
            assert!(Sound::ALL[..index].iter().all(|&other| samples(other) != samples(sound)));
        }
    }
}
