//! Raises the grade of a solvable board by moving its mines, one at a time.
//!
//! A move is kept if logic still clears the board, with no less work than before. To try a move
//! costs a whole game, so on a large board only one patch is worked on and played, as if all around
//! it were cleared. The whole board has the last word.

use crate::job::Progress;
use crate::rules::{Coord, Dice, Grid, Patch};
use crate::solver::Grade;
use crate::solver::grade::Work;
use crate::solver::logic::Playthrough;

/// The cells that all the games together may play.
const CELL_BUDGET: usize = 40_000_000;
/// A small board runs out of ways to try long before that.
const MOVES_PER_CELL: usize = 2000;
/// The moves that are tried on a patch before another is taken.
const MOVES_PER_PATCH: usize = 3000;
/// The most rows and columns of a patch.
const SIDE: usize = 16;
/// The rows and columns of a patch that stay as they are, where the board goes on beyond them.
const RIM: usize = 2;
/// A patch with more cells for each mine than this borrows mines from the rest of the board.
const CELLS_PER_MINE: usize = 5;

/// `mines`, which logic of a grade up to `grade` clears from `first`, made to be of that grade.
pub(super) fn harden(
    mines: Grid<bool>,
    first: Coord,
    grade: Grade,
    dice: &mut Dice,
    progress: &Progress,
) -> Option<Grid<bool>> {
    let has_grade = |mines: &Grid<bool>| grade.fits(Playthrough::new(mines, first), progress);
    if has_grade(&mines) {
        return Some(mines);
    }
    let cells = mines.size().cells();
    let (budget, mut spent) = (CELL_BUDGET.min(MOVES_PER_CELL * cells * cells), 0);
    while spent < budget && !progress.is_cancelled() {
        let mut site = Site::pick(mines.clone(), first, dice);
        let moves = site.climb(grade, dice, progress);
        spent += cells + moves.unwrap_or(MOVES_PER_PATCH) * site.patch.size().cells();
        progress.report(spent as u64, budget as u64);
        if moves.is_some() && has_grade(&site.board) {
            return Some(site.board);
        }
    }
    None
}

/// A board, and the patch of it that is worked on.
struct Site {
    board: Grid<bool>,
    patch: Patch,
    /// The cells of the patch that the player is taken to know: its rim, and the first probe.
    known: Vec<Coord>,
    /// The cells whose mines may move, and those that may take one.
    mines: Vec<Coord>,
    safe: Vec<Coord>,
}

impl Site {
    fn pick(board: Grid<bool>, first: Coord, dice: &mut Dice) -> Self {
        let size = board.size();
        let total = board.as_slice().iter().filter(|&&mine| mine).count();
        // A few mines make a hard spot only if they lie close together.
        let side = ((total * CELLS_PER_MINE).isqrt() + RIM).min(SIDE);
        // Walls hide the most, so two patches in three lie against one in each direction.
        let mut place =
            |all: usize| [0, all - 1, dice.below(all as u32) as usize][dice.below(3) as usize];
        let centre = Coord::new(place(size.rows()), place(size.cols()));
        let patch = size.patch_around(centre, side, side);
        let is_on_rim = |at: Coord| {
            let reach = RIM as isize;
            [-reach, reach].iter().any(|&by| !patch.contains(size.step(at, by, by)))
        };
        let (known, inside): (Vec<_>, Vec<_>) =
            patch.coords().partition(|&at| is_on_rim(at) || at == first);
        let is_free = |at: &Coord| at.distance(first) > 1;
        let (mines, safe) = inside.into_iter().filter(is_free).partition(|&at| board[at]);
        let mut site = Self { board, patch, known, mines, safe };
        site.borrow_mines(first, dice);
        site
    }

    fn borrow_mines(&mut self, first: Coord, dice: &mut Dice) {
        let is_lent =
            |&at: &Coord| self.board[at] && !self.patch.contains(at) && at.distance(first) > 1;
        let mut outside: Vec<Coord> = self.board.size().coords().filter(is_lent).collect();
        while self.mines.len() * (CELLS_PER_MINE - 1) < self.safe.len()
            && let Some(from) = dice.take(&mut outside)
            && let Some(to) = dice.take(&mut self.safe)
        {
            (self.board[from], self.board[to]) = (false, true);
            self.mines.push(to);
        }
    }

    /// Moves mines until the patch has `grade`, and tells how many moves it tried.
    fn climb(&mut self, grade: Grade, dice: &mut Dice, progress: &Progress) -> Option<usize> {
        // Borrowed mines may have left it unsolvable, and then any move is as good.
        let mut best = self.work(grade, progress);
        for tried in (0..MOVES_PER_PATCH).take_while(|_| !progress.is_cancelled()) {
            let (from, to) = (dice.pick(&self.mines)?.0, dice.pick(&self.safe)?.0);
            self.trade(from, to);
            match self.work(grade, progress) {
                Some(work) if work.grade() == grade => return Some(tried + 1),
                work if work >= best => best = work,
                _ => self.trade(from, to),
            }
        }
        None
    }

    fn trade(&mut self, mine: usize, safe: usize) {
        (self.board[self.mines[mine]], self.board[self.safe[safe]]) = (false, true);
        std::mem::swap(&mut self.mines[mine], &mut self.safe[safe]);
    }

    fn work(&self, grade: Grade, progress: &Progress) -> Option<Work> {
        let patch = self.patch;
        let mines = Grid::from_fn(patch.size(), |at| self.board[patch.outer(at)]);
        let mut play = Playthrough::with_open(&mines, &[]);
        self.known.iter().for_each(|&at| _ = play.give(patch.inner(at)));
        Work::to_clear(play, grade, progress)
    }
}
