//! The keys of a position.

use buscaminas_core::ui::AnalysisAction as Action;
use crossterm::event::KeyCode;

use crate::keys::{DELETE, ESC, Keymap, SPACE, ctrl, function, letter, plain};

/// Here 0 is a number, and not the camera's.
pub(crate) const KEYS: Keymap<Action> = Keymap(&[
    (Action::Number(0), &[letter('0')]),
    (Action::Number(1), &[letter('1')]),
    (Action::Number(2), &[letter('2')]),
    (Action::Number(3), &[letter('3')]),
    (Action::Number(4), &[letter('4')]),
    (Action::Number(5), &[letter('5')]),
    (Action::Number(6), &[letter('6')]),
    (Action::Number(7), &[letter('7')]),
    (Action::Number(8), &[letter('8')]),
    (Action::Cover, &[SPACE, DELETE, plain(KeyCode::Backspace)]),
    (Action::Total, &[letter('m')]),
    (Action::Undo, &[letter('u')]),
    (Action::Redo, &[letter('U')]),
    (Action::Hint, &[letter('i')]),
    (Action::Odds, &[letter('o')]),
    (Action::Copy, &[letter('y')]),
    (Action::Open, &[ctrl('o')]),
    (Action::Help, &[letter('?'), function(1)]),
    (Action::Back, &[ESC, letter('q')]),
]);
