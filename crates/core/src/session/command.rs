//! What can be asked of a session, and why it may say no.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{Coord, IllegalMove, Move};

/// Something the player does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Opens a covered cell.
    Probe(Coord),
    /// Puts a flag on a covered cell or takes it off.
    Mark(Coord),
    /// Probes around a number that has exactly that many flags beside it.
    Chord(Coord),
    /// Shows what lies under the patch around a cell, briefly and once a game.
    Peek(Coord),
    /// Takes back the last move, a fatal one too, or giving up.
    Undo,
    /// Ends the game and shows the mines.
    GiveUp,
    /// Stops the clock and hides the board.
    Pause,
    /// Ends a pause.
    Resume,
    /// Switches question marks on or off.
    QuestionMarks(bool),
    /// Notes that the player took help from outside the session, such as a hint.
    TakeAid(Aid),
}

impl Command {
    /// The move on the board, if this is one.
    pub fn as_move(self) -> Option<Move> {
        match self {
            Self::Probe(at) => Some(Move::Probe(at)),
            Self::Mark(at) => Some(Move::Mark(at)),
            Self::Chord(at) => Some(Move::Chord(at)),
            _ => None,
        }
    }
}

impl From<Move> for Command {
    fn from(played: Move) -> Self {
        match played {
            Move::Probe(at) => Self::Probe(at),
            Move::Mark(at) => Self::Mark(at),
            Move::Chord(at) => Self::Chord(at),
        }
    }
}

/// Help that makes a game assisted, so that it sets no unassisted record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aid {
    /// The peek.
    Peek,
    /// A hint, full or light.
    Hint,
    /// The probability overlay.
    Odds,
    /// Undo, or starting again from an earlier move.
    Undo,
    /// A board that was played before.
    Repeat,
    /// A seed that the player chose.
    Seed,
    /// The bot played.
    Bot,
}

/// A command in a session's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The game clock's reading: zero up to the first probe, and with pauses left out.
    pub time: Duration,
    /// What was asked. A click that changed nothing is logged too, as it counts in efficiency.
    pub command: Command,
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The rules forbid it.
    Illegal(IllegalMove),
    /// The game is paused.
    Paused,
    /// No move has been made.
    NothingToUndo,
    /// The peek comes after the first probe.
    PeekTooEarly,
    /// This game's peek has been used.
    PeekSpent,
    /// The guess should survive, but no layout was found in which it does.
    TooTangled,
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        Self::Illegal(illegal)
    }
}
