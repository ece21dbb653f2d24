//! Answers for tiny boards, found by trying everything and sharing no code with the solver.

use buscaminas_core::rules::{Coord, Grid, Layout, Size};
use buscaminas_core::solver::Position;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same `cases` cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Possible positions with at most `most_covered` covered cells.
pub(crate) fn positions(most_covered: usize) -> impl Strategy<Value = Position> {
    let cell = (prop::bool::weighted(0.3), prop::bool::weighted(0.45));
    (1..=4_usize, 2..=6_usize, prop::collection::vec(cell, 24))
        .prop_map(|(rows, cols, cells)| {
            let size = Size::new(rows, cols).expect("the sides are small");
            let layout = Layout::new(&Grid::from_fn(size, |at| cells[size.index(at)].0));
            crate::view(&layout, |at| cells[size.index(at)].1)
        })
        .prop_filter("too large", move |position| covered(position).len() <= most_covered)
}

pub(crate) fn covered(position: &Position) -> Vec<Coord> {
    position.size().coords().filter(|&at| position.number(at).is_none()).collect()
}

/// The mines of every layout that fits.
pub(crate) fn layouts(position: &Position) -> Vec<Vec<Coord>> {
    let covered = covered(position);
    let fits = |mines: &Vec<Coord>| {
        let mut numbers = position.numbers().iter();
        numbers.all(|(at, shown)| shown.is_none_or(|shown| number(mines, at) == shown))
    };
    (0..1_u32 << covered.len())
        .filter(|set| set.count_ones() as usize == position.mines())
        .map(|set| (0..covered.len()).filter(|i| set >> i & 1 == 1).map(|i| covered[i]).collect())
        .filter(fits)
        .collect()
}

fn number(mines: &[Coord], at: Coord) -> u8 {
    mines.iter().filter(|mine| mine.distance(at) == 1).count() as u8
}

/// Whether `at` is one of some cells that can all be flipped, in every one of `layouts`, to give
/// another in which each other safe cell has the same number; and that only ever lie in two ways.
pub(crate) fn is_sealed(at: Coord, layouts: &[Vec<Coord>], position: &Position) -> bool {
    let follows = |cell: &Coord, mines: &Vec<Coord>| mines.contains(cell) == mines.contains(&at);
    let is_tied = |cell: &Coord| {
        layouts.iter().all(|mines| follows(cell, mines) == follows(cell, &layouts[0]))
    };
    let (chain, others): (Vec<Coord>, Vec<Coord>) = position.size().coords().partition(is_tied);
    let are_twins = |a: &Vec<Coord>, b: &Vec<Coord>| {
        let shown = |mines: &Vec<Coord>, at| (!mines.contains(&at)).then(|| number(mines, at));
        chain.iter().all(|cell| a.contains(cell) != b.contains(cell))
            && others.iter().all(|&cell| shown(a, cell) == shown(b, cell))
    };
    layouts.iter().all(|a| layouts.iter().any(|b| are_twins(a, b)))
}

/// How many of `layouts` the best play wins by probing `first`, and then among `covered`.
pub(crate) fn wins_after(first: Coord, layouts: &[&[Coord]], covered: &[Coord]) -> usize {
    let covered: Vec<Coord> = covered.iter().copied().filter(|&at| at != first).collect();
    let wins_if_it_shows = |shown| {
        let fits = |mines: &&[Coord]| !mines.contains(&first) && number(mines, first) == shown;
        wins(&layouts.iter().copied().filter(fits).collect::<Vec<_>>(), &covered)
    };
    (0..=8).map(wins_if_it_shows).sum()
}

/// How many of `layouts` the best play wins, trying every order of probes.
pub(crate) fn wins(layouts: &[&[Coord]], covered: &[Coord]) -> usize {
    if layouts.len() <= 1 {
        return layouts.len();
    }
    covered.iter().map(|&first| wins_after(first, layouts, covered)).max().unwrap_or(0)
}
