//! A sentence for the player, and how it should sound.

use crate::app::Notice;
use crate::replay::{Judged, Judgement, Outcome};
use crate::session::Ruling;
use crate::store::Status;

/// A sentence for the player, already in their language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// How it should sound.
    pub tone: Tone,
    /// The sentence.
    pub words: String,
}

/// How a [`Message`] should sound. A front end gives each tone a colour or an icon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A fact.
    Plain,
    /// A detail that can be skipped, and is the first to go where room is short.
    Quiet,
    /// Something went well.
    Good,
    /// Something was not done, and this is why.
    Caution,
    /// Something went wrong. The player must get to read it, however fast they play.
    Bad,
}

impl Message {
    /// `words`, in `tone`.
    pub fn new(tone: Tone, words: String) -> Self {
        Self { tone, words }
    }
}

/// What to ask before something that cannot be undone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Confirmation {
    /// The question in short.
    pub title: String,
    /// What will be lost.
    pub question: String,
    /// The answer that goes ahead. It is never the default.
    pub confirm: String,
}

impl From<&Notice> for Tone {
    fn from(notice: &Notice) -> Self {
        use Notice::{
            CaughtUp, DailyRepeated, GuessesNotRuled, MapIsFixed, OptionsWait, SavingAgain,
        };
        match notice {
            SavingAgain => Self::Good,
            // These are about one game, and must not stay to be read beside another.
            CaughtUp
            | DailyRepeated
            | GuessesNotRuled
            | MapIsFixed
            | OptionsWait
            | Notice::CrowdedEdges => Self::Caution,
            _ => Self::Bad,
        }
    }
}

impl From<&Judged> for Tone {
    fn from(judged: &Judged) -> Self {
        match judged.judgement {
            Judgement::Safe => Self::Good,
            Judgement::ForcedGuess { .. } => Self::Caution,
            Judgement::NeedlessGuess { .. } | Judgement::ProvenMine => Self::Bad,
        }
    }
}

impl From<Ruling> for Tone {
    fn from(ruling: Ruling) -> Self {
        if ruling == Ruling::Saved { Self::Good } else { Self::Caution }
    }
}

impl From<Outcome> for Tone {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self::Good,
            Outcome::BadLuck => Self::Caution,
            Outcome::Mistake => Self::Bad,
            Outcome::GaveUp | Outcome::Unfinished => Self::Quiet,
        }
    }
}

impl From<Status> for Tone {
    fn from(status: Status) -> Self {
        match status {
            Status::Playing => Self::Plain,
            Status::Won => Self::Good,
            Status::Lost => Self::Bad,
            Status::Quit => Self::Quiet,
        }
    }
}
