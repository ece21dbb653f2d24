//! The keys under Learn.

use buscaminas_core::ui::Action;
use buscaminas_core::ui::learn::LearnAction;
use egui::{Context, Key};

use crate::keys::{CURSOR_KEYS, Keymap, plain, shift};

pub(super) const KEYS: Keymap<LearnAction> = Keymap(&[
    (LearnAction::Probe, &[plain(Key::Space), plain(Key::Enter)]),
    (LearnAction::Mark, &[plain(Key::F), plain(Key::M)]),
    (LearnAction::Hint, &[plain(Key::H)]),
    (LearnAction::Next, &[plain(Key::N)]),
    (LearnAction::Previous, &[plain(Key::P), plain(Key::Backspace)]),
    (LearnAction::Lesson, &[shift(Key::T)]),
    (LearnAction::Back, &[plain(Key::Escape)]),
]);

pub(super) const HELP_KEY: Keymap<Action> =
    Keymap(&[(Action::Help, &[plain(Key::F1), plain(Key::Questionmark)])]);

/// What this frame's keys ask for. While a control has the focus, the arrows and Space are its own.
pub(super) fn pressed(ctx: &Context, control_has_focus: bool) -> Vec<LearnAction> {
    let moves = CURSOR_KEYS.pressed(ctx, |_| true).into_iter().map(LearnAction::Cursor);
    let is_ours = |action: &LearnAction| {
        !control_has_focus || !matches!(action, LearnAction::Cursor(_) | LearnAction::Probe)
    };
    moves.chain(KEYS.pressed(ctx, |_| false)).filter(is_ours).collect()
}

/// The same, on a page with no board to take the focus.
pub(super) fn pressed_off_board(ctx: &Context) -> Vec<LearnAction> {
    pressed(ctx, ctx.memory(|memory| memory.focused().is_some()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::ZOOM_KEYS;
    use crate::keys::assert_distinct;

    #[test]
    fn no_key_is_bound_twice() {
        assert_distinct(&[KEYS.keys(), HELP_KEY.keys(), CURSOR_KEYS.keys(), ZOOM_KEYS.keys()]);
    }
}
