//! Chances of a mine, as cells for people and as rows for scripts.

use buscaminas_core::rules::{Coord, Size};
use buscaminas_core::solver::Probabilities;
use buscaminas_core::text::whole_percent;

use super::{Cell, palette};

/// The characters that a chance takes.
pub(crate) const SIGN_WIDTH: usize = 2;
/// From this chance on, a cell is drawn as dangerous.
const HIGH_RISK: f64 = 0.5;

/// The chance at `at`, unless that cell is open.
pub(crate) fn cell(odds: &Probabilities, at: Coord) -> Option<Cell> {
    let (sign, style) = match odds.get(at)? {
        _ if odds.is_safe(at) => ("ok".into(), palette::GOOD),
        _ if odds.is_mine(at) => ("**".into(), palette::BAD),
        chance => (
            format!("{:02}", whole_percent(chance)).into(),
            if chance < HIGH_RISK { palette::PLAIN } else { palette::CAUTION },
        ),
    };
    Some(Cell { sign, style, mark: None })
}

/// Every chance, with `None` for an open cell.
pub(crate) fn rows(odds: &Probabilities, size: Size) -> Vec<Vec<Option<f64>>> {
    let row = |row| (0..size.cols()).map(|col| odds.get(Coord::new(row, col))).collect();
    (0..size.rows()).map(row).collect()
}
