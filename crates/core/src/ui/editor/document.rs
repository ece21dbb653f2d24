//! A draft with the file that it belongs to.

use std::path::{Path, PathBuf};

use crate::editor::Editor;
use crate::map::{Draft, Format, Map};
use crate::store::KeptDraft;
use crate::text::Text;
use crate::tr;

/// A map being edited. The default is a new one.
#[derive(Debug, Default)]
pub(super) struct Document {
    pub(super) editor: Editor,
    /// The file that Save writes to without asking.
    pub(super) path: Option<PathBuf>,
    pub(super) origin: Origin,
}

/// Where a document comes from, until it is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    #[default]
    Ordinary,
    /// Its file does not exist yet.
    MissingFile,
    /// An earlier run left it unsaved.
    Recovered,
}

impl Document {
    pub(super) fn new(draft: Draft, path: Option<PathBuf>) -> Self {
        Self { editor: Editor::new(draft), path, origin: Origin::Ordinary }
    }

    pub(super) fn to_be_saved_in(file: PathBuf) -> Self {
        Self { path: Some(file), origin: Origin::MissingFile, ..Self::default() }
    }

    /// A copy of `map` that has no file yet. That of a bundled map does not pose as the original.
    pub(super) fn copy_of(map: &Map, text: Text) -> Self {
        let mut draft = map.to_draft();
        if text.bundled(map.name(), map.author()).is_some() {
            draft.name = tr!(text, "editor-copy-name", name = text.map_name(map));
            draft.author.clear();
        }
        Self::new(draft, None)
    }

    /// The `map` read from `path`. Save goes back there only if its format can hold any map.
    pub(super) fn from_file(map: &Map, path: &Path) -> Self {
        Self::new(map.to_draft(), if_lossless(path))
    }

    pub(super) fn recovered(KeptDraft { draft, file, .. }: KeptDraft) -> Self {
        Self { editor: Editor::unsaved(draft), path: file, origin: Origin::Recovered }
    }

    pub(super) fn to_kept(&self) -> KeptDraft {
        KeptDraft::new(self.editor.draft().clone(), self.path.clone())
    }

    pub(super) fn mark_saved_in(&mut self, path: &Path) {
        self.editor.mark_saved();
        self.origin = Origin::Ordinary;
        self.path = self.path.take().filter(|own| own == path).or_else(|| if_lossless(path));
    }
}

fn if_lossless(path: &Path) -> Option<PathBuf> {
    (Format::from_extension(path.extension()?.to_str()?)? == Format::Ron).then(|| path.into())
}
