//! The editor's keys.

use std::sync::LazyLock;

use buscaminas_core::editor::{Flip, Turn};
use buscaminas_core::rules::Way;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::editor::Action;
use egui::Key;

use self::Control::Do;
use crate::board::{CursorMove, Zoom};
use crate::keys::{Bindings, Keymap, command, command_shift, plain, shift};

/// What a key, a button or a menu asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Do(Action),
    Open,
    Library,
    Zoom(Zoom),
    Menu,
    Help,
    Back,
}

pub(super) static KEYS: LazyLock<Keymap<Control>> = LazyLock::new(|| {
    let cursor = |cursor| match cursor {
        CursorMove::Step(way) => Do(Action::Step(way)),
        CursorMove::Leap(way) => Do(Action::Leap(way)),
    };
    Keymap::new(OWN_KEYS)
        .preceded_by(CursorMove::KEYS, cursor)
        .followed_by(Zoom::KEYS, Control::Zoom)
});

/// In the order of the help sheet, where neighbours with the same words share a line.
const OWN_KEYS: Bindings<Control> = &[
    (Do(Action::Toggle), &[plain(Key::Space), plain(Key::Enter)]),
    (Do(Action::StartHere), &[plain(Key::S)]),
    (Do(Action::NextMirror), &[plain(Key::M)]),
    (Do(Action::Undo), &[command(Key::Z), plain(Key::U)]),
    (Do(Action::Redo), &[command(Key::Y), command_shift(Key::Z)]),
    (Do(Action::Resize), &[plain(Key::Z)]),
    (Do(Action::Scatter), &[plain(Key::D)]),
    (Do(Action::Clear), &[plain(Key::Delete)]),
    (Do(Action::Flip(Flip::LeftRight)), &[plain(Key::H)]),
    (Do(Action::Flip(Flip::TopBottom)), &[plain(Key::V)]),
    (Do(Action::Rotate(Turn::Clockwise)), &[plain(Key::R)]),
    (Do(Action::Rotate(Turn::Anticlockwise)), &[shift(Key::R)]),
    (Do(Action::Shift(Way::Left)), &[command(Key::ArrowLeft)]),
    (Do(Action::Shift(Way::Up)), &[command(Key::ArrowUp)]),
    (Do(Action::Shift(Way::Down)), &[command(Key::ArrowDown)]),
    (Do(Action::Shift(Way::Right)), &[command(Key::ArrowRight)]),
    (Do(Action::FindStart), &[plain(Key::F)]),
    (Do(Action::MakeSolvable), &[plain(Key::G)]),
    (Do(Action::Test), &[plain(Key::F5), plain(Key::E)]),
    (Do(Action::New), &[command(Key::N)]),
    (Control::Open, &[command(Key::O)]),
    (Do(Action::Save), &[command(Key::S)]),
    (Do(Action::SaveAs), &[command_shift(Key::S)]),
    (Do(Action::Rename), &[plain(Key::F2)]),
    (Do(Action::CopyCode), &[command(Key::L)]),
    (Control::Library, &[plain(Key::L)]),
    (Control::Menu, &[plain(Key::F10)]),
    (Control::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
    (Control::Back, &[plain(Key::Escape)]),
];

impl Control {
    /// Whether holding its key down does it again and again.
    pub(super) fn repeats(self) -> bool {
        use Action::{Leap, Redo, Shift, Step, Undo};
        matches!(self, Do(Step(_) | Leap(_) | Shift(_) | Undo | Redo) | Self::Zoom(_))
    }

    /// Whether its keys belong to another control while that has the focus.
    pub(super) fn needs_the_board(self) -> bool {
        matches!(self, Do(Action::Step(_) | Action::Leap(_) | Action::Toggle))
    }
}

impl Say for Control {
    fn say(&self, text: Text) -> String {
        match self {
            Do(action) => text.say(action),
            Self::Open => tr!(text, "do-open"),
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
