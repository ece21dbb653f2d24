//! What the game and the screens act on.

use buscaminas_core::app::{App, Now};
use buscaminas_core::job::Waker;
use buscaminas_core::store::StoreError;
use buscaminas_core::text::Text;
use ratatui::layout::Rect;

use crate::CATALOG;
use crate::look::Tone;
use crate::messages::Messages;

pub(crate) struct Context<'a> {
    pub app: &'a mut App,
    pub now: Now,
    pub waker: &'a Waker,
    pub area: Rect,
    pub messages: &'a mut Messages,
}

impl Context<'_> {
    pub(crate) fn text(&self) -> Text {
        self.app.text().with(&CATALOG)
    }

    /// Shows `words` until the player's next input.
    pub(crate) fn tell(&mut self, tone: Tone, words: String) {
        self.messages.tell(tone, words, self.now);
    }

    /// The value of `outcome`. Its error, if it is one, is told instead.
    pub(crate) fn or_tell<T>(&mut self, outcome: Result<T, StoreError>) -> Option<T> {
        outcome.map_err(|error| self.tell(Tone::Bad, self.text().say(&error))).ok()
    }
}
