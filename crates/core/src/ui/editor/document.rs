//! A draft with the file that it belongs to.

use std::path::{Path, PathBuf};

use crate::editor::Editor;
use crate::map::{Format, Map};
use crate::store::KeptDraft;
use crate::text::Text;
use crate::tr;

/// A map being edited. The default is a new one.
#[derive(Debug, Default)]
pub struct Document {
    pub(super) editor: Box<Editor>,
    /// The file that Save writes to without asking.
    pub(super) path: Option<PathBuf>,
}

impl Document {
    /// A copy of `map` that has no file yet. That of a bundled map does not pose as the original.
    pub fn copy_of(map: &Map, text: Text) -> Self {
        let mut draft = map.to_draft();
        if text.map_blurb(map).is_some() {
            draft.name = tr!(text, "editor-copy-name", name = text.map_name(map));
            draft.author.clear();
        }
        Self { editor: Editor::new(draft).into(), path: None }
    }

    /// The `map` read from `path`. Save goes back there only if its format can hold any map.
    pub fn from_file(map: &Map, path: &Path) -> Self {
        Self { editor: Editor::new(map.to_draft()).into(), path: if_lossless(path) }
    }

    /// The map's name, or words for having none.
    pub fn title(&self, text: Text) -> String {
        match self.editor.draft().name.trim() {
            "" => tr!(text, "title-unnamed-map"),
            name => name.into(),
        }
    }

    /// Whether it is saved, and where. `None` for an untouched map that has no file.
    pub fn save_state(&self, text: Text) -> Option<String> {
        if self.editor.has_unsaved_changes() {
            return Some(tr!(text, "editor-unsaved"));
        }
        let file = Path::new(self.path.as_ref()?.file_name()?);
        Some(tr!(text, "editor-saved-in", file = file.display()))
    }

    pub(super) fn recovered(KeptDraft { draft, file, .. }: KeptDraft) -> Self {
        Self { editor: Editor::unsaved(draft).into(), path: file }
    }

    pub(super) fn to_kept(&self) -> KeptDraft {
        KeptDraft::new(self.editor.draft().clone(), self.path.clone())
    }

    pub(super) fn mark_saved_in(&mut self, path: &Path) {
        self.editor.mark_saved();
        self.path = if_lossless(path);
    }
}

fn if_lossless(path: &Path) -> Option<PathBuf> {
    (Format::from_extension(path.extension()?.to_str()?)? == Format::Ron).then(|| path.into())
}
