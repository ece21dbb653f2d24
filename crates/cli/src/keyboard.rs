//! Where lines come from: a line editor on a terminal, or a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};

use buscaminas_core::store::{DiskFault, MAX_FILE_BYTES};
use buscaminas_core::text::{Say, Text, printable};
use buscaminas_core::tr;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::failure::Result;
use crate::output::Output;

/// The most bytes in a line.
const MAX_LINE: usize = 4096;

pub(crate) struct Keyboard<'a> {
    stream: Box<dyn BufRead + 'a>,
    is_terminal: bool,
    /// Made at the first prompt that can use it.
    editor: Option<DefaultEditor>,
    /// The other lines of a paste.
    pasted: VecDeque<String>,
    /// Whether the stream stands inside a line that was refused for its length.
    in_long_line: bool,
}

pub(crate) type Line = Result<String, BadLine>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadLine {
    TooLong,
    NotUtf8,
}

impl Say for BadLine {
    fn say(&self, text: Text) -> String {
        match self {
            Self::TooLong => tr!(text, "line-too-long", limit = MAX_LINE),
            Self::NotUtf8 => tr!(text, "line-not-utf8"),
        }
    }
}

impl<'a> Keyboard<'a> {
    pub(crate) fn of_stdin() -> Self {
        let stdin = io::stdin();
        Self { is_terminal: stdin.is_terminal(), ..Self::piped(io::BufReader::new(stdin)) }
    }

    pub(crate) fn piped(stream: impl BufRead + 'a) -> Self {
        let (stream, pasted) = (Box::new(stream), VecDeque::new());
        Self { stream, is_terminal: false, editor: None, pasted, in_long_line: false }
    }

    /// Whether a person is typing.
    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Shows `prompt` and reads a line. `None` is the end of input, Ctrl-D or Ctrl-C.
    pub(crate) fn ask(&mut self, prompt: &str, out: &mut Output) -> Result<Option<Line>> {
        out.flush()?;
        if out.look.json {
            return Ok(self.read());
        }
        let prompt = out.look.spell(prompt);
        if let Some(line) = self.pasted.pop_front() {
            out.line(&format!("{prompt}{}", printable(&line)))?;
            return Ok(Some(checked(line.into_bytes())));
        }
        if self.is_terminal && out.look.terminal && self.editor.is_none() {
            let config = rustyline::Config::builder().auto_add_history(true).build();
            self.editor = DefaultEditor::with_config(config).ok();
        }
        if let Some(editor) = &mut self.editor {
            return Ok(edit(editor, &prompt, &mut self.pasted));
        }
        out.verbatim(&prompt)?;
        out.flush()?;
        let line = self.read();
        // A terminal shows what is typed. A pipe does not, and its transcript would read badly.
        match &line {
            Some(_) if self.is_terminal => {}
            Some(Ok(typed)) => out.line(&printable(typed))?,
            Some(Err(_)) | None => out.line("")?,
        }
        Ok(line)
    }

    /// The rest of the stream, which may be as long as a file.
    pub(crate) fn read_all(&mut self) -> Result<Vec<u8>, DiskFault> {
        let mut bytes = Vec::new();
        let length = (&mut self.stream).take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        if length as u64 > MAX_FILE_BYTES { Err(DiskFault::TooLarge) } else { Ok(bytes) }
    }

    /// The stream's next line. One that cannot be read any more has ended.
    pub(crate) fn read(&mut self) -> Option<Line> {
        if std::mem::take(&mut self.in_long_line) {
            self.stream.skip_until(b'\n').ok()?;
        }
        let (mut bytes, limit) = (Vec::new(), MAX_LINE + "\r\n".len());
        let count = (&mut self.stream).take(limit as u64).read_until(b'\n', &mut bytes).ok()?;
        self.in_long_line = bytes.pop_if(|last| *last == b'\n').is_none() && count == limit;
        bytes.pop_if(|last| *last == b'\r');
        (count > 0).then(|| checked(bytes))
    }
}

fn edit(editor: &mut DefaultEditor, prompt: &str, pasted: &mut VecDeque<String>) -> Option<Line> {
    match editor.readline(prompt) {
        Ok(typed) => {
            pasted.extend(typed.lines().map(String::from));
            Some(checked(pasted.pop_front().unwrap_or_default().into_bytes()))
        }
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Some(Err(BadLine::NotUtf8))
        }
        Err(_) => None,
    }
}

fn checked(bytes: Vec<u8>) -> Line {
    if bytes.len() > MAX_LINE {
        return Err(BadLine::TooLong);
    }
    let line = String::from_utf8(bytes).map_err(|_| BadLine::NotUtf8)?;
    Ok(line.trim_start_matches('\u{feff}').trim().to_owned())
}
