//! Greedy ZiNi: an estimate of the fewest clicks that clear a layout with flags and chords.

use std::collections::BinaryHeap;

use super::{Content, Coord, Grid, Layout, MAX_SIDE};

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
    greedy_zini_beyond(layout, &[])
}

/// The [`greedy_zini`] of what is left once the `given` cells are open.
pub(crate) fn greedy_zini_beyond(layout: &Layout, given: &[Coord]) -> usize {
    let size = layout.size();
    let mut board = GreedyGame::new(layout);
    given.iter().for_each(|&at| board.open(at));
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
struct GreedyGame {
    cells: Grid<Cell>,
    /// For each opening that is still covered, the numbers around it.
    shores: Vec<Option<Vec<Coord>>>,
    /// Every chord that pays, listed at its premium or at a higher one that it used to have.
    chords: BinaryHeap<Chord>,
}

/// A chord's premium and place in one number, which is greatest for the chord to make first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Chord(u32);

impl Chord {
    fn new(premium: i8, at: Coord) -> Option<Self> {
        let earliness = MAX_SIDE * MAX_SIDE - 1 - (at.col() * MAX_SIDE + at.row());
        let premium = usize::try_from(premium).ok()?;
        Some(Self((premium * MAX_SIDE * MAX_SIDE + earliness) as u32))
    }

    fn cell(self) -> Coord {
        let place = MAX_SIDE * MAX_SIDE - 1 - self.0 as usize % (MAX_SIDE * MAX_SIDE);
        Coord::new(place % MAX_SIDE, place / MAX_SIDE)
    }
}

#[derive(Clone, Copy)]
struct Cell {
    kind: Kind,
    /// Open, for a number; flagged, for a mine.
    done: bool,
    /// It means something only for a number.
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

impl GreedyGame {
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
                size.block(at).for_each(|near| board.cells[near].premium += 1);
            }
        }
        board.chords = size.coords().filter_map(|at| board.chord_at(at)).collect();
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
        shore.iter().for_each(|&at| self.cells[at].premium += 1);
        self.shores.push(Some(shore));
    }

    /// The chord at `at`, if it is a number and that pays.
    fn chord_at(&self, at: Coord) -> Option<Chord> {
        let Cell { kind: Kind::Shore(_) | Kind::Lone, premium, .. } = self.cells[at] else {
            return None;
        };
        Chord::new(premium, at)
    }

    fn raise(&mut self, at: Coord) {
        self.cells[at].premium += 1;
        self.chords.extend(self.chord_at(at));
    }

    fn best_chord(&mut self) -> Option<Coord> {
        loop {
            let listed = self.chords.pop()?;
            match self.chord_at(listed.cell()) {
                Some(chord) if chord == listed => return Some(chord.cell()),
                fallen => self.chords.extend(fallen),
            }
        }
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
                size.block(near).for_each(|number| self.raise(number));
                clicks += 1;
            }
        }
        clicks
    }

    fn open(&mut self, at: Coord) {
        let Cell { kind, done, .. } = self.cells[at];
        if let Kind::Zero(Some(opening)) = kind {
            for number in self.shores[opening as usize].take().unwrap_or_default() {
                self.cells[number].premium -= 1;
                self.open(number);
            }
        } else if !done {
            self.cells[at].done = true;
            if kind == Kind::Lone {
                self.cells.size().block(at).for_each(|near| self.cells[near].premium -= 1);
            }
            self.raise(at);
        }
    }
}
