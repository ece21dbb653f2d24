//! The map being edited, kept so that it survives a crash.

use std::path::PathBuf;

use super::{Store, StoreError, disk};
use crate::map::Draft;
use crate::map::formats::ron;

impl Store {
    /// Keeps `draft`, playable or not, in place of the one before.
    pub fn save_draft(&self, draft: &Draft) -> Result<(), StoreError> {
        disk::save_versioned(&self.draft_path()?, &ron::write(draft), ron::VERSION)
    }

    /// The draft that was kept and not cleared since.
    pub fn load_draft(&self) -> Result<Option<Draft>, StoreError> {
        let Ok(path) = self.draft_path() else { return Ok(None) };
        let draft = disk::read_text_if_there(&path)?.map(|text| ron::read_draft(&text));
        draft.transpose().map_err(|error| StoreError::Board(path, error))
    }

    /// Forgets the draft, unless a later release kept it.
    pub fn clear_draft(&self) -> Result<(), StoreError> {
        let Ok(path) = self.draft_path() else { return Ok(()) };
        disk::refuse_newer(&path, ron::VERSION)?;
        disk::remove_if_there(&path)
    }

    fn draft_path(&self) -> Result<PathBuf, StoreError> {
        Ok(self.data_folder()?.join("draft.ron"))
    }
}
