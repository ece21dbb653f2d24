//! Makes a layout solvable by moving mines wherever logic stalls.

use crate::job::Progress;
use crate::rules::{Coord, Dice, Grid};
use crate::solver::logic::{Knowledge, Playthrough, Spot};

/// The cells that all the passes together may play.
const PATIENCE: usize = 40_000_000;
const MOST_PASSES: usize = 4000;
/// The stalled numbers compared to find one that is cheap to settle.
const CANDIDATES: usize = 4;
/// The failures in a row after which a pass is at a dead end.
const TRIES: usize = 32;

/// Moves mines until the simple rules clear the board from `start`, which must be safe. No mine
/// moves into the block around `start`.
pub(crate) fn repair(
    mut mines: Grid<bool>,
    start: Coord,
    dice: &mut Dice,
    progress: &Progress,
) -> Option<Grid<bool>> {
    for _ in 0..(PATIENCE / mines.size().cells()).min(MOST_PASSES) {
        let mut pass = Pass::new(&mines, start, dice);
        let is_cleared = pass.run(progress);
        mines = pass.play.mine_grid();
        if is_cleared {
            return Some(mines);
        }
        if progress.is_cancelled() {
            break;
        }
        pass.breach(&mut mines, start);
    }
    None
}

struct Pass<'a> {
    play: Playthrough,
    dice: &'a mut Dice,
    density: f64,
    pool: Vec<Spot>,
}

impl<'a> Pass<'a> {
    fn new(mines: &Grid<bool>, start: Coord, dice: &'a mut Dice) -> Self {
        let mut play = Playthrough::new(mines, start);
        let density = play.mines_left() as f64 / mines.size().cells() as f64;
        play.follow_simple_rules();
        Self { pool: play.undecided().collect(), play, dice, density }
    }

    fn run(&mut self, progress: &Progress) -> bool {
        let mut failures = 0;
        while failures < TRIES && !progress.is_cancelled() {
            let before = self.undecided();
            self.settle_a_number();
            if self.play.follow_simple_rules() || self.play.mines_left() == 0 {
                return true;
            }
            failures = if self.undecided() < before { 0 } else { failures + 1 };
        }
        false
    }

    fn undecided(&self) -> usize {
        self.play.mines_left() + self.play.safe_left()
    }

    fn settle_a_number(&mut self) -> Option<()> {
        let fill = self.play.mines_left() as f64 > self.density * self.undecided() as f64 * 1.5;
        let mut best: Option<(i8, Spot)> = None;
        for _ in 0..CANDIDATES {
            let number = self.play.pick_live(|len| self.dice.below(len as u32) as usize)?;
            let board = self.play.board();
            let cost = if fill { board.spare(number) } else { board.missing(number) };
            best = Some(best.map_or((cost, number), |best| best.min((cost, number))));
        }
        let (_, number) = best?;
        for cell in self.play.board().undecided_around(number) {
            if self.play.is_mine(cell) != fill {
                let partner = self.partner(number, fill)?;
                let (from, to) = if fill { (partner, cell) } else { (cell, partner) };
                self.play.move_mine(from, to);
            }
        }
        Some(())
    }

    fn partner(&mut self, number: Spot, is_mine: bool) -> Option<Spot> {
        let mut tries = 0;
        while tries < TRIES && !self.pool.is_empty() {
            let index = self.dice.below(self.pool.len() as u32) as usize;
            let spot = self.pool[index];
            if !self.play.board().is_undecided(spot) {
                self.pool.swap_remove(index);
            } else if self.play.is_mine(spot) == is_mine
                && !self.play.frame().around(number).contains(&spot)
            {
                return Some(spot);
            } else {
                tries += 1;
            }
        }
        None
    }

    fn breach(&mut self, mines: &mut Grid<bool>, start: Coord) {
        let (board, frame) = (self.play.board(), self.play.frame());
        let is_wall = |&spot: &Spot| {
            self.play.is_mine(spot)
                && (board.undecided_mask(spot) != 0
                    || board.knowledge(spot) == Knowledge::Undecided)
                && board.numbers_around(spot).next().is_some()
        };
        let walls: Vec<Spot> = frame.spots().filter(is_wall).collect();
        let size = mines.size();
        for _ in 0..walls.len().div_ceil(8) {
            let from = frame.coord(walls[self.dice.below(walls.len() as u32) as usize]);
            let to = (0..TRIES)
                .map(|_| size.coord(self.dice.below(size.cells() as u32) as usize))
                .find(|&to| !mines[to] && to.distance(start) > 1);
            if let Some(to) = to
                && mines[from]
            {
                (mines[from], mines[to]) = (false, true);
            }
        }
    }
}
