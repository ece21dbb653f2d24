//! What probabilities and the bot cost: `cargo bench -p buscaminas-core --bench odds`.

#![allow(clippy::unwrap_used)]

use std::num::NonZeroUsize;

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Content, Coord, Dice, FirstProbe, Grid, Layout, Level, Size, Spec};
use buscaminas_core::solver::{self, Effort, Motive, Position, Simulation};
use divan::Bencher;
use divan::counter::ItemsCount;

const EFFORTS: [Effort; 2] = [Effort::Quick, Effort::Thorough];

fn main() {
    divan::main();
}

fn number(layout: &Layout, at: Coord) -> Option<u8> {
    match layout.content(at) {
        Content::Number(number) => Some(number),
        Content::Mine => None,
    }
}

/// The positions in which the bot has to guess, over 50 expert games.
fn guesses() -> Vec<Position> {
    let (spec, progress) = (Level::Expert.spec(), Progress::default());
    let mut found = Vec::new();
    for seed in 0..50 {
        let mut cell = Coord::new(3, 3);
        let layout = FirstProbe::Opening.deal(spec, cell, seed);
        let mut numbers = Grid::filled(spec.size(), None);
        while let Some(number) = number(&layout, cell) {
            numbers[cell] = Some(number);
            let position = Position::new(numbers.clone(), spec.mines());
            let advice =
                solver::best_move(&position, FirstProbe::Opening, Effort::Quick, &progress);
            let Some(advice) = advice.unwrap() else { break };
            if advice.motive != Motive::ProvenSafe {
                found.push(position);
            }
            cell = advice.cell;
        }
    }
    found
}

/// Times `work` on one of the [`guesses`] a sample, so the median is that of the positions.
fn bench_guesses<T>(bencher: Bencher, work: impl Fn(&Position) -> T) {
    let positions = guesses();
    let mut positions = positions.iter().cycle();
    bencher.with_inputs(|| positions.next().unwrap()).bench_local_values(work);
}

#[divan::bench(sample_size = 1, sample_count = 2000)]
fn expert_probabilities(bencher: Bencher) {
    bench_guesses(bencher, |position| solver::probabilities(position, &Progress::default()));
}

#[divan::bench(args = EFFORTS, sample_size = 1, sample_count = 500)]
fn expert_guess(bencher: Bencher, effort: Effort) {
    bench_guesses(bencher, |position| {
        solver::best_move(position, FirstProbe::Opening, effort, &Progress::default())
    });
}

/// The largest board, with so many in 100 of its safe cells open at random. Sparse numbers make
/// thousands of components; at 30 they make one tangle, which is estimated.
#[divan::bench(args = [2, 6, 30], sample_count = 3)]
fn largest_board_probabilities(bencher: Bencher, percent: u32) {
    let spec = Spec::new(Size::new(1000, 1000).unwrap(), 200_000).unwrap();
    let (layout, mut dice) = (FirstProbe::Risky.deal(spec, Coord::default(), 1), Dice::new(2));
    let shown = |at| number(&layout, at).filter(|_| dice.below(100) < percent);
    let position = Position::new(Grid::from_fn(spec.size(), shown), spec.mines());
    bencher.bench(|| solver::probabilities(&position, &Progress::default()));
}

#[divan::bench(args = EFFORTS, sample_count = 3)]
fn expert_games(bencher: Bencher, effort: Effort) {
    let mut simulation = Simulation::new(Level::Expert.spec(), 500);
    (simulation.effort, simulation.threads) = (effort, Some(NonZeroUsize::MIN));
    bencher
        .counter(ItemsCount::new(simulation.games))
        .bench(|| solver::simulate(&simulation, &Progress::default()));
}
