//! Spots the commonest reason that a layout needs a guess, far faster than playing it.

use crate::rules::{Coord, Grid};

/// Whether some mine could change places with the safe cell beside it and leave every other number
/// as it is. No reasoning can tell the two apart, unless that cell is `start`.
///
/// Only the cells beyond the two ends of the pair touch one and not the other, so this happens when
/// all of those are mines or off the board.
pub(super) fn has_coin_toss(mines: &Grid<bool>, start: Coord) -> bool {
    let is_silent = |row: usize, col: usize| mines.get(Coord::new(row, col)) != Some(&false);
    // Stepping back from 0 wraps round to a place off the board.
    let three = |middle: usize| [middle.wrapping_sub(1), middle, middle + 1].into_iter();
    let ends = |first: usize| [first.wrapping_sub(1), first + 2].into_iter();
    mines.iter().any(|(at, &is_mine)| {
        let (row, col) = (at.row(), at.col());
        let differs =
            |other: Coord| mines.get(other) == Some(&!is_mine) && at != start && other != start;
        (ends(col).all(|col| three(row).all(|row| is_silent(row, col)))
            && differs(Coord::new(row, col + 1)))
            || (ends(row).all(|row| three(col).all(|col| is_silent(row, col)))
                && differs(Coord::new(row + 1, col)))
    })
}
