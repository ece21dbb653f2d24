//! The judgement of a whole game, move by move.

use std::time::Duration;

use super::Replay;
use super::judge::{Judge, Moment};
use crate::job::Progress;
use crate::rules::{Coord, Ending, Move};
use crate::session::Command;
use crate::solver::Hint;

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
        /// A cell that was proven safe: the nearest or, if the move was fatal, the simplest.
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
        // The review and the ending point at one and the same missed cell.
        if let (Some(fatal), Some(postmortem)) = (moves.last_mut(), &postmortem) {
            fatal.judgement = postmortem.judgement;
        }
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
