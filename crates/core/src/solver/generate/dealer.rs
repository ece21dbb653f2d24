//! The stream of random boards that a deal picks from.

use super::repair::repair;
use crate::job::Progress;
use crate::rules::{Coord, Dice, FirstProbe, Grid, Layout, Spec};
use crate::solver::{Grade, Technique};

/// Why there is no no-guess board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoBoard {
    /// None turned up within the budget. There may be none at all.
    NotFound(Spec),
    /// None of this grade turned up within the budget. There may be none at all.
    NotOfGrade(Spec, Grade),
    /// The first probe is not on the board.
    OffBoard(Spec),
    /// The search was cancelled.
    Cancelled,
    /// The search panicked, on a thread of its own.
    Failed,
}

/// Draws boards with an opening at the first probe.
pub(super) struct Dealer<'a> {
    pub(super) dice: Dice,
    spec: Spec,
    first: Coord,
    free: Vec<Coord>,
    progress: &'a Progress,
}

impl<'a> Dealer<'a> {
    pub(super) fn new(
        spec: Spec,
        first: Coord,
        seed: u64,
        progress: &'a Progress,
    ) -> Result<Self, NoBoard> {
        if !spec.size().contains(first) {
            return Err(NoBoard::OffBoard(spec));
        }
        let free = FirstProbe::Opening.free_cells(spec, first).to_vec();
        Ok(Self { dice: Dice::new(seed), spec, first, free, progress })
    }

    /// The first of so many `draws` that `fits`.
    pub(super) fn find(
        &mut self,
        draws: usize,
        fits: impl Fn(&Grid<bool>) -> bool,
    ) -> Option<Grid<bool>> {
        let progress = self.progress;
        (0..draws).take_while(|_| !progress.is_cancelled()).map(|_| self.draw()).find(fits)
    }

    /// The next board, after a [`repair`].
    pub(super) fn repaired(&mut self, most: Technique) -> Option<Grid<bool>> {
        repair(self.draw(), self.first, most, &mut self.dice, self.progress)
    }

    /// The board that was `found`, or else `why_not`, unless the work was cancelled.
    pub(super) fn finish(
        self,
        found: Option<Grid<bool>>,
        why_not: NoBoard,
    ) -> Result<Layout, NoBoard> {
        match found {
            Some(mines) => Ok(Layout::new(&mines)),
            None if self.progress.is_cancelled() => Err(NoBoard::Cancelled),
            None => Err(why_not),
        }
    }

    fn draw(&mut self) -> Grid<bool> {
        self.dice.scatter(self.spec.size(), self.spec.mines(), &self.free)
    }
}
