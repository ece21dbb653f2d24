//! What the player can ask for while analyzing a position.

use crate::text::{Say, Text};
use crate::tr;
use crate::ui::CursorMove;

/// What the player can ask for while analyzing a position. [`Say`] gives its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnalysisAction {
    /// Moves the cursor.
    Cursor(CursorMove),
    /// Makes the cell at the cursor show this number, from 0 to 8.
    Number(u8),
    /// Covers the cell at the cursor.
    Cover,
    /// Asks for the total of mines: see [`Analysis::question`](super::Analysis::question).
    Total,
    /// Takes the last correction back.
    Undo,
    /// Makes it again.
    Redo,
    /// Switches the hint.
    Hint,
    /// Switches the probabilities.
    Odds,
    /// Copies the position, as corrected.
    Copy,
    /// Asks for another position, a board or a replay.
    Open,
    /// Shows the keys.
    Help,
    /// Leaves the position.
    Back,
}

impl AnalysisAction {
    /// Every action but the cursor's, for a front end to check that it offers them all.
    pub fn all() -> Vec<Self> {
        use AnalysisAction::{Back, Copy, Cover, Help, Hint, Odds, Open, Redo, Total, Undo};
        let plain = [Cover, Total, Undo, Redo, Hint, Odds, Copy, Open, Help, Back];
        (0..=8).map(Self::Number).chain(plain).collect()
    }
}

impl Say for AnalysisAction {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Cursor(by) => text.say(by),
            Self::Number(_) => tr!(text, "analysis-number"),
            Self::Cover => tr!(text, "analysis-cover"),
            Self::Total => tr!(text, "analysis-total"),
            Self::Undo => tr!(text, "do-undo"),
            Self::Redo => tr!(text, "editor-redo"),
            Self::Hint => tr!(text, "do-hint"),
            Self::Odds => tr!(text, "do-odds"),
            Self::Copy => tr!(text, "do-copy-position"),
            Self::Open => tr!(text, "do-open"),
            Self::Help => tr!(text, "page-keys"),
            Self::Back => tr!(text, "viewer-back"),
        }
    }
}
