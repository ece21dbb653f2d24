//! The keys under Learn.

use buscaminas_core::ui::learn::{Button, LearnAction};

use super::LESSON;
use crate::keys::{ENTER, ESC, Key, Keymap, SPACE, TAB, letter};

/// Answers and hints have the keys that they have in a game.
pub(crate) const KEYS: Keymap<LearnAction> = Keymap(&[
    (LearnAction::Probe, &[SPACE, ENTER, letter('c')]),
    (LearnAction::Mark, &[letter('f'), letter('m')]),
    (LearnAction::Hint, &[letter('i')]),
    (LearnAction::Next, &[letter('n')]),
    (LearnAction::Previous, &[letter('p')]),
    (LearnAction::Lesson, &[LESSON]),
    (LearnAction::Back, &[ESC, letter('q')]),
]);

/// Each of a page's buttons with its key. One whose action has none gets Tab, or else a digit.
pub(crate) fn keyed(buttons: &[Button]) -> impl Iterator<Item = (Key, &Button)> {
    let mut spare = [TAB].into_iter().chain(('2'..='9').map(letter));
    buttons.iter().filter_map(move |button| {
        let own = if button.is_main { Some(&ENTER) } else { KEYS.keys(button.action).first() };
        Some((own.copied().or_else(|| spare.next())?, button))
    })
}
