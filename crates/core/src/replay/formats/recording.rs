//! What other programs store of a game, and how playing it gives a [`Replay`].

use std::num::NonZeroU8;
use std::time::Duration;

use super::{PlayedAt, Reading};
use crate::map::Map;
use crate::pointer::{Input, NumberClick, Pointer, Spot, Trace};
use crate::replay::{Notice, ReadError, Replay, Source};
use crate::rules::{Coord, Ending, FirstProbe, GuessRule, Layout, Size, Spec};
use crate::session::{Aid, Board, Command, Options, Phase, Session, Setup};

/// The pixels along a cell, where a file does not say.
pub(super) const USUAL_CELL: NonZeroU8 = NonZeroU8::new(16).expect("it is not zero");
/// Some programs state their time in hundredths of a second.
const ROUNDING: Duration = Duration::from_millis(10);

/// A board and the raw mouse events over it.
pub(super) struct Recording {
    pub(super) layout: Layout,
    pub(super) question_marks: bool,
    pub(super) mode: Mode,
    pub(super) player: String,
    pub(super) played_at: Option<PlayedAt>,
    /// What the file claims. It is compared with the outcome, and never used.
    pub(super) stated_time: Option<Duration>,
    pub(super) stated_win: bool,
    pub(super) events: Vec<RawEvent>,
}

/// The kind of game, as EVF and RMV number it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mode(pub(super) u16);

impl Mode {
    pub(super) const STANDARD: Self = Self(0);
    pub(super) const SEEN_BEFORE: Self = Self(1);
    pub(super) const CHEAT: Self = Self(2);
    pub(super) const NO_GUESS: Self = Self(5);
    pub(super) const STRICT_NO_GUESS: Self = Self(6);
    pub(super) const STRICT_GUESSES: Self = Self(7);
    pub(super) const FAIR_GUESSES: Self = Self(8);

    /// The later modes change what a click does, and so cannot be played by our rules.
    pub(super) fn has_classic_rules(self) -> bool {
        self.0 <= 10
    }
}

impl Replay {
    /// The game with the help and the curbs on luck that its program declared, so that it competes
    /// only with its like.
    pub(crate) fn with_rules_of_its_mode(mut self) -> Self {
        let Setup { board, options, aid, .. } = &mut self.setup;
        match self.source.as_ref().map(|source| Mode(source.mode)) {
            Some(Mode::SEEN_BEFORE | Mode::CHEAT) => *aid = Some(Aid::Repeat),
            _ if !matches!(board, Board::Random(_)) => {}
            Some(Mode::NO_GUESS) => options.no_guess = true,
            Some(Mode::STRICT_NO_GUESS) => {
                (options.no_guess, options.guesses) = (true, GuessRule::Strict);
            }
            Some(Mode::STRICT_GUESSES) => options.guesses = GuessRule::Strict,
            Some(Mode::FAIR_GUESSES | Mode(9 | 10)) => options.guesses = GuessRule::Fair,
            _ => {}
        }
        self
    }
}

/// One event, at a time in milliseconds from any moment.
#[derive(Clone, Copy)]
pub(super) enum RawEvent {
    Mouse(i64, Input, Spot),
    SwitchQuestionMarks,
}

/// The spot at pixel `x`, `y` of a board with `cell` pixels along each cell.
pub(super) fn spot(x: i32, y: i32, cell: NonZeroU8) -> Spot {
    let steps = |pixels: i32| {
        let steps = pixels.saturating_mul(Spot::PER_CELL.into()).div_euclid(cell.get().into());
        steps.clamp(i16::MIN.into(), i16::MAX.into()) as i16
    };
    Spot { x: steps(x), y: steps(y) }
}

/// The layout with these mines, unless one is off the board or listed twice.
pub(super) fn listed(size: Size, mines: impl ExactSizeIterator<Item = Coord>) -> Option<Layout> {
    let count = mines.len();
    Some(Layout::with_mines(size, mines)).filter(|layout| layout.mines() == count)
}

impl Recording {
    /// A standard game with nothing known about it, and no events yet.
    pub(super) fn on(layout: Layout) -> Self {
        Self {
            layout,
            question_marks: false,
            mode: Mode::STANDARD,
            player: String::new(),
            played_at: None,
            stated_time: None,
            stated_win: false,
            events: Vec::new(),
        }
    }

    /// Runs the events through our own mouse and rules.
    pub(super) fn play(self) -> Result<Reading, ReadError> {
        if !self.mode.has_classic_rules() {
            return Err(ReadError::Variant(self.mode.0));
        }
        let map = Map::new(self.layout.clone(), None).map_err(ReadError::Unplayable)?;
        let options = Options {
            first_probe: FirstProbe::Safe,
            question_marks: self.question_marks,
            ..Options::default()
        };
        let mut table = Table::new(Setup::new(Board::Map(map), options, 0), self.events.len());
        for &event in &self.events {
            match event {
                RawEvent::Mouse(millis, input, spot) => table.mouse(millis, input, spot),
                RawEvent::SwitchQuestionMarks => table.switch_question_marks(),
            }
            if table.session.game().ending().is_some() {
                break;
            }
        }
        let (played, won) = (table.now, table.session.game().ending().is_some_and(Ending::is_win));
        let stated_time = self.stated_time.filter(|&stated| stated != played);
        let notices = match stated_time {
            _ if self.stated_win && !won => vec![Notice::NotWon],
            Some(stated) if stated.abs_diff(played) > ROUNDING => {
                vec![Notice::WrongTime { stated, played }]
            }
            _ => Vec::new(),
        };
        let replay = table.into_replay(self.player, self.mode);
        Ok(Reading { replay, notices, stated_time, played_at: self.played_at })
    }
}

/// A recording part-way through being played.
struct Table {
    session: Session,
    pointer: Pointer,
    trail: Vec<Trace>,
    /// The first probe that the rules took, and its time in the file.
    first: Option<(Coord, i64)>,
    /// The game clock at the latest event. It can step back a little.
    now: Duration,
}

impl Table {
    fn new(setup: Setup, events: usize) -> Self {
        let mut pointer = Pointer::default();
        pointer.set_number_click(NumberClick::DoesNothing);
        let (session, trail) = (Session::new(setup), Vec::with_capacity(events));
        Self { session, pointer, trail, first: None, now: Duration::ZERO }
    }

    fn mouse(&mut self, millis: i64, input: Input, spot: Spot) {
        if let Some((_, start)) = self.first {
            self.now = Duration::from_millis(millis.saturating_sub(start).max(0).unsigned_abs());
        }
        let time = self.trail.last().map_or(self.now, |last| last.time.max(self.now));
        // The clock stands still until the first probe, so a path before it has no time to show in.
        if input != Input::Move || self.first.is_some() {
            self.trail.push(Trace { time, input, spot });
        }
        if input == Input::Move {
            return;
        }
        let game = self.session.game();
        let over = spot.cell(game.size()).map(|at| (at, game.tile(at)));
        if let Some(played) = self.pointer.feed(input, over) {
            // A useless click is refused, and counts all the same.
            let _ = self.session.apply(played.into(), time);
            if self.first.is_none() && self.session.phase() != Phase::Ready {
                self.first = Some((played.cell(), millis));
            }
        }
        if self.first.is_none() && self.session.game().flags() == 0 {
            self.pointer.reset_clicks();
        }
    }

    fn switch_question_marks(&mut self) {
        let command = Command::QuestionMarks(!self.session.game().rules().question_marks);
        let time = self.trail.last().map(|last| last.time).unwrap_or_default();
        let _ = self.session.apply(command, time);
    }

    fn into_replay(self, player: String, mode: Mode) -> Replay {
        let source = Source { player, mode: mode.0, clicks: self.pointer.clicks() };
        let mut replay =
            Replay { trail: self.trail, source: Some(source), ..Replay::of(&self.session) };
        let log = replay.log.iter_mut().map(|event| &mut event.time);
        // The last event tells the time, even if it stepped back.
        for time in log.chain(replay.trail.iter_mut().map(|trace| &mut trace.time)) {
            *time = self.now.min(*time);
        }
        // Those programs deal after the first click, which is therefore no guess.
        if let (Some(layout), Some((first, _))) = (&replay.layout, self.first)
            && let Ok(spec) = Spec::new(layout.size(), layout.mines())
            && !layout.is_mine(first)
        {
            replay.setup.board = Board::Random(spec);
        }
        replay
    }
}
