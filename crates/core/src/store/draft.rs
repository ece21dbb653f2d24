//! The maps being edited, kept so that they survive a crash.
//!
//! Each editor has a numbered file in the `drafts` folder, and holds a lock beside it. The system
//! frees the lock when the program ends, however it ends, so a draft with a free lock was left behind.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::board_file::extension;
use super::{Store, StoreError, disk};
use crate::map::{Draft, formats, versioned};

/// The latest version that this release reads. A draft has the version of its map.
const VERSION: u32 = formats::ron::VERSION;

/// One editor's place for its unsaved work, which no other editor reads or writes meanwhile.
///
/// ```
/// use buscaminas_core::map::Draft;
/// use buscaminas_core::store::{KeptDraft, Store};
///
/// let folder = tempfile::tempdir()?;
/// let store = Store::at(folder.path());
/// let kept = KeptDraft::new(Draft::default(), None);
///
/// let mut slot = store.draft_slot();
/// slot.keep(&kept)?;
/// assert_eq!(store.draft_slot().recover()?, None);
/// drop(slot);
/// assert_eq!(store.draft_slot().recover()?, Some(kept));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct DraftSlot {
    store: Store,
    /// `None` while it holds no draft.
    claim: Option<Claim>,
}

/// What an editor needs to go on where it stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeptDraft {
    /// The map, playable or not.
    pub draft: Draft,
    /// The file that it is to be saved in. A path that is not Unicode is forgotten.
    pub file: Option<PathBuf>,
}

impl KeptDraft {
    /// A draft, with its file if it has one yet.
    pub fn new(draft: Draft, file: Option<PathBuf>) -> Self {
        Self { draft, file }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Draft", deny_unknown_fields)]
struct DraftFile {
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    /// Written as in a map file.
    map: Box<RawValue>,
}

/// The sole right to a draft's path, until this is dropped.
#[derive(Debug)]
struct Claim {
    path: PathBuf,
    lock: File,
}

impl Store {
    /// An empty slot, for an editor that is starting.
    pub fn draft_slot(&self) -> DraftSlot {
        DraftSlot { store: self.clone(), claim: None }
    }

    fn drafts_folder(&self) -> Result<PathBuf, StoreError> {
        Ok(self.data_folder()?.join("drafts"))
    }
}

impl DraftSlot {
    /// Takes over a draft that an editor left behind. Any others wait for other slots.
    ///
    /// Fails if there are only unreadable ones. A damaged one is then set aside, to be reported
    /// once, and one from a later release stays as it is.
    pub fn recover(&mut self) -> Result<Option<KeptDraft>, StoreError> {
        self.recover_if(|_| true)
    }

    /// As [`DraftSlot::recover`], but only a draft that is to be saved in `file`.
    pub(crate) fn recover_for(&mut self, file: &Path) -> Result<Option<KeptDraft>, StoreError> {
        let file = std::path::absolute(file).ok();
        self.recover_if(|kept| kept.file.is_some() && kept.file == file)
    }

    fn recover_if(
        &mut self,
        is_wanted: impl Fn(&KeptDraft) -> bool,
    ) -> Result<Option<KeptDraft>, StoreError> {
        let Ok(folder) = self.store.drafts_folder() else { return Ok(None) };
        let mut unreadable = None;
        let is_draft = |path: &PathBuf| extension(path) == Some("ron");
        for path in disk::files_in(&folder)?.into_iter().filter(is_draft) {
            let Some(claim) = Claim::try_new(path)? else { continue };
            match read(&claim.path) {
                Ok(Some(kept)) if is_wanted(&kept) => {
                    self.claim = Some(claim);
                    return Ok(Some(kept));
                }
                Ok(_) => {}
                Err(error) => unreadable = Some((claim, error)),
            }
        }
        let Some((claim, error)) = unreadable else { return Ok(None) };
        disk::refuse_newer(&claim.path, VERSION)?;
        Err(read(&disk::set_aside(&claim.path, &[])?).err().unwrap_or(error))
    }

    /// Writes `kept` in place of what the slot held.
    pub fn keep(&mut self, kept: &KeptDraft) -> Result<(), StoreError> {
        let claim = match self.claim.take() {
            Some(claim) => claim,
            None => Claim::first_unused(&self.store.drafts_folder()?)?,
        };
        disk::save_versioned(&self.claim.insert(claim).path, &write(kept), VERSION)
    }

    /// Forgets what the slot held.
    pub fn clear(&mut self) -> Result<(), StoreError> {
        self.claim.as_ref().map_or(Ok(()), |claim| disk::remove_if_there(&claim.path))?;
        self.claim = None;
        Ok(())
    }
}

impl Claim {
    /// `None` if another slot has `path`.
    fn try_new(path: PathBuf) -> Result<Option<Self>, StoreError> {
        // Lock files are reused and never deleted: deleting one could let two editors lock a name.
        let lock_path = path.with_extension("lock");
        let lock = File::options().write(true).create(true).truncate(false).open(&lock_path);
        let lock = lock.map_err(|error| StoreError::Write(lock_path, error.into()))?;
        Ok(match lock.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            // On a disk that has no locks, an unguarded draft is better than none.
            Ok(()) | Err(TryLockError::Error(_)) => Some(Self { path, lock }),
        })
    }

    fn first_unused(folder: &Path) -> Result<Self, StoreError> {
        disk::make_folder(folder)?;
        let mut number = 0_u64;
        loop {
            number += 1;
            let claim = Self::try_new(folder.join(format!("{number}.ron")))?;
            if let Some(claim) = claim.filter(|claim| !claim.path.exists()) {
                return Ok(claim);
            }
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // Closing alone would leave it locked while a child process that is starting shares it.
        let _ = self.lock.unlock();
    }
}

fn read(path: &Path) -> Result<Option<KeptDraft>, StoreError> {
    let Some(text) = disk::read_text_if_there(path)? else { return Ok(None) };
    let DraftFile { file, map, .. } =
        versioned::read(&text, VERSION).map_err(|error| StoreError::Ron(path.into(), error))?;
    let draft = formats::ron::read_draft(map.get_ron())
        .map_err(|error| StoreError::Board(path.into(), error))?;
    Ok(Some(KeptDraft { draft, file: file.map(PathBuf::from) }))
}

fn write(KeptDraft { draft, file }: &KeptDraft) -> String {
    // The next run may start in another folder.
    let file = file.as_ref().and_then(|file| std::path::absolute(file).ok());
    let map = formats::ron::write(draft).trim_end().replace('\n', "\n    ");
    versioned::write(&DraftFile {
        version: draft.version(),
        file: file.and_then(|file| file.into_os_string().into_string().ok()),
        map: RawValue::from_boxed_ron(map.into()).expect("a map file is RON"),
    })
}
