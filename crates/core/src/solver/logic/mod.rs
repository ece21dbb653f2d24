//! Deduction: which cells are certain, and by what kind of reasoning.
//!
//! A [`KnownBoard`] holds what is known and applies the rules for one and two numbers. A
//! [`Playthrough`] plays a whole layout with them, and reaches for harder reasoning when they stall.

mod board;
mod frame;
mod playthrough;
mod pockets;
mod rival;

pub(super) use board::{Deduction, KnownBoard, Status};
pub(super) use frame::{Frame, Spot};
pub(super) use playthrough::{Outcome, Playthrough};

/// A kind of deduction, as [`Hint::technique`](super::Hint::technique) names it. Simpler
/// kinds compare as less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A number has all its mines, or just enough cells for them.
    OneNumber,
    /// Two numbers share some cells.
    TwoNumbers,
    /// Three or more numbers together.
    SeveralNumbers,
    /// The board's total of mines, with any numbers.
    MineCount,
}
