//! Passing messages, which stay until the player's next input.

use std::time::{Duration, Instant};

use buscaminas_core::app::Now;
use buscaminas_core::ui::{Message, Tone};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::canvas::{Canvas, extent};

/// How long a warning outlasts further input. It is told only once, and a quick player must see it.
const WARNING_TIME: Duration = Duration::from_secs(6);

/// Each message, with the moment from which the next input clears it.
#[derive(Default)]
pub(crate) struct Messages(Vec<(Message, Instant)>);

impl Messages {
    pub(crate) fn add(&mut self, message: Message, now: Now) {
        let until = if message.tone == Tone::Bad { now + WARNING_TIME } else { now };
        self.remove(&message);
        self.0.push((message, until.instant()));
    }

    pub(crate) fn remove(&mut self, message: &Message) {
        self.0.retain(|(earlier, _)| earlier != message);
    }

    /// Drops those that have had their time.
    pub(crate) fn expire(&mut self, now: Now) {
        self.0.retain(|&(_, until)| now.instant() < until);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Message> {
        self.0.iter().map(|(message, _)| message)
    }

    /// Over a screen, messages come in a box at its foot.
    pub(crate) fn draw_boxed(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let Some(first) = self.iter().next() else { return };
        let width = area.width.saturating_sub(8).min(90);
        let lines: Vec<_> = self
            .iter()
            .flat_map(|message| canvas.wrap(message.tone.into(), &message.words, width))
            .collect();
        let widest = lines.iter().map(|line| extent(line.width())).max().unwrap_or_default();
        let [_, foot] = area.layout(&Layout::vertical([Fill(1), Length(extent(lines.len()) + 2)]));
        let outer = foot.centered_horizontally(Length(widest + 4));
        canvas.clear(outer);
        canvas.put(outer, canvas.border(outer.width, first.tone.into(), ""));
        canvas.lines(outer.inner(Margin::new(2, 1)), lines);
    }
}
