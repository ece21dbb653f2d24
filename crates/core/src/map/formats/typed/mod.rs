//! Boards as people type them. There is no standard, so this works in three steps: `title` finds
//! where the grid begins, this module which lines are its rows, and `grid` what they mean.

mod cells;
mod grid;
mod header;
mod title;

use header::Header;
pub(in crate::map) use title::is_row;

use crate::map::lines::Line;
use crate::map::read::leftovers;
use crate::map::{Format, Map, ReadError, ReadFault, Reading};
use crate::rules::Layout;

/// The first board of a text.
struct TypedBoard<'a> {
    layout: Layout,
    header: Option<Header<'a>>,
    /// The lines after it.
    rest: &'a [Line<'a>],
}

pub(in crate::map) fn read(lines: &[Line]) -> Result<Reading, ReadError> {
    let (name, lines) = title::split(lines).ok_or(ReadFault::Empty)?;
    let has_safe_sign = lines.iter().any(|&line| {
        is_row(line) && Header::parse(line).is_none() && line.text.contains(cells::is_safe_sign)
    });
    // A line of spaces is a row where spaces are cells. Elsewhere it is as good as empty.
    let tidy = |&line| match line {
        Line { text, .. } if has_safe_sign && text.trim_matches(' ').is_empty() => line.trim(),
        _ => line,
    };
    let lines: Vec<Line> = lines.iter().map(tidy).collect();
    let TypedBoard { layout, header, rest } = first_board(skip_empty(&lines))?;

    if layout.mines() == 0 && header.and_then(|header| header.mines).is_none() {
        return Err(ReadFault::NoMineSign.into());
    }
    // Under a header, further headers part the boards, and a last `0 0` is none.
    let is_header = |line: Line| header.is_some() && Header::parse(line).is_some();
    let boards = rest.split(|&line| line.text.is_empty() || !is_row(line) || is_header(line));
    let boards = boards.filter(|rows| rows.iter().any(|row| !row.is_blank())).count();
    let others: Vec<Line> = rest.iter().copied().filter(|&line| !is_header(line)).collect();
    let map = Map::new(layout, None)?.with_name(name);
    Ok(Reading { notices: leftovers(&others, boards), ..Reading::new(map, Format::Text) })
}

pub(in crate::map) fn write(layout: &Layout, title: Option<&str>) -> String {
    let size = layout.size();
    // A grid without mines is refused, unless a header says that none are meant.
    let header = (layout.mines() == 0).then(|| format!("{} {} 0", size.rows(), size.cols()));
    let mines = layout.mine_grid();
    let lines =
        title.map(String::from).into_iter().chain(header).chain(super::rows(&mines, '*', '.'));
    lines.map(|line| line + "\n").collect()
}

/// A first line such as `1 1` is a header only if the rest fits it.
fn first_board<'a>(lines: &'a [Line<'a>]) -> Result<TypedBoard<'a>, ReadError> {
    let first = lines.iter().position(|line| !line.is_blank()).unwrap_or(0);
    let Some(header) = lines.get(first).and_then(|&line| Header::parse(line)) else {
        return without_header(lines);
    };
    let below = &lines[first + 1..];
    header.fit(below).or_else(|misfit| {
        without_header(lines)
            .map_err(|as_row| if header.resembles(below) { as_row } else { misfit })
    })
}

fn without_header<'a>(lines: &'a [Line<'a>]) -> Result<TypedBoard<'a>, ReadError> {
    let mut length = lines.iter().take_while(|&&line| !ends_grid(line)).count();
    let stretch = lines.iter().take_while(|&&line| is_row(line)).count();
    if length == 1 && is_double_spaced(&lines[..stretch]) {
        length = stretch.max(1);
    }
    let (rows, rest) = lines.split_at(length.max(1).min(lines.len()));
    let rows: Vec<Line> = rows.iter().copied().filter(|line| !line.text.is_empty()).collect();
    Ok(TypedBoard { layout: grid::read(&rows, None)?, header: None, rest })
}

/// Whether an empty line follows each row, as after pasting through some mail programs. Where
/// spaces are cells, the empty lines may be rows that lost them.
fn is_double_spaced(lines: &[Line]) -> bool {
    let spaces_are_cells =
        lines.iter().all(|line| line.text.chars().all(|c| c == ' ' || cells::is_mine_sign(c)));
    !spaces_are_cells && lines.windows(2).all(|pair| pair.iter().any(|line| line.text.is_empty()))
}

/// Whether `line` is empty, or a heading such as `Field #2:`.
fn ends_grid(line: Line) -> bool {
    line.text.is_empty()
        || line.text.trim_end().ends_with(':') && line.text.starts_with(char::is_alphabetic)
}

fn skip_empty<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    &lines[lines.iter().take_while(|line| line.text.is_empty()).count()..]
}
