//! A group's best wins in full, any of which can be watched.

use std::time::Duration;

use buscaminas_core::store::GameId;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{GameAction, Ranking, Records};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::list::{Navigation, Selection};
use crate::canvas::{Canvas, Column, page_inside};
use crate::context::Context;
use crate::keys::{ENTER, ESC, Key};
use crate::screen::{Gesture, Mode, Reply, Screen};

pub(super) struct RankedPage {
    title: String,
    legend: Option<String>,
    wins: Vec<(GameId, [String; 5])>,
    selection: Selection,
}

impl RankedPage {
    pub(super) fn of(records: &Records, text: Text) -> Self {
        let wins = records.ranked().iter().map(|win| {
            let [time, speed, efficiency] =
                [Ranking::Time, Ranking::Speed, Ranking::Efficiency].map(|it| it.figure(win, text));
            (
                win.game,
                [text.moment(win.ended_at), records.bbbv(win, text), time, speed, efficiency],
            )
        });
        let (title, legend) = (records.ranking().title(text), records.legend(text));
        Self { title, legend, wins: wins.collect(), selection: Selection::default() }
    }
}

impl Screen for RankedPage {
    fn mode(&self) -> Mode {
        Mode::Page
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        match (self.selection.press(key, self.wins.len()), self.wins.get(self.selection.chosen)) {
            (Some(Navigation::Back), _) => Reply::Close,
            (Some(Navigation::Choose), Some(&(game, _))) => {
                GameAction::Watch.perform(game, cx.app, cx.now).into()
            }
            _ => Reply::Stay,
        }
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.selection.click(item, gesture) { self.press(ENTER, cx) } else { Reply::Stay }
    }

    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        self.selection.scroll(page_inside(cx.area), self.wins.len());
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let text = canvas.text;
        let inside = canvas.page(area, &self.selection.title(self.title.clone(), self.wins.len()));
        let columns = [
            Column::words(tr!(text, "heading-played")),
            Column::figures("3BV".into()),
            Column::figures(tr!(text, "figure-time")),
            Column::figures("3BV/s".into()),
            Column::figures(tr!(text, "figure-efficiency")),
        ];
        let shown = self.wins[self.selection.shown.clone()].iter();
        let rows = shown.map(|(_, cells)| cells.each_ref().map(Span::raw)).collect();
        self.selection.draw_table(canvas, inside, columns, rows, self.wins.len());
        if let Some(legend) = &self.legend {
            canvas.put(Rect { y: inside.bottom(), height: 1, ..inside }, canvas.caption(legend));
        }
        canvas.remind(ENTER, text.say(&GameAction::Watch).to_lowercase());
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
