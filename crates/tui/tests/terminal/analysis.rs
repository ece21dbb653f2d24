//! A pasted position, and correcting it.

use crossterm::event::KeyCode;

use crate::support::{Player, cell};

#[test]
fn a_pasted_position_is_asked_for_its_total_and_then_gets_its_hint() {
    let mut player = Player::new(&[]);
    player.paste("0 1 # #\r0 1 # #");
    player.sees("How many mines?");
    player.keys("9");
    player.press(KeyCode::Enter);
    player.sees("cannot hold 9");
    player.press(KeyCode::Backspace);
    player.keys("1");
    player.press(KeyCode::Enter);
    player.wait_until(|player| player.sign(1, 4) == "✓");
    player.sees("2×4, 1 mine");
    player.press(KeyCode::Esc);
    player.sees("Beginner");
}

#[test]
fn a_file_opens_with_its_contradiction_marked_and_is_corrected_by_key_and_mouse() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("stuck.txt");
    std::fs::write(&file, "3x6/2\n000000\n113111\n......").unwrap();
    let mut player = Player::new(&[file.to_str().unwrap()]);
    player.waits_for("impossible");
    player.click(cell(2, 3));
    player.keys("1");
    player.right_click(cell(1, 1));
    player.keys("l3uy");
    player.sees("3x6/2 .00000 111111 ......");
}

#[test]
fn the_menu_leads_to_a_covered_board_that_tells_of_pasting() {
    let mut player = Player::new(&[]);
    player.press(KeyCode::Esc);
    player.click_on("Assistance");
    player.click_on("Analyze a position");
    player.sees("Paste its position here");
}
