//! Words for the rules about guessing.

use super::{Say, Text};
use crate::rules::GuessRule;
use crate::tr;

/// Its name, which stands alone.
impl Say for GuessRule {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Luck => tr!(text, "luck-classic"),
            Self::Fair => tr!(text, "luck-fair"),
            Self::Strict => tr!(text, "luck-strict"),
        }
    }
}
