//! The solver's advice on the current game: hints, probabilities, and why it was lost.

use std::time::Duration;

use super::{App, Now};
use crate::job::{Answer, Progress};
use crate::replay::{Moment, Postmortem};
use crate::rules::{Coord, FirstProbe, Grid, Tile};
use crate::session::{Aid, Command, Phase, Refusal, Session};
use crate::solver::{self, Hint, HintKind, Position, Probabilities};

/// Advice that is ready this soon appears in the same frame, with no flicker of a progress bar.
const PATIENCE: Duration = Duration::from_millis(8);

/// An answer to a request for help. It lasts until the next move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Tip {
    /// Nothing is open yet, and this is the board's start cell.
    Start(Coord),
    /// The simplest deduction, a wrong flag, or the best guess.
    Hint(Hint),
    /// The light hint: some cell is certainly safe.
    CertainMove,
    /// The light hint: no cell is certainly safe.
    MustGuess,
}

impl Tip {
    /// The cell to mark and what it is, unless this is a light hint.
    pub fn target(&self) -> Option<(Coord, HintKind)> {
        match self {
            Self::Start(at) => Some((*at, HintKind::Safe)),
            Self::Hint(hint) => Some((hint.cell(), hint.kind())),
            Self::CertainMove | Self::MustGuess => None,
        }
    }

    /// The solver's hint, whose evidence a front end highlights.
    pub fn hint(&self) -> Option<&Hint> {
        if let Self::Hint(hint) = self { Some(hint) } else { None }
    }
}

#[derive(Debug, Default)]
pub(super) struct Coach {
    tip: Answer<Option<Tip>>,
    pub(super) has_new_tip: bool,
    shows_odds: bool,
    odds: Answer<Option<Probabilities>>,
    postmortem: Answer<Postmortem>,
}

impl Coach {
    pub(super) fn update(&mut self, patience: Duration) -> bool {
        let has_tip = self.tip.update(patience);
        self.has_new_tip |= has_tip;
        has_tip | self.odds.update(patience) | self.postmortem.update(patience)
    }

    pub(super) fn fraction(&self) -> Option<f32> {
        self.tip.fraction().or(self.odds.fraction()).or(self.postmortem.fraction())
    }

    pub(super) fn cancel(&mut self) {
        self.shows_odds &= self.odds.fraction().is_none();
        self.tip.cancel();
        self.odds.cancel();
        self.postmortem.cancel();
    }
}

/// What the solver may know when it is asked for help.
pub(super) struct Question {
    pub(super) position: Position,
    pub(super) promise: FirstProbe,
    pub(super) start: Option<Coord>,
}

impl Question {
    pub(super) fn about(session: &Session) -> Self {
        let view = session.view(Duration::ZERO);
        Self { position: view.position(), promise: session.promise(), start: view.start() }
    }

    fn hint(&self, flags: &Grid<bool>, progress: &Progress) -> Option<Tip> {
        match self.start {
            Some(start) => Some(Tip::Start(start)),
            None => {
                solver::hint(&self.position, flags, self.promise, progress).ok()?.map(Tip::Hint)
            }
        }
    }

    fn light_hint(&self, progress: &Progress) -> Tip {
        let is_promised = self.start.is_some() || self.promise != FirstProbe::Risky;
        let is_certain = is_promised || solver::safe_move(&self.position, progress).is_some();
        if is_certain { Tip::CertainMove } else { Tip::MustGuess }
    }
}

impl App {
    /// Asks for a hint, which comes as [`App::tip`]. The game is then assisted.
    pub fn ask_hint(&mut self, now: Now) -> Result<(), Refusal> {
        let view = self.view(now);
        let flags = Grid::from_fn(view.size(), |at| view.tile(at) == Tile::Flag);
        self.ask(now, move |question, progress| question.hint(&flags, progress))
    }

    /// Asks only whether a certain move exists. The game is then assisted.
    pub fn ask_light_hint(&mut self, now: Now) -> Result<(), Refusal> {
        self.ask(now, |question, progress| Some(question.light_hint(progress)))
    }

    /// The answer to the last request for a hint.
    pub fn tip(&self) -> Option<&Tip> {
        self.round.coach.tip.get()?.as_ref().filter(|_| self.shows_board())
    }

    /// Puts the hint away.
    pub fn dismiss_tip(&mut self) {
        self.round.coach.tip = Answer::None;
    }

    /// Switches the probability overlay, for this game only. With it, the game is assisted.
    pub fn show_odds(&mut self, show: bool, now: Now) -> Result<(), Refusal> {
        if show {
            self.apply(Command::TakeAid(Aid::Odds), now)?;
        }
        self.round.coach.shows_odds = show;
        self.refresh_odds();
        Ok(())
    }

    /// Whether the probability overlay is switched on.
    pub fn shows_odds(&self) -> bool {
        self.round.coach.shows_odds
    }

    /// The probabilities to draw, if the overlay is on and they are ready.
    pub fn odds(&self) -> Option<&Probabilities> {
        self.round.coach.odds.get()?.as_ref().filter(|_| self.shows_board())
    }

    /// Whether the game was lost by bad luck or by a mistake, once that is worked out.
    pub fn postmortem(&self) -> Option<&Postmortem> {
        self.round.coach.postmortem.get()
    }

    /// Drops the advice on the old position, and starts on what the new one calls for.
    pub(super) fn position_changed(&mut self) {
        self.dismiss_tip();
        self.round.coach.postmortem = match Moment::before_explosion(&self.round.session) {
            Some(moment) => Answer::ask(&self.waker, move |progress| moment.postmortem(progress)),
            None => Answer::None,
        };
        self.refresh_odds();
    }

    fn refresh_odds(&mut self) {
        let (coach, view) = (&mut self.round.coach, self.round.session.view(Duration::ZERO));
        coach.odds = Answer::None;
        if coach.shows_odds && view.ending().is_none() {
            let position = view.position();
            coach.odds = Answer::ask(&self.waker, move |progress| {
                solver::probabilities(&position, progress).ok()
            });
        }
        coach.update(PATIENCE);
    }

    fn ask(
        &mut self,
        now: Now,
        answer: impl FnOnce(Question, &Progress) -> Option<Tip> + Send + 'static,
    ) -> Result<(), Refusal> {
        self.apply(Command::TakeAid(Aid::Hint), now)?;
        let question = Question::about(&self.round.session);
        self.round.coach.tip = Answer::ask(&self.waker, move |progress| answer(question, progress));
        self.round.coach.update(PATIENCE);
        Ok(())
    }

    fn shows_board(&self) -> bool {
        self.round.session.phase() != Phase::Paused
    }
}
