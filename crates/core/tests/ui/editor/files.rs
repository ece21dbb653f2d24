//! Saving and opening maps, and the question before changes are lost.

use std::fs;

use buscaminas_core::store::{self, DiskFault, Overwrite};
use buscaminas_core::ui::editor::{Changes, Destination, Dialog, EditorAction as Action};
use buscaminas_core::ui::{Effect, Screen, open_to_edit};

use super::{Author, asked, english, said, saved_mines};
use crate::support::{Home, map};

#[test]
fn save_asks_for_a_place_only_the_first_time() {
    let home = Home::new();
    let mut author = Author::with_changes(&home);
    assert!(matches!(asked(author.perform(Action::Save)), Some(Dialog::SaveAs(_))));
    author.save_as("Two in a row", Destination::Library).unwrap();
    assert_eq!(author.editor.title(english()), "Two in a row");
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
    let effects = author.save_as("Named", Destination::File(&path)).unwrap();
    assert!(path.exists() && said(&effects).contains("does not keep the name"));
    assert_eq!(author.save_state(), "Unsaved changes");
}

#[test]
fn a_bundled_map_is_edited_as_a_copy() {
    let home = Home::new();
    let classroom = home.store().find_map("classroom").unwrap().map;
    let mut editor = Author::start(&home).editor;
    editor.open(&classroom, None, english());
    assert_eq!(editor.title(english()), "Classroom (copy)");
}

#[test]
fn replacing_a_changed_draft_waits_for_an_answer() {
    let home = Home::new();
    let mut author = Author::with_changes(&home);
    let Some(Dialog::Unsaved(question)) = asked(author.open("..*.")) else { panic!() };
    assert_eq!(author.draft(), "**.");
    let effects = author.editor.answer(question, Changes::Discard, english());
    assert!(matches!(effects[..], [Effect::NewBoard]));
    assert_eq!(author.draft(), "..*.");
}

#[test]
fn quitting_goes_on_once_the_changes_are_saved() {
    let home = Home::new();
    assert!(Author::editing(&home, "*..").editor.confirm_quit(english()).is_none());
    let Author { mut editor, app, .. } = Author::with_changes(&home);
    let Some(Dialog::Unsaved(question)) = asked(editor.confirm_quit(english())) else { panic!() };
    let effects = editor.answer(question, Changes::Save, english());
    let Some(Dialog::SaveAs(mut form)) = asked(effects) else { panic!() };
    let effects = editor.save_as(&mut form, Destination::Library, Overwrite::Refuse, &app).unwrap();
    assert!(matches!(effects.last(), Some(Effect::Quit)));
    assert!(editor.confirm_quit(english()).is_none());
    assert_eq!(saved_mines(&home, "map"), 2);
}

#[test]
fn a_map_that_is_opened_is_edited_in_its_file_and_the_board_of_a_replay_as_a_copy() {
    let home = Home::new();
    let mut app = home.play(map("*.."));
    let paths = ["map.ron", "replay.ron"].map(|name| home.folder.path().join(name));
    store::write_map(&paths[0], &app.map().unwrap(), Overwrite::Refuse).unwrap();
    store::write_replay(&paths[1], &app.moves("probe 1 1").replay(), Overwrite::Refuse).unwrap();
    let files = paths.each_ref().map(|path| {
        match open_to_edit(&store::open(path).unwrap(), &mut app, home.now()).unwrap().remove(0) {
            Effect::Show(Screen::EditMap { file, .. }) => file,
            other => panic!("{other:?}"),
        }
    });
    assert_eq!(files, [Some(paths[0].clone()), None]);
}
