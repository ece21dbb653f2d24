//! A map before it is checked.

use std::collections::BTreeSet;

use super::{Map, version_for};
use crate::rules::{Census, Coord, Grid, Layout, Size};

/// A map being edited or read. It may be unplayable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The name, as it was typed.
    pub name: String,
    /// The author, as it was typed.
    pub author: String,
    /// The description, as it was typed.
    pub description: String,
    /// True at each mine.
    pub mines: Grid<bool>,
    /// The cell to begin with.
    pub start: Option<Coord>,
    /// The cells that are open from the start.
    pub given: BTreeSet<Coord>,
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
    /// This given cell holds a mine, or is not on the board.
    GivenNotSafe(Coord),
    /// The given cells open every safe cell, so the map is won before it is played.
    NothingToProbe,
}

impl Draft {
    /// A draft with nothing in it.
    pub fn blank(size: Size) -> Self {
        let [name, author, description] = Default::default();
        let mines = Grid::filled(size, false);
        Self { name, author, description, mines, start: None, given: BTreeSet::new() }
    }

    /// The playable map, or every problem, so that an editor can mark them all at once.
    pub fn validate(&self) -> Result<Map, Vec<Problem>> {
        let (layout, given) = (Layout::new(&self.mines), Vec::from_iter(self.given.clone()));
        let mut problems = Problem::of(&layout, self.start);
        problems.extend(Problem::of_given(&layout, &given));
        if !problems.is_empty() {
            return Err(problems);
        }
        let [name, author, description] = Default::default();
        let map = Map { name, author, description, layout, start: self.start, given };
        Ok(map.with_name(&self.name).with_author(&self.author).with_description(&self.description))
    }

    /// The oldest version of our formats that can hold the draft.
    pub(crate) fn version(&self) -> u32 {
        version_for(!self.given.is_empty(), &self.description)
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

    pub(super) fn of_given(layout: &Layout, given: &[Coord]) -> Option<Self> {
        let is_unsafe = |&&at: &&Coord| !layout.size().contains(at) || layout.is_mine(at);
        let is_all_open = || !given.is_empty() && Census::beyond(layout, given).bbbv == 0;
        let not_safe = given.iter().find(is_unsafe).map(|&at| Self::GivenNotSafe(at));
        not_safe.or_else(|| is_all_open().then_some(Self::NothingToProbe))
    }

    /// The problems of a board whose `mines` are already counted, leaving its given cells aside.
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
