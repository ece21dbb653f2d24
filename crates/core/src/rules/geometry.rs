//! Places on a board, and the board's extent.

use std::fmt;
use std::ops::Range;

/// Rows of the default board and of a new map.
pub const DEFAULT_ROWS: usize = 9;
/// Columns of the default board and of a new map.
pub const DEFAULT_COLS: usize = 9;
/// The most rows, and the most columns, that a board can have.
pub const MAX_SIDE: usize = 1000;

/// A cell's place, counted from 0. People and files count from 1, as `Display` does.
///
/// Cells are ordered as they are read: row by row, left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord {
    row: u16,
    col: u16,
}

impl Coord {
    /// The cell at `row` and `col`. Huge values give a cell that is off every board.
    pub const fn new(row: usize, col: usize) -> Self {
        const fn narrow(value: usize) -> u16 {
            if value > u16::MAX as usize { u16::MAX } else { value as u16 }
        }
        Self { row: narrow(row), col: narrow(col) }
    }

    /// The cell that a person calls (`row`, `col`), or `None` if either is 0.
    pub fn from_one_based(row: usize, col: usize) -> Option<Self> {
        Some(Self::new(row.checked_sub(1)?, col.checked_sub(1)?))
    }

    /// The row, from 0.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0.
    pub const fn col(self) -> usize {
        self.col as usize
    }

    /// `[row, column]` as people and files count them.
    pub const fn one_based(self) -> [usize; 2] {
        [self.row() + 1, self.col() + 1]
    }

    /// The king's moves between two cells: 1 for neighbours.
    pub fn distance(self, other: Self) -> usize {
        usize::from(self.row.abs_diff(other.row).max(self.col.abs_diff(other.col)))
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, col] = self.one_based();
        write!(f, "({row},{col})")
    }
}

/// A board's rows and columns, each from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u16,
    cols: u16,
}

/// A side is 0 or longer than [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    /// The rows asked for.
    Rows(usize),
    /// The columns asked for.
    Cols(usize),
}

impl Size {
    /// [`DEFAULT_ROWS`] by [`DEFAULT_COLS`].
    pub const DEFAULT: Self = Self::fixed(DEFAULT_ROWS, DEFAULT_COLS);

    /// Checks both sides against the limits.
    pub const fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        if rows == 0 || rows > MAX_SIDE {
            Err(SizeError::Rows(rows))
        } else if cols == 0 || cols > MAX_SIDE {
            Err(SizeError::Cols(cols))
        } else {
            Ok(Self { rows: rows as u16, cols: cols as u16 })
        }
    }

    /// For constants, where a bad size stops the build.
    pub(super) const fn fixed(rows: usize, cols: usize) -> Self {
        match Self::new(rows, cols) {
            Ok(size) => size,
            Err(_) => panic!("each side must be from 1 to MAX_SIDE"),
        }
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// Whether `at` is on the board.
    pub const fn contains(self, at: Coord) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// The middle cell.
    pub const fn centre(self) -> Coord {
        Coord { row: self.rows / 2, col: self.cols / 2 }
    }

    /// The place of `at` in reading order.
    pub const fn index(self, at: Coord) -> usize {
        at.row() * self.cols() + at.col()
    }

    /// The cell at a place in reading order.
    pub const fn coord(self, index: usize) -> Coord {
        Coord::new(index / self.cols(), index % self.cols())
    }

    /// Every cell, in reading order.
    pub fn coords(self) -> impl Iterator<Item = Coord> + Clone {
        Patch { top_left: Coord::default(), size: self }.coords()
    }

    /// `at` and the cells that touch it, in reading order.
    pub fn block(self, at: Coord) -> impl Iterator<Item = Coord> + Clone {
        let span =
            |middle: u16, len: u16| middle.saturating_sub(1)..middle.saturating_add(2).min(len);
        rectangle(span(at.row, self.rows), span(at.col, self.cols))
    }

    /// The cells that touch `at`, in reading order.
    pub fn neighbours(self, at: Coord) -> impl Iterator<Item = Coord> + Clone {
        self.block(at).filter(move |&other| other != at)
    }

    /// The cell `down` rows and `right` columns from `at`, stopping at the board's edges.
    pub fn step(self, at: Coord, down: isize, right: isize) -> Coord {
        Coord::new(
            at.row().saturating_add_signed(down).min(self.rows() - 1),
            at.col().saturating_add_signed(right).min(self.cols() - 1),
        )
    }

    /// The `rows` by `cols` cells around `centre`, shifted, and cut if need be, to fit the board.
    pub fn patch_around(self, centre: Coord, rows: usize, cols: usize) -> Patch {
        let (rows, cols) = (rows.clamp(1, self.rows()), cols.clamp(1, self.cols()));
        let first =
            |middle: usize, len: usize, of: usize| middle.saturating_sub(len / 2).min(of - len);
        let top_left = Coord::new(
            first(centre.row(), rows, self.rows()),
            first(centre.col(), cols, self.cols()),
        );
        Patch { top_left, size: Self { rows: rows as u16, cols: cols as u16 } }
    }

    /// A patch that holds `cells` and every cell within `margin` of them.
    pub(crate) fn patch_over(self, cells: &[Coord], margin: usize) -> Patch {
        let span = |along: fn(Coord) -> usize| {
            let places = cells.iter().map(|&at| along(at));
            let (first, last) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
            ((first + last).div_ceil(2), last - first + 1 + 2 * margin)
        };
        let ((row, rows), (col, cols)) = (span(Coord::row), span(Coord::col));
        self.patch_around(Coord::new(row, col), rows, cols)
    }
}

/// One of the four arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Towards the first column.
    Left,
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the last column.
    Right,
}

impl Way {
    /// The steps that a cursor takes when it leaps.
    pub const LEAP: isize = 8;

    /// The rows down and the columns right that `steps` steps this way come to.
    pub const fn offset(self, steps: isize) -> (isize, isize) {
        match self {
            Self::Left => (0, -steps),
            Self::Up => (-steps, 0),
            Self::Down => (steps, 0),
            Self::Right => (0, steps),
        }
    }
}

/// A rectangle of cells inside a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    top_left: Coord,
    size: Size,
}

impl Patch {
    /// The first cell.
    pub const fn top_left(self) -> Coord {
        self.top_left
    }

    /// The patch's own rows and columns.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The middle cell.
    pub const fn centre(self) -> Coord {
        let middle = self.size.centre();
        Coord { row: self.top_left.row + middle.row, col: self.top_left.col + middle.col }
    }

    /// The board's rows that the patch covers.
    pub const fn rows(self) -> Range<usize> {
        self.top_left.row()..self.top_left.row() + self.size.rows()
    }

    /// The board's columns that the patch covers.
    pub const fn cols(self) -> Range<usize> {
        self.top_left.col()..self.top_left.col() + self.size.cols()
    }

    /// The board's cell for `at`, which counts from the patch's first cell.
    pub(crate) fn outer(self, at: Coord) -> Coord {
        Coord { row: self.top_left.row + at.row, col: self.top_left.col + at.col }
    }

    /// The opposite of [`Patch::outer`], for a cell in the patch.
    pub(crate) fn inner(self, at: Coord) -> Coord {
        Coord { row: at.row - self.top_left.row, col: at.col - self.top_left.col }
    }

    /// Whether `at` is in the patch.
    pub fn contains(self, at: Coord) -> bool {
        self.rows().contains(&at.row()) && self.cols().contains(&at.col())
    }

    /// Every cell, in reading order.
    pub fn coords(self) -> impl Iterator<Item = Coord> + Clone {
        let Coord { row, col } = self.top_left;
        rectangle(row..row + self.size.rows, col..col + self.size.cols)
    }
}

fn rectangle(rows: Range<u16>, cols: Range<u16>) -> impl Iterator<Item = Coord> + Clone {
    rows.flat_map(move |row| cols.clone().map(move |col| Coord { row, col }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sides_run_from_one_to_a_thousand() {
        assert!(Size::new(1, 1000).is_ok());
        assert_eq!(Size::new(0, 5), Err(SizeError::Rows(0)));
        assert_eq!(Size::new(5, 1001), Err(SizeError::Cols(1001)));
    }

    #[test]
    fn neighbours_stop_at_the_edges() {
        let size = Size::new(3, 4).unwrap();
        let counts: Vec<_> = size.coords().map(|at| size.neighbours(at).count()).collect();
        assert_eq!(counts, [3, 5, 5, 3, 5, 8, 8, 5, 3, 5, 5, 3]);
    }

    #[test]
    fn a_huge_coordinate_does_not_wrap_onto_the_board() {
        assert!(!Size::DEFAULT.contains(Coord::new(65_536, 0)));
    }

    #[test]
    fn a_patch_shifts_and_shrinks_to_fit() {
        let patch = Size::new(3, 9).unwrap().patch_around(Coord::new(2, 8), 5, 5);
        assert_eq!((patch.rows(), patch.cols()), (0..3, 4..9));
    }

    #[test]
    fn a_patch_with_room_lies_evenly_around_its_centre() {
        let size = Size::new(11, 14).unwrap();
        let patch = size.patch_around(size.centre(), 5, 5);
        assert_eq!((patch.rows(), patch.cols()), (3..8, 5..10));
    }

    #[test]
    fn rows_grow_downwards_and_columns_rightwards() {
        let offsets = [Way::Left, Way::Up, Way::Down, Way::Right].map(|way| way.offset(2));
        assert_eq!(offsets, [(0, -2), (-2, 0), (2, 0), (0, 2)]);
    }

    #[test]
    fn steps_stop_at_the_edges() {
        let size = Size::new(3, 9).unwrap();
        assert_eq!(size.step(Coord::new(1, 1), isize::MAX, -5), Coord::new(2, 0));
        assert_eq!(size.step(Coord::new(1, 1), -5, isize::MAX), Coord::new(0, 8));
    }
}
