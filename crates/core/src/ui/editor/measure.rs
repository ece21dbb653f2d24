//! The draft's 3BV and openings, counted in the background because a large board outlasts a frame.

use std::time::Duration;

use crate::editor::Editor;
use crate::job::{Answer, Waker};
use crate::rules::Census;

/// One count runs at a time, so a long stroke on a large board costs one thread.
#[derive(Debug, Default)]
pub(super) struct Measure {
    /// The revision that was last sent to be counted.
    revision: Option<u64>,
    counting: Answer<Census>,
    latest: Option<Census>,
}

impl Measure {
    pub(super) fn census(&self) -> Option<Census> {
        self.latest
    }

    /// Counts again if the draft has changed, waiting up to `timeout` for each count.
    pub(super) fn follow(&mut self, editor: &Editor, timeout: Duration, waker: &Waker) {
        self.finish_count(timeout);
        if self.counting.fraction().is_none() && self.revision != Some(editor.revision()) {
            self.revision = Some(editor.revision());
            let draft = editor.draft().clone();
            self.counting = Answer::ask(waker, move |_| draft.census());
            self.finish_count(timeout);
        }
    }

    fn finish_count(&mut self, timeout: Duration) {
        self.counting.update(timeout);
        self.latest = self.counting.take().or(self.latest);
    }
}
