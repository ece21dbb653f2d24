//! Every game played, to take up, watch or export.

use std::time::Duration;

use buscaminas_core::session::Date;
use buscaminas_core::store::{Entry, Status, Variant};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{self, Deletion, Effect, GameAction, History, Message, Pickers};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::Question;
use super::list::{Navigation, Selection};
use super::pickers::PickerBox;
use crate::bindings::{CLEAR_HISTORY, DELETE_GAME, FILTER, HISTORY};
use crate::canvas::{Canvas, Column, page_inside, spread};
use crate::context::Context;
use crate::keys::{ENTER, ESC, Key};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

/// The width from which the table has room for whole headings and dates.
const ROOMY: u16 = 92;

pub(crate) struct HistoryPage {
    history: History,
    selection: Selection,
    pickers: PickerBox,
    /// What the open question is about.
    to_delete: Option<Deletion>,
    today: Date,
}

impl HistoryPage {
    pub(crate) fn new(history: History, cx: &Context<'_>) -> Self {
        Self {
            history,
            selection: Selection::default(),
            pickers: PickerBox::default(),
            to_delete: None,
            today: cx.now.today(),
        }
    }

    /// What can be done with the chosen game, each with its key. The first has Enter.
    fn offers(&self) -> impl Iterator<Item = (GameAction, Key)> {
        let offered = self.history.get(self.selection.chosen).map_or(&[][..], GameAction::offered);
        let others = offered
            .iter()
            .skip(1)
            .filter_map(|&action| Some((action, *HISTORY.keys(action).first()?)));
        offered.first().map(|&first| (first, ENTER)).into_iter().chain(others)
    }

    /// The line that says what is listed, and the table under it.
    fn layout(inside: Rect) -> [Rect; 2] {
        inside.layout(&Layout::vertical([Length(if inside.height > 12 { 2 } else { 1 }), Fill(1)]))
    }

    fn draw_games(&self, canvas: &mut Canvas<'_>, inside: Rect) {
        let (text, [top, area]) = (canvas.text, Self::layout(inside));
        let picked = canvas.span(Tone::Accent, self.history.picked(text).join(" · "));
        let summary = canvas.span(Tone::Faint, self.history.summary(text));
        canvas.put(top, spread(top.width, picked, summary.into()));
        let shown = self.selection.shown.clone().map_while(|row| self.history.get(row));
        let Some(first) = shown.clone().next() else {
            return canvas
                .empty_state(area, &Message::new(ui::Tone::Quiet, tr!(text, "history-no-match")));
        };
        let [time, bbbv, speed, last] =
            self.history.filter().figures(first, text).map(|it| it.name);
        // The last heading is far wider than its figures.
        let last =
            if area.width < ROOMY { last.chars().take(3).chain(['.']).collect() } else { last };
        let columns = [
            Column::words(tr!(text, "heading-board")),
            Column::words(tr!(text, "heading-result")),
            Column::figures(time),
            Column::figures(bbbv),
            Column::figures(speed),
            Column::figures(last),
            Column::words(tr!(text, "heading-played")),
            Column::words(String::new()),
        ];
        let rows = shown.clone().map(|entry| self.cells(canvas, entry, area.width)).collect();
        self.selection.draw_table(canvas, area, columns, rows, self.history.len());
        if shown.clone().any(|entry| entry.assisted) {
            let legend = canvas.caption(&format!("* {}", text.say(&Variant::Assisted)));
            canvas.put(Rect { y: area.bottom(), height: 1, ..area }, legend);
        }
    }

    fn cells(&self, canvas: &Canvas<'_>, entry: &Entry, width: u16) -> [Span<'static>; 8] {
        let text = canvas.text;
        let tone = match entry.status {
            Status::Playing => Tone::Accent,
            ended => ui::Tone::from(ended).into(),
        };
        let variants = entry.variants().into_iter().map(|variant| text.say(&variant));
        let variants =
            entry.player.clone().filter(|name| !name.is_empty()).into_iter().chain(variants);
        let [time, bbbv, speed, last] =
            self.history.filter().figures(entry, text).map(|it| it.value.into());
        let played = if width < ROOMY {
            text.day_or_hour(entry.played_at, self.today)
        } else {
            text.moment(entry.played_at)
        };
        [
            text.say(&entry.title).into(),
            // A narrow table drops the variants, so help is also marked here.
            canvas.span(tone, text.say(&entry.status) + if entry.assisted { "*" } else { "" }),
            time,
            bbbv,
            speed,
            last,
            canvas.span(Tone::Faint, played),
            canvas.span(Tone::Faint, variants.collect::<Vec<_>>().join(", ")),
        ]
    }
}

fn short_label(action: GameAction, text: Text) -> String {
    match action {
        GameAction::PlayBoard => tr!(text, "bar-play"),
        GameAction::EditBoard => tr!(text, "bar-edit"),
        GameAction::Export => tr!(text, "bar-export"),
        _ => text.say(&action).to_lowercase(),
    }
}

impl Screen for HistoryPage {
    fn mode(&self) -> Mode {
        Mode::Page
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        if self.history.has_games() && self.pickers.press(key, &mut self.history, cx) {
            self.selection = Selection::default();
            return Reply::Stay;
        }
        self.update(cx);
        let navigation = self.selection.press(key, self.history.len());
        let entry = self.history.get(self.selection.chosen);
        let offered = entry.map_or(&[][..], GameAction::offered);
        let action = match navigation {
            Some(Navigation::Back) => return Reply::Close,
            Some(Navigation::Choose) => offered.first().copied(),
            None if key == CLEAR_HISTORY && self.history.has_games() => {
                let text = cx.text();
                self.to_delete = Some(Deletion::All);
                return Reply::open(Question::confirm(self.history.confirm_clear(cx.app), text));
            }
            None if let Some(entry) = entry.filter(|_| DELETE_GAME.contains(&key)) => {
                let text = cx.text();
                self.to_delete = Some(Deletion::Game(entry.id));
                return Reply::open(Question::confirm(History::confirm_delete(entry, text), text));
            }
            _ => HISTORY.action(key).filter(|action| offered.contains(action)),
        };
        let wanted = action.zip(entry);
        wanted
            .map_or(Reply::Stay, |(action, entry)| action.perform(entry.id, cx.app, cx.now).into())
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.pickers.is_open {
            self.pickers.point(item, gesture, &mut self.history, cx);
            return Reply::Stay;
        }
        if self.selection.click(item, gesture) { self.press(ENTER, cx) } else { Reply::Stay }
    }

    fn confirmed(&mut self, cx: &mut Context<'_>) -> Vec<Effect> {
        self.to_delete.take().map_or(Vec::new(), |what| self.history.delete(what, cx.app, cx.now))
    }

    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        let [_, table] = Self::layout(page_inside(cx.area));
        let shown = self.selection.scroll(table, self.history.len());
        self.history.look_at(shown, cx.app);
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let text = canvas.text;
        let title = self.selection.title(tr!(text, "do-history"), self.history.len());
        let inside = canvas.page(area, &title);
        if let Some(placeholder) = self.history.placeholder(text) {
            canvas.empty_state(inside, &placeholder);
        } else {
            self.draw_games(canvas, inside);
            if self.pickers.is_open {
                return self.pickers.draw(canvas, area, &self.history);
            }
            let mut offers = self.offers().map(|(action, key)| (key, short_label(action, text)));
            let first = offers.next();
            let delete = first.as_ref().map(|_| (DELETE_GAME[0], tr!(text, "bar-delete-game")));
            let reminders =
                first.into_iter().chain([(FILTER, tr!(text, "bar-filter"))]).chain(delete);
            let (early, late) = match self.history.filter().lists_imported() {
                true => (Some((CLEAR_HISTORY, tr!(text, "bar-remove-imported"))), None),
                false => (None, Some((CLEAR_HISTORY, tr!(text, "bar-clear")))),
            };
            let reminders = reminders.chain(early).chain(offers).chain(late);
            reminders.for_each(|(key, label)| canvas.remind(key, label));
        }
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
