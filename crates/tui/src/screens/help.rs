//! Every key, read from the tables that input uses.

use std::cell::Cell;

use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::Action;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::list::{NAVIGATION, Navigation};
use crate::bindings::play::{KEYS, Topic};
use crate::bindings::{CAMERA, CURSOR, SUSPEND, viewer};
use crate::canvas::{Canvas, extent};
use crate::context::Context;
use crate::keys::{DOWN, ESC, Key, Keymap, UP};
use crate::look::Tone;
use crate::screen::{Mode, Reply, Screen};

/// How wide the keys of a line may be, in each column.
const KEYS_WIDTHS: [usize; 2] = [14, 10];
const MIN_COLUMN: u16 = 36;
const GAP: u16 = 3;

pub(crate) struct Help {
    title: String,
    intro: String,
    /// Those of each column.
    sections: [Vec<Section>; 2],
    scroll: usize,
    /// How far the last frame could scroll, which depends on how its text wrapped.
    reach: Cell<usize>,
}

/// A heading, and the keys and the words of each line under it.
pub(super) type Section = (String, Vec<(String, String)>);

/// One line for each run of actions with the same words.
pub(super) fn entries(
    text: Text,
    bindings: impl Iterator<Item = (String, &'static [Key])>,
) -> Vec<(String, String)> {
    let bindings: Vec<_> = bindings.collect();
    let entry = |run: &[(String, &[Key])]| {
        let most = run.iter().map(|(_, keys)| keys.len()).max().unwrap_or_default();
        let set = |index| {
            key_set(
                run.iter()
                    .filter_map(|(_, keys)| keys.get(index))
                    .map(|key| text.say(key))
                    .collect(),
            )
        };
        ((0..most).map(set).collect::<Vec<_>>().join(" "), run[0].0.clone())
    };
    bindings.chunk_by(|one, next| one.0 == next.0).map(entry).collect()
}

/// The lines of those of a table's actions that are `wanted`.
fn table<A: Say>(
    text: Text,
    keys: &Keymap<A>,
    wanted: impl Fn(&A) -> bool,
) -> Vec<(String, String)> {
    let rows = keys.0.iter().filter(|(action, _)| wanted(action));
    entries(text, rows.map(|(action, keys)| (text.say(action), *keys)))
}

/// Four keys that differ in one character read as a word: `↑←↓→`, `Shift+↑←↓→`.
fn key_set(mut names: Vec<String>) -> String {
    let stem = |name: &str| name.chars().take(name.chars().count() - 1).collect::<String>();
    let first = stem(&names[0]);
    if names.len() < 4 || names.iter().any(|name| stem(name) != first) {
        return names.join(" ");
    }
    // The table goes in the order of WASD, and vi's keys are known in their own.
    if names[0].eq_ignore_ascii_case("k") {
        names.sort();
    }
    names
        .iter()
        .filter_map(|name| name.chars().last())
        .fold(first, |word, last| format!("{word}{last}"))
}

impl Help {
    pub(super) fn new(title: String, intro: String, sections: [Vec<Section>; 2]) -> Self {
        Self { title, intro, sections, scroll: 0, reach: Cell::default() }
    }

    pub(crate) fn of_game(text: Text) -> Self {
        Self::new(tr!(text, "page-keys"), String::new(), game_sections(text))
    }

    pub(super) fn of_replay(text: Text) -> Self {
        let own = (tr!(text, "topic-replays"), table(text, &viewer::KEYS, |_| true));
        let camera = (text.say(&Topic::Cursor), table(text, &CAMERA, |_| true));
        Self::new(tr!(text, "page-keys"), String::new(), [vec![own], vec![camera]])
    }

    /// The keys that move the cursor and the camera on any board.
    pub(super) fn getting_around(text: Text) -> Section {
        let lines = [table(text, &CURSOR, |_| true), table(text, &CAMERA, |_| true)];
        (text.say(&Topic::Cursor), lines.concat())
    }
}

fn game_sections(text: Text) -> [Vec<Section>; 2] {
    let topic = |topic: Topic| {
        let mut lines = table(text, &KEYS, |binding| binding.topic() == topic);
        if topic == Topic::Cursor {
            lines.splice(..0, Help::getting_around(text).1);
        }
        if topic == Topic::Program && cfg!(unix) {
            lines.push((text.say(&SUSPEND), tr!(text, "do-suspend")));
        }
        (text.say(&topic), lines)
    };
    let mouse = vec![
        (tr!(text, "mouse-click"), tr!(text, "do-probe")),
        (tr!(text, "mouse-right"), tr!(text, "do-mark")),
        (tr!(text, "mouse-ctrl"), tr!(text, "do-mark")),
        (tr!(text, "mouse-middle"), tr!(text, "do-chord")),
        (tr!(text, "mouse-both"), tr!(text, "do-chord")),
        (tr!(text, "mouse-wheel"), tr!(text, "do-wheel")),
    ];
    let mut left = Vec::from([Topic::Moves, Topic::Aids, Topic::Cursor].map(topic));
    left.push((tr!(text, "help-mouse"), mouse));
    [
        left,
        [Topic::Boards, Topic::Learn, Topic::Maps, Topic::Games, Topic::Program].map(topic).into(),
    ]
}

fn column(
    canvas: &Canvas<'_>,
    sections: &[Section],
    width: u16,
    keys_width: usize,
) -> Vec<Line<'static>> {
    let indent = keys_width + 2;
    let mut lines = Vec::new();
    for (heading, entries) in sections {
        lines.push(canvas.heading(heading.clone(), width));
        for (keys, words) in entries {
            let keys = textwrap::wrap(keys, keys_width);
            let words = textwrap::wrap(words, usize::from(width).saturating_sub(indent).max(1));
            for row in 0..keys.len().max(words.len()) {
                let [keys, words] =
                    [&keys, &words].map(|part| part.get(row).map_or("", AsRef::as_ref));
                let pad = " ".repeat(indent.saturating_sub(keys.width()));
                lines.push(
                    canvas.span(Tone::Accent, keys.to_owned()) + Span::raw(format!("{pad}{words}")),
                );
            }
        }
        lines.push(Line::default());
    }
    lines.pop();
    lines
}

impl Screen for Help {
    fn mode(&self) -> Mode {
        Mode::Page
    }

    fn press(&mut self, key: Key, _: &mut Context<'_>) -> Reply {
        match NAVIGATION.action(key) {
            Some(Navigation::Move(rows)) => {
                self.scroll = self.scroll.saturating_add_signed(rows).min(self.reach.get());
            }
            Some(Navigation::Back | Navigation::Choose) => return Reply::Close,
            _ if KEYS.action(key) == Some(Action::Help.into()) => return Reply::Close,
            Some(Navigation::Turn(_)) | None => {}
        }
        Reply::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context<'_>) {
        let text = canvas.text;
        let inside = canvas.page(area, &self.title);
        let mut rules = canvas.wrap(Tone::Plain, &self.intro, inside.width);
        rules.push(Line::default());
        rules.retain(|_| !self.intro.is_empty());
        let is_wide = inside.width >= 2 * MIN_COLUMN + GAP;
        // The first column has the longer names of keys.
        let first = if is_wide { inside.width * 5 / 9 } else { inside.width };
        let halves: [Rect; 2] = inside.layout(
            &Layout::horizontal([Length(first), Fill(1)]).spacing(GAP * u16::from(is_wide)),
        );
        let sections = if is_wide { self.sections.to_vec() } else { vec![self.sections.concat()] };
        let columns =
            sections.iter().zip(halves).zip(KEYS_WIDTHS).map(|((sections, half), keys)| {
                // Both columns begin under the rules.
                let mut lines = vec![Line::default(); rules.len()];
                lines.extend(column(canvas, sections, half.width, keys));
                (half, lines)
            });
        let mut parts: Vec<_> = columns.collect();
        parts.push((inside, rules));
        let length = parts.iter().map(|(_, lines)| lines.len()).max().unwrap_or_default();
        self.reach.set(length.saturating_sub(inside.height.into()));
        let scroll = self.scroll.min(self.reach.get());

        canvas.scrollbar(inside, scroll..length.min(scroll + usize::from(inside.height)), length);
        for (area, lines) in parts {
            canvas.put(area, Paragraph::new(lines).scroll((extent(scroll), 0)));
        }
        if self.reach.get() > 0 {
            canvas.remind_of(&[UP, DOWN], tr!(text, "bar-scroll"));
        }
        canvas.remind(ESC, tr!(text, "bar-back"));
    }
}
