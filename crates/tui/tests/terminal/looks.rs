use std::time::Duration;

use buscaminas_core::store::Theme;
use crossterm::event::{KeyCode, KeyModifiers};
use insta::assert_snapshot;
use ratatui::buffer::{Cell, CellWidth};
use ratatui::style::Color;

use crate::support::{MEADOW, Player, cell};

/// Calls `look` on every screen that there is.
fn tour(words: &[&str], look: impl FnMut(&mut Player)) {
    tour_in(Theme::System, words, look);
}

fn tour_in(theme: Theme, words: &[&str], mut look: impl FnMut(&mut Player)) {
    let mut player = Player::new(&[words, &["--map", MEADOW]].concat());
    let turns = Theme::ALL.iter().position(|&other| other == theme).unwrap();
    player.keys(&format!(",{}\x1b", "l".repeat(turns)));
    assert_eq!(player.app().settings().theme, theme);
    for _ in 0..2 {
        player.clear_meadow(Duration::from_secs(1));
        look(&mut player);
        player.keys("n");
    }
    player.probe(1, 1);
    for keys in ["\x1b", "?", ",", "4", "6", "7", "8", "B", "y", "7e", "i", "ovv"] {
        player.keys(keys);
        player.settle();
        look(&mut player);
        player.keys(if keys == "7e" { "qq" } else { "\x1b" });
    }
    player.keys("\x1b");
    player.chord_keys(KeyModifiers::CONTROL, KeyCode::Char('o'));
    player.keys("扫雷\n");
    look(&mut player);
    player.keys("\x1b3 Q");
    look(&mut player);
}

#[test]
fn the_opening_screen() {
    for language in ["en", "es"] {
        assert_snapshot!(
            format!("opening-{language}"),
            Player::new(&["--lang", language]).screen()
        );
    }
}

#[test]
fn expert_at_several_sizes() {
    let mut player = Player::new(&["--level", "expert", "--seed", "3", "--color", "16"]);
    player.probe(4, 4);
    for (columns, rows) in [(80, 24), (40, 12), (124, 40)] {
        player.resize(columns, rows);
        assert_snapshot!(format!("expert-{columns}x{rows}"), player.screen());
    }
}

#[test]
fn the_endings() {
    for language in ["en", "es"] {
        let mut player = Player::new(&["--map", MEADOW, "--lang", language]);
        player.clear_meadow(Duration::from_secs(1));
        assert_snapshot!(format!("won-{language}"), player.screen());
    }
    let mut player = Player::new(&["--map", "..\n*.\n", "--ascii"]);
    player.probe(1, 1);
    player.probe(2, 1);
    assert_snapshot!("lost-ascii", player.screen());
}

#[test]
fn the_menu_and_the_help() {
    for language in ["en", "es"] {
        let mut player = Player::new(&["--lang", language]);
        player.keys("\x1b");
        assert_snapshot!(format!("menu-{language}"), player.screen());
        player.keys("?");
        assert_snapshot!(format!("rules-{language}"), player.screen());
        player.keys("?");
        assert_snapshot!(format!("help-{language}"), player.screen());
    }
}

#[test]
fn the_board_stays_put_under_a_hint_and_an_ending() {
    for (columns, rows) in [(80, 24), (50, 24), (200, 60)] {
        let mut player = Player::new(&["--level", "intermediate", "--seed", "3"]);
        player.resize(columns, rows);
        let corners = |player: &Player| [player.find("╭"), player.place(cell(16, 16))];
        let at_first = corners(&player);
        for keys in [" i", "Q"] {
            player.keys_at(8, 8, keys);
            assert_eq!(corners(&player), at_first);
        }
    }
}

#[test]
fn every_screen_survives_any_size_and_keeps_the_game() {
    let sizes = [
        (1, 1),
        (0, 0),
        (2, 30),
        (9, 7),
        (10, 6),
        (11, 8),
        (100, 2),
        (37, 11),
        (60, 11),
        (131, 12),
    ];
    tour(&["--lang", "es"], |player| {
        let before = player.view().rows();
        for (columns, rows) in sizes {
            player.resize(columns, rows);
        }
        player.resize(80, 24);
        assert_eq!(player.view().rows(), before);
    });
}

#[test]
fn a_zoomed_board_survives_any_size() {
    let mut player = Player::new(&["--level", "expert", "--seed", "3"]);
    player.keys(" i");
    player.settle();
    player.keys("++");
    let before = player.screen();
    for (columns, rows) in
        (1..45).step_by(2).flat_map(|columns| (1..14).map(move |rows| (columns, rows)))
    {
        player.resize(columns, rows);
    }
    player.resize(80, 24);
    assert_eq!(player.screen(), before);
}

#[test]
fn ascii_uses_nothing_else() {
    tour(&["--ascii", "--lang", "es"], |player| {
        assert!(player.screen().is_ascii(), "{}", player.screen());
    });
}

#[test]
fn each_depth_keeps_to_its_colours() {
    fn keeps_to(depth: &str, is_allowed: fn(Color) -> bool) {
        tour(&["--color", depth], |player| {
            let colours = player.buffer().content.iter().flat_map(|cell| [cell.fg, cell.bg]);
            assert_eq!(colours.into_iter().find(|&colour| !is_allowed(colour)), None);
        });
    }
    keeps_to("256", |colour| !matches!(colour, Color::Rgb(..)));
    keeps_to("16", |colour| !matches!(colour, Color::Rgb(..) | Color::Indexed(_)));
    keeps_to("never", |colour| colour == Color::Reset);
}

#[test]
fn a_chosen_theme_leaves_nothing_to_the_terminals_own_colours() {
    let ways = [&["--color", "16"][..], &["--color", "256"], &["--color", "true"], &["--ascii"]];
    for theme in [Theme::Dark, Theme::Light, Theme::Classic] {
        for words in ways {
            tour_in(theme, words, |player| {
                // The larger size has larger cells, and the preview of a map.
                for (columns, rows) in [(120, 40), (80, 24)] {
                    player.resize(columns, rows);
                    let is_default = |cell: &Cell| [cell.fg, cell.bg].contains(&Color::Reset);
                    // The cell under the right half of a wide letter is never sent.
                    let mut pairs = player.buffer().content.windows(2);
                    let stray = pairs.find(|two| two[0].cell_width() < 2 && is_default(&two[1]));
                    assert_eq!(stray, None, "{theme:?} {words:?}\n{}", player.screen());
                }
            });
        }
    }
}

#[test]
fn light_pages_in_16_colours_have_no_pale_ink() {
    let readable = [Color::Black, Color::DarkGray, Color::Blue, Color::Red, Color::Magenta];
    for theme in [Theme::Light, Theme::Classic] {
        tour_in(theme, &["--color", "16"], |player| {
            let mut written = player.buffer().content.iter().filter(|cell| cell.symbol() != " ");
            assert_eq!(written.find(|cell| !readable.contains(&cell.fg)), None);
        });
    }
}

#[test]
fn the_cursor_and_its_neighbours_stand_out_at_every_depth() {
    for depth in ["true", "256", "16", "never"] {
        let player = Player::new(&["--level", "expert", "--color", depth]);
        let drawn = |row, col| -> &Cell { &player.buffer()[player.place(cell(row, col))] };
        // All three lie on the same shade of the chequer.
        let [cursor, near, far] = [drawn(9, 16), drawn(10, 17), drawn(11, 18)].map(Cell::style);
        assert!(cursor != near && near != far && far != cursor, "{depth}");
    }
}

#[test]
fn the_numbers_of_the_rows_do_not_show_beside_a_menu() {
    let mut player = Player::new(&["--first-probe", "risky", "--mines", "80", "--seed", "1"]);
    let has_ruler = |player: &Player| player.screen().contains(" 9│");
    player.probe(5, 5);
    assert!(has_ruler(&player));
    player.keys("\x1b");
    assert!(!has_ruler(&player));
}

#[test]
fn the_pause_sign_cuts_through_no_cell() {
    let mut player = Player::new(&["--seed", "3", "--ascii"]);
    player.keys(" p");
    let screen = player.screen();
    let mut lids = screen.split_whitespace().filter(|word| word.contains('#'));
    assert!(lids.all(|lid| lid == "###"), "{screen}");
}

#[test]
fn a_list_that_goes_on_says_so() {
    let mut player = Player::new(&[]);
    player.keys("6");
    assert!(player.screen().lines().any(|line| line.ends_with('█')));
    player.keys("\x1b\x1b");
    player.resize(40, 12);
    player.sees("Buscaminas 1/");
}

#[test]
fn the_help_fits_a_large_screen_whole() {
    for language in ["en", "es"] {
        let mut player = Player::new(&["--lang", language]);
        player.resize(160, 50);
        player.keys("/");
        assert!(player.shows("Ctrl+Q") && !player.screen().contains('█'), "{}", player.screen());
    }
}

#[test]
fn wide_letters_over_the_board_keep_their_width_and_leave_nothing_behind() {
    let mut player = Player::new(&["--level", "expert"]);
    let before = player.screen();
    player.chord_keys(KeyModifiers::CONTROL, KeyCode::Char('o'));
    player.keys("扫雷");
    assert_eq!(player.buffer()[player.find("扫")].cell_width(), 2);
    player.keys("\x1b");
    assert_eq!(player.screen(), before);
}

#[test]
fn small_probabilities_run_neither_into_each_other_nor_into_the_numbers() {
    let mut player = Player::new(&["--level", "expert", "--seed", "3"]);
    player.keys(" o");
    player.waits_for("³⁸₃₅³²₃₂³⁵₃₈");
    player.sees("⁶³2 1 1 2 ₆₃");
}

#[test]
fn with_few_colours_every_cell_that_is_not_open_keeps_its_tile() {
    let mut player = Player::new(&["--level", "beginner", "--seed", "3", "--color", "16"]);
    let tiles = |player: &Player| player.screen().matches("▀▀▀ ").count();
    assert_eq!(tiles(&player), 81, "the cursor");
    player.keys("flQ");
    assert_eq!(tiles(&player), 81, "a flag, and the mines");
}

#[test]
fn with_few_colours_a_flag_is_a_sign_that_bitmap_fonts_have() {
    let mut player = Player::new(&["--level", "beginner", "--color", "16"]);
    player.keys("fl");
    assert_eq!(player.sign(5, 5), "►");
    assert!(!player.screen().contains('⚑'));
}
