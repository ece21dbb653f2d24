//! Buscaminas in a whole terminal, played by keyboard or mouse.
//!
//! Each module uses only those after it. `terminal` reads events, and `shell` hands each to the game
//! (`play`) or to the dialog or page above it (`screens`, each a `screen::Screen`). Those look it
//! up in `bindings`. Drawing only reads: `board` paints cells on a `canvas`, in the colours that
//! `look` picks for the terminal.

mod bindings;
mod board;
mod canvas;
mod context;
mod driver;
mod keys;
mod look;
mod messages;
mod play;
mod screen;
mod screens;
mod shell;
mod start;
mod terminal;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use buscaminas_core::app::{FrontEnd, Launch};
use buscaminas_core::store::Store;
use buscaminas_core::text::{Catalog, Language, Text};
use buscaminas_core::{args, catalog, tr};
#[doc(hidden)]
pub use driver::Driver;
#[doc(hidden)]
pub use terminal::Takeover;

use crate::start::{Arguments, Exit};

static CATALOG: Catalog = catalog!("analysis", "terminal", "editor", "learn", "racing");

/// Runs the program with the process's command line, and gives its exit status.
pub fn run() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let capabilities = look::Capabilities::detect(|name| std::env::var(name).ok());
    let Err(Exit { status, words }) = serve(&words, capabilities) else { return ExitCode::SUCCESS };
    let words = if capabilities.ascii { deunicode::deunicode(&words) } else { words };
    let mut out: Box<dyn Write> =
        if status == 0 { Box::new(io::stdout()) } else { Box::new(io::stderr()) };
    // With the output closed there is nobody left to tell.
    let _ = writeln!(out, "{}", words.trim_end());
    ExitCode::from(status)
}

/// The command line with its help in `language`, for man pages and completions.
#[doc(hidden)]
pub fn command(language: Language) -> clap::Command {
    args::command::<Arguments>(Text::new(language).with(&CATALOG))
}

fn serve(words: &[OsString], capabilities: look::Capabilities) -> Result<(), Exit> {
    let store = Store::locate();
    let (arguments, text) = Arguments::read(words)?;
    let inbox = terminal::Inbox::new();
    let mut launch = Launch::new(FrontEnd::FullScreen);
    (launch.language, launch.waker) = (args::language(words), inbox.waker());
    let mut shell = arguments.start(store, launch, capabilities, text, terminal::now())?;
    let text = shell.text();
    if !terminal::is_usable() {
        return Err(Exit { status: 1, words: tr!(text, "no-terminal") });
    }
    terminal::run(&mut shell, &inbox).map_err(|error| Exit {
        status: 1,
        words: tr!(text, "terminal-failed", cause = error.to_string()),
    })
}
