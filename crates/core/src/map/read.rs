//! Telling a board's format from its content, and handing it to the right reader.

use super::formats::typed::{self, Sheet};
use super::formats::{mbf, metasweeper, ron, share, tatham, url};
use super::lines::{Line, without_colours};
use super::{Format, Map, Notice, ReadError, ReadFault, decode_text};
use crate::rules::Grid;
use crate::solver::Position;

/// A board that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub map: Map,
    /// What it was written in.
    pub format: Format,
    /// What the player should be told about it.
    pub notices: Vec<Notice>,
    /// The maps of its pack, in order, if the store found it in one.
    pub pack: Vec<Map>,
}

impl Reading {
    pub(crate) fn new(map: Map, format: Format) -> Self {
        Self { map, format, notices: Vec::new(), pack: Vec::new() }
    }
}

/// A game in progress that was read, with or without its total of mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PositionReading {
    pub(crate) numbers: Grid<Option<u8>>,
    pub(crate) mines: Option<usize>,
    pub(crate) format: Format,
    pub(crate) notices: Vec<Notice>,
}

impl PositionReading {
    /// The position. If its total is missing, the error keeps all that was read.
    pub(crate) fn position(&self) -> Result<Position, ReadError> {
        let size = self.numbers.size();
        match self.mines {
            Some(mines) if mines > size.cells() => Err(ReadFault::TooManyMines(size, mines).into()),
            Some(mines) => Ok(Position::new(self.numbers.clone(), mines)),
            None => Err(ReadError::from(ReadFault::NoTotal).with_position(self.clone())),
        }
    }
}

/// Reads a board in any [`Format`]. The content decides which; the file's `extension` only helps
/// to explain a damaged file.
///
/// ```
/// use buscaminas_core::map::{self, Format};
///
/// let typed = map::read(b"Two corners\r\nX O O\r\nO O X\r\n", None)?;
/// assert_eq!((typed.format, typed.map.name()), (Format::Text, "Two corners"));
///
/// let pasted = map::read(typed.map.share_code().as_bytes(), None)?;
/// assert_eq!(pasted.map.layout(), typed.map.layout());
/// # Ok::<(), map::ReadError>(())
/// ```
pub fn read(bytes: &[u8], extension: Option<&str>) -> Result<Reading, ReadError> {
    let as_mbf = match mbf::read(bytes) {
        Ok(map) => return Ok(Reading::new(map, Format::Mbf)),
        Err(error) => error,
    };
    let text = without_colours(decode_text(bytes));
    if is_binary(&text) {
        let named_mbf = extension.and_then(Format::from_extension) == Some(Format::Mbf);
        let is_mbf = named_mbf || mbf::has_stated_length(bytes);
        return Err(if is_mbf { as_mbf } else { ReadFault::UnknownFormat.into() });
    }
    let lines = Line::all(&text)?;
    let Some((format, first)) = signature(&lines) else { return Sheet::find(&lines)?.board() };
    let (above, lines) = lines.split_at(first);
    let mut reading = match format {
        Format::Ron => return Ok(Reading::new(ron::read(lines)?, format)),
        Format::Metasweeper => metasweeper::read(lines)?,
        Format::MbfHex => Reading::new(mbf::read_hex(lines)?, format),
        Format::ShareCode => first_of(lines, format, share::find, share::read)?,
        Format::Url => first_of(lines, format, url::find, url::read)?,
        Format::Tatham => first_of(lines, format, tatham::find, tatham::read)?,
        Format::Text | Format::Position | Format::Mine | Format::Mbf | Format::Replay => {
            return Err(ReadFault::UnknownFormat.into());
        }
    };
    if let Some(title) = above.iter().find(|line| !line.is_blank()) {
        reading.map = reading.map.with_name(title.as_title());
    }
    Ok(reading)
}

/// Reads a game in progress that states its total of mines, and tells its format.
/// [`open_position`](crate::store::open_position) also takes a total, and gives the notices.
///
/// ```
/// let (position, _) = buscaminas_core::map::read_position(b"2x3/1\n01.\n01.\n")?;
/// assert_eq!((position.size().cols(), position.mines()), (3, 1));
/// # Ok::<(), buscaminas_core::map::ReadError>(())
/// ```
pub fn read_position(bytes: &[u8]) -> Result<(Position, Format), ReadError> {
    let reading = find_position(bytes)?;
    Ok((reading.position()?, reading.format))
}

/// As [`read_position`], before the total of mines is needed.
pub(crate) fn find_position(bytes: &[u8]) -> Result<PositionReading, ReadError> {
    let text = without_colours(decode_text(bytes));
    if is_binary(&text) {
        return Err(ReadFault::NotAPosition.into());
    }
    let lines = Line::all(&text)?;
    let reading = match signature(&lines) {
        Some((Format::Metasweeper, first)) => metasweeper::read_position(&lines[first..]),
        Some(_) => Err(ReadFault::NotAPosition.into()),
        None => Sheet::find(&lines).and_then(|sheet| sheet.position()),
    };
    reading.map_err(|error| match error.fault {
        ReadFault::Signs(_) | ReadFault::AmbiguousSpaces(_) => ReadFault::NotAPosition.into(),
        _ => error.in_format(Format::Position),
    })
}

/// Whether `text` begins like one of the formats that can be told at a glance.
pub(crate) fn has_signature(text: &str) -> bool {
    Line::all(text)
        .is_ok_and(|lines| signature(&lines).is_some() || typed::announces_itself(&lines))
}

/// The format that announces itself in `lines`, perhaps under a title, and the line where it does.
/// A typed grid announces nothing, whether of a board or of a position.
fn signature(lines: &[Line]) -> Option<(Format, usize)> {
    const MAX_TITLE_LINES: usize = 20;
    let written = lines.iter().enumerate().filter(|(_, line)| !line.is_blank());
    for (index, line) in written.take(MAX_TITLE_LINES) {
        if let Some(format) = announced(*line, &lines[index..]) {
            return Some((format, index));
        }
        if typed::is_row(*line) {
            break;
        }
    }
    ron::has_its_fields(lines).then_some((Format::Ron, 0))
}

fn announced(first: Line, lines: &[Line]) -> Option<Format> {
    Some(if ron::begins(first, lines) {
        Format::Ron
    } else if metasweeper::begins(first) {
        Format::Metasweeper
    } else if url::find(first.text).is_some() {
        Format::Url
    } else if tatham::find(first.text).is_some() {
        Format::Tatham
    } else if share::find(first.text).is_some() {
        Format::ShareCode
    } else if mbf::is_hex(lines) {
        Format::MbfHex
    } else {
        return None;
    })
}

/// Reads the first board in a format of one line, which may have been wrapped. `find` gives the
/// byte of a line at which such a board starts.
fn first_of(
    lines: &[Line],
    format: Format,
    find: fn(&str) -> Option<usize>,
    read: fn(&[Line]) -> Result<Map, ReadError>,
) -> Result<Reading, ReadError> {
    let goes_on = |line: &&Line| !line.is_blank() && find(line.text).is_none();
    let mut own = vec![lines[0].skip(find(lines[0].text).unwrap_or(0))];
    own.extend(lines[1..].iter().take_while(goes_on));
    let map = read(&own).or_else(|error| {
        own = before_prose(&own);
        read(&own).map_err(|_| error)
    })?;
    let rest = &lines[own.len()..];
    let others = rest.iter().filter(|line| find(line.text).is_some()).count();
    Ok(Reading { notices: leftovers(rest, others), ..Reading::new(map, format) })
}

/// `lines` up to where a sentence goes on after the board that begins them.
fn before_prose<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let is_word = |word: &str| {
        let word = word.trim_matches(|c: char| !c.is_alphanumeric());
        word.chars().all(char::is_alphabetic) && !word.chars().skip(1).any(char::is_uppercase)
    };
    let is_prose = |text: &str| text.split_whitespace().take(2).filter(|it| is_word(it)).count();
    let (first, rest) = lines[0].text.split_once(' ').unwrap_or((lines[0].text, ""));
    let first = first.trim_end_matches([',', ';', '.', '!', '?', ')']);
    if is_prose(rest) > 0 {
        return vec![lines[0].take(first.len())];
    }
    let below = lines[1..].iter().take_while(|line| is_prose(line.text) < 2);
    let first = lines[0].text.trim_end().trim_end_matches([',', ';', '.', '!', '?', ')']);
    [lines[0].take(first.len())].into_iter().chain(below.copied()).collect()
}

/// What to say about the lines after the first board, which hold `boards` more.
pub(super) fn leftovers(rest: &[Line], boards: usize) -> Vec<Notice> {
    if boards > 0 {
        return vec![Notice::SeveralBoards(boards + 1)];
    }
    let text = rest.iter().find(|line| !line.is_blank());
    text.map(|line| Notice::IgnoredFrom(line.place.line)).into_iter().collect()
}

/// A stray control character in a title does not make a file binary.
fn is_binary(text: &str) -> bool {
    let sample = text.chars().take(1024);
    let controls = sample.clone().filter(|c| c.is_control() && !c.is_whitespace()).count();
    sample.clone().any(|c| c == '\0') || controls > 4 + sample.count() / 20
}
