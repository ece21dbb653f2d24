//! A board of the player's own size, checked as it is typed.

use buscaminas_core::app::App;
use buscaminas_core::rules::Spec;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, CustomBoard};
use crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::field::Field;
use super::list::cycle;
use crate::canvas::{Canvas, Target};
use crate::context::Context;
use crate::keys::{BACK_TAB, DOWN, ENTER, ESC, Key, TAB, UP, letter};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

const MAX_DIGITS: usize = 7;

pub(crate) struct CustomDialog {
    /// Rows, columns and mines.
    fields: [Field; 3],
    focus: usize,
    /// Whether the focused field is as it was found, so that a digit replaces it.
    is_fresh: bool,
}

impl CustomDialog {
    pub(crate) fn like(spec: Spec) -> Self {
        Self { fields: CustomBoard::fields(spec).map(Field::new), focus: 0, is_fresh: true }
    }

    fn focus_on(&mut self, field: usize) {
        (self.focus, self.is_fresh) = (field, true);
    }

    fn edit(&mut self, key: Key) {
        let field = &mut self.fields[self.focus];
        match key.code {
            KeyCode::Char(digit) if key == letter(digit) && !digit.is_ascii_digit() => return,
            KeyCode::Char(_) if self.is_fresh => *field = Field::default(),
            _ => {}
        }
        field.press(key, MAX_DIGITS);
        self.is_fresh = false;
    }

    fn check(&self, text: Text) -> Result<CustomBoard, String> {
        CustomBoard::check(self.fields.each_ref().map(Field::value), text)
    }
}

impl Screen for CustomDialog {
    fn mode(&self) -> Mode {
        Mode::Dialog
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        match key {
            ESC => return Reply::Close,
            TAB | DOWN => self.focus_on(cycle(self.focus, 1, self.fields.len())),
            BACK_TAB | UP => self.focus_on(cycle(self.focus, -1, self.fields.len())),
            ENTER if let Ok(board) = self.check(cx.text()) => {
                return Reply::Perform(Action::Deal(board.spec).into());
            }
            ENTER => {}
            _ => self.edit(key),
        }
        Reply::Stay
    }

    fn point(&mut self, item: usize, gesture: Gesture, _: &mut Context<'_>) -> Reply {
        if gesture == Gesture::Click {
            self.focus_on(item);
        }
        Reply::Stay
    }

    fn paste(&mut self, pasted: &str, _: &mut Context<'_>) -> Option<Reply> {
        pasted.trim().chars().take(MAX_DIGITS).for_each(|digit| self.edit(letter(digit)));
        Some(Reply::Stay)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &App) {
        let text = canvas.text;
        let inside = canvas.dialog(area, &tr!(text, "custom-title"), 40, 9);
        let spacing = 1 + u16::from(inside.height >= 9);
        let [form, verdict] = inside.layout(&Layout::vertical([Length(3 * spacing), Fill(1)]));
        let rows = form.rows().step_by(spacing.into());
        for (number, (name, row)) in CustomBoard::labels(text).into_iter().zip(rows).enumerate() {
            let has_focus = number == self.focus;
            canvas.hotspot(row, Target::Item(number));
            let label = if has_focus {
                canvas.key_name(format!("▸ {name}"))
            } else {
                format!("  {name}").into()
            };
            let [name, field, _] =
                row.layout(&Layout::horizontal([Length(13), Length(9), Fill(1)]));
            canvas.put(name, label);
            self.fields[number].draw(canvas, field, has_focus);
        }
        match self.check(text) {
            Ok(CustomBoard { density, meter, .. }) => {
                let meter = canvas.meter(inside.width, meter, density.tone.into());
                let density = canvas.wrap(Tone::Faint, &density.words, inside.width);
                canvas.lines(verdict, [meter].into_iter().chain(density));
                canvas.remind(ENTER, tr!(text, "bar-play"));
            }
            Err(fault) => canvas.write(verdict, Tone::Bad, &fault),
        }
        canvas.remind(TAB, tr!(text, "bar-next-field"));
        canvas.remind(ESC, tr!(text, "bar-cancel"));
    }
}
