//! Words for the `map` module.

use super::{Say, Text, errors};
use crate::map::{Problem, RonCause, RonError, RonFault};
use crate::tr;

errors!(Problem, RonError);

impl Say for Problem {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::NoSafeCell => tr!(text, "map-no-safe-cell"),
            Self::StartOffBoard(at) => tr!(text, "map-start-off-board", cell = at),
            Self::StartOnMine(at) => tr!(text, "map-start-on-mine", cell = at),
            Self::GivenNotSafe(at) => tr!(text, "map-given-not-safe", cell = at),
            Self::NothingToProbe => tr!(text, "map-nothing-to-probe"),
        }
    }
}

impl Say for RonError {
    fn say(&self, text: Text) -> String {
        match &self.0 {
            RonCause::Newer { found, known } => {
                tr!(text, "ron-newer", found = *found, known = *known)
            }
            RonCause::Broken { line, column, fault } => {
                tr!(text, "at-column", line = *line, column = *column, cause = text.say(fault))
            }
        }
    }
}

impl Say for RonFault {
    fn say(&self, text: Text) -> String {
        match self {
            Self::CutOff => tr!(text, "ron-cut-off"),
            Self::Expected(sign) => tr!(text, "ron-expected", sign = *sign),
            Self::ExpectedText => tr!(text, "ron-expected-text"),
            Self::ExpectedNumber => tr!(text, "ron-expected-number"),
            Self::UnknownName { found, known } => {
                tr!(text, "ron-unknown-name", found = excerpt(found), known = text.list(*known))
            }
            Self::MissingField(field) => tr!(text, "ron-missing-field", field = *field),
            Self::RepeatedField(field) => tr!(text, "ron-repeated-field", field = *field),
            Self::OtherKind { found, wanted } => {
                tr!(text, "ron-other-kind", found = excerpt(found), wanted = *wanted)
            }
            Self::BadEscape => tr!(text, "ron-bad-escape"),
            Self::OutOfLimits => tr!(text, "ron-out-of-limits"),
            Self::Trailing => tr!(text, "ron-trailing"),
            Self::Unexpected => tr!(text, "ron-unexpected"),
        }
    }
}

/// Enough of something read from a file to recognise it.
pub(super) fn excerpt(words: &str) -> String {
    const LENGTH: usize = 60;
    let mut short: String = words.chars().take(LENGTH).collect();
    if short.len() < words.len() {
        short.push('…');
    }
    short.replace('\n', " ")
}
