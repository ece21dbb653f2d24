//! Other programs' replays from the outside: opening, measuring, converting and writing them.
#![allow(clippy::unwrap_used)]

mod files;
mod import;
mod mutation;
mod opening;
mod reading;
mod samples;
mod sound;
mod toollib;
mod writing;

use buscaminas_core::replay::Replay;
use buscaminas_core::rules::Dice;
use buscaminas_core::session::Clicks;
use buscaminas_core::store::{self, Opened, StoreError};

fn open(file: &[u8]) -> Result<Opened, StoreError> {
    store::open_bytes(file, "file".as_ref())
}

#[track_caller]
fn replay(file: &[u8]) -> Replay {
    open(file).unwrap().replay().unwrap().clone()
}

/// The ending, the time, the solved and whole 3BV, and the left, right and double clicks.
fn figures(replay: &Replay) -> String {
    let stats = replay.stats().unwrap();
    let ending = if stats.won() {
        "won"
    } else if stats.hit_mine() {
        "lost"
    } else {
        "open"
    };
    let (Clicks { left, right, double }, millis) = (stats.clicks, stats.time.as_millis());
    format!(
        "{ending} {millis}ms {}/{} {left}+{right}+{double}",
        stats.solved_bbbv, stats.census.bbbv
    )
}

#[track_caller]
fn assert_refused(file: &[u8], name: &str, words: &str) {
    let error = store::open_bytes(file, name.as_ref()).map(|opened| opened.format).unwrap_err();
    assert!(error.to_string().contains(words), "{file:?} gave: {error}");
}

fn below(dice: &mut Dice, bound: usize) -> usize {
    dice.below(bound as u32) as usize
}
