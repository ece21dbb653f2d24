//! The keys of a position.

use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::AnalysisAction as Action;
use egui::{Event, Key};

use crate::board::{ZOOM_KEYS, Zoom};
use crate::keys::{CURSOR_KEYS, HelpLine, Keymap, command, command_shift, plain};

pub(super) const KEYS: Keymap<Action> = Keymap(&[
    (Action::Number(0), &[plain(Key::Num0)]),
    (Action::Number(1), &[plain(Key::Num1)]),
    (Action::Number(2), &[plain(Key::Num2)]),
    (Action::Number(3), &[plain(Key::Num3)]),
    (Action::Number(4), &[plain(Key::Num4)]),
    (Action::Number(5), &[plain(Key::Num5)]),
    (Action::Number(6), &[plain(Key::Num6)]),
    (Action::Number(7), &[plain(Key::Num7)]),
    (Action::Number(8), &[plain(Key::Num8)]),
    (Action::Cover, &[plain(Key::Delete), plain(Key::Backspace)]),
    (Action::Total, &[plain(Key::M)]),
    (Action::Undo, &[command(Key::Z), plain(Key::U)]),
    (Action::Redo, &[command(Key::Y), command_shift(Key::Z)]),
    (Action::Hint, &[plain(Key::H)]),
    (Action::Odds, &[plain(Key::O)]),
    (Action::Copy, &[command(Key::C)]),
    (Action::Open, &[command(Key::O)]),
    (Action::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
    (Action::Back, &[plain(Key::Escape)]),
]);

/// The system turns this key into pasted text, so it is only ever shown.
pub(super) const PASTE_KEY: Keymap<Paste> = Keymap(&[(Paste, &[command(Key::V)])]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Paste;

impl Say for Paste {
    fn say(&self, text: Text) -> String {
        tr!(text, "analysis-paste")
    }
}

/// What `event` asks for. While another control has the focus, the arrows are its own.
pub(super) fn action(event: &Event, board_has_focus: bool) -> Option<Action> {
    let cursor = CURSOR_KEYS.action(event, |_| true).filter(|_| board_has_focus);
    let repeats = |action| matches!(action, Action::Undo | Action::Redo);
    cursor.map(Action::Cursor).or_else(|| KEYS.action(event, repeats))
}

/// How `event` moves the view. Here 0 is a number.
pub(super) fn zoom(event: &Event) -> Option<Zoom> {
    ZOOM_KEYS.action(event, |_| true).filter(|&zoom| zoom != Zoom::Whole)
}

pub(super) fn help(text: Text) -> Vec<HelpLine> {
    let mut lines =
        [PASTE_KEY.help(text), KEYS.help(text), CURSOR_KEYS.help(text), ZOOM_KEYS.help(text)];
    lines[1][0].1 = vec!["0–8".into()];
    lines[3].retain(|(words, _)| *words != text.say(&Zoom::Whole));
    lines.concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::assert_distinct;

    #[test]
    fn every_action_has_a_key_of_its_own() {
        assert!(Action::all().into_iter().all(|action| KEYS.key(action).is_some()));
        assert_distinct(&[KEYS.keys(), CURSOR_KEYS.keys(), PASTE_KEY.keys()]);
    }
}
