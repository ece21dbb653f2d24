//! Which key does what. One table feeds a screen's input, its key reminder, the menu and the help.

pub(crate) mod play;
pub(crate) mod viewer;

use buscaminas_core::rules::Way;
use buscaminas_core::ui::{GameAction, MapAction};
use crossterm::event::KeyCode;

use crate::board::{CameraMove, Zoom};
use crate::keys::{DOWN, ENTER, Key, Keymap, LEFT, RIGHT, SAVE, UP, ctrl, letter, plain, shift};

// These work on every screen.
pub(crate) const QUIT: Key = ctrl('q');
pub(crate) const INTERRUPT: Key = ctrl('c');
pub(crate) const SUSPEND: Key = ctrl('z');
pub(crate) const REPAINT: Key = ctrl('l');

/// In a game and in a replay.
pub(crate) const CAMERA: Keymap<CameraMove> = Keymap(&[
    (CameraMove::Scroll(Way::Up), &[shift(UP)]),
    (CameraMove::Scroll(Way::Left), &[shift(LEFT)]),
    (CameraMove::Scroll(Way::Down), &[shift(DOWN)]),
    (CameraMove::Scroll(Way::Right), &[shift(RIGHT)]),
    (CameraMove::Zoom(Zoom::In), &[letter('+'), letter('=')]),
    (CameraMove::Zoom(Zoom::Out), &[letter('-')]),
    (CameraMove::Zoom(Zoom::Fit), &[letter('0')]),
]);

/// Enter also does the first thing that a game offers, whichever that is.
pub(crate) const HISTORY: Keymap<GameAction> = Keymap(&[
    (GameAction::Resume, &[ENTER]),
    (GameAction::Watch, &[letter('e')]),
    (GameAction::PlayBoard, &[letter('r')]),
    (GameAction::Export, &[SAVE]),
]);
pub(crate) const CLEAR_HISTORY: Key = letter('C');

pub(crate) const LIBRARY: Keymap<MapAction> = Keymap(&[
    (MapAction::Play, &[ENTER]),
    (MapAction::CopyCode, &[letter('Y')]),
    (MapAction::ShowMines, &[letter('m')]),
    (MapAction::Delete, &[letter('X'), plain(KeyCode::Delete)]),
]);

#[cfg(test)]
mod tests {
    use buscaminas_core::ui::{Action, ViewerAction};

    use super::*;

    fn unbound<A: Copy, B: Copy + PartialEq + From<A>>(keymap: &Keymap<B>, all: &[A]) -> Vec<A> {
        all.iter().copied().filter(|&action| keymap.keys(action).is_empty()).collect()
    }

    fn keys<A>(keymap: &Keymap<A>) -> Vec<Key> {
        keymap.0.iter().flat_map(|(_, keys)| *keys).copied().collect()
    }

    #[test]
    fn every_action_has_a_key_but_those_of_the_map_editor_which_the_terminal_lacks() {
        let mut actions = Action::all();
        // These are the answers of a dialog, and what the menu's key does while it can.
        actions.retain(|action| !matches!(action, Action::Choose(_) | Action::Cancel));
        actions.retain(|action| !matches!(action, Action::Learn | Action::Lesson));
        assert_eq!(unbound(&play::KEYS, &actions), [Action::Editor, Action::EditBoard]);
        let lacking = [ViewerAction::EditBoard, ViewerAction::Lesson];
        assert_eq!(unbound(&viewer::KEYS, &ViewerAction::all()), lacking);
        assert_eq!(unbound(&HISTORY, GameAction::ALL), [GameAction::EditBoard]);
        assert_eq!(unbound(&LIBRARY, MapAction::ALL), [MapAction::Edit]);
    }

    #[test]
    fn no_key_is_bound_twice() {
        for own in [keys(&play::KEYS), keys(&viewer::KEYS), keys(&HISTORY), keys(&LIBRARY)] {
            let keys = [own, keys(&CAMERA)].concat();
            for (index, key) in keys.iter().enumerate() {
                assert!(!keys[..index].contains(key), "{key:?}");
            }
        }
    }
}
