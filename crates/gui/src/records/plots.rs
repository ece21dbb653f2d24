//! The times of a group's latest wins: in the order played, and how they are spread.

use buscaminas_core::store::Score;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{Color32, Ui};
use egui_plot::{Bar, BarChart, GridMark, HoverPosition, Line, Points};

use crate::theme::{self, Theme};
use crate::widgets::{self, round_step, still_plot};

/// The colour of the best time.
pub(super) const GOLD: Color32 = theme::rgb(0xf5b520);
/// The wins that each point of the trend averages.
const TREND: usize = 10;

/// Each win as a dot, with their running average.
pub(super) fn times(ui: &mut Ui, text: Text, wins: &[Score]) {
    let theme = Theme::of(ui);
    let seconds = seconds(wins);
    let title = tr!(text, "plot-times", count = wins.len());
    widgets::subheading(ui, &title);
    let dots: Vec<[f64; 2]> =
        (1..).zip(&seconds).map(|(number, &time)| [f64::from(number), time]).collect();
    let average = |last: usize| {
        let recent = &seconds[(last + 1).saturating_sub(TREND)..=last];
        [dots[last][0], recent.iter().sum::<f64>() / recent.len() as f64]
    };
    let trend: Vec<_> = (0..wins.len()).map(average).collect();
    let best = dots.iter().copied().min_by(|a, b| a[1].total_cmp(&b[1]));
    let top = seconds.iter().copied().fold(0.1, f64::max) * 1.1;
    let plot = still_plot(ui, "times", [0.5, wins.len() as f64 + 0.5], top, 1.0, 0.1)
        .y_axis_formatter(move |mark, _| second_mark(text, mark))
        .label_formatter(move |hover| match *hover {
            HoverPosition::NearDataPoint { index, .. } => wins
                .get(index)
                .map(|win| format!("{}\n{}", text.time(win.time), text.moment(win.ended_at))),
            HoverPosition::Elsewhere { .. } => None,
        });
    let shown = plot.show(ui, |plot| {
        let radius = if wins.len() > 120 { 2.0 } else { 3.5 };
        plot.points(Points::new("", dots).radius(radius).color(theme.accent.gamma_multiply(0.5)));
        plot.line(
            Line::new("", trend)
                .width(2.5)
                .color(theme.accent)
                .fill(0.0)
                .fill_alpha(0.06)
                .allow_hover(false),
        );
        plot.points(
            Points::new("", Vec::from_iter(best)).radius(5.0).color(GOLD).allow_hover(false),
        );
    });
    widgets::name_label(&shown.response, title);
}

/// How many wins took each length of time.
pub(super) fn spread(ui: &mut Ui, text: Text, wins: &[Score]) {
    let theme = Theme::of(ui);
    let title = tr!(text, "plot-spread");
    widgets::subheading(ui, &title);
    let Histogram { start, width, counts } = Histogram::of(&seconds(wins));
    let edge = |index: usize| start + width * index as f64;
    let bar = |(index, &count): (usize, &usize)| {
        let [from, to] =
            [index, index + 1].map(|index| text.decimal(edge(index), usize::from(width < 1.0)));
        let bar = Bar::new(edge(index) + width / 2.0, count as f64).width(width * 0.86);
        bar.fill(theme.accent).stroke(egui::Stroke::NONE).name(tr!(
            text,
            "plot-bar",
            count = count,
            from = from,
            to = to
        ))
    };
    let bars = BarChart::new("", counts.iter().enumerate().map(bar).collect());
    let top = counts.iter().copied().max().unwrap_or(1) as f64 * 1.1;
    let span = [start - width / 2.0, edge(counts.len()) + width / 2.0];
    let plot = still_plot(ui, "spread", span, top, width, 1.0)
        .x_axis_formatter(move |mark, _| second_mark(text, mark));
    let shown = plot.show(ui, |plot| {
        plot.bar_chart(bars.element_formatter(Box::new(|bar, _| bar.name.clone())));
    });
    widgets::name_label(&shown.response, title);
}

fn seconds(wins: &[Score]) -> Vec<f64> {
    wins.iter().map(|win| win.time.as_secs_f64()).collect()
}

fn second_mark(text: Text, mark: GridMark) -> String {
    format!("{} s", text.decimal(mark.value, usize::from(mark.step_size < 1.0)))
}

/// Values counted in bins of a round width.
#[derive(Debug, PartialEq)]
struct Histogram {
    start: f64,
    width: f64,
    counts: Vec<usize>,
}

impl Histogram {
    const MOST_BINS: f64 = 16.0;
    const FEWEST_BINS: usize = 5;

    fn of(values: &[f64]) -> Self {
        let most = values.iter().copied().fold(0.0, f64::max);
        let least = values.iter().copied().fold(most, f64::min);
        let width = round_step(((most - least) / Self::MOST_BINS).max(most / 40.0).max(0.1));
        let start = (least / width).floor() * width;
        let bin = |value: f64| ((value - start) / width) as usize;
        let mut counts = vec![0; (bin(most) + 1).max(Self::FEWEST_BINS)];
        values.iter().for_each(|&value| counts[bin(value)] += 1);
        Self { start, width, counts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_fall_in_bins_of_a_round_width() {
        let counts = vec![2, 1, 0, 0, 0, 0, 0, 0, 1];
        assert_eq!(
            Histogram::of(&[12.0, 14.9, 15.0, 53.0]),
            Histogram { start: 10.0, width: 5.0, counts }
        );
    }

    #[test]
    fn a_single_instant_win_still_has_a_bin() {
        assert_eq!(Histogram::of(&[0.0]).counts, [1, 0, 0, 0, 0]);
    }
}
