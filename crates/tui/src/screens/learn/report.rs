//! A page of Learn that has no board: words, and perhaps figures, a chart and a table.

use std::cell::Cell;

use buscaminas_core::tr;
use buscaminas_core::ui::learn::{Chart, Page, Table};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Sparkline};
use unicode_width::UnicodeWidthStr;

use crate::canvas::{Canvas, dialog_width, extent, spread};
use crate::keys::{DOWN, UP};
use crate::look::Tone;

const WIDTH: u16 = 76;
/// That of a page with words alone.
const NOTICE_WIDTH: u16 = 56;
const CHART_ROWS: u16 = 4;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, page: &Page, scroll: &Cell<usize>) {
    let is_notice = page.figures.is_empty() && page.chart.is_none() && page.table.is_none();
    let width = dialog_width(area, if is_notice { NOTICE_WIDTH } else { WIDTH });
    let messages = page.sentences.iter().chain(&page.reply);
    let words: Vec<_> =
        messages.flat_map(|it| canvas.wrap(it.tone.into(), &it.words, width)).collect();
    let heights = [
        extent(words.len()),
        extent(page.figures.len().div_ceil(2)),
        page.chart.as_ref().map_or(0, |_| 1 + CHART_ROWS),
        page.table.as_ref().map_or(0, |table| 1 + extent(table.rows.len())),
    ]
    // Each part that is there has a blank line under it.
    .map(|rows| rows + rows.min(1));
    let inside =
        canvas.dialog(area, &page.title, width, heights.iter().sum::<u16>().saturating_sub(1));
    let parts = [Length(heights[0]), Length(heights[1]), Length(heights[2]), Fill(1)];
    let [top, figures, chart, table] = inside.layout(&Layout::vertical(parts));
    canvas.lines(top, words);
    canvas.figures_in_pairs(figures, page.figures.clone());
    page.chart.iter().for_each(|it| draw_chart(canvas, chart, it));
    page.table.iter().for_each(|it| draw_table(canvas, table, it, scroll));
}

fn draw_chart(canvas: &mut Canvas<'_>, area: Rect, Chart { name, values, .. }: &Chart) {
    let (Some(low), Some(high)) =
        (values.iter().copied().reduce(f64::min), values.iter().copied().reduce(f64::max))
    else {
        return;
    };
    let [heading, bars, _] =
        area.layout(&Layout::vertical([Length(1), Length(CHART_ROWS), Fill(1)]));
    let range = canvas.span(Tone::Faint, format!("{low:.0}–{high:.0}"));
    canvas.put(heading, spread(area.width, canvas.span(Tone::Strong, name), range.into()));
    // The values are spread over the width, and the lowest is still a sliver high.
    let (columns, sliver) = (usize::from(area.width), (high - low).max(1.0) / 8.0);
    let value = |column: usize| values[((column + 1) * values.len() - 1) / columns];
    let heights = (0..columns).map(|column| (100.0 * (value(column) - low + sliver)) as u64);
    canvas.put(bars, Sparkline::default().data(heights).style(canvas.look.style(Tone::Accent)));
}

fn draw_table(canvas: &mut Canvas<'_>, area: Rect, table: &Table, scroll: &Cell<usize>) {
    let (room, all) = (usize::from(area.height.saturating_sub(1)), table.rows.len());
    scroll.set(scroll.get().min(all.saturating_sub(room)));
    let shown = scroll.get()..all.min(scroll.get() + room);
    let row = |cells: &[String], tone| {
        Row::new(cells.iter().enumerate().map(|(column, cell)| {
            let line = Line::from(Span::styled(cell.clone(), canvas.look.style(tone)));
            if column == 0 { line } else { line.right_aligned() }
        }))
    };
    let width = |column: usize| {
        let cells = table.rows.iter().chain([&table.header]).map(|cells| cells[column].width());
        if column == 0 { Fill(1) } else { Length(extent(cells.max().unwrap_or_default())) }
    };
    let rows = table.rows[shown.clone()].iter().map(|cells| row(cells, Tone::Plain));
    let widget = ratatui::widgets::Table::new(rows, (0..table.header.len()).map(width))
        .header(row(&table.header, Tone::Faint))
        .column_spacing(2);
    canvas.put(area, widget);
    if shown.len() < all {
        canvas.scrollbar(area, shown, all);
        canvas.remind_of(&[UP, DOWN], tr!(canvas.text, "bar-scroll"));
    }
}
