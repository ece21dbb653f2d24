//! The figures of a game that has ended.

use std::time::Duration;

use crate::rules::{Census, Ending, Move};

/// The figures of a game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How it ended.
    pub ending: Ending,
    /// From the first probe to the end, without pauses.
    pub time: Duration,
    /// The moves that changed the board.
    pub interactions: usize,
    /// Every click, useless ones included.
    pub clicks: Clicks,
    /// The layout's measures.
    pub census: Census,
    /// The part of the 3BV that was cleared.
    pub solved_bbbv: usize,
    /// Mines under a flag; all of them, on a win.
    pub found_mines: usize,
    /// The other mines.
    pub unfound_mines: usize,
    /// Flags on safe cells.
    pub wrong_flags: usize,
    /// Whether it was over by its first probe. Such a win sets no record.
    pub walkover: bool,
    /// Whether no flag was ever placed.
    pub no_flag: bool,
}

impl Summary {
    /// Solved 3BV a second, unless no time passed.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        per_second(self.solved_bbbv, self.time)
    }

    /// Solved 3BV a click, which chords can lift above 1, unless there was no click.
    pub fn efficiency(&self) -> Option<f64> {
        self.clicks.efficiency(self.solved_bbbv)
    }
}

pub(crate) fn per_second(count: usize, time: Duration) -> Option<f64> {
    (!time.is_zero()).then(|| count as f64 / time.as_secs_f64())
}

/// Clicks by kind, whether or not they changed anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    /// Probes.
    pub left: usize,
    /// Marks.
    pub right: usize,
    /// Chords.
    pub double: usize,
}

impl Clicks {
    /// All three kinds together.
    pub fn total(self) -> usize {
        self.left + self.right + self.double
    }

    /// `solved_bbbv` a click, unless there was no click.
    pub(crate) fn efficiency(self, solved_bbbv: usize) -> Option<f64> {
        (self.total() > 0).then(|| solved_bbbv as f64 / self.total() as f64)
    }

    pub(super) fn count(&mut self, played: Move) {
        match played {
            Move::Probe(_) => self.left += 1,
            Move::Mark(_) => self.right += 1,
            Move::Chord(_) => self.double += 1,
        }
    }
}
