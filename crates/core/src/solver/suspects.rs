//! Which number of an impossible position may be the mistyped one.

use super::{Clash, Position, probabilities};
use crate::job::Progress;
use crate::rules::Coord;

/// The cells that all the trials together may count.
const CELL_BUDGET: usize = 20_000_000;
/// The most numbers that are tried.
const MAX_TRIALS: usize = 100;

/// The numbers without any one of which the others agree, those nearest to the clash `at` first.
/// Where several numbers are wrong, there may be none.
pub(crate) fn suspects(position: &Position, at: Coord, progress: &Progress) -> Vec<Coord> {
    let size = position.size();
    let mut numbers: Vec<Coord> =
        size.coords().filter(|&cell| position.number(cell).is_some()).collect();
    numbers.sort_by_key(|cell| cell.distance(at));
    numbers.truncate(MAX_TRIALS.min(CELL_BUDGET / size.cells()));
    numbers.retain(|&cell| {
        let mut others = position.numbers().clone();
        others[cell] = None;
        // Like a start cell, it is then safe and tells nothing.
        let without = Position::new(others, position.mines()).with_start(Some(cell));
        !progress.is_cancelled()
            && !matches!(probabilities(&without, progress), Err(Clash::Numbers(_)))
    });
    numbers
}
