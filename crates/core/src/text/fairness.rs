//! Words for no-guess boards and for the verdict on a map.

use super::{Say, Text, errors};
use crate::rules::IllegalMove;
use crate::solver::{Difficulty, Fairness, Grade, NoBoard, Verdict};
use crate::tr;

errors!(NoBoard);

impl Say for NoBoard {
    fn say(&self, text: Text) -> String {
        match self {
            Self::NotFound(spec) => {
                tr!(text, "no-board-found", size = text.say(&spec.size()), count = spec.mines())
            }
            Self::NotOfGrade(spec, grade) => tr!(
                text,
                "no-board-of-grade",
                size = text.say(&spec.size()),
                count = spec.mines(),
                grade = text.say(grade)
            ),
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

/// One word.
impl Say for Grade {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Easy => tr!(text, "difficulty-easy"),
            Self::Medium => tr!(text, "difficulty-medium"),
            Self::Hard => tr!(text, "difficulty-hard"),
            Self::Evil => tr!(text, "difficulty-evil"),
        }
    }
}

impl Text {
    /// A verdict in a word or two, with its [`Grade`], for a list of maps.
    pub fn verdict_label(self, verdict: &Verdict) -> String {
        match verdict.grade() {
            Some(grade) => tr!(self, "fairness-solvable", difficulty = self.say(&grade)),
            None => self.say(&verdict.fairness()),
        }
    }
}

/// A label that knows no grade: see [`Text::verdict_label`].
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
        match (self.grade(), self.fairness()) {
            (Some(Grade::Easy), _) => tr!(text, "verdict-easy"),
            (Some(Grade::Medium), _) => tr!(text, "verdict-medium"),
            (Some(Grade::Hard), _) => tr!(text, "verdict-hard"),
            (Some(Grade::Evil), _) => tr!(text, "verdict-evil"),
            (None, Fairness::NeedsGuess) => tr!(text, "verdict-needs-guess", count = count),
            (None, Fairness::BadStart) => tr!(text, "verdict-bad-start"),
            (None, _) => tr!(text, "verdict-unknown", count = count),
        }
    }
}
