//! The numbers or letters that name a grid's rows and columns.
//!
//! An edge that counts up is never made of cells: a corner touches nothing that its neighbour on
//! the edge does not, so its number is not the larger. Only `0 1` can be cells, as bits.

use super::sign::glyphs;
use super::table::{BARS, SEPARATORS};
use crate::map::lines::{Line, number};
use crate::map::{ReadError, ReadFault};
use crate::rules::MAX_SIDE;

/// Takes the labels off `rows`. Gives the number of columns if these were labelled, as they may
/// already be by a heading `above` the rows.
pub(super) fn strip(rows: &mut Vec<Line>, above: Option<Line>) -> Result<Labels, ReadError> {
    if let Some(line) = above.filter(|&line| first_of(words(line)).is_some_and(|first| first > 1)) {
        return Err(ReadFault::PartOfBoard.at(line.place));
    }
    let top = match rows[..] {
        [first, second, ..] if above.is_none() && !may_be_bits(first, second) => heading(first),
        _ => None,
    };
    if top.is_some() {
        strip_margins(rows);
    }
    let bottom = match rows[..] {
        [first, .., last] => {
            heading(last).filter(|&it| it > 2 || top.is_some() && first.text == last.text)
        }
        _ => None,
    };
    let body = |top: Option<usize>, bottom: Option<usize>| {
        &rows[usize::from(top.is_some())..rows.len() - usize::from(bottom.is_some())]
    };
    let labelled = without_row_labels(body(top, bottom), above.is_some() || top.is_some())?;
    let has_row_labels = labelled.is_some();
    // Without row labels to bear it out, a heading has no corner, and is longer than a header.
    let is_sure = |row: &Line| {
        let is_long = words(*row).count() > 2 || row.text.contains(char::is_alphabetic);
        has_row_labels || is_long && first_of(words(*row)).is_some()
    };
    let top = top.filter(|_| rows.first().is_some_and(is_sure));
    let bottom = bottom.filter(|_| rows.last().is_some_and(is_sure));
    *rows = labelled.unwrap_or_else(|| body(top, bottom).to_vec());
    Ok(Labels { columns: top.or(bottom).or(above.and_then(heading)), has_row_labels })
}

/// Takes off the columns and rows that a spreadsheet saves beyond those with labels.
fn strip_margins(rows: &mut Vec<Line>) {
    let heading = rows[0].text;
    let margin = &heading[heading.trim_end_matches(SEPARATORS).len()..];
    rows.iter_mut().for_each(|row| row.text = row.text.strip_suffix(margin).unwrap_or(row.text));
    if heading.starts_with(SEPARATORS) {
        while rows.pop_if(|row| words(*row).next().is_none()).is_some() {}
    }
}

/// Whether `first` ends in `0 1` without leaving room for the label of the `second` row.
fn may_be_bits(first: Line, second: Line) -> bool {
    let [start, below] = [first, second].map(|line| words(line).next().map(|it| it.place.column));
    words(first).last().is_some_and(|word| word.text == "1") && start <= below
}

/// What [`strip`] took off.
pub(super) struct Labels {
    pub(super) columns: Option<usize>,
    pub(super) has_row_labels: bool,
}

/// The number of columns that `line` names. It may have a word in its corner, and if it is
/// indented, its labels may be packed.
pub(super) fn heading(line: Line) -> Option<usize> {
    let packed = glyphs(line.trim());
    counted(words(line))
        .or_else(|| counted(words(line).skip(1)))
        .or_else(|| counted(packed).filter(|&count| count > 2 && line.text.starts_with(' ')))
}

/// How many `labels` there are, if several count up from the start. One with room for a single
/// digit has its last.
fn counted<'a>(labels: impl Iterator<Item = Line<'a>>) -> Option<usize> {
    let mut ordinals = ordinals(labels);
    let first = ordinals.next()?.filter(|&first| first <= 1)?;
    let mut rest = ordinals.zip(first + 1..);
    let count =
        |count, (it, next)| (it == Some(next) || it == Some(next % 10)).then_some(count + 1);
    rest.try_fold(1, count).filter(|&count| count > 1)
}

/// `rows` without the labels that begin them, and perhaps end them too, if they have any.
fn without_row_labels<'a>(
    rows: &[Line<'a>],
    is_expected: bool,
) -> Result<Option<Vec<Line<'a>>>, ReadError> {
    let Some(labels) = rows.iter().map(|&row| words(row).next()).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    let after = |(row, label): (&Line<'a>, &Line)| row.skip(end_of(*label, *row));
    let rests: Vec<Line> = rows.iter().zip(&labels).map(after).collect();
    let lines_up = |edge: fn(&Line) -> usize| labels.iter().all(|it| edge(it) == edge(&labels[0]));
    let is_column = lines_up(|label| label.place.column)
        || lines_up(|label| label.place.column + label.text.len());
    let upwards = first_of(labels.iter().rev().copied()).filter(|_| is_expected || rows.len() > 2);
    let first = first_of(labels.iter().copied()).or(upwards);
    let Some(first) = first.filter(|_| is_column && rests.iter().all(|it| !it.text.is_empty()))
    else {
        return Ok(None);
    };
    let is_set_off = rests[0].text.starts_with([':', ')']);
    match first {
        2.. if is_expected => return Err(ReadFault::PartOfBoard.at(labels[0].place)),
        0 | 1 if is_expected || is_set_off || rows.len() + first > 2 => {}
        _ => return Ok(None),
    }
    let inner = |(rest, label): (&Line<'a>, &Line)| {
        let text = rest.text.trim_end().strip_suffix(label.text)?;
        text.ends_with(is_delimiter)
            .then(|| text.strip_suffix([',', ';', '\t', ' ']).unwrap_or(text))
            .map(|text| Line { text, ..*rest })
    };
    let both_sides: Option<Vec<Line>> = rests.iter().zip(&labels).map(inner).collect();
    let rests = both_sides.filter(|_| rows.len() + first > 2).unwrap_or(rests);
    Ok(Some(rests.into_iter().map(without_separator).collect()))
}

/// The byte of `row` at which its first word, `label`, ends.
fn end_of(label: Line, row: Line) -> usize {
    row.text.find(label.text).unwrap_or(0) + label.text.len()
}

/// What follows a label, without the separator. A bar stays, as it may be the side of a frame.
fn without_separator(rest: Line) -> Line {
    let text = rest.text.strip_prefix(['"', ':', ')']).unwrap_or(rest.text);
    let text = text.strip_prefix([',', ';', '\t', ' ']).unwrap_or(text);
    rest.skip(rest.text.len() - text.len())
}

/// Where `labels` begin, if they count up.
fn first_of<'a>(labels: impl Iterator<Item = Line<'a>>) -> Option<usize> {
    let mut ordinals = ordinals(labels);
    let first = ordinals.next()?.filter(|&first| first <= MAX_SIDE)?;
    ordinals.zip(first + 1..).all(|(it, next)| it == Some(next)).then_some(first)
}

/// The place that each label names, if it is of the same kind as the first: `3`, `C` or `row3`.
fn ordinals<'a>(labels: impl Iterator<Item = Line<'a>>) -> impl Iterator<Item = Option<usize>> {
    let mut has_letters = None;
    labels.map(move |Line { text, .. }| {
        let digits = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let letters = text.bytes().map(|it| usize::from(it.to_ascii_uppercase() - b'A') + 1);
        match *has_letters.get_or_insert(digits.is_empty()) {
            true if digits.is_empty() && text.len() <= 3 => letters.reduce(|sum, it| sum * 26 + it),
            true => None,
            // Rows of bits, such as `001`, can count too.
            false => number(digits).filter(|_| digits.len() < 3 || !digits.starts_with('0')),
        }
    })
}

fn words(line: Line<'_>) -> impl Iterator<Item = Line<'_>> {
    line.split(is_delimiter).filter(|word| !word.text.is_empty())
}

fn is_delimiter(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | ':' | ')') || BARS.contains(&c)
}
