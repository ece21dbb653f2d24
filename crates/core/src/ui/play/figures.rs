//! The figures of a game that has ended: a few on its card, and the rest one step further.

use crate::replay::{Performance, Replay};
use crate::session::{Summary, Title, View};
use crate::text::Text;
use crate::tr;
use crate::ui::Figure;

/// Whether the board is one to race on. A lesson or a puzzle is there to be thought about.
pub(super) fn is_race(view: View<'_>, summary: &Summary, text: Text) -> bool {
    let is_lesson = match view.title() {
        Title::Map(map) => view.has_given_cells() || text.bundled(&map.name, &map.author).is_some(),
        _ => false,
    };
    !is_lesson && !summary.walkover && !summary.time.is_zero() && summary.solved_bbbv > 0
}

/// The time and the interactions, and the mines found by whoever lost with flags.
pub(super) fn simple(summary: &Summary, text: Text) -> Vec<Figure> {
    let (found, mines) = (summary.found_mines, summary.found_mines + summary.unfound_mines);
    let found = (!summary.ending.is_win() && !summary.no_flag)
        .then(|| Figure::new(tr!(text, "figure-found"), format!("{found}/{mines}")));
    let first =
        [Figure::time(text, summary.time), Figure::interactions(text, summary.interactions)];
    first.into_iter().chain(found).collect()
}

/// The time, the 3BV, the 3BV/s and the efficiency, and the estimated time unless it `is_won`.
pub(super) fn pace(game: &Performance, is_won: bool, text: Text) -> Vec<Figure> {
    let estimate = game.estimated_time().filter(|_| !is_won).map(|time| {
        Figure::new(tr!(text, "figure-estimated"), text.time(time))
            .explained(tr!(text, "figure-estimated-explained"))
    });
    let first = [
        Figure::time(text, game.time).explained(tr!(text, "figure-time-explained")),
        Figure::bbbv(text, Some(format!("{}/{}", game.solved_bbbv, game.bbbv))),
        Figure::speed(text, game.bbbv_per_second()),
        Figure::efficiency(text, game.efficiency()),
    ];
    first.into_iter().chain(estimate).collect()
}

impl Figure {
    /// Every figure that a game has, each with its explanation.
    pub(super) fn all_of(replay: &Replay, text: Text) -> Vec<Self> {
        let Some((stats, game)) = replay.stats().zip(replay.performance()) else {
            return Vec::new();
        };
        let decimal = |value: Option<f64>, places| value.map(|value| text.decimal(value, places));
        let further = [
            (
                tr!(text, "figure-correctness"),
                game.correctness().map(|share| text.percent(share, 0)),
                tr!(text, "figure-correctness-explained"),
            ),
            (
                tr!(text, "figure-throughput"),
                decimal(game.throughput(), 2),
                tr!(text, "figure-throughput-explained"),
            ),
            (tr!(text, "figure-path"), decimal(game.path(), 0), tr!(text, "figure-path-explained")),
            (
                "ZiNi".into(),
                Some(stats.greedy_zini.to_string()),
                tr!(text, "figure-zini-explained"),
            ),
            ("RQP".into(), decimal(game.rqp(), 2), tr!(text, "figure-rqp-explained")),
            ("STNB".into(), decimal(game.stnb(), 2), tr!(text, "figure-stnb-explained")),
        ];
        let further = further
            .into_iter()
            .filter_map(|(name, value, line)| Some(Self::new(name, value?).explained(line)));
        let clicks = Self::clicks(text, game.clicks);
        pace(&game, stats.won(), text).into_iter().chain([clicks]).chain(further).collect()
    }
}
