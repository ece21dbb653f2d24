//! Checks whether a handful of facts, and nothing else, force a cell.
//!
//! It supposes the opposite, follows what each fact then forces, and splits into cases when that
//! stalls. The claim is proven if every case breaks a fact.

use rustc_hash::FxHashMap;

use super::reason::Step;
use super::{Clue, Count, HintKind, Refutation};
use crate::job::Progress;
use crate::rules::Coord;

/// The looks at a fact that a prover may take in all, and for one proof.
const MAX_LOOKS: usize = 2_000_000;
const MAX_LOOKS_PER_PROOF: usize = 50_000;

/// That a cell is a mine, or that it is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The cell.
    pub cell: Coord,
    /// Whether it is said to be a mine.
    pub is_mine: bool,
}

impl Claim {
    /// That `cell` is safe.
    pub fn safe(cell: Coord) -> Self {
        Self { cell, is_mine: false }
    }

    /// That `cell` is a mine.
    pub fn mine(cell: Coord) -> Self {
        Self { cell, is_mine: true }
    }

    pub(crate) fn kind(self) -> HintKind {
        if self.is_mine { HintKind::Mine } else { HintKind::Safe }
    }
}

/// Proves claims until its budget is spent, and none after that.
pub(crate) struct Prover<'a> {
    budget: usize,
    progress: &'a Progress,
}

impl<'a> Prover<'a> {
    pub(crate) fn new(progress: &'a Progress) -> Self {
        Self::with_budget(MAX_LOOKS, progress)
    }

    pub(super) fn with_budget(budget: usize, progress: &'a Progress) -> Self {
        Self { budget, progress }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.budget == 0 || self.progress.is_cancelled()
    }

    pub(super) fn proves(&mut self, claim: Claim, clues: &[Clue], count: Option<&Count>) -> bool {
        if self.is_spent() {
            return false;
        }
        let mut trial = Trial::denying(claim, clues, count);
        let is_proven = trial.is_impossible();
        self.budget = self.budget.saturating_sub(trial.looks);
        is_proven
    }

    /// The mines of one way to satisfy `clues` with `claim` true, if there is any.
    pub(crate) fn placement(&mut self, claim: Claim, clues: &[Clue]) -> Option<Vec<Coord>> {
        if self.is_spent() {
            return None;
        }
        let mut trial = Trial::denying(Claim { is_mine: !claim.is_mine, ..claim }, clues, None);
        let is_found = !trial.is_impossible() && trial.looks < MAX_LOOKS_PER_PROOF;
        self.budget = self.budget.saturating_sub(trial.looks);
        let cells = trial.coords.into_iter().zip(trial.mines);
        is_found.then(|| cells.filter(|&(_, mine)| mine == Some(true)).map(|(at, _)| at).collect())
    }

    /// Drops each of `clues`, last first, that the proof of `claim` can do without.
    pub(super) fn whittle(
        &mut self,
        claim: Claim,
        mut clues: Vec<Clue>,
        count: Option<&Count>,
    ) -> Vec<Clue> {
        for index in (0..clues.len()).rev() {
            let clue = clues.remove(index);
            if !self.proves(claim, &clues, count) {
                clues.insert(index, clue);
            }
        }
        clues.sort_by_key(|clue| clue.at);
        clues
    }

    /// The steps that prove `claim`, if they need no split into cases.
    pub(super) fn refutation(&self, claim: Claim, clues: &[Clue]) -> Option<Refutation> {
        let mut trial = Trial::denying(claim, clues, None);
        let broken = trial.follow().err()?;
        let is_overfull = trial.tally(broken).0 > trial.facts[broken].most;
        // Walk back from the broken fact, keeping only the steps that led there.
        let mut needed = trial.facts[broken].cells.clone();
        let mut steps = Vec::new();
        for forced in trial.forced.chunk_by(|a, b| a.fact == b.fact).rev() {
            let used = forced.iter().filter(|forced| needed.contains(&forced.cell));
            let cells: Vec<Coord> = used.map(|forced| trial.coords[forced.cell]).collect();
            if !cells.is_empty() {
                let Forced { cell, fact } = forced[0];
                needed.extend(&trial.facts[fact].cells);
                steps.push(Step { clue: fact, cells, are_mines: trial.mines[cell] == Some(true) });
            }
        }
        steps.reverse();
        Some(Refutation { steps, broken, is_overfull })
    }
}

/// An attempt to place mines against a claim. Cells are indices into `coords`.
struct Trial {
    coords: Vec<Coord>,
    facts: Vec<Fact>,
    mines: Vec<Option<bool>>,
    forced: Vec<Forced>,
    looks: usize,
}

/// These cells hold from `least` to `most` mines.
struct Fact {
    cells: Vec<usize>,
    least: usize,
    most: usize,
}

#[derive(Clone, Copy)]
struct Forced {
    cell: usize,
    fact: usize,
}

impl Trial {
    fn denying(claim: Claim, clues: &[Clue], count: Option<&Count>) -> Self {
        let mut coords = vec![claim.cell];
        let mut indices = FxHashMap::from_iter([(claim.cell, 0)]);
        let mut index = |&at: &Coord| {
            *indices.entry(at).or_insert_with(|| {
                coords.push(at);
                coords.len() - 1
            })
        };
        let fact = |clue: &Clue| Fact {
            cells: clue.cells.iter().map(&mut index).collect(),
            least: clue.missing(),
            most: clue.missing(),
        };
        let mut facts: Vec<Fact> = clues.iter().map(fact).collect();
        facts.extend(count.map(|count| Fact {
            cells: (0..coords.len()).collect(),
            least: count.missing().saturating_sub(count.cells - coords.len()),
            most: count.missing(),
        }));
        let mut mines = vec![None; coords.len()];
        mines[0] = Some(!claim.is_mine);
        Self { coords, facts, mines, forced: Vec::new(), looks: 0 }
    }

    /// Whether every case breaks a fact. Running out of budget proves nothing.
    fn is_impossible(&mut self) -> bool {
        if self.follow().is_err() {
            return true;
        }
        let Some(cell) = self.mines.iter().position(Option::is_none) else { return false };
        let before = self.mines.clone();
        [false, true].into_iter().all(|is_mine| {
            self.mines.clone_from(&before);
            self.mines[cell] = Some(is_mine);
            self.looks < MAX_LOOKS_PER_PROOF && self.is_impossible()
        })
    }

    /// Fills in what single facts force, until none forces more or one breaks.
    fn follow(&mut self) -> Result<(), usize> {
        loop {
            let before = self.forced.len();
            for fact in 0..self.facts.len() {
                self.looks += 1;
                let (mines, blanks) = self.tally(fact);
                let Fact { ref cells, least, most } = self.facts[fact];
                if mines > most || mines + blanks < least {
                    return Err(fact);
                }
                if blanks > 0 && (mines == most || mines + blanks == least) {
                    for &cell in cells {
                        if self.mines[cell].is_none() {
                            self.mines[cell] = Some(mines < most);
                            self.forced.push(Forced { cell, fact });
                        }
                    }
                }
            }
            if self.forced.len() == before {
                return Ok(());
            }
        }
    }

    /// The mines and the blanks among a fact's cells.
    fn tally(&self, fact: usize) -> (usize, usize) {
        let cells = &self.facts[fact].cells;
        let with = |value| cells.iter().filter(|&&cell| self.mines[cell] == value).count();
        (with(Some(true)), with(None))
    }
}
