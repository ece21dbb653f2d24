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

/// A folder whose history holds `games` copies of one game won in two probes.
fn history_of(games: usize) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut app = start(&Store::at(folder.path()));
    let layout = Layout::with_mines(Size::new(1, 3).unwrap(), [Coord::new(0, 1)]);
    app.play(Board::Map(Map::new(layout, None).unwrap()), now());
    app.apply(Command::Probe(CORNER), now()).unwrap();
    app.apply(Command::Probe(Coord::new(0, 2)), now()).unwrap();
    // Playing them all would wait for the disk at each ending.
    let copies = format!(
        "CREATE TEMP TABLE copies AS WITH RECURSIVE n(copy) AS
             (SELECT 1 UNION ALL SELECT copy + 1 FROM n WHERE copy < {games})
             SELECT copy FROM n WHERE copy > 1;
         INSERT INTO games SELECT copy, setup, played_at + copy, status, time_ms, interactions,
             assisted, events, board, copy, player, group_id, first_probe, no_flag, bbbv, solved_bbbv,
             left_clicks, right_clicks, double_clicks, useful_clicks, path FROM games, copies;
         INSERT INTO layouts SELECT copy, bitmap FROM layouts, copies;
         INSERT INTO events SELECT copy, seq, time_ms, command, trail FROM events, copies;
         INSERT INTO scores SELECT copy, group_id, ended_at + copy, ranked, time_ms, interactions,
             solved_bbbv, clicks, won, bbbv, no_flag, first_probe FROM scores, copies;"
    );
    let db = rusqlite::Connection::open(folder.path().join("games.sqlite")).unwrap();
    db.execute_batch(&copies).unwrap();
    folder
}

#[divan::bench(args = [1, 100_000])]
fn start_with_games_stored(bencher: Bencher<'_, '_>, games: usize) {
    let folder = history_of(games);
    bencher.bench_local(|| start(&Store::at(folder.path())));
}

#[divan::bench(args = [1, 100_000], sample_count = 20)]
fn show_records_with_games_stored(bencher: Bencher<'_, '_>, games: usize) {
    let folder = history_of(games);
    bencher.bench_local(|| {
        let mut games = Store::at(folder.path()).games();
        let group = games.records().unwrap().remove(0).group;
        let tables = (games.best_times(&group, 10), games.history_len(), games.history(0, 50));
        (tables, games.latest_wins(&group, u32::MAX))
    });
}
