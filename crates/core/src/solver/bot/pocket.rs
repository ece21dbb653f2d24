//! 50/50s that may lie ahead.
//!
//! Two cells side by side with one mine, or a square with two on a diagonal, cannot be told apart
//! once mines or the board's edge wall them in. Half of those layouts are lost whatever is played.

use super::what_if::{Budget, Counted, WhatIf};
use crate::solver::odds::{Field, Spot, Status};

/// A pocket is ignored if it looks less likely than this.
const UNLIKELY: f64 = 0.0005;
/// If it looks more likely than this, its layouts are counted.
const WORTH_COUNTING: f64 = 0.003;

/// Rows down and columns right from a pocket's first cell.
type Step = (isize, isize);

struct Pocket {
    /// One of its two ways to lie; in the other, these two lists swap.
    mines: &'static [Step],
    safe: &'static [Step],
    /// The only cells whose numbers would tell the two ways apart.
    walls: &'static [Step],
}

const POCKETS: [Pocket; 3] = [
    Pocket {
        mines: &[(0, 0)],
        safe: &[(0, 1)],
        walls: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Pocket {
        mines: &[(0, 0)],
        safe: &[(1, 0)],
        walls: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Pocket {
        mines: &[(0, 0), (1, 1)],
        safe: &[(0, 1), (1, 0)],
        walls: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

/// For each spot, the chance that it lies in a pocket, or is a mine in the wall of one.
pub(super) fn pockets(now: Counted, what_if: &mut WhatIf, budget: &mut Budget) -> Vec<f64> {
    let Counted { field, counter } = now;
    let blocked = blocked(now);
    let mut chances = vec![0.0; field.spots()];
    for first in field.unknown() {
        for pocket in &POCKETS {
            let mut chance = pocket.rough_chance(field, &blocked, first);
            if chance < UNLIKELY || !pocket.fits(field, first) {
                continue;
            }
            let cells = || pocket.cells(field, first);
            // The chances of cells beside numbers are far from independent.
            let beside_numbers = || cells().filter(|&(spot, _)| counter.is_frontier(spot)).count();
            if chance > WORTH_COUNTING && beside_numbers() > 1 {
                chance =
                    what_if.holds(now, cells(), budget).map_or(chance, |one_way| 2.0 * one_way);
            }
            cells().for_each(|(spot, _)| chances[spot] += chance);
        }
    }
    chances
}

/// For each spot, and a row past the last, the chance that it never shows a number.
fn blocked(Counted { field, counter }: Counted) -> Vec<f64> {
    let chance = |spot| match field.status(spot) {
        Status::Unknown => counter.chance(spot),
        Status::Mine | Status::Outside => 1.0,
        Status::Safe | Status::Open => 0.0,
    };
    let mut chances: Vec<f64> = (0..field.spots()).map(chance).collect();
    chances.resize(field.step(field.spots(), (1, 1)), 1.0);
    chances
}

impl Pocket {
    /// The chance that the pocket starts at `first`, if cells were independent.
    fn rough_chance(&self, field: &Field, blocked: &[f64], first: Spot) -> f64 {
        let blocked = |&step| blocked[field.step(first, step)];
        let walls: f64 = self.walls.iter().map(blocked).product();
        if walls < UNLIKELY {
            return 0.0;
        }
        let mines: f64 = self.mines.iter().map(blocked).product();
        let safe: f64 = self.safe.iter().map(|step| 1.0 - blocked(step)).product();
        2.0 * walls * mines * safe
    }

    fn fits(&self, field: &Field, first: Spot) -> bool {
        let mut inside = self.mines.iter().chain(self.safe);
        inside.all(|&step| field.status(field.step(first, step)) == Status::Unknown)
    }

    /// What each unknown cell must be for the pocket to start at `first`, lying its first way.
    fn cells(&self, field: &Field, first: Spot) -> impl Iterator<Item = (Spot, Status)> {
        let mines = self.mines.iter().chain(self.walls).map(|&step| (step, Status::Mine));
        let all = mines.chain(self.safe.iter().map(|&step| (step, Status::Safe)));
        all.map(move |(step, status)| (field.step(first, step), status))
            .filter(|&(spot, _)| field.status(spot) == Status::Unknown)
    }
}
