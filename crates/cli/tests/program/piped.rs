//! The game for people, through a pipe. Whole games are in `tests/transcripts`.

use crate::sandbox::{CLASSROOM_LOSS, CLASSROOM_WIN, Sandbox, assert_has, finish};

#[test]
fn a_bad_answer_gets_the_range_and_the_question_again() {
    let input = b"abc\n0\n-3\n99999999999999999999\n1001\n2.5\n\xff\n3\n4\n12\n11\n";
    let printed = Sandbox::new().text("", input);
    assert_eq!(printed.matches("Rows, 1 to 1000").count(), 8);
    assert_eq!(printed.matches("from 1 to 1000").count(), 7);
    assert_eq!(printed.matches("from 1 to 11,").count(), 1);
    assert_has(&printed, "Mines: 11 - Flags: 0");
}

#[test]
fn every_board_that_the_greeting_names_can_be_typed() {
    for language in ["--lang en", "--lang es"] {
        let greeting = Sandbox::new().text(language, "");
        let rows = greeting.lines().filter_map(|line| line.strip_prefix("  ")?.split("  ").next());
        let boards: Vec<_> = rows.take(2).flat_map(|words| words.split(", ")).collect();
        assert_eq!(boards.len(), 5);
        for board in boards {
            assert_has(&Sandbox::new().text(language, board), " 1 |");
        }
    }
}

#[test]
fn a_single_row_needs_two_columns() {
    let printed = Sandbox::new().text("", "1\n1\n2\n\n1 1\n");
    assert_has(&printed, "from 2 to 1000");
    assert_has(&printed, "YOU WIN");
}

#[test]
fn the_end_of_input_ends_any_question() {
    for answers in ["", "5\n", "5\n5\n", "abc\n"] {
        assert!(!Sandbox::new().text("", answers).contains("Interactions"));
    }
}

#[test]
fn english_in_a_pipe_is_plain_ascii_unless_colour_is_asked_for() {
    let sandbox = Sandbox::new();
    let game = format!("\n\n\nhelp\nmap classroom\n{CLASSROOM_WIN}retry\n{CLASSROOM_LOSS}");
    for printed in [sandbox.text("", &game), sandbox.text("stats", ""), sandbox.text("maps", "")] {
        assert!(printed.is_ascii() && !printed.contains('\x1b'), "{printed}");
    }
    assert_has(&sandbox.text("--color always", &game), "\x1b[");
}

#[test]
fn nothing_typed_or_read_can_drive_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "bell.ron",
        r#"Map(version: 1, name: "a\u{1b}[2Jb", author: "", board: ["*........"])"#,
    );
    let printed = sandbox.text("--map bell.ron", "\x1b[2J\nmap \x1b[2J\n1 9\n")
        + &sandbox.text("inspect bell.ron", "")
        + &sandbox.text("stats", "");
    assert!(!printed.contains('\x1b'), "{printed:?}");
}

#[test]
fn numbers_line_up_with_their_cells_at_any_size() {
    for (rows, cols) in [(1, 2), (9, 10), (100, 99), (101, 120), (1000, 1000)] {
        let arguments = format!("--rows {rows} --cols {cols} --mines 1 --win classic");
        let printed = Sandbox::new().text(&arguments, format!("m {rows} {cols}\n"));
        let mut lines = printed.lines().rev().skip_while(|line| !line.contains("[+]"));
        let flagged = lines.next().unwrap();
        let heading = lines.find(|line| line.ends_with(&format!(" {cols}"))).unwrap();
        assert_eq!(flagged.find('+'), Some(heading.len() - 1), "{rows}x{cols}");
        assert!(flagged.trim_start().starts_with(&format!("{rows} |")));
    }
}

#[test]
fn the_locale_picks_the_language_unless_lang_does() {
    let greeting = |variables: &str, arguments| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(arguments);
        command.envs(["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].map(|name| (name, "")));
        command.envs(variables.split(' ').map(|pair| pair.split_once('=').unwrap()));
        finish(command.spawn().unwrap(), b"").stdout
    };
    for (variables, first_word) in [
        ("LANG=es_MX.UTF-8", "Filas"),
        ("LC_ALL=es_MX.UTF-8 LC_MESSAGES=C LANG=C", "Filas"),
        ("LANGUAGE=fr:es:en LANG=en_US.UTF-8", "Filas"),
        ("LANGUAGE=fr LANG=es_ES", "Filas"),
        ("LC_ALL=C LANGUAGE=es LANG=es_ES.UTF-8", "Rows"),
        ("LC_ALL=POSIX LANGUAGE=es", "Rows"),
        ("LC_MESSAGES=C.UTF-8 LANGUAGE=es LANG=es_ES.UTF-8", "Rows"),
        ("LC_ALL=fr_FR.UTF-8 LANG=es_ES.UTF-8", "Rows"),
    ] {
        assert!(greeting(variables, "").contains(first_word), "{variables}");
    }
    assert_has(&greeting("LC_ALL=es_MX.UTF-8", "--lang en"), "Rows");
    assert_has(&greeting("LC_ALL=C", "--lang es"), "Filas");
}

#[test]
fn the_no_guess_switch_is_remembered_and_in_sight() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.text("", "no-guess\n\n\n\n"), "0 - No guessing");
    assert_has(&sandbox.text("", ""), "now: no guessing");
    assert_has(&sandbox.text("--level beginner", ""), "0 - Classic luck");
    let printed = sandbox.text("", "expert\n1 1\nno-guess\nnew\n");
    assert_has(&printed, "from the next game on");
    assert_has(&printed, "Interactions: 0 - Classic luck");
}

#[test]
fn luck_lists_its_answers_and_takes_one() {
    let printed = Sandbox::new().text("", "luck\nluck fair\nbeginner\n");
    assert_has(&printed, "Logic alone can clear every board.");
    assert_has(&printed, "0 - Fair guesses");
}

#[test]
fn a_saved_guess_is_told_to_people_and_to_scripts() {
    let (sandbox, game) =
        (Sandbox::new(), "--mines 75 --first-probe risky --seed 1 --guesses fair");
    assert_has(&sandbox.text(game, "1 1\n"), "Saved!");
    assert_eq!(sandbox.json(game, "1 1\n")[1]["ruling"], "saved");
}

#[test]
fn the_comforts_flag_and_count_down_but_json_keeps_the_true_numbers() {
    let sandbox = Sandbox::new();
    sandbox.write("row.txt", ".*.*\n");
    let input = "set click-flags on\nset count-down on\n1 1\nchord 1 1\n";
    assert_has(&sandbox.text("--map row.txt", input), "0 [+]");
    assert_eq!(sandbox.json("--map row.txt", input)[4]["board"][0], "1+..");
}

#[test]
fn an_unfinished_game_is_mentioned_and_can_be_taken_up_later() {
    let sandbox = Sandbox::new();
    sandbox.text("--map classroom", "2 2\n5 6\n");
    let printed = sandbox.text("--level expert", "m 1 1\nresume\n");
    assert_has(&printed, "unfinished game (Classroom, 2 interactions)");
    assert_has(&printed, "Mines: 10 - Flags: 0 - Interactions: 2");
    assert!(!sandbox.text("--resume", "").contains("unfinished"));
}

#[test]
fn the_share_code_waits_for_the_end_and_then_gives_the_same_board() {
    let sandbox = Sandbox::new();
    let states = sandbox.json("--level expert", "8 8\ncode\nquit\ncode\n");
    assert!(states[2]["error"].is_string() && states[2]["code"].is_null());
    let again = sandbox.json(&format!("--map {}", states[4]["code"]), "8 8\nquit\n");
    assert_eq!(again[2]["board"], states[3]["board"]);
}
