//! Tables with one chosen row.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Canvas, Target, extent, shorten, take_left, take_top};
use crate::look::Tone;

const GAP: u16 = 2;
/// The width under which the column of names is not squeezed: later columns go instead.
const MIN_NAME: u16 = 16;

pub(crate) struct Column {
    title: String,
    alignment: Alignment,
    least: usize,
}

impl Column {
    pub(crate) fn words(title: String) -> Self {
        Self { title, alignment: Alignment::Left, least: 0 }
    }

    pub(crate) fn figures(title: String) -> Self {
        Self { title, alignment: Alignment::Right, least: 0 }
    }

    /// Keeps a column that is still filling in from moving the others.
    pub(crate) fn at_least(self, least: usize) -> Self {
        Self { least, ..self }
    }
}

impl Canvas<'_> {
    /// Draws a heading and `rows`, each with its number in the whole list. The first column names
    /// the row, and takes the width that the others leave.
    pub(crate) fn table<const N: usize>(
        &mut self,
        mut area: Rect,
        columns: [Column; N],
        rows: Vec<(usize, [Span<'_>; N])>,
        chosen: Option<usize>,
    ) {
        let widest = |index: usize| {
            let cells = rows.iter().map(|(_, cells)| cells[index].width());
            extent(cells.fold(columns[index].title.width().max(columns[index].least), usize::max))
        };
        let widths = fit((0..N).map(widest).collect(), area.width.saturating_sub(2));
        let titles = columns.each_ref().map(|column| self.span(Tone::Faint, column.title.clone()));
        self.table_row(take_top(&mut area, 1), &columns, &widths, &titles);
        for (place, (number, cells)) in area.rows().zip(rows) {
            self.table_row(place, &columns, &widths, &cells);
            self.item(place, number, chosen == Some(number));
        }
    }

    /// Makes a drawn row one of the screen's items, marked if it is the chosen one.
    pub(crate) fn item(&mut self, row: Rect, number: usize, is_chosen: bool) {
        self.hotspot(row, Target::Item(number));
        if is_chosen {
            self.put(row, self.span(Tone::Accent, "▸"));
            self.buffer.set_style(row, self.look.selected());
        }
    }

    fn table_row(&mut self, mut row: Rect, columns: &[Column], widths: &[u16], cells: &[Span<'_>]) {
        for ((column, &width), cell) in columns.iter().zip(widths).zip(cells) {
            take_left(&mut row, GAP);
            let words = Span::styled(shorten(&cell.content, width.into()), cell.style);
            self.put(take_left(&mut row, width), Line::from(words).alignment(column.alignment));
        }
    }
}

fn fit(mut widths: Vec<u16>, room: u16) -> Vec<u16> {
    let others = |widths: &[u16]| widths.iter().skip(1).map(|width| width + GAP).sum::<u16>();
    while widths.len() > 1 && widths[0].min(MIN_NAME) + others(&widths) >= room {
        widths.pop();
    }
    widths[0] = room.saturating_sub(others(&widths) + 1);
    widths
}
