//! The records of each kind of board, with the best times and the trend of the latest wins.

use std::time::Duration;

use buscaminas_core::session::Date;
use buscaminas_core::store::{Record, Score};
use buscaminas_core::tr;
use buscaminas_core::ui::{Figure, Pickers, Records};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Sparkline;

use super::list::{Navigation, Selection};
use super::pickers::{self, PickerBox};
use super::ranked::RankedPage;
use crate::bindings::FILTER;
use crate::canvas::{Canvas, Column, extent, page_inside, spread};
use crate::context::Context;
use crate::keys::{DOWN, ENTER, ESC, Key, LEFT, RIGHT, UP};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

/// The first of a group's figures, which its row of the table has.
const TABLED_FIGURES: usize = 3;
const BEST_WINS: usize = 5;
const DETAIL_ROWS: u16 = 13;
const GAP: u16 = 4;

pub(crate) struct RecordsPage {
    records: Records,
    selection: Selection,
    pickers: PickerBox,
    today: Date,
}

impl RecordsPage {
    pub(crate) fn load(cx: &mut Context<'_>) -> Self {
        let records = Records::load(cx.app);
        Self {
            selection: Selection { chosen: records.chosen(), ..Selection::default() },
            records,
            pickers: PickerBox::default(),
            today: cx.now.today(),
        }
    }

    /// The table, and the details under it.
    fn layout(&self, inside: Rect) -> [Rect; 2] {
        let all = extent(self.records.groups().len()) + 1;
        let rows = inside.height.saturating_sub(DETAIL_ROWS).max(4).min(all);
        let [table, details] = inside.layout(&Layout::vertical([Length(rows + 1), Fill(1)]));
        [
            Rect { height: rows.min(table.height), ..table },
            Rect { height: details.height.min(DETAIL_ROWS), ..details },
        ]
    }

    fn draw_table(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let text = canvas.text;
        let columns = [
            Column::words(tr!(text, "heading-board")),
            Column::figures(tr!(text, "records-best-time")),
            Column::figures(tr!(text, "records-games")),
            Column::figures(tr!(text, "records-wins")),
            Column::figures("%".into()),
        ];
        let cells = |record: &Record| -> [Span<'_>; 5] {
            [
                text.say(&record.group).into(),
                canvas
                    .span(Tone::Good, record.best_time.map_or("–".into(), |time| text.time(time))),
                record.games.to_string().into(),
                record.wins.to_string().into(),
                canvas.span(Tone::Faint, text.percent(record.win_rate(), 0)),
            ]
        };
        let groups = self.records.groups();
        let rows = groups[self.selection.shown.clone()].iter().map(cells).collect();
        self.selection.draw_table(canvas, area, columns, rows, groups.len());
    }

    fn draw_details(&self, canvas: &mut Canvas<'_>, area: Rect, record: &Record) {
        let text = canvas.text;
        // The table may have had to cut the name.
        let name = [text.say(&record.group)].into_iter().chain(self.records.picked(text));
        let name = name.chain(self.records.restarts(text)).collect::<Vec<_>>().join(" · ");
        let name = canvas.wrap(Tone::Accent, &name, area.width);
        let rows = Layout::vertical([Length(extent(name.len())), Length(7), Fill(1)]);
        let [top, middle, trend] = area.layout(&rows);
        let [left, right] = middle.layout(&Layout::horizontal([Fill(1); 2]).spacing(GAP));
        canvas.lines(top, name);
        let figures = self.records.figures(text).into_iter().skip(TABLED_FIGURES);
        draw_figures(canvas, left, tr!(text, "do-records"), figures);
        let ranking = self.records.ranking();
        let times = self.records.ranked().iter().take(BEST_WINS).map(|win| {
            let (day, bbbv) =
                (text.day_or_hour(win.ended_at, self.today), self.records.bbbv(win, text));
            Figure::new(format!("{day:10}  3BV {bbbv}"), ranking.figure(win, text))
        });
        match self.records.why_no_times(text) {
            Some(why) => canvas.write(right, Tone::Faint, &why),
            None => draw_figures(canvas, right, ranking.title(text), times),
        }
        self.draw_trend(canvas, trend);
    }

    fn draw_trend(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let text = canvas.text;
        let latest = self.records.latest_wins();
        let shown = &latest[latest.len().saturating_sub(area.width.into())..];
        let ranking = self.records.ranking();
        let rising =
            |one: &&Score, other: &&Score| ranking.value(one).total_cmp(&ranking.value(other));
        let (Some(least), Some(most), 2..) =
            (shown.iter().min_by(rising), shown.iter().max_by(rising), shown.len())
        else {
            return;
        };
        let title = tr!(
            text,
            "record-trend",
            count = shown.len(),
            least = ranking.figure(least, text),
            most = ranking.figure(most, text)
        );
        let [heading, chart] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        canvas.put(heading, canvas.heading(title, area.width));
        let width = (usize::from(area.width) / shown.len()).min(3);
        // Each bar is at least a sliver high, and wide ones have a gap after them.
        let height = |win| (ranking.value(win).max(ranking.value(most) / 8.0) * 1000.0) as u64;
        let bars = shown.iter().flat_map(|win| {
            (0..width).map(move |x| if x == width - 1 && x > 0 { 0 } else { height(win) })
        });
        canvas.put(chart, Sparkline::default().data(bars).style(canvas.look.style(Tone::Accent)));
    }
}

fn draw_figures(
    canvas: &mut Canvas<'_>,
    area: Rect,
    heading: String,
    figures: impl IntoIterator<Item = Figure>,
) {
    let mut lines = vec![canvas.heading(heading, area.width)];
    for Figure { name, value, .. } in figures {
        lines.push(spread(area.width, canvas.span(Tone::Faint, name), value.into()));
    }
    canvas.lines(area, lines);
}

impl Screen for RecordsPage {
    fn mode(&self) -> Mode {
        Mode::Page
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        let has_groups = !self.records.groups().is_empty();
        if has_groups && self.pickers.press(key, &mut self.records, cx) {
            return Reply::Stay;
        }
        match (self.selection.press(key, self.records.groups().len()), self.records.ranked()) {
            (Some(Navigation::Back), _) => return Reply::Close,
            (Some(Navigation::Choose), [_, ..]) => {
                return Reply::open(RankedPage::of(&self.records, cx.text()));
            }
            (Some(Navigation::Turn(steps)), _) => {
                pickers::turn(&self.records.pickers(cx.text())[0], steps, &mut self.records, cx);
            }
            (Some(Navigation::Move(_)), _) => self.records.choose(self.selection.chosen),
            _ => {}
        }
        Reply::Stay
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.pickers.is_open {
            self.pickers.point(item, gesture, &mut self.records, cx);
        } else if gesture == Gesture::Click {
            self.selection.chosen = item;
            self.records.choose(item);
        }
        Reply::Stay
    }

    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        let [table, _] = self.layout(page_inside(cx.area));
        self.selection.scroll(table, self.records.groups().len());
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let (text, groups) = (canvas.text, self.records.groups());
        let inside =
            canvas.page(area, &self.selection.title(tr!(text, "do-records"), groups.len()));
        if let Some(placeholder) = self.records.placeholder(text) {
            canvas.empty_state(inside, &placeholder);
        } else {
            let [table, details] = self.layout(inside);
            self.draw_table(canvas, table);
            self.draw_details(canvas, details, &groups[self.records.chosen()]);
            if self.pickers.is_open {
                return self.pickers.draw(canvas, area, &self.records);
            }
            canvas.remind_of(&[UP, DOWN], tr!(text, "bar-move"));
            canvas.remind_of(&[LEFT, RIGHT], tr!(text, "bar-rank-by"));
            canvas.remind(FILTER, tr!(text, "bar-filter"));
            if !self.records.ranked().is_empty() {
                canvas.remind(ENTER, tr!(text, "bar-best-wins"));
            }
        }
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
