//! Writing the game played last to a replay file.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use buscaminas_core::replay::{Format, Replay, WriteError};
use buscaminas_core::store::{self, DiskFault, FileFormat, Overwrite, StoreError};

use crate::failure::Result;
use crate::force::Force;

#[derive(Debug)]
pub(super) struct Recorder {
    path: PathBuf,
    unwritten: Option<Replay>,
}

impl Recorder {
    /// Refuses a bad path now, rather than after the game.
    pub(super) fn new(path: &Path, force: Force) -> Result<Self> {
        let refuse = |fault| Err(StoreError::Write(path.into(), fault).into());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        if format_of(path).is_some_and(|format| !Format::WRITABLE.contains(&format)) {
            Err(StoreError::UnwritableReplay(path.into(), WriteError::NotWritable).into())
        } else if path.is_dir() {
            refuse(DiskFault::Folder)
        } else if folder.is_some_and(|folder| !folder.is_dir()) {
            refuse(DiskFault::NotFound)
        } else if force.overwrite() == Overwrite::Refuse && path.exists() && !is_replaceable(path) {
            refuse(DiskFault::Exists)
        } else {
            Ok(Self { path: path.into(), unwritten: None })
        }
    }

    /// Takes `replay` as the one to write, unless nothing happened in it. Our own format is written
    /// at once. Another waits for the end, as an undo may yet make the game one that it cannot hold.
    pub(super) fn keep(&mut self, replay: Replay) {
        if !replay.log().is_empty() {
            self.unwritten = Some(replay);
        }
        if format_of(&self.path).is_none_or(|format| format == Format::Ron) && self.write().is_ok()
        {
            self.unwritten = None;
        }
    }

    pub(super) fn finish(self) -> Result {
        Ok(self.write()?)
    }

    /// A name that picks no format gets our own.
    fn write(&self) -> Result<(), StoreError> {
        let Some(replay) = &self.unwritten else { return Ok(()) };
        match format_of(&self.path) {
            Some(_) => store::write_replay(&self.path, replay, Overwrite::Allow).map(drop),
            None => store::write_file(&self.path, replay.to_ron().as_bytes(), Overwrite::Allow),
        }
    }
}

fn format_of(path: &Path) -> Option<Format> {
    path.extension().and_then(OsStr::to_str).and_then(Format::from_extension)
}

/// Whether the file is empty, or is an earlier recording in our own format.
fn is_replaceable(path: &Path) -> bool {
    let is_ours = |bytes: &[u8]| {
        store::open_bytes(bytes, path)
            .is_ok_and(|file| file.format == FileFormat::Replay(Format::Ron))
    };
    store::read_file(path).is_ok_and(|bytes| bytes.is_empty() || is_ours(&bytes))
}
