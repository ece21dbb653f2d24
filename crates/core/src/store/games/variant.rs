//! What sets a game apart from the usual one on its board.

use super::{Entry, Group, GroupBoard};
use crate::rules::WinRule;
use crate::session::Title;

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
}

impl Entry {
    /// What sets this game apart.
    pub fn variants(&self) -> Vec<Variant> {
        let is_random = matches!(self.title, Title::Random(_));
        Traits { no_guess: self.no_guess && is_random, win: self.win, assisted: self.assisted }
            .variants()
    }
}

impl Group {
    /// What sets these games apart.
    pub fn variants(&self) -> Vec<Variant> {
        let is_random = matches!(self.board, GroupBoard::Random(_));
        Traits { no_guess: self.no_guess && is_random, win: self.win, assisted: self.assisted }
            .variants()
    }
}

struct Traits {
    no_guess: bool,
    win: WinRule,
    assisted: bool,
}

impl Traits {
    fn variants(self) -> Vec<Variant> {
        let variants = [
            self.no_guess.then_some(Variant::NoGuess),
            (self.win == WinRule::Conjecture).then_some(Variant::Conjecture),
            self.assisted.then_some(Variant::Assisted),
        ];
        variants.into_iter().flatten().collect()
    }
}
