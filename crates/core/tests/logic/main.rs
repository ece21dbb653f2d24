//! Hints, no-guess boards and verdicts, checked against brute force and the exact probabilities.

#![allow(clippy::unwrap_used)]

mod boards;
mod giving;
mod graded;
mod hints;
mod maps;
mod puzzles;
mod support;
mod wording;
