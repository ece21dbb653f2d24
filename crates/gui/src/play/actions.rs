//! What the player can ask for on the play screen, by key, button or menu.

use buscaminas_core::rules::Level;
use buscaminas_core::session::Direction;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use egui::Key;

use crate::keys::{Keymap, command, plain, shift};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Step(Way),
    Leap(Way),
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
    ZoomIn,
    ZoomOut,
    ZoomWhole,
    Pan(Way),
    Open,
    CopyPosition,
    CopyCode,
    Settings,
    Help,
    Menu,
    Cancel,
    Quit,
}

/// One of the four arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Left,
    Up,
    Down,
    Right,
}

impl Way {
    /// Rows down and columns right.
    pub(super) fn offset(self) -> (isize, isize) {
        match self {
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Right => (0, 1),
        }
    }
}

/// In the order of the help sheet, where neighbours with the same words share a line.
pub(crate) const KEYS: Keymap<Action> = Keymap(&[
    (Action::Step(Way::Left), &[plain(Key::ArrowLeft)]),
    (Action::Step(Way::Up), &[plain(Key::ArrowUp)]),
    (Action::Step(Way::Down), &[plain(Key::ArrowDown)]),
    (Action::Step(Way::Right), &[plain(Key::ArrowRight)]),
    (Action::Leap(Way::Left), &[plain(Key::Home)]),
    (Action::Leap(Way::Right), &[plain(Key::End)]),
    (Action::Leap(Way::Up), &[plain(Key::PageUp)]),
    (Action::Leap(Way::Down), &[plain(Key::PageDown)]),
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
    (Action::ZoomIn, &[plain(Key::Plus), plain(Key::Equals)]),
    (Action::ZoomOut, &[plain(Key::Minus)]),
    (Action::ZoomWhole, &[plain(Key::Num0)]),
    (Action::Pan(Way::Left), &[shift(Key::ArrowLeft)]),
    (Action::Pan(Way::Up), &[shift(Key::ArrowUp)]),
    (Action::Pan(Way::Down), &[shift(Key::ArrowDown)]),
    (Action::Pan(Way::Right), &[shift(Key::ArrowRight)]),
    (Action::Open, &[command(Key::O)]),
    (Action::CopyPosition, &[command(Key::C)]),
    (Action::CopyCode, &[command(Key::L)]),
    (Action::Settings, &[command(Key::Comma)]),
    (Action::Menu, &[plain(Key::F10)]),
    (Action::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
    (Action::Quit, &[command(Key::Q)]),
]);

impl Action {
    /// Whether holding its key down does it again and again.
    pub(super) fn repeats(self) -> bool {
        use Action::{Frontier, Leap, Pan, Step, Undo, ZoomIn, ZoomOut};
        matches!(self, Step(_) | Leap(_) | Frontier(_) | Pan(_) | Undo | ZoomIn | ZoomOut)
    }

    /// Whether its keys belong to another control while that has the focus.
    pub(super) fn needs_the_board(self) -> bool {
        matches!(self, Self::Step(_) | Self::Leap(_) | Self::Probe)
    }
}

impl Say for Action {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Step(_) => tr!(text, "do-step"),
            Self::Leap(_) => tr!(text, "do-leap"),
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
            Self::ZoomIn => tr!(text, "do-zoom-in"),
            Self::ZoomOut => tr!(text, "do-zoom-out"),
            Self::ZoomWhole => tr!(text, "do-zoom-whole"),
            Self::Pan(_) => tr!(text, "do-pan"),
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
        let keys: Vec<_> = KEYS.0.iter().flat_map(|(_, keys)| *keys).collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key:?}");
        }
    }
}
