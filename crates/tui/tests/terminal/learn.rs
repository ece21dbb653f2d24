//! Learn's keys, mouse and pictures. `xtask` has a learner take the whole course.

use insta::assert_snapshot;

use crate::support::Player;

#[test]
fn a_first_launch_offers_learn_until_a_game_is_played() {
    let mut player = Player::new(&[]);
    player.sees("New to Minesweeper?");
    player.click_on("learn");
    player.sees("Start: Numbers");
    player.keys("\x1b ");
    assert!(!player.restart().shows("New to Minesweeper?"));
}

#[test]
fn the_list_of_lessons_fits_and_takes_keys_and_clicks() {
    let mut player = Player::new(&[]);
    player.keys("tj\n");
    assert_snapshot!("course", player.screen());
    player.click_on("The 1-2-1");
    player.sees("1/");
    player.keys("\x1b");
    player.sees("▸ The 1-2-1");
}

#[test]
fn a_wrong_answer_is_shown_on_the_board_and_a_right_one_is_ticked() {
    let mut player = Player::new(&[]);
    player.keys("t\n\n\n");
    player.keys_at(2, 2, "f");
    player.sees("Try again.");
    player.sees("touches an empty cell");
    assert_eq!(player.sign(2, 2), "✱");
    player.keys(" ");
    player.sees("2 more to find");
    player.keys("i");
    player.sees("Look at 0A.");
    assert_eq!(player.sign(2, 2), "✓");
    player.keys("p");
    player.sees("2/5");
    player.click_on("Next ▸");
    player.sees("3/5");
}

#[test]
fn a_hint_leads_to_its_lesson_and_the_game_waits() {
    let mut player = Player::new(&["--map", ".....\n.....\n.*.*.\n.....\n....*"]);
    player.probe(1, 1);
    let rows = player.view().rows();
    for _ in 0..2 {
        player.keys("i");
        player.settle();
    }
    player.click_on("lesson");
    player.sees("The 1-2-1");
    player.keys("\x1b");
    assert_eq!((player.view().rows(), player.shows("1-2-1")), (rows, true));
}

#[test]
fn no_page_of_learn_panics_on_a_tiny_screen() {
    let mut player = Player::new(&[]);
    for key in ["?", "t", "\n", "\n\n", "\x1b\x1bE", "\x1b", "\x1bn"] {
        player.keys(key);
        for (columns, rows) in [(1, 1), (9, 4), (12, 8), (40, 12), (80, 24)] {
            player.resize(columns, rows);
        }
    }
    player.sees("Name and description");
}

#[test]
fn the_progress_page_charts_the_rating_and_lists_a_pattern_with_enough_cases() {
    let mut player = Player::new(&[]);
    player.keys("t");
    player.click_on("Rated puzzles");
    for _ in 0..12 {
        player.waits_for("Mark every cell");
        player.keys("in");
    }
    player.keys("\x1b");
    player.click_on("Progress");
    player.waits_for("Your rating over 12 puzzles");
    player.sees("Missed in games");
    player.sees("0% (0/");
}
