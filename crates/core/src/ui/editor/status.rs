//! Whether the draft is fair, as the player is told.

use super::MapEditor;
use crate::map::Problem;
use crate::solver::{Fairness, Verdict};
use crate::text::{Say, Text};
use crate::tr;

/// Whether the draft is fair. [`Say`] gives it in a word or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status<'a> {
    /// The solver is looking for a start cell or a solvable map.
    Searching,
    /// It cannot be played.
    Unplayable(Problem),
    /// It has no start cell to be judged from.
    NoStart,
    /// The solver is judging it.
    Checking,
    /// The solver gave no answer.
    Unknown,
    /// The solver has judged it.
    Judged(&'a Verdict),
}

impl MapEditor {
    /// Whether the draft is fair, as of the last [`MapEditor::update`].
    pub fn status(&self) -> Status<'_> {
        match (self.editor().problems().first(), self.check.verdict()) {
            _ if self.check.is_searching() => Status::Searching,
            (Some(&problem), _) => Status::Unplayable(problem),
            _ if self.editor().draft().start.is_none() => Status::NoStart,
            (None, Some(verdict)) => Status::Judged(verdict),
            (None, None) if self.check.is_judging() => Status::Checking,
            (None, None) => Status::Unknown,
        }
    }
}

impl Status<'_> {
    /// The same in a sentence, which is empty while there is nothing to add.
    pub fn explanation(self, text: Text) -> String {
        match self {
            Self::Searching => tr!(text, "editor-searching-explained"),
            Self::Unplayable(problem) => text.say(&problem),
            Self::NoStart => tr!(text, "editor-no-start-explained"),
            Self::Checking | Self::Unknown => String::new(),
            Self::Judged(verdict) if verdict.fairness() == Fairness::NeedsGuess => {
                tr!(text, "editor-undecided", count = verdict.undecided().len())
            }
            Self::Judged(verdict) => text.say(verdict),
        }
    }
}

impl Say for Status<'_> {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Searching => tr!(text, "editor-searching"),
            Self::Unplayable(_) => tr!(text, "editor-unplayable"),
            Self::NoStart => tr!(text, "map-no-start"),
            Self::Checking => tr!(text, "map-checking"),
            Self::Unknown => text.say(&Fairness::Unknown),
            Self::Judged(verdict) => text.say(&verdict.fairness()),
        }
    }
}
