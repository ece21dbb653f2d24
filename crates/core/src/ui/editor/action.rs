//! What the player can ask for in the editor.

use super::files::Next;
use super::{Dialog, Document, EditForm, Event, MapEditor, Tool};
use crate::app::{App, Now};
use crate::editor::{Edit, Flip, Symmetry, Turn};
use crate::rules::Way;
use crate::text::{Say, Text};
use crate::tr;
use crate::ui::Tone;

/// Something that the player asks for in the editor. [`Say`] gives its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Moves the cursor by one cell.
    Step(Way),
    /// Moves the cursor by [`Way::LEAP`] cells.
    Leap(Way),
    /// Uses the tool at the cursor.
    Toggle,
    /// Puts the start cell at the cursor, or takes it away if it is there.
    StartHere,
    /// Picks a tool.
    Tool(Tool),
    /// Mirrors the strokes to come.
    Mirror(Symmetry),
    /// Goes on to the next mirror.
    NextMirror,
    /// Takes back the last edit.
    Undo,
    /// Makes an undone edit again.
    Redo,
    /// Asks for another size.
    Resize,
    /// Asks how many mines to lay at random.
    Scatter,
    /// Removes every mine.
    Clear,
    /// Mirrors the drawing.
    Flip(Flip),
    /// Turns the drawing.
    Rotate(Turn),
    /// Slides the drawing by one cell.
    Shift(Way),
    /// Looks for a cell from which logic clears the map.
    FindStart,
    /// Moves mines until logic clears the map.
    MakeSolvable,
    /// Plays the draft, in a game that is not stored.
    Test,
    /// Begins a new map.
    New,
    /// Saves in the draft's file, or asks for one.
    Save,
    /// Asks where to save.
    SaveAs,
    /// Asks for the name and the author.
    Rename,
    /// Copies the share code.
    CopyCode,
    /// Puts the start tool away, or else stops a search.
    Cancel,
}

impl Action {
    /// Every action.
    pub fn all() -> impl Iterator<Item = Self> {
        let ways = [Way::Left, Way::Up, Way::Down, Way::Right];
        let plain = [
            Self::Toggle,
            Self::StartHere,
            Self::NextMirror,
            Self::Undo,
            Self::Redo,
            Self::Resize,
            Self::Scatter,
            Self::Clear,
            Self::FindStart,
            Self::MakeSolvable,
            Self::Test,
            Self::New,
            Self::Save,
            Self::SaveAs,
            Self::Rename,
            Self::CopyCode,
            Self::Cancel,
        ];
        ([Self::Step, Self::Leap, Self::Shift].into_iter().flat_map(move |go| ways.map(go)))
            .chain([Tool::Mines, Tool::Start].map(Self::Tool))
            .chain(Symmetry::ALL.map(Self::Mirror))
            .chain([Flip::LeftRight, Flip::TopBottom].map(Self::Flip))
            .chain([Turn::Clockwise, Turn::Anticlockwise].map(Self::Rotate))
            .chain(plain)
    }
}

impl MapEditor {
    /// Whether a control for `action` is enabled.
    pub fn is_enabled(&self, action: Action) -> bool {
        match action {
            Action::Undo => self.editor().can_undo(),
            Action::Redo => self.editor().can_redo(),
            Action::FindStart | Action::MakeSolvable => self.check.is_worth_a_search(),
            Action::Cancel => self.tool == Tool::Start || self.check.is_searching(),
            _ => true,
        }
    }

    /// Carries out `action`. It ends the stroke in progress.
    pub fn perform(&mut self, action: Action, app: &mut App, now: Now) {
        self.release();
        let text = app.text();
        match action {
            Action::Step(way) => self.move_cursor(way.offset(1)),
            Action::Leap(way) => self.move_cursor(way.offset(Way::LEAP)),
            Action::Toggle => self.use_tool(self.tool),
            Action::StartHere => self.use_tool(Tool::Start),
            Action::Tool(tool) => self.tool = tool,
            Action::Mirror(symmetry) => self.document.editor.set_symmetry(symmetry),
            Action::NextMirror => {
                let present = self.editor().symmetry();
                let mut rest = Symmetry::ALL.into_iter().skip_while(|&other| other != present);
                self.document.editor.set_symmetry(rest.nth(1).unwrap_or_default());
            }
            Action::Undo => self.change(|editor| editor.undo()),
            Action::Redo => self.change(|editor| editor.redo()),
            Action::Resize => self.ask(Dialog::Edit(EditForm::resize(self.editor(), text))),
            Action::Scatter => self.ask(Dialog::Edit(EditForm::scatter(self.editor(), app))),
            Action::Clear => self.edit(Edit::Clear),
            Action::Flip(flip) => self.edit(Edit::Flip(flip)),
            Action::Rotate(turn) => self.edit(Edit::Rotate(turn)),
            Action::Shift(way) => {
                let (down, right) = way.offset(1);
                self.edit(Edit::Shift { down, right });
            }
            Action::FindStart => self.check.find_start(&self.document.editor, app.waker()),
            Action::MakeSolvable => self.check.make_solvable(&self.document.editor, app.waker()),
            Action::Test => {
                if let Some(map) = self.playable(text) {
                    app.play_test(map, now);
                    self.events.push(Event::Testing);
                }
            }
            Action::New => self.open(Document::default()),
            Action::Save => self.save(Next::Stay, text),
            Action::SaveAs => self.ask_where(Next::Stay, text),
            Action::Rename => self.ask(Dialog::Rename),
            Action::CopyCode => {
                if let Some(map) = self.playable(text) {
                    self.events.push(Event::Copy(map.share_code()));
                    self.say(Tone::Good, tr!(text, "copied-code"));
                }
            }
            Action::Cancel if self.tool == Tool::Start => self.tool = Tool::Mines,
            Action::Cancel => self.check.stop_search(),
        }
    }
}

impl Say for Action {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Step(_) => tr!(text, "do-step"),
            Self::Leap(_) => tr!(text, "do-leap"),
            Self::Toggle => tr!(text, "editor-toggle"),
            Self::StartHere => tr!(text, "editor-start-here"),
            Self::Tool(Tool::Mines) => tr!(text, "editor-tool-mines"),
            Self::Tool(Tool::Start) => tr!(text, "editor-tool-start"),
            Self::Mirror(symmetry) => text.say(symmetry),
            Self::NextMirror => tr!(text, "editor-mirror"),
            Self::Undo => tr!(text, "do-undo"),
            Self::Redo => tr!(text, "editor-redo"),
            Self::Resize => tr!(text, "editor-resize"),
            Self::Scatter => tr!(text, "editor-scatter"),
            Self::Clear => tr!(text, "editor-clear"),
            Self::Flip(Flip::LeftRight) => tr!(text, "editor-flip-across"),
            Self::Flip(Flip::TopBottom) => tr!(text, "editor-flip-down"),
            Self::Rotate(Turn::Clockwise) => tr!(text, "editor-turn-right"),
            Self::Rotate(Turn::Anticlockwise) => tr!(text, "editor-turn-left"),
            Self::Shift(_) => tr!(text, "editor-shift"),
            Self::FindStart => tr!(text, "editor-find-start"),
            Self::MakeSolvable => tr!(text, "editor-make-solvable"),
            Self::Test => tr!(text, "editor-test"),
            Self::New => tr!(text, "editor-new"),
            Self::Save => tr!(text, "editor-save"),
            Self::SaveAs => tr!(text, "editor-save-as"),
            Self::Rename => tr!(text, "editor-rename"),
            Self::CopyCode => tr!(text, "do-copy-code"),
            Self::Cancel => tr!(text, "do-cancel"),
        }
    }
}
