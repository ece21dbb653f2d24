//! Drawing mines by dragging.

use crate::rules::{Coord, Grid, Size};

/// What a stroke does to the cells that it touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Puts a mine in each.
    Place,
    /// Takes their mines away.
    Remove,
}

/// Where a stroke is repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// Nowhere.
    #[default]
    None,
    /// Left and right mirror each other.
    LeftRight,
    /// Top and bottom mirror each other.
    TopBottom,
    /// All four quarters mirror each other.
    Both,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: [Self; 4] = [Self::None, Self::LeftRight, Self::TopBottom, Self::Both];

    /// The cells that a brush on `at` paints, each once; none if `at` is off the board.
    pub fn images(self, size: Size, at: Coord) -> impl Iterator<Item = Coord> {
        let mirrored = |place: usize, length: usize, wanted: bool| {
            let image = length.checked_sub(place + 1);
            [image.map(|_| place), image.filter(|&image| wanted && image != place)]
                .into_iter()
                .flatten()
        };
        let cols = mirrored(at.col(), size.cols(), matches!(self, Self::LeftRight | Self::Both));
        mirrored(at.row(), size.rows(), matches!(self, Self::TopBottom | Self::Both))
            .flat_map(move |row| cols.clone().map(move |col| Coord::new(row, col)))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Stroke {
    brush: Brush,
    last: Coord,
    /// The cells that it changed. A brush changes none twice.
    painted: Vec<Coord>,
}

impl Stroke {
    pub(super) fn new(at: Coord, brush: Brush) -> Self {
        Self { brush, last: at, painted: Vec::new() }
    }

    pub(super) fn brush(&self) -> Brush {
        self.brush
    }

    pub(super) fn has_painted(&self) -> bool {
        !self.painted.is_empty()
    }

    pub(super) fn into_painted(self) -> Vec<Coord> {
        self.painted
    }

    /// Paints the way to `to`, and gives the number of cells that changed.
    pub(super) fn drag(&mut self, to: Coord, symmetry: Symmetry, mines: &mut Grid<bool>) -> usize {
        let (size, before) = (mines.size(), self.painted.len());
        let wanted = self.brush == Brush::Place;
        for at in line(self.last, to).flat_map(|at| symmetry.images(size, at)) {
            if mines[at] != wanted {
                mines[at] = wanted;
                self.painted.push(at);
            }
        }
        self.last = to;
        self.painted.len() - before
    }
}

/// The touching cells nearest to the straight line between two cells, both included.
fn line(from: Coord, to: Coord) -> impl Iterator<Item = Coord> {
    let steps = from.distance(to).max(1);
    let between = move |from: usize, to: usize, step: usize| {
        (from * (steps - step) + to * step + steps / 2) / steps
    };
    (0..=steps).map(move |step| {
        Coord::new(between(from.row(), to.row(), step), between(from.col(), to.col(), step))
    })
}
