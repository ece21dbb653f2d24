//! The judgement of a whole game, move by move.

use std::time::Duration;

use super::judge::{FatalMove, Judge, RuleAtMove};
use super::{Judgement, Postmortem, Replay, WrongFlag};
use crate::job::Progress;
use crate::rules::{Ending, Move};
use crate::session::Ruling;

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
    /// Set if it was a chord that exploded.
    pub wrong_flag: Option<WrongFlag>,
    /// What the game's rule for guesses made of it. Every forced guess that the rule stood ready
    /// for counts as saved, as the last layout does not tell whether a mine had to move.
    pub ruling: Option<Ruling>,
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
        let mut judge = Judge::new(replay.session_after(0));
        let (mut moves, mut step) = (Vec::new(), 0);
        for (index, event) in replay.log.iter().enumerate().take_while(|_| !progress.is_cancelled())
        {
            let (played, time) = (event.command.as_move(), event.time);
            let judgement = played.and_then(|played| judge.judge(played, progress));
            if judge.apply(event.command, time).is_ok() {
                step += 1;
                if let Some((played, judgement)) = played.zip(judgement) {
                    let wrong_flag = WrongFlag::of(judge.session());
                    let ruling = RuleAtMove::of(judge.session()).ruling(judgement);
                    moves.push(Judged { step, time, played, judgement, wrong_flag, ruling });
                }
            }
            progress.report(index as u64, replay.log.len() as u64);
        }
        let session = judge.session();
        let postmortem = FatalMove::of(session).map(|fatal| fatal.postmortem(progress));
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
