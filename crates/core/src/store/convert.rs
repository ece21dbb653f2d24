//! Writing maps and games in the format that a file's name asks for.

use std::path::{Path, PathBuf};

use super::board_file::{extension, write_map, write_unless_newer};
use super::{Contents, DiskFault, Opened, Overwrite, Store, StoreError, disk};
use crate::map::{self, Map};
use crate::replay::{Format, Loss, Replay, WriteError};

/// Writes what was opened in the format of the file's extension, and tells what that format left
/// out. If the format cannot hold it, nothing is written.
///
/// ```
/// use buscaminas_core::store::{self, Overwrite, Store};
///
/// let folder = tempfile::tempdir()?;
/// let board = Store::at(folder.path()).open_text("03 02 00 01 02 00")?;
/// store::convert(&board, &folder.path().join("board.mine"), Overwrite::Refuse)?;
///
/// let no_game = folder.path().join("board.evf");
/// assert!(store::convert(&board, &no_game, Overwrite::Refuse).is_err());
/// assert!(!no_game.exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn convert(
    opened: &Opened,
    path: &Path,
    overwrite: Overwrite,
) -> Result<Vec<Loss>, StoreError> {
    match &opened.contents {
        Contents::Replay(replay) => write_replay(path, replay, overwrite),
        Contents::Map(_) | Contents::Position(_) => match replay_format(path) {
            Some(Format::Evf) => Err(unwritable(path, WriteError::OnlyABoard)),
            _ => write_board(path, &opened.map()?, overwrite),
        },
    }
}

/// Writes a game as `.ron` or `.evf`, or only its board if the extension is that of a board
/// format, and tells what was left out.
pub fn write_replay(
    path: &Path,
    replay: &Replay,
    overwrite: Overwrite,
) -> Result<Vec<Loss>, StoreError> {
    if let Some(format) = replay_format(path) {
        let (bytes, losses) = format.write(replay).map_err(|error| unwritable(path, error))?;
        write_unless_newer(path, &bytes, overwrite)?;
        return Ok(losses);
    }
    if extension(path).and_then(map::Format::from_extension).is_none() {
        return Err(unwritable(path, WriteError::NotWritable));
    }
    let map = replay.map().ok_or_else(|| unwritable(path, WriteError::NoMoves))?;
    Ok([vec![Loss::Moves], write_board(path, &map, overwrite)?].concat())
}

impl Store {
    /// Writes a game to a new file in [`Store::replays_folder`], for when the player names none.
    pub fn export_replay(
        &self,
        replay: &Replay,
        format: Format,
    ) -> Result<(PathBuf, Vec<Loss>), StoreError> {
        let folder = self.replays_folder()?;
        let path = |number: u64| folder.join(format!("game-{number}.{}", format.id()));
        let (bytes, losses) = format.write(replay).map_err(|error| unwritable(&folder, error))?;
        disk::make_folder(&folder)?;
        let mut number = 1;
        loop {
            match disk::write_file(&path(number), &bytes, Overwrite::Refuse) {
                Err(StoreError::Write(_, DiskFault::Exists | DiskFault::Folder)) => number += 1,
                written => return written.map(|()| (path(number), losses)),
            }
        }
    }

    /// The folder of the exported replays. It may not exist yet.
    pub fn replays_folder(&self) -> Result<PathBuf, StoreError> {
        Ok(self.data_folder()?.join("replays"))
    }
}

fn replay_format(path: &Path) -> Option<Format> {
    extension(path).and_then(Format::from_extension)
}

fn write_board(path: &Path, map: &Map, overwrite: Overwrite) -> Result<Vec<Loss>, StoreError> {
    Ok(write_map(path, map, overwrite)?.into_iter().map(Loss::Board).collect())
}

fn unwritable(path: &Path, error: WriteError) -> StoreError {
    StoreError::UnwritableReplay(path.into(), error)
}
