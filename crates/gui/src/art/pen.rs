//! Draws vector shapes into pixels. Every picture is designed on a square of 24 units.

use egui::{Color32, ColorImage};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Cap, Circle, Join, Rect, RoundedRect, Shape, Stroke};
use vello_cpu::peniko::Gradient;
use vello_cpu::{Pixmap, RenderContext, Resources};

use crate::theme::BOLD_FONT;

/// The side of the design square.
pub(super) const SIDE: f64 = 24.0;
const MIDDLE: f64 = SIDE / 2.0;
const TOLERANCE: f64 = 0.005;

/// A drawing in progress.
pub(super) struct Pen {
    context: RenderContext,
    pixels: u16,
}

impl Pen {
    /// One picture, `pixels` wide and high.
    pub(super) fn picture(pixels: u16, draw: impl FnOnce(&mut Self)) -> ColorImage {
        let mut pen = Self::sheet(pixels, [1, 1]);
        pen.move_to_square([0, 0]);
        draw(&mut pen);
        pen.finish()
    }

    /// A sheet of squares, each `pixels` wide.
    pub(super) fn sheet(pixels: u16, [across, down]: [u16; 2]) -> Self {
        Self { context: RenderContext::new(pixels * across, pixels * down), pixels }
    }

    pub(super) fn move_to_square(&mut self, square: [u16; 2]) {
        let [x, y] = square.map(|index| f64::from(index * self.pixels));
        self.context.set_transform(Affine::translate((x, y)) * Affine::scale(1.0 / self.pixel()));
    }

    pub(super) fn finish(mut self) -> ColorImage {
        let (width, height) = (self.context.width(), self.context.height());
        let mut pixmap = Pixmap::new(width, height);
        self.context.flush();
        self.context.render(&mut pixmap, &mut Resources::new());
        ColorImage::from_rgba_premultiplied(
            [width, height].map(usize::from),
            pixmap.data_as_u8_slice(),
        )
    }

    /// The width of one pixel, in units.
    pub(super) fn pixel(&self) -> f64 {
        SIDE / f64::from(self.pixels)
    }

    /// `units` rounded to whole pixels, and at least one, so that a straight edge is sharp.
    pub(super) fn snap(&self, units: f64) -> f64 {
        (units / self.pixel()).round().max(1.0) * self.pixel()
    }

    /// Draws larger or smaller about the middle of the square.
    pub(super) fn scaled(&mut self, factor: f64, draw: impl FnOnce(&mut Self)) {
        let before = *self.context.transform();
        self.context.set_transform(before * Affine::scale_about(factor, (MIDDLE, MIDDLE)));
        draw(self);
        self.context.set_transform(before);
    }

    pub(super) fn fill(&mut self, shape: &BezPath, colour: Color32) {
        self.context.set_paint(paint(colour));
        self.context.fill_path(shape);
    }

    /// Fills with a gradient from the top of the square to its bottom.
    pub(super) fn shade(&mut self, shape: &BezPath, top: Color32, bottom: Color32) {
        let gradient = Gradient::new_linear((0.0, 0.0), (0.0, SIDE));
        self.context.set_paint(gradient.with_stops([paint(top), paint(bottom)]));
        self.context.fill_path(shape);
    }

    /// A line with round ends and corners.
    pub(super) fn line(&mut self, shape: &BezPath, width: f64, colour: Color32) {
        self.stroke(shape, Stroke::new(width), colour);
    }

    /// A line with square ends and cut corners.
    pub(super) fn blunt_line(&mut self, shape: &BezPath, width: f64, colour: Color32) {
        self.stroke(
            shape,
            Stroke::new(width).with_caps(Cap::Square).with_join(Join::Bevel),
            colour,
        );
    }

    fn stroke(&mut self, shape: &BezPath, stroke: Stroke, colour: Color32) {
        self.context.set_stroke(stroke);
        self.context.set_paint(paint(colour));
        self.context.stroke_path(shape);
    }

    /// A digit or sign of the bold typeface, centred, about `height` units tall.
    pub(super) fn glyph(&mut self, sign: char, height: f64, colour: Color32) {
        let Some(outline) = outline(sign) else { return };
        let bounds = outline.bounding_box();
        // An even margin puts the top and the foot on pixel edges.
        let scale = (SIDE - 2.0 * self.snap((SIDE - height) / 2.0)) / bounds.height();
        let place = Affine::translate((MIDDLE, MIDDLE))
            * Affine::scale(scale)
            * Affine::translate(-bounds.center().to_vec2());
        self.fill(&(place * outline), colour);
    }
}

/// A shape written as SVG path data.
pub(super) fn path(data: &str) -> BezPath {
    BezPath::from_svg(data).expect("paths are constants, and a test draws each one")
}

pub(super) fn circle(x: f64, y: f64, radius: f64) -> BezPath {
    Circle::new((x, y), radius).to_path(TOLERANCE)
}

pub(super) fn rectangle(left: f64, top: f64, right: f64, bottom: f64) -> BezPath {
    Rect::new(left, top, right, bottom).to_path(TOLERANCE)
}

pub(super) fn rounded(left: f64, top: f64, right: f64, bottom: f64, radius: f64) -> BezPath {
    RoundedRect::new(left, top, right, bottom, radius).to_path(TOLERANCE)
}

fn paint(colour: Color32) -> AlphaColor<Srgb> {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

fn outline(sign: char) -> Option<BezPath> {
    let font = FontRef::new(BOLD_FONT).ok()?;
    let glyph = font.outline_glyphs().get(font.charmap().map(sign)?)?;
    let mut tracing = GlyphOutline(BezPath::new());
    glyph.draw((Size::unscaled(), LocationRef::default()), &mut tracing).ok()?;
    Some(Affine::FLIP_Y * tracing.0)
}

struct GlyphOutline(BezPath);

impl OutlinePen for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to((cx0, cy0), (cx1, cy1), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
