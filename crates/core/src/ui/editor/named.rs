//! Editing what a command line names: a file, which may be missing, a map's name or a share code.

use std::path::Path;

use super::{Document, MapEditor};
use crate::app::{App, Now};
use crate::store::{Editable, StoreError};
use crate::ui::Effect;

impl MapEditor {
    /// An editor on `wanted`, or on the draft of that file which an earlier run left unsaved.
    pub fn named(
        wanted: &Path,
        app: &mut App,
        now: Now,
    ) -> Result<(Self, Vec<Effect>), StoreError> {
        let (document, mut effects) = find(wanted, app, now)?;
        let mut slot = app.store().draft_slot();
        let kept = document.path.as_deref().map_or(Ok(None), |file| slot.recover_for(file));
        let (editor, failure) = Self::start(slot, kept, document, app);
        effects.extend(failure);
        Ok((editor, effects))
    }

    /// Opens `wanted`, after asking if that would lose changes.
    pub fn open_named(
        &mut self,
        wanted: &Path,
        app: &mut App,
        now: Now,
    ) -> Result<Vec<Effect>, StoreError> {
        let (document, notices) = find(wanted, app, now)?;
        Ok(self.replace(document, app.text()).into_iter().chain(notices).collect())
    }
}

/// The document for `wanted`, and what its reader noticed.
fn find(wanted: &Path, app: &mut App, now: Now) -> Result<(Document, Vec<Effect>), StoreError> {
    let (opened, file) = match app.store().open_to_edit(wanted)? {
        Editable::Missing(file) => return Ok((Document::to_be_saved_in(file), Vec::new())),
        Editable::Found(opened, file) => (opened, file),
    };
    let map = opened.map()?;
    app.reveal_map(&map, now);
    let document = match file {
        Some(_) => Document::new(map.to_draft(), file),
        None => Document::copy_of(&map, app.text()),
    };
    Ok((document, opened.notices.iter().map(|notice| Effect::failure(notice, app)).collect()))
}
