//! The board's border, which also shows where a scrolled viewport lies.

use std::ops::Range;

use buscaminas_core::rules::Coord;
use buscaminas_core::tr;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::ScrollbarOrientation::{HorizontalBottom, VerticalRight};

use super::{Scale, Scene, Side, Stage, Viewport};
use crate::canvas::{Canvas, extent};
use crate::look::Tone;

impl Stage {
    /// Draws the board in its border.
    pub(crate) fn draw(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        scene.paint(canvas, &self.viewport);
        let Some(frame) = self.frame else { return };
        let tone = scene.tone;
        let title = match self.side {
            Side::Panel(_) => "",
            Side::Lines { .. } => &scene.title,
        };
        let Viewport { rows, cols, board, .. } = &self.viewport;
        let mut border = canvas.border(frame.width, tone, title);
        if !self.viewport.is_whole() {
            let span = |shown: &Range<usize>| format!("{}–{}", shown.start + 1, shown.end);
            let place = tr!(canvas.text, "viewport-place", rows = span(rows), cols = span(cols));
            let place = canvas.caption(&place);
            if title.chars().count() + place.width() + 5 <= frame.width.into() {
                border = border.title(place.right_aligned());
            }
        } else if let Some(cursor) = scene.cursor.filter(|_| !scene.has_rulers) {
            let place = canvas.caption(&cursor.to_string());
            if place.width() + 2 <= frame.width.into() {
                border = border.title_bottom(place.right_aligned());
            }
        }
        canvas.put(frame, border);
        let [down, across] = [Margin::new(0, 1), Margin::new(1, 0)].map(|ends| frame.inner(ends));
        canvas.thumb(down, VerticalRight, tone, rows.clone(), board.rows());
        canvas.thumb(across, HorizontalBottom, tone, cols.clone(), board.cols());
        if scene.has_rulers {
            rulers(canvas, frame, &self.viewport);
        }
    }
}

fn rulers(canvas: &mut Canvas<'_>, frame: Rect, viewport: &Viewport) {
    let (scale, first) = (viewport.scale, Coord::new(viewport.rows.start, viewport.cols.start));
    let digits = extent(viewport.rows.end.to_string().len());
    for row in viewport.rows.clone().filter(|_| frame.x >= digits) {
        let y = viewport.sign_place(Coord::new(row, first.col())).y;
        let number = Line::from(canvas.span(Tone::Faint, (row + 1).to_string()));
        canvas.put(Rect::new(frame.x - digits, y, digits, 1), number.right_aligned());
    }
    // The numbers take the place of a scroll bar, which reaches into the corners.
    let ends = if viewport.cols.len() < viewport.board.cols() { 1 } else { 2 };
    canvas.clear(Rect { y: frame.bottom() - 1, height: 1, ..frame }.inner(Margin::new(ends, 0)));
    let every = if scale == Scale::Small && viewport.cols.end > 9 { 2 } else { 1 };
    for col in viewport.cols.clone().filter(|col| col % every == 0) {
        let number = (col + 1).to_string();
        let x = viewport.sign_place(Coord::new(first.row(), col)).x;
        let place = Rect::new(x, frame.bottom() - 1, extent(number.len()), 1);
        if place.right() < frame.right() {
            canvas.put(place, canvas.span(Tone::Faint, number));
        }
    }
}
