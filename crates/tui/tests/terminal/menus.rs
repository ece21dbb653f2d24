use std::time::Duration;

use buscaminas_core::session::{Phase, Title};
use buscaminas_core::store::{Overwrite, Store, Theme};
use buscaminas_core::text::Language;
use buscaminas_tui::Driver;
use crossterm::event::{KeyCode, KeyModifiers};

use crate::support::{MEADOW, Player};

/// In the library.
fn with_a_saved_map() -> Player {
    let mut player = Player::new(&[]);
    let meadow = player.store().find_map(MEADOW).unwrap().map.with_name("My meadow");
    player.store().save_map(&meadow, Overwrite::Refuse).unwrap();
    player.keys("6");
    player
}

#[test]
fn the_menu_greys_out_what_the_running_game_would_refuse() {
    let mut player = Player::on_meadow();
    player.keys("\x1b");
    let ink = |words| player.buffer()[player.find(words)].fg;
    assert!(ink("Daily") == ink("Expert") && ink("Next map") != ink("Expert"));
}

#[test]
fn the_clock_waits_while_a_menu_hides_the_board() {
    let mut player = Player::on_meadow();
    player.keys("\x1b");
    player.pass(Duration::from_secs(30));
    assert_eq!(player.view().phase(), Phase::Paused);
    player.keys("\x1b");
    assert_eq!((player.view().phase(), player.view().clock()), (Phase::Playing, Duration::ZERO));
}

#[test]
fn a_menu_item_acts_on_the_running_game() {
    let mut player = Player::on_meadow();
    player.keys("\x1bl\n");
    assert_eq!(player.view().rows()[0], ".....", "the first item of the second section undoes");
}

#[test]
fn a_custom_board_is_checked_as_it_is_typed() {
    let mut player = Player::new(&[]);
    player.keys("42000");
    player.sees("1 to 1000 rows, not 2000");
    player.keys("\n");
    player.press(KeyCode::Backspace);
    player.press(KeyCode::Backspace);
    player.keys("\t5x\t100");
    player.sees("takes 1 to 99 mines");
    player.press(KeyCode::Backspace);
    player.sees("10.0% of the cells");
    player.keys("\n");
    let view = player.view();
    assert_eq!((view.size().rows(), view.size().cols(), view.mines()), (20, 5, 10));
}

#[test]
fn settings_apply_at_once_are_shared_and_leave_the_game_alone() {
    let mut player = Player::on_meadow();
    player.keys_at(4, 1, "f");
    let rows = player.view().rows();
    player.keys(",ljl");
    // Where the system speaks English too, the language begins on "Automatic".
    if player.shows("‹ English ›") {
        player.keys("l");
    }
    player.sees("Idioma ‹ Español ›");
    player.keys("\x1b");
    let saved = player.store().load_settings().unwrap();
    assert_eq!((saved.language, saved.theme), (Some(Language::Spanish), Theme::Light));
    assert_eq!(player.view().rows(), rows);
}

#[test]
fn the_library_judges_every_map_and_shows_the_mines_on_request() {
    let mut player = with_a_saved_map();
    player.waits_for("My meadow 4×5 3 No start cell");
    player.waits_for("Solvable, easy");
    assert!(!player.shows("✱"));
    player.keys("m");
    assert_eq!(player.screen().matches('✱').count(), 3);
    player.keys("Y\x1b\n");
    assert_eq!(player.clipboard, player.app().map().map(|played| played.share_code()));
    player.sees("My meadow");
}

#[test]
fn a_saved_map_is_deleted_only_after_asking() {
    let mut player = with_a_saved_map();
    player.keys("X\n");
    player.sees("My meadow");
    player.keys("Xk\n");
    assert!(player.shows("Classroom") && !player.shows("My meadow"), "{}", player.screen());
}

#[test]
fn the_end_of_a_table_fills_it_and_a_click_moves_no_row() {
    let mut player = Player::new(&[]);
    player.keys("6");
    let last_row = player.find("Fish").y;
    player.press(KeyCode::End);
    assert_eq!(player.find("▸").y, last_row);
    let place = player.find("Heart");
    player.click_on("Heart");
    assert_eq!(player.find("▸ Heart").y, place.y);
}

#[test]
fn every_preview_shows_its_start_cell() {
    let mut player = Player::new(&[]);
    player.resize(160, 50);
    player.keys("6");
    for entry in player.store().library().maps {
        assert_eq!(player.shows("◎"), entry.map.start().is_some(), "{}", player.screen());
        player.keys("j");
    }
}

#[test]
fn the_settings_own_up_to_the_consoles_win_rule_until_one_is_chosen() {
    for (language, exception) in
        [("en", "flags also win until you set that here."), ("es", "hasta que elijas aquí.")]
    {
        let mut player = Player::new(&["--lang", language]);
        player.keys(",");
        player.sees(exception);
        player.keys(&("j".repeat(13) + "ll"));
        assert!(player.app().settings().win.is_some() && !player.shows(exception));
    }
}

#[test]
fn the_daily_board_shows_its_start() {
    let mut player = Player::new(&[]);
    player.keys("5");
    assert!(matches!(player.view().title(), Title::Daily(_)));
    assert_eq!(player.view().start(), Some(player.cursor()));
    player.sees("◎");
}

#[test]
fn a_paste_opens_a_board_and_a_bad_one_loses_nothing() {
    let mut player = Player::new(&[]);
    // Terminals paste line ends as carriage returns.
    player.paste(&MEADOW.replace('\n', "\r"));
    player.probe(1, 1);
    assert_eq!(player.view().rows()[0], "0001.");
    player.paste("no-such-\x1b[2J.ron");
    player.sees("Cannot read no-such-");
    assert!(!player.screen().contains('\x1b'));
    assert_eq!(player.view().rows()[0], "0001.");
}

#[test]
fn a_typed_path_completes_and_opens() {
    let mut player = Player::new(&[]);
    std::fs::write(player.home.path().join("meadow.txt"), MEADOW).unwrap();
    player.chord_keys(KeyModifiers::CONTROL, KeyCode::Char('o'));
    let typed = player.home.path().join("mea").display().to_string();
    player.keys(&typed);
    player.keys("\t\n");
    assert_eq!(player.view().mines(), 3);
}

#[test]
fn a_file_that_cannot_be_opened_stops_the_start() {
    let home = tempfile::tempdir().unwrap();
    let error = Driver::start(Store::at(home.path()), &["gone.avf", "--lang", "en"], (80, 24));
    assert!(error.unwrap_err().contains("gone.avf"));
}

#[test]
fn every_option_has_help_in_both_languages() {
    for &language in Language::ALL {
        let help = buscaminas_tui::command(language).render_help().to_string();
        assert!(
            help.contains("--ascii") && !help.contains("arg-") && !help.contains("about-"),
            "{help}"
        );
    }
}

#[test]
fn the_options_keep_their_names() {
    let program = buscaminas_tui::command(Language::English);
    let options: Vec<_> = program.get_arguments().filter_map(clap::Arg::get_long).collect();
    assert_eq!(
        options.join(" "),
        "level rows cols mines map daily seed first-probe win no-guess logic guesses no-expand \
         question-marks resume ascii color lang help version"
    );
}
