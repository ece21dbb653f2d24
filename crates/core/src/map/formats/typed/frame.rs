//! A grid drawn with lines: a frame as in our console, or a table as in Markdown.

use super::labels;
use super::remarks::{has_word, is_cells};
use super::sign::{Sign, signs};
use super::table::{self, BARS, Ends};
use super::{Found, has_safe_sign};
use crate::map::lines::Line;
use crate::map::{Notice, ReadError};

/// Column numbers that are written downwards take a line for each digit.
const MAX_HEADING_LINES: usize = 4;
/// Above its first row, a frame may have borders, a title and the columns' labels.
const MAX_LINES_BEFORE_ROWS: usize = 6;

pub(super) fn begins(lines: &[Line]) -> bool {
    let (_, lines) = split_heading(lines);
    let head = lines.iter().take_while(|&&line| is_drawn(line)).take(MAX_LINES_BEFORE_ROWS);
    let bars = |line: &Line| line.text.matches(BARS).count();
    let Some(row) = head.clone().find(|&&line| !is_border(line) && is_row(line)) else {
        return false;
    };
    // Pairs of bars hide a spoiler in a chat, and a title may have a bar of its own.
    let is_spoiler =
        |line: &Line| bars(line) == 2 * line.text.matches("||").count() && bars(line) % 4 == 0;
    !head.clone().all(is_spoiler)
        && (is_border(lines[0]) || bars(&lines[0]) == bars(row) || !has_word(lines[0]))
}

/// Whether `line` could be part of a frame.
pub(super) fn is_drawn(line: Line) -> bool {
    line.text.contains(BARS) || is_border(line)
}

pub(super) fn read(lines: &[Line], width: Option<usize>) -> Result<Found, ReadError> {
    let (heading, lines) = split_heading(lines);
    let drawn = &lines[..lines.iter().take_while(|&&line| is_drawn(line)).count()];
    let mut notices = Vec::new();
    let (mut rows, length) = rows(drawn, &mut notices);
    let labels = labels::strip(&mut rows, heading)?;

    let has_left_side = rows.iter().all(|row| row.trim().text.starts_with(BARS));
    // Beside a closed frame there may be a banner.
    let is_closed = is_border(drawn[0]) && !drawn[0].trim().text.starts_with(is_stroke);
    let has_right_side = is_closed || rows.iter().all(|row| row.trim().text.ends_with(BARS));
    if has_left_side && (has_right_side || labels.has_row_labels) {
        rows.iter_mut().for_each(|row| *row = inside(*row, has_right_side));
    }
    let width = labels.columns.or(width);
    let cells = table::cells(&rows, Ends::Framed, width)?;
    let size = cells.size();
    let is_padded = size.cols() > 3
        && size.cols() == rows[0].text.chars().count()
        && size.cols() % 2 == 1
        && cells.iter().all(|(at, cell)| at.col() % 2 == 1 || cell.sign.is_unwritten());
    if is_padded && width.is_none() {
        notices.push(Notice::SpacesAsCells(rows[0].place.line));
    }
    Found { notices, ..Found::new(cells, drawn[length - 1]) }.labelled(labels.columns)
}

/// The rows of the first board in a frame, and how many of its lines that board takes.
fn rows<'a>(drawn: &[Line<'a>], notices: &mut Vec<Notice>) -> (Vec<Line<'a>>, usize) {
    let is_thin = |line: Line| line.text.trim().chars().all(|c| matches!(c, '|' | '-' | '_'));
    let others = drawn.iter().filter(|&&line| !is_border(line) && !is_thin(line));
    let own = || others.clone().flat_map(|&line| signs(line));
    let has_other_sign = own().any(|sign| matches!(sign, Sign::Safe(_)));
    let uses_strokes = own().any(|sign| matches!(sign, Sign::Safe('-' | '_')));
    // `|---|` and `|-|-|` are rows, unless the grid has another sign for safe cells.
    let is_rule = |index: usize, line: Line| {
        let is_markdown = index == 1 && !is_border(drawn[0]) && line.text.contains("-|-");
        is_border(line)
            || is_thin(line)
                && line.text.contains(['-', '_'])
                && !uses_strokes
                && (is_markdown || has_other_sign)
    };
    let numbered: Vec<(usize, Line)> = drawn.iter().copied().enumerate().collect();
    let parts = numbered.split(|&(index, line)| is_rule(index, line));
    let is_caption = |part: &[(usize, Line)]| {
        part.iter().all(|&(_, line)| has_word(line) && labels::heading(line).is_none())
    };
    let mut parts: Vec<_> = parts.filter(|part| !is_caption(part)).collect();

    // A Markdown table must have a first row, even if it is left empty.
    let is_markdown = drawn.get(1).is_some_and(|&line| {
        is_rule(1, line) && (line.text.contains("-|") || line.text.starts_with('|'))
    });
    if let [&[(0, first)], _] = parts[..]
        && is_markdown
        && first.text.chars().all(|c| c == '|' || c.is_whitespace())
    {
        parts.remove(0);
        notices.extend((!has_safe_sign(&drawn[2..])).then_some(Notice::LeftOut(first.place.line)));
    }
    // Rules part every row from the next, or a heading from the rows, or else two boards.
    let is_heading = |part: &[(usize, Line)]| match *part {
        [(index, line)] => labels::heading(line).is_some() || index == 0 && is_markdown,
        _ => false,
    };
    let count = match parts[..] {
        _ if parts.iter().all(|part| part.len() == 1) => parts.len(),
        [first, _, ..] if is_heading(first) => 2,
        _ => 1,
    };
    let next = parts.get(count).and_then(|part| part.first());
    let length = next.map_or(drawn.len(), |&(index, _)| index);
    let rows = parts.iter().take(count).flat_map(|part| part.iter().map(|&(_, line)| line));
    (rows.collect(), length)
}

/// The lowest line of the column labels above a frame, and the lines under it.
fn split_heading<'a, 'b>(lines: &'a [Line<'b>]) -> (Option<Line<'b>>, &'a [Line<'b>]) {
    let is_heading = |line: &&Line| {
        let is_digits = line.text.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit());
        is_digits && line.text.starts_with(' ') && !line.is_blank()
            || !is_drawn(**line)
                && labels::heading(**line)
                    .is_some_and(|columns| columns > 2 || line.text.starts_with(' '))
    };
    let count = lines.iter().take(MAX_HEADING_LINES).take_while(is_heading).count();
    (lines[..count].last().copied(), &lines[count..])
}

/// Whether `line` has cells after its first bar.
fn is_row(line: Line) -> bool {
    let mut parts = line.split(|c| BARS.contains(&c)).skip(1).peekable();
    let count = line.text.matches(BARS).count();
    // The last part may be a banner, and one before it a label.
    parts.peek().is_some()
        && parts.take(count.max(2) - 1).skip(usize::from(count > 3)).all(is_cells)
}

/// Whether `line` is a border or a rule, which may carry a title, and can be no row.
fn is_border(line: Line) -> bool {
    let text = line.text.trim();
    let is_corner = |c: char| ('─'..='╿').contains(&c) && !BARS.contains(&c);
    let is_ruled =
        |c: char| is_stroke(c) || is_corner(c) || BARS.contains(&c) || "+: .'`".contains(c);
    let has_run = ["--", "__", "=", "─", "━", "═", ":-"].iter().any(|run| text.contains(run));
    let is_one_box =
        text.matches(BARS).count() == 2 && text.starts_with(BARS) && text.ends_with(BARS);
    text.starts_with(is_corner)
        || text.starts_with("+-")
        || text.starts_with("+=")
        || has_run && text.chars().all(is_ruled) && (!is_one_box || text.contains(['=', ':', '─']))
}

fn is_stroke(c: char) -> bool {
    matches!(c, '-' | '_' | '=' | '─' | '━' | '═')
}

/// `row` without its left side, and without its right one if it has that.
fn inside(row: Line, has_right_side: bool) -> Line {
    let left = row.text.match_indices(BARS).next().map_or(0, |(at, bar)| at + bar.len());
    let row = row.skip(left);
    row.take(row.text.rfind(BARS).filter(|_| has_right_side).unwrap_or(row.text.len()))
}
