//! Boards coming in by drop, paste and path, and going out by the clipboard.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use buscaminas_core::map;
use buscaminas_core::store::{self, Overwrite};
use egui::{Event, Key, Modifiers};

use crate::player::{Player, sketch};

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn saved_map(player: &Player) -> PathBuf {
    let path = player.home.path().join("two words.ron");
    store::write_map(&path, &sketch("..*.").with_name("Lane"), Overwrite::Allow).unwrap();
    path
}

#[test]
fn a_dropped_map_is_played() {
    let mut player = Player::new();
    let file = Arc::new(Dropped(saved_map(&player)));
    player.harness.input_mut().dropped_files.push(file);
    player.settle();
    assert!(player.sees("Lane"));
}

#[test]
fn a_dropped_folder_is_imported() {
    let (mut player, folder) = (Player::new(), tempfile::tempdir().unwrap());
    let game = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n0.0 lc (8 8)\n0.0 lr (8 8)";
    std::fs::write(folder.path().join("game.rawvf"), game).unwrap();
    player.harness.input_mut().dropped_files.push(Arc::new(Dropped(folder.path().into())));
    player.until(|player| player.sees("1 game was imported"));
    player.settle();
    player.choose("See the history");
    assert!(player.sees("Records") && !player.sees("1 game was imported"));
}

#[test]
fn a_typed_path_is_played_and_a_wrong_one_can_be_put_right() {
    let mut player = Player::new();
    player.press_with(Modifiers::COMMAND, Key::O);
    player.send([Event::Text("missing.ron".into())]);
    player.press(Key::Enter);
    assert!(player.sees("missing.ron"));
    player.fill("File, map name or share code", saved_map(&player).to_str().unwrap());
    player.choose("Open");
    player.click(1, 1);
    assert_eq!(player.board(), "01..");
}

#[test]
fn pasted_nonsense_is_explained_and_the_game_goes_on() {
    let mut player = Player::on_map("..*.");
    player.click(1, 1);
    player.send([Event::Paste("shopping list".into())]);
    assert!(player.sees("shopping list"));
    assert_eq!(player.board(), "01..");
}

#[test]
fn the_copied_position_is_one_that_can_be_analysed() {
    let mut player = Player::on_map("..*.");
    player.click(1, 1);
    player.send([Event::Copy]);
    let (position, _) = map::read_position(player.clipboard.as_bytes()).unwrap();
    assert_eq!(position, player.view().position());
}
