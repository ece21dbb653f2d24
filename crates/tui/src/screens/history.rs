//! Every game played, to take up, watch or export.

use std::ops::Range;
use std::time::Duration;

use buscaminas_core::app::App;
use buscaminas_core::replay::Replay;
use buscaminas_core::session::Phase;
use buscaminas_core::store::{Entry, Status, StoreError, Variant};
use buscaminas_core::tr;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::list::{Navigation, Scroll, Selection};
use super::{Question, Viewer};
use crate::bindings::play::Action;
use crate::canvas::{Canvas, Column, page_inside};
use crate::context::Context;
use crate::keys::{ENTER, ESC, Key, SAVE, letter};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

const WATCH: Key = letter('e');
const CLEAR: Key = letter('C');

#[derive(Default)]
pub(crate) struct History {
    selection: Selection,
    scroll: Scroll,
    len: usize,
    /// The rows on the screen, each with its place in the whole history.
    page: Vec<(usize, Entry)>,
    fault: Option<StoreError>,
}

impl History {
    fn load(&mut self, cx: &mut Context<'_>) -> Result<(), StoreError> {
        self.page.clear();
        self.len = cx.app.games().history_len()?;
        self.selection.0 = self.selection.0.min(self.len.saturating_sub(1));
        let shown = self.shown(page_inside(cx.area));
        self.page = shown.clone().zip(cx.app.games().history(shown.start, shown.len())?).collect();
        Ok(())
    }

    /// The rows that `table` has room for, under its heading.
    fn shown(&self, table: Rect) -> Range<usize> {
        self.scroll.shown(self.selection, table.height.saturating_sub(1), self.len)
    }

    fn chosen(&self) -> Option<&Entry> {
        self.page.iter().find(|&&(number, _)| number == self.selection.0).map(|(_, entry)| entry)
    }

    fn replay(&self, cx: &mut Context<'_>) -> Option<Replay> {
        let replay = cx.app.games().replay(self.chosen()?.id);
        cx.or_tell(replay)
    }

    fn act(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Reply> {
        let unfinished =
            self.chosen().filter(|entry| entry.status == Status::Playing).map(|entry| entry.id);
        Some(match (self.selection.press(key, self.len), key, unfinished) {
            (Some(Navigation::Back), ..) => Reply::Close,
            (Some(Navigation::Choose), _, Some(id)) => {
                let resumed = cx.app.resume(id, cx.now);
                cx.or_tell(resumed)?;
                let is_paused = cx.app.view(cx.now).phase() == Phase::Paused;
                if is_paused { Reply::Perform(Action::Pause) } else { Reply::Game }
            }
            (Some(Navigation::Choose), ..) | (_, WATCH, _) => {
                Reply::open(Viewer::new(self.replay(cx)?, cx).secret_if(unfinished.is_some()))
            }
            (_, SAVE, _) => Reply::open(Question::export(cx.text(), &self.replay(cx)?)),
            (_, CLEAR, _) if self.len > 0 => {
                Reply::open(Question::clear_history(cx.text(), self.len))
            }
            _ => Reply::Stay,
        })
    }
}

fn cells(canvas: &Canvas<'_>, entry: &Entry) -> [Span<'static>; 6] {
    let text = canvas.text;
    let tone = match entry.status {
        Status::Playing => Tone::Accent,
        Status::Won => Tone::Good,
        Status::Lost => Tone::Bad,
        Status::Quit => Tone::Faint,
    };
    let remarks = entry.variants().into_iter().map(|variant| text.say(&variant));
    [
        text.say(&entry.title).into(),
        // A narrow table drops the remarks, so help is also marked here.
        canvas.span(tone, text.say(&entry.status) + if entry.assisted { "*" } else { "" }),
        text.time(entry.time).into(),
        canvas.span(Tone::Faint, text.moment(entry.played_at)),
        entry.interactions.to_string().into(),
        canvas.span(Tone::Faint, remarks.collect::<Vec<_>>().join(", ")),
    ]
}

/// Explains the star, in the row under `table`.
fn draw_legend(canvas: &mut Canvas<'_>, table: Rect) {
    let legend = canvas.caption(&format!("* {}", canvas.text.say(&Variant::Assisted)));
    canvas.put(Rect { y: table.bottom(), height: 1, ..table }, legend);
}

impl Screen for History {
    fn mode(&self) -> Mode {
        Mode::Page
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        self.update(cx);
        self.act(key, cx).unwrap_or(Reply::Stay)
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.selection.click(item, gesture) { self.press(ENTER, cx) } else { Reply::Stay }
    }

    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        self.fault = self.load(cx).err();
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &App) {
        let text = canvas.text;
        let inside = canvas.page(area, &self.selection.title(tr!(text, "do-history"), self.len));
        match (&self.fault, self.chosen()) {
            (Some(fault), _) => canvas.empty_state(inside, Tone::Bad, text.say(fault)),
            (None, None) => {
                canvas.empty_state(inside, Tone::Faint, tr!(text, "history-empty-explained"));
            }
            (None, Some(chosen)) => {
                let columns = [
                    Column::words(tr!(text, "head-board")),
                    Column::words(tr!(text, "head-result")),
                    Column::figures(tr!(text, "figure-time")),
                    Column::words(tr!(text, "head-when")),
                    Column::figures(tr!(text, "head-interactions")),
                    Column::words(String::new()),
                ];
                let rows = self.page.iter().map(|(_, entry)| cells(canvas, entry)).collect();
                canvas.table(inside, columns, rows, self.shown(inside).start, self.selection.0);
                canvas.scrollbar(inside, self.shown(inside), self.len);
                if self.page.iter().any(|(_, entry)| entry.assisted) {
                    draw_legend(canvas, inside);
                }
                if chosen.status == Status::Playing {
                    canvas.remind(ENTER, tr!(text, "bar-resume"));
                    canvas.remind(WATCH, tr!(text, "bar-watch"));
                } else {
                    canvas.remind(ENTER, tr!(text, "bar-watch"));
                }
                canvas.remind(SAVE, tr!(text, "bar-export"));
                canvas.remind(CLEAR, tr!(text, "bar-clear"));
            }
        }
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
