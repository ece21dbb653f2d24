//! The one queue that the program sleeps on.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use buscaminas_core::job::Waker;
use crossterm::event::{self, Event};

use super::background::AnswerReader;
use super::paste;
use crate::look::Background;

/// The most wakeups taken between two frames, so that a flood of input cannot freeze the picture.
const BATCH: usize = 256;

#[derive(Debug, PartialEq)]
pub(super) enum Wakeup {
    Input(Event),
    /// The terminal told its background colour.
    Background(Background),
    WorkDone,
    /// The terminal is gone.
    Closed,
    /// A signal asks the program to stop for a while.
    #[cfg(unix)]
    Suspended,
    /// The program had been stopped, and runs again.
    #[cfg(unix)]
    Continued,
    /// This signal asks for the end.
    #[cfg(unix)]
    Ended(i32),
}

#[derive(Debug)]
pub(crate) struct Inbox {
    sender: Sender<Wakeup>,
    receiver: Receiver<Wakeup>,
}

impl Inbox {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver }
    }

    pub(crate) fn waker(&self) -> Waker {
        let sender = self.sender();
        Waker::new(move || drop(sender.send(Wakeup::WorkDone)))
    }

    pub(super) fn sender(&self) -> Sender<Wakeup> {
        self.sender.clone()
    }

    /// Starts passing on the terminal's input.
    pub(super) fn listen(&self) {
        let sender = self.sender();
        std::thread::spawn(move || {
            let mut reader = AnswerReader::default();
            let events = std::iter::from_fn(read).flatten();
            let wakeups = events.filter_map(|event| reader.sift(event));
            wakeups.chain([Wakeup::Closed]).try_for_each(|wakeup| sender.send(wakeup))
        });
    }

    /// Sleeps until there is a wakeup or `timeout` runs out, and gives all that have come.
    pub(super) fn wait(&self, timeout: Option<Duration>) -> impl Iterator<Item = Wakeup> {
        let first = self.receiver.recv_timeout(timeout.unwrap_or(Duration::MAX)).ok();
        first.into_iter().chain(self.receiver.try_iter()).take(BATCH)
    }
}

/// Waits for input, and gives nothing once the terminal has closed.
fn read() -> Option<Vec<Event>> {
    let event = event::read().ok()?;
    let next = |wait| event::poll(wait).ok()?.then(event::read)?.ok();
    Some(if cfg!(windows) { paste::gather(event, next) } else { vec![event] })
}
