//! Makes a layout solvable by moving mines wherever logic stalls.
//!
//! A pass plays the layout. At each stall it trades mines between the cells around one number and
//! undecided cells elsewhere, until that number settles them all. Always taking mines away would
//! sweep them to the edges, and always adding them would strip the edges bare, so it does whichever
//! keeps the undecided cells as dense as the whole board.

use crate::job::Progress;
use crate::rules::{Coord, Dice, Grid};
use crate::solver::logic::{Playthrough, Spot, Technique};

/// The cells that all the passes together may play.
const CELL_BUDGET: usize = 40_000_000;
/// A small board runs out of ways to try long before that.
const PASSES_PER_CELL: usize = 10;
/// The stalled numbers compared to find one that few moves settle.
const CANDIDATES: usize = 12;
/// The random picks in a row that may fail before a search gives up.
const TRIES: usize = 32;
/// How much denser than the board the undecided cells may grow before mines are drawn out of them.
const TOLERANCE: f64 = 1.05;
/// Past two mines in five cells an even spread walls logic in, so each early dead end gives way.
const CONCESSION: f64 = 0.03;
/// At a dead end, one in this many of the mines that are in the way moves.
const BREACH_ONE_IN: usize = 6;
/// The passes after which pockets may be filled in. That always works, but it leaves clumps.
const PASSES_BEFORE_FILLING: usize = 12;

/// The percent of the progress bar that follows the furthest pass. The rest counts the passes that
/// failed, or on a dense board the bar would stand full for most of the search.
const FURTHEST_PASS: usize = 80;

/// Moves mines until one number at a time, or two if `most` allows, clear the board from `start`,
/// which must be safe. If `start` is a zero, it stays one.
pub(crate) fn repair(
    mut mines: Grid<bool>,
    start: Coord,
    most: Technique,
    dice: &mut Dice,
    progress: &Progress,
) -> Option<Grid<bool>> {
    let cells = mines.size().cells();
    let passes = (CELL_BUDGET / cells).min(PASSES_PER_CELL * cells);
    let mut tolerance = TOLERANCE;
    for failed in (0..passes).take_while(|_| !progress.is_cancelled()) {
        let mut pass = Pass::new(&mines, start, most, tolerance, dice);
        if pass.clears_the_board(progress) {
            return Some(pass.play.mine_grid());
        }
        let way_out = if pass.play.safe_left() > (cells / 50).max(2) {
            tolerance += CONCESSION;
            WayOut::PushWallBack
        } else if failed >= PASSES_BEFORE_FILLING && failed % 8 != 3 {
            WayOut::FillPockets
        } else {
            WayOut::ScatterWall
        };
        mines = pass.escape(way_out, start);
        let done = FURTHEST_PASS * passes + (100 - FURTHEST_PASS) * failed;
        progress.report(done as u64, 100 * passes as u64);
    }
    None
}

/// One playthrough, repaired as it goes. [`Playthrough::move_mine`] says why that is sound.
struct Pass<'a> {
    play: Playthrough,
    most: Technique,
    dice: &'a mut Dice,
    /// The density that the undecided cells are held to.
    density: f64,
    /// The undecided mines and the undecided safe cells, each with stale entries.
    mines: Vec<Spot>,
    safe: Vec<Spot>,
}

/// A way to make a number settle its undecided neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Remedy {
    Fill,
    Empty,
}

/// What to do when a pass is at a dead end: walled in by mines, or with no cell left to trade with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WayOut {
    /// Move some mines that are in the way to where logic has not been.
    PushWallBack,
    /// Move them anywhere.
    ScatterWall,
    /// Put a mine from anywhere in each safe cell that is left.
    FillPockets,
}

impl<'a> Pass<'a> {
    fn new(
        mines: &Grid<bool>,
        start: Coord,
        most: Technique,
        tolerance: f64,
        dice: &'a mut Dice,
    ) -> Self {
        let mut play = Playthrough::new(mines, start);
        let density = tolerance * play.mines_left() as f64 / mines.size().cells() as f64;
        play.follow_rules(most);
        let (mines, safe) = play.undecided().partition(|&spot| play.is_mine(spot));
        Self { play, most, dice, density, mines, safe }
    }

    fn clears_the_board(&mut self, progress: &Progress) -> bool {
        let cells = self.play.size().cells();
        let mut failures = 0;
        while failures < TRIES && !progress.is_cancelled() {
            if self.play.follow_rules(self.most) || self.play.mines_left() == 0 {
                return true;
            }
            let undecided = self.play.mines_left() + self.play.safe_left();
            progress.report((FURTHEST_PASS * (cells - undecided)) as u64, 100 * cells as u64);
            let remedies = if self.play.mines_left() as f64 > self.density * undecided as f64 {
                [Remedy::Fill, Remedy::Empty]
            } else {
                [Remedy::Empty, Remedy::Fill]
            };
            let settled = remedies.into_iter().any(|remedy| self.settle_a_number(remedy).is_some());
            failures = if settled { 0 } else { failures + 1 };
        }
        false
    }

    fn settle_a_number(&mut self, remedy: Remedy) -> Option<()> {
        let number = self.cheap_number(remedy)?;
        let wants_mines = remedy == Remedy::Fill;
        for cell in self.play.board().undecided_around(number) {
            if self.play.is_mine(cell) != wants_mines {
                let partner = self.partner(number, wants_mines)?;
                let (from, to) = if wants_mines { (partner, cell) } else { (cell, partner) };
                self.play.move_mine(from, to);
                self.safe.push(from);
                self.mines.push(to);
            }
        }
        Some(())
    }

    /// Of a few stalled numbers, the one that `remedy` settles in the fewest moves.
    fn cheap_number(&mut self, remedy: Remedy) -> Option<Spot> {
        let candidates = (0..CANDIDATES).map_while(|_| {
            let number = self.play.random_live_number(self.dice)?;
            let moves = match remedy {
                Remedy::Fill => self.play.board().spare(number),
                Remedy::Empty => self.play.board().missing(number),
            };
            Some((moves, number))
        });
        candidates.min_by_key(|&(moves, _)| moves).map(|(_, number)| number)
    }

    /// A random undecided cell, a mine or a safe one as asked, that `number` does not touch.
    fn partner(&mut self, number: Spot, is_mine: bool) -> Option<Spot> {
        let touched = self.play.frame().around(number);
        let pool = if is_mine { &mut self.mines } else { &mut self.safe };
        let mut tries = 0;
        while tries < TRIES {
            let spot = self.dice.take(pool)?;
            if touched.contains(&spot) {
                pool.push(spot);
                tries += 1;
            } else if self.play.board().is_undecided(spot) && self.play.is_mine(spot) == is_mine {
                return Some(spot);
            }
        }
        None
    }

    /// The layout after `way_out`. That may spoil earlier deductions, so another pass must follow.
    fn escape(self, way_out: WayOut, start: Coord) -> Grid<bool> {
        let Self { play, dice, .. } = self;
        let mut mines = play.mine_grid();
        let is_undecided = |at| play.board().is_undecided(play.frame().spot(at));
        let mut sources: Vec<Coord> = match way_out {
            WayOut::PushWallBack | WayOut::ScatterWall => play.sticking_points().collect(),
            WayOut::FillPockets => mines.size().coords().filter(|&at| !is_undecided(at)).collect(),
        };
        sources.retain(|&at| mines[at]);
        let is_target = |&at: &Coord| {
            !mines[at]
                && at.distance(start) > 1
                && (way_out == WayOut::ScatterWall || is_undecided(at))
        };
        let mut targets: Vec<Coord> = mines.size().coords().filter(is_target).collect();
        let moves = match way_out {
            WayOut::PushWallBack | WayOut::ScatterWall => {
                sources.len().div_ceil(BREACH_ONE_IN).min(play.safe_left())
            }
            WayOut::FillPockets => targets.len(),
        };
        let pairs = std::iter::from_fn(|| dice.take(&mut sources).zip(dice.take(&mut targets)));
        for (from, to) in pairs.take(moves) {
            (mines[from], mines[to]) = (false, true);
        }
        mines
    }
}
