//! Cells as indices into a board with a margin, so that no step to a neighbour needs an edge check.

use crate::rules::{Coord, Size};

/// A cell's index in a [`Frame`].
pub(crate) type Spot = usize;

/// Numbers up to two cells apart can share a neighbour.
const MARGIN: usize = 2;

/// The steps (down, right) to a cell's neighbours, in reading order: step `7 - k` undoes step `k`.
pub(super) const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Some of a cell's neighbours: bit `k` stands for the one in direction `k`.
pub(crate) type Mask = u8;

/// The numbering of a board's cells. One row's right margin is the next row's left margin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    size: Size,
    stride: usize,
    steps: [isize; 8],
}

impl Frame {
    pub(crate) fn new(size: Size) -> Self {
        let stride = size.cols() + MARGIN;
        Self { size, stride, steps: DIRECTIONS.map(|(down, right)| down * stride as isize + right) }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The length of a vector with an item for each spot, the margin included.
    pub(crate) fn len(&self) -> usize {
        (self.size.rows() + 2 * MARGIN) * self.stride + MARGIN
    }

    pub(crate) fn spot(&self, at: Coord) -> Spot {
        (at.row() + MARGIN) * self.stride + at.col() + MARGIN
    }

    /// The cell at `spot`, which must not be in the margin.
    pub(crate) fn coord(&self, spot: Spot) -> Coord {
        Coord::new(spot / self.stride - MARGIN, spot % self.stride - MARGIN)
    }

    /// The spots of each row, top to bottom.
    pub(crate) fn rows(&self) -> impl Iterator<Item = std::ops::Range<Spot>> + use<> {
        let frame = *self;
        (0..frame.size.rows()).map(move |row| {
            let first = frame.spot(Coord::new(row, 0));
            first..first + frame.size.cols()
        })
    }

    /// Every spot on the board, in reading order.
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        self.rows().flatten()
    }

    pub(crate) fn step(&self, spot: Spot, down: isize, right: isize) -> Spot {
        spot.wrapping_add_signed(down * self.stride as isize + right)
    }

    /// The step (down, right) along the wall that `mask` makes, if it is just one side of a cell.
    pub(crate) fn along(&self, mask: Mask) -> Option<(isize, isize)> {
        match mask {
            0b0000_0111 | 0b1110_0000 => Some((0, 1)),
            0b0010_1001 | 0b1001_0100 => Some((1, 0)),
            _ => None,
        }
    }

    /// The eight spots around `spot`, in the order of [`DIRECTIONS`].
    pub(crate) fn around(&self, spot: Spot) -> [Spot; 8] {
        self.steps.map(|step| spot.wrapping_add_signed(step))
    }

    /// The spots around `spot` that `mask` selects.
    pub(crate) fn select(&self, spot: Spot, mut mask: Mask) -> impl Iterator<Item = Spot> + use<> {
        let steps = self.steps;
        std::iter::from_fn(move || {
            let step = steps.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(spot.wrapping_add_signed(*step))
        })
    }
}
