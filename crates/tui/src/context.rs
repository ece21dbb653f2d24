//! What the game and the screens act on.

use buscaminas_core::app::{App, Now};
use buscaminas_core::job::Waker;
use buscaminas_core::store::StoreError;
use buscaminas_core::text::Text;
use ratatui::layout::Rect;

use crate::MESSAGES;
use crate::look::Tone;
use crate::notes::Notes;

pub(crate) struct Context<'a> {
    pub app: &'a mut App,
    pub now: Now,
    pub waker: &'a Waker,
    pub area: Rect,
    pub notes: &'a mut Notes,
}

impl Context<'_> {
    pub(crate) fn text(&self) -> Text {
        self.app.text().with(&MESSAGES)
    }

    /// Shows `words` until the player's next input.
    pub(crate) fn tell(&mut self, tone: Tone, words: String) {
        self.notes.tell(tone, words, self.now);
    }

    /// The value of `outcome`. Its error, if it is one, is told instead.
    pub(crate) fn or_tell<T>(&mut self, outcome: Result<T, StoreError>) -> Option<T> {
        outcome.map_err(|error| self.tell(Tone::Bad, self.text().say(&error))).ok()
    }
}
