//! Other programs' replays from the outside: opening, measuring, converting and writing them.
#![allow(clippy::unwrap_used)]

mod samples;
