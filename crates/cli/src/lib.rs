//! The console game of Buscaminas, and its commands for files, analysis and records.
//!
//! Modules depend one way: `args`, `console`, `commands`, `keyboard`, `output`, and then the rest.

mod args;
mod clock;
mod commands;
mod console;
mod failure;
mod force;
mod keyboard;
mod output;
mod parse;

use std::ffi::OsString;
use std::io::{self, BufWriter};
use std::process::ExitCode;

use buscaminas_core::app::{FrontEnd, Launch};
use buscaminas_core::args::Stop;
use buscaminas_core::store::Store;
use buscaminas_core::text::{Language, Text};

use crate::args::{Arguments, Task};
use crate::failure::{Failure, Result};
use crate::keyboard::Keyboard;
use crate::output::{Look, Output, text_in};

/// Runs the program on the process's arguments and standard streams.
pub fn run() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let mut stdout = BufWriter::new(io::stdout());
    let mut out = Output::new(&mut stdout, Look::of_stdout(), text_asked_by(&words));
    let outcome = serve(&words, Store::locate(), &mut Keyboard::of_stdin(), &mut out);
    let Err(failure) = outcome.and(out.flush()) else { return ExitCode::SUCCESS };
    if let Some(message) = failure.message(out.text) {
        out.warn(&message);
    }
    failure.exit_code()
}

/// What `buscaminas ARGUMENTS` prints when `lines` are piped to it, or else its error.
#[doc(hidden)]
pub fn play_lines(store: Store, arguments: &[&str], lines: &str) -> Result<String, String> {
    let words: Vec<OsString> = ["buscaminas"].iter().chain(arguments).map(Into::into).collect();
    let mut printed = Vec::new();
    let mut out = Output::new(&mut printed, Look::PLAIN, text_asked_by(&words));
    serve(&words, store, &mut Keyboard::piped(lines.as_bytes()), &mut out)
        .map_err(|failure| failure.message(out.text).unwrap_or_default())?;
    Ok(String::from_utf8_lossy(&printed).into_owned())
}

/// The command line with its help in `language`, for man pages and completions.
#[doc(hidden)]
pub fn command(language: Language) -> clap::Command {
    buscaminas_core::args::command::<Arguments>(text_in(language))
}

fn serve(words: &[OsString], store: Store, keyboard: &mut Keyboard, out: &mut Output) -> Result {
    let arguments = match Arguments::read(words, out.text) {
        Ok(arguments) => arguments,
        Err(Stop::Answered(answer)) => return out.verbatim(&answer),
        Err(Stop::Misused(message)) => return Err(Failure::Misuse(message)),
    };
    out.look = out.look.with(&arguments.look);
    let mut launch = Launch::new(FrontEnd::Console);
    launch.language = buscaminas_core::args::language(words);
    match arguments.task.unwrap_or(Task::Play(arguments.play)) {
        Task::Play(play) => console::play(&play, store, launch, keyboard, out),
        Task::Learn(learn) => console::learn(&learn, store, launch, keyboard, out),
        Task::Edit(edit) => console::edit(&edit, store, launch, keyboard, out),
        Task::Command(command) => {
            if launch.language.is_none() {
                follow_saved_language(&store, out);
            }
            command.run(&store, keyboard, out)
        }
    }
}

fn follow_saved_language(store: &Store, out: &mut Output) {
    let (settings, problems) = store.read_settings();
    out.text = settings.language.map_or(out.text, text_in);
    problems.iter().for_each(|problem| out.warn(&out.text.say(problem)));
}

fn text_asked_by(words: &[OsString]) -> Text {
    text_in(buscaminas_core::args::language(words).unwrap_or_else(Language::of_system))
}
