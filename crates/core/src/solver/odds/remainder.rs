//! Counts only what logic has left undecided, so that the cost follows that and not the board.

use super::{Clash, Counter, Field, Status};
use crate::job::Progress;
use crate::rules::Coord;
use crate::solver::logic::{KnownBoard, Spot};

/// The undecided cells that the numbers and the total settle.
#[derive(Default)]
pub(crate) struct Settled {
    /// In reading order.
    pub(crate) cells: Vec<Spot>,
    /// Whether every layout was counted. If not, others may be certain too.
    pub(crate) is_exact: bool,
}

/// Which undecided cells of `board` are certain, given that `mines` of them are mines. Each live
/// number is among `numbers`. A board that contradicts itself has none.
pub(crate) fn settled(
    board: &KnownBoard,
    numbers: &[Spot],
    mines: usize,
    progress: &Progress,
) -> Settled {
    count(board, numbers, mines, progress).unwrap_or_default()
}

fn count(
    board: &KnownBoard,
    numbers: &[Spot],
    mines: usize,
    progress: &Progress,
) -> Result<Settled, Clash> {
    let frame = board.frame();
    let undecided: Vec<Coord> = board.undecided().map(|spot| frame.coord(spot)).collect();
    let patch = frame.size().patch_over(&undecided, 1);
    let clue = |&number: &Spot| (patch.inner(frame.coord(number)), board.missing(number));
    let clues: Vec<_> = numbers.iter().filter(|&&number| board.is_live(number)).map(clue).collect();
    let unknown = undecided.iter().map(|&at| patch.inner(at));
    let field = Field::of_cells(patch.size(), mines, unknown, &clues)?;
    let mut counter = Counter::default();
    counter.count(&field, progress)?;
    let is_certain = |&at: &Coord| {
        let spot = field.spot(patch.inner(at));
        field.status(spot) != Status::Unknown || [0.0, 1.0].contains(&counter.chance(spot))
    };
    let cells = undecided.into_iter().filter(is_certain).map(|at| frame.spot(at)).collect();
    Ok(Settled { cells, is_exact: counter.is_exact() })
}
