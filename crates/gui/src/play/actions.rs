//! What the player can ask for on the play screen, by key, button or menu.

use std::sync::LazyLock;

use buscaminas_core::rules::Level;
use buscaminas_core::session::Direction;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use egui::Key;

use crate::board::{CursorMove, Zoom};
use crate::keys::{Bindings, Keymap, command, plain, shift};
use crate::records::Tab;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Cursor(CursorMove),
    Frontier(Direction),
    Probe,
    Mark,
    Chord,
    NewGame,
    Retry,
    Undo,
    Pause,
    GiveUp,
    Level(Level),
    CustomBoard,
    Daily,
    NoGuess,
    Hint,
    Nudge,
    Odds,
    Peek,
    Bot,
    Zoom(Zoom),
    Review,
    Library,
    Editor,
    EditBoard,
    Records(Tab),
    Open,
    CopyPosition,
    CopyCode,
    Settings,
    Help,
    Menu,
    Cancel,
    Quit,
}

pub(crate) static KEYS: LazyLock<Keymap<Action>> = LazyLock::new(|| {
    Keymap::new(OWN_KEYS)
        .preceded_by(CursorMove::KEYS, Action::Cursor)
        .followed_by(Zoom::KEYS, Action::Zoom)
});

/// In the order of the help sheet, where neighbours with the same words share a line.
const OWN_KEYS: Bindings<Action> = &[
    (Action::Frontier(Direction::Forward), &[plain(Key::J)]),
    (Action::Frontier(Direction::Backward), &[shift(Key::J)]),
    (Action::Probe, &[plain(Key::Space), plain(Key::Enter)]),
    (Action::Mark, &[plain(Key::F), plain(Key::M)]),
    (Action::Chord, &[plain(Key::C)]),
    (Action::Undo, &[plain(Key::U), command(Key::Z)]),
    (Action::Pause, &[plain(Key::P)]),
    (Action::Hint, &[plain(Key::H)]),
    (Action::Nudge, &[shift(Key::H)]),
    (Action::Odds, &[plain(Key::O)]),
    (Action::Peek, &[plain(Key::V)]),
    (Action::Bot, &[plain(Key::B)]),
    (Action::GiveUp, &[shift(Key::Q)]),
    (Action::Cancel, &[plain(Key::Escape)]),
    (Action::NewGame, &[plain(Key::N), plain(Key::F2)]),
    (Action::Retry, &[plain(Key::R)]),
    (Action::Level(Level::Beginner), &[plain(Key::Num1)]),
    (Action::Level(Level::Intermediate), &[plain(Key::Num2)]),
    (Action::Level(Level::Expert), &[plain(Key::Num3)]),
    (Action::CustomBoard, &[plain(Key::Num4)]),
    (Action::Daily, &[plain(Key::D)]),
    (Action::NoGuess, &[plain(Key::G)]),
    (Action::Review, &[plain(Key::W)]),
    (Action::Library, &[plain(Key::L)]),
    (Action::Editor, &[plain(Key::E), plain(Key::F5)]),
    (Action::EditBoard, &[shift(Key::E)]),
    (Action::Records(Tab::Records), &[plain(Key::S)]),
    (Action::Records(Tab::History), &[shift(Key::S)]),
    (Action::Open, &[command(Key::O)]),
    (Action::CopyPosition, &[command(Key::C)]),
    (Action::CopyCode, &[command(Key::L)]),
    (Action::Settings, &[command(Key::Comma)]),
    (Action::Menu, &[plain(Key::F10)]),
    (Action::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
    (Action::Quit, &[command(Key::Q)]),
];

impl Action {
    /// Whether holding its key down does it again and again.
    pub(super) fn repeats(self) -> bool {
        use Action::{Cursor, Frontier, Undo, Zoom};
        matches!(self, Cursor(_) | Frontier(_) | Zoom(_) | Undo)
    }

    /// Whether its keys belong to another control while that has the focus.
    pub(super) fn needs_the_board(self) -> bool {
        matches!(self, Self::Cursor(_) | Self::Probe)
    }
}

impl Say for Action {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Cursor(step) => text.say(step),
            Self::Frontier(_) => tr!(text, "do-frontier"),
            Self::Probe => tr!(text, "do-probe"),
            Self::Mark => tr!(text, "do-mark"),
            Self::Chord => tr!(text, "do-chord"),
            Self::NewGame => tr!(text, "do-new-game"),
            Self::Retry => tr!(text, "do-retry"),
            Self::Undo => tr!(text, "do-undo"),
            Self::Pause => tr!(text, "do-pause"),
            Self::GiveUp => tr!(text, "do-give-up"),
            Self::Level(level) => text.say(level),
            Self::CustomBoard => tr!(text, "do-custom"),
            Self::Daily => tr!(text, "do-daily"),
            Self::NoGuess => tr!(text, "do-no-guess"),
            Self::Hint => tr!(text, "do-hint"),
            Self::Nudge => tr!(text, "do-nudge"),
            Self::Odds => tr!(text, "do-odds"),
            Self::Peek => tr!(text, "do-peek"),
            Self::Bot => tr!(text, "do-bot"),
            Self::Zoom(zoom) => text.say(zoom),
            Self::Review => tr!(text, "do-review"),
            Self::Library => tr!(text, "do-library"),
            Self::Editor => tr!(text, "do-editor"),
            Self::EditBoard => tr!(text, "do-edit-board"),
            Self::Records(Tab::Records) => tr!(text, "do-records"),
            Self::Records(Tab::History) => tr!(text, "do-history"),
            Self::Open => tr!(text, "do-open"),
            Self::CopyPosition => tr!(text, "do-copy-position"),
            Self::CopyCode => tr!(text, "do-copy-code"),
            Self::Settings => tr!(text, "do-settings"),
            Self::Help => tr!(text, "do-help"),
            Self::Menu => tr!(text, "do-menu"),
            Self::Cancel => tr!(text, "do-cancel"),
            Self::Quit => tr!(text, "do-quit"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice() {
        assert_eq!(KEYS.bound_twice(), None);
    }
}
