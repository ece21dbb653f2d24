//! What every screen draws on: a frame's buffer with the look and the language, which also
//! collects what can be clicked.

mod area;
mod keybar;
mod prose;
mod table;

use std::borrow::Cow;
use std::ops::Range;

pub(crate) use area::{centred, extent, take_bottom, take_left, take_top};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use keybar::Reminder;
pub(crate) use prose::{Message, shorten};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
pub(crate) use table::Column;

use crate::keys::Key;
use crate::look::{Look, Tone};

/// The widest that a page grows, so that its rows can be read across.
const PAGE_WIDTH: u16 = 110;
const PAGE_HEIGHT: u16 = 44;

pub(crate) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    pub text: Text,
    hotspots: Hotspots,
    reminders: Vec<Reminder>,
}

/// What a click on a part of the screen stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Key(Key),
    /// One of the screen's own things, by number.
    Item(usize),
    /// The blank of a dialog, where a click does not close it.
    Nothing,
}

#[derive(Debug, Default)]
pub(crate) struct Hotspots(Vec<(Rect, Target)>);

impl Hotspots {
    /// The target drawn last at `position`.
    pub(crate) fn at(&self, position: Position) -> Option<Target> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, look: Look, text: Text) -> Self {
        // A new frame has the terminal's own colours already.
        if look.page() != Style::reset() {
            buffer.set_style(buffer.area, look.page());
        }
        Self { buffer, look, text, hotspots: Hotspots::default(), reminders: Vec::new() }
    }

    pub(crate) fn finish(self) -> Hotspots {
        if self.look.is_ascii() {
            crate::look::transliterate(self.buffer);
        } else if self.look.has_tiles() {
            // In many fonts the full block leaves a seam between rows.
            let blocks = self.buffer.content.iter_mut().filter(|cell| cell.symbol() == "█");
            blocks.for_each(|cell| cell.bg = cell.fg);
        }
        self.hotspots
    }

    pub(crate) fn put(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Draws `lines` from the top of `area`, as many as fit.
    pub(crate) fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.put(row, line));
    }

    pub(crate) fn span<'s>(&self, tone: Tone, words: impl Into<Cow<'s, str>>) -> Span<'s> {
        Span::styled(words, self.look.style(tone))
    }

    /// Draws `left` and `right` at the two ends of a row. `left` is cut short if they would meet.
    pub(crate) fn spread(&mut self, row: Rect, left: Span<'_>, right: Line<'_>) {
        let room = usize::from(row.width).saturating_sub(right.width() + 1);
        self.put(row, Span::styled(shorten(&left.content, room), left.style));
        self.put(row, right.right_aligned());
    }

    /// A section's name, with a rule to the end of a row `width` wide.
    pub(crate) fn heading(&self, name: String, width: u16) -> Line<'static> {
        self.span(Tone::Strong, name + " ") + self.span(Tone::Line, "─".repeat(width.into()))
    }

    /// Marks, on the border two columns right of `inside`, where `shown` lies among `all` rows.
    pub(crate) fn scrollbar(&mut self, inside: Rect, shown: Range<usize>, all: usize) {
        for y in thumb(&shown, all, inside.height) {
            self.put(
                Rect::new(inside.right() + 1, inside.y + y, 1, 1),
                self.span(Tone::Accent, "█"),
            );
        }
    }

    /// A bar `width` wide, filled to `fraction`.
    pub(crate) fn meter(&self, width: u16, fraction: f32, tone: Tone) -> Line<'static> {
        let width = usize::from(width);
        let filled = ((fraction * width as f32) as usize).min(width);
        self.span(tone, "━".repeat(filled)) + self.span(Tone::Line, "─".repeat(width - filled))
    }

    /// A setting that is on or off.
    pub(crate) fn switch(&self, is_on: bool) -> Span<'static> {
        let (tone, lamp, state) = match is_on {
            true => (Tone::Good, '●', tr!(self.text, "switch-on")),
            false => (Tone::Faint, '○', tr!(self.text, "switch-off")),
        };
        self.span(
            tone,
            if self.look.is_ascii() { format!("[{state}]") } else { format!("{lamp} {state}") },
        )
    }

    pub(crate) fn hotspot(&mut self, area: Rect, target: Target) {
        self.hotspots.0.push((area, target));
    }

    pub(crate) fn clear(&mut self, area: Rect) {
        self.put(area, Clear);
        self.buffer.set_style(area, self.look.page());
    }

    /// Puts what has been drawn into the background, where it takes no clicks.
    pub(crate) fn fade(&mut self) {
        (self.hotspots, self.reminders) = Default::default();
        for cell in &mut self.buffer.content {
            let ink = self.look.faded(cell.fg);
            if ink == cell.fg {
                cell.modifier = (cell.modifier - Modifier::BOLD) | Modifier::DIM;
            }
            (cell.fg, cell.bg) = (ink, self.look.faded(cell.bg));
        }
    }

    /// A rounded border, with `title` in it unless that is empty.
    pub(crate) fn border(&mut self, area: Rect, tone: Tone, title: &str) {
        let mut block = Block::bordered().border_type(BorderType::Rounded);
        let room = usize::from(area.width).saturating_sub(6);
        if !title.is_empty() && room > 3 {
            let title = format!(" {} ", shorten(title, room));
            let title = Span::styled(title, self.look.style(tone).bold());
            block = block.title(self.span(tone, "─") + title);
        }
        self.put(area, block.border_style(self.look.style(tone)));
    }

    /// Opens a box in the middle of `area`, and gives its inside: `width` by `height`, room allowing.
    pub(crate) fn dialog(&mut self, area: Rect, title: &str, width: u16, height: u16) -> Rect {
        let across = if area.width >= width + 6 { 3 } else { 2 };
        let down = if area.height >= height + 4 { 2 } else { 1 };
        let outer = centred(area, width + 2 * across, height + 2 * down);
        self.clear(outer);
        self.hotspot(outer, Target::Nothing);
        self.border(outer, Tone::Accent, title);
        outer.inner(Margin::new(across, down))
    }

    /// Opens a box that takes most of `area`, and gives its inside.
    pub(crate) fn page(&mut self, area: Rect, title: &str) -> Rect {
        self.hotspot(area, Target::Nothing);
        self.border(centred(area, PAGE_WIDTH, PAGE_HEIGHT), Tone::Accent, title);
        page_inside(area)
    }
}

/// The inside that [`Canvas::page`] will give.
pub(crate) fn page_inside(area: Rect) -> Rect {
    let outer = centred(area, PAGE_WIDTH, PAGE_HEIGHT);
    outer.inner(Margin::new(2, if outer.height > 24 { 2 } else { 1 }))
}

/// The part of a track that stands for `shown` out of `all`: none of it, if all is shown.
pub(crate) fn thumb(shown: &Range<usize>, all: usize, track: u16) -> Range<u16> {
    let (track, hidden) = (usize::from(track), all - shown.len());
    if hidden == 0 || track == 0 {
        return 0..0;
    }
    let length = (track * shown.len() / all).max(1);
    let start = ((track - length) * shown.start + hidden / 2) / hidden;
    extent(start)..extent(start + length)
}

/// The inside width that a dialog which wants `width` gets in `area`.
pub(crate) fn dialog_width(area: Rect, width: u16) -> u16 {
    width.min(area.width.saturating_sub(4))
}
