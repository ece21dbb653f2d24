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
    /// Such a board, dealt to have this grade.
    Logic(Grade),
    /// A rule for guesses other than luck.
    Guesses(GuessRule),
    /// Flags can win it.
    Conjecture,
    /// The player had help.
    Assisted,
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
        let variants = [
            self.logic.map(Variant::Logic).or(self.no_guess.then_some(Variant::NoGuess)),
            (!self.guesses.is_luck()).then_some(Variant::Guesses(self.guesses)),
            (self.win == WinRule::Conjecture).then_some(Variant::Conjecture),
            self.assisted.then_some(Variant::Assisted),
        ];
        variants.into_iter().flatten().collect()
    }
}
