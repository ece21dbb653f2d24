//! What can be worked out from a [`Position`]: only what the player sees, and never the flags.
//!
//! | To | Call |
//! |---|---|
//! | ask about a game in play, or whether a guess is forced | [`Knowledge`] |
//! | find the chance of a mine in each cell | [`probabilities`] |
//! | get a move with its reason and [`Pattern`] | [`hint()`], [`safe_move`] |
//! | pose a puzzle, or show that an answer is wrong | [`Puzzle`], [`disprove`] |
//! | get the bot's move and its [`Motive`] | [`best_move`], [`simulate`] |
//! | deal a board that needs no guess | [`no_guess`], [`graded`], [`daily`] |
//! | judge, [`Grade`] or mend a layout | [`verdict()`], [`find_start`], [`make_solvable`] |

mod assessment;
mod bot;
mod disproof;
mod generate;
mod give;
mod grade;
mod hint;
mod knowledge;
mod logic;
mod mend;
mod observer;
mod odds;
mod position;
mod puzzle;
mod simulation;
mod start;
mod suspects;
mod tracker;
mod verdict;

pub use assessment::{Assessment, MoveKind};
pub(crate) use bot::SAME_RISK;
pub use bot::{Advice, Effort, Motive, best_move};
pub use disproof::{Disproof, Flaw, Limit, disprove};
pub use generate::{NoBoard, daily, graded, has_crowded_edges, no_guess};
pub(crate) use give::cells_to_give;
pub use grade::Grade;
pub use hint::{Claim, Focus, Form, Hint, HintKind, Pattern, hint, safe_move};
pub(crate) use hint::{Clue, Count, Overlap, Reason, Refutation, Wall, about, next_step};
pub use knowledge::Knowledge;
pub use logic::Technique;
pub use mend::make_solvable;
pub(crate) use mend::move_mines;
pub(crate) use observer::Observer;
pub use odds::{Clash, Probabilities, probabilities};
pub(crate) use odds::{NoLayout, Wanted, redraw};
pub use position::Position;
pub use puzzle::{Puzzle, PuzzleRequest, Skill};
pub use simulation::{Score, Simulation, simulate};
pub use start::find_start;
pub(crate) use start::{Start, best_start};
pub(crate) use suspects::suspects;
pub(crate) use tracker::Tracker;
pub(crate) use verdict::verdict_from;
pub use verdict::{Difficulty, Fairness, Verdict, verdict};
