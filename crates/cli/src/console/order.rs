//! What a typed line asks for.

use buscaminas_core::app::NoBoardChoice;
use buscaminas_core::rules::{Coord, Level};
use buscaminas_core::session::Command;
use buscaminas_core::store::GameId;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use clap::ValueEnum;

use super::words::Verb;

/// An unknown word is repeated to the player up to this many characters.
const MAX_ECHO: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Order {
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

/// Why a line is no order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Misread {
    Unknown(String),
    NeedsCell(Verb),
    NeedsNumber(Verb),
    NeedsBoard,
    NeedsMap,
    NeedsSwitch,
    TakesNothing(Verb),
}

impl Order {
    pub(super) fn parse(line: &str) -> Result<Self, Misread> {
        let line = line.trim();
        if line.is_empty() {
            return Ok(Self::Show);
        }
        if line.starts_with(|c: char| c.is_ascii_digit() || "([-".contains(c)) {
            return Self::of(Verb::Probe, line);
        }
        if let Ok(level) = Level::from_str(line, true) {
            return Ok(Self::Start(Start::Level(level)));
        }
        let ends_word = |c: char| c.is_whitespace() || c.is_ascii_digit() || "([,".contains(c);
        let (word, rest) = line.split_at(line.find(ends_word).unwrap_or(line.len()));
        let unknown = || {
            let typed = line.split_whitespace().next().unwrap_or(line);
            Misread::Unknown(typed.chars().take(MAX_ECHO).collect())
        };
        Self::of(Verb::named(&word.to_lowercase()).ok_or_else(unknown)?, rest.trim())
    }

    fn of(verb: Verb, rest: &str) -> Result<Self, Misread> {
        let cell = || cell(rest).ok_or(Misread::NeedsCell(verb));
        let number = || number(rest).ok_or(Misread::NeedsNumber(verb));
        let alone = |order| rest.is_empty().then_some(order).ok_or(Misread::TakesNothing(verb));
        match verb {
            Verb::Probe => Ok(Self::Act(Command::Probe(cell()?))),
            Verb::Mark => Ok(Self::Act(Command::Mark(cell()?))),
            Verb::Chord => Ok(Self::Act(Command::Chord(cell()?))),
            Verb::Peek => Ok(Self::Act(Command::Peek(cell()?))),
            Verb::View => Ok(Self::View(cell()?)),
            Verb::Around => Ok(Self::Read(Part::Around(cell()?))),
            Verb::Row => Ok(Self::Read(Part::Row(from_one(number()?)))),
            Verb::Column => Ok(Self::Read(Part::Column(from_one(number()?)))),
            Verb::New => board(rest).map(Self::Start).ok_or(Misread::NeedsBoard),
            Verb::Map if rest.is_empty() => Err(Misread::NeedsMap),
            Verb::Map => Ok(Self::Start(Start::Map(rest.into()))),
            Verb::Resume if rest.is_empty() => Ok(Self::Start(Start::Stored(None))),
            Verb::Resume => {
                let id = GameId(number()?.try_into().unwrap_or(i64::MAX));
                Ok(Self::Start(Start::Stored(Some(id))))
            }
            Verb::NoGuess if rest.is_empty() => Ok(Self::NoGuess(None)),
            Verb::NoGuess => Ok(Self::NoGuess(Some(yes_or_no(rest).ok_or(Misread::NeedsSwitch)?))),
            Verb::Hint => alone(Self::Hint),
            Verb::Review => alone(Self::Review),
            Verb::Undo => alone(Self::Act(Command::Undo)),
            Verb::Pause => alone(Self::Act(Command::Pause)),
            Verb::Quit => alone(Self::Act(Command::GiveUp)),
            Verb::Retry => alone(Self::Start(Start::Retry)),
            Verb::Daily => alone(Self::Start(Start::Daily)),
            Verb::Save => alone(Self::Leave),
            Verb::Up => alone(Self::Pan(-1, 0)),
            Verb::Down => alone(Self::Pan(1, 0)),
            Verb::Left => alone(Self::Pan(0, -1)),
            Verb::Right => alone(Self::Pan(0, 1)),
            Verb::Board => alone(Self::Read(Part::Board)),
            Verb::Position => alone(Self::Position),
            Verb::Code => alone(Self::Code),
            Verb::Help => Ok(Self::Help),
            Verb::Again => alone(Self::Choose(NoBoardChoice::TryAgain)),
            Verb::Ordinary => alone(Self::Choose(NoBoardChoice::Ordinary)),
            Verb::Cancel => alone(Self::Choose(NoBoardChoice::Cancel)),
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

pub(crate) fn yes_or_no(answer: &str) -> Option<bool> {
    match answer.to_lowercase().as_str() {
        "y" | "yes" | "on" | "s" | "si" | "sí" => Some(true),
        "n" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// A row and a column, from 1. Numbers that no board has give a cell that is off every board.
pub(crate) fn cell(typed: &str) -> Option<Coord> {
    let [row, col] = numbers(typed)?.try_into().ok()?;
    Some(Coord::new(from_one(row), from_one(col)))
}

fn from_one(number: usize) -> usize {
    number.checked_sub(1).unwrap_or(usize::MAX)
}

fn numbers(typed: &str) -> Option<Vec<usize>> {
    let is_separator = |c: char| c.is_whitespace() || ",;()[]".contains(c);
    typed.split(is_separator).filter(|part| !part.is_empty()).map(number).collect()
}

/// A whole number, brought within `usize`, so that a wild one is told its range like any other.
fn number(typed: &str) -> Option<usize> {
    let digits = typed.strip_prefix('-').unwrap_or(typed);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| if digits == typed { digits.parse().unwrap_or(usize::MAX) } else { 0 })
}

impl Say for Misread {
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
            let probe = Order::Act(Command::Probe(Coord::new(1, 2)));
            assert_eq!(Order::parse(line), Ok(probe), "{line}");
        }
    }

    #[test]
    fn anything_but_two_whole_numbers_is_no_cell() {
        for line in ["2", "2 3 4", "2.5 3", "p", "p a b", "2 3x", "-", "()"] {
            assert_eq!(Order::parse(line), Err(Misread::NeedsCell(Verb::Probe)), "{line}");
        }
    }

    #[test]
    fn new_takes_a_level_or_a_size() {
        let custom = Start::Custom { rows: 12, cols: 20, mines: Some(30) };
        assert_eq!(Order::parse("new 12x20/30"), Ok(Order::Start(custom)));
        assert_eq!(Order::parse("NUEVA experto"), Ok(Order::Start(Start::Level(Level::Expert))));
        assert_eq!(Order::parse("new 5"), Err(Misread::NeedsBoard));
    }
}
