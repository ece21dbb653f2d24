//! A game in progress: `ROWSxCOLUMNS/MINES`, then `.` for a covered cell and `0` to `8` for an open one.

use crate::map::lines::{Line, headed_grid, number, strict_grid};
use crate::map::{Format, PositionReading, ReadError, ReadFault};
use crate::rules::{Grid, Tile};
use crate::solver::Position;

pub(in crate::map) fn begins(first: Line) -> bool {
    header(first).is_some()
}

pub(in crate::map) fn read(lines: &[Line]) -> Result<Position, ReadError> {
    let [rows, cols, mines] = header(lines[0]).ok_or(ReadFault::NotAPosition)?;
    let tiles = headed_grid(lines[0], [rows, cols], &lines[1..], |c| match c {
        '0'..='8' => Ok(Tile::Open(c as u8 - b'0')),
        // Flags come along when a board is copied from the console. They may be wrong.
        '.' | '+' | '?' | 'F' | 'f' => Ok(Tile::Covered),
        _ => Err(ReadFault::Character(c, Format::Position)),
    })?;
    of_tiles(&tiles, mines, lines[0])
}

/// Rows of numbers and `?`, with no header.
pub(in crate::map) fn read_bare(lines: &[Line]) -> Option<PositionReading> {
    let numbers = strict_grid(lines, lines.first()?.text.len(), |c| match c {
        '0'..='8' => Ok(Some(c as u8 - b'0')),
        '?' => Ok(None),
        _ => Err(ReadFault::NotAPosition),
    });
    let (numbers, format) = (numbers.ok()?, Format::Position);
    Some(PositionReading { numbers, mines: None, format, notices: Vec::new() })
}

/// The position that shows `tiles`, whose total of mines was stated in `header`.
pub(super) fn of_tiles(
    tiles: &Grid<Tile>,
    mines: usize,
    header: Line,
) -> Result<Position, ReadError> {
    if mines > tiles.size().cells() {
        return Err(ReadFault::TooManyMines(tiles.size(), mines).at(header.place));
    }
    let number = |tile: &Tile| if let Tile::Open(number) = *tile { Some(number) } else { None };
    Ok(Position::new(tiles.map(number), mines))
}

fn header(line: Line) -> Option<[usize; 3]> {
    let (size, mines) = line.text.split_once('/')?;
    let (rows, cols) = size.split_once(['x', 'X', '×'])?;
    Some([number(rows)?, number(cols)?, number(mines)?])
}
