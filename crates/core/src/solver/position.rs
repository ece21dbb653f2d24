//! The solver's input: a board as the player sees it.

use std::fmt;

use crate::rules::{Coord, Grid, Size, Tile};

/// The open numbers of a board and its total of mines. It holds no flags and no layout, and may
/// be impossible.
///
/// `Display` gives the text form: `ROWSxCOLS/MINES`, then a line a row, `.` for a covered cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    numbers: Grid<Option<u8>>,
    mines: usize,
    /// A covered cell that is known to be safe. Only a [`Knowledge`](super::Knowledge) sets it.
    start: Option<Coord>,
}

impl Position {
    /// The position that shows `numbers`, with `None` for each covered cell.
    pub fn new(numbers: Grid<Option<u8>>, mines: usize) -> Self {
        Self { numbers, mines, start: None }
    }

    pub(super) fn with_start(self, start: Option<Coord>) -> Self {
        Self { start, ..self }
    }

    pub(super) fn start(&self) -> Option<Coord> {
        self.start
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    /// The board's total of mines.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// The number shown at `at`, or `None` if it is covered or off the board.
    pub fn number(&self, at: Coord) -> Option<u8> {
        self.numbers.get(at).copied().flatten()
    }

    /// The number shown in each cell.
    pub fn numbers(&self) -> &Grid<Option<u8>> {
        &self.numbers
    }

    /// Whether no cell is open yet.
    pub fn is_untouched(&self) -> bool {
        self.numbers.as_slice().iter().all(Option::is_none)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}x{}/{}", self.size().rows(), self.size().cols(), self.mines)?;
        for row in self.numbers.rows() {
            let symbols =
                row.iter().map(|number| number.map_or(Tile::Covered, Tile::Open).symbol());
            writeln!(f, "{}", symbols.collect::<String>())?;
        }
        Ok(())
    }
}
