//! Small positions in which to mark all that is certain.

mod cut;
mod deal;
mod player;
mod rating;
mod skill;

pub use deal::PuzzleRequest;
pub use skill::Skill;

use super::hint::explain::{self, Target};
use super::logic::{KnownBoard, Status};
use super::{Focus, Form, Hint, Pattern, Position, probabilities};
use crate::job::Progress;
use crate::rules::{Coord, Tile};

/// A longer answer is a chore rather than a puzzle.
const LONGEST_ANSWER: usize = 9;

/// A position, the mines already known in it, and everything else that complete logic proves
/// there without opening a cell. The total of mines is part of the position.
///
/// | To get one | Call |
/// |---|---|
/// | from a game that is dealt for the purpose | [`Puzzle::deal`] |
/// | from a moment in a player's game | [`Puzzle::cut`] |
/// | from a position that is written down | [`Puzzle::new`] |
///
/// [`disprove`](super::disprove) shows what is wrong with a wrong answer.
#[derive(Clone, Debug)]
pub struct Puzzle {
    position: Position,
    flags: Vec<Coord>,
    safe: Vec<Coord>,
    mines: Vec<Coord>,
    hint: Hint,
    pattern: Pattern,
    /// Of all the steps to the answer.
    hardest: Pattern,
    rating: u32,
}

impl Puzzle {
    /// The puzzle that `position` poses with the mines at `flags` known. There is none if it is
    /// impossible or too tangled to count, if a flag is no proven mine, or if nothing else is certain.
    pub fn new(position: Position, flags: &[Coord]) -> Option<Self> {
        Self::focused(position, flags, Focus::Anywhere)
    }

    fn focused(position: Position, flags: &[Coord], focus: Focus) -> Option<Self> {
        let progress = &Progress::default();
        let odds = probabilities(&position, progress).ok()?;
        if !odds.is_exact() || !flags.iter().all(|&at| odds.is_mine(at)) {
            return None;
        }
        let (known, answer): (Vec<_>, Vec<_>) =
            odds.certain().partition(|it| flags.contains(&it.0));
        let mut board = KnownBoard::showing(&position);
        let frame = *board.frame();
        known.iter().for_each(|&(at, _)| board.decide(frame.spot(at), Status::Mine));
        let live_numbers = frame.spots().filter(|&spot| board.is_live(spot)).count();

        let target = |&(at, is_mine): &(Coord, bool)| (frame.spot(at), Status::proven(is_mine));
        let steps = solve(&position, board, answer.iter().map(target).collect(), focus);
        let cells = |cells: &[(Coord, bool)], are_mines| {
            cells.iter().filter(|cell| cell.1 == are_mines).map(|cell| cell.0).collect()
        };
        let hint = steps.first()?.clone();
        Some(Self {
            flags: cells(&known, true),
            safe: cells(&answer, false),
            mines: cells(&answer, true),
            pattern: hint.pattern()?,
            hardest: steps.iter().filter_map(Hint::pattern).max()?,
            rating: rating::estimate(&steps, live_numbers),
            position,
            hint,
        })
    }

    /// The open numbers and the total of mines, flagged ones included.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What the cell `at` shows at the start.
    pub fn tile(&self, at: Coord) -> Tile {
        let covered = if self.flags.contains(&at) { Tile::Flag } else { Tile::Covered };
        self.position.number(at).map_or(covered, Tile::Open)
    }

    /// The mines that are shown as known, in reading order. The position proves each.
    pub fn flags(&self) -> &[Coord] {
        &self.flags
    }

    /// One half of the answer: every proven safe cell, in reading order.
    pub fn safe_cells(&self) -> &[Coord] {
        &self.safe
    }

    /// The other half: every proven mine that has no flag, in reading order.
    pub fn mine_cells(&self) -> &[Coord] {
        &self.mines
    }

    /// The first step.
    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    /// The pattern of the first step.
    pub fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// Whether that pattern is reduced.
    pub fn form(&self) -> Form {
        self.hint.form()
    }

    /// How hard it is, on a scale like chess's from about 400 to 2200. It is an estimate from the
    /// steps that the solver takes, and no measurement of players.
    pub fn rating(&self) -> u32 {
        self.rating
    }

    /// About what the puzzles of one kind are rated.
    pub(crate) fn usual_rating(pattern: Pattern, form: Form) -> u32 {
        rating::usual(pattern, form)
    }

    /// Whether the answer is short, and no step of it is harder than the first.
    fn is_tidy(&self) -> bool {
        self.safe.len() + self.mines.len() <= LONGEST_ANSWER
            && self.hardest <= self.pattern.max(Pattern::AllSafe)
    }
}

/// The steps that decide `targets`, simplest first, as far as they bear on a rating.
fn solve(
    position: &Position,
    mut board: KnownBoard,
    mut targets: Vec<Target>,
    focus: Focus,
) -> Vec<Hint> {
    let (frame, progress) = (*board.frame(), &Progress::default());
    let step = || {
        let hint = explain::simplest(position, &board, &targets, focus, progress)?;
        for (cells, status) in
            [(hint.safe_cells(), Status::Safe), (hint.mine_cells(), Status::Mine)]
        {
            cells.into_iter().for_each(|at| board.decide(frame.spot(at), status));
        }
        targets.retain(|&(spot, _)| board.is_undecided(spot));
        Some(hint)
    };
    std::iter::from_fn(step).take(LONGEST_ANSWER).collect()
}
