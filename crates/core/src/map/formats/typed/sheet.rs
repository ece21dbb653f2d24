//! The first grid of a text, with all that the lines around it say.

use super::header::{self, Header};
use super::remarks::{self, is_cells, is_row, is_rule};
use super::sign::Sign;
use super::table::Cell;
use super::total::{self, Total};
use super::{Found, array, board, frame, grid, has_safe_sign, labels, position, skip_empty};
use crate::map::lines::Line;
use crate::map::read::leftovers;
use crate::map::{Format, Map, Notice, PositionReading, ReadError, ReadFault, Reading};

pub(in crate::map) struct Sheet {
    pub(super) found: Found,
    pub(super) header: Option<Header>,
    /// The total that a remark gives, where no header does.
    pub(super) total: Option<Total>,
    name: String,
}

/// How well a grid reads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sense {
    None,
    Position,
    Board,
}

impl Sheet {
    pub(in crate::map) fn find(lines: &[Line]) -> Result<Self, ReadError> {
        let lines = tidy(lines);
        let mut notices = Vec::new();
        let (above, body) = lines.split_at(remarks::above(&lines, &mut notices)?);
        let body = skip_empty(body);
        let mut sheet = Self::at(body)?;

        let (own, rest) =
            lines.split_at(lines.partition_point(|it| it.place.line <= sheet.found.end));
        let is_framed = sheet.format() == Format::Text && frame::begins(body);
        let is_like = |line: Line| {
            frame::is_drawn(line) || !is_framed && (is_row(line) || array::start(&[line]).is_some())
        };
        let remarks = rest.iter().take_while(|&&line| line.is_blank() || !is_like(line));
        let around = &lines[..own.len() + remarks.count()];
        if let Some(note) = around.iter().find(|line| is_window_note(line.text)) {
            return Err(ReadFault::PartOfBoard.at(note.place));
        }
        sheet.total = total::find(around).filter(|_| sheet.mines().is_none());
        sheet.name = crate::map::label(remarks::name(above));
        notices.append(&mut sheet.found.notices);
        notices.extend(sheet.hollow_row(above, rest));
        notices.extend(sheet.leftovers(rest, is_like));
        sheet.found.notices = notices;
        Ok(sheet)
    }

    /// The grid in `lines` that has the size that `header` states.
    pub(in crate::map) fn under(header: Header, lines: &[Line]) -> Result<Self, ReadError> {
        let mut sheets: Vec<Self> =
            header.grids(lines)?.into_iter().map(|found| Self::new(found, Some(header))).collect();
        let is_sound = |sheet: &Self| sheets.len() > 1 && sheet.sense() == Sense::Board;
        let best = sheets.iter().position(is_sound).unwrap_or(0);
        Ok(sheets.swap_remove(best))
    }

    /// The sheet as a board. If it is a position instead, the error keeps that.
    pub(in crate::map) fn board(&self) -> Result<Reading, ReadError> {
        let map = board::layout(self).and_then(|layout| Ok(Map::new(layout, None)?));
        let map = map.map_err(|error| match error.fault {
            ReadFault::InProgress => match position::read(self) {
                Ok(position) => error.with_position(position),
                Err(other) => other,
            },
            _ => position::likely(self).into_iter().fold(error, ReadError::with_position),
        })?;
        let format = Some(self.format()).filter(|&it| it != Format::Position);
        let (format, notices) = (format.unwrap_or(Format::Text), self.found.notices.clone());
        Ok(Reading { notices, ..Reading::new(map.with_name(&self.name), format) })
    }

    pub(in crate::map) fn position(&self) -> Result<PositionReading, ReadError> {
        position::read(self)
    }

    pub(super) fn format(&self) -> Format {
        self.header.map_or(Format::Text, |header| header.format)
    }

    pub(super) fn mines(&self) -> Option<usize> {
        self.header.and_then(|header| header.mines).or(self.total.map(|total| total.mines))
    }

    pub(super) fn has_stated_size(&self) -> bool {
        self.header.is_some() || self.found.is_labelled
    }

    fn new(found: Found, header: Option<Header>) -> Self {
        Self { found, header, total: None, name: String::new() }
    }

    /// The grid that begins `lines`. A first line such as `1 1` may be its header or its first row.
    fn at(lines: &[Line]) -> Result<Self, ReadError> {
        let as_row = || grid(lines, None).map(|found| Self::new(found, None));
        let first = lines.iter().position(|line| !line.is_blank()).unwrap_or(0);
        let (Some(&line), Some(below)) = (lines.get(first), lines.get(first + 1..)) else {
            return as_row();
        };
        let Some(header) = Header::over(line, below).filter(|_| !frame::begins(lines)) else {
            return as_row();
        };
        let (as_header, as_row) = (Self::under(header, below), as_row());
        let sense = |sheet: &Result<Self, _>| sheet.as_ref().map_or(Sense::None, Self::sense);
        let (row_sense, resembles) = (sense(&as_row), header::resembles(line, below));
        if row_sense == Sense::None {
            return if as_header.is_err() && resembles { as_row } else { as_header };
        }
        match sense(&as_header) {
            header_sense if header_sense < row_sense => as_row,
            header_sense if header_sense == row_sense && resembles => {
                Err(ReadFault::HeaderOrRow.at(line.place))
            }
            _ => as_header,
        }
    }

    fn sense(&self) -> Sense {
        let shows_mines = self.signs().any(Sign::is_surely_mine);
        if board::layout(self).is_ok() {
            Sense::Board
        } else if !shows_mines && self.position().is_ok_and(|it| position::is_possible(&it.numbers))
        {
            Sense::Position
        } else {
            Sense::None
        }
    }

    fn signs(&self) -> impl Iterator<Item = Sign> {
        self.found.cells.as_slice().iter().map(|cell| cell.sign)
    }

    /// A row with nothing written in it may be a gap: next to a remark, or amid rows that have
    /// a sign for every cell.
    fn hollow_row(&self, above: &[Line], rest: &[Line]) -> Option<Notice> {
        let rows: Vec<&[Cell]> = self.found.cells.rows().collect();
        let is_hollow = |row: &&[Cell]| row.iter().all(|cell| cell.sign.is_unwritten());
        let row = if self.header.is_some() {
            None
        } else if self.signs().any(Sign::marks_safe) {
            let first = rows.iter().position(|row| !is_hollow(row))?;
            let last = rows.iter().rposition(|row| !is_hollow(row))?;
            rows[first..last].iter().copied().find(is_hollow)
        } else {
            let beside = |row: &&[Cell], line: Option<&Line>| {
                line.is_some_and(|it| {
                    it.text.contains(char::is_alphabetic)
                        && it.place.line.abs_diff(row[0].place.line) == 1
                })
            };
            let edges = [(rows[0], above.last()), (rows[rows.len() - 1], rest.first())];
            edges
                .into_iter()
                .find(|(row, line)| is_hollow(row) && beside(row, *line))
                .map(|it| it.0)
        };
        Some(Notice::TakenAsRow(row?[0].place.line))
    }

    /// What to say about the `rest` of the text. A line that `is_like` this grid begins another.
    fn leftovers(&self, rest: &[Line], is_like: impl Fn(Line) -> bool) -> Vec<Notice> {
        // Under a header, further headers part the boards, and a last `0 0` is none.
        let is_header = |line: Line| self.header.is_some() && Header::parse(line).is_some();
        let is_dress = |line: Line| {
            is_header(line)
                || is_rule(line)
                || labels::heading(line).is_some()
                || line.text.chars().all(|c| c.is_whitespace() || "]});,".contains(c))
                || self.total.is_some_and(|total| total.line == line.place.line)
        };
        let parts = rest.split(|&it| it.text.is_empty() || is_header(it) || !is_like(it));
        let boards = match self.format() {
            Format::Mine => {
                rest.iter().filter(|it| is_header(**it) && it.text.contains('x')).count()
            }
            _ => parts.filter(|part| part.iter().any(|&line| !is_dress(line))).count(),
        };
        let others: Vec<Line> = rest.iter().copied().filter(|&line| !is_dress(line)).collect();
        leftovers(&others, boards)
    }
}

/// `lines` without the marks of a quoted message. A line of spaces is a row where spaces are cells;
/// elsewhere it becomes empty.
fn tidy<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let is_quoted = |line: &Line| line.text == ">" || line.text.starts_with("> ");
    let quotes = lines.chunk_by(|one, next| is_quoted(one) && is_quoted(next));
    let lines = quotes.flat_map(|chunk| {
        let is_quote = chunk.len() > 1 && chunk.iter().any(|it| is_cells(it.skip(1)));
        chunk
            .iter()
            .map(move |line| if is_quote { line.skip(line.text.len().min(2)) } else { *line })
    });
    let mut lines: Vec<Line> = lines.collect();
    if has_safe_sign(&lines) {
        let spaces = lines.iter_mut().filter(|line| line.text.trim_matches(' ').is_empty());
        spaces.for_each(|line| line.text = "");
    }
    lines
}

/// Whether `text` is what our console writes under a part of a board: `Rows 1–19, columns 1–24.`
fn is_window_note(text: &str) -> bool {
    let range = text.strip_prefix("Rows ").or(text.strip_prefix("Filas "));
    let after =
        range.map(|it| it.trim_start_matches(|c: char| c.is_ascii_digit() || "-–".contains(c)));
    after.is_some_and(|after| after.starts_with(", col")) && text.contains(". ")
}
