//! Words for what came of an import.

use super::{Say, Text};
use crate::store::{ImportEnding, ImportReport};
use crate::tr;

/// The counts, on a line each. Why a file was bad or the import failed is left to the caller.
impl Say for ImportReport {
    fn say(&self, text: Text) -> String {
        let Self { imported, duplicates, other_files, .. } = *self;
        let bad_files = self.bad_files.len();
        let sentences = [
            Some(tr!(text, "import-imported", count = imported)),
            (duplicates > 0).then(|| tr!(text, "import-duplicates", count = duplicates)),
            (other_files > 0).then(|| tr!(text, "import-other-files", count = other_files)),
            (bad_files > 0).then(|| tr!(text, "import-bad-files", count = bad_files)),
            (self.ending != ImportEnding::Finished).then(|| tr!(text, "import-stopped")),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}
