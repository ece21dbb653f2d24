//! Everything that is settled before a game's first move.

use super::{Aid, Date};
use crate::job::Progress;
use crate::map::{Map, label};
use crate::rules::{Coord, FirstProbe, GuessRule, Layout, Level, Rules, Size, Spec, WinRule};
use crate::solver::{self, Grade, NoBoard};

const DAILY: Spec = Level::Intermediate.spec();

/// A board, the options to play it with, and a seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) board: Board,
    pub(crate) options: Options,
    pub(crate) seed: u64,
    /// Why the game is assisted from its start, if it is.
    pub(crate) aid: Option<Aid>,
}

/// Where a game's mines come from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Board {
    /// They are dealt from the seed, on the first probe.
    Random(Spec),
    /// A map fixes them.
    Map(Map),
    /// The date fixes them, for everyone.
    Daily(Date),
    /// A random board that was dealt in an earlier game.
    #[non_exhaustive]
    Again {
        /// Its size and mine count.
        spec: Spec,
        /// Its mines, with the earlier game's first probe as the start cell.
        dealt: Map,
    },
}

pub(super) enum Mines {
    ToDeal(Spec),
    /// The layout and its start cell.
    Fixed(Layout, Option<Coord>),
}

/// What a board is called. Unlike a [`Board`], it does not know where the mines are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Title {
    /// A level or a custom board.
    Random(Spec),
    /// A map.
    Map(MapName),
    /// The daily board of a date.
    Daily(Date),
}

/// A map's name and author, either of which may be empty. Both are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct MapName {
    /// The name.
    pub name: String,
    /// The author.
    pub author: String,
}

impl MapName {
    pub(crate) fn new(name: &str, author: &str) -> Self {
        Self { name: label(name), author: label(author) }
    }
}

/// The choices that change how a game is dealt and played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What a random board promises about the first probe.
    pub first_probe: FirstProbe,
    /// Whether a random board can be cleared by logic alone. It implies an opening.
    pub no_guess: bool,
    /// The grade of such a board, or `None` for any. It counts only with `no_guess`.
    pub logic: Option<Grade>,
    /// What becomes of a guess on a random board.
    pub guesses: GuessRule,
    /// What counts as a win.
    pub win: WinRule,
    /// Whether a zero opens its neighbours.
    pub expansion: bool,
    /// Whether marking a flag turns it into a question mark.
    pub question_marks: bool,
}

impl Default for Options {
    fn default() -> Self {
        let Rules { win, expansion, question_marks } = Rules::default();
        let (first_probe, guesses) = (FirstProbe::default(), GuessRule::default());
        Self { first_probe, no_guess: false, logic: None, guesses, win, expansion, question_marks }
    }
}

impl Options {
    /// These options as they apply to `board`.
    pub(crate) fn on(self, board: &Board) -> Self {
        let no_guess = match board {
            Board::Map(_) => false,
            Board::Daily(_) => true,
            Board::Random(_) | Board::Again { .. } => self.no_guess,
        };
        let first_probe = if no_guess { FirstProbe::Opening } else { self.first_probe };
        let logic = self.logic.filter(|_| no_guess && !matches!(board, Board::Daily(_)));
        let guesses = match (board, self.guesses) {
            // No guess is ever forced there, so the fair rule would only split the records.
            (Board::Random(_), GuessRule::Fair) if no_guess => GuessRule::Luck,
            (Board::Random(_), rule) => rule,
            (Board::Map(_) | Board::Daily(_) | Board::Again { .. }, _) => GuessRule::Luck,
        };
        Self { first_probe, no_guess, logic, guesses, ..self }
    }

    pub(super) fn rules(self) -> Rules {
        // Where mines move, it takes the solver to say whether flags win.
        let win = if self.guesses.is_luck() { self.win } else { WinRule::Classic };
        Rules { win, expansion: self.expansion, question_marks: self.question_marks }
    }
}

impl Board {
    /// The board's name.
    pub(crate) fn title(&self) -> Title {
        match self {
            Self::Random(spec) | Self::Again { spec, .. } => Title::Random(*spec),
            Self::Map(map) => Title::Map(MapName::new(map.name(), map.author())),
            Self::Daily(date) => Title::Daily(*date),
        }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        match self {
            Self::Random(spec) | Self::Again { spec, .. } => spec.size(),
            Self::Map(map) => map.layout().size(),
            Self::Daily(_) => DAILY.size(),
        }
    }

    /// The number of mines.
    pub fn mines(&self) -> usize {
        match self {
            Self::Random(spec) | Self::Again { spec, .. } => spec.mines(),
            Self::Map(map) => map.layout().mines(),
            Self::Daily(_) => DAILY.mines(),
        }
    }

    /// The start cell that the board itself names.
    pub fn start(&self) -> Option<Coord> {
        match self.mines_source() {
            Mines::ToDeal(_) => None,
            Mines::Fixed(_, start) => start,
        }
    }

    /// The cells that the board gives: only a map has any.
    pub(crate) fn given(&self) -> &[Coord] {
        match self {
            Self::Map(map) => map.given(),
            Self::Random(_) | Self::Daily(_) | Self::Again { .. } => &[],
        }
    }

    pub(super) fn mines_source(&self) -> Mines {
        match self {
            Self::Random(spec) => Mines::ToDeal(*spec),
            Self::Map(map) | Self::Again { dealt: map, .. } => {
                Mines::Fixed(map.layout().clone(), map.start())
            }
            Self::Daily(date) => {
                let (layout, start) = solver::daily(date.year(), date.month(), date.day());
                Mines::Fixed(layout, Some(start))
            }
        }
    }

    /// The board that "new game" leads to from this one.
    pub(crate) fn afresh(&self) -> Self {
        match self {
            Self::Random(spec) | Self::Again { spec, .. } => Self::Random(*spec),
            Self::Daily(_) => Self::Random(DAILY),
            Self::Map(_) => self.clone(),
        }
    }
}

impl Setup {
    /// A setup, with the options that `board` overrules put right.
    pub fn new(board: Board, options: Options, seed: u64) -> Self {
        Self { options: options.on(&board), board, seed, aid: None }
    }

    /// Marks the game as assisted from its start.
    pub(crate) fn aided(self, aid: Option<Aid>) -> Self {
        Self { aid: self.aid.or(aid), ..self }
    }

    /// The layout that a first probe at `first` leads to. A no-guess board can take long.
    pub fn deal(&self, first: Coord, progress: &Progress) -> Result<Layout, NoBoard> {
        match self.board.mines_source() {
            Mines::Fixed(layout, _) => Ok(layout),
            Mines::ToDeal(spec) if self.options.no_guess => match self.options.logic {
                Some(grade) => solver::graded(spec, first, grade, self.seed, progress),
                None => solver::no_guess(spec, first, self.seed, progress),
            },
            Mines::ToDeal(spec) => Ok(self.options.first_probe.deal(spec, first, self.seed)),
        }
    }
}
