//! Which key does what. One table feeds a screen's input, its key reminder, the menu and the help.

pub(crate) mod analysis;
pub(crate) mod editor;
pub(crate) mod learn;
pub(crate) mod play;
pub(crate) mod viewer;

use buscaminas_core::rules::Way;
use buscaminas_core::ui::CursorMove::{self, Edge, Leap, Step};
use buscaminas_core::ui::{GameAction, MapAction};

use crate::board::{CameraMove, Zoom};
use crate::keys::{
    DELETE, DOWN, END, ENTER, HOME, Key, Keymap, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, SAVE, UP, ctrl,
    letter, shift,
};

// These work on every screen.
pub(crate) const QUIT: Key = ctrl('q');
pub(crate) const INTERRUPT: Key = ctrl('c');
pub(crate) const SUSPEND: Key = ctrl('z');
pub(crate) const REPAINT: Key = ctrl('l');

/// Takes the board in view to the editor.
const EDIT: Key = ctrl('e');
/// Opens the lesson on the pattern that has just been named.
const LESSON: Key = letter('T');

/// On every board that has a cursor.
pub(crate) const CURSOR: Keymap<CursorMove> = Keymap(&[
    (Step(Way::Up), &[UP, letter('k'), letter('w')]),
    (Step(Way::Left), &[LEFT, letter('h'), letter('a')]),
    (Step(Way::Down), &[DOWN, letter('j'), letter('s')]),
    (Step(Way::Right), &[RIGHT, letter('l'), letter('d')]),
    (Leap(Way::Left), &[HOME]),
    (Leap(Way::Right), &[END]),
    (Leap(Way::Up), &[PAGE_UP]),
    (Leap(Way::Down), &[PAGE_DOWN]),
    (Edge(Way::Up), &[letter('K'), letter('W')]),
    (Edge(Way::Left), &[letter('H'), letter('A')]),
    (Edge(Way::Down), &[letter('J'), letter('S')]),
    (Edge(Way::Right), &[letter('L'), letter('D')]),
]);

/// On every board.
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
    (GameAction::EditBoard, &[EDIT]),
    (GameAction::Export, &[SAVE]),
]);
pub(crate) const FILTER: Key = letter('f');
pub(crate) const DELETE_GAME: &[Key] = &[letter('X'), DELETE];
pub(crate) const CLEAR_HISTORY: Key = letter('C');

pub(crate) const LIBRARY: Keymap<MapAction> = Keymap(&[
    (MapAction::Play, &[ENTER]),
    (MapAction::Edit, &[letter('e'), EDIT]),
    (MapAction::CopyCode, &[letter('Y')]),
    (MapAction::ShowMines, &[letter('m')]),
    (MapAction::Delete, &[letter('X'), DELETE]),
]);
pub(crate) const NEW_MAP: Key = letter('n');

#[cfg(test)]
mod tests {
    use buscaminas_core::ui::editor::EditorAction;
    use buscaminas_core::ui::{Action, AnalysisAction, ViewerAction};

    use super::*;

    fn unbound<A: Copy, B: Copy + PartialEq + From<A>>(keymap: &Keymap<B>, all: &[A]) -> Vec<A> {
        all.iter().copied().filter(|&action| keymap.keys(action).is_empty()).collect()
    }

    fn keys<A>(keymap: &Keymap<A>) -> Vec<Key> {
        keymap.0.iter().flat_map(|(_, keys)| *keys).copied().collect()
    }

    #[test]
    fn every_action_has_a_key() {
        let mut actions = Action::all();
        actions.retain(|&action| match action {
            Action::Cursor(by) => CURSOR.keys(by).is_empty(),
            // These are the answers of a dialog, and what the menu's key does while it can.
            Action::Choose(_) | Action::Cancel => false,
            // A terminal has only its bell.
            Action::Sound => false,
            _ => true,
        });
        assert_eq!(unbound(&play::KEYS, &actions), []);
        assert_eq!(unbound(&viewer::KEYS, &ViewerAction::all()), []);
        assert_eq!(unbound(&analysis::KEYS, &AnalysisAction::all()), []);
        assert_eq!(unbound(&HISTORY, GameAction::ALL), []);
        assert_eq!(unbound(&LIBRARY, MapAction::ALL), []);
    }

    #[test]
    fn every_action_of_the_editor_has_a_key() {
        let mut actions = EditorAction::all();
        actions.retain(|&action| match action {
            EditorAction::Cursor(by) => CURSOR.keys(by).is_empty(),
            // One key goes round the mirrors, and the menu's key cancels while it can.
            EditorAction::Mirror(_) | EditorAction::Cancel => false,
            _ => true,
        });
        assert_eq!(unbound(&editor::KEYS, &actions), []);
    }

    #[test]
    fn no_key_is_bound_twice() {
        let with_cursor = [keys(&play::KEYS), keys(&editor::KEYS), keys(&learn::KEYS)]
            .map(|own| [own, keys(&CURSOR)].concat());
        let others = [keys(&viewer::KEYS), keys(&HISTORY), keys(&LIBRARY)];
        for own in with_cursor.into_iter().chain(others) {
            let keys = [own, keys(&CAMERA)].concat();
            for (index, key) in keys.iter().enumerate() {
                assert!(!keys[..index].contains(key), "{key:?}");
            }
        }
    }
}
