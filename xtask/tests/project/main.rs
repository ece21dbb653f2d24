//! What holds for the workspace as a whole.

#![allow(clippy::unwrap_used)]

mod course;
mod front_ends;
#[allow(dead_code, reason = "these learners need no chances")]
#[path = "../../../crates/core/tests/ui/learner.rs"]
mod learner;
mod manual;
mod messages;
mod modules;

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The files below `folder` with `extension`, in order of their paths.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}
