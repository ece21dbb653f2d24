//! The probability overlay.

use buscaminas_core::rules::{Coord, Tile};
use buscaminas_core::text::whole_percent;
use egui::{Color32, Id, Shape};

use super::{Canvas, Geometry, Mark, overview};
use crate::art::Sprite;
use crate::theme::{self, rgb};

/// Below this many points a cell has no room for a percentage.
const SMALLEST_FIGURES: f32 = 19.0;

/// A covered cell and its chance of a mine.
#[derive(Clone, Copy)]
struct Risk {
    at: Coord,
    chance: f64,
    /// Whether it touches a number. The rest all have one chance, and are drawn quietly.
    is_on_edge: bool,
}

impl Geometry {
    pub(crate) fn fits_percentages(&self) -> bool {
        self.cell >= SMALLEST_FIGURES
    }
}

impl Canvas {
    /// Shades covered cells by their chance of a mine, and writes the percentage where there is room.
    pub(crate) fn odds(
        &mut self,
        id: Id,
        tile: impl Fn(Coord) -> Tile,
        chance: impl Fn(Coord) -> Option<f64>,
    ) {
        self.has_odds = true;
        let chance = |at| chance(at).filter(|_| tile(at).can_be_probed());
        if !self.has_pictures() {
            let shades: [Color32; 101] =
                std::array::from_fn(|percent| heat(percent as f64 / 100.0));
            let shade = |chance: f64| shades[((chance * 100.0) as usize).min(100)];
            let colour = |at| chance(at).map_or(Color32::TRANSPARENT, shade);
            return overview::paint(&self.painter, id, &self.geometry, colour);
        }
        let size = self.geometry.stage.size;
        let risk = |at| {
            let chance = chance(at)?;
            let is_certain = chance == 0.0 || chance == 1.0;
            let is_on_edge =
                is_certain || size.neighbours(at).any(|near| matches!(tile(near), Tile::Open(_)));
            Some(Risk { at, chance, is_on_edge })
        };
        let risks: Vec<Risk> = self.geometry.visible().coords().filter_map(risk).collect();
        let shade =
            |risk: &Risk| (self.geometry.cell_rect(risk.at), Sprite::Wash, heat(risk.chance));
        self.sprites(risks.iter().filter(|risk| risk.is_on_edge).map(shade));
        let having =
            |wanted| risks.iter().filter(move |risk| risk.chance == wanted).map(|risk| risk.at);
        self.mark(Mark::Safe, having(0.0));
        self.mark(Mark::Danger, having(1.0));
        if self.geometry.fits_percentages() {
            self.write_percentages(&risks);
        }
    }

    fn write_percentages(&self, risks: &[Risk]) {
        let font = theme::bold((self.geometry.cell * 0.36).max(10.0).round());
        let mut figures = [const { None }; 100];
        let uncertain = risks.iter().filter(|risk| risk.chance > 0.0 && risk.chance < 1.0);
        let shapes = uncertain.map(|risk| {
            let percent = usize::from(whole_percent(risk.chance));
            let lay_out = || {
                self.painter.layout_no_wrap(percent.to_string(), font.clone(), Color32::PLACEHOLDER)
            };
            let figure = figures[percent].get_or_insert_with(lay_out).clone();
            let ink =
                if risk.is_on_edge { rgb(0x2a2113) } else { self.theme.ink.gamma_multiply(0.6) };
            Shape::galley(
                self.geometry.cell_rect(risk.at).center() - figure.size() / 2.0,
                figure,
                ink,
            )
        });
        // Laying out text needs the lock that `extend` would be holding.
        self.painter.extend(shapes.collect::<Vec<_>>());
    }
}

/// From green for a safe cell, through yellow, to red for a mine.
fn heat(chance: f64) -> Color32 {
    let (safe, unsure, mine) = (rgb(0x8fe0ae), rgb(0xfbe391), rgb(0xf7858a));
    match chance as f32 {
        low if low < 0.25 => safe.lerp_to_gamma(unsure, low / 0.25),
        high => unsure.lerp_to_gamma(mine, (high - 0.25) / 0.75),
    }
}
