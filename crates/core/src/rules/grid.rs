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

    fn position(&self, at: Coord) -> usize {
        // Without this a column past the edge would land in the next row.
        assert!(at.col() < self.size.cols(), "{at} is off the board");
        self.size.index(at)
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
