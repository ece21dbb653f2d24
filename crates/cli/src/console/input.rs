//! What a typed line asks for.

use buscaminas_core::app::NoBoardChoice;
use buscaminas_core::rules::{Coord, Level};
use buscaminas_core::session::Command;
use buscaminas_core::store::GameId;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use clap::ValueEnum;

use super::words::Word;
use crate::parse::{cell, from_one, number, numbers, yes_or_no};

/// An unknown word is repeated to the player up to this many characters.
const MAX_ECHO: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    /// A blank line.
    Show,
    Act(Command),
    Hint,
    Review,
    Start(Start),
    /// On, off, or the other way.
    NoGuess(Option<bool>),
    Choose(NoBoardChoice),
    View(Coord),
    /// Moves the window by half its size, this many times down and right.
    Pan(isize, isize),
    Read(Part),
    Position,
    Code,
    Help,
    Leave,
}

/// Another game to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Start {
    New,
    Retry,
    Level(Level),
    Custom {
        rows: usize,
        cols: usize,
        mines: Option<usize>,
    },
    Daily,
    Map(String),
    /// The game with this number, or else the unfinished one played last.
    Stored(Option<GameId>),
}

/// A part of the board to put into words. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Row(usize),
    Column(usize),
    Around(Coord),
    Board,
}

/// Why a line cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ParseError {
    Unknown(String),
    NeedsCell(Word),
    NeedsNumber(Word),
    NeedsBoard,
    NeedsMap,
    NeedsSwitch,
    TakesNothing(Word),
}

impl Input {
    pub(super) fn parse(line: &str) -> Result<Self, ParseError> {
        let line = line.trim();
        if line.is_empty() {
            return Ok(Self::Show);
        }
        if line.starts_with(|c: char| c.is_ascii_digit() || "([-".contains(c)) {
            return Self::of(Word::Probe, line);
        }
        if let Ok(level) = Level::from_str(line, true) {
            return Ok(Self::Start(Start::Level(level)));
        }
        let ends_word = |c: char| c.is_whitespace() || c.is_ascii_digit() || "([,".contains(c);
        let (word, rest) = line.split_at(line.find(ends_word).unwrap_or(line.len()));
        let unknown = || {
            let typed = line.split_whitespace().next().unwrap_or(line);
            ParseError::Unknown(typed.chars().take(MAX_ECHO).collect())
        };
        Self::of(Word::named(&word.to_lowercase()).ok_or_else(unknown)?, rest.trim())
    }

    fn of(verb: Word, rest: &str) -> Result<Self, ParseError> {
        let cell = || cell(rest).ok_or(ParseError::NeedsCell(verb));
        let number = || number(rest).ok_or(ParseError::NeedsNumber(verb));
        let alone = |input| rest.is_empty().then_some(input).ok_or(ParseError::TakesNothing(verb));
        match verb {
            Word::Probe => Ok(Self::Act(Command::Probe(cell()?))),
            Word::Mark => Ok(Self::Act(Command::Mark(cell()?))),
            Word::Chord => Ok(Self::Act(Command::Chord(cell()?))),
            Word::Peek => Ok(Self::Act(Command::Peek(cell()?))),
            Word::View => Ok(Self::View(cell()?)),
            Word::Around => Ok(Self::Read(Part::Around(cell()?))),
            Word::Row => Ok(Self::Read(Part::Row(from_one(number()?)))),
            Word::Column => Ok(Self::Read(Part::Column(from_one(number()?)))),
            Word::New => board(rest).map(Self::Start).ok_or(ParseError::NeedsBoard),
            Word::Map if rest.is_empty() => Err(ParseError::NeedsMap),
            Word::Map => Ok(Self::Start(Start::Map(rest.into()))),
            Word::Resume if rest.is_empty() => Ok(Self::Start(Start::Stored(None))),
            Word::Resume => {
                let id = GameId(number()?.try_into().unwrap_or(i64::MAX));
                Ok(Self::Start(Start::Stored(Some(id))))
            }
            Word::NoGuess if rest.is_empty() => Ok(Self::NoGuess(None)),
            Word::NoGuess => {
                Ok(Self::NoGuess(Some(yes_or_no(rest).ok_or(ParseError::NeedsSwitch)?)))
            }
            Word::Hint => alone(Self::Hint),
            Word::Review => alone(Self::Review),
            Word::Undo => alone(Self::Act(Command::Undo)),
            Word::Pause => alone(Self::Act(Command::Pause)),
            Word::Quit => alone(Self::Act(Command::GiveUp)),
            Word::Retry => alone(Self::Start(Start::Retry)),
            Word::Daily => alone(Self::Start(Start::Daily)),
            Word::Save => alone(Self::Leave),
            Word::Up => alone(Self::Pan(-1, 0)),
            Word::Down => alone(Self::Pan(1, 0)),
            Word::Left => alone(Self::Pan(0, -1)),
            Word::Right => alone(Self::Pan(0, 1)),
            Word::Board => alone(Self::Read(Part::Board)),
            Word::Position => alone(Self::Position),
            Word::Code => alone(Self::Code),
            Word::Help => Ok(Self::Help),
            Word::Again => alone(Self::Choose(NoBoardChoice::TryAgain)),
            Word::Ordinary => alone(Self::Choose(NoBoardChoice::Ordinary)),
            Word::Cancel => alone(Self::Choose(NoBoardChoice::Cancel)),
        }
    }
}

/// What follows `new`.
fn board(rest: &str) -> Option<Start> {
    match numbers(&rest.replace(['x', 'X', '×', '/'], " ")).as_deref() {
        Some([]) => Some(Start::New),
        Some(&[rows, cols]) => Some(Start::Custom { rows, cols, mines: None }),
        Some(&[rows, cols, mines]) => Some(Start::Custom { rows, cols, mines: Some(mines) }),
        _ => Level::from_str(rest, true).ok().map(Start::Level),
    }
}

impl Say for ParseError {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Unknown(word) => tr!(text, "line-unknown", word = word),
            Self::NeedsCell(verb) => tr!(text, "line-needs-cell", word = verb.word(text)),
            Self::NeedsNumber(verb) => tr!(text, "line-needs-number", word = verb.word(text)),
            Self::NeedsBoard => tr!(text, "line-needs-board"),
            Self::NeedsMap => tr!(text, "line-needs-map"),
            Self::NeedsSwitch => tr!(text, "line-needs-switch"),
            Self::TakesNothing(verb) => tr!(text, "line-takes-nothing", word = verb.word(text)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_can_be_written_in_many_ways() {
        for line in ["2 3", "2,3", "(2, 3)", " [2;3] ", "p 2 3", "P2,3", "Sondear(2,3)", "s\t2 3"] {
            let probe = Input::Act(Command::Probe(Coord::new(1, 2)));
            assert_eq!(Input::parse(line), Ok(probe), "{line}");
        }
    }

    #[test]
    fn anything_but_two_whole_numbers_is_no_cell() {
        for line in ["2", "2 3 4", "2.5 3", "p", "p a b", "2 3x", "-", "()"] {
            assert_eq!(Input::parse(line), Err(ParseError::NeedsCell(Word::Probe)), "{line}");
        }
    }

    #[test]
    fn new_takes_a_level_or_a_size() {
        let custom = Start::Custom { rows: 12, cols: 20, mines: Some(30) };
        assert_eq!(Input::parse("new 12x20/30"), Ok(Input::Start(custom)));
        assert_eq!(Input::parse("NUEVA experto"), Ok(Input::Start(Start::Level(Level::Expert))));
        assert_eq!(Input::parse("new 5"), Err(ParseError::NeedsBoard));
    }
}
