//! The counter, the clock and the live figures, as the settings want them.

use super::Figure;
use crate::session::{Phase, View, per_second};
use crate::store::Settings;
use crate::text::Text;
use crate::tr;

/// What stands beside a board while it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scoreboard {
    /// The mines less the flags, if that is wanted in place of the flags and the mines.
    pub mines_left: Option<isize>,
    /// The clock, in seconds or in tenths.
    pub clock: String,
    /// The 3BV so far, the 3BV/s, the efficiency and the clicks, or nothing. Until the game ends
    /// they are counted from the open cells alone, and so give no mine away.
    pub live: Vec<Figure>,
}

impl Scoreboard {
    /// That of the game in `view`.
    pub fn of(view: View<'_>, settings: &Settings, text: Text) -> Self {
        let left = view.mines().cast_signed() - view.shown_flags().cast_signed();
        Self {
            mines_left: settings.counts_mines_left().then_some(left),
            clock: match settings.fine_clock {
                true => text.fine_clock(view.clock()),
                false => text.clock(view.clock()),
            },
            live: if settings.live_figures { live(view, text) } else { Vec::new() },
        }
    }
}

fn live(view: View<'_>, text: Text) -> Vec<Figure> {
    let solved = match view.phase() {
        Phase::Ended(_) => view.summary().map(|summary| summary.solved_bbbv),
        _ => view.seen_bbbv(),
    };
    let clicks = view.clicks();
    let efficiency = solved.and_then(|solved| clicks.efficiency(solved));
    vec![
        Figure::bbbv(text, solved),
        Figure::speed(text, solved.and_then(|solved| per_second(solved, view.clock()))),
        Figure::efficiency(text, efficiency),
        Figure::new(tr!(text, "figure-clicks"), clicks.total()),
    ]
}
