//! Boards of exactly one grade of logic.

use super::coin_toss::has_coin_toss;
use super::dealer::{Dealer, NoBoard};
use super::harden::harden;
use crate::job::Progress;
use crate::rules::{Coord, Grid, Layout, Level, Spec};
use crate::solver::Grade;
use crate::solver::grade::Work;
use crate::solver::logic::{Playthrough, Technique};

/// The cells of all the boards that are drawn for a custom size before one is searched for.
const DRAWN_CELLS: usize = 1_000_000;
/// The boards that are repaired in search of one that is not above the grade.
const MAX_REPAIRS: usize = 20;

/// Deals a board that takes logic of exactly this `grade` after a probe at `first`, which opens an
/// area if the mines leave room for one.
///
/// Where such boards are common enough, they are drawn, and each is as likely as any other.
/// Elsewhere one is searched for, by moving the mines of a drawn board.
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::rules::{Coord, Level};
/// use buscaminas_core::solver::{Grade, graded, verdict};
///
/// let (first, progress) = (Coord::new(3, 4), Progress::default());
/// let layout = graded(Level::Beginner.spec(), first, Grade::Hard, 7, &progress)?;
/// assert_eq!(verdict(&layout, first, &progress).grade(), Some(Grade::Hard));
/// # Ok::<(), buscaminas_core::solver::NoBoard>(())
/// ```
pub fn graded(
    spec: Spec,
    first: Coord,
    grade: Grade,
    seed: u64,
    progress: &Progress,
) -> Result<Layout, NoBoard> {
    let mut dealer = Dealer::new(spec, first, seed, progress)?;
    let fair =
        dealer.find(fair_draws(spec, grade), |mines| has_grade(mines, first, grade, progress));
    let found = fair.or_else(|| {
        let most = if grade == Grade::Easy { Technique::OneNumber } else { Technique::TwoNumbers };
        // A repair may leave the last cells to the total of mines, and that is a stall.
        let mut repaired = std::iter::from_fn(|| dealer.repaired(most)).take(MAX_REPAIRS);
        let simple = repaired.find(|mines| {
            Work::to_clear(Playthrough::new(mines, first), grade, progress).is_some()
        })?;
        harden(simple, first, grade, &mut dealer.dice, progress)
    });
    dealer.finish(found, NoBoard::NotOfGrade(spec, grade))
}

/// How many boards to draw before searching.
fn fair_draws(spec: Spec, grade: Grade) -> usize {
    match (spec.level(), grade) {
        // Fewer than one in ten thousand of these is evil.
        (Some(Level::Beginner | Level::Intermediate), Grade::Evil) => 0,
        (None, Grade::Evil) if spec == Spec::EVIL => usize::MAX,
        (Some(_), _) => usize::MAX,
        (None, _) => (DRAWN_CELLS / spec.size().cells()).min(20 * spec.size().cells()),
    }
}

fn has_grade(mines: &Grid<bool>, first: Coord, grade: Grade, progress: &Progress) -> bool {
    let play = || Playthrough::new(mines, first);
    match grade {
        Grade::Easy => play().follow_rules(Technique::OneNumber),
        _ => !has_coin_toss(mines, first) && grade.fits(play(), progress),
    }
}
