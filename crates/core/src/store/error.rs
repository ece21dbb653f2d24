//! Why something could not be loaded or saved.

use std::io;
use std::path::PathBuf;

use super::GameId;
use crate::map::{ReadError, RonError, WriteError};
use crate::replay;

/// Why something could not be loaded or saved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StoreError {
    /// There is no home folder to save in.
    NoHome,
    /// This file cannot be read.
    Read(PathBuf, DiskFault),
    /// This file or folder cannot be written. What was there is untouched.
    Write(PathBuf, DiskFault),
    /// This RON file is broken, or comes from a later release.
    Ron(PathBuf, RonError),
    /// The settings were damaged, and have been moved to this path. Only earlier releases do so.
    SettingsSetAside(PathBuf),
    /// The settings file has a name that is no setting. It is kept, and has no effect.
    #[non_exhaustive]
    UnknownSetting {
        /// The file.
        path: PathBuf,
        /// The line, from 1.
        line: usize,
        /// The name.
        name: String,
    },
    /// The games database was damaged, and has been moved to this path. No game could be read.
    GamesSetAside(PathBuf),
    /// The games database was damaged, and a new one has the games that could be read.
    #[non_exhaustive]
    GamesRescued {
        /// Where the damaged file has been moved.
        aside: PathBuf,
        /// The number of games carried over.
        kept: usize,
    },
    /// This game in this database is damaged, and is left out of the lists.
    GameSkipped(PathBuf, GameId),
    /// The records of one kind of game in this database are damaged, and are left out.
    RecordSkipped(PathBuf),
    /// The games database comes from a later release, and is left untouched.
    NewerGames {
        /// The file.
        path: PathBuf,
        /// Its schema version.
        found: u32,
        /// The latest version that this release reads.
        known: u32,
    },
    /// The history has no such game, or its record makes no sense.
    NoSuchGame(GameId),
    /// This game was imported, and so cannot be played on.
    Imported(GameId),
    /// This file holds no board that can be read.
    Board(PathBuf, ReadError),
    /// This file's format cannot hold the map. Nothing was written.
    Unwritable(PathBuf, WriteError),
    /// What was given in place of a file is a board, but a broken one.
    Pasted(ReadError),
    /// This file, or pasted text, holds no replay that can be read.
    Replay(Option<PathBuf>, replay::ReadError),
    /// This file's format cannot hold the game. Nothing was written.
    UnwritableReplay(PathBuf, replay::WriteError),
    /// No file or map has this name.
    NoSuchMap {
        /// What was asked for.
        wanted: String,
        /// The ids of the maps and packs in the library, those most like `wanted` first.
        known: Vec<String>,
    },
}

/// What the disk answered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiskFault {
    /// The file, or the folder to write it in, is not there.
    NotFound,
    /// It is a folder.
    Folder,
    /// A file stands where the path needs a folder.
    NotAFolder,
    /// There is no permission, or it is read-only.
    Denied,
    /// The disk is full.
    Full,
    /// Another program holds a lock on it.
    Locked,
    /// It is longer than [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES).
    TooLarge,
    /// It is there already.
    Exists,
    /// The system allows no such name.
    BadName,
    /// Anything else, in the system's words.
    Other(String),
}

impl StoreError {
    /// Whether a damaged file was moved away, so that trying again can succeed.
    pub fn is_set_aside(&self) -> bool {
        matches!(
            self,
            Self::SettingsSetAside(_) | Self::GamesSetAside(_) | Self::GamesRescued { .. }
        )
    }

    /// What the disk answered, if the disk is the cause.
    pub fn disk_fault(&self) -> Option<&DiskFault> {
        match self {
            Self::Read(_, fault) | Self::Write(_, fault) => Some(fault),
            _ => None,
        }
    }
}

impl From<io::Error> for DiskFault {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind;
        match error.kind() {
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::IsADirectory => Self::Folder,
            ErrorKind::NotADirectory => Self::NotAFolder,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::Full
            }
            ErrorKind::AlreadyExists => Self::Exists,
            ErrorKind::InvalidFilename => Self::BadName,
            _ => Self::Other(error.to_string()),
        }
    }
}
