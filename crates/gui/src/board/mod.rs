//! The one board widget, shared by the game, the editor, the library and the replay viewer.
//!
//! A frame takes two steps, so that a click shows in the frame that brought it:
//! [`BoardView::place`] zooms and pans, the caller turns input into commands with the [`Geometry`],
//! and [`BoardView::paint`] draws the tiles and hands back a [`Canvas`] for overlays.

mod camera;
mod canvas;
mod gestures;
mod motion;
mod mouse;
mod names;
mod odds;
mod overview;
mod reason;
mod undecided;
mod zoom;

use buscaminas_core::rules::{Coord, Size, Tile};
use buscaminas_core::store::CellSize;
use buscaminas_core::ui::{Effect, Numeral};
use egui::{CursorIcon, EventFilter, Id, Pos2, Rect, Response, Sense, Ui, Vec2, vec2};

pub(crate) use camera::Geometry;
use camera::{COMFORTABLE, Camera, Stage};
pub(crate) use canvas::{Canvas, Mark};
use gestures::MiddleDrag;
use motion::Motion;
pub(crate) use mouse::{Mouse, core_button};
pub(crate) use zoom::{ZOOM_KEYS, Zoom};

use crate::theme::Theme;

/// Room around the cells for the tray that they lie in.
const RIM: f32 = 8.0;
/// A thumbnail has few cells, so it can afford pictures down to this many points.
const SMALLEST_THUMBNAIL_PICTURE: f32 = 4.0;
/// The magnification of one key press or one notch of the wheel.
const ZOOM_STEP: f32 = 1.25;

/// What a board remembers between frames: its zoom, its pan and its animations.
#[derive(Debug, Default)]
pub(crate) struct BoardView {
    camera: Camera,
    cell_size: CellSize,
    stage: Option<Stage>,
    drag: Option<MiddleDrag>,
    motion: Motion,
    /// The cell to bring into view, once the board has its size and its place.
    to_reveal: Option<Coord>,
}

/// A board that has its place in this frame.
#[derive(Debug)]
pub(crate) struct Placed {
    pub geometry: Geometry,
    /// Covers the whole area given to the board. Its `clicked` drops fast clicks: read raw events.
    pub response: Response,
    /// Whether a middle drag or two fingers moved the board in this frame.
    pub panned: bool,
}

impl Placed {
    /// Gives the board the keyboard unless another control has it, and says whether it does.
    pub(crate) fn take_the_keyboard(&self, ui: &Ui) -> bool {
        let id = self.response.id;
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| {
            if memory.focused().is_none() {
                memory.request_focus(id);
            }
            memory.set_focus_lock_filter(id, arrows);
            memory.has_focus(id)
        })
    }

    /// The cell under the pointer.
    pub(crate) fn hovered(&self) -> Option<Coord> {
        self.geometry.cell_at(self.response.hover_pos()?)
    }

    /// Whether `point` is in the board's area, with no menu or message above it.
    pub(crate) fn is_exposed_at(&self, ui: &Ui, point: Pos2) -> bool {
        // A fast hand often presses just short of the board, but there a large one has scroll bars.
        let reach = if self.geometry.shows_everything() {
            self.response.rect
        } else {
            self.geometry.shown_rect()
        };
        let on_top = ui.layer_id_at(point).is_none_or(|layer| layer == ui.layer_id());
        on_top && reach.contains(point)
    }
}

impl BoardView {
    /// Gives the board `area`, and lets the wheel, a pinch and a middle drag move it.
    pub(crate) fn place(&mut self, ui: &mut Ui, area: Rect, size: Size) -> Placed {
        self.set_size(size);
        let viewport =
            Rect::from_center_size(area.center(), area.shrink(RIM).size().max(Vec2::ZERO));
        let (pixels_per_point, cell_size) = (ui.pixels_per_point(), self.cell_size);
        let stage = Stage { size, viewport, pixels_per_point, cell_size };
        self.stage = Some(stage);
        let response = ui.interact(area, ui.scope_id().with("board"), Sense::click_and_drag());
        let panned = self.follow_pointer(ui, stage, response.contains_pointer());
        if panned {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
        Placed { geometry: self.camera.geometry(stage), response, panned }
    }

    /// Gives the cells this size from now on, in place of any zoom.
    pub(crate) fn set_cell_size(&mut self, cell_size: CellSize) {
        if self.cell_size != cell_size {
            (self.cell_size, self.camera) = (cell_size, Camera::default());
        }
    }

    /// Starts afresh, with no zoom or pan, if the board is now of another size.
    pub(crate) fn set_size(&mut self, size: Size) {
        if let Some(stage) = self.stage.filter(|stage| stage.size != size) {
            let stage = Some(Stage { size, ..stage });
            *self = Self {
                stage,
                cell_size: self.cell_size,
                to_reveal: self.to_reveal,
                ..Self::default()
            };
        }
    }

    /// Brings `placed` up to date after input that may have moved the board or changed its size.
    pub(crate) fn refit(&mut self, placed: &mut Placed, size: Size) {
        self.set_size(size);
        if let Some((stage, at)) = self.stage.zip(self.to_reveal.take()) {
            self.camera.reveal(stage, at);
        }
        placed.geometry = self.geometry().unwrap_or(placed.geometry);
    }

    /// Where the cells lie, once the board has been placed.
    pub(crate) fn geometry(&self) -> Option<Geometry> {
        self.stage.map(|stage| self.camera.geometry(stage))
    }

    /// Where the middle of `at` was last drawn, if it is in view.
    pub(crate) fn cell_centre(&self, at: Coord) -> Option<Pos2> {
        let geometry = self.geometry()?;
        Some(geometry.cell_rect(at).center()).filter(|&centre| geometry.cell_at(centre) == Some(at))
    }

    /// Draws the visible cells.
    pub(crate) fn paint(
        &mut self,
        ui: &Ui,
        placed: &Placed,
        tile: impl Fn(Coord) -> Tile,
    ) -> Canvas {
        self.paint_with(ui, placed, tile, |_| None)
    }

    /// As [`BoardView::paint`], with a `numeral` in place of some numbers.
    pub(crate) fn paint_with(
        &mut self,
        ui: &Ui,
        placed: &Placed,
        tile: impl Fn(Coord) -> Tile,
        numeral: impl Fn(Coord) -> Option<Numeral>,
    ) -> Canvas {
        let canvas = Canvas::on_tray(ui, placed.geometry);
        canvas.tiles(placed.response.id, &tile);
        canvas.numerals(numeral);
        self.motion.paint(ui, &canvas, &tile);
        self.scroll_bars(ui, placed.response.id, &placed.geometry);
        canvas
    }

    /// Carries out the `effects` that are a board's, and gives back the others.
    pub(crate) fn follow(&mut self, mut effects: Vec<Effect>) -> Vec<Effect> {
        effects.retain(|effect| {
            match *effect {
                // The zoom stays for a board of the same size: it is how the player likes to play.
                Effect::NewBoard => self.motion = Motion::default(),
                Effect::Reveal(at) => self.to_reveal = Some(at),
                Effect::Changed(origin) => self.motion.expect(origin),
                _ => return true,
            }
            false
        });
        effects
    }

    /// Magnifies about the middle of the view.
    fn zoom(&mut self, factor: f32) {
        if let Some(stage) = self.stage {
            self.camera.zoom(stage, factor, stage.viewport.center());
        }
    }

    /// Magnifies about `point` until the cells are large enough to play.
    pub(crate) fn close_in(&mut self, point: Pos2) {
        if let Some(geometry) = self.geometry() {
            self.camera.zoom(geometry.stage, COMFORTABLE / geometry.cell, point);
        }
    }

    /// Moves the board by `points`.
    fn pan(&mut self, points: Vec2) {
        if let Some(stage) = self.stage {
            self.camera.pan(stage, points);
        }
    }

    /// Shows every cell, however small.
    pub(crate) fn show_whole(&mut self) {
        self.camera = Camera::WHOLE;
    }
}

/// The board's share of `stage`, which keeps room for the numbers of rows and columns.
pub(crate) fn less_rulers(stage: Rect) -> Rect {
    Rect::from_min_max(stage.min + vec2(14.0, 12.0), stage.max)
}

/// Draws a whole board, still and on a thin mount, in the middle of `area`. `id` tells it from others.
pub(crate) fn thumbnail(
    ui: &Ui,
    id: Id,
    area: Rect,
    size: Size,
    tile: impl Fn(Coord) -> Tile,
) -> Canvas {
    let stage = Stage {
        size,
        viewport: area,
        pixels_per_point: ui.pixels_per_point(),
        cell_size: CellSize::Fit,
    };
    let geometry = Camera::WHOLE.geometry(stage);
    let canvas = Canvas::new(ui, geometry, geometry.cell < SMALLEST_THUMBNAIL_PICTURE);
    if ui.is_rect_visible(area) {
        let theme = Theme::of(ui);
        ui.painter().rect_filled(
            canvas.geometry.shown_rect().expand(3.0),
            theme.radius(6),
            theme.card,
        );
        canvas.tiles(id, tile);
    }
    canvas
}
