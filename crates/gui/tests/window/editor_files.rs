//! Saving and opening maps, and never losing a draft.

use std::fs;

use buscaminas_core::map;
use egui::{Event, Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};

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

/// Asks the window to close, and says whether it refused.
fn refuses_to_close(player: &mut Player) -> bool {
    let viewports = &mut player.harness.input_mut().viewports;
    viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    player.harness.step();
    let commands = &player.harness.output().viewport_output[&ViewportId::ROOT].commands;
    let refused = commands.contains(&ViewportCommand::CancelClose);
    player.settle();
    refused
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
fn a_name_typed_while_saving_reaches_the_draft_only_if_it_is_saved() {
    let mut player = Player::editing("*..");
    let name = |player: &Player| player.harness.state().editor().draft().name.clone();
    let type_a_name = |player: &mut Player| {
        player.press_with(Modifiers::COMMAND, Key::S);
        player.send([Event::Text("Row".into())]);
    };
    type_a_name(&mut player);
    player.press(Key::Escape);
    assert!(name(&player).is_empty() && !player.sees("Unsaved changes"));
    type_a_name(&mut player);
    player.press(Key::Enter);
    assert!(name(&player) == "Row" && !player.sees("Unsaved changes"));
    assert_eq!(player.store().find_map("Row").unwrap().map.name(), "Row");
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

#[test]
fn a_failed_save_says_why_and_keeps_the_draft_and_the_old_file() {
    let mut player = Player::editing("*..");
    save_in_file(&mut player, "kept");
    let path = player.home.path().join("kept.ron");
    let newer = fs::read_to_string(&path).unwrap().replace("version: 1", "version: 99");
    fs::write(&path, &newer).unwrap();
    player.press(Key::Space);
    player.press_with(Modifiers::COMMAND, Key::S);
    assert!(player.sees("99") && player.sees("Unsaved changes"));
    assert_eq!((player.draft(), fs::read_to_string(&path).unwrap()), ("**.".into(), newer));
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
fn a_draft_that_cannot_be_kept_is_warned_of_once() {
    let mut player = Player::editing("*..");
    fs::write(player.home.path().join("drafts"), "").unwrap();
    player.press(Key::Space);
    player.until(|player| player.sees("would not survive a crash"));
    player.press(Key::Escape);
    player.press(Key::H);
    eframe::App::on_exit(player.harness.state_mut(), None);
    player.settle();
    assert!(player.draft() == ".**" && !player.sees("would not survive a crash"));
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
fn a_missing_folder_is_named() {
    let mut player = with_changes();
    save_in_file(&mut player, "nowhere/map.ron");
    assert!(player.sees("its folder does not exist") && player.sees("Unsaved changes"));
}

#[test]
fn a_format_that_leaves_something_out_does_not_count_as_saved() {
    let mut player = with_changes();
    player.fill("Name", "Named");
    save_in_file(&mut player, "board.mbf");
    player.wait(4.0);
    assert!(player.home.path().join("board.mbf").exists());
    assert!(player.sees("does not keep the name") && player.sees("Unsaved changes"));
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
fn closing_the_window_asks_from_any_screen() {
    assert!(!refuses_to_close(&mut Player::editing("*..")));
    let mut player = with_changes();
    player.choose("Back to the game");
    assert!(refuses_to_close(&mut player));
    player.choose("Discard them");
    assert!(!refuses_to_close(&mut player));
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
fn a_recovered_draft_is_saved_in_the_file_that_it_came_from() {
    let mut player = Player::editing("*..");
    save_in_library(&mut player, "Row");
    player.until(|player| kept_drafts(player) == 0);
    player.press(Key::Space);
    player.until(|player| kept_drafts(player) == 1);
    let mut player = player.restart();
    player.press(Key::E);
    player.choose("Save");
    assert!(player.sees("Saved in row.ron"));
    assert_eq!(player.store().find_map("Row").unwrap().map.layout().mines(), 2);
}

#[test]
fn a_second_window_neither_takes_nor_clears_the_draft_of_the_first() {
    let mut first = with_changes();
    first.until(|first| kept_drafts(first) == 1);
    let mut second = Player::launch_in(first.home.clone(), |_| {});
    assert!(!second.sees("Your unsaved map"));
    second.press(Key::E);
    second.press(Key::Space);
    second.until(|second| kept_drafts(second) == 2);
    second.choose("Undo");
    second.until(|second| kept_drafts(second) == 1);
    assert_eq!(first.restart().draft(), "**.");
}

#[test]
fn the_share_code_holds_the_draft() {
    let mut player = with_changes();
    player.choose("Copy the share code");
    assert_eq!(map::read(player.clipboard.as_bytes(), None).unwrap().map, sketch("**."));
}
