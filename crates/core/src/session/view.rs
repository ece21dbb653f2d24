//! What the player may see of a session.

use std::fmt;
use std::time::Duration;

use super::play::{PEEK_SIDE, PeekState};
use super::{Aid, Board, Clicks, Options, Refusal, Ruling, Session, Summary, Title};
use crate::rules::{Content, Coord, Ending, Grid, GuessRule, Move, Patch, Size, Tile, seen_bbbv};
use crate::solver::{Knowledge, NoBoard, Position};

/// A session at one moment, as the player sees it. It has no way to tell where a hidden mine is.
#[derive(Clone, Copy)]
pub struct View<'a> {
    session: &'a Session,
    now: Duration,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No probe has been made, and the clock waits.
    Ready,
    /// The first probe waits for a no-guess board.
    Dealing,
    /// No such board was found, and the player chooses what to do.
    NoBoard(NoBoard),
    /// The clock runs.
    Playing,
    /// The clock is stopped and the board is hidden.
    Paused,
    /// The game is over and the mines are shown.
    Ended(Ending),
}

/// A peek in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Peek {
    /// The cells shown.
    pub patch: Patch,
    /// The time left.
    pub remaining: Duration,
}

/// A way through the cells in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the last cell.
    Forward,
    /// Towards the first cell.
    Backward,
}

impl<'a> View<'a> {
    pub(super) fn new(session: &'a Session, now: Duration) -> Self {
        Self { session, now }
    }

    /// What the board is called.
    pub fn title(self) -> Title {
        self.session.setup.board.title()
    }

    /// What the map's author says about it, or else nothing. It is safe to print.
    pub fn description(self) -> &'a str {
        if let Board::Map(map) = &self.session.setup.board { map.description() } else { "" }
    }

    /// Whether some cells were open from the start.
    pub(crate) fn has_given_cells(self) -> bool {
        !self.session.game.given().is_empty()
    }

    /// The options in force.
    pub fn options(self) -> Options {
        let question_marks = self.session.game.rules().question_marks;
        Options { question_marks, ..self.session.setup.options }
    }

    /// The rule for guesses that holds now: that of the options, until an ending shows the mines.
    pub fn guess_rule(self) -> GuessRule {
        self.session.guess_rule()
    }

    /// What that rule made of the latest move. A forced guess that met no mine needed no ruling.
    pub fn ruling(self) -> Option<Ruling> {
        self.session.referee.ruling
    }

    /// Where the game stands.
    #[inline]
    pub fn phase(self) -> Phase {
        self.session.phase()
    }

    /// How the game ended, if it has.
    pub fn ending(self) -> Option<Ending> {
        self.session.game.ending()
    }

    /// The final figures, once the game has ended.
    pub fn summary(self) -> Option<&'a Summary> {
        self.session.summary()
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        self.session.game.size()
    }

    /// What shows at `at`. During a pause every cell is covered. A peek is apart: see
    /// [`View::peeked`].
    #[inline]
    pub fn tile(self, at: Coord) -> Tile {
        if self.is_hidden() { Tile::Covered } else { self.session.game.tile(at) }
    }

    /// The whole board as [`Tile::symbol`]s, one string a row.
    pub fn rows(self) -> Vec<String> {
        if self.is_hidden() {
            vec![Tile::Covered.symbol().to_string().repeat(self.size().cols()); self.size().rows()]
        } else {
            self.session.game.rows()
        }
    }

    /// The number of mines.
    pub fn mines(self) -> usize {
        self.session.game.mines()
    }

    /// The number of flags, which may exceed the mines.
    pub fn flags(self) -> usize {
        self.session.game.flags()
    }

    /// The flags that the board shows: a win plants those that were missing.
    pub fn shown_flags(self) -> usize {
        if self.ending().is_some_and(Ending::is_win) { self.mines() } else { self.flags() }
    }

    /// The safe cells still covered.
    pub fn safe_cells_left(self) -> usize {
        self.session.game.safe_cells_left()
    }

    /// The share of the safe cells that is open, from 0 to 1.
    pub fn progress(self) -> f32 {
        1.0 - self.safe_cells_left() as f32 / (self.size().cells() - self.mines()) as f32
    }

    /// The moves that have changed the board, undone ones included.
    pub fn interactions(self) -> usize {
        self.session.game.interactions()
    }

    /// The time since the first probe, without pauses.
    pub fn clock(self) -> Duration {
        self.session.clock.read(self.now)
    }

    /// The start cell, which is known to be safe, until it is opened.
    pub fn start(self) -> Option<Coord> {
        let is_shown = self.ending().is_none() && !self.is_hidden();
        self.session.start.filter(|&start| is_shown && !self.session.game.is_open(start))
    }

    /// The latest move that has not been undone.
    pub fn last_move(self) -> Option<Move> {
        self.session.game.last_move().filter(|_| !self.is_hidden())
    }

    /// The cells that [`View::last_move`] opened, nearest first.
    pub fn last_opened(self) -> &'a [Coord] {
        if self.is_hidden() { &[] } else { self.session.game.last_opened() }
    }

    /// Whether there is a move to take back.
    pub fn can_undo(self) -> bool {
        self.session.game.can_undo()
    }

    /// The first help that made this game assisted, if any has.
    pub fn aid(self) -> Option<Aid> {
        self.session.aid
    }

    /// Whether the rules allow `played`. Asking, unlike trying, counts no click.
    pub fn check_move(self, played: Move) -> Result<(), Refusal> {
        if self.is_hidden() { Err(Refusal::Paused) } else { Ok(self.session.game.check(played)?) }
    }

    /// Whether the player may peek now, or why not.
    pub fn check_peek(self) -> Result<(), Refusal> {
        self.session.check_peek()
    }

    /// The cells that a peek at `centre` would show.
    pub fn peek_patch(self, centre: Coord) -> Patch {
        self.size().patch_around(centre, PEEK_SIDE, PEEK_SIDE)
    }

    /// The peek, while it lasts.
    pub fn peek(self) -> Option<Peek> {
        match self.session.peek {
            PeekState::Shown { patch, until } if self.now < until => {
                Some(Peek { patch, remaining: until - self.now })
            }
            _ => None,
        }
    }

    /// What lies under `at`, while a peek shows it.
    pub fn peeked(self, at: Coord) -> Option<Content> {
        self.peek().filter(|peek| peek.patch.contains(at))?;
        Some(self.session.game.layout()?.content(at))
    }

    /// All that the player can know, for the solver to work from.
    pub fn knowledge(self) -> Knowledge {
        Knowledge::new(self.position(), self.start(), self.session.promise())
    }

    /// The open numbers and the total alone, to share.
    pub fn position(self) -> Position {
        let number = |at| if let Tile::Open(mines) = self.tile(at) { Some(mines) } else { None };
        Position::new(Grid::from_fn(self.size(), number), self.mines())
    }

    /// The next cell after `from`, wrapping round, that can be probed and touches an open cell.
    pub fn next_frontier_cell(self, from: Coord, direction: Direction) -> Option<Coord> {
        let size = self.size();
        let (cells, from) = (size.cells(), size.index(from));
        let on_frontier = |&at: &Coord| {
            self.tile(at).can_be_probed()
                && size.neighbours(at).any(|near| self.session.game.is_open(near))
        };
        let candidate = |step| match direction {
            Direction::Forward => size.coord((from + step) % cells),
            Direction::Backward => size.coord((from + cells - step) % cells),
        };
        (1..=cells).map(candidate).find(on_frontier).filter(|_| !self.is_hidden())
    }

    /// Every click so far, useless ones included.
    pub(crate) fn clicks(self) -> Clicks {
        self.session.clicks()
    }

    /// The 3BV solved, as far as the open cells tell. It reads the whole board, so a large one has none.
    pub(crate) fn seen_bbbv(self) -> Option<usize> {
        const MAX_CELLS: usize = 10_000;
        let game = self.session.game();
        let number = |at| if let Tile::Open(number) = game.tile(at) { Some(number) } else { None };
        (self.size().cells() <= MAX_CELLS && !self.has_given_cells())
            .then(|| seen_bbbv(&Grid::from_fn(self.size(), number)))
    }

    /// How long until the clock or the peek's countdown shows another second, if either runs.
    #[doc(hidden)]
    pub fn next_tick(self) -> Option<Duration> {
        let fraction = |time: Duration| Duration::new(0, time.subsec_nanos());
        let second = Duration::from_secs(1);
        let clock = (self.phase() == Phase::Playing).then(|| second - fraction(self.clock()));
        let peek = self.peek().map(|peek| fraction(peek.remaining).max(Duration::from_millis(1)));
        clock.into_iter().chain(peek).min()
    }

    #[inline]
    fn is_hidden(self) -> bool {
        self.phase() == Phase::Paused
    }
}

// Written by hand because a derived one would print the layout.
impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View").field("phase", &self.phase()).field("rows", &self.rows()).finish()
    }
}
