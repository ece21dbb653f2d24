use std::time::Duration;

use buscaminas_core::map;
use buscaminas_core::session::{Aid, Phase};
use buscaminas_core::store::Pace;

use crate::support::{MEADOW, Player, cell};

#[test]
fn each_press_tells_more_of_a_hint_and_only_the_last_brings_the_cursor() {
    let mut player = Player::new(&["--map", "*.*\n...\n...\n"]);
    player.probe(3, 1);
    player.keys("i");
    player.sees("in the marked area");
    player.sees("i tell me more");
    player.keys("i");
    player.sees("Look at 1A, 2B and 1C. Pattern: 1-2-1.");
    assert_eq!(player.cursor(), cell(3, 1));
    let grounds = [1, 2, 3].map(|col| player.buffer()[player.place(cell(2, col))].bg);
    assert!(grounds[0] != grounds[1] && grounds[1] != grounds[2]);
    assert_eq!(player.screen().matches("2B").count(), 2, "on the board and in the sentence");

    player.keys("i");
    player.sees("The other faces 1C");
    assert_eq!([1, 2, 3].map(|col| player.sign(1, col)), ["!", "✓", "!"]);
    assert_eq!(player.cursor(), cell(1, 2));
    player.keys("\x1b");
    assert!(player.app().tip().is_none() && player.view().phase() == Phase::Playing);
}

#[test]
fn the_overlay_shows_each_chance() {
    let mut player = Player::new(&["--map", "..\n*.\n"]);
    player.probe(1, 1);
    player.keys_at(1, 2, "o");
    player.sees("At (1,2): 33.3%");
    assert_eq!(player.screen().matches("33%").count(), 3);
    player.keys("o");
    assert!(!player.shows("33%"));
}

#[test]
fn a_loss_is_called_a_mistake_or_bad_luck() {
    let mut player = Player::on_meadow();
    player.probe(1, 5);
    player.sees("Can you find");
    player.keys("F");
    player.sees("Find a cell that is certainly safe.");
    player.keys("\x1b");
    let missed = player.app().postmortem().unwrap().missed.as_ref().unwrap();
    let [row, col] = missed.cell().one_based();
    assert_eq!(player.sign(row, col), "✓");
    player.resize(120, 40);
    player.sees("1A and 1B take only 2");
    player.sees(&format!("You could have opened ({row},{col})"));

    let mut player = Player::new(&["--map", "..\n*.\n"]);
    player.probe(1, 1);
    player.probe(2, 1);
    player.sees("Bad luck:");
}

#[test]
fn a_message_that_outgrows_its_room_is_paged() {
    let mut player = Player::on_meadow();
    player.resize(44, 10);
    player.probe(1, 5);
    assert!(player.shows("more (1/") && !player.shows("A mistake"));
    let pages: Vec<bool> =
        (0..6).map(|_| (player.keys("."), player.shows("A mistake")).1).collect();
    assert!(pages.contains(&true));
}

#[test]
fn the_control_for_luck_is_in_sight_beside_the_board_or_above_it() {
    let mut player = Player::new(&[]);
    player.click_on("Classic luck");
    player.sees("Logic alone can clear every board.");
    player.click_on("No guessing");
    assert!(player.view().options().no_guess);
    player.keys("3");
    player.sees("g No guessing");
    player.keys("gk ");
    player.sees("g Strict guesses");
}

#[test]
fn a_long_deal_shows_progress_and_can_be_cancelled() {
    let mut player =
        Player::new(&["--rows", "1000", "--cols", "1000", "--mines", "300000", "--no-guess"]);
    player.keys(" ");
    player.sees("Looking for a board");
    player.keys("\x1b");
    assert_eq!(player.view().phase(), Phase::Ready);
}

#[test]
fn when_no_board_is_found_the_player_chooses() {
    let mut player = Player::new(&["--rows", "2", "--cols", "2", "--mines", "1", "--no-guess"]);
    player.probe(1, 1);
    player.sees("turned up that needs no guess");
    player.keys("\x1b");
    assert_eq!(player.view().phase(), Phase::Ready);
    player.probe(1, 1);
    player.click_on("Play an ordinary board");
    assert_eq!((player.view().phase(), player.view().options().no_guess), (Phase::Playing, false));
}

#[test]
fn the_position_is_copied_shown_and_readable() {
    let mut player = Player::on_meadow();
    player.keys("y");
    let (position, _) = map::read_position(player.clipboard.as_ref().unwrap().as_bytes()).unwrap();
    assert_eq!(position, player.view().position());
    assert!(player.screen().contains(position.to_string().trim_end()));
}

#[test]
fn the_bot_plays_at_the_chosen_pace_until_any_key() {
    let mut player = Player::new(&["--map", MEADOW]);
    player.probe(1, 1);
    player.keys("Bk\n");
    player.wait_until(|player| player.view().interactions() == 2);
    assert_eq!(
        (player.app().settings().bot_pace, player.view().aid()),
        (Pace::Slow, Some(Aid::Bot))
    );
    player.keys("q");
    player.pass(Duration::from_secs(5));
    assert!(!player.has_quit && !player.app().is_bot_playing());
    assert_eq!(player.view().interactions(), 2);
}

#[test]
fn the_control_for_luck_does_not_vouch_for_a_board_dealt_before_it() {
    let mut player = Player::new(&["--seed", "3"]);
    player.keys(" gjjj ");
    player.sees("g (No guessing)");
    player.sees("from the next game on");
}

#[test]
fn small_cells_show_chances_beside_numbers_and_under_the_cursor() {
    let mut player = Player::new(&["--map", "....\n*..*\n"]);
    player.probe(1, 1);
    player.keys_at(1, 4, "--o");
    assert_eq!([2, 3, 4].map(|col| player.sign(1, col)), ["₃", "░", "2"]);
}
