//! A board seen from so far that each cell is a dot: one texture, with at most a texel a pixel.

use buscaminas_core::rules::{Coord, Tile};
use egui::{Color32, ColorImage, Id, Painter, TextureOptions};

use super::Geometry;
use crate::art::{SPRITES, Sprite, WHOLE};
use crate::theme::{Relief, Theme};

/// Past this many, cells are sampled, which bounds the cost of a frame on any screen.
const MOST_TEXELS: f32 = 300_000.0;

pub(super) fn paint(
    painter: &Painter,
    id: Id,
    geometry: &Geometry,
    colour: impl Fn(Coord) -> Color32,
) {
    let span = geometry.visible();
    let pixels = geometry.cell * geometry.stage.pixels_per_point;
    let texels_a_cell = pixels.min(1.0).min((MOST_TEXELS / span.cells() as f32).sqrt());
    let sample = |cells: &std::ops::Range<usize>| -> Vec<usize> {
        let texels = (cells.len() as f32 * texels_a_cell).ceil() as usize;
        (0..texels).map(|texel| cells.start + texel * cells.len() / texels).collect()
    };
    let (rows, cols) = (sample(&span.rows), sample(&span.cols));
    if rows.is_empty() || cols.is_empty() {
        return;
    }
    let mut texels = Vec::with_capacity(rows.len() * cols.len());
    for &row in &rows {
        texels.extend(cols.iter().map(|&col| colour(Coord::new(row, col))));
    }
    let image = ColorImage::new([cols.len(), rows.len()], texels);
    let texture = painter.ctx().load_texture_cached("overview", id, image, TextureOptions::NEAREST);
    let first = geometry.cell_rect(Coord::new(span.rows.start, span.cols.start));
    let last = geometry.cell_rect(Coord::new(span.rows.end - 1, span.cols.end - 1));
    painter.image(texture.id(), first.union(last), WHOLE, Color32::WHITE);
}

/// The colour of each tile's dot.
pub(super) fn colours(theme: &Theme) -> impl Fn(Tile) -> Color32 {
    // A table, because a million unpredictable branches would cost more than the frame.
    let table = SPRITES.map(|sprite| match sprite {
        Sprite::Tile(tile) => colour_of(theme, tile),
        _ => Color32::TRANSPARENT,
    });
    move |tile| table[usize::from(Sprite::Tile(tile).index())]
}

fn colour_of(theme: &Theme, tile: Tile) -> Color32 {
    match tile {
        Tile::Covered | Tile::Question if theme.relief == Relief::Bevelled => theme.line,
        Tile::Covered | Tile::Question => theme.covered,
        Tile::Flag | Tile::Exploded => theme.pennant,
        Tile::Open(0) => theme.open,
        Tile::Open(mines) => theme.open.lerp_to_gamma(theme.digits[usize::from(mines) - 1], 0.3),
        Tile::FoundMine => theme.good,
        Tile::UnfoundMine => theme.ink,
        Tile::WrongFlag => theme.caution,
    }
}
