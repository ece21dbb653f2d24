//! Saving and opening maps, and never losing a draft.

use std::fs;

use buscaminas_core::map;
use egui::{Event, Key, Modifiers};

use crate::player::{Player, sketch};

/// An editor whose draft `"**."` is not saved.
fn with_changes() -> Player {
    let mut player = Player::editing("*..");
    player.press(Key::Space);
    player
}

fn save_in_library(player: &mut Player, name: &str) {
    player.fill("Name", name);
    player.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    player.press(Key::Enter);
}

#[cfg(target_os = "linux")]
fn save_in_file(player: &mut Player, name: &str) {
    player.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    player.choose("In a file");
    let path = player.home.path().join(name);
    player.fill("File", path.to_str().unwrap());
    player.press(Key::Enter);
}

fn kept_drafts(player: &Player) -> usize {
    let files = fs::read_dir(player.home.path().join("drafts")).into_iter().flatten().flatten();
    files.filter(|file| file.path().extension().is_some_and(|ending| ending == "ron")).count()
}

#[test]
fn a_map_is_edited_saved_reopened_and_played() {
    let mut player = with_changes();
    player.fill("Author", "Ana");
    save_in_library(&mut player, "Two in a row");
    assert!(player.sees("Saved in two-in-a-row.ron"));
    player.until(|player| kept_drafts(player) == 0);

    let mut player = player.restart();
    player.press(Key::L);
    assert!(player.sees("By Ana"));
    player.choose("Edit: Two in a row");
    player.press(Key::H);
    player.choose("Save");
    player.press(Key::L);
    player.choose("Play: Two in a row");
    player.click(1, 1);
    assert_eq!(player.board(), "1++");
}

#[test]
fn a_name_that_is_taken_is_replaced_only_when_asked() {
    let mut player = Player::editing("*..");
    save_in_library(&mut player, "Mine");
    player.press(Key::Space);
    save_in_library(&mut player, "Mine");
    player.press(Key::Enter);
    let mines = |player: &Player| player.store().find_map("Mine").unwrap().map.layout().mines();
    assert!(player.sees("already exists") && mines(&player) == 1);
    player.choose("Replace");
    assert_eq!(mines(&player), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_and_another_place_then_takes_the_map() {
    use egui::PointerButton;
    use egui_kittest::kittest::Queryable;

    use crate::player::click;

    let mut player = with_changes();
    std::os::unix::fs::symlink("/dev/full", player.home.path().join("full.ron")).unwrap();
    save_in_file(&mut player, "full.ron");
    assert!(player.sees("the disk is full") && player.sees("Unsaved changes"));
    player.choose("In my maps");
    let saves = player.harness.get_all_by_label("Save").map(|button| button.rect().center());
    let in_the_sheet = saves.max_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
    player.send(click(PointerButton::Primary, in_the_sheet));
    assert_eq!(player.store().find_map("map").unwrap().map.layout().mines(), 2);
}

#[test]
fn the_warning_goes_once_the_draft_is_kept_again() {
    let mut player = Player::editing("*..");
    let obstacle = player.home.path().join("drafts");
    fs::write(&obstacle, "").unwrap();
    player.press(Key::Space);
    player.until(|player| player.sees("would not survive a crash"));
    fs::remove_file(obstacle).unwrap();
    player.press(Key::H);
    player.until(|player| !player.sees("would not survive a crash"));
    assert_eq!(kept_drafts(&player), 1);
}

#[test]
fn replacing_a_changed_draft_is_asked_about() {
    let mut player = with_changes();
    let paste = || [Event::Paste(sketch("..*.").share_code())];
    player.send(paste());
    player.choose("Cancel");
    assert_eq!(player.draft(), "**.");
    player.send(paste());
    player.choose("Discard them");
    assert_eq!(player.draft(), "..*.");
    player.until(|player| kept_drafts(player) == 0);
}

#[test]
fn saving_when_asked_goes_on_to_the_new_map() {
    let mut player = with_changes();
    player.press_with(Modifiers::COMMAND, Key::N);
    player.choose("Save them");
    player.press(Key::Enter);
    assert_eq!(player.store().find_map("map").unwrap().map.layout().mines(), 2);
    assert!(player.sees("Mines: 0"));
}

#[test]
fn a_draft_survives_a_crash() {
    let mut player = with_changes();
    player.until(|player| kept_drafts(player) == 1);
    let mut player = player.restart();
    assert!(player.sees("Your unsaved map is waiting"));
    player.press(Key::E);
    assert!(player.draft() == "**." && player.sees("Unsaved changes"));
}

#[test]
fn the_share_code_holds_the_draft() {
    let mut player = with_changes();
    player.choose("Copy the share code");
    assert_eq!(map::read(player.clipboard.as_bytes(), None).unwrap().map, sketch("**."));
}
