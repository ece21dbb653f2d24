//! The chosen row of a list, and the keys that every list shares.

use std::cell::Cell;
use std::ops::Range;

use crate::keys::{
    BACK_TAB, DOWN, END, ENTER, ESC, HOME, Key, Keymap, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, SPACE,
    TAB, UP, letter,
};
use crate::screen::Gesture;

const PAGE: isize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Navigation {
    /// Down by this many rows.
    Move(isize),
    /// Left or right.
    Turn(isize),
    Choose,
    Back,
}

pub(super) const NAVIGATION: Keymap<Navigation> = Keymap(&[
    (Navigation::Move(-1), &[UP, letter('k'), letter('w'), BACK_TAB]),
    (Navigation::Move(1), &[DOWN, letter('j'), letter('s'), TAB]),
    (Navigation::Move(-PAGE), &[PAGE_UP]),
    (Navigation::Move(PAGE), &[PAGE_DOWN]),
    (Navigation::Move(isize::MIN), &[HOME]),
    (Navigation::Move(isize::MAX), &[END]),
    (Navigation::Turn(-1), &[LEFT, letter('h'), letter('a')]),
    (Navigation::Turn(1), &[RIGHT, letter('l'), letter('d')]),
    (Navigation::Choose, &[ENTER, SPACE]),
    (Navigation::Back, &[ESC, letter('q')]),
]);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Selection(pub usize);

impl Selection {
    /// Takes `key` in a list of `len` rows, and gives what it stands for.
    pub(super) fn press(&mut self, key: Key, len: usize) -> Option<Navigation> {
        let navigation = NAVIGATION.action(key)?;
        if let Navigation::Move(rows) = navigation {
            self.0 = self.0.saturating_add_signed(rows).min(len.saturating_sub(1));
        }
        Some(navigation)
    }

    /// In a menu the choice follows the mouse. Says whether `item` was taken.
    pub(super) fn hover(&mut self, item: usize, gesture: Gesture) -> bool {
        self.0 = item;
        gesture == Gesture::Click
    }

    /// In a table one click chooses and the next takes. Says whether `item` was taken.
    pub(super) fn click(&mut self, item: usize, gesture: Gesture) -> bool {
        gesture == Gesture::Click && std::mem::replace(&mut self.0, item) == item
    }

    /// `3/40`, for the title of a list that does not show all its rows.
    pub(super) fn title(self, name: String, len: usize) -> String {
        if len > 1 { format!("{name} {}/{len}", self.0 + 1) } else { name }
    }
}

/// The first row that a table shows. It is settled while drawing, when the height is known.
#[derive(Debug, Default)]
pub(super) struct Scroll(Cell<usize>);

impl Scroll {
    /// The rows to show in `height`. They fill it, and move only to keep the chosen one in sight.
    pub(super) fn shown(&self, chosen: Selection, height: u16, len: usize) -> Range<usize> {
        let height = usize::from(height.max(1));
        let in_sight = self.0.get().clamp(chosen.0.saturating_sub(height - 1), chosen.0);
        let first = in_sight.min(len.saturating_sub(height));
        self.0.set(first);
        first..len.min(first + height)
    }
}

/// The value `steps` on from `current` among `all`, going round.
pub(super) fn cycle<T: Copy + PartialEq>(all: &[T], current: T, steps: isize) -> T {
    let index = all.iter().position(|&other| other == current).unwrap_or_default();
    all[(index as isize + steps).rem_euclid(all.len() as isize) as usize]
}
