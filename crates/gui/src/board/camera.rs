//! Where the board lies on the screen: fitting, zooming, panning, and points to cells and back.

use buscaminas_core::rules::{Coord, Size};
use buscaminas_core::store::CellSize;
use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Vec2, vec2};

/// Cell sizes, in points.
const LARGEST_FITTED: f32 = 72.0;
const LARGEST_ZOOMED: f32 = 96.0;
/// A board that would fit only with cells smaller than this opens zoomed in, at `COMFORTABLE`.
const SMALLEST_PLAYABLE: f32 = 11.0;
pub(super) const COMFORTABLE: f32 = 26.0;
const SMALL: f32 = 18.0;
const SMALLEST_PICTURE: f32 = 7.0;
/// Cells of at least this many pixels are a whole number of them, so that all are alike.
const SMALLEST_SNAPPED: f32 = 4.0;

/// What is to be shown, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stage {
    pub size: Size,
    pub viewport: Rect,
    pub pixels_per_point: f32,
    /// How large the cells are until the player zooms.
    pub cell_size: CellSize,
}

impl Stage {
    fn cells(self) -> Vec2 {
        vec2(self.size.cols() as f32, self.size.rows() as f32)
    }

    /// The cell size that shows the whole board.
    fn fitted(self) -> f32 {
        (self.viewport.size() / self.cells()).min_elem().clamp(0.01, LARGEST_FITTED)
    }

    fn fixed(self) -> Option<f32> {
        match self.cell_size {
            CellSize::Fit => None,
            CellSize::Small => Some(16.0),
            CellSize::Medium => Some(24.0),
            CellSize::Large => Some(36.0),
        }
    }

    /// The cell size at which zooming out stops.
    fn smallest(self) -> f32 {
        self.fixed().map_or(self.fitted(), |fixed| fixed.min(self.fitted()))
    }

    fn snap(self, cell: f32) -> f32 {
        let pixels = cell * self.pixels_per_point;
        if pixels < SMALLEST_SNAPPED {
            cell
        } else {
            (pixels + 1e-3).floor() / self.pixels_per_point
        }
    }
}

/// The player's zoom and pan.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Camera {
    zoom: Zoom,
    /// From the middle of the board to the middle of the viewport, in cells.
    offset: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Zoom {
    /// The whole board, unless its cells would be too small to play.
    #[default]
    Playable,
    Whole,
    Points(f32),
}

impl Camera {
    /// Shows every cell, however small.
    pub(crate) const WHOLE: Self = Self { zoom: Zoom::Whole, offset: Vec2::ZERO };

    fn cell(self, stage: Stage) -> f32 {
        let fitted = stage.fitted();
        match self.zoom {
            Zoom::Playable if let Some(fixed) = stage.fixed() => fixed,
            Zoom::Playable if fitted < SMALLEST_PLAYABLE => COMFORTABLE,
            Zoom::Playable | Zoom::Whole => stage.smallest(),
            Zoom::Points(cell) => cell.max(stage.smallest()),
        }
    }

    /// The offset, held back so that no edge of the board comes inside the viewport.
    fn held(self, stage: Stage) -> Vec2 {
        let shown = stage.viewport.size() / stage.snap(self.cell(stage));
        let slack = ((stage.cells() - shown) / 2.0).max(Vec2::ZERO);
        self.offset.clamp(-slack, slack)
    }

    pub(crate) fn geometry(self, stage: Stage) -> Geometry {
        let cell = stage.snap(self.cell(stage));
        let origin = stage.viewport.center() - (stage.cells() / 2.0 + self.held(stage)) * cell;
        Geometry { stage, origin: origin.round_to_pixels(stage.pixels_per_point), cell }
    }

    /// Moves the board by `points`.
    pub(crate) fn pan(&mut self, stage: Stage, points: Vec2) {
        self.offset = self.held(stage) - points / stage.snap(self.cell(stage));
    }

    /// Magnifies by `factor`, keeping what is at `anchor` in its place.
    pub(crate) fn zoom(&mut self, stage: Stage, factor: f32, anchor: Pos2) {
        let (before, offset) = (self.cell(stage), self.held(stage));
        let after = (before * factor).min(LARGEST_ZOOMED);
        self.zoom = if after > stage.smallest() { Zoom::Points(after) } else { Zoom::Whole };
        let arm = anchor - stage.viewport.center();
        self.offset = offset + arm / stage.snap(before) - arm / stage.snap(self.cell(stage));
    }

    /// Pans as little as brings `at` and its neighbours into view.
    pub(crate) fn reveal(&mut self, stage: Stage, at: Coord) {
        let geometry = self.geometry(stage);
        let wanted = geometry.cell_rect(at).expand(geometry.cell);
        let short = (stage.viewport.min - wanted.min).max(Vec2::ZERO);
        let over = (wanted.max - stage.viewport.max).max(Vec2::ZERO);
        self.pan(stage, short - over);
    }
}

/// The cells as they lie on the screen in one frame. Painting and hit testing both use it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Geometry {
    pub stage: Stage,
    origin: Pos2,
    /// A cell's side, in points.
    pub cell: f32,
}

impl Geometry {
    /// The whole board, which may reach far outside the viewport.
    pub(crate) fn board_rect(&self) -> Rect {
        Rect::from_min_size(self.origin, self.stage.cells() * self.cell)
    }

    /// The part of the board that can be seen.
    pub(crate) fn shown_rect(&self) -> Rect {
        // Rounding to pixels may push a board that just fits a fraction past the viewport.
        self.board_rect().intersect(self.stage.viewport.expand(0.6))
    }

    pub(crate) fn shows_everything(&self) -> bool {
        self.shown_rect() == self.board_rect()
    }

    /// Whether the board overflows its viewport or has small cells.
    pub(crate) fn invites_zoom(&self) -> bool {
        !self.shows_everything() || self.cell < SMALL && self.stage.fixed().is_none()
    }

    /// Whether the cells are mere dots, too small to tell apart or to aim at.
    pub(crate) fn is_overview(&self) -> bool {
        self.cell < SMALLEST_PICTURE
    }

    pub(crate) fn cell_rect(&self, at: Coord) -> Rect {
        let corner = self.point(vec2(at.col() as f32, at.row() as f32));
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }

    /// The point that lies `cells` across and down from the board's top left corner.
    pub(crate) fn point(&self, cells: Vec2) -> Pos2 {
        self.origin + cells * self.cell
    }

    /// The reverse of [`Geometry::point`].
    pub(crate) fn in_cells(&self, point: Pos2) -> Vec2 {
        (point - self.origin) / self.cell
    }

    /// The cell that can be seen at `point`.
    pub(crate) fn cell_at(&self, point: Pos2) -> Option<Coord> {
        let cells = self.in_cells(point);
        let at = Coord::new(cells.y as usize, cells.x as usize);
        (self.shown_rect().contains(point) && self.stage.size.contains(at)).then_some(at)
    }

    /// The cells that can be seen, wholly or in part.
    pub(crate) fn visible(&self) -> Span {
        let shown = self.shown_rect();
        let (first, last) = (self.in_cells(shown.min), self.in_cells(shown.max).ceil());
        let range = |from: f32, to: f32, len: usize| {
            let end = len.min(to as usize);
            end.min(from as usize)..end
        };
        let size = self.stage.size;
        Span {
            rows: range(first.y, last.y, size.rows()),
            cols: range(first.x, last.x, size.cols()),
        }
    }
}

/// A block of cells, possibly empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub rows: std::ops::Range<usize>,
    pub cols: std::ops::Range<usize>,
}

impl Span {
    pub(crate) fn cells(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    /// The cells in reading order.
    pub(crate) fn coords(&self) -> impl Iterator<Item = Coord> + use<> {
        let cols = self.cols.clone();
        self.rows.clone().flat_map(move |row| cols.clone().map(move |col| Coord::new(row, col)))
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    fn stage(rows: usize, cols: usize, pixels_per_point: f32) -> Stage {
        let viewport = Rect::from_min_size(pos2(13.3, 61.0), vec2(801.0, 503.0));
        Stage {
            size: Size::new(rows, cols).unwrap(),
            viewport,
            pixels_per_point,
            cell_size: CellSize::Fit,
        }
    }

    #[test]
    fn cells_lie_on_whole_pixels_at_any_scale() {
        for scale in [1.0, 1.25, 1.5, 2.0] {
            let geometry = Camera::default().geometry(stage(16, 30, scale));
            assert!(geometry.shows_everything());
            let corner = geometry.cell_rect(Coord::new(15, 29)).max.to_vec2() * scale;
            assert!((corner - corner.round()).length() < 0.01, "{scale}: {corner}");
        }
    }

    #[test]
    fn a_fixed_cell_size_holds_on_any_board_and_zooming_out_returns_to_it() {
        for side in [8, 100] {
            let stage = Stage { cell_size: CellSize::Medium, ..stage(side, side, 1.0) };
            assert_eq!(Camera::default().geometry(stage).cell.round() as u8, 24);
        }
        let stage = Stage { cell_size: CellSize::Small, ..stage(8, 8, 1.0) };
        let mut camera = Camera::default();
        let cells = [1.25, 0.1].map(|factor| {
            camera.zoom(stage, factor, stage.viewport.center());
            camera.geometry(stage).cell.round() as u8
        });
        assert_eq!(cells, [20, 16]);
    }

    #[test]
    fn a_cell_is_hit_where_it_is_painted() {
        for (rows, cols) in [(1, 40), (40, 1), (16, 30), (1000, 1000)] {
            let geometry = Camera::default().geometry(stage(rows, cols, 1.25));
            for at in geometry.visible().coords() {
                let seen = geometry.cell_rect(at).intersect(geometry.shown_rect());
                assert!(seen.area() < 1.0 || geometry.cell_at(seen.center()) == Some(at), "{at}");
            }
            assert_eq!(geometry.cell_at(geometry.shown_rect().min - vec2(0.5, 0.5)), None);
            assert_eq!(geometry.cell_at(geometry.shown_rect().max + vec2(0.5, 0.5)), None);
        }
    }

    #[test]
    fn a_huge_board_opens_large_enough_to_play_and_zooms_out_to_the_whole() {
        let (mut camera, stage) = (Camera::default(), stage(1000, 1000, 1.0));
        assert!(camera.geometry(stage).visible().cells() < 800);
        camera.zoom(stage, 0.001, pos2(20.0, 70.0));
        assert!(camera.geometry(stage).shows_everything());
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let (mut camera, stage) = (Camera::default(), stage(200, 200, 1.0));
        let pointer = camera.geometry(stage).cell_rect(Coord::new(95, 110)).center();
        for factor in [1.3, 1.7, 0.4, 0.8] {
            camera.zoom(stage, factor, pointer);
            assert_eq!(camera.geometry(stage).cell_at(pointer), Some(Coord::new(95, 110)));
        }
    }

    #[test]
    fn panning_stops_at_the_edge_and_comes_straight_back() {
        let (mut camera, stage) = (Camera::default(), stage(200, 200, 1.0));
        camera.pan(stage, vec2(1e6, 1e6));
        assert_eq!(camera.geometry(stage).visible().coords().next(), Some(Coord::new(0, 0)));
        camera.pan(stage, vec2(-2.5 * COMFORTABLE, 0.0));
        assert_eq!(camera.geometry(stage).visible().cols.start, 2);
    }

    #[test]
    fn revealing_a_far_cell_brings_it_into_view() {
        let (mut camera, stage) = (Camera::default(), stage(1000, 1000, 2.0));
        camera.reveal(stage, Coord::new(999, 3));
        let geometry = camera.geometry(stage);
        assert!(geometry.shown_rect().contains_rect(geometry.cell_rect(Coord::new(999, 3))));
    }
}
