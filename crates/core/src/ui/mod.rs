//! What each screen holds and what each action does there, for every front end.

pub mod editor;
mod message;

pub use message::{Message, Tone};
