//! Paints cells and what lies on them, and only where they can be seen.

use buscaminas_core::rules::{Coord, Patch, Tile};
use buscaminas_core::solver::HintKind;
use buscaminas_core::ui::Numeral;
use egui::{Align2, Color32, Id, Mesh, Painter, Rect, StrokeKind, TextureId, Ui, pos2, vec2};

use super::{Geometry, RIM, overview};
use crate::art::{self, Badge, Icon, Sprite};
use crate::theme::{self, Relief, Theme, rgb};
use crate::widgets::{self, Depth};

pub(super) const AMBER: Color32 = rgb(0xf5a100);
/// How much of a faded number is veiled.
const FADE: f32 = 0.75;

/// Something that singles a cell out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// Under the pointer.
    Hover,
    /// Under the editor's brush.
    Brush,
    /// Under a held button.
    Pressed,
    /// The keyboard's place.
    Cursor,
    /// The cell to probe first.
    Start,
    /// A cell that is open from the start, in the editor.
    Given,
    /// Where the editor has taken a mine from.
    Vacated,
    /// A covered cell that a deduction speaks of.
    Related,
    /// A mine that a deduction takes as proven.
    KnownMine,
    /// The cell that a sentence is about.
    Target,
    /// Proven safe.
    Safe,
    /// Proven to be a mine, or otherwise wrong.
    Danger,
    /// Rightly called safe, in an exercise.
    Tick,
    /// A wrong answer, in an exercise.
    Wrong,
    /// A number that may be mistyped.
    Suspect,
    /// A cell that a deduction speaks of, and that has a figure to be read.
    Outlined,
    /// A guess, or a cell that logic cannot decide.
    Doubt,
}

/// A board that is being painted. Whatever is painted later lies on top.
pub(crate) struct Canvas {
    pub geometry: Geometry,
    /// Clipped to the visible cells.
    pub painter: Painter,
    pub(super) theme: &'static Theme,
    /// `None` when the cells are too small for pictures.
    atlas: Option<TextureId>,
    /// Whether the probabilities have been painted.
    pub(super) has_odds: bool,
}

impl Canvas {
    /// `is_overview` makes each cell a dot of colour, not a picture.
    pub(super) fn new(ui: &Ui, geometry: Geometry, is_overview: bool) -> Self {
        let theme = Theme::of(ui);
        let pixels = (geometry.cell * ui.pixels_per_point()).round() as u16;
        let atlas = (!is_overview).then(|| art::atlas(ui, theme, pixels));
        Self {
            geometry,
            painter: ui.painter_at(geometry.shown_rect()),
            theme,
            atlas,
            has_odds: false,
        }
    }

    pub(super) fn on_tray(ui: &Ui, geometry: Geometry) -> Self {
        let (theme, cells) = (Theme::of(ui), geometry.shown_rect());
        match theme.relief {
            Relief::Rounded => widgets::paint_card(ui.painter(), cells.expand(RIM), theme.card),
            Relief::Bevelled => {
                widgets::paint_bevel(
                    ui.painter(),
                    cells.expand(4.0),
                    4.0,
                    Depth::Sunken,
                    theme.open,
                );
            }
        }
        Self::new(ui, geometry, geometry.is_overview())
    }

    pub(super) fn has_pictures(&self) -> bool {
        self.atlas.is_some()
    }

    pub(super) fn tiles(&self, id: Id, tile: impl Fn(Coord) -> Tile) {
        if self.has_pictures() {
            let cells = self.geometry.visible().coords();
            self.sprites(cells.map(|at| (self.rect(at), Sprite::Tile(tile(at)), Color32::WHITE)));
        } else {
            let colour = overview::colours(self.theme);
            overview::paint(&self.painter, id, &self.geometry, |at| colour(tile(at)));
        }
    }

    /// Draws over the numbers that have a `numeral`.
    pub(super) fn numerals(&self, numeral: impl Fn(Coord) -> Option<Numeral>) {
        let (open, solid) = (|number| Sprite::Tile(Tile::Open(number)), Color32::WHITE);
        let cover = |at| {
            let (sprite, tint) = match numeral(at)? {
                Numeral::Faded(0) => (open(0), solid),
                Numeral::Faded(_) => (open(0), solid.gamma_multiply(FADE)),
                Numeral::Lacking(0) => (Sprite::Zero, solid),
                Numeral::Lacking(flags) => (open(flags), solid),
                Numeral::Negative => (Sprite::Minus, solid),
            };
            Some((self.rect(at), sprite, tint))
        };
        self.sprites(self.geometry.visible().coords().filter_map(cover));
    }

    pub(super) fn sprites(&self, sprites: impl Iterator<Item = (Rect, Sprite, Color32)>) {
        let Some(atlas) = self.atlas else { return };
        let mut mesh = Mesh::with_texture(atlas);
        sprites.for_each(|(rect, sprite, tint)| mesh.add_rect_with_uv(rect, sprite.uv(), tint));
        self.painter.add(mesh);
    }

    pub(super) fn rect(&self, at: Coord) -> Rect {
        self.geometry.cell_rect(at)
    }

    /// Puts `mark` on each of `cells`.
    pub(crate) fn mark(&self, mark: Mark, cells: impl IntoIterator<Item = Coord>) {
        let shown = self.geometry.shown_rect();
        let rects = cells.into_iter().map(|at| self.rect(at)).filter(|rect| rect.intersects(shown));
        let badge = |badge, colour| (Sprite::Badge(badge), Color32::WHITE, colour);
        let glow = Color32::from_white_alpha(if self.theme.is_dark { 34 } else { 64 });
        let (sprite, tint, dot) = match mark {
            Mark::Hover => (Sprite::Wash, glow, glow),
            Mark::Brush => {
                (Sprite::Wash, self.theme.accent.gamma_multiply(0.28), self.theme.accent)
            }
            Mark::Pressed => (Sprite::Pressed, Color32::WHITE, self.theme.open),
            Mark::Suspect => (Sprite::Wash, self.theme.bad.gamma_multiply(0.4), self.theme.bad),
            Mark::Start => badge(Badge::Start, self.theme.good),
            Mark::Safe => badge(Badge::Safe, self.theme.good),
            Mark::Danger => badge(Badge::Danger, self.theme.bad),
            Mark::Doubt => badge(Badge::Doubt, self.theme.caution),
            Mark::Related => badge(Badge::Dot, self.theme.caution),
            Mark::KnownMine => badge(Badge::Mine, self.theme.mine),
            Mark::Given | Mark::Outlined => {
                return rects.for_each(|rect| self.tint_and_frame(rect, self.theme.accent));
            }
            Mark::Target => return rects.for_each(|rect| self.frame(rect, AMBER)),
            Mark::Tick => return rects.for_each(|rect| self.tick(rect)),
            Mark::Wrong => return rects.for_each(|rect| self.frame(rect, self.theme.bad)),
            Mark::Vacated => return rects.for_each(|rect| self.ring(rect)),
            Mark::Cursor => return rects.for_each(|rect| self.frame(rect, self.theme.ink)),
        };
        if self.has_pictures() {
            self.sprites(rects.map(|rect| (rect, sprite, tint)));
        } else {
            let mut mesh = Mesh::default();
            rects.for_each(|rect| mesh.add_colored_rect(rect, dot));
            self.painter.add(mesh);
        }
    }

    /// Marks the move that a review prefers: a safe cell, or the bot's guess.
    pub(crate) fn better_move(&self, better: Option<(Coord, HintKind)>) {
        let Some((guess, HintKind::Guess)) = better else {
            return self.mark(Mark::Safe, better.map(|(safe, _)| safe));
        };
        let (centre, side) = (self.rect(guess).center(), self.geometry.cell);
        self.painter.circle(centre, side * 0.44, self.theme.accent, (1.5, self.theme.card));
        Icon::BOT.paint(&self.painter, centre, side * 0.62, self.theme.on_strong);
    }

    /// Dims everything but `patch`, and frames it.
    pub(crate) fn spotlight(&self, patch: Patch) {
        let cells = vec2(patch.size().cols() as f32, patch.size().rows() as f32);
        let lit = Rect::from_min_size(self.rect(patch.top_left()).min, cells * self.geometry.cell);
        let all = self.geometry.shown_rect();
        let mut shade = Mesh::default();
        for side in [
            all.with_max_y(lit.top()),
            all.with_min_y(lit.bottom()),
            lit.with_min_x(all.left()).with_max_x(lit.left()),
            lit.with_min_x(lit.right()).with_max_x(all.right()),
        ] {
            if side.is_positive() {
                shade.add_colored_rect(side, self.theme.card.gamma_multiply(0.55));
            }
        }
        self.painter.add(shade);
        self.frame(lit, self.theme.accent);
    }

    /// Numbers the rows and columns outside the tray, for sentences that name cells.
    pub(crate) fn rulers(&self, ui: &Ui) {
        let (shown, span) = (self.geometry.shown_rect(), self.geometry.visible());
        let write = |place, anchor: Align2, index: usize| {
            let ink = self.theme.faint_ink;
            let number =
                ui.painter().layout_no_wrap((index + 1).to_string(), theme::body(10.0), ink);
            // Three digits are wider than the window's margin, and lean on the board's rim instead.
            let corner = anchor.anchor_size(place, number.size()).min;
            ui.painter().galley(
                pos2(corner.x.max(ui.clip_rect().left() + 1.0), corner.y),
                number,
                ink,
            );
        };
        // Where cells are too narrow for every number, only every second, fifth or tenth shows.
        let fits = |step: &usize| *step as f32 * self.geometry.cell >= 21.0;
        let Some(step) = [1, 2, 5, 10, 50, 100].into_iter().find(fits) else { return };
        let centre = |index| self.rect(Coord::new(index, index)).center();
        let is_numbered = |index: &usize| (index + 1).is_multiple_of(step);
        for row in
            span.rows.filter(is_numbered).filter(|&row| shown.y_range().contains(centre(row).y))
        {
            write(pos2(shown.left() - RIM - 2.0, centre(row).y), Align2::RIGHT_CENTER, row);
        }
        for col in
            span.cols.filter(is_numbered).filter(|&col| shown.x_range().contains(centre(col).x))
        {
            write(pos2(centre(col).x, shown.top() - RIM - 1.0), Align2::CENTER_BOTTOM, col);
        }
    }

    /// Hides the cells behind a veil.
    pub(crate) fn veil(&self) {
        self.painter.rect_filled(
            self.geometry.shown_rect(),
            0,
            self.theme.card.gamma_multiply(0.82),
        );
    }

    pub(super) fn frame(&self, rect: Rect, colour: Color32) {
        // It stays visible around a cell that is a mere dot.
        let rect = rect.expand(((12.0 - rect.width()) / 2.0).max(0.0));
        let width = (self.geometry.cell / 14.0).clamp(2.0, 3.0).round();
        let radius = self.theme.radius((self.geometry.cell * 0.18) as u8);
        let painter = &self.painter;
        painter.rect_stroke(rect, radius, (width + 1.0, self.theme.card), StrokeKind::Inside);
        painter.rect_stroke(rect, radius, (width, colour), StrokeKind::Inside);
    }

    fn tint_and_frame(&self, rect: Rect, colour: Color32) {
        let radius = self.theme.radius((self.geometry.cell * 0.18) as u8);
        let stroke = ((self.geometry.cell / 16.0).clamp(1.0, 2.0).round(), colour);
        let rect = rect.shrink((self.geometry.cell / 24.0).floor());
        self.painter.rect(rect, radius, colour.gamma_multiply(0.16), stroke, StrokeKind::Inside);
    }

    fn tick(&self, rect: Rect) {
        self.tint_and_frame(rect, self.theme.good);
        Icon::CHECK.paint(
            &self.painter,
            rect.center(),
            (rect.width() * 0.6).round(),
            self.theme.good,
        );
    }

    fn ring(&self, rect: Rect) {
        let width = (self.geometry.cell / 13.0).max(1.5);
        let colour = if self.theme.relief == Relief::Rounded { AMBER } else { rgb(0xb34700) };
        let radius = (self.geometry.cell * 0.47 - width).max(1.0);
        self.painter.circle(
            rect.center(),
            radius,
            Color32::from_rgba_unmultiplied(255, 210, 0, 36),
            (width, colour),
        );
    }
}
