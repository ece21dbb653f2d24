//! Labelled fields, one of which has the keyboard.

use buscaminas_core::tr;
use crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use unicode_width::UnicodeWidthStr;

use super::field::Field;
use super::list::cycle;
use crate::canvas::{Canvas, Target, extent};
use crate::keys::{BACK_TAB, DOWN, ESC, Key, TAB, UP, letter};
use crate::screen::Gesture;

const MAX_DIGITS: usize = 7;
/// The rows under the fields that a roomy form leaves for words.
const FOOT_ROWS: u16 = 3;

pub(super) struct Form {
    /// Each with its label, and the most characters that it takes.
    fields: Vec<(String, Field, usize)>,
    kind: Kind,
    focus: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Words,
    /// A digit replaces the focused number for as long as that is as it was found.
    Numbers {
        is_fresh: bool,
    },
}

impl Form {
    /// Each field is a label, its first value and its limit in characters.
    pub(super) fn of_words(fields: impl IntoIterator<Item = (String, String, usize)>) -> Self {
        let fields = fields.into_iter().map(|(label, typed, max)| (label, Field::new(typed), max));
        Self { fields: fields.collect(), kind: Kind::Words, focus: 0 }
    }

    /// Each field is a label and its first value.
    pub(super) fn of_numbers(fields: impl IntoIterator<Item = (String, String)>) -> Self {
        let fields = fields.into_iter().map(|(label, typed)| (label, typed, MAX_DIGITS));
        Self { kind: Kind::Numbers { is_fresh: true }, ..Self::of_words(fields) }
    }

    pub(super) fn value(&self, field: usize) -> &str {
        self.fields[field].1.value()
    }

    /// The rows that the fields and the words under them like to have.
    pub(super) fn height(&self) -> u16 {
        2 * extent(self.fields.len()) + FOOT_ROWS
    }

    pub(super) fn focus_on(&mut self, field: usize) {
        self.focus = field;
        if let Kind::Numbers { is_fresh } = &mut self.kind {
            *is_fresh = true;
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        match key {
            TAB | DOWN => self.focus_on(cycle(self.focus, 1, self.fields.len())),
            BACK_TAB | UP => self.focus_on(cycle(self.focus, -1, self.fields.len())),
            _ => self.edit(key),
        }
    }

    pub(super) fn point(&mut self, field: usize, gesture: Gesture) {
        if gesture == Gesture::Click {
            self.focus_on(field);
        }
    }

    pub(super) fn paste(&mut self, pasted: &str) {
        let signs = pasted.trim().chars().take(self.fields[self.focus].2);
        signs.for_each(|sign| self.edit(letter(if sign.is_whitespace() { ' ' } else { sign })));
    }

    fn edit(&mut self, key: Key) {
        let (_, field, limit) = &mut self.fields[self.focus];
        if let Kind::Numbers { is_fresh } = &mut self.kind {
            match key.code {
                KeyCode::Char(digit) if key == letter(digit) && !digit.is_ascii_digit() => return,
                KeyCode::Char(_) if *is_fresh => *field = Field::default(),
                _ => {}
            }
            *is_fresh = false;
        }
        field.press(key, *limit);
    }

    /// Draws the fields from the top of `area`, and gives what is left of it.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let spacing = 1 + u16::from(area.height >= self.height());
        let height = extent(self.fields.len()) * spacing;
        let [form, rest] = area.layout(&Layout::vertical([Length(height), Fill(1)]));
        let widest = self.fields.iter().map(|(label, ..)| label.width()).max().unwrap_or_default();
        let rows = self.fields.iter().zip(form.rows().step_by(spacing.into()));
        for (number, ((label, field, limit), row)) in rows.enumerate() {
            let has_focus = number == self.focus;
            let label = match has_focus {
                true => canvas.key_name(format!("▸ {label}")),
                false => format!("  {label}").into(),
            };
            let widths = [Length(extent(widest) + 4), Max(extent(limit + 2))];
            let [name, well] = row.layout(&Layout::horizontal(widths).flex(Flex::Start));
            canvas.hotspot(row, Target::Item(number));
            canvas.put(name, label);
            field.draw(canvas, well, has_focus);
        }
        rest
    }

    pub(super) fn remind(&self, canvas: &mut Canvas<'_>) {
        if self.fields.len() > 1 {
            canvas.remind(TAB, tr!(canvas.text, "bar-next-field"));
        }
        canvas.remind(ESC, tr!(canvas.text, "bar-cancel"));
    }
}
