//! One value for each cell of a board.

use std::ops::{Index, IndexMut};

use super::{Coord, Size};

/// One `T` for each cell of a board. Indexing panics off the board; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.cells()] }
    }

    /// A grid whose cells are computed in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(Coord) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cells());
        size.coords().for_each(|at| cells.push(value(at)));
        Self { size, cells }
    }

    /// A grid of `cells` in reading order, or `None` unless there is one for each cell.
    pub fn from_vec(size: Size, cells: Vec<T>) -> Option<Self> {
        (cells.len() == size.cells()).then_some(Self { size, cells })
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `at`, or `None` off the board.
    pub fn get(&self, at: Coord) -> Option<&T> {
        self.size.contains(at).then(|| &self.cells[self.size.index(at)])
    }

    /// The values in reading order.
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// The values in reading order, to change.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The rows, top to bottom.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks_exact(self.size.cols())
    }

    /// Each cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Coord, &T)> {
        self.size.coords().zip(&self.cells)
    }

    /// A grid of the same size with `change` applied to each value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(change).collect() }
    }

    /// A grid made by combining each value with its fellow in `other`, which has the same size.
    pub(crate) fn zip<U, V>(&self, other: &Grid<U>, combine: impl Fn(&T, &U) -> V) -> Grid<V> {
        debug_assert_eq!(self.size, other.size);
        let cells = self.cells.iter().zip(&other.cells).map(|(own, theirs)| combine(own, theirs));
        Grid { size: self.size, cells: cells.collect() }
    }

    /// Visits `at` and the cells that touch it, in reading order. Flood fills spend their time
    /// here, so it walks slices instead of indexing each cell.
    pub(crate) fn visit_block(&mut self, at: Coord, mut visit: impl FnMut(Coord, &mut T)) {
        let size = self.size;
        let is_inside =
            (1..size.rows() - 1).contains(&at.row()) && (1..size.cols() - 1).contains(&at.col());
        if !is_inside {
            return size.block(at).for_each(|near| visit(near, &mut self[near]));
        }
        for down in 0..3 {
            let first = Coord::new(at.row() - 1 + down, at.col() - 1);
            for (right, cell) in self.cells[size.index(first)..][..3].iter_mut().enumerate() {
                visit(Coord::new(first.row(), first.col() + right), cell);
            }
        }
    }

    fn position(&self, at: Coord) -> usize {
        // Without this a column past the edge would land in the next row.
        assert!(at.col() < self.size.cols(), "{at} is off the board");
        self.size.index(at)
    }
}

impl Grid<bool> {
    /// For each cell, how many of the cells in its 3×3 block are true.
    pub(crate) fn block_counts(&self) -> Grid<u8> {
        let rows: Vec<&[bool]> = self.rows().collect();
        let mut counts = Grid::filled(self.size, 0);
        // Summing three rows and then three columns is far cheaper than visiting neighbours.
        let mut column_sums = vec![0; self.size.cols() + 2];
        for (row, counts) in counts.cells.chunks_exact_mut(self.size.cols()).enumerate() {
            column_sums.fill(0);
            for nearby in &rows[row.saturating_sub(1)..(row + 2).min(rows.len())] {
                for (sum, &set) in column_sums[1..].iter_mut().zip(*nearby) {
                    *sum += u8::from(set);
                }
            }
            for (count, sums) in counts.iter_mut().zip(column_sums.windows(3)) {
                *count = sums[0] + sums[1] + sums[2];
            }
        }
        counts
    }
}

impl<T> Index<Coord> for Grid<T> {
    type Output = T;

    fn index(&self, at: Coord) -> &T {
        &self.cells[self.position(at)]
    }
}

impl<T> IndexMut<Coord> for Grid<T> {
    fn index_mut(&mut self, at: Coord) -> &mut T {
        let position = self.position(at);
        &mut self.cells[position]
    }
}
