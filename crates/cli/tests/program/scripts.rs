//! What scripts rely on when they play: JSON objects, words, streams and exit statuses.

use std::io::{BufRead, BufReader};

use buscaminas_core::rules::{DEFAULT_COLS, DEFAULT_ROWS};
use buscaminas_core::store::Store;
use serde_json::{Value, json};

use crate::sandbox::{CLASSROOM_LOSS, CLASSROOM_WIN, Sandbox, assert_has, each, finish, objects};

fn classroom(input: impl AsRef<[u8]>) -> Vec<Value> {
    Sandbox::new().json("--map classroom", input)
}

#[test]
fn the_classroom_game_explodes_on_its_fifth_interaction() {
    let states = classroom(CLASSROOM_LOSS);
    assert_eq!(each(&states, "interactions"), json!([0, 1, 2, 3, 4, 5]));
    let end = &states[5];
    assert_eq!(
        (&end["status"], &end["mines"], &end["flags"]),
        (&json!("lost"), &json!(10), &json!(1))
    );
    assert_eq!((&end["board"][1], &end["board"][4]), (&json!(".2*..+10"), &json!("....@100")));
    assert_eq!(
        (&end["summary"]["verdict"], &end["summary"]["missed"]),
        (&json!("mistake"), &json!([1, 6]))
    );
}

#[test]
fn a_bad_line_gets_one_object_and_changes_nothing() {
    let long = [b'2'; 10_000];
    #[rustfmt::skip]
    let bad: [&[u8]; 14] = [
        b"dance", b"9 9", b"0 1", b"-1 2", b"99999999999999999999 1", b"2 2", b"2 6", b"c 2 2",
        b"m 2", b"\xff\xfe", b"\0", b"undo 3", b"view 9 9", &long,
    ];
    let states = classroom([b"2 2\nm 2 6\n", &bad.join(&b'\n')[..], b"\n\nsave\n"].concat());
    assert_eq!(states.len(), 3 + bad.len() + 2);
    for state in &states[3..3 + bad.len()] {
        let mut state = state.clone();
        assert!(state.as_object_mut().unwrap().remove("error").is_some(), "{state}");
        assert_eq!(state, states[2]);
    }
    assert_eq!(states[3 + bad.len()], states[2], "a blank line is answered, and is no error");
}

#[test]
fn a_line_may_be_four_kibibytes_long() {
    let line = |length: usize| format!("{:length$}\r\n", "2 2");
    let states = classroom(line(4097) + &line(4096));
    assert_eq!(each(&states, "interactions"), json!([0, 0, 1, 1]));
    assert_has(states[1]["error"].as_str().unwrap(), "4096");
}

#[test]
fn input_from_a_windows_editor_plays_like_any_other() {
    let saved = format!("\u{feff}{}", CLASSROOM_LOSS.trim_end().replace('\n', " \r\n"));
    assert_eq!(classroom(saved), classroom(CLASSROOM_LOSS));
}

#[test]
fn every_word_works_in_any_case_and_either_language() {
    let english =
        "probe 5 8\nmark 2 6\nchord 2 7\npeek 1 1\nhint\nundo\npause\nhelp\nretry\nnew\nquit\n";
    let spanish = "SONDEAR 5,8\nMarcar (2, 6)\ndespejar 2 7\nvistazo 1 1\npista\ndeshacer\npausa\nayuda\nrepetir\nnueva\nrendirse\n";
    let states = classroom(english);
    assert!(states.iter().all(|state| state["error"].is_null()));
    assert_eq!(classroom(spanish), states);
    let nouns = classroom("sondeo 5 8\nconjetura 2 6\nbandera 1 1\n");
    assert_eq!(nouns, classroom("probe 5 8\nmark 2 6\nmark 1 1\n"));
    let short = classroom("p 2 2\ns 5 8\nf 2 6\nflag 1 1\nm 1 1\nC 2 7\nq\nundo\nterminar\n");
    assert_eq!(each(&short, "interactions"), json!([0, 1, 2, 3, 4, 5, 6, 6, 6, 6]));
    assert_eq!((&short[7]["status"], &short[9]["status"]), (&json!("quit"), &json!("quit")));
}

#[test]
fn leaving_keeps_the_game_and_hides_its_mines() {
    for leave in ["save\n5 6\n", "exit\n", "GUARDAR\n", "salir\n", ""] {
        let sandbox = Sandbox::new();
        let states = sandbox.json("--map classroom", format!("2 2\n{leave}"));
        assert_eq!(each(&states, "status"), json!(["playing", "playing", "saved"]));
        assert_eq!(states[2]["board"], states[1]["board"]);
        assert_eq!(sandbox.json("--resume", "")[0], states[1]);
    }
}

#[test]
fn a_game_that_ended_takes_no_move_but_can_be_undone() {
    let states = classroom("5 5\n2 2\nundo\n2 2\nq\n");
    assert_eq!(
        each(&states, "status"),
        json!(["playing", "lost", "lost", "playing", "playing", "quit"])
    );
    assert!(states[2]["error"].is_string());
}

#[test]
fn flags_win_unless_the_rule_is_classic() {
    let won = classroom(CLASSROOM_WIN).pop().unwrap();
    assert_eq!(won["status"], "won");
    // A game that takes under a millisecond has no speed, so only the first two are certain.
    assert_eq!(
        won["summary"]["records"].as_array().unwrap()[..2],
        ["best_time_ms", "fewest_interactions"]
    );
    let classic = Sandbox::new().json("--map classroom --win classic", CLASSROOM_WIN);
    assert_eq!(classic[11]["status"], "playing");
}

#[test]
fn a_hint_and_a_peek_come_once_with_their_line() {
    let states = classroom("peek 1 1\n5 8\nhint\npeek 8 8\n\npeek 1 1\n");
    assert!(states[1]["error"].is_string() && states[6]["error"].is_string());
    assert_eq!(
        (&states[3]["hint"]["cell"], &states[3]["hint"]["kind"]),
        (&json!([2, 6]), &json!("mine"))
    );
    let patch = json!({ "cell": [4, 4], "board": ["11100", "1*100", "22211", "*11*2", "1112*"] });
    assert_eq!(states[4]["peek"], patch);
    assert_eq!(states[5], states[2]);
}

#[test]
fn a_pause_hides_the_board_until_the_next_line() {
    let states = classroom("2 2\npause\npause\npause\n5 6\n");
    assert_eq!(each(&states, "paused"), json!([null, null, true, null, true, null, null]));
    assert_eq!(
        (&states[2]["board"][1], &states[3]["board"][1]),
        (&json!("........"), &json!(".2......"))
    );
    assert_eq!(states[5]["interactions"], 2);
}

#[test]
fn only_texts_are_translated() {
    let sandbox = Sandbox::new();
    let [mut english, mut spanish] = ["en", "es"]
        .map(|lang| sandbox.json(&format!("--map classroom --lang {lang}"), "9 9\n").remove(1));
    assert_ne!(english["error"].take(), spanish["error"].take());
    assert_eq!(english, spanish);
}

#[test]
fn with_no_board_named_it_asks_nothing_and_ignores_the_settings() {
    let sandbox = Sandbox::new();
    sandbox.text("", "no-guess on\nexpert\n");
    let states = sandbox.json("--seed 3", "1 1\n");
    assert_eq!(states[0]["board"], json!(vec![".".repeat(DEFAULT_COLS); DEFAULT_ROWS]));
    assert_eq!(states[1], Sandbox::new().json("--seed 3", "1 1\n")[1]);
}

#[test]
fn game_options_work_with_and_without_the_word_play() {
    let first_move = |arguments| Sandbox::new().json(arguments, "8 8\n").remove(1);
    let bare = first_move("--level expert --seed 9");
    assert_eq!(first_move("play --level expert --seed 9"), bare);
    assert_eq!(first_move("--level expert play --seed 9"), bare);
    assert_ne!(first_move("play --level expert --seed 10"), bare);
}

#[test]
fn thin_tall_and_full_boards_play_and_resume() {
    for (rows, cols, mines) in [(1, 30, 12), (30, 1, 12), (12, 5, 20), (3, 3, 8)] {
        let sandbox = Sandbox::new();
        let arguments = format!("--rows {rows} --cols {cols} --mines {mines} --seed 2");
        let played = sandbox.json(&arguments, format!("{rows} {cols}\n")).remove(1);
        let board = played["board"].as_array().unwrap();
        assert_eq!((board.len(), board[0].as_str().unwrap().len()), (rows, cols));
        assert_eq!(sandbox.json("--game 1", "")[0]["board"], played["board"]);
    }
}

#[test]
fn a_no_guess_board_that_is_not_found_is_never_swapped_in_silence() {
    // The opening is one cell, which says that one of the other three is a mine.
    let states =
        Sandbox::new().json("--rows 2 --cols 2 --mines 1 --no-guess", "1 1\nagain\nordinary\n");
    assert_eq!(each(&states, "interactions"), json!([0, 0, 0, 1, 1]));
    assert_has(states[1]["error"].as_str().unwrap(), "ordinary");
    assert_eq!(states[2], states[1]);
}

#[test]
fn following_the_hints_clears_the_daily_board() {
    let sandbox = Sandbox::new();
    let mut game = crate::storage::Game::start(&sandbox, "--daily");
    while game.state["status"] == "playing" {
        let hint = game.send("hint")["hint"].clone();
        assert_ne!(hint["kind"], "guess");
        let word = if hint["kind"] == "mine" { "mark" } else { "probe" };
        game.send(&format!("{word} {}", hint["cell"]));
    }
    assert_eq!(game.state["status"], "won");
}

#[test]
fn wrong_usage_is_2_and_what_cannot_be_served_is_1() {
    let sandbox = Sandbox::new();
    #[rustfmt::skip]
    let misuses = [
        "dance", "--level hard", "--rows 0", "--rows -1", "--rows 1001", "--mines 99999999999999999999",
        "--rows 3 --cols 3 --mines 9", "--level expert --rows 3", "--lang fr", "--level expert maps",
        "inspect", "convert one", "review", "simulate", "simulate --games 0",
        "simulate --games 1 --no-guess", "generate --count 0", "generate --start 0,0",
        "generate --start here", "generate --resume", "stats --csv --json",
    ];
    misuses.iter().for_each(|arguments| drop(sandbox.error(arguments, 2)));
    #[rustfmt::skip]
    let unserved = [
        "--map nowhere", "--map gone.ron --json", "--resume", "--resume --json", "--game 7",
        "--record no/folder.ron", "inspect gone.avf", "analyze gone.txt", "review classroom",
        "convert classroom a.png", "stats --export 7", "generate --rows 2 --cols 2 --no-guess",
    ];
    unserved.iter().for_each(|arguments| drop(sandbox.error(arguments, 1)));
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for arguments in
        ["--map classroom", "--json", "generate --count 100000", "generate --count 100000 --json"]
    {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(arguments).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let run = finish(child, "\n".repeat(5000).as_bytes());
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{arguments}");
    }
}

#[test]
fn the_library_plays_as_the_program_does() {
    let sandbox = Sandbox::new();
    let play = |arguments: &[&str]| {
        buscaminas_cli::play_lines(Store::at(sandbox.path("home")), arguments, CLASSROOM_LOSS)
    };
    let printed = play(&["--map", "classroom", "--json", "--lang", "en"]).unwrap();
    assert_eq!(objects(&printed), classroom(CLASSROOM_LOSS));
    assert_has(&play(&["--resume", "--lang", "en"]).unwrap_err(), "no unfinished game");
}
