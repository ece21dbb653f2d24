//! The signs that people use, and the ways they part a line into cells.

use crate::map::lines::Line;
use crate::map::{Format, Place, ReadError, ReadFault};
use crate::rules::{MAX_SIDE, SizeError};

/// What was typed for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    /// One of the mine characters, in upper case.
    Mine(char),
    /// `-1`, which is a mine among numbers.
    MinusOne,
    Digit(u8),
    /// A character that says only that the cell is safe.
    Safe,
    /// An empty field.
    Empty,
    Space,
}

/// How a line is parted into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Fields between this separator, as from a spreadsheet.
    Fields(char),
    /// Signs with white space between them.
    Spaced,
    /// One character a cell, with white space around the row.
    Packed,
    /// One character a cell, spaces included.
    Verbatim,
}

/// A cell's sign, and the column of the text that it stands in.
pub(super) type Cell = (Sign, usize);

pub(super) fn is_mine_sign(c: char) -> bool {
    matches!(c.to_ascii_uppercase(), '*' | 'X' | 'M' | 'B' | '#')
}

pub(super) fn is_safe_sign(c: char) -> bool {
    matches!(c, '.' | '-' | '_' | 'O' | 'o' | '0')
}

/// Whether `c` stands for a flag or a covered cell.
pub(super) fn is_play_sign(c: char) -> bool {
    matches!(c.to_ascii_uppercase(), '?' | 'F' | 'H' | '+')
}

/// Whether `c` can be part of a row.
pub(super) fn is_known(c: char) -> bool {
    sign_of(c).is_some() || matches!(c, '\t' | ',' | ';' | '"')
}

impl Style {
    /// The style of `rows`, unless their spaces turn out to be cells.
    pub(super) fn of(rows: &[Line]) -> Self {
        let has = |c: char| rows.iter().any(|row| row.text.contains(c));
        let parts = |style: Self| rows.iter().all(|&row| style.cells(row).is_ok());
        match [';', ','].into_iter().find(|&c| has(c)) {
            Some(separator) => Self::Fields(separator),
            None if has('\t') && parts(Self::Fields('\t')) || has('"') => Self::Fields('\t'),
            None if parts(Self::Spaced) => Self::Spaced,
            None => Self::Packed,
        }
    }

    pub(super) fn cells(self, row: Line) -> Result<Vec<Cell>, ReadError> {
        let character = |(c, place): (char, Place)| match sign_of(c) {
            Some(sign) if sign != Sign::Space || self == Self::Verbatim => Ok((sign, place.column)),
            _ => Err(ReadFault::Character(c, Format::Text).at(place)),
        };
        match self {
            Self::Fields(separator) => within_limit(row.split(|c| c == separator).map(field)),
            Self::Spaced => within_limit(
                row.split(char::is_whitespace).filter(|word| !word.is_blank()).map(field),
            ),
            Self::Packed => within_limit(row.trim().chars().map(character)),
            Self::Verbatim => within_limit(row.chars().map(character)),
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

fn field(field: Line) -> Result<Cell, ReadError> {
    let field = field.trim();
    let inside = field.text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    let field = inside.map_or(field, |text| Line { text, ..field.skip(1) }.trim());
    let mut chars = field.chars();
    let sign = match (chars.next(), chars.next()) {
        (None, _) => Sign::Empty,
        _ if field.text == "-1" => Sign::MinusOne,
        (Some((c, place)), None) => {
            sign_of(c).ok_or(ReadFault::Character(c, Format::Text).at(place))?
        }
        (_, Some((c, place))) => return Err(ReadFault::Character(c, Format::Text).at(place)),
    };
    Ok((sign, field.place.column))
}

fn sign_of(c: char) -> Option<Sign> {
    match c {
        '0'..='9' => Some(Sign::Digit(c as u8 - b'0')),
        // Web pages keep their spaces from collapsing by making them non-breaking.
        ' ' | '\u{a0}' => Some(Sign::Space),
        _ if is_mine_sign(c) => Some(Sign::Mine(c.to_ascii_uppercase())),
        _ if is_safe_sign(c) => Some(Sign::Safe),
        _ => None,
    }
}
