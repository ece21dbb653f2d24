//! Where the mines are, and the numbers that follow from them.

use super::{Coord, Grid, Size};

/// Added to a mine's count in `Layout::cells`; above any count, which is at most 9.
const MINE: u8 = 0x10;

/// The mines of a board, with every number worked out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// The mines in each cell's 3×3 block, plus [`MINE`] where the cell holds one.
    cells: Grid<u8>,
    mines: usize,
}

/// What lies under a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// A mine.
    Mine,
    /// A safe cell, with the number of mines around it.
    Number(u8),
}

impl Layout {
    /// The layout with a mine wherever `mines` is true.
    pub fn new(mines: &Grid<bool>) -> Self {
        let cells = mines.block_counts().zip(mines, |&count, &mine| count + u8::from(mine) * MINE);
        Self { cells, mines: mines.as_slice().iter().filter(|&&mine| mine).count() }
    }

    /// The layout with mines at the given cells. Cells off the board are ignored.
    pub fn with_mines(size: Size, mines: impl IntoIterator<Item = Coord>) -> Self {
        let mut grid = Grid::filled(size, false);
        for at in mines.into_iter().filter(|&at| size.contains(at)) {
            grid[at] = true;
        }
        Self::new(&grid)
    }

    /// Reads what [`Layout::to_bitmap`] wrote, or gives `None` if `bytes` is too short.
    pub(crate) fn from_bitmap(size: Size, bytes: &[u8]) -> Option<Self> {
        let bits = bytes.iter().flat_map(|byte| (0..8).map(move |bit| byte & (0x80 >> bit) != 0));
        Grid::from_vec(size, bits.take(size.cells()).collect()).map(|mines| Self::new(&mines))
    }

    /// One bit a cell in reading order, most significant first, 1 for a mine, padded with zeros.
    #[doc(hidden)]
    pub fn to_bitmap(&self) -> Vec<u8> {
        let pack = |cells: &[u8]| {
            cells.iter().zip(0..).map(|(&cell, bit)| u8::from(cell >= MINE) << (7 - bit)).sum()
        };
        self.cells.as_slice().chunks(8).map(pack).collect()
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The number of mines.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// What lies under `at`, which must be on the board.
    #[inline]
    pub fn content(&self, at: Coord) -> Content {
        match self.cells[at] {
            MINE.. => Content::Mine,
            count => Content::Number(count),
        }
    }

    /// Whether `at`, which must be on the board, holds a mine.
    pub fn is_mine(&self, at: Coord) -> bool {
        self.content(at) == Content::Mine
    }

    /// Whether `at`, which must be on the board, is safe and touches no mine.
    pub fn is_zero(&self, at: Coord) -> bool {
        self.content(at) == Content::Number(0)
    }

    /// The mines' cells, in reading order.
    pub fn mine_cells(&self) -> impl Iterator<Item = Coord> {
        self.cells.iter().filter(|&(_, &cell)| cell >= MINE).map(|(at, _)| at)
    }

    /// A grid that is true at each mine.
    pub fn mine_grid(&self) -> Grid<bool> {
        self.cells.map(|&cell| cell >= MINE)
    }

    /// A grid that is true at each zero.
    pub(super) fn zero_grid(&self) -> Grid<bool> {
        self.cells.map(|&cell| cell == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Tile, sketch};

    #[test]
    fn numbers_count_the_touching_mines() {
        let layout = sketch("*.. ..*");
        let shown: String =
            layout.size().coords().map(|at| Tile::from(layout.content(at)).symbol()).collect();
        assert_eq!(shown, "*2112*");
    }

    #[test]
    fn a_bitmap_runs_on_from_row_to_row() {
        let layout = sketch("*.. ..* ..*");
        assert_eq!(layout.to_bitmap(), [0b1000_0100, 0b1000_0000]);
        assert_eq!(Layout::from_bitmap(layout.size(), &layout.to_bitmap()), Some(layout.clone()));
        assert_eq!(Layout::from_bitmap(layout.size(), &[0]), None);
    }
}
