//! The simplest deduction on a board, with a reason that is complete.

#[cfg(test)]
mod catalogue;
mod choose;
pub(super) mod explain;
mod pattern;
mod proof;
mod reason;
pub(super) mod shapes;

pub(crate) use choose::{about, next_step};
pub(super) use choose::{focused, is_safe_nearby, proven_mine};
pub use choose::{hint, safe_move};
pub use pattern::{Form, Pattern};
pub use proof::Claim;
pub(super) use proof::Prover;
pub(crate) use reason::{Clue, Count, Reason, Refutation};
pub(crate) use shapes::{Overlap, Wall};

use super::Technique;
use crate::rules::{Coord, Grid};

/// A move to make, and why. Its words come from [`Say`](crate::text::Say).
#[derive(Clone, Debug)]
pub struct Hint {
    cell: Coord,
    kind: HintKind,
    is_flagged: bool,
    reason: Reason,
    /// The start cell, if the reason takes it as safe without opening it.
    start: Option<Coord>,
}

/// Which deduction a hint prefers, where there are several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Focus {
    /// The simplest.
    #[default]
    Anywhere,
    /// One near where the player is working, even if a simpler one lies far away.
    Near(Coord),
    /// Of the simplest kind on offer, the pattern that is being taught.
    Pattern(Pattern),
}

/// What a hint says of its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HintKind {
    /// It is proven safe.
    Safe,
    /// It is a proven mine.
    Mine,
    /// Nothing is certain, and this is the best cell to try.
    Guess,
}

impl Hint {
    fn new(cell: Coord, kind: HintKind, reason: Reason) -> Self {
        Self { cell, kind, is_flagged: false, reason, start: None }
    }

    /// The same hint, for a board with these flags.
    fn among(self, flags: &Grid<bool>) -> Self {
        Self { is_flagged: flags.get(self.cell) == Some(&true), ..self }
    }

    /// The cell to probe or to flag.
    pub fn cell(&self) -> Coord {
        self.cell
    }

    /// Whether the cell is safe, a mine or a guess.
    pub fn kind(&self) -> HintKind {
        self.kind
    }

    /// Whether the cell is proven safe and yet has a flag.
    pub fn is_wrong_flag(&self) -> bool {
        self.is_flagged && self.kind == HintKind::Safe
    }

    /// The kind of deduction, or `None` for a guess, a first probe or the start cell.
    pub fn technique(&self) -> Option<Technique> {
        self.reason.technique()
    }

    /// The deduction's name, or `None` for a guess, a first probe or the start cell.
    pub fn pattern(&self) -> Option<Pattern> {
        self.reason.pattern()
    }

    /// Whether the pattern appears only once known mines are subtracted.
    pub fn form(&self) -> Form {
        self.reason.form()
    }

    /// All the cells that the reason proves safe, in reading order.
    pub fn safe_cells(&self) -> Vec<Coord> {
        self.proven_cells(HintKind::Safe)
    }

    /// All the new mines that the reason proves, in reading order.
    pub fn mine_cells(&self) -> Vec<Coord> {
        self.proven_cells(HintKind::Mine)
    }

    fn proven_cells(&self, kind: HintKind) -> Vec<Coord> {
        let claims = self.reason.conclusions().filter(|claim| claim.kind() == kind);
        in_order(claims.map(|claim| claim.cell).chain((self.kind == kind).then_some(self.cell)))
    }

    /// The open numbers that the reason rests on, in reading order.
    pub fn numbers(&self) -> Vec<Coord> {
        in_order(self.reason.clues().iter().map(|clue| clue.at))
    }

    /// The mines, proven earlier, that the reason rests on, in reading order.
    pub fn known_mines(&self) -> Vec<Coord> {
        match &self.reason {
            Reason::MineCount(count, _) => count.known.clone(),
            reason => in_order(reason.clues().iter().flat_map(|clue| clue.known.clone())),
        }
    }

    /// The other covered cells that the reason speaks of, in reading order.
    pub fn related_cells(&self) -> Vec<Coord> {
        let cells = self.reason.clues().iter().flat_map(|clue| clue.cells.clone());
        in_order(cells.filter(|&at| at != self.cell))
    }

    pub(crate) fn is_flagged(&self) -> bool {
        self.is_flagged
    }

    pub(crate) fn start(&self) -> Option<Coord> {
        self.start
    }

    pub(crate) fn reason(&self) -> &Reason {
        &self.reason
    }
}

fn in_order(cells: impl Iterator<Item = Coord>) -> Vec<Coord> {
    let mut cells: Vec<Coord> = cells.collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}
