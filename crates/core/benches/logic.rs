//! Dealing, judging and mending boards, and hints, from expert size to the largest.

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Content, FirstProbe, Grid, Layout, Level, Size, Spec};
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
