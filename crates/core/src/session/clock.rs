//! The game clock.

use std::time::Duration;

/// A stopwatch that reads whole milliseconds, so that a stored game shows the same time.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    pub(super) fn stopped_at(reading: Duration) -> Self {
        Self { banked: reading, running_since: None }
    }

    pub(super) fn read(self, now: Duration) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        let exact = self.banked.saturating_add(running);
        Duration::new(exact.as_secs(), exact.subsec_millis() * 1_000_000)
    }

    pub(super) fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub(super) fn stop(&mut self, now: Duration) {
        *self = Self::stopped_at(self.read(now));
    }
}
