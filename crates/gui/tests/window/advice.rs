//! What the solver brings to the play screen.

use buscaminas_core::rules::{Ending, Size, Spec};
use buscaminas_core::session::{Aid, Board, Phase};
use egui::Key;

use crate::player::{Player, SIZES};

/// After a probe at (1,1), the mine at (1,3) is certain, and so is the safe cell beyond it.
const EASY: &str = "..*..";
/// After a probe at (1,1), one of two cells has the mine, and nothing tells which.
const COIN_TOSS: &str = "..* ...";

fn no_guess(rows: usize, cols: usize, mines: usize) -> Player {
    let spec = Spec::new(Size::new(rows, cols).unwrap(), mines).unwrap();
    let mut player = Player::launch(|launch| launch.request.board = Some(Board::Random(spec)));
    player.press(Key::G);
    player.choose("No guessing");
    player
}

fn ask_for_the_answer(player: &mut Player) {
    for told in ["a certain move", "Look at", ", so "] {
        player.press(Key::H);
        player.until(|player| player.sees(told));
    }
}

#[test]
fn each_press_tells_more_of_a_hint_which_stays_until_the_next_move() {
    let mut player = Player::on_map(EASY);
    player.click(1, 1);
    for heard in ["a certain move in rows 1 to 1", "Look at the 1 at (1,2)", "(1,3) is a mine"] {
        assert!(!player.sees("(1,3) is a mine"));
        player.choose("Hint");
        player.until(|player| player.sees(heard));
    }
    let is_drawn = |shape: &egui::epaint::ClippedShape| matches!(&shape.shape, egui::Shape::Text(text) if text.galley.text().contains("1A touches only one"));
    assert!(player.harness.output().shapes.iter().any(is_drawn), "the eye gets the label");
    player.right_click(1, 3);
    assert!(!player.sees("(1,3) is a mine"));
    assert_eq!(player.view().aid(), Some(Aid::Hint));
}

#[test]
fn probabilities_are_written_on_the_cells() {
    let mut player = Player::on_map(COIN_TOSS);
    player.click(1, 1);
    let halves = |player: &Player| {
        let is_half = |shape: &&egui::epaint::ClippedShape| matches!(&shape.shape, egui::Shape::Text(text) if text.galley.text() == "50");
        player.harness.output().shapes.iter().filter(is_half).count()
    };
    player.choose("Probabilities");
    player.until(|player| halves(player) == 2);
    player.choose("Probabilities");
    assert_eq!(halves(&player), 0);
}

#[test]
fn the_bot_clears_a_no_guess_board() {
    let mut player = no_guess(8, 8, 8);
    player.press(Key::B);
    player.choose("Fast");
    player.until(|player| player.view().ending().is_some());
    assert!(player.view().ending().is_some_and(Ending::is_win));
    assert!(player.sees("the bot played"));
}

#[test]
fn any_key_stops_the_bot_and_does_nothing_else() {
    let mut player = no_guess(16, 16, 40);
    player.press(Key::B);
    player.until(|player| player.view().interactions() > 0);
    player.press(Key::N);
    assert!(!player.harness.state().app().is_bot_playing());
    assert_eq!(player.view().phase(), Phase::Playing);
}

#[test]
fn when_no_fair_board_is_found_the_player_chooses() {
    let mut player = no_guess(2, 2, 1);
    player.click(1, 1);
    player.until(|player| player.sees("Search again"));
    assert_eq!(player.board(), ".. ..");
    player.choose("Play an ordinary board");
    assert_eq!(player.board(), "1. ..");
}

#[test]
fn a_long_deal_shows_progress_and_can_be_cancelled() {
    let mut player = no_guess(1000, 1000, 300_000);
    player.press(Key::Space);
    assert!(player.sees("Looking for a board"));
    player.choose("Cancel");
    assert_eq!(player.view().phase(), Phase::Ready);
}

#[test]
fn an_old_remark_does_not_cover_a_hint() {
    let mut player = Player::on_map(EASY);
    player.press(Key::V);
    assert!(player.sees("after the first probe"));
    player.press(Key::H);
    assert!(!player.sees("after the first probe"));
}

#[test]
fn space_acts_on_the_hinted_cell_wherever_the_pointer_is() {
    let mut player = Player::on_map(EASY);
    player.click(1, 1);
    for advice in ["(1,3) is a mine", "is safe"] {
        ask_for_the_answer(&mut player);
        assert!(player.sees(advice));
        player.press(Key::Space);
    }
    assert!(player.board().starts_with("01+1"), "{}", player.board());
}

#[test]
fn a_message_lies_clear_of_the_hint() {
    for size in SIZES {
        let mut player = Player::on_map(EASY);
        player.resize(size);
        player.click(1, 1);
        ask_for_the_answer(&mut player);
        player.press(Key::W);
        let message = player.place_of("once it is over").expand(9.0);
        assert!(message.bottom() <= player.place_of("(1,3) is a mine").top(), "{size:?}");
    }
}

#[test]
fn the_luck_is_chosen_from_the_header_by_key_or_by_mouse() {
    let mut player = Player::new();
    player.press(Key::G);
    player.choose("No guessing");
    assert!(player.view().options().no_guess);
    player.click(5, 5);
    player.choose("No guessing: How much luck?");
    player.choose("Fair guesses");
    assert!(player.sees("from the next game on"));
}
