//! The viewer's keys.

use buscaminas_core::session::Direction::{Backward, Forward};
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::ViewerAction as Action;
use egui::{Context, Key};

use crate::keys::{Keymap, command, plain, shift};

pub(super) const KEYS: Keymap<Action> = Keymap(&[
    (Action::PlayOrPause, &[plain(Key::Space), plain(Key::P)]),
    (Action::Step(Backward), &[plain(Key::ArrowLeft)]),
    (Action::Step(Forward), &[plain(Key::ArrowRight)]),
    (Action::Skip(Backward), &[plain(Key::PageUp)]),
    (Action::Skip(Forward), &[plain(Key::PageDown)]),
    (Action::End(Backward), &[plain(Key::Home)]),
    (Action::End(Forward), &[plain(Key::End)]),
    (Action::Faster, &[plain(Key::ArrowUp)]),
    (Action::Slower, &[plain(Key::ArrowDown)]),
    (Action::Risk(Forward), &[plain(Key::J)]),
    (Action::Risk(Backward), &[shift(Key::J)]),
    (Action::TryAgain, &[plain(Key::T)]),
    (Action::Lesson, &[shift(Key::T)]),
    (Action::PlayBoard, &[plain(Key::R)]),
    (Action::EditBoard, &[shift(Key::E)]),
    (Action::Export, &[command(Key::S)]),
    (Action::Open, &[command(Key::O)]),
    (Action::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
    (Action::Back, &[plain(Key::Escape)]),
]);

/// Opens the side panel as a sheet, for a window that has no room for it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ShowFigures;

pub(super) const FIGURES_KEY: Keymap<ShowFigures> = Keymap(&[(ShowFigures, &[plain(Key::S)])]);

impl Say for ShowFigures {
    fn say(&self, text: Text) -> String {
        tr!(text, "viewer-figures")
    }
}

/// What this frame's keys ask for. While another control has the focus, the arrows and Space are
/// its own.
pub(super) fn pressed(ctx: &Context, board_has_focus: bool) -> Vec<Action> {
    use Action::{Faster, PlayOrPause, Skip, Slower, Step};
    let mut actions = KEYS.pressed(ctx, |action| matches!(action, Step(_) | Skip(_)));
    actions.retain(|action| {
        board_has_focus || !matches!(action, PlayOrPause | Step(_) | Faster | Slower)
    });
    actions
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::ZOOM_KEYS;
    use crate::keys::assert_distinct;

    #[test]
    fn no_key_is_bound_twice() {
        assert_distinct(&[KEYS.keys(), FIGURES_KEY.keys(), ZOOM_KEYS.keys()]);
    }

    #[test]
    fn every_action_has_a_key() {
        for action in Action::all() {
            assert!(KEYS.key(action).is_some(), "{action:?}");
        }
    }
}
