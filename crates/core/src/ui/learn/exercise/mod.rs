//! A board on which answers are checked: nothing explodes, and no clock runs.

mod answer;
mod page;

use std::collections::BTreeSet;

use crate::app::{PartialHint, Tip};
use crate::job::Progress;
use crate::rules::{Coord, Grid, Layout, Tile};
use crate::solver::{
    Claim, Disproof, Focus, Hint, Position, Probabilities, Puzzle, next_step, probabilities,
    safe_move,
};
use crate::ui::{CursorMove, Effect, Sound};

/// A board on which answers are checked. A wrong one is shown to be wrong, and changes nothing.
/// Every flag on it is a proven mine.
///
/// It works on the caller's thread, which suits boards up to about an expert one.
#[derive(Clone, Debug)]
pub(super) struct Exercise {
    goal: Goal,
    position: Position,
    odds: Probabilities,
    flags: Vec<Coord>,
    ticked: BTreeSet<Coord>,
    focus: Focus,
    cursor: Coord,
    reply: Option<Reply>,
    /// Whether it has had no wrong answer and no hint.
    is_clean: bool,
}

/// What an [`Exercise`] asks for.
#[derive(Clone, Debug)]
pub(super) enum Goal {
    /// Every cell that the position proves, with none opened.
    AllCertain,
    /// One safe cell or, where there is none, one with the least risk.
    Safest,
    /// Every safe cell of this layout, opened.
    Clear(Layout),
    /// The same, by chords alone.
    ClearByChords(Layout),
}

/// What there is to say of the last thing done.
#[derive(Clone, Debug)]
enum Reply {
    Right,
    /// Right, for this reason.
    Because(Hint),
    Wrong(Disproof),
    /// Nothing is certain, but another cell is safer than this one.
    Riskier(Coord),
    ChordInstead,
    Hint(Tip),
    /// The hint where nothing is certain.
    Odds,
}

impl Exercise {
    /// Asks for all that is certain in `puzzle`.
    pub(super) fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self::new(Goal::AllCertain, puzzle.position().clone(), puzzle.flags())
            .expect("a puzzle's position is possible, and has something to find")
    }

    /// Asks for any one safe cell, if `position` proves one. Of `flags`, the proven mines stay.
    pub(super) fn find_safe(position: Position, flags: &[Coord]) -> Option<Self> {
        Self::new(Goal::Safest, position, flags).filter(|exercise| exercise.least_risk() == 0.0)
    }

    /// There is none if the position is impossible, or leaves nothing to do.
    pub(super) fn new(goal: Goal, position: Position, flags: &[Coord]) -> Option<Self> {
        let odds = probabilities(&position, &Progress::default()).ok()?;
        let exercise = Self {
            flags: flags.iter().copied().filter(|&at| odds.is_mine(at)).collect(),
            cursor: position.size().centre(),
            ticked: BTreeSet::new(),
            focus: Focus::Anywhere,
            reply: None,
            is_clean: true,
            goal,
            position,
            odds,
        };
        // On an open cell, the cursor would hide what there is to read.
        let covered = exercise.unanswered().map(|(at, _)| at);
        let cursor = covered.min_by_key(|at| at.distance(exercise.cursor))?;
        (!exercise.is_solved()).then_some(exercise.with_cursor(cursor))
    }

    /// The same exercise, whose hints prefer `focus`.
    pub(super) fn with_focus(self, focus: Focus) -> Self {
        Self { focus, ..self }
    }

    /// The same exercise, with the cursor on `cursor`, which is on the board.
    pub(super) fn with_cursor(self, cursor: Coord) -> Self {
        Self { cursor, ..self }
    }

    /// Whether it counts as solved, once that is settled: at the first wrong answer or hint, or
    /// at its end.
    pub(super) fn result(&self) -> Option<bool> {
        (!self.is_clean || self.is_solved()).then_some(self.is_clean)
    }

    /// Whether the player has given the whole answer. It then takes no more.
    pub(super) fn is_solved(&self) -> bool {
        self.left() == 0
    }

    /// That of the last thing done, if it was an answer.
    pub(super) fn sound(&self) -> Option<Sound> {
        match self.reply.as_ref()? {
            Reply::Right | Reply::Because(_) => Some(Sound::Right),
            Reply::Wrong(_) | Reply::Riskier(_) | Reply::ChordInstead => Some(Sound::Wrong),
            Reply::Hint(_) | Reply::Odds => None,
        }
    }

    pub(super) fn cursor(&self) -> Coord {
        self.cursor
    }

    pub(super) fn move_cursor(&mut self, by: CursorMove) -> Effect {
        self.cursor = by.end(self.position.size(), self.cursor);
        Effect::Reveal(self.cursor)
    }

    /// Tells more of the next step. Unlike a game's hint, it leaves the cursor to the player.
    pub(super) fn hint(&mut self) -> Vec<Effect> {
        self.is_clean = false;
        let tip = match self.reply.take() {
            Some(Reply::Hint(Tip::Partial(hint))) => Some(hint.next()),
            Some(Reply::Hint(whole)) => Some(whole),
            _ => self.next_step().map(|hint| self.first_tip(hint)),
        };
        let place = tip.as_ref().and_then(|tip| match tip {
            Tip::Partial(hint) => hint.area().map(|area| area.centre()),
            _ => tip.target().map(|(at, _)| at),
        });
        self.reply = Some(tip.map_or(Reply::Odds, Reply::Hint));
        place.map(Effect::Reveal).into_iter().collect()
    }

    /// On a small board, an area as large as the board would tell nothing.
    fn first_tip(&self, hint: Hint) -> Tip {
        let size = self.position.size();
        match PartialHint::first(hint, size) {
            Tip::Partial(hint) if hint.area().is_some_and(|area| area.size() == size) => {
                hint.next()
            }
            tip => tip,
        }
    }

    fn next_step(&self) -> Option<Hint> {
        let progress = &Progress::default();
        let flags = self.flags.iter().copied().map(Claim::mine);
        let settled: Vec<_> = flags.chain(self.ticked.iter().copied().map(Claim::safe)).collect();
        match self.goal {
            Goal::Safest => safe_move(&self.position, progress),
            _ => next_step(&self.position, &settled, self.focus, progress),
        }
    }

    fn tile(&self, at: Coord) -> Tile {
        let covered = if self.flags.contains(&at) { Tile::Flag } else { Tile::Covered };
        self.position.number(at).map_or(covered, Tile::Open)
    }

    fn tiles(&self) -> Grid<Tile> {
        Grid::from_fn(self.position.size(), |at| self.tile(at))
    }

    /// The covered cells that have had no answer, each with its chance of a mine.
    fn unanswered(&self) -> impl Iterator<Item = (Coord, f64)> {
        self.odds.iter().filter(|(at, _)| !self.flags.contains(at) && !self.ticked.contains(at))
    }

    fn least_risk(&self) -> f64 {
        self.odds.iter().map(|(_, risk)| risk).fold(1.0, f64::min)
    }

    /// The cells that are still to be found.
    fn left(&self) -> usize {
        match &self.goal {
            Goal::AllCertain => {
                self.unanswered().filter(|&(_, risk)| risk == 0.0 || risk == 1.0).count()
            }
            Goal::Safest => usize::from(self.ticked.is_empty()),
            Goal::Clear(layout) | Goal::ClearByChords(layout) => {
                self.odds.iter().count() - layout.mines()
            }
        }
    }
}
