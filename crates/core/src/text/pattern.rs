//! The names of the patterns.

use super::{Say, Text, capitalised};
use crate::solver::{Form, Pattern};
use crate::tr;

/// Its name, as a title.
impl Say for Pattern {
    fn say(&self, text: Text) -> String {
        text.pattern(*self, Form::Plain)
    }
}

impl Text {
    /// The name of `pattern` in `form`, as a title: "Reduced 1-2-1".
    pub fn pattern(self, pattern: Pattern, form: Form) -> String {
        capitalised(&self.pattern_in_sentence(pattern, form))
    }

    /// The same name, for the middle of a sentence.
    pub(crate) fn pattern_in_sentence(self, pattern: Pattern, form: Form) -> String {
        let name = match pattern {
            Pattern::AllMines => tr!(self, "pattern-all-mines"),
            Pattern::AllSafe => tr!(self, "pattern-all-safe"),
            Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
                pattern.id().into()
            }
            Pattern::Hole => tr!(self, "pattern-hole"),
            Pattern::Triangle => tr!(self, "pattern-triangle"),
            Pattern::Corner => tr!(self, "pattern-corner"),
            Pattern::Chain => tr!(self, "pattern-chain"),
            Pattern::Count => tr!(self, "pattern-count"),
        };
        match form {
            Form::Plain => name,
            Form::Reduced => tr!(self, "pattern-reduced", name = name, id = pattern.id()),
        }
    }
}
