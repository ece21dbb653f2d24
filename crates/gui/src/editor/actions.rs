//! What the player can ask for in the editor, by key, button or menu.

use std::sync::LazyLock;

use buscaminas_core::editor::{Flip, Symmetry, Turn};
use buscaminas_core::rules::Way;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use egui::Key;

use super::Tool;
use crate::board::{Stride, Zoom};
use crate::keys::{Bindings, Keymap, command, command_shift, plain, shift};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Cursor(Stride),
    Toggle,
    StartHere,
    Tool(Tool),
    Mirror(Symmetry),
    NextMirror,
    Undo,
    Redo,
    Resize,
    Scatter,
    Clear,
    Flip(Flip),
    Rotate(Turn),
    Shift(Way),
    FindStart,
    MakeSolvable,
    Test,
    New,
    Open,
    Save,
    SaveAs,
    Rename,
    CopyCode,
    Library,
    Zoom(Zoom),
    Menu,
    Help,
    Back,
}

pub(super) static KEYS: LazyLock<Keymap<Action>> = LazyLock::new(|| {
    Keymap::new(OWN_KEYS)
        .preceded_by(Stride::KEYS, Action::Cursor)
        .followed_by(Zoom::KEYS, Action::Zoom)
});

/// In the order of the help sheet, where neighbours with the same words share a line.
const OWN_KEYS: Bindings<Action> = &[
    (Action::Toggle, &[plain(Key::Space), plain(Key::Enter)]),
    (Action::StartHere, &[plain(Key::S)]),
    (Action::NextMirror, &[plain(Key::M)]),
    (Action::Undo, &[command(Key::Z), plain(Key::U)]),
    (Action::Redo, &[command(Key::Y), command_shift(Key::Z)]),
    (Action::Resize, &[plain(Key::Z)]),
    (Action::Scatter, &[plain(Key::D)]),
    (Action::Clear, &[plain(Key::Delete)]),
    (Action::Flip(Flip::LeftRight), &[plain(Key::H)]),
    (Action::Flip(Flip::TopBottom), &[plain(Key::V)]),
    (Action::Rotate(Turn::Clockwise), &[plain(Key::R)]),
    (Action::Rotate(Turn::Anticlockwise), &[shift(Key::R)]),
    (Action::Shift(Way::Left), &[command(Key::ArrowLeft)]),
    (Action::Shift(Way::Up), &[command(Key::ArrowUp)]),
    (Action::Shift(Way::Down), &[command(Key::ArrowDown)]),
    (Action::Shift(Way::Right), &[command(Key::ArrowRight)]),
    (Action::FindStart, &[plain(Key::F)]),
    (Action::MakeSolvable, &[plain(Key::G)]),
    (Action::Test, &[plain(Key::F5), plain(Key::E)]),
    (Action::New, &[command(Key::N)]),
    (Action::Open, &[command(Key::O)]),
    (Action::Save, &[command(Key::S)]),
    (Action::SaveAs, &[command_shift(Key::S)]),
    (Action::Rename, &[plain(Key::F2)]),
    (Action::CopyCode, &[command(Key::L)]),
    (Action::Library, &[plain(Key::L)]),
    (Action::Menu, &[plain(Key::F10)]),
    (Action::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
    (Action::Back, &[plain(Key::Escape)]),
];

impl Action {
    /// Whether holding its key down does it again and again.
    pub(super) fn repeats(self) -> bool {
        use Action::{Cursor, Redo, Shift, Undo, Zoom};
        matches!(self, Cursor(_) | Shift(_) | Zoom(_) | Undo | Redo)
    }

    /// Whether its keys belong to another control while that has the focus.
    pub(super) fn needs_the_board(self) -> bool {
        matches!(self, Self::Cursor(_) | Self::Toggle)
    }
}

impl Say for Action {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Cursor(stride) => text.say(stride),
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
            Self::Open => tr!(text, "do-open"),
            Self::Save => tr!(text, "editor-save"),
            Self::SaveAs => tr!(text, "editor-save-as"),
            Self::Rename => tr!(text, "editor-rename"),
            Self::CopyCode => tr!(text, "do-copy-code"),
            Self::Library => tr!(text, "do-library"),
            Self::Zoom(zoom) => text.say(zoom),
            Self::Menu => tr!(text, "do-menu"),
            Self::Help => tr!(text, "page-keys"),
            Self::Back => tr!(text, "page-back"),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_key_is_bound_twice() {
        assert_eq!(super::KEYS.bound_twice(), None);
    }
}
