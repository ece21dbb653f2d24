//! 50/50s: cells that no number can ever tell apart.

use super::what_if::{Budget, Counted, WhatIf};
use crate::solver::odds::{Field, Spot, Status};

/// Longer chains are not followed: they almost always pass a cell that can settle them.
const LONGEST_CHAIN: usize = 16;

/// A cell of a 50/50 that no other move can settle. The coin must be tossed some time, and the
/// sooner it is, the more its numbers help.
///
/// Two cells with one mine between them are *linked*, and a chain of links has two ways to lie.
/// If both hold as many mines, and give every cell around the same number, nothing can tell which
/// is true.
pub(super) fn unavoidable(field: &Field) -> Option<Spot> {
    let mut seen = Vec::new();
    field.clues().filter(|&clue| is_link(field, clue)).find_map(|link| {
        let start = field.unknown_neighbours(link).next().filter(|cell| !seen.contains(cell))?;
        let chain = chain_from(field, start)?;
        seen = chain.iter().map(|&(cell, _)| cell).collect();
        is_hidden(field, &chain).then_some(start)
    })
}

fn is_link(field: &Field, spot: Spot) -> bool {
    field.status(spot) == Status::Open && field.unknown_count(spot) == 2
}

/// The cells linked to `start`, with 1 for those that hold a mine when it does, and -1 for those
/// that hold one when it does not.
fn chain_from(field: &Field, start: Spot) -> Option<Vec<(Spot, i32)>> {
    let mut chain = vec![(start, 1)];
    for next in 0..=LONGEST_CHAIN {
        let Some(&(cell, side)) = chain.get(next) else { return Some(chain) };
        for link in field.neighbours(cell).into_iter().filter(|&spot| is_link(field, spot)) {
            for other in field.unknown_neighbours(link) {
                if chain.iter().all(|&(known, _)| known != other) {
                    chain.push((other, -side));
                }
            }
        }
    }
    None
}

fn is_hidden(field: &Field, chain: &[(Spot, i32)]) -> bool {
    let side = |spot| chain.iter().find(|&&(cell, _)| cell == spot).map_or(0, |&(_, side)| side);
    let is_blind = |onlooker| {
        matches!(field.status(onlooker), Status::Mine | Status::Outside)
            || side(onlooker) != 0
            || field.unknown_neighbours(onlooker).map(side).sum::<i32>() == 0
    };
    chain.iter().map(|&(_, side)| side).sum::<i32>() == 0
        && chain.iter().flat_map(|&(cell, _)| field.neighbours(cell)).all(is_blind)
}

/// A shape that hides a 50/50 when mines or the board's edge wall it in. Its cells are given as
/// rows down and columns right from its first.
struct Pocket {
    /// One of its two ways to lie; in the other, these two lists swap.
    mines: &'static [(isize, isize)],
    safe: &'static [(isize, isize)],
    /// The only cells whose numbers would tell the two ways apart.
    walls: &'static [(isize, isize)],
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

/// A pocket is ignored if it looks less likely than this, and counted exactly if it looks more
/// likely than that.
const UNLIKELY: f64 = 0.0005;
const WORTH_COUNTING: f64 = 0.003;

/// For each spot, the chance that it lies in a hidden 50/50, or is a mine in the wall of one.
/// `None` once the budget is spent.
pub(super) fn pockets(now: Counted, what_if: &mut WhatIf, budget: &mut Budget) -> Option<Vec<f64>> {
    let Counted { field, counter } = now;
    budget.spend(field.unknown_cells() / 4)?;
    let mut chances = vec![0.0; field.spots()];
    for (first, pocket) in field.unknown().flat_map(|spot| POCKETS.iter().map(move |p| (spot, p))) {
        let Some(mut chance) = pocket.rough_chance(now, first) else { continue };
        let cells = || pocket.cells(field, first);
        // The chances of cells beside numbers are far from independent.
        if chance > WORTH_COUNTING && cells().filter(|cell| counter.is_frontier(cell.0)).count() > 1
        {
            chance = 2.0 * what_if.holds(now, cells(), budget)?;
        }
        cells().for_each(|(spot, _)| chances[spot] += chance);
    }
    Some(chances)
}

impl Pocket {
    /// The chance that the pocket starts at `first` if cells were independent, unless it is slight.
    fn rough_chance(&self, Counted { field, counter }: Counted, first: Spot) -> Option<f64> {
        let risk = |&step| {
            let spot = field.step(first, step);
            (field.status(spot) == Status::Unknown).then(|| counter.chance(spot))
        };
        let mut chance = 2.0;
        for step in self.safe {
            chance *= 1.0 - risk(step)?;
        }
        for step in self.mines {
            chance *= risk(step)?;
        }
        for &step in self.walls {
            let wall = field.step(first, step);
            chance *= match field.status(wall) {
                Status::Unknown => counter.chance(wall),
                Status::Mine | Status::Outside => 1.0,
                Status::Safe | Status::Open => 0.0,
            };
            if chance < UNLIKELY {
                return None;
            }
        }
        Some(chance)
    }

    /// What each unknown cell must be for the pocket to start at `first`, lying its first way.
    fn cells(&self, field: &Field, first: Spot) -> impl Iterator<Item = (Spot, Status)> {
        let mines = self.mines.iter().chain(self.walls).map(|&step| (step, Status::Mine));
        let all = mines.chain(self.safe.iter().map(|&step| (step, Status::Safe)));
        all.map(move |(step, status)| (field.step(first, step), status))
            .filter(|&(spot, _)| field.status(spot) == Status::Unknown)
    }
}
