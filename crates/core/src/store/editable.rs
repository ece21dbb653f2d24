//! What a command line names to be edited, and the file to save it in.

use std::path::{Path, PathBuf};

use super::{Contents, DiskFault, Opened, Store, StoreError, open, path_to_write};

/// What there is to edit.
pub(crate) enum Editable {
    /// Nothing yet, and this file is to be made.
    Missing(PathBuf),
    /// A board, with its file if that holds nothing else, so that saving there loses nothing.
    Found(Box<Opened>, Option<PathBuf>),
}

impl Store {
    /// Opens a file, which may be missing, or else a map's name or a share code.
    pub(crate) fn open_to_edit(&self, wanted: &Path) -> Result<Editable, StoreError> {
        let words = wanted.to_str().filter(|_| !wanted.exists());
        let file = words.map_or_else(|| wanted.into(), path_to_write);
        let opened = match words.filter(|_| !file.exists()).map(|words| self.open_text(words)) {
            None => open(&file)?,
            Some(Err(StoreError::NoSuchMap { .. } | StoreError::Read(_, DiskFault::NotFound))) => {
                return Ok(Editable::Missing(file));
            }
            Some(opened) => opened?,
        };
        let own = self.own_file(&opened);
        Ok(Editable::Found(opened.into(), own))
    }

    fn own_file(&self, opened: &Opened) -> Option<PathBuf> {
        let Contents::Map(map) = &opened.contents else { return None };
        if opened.path.is_some() {
            return opened.path.clone().filter(|_| opened.notices.is_empty());
        }
        let library = self.library();
        let mut same = library.maps.iter().filter(|entry| entry.map == *map);
        // A map that is there twice could be saved in the wrong one of its files.
        same.next().filter(|_| same.next().is_none())?.own_file().map(Into::into)
    }
}
