//! Every game played, to take up, watch or export.

use std::time::Duration;

use buscaminas_core::app::App;
use buscaminas_core::store::{Entry, Status, Variant};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{self, Effect, GameAction, History};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::Question;
use super::list::{Navigation, Selection};
use crate::bindings::{CLEAR_HISTORY, HISTORY};
use crate::canvas::{Canvas, Column, page_inside};
use crate::context::Context;
use crate::keys::{ENTER, ESC, Key};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

pub(crate) struct HistoryPage {
    history: History,
    selection: Selection,
}

impl HistoryPage {
    pub(crate) fn load(app: &mut App) -> Self {
        Self { history: History::load(app), selection: Selection::default() }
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

    fn draw_table(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (text, shown) = (canvas.text, self.selection.shown.clone());
        let columns = [
            Column::words(tr!(text, "heading-board")),
            Column::words(tr!(text, "heading-result")),
            Column::figures(tr!(text, "figure-time")),
            Column::words(tr!(text, "heading-played")),
            Column::figures(tr!(text, "head-interactions")),
            Column::words(String::new()),
        ];
        let entries = || shown.clone().map_while(|row| self.history.get(row));
        let rows = entries().map(|entry| cells(canvas, entry)).collect();
        self.selection.draw_table(canvas, area, columns, rows, self.history.len());
        if entries().any(|entry| entry.assisted) {
            let legend = canvas.caption(&format!("* {}", text.say(&Variant::Assisted)));
            canvas.put(Rect { y: area.bottom(), height: 1, ..area }, legend);
        }
    }
}

fn cells(canvas: &Canvas<'_>, entry: &Entry) -> [Span<'static>; 6] {
    let text = canvas.text;
    let tone = match entry.status {
        Status::Playing => Tone::Accent,
        ended => ui::Tone::from(ended).into(),
    };
    let variants = entry.variants().into_iter().map(|variant| text.say(&variant));
    [
        text.say(&entry.title).into(),
        // A narrow table drops the variants, so help is also marked here.
        canvas.span(tone, text.say(&entry.status) + if entry.assisted { "*" } else { "" }),
        text.time(entry.time).into(),
        canvas.span(Tone::Faint, text.moment(entry.played_at)),
        entry.interactions.to_string().into(),
        canvas.span(Tone::Faint, variants.collect::<Vec<_>>().join(", ")),
    ]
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
        self.update(cx);
        let navigation = self.selection.press(key, self.history.len());
        let entry = self.history.get(self.selection.chosen);
        let offered = entry.map_or(&[][..], GameAction::offered);
        let action = match navigation {
            Some(Navigation::Back) => return Reply::Close,
            Some(Navigation::Choose) => offered.first().copied(),
            None if key == CLEAR_HISTORY && !self.history.is_empty() => {
                let text = cx.text();
                return Reply::open(Question::confirm(self.history.confirm_clear(text), text));
            }
            _ => HISTORY.action(key).filter(|action| offered.contains(action)),
        };
        let wanted = action.zip(entry);
        wanted
            .map_or(Reply::Stay, |(action, entry)| action.perform(entry.id, cx.app, cx.now).into())
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.selection.click(item, gesture) { self.press(ENTER, cx) } else { Reply::Stay }
    }

    fn confirmed(&mut self, cx: &mut Context<'_>) -> Vec<Effect> {
        self.history.clear(cx.app)
    }

    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        let shown = self.selection.scroll(page_inside(cx.area), self.history.len());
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
            self.draw_table(canvas, inside);
            self.offers().for_each(|(action, key)| canvas.remind(key, short_label(action, text)));
            canvas.remind(CLEAR_HISTORY, tr!(text, "bar-clear"));
        }
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
