//! What it costs to study a game, and to open the page of progress on 10,000 of them.

#![allow(clippy::unwrap_used)]

use std::time::{Duration, Instant, SystemTime};

use buscaminas_core::app::{App, FrontEnd, Launch, Now};
use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Dice, Grid, Level, Tile};
use buscaminas_core::session::{Board, Command, View};
use buscaminas_core::solver::{Focus, HintKind};
use buscaminas_core::store::Store;
use buscaminas_core::text::Naming;
use buscaminas_core::ui::learn::{Content, Learn, Page, Topic};
use cpu_time::{ProcessTime, ThreadTime};

/// So many games are really played, and their rows are copied up to the whole history.
const PLAYED: u32 = 100;
const GAMES: u32 = 10_000;
const OPENINGS: usize = 11;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    play(&mut start(&store));

    let (mut games, began) = (store.games(), ThreadTime::now());
    games.study(&Progress::default()).unwrap();
    let each = began.elapsed() / PLAYED;
    let sightings = games.sightings().unwrap();
    let (seen, missed) = sightings.values().fold((0, 0), |n, it| (n.0 + it.seen, n.1 + it.missed));
    let puzzles = games.mistakes().unwrap().len();
    println!("Studying a game: {each:.1?}. {seen} moves seen, {missed} missed, {puzzles} puzzles.");

    multiply(&folder.path().join("games.sqlite"));
    println!("| Page | CPU time | Longest call |\n|---|---|---|");
    measure(Topic::Progress, &store, |page| page.table.is_some());
    measure(Topic::Mistakes, &store, Page::takes_answers);
    measure(Topic::Puzzles, &store, Page::takes_answers);
}

fn now() -> Now {
    Now::new(Instant::now(), SystemTime::now())
}

fn start(store: &Store) -> App {
    let mut launch = Launch::new(FrontEnd::FullScreen);
    launch.entropy = 1;
    App::start(store.clone(), launch, now()).unwrap()
}

fn play(app: &mut App) {
    let mut dice = Dice::new(1);
    for _ in 0..PLAYED {
        app.play(Board::Random(Level::Expert.spec()), now());
        while app.view(now()).ending().is_none() {
            app.apply(choose(app.view(now()), &mut dice), now()).unwrap();
        }
    }
}

/// Follows the hints one cell at a time, but probes any cell once in 200 moves.
fn choose(view: View<'_>, dice: &mut Dice) -> Command {
    let size = view.size();
    if dice.below(200) == 0 {
        let covered: Vec<_> = size.coords().filter(|&at| view.tile(at) == Tile::Covered).collect();
        return Command::Probe(covered[dice.below(covered.len() as u32) as usize]);
    }
    let flags = Grid::from_fn(size, |at| view.tile(at) == Tile::Flag);
    let focus = view.last_move().map_or(Focus::Anywhere, |last| Focus::Near(last.cell()));
    let hint = view.knowledge().hint(&flags, focus, &Progress::default()).unwrap().unwrap();
    match hint.kind() {
        HintKind::Mine => Command::Mark(hint.cell()),
        HintKind::Safe | HintKind::Guess => Command::Probe(hint.cell()),
    }
}

/// Copies the studied games, without the moves that no page reads, and adds a rated puzzle for each.
fn multiply(database: &std::path::Path) {
    let db = rusqlite::Connection::open(database).unwrap();
    db.execute_batch(&format!(
        "CREATE TEMP TABLE copies AS WITH RECURSIVE shifts(shift) AS
             (VALUES ({PLAYED}) UNION SELECT shift + {PLAYED} FROM shifts WHERE shift < {GAMES} - {PLAYED})
             SELECT shift FROM shifts;
         INSERT INTO games (id, setup, played_at, status, time_ms, interactions, assisted, events)
             SELECT id + shift, setup, played_at, status, time_ms, interactions, assisted, events
             FROM games, copies;
         INSERT INTO studied SELECT game + shift, events FROM studied, copies;
         INSERT INTO sightings
             SELECT game + shift, pattern, reduced, seen, missed, time_ms FROM sightings, copies;
         INSERT INTO mistakes
             SELECT game + shift, seq, board, position || printf('%*s', shift / {PLAYED}, ''), flags, 0, 0
             FROM mistakes, copies;
         INSERT INTO answers SELECT NULL, '1-1', id % 2, id % 3 = 0, 0, 900 + id % 99, 80 FROM games;"
    ))
    .unwrap();
    let count: u32 = db.query_row("SELECT count(*) FROM studied", [], |row| row.get(0)).unwrap();
    assert_eq!(count, GAMES);
}

/// The medians of the CPU time of all threads until the page `is_ready`, and of the longest call
/// on the screen's own thread.
fn measure(topic: Topic, store: &Store, is_ready: fn(&Page) -> bool) {
    let open = |_| {
        let mut app = start(store);
        let (began, call) = (ProcessTime::now(), ThreadTime::now());
        let mut learn = Learn::new(topic, &mut app, now());
        let mut longest = call.elapsed();
        loop {
            let call = ThreadTime::now();
            learn.update(&mut app, now());
            let content = learn.content(Naming::Marks, &app);
            longest = longest.max(call.elapsed());
            if matches!(content, Content::Page(page) if is_ready(&page)) {
                return (began.elapsed(), longest);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    };
    let (mut times, mut calls): (Vec<_>, Vec<_>) = (0..OPENINGS).map(open).unzip();
    times.sort_unstable();
    calls.sort_unstable();
    println!("| {topic:?} | {:.1?} | {:.1?} |", times[OPENINGS / 2], calls[OPENINGS / 2]);
}
