//! Going through many files, where a bad one is reported and does not stop the rest.

use std::path::{Path, PathBuf};

use buscaminas_core::job::Progress;
use buscaminas_core::{store, tr};

use crate::failure::{Failure, Result};
use crate::output::{Meter, Output};

/// Serves each file of `paths`, a folder standing for the files in it.
pub(super) fn for_each_file(
    paths: &[PathBuf],
    out: &mut Output,
    mut serve: impl FnMut(&Path, &mut Output) -> Result,
) -> Result {
    let files: Vec<PathBuf> = paths.iter().flat_map(|path| files_under(path)).collect();
    let meter = Meter::new(&tr!(out.text, "batch-reading", count = files.len()), out.look);
    let mut bad = 0;
    for (done, file) in files.iter().enumerate() {
        meter.show(done as f32 / files.len() as f32);
        // What a file prints is held back, so that the bar stays up while it is worked on.
        let mut held = Vec::new();
        let outcome = if file.is_dir() {
            Err(Failure::Unserved(tr!(out.text, "batch-no-files", path = file.display())))
        } else {
            serve(file, &mut Output::new(&mut held, out.look, out.text))
        };
        meter.aside(|| {
            if let Some(message) = outcome.err().and_then(|failure| failure.message(out.text)) {
                out.warn(&message);
                bad += 1;
            }
            out.verbatim(&String::from_utf8_lossy(&held))?;
            out.flush()
        })?;
    }
    match bad {
        0 => Ok(()),
        _ if files.len() == 1 => Err(Failure::Reported),
        _ => Err(Failure::Unserved(tr!(out.text, "batch-bad", bad = bad, count = files.len()))),
    }
}

/// The files in a folder and below it. A folder with none stands for itself.
fn files_under(path: &Path) -> Vec<PathBuf> {
    let files = store::files_under(path, &Progress::default());
    if files.is_empty() { vec![path.into()] } else { files }
}
