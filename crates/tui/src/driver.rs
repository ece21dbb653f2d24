//! The program without a terminal, for tests and benchmarks.

use std::ffi::OsString;
use std::fmt;
use std::time::{Duration, Instant, SystemTime};

use buscaminas_core::app::{App, FrontEnd, Launch, Now};
use buscaminas_core::args;
use buscaminas_core::rules::Coord;
use buscaminas_core::session::View;
use buscaminas_core::store::Store;
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use crate::look::Capabilities;
use crate::shell::{Shell, TerminalCommand};
use crate::start::Arguments;

/// Noon in Greenwich on 14 March 2026, in seconds since 1970.
const START: Duration = Duration::from_secs(1_773_489_600);

/// The whole program on a [`TestBackend`], with a clock that moves only when told to. It draws
/// after every event.
///
/// ```
/// use buscaminas_core::rules::Coord;
/// use buscaminas_core::store::Store;
/// use buscaminas_tui::Driver;
///
/// let home = tempfile::tempdir()?;
/// let mut game = Driver::start(Store::at(home.path()), &["--lang", "en"], (80, 24))?;
/// game.right_click(Coord::new(0, 0));
/// game.walk_to(Coord::new(0, 1));
/// game.keys("f");
/// assert_eq!(game.view().rows()[0], "++.......");
/// assert!(game.screen().contains("2 / 10"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Driver {
    shell: Shell,
    terminal: Terminal<TestBackend>,
    now: Now,
    next_wake: Option<Duration>,
    /// What the program last put on the clipboard.
    pub clipboard: Option<String>,
    /// Whether the program has asked to end.
    pub has_quit: bool,
}

impl Driver {
    /// Starts with these command-line `words` on a true-colour screen of (columns, rows).
    /// The error is what the program would print.
    pub fn start(
        store: Store,
        words: &[&str],
        (columns, rows): (u16, u16),
    ) -> Result<Self, String> {
        let words: Vec<OsString> = ["buscaminas-tui"].iter().chain(words).map(Into::into).collect();
        let now = Now::new(Instant::now(), SystemTime::UNIX_EPOCH + START);
        let mut launch = Launch::new(FrontEnd::FullScreen);
        (launch.language, launch.entropy) = (args::language(&words), 1);
        let shell = Arguments::read(&words)
            .and_then(|(arguments, text)| {
                arguments.start(store, launch, Capabilities::default(), text, now)
            })
            .map_err(|exit| exit.words)?;
        let Ok(terminal) = Terminal::new(TestBackend::new(columns, rows));
        let mut driver =
            Self { shell, terminal, now, next_wake: None, clipboard: None, has_quit: false };
        driver.draw();
        Ok(driver)
    }

    /// Sends one event.
    pub fn send(&mut self, event: Event) {
        match self.shell.handle(event, self.now) {
            Some(TerminalCommand::Copy(text)) => self.clipboard = Some(text),
            Some(TerminalCommand::Quit) => {
                self.shell.close(self.now);
                self.has_quit = true;
            }
            Some(TerminalCommand::Repaint | TerminalCommand::Suspend) | None => {}
        }
        self.draw();
    }

    /// Presses a key.
    pub fn press(&mut self, code: KeyCode) {
        self.send(Event::Key(code.into()));
    }

    /// Presses the key of each character. A line feed is Enter, and Tab and Esc are themselves.
    pub fn keys(&mut self, typed: &str) {
        for letter in typed.chars() {
            self.press(match letter {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                _ => KeyCode::Char(letter),
            });
        }
    }

    /// Takes the cursor to `at` with the arrow keys.
    pub fn walk_to(&mut self, at: Coord) {
        let from = self.cursor();
        let walks = [
            (KeyCode::Up, from.row().saturating_sub(at.row())),
            (KeyCode::Down, at.row().saturating_sub(from.row())),
            (KeyCode::Left, from.col().saturating_sub(at.col())),
            (KeyCode::Right, at.col().saturating_sub(from.col())),
        ];
        for (arrow, steps) in walks {
            (0..steps).for_each(|_| self.press(arrow));
        }
    }

    /// Sends a mouse event at a character of the screen.
    pub fn mouse(&mut self, kind: MouseEventKind, Position { x: column, y: row }: Position) {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    }

    /// Presses and releases `button` at a character of the screen.
    pub fn click_at(&mut self, button: MouseButton, position: Position) {
        self.mouse(MouseEventKind::Down(button), position);
        self.mouse(MouseEventKind::Up(button), position);
    }

    /// Clicks a cell with the left button.
    pub fn click(&mut self, at: Coord) {
        self.click_at(MouseButton::Left, self.place(at));
    }

    /// Clicks a cell with the right button.
    pub fn right_click(&mut self, at: Coord) {
        self.click_at(MouseButton::Right, self.place(at));
    }

    /// The character that holds a cell's sign.
    ///
    /// # Panics
    /// If the cell is not on the screen.
    pub fn place(&self, at: Coord) -> Position {
        let (viewport, _) = self.shell.board(self.now);
        assert!(viewport.shows(at), "{at} is not on the screen");
        viewport.sign_place(at)
    }

    /// The keyboard's cell.
    pub fn cursor(&self) -> Coord {
        self.shell.board(self.now).1
    }

    /// Gives the screen another size.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.terminal.backend_mut().resize(columns, rows);
        self.send(Event::Resize(columns, rows));
    }

    /// Moves the clock on.
    pub fn pass(&mut self, time: Duration) {
        self.now = self.now + time;
        self.draw();
    }

    /// Waits for the game's background work: a deal, a hint, or why it was lost.
    pub fn settle(&mut self) {
        while self.shell.app().work().is_some() {
            self.shell.app_mut().wait(Duration::from_millis(50), self.now);
        }
        self.draw();
    }

    /// Draws a frame.
    pub fn draw(&mut self) {
        let Ok(_) = self.terminal.draw(|frame| {
            self.next_wake = self.shell.update(frame.area(), self.now);
            self.shell.draw(frame.buffer_mut(), self.now);
        });
    }

    /// How long the program would sleep now: `None` is until the next input.
    pub fn next_wake(&self) -> Option<Duration> {
        self.next_wake
    }

    /// The last frame.
    pub fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    /// The last frame's text.
    pub fn screen(&self) -> String {
        let buffer = self.buffer();
        let line = |row: ratatui::layout::Rect| {
            let text: String = row.positions().map(|position| buffer[position].symbol()).collect();
            text.trim_end().to_owned() + "\n"
        };
        buffer.area.rows().map(line).collect()
    }

    /// The core's state.
    pub fn app(&self) -> &App {
        self.shell.app()
    }

    /// The game as the player sees it.
    pub fn view(&self) -> View<'_> {
        self.app().view(self.now)
    }
}

impl fmt::Debug for Driver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.screen())
    }
}
