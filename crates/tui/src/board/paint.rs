//! Turning faces into characters. Only the cells on the screen are looked at.

use buscaminas_core::rules::Coord;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::face::{Face, Sign};
use super::{Scale, Scene, Window};
use crate::canvas::Canvas;
use crate::look::Ground;

impl Scene<'_> {
    pub(crate) fn paint(&self, canvas: &mut Canvas<'_>, window: &Window) {
        let clip = window.area.intersection(canvas.buffer.area);
        for row in window.rows.clone() {
            for at in window.cols.clone().map(|col| Coord::new(row, col)) {
                let mut face = self.face(at);
                // Figures two wide run together, so small cells keep them for where they differ.
                if let (Scale::Small, Sign::Percent(_)) = (window.scale, face.sign)
                    && !self.is_on_frontier(at)
                {
                    face.sign = Sign::Lid;
                }
                let (corner, has_cursor) = (window.place(at), self.cursor == Some(at));
                let shade = at.row() + at.col();
                Brush { canvas, clip, corner, face, shade, has_cursor }.paint(window.scale);
            }
        }
    }
}

/// Paints one cell.
struct Brush<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    clip: Rect,
    corner: Position,
    face: Face,
    shade: usize,
    has_cursor: bool,
}

impl Brush<'_, '_> {
    fn paint(&mut self, scale: Scale) {
        let look = self.canvas.look;
        match scale {
            Scale::Small => self.small(),
            _ if !look.has_tiles() => self.lettered(scale),
            _ if look.is_ascii() => self.chequered(scale),
            _ => self.raised(scale),
        }
    }

    fn small(&mut self) {
        let mut style = self.style(self.shade);
        let signs = match self.face.sign {
            Sign::Percent(percent) => {
                if !self.canvas.look.has_tiles() && self.shade.is_multiple_of(2) {
                    style = style.underlined();
                }
                digits(percent)
            }
            _ if self.has_cursor && self.face.ground != Ground::Cursor => [self.mark(), '‹'],
            _ => [self.mark(), ' '],
        };
        self.write(0, 0, signs, style);
    }

    /// A tile with a gap around it. Open cells lie flat on the page.
    fn raised(&mut self, scale: Scale) {
        let (style, width) = (self.style(0), scale.width() - 1);
        if self.face.ground == Ground::Open {
            let mark = if self.face.sign == Sign::Empty { '·' } else { self.mark() };
            return self.write(
                width / 2,
                (scale.height() - 1) / 2,
                [mark],
                Style { bg: None, ..style },
            );
        }
        let block = |style: Style| Style { fg: style.bg, ..Style::new() };
        if scale == Scale::Medium {
            self.fill(1, width, '▀', block(self.style(1)));
        } else {
            self.fill(0, width, '▆', block(style));
            // There is no block for the upper three quarters, so the lower quarter is reversed.
            self.fill(2, width, '▂', block(style).reversed());
        }
        self.label(scale, style);
    }

    fn chequered(&mut self, scale: Scale) {
        let style = self.style(self.shade);
        (0..scale.height()).for_each(|row| self.fill(row, scale.width(), ' ', style));
        self.label(scale, style);
    }

    /// With few colours or none, characters draw the lid.
    fn lettered(&mut self, scale: Scale) {
        let (style, width, middle) = (self.style(0), scale.width() - 1, (scale.height() - 1) / 2);
        if self.face.sign != Sign::Lid || self.has_cursor {
            return self.label(scale, style);
        }
        if self.canvas.look.is_ascii() {
            return self.write(width / 2 - 1, middle, ['#'; 3], style);
        }
        if middle > 0 {
            self.fill(0, width, '▄', style);
        }
        self.fill(middle, width, '█', style);
        self.fill(middle + 1, width, '▀', style);
    }

    /// The middle row of a larger cell.
    fn label(&mut self, scale: Scale, style: Style) {
        let (width, middle) = (scale.width() - 1, (scale.height() - 1) / 2);
        let signs = match self.face.sign {
            Sign::Percent(percent) => [digits(percent)[0], digits(percent)[1], '%'],
            _ if self.has_cursor => ['[', self.mark(), ']'],
            _ => [' ', self.mark(), ' '],
        };
        self.fill(middle, width, ' ', style);
        self.write(width / 2 - 1, middle, signs, style);
    }

    fn mark(&self) -> char {
        let look = self.canvas.look;
        match self.face.sign {
            Sign::Mark(mark) => mark,
            Sign::Lid if !look.has_tiles() => '■',
            Sign::Empty if !look.has_tiles() && look.is_ascii() => '.',
            Sign::Empty if !look.has_tiles() => '·',
            Sign::Lid | Sign::Empty | Sign::Percent(_) => ' ',
        }
    }

    fn style(&self, shade: usize) -> Style {
        self.canvas.look.cell(self.face.ground, self.face.ink, shade)
    }

    fn fill(&mut self, row: u16, width: u16, sign: char, style: Style) {
        self.write(0, row, std::iter::repeat_n(sign, width.into()), style);
    }

    fn write(&mut self, col: u16, row: u16, signs: impl IntoIterator<Item = char>, style: Style) {
        for (sign, x) in signs.into_iter().zip(self.corner.x + col..) {
            let position = Position { x, y: self.corner.y + row };
            if self.clip.contains(position) {
                self.canvas.buffer[position].set_char(sign).set_style(style);
            }
        }
    }
}

fn digits(percent: u8) -> [char; 2] {
    [percent / 10, percent % 10].map(|digit| char::from(b'0' + digit))
}
