//! The four grades of logic.

use serde::{Deserialize, Serialize};

use super::logic::{Playthrough, Technique};
use crate::job::Progress;

/// How much logic it takes to clear a board.
///
/// A *stall* is a moment at which no one or two numbers decide a cell. Complete logic then gives
/// every certain cell at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// One number at a time.
    Easy,
    /// Two numbers at a time, at least once, and no stall.
    Medium,
    /// One or two stalls.
    Hard,
    /// Three stalls or more.
    Evil,
}

/// The most stalls of a board that is not [`Grade::Evil`].
const HARD_STALLS: usize = 2;

impl Grade {
    /// Every grade, the lowest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// The grade of `play`, which logic is known to clear. It may be under way, if only the simple
    /// rules have been followed.
    pub(super) fn of(play: Playthrough, progress: &Progress) -> Self {
        Work::to_clear(play, Self::Hard, progress).map_or(Self::Evil, Work::grade)
    }

    /// Whether logic clears `play`, and takes exactly this grade to do so.
    pub(super) fn fits(self, play: Playthrough, progress: &Progress) -> bool {
        Work::to_clear(play, self, progress).is_some_and(|work| work.grade() == self)
    }
}

/// What it takes to clear a board, in finer steps than its grade. More work compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Work {
    OneNumber,
    TwoNumbers,
    Stalls(usize),
}

impl Work {
    /// Plays `play` to its end. Gives `None` if it needs a guess, or a grade above `most`.
    pub(super) fn to_clear(
        mut play: Playthrough,
        most: Grade,
        progress: &Progress,
    ) -> Option<Self> {
        let mut stalls = 0;
        while !play.follow_simple_rules() {
            stalls += 1;
            if Self::Stalls(stalls).grade() > most || !play.pass_stall(progress) {
                return None;
            }
        }
        let work = match (stalls, play.hardest()) {
            (0, Technique::OneNumber) => Self::OneNumber,
            (0, _) => Self::TwoNumbers,
            _ => Self::Stalls(stalls),
        };
        Some(work).filter(|work| work.grade() <= most)
    }

    pub(super) fn grade(self) -> Grade {
        match self {
            Self::OneNumber => Grade::Easy,
            Self::TwoNumbers => Grade::Medium,
            Self::Stalls(..=HARD_STALLS) => Grade::Hard,
            Self::Stalls(_) => Grade::Evil,
        }
    }
}
