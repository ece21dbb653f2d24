//! The overlay of the cells that logic cannot decide.

use buscaminas_core::rules::{Coord, Grid};
use egui::{Align2, Color32, Id, Mesh, Rect, Vec2, vec2};

use super::canvas::AMBER;
use super::{Canvas, overview};
use crate::art::{self, Badge, Sprite};

/// Below this many points a badge in a cell's corner would hide the cell.
const SMALLEST_BADGED: f32 = 22.0;

impl Canvas {
    /// Tints and fences the `undecided` cells, and badges those where logic comes to a stop.
    pub(crate) fn undecided(&self, id: Id, undecided: &Grid<bool>) {
        if !self.has_pictures() {
            let tints = [Color32::TRANSPARENT, AMBER.gamma_multiply(0.4)];
            return overview::paint(&self.painter, id, &self.geometry, |at| {
                tints[usize::from(undecided[at])]
            });
        }
        let size = undecided.size();
        let cells: Vec<Coord> =
            self.geometry.visible().coords().filter(|&at| undecided[at]).collect();
        let mut mesh = Mesh::default();
        let tint = AMBER.gamma_multiply(if self.theme.is_dark { 0.13 } else { 0.15 });
        for &at in &cells {
            mesh.add_colored_rect(self.geometry.cell_rect(at), tint);
        }
        for &at in &cells {
            let cell = self.geometry.cell_rect(at);
            for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let beside = size.step(at, down, right);
                if beside == at || !undecided[beside] {
                    // The place next door, grown a little, overlaps the cell along that side.
                    let next_door = cell.translate(vec2(right as f32, down as f32) * cell.size());
                    mesh.add_colored_rect(cell.intersect(next_door.expand(2.0)), AMBER);
                }
            }
        }
        self.painter.add(mesh);
        if self.geometry.cell >= SMALLEST_BADGED {
            let is_in_reach = |at: &Coord| size.neighbours(*at).any(|near| !undecided[near]);
            self.corner_badges(
                cells.into_iter().filter(is_in_reach).map(|at| self.geometry.cell_rect(at)),
            );
        }
    }

    fn corner_badges(&self, cells: impl Iterator<Item = Rect>) {
        let side = (self.geometry.cell * 0.4).max(12.0).round();
        let pixels = (side * self.painter.pixels_per_point()).round() as u16;
        let mut mesh = Mesh::with_texture(art::atlas(self.painter.ctx(), self.theme, pixels));
        for cell in cells {
            let corner = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(side), cell);
            mesh.add_rect_with_uv(corner, Sprite::Badge(Badge::Doubt).uv(), Color32::WHITE);
        }
        self.painter.add(mesh);
    }
}
