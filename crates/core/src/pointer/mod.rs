//! The classic mouse: presses and releases in, moves out.
//!
//! A flag goes down on the right button's press, a cell opens on the left button's release, and
//! releasing either of two held buttons chords. The window, the terminal UI and the readers of
//! other programs' replays all use this one machine. A front end hands each [`Input`] and its
//! [`Spot`] to [`App::mouse`](crate::app::App::mouse), and draws the cells that the [`Pointer`]
//! presses.

mod machine;
mod spot;

pub(crate) use machine::NumberClick;
pub use machine::{Button, Input, Pointer};
pub use spot::{Spot, Trace};
