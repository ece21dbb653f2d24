//! The settings, which the window and the console share.

use buscaminas_core::app::App;
use buscaminas_core::tr;
use buscaminas_core::ui::{Choice, Program, Setting};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::list::{Navigation, Selection, cycle};
use crate::canvas::{Canvas, dialog_width, extent, menu_row};
use crate::context::Context;
use crate::keys::{DOWN, ENTER, ESC, Key, LEFT, RIGHT, UP};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

const WIDTH: u16 = 60;

#[derive(Default)]
pub(crate) struct SettingsDialog {
    selection: Selection,
}

fn settings() -> Vec<Setting> {
    Setting::of(Program::Terminal).collect()
}

fn value(setting: Setting, canvas: &Canvas<'_>, app: &App) -> Line<'static> {
    let (mut choices, chosen) = (setting.choices(canvas.text), setting.chosen(app));
    if Choice::is_switch(&choices) {
        return canvas.switch(chosen == 1).into();
    }
    canvas.dial(choices.swap_remove(chosen).label)
}

impl Screen for SettingsDialog {
    fn mode(&self) -> Mode {
        Mode::Dialog
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        let settings = settings();
        let steps = match self.selection.press(key, settings.len()) {
            Some(Navigation::Turn(steps)) => steps,
            Some(Navigation::Choose) => 1,
            Some(Navigation::Back) => return Reply::Close,
            Some(Navigation::Move(_)) | None => return Reply::Stay,
        };
        let setting = settings[self.selection.chosen];
        let next = cycle(setting.chosen(cx.app), steps, setting.choices(cx.text()).len());
        setting.choose(next, cx.app, cx.now);
        Reply::Stay
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.selection.hover(item, gesture) { self.press(ENTER, cx) } else { Reply::Stay }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context<'_>) {
        let app = &*cx.app;
        let (text, width) = (canvas.text, dialog_width(area, WIDTH));
        let (mut rows, mut numbers) = (Vec::new(), 0..);
        for (section, settings) in Setting::sections(Program::Terminal) {
            rows.push((None, canvas.heading(text.say(&section), width)));
            rows.extend(settings.into_iter().map(|setting| {
                let name = text.say(&setting).into();
                (numbers.next(), menu_row(width, name, value(setting, canvas, app)))
            }));
        }
        let height = extent(rows.len());
        let inside = canvas.dialog(area, &tr!(text, "do-settings"), width, height + 3);
        let [list, advice] = inside.layout(&Layout::vertical([Fill(1), Length(2)]));
        canvas.menu(list, rows, self.selection.chosen);
        if let Some(caveat) = Setting::caveat(app) {
            canvas.write(advice, caveat.tone.into(), &caveat.words);
        } else if app.settings().win.is_none() {
            canvas.write(advice, Tone::Faint, &tr!(text, "settings-shared-but-win"));
        } else {
            canvas.write(advice, Tone::Faint, &tr!(text, "settings-shared"));
        }
        canvas.remind_of(&[UP, DOWN], tr!(text, "bar-move"));
        canvas.remind_of(&[LEFT, RIGHT], tr!(text, "bar-change"));
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
