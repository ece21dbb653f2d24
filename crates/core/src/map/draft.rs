//! A map before it is checked.

use super::Map;
use crate::rules::{Coord, Grid, Layout, Size};

/// A map being edited or read. It may be unplayable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The name, as it was typed.
    pub name: String,
    /// The author, as it was typed.
    pub author: String,
    /// True at each mine.
    pub mines: Grid<bool>,
    /// The cell to begin with.
    pub start: Option<Coord>,
}

/// Why a draft cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// Every cell holds a mine.
    NoSafeCell,
    /// The start cell is not on the board.
    StartOffBoard(Coord),
    /// The start cell holds a mine.
    StartOnMine(Coord),
}

impl Draft {
    /// A draft with no mines, start cell, name or author.
    pub fn blank(size: Size) -> Self {
        let mines = Grid::filled(size, false);
        Self { name: String::new(), author: String::new(), mines, start: None }
    }

    /// The playable map, or every problem, so that an editor can mark them all at once.
    pub fn validate(&self) -> Result<Map, Vec<Problem>> {
        match Map::new(Layout::new(&self.mines), self.start) {
            Ok(map) => Ok(map.with_name(&self.name).with_author(&self.author)),
            Err(_) => Err(Problem::of(&Layout::new(&self.mines), self.start)),
        }
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self::blank(Size::DEFAULT)
    }
}

impl Problem {
    pub(super) fn of(layout: &Layout, start: Option<Coord>) -> Vec<Self> {
        Self::all(layout.size(), layout.mines(), start, |at| layout.is_mine(at))
    }

    /// The problems of a board whose `mines` are already counted.
    pub(crate) fn all(
        size: Size,
        mines: usize,
        start: Option<Coord>,
        is_mine: impl Fn(Coord) -> bool,
    ) -> Vec<Self> {
        let full = (mines == size.cells()).then_some(Self::NoSafeCell);
        let bad_start = match start {
            Some(at) if !size.contains(at) => Some(Self::StartOffBoard(at)),
            Some(at) if is_mine(at) => Some(Self::StartOnMine(at)),
            _ => None,
        };
        full.into_iter().chain(bad_start).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sketch;

    #[test]
    fn every_problem_is_listed() {
        let start = Coord::new(0, 1);
        let draft =
            Draft { mines: sketch("**").mine_grid(), start: Some(start), ..Draft::default() };
        assert_eq!(draft.validate(), Err(vec![Problem::NoSafeCell, Problem::StartOnMine(start)]));
    }

    #[test]
    fn the_start_cell_is_on_the_board() {
        let start = Coord::new(0, 2);
        assert_eq!(Map::new(sketch("*."), Some(start)), Err(Problem::StartOffBoard(start)));
    }

    #[test]
    fn a_map_needs_no_mines() {
        assert_eq!(Draft::default().validate().unwrap().layout().mines(), 0);
    }
}
