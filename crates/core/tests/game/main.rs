//! The game from the rules up to the app, through the public API: ASCII boards in and out.

#![allow(clippy::unwrap_used)]

mod coaching;
mod dealing;
mod frozen;
mod given;
mod guesses;
mod model;
mod mouse;
mod options;
mod records;
mod replays;
mod resume;
mod rules;
mod seeds;
mod seen;
mod session;
mod settings_file;
mod storage_faults;
mod studies;
mod support;
mod verdicts;
mod zini;
