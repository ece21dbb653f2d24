//! What the player can ask for while watching a replay.

use std::time::Duration;

use crate::session::Direction::{self, Backward, Forward};
use crate::text::{Say, Text};
use crate::tr;

/// What the player can ask for while watching a replay. [`Say`] gives its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ViewerAction {
    /// Plays, or pauses.
    PlayOrPause,
    /// Pauses one move on or back.
    Step(Direction),
    /// Goes on or back by a tenth of the replay.
    Skip(Direction),
    /// Goes to the end or the start.
    End(Direction),
    /// Pauses on the choice before the next or the previous guess or mistake.
    Risk(Direction),
    /// Goes to this time.
    Seek(Duration),
    /// Pauses on the choice that the player faced before this step.
    Before(usize),
    /// Doubles the speed.
    Faster,
    /// Halves the speed.
    Slower,
    /// Starts an assisted game from this point.
    TryAgain,
    /// Opens the lesson on the pattern that the commentary names.
    Lesson,
    /// Plays the board as a map.
    PlayBoard,
    /// Edits a copy of the board.
    EditBoard,
    /// Writes the replay to a file.
    Export,
    /// Asks for another board or replay.
    Open,
    /// Shows the keys.
    Help,
    /// Leaves the replay.
    Back,
}

impl ViewerAction {
    /// Every action that names no time or step, for a front end to check that it offers them all.
    pub fn all() -> Vec<Self> {
        use ViewerAction::{
            Back, EditBoard, Export, Faster, Help, Open, PlayBoard, PlayOrPause, Slower, TryAgain,
        };
        let both_ways =
            [Self::Step, Self::Skip, Self::End, Self::Risk].map(|go| [Backward, Forward].map(go));
        let plain =
            [PlayOrPause, Faster, Slower, TryAgain, PlayBoard, EditBoard, Export, Open, Help, Back];
        both_ways.into_iter().flatten().chain(plain).chain([Self::Lesson]).collect()
    }
}

impl Say for ViewerAction {
    fn say(&self, text: Text) -> String {
        match self {
            Self::PlayOrPause => tr!(text, "viewer-play-or-pause"),
            Self::Step(Backward) => tr!(text, "viewer-step-back"),
            Self::Step(Forward) => tr!(text, "viewer-step-on"),
            Self::Skip(_) => tr!(text, "viewer-skip"),
            Self::End(Backward) => tr!(text, "viewer-first"),
            Self::End(Forward) => tr!(text, "viewer-last"),
            Self::Risk(Backward) => tr!(text, "viewer-previous-risk"),
            Self::Risk(Forward) => tr!(text, "viewer-next-risk"),
            Self::Seek(_) | Self::Before(_) => tr!(text, "viewer-timeline"),
            Self::Faster => tr!(text, "viewer-faster"),
            Self::Slower => tr!(text, "viewer-slower"),
            Self::TryAgain => tr!(text, "viewer-try-again"),
            Self::Lesson => tr!(text, "do-lesson"),
            Self::PlayBoard => tr!(text, "viewer-play-board"),
            Self::EditBoard => tr!(text, "do-edit-board"),
            Self::Export => tr!(text, "viewer-export"),
            Self::Open => tr!(text, "do-open"),
            Self::Help => tr!(text, "page-keys"),
            Self::Back => tr!(text, "viewer-back"),
        }
    }
}
