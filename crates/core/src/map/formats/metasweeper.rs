//! Metasweeper's `.board`: `key: value` lines, then the mines under `[real]`, what the player sees
//! under `[view]`, or both.

use super::typed::{Header, Sheet};
use crate::map::lines::{Line, number};
use crate::map::{Format, PositionReading, ReadError, ReadFault, Reading};

pub(in crate::map) fn begins(first: Line) -> bool {
    first.text.trim_start_matches(['#', ' ']).starts_with("MINESWEEPER-BOARD")
}

pub(in crate::map) fn read(lines: &[Line]) -> Result<Reading, ReadError> {
    let section = section(lines, "[real]").or(section(lines, "[view]"));
    let reading = sheet(lines, section.ok_or(ReadFault::NoGrid)?)?.board()?;
    let map = reading.map.with_author(value(lines, "author").unwrap_or_default());
    Ok(Reading { map, ..reading })
}

pub(in crate::map) fn read_position(lines: &[Line]) -> Result<PositionReading, ReadError> {
    sheet(lines, section(lines, "[view]").ok_or(ReadFault::NotAPosition)?)?.position()
}

fn sheet(lines: &[Line], rows: &[Line]) -> Result<Sheet, ReadError> {
    let count = |key| value(lines, key).and_then(number).ok_or(ReadFault::MissingKey(key));
    let sides = [count("rows")?, count("columns")?];
    let (place, mines) = (lines[0].place, count("mines").ok());
    Sheet::under(Header { place, sides, mines, format: Format::Metasweeper }, rows)
}

fn value<'a>(lines: &[Line<'a>], key: &str) -> Option<&'a str> {
    let mut fields = lines.iter().filter_map(|line| line.text.split_once(':'));
    fields.find(|(own, _)| own.trim().eq_ignore_ascii_case(key)).map(|(_, value)| value)
}

/// The lines between the heading `name` and the next.
fn section<'a, 'b>(lines: &'a [Line<'b>], name: &str) -> Option<&'a [Line<'b>]> {
    let heading = lines.iter().position(|line| line.text.trim().eq_ignore_ascii_case(name))?;
    lines[heading + 1..].split(|line| line.text.trim_start().starts_with('[')).next()
}
