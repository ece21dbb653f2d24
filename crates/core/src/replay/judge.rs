//! What one move was worth, by what could be known when it was made.

use std::time::Duration;

use super::{Judgement, Postmortem};
use crate::job::Progress;
use crate::rules::{Coord, Ending, FirstProbe, Move};
use crate::session::{Command, Session};
use crate::solver::{self, Effort, Position, Probabilities};

/// Judges a game's moves in order. A cell once proven safe stays so, which spares most solving.
#[derive(Default)]
pub(super) struct Judge {
    known: Option<Probabilities>,
}

impl Judge {
    pub(super) fn judge(
        &mut self,
        session: &Session,
        played: Move,
        progress: &Progress,
    ) -> Judgement {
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
        let mut judgement = self.with_bot(judgement, progress);
        let missed = solver::safe_move(&self.position, progress);
        if let (Judgement::NeedlessGuess { safe, .. }, Some(hint)) = (&mut judgement, &missed) {
            *safe = hint.cell();
        }
        Postmortem { judgement, missed }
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
