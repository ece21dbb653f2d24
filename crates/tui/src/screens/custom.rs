//! A board of the player's own size, checked as it is typed.

use buscaminas_core::rules::Spec;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, CustomBoard};
use ratatui::layout::Rect;

use super::form::Form;
use crate::canvas::Canvas;
use crate::context::Context;
use crate::keys::{ENTER, ESC, Key};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

pub(crate) struct CustomDialog {
    /// Rows, columns and mines.
    form: Form,
}

impl CustomDialog {
    pub(crate) fn like(spec: Spec, text: Text) -> Self {
        let fields = CustomBoard::labels(text).into_iter().zip(CustomBoard::fields(spec));
        Self { form: Form::of_numbers(fields) }
    }

    fn check(&self, text: Text) -> Result<CustomBoard, String> {
        CustomBoard::check(std::array::from_fn(|field| self.form.value(field)), text)
    }
}

impl Screen for CustomDialog {
    fn mode(&self) -> Mode {
        Mode::Dialog
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        match key {
            ESC => return Reply::Close,
            ENTER if let Ok(board) = self.check(cx.text()) => {
                return Reply::Perform(Action::Deal(board.spec).into());
            }
            _ => self.form.press(key),
        }
        Reply::Stay
    }

    fn point(&mut self, item: usize, gesture: Gesture, _: &mut Context<'_>) -> Reply {
        self.form.point(item, gesture);
        Reply::Stay
    }

    fn paste(&mut self, pasted: &str, _: &mut Context<'_>) -> Option<Reply> {
        self.form.paste(pasted);
        Some(Reply::Stay)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let text = canvas.text;
        let inside = canvas.dialog(area, &tr!(text, "custom-title"), 40, 9);
        let verdict = self.form.draw(canvas, inside);
        match self.check(text) {
            Ok(CustomBoard { density, meter, .. }) => {
                let meter = canvas.meter(inside.width, meter, density.tone.into());
                let density = canvas.wrap(Tone::Faint, &density.words, inside.width);
                canvas.lines(verdict, [meter].into_iter().chain(density));
                canvas.remind(ENTER, tr!(text, "bar-play"));
            }
            Err(fault) => canvas.write(verdict, Tone::Bad, &fault),
        }
        self.form.remind(canvas);
    }
}
