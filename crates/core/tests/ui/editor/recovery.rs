//! A draft outlives a crash.

use std::fs;

use buscaminas_core::ui::Effect;
use buscaminas_core::ui::editor::{Changes, Destination, Dialog, EditorAction as Action};

use super::{Author, asked, english, said, saved_mines};
use crate::support::Home;

fn has_a_draft_waiting(home: &Home) -> bool {
    Author::start(home).editor.editor().has_unsaved_changes()
}

#[test]
fn a_draft_waits_through_runs_that_never_show_it() {
    let home = Home::new();
    drop(Author::with_changes(&home));
    let mut unseen = Author::start(&home);
    assert!(unseen.editor.confirm_quit(english()).is_none());
    unseen.editor.close(&unseen.app);
    drop(unseen);

    let mut author = Author::start(&home);
    assert_eq!(said(&author.editor.enter(&author.app)), "This is the draft that you left unsaved.");
    assert_eq!(author.draft(), "**.");
}

#[test]
fn a_recovered_draft_is_saved_in_the_file_that_it_came_from() {
    let home = Home::new();
    let mut author = Author::editing(&home, "*..");
    author.save_as("Row", Destination::Library).unwrap();
    author.perform(Action::Toggle);
    drop(author);

    let mut author = Author::start(&home);
    author.editor.enter(&author.app);
    author.perform(Action::Save);
    drop(author);
    assert!(saved_mines(&home, "Row") == 2 && !has_a_draft_waiting(&home));
}

#[test]
fn a_discarded_draft_does_not_come_back() {
    let home = Home::new();
    let mut author = Author::with_changes(&home);
    let Some(Dialog::Unsaved(question)) = asked(author.perform(Action::New)) else { panic!() };
    author.editor.answer(question, Changes::Discard, english());
    author.editor.close(&author.app);
    drop(author);
    assert!(!has_a_draft_waiting(&home));
}

#[test]
fn a_second_editor_neither_takes_nor_clears_the_draft_of_the_first() {
    let home = Home::new();
    let first = Author::with_changes(&home);
    assert!(!has_a_draft_waiting(&home));
    let mut second = Author::editing(&home, "....");
    second.perform(Action::Toggle);
    second.perform(Action::Undo);
    drop((first, second));
    assert_eq!(Author::start(&home).draft(), "**.");
}

#[test]
fn a_draft_that_cannot_be_kept_is_warned_of_once_and_until_it_can() {
    let home = Home::new();
    let (mut author, obstacle) = (Author::editing(&home, "*.."), home.folder.path().join("drafts"));
    fs::write(&obstacle, "").unwrap();
    let warning = said(&author.perform(Action::Toggle));
    assert!(warning.contains("would not survive a crash"));
    assert_eq!(said(&author.perform(Action::Clear)), "");
    fs::remove_file(obstacle).unwrap();
    assert!(
        matches!(&author.perform(Action::Undo)[..], [Effect::Retract(gone)] if gone.words == warning)
    );
}
