//! Our own map file: versioned RON, with the board as rows of text.

use serde::{Deserialize, Serialize};

use crate::map::lines::{Line, strict_grid, usual_width};
use crate::map::{
    Draft, Format, MAX_DESCRIPTION, Map, Place, Problem, ReadError, ReadFault, versioned,
};
use crate::rules::{Coord, Grid, MAX_SIDE, SizeError};

/// The latest version that this release reads.
pub(crate) const VERSION: u32 = 2;

const MINE: char = '*';
const SAFE: char = '.';
const GIVEN: char = 'o';

#[derive(Serialize, Deserialize)]
#[serde(rename = "Map", deny_unknown_fields)]
struct MapFile<Row> {
    version: u32,
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    description: String,
    /// Row and column, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<[usize; 2]>,
    board: Vec<Row>,
}

/// Whether `first` opens a struct. A title such as `Heart (easy)` does not.
pub(in crate::map) fn begins(first: Line, lines: &[Line]) -> bool {
    let Some((name, rest)) = first.text.split_once('(') else { return false };
    let rest = rest.trim();
    let has_fields = rest.is_empty() || has_field(lines, "version") || has_field(lines, "board");
    name.trim().chars().all(char::is_alphanumeric) && has_fields
}

/// Whether `lines` are meant as a map, however their beginning was mangled.
pub(in crate::map) fn has_its_fields(lines: &[Line]) -> bool {
    has_field(lines, "version") && has_field(lines, "board")
}

pub(in crate::map) fn read(lines: &[Line]) -> Result<Map, ReadError> {
    // Empty lines stand in for a title, so that errors give the file's own line numbers.
    let mut text = "\n".repeat(lines.first().map_or(0, |line| line.place.line - 1));
    lines.iter().for_each(|line| text.extend([line.text, "\n"]));
    let draft = read_draft(&text)?;
    draft.validate().map_err(|problems| match problems[0] {
        problem @ (Problem::StartOffBoard(_) | Problem::StartOnMine(_)) => {
            at_field("start", &text, ReadFault::Unplayable(problem))
        }
        problem => problem.into(),
    })
}

/// Reads a map without asking that it be playable.
pub(crate) fn read_draft(text: &str) -> Result<Draft, ReadError> {
    let file: MapFile<&str> = versioned::read(text, VERSION).map_err(ReadFault::Ron)?;
    if file.board.len() > MAX_SIDE {
        return Err(SizeError::Rows(file.board.len()).into());
    }
    let length = file.description.chars().count();
    if length > MAX_DESCRIPTION {
        return Err(at_field("description", text, ReadFault::LongDescription(length)));
    }
    let rows = locate(text, &file.board);
    let widths: Vec<usize> = rows.iter().map(|row| row.text.chars().count()).collect();
    let signs = strict_grid(&rows, usual_width(&widths), |c| match c {
        GIVEN if file.version < 2 => Err(ReadFault::GivenInVersion1),
        MINE | SAFE | GIVEN => Ok(c),
        _ => Err(ReadFault::Character(c, Format::Ron)),
    })?;
    let start = file.start.map(|[row, col]| {
        Coord::from_one_based(row, col)
            .ok_or_else(|| at_field("start", text, ReadFault::StartAtZero))
    });
    Ok(Draft {
        name: file.name,
        author: file.author,
        description: file.description,
        mines: signs.map(|&sign| sign == MINE),
        start: start.transpose()?,
        given: signs.iter().filter(|&(_, &sign)| sign == GIVEN).map(|(at, _)| at).collect(),
    })
}

pub(crate) fn write(draft: &Draft) -> String {
    let signs = Grid::from_fn(draft.mines.size(), |at| match draft.mines[at] {
        true => MINE,
        false if draft.given.contains(&at) => GIVEN,
        false => SAFE,
    });
    versioned::write(&MapFile {
        version: draft.version(),
        name: draft.name.clone(),
        author: draft.author.clone(),
        description: draft.description.clone(),
        start: draft.start.map(Coord::one_based),
        board: signs.rows().map(String::from_iter).collect(),
    })
}

fn has_field(lines: &[Line], name: &str) -> bool {
    lines.iter().any(|line| field_offset(line.text, name).is_some())
}

fn field_offset(text: &str, name: &str) -> Option<usize> {
    let mut offsets = text.match_indices(name).map(|(offset, _)| offset);
    offsets.find(|offset| text[offset + name.len()..].trim_start().starts_with(':'))
}

fn at_field(name: &str, text: &str, fault: ReadFault) -> ReadError {
    let field = field_offset(text, name).map(|offset| locate(text, &[&text[offset..]]));
    ReadError { place: field.and_then(|found| Some(found.first()?.place)), ..fault.into() }
}

/// Finds the place of each of `pieces`, which are slices of `text`, in order.
fn locate<'a>(text: &str, pieces: &[&'a str]) -> Vec<Line<'a>> {
    let (mut place, mut passed) = (Place { line: 1, column: 1 }, 0);
    let locate = |&piece: &&'a str| {
        let offset = piece.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        for c in text.get(passed..offset).unwrap_or_default().chars() {
            place = match c {
                '\n' => Place { line: place.line + 1, column: 1 },
                _ => Place { column: place.column + 1, ..place },
            };
        }
        passed = offset;
        Line { text: piece, place }
    };
    pieces.iter().map(locate).collect()
}
