//! The system's sound device. Opening it can take a while, so all of this runs on its own thread.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, channel};

use buscaminas_core::ui::Sound;
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend::{self, Alsa, CoreAudio, DSound, Oss, PulseAudio, Sndio, Wasapi};
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::synth;

/// Left to itself, the library ends its search with a device that plays nothing.
const BACKENDS: [Backend; 7] = [Wasapi, DSound, CoreAudio, PulseAudio, Alsa, Sndio, Oss];

/// Plays `sounds` as they come, until their sender is dropped. Fails if there is no device.
pub(super) fn play(sounds: &Receiver<Sound>) -> MaResult<()> {
    let (to_device, arriving) = channel::<Vec<f32>>();
    let mut playing = VecDeque::new();
    let mut device = DeviceBuilder::playback()
        .f32()
        .backends(&BACKENDS)
        .playback_channels(1)
        .sample_rate(SampleRate::Custom(synth::RATE as u32))
        .with_callback(move |_, out: &mut [f32]| {
            arriving.try_iter().for_each(|samples| mix(&mut playing, &samples));
            out.fill_with(|| playing.pop_front().unwrap_or(0.0));
        })?;
    device.device_start()?;
    // Those that waited for the device would all sound at once.
    for sound in sounds.try_iter().last().into_iter().chain(sounds) {
        if to_device.send(synth::samples(sound)).is_err() {
            break;
        }
    }
    Ok(())
}

/// Adds `samples` to what is still `playing`, so that a sound neither waits nor cuts another off.
fn mix(playing: &mut VecDeque<f32>, samples: &[f32]) {
    playing.resize(playing.len().max(samples.len()), 0.0);
    playing.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_starts_at_once_over_the_rest_of_another() {
        let mut playing = VecDeque::from([1.0, 2.0]);
        mix(&mut playing, &[10.0]);
        mix(&mut playing, &[100.0, 200.0, 300.0]);
        assert_eq!(playing, [111.0, 202.0, 300.0]);
    }
}
