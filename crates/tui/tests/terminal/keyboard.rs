use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::support::{MEADOW, Player, cell};

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn vi_keys_and_wasd_move_as_the_arrows_do_and_capitals_reach_the_edges() {
    let mut player = Player::new(&[]);
    let walks = [
        ("hhk", (4, 3)),
        ("jl", (5, 4)),
        ("ww", (3, 4)),
        ("asdd", (4, 5)),
        ("HJ", (9, 1)),
        ("WDd", (1, 9)),
    ];
    for (keys, (row, col)) in walks {
        player.keys(keys);
        assert_eq!(player.cursor(), cell(row, col), "{keys}");
    }
}

#[test]
fn the_page_keys_leap_and_shifted_arrows_scroll_as_in_the_window() {
    let mut player = Player::new(&["--rows", "100", "--cols", "100"]);
    player.keys("KH");
    player.press(KeyCode::End);
    player.press(KeyCode::PageDown);
    assert_eq!(player.cursor(), cell(9, 9));
    (0..4).for_each(|_| player.chord_keys(KeyModifiers::SHIFT, KeyCode::Down));
    player.sees("rows 13–29, columns 1–38");
    assert_eq!(player.cursor(), cell(13, 9), "the cursor stays in sight");
}

#[test]
fn ctrl_q_quits_from_any_screen() {
    let mut player = Player::new(&[]);
    player.keys("4");
    player.chord_keys(KeyModifiers::CONTROL, KeyCode::Char('q'));
    assert!(player.has_quit);
}

#[test]
fn tab_goes_to_a_covered_cell_beside_a_number_and_x_to_a_number() {
    let mut player = Player::on_meadow();
    player.keys("\t\t");
    assert_eq!(player.cursor(), cell(2, 5));
    player.chord_keys(KeyModifiers::SHIFT, KeyCode::BackTab);
    assert_eq!(player.cursor(), cell(1, 5));
    player.keys("x");
    assert_eq!(player.cursor(), cell(2, 4));
}

#[test]
fn a_key_that_windows_reports_twice_acts_once() {
    let mut player = Player::new(&[]);
    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        player.send(Event::Key(KeyEvent::new_with_kind(
            KeyCode::Char('f'),
            KeyModifiers::NONE,
            kind,
        )));
    }
    assert_eq!(player.view().flags(), 1);
}

#[test]
fn a_chord_on_a_wrong_flag_is_explained_and_drawn() {
    let mut player = Player::on_meadow();
    player.keys_at(4, 2, "f");
    player.keys_at(3, 1, "c");
    player.sees("rested on a wrong flag");
    assert_eq!([player.sign(4, 1), player.sign(4, 2), player.sign(1, 5)], ["◉", "✗", "✱"]);
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let mut player = Player::on_meadow();
    player.pass(2 * SECOND);
    player.keys("p");
    player.pass(60 * SECOND);
    player.sees("Paused");
    assert_ne!(player.sign(1, 4), "1");
    player.keys(" ");
    assert_eq!((player.sign(1, 4), player.view().clock()), ("1", 2 * SECOND));
}

#[test]
fn a_peek_counts_down_and_comes_once() {
    let mut player = Player::on_meadow();
    player.keys("v\x1bv ");
    player.sees("Look closely! 3 s");
    player.pass(2 * SECOND);
    player.sees("Look closely! 1 s");
    assert_eq!(player.sign(4, 1), "✱");
    player.pass(SECOND);
    assert_ne!(player.sign(4, 1), "✱");
    player.keys("v");
    player.sees("You have used this game's peek.");
}

#[test]
fn only_the_clock_wakes_an_idle_game() {
    let mut player = Player::new(&["--map", MEADOW]);
    assert_eq!(player.next_wake(), None);
    player.probe(1, 1);
    player.pass(SECOND / 4);
    assert_eq!(player.next_wake(), Some(SECOND * 3 / 4));
    player.keys("p");
    assert_eq!(player.next_wake(), None);
}

#[test]
fn a_large_board_scrolls_with_the_cursor_and_says_where_the_window_is() {
    let mut player = Player::new(&["--rows", "1000", "--cols", "1000", "--mines", "5"]);
    player.keys("JLf");
    player.sees("rows 984–1000, columns 963–1000");
    assert_eq!(player.sign(1000, 1000), "⚑");
    player.keys("K");
    player.sees("rows 1–17, columns 963–1000");
}
