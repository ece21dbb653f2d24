//! The bot: it sees a [`Position`] and nothing else, and always gives the same move for it.

mod advice;

pub use advice::{Advice, Motive};

use super::odds::{Counter, Field, Spot, Status};
use super::{Clash, Position};
use crate::job::Progress;
use crate::rules::{Coord, FirstProbe, Size};

/// How hard the bot thinks about a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Effort {
    /// Fast enough to judge every guess of a game at once.
    #[default]
    #[cfg_attr(feature = "clap", value(alias = "rapido"))]
    Quick,
    /// Searches larger endgames, and wins a little more often.
    #[cfg_attr(feature = "clap", value(alias = "minucioso"))]
    Thorough,
}

/// The bot's move, or `None` if every covered cell is a mine. `first_probe` matters only while no
/// cell is open.
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::rules::{Coord, FirstProbe, Grid, Level};
/// use buscaminas_core::solver::{Effort, Position, best_move};
///
/// let expert = Level::Expert.spec();
/// let untouched = Position::new(Grid::filled(expert.size(), None), expert.mines());
/// let advice = best_move(&untouched, FirstProbe::Safe, Effort::Quick, &Progress::default())?;
///
/// assert_eq!(advice.map(|advice| advice.cell), Some(Coord::new(0, 0)));
/// # Ok::<(), buscaminas_core::solver::Clash>(())
/// ```
pub fn best_move(
    position: &Position,
    first_probe: FirstProbe,
    effort: Effort,
    progress: &Progress,
) -> Result<Option<Advice>, Clash> {
    let mut field = Field::new(position)?;
    let (size, mines) = (position.size(), position.mines());
    if position.is_untouched() && (1..size.cells()).contains(&mines) {
        return Ok(Some(first_move(size, mines, first_probe)));
    }
    let mut bot = Bot::new(effort);
    // A cell that one number proves safe needs no count, but an impossible position does.
    bot.counter.count(&field, progress)?;
    bot.advise(&mut field, progress)
}

pub(super) fn first_move(size: Size, mines: usize, policy: FirstProbe) -> Advice {
    let inset = |side: usize| (side / 4).min(3);
    let cell = match policy {
        FirstProbe::Opening => Coord::new(inset(size.rows()), inset(size.cols())),
        // A corner has the fewest neighbours, so the best chance of a zero.
        FirstProbe::Safe | FirstProbe::Risky => Coord::new(0, 0),
    };
    let risk = if policy == FirstProbe::Risky { mines as f64 / size.cells() as f64 } else { 0.0 };
    Advice { cell, risk, safest: cell, least_risk: risk, motive: Motive::FirstMove }
}

/// The bot's working memory. Nothing in it carries over from one move to the next.
#[derive(Debug)]
pub(super) struct Bot {
    counter: Counter,
}

impl Bot {
    pub(super) fn new(_effort: Effort) -> Self {
        Self { counter: Counter::default() }
    }

    /// The move for `field`, in which it settles whatever it proves on the way.
    pub(super) fn advise(
        &mut self,
        field: &mut Field,
        progress: &Progress,
    ) -> Result<Option<Advice>, Clash> {
        let advice =
            |cell, risk, motive| Advice { cell, risk, safest: cell, least_risk: risk, motive };
        if let Some(spot) = field.take_safe() {
            return Ok(Some(advice(field.coord(spot), 0.0, Motive::ProvenSafe)));
        }
        self.counter.count(field, progress)?;
        let chances: Vec<(Spot, f64)> =
            field.unknown().map(|spot| (spot, self.counter.chance(spot))).collect();
        for &(spot, _) in chances.iter().filter(|&&(_, chance)| chance == 0.0) {
            field.settle(spot, Status::Safe)?;
        }
        if let Some(spot) = field.take_safe() {
            return Ok(Some(advice(field.coord(spot), 0.0, Motive::ProvenSafe)));
        }
        let safest =
            chances.into_iter().filter(|cell| cell.1 < 1.0).min_by(|a, b| a.1.total_cmp(&b.1));
        let motive = if self.counter.is_exact() { Motive::Safest } else { Motive::Estimate };
        Ok(safest.map(|(spot, risk)| advice(field.coord(spot), risk, motive)))
    }
}
