//! Writing the game played last to a replay file.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use buscaminas_core::replay::{Format, Replay};
use buscaminas_core::store::{self, DiskFault, Overwrite, StoreError};

use crate::args::Force;
use crate::failure::Outcome;

#[derive(Debug)]
pub(super) struct Recorder {
    path: PathBuf,
    /// How the latest write went, if there was one.
    outcome: Result<(), StoreError>,
}

impl Recorder {
    /// Refuses a bad path now, rather than after the game.
    pub(super) fn new(path: &Path, force: Force) -> Outcome<Self> {
        let refuse = |fault| Err(StoreError::Write(path.into(), fault).into());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        if path.is_dir() {
            refuse(DiskFault::Folder)
        } else if folder.is_some_and(|folder| !folder.is_dir()) {
            refuse(DiskFault::NotFound)
        } else if force.overwrite() == Overwrite::Refuse && path.exists() && !is_replaceable(path) {
            refuse(DiskFault::Exists)
        } else {
            Ok(Self { path: path.into(), outcome: Ok(()) })
        }
    }

    /// Writes `replay`, unless nothing happened in it. A name that picks no format gets our own.
    pub(super) fn keep(&mut self, replay: &Replay) {
        if replay.log().is_empty() {
            return;
        }
        let path = &self.path;
        self.outcome =
            match path.extension().and_then(OsStr::to_str).and_then(Format::from_extension) {
                Some(_) => store::write_replay(path, replay, Overwrite::Allow).map(drop),
                None => store::write_file(path, replay.to_ron().as_bytes(), Overwrite::Allow),
            };
    }

    pub(super) fn finish(self) -> Outcome {
        Ok(self.outcome?)
    }
}

/// Whether the file is empty, or is an earlier recording in our own format.
fn is_replaceable(path: &Path) -> bool {
    let is_ours = |bytes: &[u8]| Replay::from_ron(&String::from_utf8_lossy(bytes)).is_ok();
    store::read_file(path).is_ok_and(|bytes| bytes.is_empty() || is_ours(&bytes))
}
