//! Reading and analysing replays, in the formats that ms_toollib reads too.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::Shell;

use super::programs::{Ours, Toollib};
use super::{Line, duration, files_named};

const REPEATS: usize = 9;

/// The sum of each file's median time. One long game can outweigh the rest, so the file that
/// goes worst for us is shown as well.
pub(super) fn measure(sh: &Shell, ours: &Ours, folder: &Path) -> Result<Line> {
    let is_replay = |name: &str| [".avf", ".evf", ".rmv"].iter().any(|end| name.ends_with(end));
    let files = files_named(folder, is_replay);
    ensure!(!files.is_empty(), "no replay in {}: name a folder with --replays", folder.display());
    let toollib = Toollib::find(sh)?;
    let (mut our_time, mut their_time, mut worst) = (0.0, 0.0, f64::INFINITY);
    for file in &files {
        let (ours, theirs) = (ours.replay(file, REPEATS)?, toollib.replay(file, REPEATS)?);
        our_time += ours;
        their_time += theirs;
        worst = worst.min(theirs / ours);
    }
    let work = format!("Reading and analysing {} replays in all", files.len());
    let other =
        format!("ms_toollib {} (least ratio on one file: {worst:.1}×)", duration(their_time));
    Ok(Line::race(work, our_time, (other, their_time), 3.0))
}
