//! Boards in files that the player names.

use std::ffi::OsStr;
use std::path::Path;

use super::{Overwrite, StoreError, disk, open};
use crate::map::formats::ron;
use crate::map::{self, Format, Loss, Map, Reading, WriteError};
use crate::solver::Position;

/// Reads the board in any file that [`open`] takes.
pub fn read_map(path: &Path) -> Result<Reading, StoreError> {
    open(path)?.reading()
}

/// Reads the game in progress in a file, and tells its format.
pub fn read_position(path: &Path) -> Result<(Position, Format), StoreError> {
    map::read_position(&disk::read_file(path)?)
        .map_err(|error| StoreError::Board(path.into(), error))
}

/// Writes `map` in the format of the file's extension, and tells what that format left out.
/// A map from a later release is never replaced.
///
/// ```
/// use buscaminas_core::map::{self, Loss};
/// use buscaminas_core::store::{self, Overwrite};
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("corners.mbf");
/// let map = map::read(b"Corners\n*..\n..*", None)?.map;
///
/// assert_eq!(store::write_map(&path, &map, Overwrite::Refuse)?, [Loss::Name]);
/// assert_eq!(store::read_map(&path)?.map.layout(), map.layout());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_map(path: &Path, map: &Map, overwrite: Overwrite) -> Result<Vec<Loss>, StoreError> {
    let unwritable = |error| StoreError::Unwritable(path.into(), error);
    let format = extension(path).and_then(Format::from_extension);
    let format = format.ok_or(WriteError::NotWritable).map_err(unwritable)?;
    let bytes = format.write(map).map_err(unwritable)?;
    write_unless_newer(path, &bytes, ron::VERSION, overwrite)?;
    Ok(format.losses(map))
}

/// Writes a file, but never over a RON file whose version is above `known`.
pub(super) fn write_unless_newer(
    path: &Path,
    bytes: &[u8],
    known: u32,
    overwrite: Overwrite,
) -> Result<(), StoreError> {
    if overwrite == Overwrite::Allow && path.is_file() {
        disk::refuse_newer(path, known)?;
    }
    disk::write_file(path, bytes, overwrite)
}

pub(super) fn extension(path: &Path) -> Option<&str> {
    path.extension().and_then(OsStr::to_str)
}
