//! Rows and columns: lined up for people, or as CSV for spreadsheets.

use std::io;

use buscaminas_core::text::printable;
use serde::Serialize;
use serde_json::Value;
use textwrap::core::display_width;

use super::{Output, palette};
use crate::failure::Outcome;

/// A table for people. A column of figures is set flush right.
#[derive(Debug, Default)]
pub(crate) struct Table {
    headings: Option<Vec<String>>,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new(headings: impl Into<Vec<String>>) -> Self {
        Self { headings: Some(headings.into()), rows: Vec::new() }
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
        let width = |cell: &String| display_width(&look.spell(cell));
        let column = |index: usize| {
            let cells = self.rows.iter().map(move |row| &row[index]);
            let heading = self.headings.as_ref().map(|headings| &headings[index]);
            let is_figures = heading.is_some() && cells.clone().all(|cell| is_figure(cell));
            (cells.chain(heading).map(width).max().unwrap_or_default(), is_figures)
        };
        let columns: Vec<_> = (0..self.rows.first().map_or(0, Vec::len)).map(column).collect();
        let set = |row: &[String]| {
            let pad = |(cell, &(room, is_figures)): (&String, &(usize, bool))| {
                let space = " ".repeat(room - width(cell));
                if is_figures { space + cell } else { cell.clone() + &space }
            };
            row.iter().zip(&columns).map(pad).collect::<Vec<_>>().join("  ").trim_end().to_owned()
        };
        if let Some(headings) = &self.headings {
            out.line(&look.paint(palette::ACCENT.bold(), &set(headings)))?;
        }
        self.rows.iter().try_for_each(|row| out.line(&set(row)))
    }
}

fn is_figure(cell: &str) -> bool {
    cell == "-" || cell.chars().all(|c| c.is_ascii_digit() || ".,:% s".contains(c))
}

/// CSV whose columns are keys of the objects that `--json` prints.
#[derive(Debug)]
pub(crate) struct Sheet {
    keys: &'static [&'static str],
}

impl Sheet {
    /// Prints the header.
    pub(crate) fn begin(keys: &'static [&'static str], out: &mut Output) -> Outcome<Self> {
        print_record(keys.iter().map(|key| key.to_string()), out)?;
        Ok(Self { keys })
    }

    pub(crate) fn add(&self, object: &impl Serialize, out: &mut Output) -> Outcome {
        let object = serde_json::to_value(object).map_err(io::Error::from)?;
        print_record(self.keys.iter().map(|&key| field(&object[key])), out)
    }
}

fn field(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        // A spreadsheet would run a name such as `=1+1`; an apostrophe keeps it text.
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", printable(text))
        }
        Value::String(text) => printable(text),
        other => other.to_string(),
    }
}

fn print_record(fields: impl Iterator<Item = String>, out: &mut Output) -> Outcome {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(fields).map_err(io::Error::from)?;
    let record = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    out.verbatim(&String::from_utf8_lossy(&record))
}
