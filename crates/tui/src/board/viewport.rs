//! Which cells show, and where. The same mapping serves painting and the mouse.

use std::ops::Range;

use buscaminas_core::pointer::Spot;
use buscaminas_core::rules::{Coord, Size};
use crossterm::event::MouseEvent;
use ratatui::layout::{Position, Rect};

use crate::canvas::extent;

/// The part of a board that is on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Viewport {
    pub area: Rect,
    pub scale: Scale,
    pub board: Size,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

/// The size of a cell. A character is about twice as tall as wide, so each looks square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scale {
    Small = 1,
    Medium = 2,
    Large = 3,
}

impl Scale {
    pub(crate) const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    pub(crate) fn height(self) -> u16 {
        self as u16
    }

    pub(crate) fn width(self) -> u16 {
        2 * self.height()
    }
}

impl Viewport {
    /// As many cells from `corner` on as fit `area`, and always at least one.
    pub(crate) fn new(area: Rect, scale: Scale, board: Size, corner: Coord) -> Self {
        let shown = |first: usize, room: u16, all: usize| {
            let count = usize::from(room).clamp(1, all);
            let first = first.min(all - count);
            first..first + count
        };
        let rows = shown(corner.row(), area.height / scale.height(), board.rows());
        let cols = shown(corner.col(), area.width / scale.width(), board.cols());
        let (width, height) =
            (extent(cols.len()) * scale.width(), extent(rows.len()) * scale.height());
        Self { area: Rect { width, height, ..area }.intersection(area), scale, board, rows, cols }
    }

    /// The corner from which a viewport of this size has `at` in its middle.
    pub(crate) fn corner_around(&self, at: Coord) -> Coord {
        let first = |shown: &Range<usize>, at: usize| at.saturating_sub(shown.len() / 2);
        Coord::new(first(&self.rows, at.row()), first(&self.cols, at.col()))
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.rows.len() * self.cols.len() == self.board.cells()
    }

    pub(crate) fn shows(&self, at: Coord) -> bool {
        self.rows.contains(&at.row()) && self.cols.contains(&at.col())
    }

    /// The place of a shown cell among those shown, in reading order.
    pub(crate) fn index(&self, at: Coord) -> usize {
        (at.row() - self.rows.start) * self.cols.len() + at.col() - self.cols.start
    }

    /// A mark for each shown cell, by its [`Viewport::index`], with none of them set.
    pub(crate) fn no_marks(&self) -> Vec<bool> {
        vec![false; self.rows.len() * self.cols.len()]
    }

    pub(crate) fn mark(&self, marks: &mut [bool], cells: impl Iterator<Item = Coord>) {
        cells.filter(|&at| self.shows(at)).for_each(|at| marks[self.index(at)] = true);
    }

    /// The shown cell that is nearest to `at`.
    pub(crate) fn nearest(&self, at: Coord) -> Coord {
        let within = |shown: &Range<usize>, at: usize| at.clamp(shown.start, shown.end - 1);
        Coord::new(within(&self.rows, at.row()), within(&self.cols, at.col()))
    }

    /// The top left character of a shown cell.
    pub(crate) fn place(&self, at: Coord) -> Position {
        Position {
            x: self.area.x + extent(at.col() - self.cols.start) * self.scale.width(),
            y: self.area.y + extent(at.row() - self.rows.start) * self.scale.height(),
        }
    }

    /// The character that holds a shown cell's sign.
    pub(crate) fn sign_place(&self, at: Coord) -> Position {
        let Position { x, y } = self.place(at);
        Position { x: x + (self.scale.width() - 1) / 2, y: y + (self.scale.height() - 1) / 2 }
    }

    /// `part` of the viewport, grown until it cuts through no cell.
    pub(crate) fn whole_cells(&self, part: Rect) -> Rect {
        let grow = |origin: u16, start: u16, end: u16, side: u16| {
            let (first, last) =
                ((start - origin) / side * side, (end - origin).next_multiple_of(side));
            (origin + first, last - first)
        };
        let (x, width) = grow(self.area.x, part.x, part.right(), self.scale.width());
        let (y, height) = grow(self.area.y, part.y, part.bottom(), self.scale.height());
        Rect { x, y, width, height }.intersection(self.area)
    }

    /// The cell that the mouse is on.
    pub(crate) fn cell_under(&self, event: MouseEvent) -> Option<Coord> {
        self.spot(Position::new(event.column, event.row)).cell(self.board)
    }

    /// Where on the board the character at `position` lies.
    pub(crate) fn spot(&self, position: Position) -> Spot {
        if !self.area.contains(position) {
            return Spot::AWAY;
        }
        let cells = |first: usize, offset: u16, side: u16| {
            first as f32 + (f32::from(offset) + 0.5) / f32::from(side)
        };
        Spot::from_cells(
            cells(self.cols.start, position.x - self.area.x, self.scale.width()),
            cells(self.rows.start, position.y - self.area.y, self.scale.height()),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_of_a_cell_is_that_cell_to_the_mouse() {
        let board = Size::new(1000, 1000).unwrap();
        for scale in Scale::ALL {
            let viewport =
                Viewport::new(Rect::new(3, 2, 41, 17), scale, board, Coord::new(999, 500));
            for position in Rect::new(0, 0, 50, 25).positions() {
                let cell = viewport.spot(position).cell(board);
                assert_eq!(cell.is_some(), viewport.area.contains(position));
                if let Some(Position { x, y }) = cell.map(|at| viewport.place(at)) {
                    assert!(Rect::new(x, y, scale.width(), scale.height()).contains(position));
                }
            }
        }
    }
}
