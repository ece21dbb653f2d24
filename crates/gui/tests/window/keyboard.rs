//! Playing with no mouse at all.

use buscaminas_core::rules::{Coord, Size, Spec};
use buscaminas_core::session::{Board, Phase};
use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, F, Space, Tab};
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::player::Player;

#[test]
fn a_game_is_won_by_keys_alone() {
    let mut player = Player::on_map("*.. ... ...");
    for key in [Space, ArrowUp, ArrowLeft, F, ArrowRight, ArrowDown] {
        player.press(key);
    }
    assert_eq!(player.board(), "+.. .1. ...");
    player.press(Enter);
    assert!(player.sees("You win!"));
    player.press(Key::N);
    assert_eq!(player.board(), "... ... ...");
}

#[test]
fn the_view_follows_the_cursor_on_a_large_board() {
    let spec = Spec::new(Size::new(9, 120).unwrap(), 100).unwrap();
    let mut player = Player::launch(|launch| launch.request.board = Some(Board::Random(spec)));
    let shows_first_column =
        |player: &Player| player.harness.state().cell_centre(Coord::new(4, 0)).is_some();
    assert!(!shows_first_column(&player));
    (0..8).for_each(|_| player.press(Key::Home));
    assert!(shows_first_column(&player));
    player.press_with(Modifiers::SHIFT, ArrowRight);
    assert!(!shows_first_column(&player));
    player.press(Key::Num0);
    assert!(shows_first_column(&player));
}

#[test]
fn tab_reaches_the_controls_and_escape_returns_to_the_board() {
    let mut player = Player::new();
    for key in [Tab, Tab, Space, Key::ArrowDown, Key::ArrowDown, Space] {
        player.press(key);
    }
    assert!(player.sees("Fair guesses: How much luck?"));
    assert_eq!(player.view().phase(), Phase::Ready);
    player.press(Escape);
    player.press(F);
    player.press(ArrowLeft);
    player.press(F);
    assert_eq!(player.view().flags(), 2);
}

#[test]
fn the_menu_is_worked_by_keys() {
    let mut player = Player::on_map("*.. ... ...");
    for key in [Space, Key::F10, ArrowDown, ArrowDown, ArrowDown, Enter] {
        player.press(key);
    }
    assert!(player.sees("You gave up."));
}

#[test]
fn the_help_sheet_lists_the_keys_and_stops_the_clock() {
    let mut player = Player::on_map("*.. ... ...");
    player.press(Space);
    player.press(Key::F1);
    player.choose("Keyboard");
    assert!(player.sees("New game: N, F2") && player.sees("Pan: Shift + ← ↑ ↓ →"));
    assert_eq!(player.view().phase(), Phase::Paused);
    player.press(Key::N);
    player.press(Escape);
    assert_eq!(player.board(), "... .1. ...");
}

#[test]
fn the_help_sheet_lists_the_keys_of_every_screen_once() {
    let mut player = Player::new();
    player.press(Key::F1);
    player.choose("Keyboard");
    assert_eq!(player.harness.query_all_by_label_contains(": F10").count(), 1);
}
