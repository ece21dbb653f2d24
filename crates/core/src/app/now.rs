//! The present moment, as a front end tells it to the core.

use std::ops::Add;
use std::time::{Duration, Instant, SystemTime};

use crate::session::Date;
use crate::store;

/// The present moment on two clocks: a steady one that times the game, and the calendar.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    steady: Instant,
    pub(crate) calendar: SystemTime,
}

impl Now {
    /// A front end calls this with `Instant::now()` and `SystemTime::now()`.
    pub fn new(steady: Instant, calendar: SystemTime) -> Self {
        Self { steady, calendar }
    }

    /// The steady clock's reading.
    pub fn instant(self) -> Instant {
        self.steady
    }

    /// The date where the player is, which picks the daily board.
    pub fn today(self) -> Date {
        store::local_time(self.calendar).date()
    }

    pub(super) fn since(self, origin: Instant) -> Duration {
        self.steady.saturating_duration_since(origin)
    }
}

impl Add<Duration> for Now {
    type Output = Self;

    fn add(self, later: Duration) -> Self {
        Self { steady: self.steady + later, calendar: self.calendar + later }
    }
}
