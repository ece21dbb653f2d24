//! A question with a few answers.

use buscaminas_core::app::{App, NoBoardChoice};
use buscaminas_core::replay::{self, Replay};
use buscaminas_core::solver::NoBoard;
use buscaminas_core::store::Pace;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{self, Action, Confirmation, Effect};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::list::{Navigation, Selection};
use crate::canvas::{Canvas, dialog_width, extent, menu_row};
use crate::context::Context;
use crate::keys::{DOWN, ENTER, ESC, Key, UP};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

const WIDTH: u16 = 52;

type Callback = Box<dyn Fn(&mut Context<'_>) -> Reply>;

pub(crate) struct Question {
    title: String,
    words: String,
    /// The last one is also what Esc does.
    answers: Vec<(String, Callback)>,
    selection: Selection,
}

impl Question {
    pub(crate) fn no_board(text: Text, cause: NoBoard) -> Self {
        let question = Self::new(tr!(text, "do-no-guess"), text.say(&cause));
        NoBoardChoice::ALL.map(Action::Choose).into_iter().fold(question, |question, action| {
            question.answer(text.say(&action), move |_| Reply::Perform(action.into()))
        })
    }

    pub(crate) fn bot_pace(app: &App, text: Text) -> Self {
        let mut question = Self::new(tr!(text, "do-bot"), tr!(text, "bot-question"));
        for (index, pace) in Pace::ALL.into_iter().enumerate() {
            if pace == app.settings().bot_pace {
                question.selection.chosen = index;
            }
            question = question.answer(text.say(&pace), move |cx| {
                cx.app.change_settings(|settings| settings.bot_pace = pace);
                Reply::Perform(Action::Bot.into())
            });
        }
        question.or_cancel(text)
    }

    /// Asks on behalf of the screen below, whose [`Screen::confirmed`] goes ahead.
    pub(super) fn confirm(asked: Confirmation, text: Text) -> Self {
        Self::new(asked.title, asked.question).go_ahead(asked.confirm, text)
    }

    /// Adds the answer that goes ahead, as in [`Self::confirm`].
    pub(super) fn go_ahead(self, label: String, text: Text) -> Self {
        let mut question = self.answer(label, |_| Reply::Confirm);
        // Enter alone must not destroy anything.
        question.selection.chosen = 1;
        question.or_cancel(text)
    }

    pub(super) fn export(text: Text, replay: &Replay) -> Self {
        let formats = [
            (tr!(text, "export-ron"), replay::Format::Ron),
            (tr!(text, "export-evf"), replay::Format::Evf),
        ];
        let mut question = Self::new(tr!(text, "export-title"), tr!(text, "export-question"));
        for (name, format) in formats {
            let replay = replay.clone();
            question = question.answer(name, move |cx| {
                let told = match cx.app.store().export_replay(&replay, format) {
                    Ok((path, losses)) => ui::exported(&path, &losses, text),
                    Err(error) => vec![Effect::failure(&error, cx.app)],
                };
                Reply::Effects(
                    [Effect::Show(ui::Screen::Previous)].into_iter().chain(told).collect(),
                )
            });
        }
        question.or_cancel(text)
    }

    pub(super) fn new(title: String, words: String) -> Self {
        Self { title, words, answers: Vec::new(), selection: Selection::default() }
    }

    pub(super) fn answer(
        mut self,
        label: String,
        callback: impl Fn(&mut Context<'_>) -> Reply + 'static,
    ) -> Self {
        self.answers.push((label, Box::new(callback)));
        self
    }

    pub(super) fn or_cancel(self, text: Text) -> Self {
        self.answer(tr!(text, "choice-cancel"), |_| Reply::Close)
    }
}

impl Screen for Question {
    fn mode(&self) -> Mode {
        Mode::Dialog
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        let answer = match self.selection.press(key, self.answers.len()) {
            Some(Navigation::Choose) => self.answers.get(self.selection.chosen),
            Some(Navigation::Back) => self.answers.last(),
            Some(Navigation::Move(_) | Navigation::Turn(_)) | None => None,
        };
        answer.map_or(Reply::Stay, |(_, callback)| callback(cx))
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.selection.hover(item, gesture) { self.press(ENTER, cx) } else { Reply::Stay }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let (text, width) = (canvas.text, dialog_width(area, WIDTH));
        let lines = canvas.wrap(Tone::Plain, &self.words, width);
        let inside =
            canvas.dialog(area, &self.title, width, extent(lines.len() + 1 + self.answers.len()));
        let [words, list] =
            inside.layout(&Layout::vertical([Fill(1), Length(extent(self.answers.len()))]));
        canvas.lines(words, lines);
        let rows = self.answers.iter().enumerate().map(|(number, (label, _))| {
            (Some(number), menu_row(list.width, label.into(), Line::default()))
        });
        canvas.menu(list, rows.collect(), self.selection.chosen);
        canvas.remind_of(&[UP, DOWN], tr!(text, "bar-move"));
        canvas.remind(ENTER, tr!(text, "bar-choose"));
        canvas.remind(ESC, tr!(text, "bar-cancel"));
    }
}
