//! One module for each format. Each gives a [`Map`](super::Map) or a position, and nothing else.

pub(super) mod mbf;
pub(super) mod metasweeper;
pub(super) mod mine;
pub(crate) mod ron;
pub(super) mod share;
pub(super) mod tatham;
pub(super) mod typed;
pub(super) mod url;

use crate::rules::Grid;

/// Each row of `mines` as text.
fn rows(mines: &Grid<bool>, mine: char, safe: char) -> impl Iterator<Item = String> {
    mines.rows().map(move |row| row.iter().map(|&on| if on { mine } else { safe }).collect())
}

/// The low `width` bits of `value`, most significant first.
fn bits(value: usize, width: u32) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |bit| value >> bit & 1 == 1)
}
