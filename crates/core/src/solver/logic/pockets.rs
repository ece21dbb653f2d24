//! The parts of a board that have nothing to do with each other, but for the total of mines.

use super::{KnownBoard, Spot};

/// The undecided cells in *pockets*: no cell of one touches a cell of another, or shares a number
/// with it.
pub(super) fn pockets(board: &KnownBoard) -> impl Iterator<Item = Vec<Spot>> {
    let mut is_taken = vec![false; board.frame().len()];
    board.undecided().filter_map(move |first| {
        let mut take = |spot: &Spot| !std::mem::replace(&mut is_taken[*spot], true);
        let mut pocket = vec![Some(first).filter(&mut take)?];
        let mut next = 0;
        while let Some(&spot) = pocket.get(next) {
            let links = board.numbers_around(spot).chain([spot]);
            pocket.extend(links.flat_map(|link| board.undecided_around(link)).filter(&mut take));
            next += 1;
        }
        Some(pocket)
    })
}
