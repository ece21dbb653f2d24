//! Numbered lines of text, so that every reader can say where it stumbled.

use super::{Place, ReadError, ReadFault};
use crate::rules::{Grid, Size, SizeError};

/// No text with this many lines is meant as a board, and listing more would only cost memory.
const MAX_LINES: usize = 100_000;

/// A line, or a piece of one.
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

    /// The rest of the line from byte `offset` on.
    pub(super) fn skip(self, offset: usize) -> Self {
        let (before, text) = self.text.split_at(offset);
        let column = self.place.column + before.chars().count();
        Self { text, place: Place { column, ..self.place } }
    }

    pub(super) fn trim(self) -> Self {
        let rest = self.skip(self.text.len() - self.text.trim_start().len());
        Self { text: rest.text.trim_end(), ..rest }
    }

    /// The pieces between separators, empty ones included.
    pub(super) fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        self.text.split(is_separator).scan(self.place, |next, text| {
            let place = *next;
            next.column += text.chars().count() + 1;
            Some(Self { text, place })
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

/// As [`strict_grid`], for the lines under a header that states the rows and columns.
pub(super) fn headed_grid<T>(
    header: Line,
    stated: [usize; 2],
    below: &[Line],
    cell: impl Fn(char) -> Result<T, ReadFault>,
) -> Result<Grid<T>, ReadError> {
    Size::new(stated[0], stated[1]).map_err(|error| ReadFault::Size(error).at(header.place))?;
    let rows: Vec<Line> =
        below.iter().filter(|line| !line.is_blank()).map(|line| line.trim()).collect();
    let mut widths = rows.iter().map(|line| line.text.chars().count());
    let width = widths.clone().find(|&width| width == stated[1]).or(widths.next()).unwrap_or(0);
    let found = [rows.len(), width];
    if found != stated {
        return Err(ReadFault::StatedSize { stated, found }.at(header.place));
    }
    strict_grid(&rows, width, cell)
}

/// The commonest of `widths`; of equally common ones, the first.
pub(super) fn usual_width(widths: &[usize]) -> usize {
    let count = |width: &&usize| widths.iter().filter(|other| other == width).count();
    widths.iter().rev().max_by_key(count).copied().unwrap_or(0)
}
