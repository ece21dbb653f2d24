//! Boards from text, and a slow, plain player to compare the solver with.

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Content, Coord, Dice, FirstProbe, Grid, Layout, Size, Spec};
use buscaminas_core::solver::{Hint, Position, hint, probabilities};

/// A grid from rows of characters, with white space between rows.
fn grid<T>(rows: &str, value: impl Fn(char) -> T) -> Grid<T> {
    let count = rows.split_whitespace().count();
    let cells: Vec<T> = rows.split_whitespace().flat_map(str::chars).map(value).collect();
    let size = Size::new(count, cells.len() / count).expect("a legal size");
    Grid::from_vec(size, cells).expect("rows of one length")
}

/// `*` is a mine.
pub(crate) fn layout(rows: &str) -> Layout {
    Layout::new(&grid(rows, |symbol| symbol == '*'))
}

pub(crate) fn spec(rows: usize, cols: usize, mines: usize) -> Spec {
    Spec::new(Size::new(rows, cols).expect("a legal size"), mines).expect("mines that fit")
}

/// The cell that a person calls (`row`,`col`).
pub(crate) fn cell(row: usize, col: usize) -> Coord {
    Coord::new(row - 1, col - 1)
}

/// Small crowded boards of all shapes, each with a safe start cell.
pub(crate) fn small_boards(count: u64) -> impl Iterator<Item = (Layout, Coord)> {
    (0..count).map(|seed| {
        let mut dice = Dice::new(seed);
        let mut below = |bound| dice.below(bound as u32) as usize;
        let (rows, cols) = (1 + below(7), 3 + below(6));
        let spec = spec(rows, cols, 1 + below(rows * cols / 3));
        let start = spec.size().coord(below(rows * cols));
        let first = if seed % 8 == 0 { FirstProbe::Safe } else { FirstProbe::Opening };
        (first.deal(spec, start, seed), start)
    })
}

/// What a player has before them, with expansion off.
pub(crate) struct Table {
    pub(crate) numbers: Grid<Option<u8>>,
    pub(crate) flags: Grid<bool>,
    pub(crate) mines: usize,
}

impl Table {
    /// Digits are open, `+` is a flag and `.` is covered.
    pub(crate) fn showing(rows: &str, mines: usize) -> Self {
        let numbers = grid(rows, |symbol| symbol.to_digit(10).map(|digit| digit as u8));
        Self { numbers, flags: grid(rows, |symbol| symbol == '+'), mines }
    }

    pub(crate) fn starting(layout: &Layout, start: Coord) -> Self {
        let (numbers, flags) =
            (Grid::filled(layout.size(), None), Grid::filled(layout.size(), false));
        let mut table = Self { numbers, flags, mines: layout.mines() };
        table.probe(layout, start);
        table
    }

    pub(crate) fn probe(&mut self, layout: &Layout, at: Coord) {
        let Content::Number(number) = layout.content(at) else { panic!("{at} exploded") };
        self.numbers[at] = Some(number);
    }

    pub(crate) fn position(&self) -> Position {
        Position::new(self.numbers.clone(), self.mines)
    }

    pub(crate) fn hint(&self) -> Option<Hint> {
        hint(&self.position(), &self.flags, FirstProbe::Opening, &Progress::default())
            .expect("a possible position")
    }

    pub(crate) fn covered(&self) -> impl Iterator<Item = Coord> {
        self.numbers.iter().filter(|(_, number)| number.is_none()).map(|(at, _)| at)
    }

    pub(crate) fn is_cleared(&self) -> bool {
        self.covered().count() == self.mines
    }
}

/// The cells that stay undecided for a player who opens whatever has no chance of a mine.
pub(crate) fn undecidable(layout: &Layout, start: Coord) -> Vec<Coord> {
    let mut table = Table::starting(layout, start);
    loop {
        let odds = probabilities(&table.position(), &Progress::default()).expect("a real board");
        assert!(odds.is_exact());
        let safe: Vec<Coord> = table.covered().filter(|&at| odds.is_safe(at)).collect();
        if safe.is_empty() {
            return table.covered().filter(|&at| !odds.is_mine(at)).collect();
        }
        safe.into_iter().for_each(|at| table.probe(layout, at));
    }
}
