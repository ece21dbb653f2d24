//! The edits that are made in one go.

use super::history::Change;
use crate::map::{Draft, MAX_LABEL};
use crate::rules::{Coord, Dice, FirstProbe, Grid, Layout, Size, Spec};

/// An edit other than a stroke. The start cell moves with the mines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Sets or removes the start cell. A cell off the board changes nothing.
    Start(Option<Coord>),
    /// Sets the name, cut to [`MAX_LABEL`] characters. Several in a row are one undo step.
    Name(String),
    /// Sets the author, in the same way.
    Author(String),
    /// Adds or cuts rows at the bottom and columns at the right.
    Resize(Size),
    /// Replaces the mines with random ones, sparing the start cell and, if there is room, its
    /// neighbours.
    Scatter {
        /// How many; one cell is always left safe.
        mines: usize,
        /// Fixes the outcome.
        seed: u64,
    },
    /// Removes every mine.
    Clear,
    /// Mirrors the board.
    Flip(Flip),
    /// Turns the board by a quarter, which swaps its rows and columns.
    Rotate(Turn),
    /// Slides the board. What leaves at one edge comes in at the other, so nothing is lost.
    Shift {
        /// Rows down; negative is up.
        down: isize,
        /// Columns right; negative is left.
        right: isize,
    },
    /// Replaces the mines and the start cell together, as when the solver has mended the map.
    Replace(Layout, Option<Coord>),
}

/// The sides that change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    /// Left and right.
    LeftRight,
    /// Top and bottom.
    TopBottom,
}

/// A quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The top goes to the right.
    Clockwise,
    /// The top goes to the left.
    Anticlockwise,
}

impl Edit {
    /// What this edit does to `draft`, or `None` if that is nothing.
    pub(super) fn into_change(self, draft: &Draft) -> Option<Change> {
        let size = draft.mines.size();
        let (last_row, last_col) = (size.rows() - 1, size.cols() - 1);
        let (mines, start) = match self {
            Self::Start(start) => {
                let is_new = start != draft.start && start.is_none_or(|at| size.contains(at));
                return is_new.then_some(Change::Start(start));
            }
            Self::Name(name) => return new_label(&name, &draft.name).map(Change::Name),
            Self::Author(author) => return new_label(&author, &draft.author).map(Change::Author),
            Self::Resize(size) => moved(draft, size, Coord::new),
            Self::Scatter { mines, seed } => (scatter(draft, mines, seed), draft.start),
            Self::Clear => (Grid::filled(size, false), draft.start),
            Self::Flip(Flip::LeftRight) => {
                moved(draft, size, |row, col| Coord::new(row, last_col - col))
            }
            Self::Flip(Flip::TopBottom) => {
                moved(draft, size, |row, col| Coord::new(last_row - row, col))
            }
            Self::Rotate(turn) => {
                moved(draft, Size::new(size.cols(), size.rows()).ok()?, |row, col| match turn {
                    Turn::Clockwise => Coord::new(col, last_row - row),
                    Turn::Anticlockwise => Coord::new(last_col - col, row),
                })
            }
            Self::Shift { down, right } => moved(draft, size, |row, col| {
                Coord::new(wrap(row, down, size.rows()), wrap(col, right, size.cols()))
            }),
            Self::Replace(layout, start) => (layout.mine_grid(), start),
        };
        (mines != draft.mines || start != draft.start).then_some(Change::Board(mines, start))
    }
}

/// Spaces are kept as typed, or nobody could type a second word.
fn new_label(typed: &str, old: &str) -> Option<String> {
    let label: String = typed.chars().filter(|c| !c.is_control()).take(MAX_LABEL).collect();
    (label != old).then_some(label)
}

/// The mines and the start cell, each taken `to` a board of `size`. What misses it is dropped.
fn moved(
    draft: &Draft,
    size: Size,
    to: impl Fn(usize, usize) -> Coord,
) -> (Grid<bool>, Option<Coord>) {
    let land = |at: Coord| Some(to(at.row(), at.col())).filter(|&at| size.contains(at));
    let mut mines = Grid::filled(size, false);
    let landed = draft.mines.iter().filter(|&(_, &mine)| mine).filter_map(|(at, _)| land(at));
    landed.for_each(|at| mines[at] = true);
    (mines, draft.start.filter(|&at| draft.mines.size().contains(at)).and_then(land))
}

fn wrap(place: usize, by: isize, length: usize) -> usize {
    (place + by.rem_euclid(length as isize) as usize) % length
}

fn scatter(draft: &Draft, mines: usize, seed: u64) -> Grid<bool> {
    let size = draft.mines.size();
    let Ok(spec) = Spec::new(size, mines.min(size.cells() - 1)) else {
        return Grid::filled(size, false);
    };
    let free = draft.start.map(|start| FirstProbe::Opening.free_cells(spec, start));
    Dice::new(seed).scatter(size, spec.mines(), &free.unwrap_or_default())
}
