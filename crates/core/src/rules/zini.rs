//! Greedy ZiNi: an estimate of the fewest clicks that clear a layout with flags and chords.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Content, Coord, Grid, Layout};

/// The clicks of a player who always makes the chord that saves the most, and probes where no
/// chord pays. Of equal choices the first is taken, column by column.
///
/// ```
/// use buscaminas_core::rules::{Census, Coord, Layout, Size, greedy_zini};
///
/// let layout = Layout::with_mines(Size::new(3, 3)?, [Coord::new(1, 1)]);
/// assert_eq!((Census::of(&layout).bbbv, greedy_zini(&layout)), (8, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn greedy_zini(layout: &Layout) -> usize {
    let size = layout.size();
    let mut board = Board::new(layout);
    let mut by_column =
        (0..size.cols()).flat_map(|col| (0..size.rows()).map(move |row| Coord::new(row, col)));
    let mut clicks = 0;
    loop {
        if let Some(at) = board.best_chord() {
            clicks += board.chord(at);
        } else if let Some(at) = by_column.find(|&at| board.needs_probe(at)) {
            board.open(at);
            clicks += 1;
        } else {
            return clicks;
        }
    }
}

/// A game that keeps each number's *premium* up to date: the clicks that chording it would save.
struct Board {
    cells: Grid<Cell>,
    /// For each opening that is still covered, the numbers around it.
    shores: Vec<Option<Vec<Coord>>>,
    /// Premium, column and row. An entry is stale once its cell's premium has changed.
    chords: BinaryHeap<(i8, Reverse<(usize, usize)>)>,
}

#[derive(Clone, Copy)]
struct Cell {
    kind: Kind,
    /// Open, for a number; flagged, for a mine.
    done: bool,
    premium: i8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Mine,
    /// A zero, with its opening once that is known.
    Zero(Option<u32>),
    /// A number beside a zero, with the last opening that was found to touch it.
    Shore(u32),
    Lone,
}

impl Board {
    fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let cells = Grid::from_fn(size, |at| {
            let (kind, flags) = match layout.content(at) {
                Content::Mine => (Kind::Mine, 0),
                Content::Number(0) => (Kind::Zero(None), 0),
                Content::Number(mines) => (Kind::Lone, mines as i8),
            };
            // A chord costs its flags, its own click, and the probe that uncovers its number.
            Cell { kind, done: false, premium: -flags - 2 }
        });
        let mut board = Self { cells, shores: Vec::new(), chords: BinaryHeap::new() };
        for at in size.coords() {
            if board.cells[at].kind == Kind::Zero(None) {
                board.trace_opening(at);
            }
        }
        for at in size.coords() {
            if board.cells[at].kind == Kind::Lone {
                size.block(at).for_each(|near| board.add_premium(near, 1));
            }
        }
        board
    }

    fn trace_opening(&mut self, first: Coord) {
        let opening = self.shores.len() as u32;
        let (mut pending, mut shore) = (vec![first], Vec::new());
        while let Some(from) = pending.pop() {
            self.cells.size().block(from).for_each(|at| match &mut self.cells[at].kind {
                kind @ Kind::Zero(None) => {
                    *kind = Kind::Zero(Some(opening));
                    pending.push(at);
                }
                kind @ (Kind::Lone | Kind::Shore(_)) if *kind != Kind::Shore(opening) => {
                    *kind = Kind::Shore(opening);
                    shore.push(at);
                }
                _ => {}
            });
        }
        shore.iter().for_each(|&at| self.add_premium(at, 1));
        self.shores.push(Some(shore));
    }

    fn add_premium(&mut self, at: Coord, change: i8) {
        let cell = &mut self.cells[at];
        if let Kind::Shore(_) | Kind::Lone = cell.kind {
            cell.premium += change;
            if cell.premium >= 0 {
                self.chords.push((cell.premium, Reverse((at.col(), at.row()))));
            }
        }
    }

    fn best_chord(&mut self) -> Option<Coord> {
        std::iter::from_fn(|| self.chords.pop())
            .map(|(premium, Reverse((col, row)))| (premium, Coord::new(row, col)))
            .find(|&(premium, at)| self.cells[at].premium == premium)
            .map(|(_, at)| at)
    }

    fn needs_probe(&self, at: Coord) -> bool {
        match self.cells[at] {
            Cell { kind: Kind::Zero(Some(opening)), .. } => self.shores[opening as usize].is_some(),
            Cell { kind, done, .. } => kind == Kind::Lone && !done,
        }
    }

    /// Uncovers `at`, flags around it and chords it. Gives the clicks that this takes.
    fn chord(&mut self, at: Coord) -> usize {
        let size = self.cells.size();
        let mut clicks = 1 + usize::from(!self.cells[at].done);
        for near in size.block(at) {
            if self.cells[near].kind != Kind::Mine {
                self.open(near);
            } else if !std::mem::replace(&mut self.cells[near].done, true) {
                size.block(near).for_each(|number| self.add_premium(number, 1));
                clicks += 1;
            }
        }
        clicks
    }

    fn open(&mut self, at: Coord) {
        let Cell { kind, done, .. } = self.cells[at];
        if let Kind::Zero(Some(opening)) = kind {
            for number in self.shores[opening as usize].take().unwrap_or_default() {
                self.add_premium(number, -1);
                self.open(number);
            }
        } else if !done {
            self.cells[at].done = true;
            if kind == Kind::Lone {
                self.cells.size().block(at).for_each(|near| self.add_premium(near, -1));
            }
            self.add_premium(at, 1);
        }
    }
}
