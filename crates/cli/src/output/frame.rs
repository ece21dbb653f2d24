//! A board, or a part of one, inside a border with its row and column numbers.

use std::ops::Range;

use anstyle::Style;
use buscaminas_core::rules::{Coord, Patch, Size};
use textwrap::core::display_width;

use super::{Cell, Look, Mark, palette};

/// Without a terminal to set the limit, a side of the frame stops here.
const MAX_PIPED_SIDE: usize = 200;
/// However small the terminal, a side shows this much: enough for a peek.
const MIN_SIDE: usize = 5;
/// The lines of a screen that are not the board's: its border, the panel, a message, the prompt.
const OTHER_LINES: usize = 5;

/// The part of a board that is drawn, and how it is spaced.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) look: Look,
    size: Size,
    pub(crate) rows: Range<usize>,
    pub(crate) cols: Range<usize>,
    /// The characters that a cell's sign takes.
    sign_width: usize,
    /// The characters between two signs.
    gap: usize,
}

impl Frame {
    /// As much of the board around `focus` as one screen holds.
    pub(crate) fn around(focus: Coord, size: Size, look: Look) -> Self {
        Self::with_signs_of(1, focus, size, look)
    }

    /// As [`Frame::around`], for signs of `sign_width` characters.
    pub(crate) fn with_signs_of(sign_width: usize, focus: Coord, size: Size, look: Look) -> Self {
        let frame = Self::widest(size, sign_width, look);
        let rows = look.screen().map_or(MAX_PIPED_SIDE, |screen| {
            let free = screen.rows.saturating_sub(OTHER_LINES + frame.heading_lines());
            let is_whole = size.rows() <= free && frame.cols.len() == size.cols();
            // A window needs one more line, to say where it is.
            (if is_whole { free } else { free.saturating_sub(1) }).max(MIN_SIDE)
        });
        let patch = size.patch_around(focus, rows, frame.cols.len());
        frame.over(patch)
    }

    /// The whole board, cut into upright strips that each fit the terminal's width.
    pub(crate) fn strips(size: Size, sign_width: usize, look: Look) -> impl Iterator<Item = Self> {
        let first = Self::widest(size, sign_width, look);
        let width = first.cols.len();
        let strip = move |left| Self { cols: left..size.cols().min(left + width), ..first.clone() };
        (0..size.cols()).step_by(width).map(strip)
    }

    /// Whether the screen holds this frame, `lines` of text and a prompt, if need be by making a
    /// window smaller.
    pub(crate) fn has_room_for(&self, lines: usize) -> bool {
        let fewest = if self.is_whole() { self.rows.len() } else { self.rows.len().min(MIN_SIDE) };
        self.rows_above(lines) >= fewest
    }

    /// A window that gives up rows for `lines` of text under it. A whole board stays whole.
    pub(crate) fn leaving_room(&self, lines: usize, focus: Coord) -> Self {
        let shown = self.rows.len();
        let rows = if self.is_whole() { shown } else { self.rows_above(lines).max(MIN_SIDE) };
        self.clone().over(self.size.patch_around(focus, rows.min(shown), self.cols.len()))
    }

    /// The rows of cells that the screen holds above `lines` of text and a prompt.
    fn rows_above(&self, lines: usize) -> usize {
        let others = self.height() - self.rows.len() + lines + 1;
        self.look.screen().map_or(usize::MAX, |screen| screen.rows.saturating_sub(others))
    }

    /// The same spacing over another part of the board.
    pub(crate) fn over(self, patch: Patch) -> Self {
        Self { rows: patch.rows(), cols: patch.cols(), ..self }
    }

    /// All the rows, and as many columns as fit. They close up if that shows them all.
    fn widest(size: Size, sign_width: usize, look: Look) -> Self {
        let gap = (digits(size.cols()) + 1).saturating_sub(sign_width).max(2);
        let roomy =
            Self { look, size, rows: 0..size.rows(), cols: 0..size.cols(), sign_width, gap };
        let Some(screen) = look.screen() else {
            return Self { cols: 0..size.cols().min(MAX_PIPED_SIDE), ..roomy };
        };
        let tight = Self { gap: 1, ..roomy.clone() };
        if roomy.width() <= screen.cols {
            roomy
        } else if tight.width() <= screen.cols {
            tight
        } else {
            // Only a part fits, spaced as closely as leaves each column's number on one line.
            let gap = (digits(size.cols()).max(2) + 1).saturating_sub(sign_width);
            let part = Self { gap, ..roomy };
            let excess = (part.width() - screen.cols).div_ceil(part.pitch());
            let cols = size.cols().saturating_sub(excess).max(MIN_SIDE).min(size.cols());
            Self { cols: 0..cols, ..part }
        }
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.rows.len() * self.cols.len() == self.size.cells()
    }

    pub(crate) fn centre(&self) -> Coord {
        Coord::new(self.rows.start + self.rows.len() / 2, self.cols.start + self.cols.len() / 2)
    }

    /// The characters in each line of [`Frame::draw`] below the column numbers.
    pub(crate) fn width(&self) -> usize {
        self.margin() + self.inner_width() + 2
    }

    /// How many lines [`Frame::draw`] gives.
    pub(crate) fn height(&self) -> usize {
        self.heading_lines() + self.rows.len() + 2
    }

    /// The lines of the picture, with `title` set in its lower border if it fits.
    pub(crate) fn draw(
        &self,
        title: &str,
        border: Style,
        cell: impl Fn(Coord) -> Cell,
    ) -> Vec<String> {
        let look = self.look;
        let [top_left, top_right, bottom_left, bottom_right] =
            look.pick(["╭", "╮", "╰", "╯"], ["+"; 4]);
        let side = look.paint(border, look.pick("│", "|"));
        let row = |row: usize| {
            let number = format!("{:>1$} ", row + 1, self.margin() - 1);
            let cells = self.cols.clone().map(|col| cell(Coord::new(row, col)));
            format!("{}{side}{}{side}", look.paint(palette::FAINT, &number), self.cells(cells))
        };
        let mut lines = self.heading();
        lines.push(self.edge([top_left, top_right], "", border));
        lines.extend(self.rows.clone().map(row));
        lines.push(self.edge([bottom_left, bottom_right], title, border));
        lines
    }

    fn cells(&self, cells: impl Iterator<Item = Cell>) -> String {
        let (mut line, mut before) = (String::new(), None);
        for Cell { sign, style, mark } in cells {
            line += &self.between(before, mark, self.gap);
            line += &" ".repeat(self.sign_width.saturating_sub(sign.chars().count()));
            line += &self.look.paint(style, &sign);
            before = mark;
        }
        line + &self.between(before, None, self.last_gap())
    }

    /// The `width` characters between two cells, which hold their brackets.
    fn between(&self, left: Option<Mark>, right: Option<Mark>, width: usize) -> String {
        let bracket = |mark: Option<Mark>, which: usize| {
            mark.map_or_else(|| " ".into(), |mark| mark.brackets(self.look)[which].clone())
        };
        match width {
            _ if left.or(right).is_none() => " ".repeat(width),
            1 if matches!(left.max(right), Some(Mark::Label(..) | Mark::Undecided)) => {
                bracket(left, 1)
            }
            1 if left == right => " ".into(),
            1 if left > right => bracket(left, 1),
            1 => bracket(right, 0),
            _ => bracket(left, 1) + &" ".repeat(width - 2) + &bracket(right, 0),
        }
    }

    /// The column numbers: side by side where there is room, and otherwise written downwards.
    fn heading(&self) -> Vec<String> {
        let (lines, pitch) = (self.heading_lines(), self.pitch());
        let line = |line: usize| {
            let label = |col: usize| {
                let number = format!("{:>lines$}", col + 1);
                format!("{:>pitch$}", if lines == 1 { &number } else { &number[line..=line] })
            };
            let labels: String = self.cols.clone().map(label).collect();
            " ".repeat(self.margin() + 1) + &self.look.paint(palette::FAINT, &labels)
        };
        (0..lines).map(line).collect()
    }

    fn edge(&self, [left, right]: [&str; 2], title: &str, style: Style) -> String {
        let (look, width) = (self.look, self.inner_width());
        let (rule, title) = (look.pick("─", "-"), format!(" {} ", look.spell(title)));
        let fits = !title.trim().is_empty() && display_width(&title) + 2 <= width;
        let title = if fits { title.as_str() } else { "" };
        let rest = rule.repeat(width - 1 - display_width(title));
        " ".repeat(self.margin())
            + &look.paint(style, &format!("{left}{rule}"))
            + &look.paint(palette::STRONG, title)
            + &look.paint(style, &format!("{rest}{right}"))
    }

    fn heading_lines(&self) -> usize {
        let digits = digits(self.size.cols());
        if digits < self.pitch() { 1 } else { digits }
    }

    fn pitch(&self) -> usize {
        self.sign_width + self.gap
    }

    fn margin(&self) -> usize {
        digits(self.size.rows()).max(2) + 1
    }

    fn last_gap(&self) -> usize {
        self.gap.min(2)
    }

    fn inner_width(&self) -> usize {
        self.cols.len() * self.pitch() + self.last_gap()
    }
}

fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}
