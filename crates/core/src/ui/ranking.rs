//! What a group's wins are ranked and plotted by.

use std::collections::BTreeMap;

use super::Choice;
use crate::store::Score;
use crate::text::Text;
use crate::tr;

/// The wins in a top ten.
const TOP: usize = 10;

/// What wins are ranked and plotted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    /// The time.
    Time,
    /// 3BV a second.
    Speed,
    /// 3BV a click.
    Efficiency,
    /// The time, among the boards of each 3BV.
    TimeByBbbv,
}

impl Ranking {
    /// The heading over the ranked wins.
    pub fn title(self, text: Text) -> String {
        match self {
            Self::Time => tr!(text, "records-best-times"),
            Self::Speed => tr!(text, "records-best-speed"),
            Self::Efficiency => tr!(text, "records-best-efficiency"),
            Self::TimeByBbbv => tr!(text, "ranking-each-bbbv"),
        }
    }

    /// The number to plot for `win`: seconds, 3BV a second, or a percentage.
    pub fn value(self, win: &Score) -> f64 {
        match self {
            Self::Time | Self::TimeByBbbv => win.time.as_secs_f64(),
            Self::Speed => win.bbbv_per_second().unwrap_or_default(),
            Self::Efficiency => win.efficiency().unwrap_or_default() * 100.0,
        }
    }

    /// Such a number, with `places` decimals and its unit.
    pub fn amount(self, value: f64, places: usize, text: Text) -> String {
        match self {
            Self::Time | Self::TimeByBbbv => format!("{} s", text.decimal(value, places)),
            Self::Speed => text.decimal(value, places),
            Self::Efficiency => text.percent(value / 100.0, places),
        }
    }

    /// The figure that `win` is ranked by.
    pub fn figure(self, win: &Score, text: Text) -> String {
        match self {
            Self::Time | Self::TimeByBbbv => text.time(win.time),
            Self::Speed => self.amount(self.value(win), 2, text),
            Self::Efficiency => self.amount(self.value(win), 0, text),
        }
    }

    /// Puts the better of two wins first.
    pub fn compare(self, one: &Score, other: &Score) -> std::cmp::Ordering {
        let rising = self.value(one).total_cmp(&self.value(other));
        if matches!(self, Self::Time | Self::TimeByBbbv) { rising } else { rising.reverse() }
    }

    /// The ten best of `wins`, or the fastest for each 3BV from the least up. A tie goes to the
    /// earlier.
    pub(super) fn rank(self, wins: &[Score]) -> Vec<Score> {
        if self == Self::TimeByBbbv {
            let mut fastest = BTreeMap::new();
            for &win in wins {
                let best = fastest.entry(win.bbbv).or_insert(win);
                *best = std::cmp::min_by_key(*best, win, |it| it.time);
            }
            return fastest.into_values().collect();
        }
        let mut top = Vec::with_capacity(TOP + 1);
        for win in wins {
            top.insert(top.partition_point(|other| self.compare(other, win).is_le()), *win);
            top.truncate(TOP);
        }
        top
    }

    pub(super) fn choice(self, text: Text) -> Choice {
        match self {
            Self::Time => Choice::new(tr!(text, "ranking-time"), ["time", "tiempo"]),
            Self::Speed => Choice::new(tr!(text, "ranking-speed"), ["speed", "velocidad"]),
            Self::Efficiency => {
                Choice::new(tr!(text, "ranking-efficiency"), ["efficiency", "eficiencia"])
            }
            Self::TimeByBbbv => Choice::new(tr!(text, "ranking-bbbv"), ["3bv", "3bv"]),
        }
    }
}
