//! Boards in files that the player names.

use std::ffi::OsStr;
use std::path::Path;

use super::{Overwrite, StoreError, disk, open};
use crate::map::formats::ron;
use crate::map::{self, Format, Loss, Map, ReadError, Reading, WriteError};
use crate::replay;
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
    write_unless_newer(path, &bytes, overwrite)?;
    Ok(format.losses(map))
}

/// Writes a file, but never over a map or a replay from a later release.
pub(super) fn write_unless_newer(
    path: &Path,
    bytes: &[u8],
    overwrite: Overwrite,
) -> Result<(), StoreError> {
    if overwrite == Overwrite::Allow && path.is_file() {
        // The two share an extension, but count their versions apart.
        let is_replay = replay::Format::of(&disk::read_file(path)?) == Some(replay::Format::Ron);
        disk::refuse_newer(path, if is_replay { replay::RON_VERSION } else { ron::VERSION })?;
    }
    disk::write_file(path, bytes, overwrite)
}

pub(super) fn extension(path: &Path) -> Option<&str> {
    path.extension().and_then(OsStr::to_str)
}

/// The name of a file without its extension, safe to print.
pub(super) fn stem(path: &Path) -> String {
    map::label(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// `map`, under the name of its file unless it has one of its own.
pub(super) fn named_after(map: Map, path: &Path) -> Map {
    if map.name().is_empty() { map.with_name(&stem(path)) } else { map }
}

/// The maps of a text of several share codes. Those without a name are numbered after the file.
pub(super) fn read_pack(bytes: &[u8], path: Option<&Path>) -> Vec<Result<Map, ReadError>> {
    let name = |(map, number): (Result<Map, _>, usize)| match (map?, path) {
        (map, Some(path)) if map.name().is_empty() => {
            Ok(map.with_name(&format!("{} {number}", stem(path))))
        }
        (map, _) => Ok(map),
    };
    map::read_pack(bytes).into_iter().zip(1..).map(name).collect()
}
