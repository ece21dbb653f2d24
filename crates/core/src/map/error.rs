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
    /// The game in progress that the text holds instead of a board, or without its total.
    pub(crate) position: Option<Box<PositionReading>>,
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
    /// It has words, but nothing like a grid.
    NoGrid,
    /// The first of this many boards has only safe cells.
    FirstHasNoMine(usize),
    /// A line of numbers reads as a header, and as a row.
    HeaderOrRow,
    /// The columns are not as many as their labels.
    Labels {
        /// The labels.
        labels: usize,
        /// The cells in a row.
        found: usize,
    },
    /// The grid is a window on a larger board.
    PartOfBoard,
    /// A bracket has no partner.
    Unbalanced,
    /// A `.board` file lacks the number with this key.
    MissingKey(&'static str),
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
    /// This line was left out as an underline, a title or a gap, but could be a row.
    LeftOut(usize),
    /// This line was read as a row, but could be an underline, a border or a gap.
    TakenAsRow(usize),
    /// This blank line was skipped, but could part two boards.
    GapSkipped(usize),
    /// From this line on, a wide gap in the rows could part two boards.
    WideGap(usize),
    /// From this line on, spaces were read as cells, but could be padding.
    SpacesAsCells(usize),
    /// A sign was read as an open zero, but could be a covered cell.
    TakenAsZero {
        /// The line that has it first.
        line: usize,
        /// The sign; a space also stands for an empty field.
        sign: char,
    },
    /// A sign was read as a covered cell, but could be an open zero.
    TakenAsCovered {
        /// The line that has it first.
        line: usize,
        /// The sign; a space also stands for an empty field.
        sign: char,
    },
    /// The mines on this line were taken as the total, but could be those not yet flagged.
    TakenAsTotal(usize),
    /// The position states this total, which was used rather than the one given for it.
    OwnTotal(usize),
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

impl ReadError {
    pub(super) fn with_position(self, position: PositionReading) -> Self {
        Self { position: Some(position.into()), ..self }
    }

    /// Has a stray character in a grid explained by the signs of `format`.
    pub(super) fn in_format(self, format: Format) -> Self {
        match self.fault {
            ReadFault::Character(c, Format::Text) => {
                Self { fault: ReadFault::Character(c, format), ..self }
            }
            _ => self,
        }
    }
}

impl ReadFault {
    /// Names the first few distinct signs that were `written`.
    pub(super) fn signs(written: impl Iterator<Item = char>) -> Self {
        let mut found = Vec::new();
        for c in written {
            if found.len() < 8 && !found.contains(&c) {
                found.push(c);
            }
        }
        Self::Signs(found.into_iter().map(String::from).collect())
    }

    pub(super) fn at(self, place: Place) -> ReadError {
        ReadError { place: Some(place), ..self.into() }
    }
}

impl From<ReadFault> for ReadError {
    fn from(fault: ReadFault) -> Self {
        Self { place: None, fault, position: None }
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
