//! Tables for people: `comfy_table` lays them out, with no rules, and they are painted here.

use anstyle::Style;
use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Width};
use textwrap::core::display_width;

use super::{Look, Output, palette};
use crate::failure::Result;

const GAP: &str = "  ";

/// A column of figures is set flush right. On a terminal that is too narrow, columns of words wrap.
#[derive(Debug, Default)]
pub(crate) struct Table {
    headings: Option<Vec<String>>,
    indent: &'static str,
    first_column: Style,
    rows: Vec<Vec<String>>,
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
    pub(crate) fn print_paragraph(&self, out: &mut Output) -> Result {
        if self.rows.is_empty() {
            Ok(())
        } else {
            out.lines(&self.lines(out.look)).and_then(|()| out.line(""))
        }
    }

    pub(crate) fn lines(&self, look: Look) -> Vec<String> {
        let mut table = comfy_table::Table::new();
        table.load_style(comfy_table::presets::NOTHING);
        for row in self.headings.iter().chain(&self.rows) {
            table.add_row(row.iter().map(|cell| look.spell(cell)));
        }
        if let Some(screen) = look.screen() {
            // The last column's gap is trimmed off.
            let width = (screen.cols + GAP.len()).saturating_sub(self.indent.len());
            table.set_content_arrangement(ContentArrangement::Dynamic).set_width(columns(width));
        }
        table.column_iter_mut().for_each(|column| self.format(column));
        let paint = |(index, line): (usize, String)| {
            let line = line.trim_end();
            let (style, end) = match self.headings {
                Some(_) if index == 0 => (palette::ACCENT.bold(), None),
                _ => (self.first_column, line.find(GAP)),
            };
            let (painted, rest) = line.split_at(end.unwrap_or(line.len()));
            format!("{}{}{rest}", self.indent, look.paint(style, painted))
        };
        table.lines().enumerate().map(paint).collect()
    }

    /// Aligns a column, and keeps it wide enough for its heading and for each of its words.
    fn format(&self, column: &mut comfy_table::Column) {
        let index = column.index;
        let cells = self.rows.iter().map(|row| row[index].as_str());
        let heading = self.headings.as_ref().map(|headings| headings[index].as_str());
        column.set_padding((0, columns(GAP.len())));
        if heading.is_some() && cells.clone().all(is_figure) {
            column.set_constraint(ColumnConstraint::ContentWidth);
            column.set_cell_alignment(CellAlignment::Right);
        } else {
            let unbroken = cells.flat_map(str::split_whitespace).chain(heading);
            let least = unbroken.map(display_width).max().unwrap_or_default() + GAP.len();
            column.set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(columns(least))));
        }
    }
}

fn columns(width: usize) -> u16 {
    width.try_into().unwrap_or(u16::MAX)
}

fn is_figure(cell: &str) -> bool {
    matches!(cell, "-" | "–")
        || cell.chars().all(|c| c.is_ascii_digit() || ".,:%(</) \u{a0}s".contains(c))
}
