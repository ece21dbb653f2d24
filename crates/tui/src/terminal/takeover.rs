//! The terminal's modes, which are put back however the program ends.

use std::io::{self, stdout};
use std::panic;

use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};

/// The status with which Rust ends a program that panics.
const PANICKED: i32 = 101;

/// The terminal in raw mode, on its alternate screen and reporting the mouse, until this is
/// dropped or any thread panics.
#[derive(Debug)]
pub struct Takeover {
    has_mouse: bool,
}

impl Takeover {
    /// Takes the terminal over.
    pub fn begin() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // If a background job panicked, the game would draw on over the shell.
            std::process::exit(PANICKED);
        }));
        // `Capabilities` has weighed NO_COLOR against the command line already.
        crossterm::style::force_color_output(true);
        let mut takeover = Self { has_mouse: false };
        takeover.renew()?;
        Ok(takeover)
    }

    /// Sets every mode again, as a shell may have changed them while the program was stopped.
    pub(super) fn renew(&mut self) -> io::Result<()> {
        disable_raw_mode()?;
        enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, EnableMouseCapture, EnableFocusChange)?;
        self.has_mouse = true;
        // On Windows crossterm cannot read the brackets, and would take them for keys.
        if !cfg!(windows) {
            execute!(stdout(), EnableBracketedPaste)?;
        }
        Ok(())
    }

    /// Hands the terminal back until [`Takeover::renew`].
    #[cfg(unix)]
    pub(super) fn release(&mut self) {
        restore();
    }

    /// Without the capture, the mouse selects text as it does in the shell.
    pub(super) fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(stdout(), EnableMouseCapture),
            (true, false) => execute!(stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        restore();
    }
}

/// Each step is tried whatever became of the one before.
fn restore() {
    let _ = execute!(stdout(), DisableMouseCapture, DisableFocusChange);
    let _ = execute!(stdout(), DisableBracketedPaste);
    let _ = execute!(stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
    let _ = disable_raw_mode();
}
