//! The line of key reminders at the foot of every screen. Each can be clicked.

use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Canvas, Target, extent};
use crate::keys::Key;
use crate::look::Tone;

const GAP: u16 = 2;

pub(super) struct Reminder {
    key: Key,
    line: Line<'static>,
}

impl Canvas<'_> {
    /// Adds a reminder. Where they do not all fit, the earliest and the very last are kept.
    pub(crate) fn remind(&mut self, key: Key, label: String) {
        self.remind_of(&[key], label);
    }

    /// Adds a reminder of keys that go together, such as two arrows. A click presses the last.
    pub(crate) fn remind_of(&mut self, keys: &[Key], label: String) {
        let Some(&key) = keys.last() else { return };
        self.remind_as(key, keys.iter().map(|key| self.text.say(key)).collect(), label);
    }

    /// Adds a reminder of keys that go by `name`. A click presses `key`.
    pub(crate) fn remind_as(&mut self, key: Key, name: String, label: String) {
        let line = self.key_name(name) + self.span(Tone::Faint, format!(" {label}"));
        self.reminders.push(Reminder { key, line });
    }

    pub(crate) fn key_name(&self, name: String) -> Span<'static> {
        Span::styled(name, self.look.style(Tone::Accent).bold())
    }

    pub(crate) fn keybar(&mut self, row: Rect) {
        let mut reminders = std::mem::take(&mut self.reminders);
        let width = |reminders: &[Reminder], gap: u16| {
            let each = reminders.iter().map(|reminder| extent(reminder.line.width()) + gap);
            each.sum::<u16>().saturating_sub(gap)
        };
        while reminders.len() > 1 && width(&reminders, GAP) > row.width {
            reminders.remove(reminders.len() - 2);
        }
        let gap = if width(&reminders, GAP + 1) + 2 <= row.width { GAP + 1 } else { GAP };
        self.clear(row);
        let widths = reminders.iter().map(|reminder| extent(reminder.line.width()));
        let places = Layout::horizontal(widths).flex(Flex::Center).spacing(gap).split(row);
        for (Reminder { key, line }, &place) in reminders.into_iter().zip(places.iter()) {
            self.hotspot(place, Target::Key(key));
            self.put(place, line);
        }
    }
}
