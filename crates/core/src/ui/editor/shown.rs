//! What every front end shows of a draft, in the editor and outside it.

use super::MapEditor;
use crate::rules::{Coord, Tile};
use crate::text::Text;
use crate::tr;
use crate::ui::{Message, Tone};

impl MapEditor {
    /// What the cell `at` shows: its mine or its number.
    pub fn tile(&self, at: Coord) -> Tile {
        self.editor().content(at).map_or(Tile::Covered, Tile::from)
    }

    /// What to say at the start, if an unsaved draft is waiting.
    pub fn reminder(&self, text: Text) -> Option<Message> {
        let waiting = || Message::new(Tone::Plain, tr!(text, "editor-recovered"));
        self.editor().has_unsaved_changes().then(waiting)
    }
}
