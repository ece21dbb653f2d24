//! Everything that is printed: lines and JSON, boards, tables and progress bars.

mod cell;
mod frame;
mod highlights;
mod interrupt;
mod look;
pub(crate) mod message;
mod meter;
pub(crate) mod odds;
pub(crate) mod palette;
mod sheet;
mod table;

use std::io::{self, Write};
use std::path::Path;

use anstyle::Style;
use buscaminas_core::text::{Catalog, Language, Text, printable};
use serde::Serialize;

pub(crate) use self::cell::{Cell, Mark};
pub(crate) use self::frame::Frame;
pub(crate) use self::highlights::Highlights;
pub(crate) use self::interrupt::Interrupt;
pub(crate) use self::look::{Look, LookArgs};
pub(crate) use self::meter::Meter;
pub(crate) use self::sheet::Sheet;
pub(crate) use self::table::Table;
use crate::failure::Result;

static MESSAGES: Catalog = buscaminas_core::catalog!(
    "args", "commands", "console", "editor", "help", "learn", "racing", "speech"
);

/// This program's messages and the core's, in `language`.
pub(crate) fn text_in(language: Language) -> Text {
    Text::new(language).with(&MESSAGES)
}

/// Standard output, with the language and the look of what goes to it.
pub(crate) struct Output<'a> {
    sink: &'a mut dyn Write,
    pub(crate) look: Look,
    pub(crate) text: Text,
}

impl<'a> Output<'a> {
    pub(crate) fn new(sink: &'a mut dyn Write, look: Look, text: Text) -> Self {
        Self { sink, look, text }
    }

    /// Prints `text` exactly, with no line break after it.
    pub(crate) fn verbatim(&mut self, text: &str) -> Result {
        Ok(self.sink.write_all(text.as_bytes())?)
    }

    /// Prints a line that is already laid out.
    pub(crate) fn line(&mut self, line: &str) -> Result {
        Ok(writeln!(self.sink, "{}", self.look.spell(line))?)
    }

    pub(crate) fn lines(&mut self, lines: &[String]) -> Result {
        lines.iter().try_for_each(|line| self.line(line))
    }

    /// Prints the name of the file that the next lines are about.
    pub(crate) fn file_heading(&mut self, path: &Path) -> Result {
        let name = self.look.paint(palette::STRONG, &printable(&path.to_string_lossy()));
        self.verbatim(&(name + "\n"))
    }

    /// Prints sentences, wrapped on a terminal.
    pub(crate) fn say(&mut self, sentences: &str) -> Result {
        self.say_in(Style::new(), sentences)
    }

    pub(crate) fn say_in(&mut self, style: Style, sentences: &str) -> Result {
        self.lines(&self.look.wrap(style, sentences))
    }

    /// Prints one JSON object on a line of its own.
    pub(crate) fn json(&mut self, object: &impl Serialize) -> Result {
        serde_json::to_writer(&mut self.sink, object).map_err(io::Error::from)?;
        self.verbatim("\n")
    }

    /// Tells something on standard error, after all that was printed so far.
    pub(crate) fn warn(&mut self, message: &str) {
        // A broken standard output shows at its next use, and a broken standard error has no outlet.
        let _ = self.flush();
        let _ = writeln!(io::stderr(), "{}", message.trim_end());
    }

    pub(crate) fn flush(&mut self) -> Result {
        Ok(self.sink.flush()?)
    }
}
