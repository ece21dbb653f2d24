//! Whole files, read within a limit and written so that a crash loses nothing.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use super::{DiskFault, StoreError};
use crate::map::{decode_text, versioned};

/// The longest file that is read or written: 16 MiB.
pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// What to do when the file to write is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Fail with [`DiskFault::Exists`].
    Refuse,
    /// Replace it.
    Allow,
}

/// Reads a file of at most [`MAX_FILE_BYTES`].
pub fn read_file(path: &Path) -> Result<Vec<u8>, StoreError> {
    read(path).map_err(|fault| StoreError::Read(path.into(), fault))
}

/// Writes a file in a folder that exists. If this fails, the old file is as it was.
pub fn write_file(path: &Path, bytes: &[u8], overwrite: Overwrite) -> Result<(), StoreError> {
    write(path, bytes, overwrite).map_err(|fault| StoreError::Write(path.into(), fault))
}

/// The text of a file of our own, or `None` if it was never saved.
pub(super) fn read_text_if_there(path: &Path) -> Result<Option<String>, StoreError> {
    match read_file(path) {
        Ok(bytes) => Ok(Some(decode_text(&bytes))),
        Err(StoreError::Read(_, DiskFault::NotFound | DiskFault::NotAFolder)) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Saves a RON file of our own, making its folder, unless the old file's version is above `known`.
pub(super) fn save_versioned(path: &Path, ron: &str, known: u32) -> Result<(), StoreError> {
    refuse_newer(path, known)?;
    path.parent().map_or(Ok(()), make_folder)?;
    write_file(path, ron.as_bytes(), Overwrite::Allow)
}

/// Fails if `path` is a RON file with a version above `known`.
pub(super) fn refuse_newer(path: &Path, known: u32) -> Result<(), StoreError> {
    let old = read_text_if_there(path)?.unwrap_or_default();
    versioned::refuse_newer(&old, known).map_err(|error| StoreError::Ron(path.into(), error))
}

/// Moves a damaged file to the first free name `NAME.damaged-N`, and gives that name. Files that
/// belong to it, named as it is plus one of `suffixes`, go with it.
pub(super) fn set_aside(path: &Path, suffixes: &[&str]) -> Result<PathBuf, StoreError> {
    let mut names = (1..).map(|number: u64| with_suffix(path, &format!(".damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside).map_err(|error| StoreError::Write(path.into(), error.into()))?;
    for suffix in suffixes {
        // These are usually not there.
        let _ = fs::rename(with_suffix(path, suffix), with_suffix(&aside, suffix));
    }
    Ok(aside)
}

/// `path` with `suffix` after its whole name.
pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Makes `folder` and those above it.
pub(super) fn make_folder(folder: &Path) -> Result<(), StoreError> {
    fs::create_dir_all(folder).map_err(|error| match error.into() {
        DiskFault::Exists => StoreError::Write(folder.into(), DiskFault::NotAFolder),
        fault => StoreError::Write(folder.into(), fault),
    })
}

/// Deletes a file, which may be gone already.
pub(super) fn remove_if_there(path: &Path) -> Result<(), StoreError> {
    match fs::remove_file(path).map_err(DiskFault::from) {
        Ok(()) | Err(DiskFault::NotFound | DiskFault::NotAFolder) => Ok(()),
        Err(fault) => Err(StoreError::Write(path.into(), fault)),
    }
}

/// The files in `folder`, sorted, without hidden ones. A folder that is not there has none.
pub(super) fn files_in(folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
    Ok(entries_in(folder)?.into_iter().filter(|path| path.is_file()).collect())
}

/// As [`files_in`], with the folders too.
pub(super) fn entries_in(folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
    let entries = match fs::read_dir(folder).map_err(DiskFault::from) {
        Ok(entries) => entries.flatten(),
        Err(DiskFault::NotFound | DiskFault::NotAFolder) => return Ok(Vec::new()),
        Err(fault) => return Err(StoreError::Read(folder.into(), fault)),
    };
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut names: Vec<_> = shown.map(|entry| entry.file_name()).collect();
    names.sort();
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

fn read(path: &Path) -> Result<Vec<u8>, DiskFault> {
    let found = fs::metadata(path)?;
    if found.is_dir() {
        return Err(DiskFault::Folder);
    }
    check_length(found.len())?;
    let mut bytes = Vec::with_capacity(found.len() as usize);
    // A pipe or a device tells no length, and may never end.
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64)?;
    Ok(bytes)
}

fn write(path: &Path, bytes: &[u8], overwrite: Overwrite) -> Result<(), DiskFault> {
    check_length(bytes.len() as u64)?;
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(DiskFault::Folder),
        // A device or a pipe is written to, never replaced.
        Some(old) if !old.is_file() => return Ok(fs::write(path, bytes)?),
        Some(_) if overwrite == Overwrite::Refuse => return Err(DiskFault::Exists),
        Some(old) if old.permissions().readonly() => return Err(DiskFault::Denied),
        _ => {}
    }
    // A link keeps pointing at the file it names.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().ok_or(DiskFault::NotFound)?;
    // `tempfile`'s own files are private to their owner; these get the usual permissions.
    let mut new = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    let renamed = match overwrite {
        Overwrite::Refuse => new.persist_noclobber(&path),
        Overwrite::Allow => new.persist(&path),
    };
    renamed.map(drop).map_err(|failure| failure.error.into())
}

fn check_length(bytes: u64) -> Result<(), DiskFault> {
    if bytes > MAX_FILE_BYTES { Err(DiskFault::TooLarge) } else { Ok(()) }
}
