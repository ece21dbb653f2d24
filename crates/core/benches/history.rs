//! The start, the history and the records with 100,000 games stored. It prints CPU times.

#![allow(clippy::unwrap_used, clippy::print_stdout)]

use std::time::{Duration, Instant, SystemTime};

use buscaminas_core::app::{App, FrontEnd, Launch, Now};
use buscaminas_core::rules::{Coord, Level};
use buscaminas_core::session::{Board, Command};
use buscaminas_core::store::Store;
use buscaminas_core::ui::{History, Pickers, Records};
use cpu_time::ThreadTime;
use tempfile::TempDir;

fn main() {
    for games in [1, 100_000] {
        let folder = history_of(games);
        report(&format!("Starting, with {games} games"), || drop(start(&folder)));
    }
    let folder = history_of(100_000);
    let mut app = start(&folder);
    report("Opening the history", || History::load(&mut app, now()).look_at(0..30, &mut app));
    let mut history = History::load(&mut app, now());
    try_each_choice(&mut history, &mut app, |history, app| history.look_at(0..30, app));
    report("Opening the records", || drop(Records::load(&mut app)));
    try_each_choice(&mut Records::load(&mut app), &mut app, |_, _| {});
}

fn try_each_choice<T: Pickers>(page: &mut T, app: &mut App, show: fn(&mut T, &mut App)) {
    for picker in page.pickers(app.text()) {
        // The usual choice comes last, and stays for the next picker.
        for (index, choice) in picker.choices.iter().enumerate().rev() {
            report(&format!("  {}", choice.label), || {
                page.pick(picker.facet, index, app);
                show(page, app);
            });
        }
    }
}

/// Prints the median of five runs.
fn report(what: &str, mut work: impl FnMut()) {
    let mut times = [(); 5].map(|()| {
        let begun = ThreadTime::now();
        work();
        begun.elapsed()
    });
    times.sort();
    println!("{what}: {:.1?}", times[2]);
}

fn now() -> Now {
    Now::new(Instant::now(), SystemTime::now())
}

fn start(folder: &TempDir) -> App {
    App::start(Store::at(folder.path()), Launch::new(FrontEnd::FullScreen), now()).unwrap()
}

/// A folder with `games` copies of one expert game, each with figures and a date of its own. A
/// third of them are restarts, and the rest wins. Playing them would wait for the disk each time.
fn history_of(games: usize) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut app = start(&folder);
    app.play(Board::Random(Level::Expert.spec()), now());
    app.apply(Command::Probe(Coord::new(8, 8)), now()).unwrap();
    app.apply(Command::GiveUp, now() + Duration::from_secs(1)).unwrap();
    let copies = format!(
        "CREATE TEMP TABLE copies AS WITH RECURSIVE n(copy) AS
             (SELECT 1 UNION ALL SELECT copy + 1 FROM n WHERE copy < {games})
             SELECT copy, copy % 3 = 0 AS is_restart, copy * 7919 % 100003 AS mixed,
                    90 + copy * 31 % 151 AS work FROM n WHERE copy > 1;
         INSERT INTO games SELECT copy, setup, played_at - mixed * 600000,
             iif(is_restart, 'playing', 'won'), iif(is_restart, 900, 40000 + mixed), work + copy % 97,
             assisted, events, board, copy, player, group_id, first_probe, copy % 2, work, work,
             work, copy % 89, copy % 53, work, path FROM games, copies;
         INSERT INTO scores SELECT copy, group_id, ended_at - mixed * 600000, 1, 40000 + mixed, work,
             work, work + copy % 89, 1, work, copy % 2, first_probe FROM scores, copies
             WHERE NOT is_restart;"
    );
    let db = rusqlite::Connection::open(folder.path().join("games.sqlite")).unwrap();
    db.execute_batch(&copies).unwrap();
    folder
}
