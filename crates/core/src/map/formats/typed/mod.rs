//! Boards and positions as people type them and programs print them. There is no standard, so the
//! grid is found first, and its signs are read afterwards:
//!
//! 1. `remarks` and `header` tell what stands above the grid.
//! 2. `frame`, `array` or `plain` takes its rows out of their dress, and `labels` their labels.
//! 3. `table` parts the rows into cells, each with a `sign`.
//! 4. `board` or `position` says what the signs mean.
//!
//! Where the text could mean two things, the likelier is taken with a [`Notice`], or it is refused.

mod array;
mod board;
mod frame;
mod header;
mod labels;
mod plain;
mod position;
mod remarks;
mod sheet;
mod sign;
mod table;
mod total;

pub(in crate::map) use header::Header;
pub(in crate::map) use remarks::is_row;
pub(in crate::map) use sheet::Sheet;
use sign::{Sign, signs};
use table::Cell;

use crate::map::lines::Line;
use crate::map::{Format, Notice, ReadError, ReadFault};
use crate::rules::{Grid, Layout};

/// Whether `lines` begin as no name or path does: with an array, or the header of a position.
pub(in crate::map) fn announces_itself(lines: &[Line]) -> bool {
    let header = lines.first().and_then(|&line| Header::parse(line));
    array::start(lines).is_some() || header.is_some_and(|it| it.format == Format::Position)
}

pub(in crate::map) fn write(layout: &Layout, title: Option<&str>) -> String {
    let size = layout.size();
    // A grid without mines is refused, unless a header says that none are meant.
    let header = (layout.mines() == 0).then(|| format!("{} {} 0", size.rows(), size.cols()));
    let mines = layout.mine_grid();
    let lines =
        title.map(String::from).into_iter().chain(header).chain(super::rows(&mines, '*', '.'));
    lines.map(|line| line + "\n").collect()
}

/// A grid whose signs have yet to be read.
struct Found {
    cells: Grid<Cell>,
    /// The number of the last line that it takes.
    end: usize,
    /// Whether labels fix its columns.
    is_labelled: bool,
    notices: Vec<Notice>,
}

impl Found {
    fn new(cells: Grid<Cell>, last: Line) -> Self {
        Self { cells, end: last.place.line, is_labelled: false, notices: Vec::new() }
    }

    /// Checks the grid against the number of `columns` that had labels, if any had.
    fn labelled(self, columns: Option<usize>) -> Result<Self, ReadError> {
        let found = self.cells.size().cols();
        match columns {
            Some(labels) if labels != found => {
                Err(ReadFault::Labels { labels, found }.at(self.cells.as_slice()[0].place))
            }
            _ => Ok(Self { is_labelled: columns.is_some(), ..self }),
        }
    }
}

/// The grid that begins `lines`. A header's `width` settles what spaces mean.
fn grid(lines: &[Line], width: Option<usize>) -> Result<Found, ReadError> {
    if lines.is_empty() {
        Err(ReadFault::NoGrid.into())
    } else if frame::begins(lines) {
        frame::read(lines, width)
    } else if let Some(start) = array::start(lines) {
        array::read(lines, start, width)
    } else {
        plain::read(lines, width)
    }
}

/// Whether the rows among `lines` have a sign of their own for safe cells.
fn has_safe_sign(lines: &[Line]) -> bool {
    let is_cells = |line: Line| line.split(|c| c == '|').all(is_row);
    lines.iter().any(|&line| {
        signs(line).any(Sign::marks_safe)
            && is_cells(line)
            && !remarks::is_rule(line)
            && Header::parse(line).is_none()
    })
}

fn skip_empty<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    &lines[lines.iter().take_while(|line| line.text.is_empty()).count()..]
}
