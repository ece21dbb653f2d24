//! The figures of a group's latest wins: in the order played, and how they are spread.

use buscaminas_core::store::Score;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::Ranking;
use egui::{Color32, Ui};
use egui_plot::{Bar, BarChart, GridMark, HoverPosition, Line, Points};

use crate::theme::{self, Theme};
use crate::widgets::{self, round_step, still_plot};

/// The colour of the best time.
pub(super) const GOLD: Color32 = theme::rgb(0xf5b520);
/// The wins that each point of the trend averages.
const TREND: usize = 10;

/// Each win as a dot, with their running average.
pub(super) fn trend(ui: &mut Ui, text: Text, ranking: Ranking, wins: &[Score]) {
    let theme = Theme::of(ui);
    let values = values(ranking, wins);
    let title = tr!(text, "plot-times", count = wins.len());
    widgets::subheading(ui, &title);
    let dots: Vec<[f64; 2]> =
        (1..).zip(&values).map(|(number, &value)| [f64::from(number), value]).collect();
    let average = |last: usize| {
        let recent = &values[(last + 1).saturating_sub(TREND)..=last];
        [dots[last][0], recent.iter().sum::<f64>() / recent.len() as f64]
    };
    let trend: Vec<_> = (0..wins.len()).map(average).collect();
    let best = wins.iter().zip(&dots).min_by(|a, b| ranking.compare(a.0, b.0)).map(|(_, &dot)| dot);
    let top = values.iter().copied().fold(0.1, f64::max) * 1.1;
    let plot = still_plot(ui, "times", [0.5, wins.len() as f64 + 0.5], top, 1.0, 0.1)
        .y_axis_formatter(move |mark, _| axis_mark(text, ranking, mark))
        .label_formatter(move |hover| match *hover {
            HoverPosition::NearDataPoint { index, .. } => wins
                .get(index)
                .map(|win| format!("{}\n{}", ranking.figure(win, text), text.moment(win.ended_at))),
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

/// How many wins fall in each stretch of the figure.
pub(super) fn spread(ui: &mut Ui, text: Text, ranking: Ranking, wins: &[Score]) {
    let theme = Theme::of(ui);
    let title = match ranking {
        Ranking::Speed => tr!(text, "plot-spread-speed"),
        Ranking::Efficiency => tr!(text, "plot-spread-efficiency"),
        _ => tr!(text, "plot-spread"),
    };
    widgets::subheading(ui, &title);
    let Histogram { start, width, counts } = Histogram::of(&values(ranking, wins));
    let edge = |index: usize| start + width * index as f64;
    let bar = |(index, &count): (usize, &usize)| {
        let [from, to] = [index, index + 1]
            .map(|index| ranking.amount(edge(index), usize::from(width < 1.0), text));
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
        .x_axis_formatter(move |mark, _| axis_mark(text, ranking, mark));
    let shown = plot.show(ui, |plot| {
        plot.bar_chart(bars.element_formatter(Box::new(|bar, _| bar.name.clone())));
    });
    widgets::name_label(&shown.response, title);
}

fn values(ranking: Ranking, wins: &[Score]) -> Vec<f64> {
    wins.iter().map(|win| ranking.value(win)).collect()
}

fn axis_mark(text: Text, ranking: Ranking, mark: GridMark) -> String {
    ranking.amount(mark.value, usize::from(mark.step_size < 1.0), text)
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
