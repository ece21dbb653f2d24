//! The board's border, which also shows where a scrolled viewport lies.

use std::ops::Range;

use buscaminas_core::rules::{Coord, Ending};
use buscaminas_core::session::Phase;
use buscaminas_core::tr;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::{Scale, Scene, Side, Stage, Viewport};
use crate::canvas::{Canvas, extent, thumb};
use crate::look::Tone;

impl Stage {
    /// Draws the board in its border.
    pub(crate) fn draw(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        scene.paint(canvas, &self.viewport);
        let Some(frame) = self.frame else { return };
        let tone = match scene.view.phase() {
            Phase::Ended(Ending::Won(_)) => Tone::Good,
            Phase::Ended(Ending::Exploded { .. }) => Tone::Bad,
            Phase::Ended(Ending::GaveUp) => Tone::Caution,
            Phase::Paused => Tone::Line,
            Phase::Ready | Phase::Dealing | Phase::NoBoard(_) | Phase::Playing => Tone::Accent,
        };
        let title = match self.side {
            Side::Panel(_) => String::new(),
            Side::Lines { .. } => canvas.text.say(&scene.view.title()),
        };
        canvas.border(frame, tone, &title);
        self.scrollbars(canvas, frame, tone, extent(title.chars().count()));
        if scene.has_rulers {
            rulers(canvas, frame, &self.viewport);
        } else if let Some(cursor) = scene.cursor.filter(|_| self.viewport.is_whole()) {
            let foot = Rect { y: frame.bottom() - 1, height: 1, ..frame };
            caption(canvas, foot, 0, cursor.to_string());
        }
    }

    fn scrollbars(&self, canvas: &mut Canvas<'_>, frame: Rect, tone: Tone, title_width: u16) {
        let Viewport { rows, cols, board, .. } = &self.viewport;
        if self.viewport.is_whole() {
            return;
        }
        let track = frame.inner(Margin::new(1, 1));
        for y in thumb(rows, board.rows(), track.height) {
            canvas.put(Rect::new(frame.right() - 1, track.y + y, 1, 1), canvas.span(tone, "█"));
        }
        for x in thumb(cols, board.cols(), track.width) {
            canvas.put(Rect::new(track.x + x, frame.bottom() - 1, 1, 1), canvas.span(tone, "■"));
        }
        let span = |shown: &Range<usize>| format!("{}–{}", shown.start + 1, shown.end);
        let words = tr!(canvas.text, "window-place", rows = span(rows), cols = span(cols));
        caption(canvas, Rect { height: 1, ..frame }, title_width + 3, words);
    }
}

/// Writes at the right of a border's `edge`, if that leaves its first `taken` columns alone.
fn caption(canvas: &mut Canvas<'_>, edge: Rect, taken: u16, words: String) {
    let line = Line::from(canvas.span(Tone::Faint, format!(" {words} ")));
    if extent(line.width()) + taken + 4 <= edge.width {
        let place = Rect {
            x: edge.right() - 2 - extent(line.width()),
            width: extent(line.width()),
            ..edge
        };
        canvas.clear(place);
        canvas.put(place, line);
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
