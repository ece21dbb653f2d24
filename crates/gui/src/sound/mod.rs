//! Sound. A frame only ever hands a [`Sound`] to another thread, so none can delay input.

mod device;
mod synth;

use std::sync::mpsc::{Sender, channel};

use buscaminas_core::job::{Job, Waker};
use buscaminas_core::ui::Sound;

/// Holds the sound device for as long as sound is on.
pub(crate) struct Speaker(Option<Output>);

struct Output {
    sounds: Sender<Sound>,
    /// It ends early only if there is no device.
    player: Job<()>,
    /// Whether the player turned sound on in this run, and so wants to know if there is none.
    was_asked_for: bool,
}

/// The player turned sound on, and nothing can play it.
pub(crate) struct NoDevice;

impl Speaker {
    pub(crate) fn new(is_on: bool, waker: &Waker) -> Self {
        Self(is_on.then(|| Output::open(waker)))
    }

    /// Follows the setting.
    pub(crate) fn update(&mut self, is_on: bool, waker: &Waker) -> Result<(), NoDevice> {
        match &mut self.0 {
            _ if !is_on => self.0 = None,
            None => {
                self.0 = Some(Output { was_asked_for: true, ..Output::open(waker) });
                self.play(Sound::Right);
            }
            Some(output) => {
                if output.was_asked_for && output.player.poll().is_some() {
                    return Err(NoDevice);
                }
            }
        }
        Ok(())
    }

    pub(crate) fn play(&self, sound: Sound) {
        if let Some(output) = &self.0 {
            // With no device, nobody listens.
            let _ = output.sounds.send(sound);
        }
    }
}

impl Output {
    fn open(waker: &Waker) -> Self {
        let (sounds, to_play) = channel();
        let player = Job::spawn(waker, move |_| drop(device::play(&to_play)));
        Self { sounds, player, was_asked_for: false }
    }
}
