//! `learn`, and the game's words for it. `xtask` has a learner take the whole course.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has, each};

/// From the menu to the first lesson's first question.
const TO_A_QUESTION: &str = "\n\n\n";

#[test]
fn only_a_first_launch_has_the_invitation_and_learn_is_one_word_away() {
    let sandbox = Sandbox::new();
    let first = sandbox.text("", "learn\nback\n1 1\n");
    assert!(first.contains("New to Minesweeper?") && first.contains("Start: Numbers"), "{first}");
    assert!(!sandbox.text("", "").contains("New to Minesweeper?"));
}

#[test]
fn an_entry_is_chosen_by_its_number_or_its_name() {
    let states = Sandbox::new().json("learn", "2\n1-2-1\nback\n99\n");
    let titles = json!(["Learn", "The course", "The 1-2-1", "The course", "The course"]);
    assert_eq!(each(&states, "title"), titles);
    assert_has(states[4]["error"].as_str().unwrap(), "from 1 to 15");
}

#[test]
fn a_wrong_answer_gets_a_reply_and_a_line_that_is_no_answer_gets_an_error() {
    let states = Sandbox::new().json("learn", format!("{TO_A_QUESTION}m 2 2\n9 9\nmine\n2 2\n"));
    assert_has(states[4]["reply"].as_str().unwrap(), "Try again.");
    assert_has(states[5]["error"].as_str().unwrap(), "off the board");
    assert_has(states[6]["error"].as_str().unwrap(), "mine 2 3");
    assert_eq!((&states[7]["safe_cells"], states[7].get("error")), (&json!([[2, 2]]), None));
}

#[test]
fn a_screen_reader_hears_the_board_the_labels_and_what_an_answer_opens() {
    let heard = Sandbox::new().text("learn --screen-reader", "\n\n\naround 1 1\nnext\nnext\n3 3\n");
    for part in ["Row 3. Column 1: 0.", "2A is at (1,3).", "(1,1): 0", "Opened: "] {
        assert_has(&heard, part);
    }
}

#[test]
fn a_hint_leads_to_its_lesson_and_the_game_waits() {
    let sandbox = Sandbox::new();
    sandbox.write("wall.txt", ".....\n.....\n.*.*.\n.....\n....*");
    let lines = "1 1\nlesson\nhint\nhint\nlesson\nback\n";
    let states = sandbox.json("play --map wall.txt", lines);
    assert_has(states[2]["error"].as_str().unwrap(), "No pattern");
    assert_eq!((&states[5]["title"], &states[6]), (&json!("The 1-2-1"), &states[1]));
    assert_has(&sandbox.text("play --map wall.txt", lines), "type lesson");
}

#[test]
fn the_rules_come_with_pictures() {
    let printed = Sandbox::new().text("--level beginner", "rules\n");
    assert_has(&printed, "A number tells how many");
    assert_has(&printed, " 3 |  0  1  +  .  |");
}
