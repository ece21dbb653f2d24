//! Judging each probe and chord by what could be known when it was made.

use std::time::Duration;

use super::Replay;
use crate::job::Progress;
use crate::rules::{Coord, Ending, FirstProbe, Move};
use crate::session::{Command, Session};
use crate::solver::{self, Effort, Hint, Position, Probabilities};

/// The judgement of a whole game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// Each probe and chord that changed the board, in order.
    pub moves: Vec<Judged>,
    /// How the game came out.
    pub outcome: Outcome,
    /// Why it was lost, if it was.
    pub postmortem: Option<Postmortem>,
}

/// How a reviewed game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It was won.
    Won,
    /// It was lost on a forced guess.
    BadLuck,
    /// It was lost on any other move.
    Mistake,
    /// It was given up.
    GaveUp,
    /// It is still open.
    Unfinished,
}

/// One probe or chord, judged.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judged {
    /// The [`Playback`](super::Playback) step that plays it. One step less shows the choice faced.
    pub step: usize,
    /// The game clock's reading.
    pub time: Duration,
    /// The move.
    pub played: Move,
    /// What it was worth.
    pub judgement: Judgement,
}

/// What a move was worth. A chord's risk is that of its riskiest cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    /// It was proven safe.
    Safe,
    /// Nothing was proven safe.
    #[non_exhaustive]
    ForcedGuess {
        /// The chance of a mine that was taken.
        risk: f64,
        /// The least chance on offer.
        least_risk: f64,
        /// The cell that the bot would have probed.
        bot: Option<Coord>,
    },
    /// It was a guess, while another cell was proven safe.
    #[non_exhaustive]
    NeedlessGuess {
        /// The chance of a mine that was taken.
        risk: f64,
        /// The nearest cell that was proven safe.
        safe: Coord,
    },
    /// It opened a cell that was proven to be a mine.
    ProvenMine,
}

/// Why a game was lost.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Postmortem {
    /// The fatal move's worth.
    pub judgement: Judgement,
    /// The simplest safe move that was on offer, with its reason.
    pub missed: Option<Hint>,
}

impl Postmortem {
    /// [`Outcome::BadLuck`] after a forced guess, and [`Outcome::Mistake`] after anything else.
    pub fn outcome(&self) -> Outcome {
        match self.judgement {
            Judgement::ForcedGuess { .. } => Outcome::BadLuck,
            _ => Outcome::Mistake,
        }
    }

    /// The safe cell to point at.
    pub fn missed_cell(&self) -> Option<Coord> {
        match (&self.missed, self.judgement) {
            (Some(hint), _) => Some(hint.cell()),
            (None, Judgement::NeedlessGuess { safe, .. }) => Some(safe),
            (None, _) => None,
        }
    }
}

impl Outcome {
    /// The fixed word for it in JSON, where a game given up counts as unfinished.
    pub fn id(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::BadLuck => "bad-luck",
            Self::Mistake => "mistake",
            Self::GaveUp | Self::Unfinished => "unfinished",
        }
    }
}

impl Review {
    /// Judges `replay`. If `progress` is cancelled, the review stops where it is.
    pub fn of(replay: &Replay, progress: &Progress) -> Self {
        let mut session = replay.session_after(0);
        let mut judge = Judge::default();
        let (mut moves, mut step) = (Vec::new(), 0);
        for (index, event) in replay.log.iter().enumerate().take_while(|_| !progress.is_cancelled())
        {
            let opening = event.command.as_move().filter(|&played| {
                !matches!(played, Move::Mark(_)) && session.game().check(played).is_ok()
            });
            let judged = opening.map(|played| (played, judge.judge(&session, played, progress)));
            if session.apply(event.command, event.time).is_ok() {
                step += 1;
                let time = event.time;
                moves.extend(judged.map(|(played, judgement)| Judged {
                    step,
                    time,
                    played,
                    judgement,
                }));
            }
            if event.command == Command::Undo {
                judge = Judge::default();
            }
            progress.report(index as u64, replay.log.len() as u64);
        }
        let postmortem =
            Moment::before_explosion(&session).map(|moment| moment.postmortem(progress));
        let outcome = match (session.game().ending(), &postmortem) {
            (_, Some(postmortem)) => postmortem.outcome(),
            (Some(Ending::Won(_)), _) => Outcome::Won,
            (Some(Ending::GaveUp), _) => Outcome::GaveUp,
            _ => Outcome::Unfinished,
        };
        Self { moves, outcome, postmortem }
    }

    /// The moves that were not proven safe.
    pub fn risks(&self) -> impl Iterator<Item = &Judged> {
        self.moves.iter().filter(|judged| judged.judgement != Judgement::Safe)
    }
}

/// Judges a game's moves in order. A cell once proven safe stays so, which spares most solving.
#[derive(Default)]
struct Judge {
    known: Option<Probabilities>,
}

impl Judge {
    fn judge(&mut self, session: &Session, played: Move, progress: &Progress) -> Judgement {
        let cells = cells_opened_by(session, played);
        if self.known.as_ref().is_some_and(|known| cells.iter().all(|&at| known.is_safe(at))) {
            return Judgement::Safe;
        }
        let moment = Moment::before(session, played);
        self.known = solver::probabilities(&moment.position, progress).ok();
        moment.with_bot(moment.judge(self.known.as_ref()), progress)
    }
}

fn cells_opened_by(session: &Session, played: Move) -> Vec<Coord> {
    let game = session.game();
    match played {
        Move::Chord(at) => {
            game.size().neighbours(at).filter(|&near| game.tile(near).can_be_probed()).collect()
        }
        Move::Probe(at) | Move::Mark(at) => vec![at],
    }
}

/// A choice that the player faced, with nothing in it that they could not see.
#[derive(Debug)]
pub(crate) struct Moment {
    position: Position,
    /// The cells that the move opened.
    cells: Vec<Coord>,
    promise: FirstProbe,
    start: Option<Coord>,
}

impl Moment {
    fn before(session: &Session, played: Move) -> Self {
        let view = session.view(Duration::ZERO);
        let (position, cells) = (view.position(), cells_opened_by(session, played));
        Self { position, cells, promise: session.promise(), start: view.start() }
    }

    /// The choice that lost the game, if it was lost.
    pub(crate) fn before_explosion(session: &Session) -> Option<Self> {
        let Some(Ending::Exploded { .. }) = session.game().ending() else { return None };
        let fatal = session.game().last_move()?;
        let mut before = session.clone();
        before.apply(Command::Undo, Duration::ZERO).ok()?;
        Some(Self::before(&before, fatal))
    }

    pub(crate) fn postmortem(&self, progress: &Progress) -> Postmortem {
        // The odds of a huge board take much memory, so they are gone before the next search.
        let judgement = self.judge(solver::probabilities(&self.position, progress).ok().as_ref());
        let judgement = self.with_bot(judgement, progress);
        Postmortem { judgement, missed: solver::safe_move(&self.position, progress) }
    }

    fn judge(&self, odds: Option<&Probabilities>) -> Judgement {
        // A real game's position is never impossible, so the odds are always there.
        let Some(odds) = odds.filter(|_| self.promise == FirstProbe::Risky) else {
            return Judgement::Safe;
        };
        let is_safe = |at: Coord| self.start == Some(at) || odds.is_safe(at);
        if self.cells.iter().all(|&at| is_safe(at)) {
            return Judgement::Safe;
        }
        if self.cells.iter().any(|&at| odds.is_mine(at)) {
            return Judgement::ProvenMine;
        }
        let risk = self.cells.iter().filter_map(|&at| odds.get(at)).fold(0.0, f64::max);
        let board = self.position.size().coords();
        match board.clone().filter(|&at| is_safe(at)).min_by_key(|at| at.distance(self.cells[0])) {
            Some(safe) => Judgement::NeedlessGuess { risk, safe },
            None => {
                let least_risk = board.filter_map(|at| odds.get(at)).fold(risk, f64::min);
                Judgement::ForcedGuess { risk, least_risk, bot: None }
            }
        }
    }

    /// Adds the bot's choice to a forced guess.
    fn with_bot(&self, mut judgement: Judgement, progress: &Progress) -> Judgement {
        if let Judgement::ForcedGuess { bot, .. } = &mut judgement {
            let advice =
                solver::best_move(&self.position, self.promise, Effort::default(), progress);
            *bot = advice.ok().flatten().map(|advice| advice.cell);
        }
        judgement
    }
}
