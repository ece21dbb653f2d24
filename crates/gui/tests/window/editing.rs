//! Drawing a map, the solver's verdict on it, and trying it out.

use egui::PointerButton::{Primary, Secondary};
use egui::{Event, Key, Modifiers};

use crate::player::{Player, click, down, up};

#[test]
fn a_new_map_has_the_default_size() {
    let mut player = Player::new();
    player.choose("Menu");
    player.choose("Map editor");
    let size = player.harness.state().editor().size();
    assert_eq!(size, buscaminas_core::rules::Size::DEFAULT);
    assert!(player.sees("Mines: 0") && player.sees("No start cell"));
}

#[test]
fn a_fast_drag_is_one_stroke_with_no_gaps() {
    let mut player = Player::editing(".... ....");
    let (from, to) = (player.named_cell(1, 1), player.named_cell(1, 4));
    player.send([Event::PointerMoved(from), down(Primary, from), Event::PointerMoved(to)]);
    assert!(player.sees("Row 2, column 2: 3"), "numbers follow before the button is up");
    player.send([up(Primary, to)]);
    assert_eq!(player.draft(), "**** ....");
    player.until(|player| player.sees("3BV: 4"));
    for figure in ["Mines: 4", "Density: 50.0%", "Openings: 0"] {
        assert!(player.sees(figure), "{figure}");
    }
    player.choose("Undo");
    assert_eq!(player.draft(), ".... ....");
    player.choose("Redo");
    assert_eq!(player.draft(), "**** ....");
}

#[test]
fn a_click_on_a_mine_or_a_right_click_removes() {
    let mut player = Player::editing("**.");
    player.send(click(Primary, player.named_cell(1, 1)));
    player.send(click(Secondary, player.named_cell(1, 2)));
    player.send(click(Secondary, player.named_cell(1, 3)));
    assert_eq!(player.draft(), "...");
}

#[test]
fn the_mirror_repeats_a_stroke_and_its_menu_draws_nothing() {
    let mut player = Player::editing(".... .... ....");
    player.choose("Mirror");
    player.choose("Four ways");
    player.send(click(Primary, player.named_cell(1, 1)));
    assert_eq!(player.draft(), "*..* .... *..*");
}

#[test]
fn the_drawing_flips_turns_shifts_and_clears_with_its_start_cell() {
    let mut player = Player::editing("*.. ...");
    player.choose("Start");
    player.send(click(Primary, player.named_cell(2, 2)));
    for (button, draft) in [
        ("Flip left to right", "..* .S."),
        ("Flip top to bottom", ".S. ..*"),
        ("Shift right", "..S *.."),
        ("Turn right", "*. .. .S"),
        ("Clear", ".. .. .S"),
    ] {
        player.choose(button);
        assert_eq!(player.draft(), draft, "{button}");
    }
}

#[test]
fn resizing_is_checked_as_it_is_typed_and_keeps_the_mines() {
    let mut player = Player::editing("*. .*");
    player.choose("Size");
    player.fill("Columns", "1001");
    assert!(player.sees("A board has 1 to 1000 columns"));
    player.fill("Columns", "3");
    player.choose("Resize");
    assert_eq!(player.draft(), "*.. .*.");
}

#[test]
fn a_board_that_outgrows_the_window_keeps_the_drawing_in_view() {
    let mut player = Player::editing("*. .*");
    player.press(Key::Z);
    player.fill("Rows", "150");
    player.fill("Columns", "150");
    player.press(Key::Enter);
    assert!(player.sees("Row 1, column 1: mine"));
}

#[test]
fn a_new_map_replaces_one_whose_cells_were_mere_dots() {
    let mut player = Player::editing(&[".".repeat(300).as_str(); 2].join(" "));
    player.press_with(Modifiers::COMMAND, Key::N);
    assert!(player.sees("Row 1, column 1: 0") && player.draft().len() < 300);
}

#[test]
fn the_keyboard_alone_draws() {
    let mut player = Player::editing("... ... ...");
    for key in [Key::Space, Key::ArrowUp, Key::Enter, Key::ArrowLeft, Key::S] {
        player.press(key);
    }
    player.press_with(Modifiers::COMMAND, Key::ArrowDown);
    assert_eq!(player.draft(), "... S*. .*.");
}

#[test]
fn keys_typed_in_the_name_are_only_letters() {
    let mut player = Player::editing("*..");
    player.fill("Name", "H");
    [Key::H, Key::Space, Key::E, Key::Escape].into_iter().for_each(|key| player.press(key));
    assert_eq!(player.draft(), "*..");
    assert!(player.sees("Unsaved changes"), "it is still the editor");
}

#[test]
fn a_coin_toss_is_found_and_mended_in_one_undo_step() {
    let mut player = Player::editing("...... ...... ...... ....** .....* ......");
    player.choose("Start");
    player.send(click(Primary, player.named_cell(1, 1)));
    let before = player.draft();
    player.until(|player| player.sees("Needs a guess") || player.sees("Solvable, "));
    assert!(player.sees("the 2 marked cells"));
    player.choose("Make solvable");
    player.until(|player| player.sees("Solvable, "));
    assert_eq!(player.draft().matches('*').count(), 3);
    player.choose("Undo");
    assert_eq!(player.draft(), before);
}

#[test]
fn one_key_tests_the_draft_and_returns_to_it_leaving_no_history() {
    let mut player = Player::editing("*... ....");
    player.send(click(Primary, player.named_cell(2, 1)));
    player.press(Key::F5);
    player.click(1, 1);
    assert_eq!(player.board(), "@... *...");
    player.press(Key::N);
    player.click(1, 4);
    assert!(player.view().ending().is_some() && player.sees("Back to the editor"));
    player.press(Key::F5);
    assert_eq!(player.draft(), "*... *...");
    player.choose("Undo");
    assert_eq!(player.draft(), "*... ....");
    assert_eq!(player.store().games().history_len(), Ok(0));
}
