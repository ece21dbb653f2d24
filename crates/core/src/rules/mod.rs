//! The board and the game played on it. Nothing here knows about time, files or screens. Moves
//! reach the game through a [`Session`](crate::session::Session).
//!
//! ```
//! use buscaminas_core::rules::{Census, Content, Coord, Layout, Size};
//!
//! // The board `.*..`
//! let layout = Layout::with_mines(Size::new(1, 4)?, [Coord::new(0, 1)]);
//!
//! assert_eq!(layout.content(Coord::new(0, 2)), Content::Number(1));
//! assert_eq!(Census::of(&layout).bbbv, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod census;
mod game;
mod geometry;
mod grid;
mod guess_rule;
mod layout;
mod moves;
mod placement;
mod spec;
mod tile;
mod zini;

pub use census::Census;
pub(crate) use census::seen_bbbv;
pub use game::WinRule;
pub(crate) use game::{Game, Rules};
pub use geometry::{Coord, DEFAULT_COLS, DEFAULT_ROWS, MAX_SIDE, Patch, Size, SizeError, Way};
pub use grid::Grid;
pub use guess_rule::GuessRule;
pub use layout::{Content, Layout};
pub use moves::{Ending, IllegalMove, Move, Victory};
#[doc(hidden)]
pub use placement::Dice;
pub use placement::FirstProbe;
pub use spec::{Level, MineCountError, Spec};
pub use tile::Tile;
pub use zini::greedy_zini;
pub(crate) use zini::greedy_zini_beyond;

/// Builds a layout from rows such as `"..* ..."`: `*` is a mine and white space ends a row.
#[cfg(test)]
pub(crate) fn sketch(rows: &str) -> Layout {
    let rows: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    Layout::new(&Grid::from_fn(size, |at| rows[at.row()][at.col()] == b'*'))
}
