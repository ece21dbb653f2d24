//! What the player keeps on disk. No other module of the core touches a file.
//!
//! ```
//! use buscaminas_core::store::{self, DiskFault, Overwrite};
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("board.txt");
//! store::write_file(&path, b"*..", Overwrite::Refuse)?;
//!
//! let again = store::write_file(&path, b"..*", Overwrite::Refuse).unwrap_err();
//! assert_eq!(again.disk_fault(), Some(&DiskFault::Exists));
//! assert_eq!(store::read_file(&path)?, b"*..");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board_file;
mod convert;
mod disk;
mod draft;
mod editable;
mod error;
mod folder;
mod games;
mod import;
mod library;
mod lock;
mod open;
mod pasted_path;
mod settings;
mod settings_file;
mod zone;

use std::path::{Path, PathBuf};

pub use board_file::{read_map, read_position, write_map};
pub use convert::{convert, write_replay};
use directories::ProjectDirs;
pub use disk::{MAX_FILE_BYTES, Overwrite, read_file, write_file};
pub use draft::{DraftSlot, KeptDraft};
pub(crate) use editable::Editable;
pub use error::{DiskFault, StoreError};
pub use folder::{files_under, open_if_replay};
pub use games::{
    Best, Entry, GameId, Games, Group, GroupBoard, Mistake, MistakeCounts, Overview, PatternRecord,
    PuzzleResults, Record, Restarts, Score, Status, Variant, Win, Wins,
};
pub(crate) use games::{
    BoardKey, BoardKind, Measure, Order, PuzzleAnswer, SaveState, Saved, Search, Snapshot, Style,
    Whose,
};
pub use import::{ImportEnding, ImportReport};
pub use library::{Library, LibraryMap, Origin, map_file_name};
pub use open::{
    Contents, FileFormat, MissingTotal, Notice, Opened, open, open_bytes, open_position,
};
pub use pasted_path::{pasted_path, path_to_write};
pub use settings::{CellSize, Pace, Settings, Theme};
pub(crate) use zone::{local_time, start_of};

/// The folders that hold the player's things. Nothing is created until something is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Store {
    /// `None` where there is no home folder: nothing is found, and saving fails.
    folders: Option<Folders>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// The folder named by `BUSCAMINAS_HOME`, or else the platform's usual ones.
    pub fn locate() -> Self {
        if let Some(home) = std::env::var_os("BUSCAMINAS_HOME").filter(|home| !home.is_empty()) {
            return Self::at(home);
        }
        let folders = ProjectDirs::from("", "", "Buscaminas").map(|platform| Folders {
            config: platform.config_dir().into(),
            data: platform.data_dir().into(),
        });
        Self { folders }
    }

    /// Keeps everything in `folder`.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { folders: Some(Folders { config: folder.clone(), data: folder }) }
    }

    /// The folder of the settings. It may not exist yet.
    fn config_folder(&self) -> Result<&Path, StoreError> {
        Ok(&self.folders.as_ref().ok_or(StoreError::NoHome)?.config)
    }

    /// The folder of the maps and games. It may not exist yet.
    #[doc(hidden)]
    pub fn data_folder(&self) -> Result<&Path, StoreError> {
        Ok(&self.folders.as_ref().ok_or(StoreError::NoHome)?.data)
    }
}
