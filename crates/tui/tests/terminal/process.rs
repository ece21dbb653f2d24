//! The real program on a pseudo-terminal.

use std::io::Read;
use std::process::Command;

use buscaminas_core::store::{Status, Store};
use buscaminas_tui::Takeover;
use rustix::process::Signal;
use vt100::{Color, MouseProtocolMode};

use crate::pty::{PROGRAM, Terminal, spawn};
use crate::support::{MEADOW, MEADOW_CLEARED, Player, cell};

fn meadow() -> Terminal {
    let terminal = Terminal::run(&[PROGRAM, "--map", MEADOW]);
    terminal.wait_for("? help");
    terminal
}

fn last_status(terminal: &Terminal) -> Status {
    Store::at(terminal.program.home.path()).games().history(0, 1).unwrap()[0].status
}

fn border(screen: &vt100::Screen) -> Color {
    let mut cells = (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col)));
    cells.find(|cell| cell.contents() == "╭").map_or(Color::Default, vt100::Cell::fgcolor)
}

#[test]
fn a_game_is_won_by_keys() {
    let mut terminal = meadow();
    terminal.send("KH Jll \x1b[D Lkk j j ");
    terminal.wait_for("You opened every safe cell.");
    terminal.send("q");
    assert!(terminal.program.exit().success());
    terminal.wait_until_restored();
    assert_eq!(last_status(&terminal), Status::Won);
}

#[test]
fn a_game_is_won_by_mouse_with_every_click_in_one_burst() {
    let (mut terminal, twin) = (meadow(), Player::new(&["--map", MEADOW]));
    let click = |(row, col)| {
        let place = twin.place(cell(row, col));
        format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", place.x + 1, place.y + 1)
    };
    terminal.send(&MEADOW_CLEARED.map(click).concat());
    terminal.wait_for("You opened every safe cell.");
    assert_eq!(last_status(&terminal), Status::Won);
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal_and_keep_the_game() {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP)] {
        let mut terminal = meadow();
        terminal.send("f");
        terminal.wait_for("1 / 3");
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.send("\x03"),
        }
        assert_eq!(terminal.program.exit().signal().is_some(), signal.is_some());
        terminal.wait_until_restored();
        assert_eq!(last_status(&terminal), Status::Playing);
    }
}

#[test]
fn ctrl_z_and_sigtstp_hand_the_terminal_to_the_shell_and_come_back_paused() {
    let script = r#"set -m; "$0" --map "$1"; echo suspended; read line; fg"#;
    for signal in [None, Some(Signal::TSTP)] {
        let mut terminal = Terminal::run(&["/bin/sh", "-c", script, PROGRAM, MEADOW]);
        terminal.wait_for("? help");
        terminal.send("KH Jf");
        terminal.wait_for("1 / 3");
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.send("\x1a"),
        }
        terminal.wait_for("suspended");
        terminal.wait_until_restored();
        terminal.send("\n");
        terminal.wait_for("Paused");
        terminal.wait_until(|screen| screen.mouse_protocol_mode() != MouseProtocolMode::None);
        terminal.send("q");
        assert!(terminal.program.exit().success());
        terminal.wait_until_restored();
    }
}

#[test]
fn with_no_shell_to_continue_it_ctrl_z_only_pauses() {
    let mut terminal = meadow();
    terminal.send("KH \x1a");
    terminal.wait_for("Paused");
    terminal.send("q");
    assert!(terminal.program.exit().success());
}

#[test]
fn the_program_ends_with_its_terminal_even_if_no_signal_tells_it() {
    // The signal goes to the shell, which leads the session and ignores it.
    let (mut shell, master, _) = spawn(&["/bin/sh", "-c", r#"trap '' HUP; "$0"; exit 7"#, PROGRAM]);
    let (mut reader, mut shown) = (master.try_clone_reader().unwrap(), Vec::new());
    while !shown.ends_with(b"help") {
        let mut byte = [0];
        reader.read_exact(&mut byte).unwrap();
        shown.extend(byte);
    }
    drop((reader, master));
    assert_eq!(shell.exit().exit_code(), 7);
}

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    // Run again by itself, on a terminal, with this extra filter, the test is the program.
    const AS_PROGRAM: &str = "as-the-panicking-program";
    if std::env::args().any(|word| word == AS_PROGRAM) {
        let _takeover = Takeover::begin().unwrap();
        let _ = std::thread::spawn(|| panic!("a job went wrong")).join();
        unreachable!("a panic on any thread ends the program");
    }
    let tests = std::env::current_exe().unwrap();
    let words = [tests.to_str().unwrap(), "--nocapture", "a_panic_restores", AS_PROGRAM];
    let mut terminal = Terminal::run(&words);
    assert_eq!(terminal.program.exit().exit_code(), 101);
    terminal.wait_for("a job went wrong");
    terminal.wait_for_bytes("\x1b[?1049h");
    terminal.wait_until_restored();
}

#[test]
fn a_late_answer_about_the_background_changes_the_colours_and_presses_no_key() {
    let mut terminal = meadow();
    terminal.wait_for_bytes("\x1b]11;?");
    assert_eq!(border(&terminal.screen()), Color::Idx(111));
    terminal.send("\x1b]11;rgb:ffff/ffff/dddd\x1b\\");
    terminal.wait_until(|screen| border(screen) == Color::Idx(26));
    terminal.wait_for("0 / 3");
}

#[test]
fn a_copy_goes_out_as_osc_52_frees_the_mouse_and_can_be_saved() {
    let mut terminal = meadow();
    terminal.send("y");
    // "4x5/3\n" in Base64.
    terminal.wait_for_bytes("\x1b]52;c;NHg1LzMK");
    terminal.wait_until(|screen| screen.mouse_protocol_mode() == MouseProtocolMode::None);
    terminal.send("\x13");
    terminal.wait_for("Saved as");
    let saved =
        std::fs::read_to_string(terminal.program.home.path().join("buscaminas-position-1.txt"));
    assert_eq!(saved.unwrap(), "4x5/3\n.....\n.....\n.....\n.....\n");
}

#[test]
fn without_a_terminal_it_points_to_the_console_game() {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(PROGRAM);
    let output =
        command.args(["--lang", "en"]).env("BUSCAMINAS_HOME", home.path()).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("run buscaminas."));
}

#[test]
fn no_color_is_obeyed_unless_colour_is_asked_for() {
    for (choice, expected) in [("auto", Color::Default), ("always", Color::Idx(6))] {
        let terminal = Terminal::run(&["/usr/bin/env", "NO_COLOR=1", PROGRAM, "--color", choice]);
        terminal.wait_for("? help");
        assert_eq!(border(&terminal.screen()), expected);
    }
}

#[test]
fn the_c_locale_gets_nothing_but_ascii() {
    for (option, last_words) in [("--daily", "? ayuda"), ("--help", "--version")] {
        let terminal = Terminal::run(&["/usr/bin/env", "LC_ALL=C", PROGRAM, "--lang=es", option]);
        terminal.wait_for(last_words);
        assert!(terminal.bytes().is_ascii(), "{}", terminal.screen().contents());
    }
}
