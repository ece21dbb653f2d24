//! Boards and moves written as text, and an app on a scratch folder with a clock of its own.

use std::ops::{Deref, DerefMut};
use std::time::{Duration, Instant, SystemTime};

use buscaminas_core::app::{App, FrontEnd, Launch, Now, Request};
use buscaminas_core::map::Map;
use buscaminas_core::rules::{Coord, Grid, Layout, Size, Spec};
use buscaminas_core::session::{Board, Command, Date, Options, Session, Setup, View};
use buscaminas_core::store::Store;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

/// A layout from rows such as `"..* ..."`.
pub(crate) fn layout(rows: &str) -> Layout {
    let rows: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    Layout::new(&Grid::from_fn(size, |at| rows[at.row()][at.col()] == b'*'))
}

/// The map of a [`layout`], in which `o` is a given cell.
pub(crate) fn map(rows: &str) -> Board {
    let layout = layout(rows);
    let signs = layout.size().coords().zip(rows.split_whitespace().flat_map(str::chars));
    let given = signs.filter(|&(_, sign)| sign == 'o').map(|(at, _)| at);
    Board::Map(Map::new(layout, None).unwrap().with_given(given).unwrap())
}

pub(crate) fn random(rows: usize, cols: usize, mines: usize) -> Board {
    Board::Random(Spec::new(Size::new(rows, cols).unwrap(), mines).unwrap())
}

pub(crate) fn daily() -> Board {
    Board::Daily(Date::new(2027, 3, 14).unwrap())
}

/// The cell that a player calls (`row`, `col`).
pub(crate) fn cell(row: usize, col: usize) -> Coord {
    Coord::from_one_based(row, col).unwrap()
}

pub(crate) fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// The commands of a script such as `"probe 1 1, mark 2 3, undo"`.
pub(crate) fn script(text: &str) -> Vec<Command> {
    let command = |line: &str| {
        let words: Vec<&str> = line.split_whitespace().collect();
        let at = || cell(words[1].parse().unwrap(), words[2].parse().unwrap());
        match words[0] {
            "probe" => Command::Probe(at()),
            "mark" => Command::Mark(at()),
            "chord" => Command::Chord(at()),
            "peek" => Command::Peek(at()),
            "undo" => Command::Undo,
            "quit" => Command::GiveUp,
            "pause" => Command::Pause,
            "resume" => Command::Resume,
            other => panic!("no command is called {other}"),
        }
    };
    text.split(',').filter(|line| !line.trim().is_empty()).map(command).collect()
}

pub(crate) fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

/// A session after `moves`, one a second. Refused moves are part of the story.
pub(crate) fn played(board: Board, options: Options, moves: &str) -> Session {
    let mut session = Session::new(Setup::new(board, options, 1));
    for (second, command) in (0..).zip(script(moves)) {
        let _ = session.apply(command, secs(second));
    }
    session
}

pub(crate) fn picture(view: View<'_>) -> String {
    view.rows().join(" ")
}

/// The same cases on every run, with no files left behind.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() }
}

/// Any command on a board of up to 6×6, or just off it.
pub(crate) fn any_command() -> impl Strategy<Value = Command> {
    let at = || (0..6usize, 0..6usize).prop_map(|(row, col)| Coord::new(row, col));
    prop_oneof![
        8 => at().prop_map(Command::Probe),
        10 => at().prop_map(Command::Mark),
        10 => at().prop_map(Command::Chord),
        5 => Just(Command::Undo),
        1 => Just(Command::GiveUp),
        1 => any::<bool>().prop_map(Command::QuestionMarks),
    ]
}

/// A scratch folder, and a clock that moves only when told.
pub(crate) struct Home {
    pub(crate) folder: TempDir,
    now: std::cell::Cell<Now>,
}

/// A running program.
pub(crate) struct Player<'a> {
    app: App,
    home: &'a Home,
}

impl Home {
    pub(crate) fn new() -> Self {
        let now = Now::new(Instant::now(), SystemTime::UNIX_EPOCH + secs(1_800_000_000));
        Self { folder: tempfile::tempdir().unwrap(), now: now.into() }
    }

    pub(crate) fn store(&self) -> Store {
        Store::at(self.folder.path())
    }

    pub(crate) fn now(&self) -> Now {
        self.now.get()
    }

    pub(crate) fn wait(&self, time: Duration) -> Now {
        self.now.set(self.now() + time);
        self.now()
    }

    pub(crate) fn launch(&self, front_end: FrontEnd, ask: impl FnOnce(&mut Request)) -> Player<'_> {
        let mut launch = Launch::new(front_end);
        launch.entropy = 5;
        ask(&mut launch.request);
        Player { app: App::start(self.store(), launch, self.now()).unwrap(), home: self }
    }

    /// The window, opened with no options.
    pub(crate) fn open(&self) -> Player<'_> {
        self.launch(FrontEnd::FullScreen, |_| {})
    }

    /// The window, opened on `board`.
    pub(crate) fn play(&self, board: Board) -> Player<'_> {
        self.launch(FrontEnd::FullScreen, |request| request.board = Some(board))
    }
}

impl Player<'_> {
    /// Plays `moves`, each a second after the last, and waits for the work they start.
    pub(crate) fn moves(&mut self, moves: &str) -> &mut Self {
        for command in script(moves) {
            self.app.apply(command, self.home.wait(secs(1))).unwrap();
            self.settle();
        }
        self
    }

    pub(crate) fn settle(&mut self) {
        while self.app.work().is_some() {
            self.app.wait(secs(1), self.home.now());
        }
    }

    pub(crate) fn seen(&self) -> View<'_> {
        self.app.view(self.home.now())
    }

    pub(crate) fn picture(&self) -> String {
        picture(self.seen())
    }
}

impl Deref for Player<'_> {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl DerefMut for Player<'_> {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.app
    }
}
