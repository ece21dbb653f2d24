//! What the rows of a typed grid mean.

use super::cells::{Cell, Sign, Style, is_known, is_mine_sign, is_play_sign, is_safe_sign};
use crate::map::lines::{Line, usual_width};
use crate::map::{Format, Place, ReadError, ReadFault};
use crate::rules::{Content, Coord, Grid, Layout, Size};

/// Reads `rows`. A header's `width` settles what spaces mean, but the caller checks the size.
pub(super) fn read(rows: &[Line], width: Option<usize>) -> Result<Layout, ReadError> {
    Size::new(rows.len(), 1)?;
    check_characters(rows)?;
    let has = |wanted: fn(char) -> bool| rows.iter().any(|row| row.text.contains(wanted));
    let style = Style::of(rows);
    let parted = || Table::new(rows, style, width)?.layout();
    let verbatim = || Table::new(rows, Style::Verbatim, width)?.layout();

    if matches!(style, Style::Fields(_)) || has(is_safe_sign) {
        parted()
    } else if has(|c| c.is_ascii_digit()) {
        // Numbers show whether the spaces are zeros. If neither reading holds, spaces inside
        // packed rows were surely meant as such.
        let has_inner_space = rows.iter().any(|row| row.text.trim_end().contains(' '));
        verbatim().or_else(|error| match parted() {
            Err(_) if style == Style::Packed && has_inner_space => Err(error),
            result => result,
        })
    } else {
        match (style, spaced_mines(rows), width) {
            (Style::Spaced, Some(count), None) => {
                Err(ReadFault::AmbiguousSpaces(2 * count - 1).into())
            }
            (Style::Spaced, Some(count), Some(width)) if count == width => parted(),
            _ => verbatim(),
        }
    }
}

/// The number of mines in each row, if all rows are alike and look like `* * *`.
fn spaced_mines(rows: &[Line]) -> Option<usize> {
    let count = rows.first()?.text.split_whitespace().count();
    let is_alike = |row: &Line| {
        row.text.split_whitespace().count() == count && row.text.chars().count() == 2 * count - 1
    };
    (count > 1 && rows.iter().all(is_alike)).then_some(count)
}

fn check_characters(rows: &[Line]) -> Result<(), ReadError> {
    let all = rows.iter().flat_map(|row| row.chars());
    let Some((stray, place)) = all.clone().find(|&(c, _)| !is_known(c)) else { return Ok(()) };
    let all = all.map(|(c, _)| c);
    let has_digit = all.clone().any(|c| c.is_ascii_digit());
    let has_safe_cell = all.clone().any(|c| is_safe_sign(c) || " \t,;".contains(c));
    let fault = if has_digit && all.clone().all(|c| is_known(c) || is_play_sign(c)) {
        ReadFault::InProgress
    } else if has_digit || has_safe_cell && all.clone().any(is_mine_sign) {
        ReadFault::Character(stray, Format::Text)
    } else {
        ReadFault::Signs(
            first_few(all.filter(|c| !c.is_whitespace())).iter().map(char::to_string).collect(),
        )
    };
    Err(fault.at(place))
}

/// The first few distinct `items`: enough to name in a message.
fn first_few<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut found = Vec::new();
    for item in items {
        if found.len() < 8 && !found.contains(&item) {
            found.push(item);
        }
    }
    found
}

/// Rows parted into the same number of cells.
struct Table {
    cells: Grid<Cell>,
    /// The line of the text that each row came from.
    lines: Vec<usize>,
}

impl Table {
    fn new(rows: &[Line], style: Style, width: Option<usize>) -> Result<Self, ReadError> {
        let is_row = |row: &&Line| match style {
            Style::Verbatim => true,
            Style::Fields(separator) => !row.is_blank() || row.text.contains(separator),
            Style::Spaced | Style::Packed => !row.is_blank(),
        };
        let rows: Vec<Line> = rows.iter().filter(is_row).copied().collect();
        let mut cells = rows.iter().map(|&row| style.cells(row)).collect::<Result<Vec<_>, _>>()?;
        if let (Style::Verbatim, Some(width)) = (style, width) {
            for row in &mut cells {
                row.extend((row.len()..width).map(|col| (Sign::Space, col + 1)));
            }
        }
        let widths: Vec<usize> = cells.iter().map(Vec::len).collect();
        let may_be_trimmed = style == Style::Verbatim && width.is_none();
        let expected = match width.filter(|width| widths.contains(width)) {
            Some(width) => width,
            None if may_be_trimmed => widths.iter().copied().max().unwrap_or(0),
            None => usual_width(&widths),
        };
        if let Some(index) = widths.iter().position(|&found| found != expected) {
            let (row, found) = (index + 1, widths[index]);
            let fault = match may_be_trimmed {
                true => ReadFault::RowTrimmed { row, found, expected },
                false => ReadFault::RowLength { row, found, expected },
            };
            return Err(fault.at(rows[index].place));
        }
        let cells = Grid::from_vec(Size::new(rows.len(), expected)?, cells.concat());
        let lines = rows.iter().map(|row| row.place.line).collect();
        let table = Self { cells: cells.expect("every row has the same width"), lines };
        let has_margins = matches!(style, Style::Fields(_)) && width.is_none();
        Ok(has_margins.then(|| table.without_margins()).flatten().unwrap_or(table))
    }

    /// A spreadsheet may save empty rows and columns around a grid. They are no cells if the grid
    /// itself has no empty field, and a sign of its own for safe cells.
    fn without_margins(&self) -> Option<Self> {
        let filled =
            || self.cells.iter().filter(|(_, cell)| cell.0 != Sign::Empty).map(|(at, _)| at);
        let (first, last) = (filled().next()?, filled().last()?);
        let cols = (last.col() + 1).checked_sub(first.col())?;
        let size = Size::new(last.row() + 1 - first.row(), cols).ok()?;
        let cells = Grid::from_fn(size, |at| {
            self.cells[Coord::new(first.row() + at.row(), first.col() + at.col())]
        });
        let inner = Self { cells, lines: self.lines[first.row()..].to_vec() };
        let is_whole =
            filled().count() == size.cells() && inner.signs().all(|sign| sign != Sign::Empty);
        let has_safe_sign = inner.signs().any(|sign| matches!(sign, Sign::Safe | Sign::Digit(0)));
        (is_whole && has_safe_sign).then_some(inner)
    }

    fn layout(&self) -> Result<Layout, ReadError> {
        let mine = self.mine_sign()?;
        let layout = Layout::new(&self.cells.map(|&(sign, _)| sign == mine));
        // Bits count nothing, and neither do spaces in a grid without numbers.
        if mine != Sign::Digit(1)
            && self.signs().any(|sign| sign != mine && matches!(sign, Sign::Digit(_)))
        {
            self.check_numbers(&layout)?;
        }
        Ok(layout)
    }

    fn signs(&self) -> impl Iterator<Item = Sign> {
        self.cells.as_slice().iter().map(|&(sign, _)| sign)
    }

    fn place(&self, at: Coord) -> Place {
        Place { line: self.lines[at.row()], column: self.cells[at].1 }
    }

    fn mine_sign(&self) -> Result<Sign, ReadError> {
        let found =
            first_few(self.signs().filter(|sign| matches!(sign, Sign::Mine(_) | Sign::MinusOne)));
        let is_bit = |sign| matches!(sign, Sign::Digit(0 | 1) | Sign::Empty);
        match found[..] {
            [sign] => Ok(sign),
            [] if self.signs().any(|sign| sign == Sign::Digit(9)) => Ok(Sign::Digit(9)),
            [] if self.signs().all(is_bit) => Ok(Sign::Digit(1)),
            [] if self.signs().any(|sign| matches!(sign, Sign::Digit(1..))) => {
                Err(ReadFault::MinesNotMarked.into())
            }
            [] => Ok(Sign::Mine('*')),
            [_, second, ..] => {
                let name = |sign: &Sign| {
                    if let Sign::Mine(c) = sign { c.to_string() } else { "-1".into() }
                };
                let at = self.cells.iter().find(|(_, cell)| cell.0 == second).map(|(at, _)| at);
                let fault = ReadFault::Signs(found.iter().map(name).collect());
                Err(ReadError { place: at.map(|at| self.place(at)), ..fault.into() })
            }
        }
    }

    fn check_numbers(&self, layout: &Layout) -> Result<(), ReadError> {
        for (at, &(sign, _)) in self.cells.iter() {
            let stated = match sign {
                Sign::Digit(number) => number,
                Sign::Space => 0,
                _ => continue,
            };
            if let Content::Number(found) = layout.content(at)
                && found != stated
            {
                return Err(ReadFault::WrongNumber { at, stated, found }.at(self.place(at)));
            }
        }
        Ok(())
    }
}
