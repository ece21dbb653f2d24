//! Keeps a copy of an unsaved draft on disk, for after a crash.

use std::time::Duration;

use buscaminas_core::editor::Editor;
use buscaminas_core::job::Answer;
use buscaminas_core::store::StoreError;
use buscaminas_core::tr;

use crate::window::Env;

/// It writes off the UI thread, and one copy at a time so that an old one never lands last.
#[derive(Default)]
pub(super) struct Keeper {
    copy: OnDisk,
    writing: Answer<Result<(), StoreError>>,
    /// So that a failing disk does not nag at every stroke.
    has_warned: bool,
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
    /// For an `editor` that was made from the copy on disk.
    pub(super) fn holding(editor: &Editor) -> Self {
        Self { copy: OnDisk::wanted(editor), ..Self::default() }
    }

    /// Notes that another draft has taken the place of the one kept.
    pub(super) fn start_over(&mut self) {
        if self.copy != OnDisk::Nothing {
            self.copy = OnDisk::Outdated;
        }
    }

    pub(super) fn follow(&mut self, editor: &Editor, env: &mut Env) {
        self.writing.update(Duration::ZERO);
        if let Some(Err(error)) = self.writing.take()
            && !std::mem::replace(&mut self.has_warned, true)
        {
            let text = env.text();
            env.toasts.warn(tr!(text, "editor-draft-not-kept", cause = text.say(&error)));
        }
        let wanted = OnDisk::wanted(editor);
        if self.copy != wanted && self.writing.fraction().is_none() {
            self.copy = wanted;
            let store = env.app.store().clone();
            let draft = editor.has_unsaved_changes().then(|| editor.draft().clone());
            self.writing = Answer::ask(&env.waker, move |_| match draft {
                Some(draft) => store.save_draft(&draft),
                None => store.clear_draft(),
            });
        }
    }

    /// Waits until the disk is up to date.
    pub(super) fn flush(&mut self, editor: &Editor, env: &mut Env) {
        self.writing.update(Duration::MAX);
        self.follow(editor, env);
        self.writing.update(Duration::MAX);
    }
}
