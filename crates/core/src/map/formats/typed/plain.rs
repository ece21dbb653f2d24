//! A grid that is just its rows, one to a line, perhaps with labels.

use super::remarks::{Kind, Sample, is_row};
use super::sign::{SPACE, Sign, signs};
use super::table::{self, Cell, Ends, SEPARATORS};
use super::{Found, array, labels};
use crate::map::lines::Line;
use crate::map::{Notice, ReadError};
use crate::rules::Grid;

pub(super) fn read(lines: &[Line], width: Option<usize>) -> Result<Found, ReadError> {
    let mut notices = Vec::new();
    let mut length = length(lines, &mut notices);
    let stretch = || lines.iter().take_while(|&&line| is_row(line)).count();
    if length == 1 && is_double_spaced(&lines[..stretch()]) {
        length = stretch().max(1);
    }
    let own = &lines[..length];
    let mut rows: Vec<Line> = own.iter().copied().filter(|line| !line.text.is_empty()).collect();
    let is_string = |row: &Line| {
        let inner = array::bare(*row);
        inner.place != row.place
            && !inner.text.contains(SEPARATORS)
            && Sign::of_word(inner).is_none()
    };
    if rows.iter().all(is_string) {
        rows = rows.into_iter().map(array::bare).collect();
    }
    let columns = labels::strip(&mut rows, None)?.columns;
    let cells = table::cells(&rows, Ends::Open, columns.or(width))?;
    // Blank lines were skipped, as spaces are no cells. They part every row, or else two boards.
    let starts: Vec<usize> = cells.rows().map(|row| row[0].place.line).collect();
    let mut gaps = starts.windows(2).filter(|pair| pair[1] > pair[0] + 1).map(|pair| pair[0] + 1);
    match gaps.next() {
        Some(gap) if gaps.count() + 2 == starts.len() => notices.push(Notice::GapSkipped(gap)),
        Some(gap) => return read(&own[..gap - own[0].place.line], width),
        None => {}
    }
    notices.extend(gap_between_columns(&cells));
    Found { notices, ..Found::new(cells, own[length - 1]) }.labelled(columns)
}

/// How many of `lines` belong to the grid that the first begins.
fn length(lines: &[Line], notices: &mut Vec<Notice>) -> usize {
    let sample = Sample::of(lines);
    for (index, &line) in lines.iter().enumerate().skip(1) {
        let goes_on = || lines.get(index + 1).is_some_and(|&it| !it.is_blank() && is_row(it));
        match sample.kind(line, None) {
            _ if line.text.is_empty() => return index,
            Kind::Row => {}
            // Words in the place of a row are more likely a slip than the title of another board.
            Kind::Remark if sample.has_length_of(line) && goes_on() => {}
            Kind::RowOrRule if goes_on() => notices.push(Notice::TakenAsRow(line.place.line)),
            Kind::RowOrRule => {
                notices.push(Notice::LeftOut(line.place.line));
                return index;
            }
            Kind::Remark | Kind::Rule => return index,
        }
    }
    lines.len()
}

/// Whether an empty line follows each row, as after pasting through some mail programs. Where
/// spaces are cells, the empty lines may be rows that lost them.
fn is_double_spaced(lines: &[Line]) -> bool {
    let mut all = lines.iter().flat_map(|&line| signs(line));
    let has_separator = lines.iter().any(|line| line.text.contains(SEPARATORS));
    (has_separator || all.any(|sign| sign != SPACE && !matches!(sign, Sign::Mine(_))))
        && lines.windows(2).all(|pair| pair.iter().any(|line| line.text.is_empty()))
}

/// A gap that is wider than the others, in every row, may part two boards.
fn gap_between_columns(cells: &Grid<Cell>) -> Option<Notice> {
    let mut is_wide = vec![true; cells.size().cols() - 1];
    for row in cells.rows() {
        let steps = row.windows(2).map(|it| it[1].place.column.saturating_sub(it[0].place.column));
        let least = steps.clone().min()?;
        is_wide.iter_mut().zip(steps).for_each(|(is_wide, step)| *is_wide &= step > least + 1);
    }
    // Emoji and their names take more characters than they show.
    let is_plain = |cell: &Cell| cell.sign.symbol().is_some_and(|c| c.is_ascii());
    (is_wide.contains(&true) && cells.as_slice().iter().all(is_plain))
        .then(|| Notice::WideGap(cells.as_slice()[0].place.line))
}
