//! Keeps a copy of an unsaved draft on disk, for after a crash.

use std::time::Duration;

use buscaminas_core::editor::Editor;
use buscaminas_core::job::Answer;
use buscaminas_core::store::{DraftSlot, StoreError};
use buscaminas_core::tr;

use super::Document;
use crate::env::Env;

/// It writes off the UI thread, and one copy at a time so that an old one never lands last.
#[derive(Default)]
pub(super) struct Keeper {
    copy: OnDisk,
    /// `None` while `writing` has it.
    slot: Option<DraftSlot>,
    writing: Answer<(DraftSlot, Result<(), StoreError>)>,
    /// What was said of a disk that is still failing, so as not to nag at every stroke.
    warning: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum OnDisk {
    #[default]
    Nothing,
    Revision(u64),
    /// That of a draft which has been replaced.
    Outdated,
}

impl OnDisk {
    fn wanted(editor: &Editor) -> Self {
        if editor.has_unsaved_changes() { Self::Revision(editor.revision()) } else { Self::Nothing }
    }
}

impl Keeper {
    /// For a `slot` that is up to date with `editor`.
    pub(super) fn new(slot: DraftSlot, editor: &Editor) -> Self {
        let copy = OnDisk::wanted(editor);
        Self { copy, slot: Some(slot), writing: Answer::None, warning: None }
    }

    /// Notes that another draft has taken the place of the one kept.
    pub(super) fn start_over(&mut self) {
        if self.copy != OnDisk::Nothing {
            self.copy = OnDisk::Outdated;
        }
    }

    pub(super) fn follow(&mut self, document: &Document, env: &mut Env) {
        self.writing.update(Duration::ZERO);
        if let Some((slot, written)) = self.writing.take() {
            self.slot = Some(slot);
            self.report(written, env);
        }
        let wanted = OnDisk::wanted(&document.editor);
        if let Some(mut slot) = self.slot.take_if(|_| self.copy != wanted) {
            self.copy = wanted;
            let kept = (wanted != OnDisk::Nothing).then(|| document.to_kept());
            self.writing = Answer::ask(&env.waker, move |_| {
                let written = match kept {
                    Some(kept) => slot.keep(&kept),
                    None => slot.clear(),
                };
                (slot, written)
            });
        }
    }

    fn report(&mut self, written: Result<(), StoreError>, env: &mut Env) {
        let text = env.text();
        match (written, self.warning.take()) {
            (Ok(()), None) => {}
            (Ok(()), Some(warning)) => env.toasts.retract(&warning),
            (Err(_), Some(warning)) => self.warning = Some(warning),
            (Err(error), None) => {
                let warning = tr!(text, "editor-draft-not-kept", cause = text.say(&error));
                env.toasts.warn(self.warning.insert(warning).clone());
            }
        }
    }

    /// Waits until the disk is up to date.
    pub(super) fn flush(&mut self, document: &Document, env: &mut Env) {
        self.writing.update(Duration::MAX);
        self.follow(document, env);
        self.writing.update(Duration::MAX);
    }
}

impl Drop for Keeper {
    /// Waits for the slot to come back, so that it is free as soon as the editor is gone.
    fn drop(&mut self) {
        self.writing.update(Duration::MAX);
    }
}
