//! What can be worked out from a [`Position`]: only what the player sees, and never the flags.

mod bot;
mod odds;
mod position;
mod simulation;

pub use bot::{Advice, Effort, Motive, best_move};
pub use odds::{Clash, Probabilities, probabilities};
pub use position::Position;
pub use simulation::{Score, Simulation, simulate};
