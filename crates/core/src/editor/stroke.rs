//! Drawing mines and given cells by dragging.

use super::history::Toggled;
use crate::map::Draft;
use crate::rules::{Coord, Size};

/// What a stroke does to the cells that it touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Puts a mine in each, or gives it.
    Place,
    /// Takes that away.
    Remove,
}

/// What a stroke places or removes. No cell is both a mine and given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layer {
    /// Mines. One drawn on a given cell takes its place.
    Mines,
    /// Given cells. The stroke passes over mines, so that it cannot spoil a picture.
    Given,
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
    layer: Layer,
    brush: Brush,
    last: Coord,
    /// The cells that it changed. A brush changes none twice.
    painted: Toggled,
}

impl Stroke {
    pub(super) fn new(layer: Layer, at: Coord, brush: Brush) -> Self {
        Self { layer, brush, last: at, painted: Toggled::default() }
    }

    pub(super) fn has_painted(&self) -> bool {
        self.changes() > 0
    }

    /// How many changes it has made so far.
    pub(super) fn changes(&self) -> usize {
        self.painted.mines.len() + self.painted.given.len()
    }

    pub(super) fn into_painted(self) -> Toggled {
        self.painted
    }

    /// Paints the way to `to`, and gives the number of mines that the draft gained.
    pub(super) fn drag(&mut self, to: Coord, symmetry: Symmetry, draft: &mut Draft) -> isize {
        let (size, before) = (draft.mines.size(), self.painted.mines.len());
        let wanted = self.brush == Brush::Place;
        for at in line(self.last, to).flat_map(|at| symmetry.images(size, at)) {
            if self.layer == Layer::Mines && draft.mines[at] != wanted {
                draft.mines[at] = wanted;
                self.painted.mines.push(at);
            }
            let has_changed = match (self.layer, self.brush) {
                (Layer::Given, Brush::Place) => !draft.mines[at] && draft.given.insert(at),
                (Layer::Given, Brush::Remove) | (Layer::Mines, Brush::Place) => {
                    draft.given.remove(&at)
                }
                (Layer::Mines, Brush::Remove) => false,
            };
            self.painted.given.extend(has_changed.then_some(at));
        }
        self.last = to;
        (self.painted.mines.len() - before).cast_signed() * if wanted { 1 } else { -1 }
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
