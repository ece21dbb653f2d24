//! Why an action cannot be performed just now.

use crate::rules::IllegalMove;
use crate::session::Refusal;
use crate::text::{Say, Text};
use crate::tr;

/// Why an action cannot be performed just now. A front end greys its control out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Disabled {
    /// The game would refuse it.
    Refused(Refusal),
    /// A game is reviewed once it is over.
    ReviewTooEarly,
    /// The figures tell of the mines, and so wait for the end.
    FiguresTooEarly,
    /// The share code would give the mines away.
    CodeTooEarly,
    /// The editor would give the mines away.
    EditTooEarly,
    /// The replay is of a game that can still be resumed.
    Secret,
    /// No number has a covered neighbour without a flag.
    NoNumberWithWork,
    /// The board is in no pack, or is the last of one.
    NoNextMap,
    /// No hint or verdict on the screen names a pattern.
    NoPattern,
    /// The mines of a map or the daily board are where they are.
    MinesAreFixed,
    /// The game was not lost with a safe move on offer.
    NoMissedMove,
    /// It would change nothing.
    NothingToDo,
}

impl Disabled {
    /// Whether the screen shows the reason already. One key too many must not cover an ending.
    pub(super) fn is_obvious(self) -> bool {
        matches!(self, Self::NothingToDo | Self::Refused(Refusal::Illegal(IllegalMove::GameOver)))
    }

    pub(super) fn unless(self, is_enabled: bool) -> Result<(), Self> {
        if is_enabled { Ok(()) } else { Err(self) }
    }
}

impl From<Refusal> for Disabled {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<IllegalMove> for Disabled {
    fn from(illegal: IllegalMove) -> Self {
        Self::Refused(illegal.into())
    }
}

impl Say for Disabled {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Refused(refusal) => text.say(refusal),
            Self::FiguresTooEarly => tr!(text, "figures-too-early"),
            Self::ReviewTooEarly => tr!(text, "viewer-after-the-end"),
            Self::CodeTooEarly => tr!(text, "code-after-the-end"),
            Self::EditTooEarly => tr!(text, "edit-after-the-end"),
            Self::Secret => tr!(text, "viewer-secret"),
            Self::NoNumberWithWork => tr!(text, "no-number-with-work"),
            Self::NoNextMap => tr!(text, "pack-no-next"),
            Self::NoPattern => tr!(text, "learn-no-pattern"),
            Self::MinesAreFixed => tr!(text, "luck-is-fixed"),
            Self::NoMissedMove => tr!(text, "safe-move-none"),
            Self::NothingToDo => tr!(text, "nothing-to-do"),
        }
    }
}
