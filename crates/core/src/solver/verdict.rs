//! Whether a map is fair: can logic clear it from its start cell, and how hard is that?

use super::Grade;
use super::logic::{Outcome, Playthrough, Technique};
use crate::job::Progress;
use crate::rules::{Coord, Layout};

/// What logic makes of a layout from a start cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    fairness: Fairness,
    grade: Option<Grade>,
    undecided: Vec<Coord>,
}

/// Whether a layout can be cleared without a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fairness {
    /// Logic clears it.
    Solvable(Difficulty),
    /// No reasoning can clear it.
    NeedsGuess,
    /// The start cell holds a mine or is off the board.
    BadStart,
    /// The search ran out of steps or was cancelled, so it may be solvable or not.
    Unknown,
}

/// The hardest kind of deduction that a layout cannot be cleared without. Players are shown its
/// [`Grade`] instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// One number at a time is enough.
    Easy,
    /// It takes two overlapping numbers.
    Medium,
    /// It takes several numbers at once.
    Hard,
    /// It takes the total of mines.
    Tricky,
}

/// Plays `layout` from `start` with complete logic, the total of mines included.
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::rules::{Coord, Layout, Size};
///
/// let coin_toss = Layout::with_mines(Size::new(2, 4)?, [Coord::new(0, 3)]);
/// let verdict = buscaminas_core::solver::verdict(&coin_toss, Coord::new(0, 0), &Progress::default());
/// assert!(!verdict.is_solvable());
/// assert_eq!(verdict.undecided(), [Coord::new(0, 3), Coord::new(1, 3)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verdict(layout: &Layout, start: Coord, progress: &Progress) -> Verdict {
    if !layout.size().contains(start) || layout.is_mine(start) {
        return Verdict { fairness: Fairness::BadStart, grade: None, undecided: Vec::new() };
    }
    verdict_from(layout, &[start], progress)
}

/// As [`verdict`], from any safe cells that are `open`.
pub(crate) fn verdict_from(layout: &Layout, open: &[Coord], progress: &Progress) -> Verdict {
    let mut play = Playthrough::with_open(&layout.mine_grid(), open);
    play.follow_simple_rules();
    let at_first_stall = play.clone();
    let fairness = match play.finish(progress) {
        Outcome::Cleared => {
            let fairness = Fairness::Solvable(play.hardest().into());
            let grade = Some(Grade::of(at_first_stall, progress));
            return Verdict { fairness, grade, undecided: Vec::new() };
        }
        Outcome::Stuck => Fairness::NeedsGuess,
        Outcome::Unsure => Fairness::Unknown,
    };
    let undecided = play.undecided().map(|spot| play.frame().coord(spot)).collect();
    Verdict { fairness, grade: None, undecided }
}

impl Verdict {
    /// The answer in short.
    pub fn fairness(&self) -> Fairness {
        self.fairness
    }

    /// Whether logic is proven to clear the layout.
    pub fn is_solvable(&self) -> bool {
        self.difficulty().is_some()
    }

    /// How much logic the layout takes, if it is solvable.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// The hardest kind of deduction that the layout takes, if it is solvable.
    pub fn difficulty(&self) -> Option<Difficulty> {
        match self.fairness {
            Fairness::Solvable(difficulty) => Some(difficulty),
            Fairness::NeedsGuess | Fairness::BadStart | Fairness::Unknown => None,
        }
    }

    /// The cells that logic left undecided, in reading order.
    pub fn undecided(&self) -> &[Coord] {
        &self.undecided
    }
}

impl From<Technique> for Difficulty {
    fn from(hardest: Technique) -> Self {
        match hardest {
            Technique::OneNumber => Self::Easy,
            Technique::TwoNumbers => Self::Medium,
            Technique::SeveralNumbers => Self::Hard,
            Technique::MineCount => Self::Tricky,
        }
    }
}
