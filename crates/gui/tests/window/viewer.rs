//! Watching and reviewing a game.

use std::time::Duration;

use buscaminas_core::replay::Playback;
use egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;

use crate::player::{Player, click};

/// Another program's record of a win in ten seconds, on `.*.`.
const RAWVF: &str = "Player: Ana\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n\
                     0.0 lc (8 8)\n0.0 lr (8 8)\n5.0 mv (24 8)\n9.9 lc (40 8)\n10.0 lr (40 8)";

fn playback(player: &Player) -> &Playback {
    player.harness.state().playback().unwrap()
}

fn shown(player: &Player) -> String {
    playback(player).view().rows().join(" ")
}

fn watching() -> Player {
    let mut player = Player::new();
    player.send([Event::Paste(RAWVF.into())]);
    player
}

/// In the review of a game lost by probing `first` and then `fatal`.
fn reviewing(map: &str, first: (usize, usize), fatal: (usize, usize)) -> Player {
    let mut player = Player::on_map(map);
    player.click(first.0, first.1);
    player.wait(1.0);
    player.click(fatal.0, fatal.1);
    player.choose("Review");
    player.until(|player| player.sees("Lost "));
    player
}

#[test]
fn a_pasted_replay_plays_pauses_and_changes_speed() {
    let mut player = watching();
    player.wait(2.0);
    player.press(Key::Space);
    player.wait(60.0);
    assert_eq!((playback(&player).time().as_secs(), shown(&player)), (2, "1..".into()));
    player.choose("Faster");
    player.choose("Play or pause");
    player.wait(2.0);
    assert_eq!(playback(&player).time().as_secs(), 6);
    player.wait(3.0);
    assert_eq!((playback(&player).is_playing(), shown(&player)), (false, "1+1".into()));
}

#[test]
fn a_dropped_replay_has_its_player_and_figures() {
    let mut player = Player::new();
    let path = player.home.path().join("game.rawvf");
    std::fs::write(&path, RAWVF).unwrap();
    player.harness.state_mut().open_file(&path);
    player.settle();
    for words in ["Ana · 1×3, 1 mine", "Time: 10.00 s", "3BV: 2/2", "3BV/s: 0.20", "Clicks: 2"] {
        assert!(player.sees(words), "{words}");
    }
}

#[test]
fn it_steps_either_way_and_seeks() {
    let mut player = watching();
    for (key, board) in
        [(Key::End, "1+1"), (Key::ArrowLeft, "1.."), (Key::Home, "..."), (Key::ArrowRight, "1..")]
    {
        player.press(key);
        assert_eq!(shown(&player), board, "{key:?}");
    }
    let middle = player.harness.get_by_label("Timeline").rect().center_bottom() - vec2(0.0, 8.0);
    player.send(click(PointerButton::Primary, middle));
    assert!(playback(&player).time().abs_diff(Duration::from_secs(5)) < Duration::from_millis(50));
}

#[test]
fn a_mistake_opens_on_the_choice_with_the_safe_move_that_was_missed() {
    let player = reviewing("..*..", (1, 1), (1, 3));
    assert_eq!(shown(&player), "01...");
    assert!(player.sees("Lost by a mistake") && player.sees("Proven mine, 0:01 · (1,3)"));
    assert!(player.sees("The next move, at (1,3), loses the game") && player.sees("(1,4)"));
}

#[test]
fn a_poor_guess_is_named_in_the_outcome_and_in_the_list() {
    let player = reviewing(".*... ..... ..... ...*.", (1, 1), (1, 2));
    assert!(player.sees("Lost on a poor guess") && player.sees("Poor guess, 0:01 · (1,2) · 33%"));
}

#[test]
fn a_forced_guess_is_bad_luck_and_shows_the_choice_of_the_bot() {
    let mut player = reviewing("...* ....", (1, 1), (1, 4));
    assert!(player.sees("Lost by bad luck"));
    assert!(player.sees("a forced guess, with a risk of 50%") && player.sees("the bot would play"));
    player.press_with(Modifiers::SHIFT, Key::J);
    assert_eq!(shown(&player), ".... ....");
    player.press(Key::J);
    assert_eq!(shown(&player), "001. 001.");
}

#[test]
fn the_menu_leads_to_the_editor() {
    let mut player = watching();
    player.choose("Menu");
    player.choose("Edit this board");
    assert_eq!(player.draft(), "S*.");
}
