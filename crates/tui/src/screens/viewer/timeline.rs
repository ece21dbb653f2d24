//! The replay's length as a bar, with its guesses and mistakes marked. A click on it seeks.

use std::time::Duration;

use buscaminas_core::replay::{Judged, Playback};
use buscaminas_core::ui;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::canvas::{Canvas, Target, extent};
use crate::look::Tone;

const MAX_WIDTH: u16 = 110;
/// The places on the bar that a click can name.
const PLACES: usize = 1000;

pub(super) fn time_at(place: usize, duration: Duration) -> Duration {
    if place >= PLACES { duration } else { duration / PLACES as u32 * place as u32 }
}

pub(super) fn draw<'a>(
    canvas: &mut Canvas<'_>,
    row: Rect,
    playback: &Playback,
    risks: impl Iterator<Item = &'a Judged>,
) {
    let (text, duration) = (canvas.text, playback.duration());
    let row = row.centered_horizontally(Length(MAX_WIDTH.min(row.width.saturating_sub(4))));
    let [time, length] = [playback.time(), duration].map(|time| text.time(time));
    let factor = playback.speed().factor();
    let speed = text.decimal(factor, if factor < 1.0 { 2 } else { 0 });
    let before = canvas.span(Tone::Strong, format!("{time:>0$} ", length.len()));
    let after = canvas.span(Tone::Faint, format!(" {length} "))
        + canvas.span(Tone::Accent, format!("{speed:>4}×"));
    let parts = [Length(extent(before.width())), Fill(1), Length(extent(after.width()))];
    let [start, bar, end] = row.layout(&Layout::horizontal(parts));
    canvas.put(start, before);
    canvas.put(end, after);
    if bar.is_empty() {
        return;
    }
    let last = bar.width - 1;
    let column = |time: Duration| {
        let share = if duration.is_zero() { 1.0 } else { time.div_duration_f32(duration).min(1.0) };
        Rect { x: bar.x + (share * f32::from(last)).round() as u16, width: 1, ..bar }
    };
    let head = column(playback.time());
    canvas.put(
        bar,
        canvas.meter(bar.width, f32::from(head.x - bar.x + 1) / f32::from(bar.width), Tone::Accent),
    );
    canvas.put(head, canvas.span(Tone::Accent, "●"));
    let mut marks: Vec<_> =
        risks.map(|judged| (column(judged.time), Tone::from(ui::Tone::from(judged)))).collect();
    // Where marks share a column, a mistake shows.
    marks.sort_by_key(|&(_, tone)| tone == Tone::Bad);
    for (place, tone) in marks {
        let sign = if tone == Tone::Bad { "!" } else { "?" };
        let style = if place == head {
            canvas.look.badge(tone)
        } else {
            canvas.look.style(tone).not_dim().bold()
        };
        canvas.put(place, Span::styled(sign, style));
    }
    for (index, place) in bar.columns().enumerate() {
        canvas.hotspot(place, Target::Item(index * PLACES / usize::from(last.max(1))));
    }
}
