//! A first line that states the rows, the columns and perhaps the mines.

use super::remarks;
use super::sign::{Sign, signs};
use super::table::{self, Ends};
use super::{Found, labels};
use crate::map::lines::{Line, number};
use crate::map::{Format, Place, ReadError, ReadFault};
use crate::rules::Size;

#[derive(Clone, Copy, Debug)]
pub(in crate::map) struct Header {
    pub(in crate::map) place: Place,
    /// Rows and columns. In a typed board they may be the other way round, if only that fits.
    pub(in crate::map) sides: [usize; 2],
    pub(in crate::map) mines: Option<usize>,
    /// The format that has such a header.
    pub(in crate::map) format: Format,
}

impl Header {
    /// `2 3`, `2x3`, `2 3 1`, `3x2x1`, or a position's `2x3/1`.
    pub(super) fn parse(line: Line) -> Option<Self> {
        let (size, total) = match line.text.split_once('/') {
            Some((size, total)) if size.contains(TIMES) => (size, Some(number(total)?)),
            _ => (line.text, None),
        };
        let numbers: Option<Vec<usize>> = words(size).take(4).map(number).collect();
        let (sides, mines, format) = match (&numbers?[..], total) {
            (&[rows, cols], Some(_)) => ([rows, cols], total, Format::Position),
            (&[rows, cols], None) => ([rows, cols], None, Format::Text),
            (&[rows, cols, mines], None) => ([rows, cols], Some(mines), Format::Text),
            _ => return None,
        };
        Some(Self { place: line.place, sides, mines, format })
    }

    /// As [`Header::parse`], but `3x2x1` over covered cells and flags is that of a `.mine` file.
    pub(super) fn over(line: Line, below: &[Line]) -> Option<Self> {
        let header = Self::parse(line)?;
        let rows = below.iter().filter(|&&line| !remarks::has_word(line));
        let has = |wanted: &str| {
            let mut all = rows.clone().flat_map(|&row| signs(row)).filter_map(Sign::symbol);
            all.any(|c| wanted.contains(c))
        };
        let [cols, rows] = header.sides;
        let is_mine = line.text.matches(TIMES).count() == 2 && has("HF?") && !has("*");
        Some(if is_mine {
            Self { sides: [rows, cols], format: Format::Mine, ..header }
        } else {
            header
        })
    }

    /// The grids of this size that the lines `below` can be read as, the likeliest first.
    pub(super) fn grids(self, below: &[Line]) -> Result<Vec<Found>, ReadError> {
        let [rows, cols] = self.sides;
        let size =
            |rows, cols| Size::new(rows, cols).map_err(|it| ReadFault::Size(it).at(self.place));
        let mut sizes = vec![size(rows, cols)?];
        if self.format == Format::Text && rows != cols {
            sizes.push(size(cols, rows)?);
        }
        let exact: Vec<Found> = sizes.iter().flat_map(|&size| self.exactly(size, below)).collect();
        if !exact.is_empty() {
            return Ok(exact);
        }
        let found = self.dressed(below).map_err(|error| error.in_format(self.format))?;
        let size = found.as_ref().map(|found| found.cells.size());
        match found {
            Some(found) if sizes.contains(&found.cells.size()) => Ok(vec![found]),
            _ => {
                let found = size.map_or([0, 0], |size| [size.rows(), size.cols()]);
                Err(ReadFault::StatedSize { stated: self.sides, found }.at(self.place))
            }
        }
    }

    /// The top of `lines` as a grid of `size`. Empty lines are first skipped, and then tried as
    /// rows of spaces that an editor trimmed away.
    fn exactly(self, size: Size, lines: &[Line]) -> Option<Found> {
        [false, true].into_iter().find_map(|empty_is_row| {
            let numbered = lines.iter().enumerate();
            let numbered = numbered.filter(|(_, line)| empty_is_row || !line.text.is_empty());
            let (indices, rows): (Vec<usize>, Vec<Line>) = numbered.take(size.rows()).unzip();
            let goes_on = lines.get(indices.last()? + 1).is_some_and(|&next| {
                // One writer of `.mine` files adds lines of its own.
                let is_extra = self.format == Format::Mine && next.trim().text.len() != size.cols();
                !next.text.is_empty()
                    && remarks::is_cells(next)
                    && Header::parse(next).is_none()
                    && !is_extra
            });
            let cells = (!goes_on).then(|| table::cells(&rows, Ends::Open, Some(size.cols())))?;
            Some(Found::new(cells.ok().filter(|cells| cells.size() == size)?, *rows.last()?))
        })
    }

    /// Whatever grid stands `below`, up to the next header.
    fn dressed(self, below: &[Line]) -> Result<Option<Found>, ReadError> {
        let mut notices = Vec::new();
        let Ok(above) = remarks::above(below, &mut notices) else { return Ok(None) };
        let mut lines = super::skip_empty(&below[above..]);
        let is_header = |line: &Line| Header::parse(*line).is_some();
        if !lines.first().is_some_and(is_header) {
            lines = &lines[..lines.iter().take_while(|line| !is_header(line)).count()];
        }
        let [rows, cols] = self.sides;
        let count = lines.iter().take_while(|line| !line.text.is_empty()).count();
        let width = if count == cols && self.format == Format::Text { rows } else { cols };
        let mut found = super::grid(lines, Some(width))?;
        found.notices.extend(notices);
        Ok(Some(found))
    }
}

/// Whether `line`, which reads as a header, looks like one more of the rows `below` it.
pub(super) fn resembles(line: Line, below: &[Line]) -> bool {
    let numbers: Vec<usize> = words(line.text).filter_map(number).collect();
    // A corner touches two cells beside its own row; 9 to 11 stand for mines and covered cells.
    let is_corner = |number: Option<&usize>| matches!(number, Some(0..=2 | 9..=11));
    let rows = below.iter().take_while(|&&row| !row.text.is_empty() && remarks::is_cells(row));
    labels::heading(line).is_some_and(|columns| columns > 2)
        || is_corner(numbers.first())
            && is_corner(numbers.last())
            && rows.clone().all(|row| words(row.text).count() == numbers.len())
            && rows.clone().any(|row| row.text.contains(|c: char| c.is_ascii_digit()))
}

const TIMES: [char; 3] = ['x', 'X', '×'];

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;\"".contains(c) || TIMES.contains(&c))
        .filter(|word| !word.is_empty())
}
