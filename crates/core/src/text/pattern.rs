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
        capitalised(&name(self, pattern, form))
    }

    /// The same name, for the middle of a sentence.
    pub(crate) fn pattern_in_sentence(self, pattern: Pattern, form: Form) -> String {
        name(self, pattern, form)
    }
}

/// For the middle of a sentence.
pub(super) fn name(text: Text, pattern: Pattern, form: Form) -> String {
    let name = match pattern {
        Pattern::AllMines => tr!(text, "pattern-all-mines"),
        Pattern::AllSafe => tr!(text, "pattern-all-safe"),
        Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
            pattern.id().into()
        }
        Pattern::Hole => tr!(text, "pattern-hole"),
        Pattern::Triangle => tr!(text, "pattern-triangle"),
        Pattern::Corner => tr!(text, "pattern-corner"),
        Pattern::Chain => tr!(text, "pattern-chain"),
        Pattern::Count => tr!(text, "pattern-count"),
    };
    match form {
        Form::Plain => name,
        Form::Reduced => tr!(text, "pattern-reduced", name = name, id = pattern.id()),
    }
}
