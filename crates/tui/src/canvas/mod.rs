//! What every screen draws on: a frame's buffer with the look and the language, which also
//! collects what can be clicked.

mod figures;
mod keybar;
mod lists;
mod prose;

use std::borrow::Cow;

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use keybar::Reminder;
pub(crate) use lists::{Column, menu_row};
pub(crate) use prose::shorten;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use crate::keys::Key;
use crate::look::{Look, Tone};

/// The widest that a page grows, so that its rows can be read across.
const PAGE_WIDTH: u16 = 110;
const PAGE_HEIGHT: u16 = 50;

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
        } else if self.look.has_colour() {
            // A terminal with 16 colours tends to have a bitmap font, which lacks the flag.
            for flag in self.buffer.content.iter_mut().filter(|cell| cell.symbol() == "⚑") {
                flag.set_char('►');
            }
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
        self.put(area, ratatui::text::Text::from_iter(lines));
    }

    pub(crate) fn span<'s>(&self, tone: Tone, words: impl Into<Cow<'s, str>>) -> Span<'s> {
        Span::styled(words, self.look.style(tone))
    }

    /// A section's name, with a rule to the end of a row `width` wide.
    pub(crate) fn heading(&self, name: String, width: u16) -> Line<'static> {
        self.span(Tone::Strong, name + " ") + self.span(Tone::Line, "─".repeat(width.into()))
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
            let (ink, fill) = self.look.faded(cell.fg, cell.bg);
            if ink == cell.fg {
                cell.modifier = (cell.modifier - Modifier::BOLD) | Modifier::DIM;
            }
            (cell.fg, cell.bg) = (ink, fill);
        }
    }

    /// A rounded border `width` wide, with `title` in it unless that is empty.
    pub(crate) fn border(&self, width: u16, tone: Tone, title: &str) -> Block<'static> {
        let style = self.look.style(tone);
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(style);
        let room = usize::from(width).saturating_sub(6);
        if title.is_empty() || room <= 3 {
            return block;
        }
        block.title(
            Span::raw("─") + Span::styled(format!(" {} ", shorten(title, room)), style.bold()),
        )
    }

    /// Faint words for a border, which take nothing from its style.
    pub(crate) fn caption(&self, words: &str) -> Line<'static> {
        let style = self.look.page().patch(self.look.style(Tone::Faint));
        Span::raw("─") + Span::styled(format!(" {words} "), style) + Span::raw("─")
    }

    /// Opens a box in the middle of `area`, and gives its inside: `width` by `height`, room allowing.
    pub(crate) fn dialog(&mut self, area: Rect, title: &str, width: u16, height: u16) -> Rect {
        let across = if area.width >= width + 6 { 3 } else { 2 };
        let down = if area.height >= height + 4 { 2 } else { 1 };
        let outer = area.centered(Length(width + 2 * across), Length(height + 2 * down));
        // A gap keeps its border apart from those behind it.
        self.clear(outer.outer(Margin::new(1, 0)).intersection(area));
        self.hotspot(outer, Target::Nothing);
        self.put(outer, self.border(outer.width, Tone::Accent, title));
        outer.inner(Margin::new(across, down))
    }

    /// Opens a box that takes most of `area`, and gives its inside.
    pub(crate) fn page(&mut self, area: Rect, title: &str) -> Rect {
        self.hotspot(area, Target::Nothing);
        let outer = area.centered(Length(PAGE_WIDTH), Length(PAGE_HEIGHT));
        self.put(outer, self.border(outer.width, Tone::Accent, title));
        page_inside(area)
    }
}

/// The inside that [`Canvas::page`] will give.
pub(crate) fn page_inside(area: Rect) -> Rect {
    let outer = area.centered(Length(PAGE_WIDTH), Length(PAGE_HEIGHT));
    outer.inner(Margin::new(2, if outer.height > 24 { 2 } else { 1 }))
}

/// `left` and `right` at the two ends of a row `width` wide. `left` is cut short if they would meet.
pub(crate) fn spread<'l>(width: u16, left: Span<'_>, mut right: Line<'l>) -> Line<'l> {
    let room = usize::from(width).saturating_sub(right.width());
    let left = Span::styled(shorten(&left.content, room.saturating_sub(1)), left.style);
    let gap = " ".repeat(room.saturating_sub(left.width()));
    right.spans.splice(..0, [left, gap.into()]);
    right
}

/// A count of rows or columns, which on no screen comes near the limit.
pub(crate) fn extent(count: usize) -> u16 {
    count.min(usize::from(u16::MAX / 4)) as u16
}

/// The inside width that a dialog which wants `width` gets in `area`.
pub(crate) fn dialog_width(area: Rect, width: u16) -> u16 {
    width.min(area.width.saturating_sub(4))
}
