//! Makes a map solvable by moving a few of its mines.

use super::Technique;
use super::generate::repair;
use super::logic::Playthrough;
use super::start::best_start;
use crate::job::Progress;
use crate::rules::{Coord, Dice, Grid, Layout};

/// The cells that the playthroughs may cover in all: in choosing moves, and again in undoing them.
const CELL_BUDGET: usize = 10_000_000;
/// The moves compared at each step.
const CANDIDATES: usize = 150;
/// The steps in a row that may find no better move.
const IDLE_STEPS: usize = 3;

/// A layout close to `layout`, with as many mines, and a start cell from which logic clears it.
/// A given `start` is kept, and a layout that is already solvable comes back as it is.
///
/// Gives `None` if no such layout turns up within the budget, or if the work is cancelled.
///
/// ```
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::rules::{Coord, Layout, Size};
/// use buscaminas_core::solver::{make_solvable, verdict};
///
/// let progress = Progress::default();
/// let coin_toss = Layout::with_mines(Size::new(4, 4)?, [Coord::new(0, 3), Coord::new(1, 2)]);
/// let (mended, start) = make_solvable(&coin_toss, None, 0, &progress).ok_or("no way")?;
/// assert!(verdict(&mended, start, &progress).is_solvable());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn make_solvable(
    layout: &Layout,
    start: Option<Coord>,
    seed: u64,
    progress: &Progress,
) -> Option<(Layout, Coord)> {
    move_mines(layout, start, &[], seed, progress)
}

/// As [`make_solvable`], with the help of the `given` cells. A mine may land on one of them, if
/// nothing else will do.
pub(crate) fn move_mines(
    layout: &Layout,
    start: Option<Coord>,
    given: &[Coord],
    seed: u64,
    progress: &Progress,
) -> Option<(Layout, Coord)> {
    let start = start.filter(|&start| layout.size().contains(start));
    let start = start.or_else(|| Some(best_start(layout, given, progress)?.cell))?;
    let mut mender =
        Mender { mines: layout.mine_grid(), start, given, dice: Dice::new(seed), progress };
    mender.clear_away([start]);
    if mender.mines[start] {
        return None;
    }
    if !mender.nudge() {
        mender.clear_away(layout.size().block(start));
        mender.mines =
            repair(mender.mines, start, Technique::TwoNumbers, &mut mender.dice, progress)?;
    }
    mender.undo_needless_moves(layout);
    (!progress.is_cancelled()).then(|| (Layout::new(&mender.mines), start))
}

struct Mender<'a> {
    mines: Grid<bool>,
    start: Coord,
    /// In reading order.
    given: &'a [Coord],
    dice: Dice,
    progress: &'a Progress,
}

impl Mender<'_> {
    /// Moves any mine in `cells` to the nearest free cell that does not touch the start, or failing
    /// that, to one that does.
    fn clear_away(&mut self, cells: impl IntoIterator<Item = Coord>) {
        for from in cells {
            if self.mines[from] {
                let free = self.mines.iter().filter(|&(at, &mine)| !mine && at != self.start);
                let nearest = |at: &Coord| (at.distance(self.start) == 1, at.distance(from));
                if let Some(to) = free.map(|(at, _)| at).min_by_key(nearest) {
                    self.swap([from, to]);
                }
            }
        }
    }

    /// Makes the best of a few short moves where logic is stuck, again and again, so that a picture
    /// keeps its shape. Returns whether that was enough.
    fn nudge(&mut self) -> bool {
        let steps = CELL_BUDGET / CANDIDATES / self.mines.size().cells();
        let mut play = self.play();
        let (at_first, mut idle) = (play.safe_left(), 0);
        for _ in 0..steps {
            if play.safe_left() == 0 || idle == IDLE_STEPS || self.progress.is_cancelled() {
                break;
            }
            match self.best_move(&play) {
                Some(cells) => {
                    self.swap(cells);
                    (play, idle) = (self.play(), 0);
                }
                None => idle += 1,
            }
            let gained = at_first.saturating_sub(play.safe_left());
            self.progress.report(gained as u64, at_first as u64);
        }
        play.safe_left() == 0
    }

    /// Of a sample of moves, the shortest of those that let logic go furthest beyond `play`.
    fn best_move(&mut self, play: &Playthrough) -> Option<[Coord; 2]> {
        let points: Vec<Coord> = play.sticking_points().collect();
        let mut moves: Vec<[Coord; 2]> = Vec::new();
        for _ in 0..CANDIDATES {
            moves.extend(self.random_move(&points));
        }
        moves.sort_by_key(|&[from, to]| (from.distance(to), from, to));
        moves.dedup();
        let (mut fewest_left, mut best) = (play.safe_left(), None);
        for cells in moves {
            if fewest_left == 0 || self.progress.is_cancelled() {
                break;
            }
            self.swap(cells);
            let left = self.play().safe_left();
            self.swap(cells);
            if left < fewest_left {
                (fewest_left, best) = (left, Some(cells));
            }
        }
        best
    }

    /// One of `points`, and a cell of the other kind near it or, now and then, near another.
    fn random_move(&mut self, points: &[Coord]) -> Option<[Coord; 2]> {
        let (_, &from) = self.dice.pick(points)?;
        let near = if self.dice.below(4) == 0 { *self.dice.pick(points)?.1 } else { from };
        let patch = self.mines.size().patch_around(near, 5, 5).coords();
        let others = patch.filter(|&at| self.mines[at] != self.mines[from] && !self.is_shown(at));
        let others: Vec<Coord> = others.collect();
        Some([from, *self.dice.pick(&others)?.1])
    }

    /// Puts back each mine that a later move has made it needless to move.
    fn undo_needless_moves(&mut self, original: &Layout) {
        let changed = self.mines.iter().filter(|&(at, &mine)| mine != original.is_mine(at));
        let (mut added, removed): (Vec<Coord>, Vec<Coord>) =
            changed.map(|(at, _)| at).partition(|&at| self.mines[at]);
        let mut tries = CELL_BUDGET / original.size().cells();
        for home in removed.into_iter().filter(|&home| home != self.start).collect::<Vec<_>>() {
            for index in 0..added.len() {
                if tries == 0 || self.progress.is_cancelled() {
                    return;
                }
                tries -= 1;
                self.swap([home, added[index]]);
                if self.play().safe_left() == 0 {
                    added.swap_remove(index);
                    break;
                }
                self.swap([home, added[index]]);
            }
        }
    }

    fn is_shown(&self, at: Coord) -> bool {
        at == self.start || self.given.binary_search(&at).is_ok()
    }

    fn play(&self) -> Playthrough {
        let given = self.given.iter().copied().filter(|&at| !self.mines[at]);
        let mut play =
            Playthrough::with_open(&self.mines, &Vec::from_iter(given.chain([self.start])));
        play.finish(self.progress);
        play
    }

    fn swap(&mut self, cells: [Coord; 2]) {
        let [a, b] = cells.map(|at| self.mines.size().index(at));
        self.mines.as_mut_slice().swap(a, b);
    }
}
