//! The library of maps.

use std::fs;

use buscaminas_core::map::{self, Map};
use buscaminas_core::rules::Coord;
use buscaminas_core::store::Overwrite;
use egui::Key;

use crate::player::{Player, sketch};

/// In the library, with one saved map whose last column is a coin toss.
fn with_a_saved_map() -> Player {
    let mut player = Player::new();
    let map = Map::new(sketch("...* ....").layout().clone(), Some(Coord::new(0, 0))).unwrap();
    player.store().save_map(&map.with_name("Toss"), Overwrite::Refuse).unwrap();
    player.choose("Beginner");
    player.choose("Maps…");
    player
}

#[test]
fn a_card_has_its_size_blurb_and_verdict() {
    let mut player = with_a_saved_map();
    player.until(|player| player.sees("Needs a guess") && player.sees("Solvable, easy"));
    assert!(player.sees("2×4, 1 mine") && player.sees("A 1 that touches only one covered cell"));
}

#[test]
fn a_saved_map_is_deleted_only_after_asking_and_a_bundled_one_never() {
    let mut player = with_a_saved_map();
    assert!(!player.sees("Delete: First steps"));
    player.choose("Delete: Toss");
    player.press(Key::Enter);
    assert!(player.store().find_map("Toss").is_ok() && !player.sees("Delete this map?"));
    player.choose("Delete: Toss");
    player.choose("Delete");
    assert!(player.store().find_map("Toss").is_err() && !player.sees("Toss"));
}

#[test]
fn a_card_copies_its_share_code() {
    let mut player = with_a_saved_map();
    player.choose("Copy the share code: Toss");
    let shared = map::read(player.clipboard.as_bytes(), None).unwrap().map;
    assert_eq!(shared.layout(), sketch("...* ....").layout());
}

#[test]
fn escape_dismisses_a_warning_before_it_leaves() {
    let mut player = with_a_saved_map();
    player.send([egui::Event::Paste("nonsense".into())]);
    assert!(player.sees("is not a file"));
    player.press(Key::Escape);
    assert!(!player.sees("is not a file") && player.sees("Your maps"));
    player.press(Key::Escape);
    assert!(!player.sees("Your maps"));
}

#[test]
fn a_broken_file_is_named_and_hides_no_other() {
    let mut player = with_a_saved_map();
    fs::write(player.store().maps_folder().unwrap().join("torn.ron"), "Map(version: 1,").unwrap();
    player.press(Key::Escape);
    player.press(Key::L);
    assert!(player.sees("1 file cannot be opened") && player.sees("torn.ron"));
    assert!(player.sees("Play: Toss"));
}

#[test]
fn f1_lists_the_keys_of_the_library() {
    let mut player = with_a_saved_map();
    player.press(Key::F1);
    assert!(player.sees("Back to the game: Esc, L") && player.sees("Scroll: "));
    player.press(Key::Escape);
    assert!(!player.sees("Scroll: ") && player.sees("Play: Toss"));
}
