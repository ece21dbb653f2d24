//! What can be worked out from a [`Position`]: only what the player sees, and never the flags.

mod position;

pub use position::Position;
