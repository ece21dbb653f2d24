//! Rows and columns, lined up for people.

use anstyle::Style;
use textwrap::core::display_width;

use super::{Look, Output, palette};
use crate::failure::Outcome;

const GAP: &str = "  ";
/// However narrow the terminal, a column of words is not squeezed below this.
const NARROWEST: usize = 12;

/// A table for people. A column of figures is set flush right, and on a terminal that is too
/// narrow the widest columns of words wrap.
#[derive(Debug, Default)]
pub(crate) struct Table {
    headings: Option<Vec<String>>,
    indent: &'static str,
    first_column: Style,
    rows: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Debug)]
struct Column {
    width: usize,
    is_figures: bool,
}

impl Table {
    pub(crate) fn new(headings: impl Into<Vec<String>>) -> Self {
        Self { headings: Some(headings.into()), ..Self::default() }
    }

    /// A table with no headings, whose first column names each row in `style`.
    pub(crate) fn labelled(indent: &'static str, style: Style) -> Self {
        Self { indent, first_column: style, ..Self::default() }
    }

    pub(crate) fn add(&mut self, row: impl Into<Vec<String>>) {
        self.rows.push(row.into());
    }

    /// Prints the table and a blank line, unless it has no rows.
    pub(crate) fn print_paragraph(&self, out: &mut Output) -> Outcome {
        if self.rows.is_empty() { Ok(()) } else { self.print(out).and_then(|()| out.line("")) }
    }

    pub(crate) fn print(&self, out: &mut Output) -> Outcome {
        let look = out.look;
        let columns = self.columns(look);
        for line in self.headings.iter().flat_map(|headings| self.set(headings, &columns, look)) {
            out.line(&look.paint(palette::ACCENT.bold(), &line))?;
        }
        self.rows.iter().try_for_each(|row| out.lines(&self.set(row, &columns, look)))
    }

    fn columns(&self, look: Look) -> Vec<Column> {
        let column = |index: usize| {
            let cells = self.rows.iter().map(move |row| &row[index]);
            let heading = self.headings.as_ref().map(|headings| &headings[index]);
            let is_figures = heading.is_some() && cells.clone().all(|cell| is_figure(cell));
            let widths = cells.chain(heading).map(|cell| display_width(&look.spell(cell)));
            Column { width: widths.max().unwrap_or_default(), is_figures }
        };
        let mut columns: Vec<_> = (0..self.rows.first().map_or(0, Vec::len)).map(column).collect();
        let width: usize = columns.iter().map(|column| column.width + GAP.len()).sum();
        let room = look.screen().map_or(usize::MAX, |screen| screen.cols + GAP.len());
        for _ in room..self.indent.len() + width {
            let words = columns.iter_mut().filter(|column| !column.is_figures);
            match words.max_by_key(|column| column.width) {
                Some(widest) if widest.width > NARROWEST => widest.width -= 1,
                _ => break,
            }
        }
        columns
    }

    /// The lines of one row.
    fn set(&self, row: &[String], columns: &[Column], look: Look) -> Vec<String> {
        let wrap = |(index, (cell, column)): (usize, (&String, &Column))| {
            let style = if index == 0 { self.first_column } else { palette::PLAIN };
            look.wrap_to(column.width, style, cell)
        };
        let cells: Vec<_> = row.iter().zip(columns).enumerate().map(wrap).collect();
        let line = |line: usize| {
            let pad = |(cell, column): (&Vec<String>, &Column)| {
                let part = cell.get(line).cloned().unwrap_or_default();
                let space = " ".repeat(column.width.saturating_sub(display_width(&part)));
                if column.is_figures { space + &part } else { part + &space }
            };
            let parts: Vec<_> = cells.iter().zip(columns).map(pad).collect();
            format!("{}{}", self.indent, parts.join(GAP).trim_end())
        };
        (0..cells.iter().map(Vec::len).max().unwrap_or_default()).map(line).collect()
    }
}

fn is_figure(cell: &str) -> bool {
    cell == "-" || cell.chars().all(|c| c.is_ascii_digit() || ".,:% s".contains(c))
}
