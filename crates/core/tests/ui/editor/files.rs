//! Saving and opening maps, and the question before changes are lost.

use std::fs;

use buscaminas_core::store::{DiskFault, Overwrite};
use buscaminas_core::ui::editor::{Action, Changes, Destination, Dialog, Document, Event};

use super::{Author, asked, document, english, said, saved_mines};
use crate::support::Home;

#[test]
fn save_asks_for_a_place_only_the_first_time() {
    let home = Home::new();
    let mut author = Author::with_changes(&home);
    assert!(matches!(asked(author.perform(Action::Save)), Some(Dialog::SaveAs(_))));
    author.save_as("Two in a row", Destination::Library).unwrap();
    assert_eq!(author.editor.document().title(english()), "Two in a row");
    author.perform(Action::Toggle);
    assert!(asked(author.perform(Action::Save)).is_none());
    assert_eq!(author.save_state(), "Saved in two-in-a-row.ron");
    assert_eq!(saved_mines(&home, "Two in a row"), 1);
}

#[test]
fn a_failed_save_leaves_the_draft_unsaved_and_without_the_new_name() {
    let home = Home::new();
    Author::editing(&home, "*..").save_as("Mine", Destination::Library).unwrap();
    let mut author = Author::with_changes(&home);
    let nowhere = home.folder.path().join("nowhere/map.ron");
    for (place, fault) in [
        (Destination::Library, DiskFault::Exists),
        (Destination::File(&nowhere), DiskFault::NotFound),
    ] {
        assert_eq!(author.save_as("Mine", place).unwrap_err().disk_fault(), Some(&fault));
    }
    assert_eq!(author.editor.editor().draft().name, "");
    assert_eq!((author.save_state(), saved_mines(&home, "Mine")), ("Unsaved changes".into(), 1));
}

#[test]
fn a_file_that_cannot_be_saved_in_is_kept_and_another_is_asked_for() {
    let home = Home::new();
    let (mut author, path) = (Author::editing(&home, "*.."), home.folder.path().join("kept.ron"));
    author.save_as("", Destination::File(&path)).unwrap();
    let newer = fs::read_to_string(&path).unwrap().replace("version: 1", "version: 99");
    fs::write(&path, &newer).unwrap();
    author.perform(Action::Toggle);
    let Some(Dialog::SaveAs(form)) = asked(author.perform(Action::Save)) else { panic!() };
    assert_eq!(form.suggested_file(), path);
    assert!(english().say(&form.failure.unwrap()).contains("99"));
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    assert_eq!(author.save_state(), "Unsaved changes");
}

#[test]
fn a_format_that_leaves_something_out_does_not_count_as_saved() {
    let home = Home::new();
    let (mut author, path) = (Author::with_changes(&home), home.folder.path().join("board.mbf"));
    let events = author.save_as("Named", Destination::File(&path)).unwrap();
    assert!(path.exists() && said(&events).contains("does not keep the name"));
    assert_eq!(author.save_state(), "Unsaved changes");
}

#[test]
fn a_bundled_map_is_edited_as_a_copy() {
    let home = Home::new();
    let classroom = home.store().find_map("classroom").unwrap().map;
    assert_eq!(Document::copy_of(&classroom, english()).title(english()), "Classroom (copy)");
}

#[test]
fn replacing_a_changed_draft_waits_for_an_answer() {
    let home = Home::new();
    let mut author = Author::with_changes(&home);
    author.editor.open(document("..*."));
    let Some(Dialog::Unsaved(question)) = asked(author.settle()) else { panic!() };
    assert_eq!(author.draft(), "**.");
    author.editor.answer(question, Changes::Discard, &author.app);
    assert!(matches!(author.settle()[..], [Event::Opened]));
    assert_eq!(author.draft(), "..*.");
}

#[test]
fn quitting_goes_on_once_the_changes_are_saved() {
    let home = Home::new();
    assert!(Author::editing(&home, "*..").editor.request_quit());
    let mut author = Author::with_changes(&home);
    assert!(!author.editor.request_quit());
    let Some(Dialog::Unsaved(question)) = asked(author.settle()) else { panic!() };
    author.editor.answer(question, Changes::Save, &author.app);
    let Some(Dialog::SaveAs(mut form)) = asked(author.settle()) else { panic!() };
    author.editor.save_as(&mut form, Destination::Library, Overwrite::Refuse, &author.app).unwrap();
    assert!(matches!(author.settle().last(), Some(Event::Quit)));
    assert!(author.editor.request_quit());
    assert_eq!(saved_mines(&home, "map"), 2);
}
