//! The parts of a game as replay files and the database spell them.
//!
//! These types are the stored format. They are kept apart from the types that the game runs on,
//! so that renaming a field there cannot break a saved game.

use serde::{Deserialize, Serialize};

use crate::map::Map;
use crate::pointer::{Button, Input};
use crate::rules::{Coord, FirstProbe, GuessRule, Layout, Size, Spec, WinRule};
use crate::session::{Aid, Board, Command, Date, MapName, Options, Setup, Title};
use crate::solver::Grade;

/// A [`Setup`] without its layout.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Game")]
pub(crate) struct SavedSetup {
    board: SavedBoard,
    rows: usize,
    cols: usize,
    pub(crate) mines: usize,
    first_probe: FirstProbe,
    pub(crate) no_guess: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) logic: Option<Grade>,
    #[serde(default, skip_serializing_if = "GuessRule::is_luck")]
    pub(crate) guesses: GuessRule,
    pub(crate) win: WinRule,
    expansion: bool,
    question_marks: bool,
    seed: u64,
    aid: Option<Aid>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedBoard {
    Random,
    Again {
        start: Option<[usize; 2]>,
    },
    Map {
        name: String,
        author: String,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        description: String,
        start: Option<[usize; 2]>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        given: Vec<[usize; 2]>,
    },
    Daily(i16, i8, i8),
}

impl SavedSetup {
    pub(crate) fn new(setup: &Setup) -> Self {
        let start = |map: &Map| map.start().map(Coord::one_based);
        let board = match &setup.board {
            Board::Random(_) => SavedBoard::Random,
            Board::Again { dealt, .. } => SavedBoard::Again { start: start(dealt) },
            Board::Map(map) => SavedBoard::Map {
                name: map.name().into(),
                author: map.author().into(),
                description: map.description().into(),
                start: start(map),
                given: map.given().iter().copied().map(Coord::one_based).collect(),
            },
            Board::Daily(date) => SavedBoard::Daily(date.year(), date.month(), date.day()),
        };
        let (size, mines) = (setup.board.size(), setup.board.mines());
        let Options { first_probe, no_guess, logic, guesses, win, expansion, question_marks } =
            setup.options;
        Self {
            board,
            rows: size.rows(),
            cols: size.cols(),
            mines,
            first_probe,
            no_guess,
            logic,
            guesses,
            win,
            expansion,
            question_marks,
            seed: setup.seed,
            aid: setup.aid,
        }
    }

    pub(crate) fn size(&self) -> Option<Size> {
        Size::new(self.rows, self.cols).ok()
    }

    fn spec(&self) -> Option<Spec> {
        Spec::new(self.size()?, self.mines).ok()
    }

    pub(crate) fn title(&self) -> Option<Title> {
        Some(match self.board {
            SavedBoard::Random | SavedBoard::Again { .. } => Title::Random(self.spec()?),
            SavedBoard::Map { ref name, ref author, .. } => Title::Map(MapName::new(name, author)),
            SavedBoard::Daily(year, month, day) => Title::Daily(Date::new(year, month, day).ok()?),
        })
    }

    /// The setup, or `None` if the saved parts do not fit each other or `layout`.
    pub(crate) fn restore(&self, layout: Option<&Layout>) -> Option<Setup> {
        let size = self.size()?;
        if layout.is_some_and(|layout| (layout.size(), layout.mines()) != (size, self.mines)) {
            return None;
        }
        let map = |start: &Option<[usize; 2]>| {
            let start = start.map(|[row, col]| cell(row, col));
            Map::new(layout?.clone(), start).ok()
        };
        let board = match &self.board {
            SavedBoard::Random => Board::Random(self.spec()?),
            SavedBoard::Again { start } => Board::Again { spec: self.spec()?, dealt: map(start)? },
            SavedBoard::Map { name, author, description, start, given } => {
                let given = given.iter().map(|&[row, col]| cell(row, col));
                let map = map(start)?.with_given(given).ok()?;
                Board::Map(map.with_name(name).with_author(author).with_description(description))
            }
            &SavedBoard::Daily(year, month, day) => Board::Daily(Date::new(year, month, day).ok()?),
        };
        if (board.size(), board.mines()) != (size, self.mines) {
            return None;
        }
        let &Self { first_probe, no_guess, logic, guesses, win, expansion, question_marks, .. } =
            self;
        let options =
            Options { first_probe, no_guess, logic, guesses, win, expansion, question_marks };
        Some(Setup::new(board, options, self.seed).aided(self.aid))
    }
}

/// A row or column of 0 names no cell, so it becomes one that is off every board.
fn cell(row: usize, col: usize) -> Coord {
    Coord::new(row.wrapping_sub(1), col.wrapping_sub(1))
}

/// A [`Command`], with rows and columns counted from 1. A packed replay numbers the variants, so
/// the list can only grow at its end.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SavedCommand {
    Probe(usize, usize),
    Mark(usize, usize),
    Chord(usize, usize),
    Peek(usize, usize),
    Undo,
    GiveUp,
    Pause,
    Resume,
    QuestionMarks(bool),
    Aid(Aid),
}

impl From<Command> for SavedCommand {
    fn from(command: Command) -> Self {
        let on = |at: Coord, saved: fn(usize, usize) -> Self| saved(at.row() + 1, at.col() + 1);
        match command {
            Command::Probe(at) => on(at, Self::Probe),
            Command::Mark(at) => on(at, Self::Mark),
            Command::Chord(at) => on(at, Self::Chord),
            Command::Peek(at) => on(at, Self::Peek),
            Command::Undo => Self::Undo,
            Command::GiveUp => Self::GiveUp,
            Command::Pause => Self::Pause,
            Command::Resume => Self::Resume,
            Command::QuestionMarks(on) => Self::QuestionMarks(on),
            Command::TakeAid(aid) => Self::Aid(aid),
        }
    }
}

impl From<SavedCommand> for Command {
    fn from(saved: SavedCommand) -> Self {
        match saved {
            SavedCommand::Probe(row, col) => Self::Probe(cell(row, col)),
            SavedCommand::Mark(row, col) => Self::Mark(cell(row, col)),
            SavedCommand::Chord(row, col) => Self::Chord(cell(row, col)),
            SavedCommand::Peek(row, col) => Self::Peek(cell(row, col)),
            SavedCommand::Undo => Self::Undo,
            SavedCommand::GiveUp => Self::GiveUp,
            SavedCommand::Pause => Self::Pause,
            SavedCommand::Resume => Self::Resume,
            SavedCommand::QuestionMarks(on) => Self::QuestionMarks(on),
            SavedCommand::Aid(aid) => Self::TakeAid(aid),
        }
    }
}

/// Each mouse input is stored as its place in this list, so the list can only grow at its end.
const INPUTS: [Input; 11] = [
    Input::Move,
    Input::Press(Button::Left),
    Input::Release(Button::Left),
    Input::Press(Button::Right),
    Input::Release(Button::Right),
    Input::Press(Button::Middle),
    Input::Release(Button::Middle),
    Input::ShiftPress,
    Input::BothPress,
    Input::Flag,
    Input::Cancel,
];

pub(crate) fn input_code(input: Input) -> u8 {
    INPUTS.iter().position(|&known| known == input).unwrap_or_default() as u8
}

/// An unknown code still tells where the pointer was.
pub(crate) fn input_of_code(code: u8) -> Input {
    INPUTS.get(usize::from(code)).copied().unwrap_or(Input::Move)
}
