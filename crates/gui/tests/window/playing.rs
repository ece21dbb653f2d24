//! Whole games: winning, losing, peeking, pausing, and coming back.

use std::time::Duration;

use buscaminas_core::rules::{Ending, Level, Victory};
use buscaminas_core::session::{Board, Phase, Title};
use egui::{Event, Key, ViewportId};
use egui_kittest::kittest::Queryable;

use crate::player::{Player, SIZES};

const FIELD: &str = "*...* ..... ..*.. *....";

#[test]
fn it_opens_on_a_board_that_is_ready_to_click() {
    let mut player = Player::new();
    assert_eq!(player.view().phase(), Phase::Ready);
    player.choose("Row 1, column 1: covered");
    assert!(player.sees("Row 1, column 1: 0"));
    assert!(player.sees("Interactions so far: 1"));
}

#[test]
fn a_win_shows_its_banner_its_figures_and_the_record() {
    let mut player = Player::on_map("..*.");
    player.click(1, 1);
    player.wait(2.0);
    player.click(1, 4);
    assert_eq!(player.view().ending(), Some(Ending::Won(Victory::Cleared)));
    for words in ["You win!", "every safe cell", "Time: 2.", "3BV: 2/2", "3BV/s: 0.9", "New record"]
    {
        assert!(player.sees(words), "{words}");
    }
}

#[test]
fn a_loss_tells_every_kind_of_mine_apart_and_can_be_undone() {
    let mut player = Player::on_map(FIELD);
    player.right_click(1, 1);
    player.right_click(2, 2);
    player.click(3, 3);
    for words in ["BOOM!", "1: found mine", "2: wrong flag", "3: exploded mine", "5: mine"] {
        assert!(player.sees(words), "{words}");
    }
    player.choose("Undo");
    assert_eq!(player.board(), "+.... .+... ..... .....");
}

#[test]
fn the_board_neither_moves_nor_is_covered_by_a_hint_or_the_ending() {
    for size in SIZES {
        let mut player = Player::on_map(FIELD);
        player.resize(size);
        let corners = |player: &Player| [player.cell(1, 1), player.cell(4, 5)];
        let before = corners(&player);
        player.click(1, 3);
        player.press(Key::H);
        player.until(|player| player.harness.state().app().tip().is_some());
        assert_eq!(corners(&player), before);
        player.click(1, 1);
        assert_eq!(corners(&player), before);
        let last_row = player.harness.get_by_label("Row 4, column 1: mine").rect();
        assert!(player.harness.get_by_label("BOOM!").rect().top() > last_row.bottom());
    }
}

#[test]
fn a_peek_shows_its_patch_and_counts_down_clear_of_the_board() {
    let mut player = Player::on_map(".*......*. ..........");
    player.click(1, 1);
    player.choose("Peek");
    player.click(1, 9);
    assert!(player.sees("Row 1, column 9: mine") && player.sees("Row 1, column 2: covered"));
    let countdown = player.place_of("Look closely! 3 s");
    assert!(countdown.top() > player.place_of("Row 2, column 9").bottom());
    player.wait(3.0);
    assert!(player.sees("Row 1, column 9: covered") && !player.sees("Look closely!"));
}

#[test]
fn a_pause_hides_the_board_and_the_click_that_ends_it_probes_nothing() {
    let mut player = Player::on_map(FIELD);
    player.click(2, 2);
    player.choose("Pause");
    player.wait(60.0);
    assert!(player.sees("Row 2, column 2: covered"));
    player.click(1, 1);
    assert_eq!(player.board(), "..... .2... ..... .....");
    assert!(player.view().clock() < Duration::from_secs(1));
}

#[test]
fn an_unfinished_game_comes_back_paused() {
    let mut player = Player::on_map(FIELD);
    player.click(2, 2);
    player.right_click(1, 1);
    let mut player = player.restart();
    assert!(player.sees("Your game is paused"));
    player.choose("Resume");
    assert_eq!(player.board(), "+.... .2... ..... .....");
}

#[test]
fn levels_and_the_daily_board_are_one_menu_away() {
    let mut player = Player::new();
    player.press(Key::Num2);
    player.choose("Intermediate");
    player.choose("Expert");
    assert_eq!(player.view().title(), Title::Random(Level::Expert.spec()));
    player.choose("Expert");
    player.choose("Daily board");
    assert!(matches!(player.view().title(), Title::Daily(_)));
    assert!(player.sees("Begin at the marked cell"));
}

#[test]
fn the_window_sleeps_while_idle_and_wakes_once_a_second_for_the_clock() {
    let board = Board::Random(Level::Expert.spec());
    let mut player = Player::launch(|launch| launch.request.board = Some(board));
    let nap = |player: &mut Player| {
        player.send([Event::PointerGone]);
        player.wait(2.0);
        player.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    };
    assert_eq!(nap(&mut player), Duration::MAX);
    player.click(8, 8);
    let (nap, clock) = (nap(&mut player), player.view().clock());
    let woken = (clock + nap).as_secs_f64();
    assert!((woken - clock.as_secs() as f64 - 1.0).abs() < 0.03, "{clock:?} + {nap:?}");
}
