//! Short animations, painted over a board that has already changed, so that they delay no input.

use buscaminas_core::rules::{Coord, Tile};
use egui::{Color32, Ui, emath::easing};

use super::Canvas;
use super::camera::Span;
use crate::art::Sprite;
use crate::theme::{self, rgb};

/// Seconds for one cell to change.
const FADE: f32 = 0.16;
/// Seconds for a ripple to reach its farthest cell: brief in play, and slower at the ending.
const OPENING_RIPPLE: f32 = 0.12;
const ENDING_RIPPLE: f32 = 0.5;
/// Seconds that a shock wave, or the gleam of a win on one cell, lasts.
const FLOURISH: f32 = 0.45;

/// Finds what changed by comparing the visible tiles with those of the frame before.
#[derive(Debug, Default)]
pub(super) struct Motion {
    span: Span,
    tiles: Vec<Tile>,
    origin: Option<Coord>,
    animations: Vec<Animation>,
}

#[derive(Clone, Copy, Debug)]
struct Animation {
    at: Coord,
    kind: Kind,
    start: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// This tile shrinks away.
    Lift(Tile),
    Blast,
    Gleam,
}

impl Animation {
    /// From 0 before it starts to 1 once it is over.
    fn progress(self, now: f64) -> f32 {
        let length = if matches!(self.kind, Kind::Lift(_)) { FADE } else { FLOURISH };
        ((now - self.start) as f32 / length).clamp(0.0, 1.0)
    }
}

impl Motion {
    pub(super) fn expect(&mut self, origin: Coord) {
        self.origin = Some(origin);
    }

    pub(super) fn paint(&mut self, ui: &Ui, canvas: &Canvas, tile: impl Fn(Coord) -> Tile) {
        if !theme::has_motion(ui) || !canvas.has_pictures() {
            *self = Self::default();
            return;
        }
        let now = ui.input(|input| input.time);
        let span = canvas.geometry.visible();
        let tiles: Vec<Tile> = span.coords().map(tile).collect();
        match self.origin.take() {
            Some(origin) if span == self.span => self.start(origin, &tiles, now),
            // Another board, or an undo: what was moving is no longer there.
            _ if tiles != self.tiles => self.animations.clear(),
            _ => {}
        }
        (self.span, self.tiles) = (span, tiles);
        self.animations.retain(|animation| animation.progress(now) < 1.0);
        if !self.animations.is_empty() {
            self.draw(canvas, now);
            ui.request_repaint();
        }
    }

    fn start(&mut self, origin: Coord, tiles: &[Tile], now: f64) {
        let cells = || self.span.coords().zip(self.tiles.iter().zip(tiles));
        let changed = || cells().filter(|(_, (before, after))| before != after);
        let shows = |wanted| changed().any(|(_, (_, &after))| after == wanted);
        let lost = shows(Tile::Exploded) || shows(Tile::UnfoundMine);
        let won = !lost && shows(Tile::FoundMine);
        let distance = |at: Coord| {
            (at.row().abs_diff(origin.row()) as f32).hypot(at.col().abs_diff(origin.col()) as f32)
        };
        let reach = changed().map(|(at, _)| distance(at)).fold(6.0, f32::max);
        let ripple = if lost || won { ENDING_RIPPLE } else { OPENING_RIPPLE };
        let animation = |at, kind| Animation {
            at,
            kind,
            start: now + f64::from(ripple * distance(at) / reach),
        };
        let mut animations: Vec<Animation> = changed()
            .filter_map(|(at, (&before, &after))| match after {
                Tile::Exploded => Some(animation(at, Kind::Blast)),
                Tile::Covered | Tile::Flag | Tile::Question => None,
                _ => Some(animation(at, Kind::Lift(before))),
            })
            .collect();
        if won {
            animations.extend(self.span.coords().map(|at| animation(at, Kind::Gleam)));
        }
        self.animations.append(&mut animations);
    }

    fn draw(&self, canvas: &Canvas, now: f64) {
        canvas.sprites(self.animations.iter().filter_map(|animation| {
            let (rect, progress) =
                (canvas.geometry.cell_rect(animation.at), animation.progress(now));
            match animation.kind {
                Kind::Lift(tile) => {
                    let gone = easing::quadratic_out(progress);
                    let tint = Color32::WHITE.gamma_multiply(1.0 - gone);
                    Some((rect.scale_from_center(1.0 - 0.5 * gone), Sprite::Tile(tile), tint))
                }
                Kind::Gleam => {
                    let strength = 0.5 * (progress * std::f32::consts::PI).sin();
                    Some((rect, Sprite::Wash, rgb(0x5fe39c).gamma_multiply(strength.max(0.0))))
                }
                Kind::Blast => None,
            }
        }));
        for blast in self.animations.iter().filter(|animation| animation.kind == Kind::Blast) {
            let (cell, spread) = (canvas.geometry.cell, easing::cubic_out(blast.progress(now)));
            let fire = rgb(0xff7a2e).gamma_multiply(1.0 - spread);
            let centre = canvas.geometry.cell_rect(blast.at).center();
            let radius = cell * (0.5 + 4.0 * spread);
            canvas.painter.circle(centre, radius, fire.gamma_multiply(0.5), (cell * 0.2, fire));
        }
    }
}
