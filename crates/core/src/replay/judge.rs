//! Judges the moves of a game, each by what could be known when it was made.

use std::time::Duration;

use super::{GuessKind, Judgement, Postmortem, WrongFlag};
use crate::job::Progress;
use crate::rules::{Coord, Ending, GuessRule, Move};
use crate::session::{Command, Refusal, Ruling, Session};
use crate::solver::{Assessment, Clash, Knowledge, MoveKind, Tracker};

/// A guess is poor if its risk is over ten points above the least. The rest allows for rounding.
const POOR_MARGIN: f64 = 0.1 + 1e-9;

/// Plays a game through, and judges its moves on the way.
pub(super) struct Judge {
    session: Session,
    tracker: Tracker,
}

impl Judge {
    /// `session` must have no move made.
    pub(super) fn new(session: Session) -> Self {
        let (game, mut tracker) = (session.game(), Tracker::new(session.game().size()));
        tracker.open(game.numbers(game.given()));
        Self { session, tracker }
    }

    pub(super) fn session(&self) -> &Session {
        &self.session
    }

    /// What `played` would be worth now, if it is a probe or a chord that the rules allow.
    pub(super) fn judge(&mut self, played: Move, progress: &Progress) -> Option<Judgement> {
        let view = self.session.view(Duration::ZERO);
        view.check_move(played).ok()?;
        let (cells, knowledge) = (self.session.game().probed_by(played)?, || view.knowledge());
        let assessment = self.tracker.assess(&cells, knowledge, progress);
        // Where every forced guess survives, none is better than another.
        let has_best = view.guess_rule().is_luck();
        Some(judgement(assessment, &cells, || {
            has_best.then(|| bots_cell(&knowledge(), progress))?
        }))
    }

    pub(super) fn apply(&mut self, command: Command, time: Duration) -> Result<(), Refusal> {
        let covered = self.session.game().safe_cells_left();
        self.session.apply(command, time)?;
        let game = self.session.game();
        if game.safe_cells_left() < covered {
            self.tracker.open(game.numbers(game.last_opened()));
        } else if game.safe_cells_left() > covered {
            self.tracker.undo();
        }
        Ok(())
    }
}

/// The choice that lost a game.
#[derive(Debug)]
pub(crate) struct FatalMove {
    knowledge: Knowledge,
    /// The cells that the move opened.
    cells: Vec<Coord>,
    wrong_flag: Option<WrongFlag>,
    rule: RuleAtMove,
}

impl FatalMove {
    /// The move that lost `session`, if it was lost.
    pub(crate) fn of(session: &Session) -> Option<Self> {
        let Some(Ending::Exploded { .. }) = session.game().ending() else { return None };
        let fatal = session.game().last_move()?;
        let mut before = session.clone();
        before.apply(Command::Undo, Duration::ZERO).ok()?;
        Some(Self {
            knowledge: before.view(Duration::ZERO).knowledge(),
            cells: before.game().probed_by(fatal)?.to_vec(),
            wrong_flag: WrongFlag::of(session),
            rule: RuleAtMove::of(session),
        })
    }

    pub(crate) fn postmortem(&self, progress: &Progress) -> Postmortem {
        let Self { knowledge, cells, wrong_flag, rule } = self;
        let assessment = knowledge.assess(cells, progress);
        let mut judgement = judgement(assessment, cells, || bots_cell(knowledge, progress));
        let (missed, proof) = match &mut judgement {
            Judgement::Safe | Judgement::ForcedGuess { .. } => (None, None),
            Judgement::NeedlessGuess { safe, .. } => {
                let missed = knowledge.safe_move(progress);
                *safe = missed.as_ref().map_or(*safe, |hint| hint.cell());
                (missed, None)
            }
            Judgement::ProvenMine => {
                (knowledge.safe_move(progress), knowledge.proven_mine(cells, progress))
            }
        };
        Postmortem {
            judgement,
            missed,
            proof,
            wrong_flag: *wrong_flag,
            ruling: rule.ruling(judgement),
        }
    }
}

/// How the rule for guesses stood at a session's latest move. A log holds no rulings, but they
/// follow from this and the move's judgement.
#[derive(Clone, Copy, Debug)]
pub(super) struct RuleAtMove {
    rule: GuessRule,
    /// Whether an earlier ending had shown the mines.
    was_lifted: bool,
    has_exploded: bool,
}

impl RuleAtMove {
    pub(super) fn of(session: &Session) -> Self {
        let ending = session.game().ending();
        Self {
            rule: session.setup().options.guesses,
            was_lifted: session.endings() > usize::from(ending.is_some()),
            has_exploded: matches!(ending, Some(Ending::Exploded { .. })),
        }
    }

    pub(super) fn ruling(self, judgement: Judgement) -> Option<Ruling> {
        match (self.rule, judgement) {
            (GuessRule::Luck, _) => None,
            (_, Judgement::ForcedGuess { .. }) if self.has_exploded => Some(Ruling::Immovable),
            _ if self.was_lifted => None,
            (_, Judgement::ForcedGuess { .. }) => Some(Ruling::Saved),
            (GuessRule::Strict, Judgement::NeedlessGuess { exact: true, .. }) => {
                self.has_exploded.then_some(Ruling::Punished)
            }
            _ => None,
        }
    }
}

fn bots_cell(knowledge: &Knowledge, progress: &Progress) -> Option<Coord> {
    Some(knowledge.best_move(progress).ok()??.cell)
}

/// The verdict on opening `cells`. The bot is asked only where it too would have to guess.
fn judgement(
    assessment: Result<Assessment, Clash>,
    cells: &[Coord],
    ask_bot: impl FnOnce() -> Option<Coord>,
) -> Judgement {
    // A real game's position is never impossible.
    let Ok(Assessment { kind, risk, safest, least_risk, exact }) = assessment else {
        return Judgement::Safe;
    };
    let forced = |kind, bot| Judgement::ForcedGuess { risk, least_risk, bot, kind, exact };
    match kind {
        MoveKind::Safe => Judgement::Safe,
        MoveKind::Fatal => Judgement::ProvenMine,
        MoveKind::NeedlessGuess => Judgement::NeedlessGuess { risk, safe: safest, exact },
        MoveKind::FiftyFifty => {
            forced(GuessKind::FiftyFifty, (least_risk > 0.0).then(ask_bot).flatten())
        }
        MoveKind::ForcedGuess => {
            let bot = ask_bot();
            let is_not_bots = bot.is_some_and(|bot| cells != [bot]);
            // Nobody is blamed on an estimate.
            let is_poor = exact && is_not_bots && risk - least_risk > POOR_MARGIN;
            forced(if is_poor { GuessKind::Poor } else { GuessKind::Reasonable }, bot)
        }
    }
}
