//! What has no key has a control. Each screen's table of keys has a test for the rest.

use buscaminas_core::editor::Symmetry;
use buscaminas_core::store::Overwrite;
use buscaminas_core::text::Say;
use buscaminas_core::ui::editor::{EditorAction, Tool};
use buscaminas_core::ui::{GameAction, MapAction, Program, Setting};
use egui::{Key, Modifiers};

use crate::player::{Player, sketch};

#[track_caller]
fn assert_offered<A: Say>(player: &Player, actions: impl IntoIterator<Item = A>) {
    for action in actions {
        let label = player.harness.state().app().text().say(&action);
        assert!(player.sees(&label), "{label}");
    }
}

#[test]
fn every_setting() {
    let mut player = Player::new();
    player.press_with(Modifiers::COMMAND, Key::Comma);
    assert_offered(&player, Setting::of(Program::Window));
}

#[test]
fn every_action_on_a_map() {
    let mut player = Player::new();
    player.store().save_map(&sketch("*."), Overwrite::Refuse).unwrap();
    player.press(Key::L);
    assert_offered(&player, MapAction::ALL.iter().copied());
}

#[test]
fn every_action_on_a_game() {
    let mut player = Player::on_map(".*.");
    player.click(1, 2);
    player.press(Key::N);
    player.click(1, 1);
    player.press_with(Modifiers::SHIFT, Key::S);
    player.choose("More: game 1");
    assert_offered(&player, GameAction::ALL.iter().copied());
}

#[test]
fn every_tool_and_mirror_of_the_editor() {
    let mut player = Player::editing("*..");
    player.choose("Mirror");
    assert_offered(&player, [Tool::Mines, Tool::Start].map(EditorAction::Tool));
    assert_offered(&player, Symmetry::ALL.map(EditorAction::Mirror));
}
