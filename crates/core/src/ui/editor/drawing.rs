//! The cursor and the tools: changing the draft by key and by pointer.

use super::{Event, MapEditor};
use crate::editor::{Brush, Edit, Editor};
use crate::pointer::Button;
use crate::rules::Coord;

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool {
    /// Places and removes mines.
    #[default]
    Mines,
    /// Sets the start cell, and then gives way to [`Tool::Mines`].
    Start,
}

impl MapEditor {
    /// The cell that actions act on. It is always on the board.
    pub fn cursor(&self) -> Coord {
        self.cursor
    }

    /// The tool in hand.
    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// Whether a held button is drawing.
    pub fn is_drawing(&self) -> bool {
        self.is_drawing
    }

    /// Moves the cursor to the cell nearest to `at`. A held button draws on the way.
    pub fn point_at(&mut self, at: Coord) {
        self.cursor = self.editor().size().step(at, 0, 0);
        self.document.editor.extend_stroke(self.cursor);
    }

    /// Presses `button` on `at`. The left one changes what is there, and the right one removes.
    pub fn press(&mut self, at: Coord, button: Button) {
        self.release();
        self.point_at(at);
        let brush = match (self.tool, button) {
            (Tool::Mines, Button::Left) => self.editor().brush_at(self.cursor),
            (Tool::Mines, Button::Right) => Brush::Remove,
            (Tool::Start, Button::Left) => return self.toggle_start(),
            (Tool::Start, Button::Right) => return self.edit(Edit::Start(None)),
            (_, Button::Middle) => return,
        };
        self.document.editor.begin_stroke(self.cursor, brush);
        self.is_drawing = true;
    }

    /// Lets the button go, which ends its stroke.
    pub fn release(&mut self) {
        self.is_drawing = false;
        self.document.editor.end_stroke();
    }

    /// Makes `edit`, as one undo step.
    pub fn edit(&mut self, edit: Edit) {
        self.change(|editor| editor.apply(edit));
    }

    /// Runs an edit that may resize the board, and keeps the cursor on it.
    pub(super) fn change(&mut self, edit: impl FnOnce(&mut Editor) -> bool) {
        self.release();
        let before = self.editor().size();
        if edit(&mut self.document.editor) && self.editor().size() != before {
            self.move_cursor((0, 0));
        }
    }

    pub(super) fn move_cursor(&mut self, (down, right): (isize, isize)) {
        self.cursor = self.editor().size().step(self.cursor, down, right);
        self.events.push(Event::Reveal(self.cursor));
    }

    pub(super) fn use_tool(&mut self, tool: Tool) {
        match tool {
            Tool::Mines => self.document.editor.toggle(self.cursor),
            Tool::Start => self.toggle_start(),
        }
        self.events.push(Event::Reveal(self.cursor));
    }

    fn toggle_start(&mut self) {
        let is_there = self.editor().draft().start == Some(self.cursor);
        self.edit(Edit::Start((!is_there).then_some(self.cursor)));
        self.tool = Tool::Mines;
    }
}
