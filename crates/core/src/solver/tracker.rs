//! Follows a game move by move, so that an easy probe is assessed at the cost of what it changes.

use super::logic::{KnownBoard, Spot, Status};
use super::{Assessment, Clash, Knowledge, hint};
use crate::job::Progress;
use crate::rules::{Coord, Size};

/// The cells proven so far in a game. What is proven stays so until a move is undone.
#[derive(Clone, Debug)]
pub(crate) struct Tracker {
    board: KnownBoard,
    /// The cell of each change to the board, in order.
    changes: Vec<Spot>,
    /// How many changes came before each call of [`Tracker::open`].
    moves: Vec<usize>,
}

impl Tracker {
    pub(crate) fn new(size: Size) -> Self {
        Self { board: KnownBoard::covered(size), changes: Vec::new(), moves: Vec::new() }
    }

    /// Takes in the cells that one move opened, each with its number.
    pub(crate) fn open(&mut self, cells: impl Iterator<Item = (Coord, u8)>) {
        self.moves.push(self.changes.len());
        for (at, number) in cells {
            let spot = self.board.frame().spot(at);
            self.decide(spot, Status::Safe);
            self.board.open_number(spot, number);
            self.changes.push(spot);
        }
        self.deduce();
    }

    /// Takes back the last [`Tracker::open`], and all that was proven since.
    pub(crate) fn undo(&mut self) {
        let before = self.moves.pop().unwrap_or_default();
        self.changes.drain(before..).rev().for_each(|spot| self.board.retract(spot));
    }

    /// As [`Knowledge::assess`]. It asks for `knowledge`, which takes the whole board to work out,
    /// only if the numbers near `cells` do not prove them safe.
    pub(crate) fn assess(
        &mut self,
        cells: &[Coord],
        knowledge: impl FnOnce() -> Knowledge,
        progress: &Progress,
    ) -> Result<Assessment, Clash> {
        let is_safe = |&at: &Coord| hint::is_safe_nearby(&self.board, at, progress);
        if cells.iter().all(is_safe) {
            return Ok(Assessment::safe(cells));
        }
        let knowledge = knowledge();
        let odds = knowledge.probabilities(progress)?;
        for (at, is_mine) in odds.certain() {
            self.decide(self.board.frame().spot(at), Status::proven(is_mine));
        }
        self.deduce();
        knowledge.assess_with(cells, &odds, progress)
    }

    fn deduce(&mut self) {
        while let Some(deduction) = self.board.next_deduction() {
            self.board.conclusions(deduction).for_each(|(spot, status)| self.decide(spot, status));
        }
    }

    fn decide(&mut self, spot: Spot, status: Status) {
        if self.board.is_undecided(spot) {
            self.board.decide(spot, status);
            self.changes.push(spot);
        }
    }
}
