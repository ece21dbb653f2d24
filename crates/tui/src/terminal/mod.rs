//! The real terminal: taking it over, the loop that serves it, and handing it back.

mod background;
mod inbox;
mod paste;
mod takeover;
#[cfg(unix)]
mod unix;

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::time::{Duration, Instant, SystemTime};

use buscaminas_core::app::Now;
use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
pub(crate) use inbox::Inbox;
use inbox::Wakeup;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
pub use takeover::Takeover;

use crate::shell::{Shell, TerminalCommand};

/// How long the first frame waits to learn whether the terminal is dark or light. A later answer
/// is still used.
const BACKGROUND_TIMEOUT: Duration = Duration::from_millis(8);
/// Room for a whole frame, so that it reaches the terminal in one write.
const FRAME_BYTES: usize = 1 << 18;

pub(crate) fn now() -> Now {
    Now::new(Instant::now(), SystemTime::now())
}

/// Whether input and output are a terminal that can show a full screen.
pub(crate) fn is_usable() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Plays until the player quits, a signal asks for the end, or the terminal closes.
pub(crate) fn run(shell: &mut Shell, inbox: &Inbox) -> io::Result<()> {
    #[cfg(unix)]
    unix::watch(inbox.sender())?;
    let stop = Tty::open().and_then(|mut tty| tty.serve(shell, inbox));
    for notice in shell.close(now()) {
        // If the terminal has closed, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{notice}");
    }
    match stop? {
        Stop::Quit => Ok(()),
        #[cfg(unix)]
        Stop::Signal(signal) => signal_hook::low_level::emulate_default_handler(signal),
    }
}

enum Stop {
    Quit,
    #[cfg(unix)]
    Signal(i32),
}

struct Tty {
    /// Never dropped, as that panics once the terminal has closed. The takeover shows the cursor.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    takeover: Takeover,
}

impl Tty {
    fn open() -> io::Result<Self> {
        let takeover = Takeover::begin()?;
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        Ok(Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), takeover })
    }

    fn serve(&mut self, shell: &mut Shell, inbox: &Inbox) -> io::Result<Stop> {
        inbox.listen();
        shell.update(self.terminal.get_frame().area(), now());
        let mut timeout = Some(Duration::ZERO);
        if shell.capabilities.has_colour() && background::ask()? {
            timeout = Some(BACKGROUND_TIMEOUT);
        }
        loop {
            for wakeup in inbox.wait(timeout) {
                if let Some(stop) = self.take(wakeup, shell)? {
                    return Ok(stop);
                }
            }
            self.takeover.capture_mouse(shell.wants_mouse())?;
            let now = now();
            self.terminal.draw(|frame| {
                timeout = shell.update(frame.area(), now);
                shell.draw(frame.buffer_mut(), now);
            })?;
        }
    }

    fn take(&mut self, wakeup: Wakeup, shell: &mut Shell) -> io::Result<Option<Stop>> {
        match wakeup {
            Wakeup::Input(event) => match shell.handle(event, now()) {
                Some(TerminalCommand::Quit) => return Ok(Some(Stop::Quit)),
                Some(TerminalCommand::Copy(text)) => {
                    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
                }
                Some(TerminalCommand::Repaint) => self.repaint()?,
                #[cfg(unix)]
                Some(TerminalCommand::Suspend) => self.suspend(unix::Reach::Job)?,
                #[cfg(not(unix))]
                Some(TerminalCommand::Suspend) => {}
                None => {}
            },
            Wakeup::Background(background) => shell.capabilities.background = background,
            Wakeup::WorkDone => {}
            Wakeup::Closed => return Ok(Some(Stop::Quit)),
            #[cfg(unix)]
            Wakeup::Suspended => {
                shell.pause(now());
                self.suspend(unix::Reach::Program)?;
            }
            #[cfg(unix)]
            Wakeup::Continued => self.come_back()?,
            #[cfg(unix)]
            Wakeup::Ended(signal) => return Ok(Some(Stop::Signal(signal))),
        }
        Ok(None)
    }

    #[cfg(unix)]
    fn suspend(&mut self, reach: unix::Reach) -> io::Result<()> {
        self.takeover.release();
        unix::suspend(reach)?;
        self.come_back()
    }

    #[cfg(unix)]
    fn come_back(&mut self) -> io::Result<()> {
        self.takeover.renew()?;
        self.repaint()
    }

    fn repaint(&mut self) -> io::Result<()> {
        // `Terminal::clear` would ask for the cursor's place, and wait for the input thread.
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)
    }
}
