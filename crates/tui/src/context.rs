//! What the game and the screens act on.

use buscaminas_core::app::{App, Now};
use buscaminas_core::text::Text;
use buscaminas_core::ui::editor::MapEditor;
use buscaminas_core::ui::{Message, Tone};
use ratatui::layout::Rect;

use crate::CATALOG;
use crate::board::Camera;
use crate::messages::Messages;

pub(crate) struct Context<'a> {
    pub app: &'a mut App,
    pub now: Now,
    pub area: Rect,
    pub messages: &'a mut Messages,
    pub editor: &'a mut EditorState,
}

/// What the editor keeps for as long as the program runs.
pub(crate) struct EditorState {
    pub state: MapEditor,
    pub camera: Camera,
    /// Whether its page is the lowest of the screens, so that what is opened is edited.
    pub is_open: bool,
}

impl Context<'_> {
    pub(crate) fn text(&self) -> Text {
        self.app.text().with(&CATALOG)
    }

    pub(crate) fn tell(&mut self, tone: Tone, words: String) {
        self.messages.add(Message::new(tone, words), self.now);
    }
}
