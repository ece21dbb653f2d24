//! Dealing, judging and mending boards, and hints, from expert size to the largest.

use buscaminas_core::job::Progress;
use buscaminas_core::map::Draft;
use buscaminas_core::rules::{Content, Dice, FirstProbe, Grid, Layout, Level, Size, Spec};
use buscaminas_core::solver::{self, Position};
use divan::Bencher;

/// Square boards with 16 mines in 100 cells.
const SIDES: [usize; 3] = [22, 100, 1000];

fn main() {
    divan::main();
}

fn square(side: usize) -> Spec {
    let size = Size::new(side, side).expect("a legal side");
    Spec::new(size, size.cells() * 16 / 100).expect("mines that fit")
}

/// A random board that needs a guess from its centre.
fn unfair(side: usize) -> Layout {
    let (spec, progress) = (square(side), Progress::default());
    let mut layouts = (0..).map(|seed| FirstProbe::Opening.deal(spec, spec.size().centre(), seed));
    layouts
        .find(|layout| !solver::verdict(layout, spec.size().centre(), &progress).is_solvable())
        .expect("the seeds never end")
}

/// Times a hint on `layout` with the cells that are `done` open or flagged.
fn bench_hint(bencher: Bencher, layout: &Layout, done: &Grid<bool>) {
    let numbers = Grid::from_fn(layout.size(), |at| match layout.content(at) {
        Content::Number(number) if done[at] => Some(number),
        _ => None,
    });
    let flags = Grid::from_fn(layout.size(), |at| done[at] && layout.is_mine(at));
    let position = Position::new(numbers, layout.mines());
    bencher.bench(|| solver::hint(&position, &flags, FirstProbe::Opening, &Progress::default()));
}

#[divan::bench(args = Level::ALL)]
fn no_guess(bencher: Bencher, level: Level) {
    let (spec, mut seeds) = (level.spec(), 0..);
    bencher.bench_local(|| {
        seeds
            .next()
            .map(|seed| solver::no_guess(spec, spec.size().centre(), seed, &Progress::default()))
    });
}

#[divan::bench(args = SIDES, sample_count = 5)]
fn hint_halfway(bencher: Bencher, side: usize) {
    let layout = unfair(side);
    bench_hint(bencher, &layout, &Grid::from_fn(layout.size(), |at| at.row() < side / 2));
}

#[divan::bench(args = SIDES, sample_count = 5)]
fn hint_when_stuck(bencher: Bencher, side: usize) {
    let layout = unfair(side);
    let mut done = Grid::filled(layout.size(), true);
    for &at in solver::verdict(&layout, layout.size().centre(), &Progress::default()).undecided() {
        done[at] = false;
    }
    bench_hint(bencher, &layout, &done);
}

#[divan::bench(args = SIDES, sample_count = 5)]
fn verdict(bencher: Bencher, side: usize) {
    let layout = unfair(side);
    bencher.bench(|| solver::verdict(&layout, layout.size().centre(), &Progress::default()));
}

#[divan::bench(args = SIDES, sample_count = 1)]
fn find_start(bencher: Bencher, side: usize) {
    let layout = unfair(side);
    bencher.bench(|| solver::find_start(&layout, &Progress::default()));
}

#[divan::bench(args = SIDES, sample_count = 1)]
fn make_solvable(bencher: Bencher, side: usize) {
    let layout = unfair(side);
    let start = Some(layout.size().centre());
    bencher.bench(|| solver::make_solvable(&layout, start, 0, &Progress::default()));
}

/// What a map is drawn with.
#[derive(Clone, Copy, Debug)]
enum Picture {
    /// Lines of text in letters of 5×3 cells.
    Letters,
    /// Rings that cross each other.
    Outlines,
    /// Solid discs, some with a hole.
    Blots,
    /// A mine in 35 of 100 cells, as in a dithered photograph.
    Grain,
    /// A mine in every other cell, at random.
    Noise,
}

impl Picture {
    const ALL: [Self; 5] = [Self::Letters, Self::Outlines, Self::Blots, Self::Grain, Self::Noise];

    fn draw(self, rows: usize, cols: usize) -> Draft {
        const HOLA: [&[u8]; 6] = [
            b"*.*.***.*...***.",
            b"*.*.*.*.*...*.*.",
            b"***.*.*.*...***.",
            b"*.*.*.*.*...*.*.",
            b"*.*.***.***.*.*.",
            b"................",
        ];
        let (size, mut dice) = (Size::new(rows, cols).expect("a legal size"), Dice::new(0));
        let mut below = |bound: usize| dice.below(bound as u32) as usize;
        let circles: Vec<_> =
            (0..size.cells() / 200).map(|_| [below(rows), below(cols), 2 + below(7)]).collect();
        let mut draft = Draft::blank(size);
        draft.mines = Grid::from_fn(size, |at| {
            let mut depths = circles.iter().map(|&[row, col, radius]| {
                let distance = (at.row().abs_diff(row) as f64).hypot(at.col().abs_diff(col) as f64);
                radius as isize - distance.round() as isize
            });
            match self {
                Self::Letters => HOLA[at.row() % 6][at.col() % 16] == b'*',
                Self::Outlines => depths.any(|depth| depth == 0),
                Self::Blots => depths.any(|depth| (0..5).contains(&depth)),
                Self::Grain => below(100) < 35,
                Self::Noise => below(100) < 50,
            }
        });
        draft
    }
}

#[divan::bench(args = Picture::ALL, sample_count = 5)]
fn give_cells_30x46(bencher: Bencher, picture: Picture) {
    let draft = picture.draw(30, 46);
    bencher.bench(|| draft.solved_by_giving(&Progress::default()));
}

#[divan::bench(args = Picture::ALL, sample_count = 1)]
fn give_cells_300x300(bencher: Bencher, picture: Picture) {
    let draft = picture.draw(300, 300);
    bencher.bench(|| draft.solved_by_giving(&Progress::default()));
}
