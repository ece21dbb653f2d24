//! A pasted position, and correcting it.

use egui::{Event, Key, Modifiers, PointerButton};

use crate::player::{Player, click};

fn pasted(position: &str) -> Player {
    let mut player = Player::new();
    player.send([Event::Paste(position.into())]);
    player
}

#[test]
fn a_pasted_position_is_asked_for_its_total_and_then_gets_its_hint() {
    let mut player = pasted("0 1 # #\n0 1 # #");
    assert!(player.sees("How many mines?"));
    player.send([Event::Text("9".into())]);
    player.press(Key::Enter);
    assert!(player.sees("cannot hold 9"));
    player.fill("Mines", "1");
    player.choose("Analyze");
    player.until(|player| player.sees("(1,4)"));
    assert!(player.sees("2×4, 1 mine"));
}

#[test]
fn cells_are_corrected_by_key_by_button_and_by_right_click() {
    let mut player = pasted("2x4/1\n02..\n01..");
    player.until(|player| player.sees("impossible"));
    player.send(click(PointerButton::Primary, player.named_cell(1, 2)));
    player.press(Key::Num1);
    player.send(click(PointerButton::Secondary, player.named_cell(2, 1)));
    player.send(click(PointerButton::Primary, player.named_cell(1, 4)));
    player.choose("0");
    player.send([Event::Copy]);
    assert_eq!(player.clipboard, "2x4/1\n01.0\n.1..\n");
    player.press_with(Modifiers::COMMAND, Key::Z);
    assert!(player.sees("Row 1, column 4: covered"));
}

#[test]
fn the_menu_tells_of_pasting_and_the_open_dialog_takes_several_lines() {
    let mut player = Player::new();
    player.choose("Beginner");
    player.choose("Analyze a position");
    assert!(player.sees("Paste its position here"));
    player.press_with(Modifiers::COMMAND, Key::O);
    player.send([Event::Paste("2x4/1\n01..\n01..".into())]);
    assert!(player.sees("2×4, 1 mine"));
    player.press(Key::Escape);
    assert!(player.sees("Beginner"));
}
