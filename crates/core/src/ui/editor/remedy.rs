//! The ways in which the solver can make a draft solvable, and what each has changed.

use crate::job::Progress;
use crate::map::Draft;
use crate::rules::Coord;
use crate::text::Text;
use crate::tr;

#[derive(Clone, Copy, Debug)]
pub(super) enum Remedy {
    Start,
    Give,
    Move,
}

/// What the solver has just changed, for the board to show. Each list is in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mended {
    /// The cells that it gave.
    pub given: Vec<Coord>,
    /// The cells that a mine has left.
    pub moved_from: Vec<Coord>,
    /// The cells that a mine has come to.
    pub moved_to: Vec<Coord>,
    /// The start cell, if the solver chose it.
    start: Option<Coord>,
}

impl Mended {
    pub(super) fn between(before: &Draft, after: &Draft) -> Self {
        let only_in = |one: &Draft, other: &Draft| {
            let mines = one.mines.iter().filter(|&(at, &mine)| mine && !other.mines[at]);
            mines.map(|(at, _)| at).collect()
        };
        Self {
            given: after.given.difference(&before.given).copied().collect(),
            moved_from: only_in(before, after),
            moved_to: only_in(after, before),
            start: after.start.filter(|_| after.start != before.start),
        }
    }

    /// A cell to bring into view.
    pub(super) fn first_cell(&self) -> Option<Coord> {
        self.given.first().or(self.moved_to.first()).copied().or(self.start)
    }
}

impl Remedy {
    pub(super) fn apply(self, draft: &Draft, seed: u64, progress: &Progress) -> Option<Draft> {
        match self {
            Self::Start => draft.solved_by_start(progress),
            Self::Give => draft.solved_by_giving(progress),
            Self::Move => draft.solved_by_moving(seed, progress),
        }
    }

    pub(super) fn success(self, mended: &Mended, text: Text) -> String {
        let start = mended.start.map(|cell| tr!(text, "editor-start-found", cell = cell));
        let done = match self {
            Self::Start if start.is_some() => None,
            Self::Start | Self::Give => Some(tr!(text, "editor-gave", count = mended.given.len())),
            Self::Move => Some(tr!(text, "editor-mended", count = mended.moved_to.len())),
        };
        Vec::from_iter(done.into_iter().chain(start)).join(" ")
    }

    /// Why it came to nothing on `draft`.
    pub(super) fn failure(self, draft: &Draft, text: Text) -> String {
        let problem = draft.validate().err().and_then(|problems| problems.first().copied());
        match (self, problem) {
            (Self::Start, _) => tr!(text, "editor-no-start-found"),
            (Self::Give, Some(problem)) => text.say(&problem),
            (Self::Give | Self::Move, _) => tr!(text, "editor-not-mended"),
        }
    }
}
