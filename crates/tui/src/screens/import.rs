//! An import's progress, and then what came of it.

use std::time::Duration;

use buscaminas_core::tr;
use buscaminas_core::ui::Import;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::list::{Navigation, Selection};
use crate::canvas::{Canvas, dialog_width, extent, menu_row};
use crate::context::Context;
use crate::keys::{DOWN, ENTER, ESC, Key, UP};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

const WIDTH: u16 = 70;

pub(crate) struct ImportDialog {
    import: Import,
    selection: Selection,
}

impl ImportDialog {
    pub(crate) fn new(import: Import) -> Self {
        Self { import, selection: Selection::default() }
    }
}

impl Screen for ImportDialog {
    fn mode(&self) -> Mode {
        Mode::Dialog
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        let actions = self.import.actions();
        let action = match self.selection.press(key, actions.len()) {
            Some(Navigation::Choose) => actions.get(self.selection.chosen),
            Some(Navigation::Back) => actions.last(),
            Some(Navigation::Move(_) | Navigation::Turn(_)) | None => None,
        };
        action.map_or(Reply::Stay, |&action| self.import.perform(action, cx.app).into())
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.selection.hover(item, gesture) { self.press(ENTER, cx) } else { Reply::Stay }
    }

    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        self.import.update(Duration::ZERO, cx.app);
        self.import.fraction().map(|_| Import::FRAME)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let (text, width) = (canvas.text, dialog_width(area, WIDTH));
        let mut lines = Vec::new();
        for message in self.import.messages(text) {
            lines.extend(canvas.wrap(message.tone.into(), &message.words, width));
        }
        lines.extend(self.import.fraction().map(|done| canvas.meter(width, done, Tone::Accent)));
        let actions = self.import.actions();
        let height = extent(lines.len() + 1 + actions.len());
        let inside = canvas.dialog(area, &tr!(text, "import-title"), width, height);
        let [words, list] =
            inside.layout(&Layout::vertical([Fill(1), Length(extent(actions.len()))]));
        canvas.lines(words, lines);
        let rows = actions.iter().enumerate().map(|(number, action)| {
            (Some(number), menu_row(list.width, text.say(action).into(), Line::default()))
        });
        canvas.menu(list, rows.collect(), self.selection.chosen);
        if let [.., last] = actions {
            if actions.len() > 1 {
                canvas.remind_of(&[UP, DOWN], tr!(text, "bar-move"));
                canvas.remind(ENTER, tr!(text, "bar-choose"));
            }
            canvas.remind(ESC, text.say(last).to_lowercase());
        }
    }
}
