//! The game options, and the [`Request`] that they make.

use crate::app::{Now, Request};
use crate::rules::{
    DEFAULT_COLS, DEFAULT_ROWS, FirstProbe, GuessRule, Level, MineCountError, Size, SizeError,
    Spec, WinRule,
};
use crate::session::Board;
use crate::solver::Grade;
use crate::store::{Store, StoreError};

/// The options that choose a board and its rules. Their help is the messages `arg-NAME`.
#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(about = None, long_about = None)]
#[non_exhaustive]
pub struct GameArgs {
    /// A standard level.
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with_all = SIZE)]
    pub level: Option<Level>,
    /// The rows of a custom board.
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    pub rows: Option<usize>,
    /// Its columns.
    #[arg(long, value_name = "C", allow_negative_numbers = true)]
    pub cols: Option<usize>,
    /// Its mines.
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    pub mines: Option<usize>,
    /// A map's path, name or share code.
    #[arg(long, value_name = "FILE|NAME|CODE", conflicts_with = "level", conflicts_with_all = SIZE)]
    pub map: Option<String>,
    /// Today's board.
    #[arg(long, conflicts_with_all = ["level", "map", "seed"], conflicts_with_all = SIZE)]
    pub daily: bool,
    /// The seed.
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// What is promised about the first probe.
    #[arg(long, value_name = "opening|safe|risky", ignore_case = true)]
    pub first_probe: Option<FirstProbe>,
    /// What counts as a win.
    #[arg(long, value_name = "classic|conjecture", ignore_case = true)]
    pub win: Option<WinRule>,
    /// A board that logic alone can clear.
    #[arg(long)]
    pub no_guess: bool,
    /// Such a board, of exactly this grade.
    #[arg(
        long,
        value_name = "easy|medium|hard|evil",
        ignore_case = true,
        conflicts_with = "daily"
    )]
    pub logic: Option<Grade>,
    /// What becomes of a guess.
    #[arg(long, value_name = "luck|fair|strict", ignore_case = true)]
    pub guesses: Option<GuessRule>,
    /// A zero opens only itself.
    #[arg(long)]
    pub no_expand: bool,
    /// Marking a flag turns it into a question mark.
    #[arg(long)]
    pub question_marks: bool,
    /// The unfinished game played last.
    #[arg(long, conflicts_with_all = ["level", "map", "daily", "seed"], conflicts_with_all = SIZE)]
    pub resume: bool,
}

const SIZE: [&str; 3] = ["rows", "cols", "mines"];

/// Why the game options name no board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ArgsError {
    /// A side is out of range.
    Size(SizeError),
    /// The mines do not fit.
    Mines(MineCountError),
    /// The map cannot be found or read.
    Map(StoreError),
}

impl ArgsError {
    /// 2 for wrong usage, and 1 for a file that cannot be served.
    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Size(_) | Self::Mines(_) => 2,
            Self::Map(_) => 1,
        }
    }
}

impl GameArgs {
    /// What these options ask for. A map is looked up in `store`.
    pub fn request(&self, store: &Store, now: Now) -> Result<Request, ArgsError> {
        let mut request = Request {
            board: self.spec()?.map(Board::Random),
            resume: self.resume,
            seed: self.seed,
            first_probe: self.first_probe,
            no_guess: self.no_guess.then_some(true),
            logic: self.logic,
            guesses: self.guesses,
            win: self.win,
            expansion: self.no_expand.then_some(false),
            question_marks: self.question_marks.then_some(true),
            ..Request::default()
        };
        if let Some(wanted) = &self.map {
            let reading = store.find_map(wanted).map_err(ArgsError::Map)?;
            request.board = Some(Board::Map(reading.map));
            (request.map_notices, request.pack) = (reading.notices, reading.pack);
        } else if self.daily {
            request.board = Some(Board::Daily(now.today()));
        }
        Ok(request)
    }

    /// The random board named, if any. A side or a mine count left out has its default, and evil
    /// logic by itself names [`Spec::EVIL`].
    pub fn spec(&self) -> Result<Option<Spec>, ArgsError> {
        if [self.rows, self.cols, self.mines] == [None; 3] {
            let is_evil = self.logic == Some(Grade::Evil) && !self.resume;
            return Ok(self.level.map(Level::spec).or(is_evil.then_some(Spec::EVIL)));
        }
        let size = Size::new(self.rows.unwrap_or(DEFAULT_ROWS), self.cols.unwrap_or(DEFAULT_COLS));
        let size = size.map_err(ArgsError::Size)?;
        Spec::new(size, self.mines.unwrap_or(Spec::default_mines(size)))
            .map(Some)
            .map_err(ArgsError::Mines)
    }
}
