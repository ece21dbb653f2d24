//! What the signs of a grid mean in a position. Whatever is no number is covered, flags included,
//! since they may be wrong. But one sign may stand for the zeros.

use std::cmp::Ordering;

use super::sign::{SPACE, Sign};
use super::table::{Cell, could_be_zeros, without_margins};
use super::{Sheet, board};
use crate::map::{Format, Notice, PositionReading, ReadError, ReadFault};
use crate::rules::Grid;

/// What programs write for a zero, the likeliest first.
const ZEROS: &str = " ·._-OB□▫◻░⬜🟦⬛";

pub(super) fn read(sheet: &Sheet) -> Result<PositionReading, ReadError> {
    let is_covered = |cell: &Cell| cell.sign.number().is_none();
    let inner = without_margins(&sheet.found.cells)
        .filter(|inner| !sheet.has_stated_size() && inner.as_slice().iter().any(is_covered));
    let cells = inner.as_ref().unwrap_or(&sheet.found.cells);
    let format = match sheet.format() {
        Format::Text if is_whole_board(sheet) => return Err(ReadFault::NotAPosition.into()),
        Format::Text => Format::Position,
        format => {
            if let Some(nine) = cells.as_slice().iter().find(|cell| cell.sign == Sign::Digit(9)) {
                return Err(ReadFault::Character('9', format).at(nine.place));
            }
            format
        }
    };
    let mut notices = sheet.found.notices.clone();
    notices
        .extend(may_be_framed(cells).then(|| Notice::TakenAsRow(cells.as_slice()[0].place.line)));
    let zero = zero_sign(cells, &mut notices);
    let numbers =
        cells.map(|cell| if Some(cell.sign) == zero { Some(0) } else { cell.sign.number() });
    let has_flags = cells.as_slice().iter().any(|cell| matches!(cell.sign, Sign::Flag(_)));
    if let Some(total) = sheet.total.filter(|total| total.may_be_counter && has_flags) {
        notices.push(Notice::TakenAsTotal(total.line));
    }
    let reading = PositionReading { numbers, mines: sheet.mines(), format, notices };
    match (sheet.header, reading.mines) {
        (Some(header), Some(mines)) if mines > cells.size().cells() => {
            Err(ReadFault::TooManyMines(cells.size(), mines).at(header.place))
        }
        _ => Ok(reading),
    }
}

/// Whether the grid leaves nothing to find out.
fn is_whole_board(sheet: &Sheet) -> bool {
    let signs = || sheet.found.cells.as_slice().iter().map(|cell| cell.sign);
    let mut others = signs().filter(|sign| sign.number().is_none());
    let has_numbers = signs().any(|sign| sign.number().is_some());
    others.clone().next().is_none()
        || (!has_numbers || others.all(Sign::is_surely_mine))
            && board::layout(sheet).is_ok_and(|layout| layout.mines() < layout.size().cells())
}

/// Whether `#` is all around the grid and nowhere else, while another sign covers cells.
fn may_be_framed(cells: &Grid<Cell>) -> bool {
    const HASH: Sign = Sign::Mine('#');
    let is_edge = |at| cells.size().neighbours(at).count() < 8;
    cells.iter().all(|(at, cell)| is_edge(at) == (cell.sign == HASH))
        && cells.iter().any(|(_, cell)| cell.sign != HASH && cell.sign.number().is_none())
}

/// The sign that stands for zeros, if no `0` does and another sign is left for covered cells.
fn zero_sign(cells: &Grid<Cell>, notices: &mut Vec<Notice>) -> Option<Sign> {
    let mut firsts: Vec<Cell> = Vec::new();
    for &cell in cells.as_slice() {
        if firsts.iter().all(|first| first.sign != cell.sign) {
            firsts.push(cell);
        }
    }
    let has = |wanted: Sign| firsts.iter().any(|first| first.sign == wanted);
    let has_numbers = firsts.iter().any(|first| first.sign.number().is_some());
    let shows_zeros = has(Sign::Digit(0));
    firsts.retain(|first| first.sign.number().is_none() && !matches!(first.sign, Sign::Flag(_)));
    if firsts.len() < 2 || !has_numbers {
        return None;
    }
    let symbol =
        |cell: &Cell| if cell.sign == Sign::Empty { Some(' ') } else { cell.sign.symbol() };
    let candidates = ZEROS.chars().filter_map(|sign| {
        let first = firsts.iter().find(|&first| symbol(first) == Some(sign))?;
        (!shows_zeros || first.sign == SPACE).then_some((first, sign))
    });
    let fits = |&(first, _): &(&Cell, char)| {
        let number =
            |cell: &Cell| if cell.sign == first.sign { Some(0) } else { cell.sign.number() };
        !shows_zeros && could_be_zeros(cells, first.sign) && is_possible(&cells.map(number))
    };
    if let Some((first, sign)) = candidates.clone().find(fits) {
        notices.push(Notice::TakenAsZero { line: first.place.line, sign });
        return Some(first.sign);
    }
    let doubt =
        |(first, sign): (&Cell, char)| Notice::TakenAsCovered { line: first.place.line, sign };
    notices.extend(candidates.map(doubt).next());
    None
}

/// Whether each number has as many covered cells around it.
pub(super) fn is_possible(numbers: &Grid<Option<u8>>) -> bool {
    numbers_against_room(numbers).all(Ordering::is_le)
}

/// Whether the numbers that have too little room are fewer than those with room to spare. On a
/// board, whose unopened cells are all mines, both would be mistakes.
fn is_nearly_possible(numbers: &Grid<Option<u8>>) -> bool {
    let count = |wanted| numbers_against_room(numbers).filter(|&it| it == wanted).count();
    count(Ordering::Greater) < count(Ordering::Less).max(1)
}

/// How each number but the zeros compares with the count of covered cells around it.
fn numbers_against_room(numbers: &Grid<Option<u8>>) -> impl Iterator<Item = Ordering> {
    numbers.iter().filter_map(|(at, number)| {
        let number = usize::from(number.filter(|&number| number > 0)?);
        Some(number.cmp(&numbers.size().neighbours(at).filter(|&it| numbers[it].is_none()).count()))
    })
}

/// The position that a grid more likely shows than a board with a mistake in it.
pub(super) fn likely(sheet: &Sheet) -> Option<PositionReading> {
    let reading = read(sheet).ok()?;
    let signs = || sheet.found.cells.as_slice().iter().map(|cell| cell.sign);
    let count = |wanted: fn(Sign) -> bool| signs().filter(|&sign| wanted(sign)).count();
    let covered = reading.numbers.as_slice().iter().filter(|number| number.is_none()).count();
    let is_begun = covered < reading.numbers.size().cells();
    let marked = count(|sign| matches!(sign, Sign::Mine(_) | Sign::MinusOne | Sign::Digit(9)));
    let is_likely = (is_begun || sheet.total.is_some() && count(Sign::is_surely_mine) == 0)
        && covered > count(Sign::is_surely_mine)
        && reading.mines.is_none_or(|mines| mines != marked && mines <= covered)
        && is_nearly_possible(&reading.numbers);
    is_likely.then_some(reading)
}
