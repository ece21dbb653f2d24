//! What a player can do to the board, and what can come of it.

use super::{Coord, Size};

/// An action on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Opens a covered cell.
    Probe(Coord),
    /// Puts a flag on a covered cell or takes it off, by way of a question mark if those are on.
    Mark(Coord),
    /// Probes around a number that has exactly that many flags beside it.
    Chord(Coord),
}

impl Move {
    /// The cell acted on.
    pub fn cell(self) -> Coord {
        match self {
            Self::Probe(at) | Self::Mark(at) | Self::Chord(at) => at,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The player won.
    Won(Victory),
    /// A mine went off.
    Exploded {
        /// The mine.
        mine: Coord,
        /// The number that was chorded, if that set it off. One of its flags was then wrong.
        chord: Option<Coord>,
    },
    /// The player gave up.
    GaveUp,
}

impl Ending {
    /// Whether the player won.
    pub fn is_win(self) -> bool {
        matches!(self, Self::Won(_))
    }
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    /// Every safe cell is open.
    Cleared,
    /// The flags stand on all the mines and nowhere else.
    Flagged,
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The cell is not on a board of this size.
    OffBoard(Size),
    /// The mines have not been laid.
    NotDealt,
    /// The cell is already open.
    AlreadyOpen(Coord),
    /// A flag blocks the probe.
    Flagged(Coord),
    /// Only an open cell can be chorded.
    ChordOnCovered(Coord),
    /// The flags around the chorded cell do not match its number.
    ChordMismatch {
        /// The chorded cell.
        at: Coord,
        /// Its number.
        number: u8,
        /// The flags around it.
        flags: u8,
    },
    /// Every neighbour of the chorded cell is open or flagged.
    NothingToChord(Coord),
}
