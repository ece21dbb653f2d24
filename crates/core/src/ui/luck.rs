//! The one question that a player is asked about the rules: how much luck?

use crate::rules::GuessRule;
use crate::session::{Board, Options, Title, View};
use crate::text::{Say, Text};
use crate::tr;

/// An answer to "how much luck?". Each stands for the usual choice of several [`Options`], whose
/// rarer combinations are in the settings. [`Say`] gives its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Luck {
    /// A guess may be needed, and may explode.
    Classic,
    /// [`GuessRule::Fair`].
    Fair,
    /// [`GuessRule::Strict`].
    Strict,
    /// Boards that logic alone can clear.
    NoGuess,
}

/// The control that shows the answer for the next random board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LuckControl {
    /// The answer to tick.
    pub chosen: Luck,
    /// Its name, or that of the rarer combination in the settings.
    pub label: String,
    /// Whether the game on the board began under it too.
    pub is_in_force: bool,
}

impl Luck {
    /// Every answer, the most luck first.
    pub const ALL: &[Self] = &[Self::Classic, Self::Fair, Self::Strict, Self::NoGuess];

    /// The answer that is nearest to `options`.
    pub fn of(options: Options) -> Self {
        match options.guesses {
            _ if options.no_guess => Self::NoGuess,
            GuessRule::Luck => Self::Classic,
            GuessRule::Fair => Self::Fair,
            GuessRule::Strict => Self::Strict,
        }
    }

    /// What `options` come to, in two or three words.
    pub fn label(options: Options, text: Text) -> String {
        let grade = options.logic.map(|grade| text.say(&grade));
        match (Self::of(options), grade, options.guesses) {
            (Self::NoGuess, Some(grade), GuessRule::Strict) => {
                tr!(text, "luck-graded-strict", grade = grade)
            }
            (Self::NoGuess, Some(grade), _) => tr!(text, "luck-graded", grade = grade),
            (Self::NoGuess, None, GuessRule::Strict) => tr!(text, "luck-no-guess-strict"),
            (luck, ..) => text.say(&luck),
        }
    }

    /// What it means for the player, in one line.
    pub fn explain(self, text: Text) -> String {
        match self {
            Self::Classic => tr!(text, "luck-classic-line"),
            Self::Fair => tr!(text, "luck-fair-line"),
            Self::Strict => tr!(text, "luck-strict-line"),
            Self::NoGuess => tr!(text, "luck-no-guess-line"),
        }
    }

    /// Makes this the answer of `options`. If it is already, what the settings add to it stays.
    pub(super) fn apply(self, options: &mut Options) {
        if self != Self::of(*options) {
            options.no_guess = self == Self::NoGuess;
            options.guesses = match self {
                Self::Classic | Self::NoGuess => GuessRule::Luck,
                Self::Fair => GuessRule::Fair,
                Self::Strict => GuessRule::Strict,
            };
        }
    }
}

impl LuckControl {
    /// The control for the `next` game's options, unless the board in `view` is not a random one.
    pub(super) fn new(next: Options, view: View<'_>, text: Text) -> Option<Self> {
        let Title::Random(spec) = view.title() else { return None };
        let luck = |options: Options| (options.no_guess, options.logic, options.guesses);
        let is_in_force = luck(next.on(&Board::Random(spec))) == luck(view.options());
        Some(Self { chosen: Luck::of(next), label: Luck::label(next, text), is_in_force })
    }
}

impl Say for Luck {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Classic => text.say(&GuessRule::Luck),
            Self::Fair => text.say(&GuessRule::Fair),
            Self::Strict => text.say(&GuessRule::Strict),
            Self::NoGuess => tr!(text, "do-no-guess"),
        }
    }
}
