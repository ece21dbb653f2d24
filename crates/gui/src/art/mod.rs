//! Every picture, drawn from vectors at the exact number of pixels it will cover.
//!
//! Pictures are rasterised once for each size and then shown as textured rectangles, so they are
//! sharp at any scale and a cell costs four vertices however ornate it is.

mod cells;
mod face;
mod icons;
mod lamps;
mod pen;

use egui::cache::FramePublisher;
use egui::emath::GuiRounding;
use egui::{
    Color32, ColorImage, Context, IconData, Id, Painter, Pos2, Rect, TextureHandle, TextureId,
    TextureOptions, Vec2, pos2,
};

pub(crate) use cells::{Badge, SPRITES, Sprite, atlas};
pub(crate) use face::Face;
pub(crate) use icons::Icon;
pub(crate) use lamps::paint_lamps;
use pen::Pen;

use crate::theme::{LIGHT, rgb};

/// The whole of a texture.
pub(crate) const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// The texture for `key`, drawn only if the last frame did not use it.
fn texture(ctx: &Context, key: Id, draw: impl FnOnce() -> ColorImage) -> TextureId {
    type Textures = FramePublisher<Id, TextureHandle>;
    let kept = ctx.memory_mut(|memory| memory.caches.cache::<Textures>().get(&key).cloned());
    let handle = kept.unwrap_or_else(|| ctx.load_texture("art", draw(), TextureOptions::NEAREST));
    let id = handle.id();
    ctx.memory_mut(|memory| memory.caches.cache::<Textures>().set(key, handle));
    id
}

/// Shows a square picture, `side` points wide, on the pixel grid.
fn stamp(
    painter: &Painter,
    key: Id,
    (centre, side): (Pos2, f32),
    tint: Color32,
    draw: impl FnOnce(&mut Pen),
) {
    let scale = painter.pixels_per_point();
    let pixels = (side * scale).round().max(1.0);
    let id = texture(painter.ctx(), key.with(pixels as u16), || Pen::picture(pixels as u16, draw));
    let size = Vec2::splat(pixels / scale);
    let rect = Rect::from_min_size((centre - size / 2.0).round_to_pixels(scale), size);
    painter.image(id, rect, WHOLE, tint);
}

/// A mouse pointer whose point is at `tip`.
pub(crate) fn paint_arrow(painter: &Painter, tip: Pos2) {
    const SIDE: f32 = 22.0;
    let centre = tip + Vec2::splat(SIDE / 2.0 - 2.0);
    stamp(painter, Id::unique("arrow"), (centre, SIDE), Color32::WHITE, |pen| {
        let outline = pen::path("M2 2V19l4.3-4 2.9 6.5 3-1.3-2.9-6.4H15Z");
        pen.line(&outline, 2.6, Color32::WHITE);
        pen.fill(&outline, LIGHT.ink);
    });
}

/// The program's icon: a mine on a tile.
pub fn app_icon(side: u16) -> IconData {
    let image = Pen::picture(side, |pen| {
        pen.fill(&pen::rounded(1.0, 1.5, 23.0, 23.0, 5.2), rgb(0x2b4fb8));
        pen.shade(&pen::rounded(1.0, 1.0, 23.0, 22.0, 5.2), rgb(0x86adf8), rgb(0x4a78e8));
        pen.scaled(1.12, |pen| cells::mine(pen, LIGHT.mine, Color32::WHITE));
    });
    let rgba = image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    IconData { rgba, width: side.into(), height: side.into() }
}
