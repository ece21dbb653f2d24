//! The bundled and saved maps, each with the solver's verdict. Nothing here shows a mine.

use std::time::Duration;

use buscaminas_core::app::App;
use buscaminas_core::job::{Answer, Progress};
use buscaminas_core::map::Map;
use buscaminas_core::rules::Coord;
use buscaminas_core::session::{Board, Options, Session, Setup};
use buscaminas_core::solver::{self, Verdict};
use buscaminas_core::store::Origin;
use buscaminas_core::tr;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::Copied;
use super::list::{Navigation, Scroll, Selection};
use crate::bindings::play::{Action, KEYS};
use crate::board::{Scale, Scene, Viewport};
use crate::canvas::{Canvas, Column, extent};
use crate::context::Context;
use crate::keys::{DOWN, ENTER, ESC, Key, UP};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

const LIST_WIDTH: u16 = 62;
/// The width from which the details go beside the list, with a preview.
const WIDE: u16 = 100;
const DETAIL_ROWS: u16 = 6;

pub(crate) struct Maps {
    shelves: Vec<Shelf>,
    selection: Selection,
    scroll: Scroll,
}

struct Shelf {
    map: Map,
    origin: Origin,
    /// `None` inside for a map with no start cell to judge it from.
    verdict: Answer<Option<Verdict>>,
}

impl Maps {
    pub(crate) fn load(cx: &mut Context<'_>) -> Self {
        let library = cx.app.store().library();
        library
            .broken
            .iter()
            .take(3)
            .for_each(|fault| cx.tell(Tone::Caution, cx.text().say(fault)));
        let shelves = library.maps.into_iter().map(|entry| Shelf {
            map: entry.map,
            origin: entry.origin,
            verdict: Answer::None,
        });
        Self {
            shelves: shelves.collect(),
            selection: Selection::default(),
            scroll: Scroll::default(),
        }
    }

    fn draw_list(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let text = canvas.text;
        let columns = [
            Column::words(tr!(text, "head-map")),
            Column::figures(tr!(text, "head-size")),
            Column::figures(tr!(text, "custom-mines")),
            Column::words(tr!(text, "head-logic")).at_least(20),
        ];
        let shown =
            self.scroll.shown(self.selection, area.height.saturating_sub(1), self.shelves.len());
        canvas.scrollbar(area, shown.clone(), self.shelves.len());
        let rows = self.shelves[shown.clone()].iter().map(|shelf| shelf.cells(canvas)).collect();
        canvas.table(area, columns, rows, shown.start, self.selection.0);
    }
}

impl Shelf {
    fn judge(map: &Map, progress: &Progress) -> Option<Verdict> {
        Some(solver::verdict(map.layout(), map.start()?, progress))
    }

    fn tone(&self) -> Tone {
        match self.verdict.get() {
            Some(Some(verdict)) if verdict.is_solvable() => Tone::Good,
            Some(Some(_)) => Tone::Caution,
            Some(None) | None => Tone::Faint,
        }
    }

    fn cells(&self, canvas: &Canvas<'_>) -> [Span<'static>; 4] {
        let (text, layout) = (canvas.text, self.map.layout());
        let fairness = match self.verdict.get() {
            Some(Some(verdict)) => text.say(&verdict.fairness()),
            Some(None) => tr!(text, "map-without-start"),
            None => "…".into(),
        };
        [
            text.map_name(&self.map).into(),
            canvas.span(Tone::Faint, text.say(&layout.size())),
            canvas.span(Tone::Faint, layout.mines().to_string()),
            canvas.span(self.tone(), fairness),
        ]
    }

    fn describe(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
        let text = canvas.text;
        let mut lines = vec![canvas.heading(text.map_name(&self.map), width)];
        let mut write = |tone, words: String| lines.extend(canvas.wrap(tone, &words, width));
        if let Some(blurb) = text.map_blurb(&self.map) {
            write(Tone::Plain, blurb);
        } else if !self.map.author().is_empty() {
            write(Tone::Plain, tr!(text, "library-by", author = self.map.author()));
        }
        if let Some(Some(verdict)) = self.verdict.get() {
            write(self.tone(), text.say(verdict));
        }
        if let Origin::Saved(path) = &self.origin {
            write(Tone::Faint, path.display().to_string());
        }
        lines
    }

    /// The board as the game begins: covered, with its start cell. Of a large one, the part around it.
    fn preview(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let session = Session::new(Setup::new(Board::Map(self.map.clone()), Options::default(), 0));
        let view = session.view(Duration::ZERO);
        let from = |corner| Viewport::new(area, Scale::Small, view.size(), corner);
        let corner = from(Coord::default()).corner_around(view.start().unwrap_or_default());
        Scene::of(view).paint(canvas, &from(corner));
    }
}

impl Screen for Maps {
    fn mode(&self) -> Mode {
        Mode::Page
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        match (self.selection.press(key, self.shelves.len()), self.shelves.get(self.selection.0)) {
            (Some(Navigation::Back), _) => Reply::Close,
            (Some(Navigation::Choose), Some(Shelf { map, .. })) => {
                cx.app.play(Board::Map(map.clone()), cx.now);
                Reply::Game
            }
            (None, Some(Shelf { map, .. })) if KEYS.action(key) == Some(Action::CopyCode) => {
                Copied::share_code(map, cx.text())
            }
            _ => Reply::Stay,
        }
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.selection.click(item, gesture) { self.press(ENTER, cx) } else { Reply::Stay }
    }

    /// Judges the chosen map at once, and the others one at a time.
    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        self.shelves.iter_mut().for_each(|shelf| _ = shelf.verdict.update_or(Duration::ZERO, None));
        let next = self.shelves.iter().position(|shelf| shelf.verdict.get().is_none());
        for number in [self.selection.0].into_iter().chain(next) {
            if let Some(Shelf { map, verdict: verdict @ Answer::None, .. }) =
                self.shelves.get_mut(number)
            {
                let map = map.clone();
                *verdict = Answer::ask(cx.waker, move |progress| Shelf::judge(&map, progress));
            }
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &App) {
        let text = canvas.text;
        let inside = canvas
            .page(area, &self.selection.title(tr!(text, "library-title"), self.shelves.len()));
        let Some(chosen) = self.shelves.get(self.selection.0) else { return };
        let is_wide = inside.width >= WIDE;
        let [list, details] = inside.layout(&if is_wide {
            Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(3)
        } else if inside.height > 2 * DETAIL_ROWS {
            Layout::vertical([Fill(1), Length(DETAIL_ROWS - 1)]).spacing(1)
        } else {
            Layout::vertical([Fill(1), Length(0)])
        });
        self.draw_list(canvas, list);
        let words = chosen.describe(canvas, details.width);
        let [_, preview] =
            details.layout(&Layout::vertical([Length(extent(words.len()) + 1), Fill(1)]));
        canvas.lines(details, words);
        if is_wide {
            chosen.preview(canvas, preview);
        }
        canvas.remind_of(&[UP, DOWN], tr!(text, "bar-move"));
        canvas.remind(ENTER, tr!(text, "bar-play"));
        canvas.remind(KEYS.key(Action::CopyCode), tr!(text, "bar-copy-code"));
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
