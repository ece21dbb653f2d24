//! The keys of the map editor.

use buscaminas_core::editor::{Flip, Turn};
use buscaminas_core::rules::Way;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::editor::{EditorAction as Action, Tool};

use crate::keys::{
    DELETE, DOWN, ENTER, Keymap, LEFT, RIGHT, SAVE, SPACE, UP, control, ctrl, function, letter,
};

/// The parts of the editor's help and menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Map,
    Cells,
    Board,
    Arrange,
    Logic,
}

/// In the order of the menu. The keys are the window's, except where hjkl, WASD or the terminal
/// itself has taken them.
pub(crate) const KEYS: Keymap<Action> = Keymap(&[
    (Action::Save, &[SAVE]),
    (Action::SaveAs, &[ctrl('w')]),
    (Action::Rename, &[letter('n'), function(2)]),
    (Action::CopyCode, &[letter('Y')]),
    (Action::New, &[ctrl('n')]),
    (Action::Open, &[ctrl('o')]),
    (Action::Library, &[letter('6')]),
    (Action::Help, &[letter('?'), function(1)]),
    (Action::Back, &[letter('q')]),
    (Action::Toggle, &[SPACE, ENTER]),
    (Action::StartHere, &[letter('i')]),
    (Action::GiveHere, &[letter('o')]),
    (Action::Tool(Tool::Mines), &[letter('1')]),
    (Action::Tool(Tool::Given), &[letter('2')]),
    (Action::Tool(Tool::Start), &[letter('3')]),
    (Action::NextMirror, &[letter('m')]),
    (Action::Undo, &[letter('u')]),
    (Action::Redo, &[letter('U'), ctrl('y')]),
    (Action::Resize, &[letter('z')]),
    (Action::Scatter, &[letter('x')]),
    (Action::Clear, &[letter('X'), DELETE]),
    (Action::Flip(Flip::LeftRight), &[letter('V')]),
    (Action::Flip(Flip::TopBottom), &[letter('v')]),
    (Action::Rotate(Turn::Clockwise), &[letter('r')]),
    (Action::Rotate(Turn::Anticlockwise), &[letter('R')]),
    (Action::Shift(Way::Up), &[control(UP)]),
    (Action::Shift(Way::Left), &[control(LEFT)]),
    (Action::Shift(Way::Down), &[control(DOWN)]),
    (Action::Shift(Way::Right), &[control(RIGHT)]),
    (Action::FindStart, &[letter('f')]),
    (Action::MakeSolvable, &[letter('g')]),
    (Action::MoveMines, &[letter('G')]),
    (Action::Test, &[letter('e'), function(5)]),
]);

impl Topic {
    pub(crate) const ALL: [Self; 5] =
        [Self::Map, Self::Cells, Self::Board, Self::Arrange, Self::Logic];

    pub(crate) fn actions(self) -> impl Iterator<Item = Action> {
        KEYS.0.iter().map(|&(action, _)| action).filter(move |&action| Self::of(action) == self)
    }

    fn of(action: Action) -> Self {
        match action {
            Action::Toggle | Action::StartHere | Action::GiveHere | Action::Tool(_) => Self::Cells,
            Action::NextMirror | Action::Undo | Action::Redo => Self::Cells,
            Action::Resize | Action::Scatter | Action::Clear => Self::Board,
            Action::Flip(_) | Action::Rotate(_) | Action::Shift(_) => Self::Arrange,
            Action::FindStart | Action::MakeSolvable | Action::MoveMines | Action::Test => {
                Self::Logic
            }
            _ => Self::Map,
        }
    }
}

impl Say for Topic {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Map => tr!(text, "head-map"),
            Self::Cells => tr!(text, "topic-draw"),
            Self::Board => tr!(text, "heading-board"),
            Self::Arrange => tr!(text, "topic-arrange"),
            Self::Logic => tr!(text, "topic-logic"),
        }
    }
}
