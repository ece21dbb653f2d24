//! Every figure of a game, each with a line on what it means.

use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Figure};
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::list::{Navigation, Selection};
use crate::canvas::{Canvas, dialog_width, extent};
use crate::context::Context;
use crate::keys::{DOWN, ESC, Key, UP};
use crate::look::Tone;
use crate::screen::{Mode, Reply, Screen};

const WIDTH: u16 = 90;

pub(crate) struct FiguresDialog {
    figures: Vec<Figure>,
    /// The first figure in sight, where they do not all fit.
    first: Selection,
}

impl FiguresDialog {
    pub(super) fn new(figures: Vec<Figure>) -> Self {
        Self { figures, first: Selection::default() }
    }

    /// The lines of each figure.
    fn lines(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Vec<Line<'static>>> {
        let widest =
            |part: fn(&Figure) -> &str| self.figures.iter().map(|it| part(it).width()).max();
        let names = widest(|it| &it.name).unwrap_or_default();
        let values = widest(|it| &it.value).unwrap_or_default() + 2;
        let lines = |Figure { name, value, explanation, .. }: &Figure| {
            let words = explanation.as_deref().unwrap_or_default();
            let room = width.saturating_sub(extent(names + values + 2));
            let mut start = [name.as_str(), value];
            let beside = |words: Line<'static>| {
                let [name, value] = std::mem::take(&mut start);
                let mut line = canvas.span(Tone::Plain, format!("{name:names$}"))
                    + canvas.span(Tone::Strong, format!("{value:>values$}  "));
                line.extend(words);
                line
            };
            canvas.wrap(Tone::Faint, words, room.max(1)).into_iter().map(beside).collect()
        };
        self.figures.iter().map(lines).collect()
    }
}

impl Screen for FiguresDialog {
    fn mode(&self) -> Mode {
        Mode::Dialog
    }

    fn press(&mut self, key: Key, _: &mut Context<'_>) -> Reply {
        match self.first.press(key, self.figures.len()) {
            Some(Navigation::Back | Navigation::Choose) => Reply::Close,
            Some(Navigation::Move(_) | Navigation::Turn(_)) | None => Reply::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let (text, width) = (canvas.text, dialog_width(area, WIDTH));
        let figures = self.lines(canvas, width);
        let height = extent(figures.iter().map(Vec::len).sum());
        let inside = canvas.dialog(area, &text.say(&Action::Figures), width, height);
        let scrolls = height > inside.height;
        let first = if scrolls { self.first.chosen } else { 0 };
        canvas.lines(inside, figures.into_iter().skip(first).flatten());
        if scrolls {
            canvas.remind_of(&[UP, DOWN], tr!(text, "bar-move"));
        }
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
