//! The bot: it sees a [`Position`] and nothing else, and always gives the same move for it.
//!
//! It probes a cell that is proven safe if there is one. Otherwise it takes the first of these
//! that applies:
//!
//! 1. With few layouts left, [`endgame`] searches every way to play on.
//! 2. [`coin_toss`] finds a 50/50 that nothing can ever settle.
//! 3. [`lookahead`] tries each number that the safer cells could show, and [`outlook`] judges the
//!    positions that follow. [`pocket`] adds the 50/50s that may lie ahead.

mod advice;
mod coin_toss;
mod endgame;
mod layouts;
mod lookahead;
mod outlook;
mod pocket;
mod what_if;

pub use advice::{Advice, Motive};
pub(super) use coin_toss::is_sealed;

use self::lookahead::Depth;
use self::what_if::{Budget, Counted, WhatIf};
use super::odds::{Counter, Field, Spot};
use super::{Clash, Position};
use crate::job::Progress;
use crate::rules::{Coord, FirstProbe, Size};

/// Risks closer than this differ by rounding alone.
pub(crate) const SAME_RISK: f64 = 1e-9;

/// How hard the bot thinks about a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Effort {
    /// Looks one move ahead, which is fast enough to play thousands of games a second.
    #[default]
    #[cfg_attr(feature = "clap", value(alias = "rapido"))]
    Quick,
    /// Looks one move further and searches larger endgames, so wins a little more often.
    #[cfg_attr(feature = "clap", value(alias = "minucioso"))]
    Thorough,
}

/// The bot's move, or `None` if every covered cell is a mine. `first_probe` matters only while no
/// cell is open.
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::rules::{Coord, FirstProbe, Grid, Level};
/// use buscaminas_core::solver::{Effort, Motive, Position, best_move};
///
/// let expert = Level::Expert.spec();
/// let untouched = Position::new(Grid::filled(expert.size(), None), expert.mines());
/// let advice = best_move(&untouched, FirstProbe::Safe, Effort::Quick, &Progress::default())?;
///
/// assert_eq!(advice.map(|advice| advice.cell), Some(Coord::new(0, 0)));
/// assert_eq!(advice.map(|advice| advice.motive), Some(Motive::FirstMove));
/// # Ok::<(), buscaminas_core::solver::Clash>(())
/// ```
pub fn best_move(
    position: &Position,
    first_probe: FirstProbe,
    effort: Effort,
    progress: &Progress,
) -> Result<Option<Advice>, Clash> {
    let (size, mines) = (position.size(), position.mines());
    if position.is_untouched() && position.start().is_none() && (1..size.cells()).contains(&mines) {
        return Ok(Some(first_move(size, mines, first_probe)));
    }
    let mut bot = Bot::new(effort);
    // A cell that one number proves safe needs no count, but an impossible position does.
    let mut field = bot.counter.solve(position, progress)?;
    bot.advise(&mut field, progress)
}

pub(super) fn first_move(size: Size, mines: usize, policy: FirstProbe) -> Advice {
    // By measurement: only a board as dense as expert repays starting further from the corner.
    let depth = if mines * 5 > size.cells() { 3 } else { 2 };
    let inset = |side: usize| (side / 4).min(depth);
    let cell = match policy {
        FirstProbe::Opening => Coord::new(inset(size.rows()), inset(size.cols())),
        // A corner has the fewest neighbours, so the best chance of a zero.
        FirstProbe::Safe | FirstProbe::Risky => Coord::new(0, 0),
    };
    let risk = if policy == FirstProbe::Risky { mines as f64 / size.cells() as f64 } else { 0.0 };
    Advice::safest(cell, risk, Motive::FirstMove)
}

/// How far the bot searches. Steps are counted, so a position always gets the same move.
#[derive(Clone, Copy, Debug)]
struct Limits {
    endgame_layouts: f64,
    endgame_steps: usize,
    depth: Depth,
    lookahead_steps: usize,
}

impl Effort {
    fn limits(self) -> Limits {
        match self {
            Self::Quick => Limits {
                endgame_layouts: 1000.0,
                endgame_steps: 400_000,
                depth: Depth::OneMove,
                lookahead_steps: 500_000,
            },
            Self::Thorough => Limits {
                endgame_layouts: 5000.0,
                endgame_steps: 1_000_000,
                depth: Depth::TwoMoves,
                lookahead_steps: 10_000_000,
            },
        }
    }
}

/// The bot's working memory. Nothing in it carries over from one move to the next.
#[derive(Debug)]
pub(super) struct Bot {
    limits: Limits,
    counter: Counter,
    scratch: [WhatIf; 2],
}

impl Bot {
    pub(super) fn new(effort: Effort) -> Self {
        let (counter, scratch) = Default::default();
        Self { limits: effort.limits(), counter, scratch }
    }

    /// The move for `field`, in which it settles whatever it proves on the way.
    pub(super) fn advise(
        &mut self,
        field: &mut Field,
        progress: &Progress,
    ) -> Result<Option<Advice>, Clash> {
        if let Some(spot) = self.find_safe(field, progress)? {
            return Ok(Some(Advice::safest(field.coord(spot), 0.0, Motive::ProvenSafe)));
        }
        let risk = |spot| self.counter.chance(spot);
        let Some(safest) = field.unknown().min_by(|&a, &b| risk(a).total_cmp(&risk(b))) else {
            return Ok(None);
        };
        let (spot, motive) = self.guess(field, progress).unwrap_or((safest, Motive::Safest));
        let [risk, least_risk] = [spot, safest].map(|spot| self.counter.chance(spot));
        let cell = field.coord(spot);
        Ok(Some(match motive {
            _ if risk - least_risk > SAME_RISK => {
                Advice { cell, risk, safest: field.coord(safest), least_risk, motive }
            }
            _ if !self.counter.is_exact() => Advice::safest(cell, risk, Motive::Estimate),
            Motive::Prospects => Advice::safest(cell, risk, Motive::Safest),
            _ => Advice::safest(cell, risk, motive),
        }))
    }

    /// A cell that is proven safe. If there is none, `field` is left with every proven mine
    /// settled, and the counter with its count.
    fn find_safe(&mut self, field: &mut Field, progress: &Progress) -> Result<Option<Spot>, Clash> {
        loop {
            if let Some(spot) = field.take_safe() {
                return Ok(Some(spot));
            }
            let unknown = field.unknown_cells();
            self.counter.count(field, progress)?;
            self.counter.settle_certain(field)?;
            if field.unknown_cells() == unknown {
                return Ok(None);
            }
        }
    }

    /// The best guess, unless the position is too large to judge by more than its risks.
    fn guess(&mut self, field: &Field, progress: &Progress) -> Option<(Spot, Motive)> {
        if !self.counter.is_exact() {
            return None;
        }
        let (now, limits) = (Counted { field, counter: &self.counter }, self.limits);
        let tosses: Vec<Spot> = coin_toss::unavoidable(field).collect();
        let budget = &mut Budget { steps: limits.endgame_steps, progress };
        if self.counter.layouts().share_of(limits.endgame_layouts.into()) <= 1.0
            && let Some((spot, win_chance)) = endgame::solve(now, &tosses, budget)
        {
            return Some((spot, Motive::Endgame { win_chance }));
        }
        if let Some(&spot) = tosses.first() {
            return Some((spot, Motive::FiftyFifty));
        }
        let budget = &mut Budget { steps: limits.lookahead_steps, progress };
        let spot = lookahead::best_guess(now, limits.depth, &mut self.scratch, budget)?;
        Some((spot, Motive::Prospects))
    }
}
