//! The keys of a replay.

use buscaminas_core::session::Direction::{Backward, Forward};
use buscaminas_core::ui::ViewerAction;

use super::{EDIT, LESSON};
use crate::keys::{
    BACK_TAB, DOWN, END, ESC, HOME, Keymap, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, SAVE, SPACE, TAB, UP,
    ctrl, function, letter,
};

pub(crate) const KEYS: Keymap<ViewerAction> = Keymap(&[
    (ViewerAction::PlayOrPause, &[SPACE, letter('p')]),
    (ViewerAction::Step(Backward), &[LEFT, letter('h'), letter('a')]),
    (ViewerAction::Step(Forward), &[RIGHT, letter('l'), letter('d')]),
    (ViewerAction::Skip(Backward), &[PAGE_UP]),
    (ViewerAction::Skip(Forward), &[PAGE_DOWN]),
    (ViewerAction::End(Backward), &[HOME]),
    (ViewerAction::End(Forward), &[END]),
    (ViewerAction::Risk(Forward), &[TAB]),
    (ViewerAction::Risk(Backward), &[BACK_TAB]),
    (ViewerAction::Faster, &[UP]),
    (ViewerAction::Slower, &[DOWN]),
    (ViewerAction::TryAgain, &[letter('t')]),
    (ViewerAction::PlayBoard, &[letter('r')]),
    (ViewerAction::Lesson, &[LESSON]),
    (ViewerAction::EditBoard, &[EDIT]),
    (ViewerAction::Export, &[SAVE]),
    (ViewerAction::Open, &[ctrl('o')]),
    (ViewerAction::Help, &[letter('?'), function(1)]),
    (ViewerAction::Back, &[ESC, letter('q')]),
]);
