//! What a review costs: `cargo bench -p buscaminas-core --bench review -- --include-ignored`.
//! The ignored ones need `../shared/inputs`.

#![allow(clippy::unwrap_used)]

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use buscaminas_core::job::Progress;
use buscaminas_core::replay::{Replay, Review, Stats};
use buscaminas_core::rules::{Coord, Grid, Level, Size, Spec, Tile};
use buscaminas_core::session::{Board, Command, Options, Session, Setup};
use buscaminas_core::store;
use divan::Bencher;

fn main() {
    divan::main();
}

fn session(spec: Spec, seed: u64) -> Session {
    Session::new(Setup::new(Board::Random(spec), Options::default(), seed))
}

fn review(replay: &Replay) -> Review {
    Review::of(replay, &Progress::default())
}

/// An expert game that the bot won, one probe at a time.
fn won_expert_game() -> Replay {
    let play = |seed| {
        let mut session = session(Level::Expert.spec(), seed);
        while session.view(Duration::ZERO).ending().is_none() {
            let advice = session.view(Duration::ZERO).knowledge().best_move(&Progress::default());
            session.apply(Command::Probe(advice.unwrap().unwrap().cell), Duration::ZERO).unwrap();
        }
        session.view(Duration::ZERO).ending().unwrap().is_win().then(|| Replay::of(&session))
    };
    (0..).find_map(play).unwrap()
}

#[divan::bench(sample_count = 20)]
fn an_expert_game(bencher: Bencher<'_, '_>) {
    let replay = won_expert_game();
    bencher.bench_local(|| review(&replay));
}

/// The first `probes` probes of a player who looks at one number at a time, on 15% mines.
fn easy_game(side: usize, probes: usize) -> Replay {
    let size = Size::new(side, side).unwrap();
    let mut session = session(Spec::new(size, size.cells() * 15 / 100).unwrap(), 1);
    let mut is_mine = Grid::filled(size, false);
    let (mut safe, mut played) = (VecDeque::from([size.centre()]), 0);
    while played < probes {
        let at = safe.pop_front().expect("one number at a time gets this far");
        if session.apply(Command::Probe(at), Duration::ZERO).is_err() {
            continue;
        }
        played += 1;
        let view = session.view(Duration::ZERO);
        let mut changed = view.last_opened().to_vec();
        while let Some(cell) = changed.pop() {
            for number in size.block(cell) {
                let Tile::Open(mines) = view.tile(number) else { continue };
                let covered = size.neighbours(number).filter(|&at| view.tile(at).can_be_probed());
                let (known, unknown): (Vec<Coord>, Vec<_>) = covered.partition(|&at| is_mine[at]);
                if known.len() == mines.into() {
                    safe.extend(unknown);
                } else if known.len() + unknown.len() == mines.into() {
                    unknown.iter().for_each(|&at| is_mine[at] = true);
                    changed.extend(unknown);
                }
            }
        }
    }
    Replay::of(&session)
}

/// One probe for every ten cells: 100,000 on the largest board.
#[divan::bench(args = [100, 316, 1000], sample_count = 5)]
fn easy_probes_on_a_square_of_side(bencher: Bencher<'_, '_>, side: usize) {
    let replay = easy_game(side, side * side / 10);
    assert_eq!(review(&replay).risks().count(), 0);
    bencher.bench_local(|| review(&replay));
}

fn read_long_game() -> Replay {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    store::open(&shared.join("inputs/games/long-game.ron")).unwrap().replay().unwrap().clone()
}

#[divan::bench(ignore, sample_count = 20)]
fn long_game_read_and_reviewed() -> Review {
    review(&read_long_game())
}

/// What `inspect` does with it.
#[divan::bench(ignore, sample_count = 20)]
fn long_game_read_and_inspected() -> Option<Stats> {
    read_long_game().stats()
}
