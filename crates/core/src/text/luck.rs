//! Words for the rules about guessing.

use super::{Say, Text};
use crate::rules::GuessRule;
use crate::session::Ruling;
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

/// What the player is told when it happens.
impl Say for Ruling {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Saved => tr!(text, "ruling-saved"),
            Self::Punished => tr!(text, "ruling-punished"),
            Self::Immovable => tr!(text, "ruling-immovable"),
            Self::Withheld => tr!(text, "ruling-withheld"),
            Self::Lifted => tr!(text, "ruling-lifted"),
        }
    }
}
