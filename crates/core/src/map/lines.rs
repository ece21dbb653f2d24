//! Numbered lines of text, so that every reader can say where it stumbled.

use std::iter;

use super::{Place, ReadError, ReadFault};
use crate::rules::{Grid, Size, SizeError};

/// No text with this many lines is meant as a board, and listing more would only cost memory.
const MAX_LINES: usize = 100_000;

/// A line, or a piece of one. Only the rows of an array run over several.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    /// Where `text` begins.
    pub(super) place: Place,
}

impl<'a> Line<'a> {
    /// Every line of `text`. A Markdown code fence becomes an empty line.
    pub(super) fn all(text: &'a str) -> Result<Vec<Self>, SizeError> {
        let count = text.lines().count();
        if count > MAX_LINES {
            return Err(SizeError::Rows(count));
        }
        let line = |(text, line): (&'a str, usize)| Self {
            text: if is_fence(text) { "" } else { text },
            place: Place { line, column: 1 },
        };
        Ok(text.lines().zip(1..).map(line).collect())
    }

    pub(super) fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    /// The rest from byte `offset` on.
    pub(super) fn skip(self, offset: usize) -> Self {
        let (before, text) = self.text.split_at(offset);
        let step = |Place { line, column }, c| match c {
            '\n' => Place { line: line + 1, column: 1 },
            _ => Place { line, column: column + 1 },
        };
        Self { text, place: before.chars().fold(self.place, step) }
    }

    /// The first `length` bytes.
    pub(super) fn take(self, length: usize) -> Self {
        Self { text: &self.text[..length], ..self }
    }

    pub(super) fn trim(self) -> Self {
        self.trim_matches(char::is_whitespace)
    }

    pub(super) fn trim_matches(self, is_padding: impl Fn(char) -> bool + Copy) -> Self {
        let rest = self.skip(self.text.len() - self.text.trim_start_matches(is_padding).len());
        Self { text: rest.text.trim_end_matches(is_padding), ..rest }
    }

    /// What stands between the quotes, if it is in quotes.
    pub(super) fn unquoted(self) -> Option<Self> {
        let inside = |quote| self.text.strip_prefix(quote)?.strip_suffix(quote);
        inside('"').or(inside('\'')).map(|text| Self { text, ..self.skip(1) })
    }

    /// The pieces between separators, empty ones included.
    pub(super) fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        let mut rest = Some(self);
        iter::from_fn(move || {
            let line = rest?;
            let separator = line.text.char_indices().find(|&(_, c)| is_separator(c));
            rest = separator.map(|(offset, c)| line.skip(offset + c.len_utf8()));
            Some(separator.map_or(line, |(offset, _)| line.take(offset)))
        })
    }

    pub(super) fn chars(self) -> impl Iterator<Item = (char, Place)> + Clone {
        let places = (self.place.column..).map(move |column| Place { column, ..self.place });
        self.text.chars().zip(places)
    }

    /// The line as a map's name, without what Markdown or a spreadsheet puts around it.
    pub(super) fn as_title(self) -> &'a str {
        let text = self.text.trim().trim_start_matches("//").trim_start_matches('#');
        let text = text.trim_end_matches([',', ';', ':']).trim();
        text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text)
    }
}

/// `text` without the escape sequences that colour a terminal's output.
pub(super) fn without_colours(text: String) -> String {
    let Some((first, rest)) = text.split_once("\x1b[") else { return text };
    let parts = rest.split("\x1b[").map(|part| {
        let end = part.trim_start_matches(|c: char| c.is_ascii_digit() || ";:?".contains(c));
        end.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(part)
    });
    iter::once(first).chain(parts).collect()
}

fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```").or(line.trim().strip_prefix("~~~"));
    language.is_some_and(|word| {
        word.trim_start_matches(['`', '~', ' ']).chars().all(char::is_alphabetic)
    })
}

/// The characters of something that was one line until it was wrapped, spaced out or quoted.
pub(super) fn unwrapped(lines: &[Line]) -> impl Iterator<Item = (char, Place)> + Clone {
    let is_padding = |c: char| c.is_whitespace() || "`'\"<>\u{200b}\u{ad}".contains(c);
    lines.iter().flat_map(|line| line.chars()).filter(move |&(c, _)| !is_padding(c))
}

/// A whole number of plain digits. One too large to hold stays too large for any board.
pub(super) fn number(digits: &str) -> Option<usize> {
    let digits = digits.trim();
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// Reads `rows` of `width` characters, one for each cell.
pub(super) fn strict_grid<T>(
    rows: &[Line],
    width: usize,
    cell: impl Fn(char) -> Result<T, ReadFault>,
) -> Result<Grid<T>, ReadError> {
    let size = Size::new(rows.len(), width)?;
    let mut cells = Vec::with_capacity(size.cells());
    for (line, row) in rows.iter().zip(1..) {
        for (c, place) in line.chars().take(width + 1) {
            cells.push(cell(c).map_err(|fault| fault.at(place))?);
        }
        let found = line.text.chars().count();
        if found != width {
            return Err(ReadFault::RowLength { row, found, expected: width }.at(line.place));
        }
    }
    Ok(Grid::from_vec(size, cells).expect("every row has the board's width"))
}

/// The commonest of `widths`; of equally common ones, the first.
pub(super) fn usual_width(widths: &[usize]) -> usize {
    let count = |width: &&usize| widths.iter().filter(|other| other == width).count();
    widths.iter().rev().max_by_key(count).copied().unwrap_or(0)
}
