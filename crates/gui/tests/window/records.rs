//! The records and the history.

use buscaminas_core::session::Phase;
use buscaminas_core::store;
use egui::{Key, Modifiers};

use crate::player::{Player, SMALLEST, tap};

/// After a win in two seconds, a loss, and a game left unfinished.
fn veteran() -> Player {
    let mut player = Player::on_map(".*.");
    player.click(1, 1);
    player.wait(2.0);
    player.click(1, 3);
    player.press(Key::N);
    lose_and_start_again(&mut player);
    player.click(1, 3);
    player.wait(10.0);
    player.press(Key::Num1);
    player
}

fn lose_and_start_again(player: &mut Player) {
    player.click(1, 2);
    player.press(Key::N);
}

fn in_the_history() -> Player {
    let mut player = veteran();
    player.press_with(Modifiers::SHIFT, Key::S);
    player
}

#[test]
fn with_no_games_the_way_on_is_to_play() {
    let mut player = Player::new();
    player.press(Key::S);
    assert!(player.sees("No records yet"));
    player.choose("History");
    assert!(player.sees("No games yet"));
    player.choose("Play");
    assert!(player.sees("Row 1, column 1: covered"));
}

#[test]
fn a_group_has_its_figures_plots_and_best_times() {
    let mut player = veteran();
    player.press(Key::S);
    for words in ["Games: 2", "Wins: 1 · 50%", "Best streak: 1", "Best time: 2.", "Wins by time"] {
        assert!(player.sees(words), "{words}");
    }
    let best = player.store().games().records().unwrap()[0].best_time.unwrap();
    player.choose(&format!("Watch: {:.2} s", best.as_secs_f64()));
    assert_eq!(player.harness.state().playback().unwrap().duration().as_secs(), 2);
}

#[test]
fn assisted_games_are_kept_apart() {
    let mut player = Player::on_map(".*.");
    lose_and_start_again(&mut player);
    player.click(1, 1);
    player.press(Key::O);
    player.click(1, 3);
    player.press(Key::S);
    assert!(player.sees("Wins: 1 · 100%"));
    player.choose("Unnamed map");
    assert!(player.sees("Wins: 0") && player.sees("Win one of these games"));
}

#[test]
fn f1_lists_the_keys_of_the_records() {
    let mut player = in_the_history();
    player.press(Key::F1);
    assert!(player.sees("Back to the game: Esc") && player.sees("Scroll: "));
    player.press(Key::Escape);
    assert!(!player.sees("Scroll: ") && player.sees("Watch: game 1"));
}

#[test]
fn a_row_of_the_history_tells_of_help_before_what_may_be_cut() {
    let mut player = Player::on_map(".*.");
    player.click(1, 1);
    player.press(Key::O);
    player.click(1, 3);
    player.press_with(Modifiers::SHIFT, Key::S);
    assert!(player.sees("assisted · 2"));
    player.resize(SMALLEST);
    assert!(player.sees("Won · assisted · 3BV 2"));
}

#[test]
fn a_replay_leads_back_to_the_history_where_a_game_is_resumed() {
    let mut player = in_the_history();
    player.choose("Watch: game 1");
    player.choose("Back");
    player.choose("Resume: game 3");
    assert_eq!((player.board(), player.view().phase()), ("..1".into(), Phase::Playing));
}

#[test]
fn a_game_is_exported_as_a_replay_file() {
    let mut player = in_the_history();
    let path = player.home.path().join("won.evf");
    player.choose("More: game 1");
    player.choose("Export the replay…");
    player.fill("File", path.to_str().unwrap());
    player.choose("Save");
    assert!(store::open(&path).unwrap().replay().unwrap().stats().unwrap().won());
}

#[test]
fn the_history_is_cleared_only_after_asking() {
    let mut player = in_the_history();
    player.choose("Clear the history…");
    assert!(player.sees("All 3 games"));
    player.press(Key::Escape);
    assert!(player.sees("Watch: game 1"));
    player.choose("Clear the history…");
    player.choose("Delete everything");
    assert!(player.sees("No games yet"));
    assert_eq!(player.store().games().history_len(), Ok(0));
}

#[test]
fn a_long_history_shows_only_the_rows_in_view_and_reaches_its_end() {
    let mut player = Player::on_map(".*.");
    let game = [Key::Space, Key::N].map(|key| tap(Modifiers::NONE, key)).concat();
    player.send((0..150).flat_map(|_| game.clone()));
    player.press_with(Modifiers::SHIFT, Key::S);
    assert!(player.sees("Watch: game 150") && !player.sees("Watch: game 120"));
    player.press(Key::End);
    player.choose("Watch: game 1");
    assert!(player.harness.state().playback().is_some());
}

#[test]
fn a_drop_down_narrows_the_history_and_a_game_is_deleted_after_asking() {
    let mut player = in_the_history();
    player.choose("All results: Result");
    player.choose("Given up");
    assert!(player.sees("No game matches"));
    player.choose("Given up: Result");
    player.choose("All results");
    player.choose("More: game 2");
    player.choose("Delete…");
    player.choose("Delete");
    assert!(player.sees("Watch: game 1") && !player.sees("Watch: game 2"));
    player.choose("Records");
    assert!(player.sees("Wins: 1 · 100%"));
}

#[test]
fn the_records_rank_and_plot_by_another_figure() {
    let mut player = veteran();
    player.press(Key::S);
    player.choose("By time: Order");
    player.choose("By efficiency");
    assert!(player.sees("Wins by efficiency") && player.sees("Watch: 100%"));
}

#[test]
fn an_ending_leads_to_all_its_figures() {
    let mut player = Player::on_map(".*.*.");
    player.click(1, 1);
    player.wait(2.0);
    player.click(1, 2);
    assert!(player.sees("3BV: 1/3"));
    player.choose("All figures");
    assert!(player.sees("Correctness: 50%") && player.sees("The share of your clicks"));
}
