//! What the player can ask for under Learn.

use super::Topic;
use crate::rules::Move;
use crate::text::{Say, Text};
use crate::tr;
use crate::ui::{Action, CursorMove};

/// What the player can ask for under Learn. [`Say`] gives its name for a list of keys; a
/// [`Button`](super::Button) has a label of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LearnAction {
    /// Moves the cursor, or the selection of a menu.
    Cursor(CursorMove),
    /// The main thing: says that the cell at the cursor is safe, chords a number, opens the
    /// selected entry, or goes on from a page that asks nothing more.
    Probe,
    /// Says that the cell at the cursor is a mine.
    Mark,
    /// Answers with this move. A probe of a number is a chord.
    Move(Move),
    /// Tells more of the next step each time.
    Hint,
    /// Goes on, if the page has a button for that.
    Next,
    /// Goes back a page, if the page has a button for that.
    Previous,
    /// Opens the lesson on the pattern that the page names, if it has a button for that.
    Lesson,
    /// Opens an entry of a menu.
    Open(Topic),
    /// Goes back to where this was opened from.
    Back,
}

impl Say for LearnAction {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Cursor(by) => text.say(by),
            Self::Probe => tr!(text, "learn-do-safe"),
            Self::Mark => tr!(text, "learn-do-mine"),
            Self::Move(played) => text.say(&Action::Move(*played)),
            Self::Hint => text.say(&Action::Hint),
            Self::Next => tr!(text, "learn-do-next"),
            Self::Previous => tr!(text, "learn-do-previous"),
            Self::Lesson => text.say(&Action::Lesson),
            Self::Open(_) => tr!(text, "learn-do-open"),
            Self::Back => tr!(text, "learn-do-back"),
        }
    }
}
