//! Turning faces into characters. Only the cells on the screen are looked at.

use std::num::NonZeroU16;
use std::ops::Range;

use buscaminas_core::rules::{Coord, Tile};
use ratatui::buffer::CellDiffOption;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::face::{Face, SPOKEN_OF, Sign};
use super::{Scale, Scene, Viewport};
use crate::canvas::Canvas;
use crate::look::{Ground, Ink};

/// Every sign is one column wide. Saying so spares ratatui from looking each up in every frame.
const ONE_COLUMN: CellDiffOption = CellDiffOption::ForcedWidth(NonZeroU16::MIN);

const PLAIN: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const LOWERED: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

impl Scene<'_> {
    pub(crate) fn paint(&self, canvas: &mut Canvas<'_>, viewport: &Viewport) {
        let clip = viewport.area.intersection(canvas.buffer.area);
        // Figures two wide run together, so small cells keep them for where they differ.
        let frontier = (viewport.scale == Scale::Small && self.odds.is_some())
            .then(|| self.frontier(viewport));
        let mut near = viewport.no_marks();
        viewport.mark(&mut near, self.near.iter().copied());
        for row in viewport.rows.clone() {
            for at in viewport.cols.clone().map(|col| Coord::new(row, col)) {
                let (corner, has_cursor) = (viewport.place(at), self.cursor == Some(at));
                let has_figure =
                    has_cursor || frontier.as_ref().is_none_or(|cells| cells[viewport.index(at)]);
                let is_in_area = self.is_in_area(at);
                let mut face = self.face(at, has_figure, is_in_area || near[viewport.index(at)]);
                if is_in_area && face.sign == Sign::Lid && !canvas.look.has_tiles() {
                    face.sign = Sign::Mark(SPOKEN_OF);
                }
                let shade = at.row() + at.col();
                Brush { canvas, clip, corner, face, shade, has_cursor }.paint(viewport.scale);
            }
        }
        if viewport.scale > Scale::Small && canvas.look.has_tiles() {
            self.near
                .iter()
                .filter(|&&at| viewport.shows(at))
                .for_each(|&at| light_up(canvas, viewport, at));
        }
    }

    /// For each shown cell, whether it touches a number.
    fn frontier(&self, viewport: &Viewport) -> Vec<bool> {
        let mut frontier = viewport.no_marks();
        let widened = |shown: &Range<usize>, all: usize| {
            shown.start.saturating_sub(1)..all.min(shown.end + 1)
        };
        for row in widened(&viewport.rows, viewport.board.rows()) {
            let cells =
                widened(&viewport.cols, viewport.board.cols()).map(|col| Coord::new(row, col));
            let numbers = cells.filter(|&at| matches!((self.tile)(at), Tile::Open(1..)));
            viewport.mark(&mut frontier, numbers.flat_map(|at| viewport.board.neighbours(at)));
        }
        frontier
    }
}

/// Tints the page around a tile. A tile's own gaps lie right of it and under it, so the tint
/// reaches into those of its neighbours.
fn light_up(canvas: &mut Canvas<'_>, viewport: &Viewport, at: Coord) {
    let (corner, scale, page) = (viewport.place(at), viewport.scale, canvas.look.page().bg);
    let Some(tint) = canvas.look.cell(Ground::OpenNear, Ink::Flag, 1).bg else { return };
    let above = u16::from(corner.y > viewport.area.y);
    let around = Rect::new(
        corner.x.saturating_sub(1),
        corner.y - above,
        scale.width() + 1,
        scale.height() + above,
    );
    for position in around.intersection(canvas.buffer.area).positions() {
        let cell = &mut canvas.buffer[position];
        match (Some(cell.bg) == page, position.y < corner.y, cell.symbol()) {
            (false, ..) | (true, true, "▄") => {}
            (true, true, " ") => _ = cell.set_char('▄').set_fg(tint),
            (true, ..) => cell.bg = tint,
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
            _ => self.raised(scale),
        }
    }

    fn small(&mut self) {
        let mut style = self.style(self.shade);
        let signs = match self.face.sign {
            Sign::Percent(percent) if self.has_cursor => digits(percent, PLAIN),
            // Every other figure is set off, or a row of them would read as one number.
            Sign::Percent(percent) => {
                let is_raised = (self.corner.x / 2).is_multiple_of(2);
                style = style.bold();
                if is_raised && self.canvas.look.is_ascii() {
                    style = style.not_bold().underlined();
                }
                digits(percent, if is_raised { RAISED } else { LOWERED })
            }
            Sign::Tagged(mark, tag) => [mark, tag],
            _ if self.has_cursor && self.face.ground != Ground::Cursor => [self.mark(), '‹'],
            _ if self.has_cursor && self.mark() == ' ' => ['[', ']'],
            _ if self.is_bare_tile() => {
                style.fg = style.bg;
                ['░'; 2]
            }
            _ => [self.mark(), ' '],
        };
        self.write(0, 0, signs, style);
    }

    /// A tile with a darker lip and a gap around it. Open cells lie flat on the page.
    fn raised(&mut self, scale: Scale) {
        let (style, width) = (self.style(0), scale.width() - 1);
        if matches!(self.face.ground, Ground::Open | Ground::OpenNear) {
            let mark = if self.face.sign == Sign::Empty { '·' } else { self.mark() };
            return self.write(
                width / 2,
                (scale.height() - 1) / 2,
                [mark],
                Style { bg: None, ..style },
            );
        }
        let last = scale.height() - 1;
        self.fill(last, width, '▀', Style { fg: self.style(1).bg, ..Style::new() });
        (0..last).for_each(|row| self.fill(row, width, '█', Style { fg: style.bg, ..style }));
        if !self.is_bare_tile() {
            self.label(scale, style);
        }
    }

    /// With few colours or none, blocks draw the tile, and its sign is cut out of them.
    fn lettered(&mut self, scale: Scale) {
        let (style, width, middle) = (self.style(0), scale.width() - 1, (scale.height() - 1) / 2);
        let is_bare = self.face.sign == Sign::Lid && !self.has_cursor;
        match self.canvas.look.is_ascii() {
            true if is_bare => self.write(width / 2 - 1, middle, ['#'; 3], style),
            false if !self.face.is_open() => {
                (0..=middle).for_each(|row| self.fill(row, width, '█', style.not_reversed()));
                self.fill(middle + 1, width, '▀', style.not_reversed());
                if !is_bare {
                    self.label(scale, style.reversed());
                }
            }
            _ => self.label(scale, style),
        }
    }

    /// The middle row of a larger cell.
    fn label(&mut self, scale: Scale, style: Style) {
        let (width, middle) = (scale.width() - 1, (scale.height() - 1) / 2);
        let signs = match self.face.sign {
            Sign::Percent(percent) => {
                let [tens, units] = digits(percent, PLAIN);
                [tens, units, '%']
            }
            Sign::Tagged(mark, tag) => [if self.has_cursor { '›' } else { ' ' }, mark, tag],
            _ if self.has_cursor => ['[', self.mark(), ']'],
            _ => [' ', self.mark(), ' '],
        };
        self.fill(middle, width, ' ', style);
        self.write(width / 2 - 1, middle, signs, style);
    }

    /// Such a tile is written in its own colour, so that the board still reads as copied text.
    fn is_bare_tile(&self) -> bool {
        self.face.sign == Sign::Lid && !self.has_cursor && self.canvas.look.has_tiles()
    }

    fn mark(&self) -> char {
        let look = self.canvas.look;
        match self.face.sign {
            Sign::Mark(mark) | Sign::Tagged(mark, _) => mark,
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
        let Position { x, y } = self.corner;
        let start = Position { x: x + col, y: y + row };
        if !self.clip.contains(start) {
            return;
        }
        let first = self.canvas.buffer.index_of(start.x, start.y);
        let room = usize::from(self.clip.right() - start.x);
        for (cell, sign) in self.canvas.buffer.content[first..first + room].iter_mut().zip(signs) {
            cell.set_char(sign).set_style(style).set_diff_option(ONE_COLUMN);
        }
    }
}

fn digits(percent: u8, signs: [char; 10]) -> [char; 2] {
    [percent / 10 % 10, percent % 10].map(|digit| signs[usize::from(digit)])
}
