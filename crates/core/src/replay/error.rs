//! What can go wrong, or deserves a word, when a replay is read or written.

use std::time::Duration;

use super::{Format, NativeError};
use crate::map::{self, Problem};
use crate::rules::{Size, SizeError};

/// Why a replay cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// A file of our own is broken, or comes from a later release.
    Native(NativeError),
    /// The file ends before the replay does.
    CutOff(Format),
    /// The file is damaged.
    Damaged(Format, Damage),
    /// The file is in a version of its format that we do not read.
    Version(Format, u16),
    /// It is an MVF file. Only earlier releases refuse those.
    Mvf,
    /// It is an MVR file, which is encrypted.
    Mvr,
    /// The game was played by other rules, in the mode with this number.
    Variant(u16),
    /// A side is out of range.
    Size(SizeError),
    /// The board cannot be played.
    Unplayable(Problem),
    /// A replay was wanted, and this is a board.
    NoMoves,
    /// A board was wanted, and this game never had its mines laid.
    NeverDealt,
}

/// The part of a replay file that makes no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Damage {
    /// The header.
    Header,
    /// The mines, which do not match the board's size or their own count.
    Mines,
    /// A mouse event.
    Event,
    /// This line of a text, from 1.
    Line(usize),
    /// This line of a text, from 1, which has a place but no event that we know.
    UnknownEvent(usize),
}

/// Something that the player should hear about a replay that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The file claims a time that its moves do not take.
    WrongTime {
        /// The file's claim.
        stated: Duration,
        /// The moves' time.
        played: Duration,
    },
    /// The file claims a win that its moves do not reach.
    NotWon,
}

/// Why a game cannot be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteError {
    /// We do not write this format.
    NotWritable,
    /// There is only a board, and the format is one for games.
    OnlyABoard,
    /// No cell was probed.
    NoMoves,
    /// EVF ends at 255 cells a side.
    TooLarge(Size),
    /// EVF ends at 49 days.
    TooLong,
    /// A move was taken back.
    Undo,
    /// The game was won by its flags.
    WonByFlags,
    /// Zeros did not open their neighbours.
    NoExpansion,
    /// Some cells were open from the start.
    GivenCells,
}

/// A part of a game that a format has no room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// A part of its map.
    Board(map::Loss),
    /// Every move: the format holds only the board.
    Moves,
    /// The question marks.
    QuestionMarks,
    /// When help was taken, and of which kind.
    Aids,
    /// Giving up: the game just stops.
    GivingUp,
}

impl From<SizeError> for ReadError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}
