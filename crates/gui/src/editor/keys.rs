//! The editor's keys.

use buscaminas_core::editor::{Flip, Turn};
use buscaminas_core::rules::Way;
use buscaminas_core::ui::editor::EditorAction as Action;
use egui::{Event, Key};

use crate::keys::{CURSOR_KEYS, Keymap, command, command_shift, plain, shift};

pub(super) const KEYS: Keymap<Action> = Keymap(&[
    (Action::Toggle, &[plain(Key::Space), plain(Key::Enter)]),
    (Action::StartHere, &[plain(Key::S)]),
    (Action::GiveHere, &[plain(Key::O)]),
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
    (Action::MoveMines, &[shift(Key::G)]),
    (Action::Test, &[plain(Key::F5), plain(Key::E)]),
    (Action::New, &[command(Key::N)]),
    (Action::Open, &[command(Key::O)]),
    (Action::Save, &[command(Key::S)]),
    (Action::SaveAs, &[command_shift(Key::S)]),
    (Action::Rename, &[plain(Key::F2)]),
    (Action::CopyCode, &[command(Key::L)]),
    (Action::Library, &[plain(Key::L)]),
    (Action::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
    (Action::Back, &[plain(Key::Escape)]),
]);

/// What has the keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    Board,
    Button,
    Field,
}

/// What `event` asks for, unless its key belongs to the control that has the `focus`.
pub(super) fn action(event: &Event, focus: Focus) -> Option<Action> {
    let repeats = |action| matches!(action, Action::Shift(_) | Action::Undo | Action::Redo);
    let cursor = CURSOR_KEYS.action(event, |_| true).map(Action::Cursor);
    cursor.or_else(|| KEYS.action(event, repeats)).filter(|action| match action {
        Action::Save | Action::SaveAs | Action::New | Action::Open => true,
        Action::Test if matches!(event, Event::Key { key: Key::F5, .. }) => true,
        Action::Cursor(_) | Action::Toggle => focus == Focus::Board,
        _ => focus != Focus::Field,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::ZOOM_KEYS;
    use crate::keys::assert_distinct;

    #[test]
    fn no_key_is_bound_twice() {
        assert_distinct(&[KEYS.keys(), CURSOR_KEYS.keys(), ZOOM_KEYS.keys()]);
    }

    #[test]
    fn every_action_has_a_key_or_a_button() {
        for action in Action::all() {
            let key = match action {
                // These are in the tool bar.
                Action::Tool(_) | Action::Mirror(_) => continue,
                // Escape cancels before it leaves.
                Action::Cancel => KEYS.key(Action::Back),
                Action::Cursor(by) => CURSOR_KEYS.key(by),
                _ => KEYS.key(action),
            };
            assert!(key.is_some(), "{action:?}");
        }
    }
}
