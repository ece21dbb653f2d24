//! The settings, which the window and the console share.

use buscaminas_core::app::App;
use buscaminas_core::rules::{FirstProbe, WinRule};
use buscaminas_core::store::{Pace, Theme};
use buscaminas_core::text::{Language, Say, Text};
use buscaminas_core::tr;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::list::{Navigation, Selection, cycle};
use crate::canvas::{Canvas, extent, menu_row};
use crate::context::Context;
use crate::keys::{DOWN, ENTER, ESC, Key, LEFT, RIGHT, UP};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

#[derive(Default)]
pub(crate) struct Settings {
    selection: Selection,
}

#[derive(Clone, Copy)]
enum Setting {
    Language,
    Theme,
    NoGuess,
    FirstProbe,
    FlagsWin,
    Expansion,
    QuestionMarks,
    ClickChords,
    BotPace,
}

const SETTINGS: [Setting; 9] = [
    Setting::Language,
    Setting::Theme,
    Setting::NoGuess,
    Setting::FirstProbe,
    Setting::FlagsWin,
    Setting::Expansion,
    Setting::QuestionMarks,
    Setting::ClickChords,
    Setting::BotPace,
];

impl Setting {
    fn turn(self, steps: isize, cx: &mut Context<'_>) {
        let (saved, mut options) = (cx.app.settings().clone(), cx.app.options());
        match self {
            Self::Language => {
                let all: Vec<_> =
                    [None].into_iter().chain(Language::ALL.iter().copied().map(Some)).collect();
                cx.app.set_language(cycle(&all, saved.language, steps));
            }
            Self::Theme => {
                cx.app.change_settings(|new| new.theme = cycle(Theme::ALL, saved.theme, steps));
            }
            Self::BotPace => cx
                .app
                .change_settings(|new| new.bot_pace = cycle(&Pace::ALL, saved.bot_pace, steps)),
            Self::ClickChords => {
                cx.app.change_settings(|new| new.click_chords = !saved.click_chords);
            }
            Self::NoGuess => options.no_guess = !options.no_guess,
            Self::FirstProbe => {
                options.first_probe = cycle(&FirstProbe::ALL, options.first_probe, steps);
            }
            Self::FlagsWin => options.win = cycle(&WinRule::ALL, options.win, steps),
            Self::Expansion => options.expansion = !options.expansion,
            Self::QuestionMarks => options.question_marks = !options.question_marks,
        }
        if options != cx.app.options() {
            cx.app.set_options(options, cx.now);
        }
    }

    fn value(self, canvas: &Canvas<'_>, app: &App) -> Line<'static> {
        let (text, saved, options) = (canvas.text, app.settings(), app.options());
        let choice = |name: String| {
            canvas.span(Tone::Faint, "‹ ")
                + canvas.span(Tone::Accent, name)
                + canvas.span(Tone::Faint, " ›")
        };
        match self {
            Self::Language => choice(saved.language.map_or_else(
                || tr!(text, "settings-system-language"),
                |language| language.own_name().into(),
            )),
            Self::Theme => choice(text.say(&saved.theme)),
            Self::BotPace => choice(text.say(&saved.bot_pace)),
            Self::FirstProbe => choice(text.say(&options.first_probe)),
            Self::ClickChords => canvas.switch(saved.click_chords).into(),
            Self::NoGuess => canvas.switch(options.no_guess).into(),
            Self::FlagsWin => canvas.switch(options.win == WinRule::Conjecture).into(),
            Self::Expansion => canvas.switch(options.expansion).into(),
            Self::QuestionMarks => canvas.switch(options.question_marks).into(),
        }
    }
}

impl Say for Setting {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Language => tr!(text, "settings-language"),
            Self::Theme => tr!(text, "settings-theme"),
            Self::NoGuess => tr!(text, "settings-no-guess"),
            Self::FirstProbe => tr!(text, "settings-first-probe"),
            Self::FlagsWin => tr!(text, "settings-flags-win"),
            Self::Expansion => tr!(text, "settings-expansion"),
            Self::QuestionMarks => tr!(text, "settings-question-marks"),
            Self::ClickChords => tr!(text, "settings-click-chords"),
            Self::BotPace => tr!(text, "settings-bot-pace"),
        }
    }
}

impl Screen for Settings {
    fn mode(&self) -> Mode {
        Mode::Dialog
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        match self.selection.press(key, SETTINGS.len()) {
            Some(Navigation::Turn(steps)) => SETTINGS[self.selection.0].turn(steps, cx),
            Some(Navigation::Choose) => SETTINGS[self.selection.0].turn(1, cx),
            Some(Navigation::Back) => return Reply::Close,
            Some(Navigation::Move(_)) | None => {}
        }
        Reply::Stay
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.selection.hover(item, gesture) { self.press(ENTER, cx) } else { Reply::Stay }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, app: &App) {
        let (text, rows) = (canvas.text, extent(SETTINGS.len()));
        let inside = canvas.dialog(area, &tr!(text, "do-settings"), 56, rows + 3);
        let [list, advice] = inside.layout(&Layout::vertical([Length(rows + 1), Fill(1)]));
        let rows = SETTINGS.iter().enumerate().map(|(number, setting)| {
            (Some(number), menu_row(list.width, text.say(setting), setting.value(canvas, app)))
        });
        canvas.menu(list, rows.collect(), self.selection.0);
        let options = app.options();
        if app.options_wait() {
            canvas.write(advice, Tone::Caution, &tr!(text, "options-wait"));
        } else if options.no_guess && options.first_probe != FirstProbe::Opening {
            canvas.write(advice, Tone::Caution, &tr!(text, "settings-no-guess-opens"));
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
