//! What came of a line, before it is drawn, spoken or put in JSON.

use buscaminas_core::rules::{Coord, Move};
use buscaminas_core::store::GameId;
use buscaminas_core::ui::learn;

use super::help::Topic;

#[derive(Debug)]
pub(super) enum Reply {
    /// Another game has begun, or has been taken up.
    Began,
    /// The board is as it was.
    Board,
    /// The same, but its ending has more to say.
    Ending,
    Changed(Change),
    /// The app has a tip.
    Hint,
    /// The app has the probabilities, and the player may have asked about one cell.
    Odds(Option<Coord>),
    /// The cursor is on a number with work left.
    NextNumber,
    Peeked,
    Paused,
    Help(Topic),
    Settings,
    /// Sentences.
    Text(String),
    /// Lines that are already laid out.
    Page(Vec<String>),
    /// Text to copy.
    Position(String),
    Code(String),
    Error(String),
    /// The next lines are for another place than the game.
    Visit(Place),
    Left(SaveState),
}

/// A place with words of its own.
#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    Editor,
    Learn(learn::Topic),
}

/// How the player leaves a [`Place`].
#[derive(Clone, Copy, Debug)]
pub(super) enum Exit {
    ToGame,
    Quit,
}

/// What has changed the board.
#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Played(Move),
    /// The mines around this number were flagged.
    FlaggedAround(Coord),
    /// The bot made this many moves.
    Bot(usize),
    /// The move that was taken back, or `None` for giving up.
    Undone(Option<Move>),
    GaveUp,
}

/// What became of the game that the player left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SaveState {
    Saved(GameId),
    /// It had no move to keep.
    Untouched,
    /// It had ended.
    Over,
    /// The player asked for nothing to be stored.
    Off,
    /// The store failed.
    NotSaved,
}
