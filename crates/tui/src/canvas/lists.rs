//! Menus and tables with one chosen row, and scroll bars.

use std::ops::Range;

use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    HighlightSpacing, Row, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Table,
    TableState,
};
use unicode_width::UnicodeWidthStr;

use super::{Canvas, Target, extent, shorten, spread};
use crate::look::Tone;

const GAP: u16 = 2;
/// The columns of a row that go to the mark of the chosen one, and to a margin on its right.
const ROW_TRIM: u16 = 3;
/// The width under which the column of names is not squeezed: later columns go instead.
const MIN_NAME: u16 = 16;

pub(crate) struct Column {
    title: String,
    alignment: Alignment,
    min_width: usize,
}

impl Column {
    pub(crate) fn words(title: String) -> Self {
        Self { title, alignment: Alignment::Left, min_width: 0 }
    }

    pub(crate) fn figures(title: String) -> Self {
        Self { title, alignment: Alignment::Right, min_width: 0 }
    }

    /// Keeps a column that is still filling in from moving the others.
    pub(crate) fn at_least(self, min_width: usize) -> Self {
        Self { min_width, ..self }
    }
}

impl Canvas<'_> {
    /// Draws a menu, where the rows that can be chosen have a number. It turns by pages, so that
    /// no row moves from under the mouse.
    pub(crate) fn menu(&mut self, area: Rect, rows: Vec<(Option<usize>, Line<'_>)>, chosen: usize) {
        let at = rows.iter().position(|&(number, _)| number == Some(chosen));
        let is_heading = |row: usize| rows[row].0.is_none();
        let page = page_with(at.unwrap_or(0), area.height.max(1).into(), rows.len(), is_heading);
        self.scrollbar(area, page.clone(), rows.len());
        for (place, (number, line)) in
            area.rows().zip(rows.into_iter().take(page.end).skip(page.start))
        {
            self.put(place, line);
            self.hotspot(place, number.map_or(Target::Nothing, Target::Item));
            if number == Some(chosen) {
                self.put(place, self.choice_mark());
                self.buffer.set_style(place, self.look.selected());
            }
        }
    }

    /// Draws a heading and `rows`, which are those of a longer list from `first` on. The first
    /// column names the row, and takes the width that the others leave.
    pub(crate) fn table<const N: usize>(
        &mut self,
        area: Rect,
        columns: [Column; N],
        rows: Vec<[Span<'_>; N]>,
        first: usize,
        chosen: usize,
    ) {
        let widest = |(index, column): (usize, &Column)| {
            let cells = rows.iter().map(|cells| cells[index].width());
            extent(cells.fold(column.title.width().max(column.min_width), usize::max))
        };
        let widths = columns.iter().enumerate().map(widest).collect();
        let widths = fit(widths, area.width.saturating_sub(ROW_TRIM));
        let row = |cells: &[Span<'_>; N]| {
            Row::new(cells.iter().zip(&columns).zip(&widths).map(|((cell, column), &width)| {
                let words = Span::styled(shorten(&cell.content, width.into()), cell.style);
                Line::from(words).alignment(column.alignment)
            }))
        };
        let titles = columns.each_ref().map(|column| self.span(Tone::Faint, &column.title));
        let table = Table::new(rows.iter().map(row), widths.iter().copied())
            .header(row(&titles))
            .column_spacing(GAP)
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_symbol(self.choice_mark())
            .row_highlight_style(self.look.selected());
        let mut state = TableState::new().with_selected(chosen.checked_sub(first));
        table.render(area, self.buffer, &mut state);
        for (place, number) in area.rows().skip(1).zip(first..first + rows.len()) {
            self.hotspot(place, Target::Item(number));
        }
    }

    /// Marks, on the border two columns right of `inside`, where `shown` lies among `all` rows.
    pub(crate) fn scrollbar(&mut self, inside: Rect, shown: Range<usize>, all: usize) {
        let track = Rect { x: inside.right() + 1, width: 1, ..inside };
        self.thumb(track, ScrollbarOrientation::VerticalRight, Tone::Accent, shown, all);
    }

    /// Draws a scroll bar's thumb alone, since a border is its track. None, if all is shown.
    pub(crate) fn thumb(
        &mut self,
        track: Rect,
        side: ScrollbarOrientation,
        tone: Tone,
        shown: Range<usize>,
        all: usize,
    ) {
        if shown.len() == all {
            return;
        }
        let symbol = if side.is_vertical() { "█" } else { "■" };
        let bar = Scrollbar::new(side).thumb_symbol(symbol).thumb_style(self.look.style(tone));
        let mut state = ScrollbarState::new(all - shown.len() + 1)
            .position(shown.start)
            .viewport_content_length(shown.len());
        let bar = bar.begin_symbol(None).track_symbol(None).end_symbol(None);
        bar.render(track.intersection(self.buffer.area), self.buffer, &mut state);
    }

    /// A value that left and right change.
    pub(crate) fn dial(&self, label: String) -> Line<'static> {
        self.span(Tone::Faint, "‹ ") + self.span(Tone::Accent, label) + self.span(Tone::Faint, " ›")
    }

    fn choice_mark(&self) -> Span<'static> {
        self.span(Tone::Accent, "▸ ")
    }
}

/// A menu's row `width` wide, with `value` at its right end.
pub(crate) fn menu_row<'l>(width: u16, name: Span<'_>, value: Line<'l>) -> Line<'l> {
    spread(width.saturating_sub(1), Span::styled(format!("  {name}"), name.style), value)
}

/// The page that holds `row`, among `all` rows. A page ends before a heading where it can.
fn page_with(
    row: usize,
    height: usize,
    all: usize,
    is_heading: impl Fn(usize) -> bool,
) -> Range<usize> {
    let mut page = 0..0;
    while page.end <= row && page.end < all {
        let (start, full) = (page.end, page.end + height);
        let before_heading = || (start + 1..=full).rev().find(|&row| is_heading(row));
        page = start..if full < all { before_heading().unwrap_or(full) } else { all };
    }
    page
}

fn fit(mut widths: Vec<u16>, room: u16) -> Vec<u16> {
    let others = |widths: &[u16]| widths.iter().skip(1).map(|width| width + GAP).sum::<u16>();
    while widths.len() > 1 && widths[0].min(MIN_NAME) + others(&widths) > room {
        widths.pop();
    }
    widths[0] = room.saturating_sub(others(&widths));
    widths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_keeps_a_section_whole_where_it_can() {
        let pages = |rows: &str| {
            let page = |row| page_with(row, 5, rows.len(), |row| rows[row..].starts_with('H'));
            let mut pages = Vec::from_iter((0..rows.len()).map(|row| rows[page(row)].to_owned()));
            pages.dedup();
            pages
        };
        assert_eq!(pages("HabHcde"), ["Hab", "Hcde"]);
        assert_eq!(pages("HabcdefHg"), ["Habcd", "efHg"]);
    }
}
