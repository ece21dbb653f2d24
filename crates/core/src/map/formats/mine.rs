//! `.mine`: `COLUMNSxROWSxMINES`, then what a player sees. It is a board once every mine is flagged.

use super::position;
use crate::map::lines::{Line, headed_grid, number};
use crate::map::{Format, Map, ReadError, ReadFault};
use crate::rules::{Content, Grid, Layout, Tile};
use crate::solver::Position;

/// A typed grid may have the same header, but has no covered cells or flags.
pub(in crate::map) fn begins(lines: &[Line]) -> bool {
    let has = |signs: &[char]| lines.iter().any(|line| line.text.contains(signs));
    header(lines[0]).is_some() && has(&['H', 'F', 'h', 'f', '?']) && !has(&['*'])
}

pub(in crate::map) fn read(lines: &[Line]) -> Result<Map, ReadError> {
    let (tiles, mines) = tiles(lines)?;
    let layout = Layout::new(&tiles.map(|&tile| tile == Tile::Flag));
    // As many flags as mines may still be the wrong ones, which an open number gives away.
    let agrees = |(at, &tile): (_, &Tile)| match tile {
        Tile::Open(number) => layout.content(at) == Content::Number(number),
        _ => true,
    };
    if layout.mines() != mines || !tiles.iter().all(agrees) {
        return Err(ReadFault::InProgress.into());
    }
    Ok(Map::new(layout, None)?)
}

pub(in crate::map) fn read_position(lines: &[Line]) -> Result<Position, ReadError> {
    let (tiles, mines) = tiles(lines)?;
    position::of_tiles(&tiles, mines, lines[0])
}

pub(in crate::map) fn write(layout: &Layout) -> String {
    let size = layout.size();
    let mut text = format!("{}x{}x{}\n", size.cols(), size.rows(), layout.mines());
    text.extend(super::rows(&layout.mine_grid(), 'F', 'H').map(|row| row + "\n"));
    text
}

fn header(line: Line) -> Option<[usize; 3]> {
    let numbers: Option<Vec<usize>> = line.text.splitn(4, ['x', 'X', '×']).map(number).collect();
    numbers?.try_into().ok()
}

fn tiles(lines: &[Line]) -> Result<(Grid<Tile>, usize), ReadError> {
    let [cols, rows, mines] = header(lines[0]).ok_or(ReadFault::Damaged(Format::Mine))?;
    let tiles = headed_grid(lines[0], [rows, cols], &lines[1..], |c| match c {
        '0'..='8' => Ok(Tile::Open(c as u8 - b'0')),
        'H' | 'h' | '?' => Ok(Tile::Covered),
        'F' | 'f' => Ok(Tile::Flag),
        _ => Err(ReadFault::Character(c, Format::Mine)),
    })?;
    Ok((tiles, mines))
}
