//! Words for the errors of the game options.

use super::ArgsError;
use crate::text::{Say, Text, errors};

errors!(ArgsError);

impl Say for ArgsError {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Size(error) => text.say(error),
            Self::Mines(error) => text.say(error),
            Self::Map(error) => text.say(error),
        }
    }
}
