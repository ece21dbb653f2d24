//! What can go wrong, or deserves a word, when a board is read or written.

use super::{Format, PositionReading, Problem, RonError};
use crate::rules::{Coord, Size, SizeError};

/// Why a board cannot be read. Its words give the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// Where in the text, if one place is to blame.
    pub(crate) place: Option<Place>,
    /// The cause.
    pub(crate) fault: ReadFault,
    /// The position that the text holds, if only its total of mines is missing.
    pub(crate) uncounted: Option<Box<PositionReading>>,
}

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// The line, from 1.
    pub(crate) line: usize,
    /// The character in that line, from 1.
    pub(crate) column: usize,
}

/// The cause of a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadFault {
    /// There is nothing but white space.
    Empty,
    /// The bytes are in no format that we know.
    UnknownFormat,
    /// A RON map is broken, or comes from a later release.
    Ron(RonError),
    /// A side is out of range.
    Size(SizeError),
    /// The board was read, but cannot be played.
    Unplayable(Problem),
    /// A start cell has row or column 0, where people count from 1.
    StartAtZero,
    /// A map file of version 1 has a given cell.
    GivenInVersion1,
    /// A description has this many characters, which is too many.
    LongDescription(usize),
    /// This character does not belong in this format.
    Character(char, Format),
    /// A row is longer or shorter than the others.
    RowLength {
        /// The row, from 1.
        row: usize,
        /// Its cells.
        found: usize,
        /// The cells that it should have.
        expected: usize,
    },
    /// Spaces are cells and a row is short, perhaps because an editor trimmed it.
    RowTrimmed {
        /// The row, from 1.
        row: usize,
        /// Its cells.
        found: usize,
        /// The cells that it should have.
        expected: usize,
    },
    /// The header gives a size that the grid does not have.
    StatedSize {
        /// The header's rows and columns.
        stated: [usize; 2],
        /// The grid's rows and columns.
        found: [usize; 2],
    },
    /// The header gives a number of mines that the board does not have.
    StatedMines {
        /// The header's count.
        stated: usize,
        /// The board's count.
        found: usize,
    },
    /// A position's total of mines is more than its cells.
    TooManyMines(Size, usize),
    /// Of these signs, more than one or none could be the mine.
    Signs(Vec<String>),
    /// Spaces may be cells, giving this many columns, or separators.
    AmbiguousSpaces(usize),
    /// A number contradicts the mines around it.
    WrongNumber {
        /// The cell.
        at: Coord,
        /// The number written.
        stated: u8,
        /// The mines around it.
        found: u8,
    },
    /// It shows a game in progress, so the mines are unknown.
    InProgress,
    /// It has numbers, but no sign for the mines.
    MinesNotMarked,
    /// It has only safe cells.
    NoMineSign,
    /// A position was wanted.
    NotAPosition,
    /// A position does not say how many mines it has.
    NoTotal,
    /// A share code fails its check.
    Mistyped,
    /// A share code has this version, from a later release.
    NewerCode(u32),
    /// The data is longer or shorter than its own header says, or malformed.
    Damaged(Format),
    /// A list of mines has one that is off the board.
    MineOffBoard(Coord),
    /// A list of mines has one twice.
    MineTwice(Coord),
    /// A Tatham ID was copied before the mines were laid.
    NotStarted,
}

/// Something that the player should hear about a board that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The text holds this many boards, and the first was taken.
    SeveralBoards(usize),
    /// The text from this line on is no part of the board.
    IgnoredFrom(usize),
    /// The share code on this line cannot be read, and its pack goes on without it.
    CodeSkipped(usize),
}

/// Why a map cannot be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteError {
    /// The format is not one of [`Format::WRITABLE`].
    NotWritable,
    /// MBF ends at 255 cells a side.
    TooLargeForMbf(Size),
}

/// A part of a map that a format has no room for. The mines are never lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// The start cell.
    Start(Coord),
    /// The name.
    Name,
    /// The author.
    Author,
    /// The given cells.
    Given,
    /// The description.
    Description,
}

impl ReadFault {
    pub(super) fn at(self, place: Place) -> ReadError {
        ReadError { place: Some(place), ..self.into() }
    }
}

impl From<ReadFault> for ReadError {
    fn from(fault: ReadFault) -> Self {
        Self { place: None, fault, uncounted: None }
    }
}

impl From<SizeError> for ReadError {
    fn from(error: SizeError) -> Self {
        ReadFault::Size(error).into()
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        ReadFault::Unplayable(problem).into()
    }
}
