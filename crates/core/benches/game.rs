//! What the rules and the store cost: `cargo bench -p buscaminas-core --bench game`.

#![allow(clippy::unwrap_used)]

use std::time::{Duration, Instant, SystemTime};

use buscaminas_core::app::{App, FrontEnd, Launch, Now};
use buscaminas_core::map::Map;
use buscaminas_core::rules::{Coord, FirstProbe, Layout, Size, Spec};
use buscaminas_core::session::{Board, Command, Options, Session, Setup};
use buscaminas_core::store::Store;
use divan::Bencher;

const CORNER: Coord = Coord::new(0, 0);

fn main() {
    divan::main();
}

fn square(side: usize, mines: usize) -> Spec {
    Spec::new(Size::new(side, side).unwrap(), mines).unwrap()
}

fn session(board: Board, seed: u64) -> Session {
    Session::new(Setup::new(board, Options::default(), seed))
}

/// A board with one mine, in the corner.
fn nearly_empty(side: usize) -> Board {
    let layout = Layout::with_mines(Size::new(side, side).unwrap(), [CORNER]);
    Board::Map(Map::new(layout, None).unwrap())
}

fn now() -> Now {
    Now::new(Instant::now(), SystemTime::now())
}

fn start(store: &Store) -> App {
    App::start(store.clone(), Launch::new(FrontEnd::FullScreen), now()).unwrap()
}

#[divan::bench(args = [1, 160_000, 500_000, 999_999], sample_count = 30)]
fn place_mines_on_a_million_cells(mines: usize) -> Layout {
    FirstProbe::Opening.deal(square(1000, mines), Coord::new(500, 500), 1)
}

#[divan::bench(sample_count = 30)]
fn open_a_million_cells(bencher: Bencher<'_, '_>) {
    bencher.with_inputs(|| session(nearly_empty(1000), 0)).bench_local_refs(|session| {
        session.apply(Command::Probe(Coord::new(500, 500)), Duration::ZERO).unwrap();
    });
}

#[divan::bench(sample_count = 30)]
fn sum_up_a_million_cells(bencher: Bencher<'_, '_>) {
    let mut won = session(nearly_empty(1000), 0);
    won.apply(Command::Probe(Coord::new(500, 500)), Duration::ZERO).unwrap();
    bencher
        .with_inputs(|| won.clone())
        .bench_local_refs(|won| won.view(Duration::ZERO).summary().copied());
}

#[divan::bench(args = [9, 1000])]
fn probe_one_cell_and_undo(bencher: Bencher<'_, '_>, side: usize) {
    let mut session = session(nearly_empty(side), 0);
    bencher.bench_local(|| {
        session.apply(Command::Probe(Coord::new(1, 1)), Duration::ZERO).unwrap();
        session.apply(Command::Undo, Duration::ZERO).unwrap();
    });
}

#[divan::bench(args = [9, 1000], sample_count = 2000)]
fn store_a_move(bencher: Bencher<'_, '_>, side: usize) {
    let folder = tempfile::tempdir().unwrap();
    let mut app = start(&Store::at(folder.path()));
    app.play(nearly_empty(side), now());
    app.apply(Command::Probe(Coord::new(1, 1)), now()).unwrap();
    bencher.bench_local(|| app.apply(Command::Mark(CORNER), now()).unwrap());
}

#[divan::bench]
fn store_an_ending(bencher: Bencher<'_, '_>) {
    let folder = tempfile::tempdir().unwrap();
    let mut app = start(&Store::at(folder.path()));
    bencher.bench_local(|| {
        app.new_game(now());
        app.apply(Command::GiveUp, now()).unwrap();
    });
}
