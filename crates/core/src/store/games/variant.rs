//! What sets a game apart from the usual one on its board.

use super::{Entry, Group, GroupBoard};
use crate::rules::{GuessRule, WinRule};
use crate::session::Title;
use crate::solver::Grade;

/// One way in which a game differs from the usual one on its board. Each has records of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// A random board that needs no guess. That goes without saying for the daily board.
    NoGuess,
    /// Flags can win it.
    Conjecture,
    /// The player had help.
    Assisted,
    // Programs may cast these to numbers, so new ones go last and hold no data.
    /// A no-guess board, dealt to be [`Grade::Easy`].
    EasyLogic,
    /// One dealt to be [`Grade::Medium`].
    MediumLogic,
    /// One dealt to be [`Grade::Hard`].
    HardLogic,
    /// One dealt to be [`Grade::Evil`].
    EvilLogic,
    /// Played under [`GuessRule::Fair`].
    FairGuesses,
    /// Played under [`GuessRule::Strict`].
    StrictGuesses,
}

impl Entry {
    /// What sets this game apart.
    pub fn variants(&self) -> Vec<Variant> {
        let &Self { logic, guesses, win, assisted, .. } = self;
        let no_guess = self.no_guess && matches!(self.title, Title::Random(_));
        Traits { no_guess, logic, guesses, win, assisted }.variants()
    }
}

impl Group {
    /// What sets these games apart.
    pub fn variants(&self) -> Vec<Variant> {
        let &Self { logic, guesses, win, assisted, .. } = self;
        let no_guess = self.no_guess && matches!(self.board, GroupBoard::Random(_));
        Traits { no_guess, logic, guesses, win, assisted }.variants()
    }
}

struct Traits {
    no_guess: bool,
    logic: Option<Grade>,
    guesses: GuessRule,
    win: WinRule,
    assisted: bool,
}

impl Traits {
    fn variants(self) -> Vec<Variant> {
        let logic = self.logic.map(|grade| match grade {
            Grade::Easy => Variant::EasyLogic,
            Grade::Medium => Variant::MediumLogic,
            Grade::Hard => Variant::HardLogic,
            Grade::Evil => Variant::EvilLogic,
        });
        let guesses = match self.guesses {
            GuessRule::Luck => None,
            GuessRule::Fair => Some(Variant::FairGuesses),
            GuessRule::Strict => Some(Variant::StrictGuesses),
        };
        let variants = [
            logic.or(self.no_guess.then_some(Variant::NoGuess)),
            guesses,
            (self.win == WinRule::Conjecture).then_some(Variant::Conjecture),
            self.assisted.then_some(Variant::Assisted),
        ];
        variants.into_iter().flatten().collect()
    }
}
