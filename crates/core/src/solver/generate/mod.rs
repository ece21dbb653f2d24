//! Boards that logic clears from the first probe.

mod coin_toss;
mod crowding;
mod dealer;
mod graded;
mod harden;
mod repair;

pub use crowding::has_crowded_edges;
pub use dealer::NoBoard;
pub use graded::graded;
pub(super) use repair::repair;

use self::coin_toss::has_coin_toss;
use self::dealer::Dealer;
use super::logic::{Outcome, Playthrough, Technique};
use crate::job::Progress;
use crate::rules::{Coord, Dice, FirstProbe, Grid, Layout, Level, Spec};

/// Deals a board that logic alone clears after a probe at `first`, which opens an area if the
/// mines leave room for one.
///
/// Boards are drawn until one is solvable, so each solvable board is as likely as any other. A
/// custom board too dense or too large for that is repaired instead.
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::rules::{Coord, Level};
/// use buscaminas_core::solver::{no_guess, verdict};
///
/// let (first, progress) = (Coord::new(3, 4), Progress::default());
/// let layout = no_guess(Level::Expert.spec(), first, 7, &progress)?;
/// assert!(verdict(&layout, first, &progress).is_solvable());
/// # Ok::<(), buscaminas_core::solver::NoBoard>(())
/// ```
pub fn no_guess(
    spec: Spec,
    first: Coord,
    seed: u64,
    progress: &Progress,
) -> Result<Layout, NoBoard> {
    let mut dealer = Dealer::new(spec, first, seed, progress)?;
    let fair = dealer.find(fair_draws(spec), |mines| is_solvable(mines, first, progress));
    let found = fair.or_else(|| dealer.repaired(Technique::TwoNumbers));
    dealer.finish(found, NoBoard::NotFound(spec))
}

/// How many boards to draw before repairing one: more where a draw stands a real chance.
fn fair_draws(spec: Spec) -> usize {
    if spec.level().is_some() {
        return usize::MAX;
    }
    let cells = spec.size().cells();
    let cells_to_spend = if cells <= 2500 && spec.density() <= 0.3 { 1_000_000 } else { 100_000 };
    (cells_to_spend / cells).min(20 * cells)
}

/// The board of a date, and its start cell: an intermediate board that needs no guess.
///
/// It is the first board of the date's stream that complete logic clears. That is a fact about
/// the boards and not about this solver, so it holds in every release.
///
/// `month` and `day` count from 1. They only seed the stream, so they are not checked against the
/// calendar. To play the board, use [`Board::Daily`](crate::session::Board::Daily).
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::solver::{daily, verdict};
///
/// let (layout, start) = daily(2027, 1, 31);
/// assert!(layout.is_zero(start));
/// assert!(verdict(&layout, start, &Progress::default()).is_solvable());
/// ```
pub fn daily(year: i16, month: i8, day: i8) -> (Layout, Coord) {
    let spec = Level::Intermediate.spec();
    let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
    let mut dice = Dice::new(date.cast_unsigned());
    let start = spec.size().coord(dice.below(spec.size().cells() as u32) as usize);
    loop {
        let layout = FirstProbe::Opening.deal(spec, start, dice.seed());
        if is_solvable(&layout.mine_grid(), start, &Progress::default()) {
            return (layout, start);
        }
    }
}

/// Whether complete logic clears `mines` from `start`, which must be safe.
fn is_solvable(mines: &Grid<bool>, start: Coord, progress: &Progress) -> bool {
    !has_coin_toss(mines, start)
        && Playthrough::new(mines, start).finish(progress) == Outcome::Cleared
}
