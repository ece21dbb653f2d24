//! The edits that are made in one go.

use std::collections::BTreeSet;

use super::history::{Cells, Change};
use crate::map::{Draft, MAX_DESCRIPTION, MAX_LABEL};
use crate::rules::{Coord, Dice, FirstProbe, Grid, Layout, Size, Spec};

/// An edit other than a stroke. The start cell and the given cells move with the mines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Sets or removes the start cell. A cell off the board changes nothing.
    Start(Option<Coord>),
    /// Sets the name, cut to [`MAX_LABEL`] characters. Several in a row are one undo step.
    Name(String),
    /// Sets the author, in the same way.
    Author(String),
    /// Sets the description in the same way, cut to [`MAX_DESCRIPTION`] characters.
    Description(String),
    /// Adds or cuts rows at the bottom and columns at the right.
    Resize(Size),
    /// Replaces the mines with random ones, sparing the start cell and, if there is room, its
    /// neighbours. No cell stays given.
    Scatter {
        /// How many; one cell is always left safe.
        mines: usize,
        /// Fixes the outcome.
        seed: u64,
    },
    /// Removes every mine and every given cell.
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
    /// Replaces the mines and the start cell together. The given cells stay where they are safe.
    Replace(Layout, Option<Coord>),
    /// Takes the mines, the start cell and the given cells of a draft that the solver has mended.
    Mend(Box<Draft>),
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
        let with_mines = |mines| Cells { mines, start: draft.start, given: BTreeSet::new() };
        let cells = match self {
            Self::Start(start) => {
                let is_new = start != draft.start && start.is_none_or(|at| size.contains(at));
                return is_new.then_some(Change::Start(start));
            }
            Self::Name(name) => return retyped(&name, &draft.name, MAX_LABEL).map(Change::Name),
            Self::Author(author) => {
                return retyped(&author, &draft.author, MAX_LABEL).map(Change::Author);
            }
            Self::Description(words) => {
                return retyped(&words, &draft.description, MAX_DESCRIPTION)
                    .map(Change::Description);
            }
            Self::Resize(size) => moved(draft, size, Coord::new),
            Self::Scatter { mines, seed } => with_mines(scatter(draft, mines, seed)),
            Self::Clear => with_mines(Grid::filled(size, false)),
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
            Self::Replace(layout, start) => {
                let (mines, mut given) = (layout.mine_grid(), draft.given.clone());
                given.retain(|&at| mines.get(at) == Some(&false));
                Cells { mines, start, given }
            }
            Self::Mend(mended) => {
                Cells { mines: mended.mines, start: mended.start, given: mended.given }
            }
        };
        let Cells { mines, start, given } = &cells;
        let is_new = (mines, start, given) != (&draft.mines, &draft.start, &draft.given);
        is_new.then_some(Change::Board(cells))
    }
}

/// Spaces are kept as typed, or nobody could type a second word.
fn retyped(typed: &str, old: &str, limit: usize) -> Option<String> {
    let line: String = typed.chars().filter(|c| !c.is_control()).take(limit).collect();
    (line != old).then_some(line)
}

/// The mines, the start cell and the given cells, each taken `to` a board of `size`. What misses it is dropped.
fn moved(draft: &Draft, size: Size, to: impl Fn(usize, usize) -> Coord) -> Cells {
    let land = |at: Coord| {
        let landed = draft.mines.size().contains(at).then(|| to(at.row(), at.col()));
        landed.filter(|&at| size.contains(at))
    };
    let mut mines = Grid::filled(size, false);
    let landed = draft.mines.iter().filter(|&(_, &mine)| mine).filter_map(|(at, _)| land(at));
    landed.for_each(|at| mines[at] = true);
    let given = draft.given.iter().copied().filter_map(land).collect();
    Cells { mines, start: draft.start.and_then(land), given }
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
