//! What one move was worth, and why a game was lost.

use super::Outcome;
use crate::rules::{Coord, Ending, Tile};
use crate::session::{Ruling, Session};
use crate::solver::Hint;

/// What a move was worth. A chord's risk is the chance that any cell it opens is a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    /// It was proven safe.
    Safe,
    /// Nothing was proven safe, or it was a 50/50 that no other move could ever settle.
    #[non_exhaustive]
    ForcedGuess {
        /// The chance of a mine that was taken.
        risk: f64,
        /// The least chance on offer.
        least_risk: f64,
        /// The cell that the bot would have guessed, and so a hint too.
        bot: Option<Coord>,
        /// How well it was chosen.
        kind: GuessKind,
        /// See [`Judgement::is_exact`].
        exact: bool,
    },
    /// It was a guess, while another cell was proven safe.
    #[non_exhaustive]
    NeedlessGuess {
        /// The chance of a mine that was taken.
        risk: f64,
        /// A cell that was proven safe: the nearest or, if the move was fatal, the simplest.
        safe: Coord,
        /// See [`Judgement::is_exact`].
        exact: bool,
    },
    /// The numbers proved that it would set off a mine.
    ProvenMine,
}

/// How well a forced guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GuessKind {
    /// It was the bot's guess, or not shown to be over ten points riskier than the safest.
    Reasonable,
    /// It was over ten points riskier than the safest, and not the bot's guess.
    Poor,
    /// A safer move existed, but this 50/50 had to be taken some time.
    FiftyFifty,
}

impl Judgement {
    /// Whether it was a [`GuessKind::Poor`] guess.
    pub fn is_poor(self) -> bool {
        matches!(self, Self::ForcedGuess { kind: GuessKind::Poor, .. })
    }

    /// Whether it rests on proofs and exact counts. If not, the position was too tangled: the
    /// risks are estimates, and a safe cell may have been overlooked.
    pub fn is_exact(self) -> bool {
        match self {
            Self::Safe | Self::ProvenMine => true,
            Self::ForcedGuess { exact, .. } | Self::NeedlessGuess { exact, .. } => exact,
        }
    }
}

/// What a chord that exploded got wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongFlag {
    /// The first flag beside the number that stood on a safe cell.
    pub flag: Coord,
    /// The mine that went off.
    pub mine: Coord,
}

impl WrongFlag {
    /// That of the chord that has just lost `session`, if one has.
    pub(super) fn of(session: &Session) -> Option<Self> {
        let game = session.game();
        let Ending::Exploded { mine, chord } = game.ending()? else { return None };
        let flag = game.size().neighbours(chord?).find(|&at| game.tile(at) == Tile::WrongFlag)?;
        Some(Self { flag, mine })
    }
}

/// Why a game was lost.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Postmortem {
    /// The fatal move's worth.
    pub judgement: Judgement,
    /// After a mistake, the simplest safe move that was on offer, with its reason.
    pub missed: Option<Hint>,
    /// If the move opened a proven mine, that mine with its reason.
    pub proof: Option<Hint>,
    /// Set if the move was a chord.
    pub wrong_flag: Option<WrongFlag>,
    /// What the game's rule for guesses had to do with it, if anything.
    pub ruling: Option<Ruling>,
}

impl Postmortem {
    /// [`Outcome::BadLuck`] after a forced guess, a poor one too, and [`Outcome::Mistake`] after
    /// anything else.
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

    /// The safe move that was missed, if it is a deduction that the player could go back and find.
    pub(crate) fn safe_move_to_find(&self) -> Option<&Hint> {
        self.missed.as_ref().filter(|hint| hint.pattern().is_some())
    }

    /// The reason whose numbers to highlight: why the cell was a mine, or else why another was safe.
    pub fn evidence(&self) -> Option<&Hint> {
        self.proof.as_ref().or(self.missed.as_ref())
    }
}
