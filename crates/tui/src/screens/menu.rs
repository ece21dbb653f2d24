//! Everything that a screen can do, by name and with its key, a section at a time.

use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Play};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::list::{Navigation, Selection, cycle};
use crate::bindings::play::{Binding, KEYS, Topic};
use crate::canvas::{Canvas, Target, extent, menu_row};
use crate::context::Context;
use crate::keys::{BACK_TAB, DOWN, ENTER, ESC, Key, LEFT, RIGHT, TAB, UP};
use crate::look::Tone;
use crate::screen::{Gesture, Mode, Reply, Screen};

const GAME_TOPICS: [Topic; 7] = [
    Topic::Boards,
    Topic::Moves,
    Topic::Aids,
    Topic::Learn,
    Topic::Maps,
    Topic::Games,
    Topic::Program,
];
const LIST_WIDTH: u16 = 40;
const GAP: u16 = 3;
/// The mouse's numbers for the sections' names begin here, past those of any section's items.
const FIRST_TAB: usize = 100;

pub(crate) struct Menu {
    title: String,
    /// Each has a name and at least one item.
    sections: Vec<(String, Vec<Item>)>,
    section: usize,
    selection: Selection,
}

/// A row of a menu. Choosing it presses its key on the screen below.
pub(super) struct Item {
    pub label: String,
    pub key: Key,
    pub is_enabled: bool,
    /// Where it stands, if it is a switch.
    pub is_on: Option<bool>,
}

impl Menu {
    pub(super) fn new(title: String, sections: Vec<(String, Vec<Item>)>) -> Self {
        Self { title, sections, section: 0, selection: Selection::default() }
    }

    /// What is greyed out is as of before the menu pauses the game.
    pub(crate) fn of_game(play: &Play, cx: &Context<'_>) -> Self {
        use Action::{Chord, Mark, Menu, Probe};

        let text = cx.text();
        let item = |binding: Binding| Item {
            label: text.say(&binding),
            key: KEYS.key(binding),
            is_enabled: match binding {
                Binding::Ui(action) => play.check(action, cx.app, cx.now).is_ok(),
                Binding::BotPace | Binding::Keys => true,
            },
            is_on: None,
        };
        let section = |topic: Topic| {
            let bindings = KEYS.0.iter().map(|&(binding, _)| binding).filter(|binding| {
                binding.topic() == topic
                    && !matches!(binding, Binding::Ui(Probe | Mark | Chord | Menu))
            });
            (text.say(&topic), bindings.map(item).collect())
        };
        Self::new("Buscaminas".into(), GAME_TOPICS.map(section).into())
    }

    fn items(&self) -> &[Item] {
        &self.sections[self.section].1
    }

    fn open(&mut self, section: usize) {
        if section != self.section {
            (self.section, self.selection) = (section, Selection::default());
        }
    }

    fn turn(&mut self, steps: isize) {
        self.open(cycle(self.section, steps, self.sections.len()));
    }

    fn tab_widths(&self) -> impl Iterator<Item = u16> {
        self.sections.iter().map(|(name, _)| extent(name.width()))
    }

    fn tabs_width(&self) -> u16 {
        self.tab_widths().map(|width| width + GAP).sum::<u16>() - GAP
    }

    /// The sections' names over a rule, or only the open one's where they do not all fit.
    fn draw_tabs(&self, canvas: &mut Canvas<'_>, names: Rect, rule: Rect) {
        canvas.put(rule, canvas.meter(rule.width, 0.0, Tone::Line));
        if self.tabs_width() > names.width {
            let name = canvas.key_name(format!("‹ {} ›", self.sections[self.section].0));
            canvas.hotspot(names, Target::Key(RIGHT));
            return canvas.put(names, Line::from(name).centered());
        }
        let places = Layout::horizontal(self.tab_widths()).flex(Flex::SpaceBetween).split(names);
        for (number, ((name, _), &place)) in self.sections.iter().zip(places.iter()).enumerate() {
            canvas.hotspot(place, Target::Item(FIRST_TAB + number));
            if number == self.section {
                canvas.put(place, canvas.key_name(name.clone()));
                let underline = canvas.meter(place.width, 1.0, Tone::Accent);
                canvas.put(Rect { y: rule.y, ..place }.intersection(rule), underline);
            } else {
                canvas.put(place, name.as_str());
            }
        }
    }
}

impl Item {
    fn line(&self, canvas: &Canvas<'_>, width: u16) -> Line<'static> {
        let mut right = Line::from(canvas.span(Tone::Accent, canvas.text.say(&self.key)));
        if let Some(is_on) = self.is_on {
            right.spans.splice(..0, [canvas.switch(is_on), "  ".into()]);
        }
        let tone = if self.is_enabled { Tone::Plain } else { Tone::Faint };
        menu_row(width, canvas.span(tone, &self.label), right)
    }
}

impl Screen for Menu {
    fn mode(&self) -> Mode {
        Mode::Dialog
    }

    fn press(&mut self, key: Key, _: &mut Context<'_>) -> Reply {
        match key {
            _ if KEYS.action(key) == Some(Action::Menu.into()) => return Reply::Close,
            _ if self.sections.iter().flat_map(|(_, items)| items).any(|item| item.key == key) => {
                return Reply::Press(key);
            }
            TAB => self.turn(1),
            BACK_TAB => self.turn(-1),
            _ => match self.selection.press(key, self.items().len()) {
                Some(Navigation::Choose) => {
                    return Reply::Press(self.items()[self.selection.chosen].key);
                }
                Some(Navigation::Turn(steps)) => self.turn(steps),
                Some(Navigation::Move(_) | Navigation::Back) | None => {}
            },
        }
        Reply::Stay
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        match item.checked_sub(FIRST_TAB) {
            Some(section) => self.open(section),
            // The last frame may have shown a longer section.
            None if item < self.items().len() && self.selection.hover(item, gesture) => {
                return self.press(ENTER, cx);
            }
            None => {}
        }
        Reply::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let text = canvas.text;
        let longest = self.sections.iter().map(|(_, items)| items.len()).max().unwrap_or_default();
        let width = self.tabs_width().max(LIST_WIDTH);
        let title = match extent(self.items().len()) + 4 > area.height {
            true => self.selection.title(self.title.clone(), self.items().len()),
            false => self.title.clone(),
        };
        let inside = canvas.dialog(area, &title, width, extent(longest) + 2);
        let [names, rule, list] = inside.layout(&Layout::vertical([Length(1), Length(1), Fill(1)]));
        self.draw_tabs(canvas, names, rule);
        let rows = self.items().iter().map(|item| item.line(canvas, list.width)).enumerate();
        let rows = rows.map(|(number, line)| (Some(number), line)).collect();
        canvas.menu(list, rows, self.selection.chosen);
        canvas.remind_of(&[LEFT, RIGHT], tr!(text, "bar-section"));
        canvas.remind_of(&[UP, DOWN], tr!(text, "bar-move"));
        canvas.remind(ENTER, tr!(text, "bar-choose"));
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
