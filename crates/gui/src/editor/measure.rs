//! The draft's 3BV and openings, counted off the UI thread because a large board outlasts a frame.

use std::time::Duration;

use buscaminas_core::editor::Editor;
use buscaminas_core::job::{Answer, Waker};
use buscaminas_core::rules::{Census, Layout};

/// One count runs at a time, so a long stroke on a large board costs one thread.
#[derive(Default)]
pub(super) struct Measure {
    /// The revision that was last sent to be counted.
    revision: Option<u64>,
    counting: Answer<Census>,
    latest: Option<Census>,
}

impl Measure {
    /// The last figures to come, which stay in view while the next are counted.
    pub(super) fn census(&self) -> Option<Census> {
        self.latest
    }

    pub(super) fn follow(&mut self, editor: &Editor, waker: &Waker) {
        self.counting.update(Duration::ZERO);
        self.latest = self.counting.take().or(self.latest);
        if self.counting.fraction().is_none() && self.revision != Some(editor.revision()) {
            self.revision = Some(editor.revision());
            let mines = editor.draft().mines.clone();
            self.counting = Answer::ask(waker, move |_| Census::of(&Layout::new(&mines)));
        }
    }
}
