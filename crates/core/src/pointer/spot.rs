//! Where the pointer is, and where it has been.

use std::time::Duration;

use super::Input;
use crate::rules::{Coord, Size};

/// Where the pointer is, in sixteenths of a cell from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// Rightwards.
    pub x: i16,
    /// Downwards.
    pub y: i16,
}

impl Spot {
    /// The steps along one side of a cell.
    pub(crate) const PER_CELL: i16 = 16;
    /// Nowhere near the board.
    pub const AWAY: Self = Self { x: i16::MIN, y: i16::MIN };

    /// The spot `x` cells right of the corner and `y` cells below it.
    pub fn from_cells(x: f32, y: f32) -> Self {
        let steps = |cells: f32| (cells * f32::from(Self::PER_CELL)).floor() as i16;
        Self { x: steps(x), y: steps(y) }
    }

    /// The middle of a cell.
    pub fn centre_of(at: Coord) -> Self {
        Self::from_cells(at.col() as f32 + 0.5, at.row() as f32 + 0.5)
    }

    /// `[x, y]` in cells.
    pub fn in_cells(self) -> [f32; 2] {
        [self.x, self.y].map(|steps| f32::from(steps) / f32::from(Self::PER_CELL))
    }

    /// The cell at this spot on a board of `size`, or `None` off the board.
    pub fn cell(self, size: Size) -> Option<Coord> {
        let index = |steps: i16| usize::try_from(steps.div_euclid(Self::PER_CELL)).ok();
        Some(Coord::new(index(self.y)?, index(self.x)?)).filter(|&at| size.contains(at))
    }
}

/// One point of the pointer's path through a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trace {
    /// The game clock's reading.
    pub time: Duration,
    /// What the mouse did.
    pub input: Input,
    /// Where.
    pub spot: Spot,
}
