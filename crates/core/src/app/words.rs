//! Words for what the app tells and asks.

use super::{NoBoardChoice, Notice, StartError, Task, Tip};
use crate::store::StoreError;
use crate::text::{Say, Text, errors};
use crate::tr;

errors!(StartError);

impl Say for Tip {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Start(at) => tr!(text, "tip-start", cell = *at),
            Self::Hint(hint) => text.say(hint),
            Self::Partial(hint) => text.say(hint),
            Self::CertainMove => tr!(text, "tip-certain-move"),
            Self::MustGuess => tr!(text, "tip-must-guess"),
            Self::Tangled => tr!(text, "tip-tangled"),
        }
    }
}

impl Say for Task {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Dealing => tr!(text, "task-dealing"),
            Self::Thinking => tr!(text, "task-thinking"),
        }
    }
}

impl Say for NoBoardChoice {
    fn say(&self, text: Text) -> String {
        match self {
            Self::TryAgain => tr!(text, "choice-try-again"),
            Self::Ordinary => tr!(text, "choice-ordinary"),
            Self::Cancel => tr!(text, "choice-cancel"),
        }
    }
}

impl Say for Notice {
    fn say(&self, text: Text) -> String {
        match self {
            Self::GameNotSaved(error) => {
                tr!(text, "notice-game-not-saved", cause = text.say(error))
            }
            Self::SavingAgain => tr!(text, "notice-saving-again"),
            Self::ClosedUnsaved { games, folder: None } => {
                tr!(text, "notice-closed-unsaved", games = *games)
            }
            Self::ClosedUnsaved { games, folder: Some(folder) } => {
                tr!(text, "notice-closed-exported", games = *games, folder = folder.display())
            }
            Self::SettingsNotSaved(error @ StoreError::Ron(_, slip)) if !slip.is_newer() => {
                tr!(text, "notice-settings-slip", cause = text.say(error))
            }
            Self::SettingsNotSaved(error) => {
                tr!(text, "notice-settings-not-saved", cause = text.say(error))
            }
            Self::ProgressNotSaved(error) => {
                tr!(text, "notice-progress-not-saved", cause = text.say(error))
            }
            Self::SetAside(error) | Self::Skipped(error) => text.say(error),
            Self::Forked => tr!(text, "notice-forked"),
            Self::CaughtUp => tr!(text, "notice-caught-up"),
            Self::Map(notice) => text.say(notice),
            Self::MapIsFixed => tr!(text, "notice-map-is-fixed"),
            Self::CrowdedEdges => tr!(text, "notice-crowded-edges"),
            Self::GuessesNotRuled => tr!(text, "notice-guesses-not-ruled"),
            Self::OptionsWait => tr!(text, "notice-options-wait"),
            Self::DailyRepeated => tr!(text, "notice-daily-repeated"),
        }
    }
}

impl Say for StartError {
    fn say(&self, text: Text) -> String {
        match self {
            Self::NothingToResume => tr!(text, "start-nothing-to-resume"),
            Self::Store(error) => text.say(error),
        }
    }
}
