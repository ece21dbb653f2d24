//! Finds a cell from which logic clears a map.

use std::cmp::Reverse;

use super::logic::{Outcome, Playthrough, Status};
use crate::job::Progress;
use crate::rules::{Coord, Grid, Layout};

/// The cells that the playthroughs of one search may cover in all.
const CELL_BUDGET: usize = 20_000_000;

/// A cell from which logic clears `layout`, if one turns up. It opens an area where it can.
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::rules::{Coord, Layout, Size};
///
/// let layout = Layout::with_mines(Size::new(3, 3)?, [Coord::new(0, 0)]);
/// let start = buscaminas_core::solver::find_start(&layout, &Progress::default());
/// assert!(start.is_some_and(|start| layout.is_zero(start)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn find_start(layout: &Layout, progress: &Progress) -> Option<Coord> {
    best_start(layout, &[], progress).filter(Start::clears).map(|start| start.cell)
}

/// A start cell, and the safe cells that logic cannot reach from it.
pub(crate) struct Start {
    pub(crate) cell: Coord,
    safe_left: usize,
}

impl Start {
    pub(crate) fn clears(&self) -> bool {
        self.safe_left == 0
    }
}

/// The start cell that gets furthest beside the `given` cells, or `None` if no other cell is safe.
pub(crate) fn best_start(layout: &Layout, given: &[Coord], progress: &Progress) -> Option<Start> {
    let (size, mines) = (layout.size(), layout.mine_grid());
    let mut candidates: Vec<Coord> = size.coords().filter(|&at| !mines[at]).collect();
    // The first try is then a zero among zeros, near the middle.
    candidates.sort_by_cached_key(|&at| {
        let zeros = size.block(at).filter(|&near| layout.is_zero(near)).count();
        (Reverse((layout.is_zero(at), zeros)), at.distance(size.centre()))
    });
    // A cell that a failed start opened knows no more than that start did, so it fails too.
    let mut reached = Grid::filled(size, false);
    given.iter().for_each(|&at| reached[at] = true);
    let mut best: Option<Start> = None;
    let mut tries = CELL_BUDGET / size.cells();
    for cell in candidates {
        if reached[cell] {
            continue;
        }
        let mut play = Playthrough::with_open(&mines, &[&[cell], given].concat());
        let outcome = play.finish(progress);
        if best.as_ref().is_none_or(|best| play.safe_left() < best.safe_left) {
            best = Some(Start { cell, safe_left: play.safe_left() });
        }
        tries -= 1;
        if outcome == Outcome::Cleared || tries == 0 || progress.is_cancelled() {
            break;
        }
        for (reached, spot) in reached.as_mut_slice().iter_mut().zip(play.frame().spots()) {
            *reached |= play.board().status(spot) == Status::Open;
        }
    }
    best
}
