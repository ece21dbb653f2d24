//! The session's state, and what each command does to it.

use std::sync::OnceLock;
use std::time::Duration;

use super::clock::Clock;
use super::referee::Referee;
use super::setup::Mines;
use super::tally::Tally;
use super::{Aid, Board, Clicks, Command, Event, Phase, Refusal, Ruling, Setup, Summary, View};
use crate::rules::{Census, Coord, FirstProbe, Game, IllegalMove, Layout, Move, Patch};
use crate::solver::NoBoard;

/// The rows, and the columns, that a peek shows.
pub(super) const PEEK_SIDE: usize = 5;
/// How long a peek lasts.
pub const PEEK_TIME: Duration = Duration::from_secs(3);

/// One game, from before its first probe to after its end.
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) setup: Setup,
    pub(super) game: Game,
    /// The layout that a stored game was dealt, laid in place of a fresh deal.
    pub(super) stored_deal: Option<Layout>,
    /// A cell known to be safe: a map's start cell, or the first probe in case it is undone.
    pub(super) start: Option<Coord>,
    pub(super) hold: Option<Hold>,
    pub(super) clock: Clock,
    /// The interaction count just after the move that started the clock.
    first_move_count: Option<usize>,
    pub(super) peek: PeekState,
    pub(super) aid: Option<Aid>,
    pub(super) referee: Referee,
    tally: Tally,
    /// The clicks of another program's whole game, which include some that made no command.
    recorded_clicks: Option<Clicks>,
    log: Vec<Event>,
    endings: usize,
    /// Worked out on demand, since it reads the whole board.
    summary: OnceLock<Summary>,
}

/// What keeps the game from taking moves.
#[derive(Clone, Copy, Debug)]
pub(super) enum Hold {
    Paused,
    Dealing { first: Coord },
    NoBoard { first: Coord, why: NoBoard },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum PeekState {
    Unused,
    Shown { patch: Patch, until: Duration },
    Spent,
}

impl Session {
    /// A game with no move made.
    pub fn new(setup: Setup) -> Self {
        Self::with_stored_deal(setup, None)
    }

    /// A game whose first probe lays `stored_deal`, which must fit the setup's board.
    pub(crate) fn with_stored_deal(setup: Setup, stored_deal: Option<Layout>) -> Self {
        let rules = setup.options.rules();
        let (game, start) = match setup.board.mines_source() {
            Mines::Fixed(layout, start) => (Game::new(layout, setup.board.given(), rules), start),
            Mines::ToDeal(spec) => (Game::undealt(spec, rules), None),
        };
        let mut session = Self {
            aid: setup.aid,
            setup,
            game,
            stored_deal,
            start,
            hold: None,
            clock: Clock::default(),
            first_move_count: None,
            peek: PeekState::Unused,
            referee: Referee::default(),
            tally: Tally::default(),
            recorded_clicks: None,
            log: Vec::new(),
            endings: 0,
            summary: OnceLock::new(),
        };
        if session.setup.options.first_probe == FirstProbe::Risky {
            session.deal_ordinary(Coord::default());
        }
        session
    }

    /// The same layout from the beginning. Only on a map does that count as unassisted.
    pub fn retry(&self) -> Self {
        let Setup { board, mut options, seed, aid } = self.setup.clone();
        options.question_marks = self.game.rules().question_marks;
        let seen = self.has_started() || self.endings > 0;
        let (board, aid) = match (board, self.dealt_map()) {
            (Board::Random(spec), Some(dealt)) if seen => {
                (Board::Again { spec, dealt }, Some(Aid::Repeat))
            }
            (daily @ Board::Daily(_), _) if seen => (daily, Some(Aid::Repeat)),
            (map @ Board::Map(_), _) => (map, None),
            (board, _) => (board, aid),
        };
        Self::new(Setup::new(board, options, seed).aided(aid))
    }

    /// Carries out `command`. A refused one leaves the view as it was.
    pub fn apply(&mut self, command: Command, now: Duration) -> Result<(), Refusal> {
        let was_over = self.game.ending().is_some();
        match (command, self.hold) {
            (Command::QuestionMarks(on), _) => {
                self.game.set_question_marks(on);
                self.record(command, now);
            }
            (_, Some(Hold::Dealing { .. } | Hold::NoBoard { .. })) => Err(IllegalMove::NotDealt)?,
            (Command::Resume, _) => self.hold = None,
            (Command::Pause, _) => self.pause()?,
            (Command::GiveUp, _) => self.give_up(now)?,
            (_, Some(Hold::Paused)) => Err(Refusal::Paused)?,
            (Command::Probe(at), None) => self.probe(at, now)?,
            (Command::Mark(at), None) => self.play(Move::Mark(at), now)?,
            (Command::Chord(at), None) => self.play(Move::Chord(at), now)?,
            (Command::Peek(at), None) => self.peek(at, now)?,
            (Command::Undo, None) => self.undo(now)?,
            (Command::TakeAid(aid), None) => self.take_aid(aid, now)?,
        }
        self.endings += usize::from(!was_over && self.game.ending().is_some());
        if self.phase() == Phase::Playing {
            self.clock.start(now);
        } else {
            self.clock.stop(now);
            self.end_peek();
        }
        Ok(())
    }

    /// What the player may see at `now`.
    pub fn view(&self, now: Duration) -> View<'_> {
        View::new(self, now)
    }

    /// Says whether the commands to come are those of a log, for which no mine may move.
    pub(crate) fn set_replaying(&mut self, is_replaying: bool) {
        self.referee.is_replaying = is_replaying;
    }

    /// Makes an unassisted game assisted from its start, as its board was shown outside it.
    pub(crate) fn mark_as_seen(&mut self) {
        if self.aid.is_none() {
            (self.aid, self.setup.aid) = (Some(Aid::Repeat), Some(Aid::Repeat));
        }
    }

    /// Leaves an unfinished game paused, with its clock at `reading`.
    pub(crate) fn suspend_at(&mut self, reading: Duration) {
        if self.pause().is_ok() {
            self.clock = Clock::stopped_at(reading);
            self.end_peek();
        }
    }

    fn probe(&mut self, at: Coord, now: Duration) -> Result<(), Refusal> {
        if self.undealt().is_some() && self.game.check(Move::Probe(at)).is_ok() {
            if self.setup.options.no_guess && self.stored_deal.is_none() {
                self.hold = Some(Hold::Dealing { first: at });
                return Ok(());
            }
            self.deal_ordinary(at);
        }
        self.play(Move::Probe(at), now)?;
        if self.start.is_none() && self.game.is_open(at) {
            self.start = Some(at);
        }
        Ok(())
    }

    fn play(&mut self, played: Move, now: Duration) -> Result<(), Refusal> {
        // A click that does nothing must not wipe out what was said about the last move.
        if self.game.check(played).is_ok() {
            self.referee.ruling = self.rule_on(played);
            if self.referee.ruling == Some(Ruling::Withheld) {
                // It stays out of the log, where it would explode.
                return Err(Refusal::TooTangled);
            }
        }
        let outcome = self.game.play(played);
        if !matches!(outcome, Err(IllegalMove::GameOver | IllegalMove::OffBoard(_))) {
            self.tally.clicks.count(played);
            self.record(played.into(), now);
        }
        outcome?;
        self.tally.note_effect(played, &self.game);
        self.rule_on_flags();
        // Among given cells a flag is real progress, and so must not be free of the clock.
        if matches!(played, Move::Probe(_)) || !self.game.given().is_empty() {
            self.first_move_count.get_or_insert(self.game.interactions());
        }
        Ok(())
    }

    fn peek(&mut self, centre: Coord, now: Duration) -> Result<(), Refusal> {
        self.check_peek()?;
        let size = self.game.size();
        if !size.contains(centre) {
            Err(IllegalMove::OffBoard(size))?;
        }
        let patch = size.patch_around(centre, PEEK_SIDE, PEEK_SIDE);
        self.peek = PeekState::Shown { patch, until: now.saturating_add(PEEK_TIME) };
        self.referee.glimpse(&self.game, patch.coords());
        self.aid.get_or_insert(Aid::Peek);
        self.record(Command::Peek(centre), now);
        Ok(())
    }

    pub(super) fn check_peek(&self) -> Result<(), Refusal> {
        match (self.phase(), self.peek) {
            (Phase::Ended(_), _) => Err(IllegalMove::GameOver.into()),
            (_, PeekState::Shown { .. } | PeekState::Spent) => Err(Refusal::PeekSpent),
            (Phase::Paused, _) => Err(Refusal::Paused),
            (Phase::Playing, _) => Ok(()),
            _ => Err(Refusal::PeekTooEarly),
        }
    }

    fn end_peek(&mut self) {
        if let PeekState::Shown { .. } = self.peek {
            self.peek = PeekState::Spent;
        }
    }

    fn undo(&mut self, now: Duration) -> Result<(), Refusal> {
        self.before_undo();
        if !self.game.undo() {
            return Err(Refusal::NothingToUndo);
        }
        self.summary.take();
        self.aid.get_or_insert(Aid::Undo);
        self.record(Command::Undo, now);
        Ok(())
    }

    fn give_up(&mut self, now: Duration) -> Result<(), Refusal> {
        self.game.give_up()?;
        self.referee.ruling = None;
        self.deal_ordinary(self.game.size().centre());
        self.hold = None;
        self.record(Command::GiveUp, now);
        Ok(())
    }

    fn pause(&mut self) -> Result<(), Refusal> {
        self.check_not_over()?;
        self.hold = Some(Hold::Paused);
        Ok(())
    }

    fn take_aid(&mut self, aid: Aid, now: Duration) -> Result<(), Refusal> {
        self.check_not_over()?;
        if self.aid.is_none() {
            self.aid = Some(aid);
            self.record(Command::TakeAid(aid), now);
        }
        Ok(())
    }

    fn check_not_over(&self) -> Result<(), IllegalMove> {
        self.game.ending().map_or(Ok(()), |_| Err(IllegalMove::GameOver))
    }

    fn record(&mut self, command: Command, now: Duration) {
        self.log.push(Event { time: self.clock.read(now), command });
    }

    #[inline]
    pub(crate) fn phase(&self) -> Phase {
        match (self.game.ending(), self.hold) {
            (Some(ending), _) => Phase::Ended(ending),
            (None, Some(Hold::Paused)) => Phase::Paused,
            (None, Some(Hold::Dealing { .. })) => Phase::Dealing,
            (None, Some(Hold::NoBoard { why, .. })) => Phase::NoBoard(why),
            (None, None) if self.has_started() => Phase::Playing,
            (None, None) => Phase::Ready,
        }
    }

    pub(super) fn summary(&self) -> Option<&Summary> {
        let (game, ending) = (&self.game, self.game.ending()?);
        let layout = game.layout()?;
        Some(self.summary.get_or_init(|| {
            let (census, solved_bbbv) =
                Census::with_solved(layout, game.given(), |at| game.is_open(at));
            let found_mines = if ending.is_win() { game.mines() } else { game.flags_on_mines() };
            Summary {
                ending,
                time: self.clock.read(Duration::ZERO),
                interactions: game.interactions(),
                clicks: self.clicks(),
                census,
                solved_bbbv,
                found_mines,
                unfound_mines: game.mines() - found_mines,
                wrong_flags: game.flags() - game.flags_on_mines(),
                walkover: self.first_move_count.is_none_or(|count| count == game.interactions()),
                no_flag: self.is_no_flag(),
            }
        }))
    }

    pub(crate) fn clicks(&self) -> Clicks {
        self.recorded_clicks.unwrap_or(self.tally.clicks)
    }

    /// It tells which flags are right, so it is not for a game in progress.
    pub(crate) fn useful_clicks(&self) -> usize {
        self.tally.useful_clicks(&self.game)
    }

    pub(crate) fn is_no_flag(&self) -> bool {
        self.tally.is_no_flag()
    }

    pub(crate) fn set_recorded_clicks(&mut self, clicks: Option<Clicks>) {
        self.recorded_clicks = clicks;
    }

    #[inline]
    pub(crate) fn has_started(&self) -> bool {
        self.first_move_count.is_some()
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn log(&self) -> &[Event] {
        &self.log
    }

    /// How often the game has ended. Undo lets it end again, but only the first ending counts.
    pub(crate) fn endings(&self) -> usize {
        self.endings
    }
}
