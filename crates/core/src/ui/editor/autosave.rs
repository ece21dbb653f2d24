//! A copy of the unsaved draft on disk, for after a crash.

use std::time::Duration;

use super::Document;
use crate::app::App;
use crate::editor::Editor;
use crate::job::Answer;
use crate::store::{DraftSlot, StoreError};
use crate::text::Text;
use crate::tr;
use crate::ui::{Effect, Message, Tone};

/// It writes in the background, and one copy at a time so that an old one never lands last.
#[derive(Debug)]
pub(super) struct DraftAutosave {
    on_disk: OnDisk,
    /// `None` while `writing` has it.
    slot: Option<DraftSlot>,
    writing: Answer<(DraftSlot, Result<(), StoreError>)>,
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
        Self { on_disk, slot: Some(slot), writing: Answer::None, warning: None }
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
        app: &App,
    ) -> Vec<Effect> {
        let earlier = self.finish_write(timeout, app.text());
        let wanted = OnDisk::wanted(&document.editor);
        if let Some(mut slot) = self.slot.take_if(|_| self.on_disk != wanted) {
            self.on_disk = wanted;
            let kept = (wanted != OnDisk::Nothing).then(|| document.to_kept());
            self.writing = Answer::ask(app.waker(), move |_| {
                let written = match kept {
                    Some(kept) => slot.keep(&kept),
                    None => slot.clear(),
                };
                (slot, written)
            });
        }
        earlier.into_iter().chain(self.finish_write(timeout, app.text())).collect()
    }

    fn finish_write(&mut self, timeout: Duration, text: Text) -> Option<Effect> {
        self.writing.update(timeout);
        let (slot, written) = self.writing.take()?;
        self.slot = Some(slot);
        match written {
            Ok(()) => self.warning.take().map(Effect::Retract),
            Err(_) if self.warning.is_some() => None,
            Err(error) => {
                let words = tr!(text, "editor-draft-not-kept", cause = text.say(&error));
                Some(Effect::Tell(self.warning.insert(Message::new(Tone::Bad, words)).clone()))
            }
        }
    }
}

impl Drop for DraftAutosave {
    /// Waits for the slot to come back, so that it is free as soon as the editor is gone.
    fn drop(&mut self) {
        self.writing.update(Duration::MAX);
    }
}
