//! The bot's move, and why it chose it.

use crate::rules::Coord;

/// The cell that the bot would probe.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The cell to probe.
    pub cell: Coord,
    /// The chance that it holds a mine.
    pub risk: f64,
    /// A cell with the least risk: `cell` itself, unless another is safer.
    pub safest: Coord,
    /// The chance that `safest` holds a mine.
    pub least_risk: f64,
    /// Why this cell.
    pub motive: Motive,
}

impl Advice {
    /// Advice to probe a cell than which none is safer.
    pub(super) fn safest(cell: Coord, risk: f64, motive: Motive) -> Self {
        Self { cell, risk, safest: cell, least_risk: risk, motive }
    }
}

/// Why the bot chose a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Motive {
    /// The cell cannot hold a mine.
    ProvenSafe,
    /// Nothing is open yet, and games that start here are won most often.
    FirstMove,
    /// No cell is safer.
    Safest,
    /// No other move can ever settle this cell, so it is best to guess now and learn its number.
    FiftyFifty,
    /// A safer cell exists, but this one is likelier to lead to safe moves.
    Prospects,
    /// Every way to play on was searched, and none wins more often.
    Endgame {
        /// The exact chance of winning with the best play.
        win_chance: f64,
    },
    /// The position is too tangled to count: the risks are estimates, and this is the least.
    Estimate,
}
