//! What the player can know at one moment, and every question that is answered from it.

use super::assessment::{self, Assessment};
use super::{Advice, Clash, Effort, Focus, Hint, Position, Probabilities, hint};
use crate::job::Progress;
use crate::rules::{Coord, FirstProbe, Grid};

/// All that the player can know: the open numbers, the total of mines, the start cell, and what
/// the rules promise about a first probe. Hints, probabilities, the bot and the review all ask
/// this, so they cannot disagree.
///
/// [`View::knowledge`](crate::session::View::knowledge) gives that of a game, and `From` that of a
/// bare [`Position`].
///
/// ```
/// use std::time::Duration;
///
/// use buscaminas_core::job::Progress;
/// use buscaminas_core::map::Map;
/// use buscaminas_core::rules::{Coord, Layout, Size};
/// use buscaminas_core::session::{Board, Options, Session, Setup};
/// use buscaminas_core::solver::MoveKind;
///
/// let [start, middle, mine] = [0, 1, 2].map(|col| Coord::new(0, col));
/// let map = Map::new(Layout::with_mines(Size::new(1, 3)?, [mine]), Some(start))?;
/// let session = Session::new(Setup::new(Board::Map(map), Options::default(), 0));
/// let (knowledge, progress) = (session.view(Duration::ZERO).knowledge(), Progress::default());
///
/// assert!(knowledge.probabilities(&progress)?.is_safe(start));
/// let guess = knowledge.assess(&[middle], &progress)?;
/// assert_eq!((guess.kind, guess.risk, guess.safest), (MoveKind::NeedlessGuess, 0.5, start));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Knowledge {
    position: Position,
    promise: FirstProbe,
}

/// The numbers and the total alone: no start cell, and no promise.
impl From<Position> for Knowledge {
    fn from(position: Position) -> Self {
        Self { position, promise: FirstProbe::Risky }
    }
}

impl Knowledge {
    /// `start` must be covered. `promise` is risky once the mines are laid.
    pub(crate) fn new(position: Position, start: Option<Coord>, promise: FirstProbe) -> Self {
        Self { position: position.with_start(start), promise }
    }

    /// The chance of a mine in each covered cell: see [`probabilities`](super::probabilities).
    pub fn probabilities(&self, progress: &Progress) -> Result<Probabilities, Clash> {
        super::probabilities(&self.position, progress)
    }

    /// The next move that a teacher would point out: see [`hint`](super::hint()).
    pub fn hint(
        &self,
        flags: &Grid<bool>,
        focus: Focus,
        progress: &Progress,
    ) -> Result<Option<Hint>, Clash> {
        hint::focused(&self.position, flags, self.promise, focus, progress)
    }

    /// The simplest proven safe cell: see [`safe_move`](super::safe_move).
    pub fn safe_move(&self, progress: &Progress) -> Option<Hint> {
        super::safe_move(&self.position, progress)
    }

    /// The first of `cells` that is a proven mine, with its reason.
    pub fn proven_mine(&self, cells: &[Coord], progress: &Progress) -> Option<Hint> {
        hint::proven_mine(&self.position, cells, progress)
    }

    /// The bot's move. Where it is a guess, it is the one that a hint gives.
    pub fn best_move(&self, progress: &Progress) -> Result<Option<Advice>, Clash> {
        super::best_move(&self.position, self.promise, Effort::Thorough, progress)
    }

    /// What it risks to open `cells` at once, and whether that is a forced guess. A probe opens
    /// one cell, and a chord several. Those that are open or off the board count for nothing.
    pub fn assess(&self, cells: &[Coord], progress: &Progress) -> Result<Assessment, Clash> {
        self.assess_with(cells, &self.probabilities(progress)?, progress)
    }

    /// As [`Knowledge::assess`], for a caller that has the probabilities already.
    pub(super) fn assess_with(
        &self,
        cells: &[Coord],
        odds: &Probabilities,
        progress: &Progress,
    ) -> Result<Assessment, Clash> {
        match self.promise {
            FirstProbe::Risky => assessment::assess(&self.position, odds, cells, progress),
            FirstProbe::Safe | FirstProbe::Opening => Ok(Assessment::safe(cells)),
        }
    }
}
