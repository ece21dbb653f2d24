//! The map editor's keys, mouse, dialogs and picture.

use buscaminas_core::map::Map;
use buscaminas_core::store::Overwrite;
use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEventKind};
use insta::assert_snapshot;
use ratatui::layout::Position;

use crate::support::{MEADOW, Player, cell};

/// On a new map of two rows and four columns.
fn author() -> Player {
    let mut player = Player::new(&[]);
    player.keys("Ez2\t4\n");
    player
}

/// The mine at (1,4) or at (2,4): logic cannot tell from the start cell.
fn coin_toss() -> Player {
    let mut player = author();
    player.keys_at(1, 4, " ");
    player.keys_at(1, 1, "i");
    player.waits_for("the 2 marked cells");
    player
}

fn control(player: &mut Player, letter: char) {
    player.chord_keys(KeyModifiers::CONTROL, KeyCode::Char(letter));
}

fn row(player: &Player, row: usize) -> String {
    (1..=4).map(|col| player.sign(row, col)).collect::<String>().replace(' ', "·")
}

fn saved(player: &Player, name: &str) -> Map {
    player.store().find_map(name).unwrap().map
}

#[test]
fn the_editor_fits_80_by_24_with_a_small_map_and_with_an_expert_one() {
    for (language, verdict) in [("en", "Solvable"), ("es", "Resoluble")] {
        let mut player = Player::new(&["--map", "classroom", "--ascii", "--lang", language]);
        control(&mut player, 'e');
        player.keys("g");
        player.wait_until(|player| player.shows(verdict) && !player.shows("3BV -"));
        assert_snapshot!(format!("editor-{language}"), player.screen());
        player.keys("z16\t30\n");
        player.click(cell(16, 30));
        player.sees("3BV");
        assert_eq!(player.sign(16, 30), "*");
    }
}

#[test]
fn the_numbers_follow_a_key_and_its_undo() {
    let mut player = author();
    player.keys_at(1, 2, " ");
    assert_eq!([row(&player, 1), row(&player, 2)], ["1✱1·", "111·"]);
    player.keys("u");
    assert_eq!(row(&player, 1), "····");
    player.keys("U");
    player.sees("Mines 1 Density 12.5%");
}

#[test]
fn a_drag_that_leaves_the_board_draws_to_its_edge_and_the_right_button_erases() {
    let mut player = author();
    let (from, left) = (player.place(cell(1, 2)), MouseButton::Left);
    player.mouse(MouseEventKind::Down(left), from);
    player.mouse(MouseEventKind::Drag(left), Position { x: 79, ..from });
    player.mouse(MouseEventKind::Up(left), Position { x: 79, ..from });
    let below = player.place(cell(2, 1));
    player.mouse(MouseEventKind::Moved, below);
    assert_eq!([row(&player, 1), row(&player, 2)], ["1✱✱✱", "1232"]);
    player.right_click(cell(1, 3));
    assert_eq!(row(&player, 1), "1✱2✱");
    player.click_on("Given");
    player.click(cell(2, 2));
    player.sees("1°");
}

#[test]
fn both_ways_to_solve_show_what_they_changed() {
    let mut player = coin_toss();
    player.click_on("Make solvable");
    player.waits_for("No mine has moved. The cells that are lit have just been given.");
    player.sees("1°");
    player.keys("u");
    player.waits_for("marked cells");
    player.keys("G");
    player.waits_for("after moving 1 mine");
    assert_eq!(player.screen().matches('○').count(), 1);
}

#[test]
fn a_test_comes_back_to_the_draft_and_stores_nothing() {
    let mut player = coin_toss();
    player.keys("e");
    player.probe(1, 1);
    assert_eq!(player.view().rows(), ["001.", "001."]);
    player.click_on("editor");
    assert_eq!(row(&player, 1), "◎·1✱");
    player.keys("q7");
    assert!(!player.shows("Unnamed"), "{}", player.screen());
}

#[test]
fn a_map_is_saved_in_the_library_and_replaces_another_only_when_told_to() {
    let mut player = coin_toss();
    let meadow = saved(&player, MEADOW).with_name("Toss");
    player.store().save_map(&meadow, Overwrite::Refuse).unwrap();
    player.keys("nToss\tAna\tHeads or tails\n");
    control(&mut player, 's');
    player.keys("\n");
    player.sees("exists.");
    player.keys("\n");
    assert_eq!(saved(&player, "toss"), meadow);
    player.keys("\nk\n");
    let map = saved(&player, "toss");
    assert_eq!((map.author(), map.description()), ("Ana", "Heads or tails"));
    player.sees("Saved in toss.ron");
}

#[test]
fn a_file_that_cannot_be_written_leaves_the_dialog_open() {
    let mut player = coin_toss();
    control(&mut player, 's');
    let file = player.home.path().join("nowhere/toss");
    player.click_on("File (optional)");
    player.paste(&file.display().to_string());
    player.keys("\n");
    assert!(player.shows("Save the map") && !player.shows("With no file"), "{}", player.screen());
    std::fs::create_dir(file.parent().unwrap()).unwrap();
    player.keys("\n");
    assert!(file.with_extension("ron").exists());
}

#[test]
fn unsaved_changes_are_asked_about_before_a_paste_and_before_quitting() {
    let mut player = coin_toss();
    player.paste(MEADOW);
    player.sees("Save your changes?");
    player.keys("\x1bqq");
    assert!(!player.has_quit && player.shows("Save your changes?"));
    player.click_on("Discard them");
    assert!(player.has_quit);
}

#[test]
fn a_draft_that_was_left_waits_at_the_next_start() {
    let mut player = coin_toss();
    control(&mut player, 'c');
    let mut player = player.restart();
    player.sees("Press E to go on with it.");
    player.keys("E");
    assert_eq!(row(&player, 1), "◎·1✱");
}

#[test]
fn the_menus_and_the_library_lead_to_the_editor_and_back() {
    let mut player = Player::new(&[]);
    for words in ["menu", "Maps", "Map editor", "menu", "Maps…"] {
        player.click_on(words);
    }
    player.keys("e");
    player.sees("(copy)");
    player.keys("?");
    player.sees("Flip left to right");
    player.keys("\x1b\x1b");
    player.click_on("Back to the game");
    player.sees("Beginner");
}
