//! The records of each kind of board, with the best times and the trend of the latest wins.

use std::time::Duration;

use buscaminas_core::app::App;
use buscaminas_core::store::{Record, Score, StoreError};
use buscaminas_core::tr;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Sparkline;

use super::Viewer;
use super::list::{Navigation, Scroll, Selection};
use crate::canvas::{Canvas, Column, extent, spread};
use crate::context::Context;
use crate::keys::{DOWN, ENTER, ESC, Key, UP};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

const BEST_TIMES: u32 = 5;
const LATEST_WINS: u32 = 100;
const DETAIL_ROWS: u16 = 13;
const GAP: u16 = 4;

pub(crate) struct Records {
    records: Result<Vec<Record>, StoreError>,
    selection: Selection,
    scroll: Scroll,
    /// The chosen group's wins.
    fastest: Vec<Score>,
    latest: Vec<Score>,
}

impl Records {
    /// Opens on the group of the current game, if that has a record.
    pub(crate) fn load(cx: &mut Context<'_>) -> Self {
        let (selection, scroll, fastest, latest) = Default::default();
        let mut screen =
            Self { records: cx.app.games().records(), selection, scroll, fastest, latest };
        let current = screen.all().iter().position(|record| cx.app.is_in(&record.group));
        screen.selection = Selection(current.unwrap_or_default());
        screen.load_scores(cx);
        screen
    }

    fn all(&self) -> &[Record] {
        self.records.as_deref().unwrap_or_default()
    }

    fn load_scores(&mut self, cx: &mut Context<'_>) {
        let Some(Record { group, .. }) = self.all().get(self.selection.0) else { return };
        let games = cx.app.games();
        let scores = games
            .best_times(group, BEST_TIMES)
            .and_then(|fastest| Ok((fastest, games.latest_wins(group, LATEST_WINS)?)));
        (self.fastest, self.latest) = cx.or_tell(scores).unwrap_or_default();
    }

    fn watch_best(&self, cx: &mut Context<'_>) -> Option<Reply> {
        let replay = cx.app.games().replay(self.fastest.first()?.game);
        Some(Reply::open(Viewer::new(cx.or_tell(replay)?, cx)))
    }

    fn draw_table(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let text = canvas.text;
        let columns = [
            Column::words(tr!(text, "head-board")),
            Column::figures(tr!(text, "records-best-time")),
            Column::figures(tr!(text, "records-games")),
            Column::figures(tr!(text, "records-wins")),
            Column::figures("%".into()),
        ];
        let cells = |record: &Record| -> [Span<'_>; 5] {
            [
                text.say(&record.group).into(),
                canvas.span(Tone::Good, or_dash(record.best_time.map(|time| text.time(time)))),
                record.games.to_string().into(),
                record.wins.to_string().into(),
                canvas.span(Tone::Faint, text.percent(record.win_rate(), 0)),
            ]
        };
        let shown =
            self.scroll.shown(self.selection, area.height.saturating_sub(1), self.all().len());
        let rows = self.all()[shown.clone()].iter().map(cells).collect();
        canvas.table(area, columns, rows, shown.start, self.selection.0);
        canvas.scrollbar(area, shown, self.all().len());
    }

    fn draw_details(&self, canvas: &mut Canvas<'_>, area: Rect, record: &Record) {
        let text = canvas.text;
        // The table may have had to cut the name.
        let name = canvas.wrap(Tone::Accent, &text.say(&record.group), area.width);
        let rows = Layout::vertical([Length(extent(name.len())), Length(7), Fill(1)]);
        let [top, middle, trend] = area.layout(&rows);
        let [left, right] = middle.layout(&Layout::horizontal([Fill(1); 2]).spacing(GAP));
        canvas.lines(top, name);
        let figures = [
            (tr!(text, "records-streak"), Some(record.streak.to_string())),
            (tr!(text, "records-best-streak"), Some(record.best_streak.to_string())),
            (
                tr!(text, "records-fewest"),
                record.fewest_interactions.map(|count| count.to_string()),
            ),
            (
                tr!(text, "records-best-speed"),
                record.best_speed.map(|speed| text.decimal(speed, 2)),
            ),
            (
                tr!(text, "records-best-efficiency"),
                record.best_efficiency.map(|share| text.percent(share, 0)),
            ),
        ];
        draw_figures(
            canvas,
            left,
            tr!(text, "do-records"),
            figures.map(|(name, value)| (name, or_dash(value))),
        );
        let ranked = self.fastest.iter().zip(1..);
        let times = ranked.map(|(score, rank)| {
            (format!("{rank}. {}", text.moment(score.ended_at)), text.time(score.time))
        });
        if !self.fastest.is_empty() {
            draw_figures(canvas, right, tr!(text, "records-best-times"), times);
        }
        self.draw_trend(canvas, trend);
    }

    fn draw_trend(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let text = canvas.text;
        let shown = &self.latest[self.latest.len().saturating_sub(area.width.into())..];
        let times = || shown.iter().map(|score| score.time);
        let (Some(fastest), Some(slowest), 2..) = (times().min(), times().max(), shown.len())
        else {
            return;
        };
        let title = tr!(
            text,
            "record-trend",
            count = shown.len(),
            fastest = text.time(fastest),
            slowest = text.time(slowest)
        );
        let [heading, chart] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        canvas.put(heading, canvas.heading(title, area.width));
        let width = (usize::from(area.width) / shown.len()).min(3);
        // Each bar is at least a sliver high, and wide ones have a gap after them.
        let height = |time: Duration| time.max(slowest / 8).as_millis() as u64;
        let bars = times().flat_map(|time| {
            (0..width).map(move |x| if x == width - 1 && x > 0 { 0 } else { height(time) })
        });
        canvas.put(chart, Sparkline::default().data(bars).style(canvas.look.style(Tone::Accent)));
    }
}

fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "–".into())
}

fn draw_figures(
    canvas: &mut Canvas<'_>,
    area: Rect,
    heading: String,
    figures: impl IntoIterator<Item = (String, String)>,
) {
    let mut lines = vec![canvas.heading(heading, area.width)];
    for (name, figure) in figures {
        lines.push(spread(area.width, canvas.span(Tone::Faint, name), figure.into()));
    }
    canvas.lines(area, lines);
}

impl Screen for Records {
    fn mode(&self) -> Mode {
        Mode::Page
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        let len = self.all().len();
        match self.selection.press(key, len) {
            Some(Navigation::Back) => return Reply::Close,
            Some(Navigation::Choose) => return self.watch_best(cx).unwrap_or(Reply::Stay),
            Some(Navigation::Move(_)) => self.load_scores(cx),
            Some(Navigation::Turn(_)) | None => {}
        }
        Reply::Stay
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if gesture == Gesture::Click {
            self.selection.0 = item;
            self.load_scores(cx);
        }
        Reply::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &App) {
        let (text, len) = (canvas.text, self.all().len());
        let inside = canvas.page(area, &self.selection.title(tr!(text, "do-records"), len));
        match (&self.records, self.all().get(self.selection.0)) {
            (Err(fault), _) => canvas.empty_state(inside, Tone::Bad, text.say(fault)),
            (Ok(_), None) => {
                canvas.empty_state(inside, Tone::Faint, tr!(text, "records-empty-explained"));
            }
            (Ok(_), Some(record)) => {
                let table_rows =
                    inside.height.saturating_sub(DETAIL_ROWS).max(4).min(extent(len) + 1);
                let [table, _, details] =
                    inside.layout(&Layout::vertical([Length(table_rows), Length(1), Fill(1)]));
                self.draw_table(canvas, table);
                self.draw_details(
                    canvas,
                    Rect { height: details.height.min(DETAIL_ROWS), ..details },
                    record,
                );
                canvas.remind_of(&[UP, DOWN], tr!(text, "bar-move"));
                if !self.fastest.is_empty() {
                    canvas.remind(ENTER, tr!(text, "bar-watch-best"));
                }
            }
        }
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
