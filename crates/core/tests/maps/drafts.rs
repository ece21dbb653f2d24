//! The unsaved work of editors, kept on disk. Dropping a slot stands for a crash.

use std::fs;
use std::path::PathBuf;

use buscaminas_core::map::Draft;
use buscaminas_core::rules::Coord;
use buscaminas_core::store::{KeptDraft, Store};

use crate::store::home;

fn named(name: &str) -> KeptDraft {
    let mut draft = Draft::default();
    draft.name = name.into();
    KeptDraft::new(draft, None)
}

/// What that many editors, all open at once, find when they start.
fn recovered<const EDITORS: usize>(store: &Store) -> [Option<KeptDraft>; EDITORS] {
    let mut slots = [(); EDITORS].map(|()| store.draft_slot());
    slots.each_mut().map(|slot| slot.recover().expect("a draft is readable"))
}

fn leave_behind(store: &Store, text: &str) -> PathBuf {
    let folder = store.data_folder().expect("there is a home").join("drafts");
    fs::create_dir_all(&folder).expect("the home can be written");
    fs::write(folder.join("1.ron"), text).expect("the home can be written");
    folder.join("1.ron")
}

#[test]
fn an_unplayable_draft_is_kept_until_it_is_cleared() {
    let (_folder, store) = home();
    let mut kept = named("Half \"(\n");
    kept.draft.start = Some(Coord::new(0, 0));
    kept.draft.mines.as_mut_slice().fill(true);
    store.draft_slot().keep(&kept).unwrap();
    let mut slot = store.draft_slot();
    assert_eq!(slot.recover(), Ok(Some(kept)));
    slot.clear().unwrap();
    assert_eq!(recovered(&store), [None]);
}

#[test]
fn a_draft_remembers_its_file_from_any_folder() {
    let (_folder, store) = home();
    store.draft_slot().keep(&KeptDraft::new(Draft::default(), Some("cat.ron".into()))).unwrap();
    let file = Some(std::env::current_dir().unwrap().join("cat.ron"));
    assert_eq!(recovered(&store), [Some(KeptDraft::new(Draft::default(), file))]);
}

#[cfg(unix)]
#[test]
fn a_draft_is_kept_even_if_the_name_of_its_file_cannot_be() {
    use std::os::unix::ffi::OsStrExt;
    let (_folder, store) = home();
    let file = Some(std::ffi::OsStr::from_bytes(b"\xff.ron").into());
    store.draft_slot().keep(&KeptDraft::new(named("Odd").draft, file)).unwrap();
    assert_eq!(recovered(&store), [Some(named("Odd"))]);
}

#[test]
fn editors_that_are_open_at_once_leave_each_other_s_drafts_alone() {
    let (_folder, store) = home();
    let mut slots = ["First", "Second", "Third"].map(|name| {
        let mut slot = store.draft_slot();
        assert_eq!(slot.recover(), Ok(None));
        slot.keep(&named(name)).unwrap();
        slot
    });
    slots[1].clear().unwrap();
    drop(slots);
    assert_eq!(recovered(&store), [Some(named("First")), Some(named("Third")), None]);
}

#[test]
fn a_draft_left_behind_is_not_replaced_by_an_editor_that_was_already_open() {
    let (_folder, store) = home();
    let mut survivor = store.draft_slot();
    store.draft_slot().keep(&named("Crashed")).unwrap();
    survivor.keep(&named("Alive")).unwrap();
    assert_eq!(recovered(&store), [Some(named("Crashed")), None]);
}

#[test]
fn a_newer_draft_is_named_and_left_alone_and_hides_no_other() {
    let (_folder, store) = home();
    let newer = "Draft(version: 99, hexagons: true)";
    let path = leave_behind(&store, newer);
    let mut slot = store.draft_slot();
    assert!(slot.recover().unwrap_err().to_string().contains("version 99"));
    slot.clear().unwrap();
    slot.keep(&named("Ours")).unwrap();
    drop(slot);
    assert_eq!(recovered(&store), [Some(named("Ours"))]);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_damaged_draft_is_set_aside_and_reported_once() {
    let (_folder, store) = home();
    let damaged = "Draft(version: 1, map: Map(";
    let aside = leave_behind(&store, damaged).with_extension("ron.damaged-1");
    assert!(store.draft_slot().recover().unwrap_err().to_string().contains("1.ron.damaged-1"));
    assert_eq!(recovered(&store), [None]);
    assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
}
