//! Words for a game in progress and for its settings.

use super::{Say, Text, errors};
use crate::rules::Spec;
use crate::session::{Aid, MapName, Refusal, Ruling, Title};
use crate::store::{Pace, Theme};
use crate::tr;

errors!(Refusal);

impl Say for Refusal {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Illegal(illegal) => text.say(illegal),
            Self::Paused => tr!(text, "refusal-paused"),
            Self::NothingToUndo => tr!(text, "refusal-nothing-to-undo"),
            Self::PeekTooEarly => tr!(text, "refusal-peek-too-early"),
            Self::PeekSpent => tr!(text, "refusal-peek-spent"),
            Self::TooTangled => text.say(&Ruling::Withheld),
        }
    }
}

impl Say for Title {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Random(Spec::RANKING_BEGINNER) => tr!(text, "level-ranking-beginner"),
            Self::Random(spec) => {
                spec.level().map_or_else(|| text.say(spec), |level| text.say(&level))
            }
            Self::Map(name) => text.say(name),
            Self::Daily(date) => tr!(text, "title-daily", date = date.to_string()),
        }
    }
}

impl Say for MapName {
    fn say(&self, text: Text) -> String {
        match text.bundled(&self.name, &self.author) {
            Some([title, _]) => title,
            None if self.name.is_empty() => tr!(text, "title-unnamed-map"),
            None => self.name.clone(),
        }
    }
}

impl Say for Aid {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Peek => tr!(text, "aid-peek"),
            Self::Hint => tr!(text, "aid-hint"),
            Self::Odds => tr!(text, "aid-odds"),
            Self::Undo => tr!(text, "aid-undo"),
            Self::Repeat => tr!(text, "aid-repeat"),
            Self::Seed => tr!(text, "aid-seed"),
            Self::Bot => tr!(text, "aid-bot"),
        }
    }
}

impl Say for Theme {
    fn say(&self, text: Text) -> String {
        match self {
            Self::System => tr!(text, "theme-system"),
            Self::Light => tr!(text, "theme-light"),
            Self::Dark => tr!(text, "theme-dark"),
            Self::Classic => tr!(text, "theme-classic"),
        }
    }
}

impl Say for Pace {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Slow => tr!(text, "pace-slow"),
            Self::Normal => tr!(text, "pace-normal"),
            Self::Fast => tr!(text, "pace-fast"),
        }
    }
}
