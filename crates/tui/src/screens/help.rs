//! The rules in a sentence, and every key, read from the tables that input uses.

use std::cell::Cell;

use buscaminas_core::app::App;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, ViewerAction};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::list::{NAVIGATION, Navigation};
use crate::bindings::play::{KEYS, Topic};
use crate::bindings::{CAMERA, SUSPEND, viewer};
use crate::canvas::{Canvas, extent};
use crate::context::Context;
use crate::keys::{DOWN, ESC, Key, UP};
use crate::look::Tone;
use crate::screen::{Mode, Reply, Screen};

/// How wide the keys of a line may be, in each column.
const KEYS_WIDTHS: [usize; 2] = [14, 8];
const MIN_COLUMN: u16 = 36;
const GAP: u16 = 3;

#[derive(Default)]
pub(crate) struct Help {
    scroll: usize,
    /// How far the last frame could scroll, which depends on how its text wrapped.
    reach: Cell<usize>,
}

/// A heading, and the keys and the words of each line under it.
type Section = (String, Vec<(String, String)>);

/// One line for each run of actions with the same words.
fn entries<A: Say>(
    text: Text,
    bindings: impl Iterator<Item = (A, &'static [Key])>,
) -> Vec<(String, String)> {
    let bindings: Vec<_> = bindings.map(|(action, keys)| (text.say(&action), keys)).collect();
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

fn sections(text: Text) -> [Vec<Section>; 2] {
    let topic = |topic: Topic| {
        let mut lines =
            entries(text, KEYS.0.iter().copied().filter(|(action, _)| action.topic() == topic));
        if topic == Topic::Cursor {
            lines.extend(entries(text, CAMERA.0.iter().copied()));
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
    // These two are as in the game.
    let is_own = |(action, _): &_| !matches!(action, ViewerAction::Open | ViewerAction::Help);
    let replays =
        (tr!(text, "topic-replays"), entries(text, viewer::KEYS.0.iter().copied().filter(is_own)));
    [
        vec![topic(Topic::Moves), topic(Topic::Cursor), (tr!(text, "help-mouse"), mouse), replays],
        [Topic::Aids, Topic::Boards, Topic::Games, Topic::Program].map(topic).into(),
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

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &App) {
        let text = canvas.text;
        let inside = canvas.page(area, &tr!(text, "do-help"));
        let mut rules = canvas.wrap(Tone::Plain, &tr!(text, "help-rule"), inside.width);
        rules.push(Line::default());
        let is_wide = inside.width >= 2 * MIN_COLUMN + GAP;
        // The first column has the longer names of keys.
        let first = if is_wide { inside.width * 5 / 9 } else { inside.width };
        let halves: [Rect; 2] = inside.layout(
            &Layout::horizontal([Length(first), Fill(1)]).spacing(GAP * u16::from(is_wide)),
        );
        let sections = if is_wide { sections(text).into() } else { vec![sections(text).concat()] };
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
