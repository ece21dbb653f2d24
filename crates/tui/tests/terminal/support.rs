use std::ops::{Deref, DerefMut};
use std::time::{Duration, Instant};

use buscaminas_core::rules::Coord;
use buscaminas_core::store::Store;
use buscaminas_tui::Driver;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton};
use ratatui::layout::Position;
use tempfile::TempDir;

/// Far longer than anything takes, even on a loaded machine.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(120);

/// A probe at (1,1) opens the first four cells of the first three rows.
pub(crate) const MEADOW: &str = "....*\n.....\n.....\n*..*.";
/// The cells of [`MEADOW`] that clear it, in order.
pub(crate) const MEADOW_CLEARED: [(usize, usize); 6] =
    [(1, 1), (4, 3), (4, 2), (2, 5), (3, 5), (4, 5)];

/// The cell that a player calls (`row`, `col`).
pub(crate) fn cell(row: usize, col: usize) -> Coord {
    Coord::from_one_based(row, col).unwrap()
}

/// The program at 80×24 with a home of its own, in English unless told otherwise.
pub(crate) struct Player {
    driver: Driver,
    pub home: TempDir,
}

impl Player {
    pub(crate) fn new(words: &[&str]) -> Self {
        Self::in_home(tempfile::tempdir().unwrap(), words)
    }

    pub(crate) fn in_home(home: TempDir, words: &[&str]) -> Self {
        let language = if words.contains(&"--lang") { &[][..] } else { &["--lang", "en"] };
        let driver = Driver::start(Store::at(home.path()), &[words, language].concat(), (80, 24));
        Self { driver: driver.unwrap(), home }
    }

    /// [`MEADOW`] after its first probe.
    pub(crate) fn on_meadow() -> Self {
        let mut player = Self::new(&["--map", MEADOW]);
        player.probe(1, 1);
        player
    }

    /// Ends the program, and starts it again in the same home.
    pub(crate) fn restart(self) -> Self {
        drop(self.driver);
        Self::in_home(self.home, &[])
    }

    pub(crate) fn store(&self) -> Store {
        Store::at(self.home.path())
    }

    pub(crate) fn keys_at(&mut self, row: usize, col: usize, keys: &str) {
        self.walk_to(cell(row, col));
        self.keys(keys);
        self.settle();
    }

    pub(crate) fn probe(&mut self, row: usize, col: usize) {
        self.keys_at(row, col, " ");
    }

    pub(crate) fn clear_meadow(&mut self, pace: Duration) {
        for (row, col) in MEADOW_CLEARED {
            self.pass(pace);
            self.probe(row, col);
        }
    }

    pub(crate) fn chord_keys(&mut self, modifiers: KeyModifiers, code: KeyCode) {
        self.send(Event::Key(KeyEvent::new(code, modifiers)));
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.into()));
    }

    pub(crate) fn find(&self, words: &str) -> Position {
        let screen = self.screen();
        let found = screen.lines().zip(0..).find_map(|(line, y)| {
            Some(Position { x: line[..line.find(words)?].chars().count() as u16, y })
        });
        found.unwrap_or_else(|| panic!("no {words:?} in\n{screen}"))
    }

    pub(crate) fn click_on(&mut self, words: &str) {
        let position = self.find(words);
        self.click_at(MouseButton::Left, position);
    }

    /// The character on a cell.
    pub(crate) fn sign(&self, row: usize, col: usize) -> &str {
        self.buffer()[self.place(cell(row, col))].symbol()
    }

    /// Whether the screen has these words in this order, however they are wrapped.
    pub(crate) fn shows(&self, words: &str) -> bool {
        let screen = self.screen();
        let after_the_board = |line: &str| line.rsplit(['│', '╯']).next().unwrap().to_owned();
        let beside: Vec<_> = screen.lines().map(after_the_board).collect();
        let flow =
            |text: &str| text.replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ");
        flow(&screen).contains(words) || flow(&beside.join(" ")).contains(words)
    }

    #[track_caller]
    pub(crate) fn sees(&self, words: &str) {
        assert!(self.shows(words), "no {words:?} in\n{}", self.screen());
    }

    /// Draws until background work has made `is_done` true.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !is_done(self) {
            assert!(Instant::now() < deadline, "stuck at\n{}", self.screen());
            std::thread::sleep(Duration::from_millis(2));
            self.draw();
        }
    }

    #[track_caller]
    pub(crate) fn waits_for(&mut self, words: &str) {
        self.wait_until(|player| player.shows(words));
    }
}

impl Deref for Player {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.driver
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.driver
    }
}
