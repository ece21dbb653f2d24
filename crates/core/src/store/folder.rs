//! Going through folders that hold replays among other files.

use std::fs;
use std::path::{Path, PathBuf};

use super::board_file::extension;
use super::{Contents, DiskFault, Opened, StoreError, open_bytes, read_file};
use crate::job::Progress;
use crate::replay::Format;

/// The files in a folder and below it, sorted, without hidden ones. A file stands for itself, and
/// so does whatever cannot be listed.
pub fn files_under(path: &Path, progress: &Progress) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.into()] };
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    let mut files = Vec::new();
    for entry in entries.iter().take_while(|_| !progress.is_cancelled()) {
        let path = entry.path();
        // A link to a folder is not followed, as it may lead in a circle.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.extend(files_under(&path, progress));
        } else if path.is_file() {
            files.push(path);
        }
    }
    files
}

/// Opens the file at `path` if it is a replay. Any other kind of file is `None`, and one that is
/// meant to be a replay, by its name or by how it begins, is an error if it cannot be read.
pub fn open_if_replay(path: &Path) -> Result<Option<Opened>, StoreError> {
    // Our own extension is that of maps and settings too.
    let is_named = extension(path).is_some_and(|extension| {
        Format::from_extension(extension).is_some_and(|format| format != Format::Ron)
            || extension.eq_ignore_ascii_case("mvr")
    });
    let bytes = match read_file(path) {
        Err(StoreError::Read(_, DiskFault::TooLarge)) if !is_named => return Ok(None),
        Err(StoreError::Read(_, DiskFault::Folder)) if let Err(error) = fs::read_dir(path) => {
            return Err(StoreError::Read(path.into(), error.into()));
        }
        read => read?,
    };
    if !is_named && Format::of(&bytes).is_none() {
        return Ok(None);
    }
    let opened = open_bytes(&bytes, path)?;
    Ok(matches!(opened.contents, Contents::Replay(_)).then_some(opened))
}
