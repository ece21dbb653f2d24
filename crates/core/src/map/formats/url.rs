//! Board links: `b` gives the size, and `m` the mines, five to a base-32 digit.

use super::bits;
use crate::map::lines::{Line, number, unwrapped};
use crate::map::{Format, Map, ReadError, ReadFault};
use crate::rules::{Grid, Layout, Level, Size};

const DAMAGED: ReadFault = ReadFault::Damaged(Format::Url);

/// Where the parameters of a link start in `line`.
pub(in crate::map) fn find(line: &str) -> Option<usize> {
    Some(parameter(line, "b=")?.min(parameter(line, "m=")?))
}

pub(in crate::map) fn read(lines: &[Line]) -> Result<Map, ReadError> {
    let link: String = unwrapped(lines).map(|(c, _)| c).collect();
    let value = |name: &str| {
        let offset = parameter(&link, name).ok_or(DAMAGED)? + name.len();
        let value = link[offset..].split(['&', '#', ')']).next().unwrap_or_default();
        Ok::<_, ReadFault>((offset, value.trim_end_matches(['.', '/'])))
    };
    let size = size(value("b=")?.1)?;
    let (offset, digits) = value("m=")?;

    let mut cells = Vec::with_capacity(size.cells());
    let placed = unwrapped(lines).skip(link[..offset].chars().count());
    for (c, place) in placed.take(digits.chars().count()) {
        let digit = c.to_digit(32).ok_or(ReadFault::Character(c, Format::Url).at(place))?;
        for mine in bits(digit as usize, 5) {
            if cells.len() < size.cells() {
                cells.push(mine);
            } else if mine {
                return Err(DAMAGED.at(place));
            }
        }
    }
    cells.resize(size.cells(), false);
    Ok(Map::new(Layout::new(&Grid::from_vec(size, cells).ok_or(DAMAGED)?), None)?)
}

/// Where the parameter `name` begins.
fn parameter(link: &str, name: &str) -> Option<usize> {
    let mut offsets = link.match_indices(name).map(|(offset, _)| offset);
    offsets.find(|&offset| !link[..offset].ends_with(|c: char| c.is_alphanumeric() || c == '_'))
}

fn size(digits: &str) -> Result<Size, ReadError> {
    let level = match digits {
        "1" => Level::Beginner,
        "2" => Level::Intermediate,
        "3" => Level::Expert,
        _ => {
            let (cols, rows) = digits.split_at_checked(digits.len() / 2).ok_or(DAMAGED)?;
            return Ok(Size::new(number(rows).ok_or(DAMAGED)?, number(cols).ok_or(DAMAGED)?)?);
        }
    };
    Ok(level.spec().size())
}
