//! What standard output can show, and what the player wants of it.

use std::borrow::Cow;
use std::env;
use std::io::{self, IsTerminal};

use anstyle::Style;
use buscaminas_core::text::Label;
use clap::ColorChoice;

/// Longer lines are hard to read, however wide the terminal.
const MAX_PROSE_WIDTH: usize = 100;
const BOUND_SPACE: char = '\u{a0}';

#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    /// Whether scripts read it, rather than people.
    pub(crate) json: bool,
    /// Whether it is a terminal that obeys escape sequences.
    pub(crate) terminal: bool,
    pub(crate) colour: bool,
    /// Whether lines and blocks can be drawn.
    pub(crate) unicode: bool,
}

#[derive(Debug, clap::Args)]
pub(crate) struct LookArgs {
    #[arg(long, global = true, display_order = 800)]
    json: bool,
    #[arg(long, global = true, display_order = 800, value_name = "auto|always|never")]
    #[arg(alias = "colour", ignore_case = true, default_value = "auto")]
    color: ColorChoice,
    #[arg(long, global = true, display_order = 800)]
    ascii: bool,
}

/// A terminal's size in characters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Screen {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Look {
    /// What a pipe or a file gets.
    pub(crate) const PLAIN: Self =
        Self { json: false, terminal: false, colour: false, unicode: false };

    pub(crate) fn of_stdout() -> Self {
        if !io::stdout().is_terminal() || !obeys_escapes() {
            return Self::PLAIN;
        }
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_utf8 = locale.is_some_and(|locale| locale.to_lowercase().contains("utf"));
        let colour = variable("NO_COLOR").is_none();
        Self { json: false, terminal: true, colour, unicode: is_utf8 || cfg!(windows) }
    }

    /// This look, as the command line's options change it.
    pub(crate) fn with(self, args: &LookArgs) -> Self {
        let colour = match args.color {
            ColorChoice::Auto => self.colour,
            ColorChoice::Always => true,
            ColorChoice::Never => false,
        };
        Self { json: args.json, colour, unicode: self.unicode && !args.ascii, ..self }
    }

    /// The terminal's present size, if there is a terminal.
    pub(crate) fn screen(self) -> Option<Screen> {
        self.terminal.then(|| match crossterm::terminal::size() {
            Ok((cols @ 1.., rows @ 1..)) => Screen { rows: rows.into(), cols: cols.into() },
            _ => Screen { rows: 24, cols: 80 },
        })
    }

    pub(crate) fn paint(self, style: Style, text: &str) -> String {
        if self.colour && !text.is_empty() {
            format!("{style}{text}{style:#}")
        } else {
            text.into()
        }
    }

    /// `words` in `style`, but for the labels of a reason, which look as they do on the board.
    pub(crate) fn paint_words(self, style: Style, words: &str) -> String {
        let paint = |(piece, label): (&str, Option<usize>)| {
            self.paint(label.map_or(style, super::palette::label), piece)
        };
        Label::split(words).into_iter().map(paint).collect()
    }

    /// Sentences as lines: wrapped on a terminal, and left whole for a pipe.
    pub(crate) fn wrap(self, style: Style, sentences: &str) -> Vec<String> {
        let width = self.screen().map_or(usize::MAX, |screen| screen.cols.min(MAX_PROSE_WIDTH));
        self.wrap_to(width, style, sentences)
    }

    /// Sentences as lines of at most `width`, but for words that are longer.
    fn wrap_to(self, width: usize, style: Style, sentences: &str) -> Vec<String> {
        let options = textwrap::Options::new(width)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let sentences = bind_figures(&self.spell(sentences));
        let paint = |line: &Cow<str>| self.paint_words(style, &line.replace(BOUND_SPACE, " "));
        textwrap::wrap(&sentences, options).iter().map(paint).collect()
    }

    /// `fancy` where it can be drawn, and otherwise `plain`.
    pub(crate) fn pick<T>(self, fancy: T, plain: T) -> T {
        if self.unicode { fancy } else { plain }
    }

    /// `text` with its typographic signs in ASCII, unless they can be drawn. Letters stay.
    pub(crate) fn spell(self, text: &str) -> Cow<'_, str> {
        if self.unicode || text.is_ascii() {
            return text.into();
        }
        text.replace('×', "x")
            .replace(['·', '–'], "-")
            .replace('…', "...")
            .replace(['“', '”'], "\"")
            .into()
    }
}

/// Keeps a line from breaking between a figure and its label or its percent sign.
fn bind_figures(sentences: &str) -> String {
    let mut bound = sentences.replace(" %", &format!("{BOUND_SPACE}%"));
    for digit in '0'..='9' {
        bound = bound.replace(&format!(": {digit}"), &format!(":{BOUND_SPACE}{digit}"));
    }
    bound
}

fn variable(name: &str) -> Option<String> {
    env::var_os(name).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().into())
}

#[cfg(windows)]
fn obeys_escapes() -> bool {
    crossterm::ansi_support::supports_ansi()
}

#[cfg(not(windows))]
fn obeys_escapes() -> bool {
    variable("TERM").is_none_or(|name| name != "dumb")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_stays_with_its_label_and_its_percent_sign() {
        let wrap = |sentences| Look::PLAIN.wrap_to(10, Style::new(), sentences);
        assert_eq!(wrap("So. Flags: 12"), ["So.", "Flags: 12"]);
        assert_eq!(wrap("riesgo 16 %"), ["riesgo", "16 %"]);
    }
}
