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
    /// The grade of `play`, which logic is known to clear. It may be under way, if only the simple
    /// rules have been followed.
    pub(super) fn of(mut play: Playthrough, progress: &Progress) -> Self {
        if play.follow_simple_rules() {
            return if play.hardest() == Technique::OneNumber { Self::Easy } else { Self::Medium };
        }
        for _ in 0..HARD_STALLS {
            play.pass_stall(progress);
            if play.follow_simple_rules() {
                return Self::Hard;
            }
        }
        Self::Evil
    }
}
