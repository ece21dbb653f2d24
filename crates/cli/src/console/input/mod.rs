//! What a typed line asks for.

use buscaminas_core::app::NoBoardChoice;
use buscaminas_core::rules::{Coord, Level, Move, Way};
use buscaminas_core::store::GameId;
use buscaminas_core::text::{Language, Say, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, Choice, GameAction, Luck, Setting};
use clap::ValueEnum;

use super::help::Topic;
use super::settings;
use super::vocabulary::{Vocabulary, echo, fold, is_bare_cell};
use super::words::Word;
use crate::parse::{cell, from_one, number, numbers, yes_or_no};

/// An action of the play screen, or else what a line can say and a key cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    /// A blank line.
    Show,
    Act(Action),
    OddsAt(Coord),
    BotMoves(usize),
    Custom {
        rows: usize,
        cols: usize,
        mines: Option<usize>,
    },
    Map(String),
    /// Edits the map with this name, file or code.
    Edit(String),
    /// Takes up the unfinished game played last.
    ResumeLast,
    Game(GameAction, GameId),
    /// The records, with a group's number and choices of their pickers.
    Records(String),
    /// The history, with choices of its pickers.
    History(String),
    Delete(GameId),
    /// Gives a setting the choice at this index, or only asks where it stands.
    Set(Setting, Option<usize>),
    /// Turns a switch on if it is off, and off if it is on.
    Toggle(Setting),
    View(Coord),
    /// Moves the window by half its size.
    Pan(Way),
    Read(Part),
    Rules,
    Help(Topic),
}

/// A part of the board to put into words. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Row(usize),
    Column(usize),
    Around(Coord),
    Board,
    Status,
}

/// Why a line cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ParseError {
    Unknown(String),
    UnknownSetting(String),
    NeedsCell(Word),
    NeedsNumber(Word),
    NeedsBoard,
    NeedsMap,
    NeedsValue(Setting),
    TakesNothing(Word),
}

impl Input {
    pub(super) fn parse(line: &str) -> Result<Self, ParseError> {
        let line = line.trim();
        if line.is_empty() {
            return Ok(Self::Show);
        }
        if let Some(board) = named_board(line) {
            return Ok(board);
        }
        if is_bare_cell(line) {
            return Self::of(Word::Probe, line);
        }
        let (word, rest) = Word::split(line).ok_or_else(|| ParseError::Unknown(echo(line)))?;
        Self::of(word, rest)
    }

    /// Whether it puts another game on the board.
    pub(super) fn starts_game(&self) -> bool {
        use Action::{Daily, Evil, Level, NewGame, NextMap, Retry};
        matches!(
            self,
            Self::Act(NewGame | NextMap | Retry | Level(_) | Action::Deal(_) | Evil | Daily)
                | Self::Custom { .. }
                | Self::Map(_)
                | Self::ResumeLast
                | Self::Game(GameAction::Resume, _)
        )
    }

    /// Whether it has nothing to do with the game on the board.
    pub(super) fn needs_no_game(&self) -> bool {
        use Action::{ChooseLuck, Editor, Help, History, Learn, Library, Records, Settings};
        matches!(
            self,
            Self::Act(ChooseLuck | Editor | Help | History | Learn | Library | Records | Settings)
                | Self::Act(Action::Luck(_))
                | Self::Edit(_)
                | Self::Game(GameAction::Watch | GameAction::EditBoard, _)
                | Self::Records(_)
                | Self::History(_)
                | Self::Delete(_)
                | Self::Set(..)
                | Self::Toggle(_)
                | Self::Rules
                | Self::Help(_)
        )
    }

    fn of(word: Word, rest: &str) -> Result<Self, ParseError> {
        if let Some(input) = Self::alone(word).filter(|_| rest.is_empty()) {
            return Ok(input);
        }
        let cell = || cell(rest).ok_or(ParseError::NeedsCell(word));
        let number = || number(rest).ok_or(ParseError::NeedsNumber(word));
        let game = || number().map(|number| GameId(number.try_into().unwrap_or(i64::MAX)));
        Ok(match word {
            Word::Probe => Self::Act(Action::Move(Move::Probe(cell()?))),
            Word::Mark => Self::Act(Action::Move(Move::Mark(cell()?))),
            Word::Chord => Self::Act(Action::Move(Move::Chord(cell()?))),
            Word::Peek => Self::Act(Action::PeekAt(cell()?)),
            Word::Odds => Self::OddsAt(cell()?),
            Word::Bot => match number()? {
                0 => return Err(ParseError::NeedsNumber(word)),
                moves => Self::BotMoves(moves),
            },
            Word::View => Self::View(cell()?),
            Word::Around => Self::Read(Part::Around(cell()?)),
            Word::Row => Self::Read(Part::Row(from_one(number()?))),
            Word::Column => Self::Read(Part::Column(from_one(number()?))),
            Word::New => board(rest).or_else(|| named_board(rest)).ok_or(ParseError::NeedsBoard)?,
            Word::Map if rest.is_empty() => return Err(ParseError::NeedsMap),
            Word::Map => Self::Map(rest.into()),
            Word::Edit if Word::named(rest) == Some(Word::Board) => Self::Act(Action::EditBoard),
            Word::Edit => match game() {
                Ok(game) => Self::Game(GameAction::EditBoard, game),
                Err(_) => Self::Edit(rest.into()),
            },
            Word::Resume => Self::Game(GameAction::Resume, game()?),
            Word::Review => Self::Game(GameAction::Watch, game()?),
            Word::Records => Self::Records(rest.into()),
            Word::History => Self::History(rest.into()),
            Word::Delete => Self::Delete(game()?),
            Word::Set => {
                let (name, value) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
                setting(name, value.trim())?
            }
            Word::Luck => match setting("luck", rest)? {
                Self::Set(_, Some(index)) => Self::Act(Action::Luck(Luck::ALL[index])),
                other => other,
            },
            Word::NoGuess => setting("no-guess", rest)?,
            Word::Help => Self::Help(match Word::named(rest) {
                Some(word) => Topic::Word(word),
                None if ["all", "todo"].contains(&fold(rest).as_str()) => Topic::EveryWord,
                None => Topic::Overview,
            }),
            _ => return Err(ParseError::TakesNothing(word)),
        })
    }

    /// What `word` asks for with nothing after it, unless it needs more.
    fn alone(word: Word) -> Option<Self> {
        Some(Self::Act(match word {
            Word::Next => Action::NextNumber,
            Word::Undo => Action::Undo,
            Word::Pause => Action::Pause,
            Word::Quit => Action::GiveUp,
            Word::Save => Action::Quit,
            Word::Hint => Action::Hint,
            Word::Nudge => Action::LightHint,
            Word::Odds => Action::Odds,
            Word::Bot => Action::Bot,
            Word::Learn => Action::Learn,
            Word::Find => Action::FindSafeMove,
            Word::Lesson => Action::Lesson,
            Word::New => Action::NewGame,
            Word::Retry => Action::Retry,
            Word::Evil => Action::Evil,
            Word::Daily => Action::Daily,
            Word::Maps => Action::Library,
            Word::Edit => Action::Editor,
            Word::Review => Action::Review,
            Word::Figures => Action::Figures,
            Word::Records => Action::Records,
            Word::History => Action::History,
            Word::Position => Action::CopyPosition,
            Word::Code => Action::CopyCode,
            Word::Set => Action::Settings,
            Word::Luck => Action::ChooseLuck,
            Word::Help => Action::Help,
            Word::Again => Action::Choose(NoBoardChoice::TryAgain),
            Word::Ordinary => Action::Choose(NoBoardChoice::Ordinary),
            Word::Cancel => Action::Cancel,
            Word::NoGuess => return Setting::named("no-guess").map(Self::Toggle),
            Word::Rules => return Some(Self::Rules),
            Word::Resume => return Some(Self::ResumeLast),
            Word::Board => return Some(Self::Read(Part::Board)),
            Word::Status => return Some(Self::Read(Part::Status)),
            Word::Up => return Some(Self::Pan(Way::Up)),
            Word::Down => return Some(Self::Pan(Way::Down)),
            Word::Left => return Some(Self::Pan(Way::Left)),
            Word::Right => return Some(Self::Pan(Way::Right)),
            Word::Probe | Word::Mark | Word::Chord | Word::Peek | Word::Map => return None,
            Word::Row | Word::Column | Word::Around | Word::View | Word::Delete => return None,
        }))
    }
}

/// What follows `new`.
fn board(rest: &str) -> Option<Input> {
    match numbers(&rest.replace(['x', 'X', '×', '/'], " ")).as_deref() {
        Some([]) => Some(Input::Act(Action::NewGame)),
        Some(&[rows, cols]) => Some(Input::Custom { rows, cols, mines: None }),
        Some(&[rows, cols, mines]) => Some(Input::Custom { rows, cols, mines: Some(mines) }),
        _ => None,
    }
}

/// A level, or the 8×8 board that is offered beside them.
fn named_board(name: &str) -> Option<Input> {
    let folded = fold(name);
    let is_8x8 = match folded.strip_suffix("8x8").map(|level| level.trim_end_matches([' ', '-'])) {
        Some(level) => level.is_empty() || Level::from_str(level, true) == Ok(Level::Beginner),
        None => false,
    };
    let level = || Level::from_str(name, true).ok().map(Action::Level);
    is_8x8.then_some(Action::RANKING_BEGINNER).or_else(level).map(Input::Act)
}

/// What follows `set`. The name may be written as the option is, or as the settings file has it.
fn setting(name: &str, value: &str) -> Result<Input, ParseError> {
    let setting = Setting::named(&name.trim_start_matches('-').replace('_', "-"))
        .ok_or_else(|| ParseError::UnknownSetting(echo(name)))?;
    if value.is_empty() {
        return Ok(Input::Set(setting, None));
    }
    let (choices, value) = (setting.choices(Text::new(Language::English)), fold(value));
    let is_it = |choice: &Choice| choice.is_named(&value) || fold(&choice.label) == value;
    let switched = yes_or_no(&value).filter(|_| Choice::is_switch(&choices)).map(usize::from);
    let index = choices.iter().position(is_it).or(switched);
    Ok(Input::Set(setting, Some(index.ok_or(ParseError::NeedsValue(setting))?)))
}

impl Say for ParseError {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Unknown(word) => tr!(text, "line-unknown", word = word),
            Self::UnknownSetting(name) => tr!(text, "line-unknown-setting", name = name),
            Self::NeedsCell(word) => tr!(text, "line-needs-cell", word = word.spelling(text)),
            Self::NeedsNumber(word) => tr!(text, "line-needs-number", word = word.spelling(text)),
            Self::NeedsBoard => tr!(text, "line-needs-board"),
            Self::NeedsMap => tr!(text, "line-needs-map"),
            Self::NeedsValue(setting) => settings::usage(*setting, text),
            Self::TakesNothing(word) => tr!(text, "line-takes-nothing", word = word.spelling(text)),
        }
    }
}

#[cfg(test)]
mod tests;
