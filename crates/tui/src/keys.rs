//! Keys, their names, and tables of them.

use buscaminas_core::pointer::Button;
use buscaminas_core::rules::Way;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

/// A key press, spelt one way whatever the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub code: KeyCode,
    modifiers: KeyModifiers,
}

pub(crate) const ENTER: Key = plain(KeyCode::Enter);
pub(crate) const ESC: Key = plain(KeyCode::Esc);
pub(crate) const SPACE: Key = letter(' ');
pub(crate) const TAB: Key = plain(KeyCode::Tab);
pub(crate) const BACK_TAB: Key = plain(KeyCode::BackTab);
pub(crate) const LEFT: Key = plain(KeyCode::Left);
pub(crate) const RIGHT: Key = plain(KeyCode::Right);
pub(crate) const UP: Key = plain(KeyCode::Up);
pub(crate) const DOWN: Key = plain(KeyCode::Down);
pub(crate) const HOME: Key = plain(KeyCode::Home);
pub(crate) const END: Key = plain(KeyCode::End);
pub(crate) const PAGE_UP: Key = plain(KeyCode::PageUp);
pub(crate) const PAGE_DOWN: Key = plain(KeyCode::PageDown);
pub(crate) const DELETE: Key = plain(KeyCode::Delete);
/// Writes what the screen shows to a file.
pub(crate) const SAVE: Key = ctrl('s');

pub(crate) const fn plain(code: KeyCode) -> Key {
    Key { code, modifiers: KeyModifiers::NONE }
}

pub(crate) const fn letter(letter: char) -> Key {
    plain(KeyCode::Char(letter))
}

pub(crate) const fn function(number: u8) -> Key {
    plain(KeyCode::F(number))
}

pub(crate) const fn shift(key: Key) -> Key {
    Key { modifiers: KeyModifiers::SHIFT, ..key }
}

pub(crate) const fn control(key: Key) -> Key {
    Key { modifiers: KeyModifiers::CONTROL, ..key }
}

pub(crate) const fn ctrl(name: char) -> Key {
    control(letter(name))
}

impl Key {
    /// The key that `event` presses. Windows also reports releases, which press nothing.
    pub(crate) fn pressed(event: KeyEvent) -> Option<Self> {
        let KeyEvent { code, mut modifiers, kind, .. } = event;
        if matches!(code, KeyCode::Char(_) | KeyCode::BackTab) {
            modifiers.remove(KeyModifiers::SHIFT);
            // This is how Windows spells AltGr, which only picks the character.
            if modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT {
                modifiers = KeyModifiers::NONE;
            }
        }
        (kind != KeyEventKind::Release).then_some(Self { code, modifiers })
    }

    pub(crate) fn event(self) -> KeyEvent {
        KeyEvent::new(self.code, self.modifiers)
    }
}

impl Say for Key {
    fn say(&self, text: Text) -> String {
        let name = match self.code {
            KeyCode::Left => "←".into(),
            KeyCode::Up => "↑".into(),
            KeyCode::Right => "→".into(),
            KeyCode::Down => "↓".into(),
            KeyCode::Char(' ') => tr!(text, "key-space"),
            KeyCode::Enter => tr!(text, "key-enter"),
            KeyCode::Home => tr!(text, "key-home"),
            KeyCode::End => tr!(text, "key-end"),
            KeyCode::PageUp => tr!(text, "key-page-up"),
            KeyCode::PageDown => tr!(text, "key-page-down"),
            KeyCode::Delete => tr!(text, "key-delete"),
            KeyCode::BackTab => tr!(text, "key-shift", key = "Tab"),
            other => other.to_string(),
        };
        match self.modifiers {
            KeyModifiers::SHIFT => tr!(text, "key-shift", key = name),
            KeyModifiers::CONTROL => format!("Ctrl+{}", name.to_uppercase()),
            _ => name,
        }
    }
}

/// The keys for each action. The first of an action's keys is the one that reminders show.
pub(crate) struct Keymap<A: 'static>(pub &'static [(A, &'static [Key])]);

impl<A: Copy + PartialEq> Keymap<A> {
    pub(crate) fn action(&self, key: Key) -> Option<A> {
        self.0.iter().find(|(_, keys)| keys.contains(&key)).map(|&(action, _)| action)
    }

    pub(crate) fn keys(&self, action: impl Into<A>) -> &'static [Key] {
        let action = action.into();
        self.0.iter().find(|(other, _)| *other == action).map_or(&[], |&(_, keys)| keys)
    }

    pub(crate) fn key(&self, action: impl Into<A>) -> Key {
        self.keys(action).first().copied().unwrap_or(plain(KeyCode::Null))
    }
}

/// The way that the wheel turns, if `event` is the wheel's. A held modifier turns it sideways.
pub(crate) fn wheel_way(event: MouseEvent) -> Option<Way> {
    match (event.kind, event.modifiers.is_empty()) {
        (MouseEventKind::ScrollUp, true) => Some(Way::Up),
        (MouseEventKind::ScrollDown, true) => Some(Way::Down),
        (MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft, _) => Some(Way::Left),
        (MouseEventKind::ScrollDown | MouseEventKind::ScrollRight, _) => Some(Way::Right),
        _ => None,
    }
}

pub(crate) fn button(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}
