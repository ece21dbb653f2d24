//! A layout played by logic alone.

use rustc_hash::FxHashSet;

use super::pockets::pockets;
use super::rival::{Doubts, Finding, RivalSearch, Rivals, Truth};
use super::{Frame, KnownBoard, Spot, Status, Technique};
use crate::job::Progress;
use crate::rules::{Coord, Dice, Grid, Size};
use crate::solver::odds::{self, Settled};

/// The cells that the rounds of harder reasoning may look over in one playthrough.
const CELL_BUDGET: usize = 40_000_000;
/// [`Playthrough::thin_out_pockets`] leaves pockets until they have this many cells.
const FEW_CELLS: usize = 200;

/// A game in which only proven cells are opened.
#[derive(Clone, Debug)]
pub(crate) struct Playthrough {
    board: KnownBoard,
    mines: Vec<bool>,
    /// The mines and the safe cells among the undecided cells.
    mines_left: usize,
    safe_left: usize,
    /// The cells that were live when they were opened. Many no longer are.
    frontier: Vec<Spot>,
    hardest: Technique,
    search: RivalSearch,
    rivals: Rivals,
}

/// How a playthrough ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Cleared,
    /// No reasoning at all can open another cell.
    Stuck,
    /// A budget ran out, or the work was cancelled.
    Unsure,
}

/// What a round of searching for rivals came to. Of two findings, the later one here prevails.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Round {
    /// Every undecided cell has a rival with the right total of mines.
    Hopeless,
    /// The numbers prove nothing, but the total of mines might.
    Inconclusive,
    Advanced,
    Interrupted,
}

impl Playthrough {
    /// The game on `mines` after a probe at `start`, which must be a safe cell.
    pub(crate) fn new(mines: &Grid<bool>, start: Coord) -> Self {
        Self::with_open(mines, &[start])
    }

    /// The game on `mines` with the safe cells `open` shown.
    pub(crate) fn with_open(mines: &Grid<bool>, open: &[Coord]) -> Self {
        let board = KnownBoard::covered(mines.size());
        let mut framed = vec![false; board.frame().len()];
        for (spots, row) in board.frame().rows().zip(mines.rows()) {
            framed[spots].copy_from_slice(row);
        }
        let total_mines = mines.as_slice().iter().filter(|&&mine| mine).count();
        let mut play = Self {
            board,
            mines: framed,
            mines_left: total_mines,
            safe_left: mines.size().cells() - total_mines,
            frontier: Vec::new(),
            hardest: Technique::OneNumber,
            search: RivalSearch::default(),
            rivals: Rivals::default(),
        };
        open.iter().for_each(|&at| _ = play.give(at));
        play
    }

    /// Opens or flags the cell `at` without a proof. Returns whether it was still undecided.
    pub(crate) fn give(&mut self, at: Coord) -> bool {
        let spot = self.frame().spot(at);
        let is_undecided = self.board.is_undecided(spot);
        if is_undecided {
            self.settle(spot, Technique::OneNumber);
        }
        is_undecided
    }

    pub(crate) fn board(&self) -> &KnownBoard {
        &self.board
    }

    pub(crate) fn frame(&self) -> &Frame {
        self.board.frame()
    }

    pub(crate) fn size(&self) -> Size {
        self.frame().size()
    }

    pub(crate) fn is_mine(&self, spot: Spot) -> bool {
        self.mines[spot]
    }

    pub(crate) fn is_undecided(&self, at: Coord) -> bool {
        self.board.is_undecided(self.frame().spot(at))
    }

    pub(crate) fn mine_grid(&self) -> Grid<bool> {
        Grid::from_fn(self.size(), |at| self.mines[self.frame().spot(at)])
    }

    pub(crate) fn mines_left(&self) -> usize {
        self.mines_left
    }

    pub(crate) fn safe_left(&self) -> usize {
        self.safe_left
    }

    /// The hardest technique that was needed so far.
    pub(crate) fn hardest(&self) -> Technique {
        self.hardest
    }

    /// The undecided cells, in reading order.
    pub(crate) fn undecided(&self) -> impl Iterator<Item = Spot> {
        self.board.undecided()
    }

    /// Where logic is stuck: the cells beside a number that are undecided, or are mines that stand
    /// between it and undecided cells.
    pub(crate) fn sticking_points(&self) -> impl Iterator<Item = Coord> {
        let is_in_the_way = |&spot: &Spot| match self.board.status(spot) {
            Status::Undecided => true,
            Status::Mine => self.board.undecided_mask(spot) != 0,
            Status::Safe | Status::Open => false,
        };
        let is_seen = |&spot: &Spot| self.board.numbers_around(spot).next().is_some();
        let points = self.frame().spots().filter(is_in_the_way).filter(is_seen);
        points.map(|spot| self.frame().coord(spot))
    }

    /// Any open number that has undecided neighbours.
    pub(crate) fn random_live_number(&mut self, dice: &mut Dice) -> Option<Spot> {
        loop {
            let (index, &number) = dice.pick(&self.frontier)?;
            if self.board.is_live(number) {
                return Some(number);
            }
            self.frontier.swap_remove(index);
        }
    }

    /// Moves a mine between two undecided cells.
    ///
    /// This spoils nothing that [`Self::follow_simple_rules`] has deduced. A number used alone has
    /// no undecided neighbour left. Two numbers used together have only shared ones left, so both
    /// change alike, and the deduction rested on their difference.
    pub(crate) fn move_mine(&mut self, from: Spot, to: Spot) {
        self.mines.swap(from, to);
        self.rivals = Rivals::default();
        self.board.renumber_around(from, -1);
        self.board.renumber_around(to, 1);
    }

    /// Settles every pocket without a proof, but for the smallest few and those with any of the
    /// `spared` cells.
    pub(crate) fn thin_out_pockets(&mut self, spared: &[Coord]) {
        let spared: FxHashSet<Spot> = spared.iter().map(|&at| self.frame().spot(at)).collect();
        let mut pockets: Vec<_> = pockets(&self.board).collect();
        pockets.retain(|pocket| !pocket.iter().any(|spot| spared.contains(spot)));
        pockets.sort_by_key(Vec::len);
        let mut left = 0;
        for pocket in pockets {
            if left < FEW_CELLS {
                left += pocket.len();
            } else {
                pocket.into_iter().for_each(|spot| self.settle(spot, Technique::MineCount));
            }
        }
    }

    /// Plays on with one and two numbers at a time. Returns whether that clears the board.
    pub(crate) fn follow_simple_rules(&mut self) -> bool {
        self.follow_rules(Technique::TwoNumbers)
    }

    /// As [`Self::follow_simple_rules`], but with no technique harder than `most`.
    #[inline]
    pub(crate) fn follow_rules(&mut self, most: Technique) -> bool {
        while self.safe_left > 0
            && let Some(deduction) = self.board.next_deduction()
            && deduction.technique() <= most
        {
            self.hardest = self.hardest.max(deduction.technique());
            for spot in self.frame().select(deduction.heavy, deduction.mines) {
                self.flag(spot);
            }
            for spot in self.frame().select(deduction.light, deduction.safe) {
                self.open(spot);
            }
        }
        self.safe_left == 0
    }

    /// Plays on with what the numbers prove, leaving the total of mines aside. Returns whether that
    /// clears the board.
    pub(crate) fn follow_numbers(&mut self, progress: &Progress) -> bool {
        while !self.follow_simple_rules() && self.search_for_rivals(progress) == Round::Advanced {}
        self.safe_left == 0
    }

    /// Settles every cell that is certain now, and none that only follows from their numbers.
    /// Returns whether any of them is safe.
    pub(crate) fn pass_stall(&mut self, progress: &Progress) -> bool {
        self.count_mines(progress).is_none()
    }

    /// Plays on with complete logic, always by the simplest technique that gets anywhere.
    pub(crate) fn finish(&mut self, progress: &Progress) -> Outcome {
        for _ in 0..CELL_BUDGET / self.size().cells() {
            if self.follow_simple_rules() {
                return Outcome::Cleared;
            }
            match self.search_for_rivals(progress) {
                Round::Advanced => {}
                Round::Interrupted => break,
                Round::Hopeless => return Outcome::Stuck,
                Round::Inconclusive => {
                    if let Some(outcome) = self.count_mines(progress) {
                        return outcome;
                    }
                }
            }
        }
        // The last round of the budget may have been enough.
        if self.follow_simple_rules() { Outcome::Cleared } else { Outcome::Unsure }
    }

    /// Whether the safe cell `at` can be reached by techniques up to `most`, which is at least
    /// several numbers. It plays no further than it takes to tell.
    pub(crate) fn proves(mut self, at: Coord, most: Technique, progress: &Progress) -> bool {
        while !self.follow_simple_rules() && self.is_undecided(at) {
            match self.search_for_rivals(progress) {
                Round::Advanced => {}
                Round::Inconclusive if most == Technique::MineCount => {
                    let settled =
                        odds::settled(&self.board, &self.frontier, self.mines_left, progress);
                    if settled.cells.contains(&self.frame().spot(at)) {
                        return true;
                    } else if self.take(settled).is_some() {
                        return false;
                    }
                }
                Round::Inconclusive | Round::Hopeless | Round::Interrupted => return false,
            }
        }
        true
    }

    /// Settles every cell beside a number that no rival disputes.
    fn search_for_rivals(&mut self, progress: &Progress) -> Round {
        self.frontier.retain(|&number| self.board.is_live(number));
        let mut doubts = Doubts::new(self.frame(), self.mines_left, self.safe_left);
        self.rivals.recall(Truth { board: &self.board, mines: &self.mines }, &mut doubts);
        let mut round = Round::Hopeless;
        // The frontier grows as cells are opened, and the new numbers get their turn too.
        let mut next = 0;
        while next < self.frontier.len() && self.safe_left > 0 {
            if progress.is_cancelled() {
                return Round::Interrupted;
            }
            for spot in self.board.undecided_around(self.frontier[next]) {
                if doubts.contains(spot) || !self.board.is_undecided(spot) {
                    continue;
                }
                match self.search.run(Truth { board: &self.board, mines: &self.mines }, spot) {
                    Finding::NoRival => {
                        self.settle(spot, Technique::SeveralNumbers);
                        self.follow_simple_rules();
                        round = Round::Advanced;
                    }
                    Finding::Rival => {
                        doubts.add(self.search.rival().iter().copied(), &self.mines);
                        self.rivals.add(self.search.rival(), &self.board);
                    }
                    Finding::OutOfBudget => {
                        doubts.add_tangled(spot);
                        self.rivals.give_up_on(spot, &self.board);
                    }
                }
            }
            next += 1;
        }
        if doubts.survive_the_total() { round } else { round.max(Round::Inconclusive) }
    }

    /// Settles what the exact probabilities call certain, or says how the game ends if nothing is.
    fn count_mines(&mut self, progress: &Progress) -> Option<Outcome> {
        self.take(odds::settled(&self.board, &self.frontier, self.mines_left, progress))
    }

    fn take(&mut self, settled: Settled) -> Option<Outcome> {
        let (mines, safe): (Vec<_>, Vec<_>) =
            settled.cells.into_iter().partition(|&spot| self.mines[spot]);
        mines.into_iter().for_each(|spot| self.flag(spot));
        if safe.is_empty() {
            return Some(if settled.is_exact { Outcome::Stuck } else { Outcome::Unsure });
        }
        safe.into_iter().for_each(|spot| self.settle(spot, Technique::MineCount));
        None
    }

    fn settle(&mut self, spot: Spot, technique: Technique) {
        self.hardest = self.hardest.max(technique);
        if self.mines[spot] { self.flag(spot) } else { self.open(spot) }
    }

    #[inline]
    fn flag(&mut self, spot: Spot) {
        debug_assert!(self.mines[spot], "a safe cell was proven a mine");
        self.mines_left -= 1;
        self.board.decide(spot, Status::Mine);
    }

    #[inline]
    fn open(&mut self, spot: Spot) {
        debug_assert!(!self.mines[spot], "a mine was proven safe");
        self.safe_left -= 1;
        self.board.decide(spot, Status::Safe);
        let missing = (self.mines_around(spot) & self.board.undecided_mask(spot)).count_ones();
        self.board.open(spot, missing as i8);
        if missing > 0 {
            self.frontier.push(spot);
        }
    }

    #[inline]
    fn mines_around(&self, spot: Spot) -> u8 {
        let around = self.frame().around(spot).into_iter().enumerate();
        around.map(|(direction, near)| u8::from(self.mines[near]) << direction).sum()
    }
}
