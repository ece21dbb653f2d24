//! Everything the game can do, by name, each with its key.

use buscaminas_core::app::App;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Play};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::list::{Navigation, Selection};
use crate::bindings::play::{Binding, KEYS, Topic};
use crate::canvas::{Canvas, extent, menu_row};
use crate::context::Context;
use crate::keys::{DOWN, ENTER, ESC, Key, UP};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

const COLUMNS: [&[Topic]; 2] =
    [&[Topic::Boards, Topic::Games], &[Topic::Moves, Topic::Aids, Topic::Program]];
const COLUMN_WIDTH: u16 = 32;
const GAP: u16 = 3;

pub(crate) struct Menu {
    selection: Selection,
    /// Those that are greyed out, as of before the menu paused the game.
    disabled: Vec<Binding>,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Heading(Topic),
    Item(Binding),
    Blank,
}

fn rows(topics: &[Topic]) -> Vec<Row> {
    let section = |&topic: &Topic| {
        let actions = KEYS.0.iter().map(|&(action, _)| action).filter(|action| {
            action.topic() == topic
                && !matches!(
                    action,
                    Binding::Ui(Action::Probe | Action::Mark | Action::Chord | Action::Menu)
                )
        });
        [Row::Heading(topic)].into_iter().chain(actions.map(Row::Item)).collect::<Vec<_>>()
    };
    topics.iter().map(section).collect::<Vec<_>>().join(&Row::Blank)
}

fn items() -> Vec<Binding> {
    let action = |row| if let Row::Item(action) = row { Some(action) } else { None };
    rows(&COLUMNS.concat()).into_iter().filter_map(action).collect()
}

impl Menu {
    pub(crate) fn new(play: &Play, cx: &Context<'_>) -> Self {
        let mut disabled = items();
        disabled.retain(|&item| matches!(item, Binding::Ui(action) if play.check(action, cx.app, cx.now).is_err()));
        Self { selection: Selection::default(), disabled }
    }

    /// Goes to the item of the other column that is most nearly level with this one.
    fn cross(&mut self) {
        let (items, mut columns) = (items(), COLUMNS.map(rows));
        let chosen = Row::Item(items[self.selection.chosen]);
        columns.sort_by_key(|column| !column.contains(&chosen));
        let level = columns[0].iter().position(|&row| row == chosen).unwrap_or_default();
        let number = |row: &Row| items.iter().position(|&action| Row::Item(action) == *row);
        let others = columns[1]
            .iter()
            .enumerate()
            .filter_map(|(y, row)| Some((y.abs_diff(level), number(row)?)));
        self.selection.chosen = others.min().map_or(self.selection.chosen, |(_, number)| number);
    }

    fn draw_column(&self, canvas: &mut Canvas<'_>, area: Rect, rows: &[Row]) {
        let (items, text) = (items(), canvas.text);
        let line = |&row: &Row| match row {
            Row::Blank => (None, Line::default()),
            Row::Heading(topic) => (None, canvas.heading(text.say(&topic), area.width)),
            Row::Item(action) => {
                let right = Line::from(canvas.span(Tone::Accent, text.say(&KEYS.key(action))));
                let number = items.iter().position(|&other| other == action);
                let tone = if self.disabled.contains(&action) { Tone::Faint } else { Tone::Plain };
                (number, menu_row(area.width, canvas.span(tone, text.say(&action)), right))
            }
        };
        canvas.menu(area, rows.iter().map(line).collect(), self.selection.chosen);
    }
}

impl Screen for Menu {
    fn mode(&self) -> Mode {
        Mode::Dialog
    }

    fn press(&mut self, key: Key, _: &mut Context<'_>) -> Reply {
        let items = items();
        match KEYS.action(key) {
            Some(Binding::Ui(Action::Menu)) => return Reply::Close,
            Some(action) if items.contains(&action) => return Reply::Perform(action),
            _ => {}
        }
        match self.selection.press(key, items.len()) {
            Some(Navigation::Choose) => return Reply::Perform(items[self.selection.chosen]),
            Some(Navigation::Turn(_)) => self.cross(),
            Some(Navigation::Move(_) | Navigation::Back) | None => {}
        }
        Reply::Stay
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        if self.selection.hover(item, gesture) { self.press(ENTER, cx) } else { Reply::Stay }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &App) {
        let text = canvas.text;
        let is_wide = area.width >= 2 * COLUMN_WIDTH + GAP + 4;
        let columns =
            if is_wide { COLUMNS.map(rows).into() } else { vec![rows(&COLUMNS.concat())] };
        let width = extent(columns.len()) * (COLUMN_WIDTH + GAP) - GAP;
        let height = extent(columns.iter().map(Vec::len).max().unwrap_or_default());
        let mut title = "Buscaminas".to_owned();
        if height + 2 > area.height {
            title = self.selection.title(title, items().len());
        }
        let inside = canvas.dialog(area, &title, width, height);
        let places =
            Layout::horizontal(vec![COLUMN_WIDTH; columns.len()]).spacing(GAP).split(inside);
        for (column, &place) in columns.iter().zip(places.iter()) {
            self.draw_column(canvas, place, column);
        }
        canvas.remind_of(&[UP, DOWN], tr!(text, "bar-move"));
        canvas.remind(ENTER, tr!(text, "bar-choose"));
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
