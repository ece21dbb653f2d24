//! Scrolling and zooming a board.

use std::ops::Range;

use buscaminas_core::rules::{Coord, Size, Way};
use buscaminas_core::store::CellSize;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::{Scale, Stage, Viewport};
use crate::keys::wheel_way;

/// The cells kept in sight beyond the cursor.
const MARGIN: usize = 2;
/// The cells that one notch of the wheel scrolls.
const NOTCH: isize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CameraMove {
    Scroll(Way),
    Zoom(Zoom),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zoom {
    In,
    Out,
    /// To the largest scale at which the board fits.
    Fit,
}

impl Say for CameraMove {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Scroll(_) => tr!(text, "do-scroll"),
            Self::Zoom(Zoom::In) => tr!(text, "do-zoom-in"),
            Self::Zoom(Zoom::Out) => tr!(text, "do-zoom-out"),
            Self::Zoom(Zoom::Fit) => tr!(text, "do-zoom-fit"),
        }
    }
}

/// How far a board is scrolled and zoomed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Camera {
    corner: Coord,
    /// `None` picks the largest scale at which the board fits.
    scale: Option<Scale>,
    /// The viewport that was last centred. Another size calls for that again.
    framed: Rect,
    /// Where the middle button last had hold of the board.
    grip: Option<Position>,
}

impl Camera {
    pub(crate) fn stage(self, area: Rect, board: Size) -> Stage {
        Stage::new(area, board, self.scale, self.corner)
    }

    /// As [`Camera::stage`], for a board with many words: its cells shrink to leave them a panel.
    pub(crate) fn stage_with_panel(self, area: Rect, board: Size) -> Stage {
        Stage::new(area, board, self.scale.or(Stage::scale_with_panel(area, board)), self.corner)
    }

    /// As [`Camera::stage`], with cells of the size that the player has set unless they zoom.
    pub(crate) fn stage_at(self, cells: CellSize, area: Rect, board: Size) -> Stage {
        let usual = match cells {
            CellSize::Fit => None,
            CellSize::Small => Some(Scale::Small),
            CellSize::Medium => Some(Scale::Medium),
            CellSize::Large => Some(Scale::Large),
        };
        Self { scale: self.scale.or(usual), ..self }.stage(area, board)
    }

    pub(crate) fn apply(&mut self, viewport: &Viewport, by: CameraMove) {
        match by {
            CameraMove::Scroll(way) => self.scroll(viewport, way.offset(NOTCH)),
            CameraMove::Zoom(zoom) => self.zoom(viewport, zoom),
        }
    }

    fn zoom(&mut self, viewport: &Viewport, zoom: Zoom) {
        self.scale = match (zoom, viewport.scale) {
            (Zoom::In, Scale::Small) | (Zoom::Out, Scale::Large) => Some(Scale::Medium),
            (Zoom::In, Scale::Medium | Scale::Large) => Some(Scale::Large),
            (Zoom::Out, Scale::Small | Scale::Medium) => Some(Scale::Small),
            (Zoom::Fit, _) => None,
        };
    }

    /// Scrolls as little as will show `at` and the cells around it.
    pub(crate) fn follow(&mut self, viewport: &Viewport, at: Coord) {
        let first = |shown: &Range<usize>, at: usize| {
            let margin = MARGIN.min(shown.len().saturating_sub(1) / 2);
            let least = (at + margin + 1).saturating_sub(shown.len());
            shown.start.max(least).min(at.saturating_sub(margin))
        };
        self.corner = Coord::new(first(&viewport.rows, at.row()), first(&viewport.cols, at.col()));
    }

    pub(crate) fn centre(&mut self, viewport: &Viewport, at: Coord) {
        (self.corner, self.framed) = (viewport.corner_around(at), viewport.area);
    }

    /// Keeps `cursor` in sight when the screen, the board or the zoom changes.
    pub(crate) fn fit(&mut self, viewport: &Viewport, cursor: Coord) {
        if self.framed != viewport.area {
            self.centre(viewport, cursor);
        }
    }

    /// Scrolls with the wheel, and lets the middle button drag a board that is larger than its
    /// viewport. Says whether it was dragged.
    pub(crate) fn mouse(&mut self, viewport: &Viewport, event: MouseEvent) -> bool {
        let to = Position::new(event.column, event.row);
        match (event.kind, self.grip) {
            (MouseEventKind::Down(button), _) => {
                self.grip = (button == MouseButton::Middle).then_some(to);
            }
            (MouseEventKind::Drag(MouseButton::Middle), Some(from)) if !viewport.is_whole() => {
                let cells =
                    |from: u16, to: u16, side: u16| (from as isize - to as isize) / side as isize;
                let scale = viewport.scale;
                let by = (cells(from.y, to.y, scale.height()), cells(from.x, to.x, scale.width()));
                if by != (0, 0) {
                    self.grip = Some(to);
                    self.scroll(viewport, by);
                    return true;
                }
            }
            _ if let Some(way) = wheel_way(event) => self.apply(viewport, CameraMove::Scroll(way)),
            _ => {}
        }
        false
    }

    fn scroll(&mut self, viewport: &Viewport, (down, right): (isize, isize)) {
        let corner = Coord::new(viewport.rows.start, viewport.cols.start);
        self.corner = viewport.board.step(corner, down, right);
    }
}
