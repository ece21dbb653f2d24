//! The box that narrows and sorts a page's games. It belongs to the page, which changes behind it.

use buscaminas_core::tr;
use buscaminas_core::ui::{Picker, Pickers};
use ratatui::layout::Rect;

use super::list::{Navigation, Selection, cycle};
use crate::bindings::FILTER;
use crate::canvas::{Canvas, Target, dialog_width, extent, menu_row, shorten};
use crate::context::Context;
use crate::keys::{DOWN, ENTER, ESC, Key, LEFT, RIGHT, UP};
use crate::screen::Gesture;

const WIDTH: u16 = 44;

#[derive(Default)]
pub(super) struct PickerBox {
    pub is_open: bool,
    selection: Selection,
}

impl PickerBox {
    /// Says whether `key` was the box's, as every key is while it is open.
    pub(super) fn press(
        &mut self,
        key: Key,
        page: &mut impl Pickers,
        cx: &mut Context<'_>,
    ) -> bool {
        if key == FILTER || !self.is_open {
            self.is_open ^= key == FILTER;
            return key == FILTER;
        }
        let pickers = page.pickers(cx.text());
        let navigation = self.selection.press(key, pickers.len());
        match (navigation, pickers.get(self.selection.chosen)) {
            (Some(Navigation::Turn(steps)), Some(picker)) => turn(picker, steps, page, cx),
            (Some(Navigation::Choose | Navigation::Back), _) => self.is_open = false,
            _ => {}
        }
        true
    }

    pub(super) fn point(
        &mut self,
        item: usize,
        gesture: Gesture,
        page: &mut impl Pickers,
        cx: &mut Context<'_>,
    ) {
        if self.selection.hover(item, gesture) {
            self.press(RIGHT, page, cx);
        }
    }

    /// Draws the box at the foot of `area`, clear of the first rows.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, page: &impl Pickers) {
        let (text, width) = (canvas.text, dialog_width(area, WIDTH));
        let row = |(number, picker): (usize, Picker)| {
            // A player's name may be of any length, and must leave room for what it is.
            let label = shorten(picker.label(), usize::from(width) * 5 / 9);
            (Some(number), menu_row(width, text.say(&picker.facet).into(), canvas.dial(label)))
        };
        let rows: Vec<_> = page.pickers(text).into_iter().enumerate().map(row).collect();
        let height = (extent(rows.len()) + 6).min(area.height);
        canvas.hotspot(area, Target::Key(ESC));
        let foot = Rect { y: area.bottom() - height, height, ..area };
        let inside = canvas.dialog(foot, &tr!(text, "filter-title"), width, extent(rows.len()));
        canvas.menu(inside, rows, self.selection.chosen);
        canvas.remind_of(&[UP, DOWN], tr!(text, "bar-move"));
        canvas.remind_of(&[LEFT, RIGHT], tr!(text, "bar-change"));
        canvas.remind(ENTER, tr!(text, "bar-filtered"));
    }
}

/// Takes the choice of `picker` that is `steps` on.
pub(super) fn turn(picker: &Picker, steps: isize, page: &mut impl Pickers, cx: &mut Context<'_>) {
    page.pick(picker.facet, cycle(picker.chosen, steps, picker.choices.len()), cx.app);
}
