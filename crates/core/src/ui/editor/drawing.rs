//! The cursor and the tools: changing the draft by key and by pointer.

use super::MapEditor;
use crate::editor::{Brush, Edit, Editor, Layer};
use crate::map::Problem;
use crate::pointer::Button;
use crate::rules::Coord;
use crate::text::Text;
use crate::ui::{Effect, Tone};

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool {
    /// Places and removes mines.
    #[default]
    Mines,
    /// Gives cells, so that they are open from the start, and covers them again.
    Given,
    /// Sets the start cell, and then gives way to [`Tool::Mines`].
    Start,
}

impl MapEditor {
    /// The cell that actions act on. It is always on the board.
    pub fn cursor(&self) -> Coord {
        self.cursor
    }

    /// Whether the cursor went where the pointer went, and so needs no mark beside the pointer.
    pub fn follows_pointer(&self) -> bool {
        self.follows_pointer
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
        (self.cursor, self.follows_pointer) = (self.editor().size().step(at, 0, 0), true);
        self.document.editor.extend_stroke(self.cursor);
    }

    /// Presses `button` on `at`. The left one changes what is there, and the right one removes.
    pub fn press(&mut self, at: Coord, button: Button) {
        self.release();
        self.point_at(at);
        let layer = if self.tool == Tool::Given { Layer::Given } else { Layer::Mines };
        let brush = match (self.tool, button) {
            (Tool::Mines | Tool::Given, Button::Left) => self.editor().brush_on(layer, self.cursor),
            (Tool::Mines | Tool::Given, Button::Right) => Brush::Remove,
            (Tool::Start, Button::Left) => return self.toggle_start(),
            (Tool::Start, Button::Right) => return self.set_start(None),
            (_, Button::Middle) => return,
        };
        self.document.editor.begin_stroke_on(layer, self.cursor, brush);
        self.is_drawing = true;
    }

    /// Lets the button go, which ends its stroke.
    pub fn release(&mut self) {
        self.is_drawing = false;
        self.document.editor.end_stroke();
    }

    /// Makes `edit`, as one undo step.
    pub fn edit(&mut self, edit: Edit) -> Vec<Effect> {
        self.change(|editor| editor.apply(edit))
    }

    /// Runs an edit that may resize the board, and keeps the cursor on it and in view.
    pub(super) fn change(&mut self, edit: impl FnOnce(&mut Editor) -> bool) -> Vec<Effect> {
        self.release();
        let before = self.editor().size();
        edit(&mut self.document.editor);
        let size = self.editor().size();
        self.cursor = size.step(self.cursor, 0, 0);
        Vec::from_iter((size != before).then_some(Effect::Reveal(self.cursor)))
    }

    pub(super) fn go_to(&mut self, at: Coord) -> Vec<Effect> {
        (self.cursor, self.follows_pointer) = (at, false);
        vec![Effect::Reveal(at)]
    }

    pub(super) fn use_tool(&mut self, tool: Tool, text: Text) -> Vec<Effect> {
        let (at, editor) = (self.cursor, &mut self.document.editor);
        match tool {
            Tool::Mines => editor.toggle(at),
            Tool::Given if editor.draft().mines[at] => {
                return vec![Effect::tell(Tone::Caution, text.say(&Problem::GivenNotSafe(at)))];
            }
            Tool::Given => {
                editor.begin_stroke_on(Layer::Given, at, editor.brush_on(Layer::Given, at));
                editor.end_stroke();
            }
            Tool::Start => self.toggle_start(),
        }
        self.go_to(self.cursor)
    }

    fn toggle_start(&mut self) {
        let is_there = self.editor().draft().start == Some(self.cursor);
        self.set_start((!is_there).then_some(self.cursor));
        self.tool = Tool::Mines;
    }

    fn set_start(&mut self, start: Option<Coord>) {
        self.document.editor.apply(Edit::Start(start));
    }
}
