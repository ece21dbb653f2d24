//! Why the database failed.

use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use rusqlite::ErrorCode;

use super::schema;
use crate::store::disk::with_suffix;
use crate::store::{DiskFault, StoreError};

#[derive(Debug)]
pub(super) enum Fault {
    /// Another program holds a lock.
    Locked,
    /// The disk refused.
    Disk(rusqlite::Error),
    /// What was read makes no sense, so the file may be damaged.
    Suspect(rusqlite::Error),
    /// The file has this version, from a later release.
    Newer(u32),
    /// A file beside the database failed.
    Store(StoreError),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(
                ErrorCode::DatabaseBusy
                | ErrorCode::DatabaseLocked
                | ErrorCode::FileLockingProtocolFailed,
            ) => Self::Locked,
            Some(
                ErrorCode::CannotOpen
                | ErrorCode::DiskFull
                | ErrorCode::OutOfMemory
                | ErrorCode::PermissionDenied
                | ErrorCode::ReadOnly
                | ErrorCode::SystemIoFailure,
            ) => Self::Disk(error),
            _ => Self::Suspect(error),
        }
    }
}

impl From<StoreError> for Fault {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl Fault {
    /// The error for the database at `path`. `access` is `StoreError::Read` or `StoreError::Write`.
    pub(super) fn into_error(
        self,
        path: &Path,
        access: fn(std::path::PathBuf, DiskFault) -> StoreError,
    ) -> StoreError {
        let cause = match self {
            Self::Locked => DiskFault::Locked,
            Self::Disk(error) => disk_fault(&error, path),
            Self::Suspect(error) => DiskFault::Other(error.to_string()),
            Self::Newer(found) => {
                return StoreError::NewerGames { path: path.into(), found, known: schema::VERSION };
            }
            Self::Store(error) => return error,
        };
        access(path.into(), cause)
    }
}

fn disk_fault(error: &rusqlite::Error, path: &Path) -> DiskFault {
    use ErrorCode::{CannotOpen, DiskFull, PermissionDenied, ReadOnly};
    match error.sqlite_error_code() {
        Some(DiskFull) => DiskFault::Full,
        _ if path.is_dir() => DiskFault::Folder,
        _ if try_to_grow(path).map_err(DiskFault::from) == Err(DiskFault::Full) => DiskFault::Full,
        Some(CannotOpen | PermissionDenied | ReadOnly) => DiskFault::Denied,
        _ => DiskFault::Other(error.to_string()),
    }
}

/// SQLite often says only "I/O error" when there is no room, so this asks the disk itself, with a
/// scratch file that reaches a little further than the database and its log.
fn try_to_grow(path: &Path) -> io::Result<()> {
    let length = |suffix| with_suffix(path, suffix).metadata().map_or(0, |file| file.len());
    let mut scratch = tempfile::tempfile_in(path.parent().unwrap_or(path))?;
    scratch.seek(SeekFrom::Start(length("") + length("-wal")))?;
    scratch.write_all(&vec![0; 64 << 10])
}

/// Turns a failure that damage can explain into `None`.
pub(super) fn unless_suspect<T>(result: Result<T, impl Into<Fault>>) -> Result<Option<T>, Fault> {
    match result.map_err(Into::into) {
        Err(Fault::Suspect(_)) => Ok(None),
        result => result.map(Some),
    }
}
