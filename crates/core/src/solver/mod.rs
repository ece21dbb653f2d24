//! What can be worked out from a [`Position`]: only what the player sees, and never the flags.

mod bot;
mod generate;
mod hint;
mod logic;
mod mend;
mod odds;
mod position;
mod simulation;
mod start;
mod verdict;

pub use bot::{Advice, Effort, best_move};
pub use generate::{NoBoard, no_guess};
pub(crate) use hint::{Clue, Count, Reason, Refutation};
pub use hint::{Hint, HintKind, hint};
pub use mend::make_solvable;
pub use odds::{Clash, Probabilities, probabilities};
pub use position::Position;
pub use simulation::{Score, Simulation, simulate};
pub use start::find_start;
pub use verdict::{Difficulty, Fairness, Verdict, verdict};
#[doc(hidden)]
pub use {bot::Motive, generate::daily, hint::safe_move, logic::Technique};
