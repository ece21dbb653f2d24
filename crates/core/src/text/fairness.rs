//! Words for no-guess boards and for the verdict on a map.

use super::{Say, Text, errors};
use crate::rules::IllegalMove;
use crate::solver::{Difficulty, Fairness, NoBoard, Verdict};
use crate::tr;

errors!(NoBoard);

impl Say for NoBoard {
    fn say(&self, text: Text) -> String {
        match self {
            Self::NotFound(spec) => {
                tr!(text, "no-board-found", size = text.say(&spec.size()), count = spec.mines())
            }
            Self::OffBoard(spec) => text.say(&IllegalMove::OffBoard(spec.size())),
            Self::Cancelled => tr!(text, "no-board-cancelled"),
            Self::Failed => tr!(text, "no-board-failed"),
        }
    }
}

/// One word.
impl Say for Difficulty {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Easy => tr!(text, "difficulty-easy"),
            Self::Medium => tr!(text, "difficulty-medium"),
            Self::Hard => tr!(text, "difficulty-hard"),
            Self::Tricky => tr!(text, "difficulty-tricky"),
        }
    }
}

/// A label, for a list of maps.
impl Say for Fairness {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Solvable(level) => tr!(text, "fairness-solvable", difficulty = text.say(level)),
            Self::NeedsGuess => tr!(text, "fairness-needs-guess"),
            Self::BadStart => tr!(text, "fairness-bad-start"),
            Self::Unknown => tr!(text, "fairness-unknown"),
        }
    }
}

/// A full sentence or two.
impl Say for Verdict {
    fn say(&self, text: Text) -> String {
        let count = self.undecided().len();
        match self.fairness() {
            Fairness::Solvable(Difficulty::Easy) => tr!(text, "verdict-easy"),
            Fairness::Solvable(Difficulty::Medium) => tr!(text, "verdict-medium"),
            Fairness::Solvable(Difficulty::Hard) => tr!(text, "verdict-hard"),
            Fairness::Solvable(Difficulty::Tricky) => tr!(text, "verdict-tricky"),
            Fairness::NeedsGuess => tr!(text, "verdict-needs-guess", count = count),
            Fairness::BadStart => tr!(text, "verdict-bad-start"),
            Fairness::Unknown => tr!(text, "verdict-unknown", count = count),
        }
    }
}
