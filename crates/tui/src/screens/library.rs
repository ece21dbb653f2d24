//! The saved and the bundled maps, each with the solver's verdict and a preview.

use std::time::Duration;

use buscaminas_core::rules::Coord;
use buscaminas_core::store::{Origin, Win};
use buscaminas_core::tr;
use buscaminas_core::ui::{self, Effect, MapAction, MapItem, MapList};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::Question;
use super::list::{Navigation, Selection};
use crate::bindings::{LIBRARY, NEW_MAP};
use crate::board::{Face, Scale, Scene, Viewport};
use crate::canvas::{Canvas, Column, extent, page_inside};
use crate::context::Context;
use crate::keys::{ENTER, ESC, Key};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

const LIST_WIDTH: u16 = 68;
/// The width from which the details go beside the list, with a preview.
const WIDE: u16 = 106;
const DETAIL_ROWS: u16 = 5;
const MAX_FAULTS_TOLD: usize = 3;

pub(crate) struct LibraryPage {
    maps: MapList,
    selection: Selection,
}

impl LibraryPage {
    pub(crate) fn load(cx: &mut Context<'_>) -> Self {
        let maps = MapList::load(cx.app);
        for fault in maps.broken().iter().take(MAX_FAULTS_TOLD) {
            cx.tell(ui::Tone::Caution, cx.text().say(fault));
        }
        Self { maps, selection: Selection::default() }
    }

    fn chosen(&self) -> Option<&MapItem> {
        self.maps.items().get(self.selection.chosen)
    }

    fn perform(&mut self, action: MapAction, cx: &mut Context<'_>) -> Vec<Effect> {
        self.maps.perform(action, self.selection.chosen, cx.app, cx.now)
    }

    /// The list and the details. A narrow page makes room for a preview only to show the mines.
    fn layout(&self, inside: Rect) -> [Rect; 2] {
        inside.layout(&if inside.width >= WIDE {
            Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(3)
        } else if self.maps.shows_mines() {
            Layout::horizontal([Length(inside.width / 3), Fill(1)]).spacing(3)
        } else if inside.height > 2 * (DETAIL_ROWS + 1) {
            Layout::vertical([Fill(1), Length(DETAIL_ROWS)]).spacing(1)
        } else {
            Layout::vertical([Fill(1), Length(0)])
        })
    }

    fn draw_list(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (text, items) = (canvas.text, self.maps.items());
        let columns = [
            Column::words(tr!(text, "head-map")),
            Column::words(text.say(&Win::Unassisted)),
            Column::figures(tr!(text, "heading-size")),
            Column::figures(tr!(text, "custom-mines")),
            Column::words(tr!(text, "head-logic")).at_least(20),
        ];
        let rows = items[self.selection.shown.clone()].iter().map(|item| cells(canvas, item));
        let rows = rows.collect();
        self.selection.draw_table(canvas, area, columns, rows, items.len());
    }

    /// Of a large map, the part around its start cell.
    fn draw_preview(&self, canvas: &mut Canvas<'_>, area: Rect, item: &MapItem) {
        let map = &item.entry().map;
        let from = |corner| Viewport::new(area, Scale::Small, map.layout().size(), corner);
        let corner = from(Coord::default()).corner_around(map.start().unwrap_or_default());
        let start = |at, face| if map.start() == Some(at) { Face::start() } else { face };
        let mut scene = Scene::new(|at| self.maps.preview(item, at));
        scene.marks = Some(&start);
        scene.paint(canvas, &from(corner));
    }
}

fn cells(canvas: &Canvas<'_>, item: &MapItem) -> [Span<'static>; 5] {
    let (text, map) = (canvas.text, &item.entry().map);
    let fairness = item.fairness(text);
    let name = match &item.entry().pack {
        Some(pack) => format!("{pack} / {}", text.map_name(map)),
        None => text.map_name(map),
    };
    let won = match item.win() {
        Some(Win::Unassisted) => canvas.span(Tone::Good, "✓"),
        Some(_) => canvas.span(Tone::Faint, "(✓)"),
        None => "".into(),
    };
    [
        name.into(),
        won,
        canvas.span(Tone::Faint, text.say(&map.layout().size())),
        canvas.span(Tone::Faint, map.layout().mines().to_string()),
        canvas.span(fairness.tone.into(), fairness.words),
    ]
}

fn describe(canvas: &Canvas<'_>, item: &MapItem, width: u16) -> Vec<Line<'static>> {
    let text = canvas.text;
    let mut lines = vec![canvas.heading(text.map_name(&item.entry().map), width)];
    let mut write = |tone, words: String| lines.extend(canvas.wrap(tone, &words, width));
    write(Tone::Plain, item.blurb(text));
    if let Some(verdict) = item.verdict() {
        write(item.fairness(text).tone.into(), text.say(verdict));
    }
    if let Origin::Saved(path) = &item.entry().origin {
        write(Tone::Faint, path.display().to_string());
    }
    lines
}

impl Screen for LibraryPage {
    fn mode(&self) -> Mode {
        Mode::Page
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        let action = match self.selection.press(key, self.maps.items().len()) {
            Some(Navigation::Back) => return Reply::Close,
            Some(Navigation::Choose) => Some(MapAction::Play),
            None if key == NEW_MAP => return vec![Effect::Show(ui::Screen::NewMap)].into(),
            _ => LIBRARY.action(key),
        };
        match (action, self.chosen()) {
            (Some(MapAction::Delete), Some(item)) if item.is_saved() => {
                Reply::open(Question::confirm(item.confirm_delete(cx.text()), cx.text()))
            }
            (Some(MapAction::Delete) | None, _) => Reply::Stay,
            (Some(action), _) => self.perform(action, cx).into(),
        }
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.selection.click(item, gesture) { self.press(ENTER, cx) } else { Reply::Stay }
    }

    fn confirmed(&mut self, cx: &mut Context<'_>) -> Vec<Effect> {
        self.perform(MapAction::Delete, cx)
    }

    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        let [list, _] = self.layout(page_inside(cx.area));
        let shown = self.selection.scroll(list, self.maps.items().len());
        shown.for_each(|index| self.maps.look_at(index, cx.app));
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let text = canvas.text;
        let mut title = self.selection.title(tr!(text, "library-title"), self.maps.items().len());
        let shelves = self.maps.shelves().iter();
        for shelf in shelves.filter(|shelf| shelf.items.contains(&self.selection.chosen)) {
            title = format!("{title} · {}", text.say(shelf));
        }
        let [list, details] = self.layout(canvas.page(area, &title));
        let Some(chosen) = self.chosen() else { return };
        self.draw_list(canvas, list);
        let words = describe(canvas, chosen, details.width);
        if details.y == list.y {
            let rows = Layout::vertical([Length(extent(words.len()) + 1), Fill(1)]);
            let [_, preview] = details.layout(&rows);
            self.draw_preview(canvas, preview, chosen);
        }
        canvas.lines(details, words);
        canvas.remind(LIBRARY.key(MapAction::Play), tr!(text, "bar-play"));
        canvas.remind(LIBRARY.key(MapAction::Edit), tr!(text, "bar-edit"));
        canvas.remind(NEW_MAP, tr!(text, "bar-new-map"));
        canvas.remind(LIBRARY.key(MapAction::CopyCode), tr!(text, "bar-copy-code"));
        canvas.remind(LIBRARY.key(MapAction::ShowMines), tr!(text, "bar-mines"));
        if chosen.is_saved() {
            canvas.remind(
                LIBRARY.key(MapAction::Delete),
                text.say(&MapAction::Delete).to_lowercase(),
            );
        }
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
