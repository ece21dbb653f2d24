//! Parting rows of text into cells.

use super::sign::{BRACKETS, SPACE, Sign, glyphs, signs, stray};
use crate::map::lines::{Line, usual_width};
use crate::map::{Format, Place, ReadError, ReadFault};
use crate::rules::{Coord, Grid, MAX_SIDE, Size, SizeError};

/// The upright lines of frames and tables.
pub(super) const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];
/// What spreadsheets put between fields.
pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A sign, and where it was written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub(super) sign: Sign,
    pub(super) place: Place,
}

/// What lies at the ends of the rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ends {
    /// Nothing, so that spaces there may be an indent.
    Open,
    /// The sides of a frame, which have been taken off.
    Framed,
}

/// How a row is parted into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// Fields between any of these separators, as from a spreadsheet.
    Fields(&'static [char]),
    /// Each cell in brackets of its own.
    Boxed,
    /// Signs with white space between them.
    Spaced,
    /// One glyph a cell, with white space around the row.
    Packed,
    /// A cell every `pitch` glyphs from the `first`, even if that is a space.
    Aligned { first: usize, pitch: usize },
}

const VERBATIM: Style = Style::Aligned { first: 0, pitch: 1 };

/// The cells of `rows`. A stated `width` settles what spaces mean, but the caller checks the size.
pub(super) fn cells(
    rows: &[Line],
    ends: Ends,
    width: Option<usize>,
) -> Result<Grid<Cell>, ReadError> {
    Size::new(rows.len(), 1)?;
    let style = Style::of(rows, ends);
    let all = || rows.iter().flat_map(|&row| signs(row));
    let cells = if matches!(style, Style::Fields(_) | Style::Boxed) {
        style.grid(rows, width)
    } else if all().any(|sign| matches!(sign, Sign::Digit(1..))) {
        among_numbers(rows, style, ends, width)
    } else if all().any(|sign| sign != SPACE && !matches!(sign, Sign::Mine(_))) {
        style.grid(rows, width)
    } else {
        match (style, spaced_mines(rows), width) {
            (Style::Spaced, Some(count), None) => {
                Err(ReadFault::AmbiguousSpaces(2 * count - 1).at(rows[0].place))
            }
            (Style::Spaced, Some(count), Some(width)) if count == width => style.grid(rows, None),
            _ => VERBATIM.grid(rows, width),
        }
    };
    // A stray character upsets the style, so it is the cause of whatever else went wrong.
    cells.map_err(|error| stray_in(rows).unwrap_or(error))
}

/// Among numbers, spaces may part the cells, indent them, or be zeros.
fn among_numbers(
    rows: &[Line],
    style: Style,
    ends: Ends,
    width: Option<usize>,
) -> Result<Grid<Cell>, ReadError> {
    let has = |wanted: fn(Sign) -> bool| rows.iter().flat_map(|&row| signs(row)).any(wanted);
    let has_safe_sign = has(Sign::marks_safe);
    if has_safe_sign && !has(|sign| sign == SPACE) {
        return style.grid(rows, width);
    }
    let columns = if style == Style::Spaced { alignment(rows) } else { VERBATIM };
    // A frame that touches a cell has no padding.
    if ends == Ends::Framed
        && style == Style::Packed
        && rows.iter().any(|it| !it.text.starts_with(' '))
    {
        return VERBATIM.grid(rows, width);
    }
    let expects_zeros = match ends {
        Ends::Open => columns == VERBATIM && !has_safe_sign,
        Ends::Framed => !has(|sign| sign == Sign::Digit(0)),
    };
    let fits = |cells: &Grid<Cell>| width.is_none_or(|width| cells.size().cols() == width);
    let aligned = || columns.grid(rows, width);
    if expects_zeros
        && let Ok(cells) = aligned()
        && fits(&cells)
        && could_be_zeros(&cells, SPACE)
    {
        return Ok(cells);
    }
    // A row that is merely short must not be filled up with spaces that nobody typed.
    let has_gaps = columns.has_gaps(rows) && (style == Style::Packed || columns != VERBATIM);
    match style.grid(rows, width) {
        Ok(cells) if fits(&cells) => Ok(cells),
        Err(_) if has_gaps => aligned(),
        parted if has_gaps || expects_zeros => aligned().ok().filter(fits).map_or(parted, Ok),
        parted => parted,
    }
}

/// Whether each cell with this `sign` touches only numbers and its like, as a zero does.
pub(super) fn could_be_zeros(cells: &Grid<Cell>, sign: Sign) -> bool {
    let is_open = |at: Coord| cells[at].sign == sign || cells[at].sign.number().is_some();
    let mut own = cells.iter().filter(|(_, cell)| cell.sign == sign);
    own.all(|(at, _)| cells.size().neighbours(at).all(is_open))
}

/// The widest even spacing that has a cell for every sign in `rows`.
fn alignment(rows: &[Line]) -> Style {
    let mut offsets = rows.iter().flat_map(|&row| {
        glyphs(row).enumerate().filter(|(_, glyph)| !glyph.is_blank()).map(|(offset, _)| offset)
    });
    let first = offsets.next().unwrap_or(0);
    let pitch = offsets.fold(0, |pitch, offset| divisor(pitch, offset.abs_diff(first))).max(1);
    Style::Aligned { first: first % pitch, pitch }
}

/// The greatest common divisor.
fn divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { divisor(b, a % b) }
}

/// The number of mines in each row, if all rows are alike and look like `* * *`.
fn spaced_mines(rows: &[Line]) -> Option<usize> {
    let count = rows.first()?.text.split_whitespace().count();
    let is_alike = |row: &Line| {
        row.text.split_whitespace().count() == count && row.text.chars().count() == 2 * count - 1
    };
    (count > 1 && rows.iter().all(is_alike)).then_some(count)
}

/// The error for the first character in `rows` that is no sign.
fn stray_in(rows: &[Line]) -> Option<ReadError> {
    let parts = || rows.iter().flat_map(|row| row.split(|c| BARS.contains(&c)));
    let (c, place) = parts().find_map(stray)?.chars().next()?;
    let has = |wanted: fn(Sign) -> bool| parts().flat_map(signs).any(wanted);
    let is_slip = has(|sign| matches!(sign, Sign::Digit(_) | Sign::Covered(_)))
        || has(|sign| matches!(sign, Sign::Mine(_)))
            && (has(|sign| matches!(sign, Sign::Safe(_) | Sign::Blank(_)))
                || rows.iter().any(|row| row.text.contains(SEPARATORS)));
    let written = parts().flat_map(|part| part.text.chars()).filter(|c| !c.is_whitespace());
    let fault =
        if is_slip { ReadFault::Character(c, Format::Text) } else { ReadFault::signs(written) };
    Some(fault.at(place))
}

impl Style {
    /// The style of `rows`, unless their spaces turn out to be cells.
    fn of(rows: &[Line], ends: Ends) -> Self {
        let has = |any: &[char]| rows.iter().any(|row| row.text.contains(any));
        let parts = |style: Self| rows.iter().all(|&row| style.cells(row).is_ok());
        let is_boxed = |row: &Line| row.trim().text.starts_with('[') && row.text.contains(']');
        // Alone on their lines, `10` and `1.` are two cells each.
        let is_packed = rows.iter().all(|row| row.text.split_whitespace().nth(1).is_none())
            && rows.iter().any(|row| {
                matches!(row.text.trim().as_bytes(), [b'0'..=b'9', _, ..])
                    && row.text.is_ascii()
                    && !row.text.contains(BRACKETS)
            });
        if ends == Ends::Framed && has(&BARS) {
            Self::Fields(&BARS)
        } else if has(&[';']) {
            Self::Fields(&[';'])
        } else if has(&[',']) {
            Self::Fields(&[','])
        } else if rows.iter().all(is_boxed) && parts(Self::Boxed) {
            Self::Boxed
        } else if has(&['\t', '"']) && parts(Self::Fields(&['\t'])) {
            Self::Fields(&['\t'])
        } else if !is_packed && parts(Self::Spaced) {
            Self::Spaced
        } else {
            Self::Packed
        }
    }

    /// Whether, in this alignment, the signs of some row are broken or led by blank cells.
    fn has_gaps(self, rows: &[Line]) -> bool {
        let blanks = |row: &Line| {
            let cells = self.cells(Line { text: row.text.trim_end(), ..*row }).unwrap_or_default();
            cells.iter().filter(|cell| cell.sign == SPACE).count()
        };
        let mut counts = rows.iter().map(blanks);
        let first = counts.next();
        rows.iter().any(|row| self == VERBATIM && row.text.trim().contains(' '))
            || counts.any(|count| Some(count) != first)
    }

    fn grid(self, rows: &[Line], width: Option<usize>) -> Result<Grid<Cell>, ReadError> {
        let spaces_are_cells = matches!(self, Self::Aligned { .. });
        let is_row = |row: &&Line| match self {
            Self::Fields(separators) => !row.is_blank() || row.text.contains(separators),
            _ => !row.is_blank() || spaces_are_cells,
        };
        let rows: Vec<Line> = rows.iter().filter(is_row).copied().collect();
        let mut cells = rows.iter().map(|&row| self.cells(row)).collect::<Result<Vec<_>, _>>()?;
        if let Some(width) = width.filter(|_| spaces_are_cells) {
            for (cells, row) in cells.iter_mut().zip(&rows) {
                let cut = Cell { sign: SPACE, place: row.skip(row.text.len()).place };
                cells.resize(cells.len().max(width.min(MAX_SIDE)), cut);
            }
        }
        let widths: Vec<usize> = cells.iter().map(Vec::len).collect();
        let may_be_trimmed = spaces_are_cells && width.is_none();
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
        let size = Size::new(rows.len(), expected)?;
        Ok(Grid::from_vec(size, cells.concat()).expect("every row has the same width"))
    }

    fn cells(self, row: Line) -> Result<Vec<Cell>, ReadError> {
        let glyph = |glyph: Line| match Sign::of_glyph(glyph.text) {
            Some(sign) if sign != SPACE || self != Self::Packed => {
                Ok(Cell { sign, place: glyph.place })
            }
            _ => Err(unexpected(glyph)),
        };
        match self {
            Self::Fields(separators) => {
                within_limit(row.split(|c| separators.contains(&c)).map(field))
            }
            Self::Boxed => {
                let inside = row.take(row.text.rfind(']').unwrap_or(row.text.len()));
                match row.skip(inside.text.len()).trim().text {
                    "]" => within_limit(inside.split(|c| c == ']').map(field)),
                    _ => Err(unexpected(row)),
                }
            }
            Self::Spaced => {
                let words = row.split(|c| c.is_whitespace() || "[]()".contains(c));
                let words = words.flat_map(|word| {
                    word.split(move |c| "<>".contains(c) && !word.text.starts_with(">!"))
                });
                within_limit(words.filter(|word| !word.is_blank()).map(field))
            }
            Self::Packed => within_limit(glyphs(row.trim()).map(glyph)),
            Self::Aligned { first, pitch } => {
                within_limit(glyphs(row).skip(first).step_by(pitch).map(glyph))
            }
        }
    }
}

fn within_limit(
    mut cells: impl Iterator<Item = Result<Cell, ReadError>>,
) -> Result<Vec<Cell>, ReadError> {
    let row = cells.by_ref().take(MAX_SIDE).collect::<Result<Vec<_>, _>>()?;
    match cells.count() {
        0 => Ok(row),
        more => Err(SizeError::Cols(MAX_SIDE + more).into()),
    }
}

/// The one cell in `field`, which may be quoted or in brackets.
fn field(field: Line) -> Result<Cell, ReadError> {
    let field = field.trim();
    let bare = field.unquoted().unwrap_or(field).trim();
    let bare = match Sign::of_word(bare) {
        Some(sign) => return Ok(Cell { sign, place: bare.place }),
        None => bare.trim_matches(|c| c.is_whitespace() || BRACKETS.contains(&c)),
    };
    match Sign::of_word(bare) {
        Some(sign) => Ok(Cell { sign, place: bare.place }),
        None => Err(unexpected(glyphs(bare).nth(1).unwrap_or(bare))),
    }
}

fn unexpected(text: Line) -> ReadError {
    ReadFault::Character(text.text.chars().next().unwrap_or(' '), Format::Text).at(text.place)
}

/// A spreadsheet may save empty rows and columns around a grid. They are no cells if the grid
/// itself has no empty field, and a sign of its own for safe cells.
pub(super) fn without_margins(cells: &Grid<Cell>) -> Option<Grid<Cell>> {
    let filled = || cells.iter().filter(|(_, cell)| cell.sign != Sign::Empty).map(|(at, _)| at);
    let (first, last) = (filled().next()?, filled().last()?);
    let cols = (last.col() + 1).checked_sub(first.col())?;
    let size = Size::new(last.row() + 1 - first.row(), cols).ok();
    let size = size.filter(|&size| size != cells.size() && filled().count() == size.cells())?;
    let inner =
        Grid::from_fn(size, |at| cells[Coord::new(first.row() + at.row(), first.col() + at.col())]);
    let mut signs = inner.as_slice().iter().map(|cell| cell.sign);
    let is_whole = signs.clone().all(|sign| sign != Sign::Empty);
    (is_whole && signs.any(Sign::marks_safe)).then_some(inner)
}
