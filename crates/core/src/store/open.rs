//! The one way in for any file or pasted text: a map, a position or a replay.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::board_file::{extension, named_after, read_pack};
use super::{StoreError, disk, zone};
use crate::map::{self, Map, PositionReading, ReadFault};
use crate::replay::{self, Replay};
use crate::rules::Grid;
use crate::solver::Position;

/// A file or a text that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    /// What it holds.
    pub contents: Contents,
    /// What it was written in.
    pub format: FileFormat,
    /// What the player should be told about it.
    pub notices: Vec<Notice>,
    /// The file, if it came from one.
    pub path: Option<PathBuf>,
    /// The time that a replay's header claims, if its moves take another.
    pub stated_time: Option<Duration>,
    /// When a replay says that its game began. A time with no zone is taken to be in this system's.
    pub played_at: Option<SystemTime>,
    /// The maps of its pack, in order, if it is in one.
    pub pack: Vec<Map>,
}

/// What a file can hold.
#[derive(Clone, Debug)]
pub enum Contents {
    /// A board with its mines.
    Map(Map),
    /// A game in progress, whose mines are unknown.
    Position(Position),
    /// A game that was played.
    Replay(Box<Replay>),
}

/// Any format that can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    /// That of a map or a position.
    Board(map::Format),
    /// That of a replay.
    Replay(replay::Format),
}

/// Something that the player should hear about what was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// About a board.
    Board(map::Notice),
    /// About a replay.
    Replay(replay::Notice),
}

/// A position that opens as soon as the player gives its total of mines.
///
/// ```
/// use buscaminas_core::store::{Contents, Store};
///
/// let store = Store::at(tempfile::tempdir()?.path());
/// let error = store.open_text("01?\n01?").unwrap_err();
/// let missing = error.missing_total().expect("nothing else is wrong");
/// assert_eq!(missing.numbers().size().cols(), 3);
/// assert!(matches!(missing.with_mines(1)?.contents, Contents::Position(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MissingTotal {
    reading: PositionReading,
    path: Option<PathBuf>,
}

impl StoreError {
    /// The position that was read, if all that it lacks is its total of mines.
    pub fn missing_total(&self) -> Option<MissingTotal> {
        let (path, error) = match self {
            Self::Board(path, error) => (Some(path), error),
            Self::Pasted(error) => (None, error),
            _ => return None,
        };
        let reading = error.position.as_deref().filter(|reading| reading.mines.is_none())?;
        Some(MissingTotal { reading: reading.clone(), path: path.cloned() })
    }
}

impl MissingTotal {
    /// The number shown in each cell, or `None` where it is covered.
    pub fn numbers(&self) -> &Grid<Option<u8>> {
        &self.reading.numbers
    }

    /// The position, with `mines` in all. It fails only if they are more than the cells.
    pub fn with_mines(&self, mines: usize) -> Result<Opened, StoreError> {
        let reading = PositionReading { mines: Some(mines), ..self.reading.clone() };
        match Opened::of_position(&reading) {
            Ok(opened) => Ok(Opened { path: self.path.clone(), ..opened }),
            Err(error) => Err(board_error(self.path.as_deref(), error)),
        }
    }
}

/// Reads a file in any format. Its content decides which; its extension only helps to explain a
/// damaged one.
///
/// ```
/// use buscaminas_core::store::{self, Contents, Overwrite};
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("misnamed.AVF");
/// store::write_file(&path, b"*..\n..*", Overwrite::Refuse)?;
///
/// let opened = store::open(&path)?;
/// assert!(matches!(opened.contents, Contents::Map(_)));
/// assert_eq!((opened.format.id(), opened.map()?.layout().mines()), ("text", 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn open(path: &Path) -> Result<Opened, StoreError> {
    open_bytes(&disk::read_file(path)?, path)
}

/// As [`open`], for a file called `name` whose contents are at hand.
pub fn open_bytes(bytes: &[u8], name: &Path) -> Result<Opened, StoreError> {
    read(bytes, Some(name))
}

/// Reads the contents of a file called `name` as a game in progress, even if they could also be
/// a board. `mines` is the total, for a position that does not state its own.
///
/// ```
/// let pasted = b"0 1 #\n0 1 #";
/// let (position, notices) = buscaminas_core::store::open_position(pasted, "-".as_ref(), Some(1))?;
/// assert_eq!((position.to_string().as_str(), notices), ("2x3/1\n01.\n01.\n", vec![]));
/// # Ok::<(), buscaminas_core::store::StoreError>(())
/// ```
pub fn open_position(
    bytes: &[u8],
    name: &Path,
    mines: Option<usize>,
) -> Result<(Position, Vec<map::Notice>), StoreError> {
    let read = || {
        let mut reading = map::find_position(bytes)?;
        let own = reading.mines.filter(|&own| mines.is_some_and(|given| given != own));
        reading.notices.extend(own.map(map::Notice::OwnTotal));
        reading.mines = reading.mines.or(mines);
        Ok((reading.position()?, reading.notices))
    };
    read().map_err(|error| board_error(Some(name), error))
}

pub(super) fn read(bytes: &[u8], path: Option<&Path>) -> Result<Opened, StoreError> {
    let extension = path.and_then(extension);
    let replay_error = |error| StoreError::Replay(path.map(PathBuf::from), error);
    let as_replay = |format| read_replay(bytes, format).map_err(replay_error);
    let opened = match replay::Format::of(bytes).map(as_replay) {
        Some(Ok(replay)) => replay,
        _ if let Some(pack) = Opened::of_pack(bytes, path) => pack,
        Some(Err(error)) => match read_board(bytes, extension) {
            Ok(board) if only_resembles_a_replay(&board, bytes) => board,
            _ => return Err(error),
        },
        None => read_board(bytes, extension).or_else(|error| {
            let is_binary = error.fault == ReadFault::UnknownFormat;
            let suspected = replay::Format::suspected(bytes, is_binary, extension);
            suspected.map_err(replay_error)?.map_or(Err(board_error(path, error)), as_replay)
        })?,
    };
    Ok(Opened { path: path.map(PathBuf::from), ..opened })
}

/// A narrow MBF board can begin just as an EVF file does, and a typed board can have any title.
/// A cut-off text replay may read as a board too, but it has words below its first line.
fn only_resembles_a_replay(board: &Opened, bytes: &[u8]) -> bool {
    let mut below_title = bytes.iter().skip_while(|byte| !matches!(byte, b'\n' | b'\r'));
    match board.format {
        FileFormat::Board(map::Format::Mbf) => true,
        FileFormat::Board(map::Format::Text) => !below_title.any(u8::is_ascii_alphabetic),
        _ => false,
    }
}

fn read_replay(bytes: &[u8], format: replay::Format) -> Result<Opened, replay::ReadError> {
    let reading = format.read(bytes)?;
    Ok(Opened {
        notices: reading.notices.into_iter().map(Notice::Replay).collect(),
        stated_time: reading.stated_time,
        played_at: reading.played_at.and_then(zone::moment),
        ..Opened::new(Contents::Replay(reading.replay.into()), FileFormat::Replay(format))
    })
}

fn read_board(bytes: &[u8], extension: Option<&str>) -> Result<Opened, map::ReadError> {
    match map::read(bytes, extension) {
        Err(map::ReadError { position: Some(reading), .. }) if reading.mines.is_some() => {
            Opened::of_position(&reading)
        }
        reading => reading.map(Opened::from),
    }
}

fn board_error(path: Option<&Path>, error: map::ReadError) -> StoreError {
    match path {
        Some(path) => StoreError::Board(path.into(), error),
        None => StoreError::Pasted(error),
    }
}

impl Opened {
    fn new(contents: Contents, format: FileFormat) -> Self {
        Self {
            contents,
            format,
            notices: Vec::new(),
            path: None,
            stated_time: None,
            played_at: None,
            pack: Vec::new(),
        }
    }

    fn of_position(reading: &PositionReading) -> Result<Self, map::ReadError> {
        let contents = Contents::Position(reading.position()?);
        let notices = reading.notices.iter().copied().map(Notice::Board).collect();
        Ok(Self { notices, ..Self::new(contents, FileFormat::Board(reading.format)) })
    }

    /// The first map of a text of several share codes, with the others as its pack.
    fn of_pack(bytes: &[u8], path: Option<&Path>) -> Option<Self> {
        let codes = read_pack(bytes, path);
        let pack: Vec<Map> = codes.iter().flatten().cloned().collect();
        let bad_lines = codes.iter().filter_map(|code| Some(code.as_ref().err()?.place?.line));
        let several = (pack.len() > 1).then_some(map::Notice::SeveralBoards(pack.len()));
        let notices = several.into_iter().chain(bad_lines.map(map::Notice::CodeSkipped)).collect();
        let first = map::Reading::new(pack.first()?.clone(), map::Format::ShareCode);
        Some(map::Reading { notices, pack, ..first }.into())
    }

    /// The board, to play or edit. That of a replay starts where its player did.
    pub fn map(&self) -> Result<Map, StoreError> {
        match &self.contents {
            Contents::Map(map) => Ok(map.clone()),
            Contents::Replay(replay) => {
                replay.map().ok_or_else(|| self.replay_error(replay::ReadError::NeverDealt))
            }
            Contents::Position(_) => {
                Err(board_error(self.path.as_deref(), ReadFault::InProgress.into()))
            }
        }
    }

    /// As [`Opened::map`], but a map without a name goes by that of its file.
    pub(crate) fn named_map(&self) -> Result<Map, StoreError> {
        Ok(self.path.iter().fold(self.map()?, |map, path| named_after(map, path)))
    }

    /// The game, to watch or review.
    pub fn replay(&self) -> Result<&Replay, StoreError> {
        match &self.contents {
            Contents::Replay(replay) => Ok(replay),
            Contents::Map(_) | Contents::Position(_) => {
                Err(self.replay_error(replay::ReadError::NoMoves))
            }
        }
    }

    /// The board, with what there is to say about it.
    pub(super) fn reading(&self) -> Result<map::Reading, StoreError> {
        let format = match self.format {
            FileFormat::Board(format) => format,
            FileFormat::Replay(_) => map::Format::Replay,
        };
        let notices = self.notices.iter().filter_map(|&notice| match notice {
            Notice::Board(notice) => Some(notice),
            Notice::Replay(_) => None,
        });
        Ok(map::Reading {
            map: self.map()?,
            format,
            notices: notices.collect(),
            pack: self.pack.clone(),
        })
    }

    fn replay_error(&self, error: replay::ReadError) -> StoreError {
        StoreError::Replay(self.path.clone(), error)
    }
}

impl From<map::Reading> for Opened {
    fn from(reading: map::Reading) -> Self {
        Self {
            notices: reading.notices.into_iter().map(Notice::Board).collect(),
            pack: reading.pack,
            ..Self::new(Contents::Map(reading.map), FileFormat::Board(reading.format))
        }
    }
}

impl FileFormat {
    /// The name for scripts, the same in every language.
    pub fn id(self) -> &'static str {
        match self {
            Self::Board(format) => format.id(),
            Self::Replay(format) => format.id(),
        }
    }
}
