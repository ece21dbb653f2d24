//! Follows a game move by move, and names the pattern behind each move that is certain.

use super::hint::{self, shapes};
use super::logic::{KnownBoard, Spot, Status};
use super::{Claim, Form, Pattern, Position, Technique};
use crate::job::Progress;
use crate::rules::{Coord, Size};

/// The side of the square around a move in which a pair of numbers is looked for.
const SIGHT: usize = 9;

/// What a player has shown that they know, and all that follows from it one number at a time.
/// Unlike a [`Tracker`](super::Tracker), it takes no harder step until the player does.
#[derive(Clone, Debug)]
pub(crate) struct Observer {
    board: KnownBoard,
}

impl Observer {
    pub(crate) fn new(size: Size) -> Self {
        Self { board: KnownBoard::covered(size) }
    }

    /// Takes in the cells that one move opened, each with its number.
    pub(crate) fn open(&mut self, cells: impl Iterator<Item = (Coord, u8)>) {
        for (at, number) in cells {
            let spot = self.board.frame().spot(at);
            if self.board.is_undecided(spot) {
                self.board.decide(spot, Status::Safe);
            }
            self.board.open_number(spot, number);
        }
        self.settle([]);
    }

    /// The pattern that proves the covered cell `at` safe or a mine, if any does. From then on
    /// the player is taken to know all that it proves.
    pub(crate) fn explain(
        &mut self,
        at: Coord,
        position: impl FnOnce() -> Position,
        progress: &Progress,
    ) -> Option<(Pattern, Form)> {
        match self.board.status(self.board.frame().spot(at)) {
            Status::Open => None,
            Status::Safe => Some((Pattern::AllSafe, Form::Plain)),
            Status::Mine => Some((Pattern::AllMines, Form::Plain)),
            Status::Undecided => {
                self.by_two_numbers(at).or_else(|| self.by_complete_logic(at, position(), progress))
            }
        }
    }

    /// The nearest pair or wall that proves `at`, at once or through single numbers.
    fn by_two_numbers(&mut self, at: Coord) -> Option<(Pattern, Form)> {
        let frame = *self.board.frame();
        let near = frame.size().patch_around(at, SIGHT, SIGHT).coords();
        let mut steps = shapes::two_numbers(&self.board, near.map(|at| frame.spot(at)));
        steps.sort_by_cached_key(|step| {
            let distance = step.conclusions().map(|claim| claim.cell.distance(at)).min();
            (distance, step.form(), step.pattern())
        });
        steps.iter().find_map(|step| {
            let changes = self.settle(step.conclusions());
            if self.board.is_undecided(frame.spot(at)) {
                changes.into_iter().rev().for_each(|spot| self.board.retract(spot));
                return None;
            }
            Some((step.pattern()?, step.form()))
        })
    }

    fn by_complete_logic(
        &mut self,
        at: Coord,
        position: Position,
        progress: &Progress,
    ) -> Option<(Pattern, Form)> {
        let mines = self.board.decided().filter(|&(_, status)| status == Status::Mine);
        let mines: Vec<Coord> = mines.map(|(spot, _)| self.board.frame().coord(spot)).collect();
        let hint = hint::about(&position, &mines, at, progress)?;
        let safe = hint.safe_cells().into_iter().map(Claim::safe);
        self.settle(safe.chain(hint.mine_cells().into_iter().map(Claim::mine)));
        Some(match hint.pattern()? {
            // One number has the last word, on mines that took several pairs to find.
            Pattern::AllMines | Pattern::AllSafe => (Pattern::Chain, Form::Plain),
            pattern => (pattern, hint.form()),
        })
    }

    /// Decides `claims` and what follows from single numbers. Gives the cells decided, in order.
    fn settle(&mut self, claims: impl IntoIterator<Item = Claim>) -> Vec<Spot> {
        let frame = *self.board.frame();
        let target = |claim: Claim| (frame.spot(claim.cell), Status::proven(claim.is_mine));
        let mut news: Vec<_> = claims.into_iter().map(target).collect();
        let mut changes = Vec::new();
        loop {
            for (spot, status) in news.drain(..) {
                if self.board.is_undecided(spot) {
                    self.board.decide(spot, status);
                    changes.push(spot);
                }
            }
            match self.board.next_deduction() {
                Some(step) if step.technique() == Technique::OneNumber => {
                    news.extend(self.board.conclusions(step));
                }
                _ => return changes,
            }
        }
    }
}
