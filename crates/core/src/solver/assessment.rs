//! What a move risks, and whether it is a forced guess.

use super::bot::{SAME_RISK, is_sealed};
use super::odds::{Counter, Field, Spot, Status};
use super::{Clash, Position, Probabilities};
use crate::job::Progress;
use crate::rules::Coord;

/// What opening some cells risks, as [`Knowledge::assess`](super::Knowledge::assess) finds it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// What kind of move it is.
    pub kind: MoveKind,
    /// The chance that any of the cells is a mine.
    pub risk: f64,
    /// The nearest of the cells with the least risk.
    pub safest: Coord,
    /// The chance that `safest` holds a mine.
    pub least_risk: f64,
    /// Whether every layout was counted. If not, the risks are estimates, and a
    /// [`MoveKind::ForcedGuess`] says only that no safe cell was found. The other kinds are proven
    /// as far as they name a safe cell, a mine or a 50/50.
    pub exact: bool,
}

/// A move, by what could be known when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveKind {
    /// It cannot set off a mine.
    Safe,
    /// A guess, where no cell is proven safe.
    ForcedGuess,
    /// A safer move exists, but this one is a 50/50 that no other move can ever settle.
    FiftyFifty,
    /// Any other guess, where a cell is proven safe.
    NeedlessGuess,
    /// It is certain to set off a mine.
    Fatal,
}

impl Assessment {
    /// Whether it is a forced guess: no cell is proven safe, or it is a 50/50 that no other move
    /// can ever settle.
    pub fn is_forced(&self) -> bool {
        matches!(self.kind, MoveKind::ForcedGuess | MoveKind::FiftyFifty)
    }

    pub(super) fn safe(cells: &[Coord]) -> Self {
        let safest = cells.first().copied().unwrap_or_default();
        Self { kind: MoveKind::Safe, risk: 0.0, safest, least_risk: 0.0, exact: true }
    }
}

/// Assesses opening `cells` in `position`, whose probabilities are `odds`.
pub(super) fn assess(
    position: &Position,
    odds: &Probabilities,
    cells: &[Coord],
    progress: &Progress,
) -> Result<Assessment, Clash> {
    let risky = |&at: &Coord| Some((at, odds.get(at).filter(|&chance| chance > 0.0)?));
    let risky: Vec<(Coord, f64)> = cells.iter().filter_map(risky).collect();
    let Some(&first) = risky.first() else { return Ok(Assessment::safe(cells)) };
    let rank = |&(at, chance): &(Coord, f64)| (chance, at.distance(first.0));
    let safer = |best, cell| if rank(&cell) < rank(&best) { cell } else { best };
    let (safest, least_risk) = odds.iter().fold(first, safer);

    let mut trials = Trials { position, odds, progress, counter: Counter::default() };
    let risk = trials.chance_of_any_mine(&risky)?;
    let kind = if risk == 1.0 {
        MoveKind::Fatal
    } else if risk - least_risk > SAME_RISK && risky.iter().all(|&cell| trials.is_toss(cell)) {
        MoveKind::FiftyFifty
    } else if least_risk == 0.0 {
        MoveKind::NeedlessGuess
    } else {
        MoveKind::ForcedGuess
    };
    let exact = odds.is_exact() || kind == MoveKind::Fatal;
    Ok(Assessment { kind, risk, safest, least_risk, exact })
}

/// Counts a position again, under suppositions about its cells.
struct Trials<'a> {
    position: &'a Position,
    odds: &'a Probabilities,
    progress: &'a Progress,
    counter: Counter,
}

impl Trials<'_> {
    /// The chance of a mine among `cells`, each given with its own. It is 1 only if that is proven.
    ///
    /// Cells beside a number are far from independent, so each is counted with those before it
    /// taken as safe.
    fn chance_of_any_mine(&mut self, cells: &[(Coord, f64)]) -> Result<f64, Clash> {
        let worst = cells.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
        if cells.len() == 1 || worst == 1.0 {
            return Ok(worst);
        }
        let (mut field, mut survival) = (self.field()?, 1.0);
        for &(at, _) in cells {
            let spot = field.spot(at);
            let chance = match field.status(spot) {
                Status::Unknown => (self.counter.count(&field, self.progress))
                    .map_or(1.0, |()| self.counter.chance(spot)),
                Status::Mine => 1.0,
                Status::Safe | Status::Open | Status::Outside => continue,
            };
            if chance == 1.0 || field.settle(spot, Status::Safe).is_err() {
                return Ok(1.0);
            }
            survival *= 1.0 - chance;
        }
        Ok((1.0 - survival).max(worst).min(1.0_f64.next_down()))
    }

    /// Whether a cell, given with its chance, lies in a 50/50 that no other move can settle.
    fn is_toss(&mut self, (at, chance): (Coord, f64)) -> bool {
        let may_be_even = (chance - 0.5).abs() < SAME_RISK || !self.odds.is_exact();
        may_be_even && self.lies_in_sealed_chain(at) == Ok(true)
    }

    /// The chain is every cell that `at` decides both ways, the total of mines included.
    fn lies_in_sealed_chain(&mut self, at: Coord) -> Result<bool, Clash> {
        let field = self.field()?;
        let if_mine = self.supposing(&field, field.spot(at), Status::Mine)?;
        let if_safe = self.supposing(&field, field.spot(at), Status::Safe)?;
        let side = |spot| match (if_mine.status(spot), if_safe.status(spot)) {
            (Status::Mine, Status::Safe) => 1,
            (Status::Safe, Status::Mine) => -1,
            _ => 0,
        };
        Ok(is_sealed(&field, field.unknown().filter(|&spot| side(spot) != 0), side))
    }

    /// `field` with `spot` taken as `status`, and all that follows settled.
    fn supposing(&mut self, field: &Field, spot: Spot, status: Status) -> Result<Field, Clash> {
        let mut then = Field::default();
        then.copy_from(field);
        then.settle(spot, status)?;
        // A tangle would only use up the budget again, so there single numbers must do.
        if self.odds.is_exact() {
            self.counter.count(&then, self.progress)?;
            self.counter.settle_certain(&mut then)?;
        }
        Ok(then)
    }

    /// The position, with every certain cell settled.
    fn field(&self) -> Result<Field, Clash> {
        let mut field = Field::new(self.position)?;
        for (at, is_mine) in self.odds.certain() {
            field.settle(field.spot(at), Status::proven(is_mine))?;
        }
        Ok(field)
    }
}
