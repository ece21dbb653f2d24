//! What the signs of a grid mean on a board, whose mines are all known.

use super::Sheet;
use super::sign::{SPACE, Sign};
use super::table::{Cell, without_margins};
use crate::map::{Format, Notice, ReadError, ReadFault};
use crate::rules::{Content, Grid, Layout};

pub(super) fn layout(sheet: &Sheet) -> Result<Layout, ReadError> {
    let inner = without_margins(&sheet.found.cells).filter(|_| !sheet.has_stated_size());
    let cells = inner.as_ref().unwrap_or(&sheet.found.cells);
    let has = |wanted: fn(Sign) -> bool| signs(cells).any(wanted);
    let has_digits = has(|sign| matches!(sign, Sign::Digit(_)));
    if sheet.format() == Format::Position && !has(Sign::is_surely_mine) {
        return Err(ReadFault::InProgress.into());
    }
    let is_play_sign = |sign| matches!(sign, Sign::Covered(_) | Sign::Flag(_));
    if let Some(played) = cells.as_slice().iter().find(|cell| is_play_sign(cell.sign)) {
        if let Some(layout) = finished(sheet, cells) {
            return Ok(layout);
        } else if has_digits || sheet.format() != Format::Text {
            return Err(ReadFault::InProgress.into());
        } else if !is_only_safe_sign(cells, played.sign) {
            let fault = match played.sign.symbol().filter(|_| has(is_mine)) {
                Some(c) => ReadFault::Character(c, Format::Text),
                None => ReadFault::signs(signs(cells).filter_map(Sign::symbol)),
            };
            return Err(fault.at(played.place));
        }
    }
    let mine = mine_sign(cells)?;
    let layout = Layout::new(&cells.map(|cell| cell.sign == mine));
    // Bits count nothing, and neither do spaces in a grid without numbers.
    if mine != Sign::Digit(1) && signs(cells).any(|it| it != mine && matches!(it, Sign::Digit(_))) {
        check_numbers(cells, &layout)?;
    }
    let found = layout.mines();
    match sheet.header.and_then(|header| Some((header.mines?, header.place))) {
        Some((stated, place)) if stated != found => {
            Err(ReadFault::StatedMines { stated, found }.at(place))
        }
        None if found == 0 => Err(no_mines(sheet)),
        _ => Ok(layout),
    }
}

fn signs(cells: &Grid<Cell>) -> impl Iterator<Item = Sign> + Clone {
    cells.as_slice().iter().map(|cell| cell.sign)
}

fn is_mine(sign: Sign) -> bool {
    matches!(sign, Sign::Mine(_) | Sign::MinusOne)
}

/// Whether a sign for covered cells is all that there is beside the mines, as in `EEM`.
fn is_only_safe_sign(cells: &Grid<Cell>, sign: Sign) -> bool {
    matches!(sign, Sign::Covered(c) if c != '?') && signs(cells).all(|it| it == sign || is_mine(it))
}

/// The mines of a game that shows them all. Its marks must be as many as its total, and even then
/// may be the wrong ones, which an open number gives away.
fn finished(sheet: &Sheet, cells: &Grid<Cell>) -> Option<Layout> {
    let has = |wanted: Sign| signs(cells).any(|sign| sign == wanted);
    let is_lost = has(Sign::Flag('@')) && has(Sign::Mine('*'));
    let is_over = signs(cells).any(|sign| sign.is_surely_mine() || sign == Sign::Flag('@'))
        || signs(cells).all(|sign| matches!(sign, Sign::Digit(_) | Sign::Flag(_)));
    if !is_over && sheet.format() != Format::Mine {
        return None;
    }
    // Programs differ on `?`, and on which sign marks a wrong flag.
    ['X', '#', '?', '❌'].into_iter().find_map(|no_mine| {
        let is_marked = |sign: Sign| {
            (is_mine(sign) || matches!(sign, Sign::Flag(_) | Sign::Covered('?')))
                && sign.symbol() != Some(no_mine)
                && (sign != Sign::Covered('?') || sheet.format() == Format::Mine)
        };
        let layout = Layout::new(&cells.map(|cell| is_marked(cell.sign)));
        let agrees = |(at, cell): (_, &Cell)| {
            cell.sign.number().is_none_or(|number| layout.content(at) == Content::Number(number))
        };
        let is_complete = sheet.mines().map_or(is_lost, |mines| mines == layout.mines());
        (is_complete && cells.iter().all(agrees)).then_some(layout)
    })
}

fn mine_sign(cells: &Grid<Cell>) -> Result<Sign, ReadError> {
    let mut mines = cells.as_slice().iter().filter(|cell| is_mine(cell.sign));
    let Some(first) = mines.next() else {
        let has = |wanted: fn(Sign) -> bool| signs(cells).any(wanted);
        return if has(|sign| sign == Sign::Digit(9)) {
            Ok(Sign::Digit(9))
        } else if !has(|sign| !matches!(sign, Sign::Digit(0 | 1) | Sign::Empty)) {
            Ok(Sign::Digit(1))
        } else if !has(|sign| matches!(sign, Sign::Digit(1..))) {
            Ok(Sign::Mine('*'))
        } else if has(|sign| matches!(sign, Sign::Blank(_)) && sign != SPACE) {
            Err(ReadFault::InProgress.into())
        } else {
            Err(ReadFault::MinesNotMarked.into())
        };
    };
    let Some(second) = mines.find(|cell| cell.sign != first.sign) else { return Ok(first.sign) };
    let name = |sign: Sign| sign.symbol().map_or("-1".into(), String::from);
    Err(ReadFault::Signs(vec![name(first.sign), name(second.sign)]).at(second.place))
}

fn check_numbers(cells: &Grid<Cell>, layout: &Layout) -> Result<(), ReadError> {
    for (at, cell) in cells.iter() {
        let stated = match cell.sign {
            Sign::Digit(number) => number,
            Sign::Blank(_) => 0,
            _ => continue,
        };
        match layout.content(at) {
            Content::Number(found) if found != stated => {
                return Err(match cell.sign {
                    Sign::Digit(_) | SPACE => {
                        ReadFault::WrongNumber { at, stated, found }.at(cell.place)
                    }
                    _ => ReadFault::InProgress.into(),
                });
            }
            _ => {}
        }
    }
    Ok(())
}

/// The error for a grid without mines, which may be only the first of several.
fn no_mines(sheet: &Sheet) -> ReadError {
    let several = sheet.found.notices.iter().find_map(|notice| match *notice {
        Notice::SeveralBoards(count) => Some(count),
        _ => None,
    });
    let place = sheet.found.cells.as_slice()[0].place;
    several.map_or(ReadFault::NoMineSign.into(), |count| ReadFault::FirstHasNoMine(count).at(place))
}
