//! The play screen's keys.

use buscaminas_core::rules::Level;
use buscaminas_core::session::Direction;
use buscaminas_core::ui::Action;
use egui::{Event, Key};

use crate::keys::{CURSOR_KEYS, Keymap, command, plain, shift};

pub(super) const KEYS: Keymap<Action> = Keymap(&[
    (Action::Frontier(Direction::Forward), &[plain(Key::J)]),
    (Action::Frontier(Direction::Backward), &[shift(Key::J)]),
    (Action::NextNumber, &[plain(Key::K)]),
    (Action::Probe, &[plain(Key::Space), plain(Key::Enter)]),
    (Action::Mark, &[plain(Key::F), plain(Key::M)]),
    (Action::Chord, &[plain(Key::C)]),
    (Action::Undo, &[plain(Key::U), command(Key::Z)]),
    (Action::Pause, &[plain(Key::P)]),
    (Action::Hint, &[plain(Key::H)]),
    (Action::LightHint, &[shift(Key::H)]),
    (Action::Odds, &[plain(Key::O)]),
    (Action::Peek, &[plain(Key::V)]),
    (Action::Bot, &[plain(Key::B)]),
    (Action::GiveUp, &[shift(Key::Q)]),
    (Action::Cancel, &[plain(Key::Escape)]),
    (Action::NewGame, &[plain(Key::N), plain(Key::F2)]),
    (Action::NextMap, &[shift(Key::N)]),
    (Action::Retry, &[plain(Key::R)]),
    (Action::Level(Level::Beginner), &[plain(Key::Num1)]),
    (Action::Level(Level::Intermediate), &[plain(Key::Num2)]),
    (Action::Level(Level::Expert), &[plain(Key::Num3)]),
    (Action::CustomBoard, &[plain(Key::Num4)]),
    (Action::Evil, &[plain(Key::Num5)]),
    (Action::RANKING_BEGINNER, &[plain(Key::Num8)]),
    (Action::Daily, &[plain(Key::D)]),
    (Action::ChooseLuck, &[plain(Key::G)]),
    (Action::Review, &[plain(Key::W)]),
    (Action::Figures, &[plain(Key::I)]),
    (Action::Learn, &[plain(Key::T)]),
    (Action::Lesson, &[shift(Key::T)]),
    (Action::FindSafeMove, &[shift(Key::W)]),
    (Action::Library, &[plain(Key::L)]),
    (Action::Editor, &[plain(Key::E), plain(Key::F5)]),
    (Action::EditBoard, &[shift(Key::E)]),
    (Action::Records, &[plain(Key::S)]),
    (Action::History, &[shift(Key::S)]),
    (Action::Open, &[command(Key::O)]),
    (Action::Analyze, &[plain(Key::A)]),
    (Action::CopyPosition, &[command(Key::C)]),
    (Action::CopyCode, &[command(Key::L)]),
    (Action::Settings, &[command(Key::Comma)]),
    (Action::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
]);

/// What `event` asks for. While another control has the focus, the arrows and Space are its own.
pub(super) fn action(event: &Event, board_has_focus: bool) -> Option<Action> {
    let repeats = |action: Action| action.moves_cursor() || action == Action::Undo;
    (CURSOR_KEYS.action(event, |_| true).map(Action::Cursor))
        .or_else(|| KEYS.action(event, repeats))
        .filter(|action| board_has_focus || !matches!(action, Action::Cursor(_) | Action::Probe))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::ZOOM_KEYS;
    use crate::keys::{COMMON_KEYS, assert_distinct};

    #[test]
    fn no_key_is_bound_twice() {
        assert_distinct(&[KEYS.keys(), CURSOR_KEYS.keys(), ZOOM_KEYS.keys()]);
    }

    #[test]
    fn every_action_has_a_key_or_a_button() {
        for action in Action::all() {
            let key = match action {
                // These are the buttons under a board that could not be dealt.
                Action::Choose(_) => continue,
                Action::Cursor(by) => CURSOR_KEYS.key(by),
                _ => KEYS.key(action).or(COMMON_KEYS.key(action)),
            };
            assert!(key.is_some(), "{action:?}");
        }
    }
}
