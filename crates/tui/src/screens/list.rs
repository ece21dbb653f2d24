//! The chosen row of a list, and the keys that every list shares.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::canvas::{Canvas, Column};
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

#[derive(Debug, Default)]
pub(super) struct Selection {
    pub chosen: usize,
    /// The rows of a table that are on the screen.
    pub shown: Range<usize>,
}

impl Selection {
    /// Takes `key` in a list of `len` rows, and gives what it stands for.
    pub(super) fn press(&mut self, key: Key, len: usize) -> Option<Navigation> {
        let navigation = NAVIGATION.action(key)?;
        if let Navigation::Move(rows) = navigation {
            self.chosen = self.chosen.saturating_add_signed(rows).min(len.saturating_sub(1));
        }
        Some(navigation)
    }

    /// In a menu the choice follows the mouse. Says whether `item` was taken.
    pub(super) fn hover(&mut self, item: usize, gesture: Gesture) -> bool {
        self.chosen = item;
        gesture == Gesture::Click
    }

    /// In a table one click chooses and the next takes. Says whether `item` was taken.
    pub(super) fn click(&mut self, item: usize, gesture: Gesture) -> bool {
        gesture == Gesture::Click && std::mem::replace(&mut self.chosen, item) == item
    }

    /// `3/40`, for the title of a list that does not show all its rows.
    pub(super) fn title(&self, name: String, len: usize) -> String {
        if len > 1 { format!("{name} {}/{len}", self.chosen + 1) } else { name }
    }

    /// Fills `table`, under its heading, with rows that move only to keep the chosen one in sight.
    pub(super) fn scroll(&mut self, table: Rect, len: usize) -> Range<usize> {
        let height = usize::from(table.height.saturating_sub(1).max(1));
        self.chosen = self.chosen.min(len.saturating_sub(1));
        let in_sight = self.shown.start.clamp(self.chosen.saturating_sub(height - 1), self.chosen);
        let first = in_sight.min(len.saturating_sub(height));
        self.shown = first..len.min(first + height);
        self.shown.clone()
    }

    /// Draws the shown `rows` of a table of `len`, with its scroll bar.
    pub(super) fn draw_table<const N: usize>(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        columns: [Column; N],
        rows: Vec<[Span<'_>; N]>,
        len: usize,
    ) {
        canvas.table(area, columns, rows, self.shown.start, self.chosen);
        canvas.scrollbar(area, self.shown.clone(), len);
    }
}

/// The place `steps` on from `index` among `len`, going round.
pub(super) fn cycle(index: usize, steps: isize, len: usize) -> usize {
    (index as isize + steps).rem_euclid(len as isize) as usize
}
