//! What the player can ask for in the editor.

use super::files::Next;
use super::remedy::Remedy;
use super::{Dialog, Document, EditForm, MapEditor, Tool};
use crate::app::{App, Now};
use crate::editor::{Edit, Editor, Flip, Symmetry, Turn};
use crate::rules::Way;
use crate::text::{Say, Text};
use crate::tr;
use crate::ui::{CursorMove, Disabled, Effect, Screen};

/// Something that the player asks for in the editor. [`Say`] gives its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EditorAction {
    /// Moves the cursor.
    Cursor(CursorMove),
    /// Uses the tool at the cursor.
    Toggle,
    /// Puts the start cell at the cursor, or takes it away if it is there.
    StartHere,
    /// Gives the cell at the cursor, or covers it again.
    GiveHere,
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
    /// Gives cells until logic clears the map. No mine moves.
    MakeSolvable,
    /// Moves mines until logic clears the map.
    MoveMines,
    /// Plays the draft, in a game that is not stored.
    Test,
    /// Begins a new map.
    New,
    /// Saves in the draft's file, or asks for one.
    Save,
    /// Asks where to save.
    SaveAs,
    /// Asks for the name, the author and the description.
    Rename,
    /// Copies the share code.
    CopyCode,
    /// Asks for a board to [edit](crate::ui::open_to_edit).
    Open,
    /// Lists the maps.
    Library,
    /// Shows the keys.
    Help,
    /// Stops a search, or else goes back to the tool for mines.
    Cancel,
    /// Goes to the game. The draft stays as it is.
    Back,
}

impl EditorAction {
    /// Every action, for a front end to check that it offers them all.
    pub fn all() -> Vec<Self> {
        let plain = [
            Self::Toggle,
            Self::StartHere,
            Self::GiveHere,
            Self::NextMirror,
            Self::Undo,
            Self::Redo,
            Self::Resize,
            Self::Scatter,
            Self::Clear,
            Self::FindStart,
            Self::MakeSolvable,
            Self::MoveMines,
            Self::Test,
            Self::New,
            Self::Save,
            Self::SaveAs,
            Self::Rename,
            Self::CopyCode,
            Self::Open,
            Self::Library,
            Self::Help,
            Self::Cancel,
            Self::Back,
        ];
        CursorMove::all()
            .map(Self::Cursor)
            .chain([Way::Left, Way::Up, Way::Down, Way::Right].map(Self::Shift))
            .chain([Tool::Mines, Tool::Given, Tool::Start].map(Self::Tool))
            .chain(Symmetry::ALL.map(Self::Mirror))
            .chain([Flip::LeftRight, Flip::TopBottom].map(Self::Flip))
            .chain([Turn::Clockwise, Turn::Anticlockwise].map(Self::Rotate))
            .chain(plain)
            .collect()
    }
}

impl MapEditor {
    /// Whether `action` is enabled, or why not.
    pub fn check(&self, action: EditorAction) -> Result<(), Disabled> {
        Disabled::NothingToDo.unless(match action {
            EditorAction::Undo => self.editor().can_undo(),
            EditorAction::Redo => self.editor().can_redo(),
            EditorAction::FindStart | EditorAction::MakeSolvable | EditorAction::MoveMines => {
                self.check.is_worth_a_search()
            }
            EditorAction::Cancel => self.tool != Tool::Mines || self.check.is_searching(),
            _ => true,
        })
    }

    /// Performs `action`. It ends the stroke in progress.
    pub fn perform(&mut self, action: EditorAction, app: &mut App, now: Now) -> Vec<Effect> {
        self.release();
        let (text, editor) = (app.text(), &mut self.document.editor);
        let show = |screen| vec![Effect::Show(screen)];
        let ask = |dialog: Dialog| vec![dialog.into()];
        match action {
            EditorAction::Cursor(by) => {
                return self.go_to(by.end(self.editor().size(), self.cursor));
            }
            EditorAction::Toggle => return self.use_tool(self.tool, text),
            EditorAction::StartHere => return self.use_tool(Tool::Start, text),
            EditorAction::GiveHere => return self.use_tool(Tool::Given, text),
            EditorAction::Tool(tool) => self.tool = tool,
            EditorAction::Mirror(symmetry) => editor.set_symmetry(symmetry),
            EditorAction::NextMirror => {
                let present = editor.symmetry();
                let mut rest = Symmetry::ALL.into_iter().skip_while(|&other| other != present);
                editor.set_symmetry(rest.nth(1).unwrap_or_default());
            }

            EditorAction::Undo => return self.change(Editor::undo),
            EditorAction::Redo => return self.change(Editor::redo),
            EditorAction::Resize => return ask(Dialog::Edit(EditForm::resize(editor, text))),
            EditorAction::Scatter => return ask(Dialog::Edit(EditForm::scatter(editor, app))),
            EditorAction::Rename => return ask(Dialog::Rename),
            EditorAction::Clear => return self.edit(Edit::Clear),
            EditorAction::Flip(flip) => return self.edit(Edit::Flip(flip)),
            EditorAction::Rotate(turn) => return self.edit(Edit::Rotate(turn)),
            EditorAction::Shift(way) => {
                let (down, right) = way.offset(1);
                return self.edit(Edit::Shift { down, right });
            }
            EditorAction::FindStart => self.check.search(Remedy::Start, editor, app.waker()),
            EditorAction::MakeSolvable => self.check.search(Remedy::Give, editor, app.waker()),
            EditorAction::MoveMines => self.check.search(Remedy::Move, editor, app.waker()),

            EditorAction::Test => {
                return self.with_map(text, |_, map| {
                    app.play_test(map, now);
                    show(Screen::Play)
                });
            }
            EditorAction::CopyCode => {
                return self.with_map(text, |_, map| vec![Effect::CopyCode(map.share_code())]);
            }
            EditorAction::New => return self.replace(Document::default(), text),
            EditorAction::Save => return self.save(Next::Stay, text),
            EditorAction::SaveAs => return self.ask_where(Next::Stay, text),
            EditorAction::Open => return show(Screen::Open),
            EditorAction::Library => return show(Screen::Library),
            EditorAction::Help => return show(Screen::Help),
            EditorAction::Back => return show(Screen::Play),
            EditorAction::Cancel if self.check.is_searching() => self.check.stop_search(),
            EditorAction::Cancel => self.tool = Tool::Mines,
        }
        Vec::new()
    }
}

impl Say for EditorAction {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Cursor(by) => text.say(by),
            Self::Toggle => tr!(text, "editor-toggle"),
            Self::StartHere => tr!(text, "editor-start-here"),
            Self::GiveHere => tr!(text, "editor-give-here"),
            Self::Tool(Tool::Given) => tr!(text, "editor-tool-given"),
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
            Self::Shift(Way::Left) => tr!(text, "editor-shift-left"),
            Self::Shift(Way::Up) => tr!(text, "editor-shift-up"),
            Self::Shift(Way::Down) => tr!(text, "editor-shift-down"),
            Self::Shift(Way::Right) => tr!(text, "editor-shift-right"),
            Self::FindStart => tr!(text, "editor-find-start"),
            Self::MakeSolvable => tr!(text, "editor-make-solvable"),
            Self::MoveMines => tr!(text, "editor-move-mines"),
            Self::Test => tr!(text, "editor-test"),
            Self::New => tr!(text, "editor-new"),
            Self::Save => tr!(text, "editor-save"),
            Self::SaveAs => tr!(text, "editor-save-as"),
            Self::Rename => tr!(text, "editor-rename"),
            Self::CopyCode => tr!(text, "do-copy-code"),
            Self::Open => tr!(text, "do-open"),
            Self::Library => tr!(text, "do-library"),
            Self::Help => tr!(text, "page-keys"),
            Self::Cancel => tr!(text, "do-cancel"),
            Self::Back => tr!(text, "page-back"),
        }
    }
}
