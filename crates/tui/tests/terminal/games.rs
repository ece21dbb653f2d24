use std::time::Duration;

use buscaminas_core::session::Phase;
use crossterm::event::{KeyCode, KeyModifiers, MouseButton};

use crate::support::{MEADOW, Player, cell};

const SECOND: Duration = Duration::from_secs(1);

/// A safe probe, a needless guess and a fatal one, a second apart.
fn lost_game() -> Player {
    // Without the last two rows, both guesses would lie in a 50/50 that nothing can settle.
    let mut player = Player::new(&["--map", "....*\n.....\n.....\n*..*.\n.....\n*...."]);
    player.probe(1, 1);
    for (row, col) in [(4, 3), (4, 5), (4, 4)] {
        player.pass(SECOND);
        player.probe(row, col);
    }
    player
}

#[test]
fn a_game_that_cannot_be_saved_says_so_for_long_enough_and_plays_on() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("games.sqlite")).unwrap();
    let mut player = Player::in_home(home, &["--map", MEADOW]);
    player.probe(1, 1);
    player.probe(4, 3);
    player.sees("Your games are not being saved.");
    player.pass(10 * SECOND);
    player.probe(4, 2);
    assert!(!player.shows("not being saved") && player.view().interactions() == 3);
}

#[test]
fn a_game_left_by_a_stray_key_is_taken_up_from_the_history() {
    let mut player = Player::on_meadow();
    let rows = player.view().rows();
    player.pass(10 * SECOND);
    player.keys("37");
    player.sees("Unfinished");
    player.keys("\n");
    assert_eq!(player.view().rows(), rows);
}

#[test]
fn the_history_is_narrowed_in_a_box_and_a_game_is_deleted_after_asking() {
    let mut player = lost_game();
    player.keys("7fjl\n");
    player.sees("No game matches");
    player.keys("fl\nX");
    player.sees("Delete this game?");
    player.keys("k\n");
    assert_eq!(player.store().games().history_len(), Ok(0));
}

#[test]
fn an_ending_leads_to_all_its_figures() {
    let mut player = Player::new(&["--map", MEADOW]);
    player.clear_meadow(SECOND);
    player.keys("z");
    player.sees("Correctness 100% The share of your clicks");
}

#[test]
fn the_history_is_cleared_only_after_asking() {
    let mut player = lost_game();
    player.keys("7C\n");
    player.sees("Lost");
    player.keys("C");
    player.click_on("Delete everything");
    player.sees("Every game that you start is kept here");
    assert_eq!(player.store().games().history_len(), Ok(0));
}

#[test]
fn a_record_is_announced_and_tabled_with_its_trend() {
    let mut player = Player::new(&["--map", MEADOW]);
    player.clear_meadow(2 * SECOND);
    player.keys("n");
    player.clear_meadow(SECOND);
    player.sees("New records: best time");
    player.keys("8");
    player.sees("5.00 s 2 2 100%");
    player.sees("The last 2 wins, from 5.00 s to 10.00 s");
    player.sees("██ ██");
    player.keys("l");
    player.sees("The last 2 wins, from 0.60 to 1.20");
    player.keys("\n\n");
    player.sees("5.00 s 1×");
}

/// Opens the review of the game that has ended, and plays it from the start.
fn watch_from_the_start(player: &mut Player) {
    player.keys("e");
    player.press(KeyCode::Home);
    player.keys(" ");
}

#[test]
fn the_fatal_choice_shows_the_safe_cell_its_reason_and_the_rulers() {
    let mut player = Player::new(&["--map", "classroom"]);
    player.keys("D hhh e");
    player.waits_for("The next move, at (5,5), loses the game. A mistake:");
    player.sees("1A already has its mine, so its other");
    player.sees("1 2 3 4 5 6 7 8");
    assert_eq!(player.screen().matches('✓').count(), 4, "the three of 1A, and the safe move");
}

#[test]
fn the_spanish_replay_keys_keep_the_way_to_the_next_guess() {
    let mut player = Player::new(&["--map", "classroom", "--lang", "es"]);
    player.keys("D hhh ");
    player.keys("e");
    player.waits_for("La próxima jugada");
    player.sees("t jugar desde aquí Tab apuesta");
}

#[test]
fn the_records_open_on_the_game_just_played() {
    let mut player = lost_game();
    for (level, name) in [("1", "Beginner"), ("3", "Expert"), ("2", "Intermediate")] {
        player.keys(&format!("{level} Q8"));
        player.sees(&format!("▸ {name}"));
        player.keys("\x1b");
    }
}

#[test]
fn a_long_name_in_the_records_keeps_its_end_and_shows_whole_below() {
    let mut player = Player::new(&["--map", "classroom", "--win", "conjecture", "--lang", "es"]);
    player.keys("D i");
    player.settle();
    player.keys("Q8");
    player.sees("… · con ayuda");
    player.sees("Aula · victoria por banderas · con ayuda");
}

#[test]
fn a_replay_plays_pauses_steps_and_changes_speed() {
    let mut player = lost_game();
    watch_from_the_start(&mut player);
    player.pass(SECOND);
    player.waits_for("Probe at (4,3): proven safe.");
    player.press(KeyCode::Up);
    player.pass(SECOND / 2);
    player.keys(" ");
    player.pass(SECOND);
    player.sees("Move 3 of 4");
    player.press(KeyCode::Left);
    player.sees("Move 2 of 4");
    assert_eq!(player.next_wake(), None);
}

#[test]
fn a_replay_zooms_with_the_keys_of_the_game() {
    let mut player = lost_game();
    player.keys("e");
    let width = |player: &Player| player.find("╮").x - player.find("╭").x;
    let fitted = width(&player);
    player.keys("-");
    assert!(width(&player) < fitted);
    player.keys("0");
    assert_eq!(width(&player), fitted);
}

#[test]
fn the_timeline_marks_the_mistakes_and_leads_to_them() {
    let mut player = lost_game();
    player.keys("e");
    player.press(KeyCode::Home);
    player.waits_for("next guess");
    let timeline = player.screen().lines().nth(22).unwrap().to_owned();
    assert_eq!(timeline.matches('!').count(), 2, "{timeline}");
    player.keys("\t");
    player.sees("Coming next · Probe at (4,5): a needless guess");
    let end = player.find("! 3.00 s");
    player.click_at(MouseButton::Left, end);
    player.sees("Lost by a mistake");
}

#[test]
fn a_replay_shows_where_the_pointer_was() {
    let mut player = Player::new(&["--map", MEADOW]);
    player.click(cell(1, 1));
    player.pass(SECOND);
    let place = player.place(cell(3, 4));
    player.mouse(crossterm::event::MouseEventKind::Moved, place);
    player.pass(SECOND);
    player.click(cell(4, 1));
    watch_from_the_start(&mut player);
    player.pass(SECOND * 3 / 2);
    player.sees("(3,4)");
}

#[test]
fn an_exported_replay_opens_in_the_viewer() {
    for (choice, extension) in [("\n", "ron"), ("j\n", "evf")] {
        let mut player = lost_game();
        player.keys("7");
        player.chord_keys(KeyModifiers::CONTROL, KeyCode::Char('s'));
        player.keys(choice);
        player.sees("Saved as");
        let files = player.home.path().join("replays").read_dir().unwrap();
        let path = files.map(|file| file.unwrap().path()).next().unwrap();
        assert_eq!(path.extension().unwrap(), extension);

        let mut viewer = Player::new(&[path.to_str().unwrap()]);
        viewer.press(KeyCode::End);
        viewer.waits_for("Lost by a mistake");
    }
}

#[test]
fn an_assisted_game_is_starred_even_in_a_narrow_history() {
    let mut player = Player::on_meadow();
    player.keys("iQ7");
    player.resize(40, 12);
    player.sees("Given up*");
    player.sees("* assisted");
}

#[test]
fn a_replay_counts_neither_a_hint_nor_the_probabilities_as_a_move() {
    let mut player = Player::on_meadow();
    player.keys_at(1, 1, "i");
    player.keys_at(1, 1, "o");
    player.probe(4, 1);
    player.keys("e");
    player.sees("Move 1 of 2");
}

#[test]
fn the_history_and_a_replay_lead_back_to_a_game() {
    for (keys, phase) in [("7r", Phase::Ready), ("et", Phase::Playing), ("er", Phase::Ready)] {
        let mut player = lost_game();
        let size = player.view().size();
        player.keys(keys);
        player.sees("Space probe");
        assert_eq!((player.view().phase(), player.view().size()), (phase, size), "{keys}");
    }
}

#[test]
fn a_dropped_folder_is_imported() {
    let (mut player, folder) = (Player::new(&[]), tempfile::tempdir().unwrap());
    let game = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n0.0 lc (8 8)\n0.0 lr (8 8)";
    std::fs::write(folder.path().join("game.rawvf"), game).unwrap();
    player.paste(&format!("'{}' ", folder.path().display()));
    player.waits_for("1 game was imported");
    player.click_on("See the history");
    player.sees("History");
    assert!(!player.shows("1 game was imported"));
}
