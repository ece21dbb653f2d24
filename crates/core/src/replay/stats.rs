//! The figures by which players compare games.

use std::time::Duration;

use super::Replay;
use crate::rules::{Census, Ending, greedy_zini_beyond};
use crate::session::{Clicks, per_second};

/// The figures of a replay, finished or not. They come from playing its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The layout's 3BV, openings and islands.
    pub census: Census,
    /// The layout's [`greedy_zini`](crate::rules::greedy_zini).
    pub greedy_zini: usize,
    /// From the first probe to the end, or to the last event of an unfinished game.
    pub time: Duration,
    /// The part of the 3BV that was cleared.
    pub solved_bbbv: usize,
    /// Every click, useless ones included.
    pub clicks: Clicks,
    /// How the game ended, if it did.
    pub ending: Option<Ending>,
}

impl Replay {
    /// Plays the game through and measures it, unless its mines were never laid.
    ///
    /// ```
    /// let rawvf = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n\
    ///              0.0 lc (8 8)\n0.0 lr (8 8)\n0.4 lc (40 8)\n0.5 lr (40 8)";
    /// let opened = buscaminas_core::store::open_bytes(rawvf.as_bytes(), "game".as_ref())?;
    ///
    /// let stats = opened.replay()?.stats().expect("the file has a board");
    /// assert!(stats.won());
    /// assert_eq!((stats.census.bbbv, stats.bbbv_per_second()), (2, Some(4.0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stats(&self) -> Option<Stats> {
        let session = self.session();
        let game = session.game();
        let layout = game.layout().or(self.layout.as_ref())?;
        let (census, solved_bbbv) =
            Census::with_solved(layout, game.given(), |at| game.is_open(at));
        Some(Stats {
            census,
            greedy_zini: greedy_zini_beyond(layout, game.given()),
            time: session.view(self.duration()).clock(),
            solved_bbbv,
            clicks: session.clicks(),
            ending: game.ending(),
        })
    }
}

impl Stats {
    /// Whether the game was won.
    pub fn won(&self) -> bool {
        self.ending.is_some_and(Ending::is_win)
    }

    /// Whether a mine went off, which tells a lost game from an unfinished one.
    pub fn hit_mine(&self) -> bool {
        matches!(self.ending, Some(Ending::Exploded { .. }))
    }

    /// Solved 3BV a second, unless no time passed.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        per_second(self.solved_bbbv, self.time)
    }

    /// Solved 3BV a click (IOE), which chords can lift above 1, unless there was no click.
    pub fn efficiency(&self) -> Option<f64> {
        self.clicks.efficiency(self.solved_bbbv)
    }
}
