//! A copy of the unsaved draft on disk, for after a crash.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::Document;
use crate::editor::Editor;
use crate::job::{Answer, Waker};
use crate::store::{DraftSlot, StoreError};
use crate::text::Text;
use crate::tr;
use crate::ui::{Effect, Message, Tone};

/// It writes in the background, and one copy at a time so that an old one never lands last.
#[derive(Debug)]
pub(super) struct DraftAutosave {
    on_disk: OnDisk,
    /// Shared with `writing`, so that it outlives a job that panics.
    slot: Arc<Mutex<DraftSlot>>,
    writing: Answer<Result<(), StoreError>>,
    /// What was said of a disk that is still failing, so as not to nag at every stroke.
    warning: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OnDisk {
    Nothing,
    Revision(u64),
    /// The copy of a draft that has been replaced.
    Outdated,
}

impl OnDisk {
    fn wanted(editor: &Editor) -> Self {
        if editor.has_unsaved_changes() { Self::Revision(editor.revision()) } else { Self::Nothing }
    }
}

impl DraftAutosave {
    /// For a `slot` that is up to date with `editor`.
    pub(super) fn new(slot: DraftSlot, editor: &Editor) -> Self {
        let on_disk = OnDisk::wanted(editor);
        Self { on_disk, slot: Arc::new(slot.into()), writing: Answer::None, warning: None }
    }

    /// Notes that another draft has taken the place of the one kept.
    pub(super) fn start_over(&mut self) {
        if self.on_disk != OnDisk::Nothing {
            self.on_disk = OnDisk::Outdated;
        }
    }

    /// Brings the copy up to date, waiting up to `timeout` for each write.
    pub(super) fn follow(
        &mut self,
        document: &Document,
        timeout: Duration,
        text: Text,
        waker: &Waker,
    ) -> Vec<Effect> {
        let earlier = self.finish_write(timeout, text);
        let wanted = OnDisk::wanted(&document.editor);
        if self.on_disk != wanted && self.writing.fraction().is_none() {
            let slot = Arc::clone(&self.slot);
            self.on_disk = wanted;
            let kept = (wanted != OnDisk::Nothing).then(|| document.to_kept());
            self.writing = Answer::ask(waker, move |_| {
                let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
                match kept {
                    Some(kept) => slot.keep(&kept),
                    None => slot.clear(),
                }
            });
        }
        earlier.into_iter().chain(self.finish_write(timeout, text)).collect()
    }

    fn finish_write(&mut self, timeout: Duration, text: Text) -> Option<Effect> {
        self.writing.update(timeout).then_some(())?;
        let cause = match self.writing.take() {
            Some(Ok(())) => return self.warning.take().map(Effect::Retract),
            _ if self.warning.is_some() => return None,
            Some(Err(error)) => text.say(&error),
            None => tr!(text, "editor-autosave-failed"),
        };
        let words = tr!(text, "editor-draft-not-kept", cause = cause);
        Some(Effect::Tell(self.warning.insert(Message::new(Tone::Bad, words)).clone()))
    }
}

impl Drop for DraftAutosave {
    /// Waits for the last write, so that the slot is free as soon as the editor is gone.
    fn drop(&mut self) {
        self.writing.update(Duration::MAX);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Coord;
    use crate::store::Store;
    use crate::text::Language;

    #[test]
    fn a_write_that_panics_is_reported_and_the_next_edit_is_kept_all_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let (store, mut document) = (Store::at(folder.path()), Document::default());
        let (text, waker) = (Text::new(Language::English), Waker::default());
        let mut autosave = DraftAutosave::new(store.draft_slot(), &document.editor);
        let slot = Arc::clone(&autosave.slot);
        autosave.writing = Answer::ask(&waker, move |_| panic!("a bug with {:?}", slot.lock()));

        document.editor.toggle(Coord::new(0, 0));
        let effects = autosave.follow(&document, Duration::MAX, text, &waker);
        assert!(matches!(effects[..], [Effect::Tell(_), Effect::Retract(_)]));
        drop(autosave);
        assert_eq!(store.draft_slot().recover(), Ok(Some(document.to_kept())));
    }
}
