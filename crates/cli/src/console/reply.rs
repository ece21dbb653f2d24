//! What came of a line, before it is drawn, spoken or put in JSON.

use buscaminas_core::rules::Move;
use buscaminas_core::store::GameId;

#[derive(Debug)]
pub(super) enum Reply {
    /// Another game has begun, or has been taken up.
    Began,
    /// The board is as it was.
    Board,
    Changed(Change),
    Hinted,
    Peeked,
    Paused,
    Help,
    Text(String),
    /// Text to copy.
    Position(String),
    Code(String),
    Error(String),
    Left(SaveState),
}

/// What has changed the board.
#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Played(Move),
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
    /// The store failed.
    NotSaved,
}
