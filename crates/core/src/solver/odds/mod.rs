//! The exact chance of a mine in every covered cell.
//!
//! All layouts that fit the numbers and the total are equally likely, so a chance is a ratio of
//! two counts. The layouts are far too many to list, and are counted in four stages:
//!
//! 1. [`field`] settles the cells that a single number decides.
//! 2. [`frontier`] gathers the other cells beside numbers into groups, and those into components
//!    that share no number. The cells that touch no number are the *sea*.
//! 3. [`sweep`] walks along each component, and counts its layouts by their number of mines.
//! 4. [`totals`] finds in how many ways the rest of the board completes each such number.
//!
//! [`counter`] runs the stages, and turns to [`estimate`] for a component that is too tangled.
//! [`untangle`] then settles what simple logic proves, and counts again. [`redraw`] walks back
//! through the counts to draw one layout.

mod counter;
mod estimate;
mod field;
mod frontier;
mod redraw;
mod remainder;
mod route;
mod sweep;
mod totals;
mod untangle;
mod weight;

pub(super) use counter::Counter;
pub(super) use field::{Field, Spot, Status, bits};
pub(crate) use redraw::{NoLayout, Wanted, redraw};
pub(super) use remainder::{Settled, settled};

use super::Position;
use crate::job::Progress;
use crate::rules::{Coord, Grid};

/// Works out the chance of a mine in every covered cell, the total of mines included.
///
/// Past a fixed budget of steps, or once `progress` is cancelled, the answer is an estimate: see
/// [`Probabilities::is_exact`].
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::rules::{Coord, Grid, Size};
/// use buscaminas_core::solver::{Position, probabilities};
///
/// // The board `.1..` with one mine.
/// let mut numbers = Grid::filled(Size::new(1, 4)?, None);
/// numbers[Coord::new(0, 1)] = Some(1);
/// let odds = probabilities(&Position::new(numbers, 1), &Progress::default())?;
///
/// assert_eq!(odds.get(Coord::new(0, 0)), Some(0.5));
/// assert!(odds.is_safe(Coord::new(0, 3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn probabilities(position: &Position, progress: &Progress) -> Result<Probabilities, Clash> {
    let mut counter = Counter::default();
    let field = counter.solve(position, progress)?;

    let sea = counter.sea_chance();
    let mut chances = field.grid(|status| match status {
        Status::Unknown => Some(sea),
        Status::Mine => Some(1.0),
        Status::Safe => Some(0.0),
        Status::Open | Status::Outside => None,
    });
    for (spot, chance) in counter.frontier_chances() {
        chances[field.coord(spot)] = Some(chance);
    }
    Ok(Probabilities { chances, exact: counter.is_exact() })
}

/// The chance of a mine in each covered cell. It is exactly 0 or 1 only where that is proven.
#[derive(Clone, Debug, PartialEq)]
pub struct Probabilities {
    chances: Grid<Option<f64>>,
    exact: bool,
}

impl Probabilities {
    /// The chance of a mine at `at`, or `None` if the cell is open or off the board.
    #[inline]
    pub fn get(&self, at: Coord) -> Option<f64> {
        self.chances.get(at).copied().flatten()
    }

    /// Whether every layout was counted. If not, the chances between 0 and 1 are estimates, and
    /// some certain cells may be among them.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Whether `at` is covered and proven free of a mine.
    pub fn is_safe(&self, at: Coord) -> bool {
        self.get(at) == Some(0.0)
    }

    /// Whether `at` is proven to hold a mine.
    pub fn is_mine(&self, at: Coord) -> bool {
        self.get(at) == Some(1.0)
    }

    /// Each covered cell with its chance, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Coord, f64)> {
        self.chances.iter().filter_map(|(at, &chance)| Some((at, chance?)))
    }

    /// Each covered cell that is certain, and whether it is a mine.
    pub(super) fn certain(&self) -> impl Iterator<Item = (Coord, bool)> {
        let is_certain = |&(_, chance): &(Coord, f64)| chance == 0.0 || chance == 1.0;
        self.iter().filter(is_certain).map(|(at, chance)| (at, chance == 1.0))
    }
}

/// Why no layout fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clash {
    /// A number is larger than the count of covered cells around it.
    NoRoom {
        /// The number's cell.
        at: Coord,
        /// What it shows.
        number: u8,
        /// The covered cells that touch it.
        covered: u8,
    },
    /// The number in this cell and those near it contradict one another.
    Numbers(Coord),
    /// The numbers need more mines than the board has.
    TooFewMines {
        /// The board's total.
        total: usize,
        /// The numbers need at least this many.
        least: usize,
    },
    /// The board has more mines than its covered cells can take.
    TooManyMines {
        /// The board's total.
        total: usize,
        /// No more than this many fit.
        most: usize,
    },
    /// The numbers allow fewer mines than this total, and more, but not the total itself.
    Total(usize),
}
