//! The figures that competitors race by. Programs differ on several; these follow ms_toollib.

use std::time::Duration;

use super::Replay;
use crate::pointer::{Button, Input, Spot, Trace};
use crate::rules::{Census, Level, Spec};
use crate::session::{Clicks, Session, Summary, per_second};

/// How well a game was played: a few counts, and the figures that follow from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Performance {
    /// The board's size and mines, unless no random board can have them.
    pub(crate) spec: Option<Spec>,
    /// From the first probe on, without pauses.
    pub time: Duration,
    /// The board's 3BV.
    pub bbbv: usize,
    /// The part of it that was cleared.
    pub solved_bbbv: usize,
    /// Every click, useless ones included.
    pub clicks: Clicks,
    /// The probes that opened a safe cell, the chords that opened any, and each mine's first flag.
    pub useful_clicks: usize,
    /// Whether no flag was ever placed.
    pub no_flag: bool,
    /// [`Performance::path`], in thousandths.
    pub(crate) fine_path: Option<i64>,
}

impl Replay {
    /// Plays the game through and rates it, finished or not, unless its mines were never laid.
    pub fn performance(&self) -> Option<Performance> {
        let session = self.session();
        let game = session.game();
        let layout = game.layout().or(self.layout.as_ref())?;
        let (census, solved) = Census::with_solved(layout, game.given(), |at| game.is_open(at));
        let time = session.view(self.duration()).clock();
        Some(Performance::new(&session, &self.trail, time, census.bbbv, solved))
    }
}

impl Performance {
    /// That of `session`, unless it is still going on.
    pub(crate) fn at_ending(session: &Session, trail: &[Trace]) -> Option<Self> {
        let &Summary { time, census, solved_bbbv, .. } = session.view(Duration::ZERO).summary()?;
        Some(Self::new(session, trail, time, census.bbbv, solved_bbbv))
    }

    fn new(
        session: &Session,
        trail: &[Trace],
        time: Duration,
        bbbv: usize,
        solved_bbbv: usize,
    ) -> Self {
        let game = session.game();
        Self {
            spec: Spec::new(game.size(), game.mines()).ok(),
            time,
            bbbv,
            solved_bbbv,
            clicks: session.clicks(),
            useful_clicks: session.useful_clicks(),
            no_flag: session.is_no_flag(),
            fine_path: (!trail.is_empty()).then(|| (path(session, trail) * 1000.0).round() as i64),
        }
    }

    /// Solved 3BV a second, unless no time passed.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        per_second(self.solved_bbbv, self.time)
    }

    /// Solved 3BV a click (IOE), unless there was no click.
    pub fn efficiency(&self) -> Option<f64> {
        self.clicks.efficiency(self.solved_bbbv)
    }

    /// The share of the clicks that were useful.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.useful_clicks as f64, self.clicks.total())
    }

    /// Solved 3BV a useful click.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.solved_bbbv as f64, self.useful_clicks)
    }

    /// How long the whole board takes at this pace, if there is a pace.
    pub fn estimated_time(&self) -> Option<Duration> {
        let seconds = ratio(self.seconds()? * self.bbbv as f64, self.solved_bbbv)?;
        Duration::try_from_secs_f64((seconds * 1000.0).round() / 1000.0).ok()
    }

    /// The time over the 3BV/s. Lower is better.
    pub fn rqp(&self) -> Option<f64> {
        ratio(self.seconds()?.powi(2), self.solved_bbbv)
    }

    /// A score that compares games on the world ranking's three boards. No other board has one.
    pub fn stnb(&self) -> Option<f64> {
        let scale = match (self.spec?, self.spec?.level()) {
            (Spec::RANKING_BEGINNER, _) => 36.0,
            (_, Some(Level::Intermediate)) => 162.0,
            (_, Some(Level::Expert)) => 435.0,
            _ => return None,
        };
        let solved = self.solved_bbbv as f64;
        Some(scale * ratio(solved, self.bbbv)?.sqrt() * solved / self.seconds()?.powf(1.7))
    }

    /// How far the pointer moved, at 16 pixels a cell, if there was a pointer.
    pub fn path(&self) -> Option<f64> {
        self.fine_path.map(|thousandths| thousandths as f64 / 1000.0)
    }

    fn seconds(&self) -> Option<f64> {
        (!self.time.is_zero()).then_some(self.time.as_secs_f64())
    }
}

fn ratio(amount: f64, count: usize) -> Option<f64> {
    (count > 0).then(|| amount / count as f64)
}

/// The length of `trail` from the click that started the clock.
fn path(session: &Session, trail: &[Trace]) -> f64 {
    let size = session.game().size();
    let first_opened = session.game().opened().first().copied();
    let has_begun = |trace: &Trace| {
        !trace.time.is_zero()
            || trace.input == Input::Release(Button::Left) && trace.spot.cell(size) == first_opened
    };
    // EVF puts a pointer that is anywhere off the board at this corner.
    let nowhere = [Spot::AWAY, Spot::from_cells(size.cols() as f32, size.rows() as f32)];
    let spots = trail.iter().skip_while(|trace| !has_begun(trace)).map(|trace| trace.spot);
    let points = spots.filter(|spot| !nowhere.contains(spot)).map(|it| [it.x, it.y].map(f64::from));
    let step = |([x0, y0], [x1, y1]): ([f64; 2], [f64; 2])| (x1 - x0).hypot(y1 - y0);
    points.clone().zip(points.skip(1)).map(step).fold(0.0, |length, step| length + step)
}
