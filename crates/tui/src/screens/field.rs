//! A line of text being typed.

use buscaminas_core::text::printable;
use crossterm::event::Event;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Paragraph;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::canvas::{Canvas, extent};
use crate::keys::Key;

#[derive(Default)]
pub(super) struct Field(Input);

impl Field {
    pub(super) fn new(value: String) -> Self {
        Self(Input::new(value))
    }

    pub(super) fn value(&self) -> &str {
        self.0.value()
    }

    /// Edits as a shell's line does. Nothing is typed beyond `limit` characters.
    pub(super) fn press(&mut self, key: Key, limit: usize) {
        match to_input_request(&Event::Key(key.event())) {
            Some(InputRequest::InsertChar(letter)) => self.insert(letter, limit),
            Some(request) => drop(self.0.handle(request)),
            None => {}
        }
    }

    pub(super) fn insert(&mut self, letter: char, limit: usize) {
        if !letter.is_control() && self.value().chars().count() < limit {
            self.0.handle(InputRequest::InsertChar(letter));
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, row: Rect, has_focus: bool) {
        let scroll = self.0.visual_scroll(row.width.saturating_sub(1).into());
        let well = if canvas.look.has_tiles() {
            canvas.look.selected()
        } else {
            Style::new().underlined()
        };
        canvas.put(
            row,
            Paragraph::new(printable(self.value())).scroll((0, extent(scroll))).style(well),
        );
        if has_focus {
            let x = row.x + extent(self.0.visual_cursor().saturating_sub(scroll));
            canvas
                .buffer
                .set_style(Rect { x, width: 1, ..row }.intersection(row), Style::new().reversed());
        }
    }
}
