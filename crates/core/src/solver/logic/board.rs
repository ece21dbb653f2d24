//! What is known about each cell, and what one or two numbers prove.

use super::Technique;
use super::frame::{DIRECTIONS, Frame, Mask, Spot};
use crate::rules::Size;
use crate::solver::Position;

/// What is known about a board. Each change queues the numbers around it for another look, so
/// finding the next deduction never scans the board.
#[derive(Clone, Debug)]
pub(crate) struct KnownBoard {
    frame: Frame,
    cells: Vec<Cell>,
    /// Numbers that settle all their undecided neighbours alone.
    ripe: Vec<Spot>,
    /// Numbers that changed since they were last compared with those near them.
    changed: Vec<Spot>,
}

/// What is known about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Undecided,
    Mine,
    /// Proven safe but not open. The margin counts as this.
    Safe,
    Open,
}

impl Status {
    pub(crate) fn proven(is_mine: bool) -> Self {
        if is_mine { Self::Mine } else { Self::Safe }
    }
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    status: Status,
    undecided: Mask,
    /// For an open cell, the mines among its undecided neighbours.
    missing: i8,
    is_queued: bool,
}

impl Cell {
    fn is_live(self) -> bool {
        (self.status == Status::Open) & (self.undecided != 0)
    }

    fn is_ripe(self) -> bool {
        (self.missing == 0) | (self.missing == count(self.undecided))
    }
}

/// Some neighbours of `heavy` are mines, and some neighbours of `light` are safe.
///
/// With one number the two are the same. With two, `heavy` needs so many more mines than `light`
/// that it must fill every cell of its own, and then the shared cells hold all that `light` needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deduction {
    pub(crate) heavy: Spot,
    pub(crate) mines: Mask,
    pub(crate) light: Spot,
    pub(crate) safe: Mask,
}

impl Deduction {
    pub(crate) fn technique(self) -> Technique {
        if self.heavy == self.light { Technique::OneNumber } else { Technique::TwoNumbers }
    }
}

impl KnownBoard {
    /// A board with every cell undecided.
    pub(crate) fn covered(size: Size) -> Self {
        let frame = Frame::new(size);
        let margin = Cell { status: Status::Safe, undecided: 0, missing: 0, is_queued: false };
        let mut cells = vec![margin; frame.len()];
        for (row, spots) in frame.rows().enumerate() {
            let top = if row == 0 { touching(-2, 0) } else { 0 };
            let bottom = if row + 1 == size.rows() { touching(2, 0) } else { 0 };
            let undecided = !(top | bottom);
            cells[spots.clone()].fill(Cell { status: Status::Undecided, undecided, ..margin });
            cells[spots.start].undecided &= !touching(0, -2);
            cells[spots.end - 1].undecided &= !touching(0, 2);
        }
        Self { frame, cells, ripe: Vec::new(), changed: Vec::new() }
    }

    /// The board that shows `position`, with nothing deduced yet.
    pub(crate) fn showing(position: &Position) -> Self {
        let mut board = Self::covered(position.size());
        let numbers = board.frame.spots().zip(position.numbers().as_slice());
        let numbers: Vec<(Spot, u8)> = numbers.filter_map(|(at, &n)| Some((at, n?))).collect();
        for &(spot, _) in &numbers {
            board.decide(spot, Status::Safe);
        }
        for &(spot, number) in &numbers {
            // No cell has nine neighbours, so any larger number is just as impossible.
            board.open(spot, number.min(9) as i8);
        }
        if let Some(start) = position.start() {
            board.decide(board.frame.spot(start), Status::Safe);
        }
        board
    }

    pub(crate) fn frame(&self) -> &Frame {
        &self.frame
    }

    pub(crate) fn status(&self, spot: Spot) -> Status {
        self.cells[spot].status
    }

    pub(crate) fn is_undecided(&self, spot: Spot) -> bool {
        self.status(spot) == Status::Undecided
    }

    /// Whether `spot` is an open number with undecided neighbours.
    pub(crate) fn is_live(&self, spot: Spot) -> bool {
        self.cells[spot].is_live()
    }

    /// The mines among the undecided neighbours of an open number.
    pub(crate) fn missing(&self, number: Spot) -> i8 {
        self.cells[number].missing
    }

    /// The safe cells among the undecided neighbours of an open number.
    pub(crate) fn spare(&self, number: Spot) -> i8 {
        count(self.cells[number].undecided) - self.missing(number)
    }

    pub(crate) fn undecided_mask(&self, spot: Spot) -> Mask {
        self.cells[spot].undecided
    }

    pub(crate) fn undecided_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.frame.select(spot, self.cells[spot].undecided)
    }

    pub(crate) fn numbers_around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.frame.around(spot).into_iter().filter(|&near| self.status(near) == Status::Open)
    }

    /// The undecided cells, in reading order.
    pub(crate) fn undecided(&self) -> impl Iterator<Item = Spot> {
        let cells = self.cells.iter().enumerate();
        cells.filter(|(_, cell)| cell.status == Status::Undecided).map(|(spot, _)| spot)
    }

    /// The covered cells that are decided, in reading order.
    pub(crate) fn decided(&self) -> impl Iterator<Item = (Spot, Status)> {
        let cells = self.frame.spots().map(|spot| (spot, self.status(spot)));
        cells.filter(|(_, status)| matches!(status, Status::Mine | Status::Safe))
    }

    /// Whether each number, and the total of `mines`, can still be met when taken alone.
    pub(crate) fn is_plausible(&self, mines: usize) -> bool {
        let with = |status| self.cells.iter().filter(move |cell| cell.status == status);
        let found = with(Status::Mine).count();
        (found..=found + with(Status::Undecided).count()).contains(&mines)
            && with(Status::Open).all(|cell| (0..=count(cell.undecided)).contains(&cell.missing))
    }

    /// Records that the undecided cell at `spot` is a mine or is safe.
    #[inline]
    pub(crate) fn decide(&mut self, spot: Spot, status: Status) {
        self.cells[spot].status = status;
        // Noting the live numbers first keeps eight unpredictable branches out of the hottest loop.
        let mut live = 0;
        for (direction, near) in self.frame.around(spot).into_iter().enumerate() {
            let cell = &mut self.cells[near];
            cell.undecided &= !(0x80 >> direction);
            cell.missing -= i8::from(status == Status::Mine);
            live |= Mask::from(cell.is_live()) << direction;
        }
        self.frame.select(spot, live).for_each(|number| self.queue(number));
    }

    /// Opens the safe cell at `spot`, which has `missing` mines among its undecided neighbours.
    #[inline]
    pub(crate) fn open(&mut self, spot: Spot, missing: i8) {
        let cell = &mut self.cells[spot];
        (cell.status, cell.missing) = (Status::Open, missing);
        if cell.is_live() {
            self.queue(spot);
        }
    }

    /// Opens the safe cell at `spot`, which shows `number`.
    pub(crate) fn open_number(&mut self, spot: Spot, number: u8) {
        let is_mine = |&near: &Spot| self.status(near) == Status::Mine;
        let known = self.frame.around(spot).into_iter().filter(is_mine).count();
        self.open(spot, number.cast_signed() - known as i8);
    }

    /// Takes back the latest [`KnownBoard::open`] or [`KnownBoard::decide`], which was at `spot`.
    pub(crate) fn retract(&mut self, spot: Spot) {
        let status = self.status(spot);
        if status == Status::Open {
            self.cells[spot].status = Status::Safe;
            return;
        }
        self.cells[spot].status = Status::Undecided;
        for (direction, near) in self.frame.around(spot).into_iter().enumerate() {
            self.cells[near].undecided |= 0x80 >> direction;
            self.cells[near].missing += i8::from(status == Status::Mine);
        }
    }

    /// Corrects the numbers around an undecided cell that has gained (1) or lost (-1) a mine.
    pub(crate) fn renumber_around(&mut self, spot: Spot, change: i8) {
        for near in self.frame.around(spot) {
            if self.is_live(near) {
                self.cells[near].missing += change;
                self.queue(near);
            }
        }
    }

    #[inline]
    fn queue(&mut self, number: Spot) {
        let cell = &mut self.cells[number];
        if cell.is_ripe() {
            self.ripe.push(number);
        } else if !cell.is_queued {
            cell.is_queued = true;
            self.changed.push(number);
        }
    }

    /// Decides every cell that follows from one or two numbers at a time.
    pub(crate) fn deduce(&mut self) {
        while let Some(deduction) = self.next_deduction() {
            self.conclusions(deduction).for_each(|(spot, status)| self.decide(spot, status));
        }
    }

    /// A deduction from one number or, if there is none, from two.
    #[inline]
    pub(crate) fn next_deduction(&mut self) -> Option<Deduction> {
        while let Some(number) = self.ripe.pop() {
            if let Some(deduction) = self.alone(number) {
                return Some(deduction);
            }
        }
        while let Some(&number) = self.changed.last() {
            if let Some(deduction) = self.in_pairs(number).next() {
                return Some(deduction);
            }
            self.cells[number].is_queued = false;
            self.changed.pop();
        }
        None
    }

    /// What `number` proves alone.
    pub(crate) fn alone(&self, number: Spot) -> Option<Deduction> {
        let cell = self.cells[number];
        let (mines, safe) =
            if cell.missing == 0 { (0, cell.undecided) } else { (cell.undecided, 0) };
        (cell.is_live() & cell.is_ripe()).then_some(Deduction {
            heavy: number,
            mines,
            light: number,
            safe,
        })
    }

    /// What `number` proves together with each number that shares a cell with it.
    pub(crate) fn in_pairs(&self, number: Spot) -> impl Iterator<Item = Deduction> {
        let overlaps = if self.is_live(number) { &OVERLAPS[..] } else { &[] };
        overlaps.iter().filter_map(move |overlap| self.in_pair(number, overlap))
    }

    #[inline]
    fn in_pair(&self, number: Spot, overlap: &Overlap) -> Option<Deduction> {
        let other = self.frame.step(number, overlap.down, overlap.right);
        let (ours, theirs) = (self.cells[number], self.cells[other]);
        if (theirs.status != Status::Open) | (ours.undecided & overlap.ours == 0) {
            return None;
        }
        let only_ours = ours.undecided & !overlap.ours;
        let only_theirs = theirs.undecided & !overlap.theirs;
        let excess = ours.missing - theirs.missing;
        if only_ours | only_theirs == 0 {
            None
        } else if excess == count(only_ours) {
            Some(Deduction { heavy: number, mines: only_ours, light: other, safe: only_theirs })
        } else if -excess == count(only_theirs) {
            Some(Deduction { heavy: other, mines: only_theirs, light: number, safe: only_ours })
        } else {
            None
        }
    }

    /// The cells that `deduction` decides, safe cells first.
    pub(crate) fn conclusions(
        &self,
        deduction: Deduction,
    ) -> impl Iterator<Item = (Spot, Status)> + use<> {
        let safe = self.frame.select(deduction.light, deduction.safe);
        let mines = self.frame.select(deduction.heavy, deduction.mines);
        safe.map(|spot| (spot, Status::Safe)).chain(mines.map(|spot| (spot, Status::Mine)))
    }
}

/// The cells in `mask`. A table beats `count_ones` where the target has no instruction for it.
fn count(mask: Mask) -> i8 {
    const COUNTS: [i8; 256] = {
        let mut counts = [0; 256];
        let mut mask = 0;
        while mask < 256 {
            counts[mask] = mask.count_ones() as i8;
            mask += 1;
        }
        counts
    };
    COUNTS[usize::from(mask)]
}

/// The neighbours that a cell shares with the one `down` and `right` of it, as each sees them.
#[derive(Clone, Copy)]
struct Overlap {
    down: isize,
    right: isize,
    ours: Mask,
    theirs: Mask,
}

/// The overlap with each other cell of the 5×5 square.
const OVERLAPS: [Overlap; 24] = {
    let mut overlaps = [Overlap { down: 0, right: 0, ours: 0, theirs: 0 }; 24];
    let mut index = 0;
    while index < 24 {
        let place = if index < 12 { index } else { index + 1 } as isize;
        let (down, right) = (place / 5 - 2, place % 5 - 2);
        overlaps[index] =
            Overlap { down, right, ours: touching(down, right), theirs: touching(-down, -right) };
        index += 1;
    }
    overlaps
};

/// The neighbours that lie within a step of the cell `down` and `right` from here.
const fn touching(down: isize, right: isize) -> Mask {
    let (mut mask, mut direction) = (0, 0);
    while direction < 8 {
        let (d, r) = DIRECTIONS[direction];
        if (d - down).abs() <= 1 && (r - right).abs() <= 1 {
            mask |= 1 << direction;
        }
        direction += 1;
    }
    mask
}
