//! Shows on the board that a claim about a cell is wrong.

use super::hint::{self, Prover};
use super::odds::{Counter, Field, Status};
use super::{Claim, Hint, Position, Reason};
use crate::job::Progress;
use crate::rules::Coord;

/// Mines to draw on the board, which show that a claim is wrong. Its words come from
/// [`Say`](crate::text::Say).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Disproof {
    /// What was claimed.
    pub claim: Claim,
    /// What the mines show.
    pub flaw: Flaw,
    /// The mines to draw beside the flags, in reading order.
    pub mines: Vec<Coord>,
    /// Whether the claim and the flags are enough, with no other number to satisfy first.
    pub is_direct: bool,
}

/// What is wrong with a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It gives this much too many mines.
    TooMany(Limit),
    /// It leaves this much without room for its mines.
    TooFew(Limit),
    /// It may be true, but here is a whole layout that fits and in which it is false.
    Unproven,
}

/// Something that says how many mines there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// An open cell, and what it shows.
    Number(Coord, u8),
    /// The board's total.
    Total(usize),
}

/// What is wrong with `claim`: the number that it would break, or else another layout that fits.
/// There is nothing if the claim is proven, if the cell is not covered, or if the position is
/// impossible or too tangled. Of `flags`, the proven mines are taken as known.
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::rules::{Coord, Grid, Size};
/// use buscaminas_core::solver::{Claim, Flaw, Position, disprove};
///
/// // The board `.1.` with one mine, which may be on either side.
/// let numbers = Grid::from_vec(Size::new(1, 3)?, vec![None, Some(1), None]).ok_or("3 cells")?;
/// let claim = Claim::mine(Coord::new(0, 0));
/// let wrong = disprove(&Position::new(numbers, 1), &[], claim, &Progress::default());
///
/// let wrong = wrong.ok_or("the claim is a guess")?;
/// assert_eq!((wrong.flaw, wrong.mines), (Flaw::Unproven, vec![Coord::new(0, 2)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn disprove(
    position: &Position,
    flags: &[Coord],
    claim: Claim,
    progress: &Progress,
) -> Option<Disproof> {
    position.numbers().get(claim.cell).filter(|number| number.is_none())?;
    let mut disproof = match hint::about(position, flags, claim.cell, progress) {
        Some(truth) if truth.kind() == claim.kind() => None,
        Some(truth) => broken_limit(&truth, claim, progress),
        None => other_layout(position, claim, progress),
    }?;
    disproof.mines.retain(|at| !flags.contains(at));
    disproof.mines.sort_unstable();
    disproof.is_direct &= disproof.mines.iter().all(|&at| at == claim.cell);
    Some(disproof)
}

/// Satisfies the numbers that prove the `truth`, one after another, until the next cannot be.
fn broken_limit(truth: &Hint, claim: Claim, progress: &Progress) -> Option<Disproof> {
    let (clues, mut prover) = (truth.reason().clues(), Prover::new(progress));
    let (met, mines) = (0..=clues.len())
        .rev()
        .find_map(|met| Some((met, prover.placement(claim, &clues[..met])?)))?;
    let (limit, is_overfull) = match (clues.get(met), truth.reason()) {
        (Some(clue), _) => {
            let around = mines.iter().filter(|at| clue.cells.contains(at)).count();
            (Limit::Number(clue.at, clue.number), around > clue.missing())
        }
        (None, Reason::MineCount(count, _)) => {
            (Limit::Total(count.total), mines.len() > count.missing())
        }
        (None, _) => return None,
    };
    let flaw = if is_overfull { Flaw::TooMany(limit) } else { Flaw::TooFew(limit) };
    let mines = [mines, truth.known_mines()].concat();
    Some(Disproof { claim, flaw, mines, is_direct: met == 0 })
}

/// Settles the cells beside numbers one by one, each the likelier way, and then the rest.
fn other_layout(position: &Position, claim: Claim, progress: &Progress) -> Option<Disproof> {
    let (mut field, mut counter) = (Field::new(position).ok()?, Counter::default());
    field.settle(field.spot(claim.cell), Status::proven(!claim.is_mine)).ok()?;
    loop {
        counter.count(&field, progress).ok().filter(|()| counter.is_exact())?;
        let Some((spot, chance)) = counter.frontier_chances().next() else { break };
        field.settle(spot, Status::proven(chance > 0.5)).ok()?;
    }
    let settled = field.grid(|status| status == Status::Mine);
    let settled = settled.iter().filter(|&(_, &is_mine)| is_mine).map(|(at, _)| at);
    let rest = field.unknown().take(field.mines() - field.known_mines());
    let mines: Vec<Coord> = settled.chain(rest.map(|spot| field.coord(spot))).collect();
    let is_other = mines.contains(&claim.cell) != claim.is_mine;
    is_other.then_some(Disproof { claim, flaw: Flaw::Unproven, mines, is_direct: false })
}
