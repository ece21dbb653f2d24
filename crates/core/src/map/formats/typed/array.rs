//! A grid as programs print it: rows in brackets, on one line or on many.

use super::Found;
use super::remarks::is_cells;
use super::sign::{Sign, glyphs};
use super::table::{self, Ends};
use crate::map::lines::Line;
use crate::map::{Format, Notice, ReadError, ReadFault};
use crate::rules::{MAX_SIDE, SizeError};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// The byte of the first of `lines` at which an array begins.
pub(super) fn start(lines: &[Line]) -> Option<usize> {
    /// A name or a call may stand before the array, but not many.
    const MAX_BRACKETS_BEFORE: usize = 4;
    let first = lines.first()?;
    let mut offsets = first.text.match_indices(OPENERS).map(|(offset, _)| offset);
    offsets.by_ref().take(MAX_BRACKETS_BEFORE).find(|&offset| {
        let below = lines[1..].iter().take(2).map(|line| line.text);
        let head = [&first.text[offset..]].into_iter().chain(below);
        let head: String = head.flat_map(|text| text.chars().take(200).chain(['\n'])).collect();
        opens_rows(Line { text: &head, ..*first }, first.take(offset).is_blank())
    })
}

/// Whether the bracket that begins `head` is an array's, rather than a title's or a single cell's.
fn opens_rows(head: Line, begins_line: bool) -> bool {
    let inner = head.text.trim_start_matches(|c: char| c.is_whitespace() || OPENERS.contains(&c));
    let is_nested = head.text[..head.text.len() - inner.len()].matches(OPENERS).count() > 1;
    let row = Line { text: inner.split(CLOSERS).next().unwrap_or_default(), ..head }.trim();
    let first = row.split(|c| c == ',' || c.is_whitespace()).next().unwrap_or(row);
    let is_quoted = row.text.starts_with(['"', '\'']);
    // A row with a slip in it is known by the row under it.
    let is_listed = row.text.contains(',')
        && head
            .text
            .lines()
            .nth(1)
            .is_some_and(|next| next.trim_start().starts_with('[') && next.contains(','));
    match (is_nested, head.text.starts_with('(')) {
        (true, _) => !row.is_blank() && is_cells(first),
        (false, true) => false,
        (false, false) if is_quoted => is_cells(first),
        (false, false) => {
            begins_line
                && (is_cells(row) && glyphs(row).count() > 1 && Sign::of_word(row).is_none()
                    || is_listed)
        }
    }
}

/// Reads the array that begins at byte `start` of the first of `lines`.
pub(super) fn read(lines: &[Line], start: usize, width: Option<usize>) -> Result<Found, ReadError> {
    let first = lines[0].skip(start);
    let mut text = String::from(first.text);
    lines[1..].iter().for_each(|line| text.extend(["\n", line.text]));
    let (groups, rest) = innermost(Line { text: &text, ..first })?;
    let rows: Vec<Line> = match groups[..] {
        [only] => rows_within(only),
        _ => groups,
    };
    let rows: Vec<Line> = rows.into_iter().map(bare).collect();
    let mut found = Found::new(table::cells(&rows, Ends::Open, width)?, rest);
    let rest_of_line = rest.take(rest.text.find('\n').unwrap_or(rest.text.len()));
    if self::start(&[rest_of_line]).is_some() {
        found.notices.push(Notice::IgnoredFrom(rest.place.line));
    }
    Ok(found)
}

/// What the innermost brackets of the array that begins `text` hold, and the text after it.
fn innermost(text: Line<'_>) -> Result<(Vec<Line<'_>>, Line<'_>), ReadError> {
    let (mut groups, mut depth, mut row_depth) = (Vec::new(), 0_usize, None);
    let (mut rest, mut is_innermost) = (text, false);
    while let Some(at) = rest.text.find(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)) {
        let (before, bracket) = (rest.take(at), rest.skip(at));
        let opens = bracket.text.starts_with(OPENERS);
        if is_innermost && !opens {
            groups.push(before);
            row_depth = row_depth.or(Some(depth));
        } else if let Some((c, place)) = between_rows(before).filter(|_| depth > 0) {
            return Err(ReadFault::Character(c, Format::Text).at(place));
        } else if depth == 0 && (between_rows(before).is_some() || before.text.contains("\n\n")) {
            return Ok((groups, rest));
        }
        if groups.len() > MAX_SIDE {
            return Err(SizeError::Rows(groups.len() + rest.text.matches(OPENERS).count()).into());
        }
        depth = match opens {
            true => depth + 1,
            false => depth.checked_sub(1).ok_or(ReadFault::Unbalanced.at(bracket.place))?,
        };
        (rest, is_innermost) = (bracket.skip(1), opens);
        // The brackets around the rows have closed.
        if row_depth == Some(depth + 2) {
            return Ok((groups, rest));
        }
    }
    if depth == 0 { Ok((groups, rest)) } else { Err(ReadFault::Unbalanced.at(text.place)) }
}

/// The first character of `text` that is neither punctuation nor part of a comment.
fn between_rows(text: Line) -> Option<(char, crate::map::Place)> {
    let lines = text.split(|c| c == '\n');
    let lines = lines.map(|line| line.trim_matches(|c| c.is_whitespace() || c == ',' || c == ';'));
    lines.filter(|line| !line.text.starts_with(['#', '/'])).find_map(|line| line.chars().next())
}

/// The rows in an array's only brackets: strings, or lines, or parts between semicolons.
fn rows_within(group: Line<'_>) -> Vec<Line<'_>> {
    let strings = || group.split(|c| c == '"' || c == '\'').skip(1).step_by(2);
    if strings().any(|string| Sign::of_word(string).is_none()) {
        return strings().take(MAX_SIDE + 1).collect();
    }
    let parts = group.split(|c| c == ';' || c == '\n');
    parts.filter(|part| !part.is_blank()).take(MAX_SIDE + 1).collect()
}

/// `row` without a last comma, and without its quotes if it is one string.
pub(super) fn bare(row: Line) -> Line {
    let text = row.text.trim_end().strip_suffix(',').unwrap_or(row.text);
    let row = Line { text, ..row };
    row.trim().unquoted().filter(|inner| !inner.text.contains(['"', '\''])).unwrap_or(row)
}
