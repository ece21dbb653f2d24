//! Bringing replays, and folders of them, into the history.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::games::Arrival;
use super::{Contents, Games, StoreError, files_under, open_if_replay};
use crate::job::Progress;

/// A transaction takes this many games: enough to be quick, and too few to hold up a game that
/// is being saved meanwhile.
const BATCH_GAMES: usize = 64;
/// It takes fewer if their cells and moves come to this many, so that memory stays small.
const BATCH_WEIGHT: usize = 200_000;

/// What came of [`Games::import`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportReport {
    /// The games that are new to the history.
    pub imported: usize,
    /// The games that it had already.
    pub duplicates: usize,
    /// The files that hold no game.
    pub other_files: usize,
    /// Why each of the remaining files could not be read.
    pub bad_files: Vec<StoreError>,
    /// How it ended. What was imported before an early end stays.
    pub ending: ImportEnding,
}

/// How an import ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImportEnding {
    /// Every file was looked at.
    #[default]
    Finished,
    /// It was cancelled.
    Cancelled,
    /// The history could not be written.
    Failed(StoreError),
}

impl Games {
    /// Adds the replays at `paths`, and in the folders among them, to the history. A game that is
    /// there already is not added again, so an import that ended early can simply be repeated.
    ///
    /// ```
    /// use buscaminas_core::job::Progress;
    /// use buscaminas_core::store::Store;
    ///
    /// let (home, folder) = (tempfile::tempdir()?, tempfile::tempdir()?);
    /// let rawvf = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n0.0 lc (8 8)\n0.0 lr (8 8)";
    /// std::fs::write(folder.path().join("game.rawvf"), rawvf)?;
    /// std::fs::write(folder.path().join("copy.rawvf"), rawvf)?;
    ///
    /// let report = Store::at(home.path()).games().import(&[folder.path().into()], &Progress::default());
    /// assert_eq!((report.imported, report.duplicates), (1, 1));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn import(&mut self, paths: &[PathBuf], progress: &Progress) -> ImportReport {
        let files: Vec<_> = paths.iter().flat_map(|path| files_under(path, progress)).collect();
        let mut report = ImportReport::default();
        let stored = self.import_files(&files, &mut report, progress);
        report.ending = match stored.and(self.finish_import()) {
            Err(error) => ImportEnding::Failed(error),
            Ok(()) if progress.is_cancelled() => ImportEnding::Cancelled,
            Ok(()) => ImportEnding::Finished,
        };
        report
    }

    fn import_files(
        &mut self,
        files: &[PathBuf],
        report: &mut ImportReport,
        progress: &Progress,
    ) -> Result<(), StoreError> {
        let played_here = self.played_here()?;
        let mut left = (1..).zip(files).take_while(|_| !progress.is_cancelled());
        loop {
            let (mut batch, mut weight) = (Vec::new(), 0);
            while batch.len() < BATCH_GAMES
                && weight < BATCH_WEIGHT
                && let Some((done, file)) = left.next()
            {
                match read(file) {
                    Ok(Some(game)) => {
                        weight += game.weight();
                        batch.push(game);
                    }
                    Ok(None) => report.other_files += 1,
                    Err(error) => report.bad_files.push(error),
                }
                progress.report(done, files.len() as u64);
            }
            if batch.is_empty() {
                return Ok(());
            }
            let new = self.add_imported(&batch, &played_here)?;
            report.imported += new;
            report.duplicates += batch.len() - new;
        }
    }
}

/// The game in `file`, if it holds one that got as far as a probe.
fn read(file: &Path) -> Result<Option<Arrival>, StoreError> {
    let Some(opened) = open_if_replay(file)? else { return Ok(None) };
    let Contents::Replay(replay) = opened.contents else { return Ok(None) };
    let played_at = opened.played_at.or_else(|| file.metadata().ok()?.modified().ok());
    Ok(Arrival::new(*replay, played_at.unwrap_or(SystemTime::UNIX_EPOCH)))
}
