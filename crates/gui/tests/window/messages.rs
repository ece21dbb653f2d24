//! The messages that float above a screen: where they stand, and when they go.

use egui::{Event, Key, Modifiers, PointerButton, Rect};
use egui_kittest::kittest::Queryable;

use crate::player::{Player, SIZES, click};

const COPIED: &str = "The share code is on the clipboard";
const NOT_A_MAP: &str = "is not a file";

/// The place of the message with these `words`, frame and all.
fn message(player: &Player, words: &str) -> Rect {
    player.place_of(words).expand(9.0)
}

#[test]
fn a_message_leaves_the_controls_of_a_replay_in_view() {
    for size in SIZES {
        let mut player = Player::on_map(".*.");
        player.resize(size);
        player.click(1, 2);
        player.press(Key::W);
        player.send([Event::Paste("nonsense".into())]);
        let timeline = player.harness.get_by_label("Timeline").rect();
        assert!(message(&player, NOT_A_MAP).bottom() < timeline.top(), "{size:?}");
    }
}

#[test]
fn a_message_leaves_the_instructions_of_the_editor_in_view() {
    for size in SIZES {
        let mut player = Player::editing("...");
        player.resize(size);
        player.press_with(Modifiers::COMMAND, Key::L);
        let advice = player.place_of("Click or drag to draw mines");
        assert!(message(&player, COPIED).bottom() <= advice.top(), "{size:?}");
    }
}

#[test]
fn a_passing_message_goes_at_the_next_click_or_key_on_any_screen() {
    for mut player in [Player::on_map("*.. ..*"), Player::editing("*.. ..*")] {
        player.press_with(Modifiers::COMMAND, Key::L);
        player.send([Event::PointerMoved(player.named_cell(1, 2))]);
        assert!(player.sees(COPIED));
        player.send(click(PointerButton::Primary, player.named_cell(1, 2)));
        assert!(!player.sees(COPIED));
        player.press_with(Modifiers::COMMAND, Key::L);
        assert!(player.sees(COPIED));
        player.press(Key::L);
        assert!(!player.sees(COPIED));
    }
}

#[test]
fn a_warning_stays_until_it_is_dismissed() {
    let mut player = Player::editing("*..");
    player.send([Event::Paste("nonsense".into())]);
    player.press(Key::Space);
    player.wait(60.0);
    assert!(player.sees(NOT_A_MAP));
    player.choose("Dismiss");
    assert!(!player.sees(NOT_A_MAP));
}
