//! How much luck there should be, with a line on each answer.

use buscaminas_core::app::App;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Luck};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::list::{Navigation, Selection};
use crate::canvas::{Canvas, dialog_width, extent, menu_row};
use crate::context::Context;
use crate::keys::{DOWN, ENTER, ESC, Key, UP};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

const WIDTH: u16 = 60;
const INDENT: &str = "  ";

pub(crate) struct LuckDialog {
    selection: Selection,
}

impl LuckDialog {
    pub(super) fn new(app: &App) -> Self {
        let chosen = Luck::ALL.iter().position(|&luck| luck == Luck::of(app.options()));
        Self { selection: Selection { chosen: chosen.unwrap_or_default(), ..Selection::default() } }
    }
}

impl Screen for LuckDialog {
    fn mode(&self) -> Mode {
        Mode::Dialog
    }

    fn press(&mut self, key: Key, _: &mut Context<'_>) -> Reply {
        match self.selection.press(key, Luck::ALL.len()) {
            Some(Navigation::Choose) => {
                Reply::Perform(Action::Luck(Luck::ALL[self.selection.chosen]).into())
            }
            Some(Navigation::Back) => Reply::Close,
            Some(Navigation::Move(_) | Navigation::Turn(_)) | None => Reply::Stay,
        }
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.selection.hover(item, gesture) { self.press(ENTER, cx) } else { Reply::Stay }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context<'_>) {
        let app = &*cx.app;
        let (text, width) = (canvas.text, dialog_width(area, WIDTH));
        let answer = |(number, &luck): (usize, &Luck)| {
            let is_set = luck == Luck::of(app.options());
            let tick = canvas.span(Tone::Good, if is_set { "●" } else { "" });
            let name = menu_row(width, canvas.span(Tone::Strong, text.say(&luck)), tick.into());
            let lines = canvas.wrap(Tone::Faint, &luck.explain(text), width.saturating_sub(2));
            let lines = lines.into_iter().map(|mut line| {
                line.spans.insert(0, INDENT.into());
                (None, line)
            });
            [(Some(number), name)].into_iter().chain(lines).collect::<Vec<_>>()
        };
        let answers: Vec<_> = Luck::ALL.iter().enumerate().map(answer).collect();
        let rows = answers.join(&(None, Line::default()));
        let inside = canvas.dialog(area, &text.say(&Action::ChooseLuck), width, extent(rows.len()));
        canvas.menu(inside, rows, self.selection.chosen);
        canvas.remind_of(&[UP, DOWN], tr!(text, "bar-move"));
        canvas.remind(ENTER, tr!(text, "bar-choose"));
        canvas.remind(ESC, tr!(text, "bar-cancel"));
    }
}
