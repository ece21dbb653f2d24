//! What shows or judges a board, in any command, makes the unfinished games on it assisted.

use crate::sandbox::{CLASSROOM_WIN, Sandbox};
use crate::storage::Game;

/// Whether a win is assisted when `meanwhile` comes after its first move.
fn is_assisted(meanwhile: impl FnOnce(&Sandbox, &mut Game)) -> bool {
    let sandbox = Sandbox::new();
    let mut game = Game::start(&sandbox, "--map classroom");
    game.send("2 2");
    meanwhile(&sandbox, &mut game);
    CLASSROOM_WIN.lines().for_each(|line| _ = game.send(line));
    assert_eq!(game.state["status"], "won");
    game.state["summary"]["assisted"].as_bool().unwrap()
}

#[test]
fn reviewing_an_unfinished_game_or_inspecting_its_map_is_help() {
    for command in ["review --game 1", "inspect classroom"] {
        assert!(is_assisted(|sandbox, _| _ = sandbox.text(command, "")));
    }
}

#[test]
fn giving_up_or_a_hint_in_a_second_program_is_help() {
    for line in ["q\n", "hint\n"] {
        assert!(is_assisted(|sandbox, _| _ = sandbox.run("--resume", line)));
    }
}

#[test]
fn the_share_code_of_the_map_in_play_is_help() {
    assert!(is_assisted(|_, game| _ = game.send("code")));
}

#[test]
fn an_exported_file_is_on_the_players_honour() {
    assert!(!is_assisted(|sandbox, _| {
        sandbox.text("stats --export 1", "");
        sandbox.text("inspect game-1.ron", "");
    }));
}
