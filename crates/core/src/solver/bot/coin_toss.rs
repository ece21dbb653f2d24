//! 50/50s: cells that no number can ever tell apart.

use rustc_hash::FxHashSet;

use crate::solver::odds::{Field, Spot, Status};

/// Longer chains are not followed: they almost always pass a cell that can settle them.
const LONGEST_CHAIN: usize = 16;

/// A cell of each 50/50 that no other move can settle. The coin must be tossed some time, and the
/// sooner it is, the more its numbers help.
///
/// Two cells with one mine between them are *linked*, and a chain of links has two ways to lie.
pub(super) fn unavoidable(field: &Field) -> impl Iterator<Item = Spot> {
    let mut seen = FxHashSet::default();
    field.clues().filter(|&clue| is_link(field, clue)).filter_map(move |link| {
        let start = field.unknown_neighbours(link).next().filter(|cell| !seen.contains(cell))?;
        let chain = chain_from(field, start)?;
        let cells = || chain.iter().map(|&(cell, _)| cell);
        let side = |spot| chain.iter().find(|link| link.0 == spot).map_or(0, |link| link.1);
        is_sealed(field, cells(), side).then(|| {
            seen.extend(cells());
            start
        })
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

/// Whether nothing can ever tell apart the two ways in which `chain` can lie: both hold as many
/// mines, and give every cell around the same number. `side` is 1 for the mines of one way, -1 for
/// those of the other, and 0 off the chain.
pub(crate) fn is_sealed(
    field: &Field,
    chain: impl Iterator<Item = Spot>,
    side: impl Fn(Spot) -> i32,
) -> bool {
    let is_blind = |onlooker| {
        matches!(field.status(onlooker), Status::Mine | Status::Outside)
            || side(onlooker) != 0
            || field.unknown_neighbours(onlooker).map(&side).sum::<i32>() == 0
    };
    let is_hidden = |&cell: &Spot| field.neighbours(cell).into_iter().all(is_blind);
    let sides = chain.map(|cell| Some(cell).filter(is_hidden).map(&side));
    sides.sum::<Option<i32>>() == Some(0)
}
