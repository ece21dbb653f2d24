//! What only a terminal shows.

use std::time::{Duration, Instant};

use rustix::process::Signal;
use vt100::Color;

use crate::sandbox::{CLASSROOM_WIN, Sandbox, assert_has};
use crate::tty::Tty;

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";
const BACKSPACE: &str = "\x7f";

/// The upper line of expert's column numbers, when they are written downwards.
const EXPERT_TENS: &str = "1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3";

const RED: Color = Color::Idx(1);
const GREEN: Color = Color::Idx(2);
const CYAN: Color = Color::Idx(6);

fn start(sandbox: &Sandbox, words: &str) -> Tty {
    let mut tty = Tty::start(sandbox, words);
    tty.prompt_after("");
    tty
}

#[test]
fn a_newcomer_presses_enter_three_times_and_plays() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "");
    tty.enter("", "Columns");
    tty.enter("", "Mines, 1 to");
    tty.enter("", "Interactions: 0");
    assert_has(&tty.text(), "You win by");
    tty.enter("1 1", "[0]");
}

#[test]
fn a_loss_is_a_red_banner_and_an_offer_of_another_game() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--map classroom");
    assert_eq!(tty.colour_of("│"), CYAN);
    tty.enter("5 5", "Another game?");
    assert_eq!([tty.colour_of("│"), tty.colour_of("█")], [RED, RED]);
    assert_has(&tty.text(), "Bad luck");
    tty.enter("", "Interactions: 0");
    tty.enter("q", "Give up");
    tty.enter("y", "Another game?");
    tty.press("n\r");
    tty.end();
}

#[test]
fn q_asks_before_it_gives_a_game_up_and_can_keep_it_instead() {
    for keep in ["save\r", CTRL_D] {
        let sandbox = Sandbox::new();
        let mut tty = start(&sandbox, "--map classroom");
        tty.enter("2 2", "Interactions: 1");
        tty.enter("q", "Give up");
        tty.enter("", "The game goes on.");
        tty.enter("q", "Give up");
        tty.press(keep);
        assert_has(&tty.end(), "Your game is saved");
        assert_eq!(sandbox.json("--resume", "")[0]["status"], "playing");
    }
}

#[test]
fn an_expert_loss_shows_the_board_the_banner_and_the_reason_on_one_screen() {
    let endings = [
        ("en", ["Another game?", "You probed a mine at (1,4).", "Not found: 99.", "A mistake"]),
        (
            "es",
            ["¿Otra partida?", "Sondeaste una mina en (1,4).", "Sin encontrar: 99.", "Un error"],
        ),
    ];
    for (language, sentences) in endings {
        let sandbox = Sandbox::new();
        let mut tty = start(&sandbox, &format!("--level expert --seed 1 --lang {language}"));
        tty.enter("8 8\r1 4", sentences[0]);
        let screen = tty.text();
        let picture = [EXPERT_TENS, "[@]", "16 │", "│  ██▀▀█▄"];
        picture.iter().chain(&sentences).for_each(|part| assert_has(&screen, part));
    }
}

#[test]
fn a_person_is_told_the_safe_move_only_after_looking_for_it() {
    let sandbox = Sandbox::new();
    sandbox.write("wall.txt", ".*.*.\n.....\n.....\n");
    let mut tty = start(&sandbox, "--map wall.txt");
    tty.enter("3 1\r1 2", "Type find to try");
    assert!(!tty.text().contains("You could have opened"));
    tty.enter("find", "Find a cell that is certainly safe.");
    tty.enter("1 5", "Right!");
    tty.enter("", "You could have opened");
}

#[test]
fn with_no_room_for_it_the_banner_gives_way_to_the_board() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--level expert --seed 1 --ascii");
    tty.enter("8 8\r1 4", "Another game?");
    [EXPERT_TENS, "[@]", "BOOM!"].iter().for_each(|part| assert_has(&tty.text(), part));
    assert_has(&tty.scrollback(), "#####");
}

#[test]
fn a_tiny_screen_keeps_the_column_numbers_and_the_hint() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--level beginner --seed 3");
    tty.resize(12, 40);
    tty.enter("5 5\rhint\rhint\rhint", "is a mine.");
    ["1  2  3  4  5  6  7  8  9", "■  !  1"].iter().for_each(|part| assert_has(&tty.text(), part));
}

#[test]
fn a_pasted_game_is_won_in_green_and_in_spanish() {
    let sandbox = Sandbox::new();
    let bracketed = format!("\x1b[200~{CLASSROOM_WIN}\x1b[201~");
    for paste in [CLASSROOM_WIN.trim_end(), &bracketed] {
        let mut tty = start(&sandbox, "--map classroom --lang es");
        tty.enter(paste, "¿Otra partida?");
        assert_has(&tty.text(), "¡GANÓ!");
        assert_eq!(tty.colour_of("█"), GREEN);
    }
}

#[test]
fn no_color_and_the_colour_option_are_obeyed() {
    let sandbox = Sandbox::new();
    let border = |words| start(&sandbox, &format!("--map classroom {words}")).colour_of("│");
    assert_eq!(["NO_COLOR=1", "--color never"].map(border), [Color::Default; 2]);
    assert_eq!(border("NO_COLOR=1 --color always"), CYAN);
}

#[test]
fn ascii_is_enough_where_the_terminal_has_no_more() {
    let sandbox = Sandbox::new();
    for words in ["--ascii", "LC_ALL=C", "TERM=dumb"] {
        let mut tty = start(&sandbox, &format!("--map classroom {words}"));
        tty.enter("5 5", "#####");
        assert!(tty.scrollback().is_ascii(), "{words}");
    }
}

#[test]
fn a_peek_lasts_three_seconds_and_leaves_nothing_behind() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--map classroom");
    tty.enter("2 2", "Interactions: 1");
    let asked = Instant::now();
    tty.press("peek 1 1\r");
    tty.wait_until(|screen| screen.contents().contains("Hiding"));
    assert_has(&tty.text(), "*  2  1  1  1  ■");
    tty.prompt_after("Interactions: 1");
    assert!(asked.elapsed() >= Duration::from_secs(3));
    assert!(!tty.screen().alternate_screen() && !tty.scrollback().contains('*'));
}

#[test]
fn ctrl_c_cuts_a_peek_short_and_still_removes_it() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--map classroom");
    tty.press("2 2\rpeek 1 1\r");
    tty.wait_until(|screen| screen.contents().contains("Hiding"));
    tty.press(CTRL_C);
    tty.wait_until(|screen| !screen.alternate_screen());
    assert!(!tty.scrollback().contains('*'));
}

#[test]
fn a_pause_hides_the_board_until_enter_or_leaving() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--map classroom");
    let pause = |tty: &mut Tty| {
        tty.press("pause\r");
        tty.wait_until(|screen| screen.contents().contains("Paused") && screen.bracketed_paste());
        assert!(!tty.text().contains('■'));
    };
    tty.enter("2 2", "Interactions: 1");
    pause(&mut tty);
    tty.enter("", "[2]");
    pause(&mut tty);
    tty.press(CTRL_D);
    assert_has(&tty.end(), "Your game is saved");
}

#[test]
fn a_line_can_be_edited_and_called_back() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--map classroom");
    tty.enter(&format!("m 3 6{LEFT}{LEFT}{BACKSPACE}2"), "Flags: 1");
    assert_has(&tty.text(), "2 │  ■  ■  ■  ■  ■ [+]");
    tty.enter(UP, "Flags: 0 · Interactions: 2");
}

#[test]
fn ctrl_c_and_ctrl_d_keep_the_game() {
    for keys in [CTRL_C, CTRL_D] {
        let sandbox = Sandbox::new();
        let mut tty = start(&sandbox, "--map classroom");
        tty.enter("2 2", "Interactions: 1");
        tty.press(keys);
        assert_has(&tty.end(), "Your game is saved");
        assert_eq!(sandbox.json("--resume", "")[0]["interactions"], 1);
    }
}

#[test]
fn a_signal_at_the_prompt_in_a_peek_or_in_a_pause_restores_the_terminal() {
    let moments = [("m 1 1", "Flags: 1"), ("peek 1 1", "Hiding"), ("pause", "Paused")];
    for ((line, sign), signal) in moments.into_iter().zip([Signal::TERM, Signal::TERM, Signal::HUP])
    {
        let sandbox = Sandbox::new();
        let mut tty = start(&sandbox, "--map classroom");
        tty.enter("2 2", "Interactions: 1");
        tty.press(&format!("{line}\r"));
        let is_reading = |screen: &vt100::Screen| screen.bracketed_paste() || sign == "Hiding";
        tty.wait_until(|screen| screen.contents().contains(sign) && is_reading(screen));
        tty.end_by(signal);
        assert!(tty.is_restored(), "{line}");
        assert!(!tty.scrollback().contains('*'), "{line}");
    }
}

#[test]
fn expert_fits_the_usual_terminal() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--level expert");
    tty.enter("m 16 30", "Flags: 1");
    let screen = tty.text();
    assert_has(&screen, EXPERT_TENS);
    assert_has(&screen, &format!("16 │{}[+]│", " ■".repeat(29)));
    assert!(!screen.contains("Move:"));
}

#[test]
fn the_odds_of_an_expert_game_show_every_row_and_can_be_moved_sideways() {
    for (language, [left, right, safe]) in [
        ("en", ["Rows 1–16, columns 1–24.", "Rows 1–16, columns 7–30.", "Safe: (5,3)"]),
        ("es", ["Filas 1–16, col. 1–24.", "Filas 1–16, col. 7–30.", "Sin riesgo: (5,3)"]),
    ] {
        let sandbox = Sandbox::new();
        let mut tty = start(&sandbox, &format!("--level expert --seed 1 --lang {language}"));
        tty.enter("8 8\rodds", left);
        let row = " 8 │  ■  ■ **  1  0  0  0  0  0  1 65  ■";
        ["9 10 11 12", row, safe].iter().for_each(|part| assert_has(&tty.text(), part));
        tty.enter("right", right);
        assert_has(&tty.text(), " 8 │  0  0  0  1 65  ■");
    }
}

#[test]
fn ctrl_c_takes_the_game_back_from_the_bot() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--rows 1000 --cols 1000 --mines 150000 --seed 1");
    tty.press("bot\r");
    tty.wait_until(|screen| screen.contents().contains("The bot is playing"));
    tty.press(CTRL_C);
    tty.prompt_after("The bot made");
    assert!(!tty.text().contains("Another game?"));
}

#[test]
fn tables_wrap_their_words_rather_than_outgrow_the_screen() {
    let sandbox = Sandbox::new();
    sandbox.text("--daily", "hint\nquit\n");
    let long_name = "A map with a name that is as long as any name of a map can be";
    sandbox.write("map.ron", format!(r#"Map(version: 1, name: "{long_name}", board: ["*.."])"#));
    sandbox.text("--map map.ron", "1 3\n");
    let mut tty = Tty::start(&sandbox, "stats --lang es");
    let screen = tty.end();
    assert_has(&screen, "Abandonada*");
    // The model of the screen joins a line that ran over to the next.
    assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
}

#[test]
fn a_table_breaks_no_word_however_narrow_the_screen() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--map classroom");
    tty.resize(60, 40);
    tty.enter("maps", "To play one");
    ["one-two-two-one", "Snowflake", "Solvable,"]
        .iter()
        .for_each(|word| assert_has(&tty.text(), word));
}

#[test]
fn a_large_board_shows_a_window_that_follows_and_can_be_moved() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--rows 200 --cols 300");
    tty.prompt_after("Rows 93–109, columns 142–159.");
    tty.enter("m 100 150", "Rows 92–108, columns 141–158.");
    assert_has(&tty.text(), "141 142 143");
    assert_has(&tty.text(), "[+]");
    tty.enter("right", "Rows 92–108, columns 150–167.");
    tty.enter("up", "Rows 83–99, columns 150–167.");
    tty.enter("view 200 300", "Rows 184–200, columns 283–300.");
    tty.resize(12, 120);
    tty.enter("", "Rows 196–200, columns 273–300.");
}

#[test]
fn a_window_makes_room_for_the_ending() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--rows 60 --cols 60 --mines 3599 --first-probe risky --seed 1");
    tty.enter("30 30", "Another game?");
    ["29 30 31", "[@]", "█████"].iter().for_each(|part| assert_has(&tty.text(), part));
}

#[test]
fn ctrl_c_cancels_a_slow_deal_and_not_the_program() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--rows 1000 --cols 1000 --mines 300000 --no-guess");
    tty.press("500 500\r");
    tty.wait_until(|screen| screen.contents().contains("Looking for a board"));
    tty.press(CTRL_C);
    tty.prompt_after("Cancelled.");
    tty.enter("", "Interactions: 0");
}

#[test]
fn a_simulation_shows_progress_and_ctrl_c_gives_the_result_so_far() {
    let sandbox = Sandbox::new();
    let mut tty = Tty::start(&sandbox, "simulate --games 1000000000 --threads 1");
    tty.wait_until(|screen| screen.contents().contains("░ "));
    tty.press(CTRL_C);
    let screen = tty.end();
    assert_has(&screen, "of 1000000000 games");
    assert_has(&screen, "The bot won");
}

#[test]
fn a_person_is_asked_before_a_game_is_deleted() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--level expert --seed 1");
    tty.enter("8 8\r1 4", "Another game?");
    tty.enter("delete 1", "Delete it?");
    tty.enter("", "Nothing was deleted");
    tty.enter("delete 1\ryes", "Game 1 was deleted.");
}

#[test]
fn the_first_question_explains_a_mistyped_setting() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "");
    tty.enter("set first-probe maybe", "risky");
    assert!(!tty.text().contains("whole number"));
}

#[test]
fn a_needless_guess_is_called_punished_while_the_safe_move_is_kept_back() {
    let sandbox = Sandbox::new();
    let mut tty = start(&sandbox, "--level beginner --seed 3 --guesses strict");
    tty.enter("5 5\r1 1", "Another game?");
    ["Punished:", "Can you"].iter().for_each(|part| assert_has(&tty.text(), part));
}
