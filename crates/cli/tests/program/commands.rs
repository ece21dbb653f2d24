//! The commands for files, analysis and records.

use buscaminas_core::text::Language;
use serde_json::{Value, json};

use crate::sandbox::{CLASSROOM_LOSS, CLASSROOM_WIN, Sandbox, assert_has, each, objects};

#[test]
fn the_command_line_is_sound_and_has_help_in_both_languages() {
    for &language in Language::ALL {
        let mut program = buscaminas_cli::command(language);
        program.build();
        for mut command in program.get_subcommands().chain([&program]).cloned() {
            let help = command.render_help().to_string();
            assert!(!help.contains("arg-") && !help.contains("about-"), "{help}");
        }
    }
}

#[test]
fn the_spanish_help_names_its_placeholders_in_spanish() {
    let help = |command| Sandbox::new().run(&format!("{command} --lang es --help"), "").stdout;
    assert_has(&help(""), "Uso: buscaminas [OPCIONES] [COMANDO]");
    assert_has(&help("play"), "--map <ARCHIVO|NOMBRE|CÓDIGO>");
    assert_has(&help("convert"), "<ENTRADA> <SALIDA>");
}

#[test]
fn generate_makes_the_boards_that_play_deals() {
    for options in ["", "--no-guess", "--first-probe safe"] {
        let sandbox = Sandbox::new();
        let boards = sandbox
            .json(&format!("generate --level expert {options} --seed 6 --count 2 --start 3,4"), "");
        assert_eq!((&boards[1]["start"], &boards[1]["seed"]), (&json!([3, 4]), &json!(7)));
        let played = sandbox.json(&format!("--level expert {options} --seed 7"), "3 4\nquit\n");
        let mut mines = Vec::new();
        for (row, line) in played[2]["board"].as_array().unwrap().iter().enumerate() {
            mines.extend(
                line.as_str().unwrap().match_indices('*').map(|(col, _)| [row + 1, col + 1]),
            );
        }
        assert_eq!(boards[1]["mine_cells"], json!(mines));
        assert_ne!(boards[0]["mine_cells"], json!(mines));
    }
}

#[test]
fn generated_files_are_numbered_and_solvable_if_asked() {
    let sandbox = Sandbox::new();
    let boards = sandbox.json("generate --no-guess --count 2 -o fair.ron", "");
    let files = sandbox.json("inspect fair-1.ron fair-2.ron", "");
    assert_eq!(each(&files, "mine_cells"), each(&boards, "mine_cells"));
    assert_eq!(each(&files, "solvable"), json!([true, true]));
    assert_has(&sandbox.error("generate --count 2 -o fair.ron", 1), "--force");
}

#[test]
fn convert_keeps_the_mines_and_replaces_a_file_only_by_force() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "*..\n..*\n");
    for step in ["a.txt b.ron", "b.ron c.MBF", "c.MBF d.mine", "d.mine e.txt"] {
        sandbox.text(&format!("convert {step}"), "");
    }
    assert_eq!(sandbox.read("e.txt"), "*..\n..*\n");
    assert_has(&sandbox.error("convert classroom e.txt", 1), "--force");
    assert_eq!(sandbox.read("e.txt"), "*..\n..*\n");
    sandbox.text("convert classroom b.ron --force", "");
    assert_has(&sandbox.read("b.ron"), "Classroom");
}

#[test]
fn a_conversion_that_cannot_hold_the_game_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.text("--map classroom --record flags.ron", CLASSROOM_WIN);
    assert_has(&sandbox.error("convert flags.ron flags.evf", 1), "win by flags");
    assert!(!sandbox.path("flags.evf").exists());
}

#[test]
fn inspect_names_each_bad_file_of_a_folder_and_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("pile/a.txt", "*..\n");
    sandbox.write("pile/b.avf", [0, 159, 146, 150]);
    sandbox.write("pile/deeper/no-extension", "*.*.\n");
    sandbox.write("pile/.hidden", "junk");
    let run = sandbox.run("inspect --json pile gone.mbf", "");
    assert_eq!((run.status, each(&objects(&run.stdout), "mines")), (Some(1), json!([1, 2])));
    ["b.avf", "gone.mbf", "2 of 4"].iter().for_each(|part| assert_has(&run.stderr, part));
    assert_eq!(sandbox.run("inspect --csv pile", "").stdout.lines().count(), 3);
}

#[test]
fn maps_lists_saved_maps_too_and_each_name_plays() {
    let sandbox = Sandbox::new();
    sandbox.write("home/maps/mine.txt", "*...\n....\n");
    let maps = sandbox.json("maps", "");
    assert_eq!(maps.last().unwrap()["bundled"], false);
    for map in maps {
        assert_eq!(sandbox.json(&format!("--map {}", map["name"]), "")[0]["mines"], map["mines"]);
    }
}

#[test]
fn analyze_reads_the_position_that_a_game_prints() {
    let sandbox = Sandbox::new();
    let states = sandbox.json("--map classroom", "5 8\nposition\n");
    sandbox.write("spot.txt", states[2]["position"].as_str().unwrap());
    let analysis = sandbox.json("analyze spot.txt", "").remove(0);
    let chance = |cell: &Value| {
        let [row, col] = [0, 1].map(|side| cell[side].as_u64().unwrap() as usize - 1);
        analysis["probabilities"][row][col].as_f64()
    };
    assert_eq!(analysis["exact"], true);
    assert_eq!(
        [&json!([2, 6]), &json!([5, 8]), &analysis["best"]].map(chance),
        [Some(1.0), None, Some(0.0)]
    );
}

#[test]
fn analyze_finds_certain_exactly_the_flags_and_the_answer_of_a_puzzle() {
    let sandbox = Sandbox::new();
    let puzzles = sandbox.json("puzzles --pattern hole --count 3 --seed 7", "");
    assert_eq!(each(&puzzles, "pattern"), json!(["hole", "hole", "hole"]));
    assert_eq!(sandbox.json("puzzles --pattern hole --seed 9", "")[0], puzzles[2]);
    for puzzle in puzzles {
        sandbox.write("spot.txt", puzzle["position"].as_str().unwrap());
        let odds = sandbox.json("analyze spot.txt", "")[0]["probabilities"].clone();
        let odds: Vec<Vec<Option<f64>>> = serde_json::from_value(odds).unwrap();
        for (chance, keys) in [(0.0, &["safe_cells"][..]), (1.0, &["flags", "mine_cells"])] {
            let cells =
                |key| serde_json::from_value::<Vec<[usize; 2]>>(puzzle[key].clone()).unwrap();
            let cells: Vec<_> = keys.iter().flat_map(cells).collect();
            assert!(cells.iter().all(|[row, col]| odds[row - 1][col - 1] == Some(chance)));
            assert_eq!(odds.concat().iter().filter(|&&it| it == Some(chance)).count(), cells.len());
        }
    }
    assert_has(&sandbox.error("puzzles --pattern 1-3", 2), "1-2-2-1");
    assert_has(&sandbox.error("puzzles --pattern count --reduced", 2), "--reduced");
}

#[test]
fn analyze_names_the_guess_that_a_hint_names() {
    let sandbox = Sandbox::new();
    let board = "--rows 7 --cols 7 --mines 12 --first-probe safe --seed 1";
    let states = sandbox.json(board, "1 3\nhint\nposition\n");
    sandbox.write("spot.txt", states[3]["position"].as_str().unwrap());
    let best = |option| sandbox.json(&format!("analyze spot.txt {option}"), "")[0]["best"].clone();
    assert_eq!(best(""), states[2]["hint"]["cell"]);
    assert_ne!(best("--effort quick"), best(""), "the position must tell the two efforts apart");
}

#[test]
fn analyze_takes_an_untouched_board_as_safe_and_names_a_clash() {
    let sandbox = Sandbox::new();
    sandbox.write("new.txt", format!("16x30/99\n{}", format!("{}\n", ".".repeat(30)).repeat(16)));
    let best = |option| sandbox.json(&format!("analyze new.txt {option}"), "")[0]["best"].clone();
    assert_eq!(best(""), best("--first-probe safe"));
    assert_ne!(best(""), best("--first-probe opening"));
    sandbox.write("odd.txt", "1x3/1\n3..\n");
    assert_has(&sandbox.error("analyze odd.txt --json", 1), "odd.txt: This position is impossible");
}

#[test]
fn review_tells_bad_luck_from_a_mistake() {
    let games = [
        (CLASSROOM_LOSS, "mistake"),
        ("5 5\n", "bad-luck"),
        (CLASSROOM_WIN, "won"),
        ("2 2\n", "unfinished"),
    ];
    let sandbox = Sandbox::new();
    for (number, (moves, ending)) in (1..).zip(games) {
        sandbox.text("--map classroom --record game.ron", moves);
        let review = sandbox.json("review game.ron", "").remove(0);
        assert_eq!(review["ending"], ending);
        assert_eq!(review["moves"][0]["judgement"], "forced-guess");
        assert_eq!(sandbox.json(&format!("review --game {number}"), "")[0]["ending"], ending);
    }
}

#[test]
fn a_recording_holds_the_last_game_with_a_move_and_spares_other_files() {
    let sandbox = Sandbox::new();
    for file in ["game.evf", "game.ron", "game"] {
        sandbox.text(
            &format!("--map classroom --record {file}"),
            format!("2 2\nnew\n{CLASSROOM_LOSS}new\n"),
        );
        let game = sandbox.json(&format!("inspect {file}"), "").remove(0);
        assert_eq!(
            [&game["left"], &game["right"], &game["hit_mine"]],
            [&json!(4), &json!(1), &json!(true)]
        );
    }
    // An editor may have saved an earlier recording again, in another encoding.
    let utf16 =
        sandbox.read("game.ron").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    sandbox.write("game.ron", utf16);
    sandbox.text("--map classroom --record game.ron", "2 2\n");
    assert_eq!(sandbox.json("inspect game.ron", "")[0]["left"], 1);

    sandbox.write("notes.ron", "precious");
    assert_has(&sandbox.error("--record notes.ron", 1), "--force");
    assert_eq!(sandbox.read("notes.ron"), "precious");
}

#[test]
fn a_simulation_is_the_same_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let score = |threads| {
        sandbox.json(&format!("simulate --games 30 --seed 4 --threads {threads}"), "").remove(0)
    };
    let alone = score(1);
    assert_eq!(score(3), alone);
    let [wins, rate, low, high] =
        [&alone["wins"], &alone["win_rate"], &alone["ci95"][0], &alone["ci95"][1]]
            .map(|figure| figure.as_f64().unwrap());
    assert!(
        alone["games"] == 30 && (rate - wins / 30.0).abs() < 1e-12 && low < rate && rate <= high
    );
}

#[test]
fn stats_count_every_ended_game_and_keep_assisted_ones_apart() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.json("stats", ""), [json!({ "games": 0, "wins": 0, "groups": [] })]);
    sandbox.text(
        "--map classroom",
        format!(
            "{CLASSROOM_WIN}new\n5 5\nundo\n{CLASSROOM_WIN}new\nhint\n{CLASSROOM_WIN}new\n2 2\n"
        ),
    );
    let stats = sandbox.json("stats --history", "").remove(0);
    let [groups, history] = ["groups", "history"].map(|key| stats[key].as_array().unwrap());
    assert_eq!((&stats["games"], &stats["wins"]), (&json!(3), &json!(2)));
    assert_eq!(
        (each(groups, "assisted"), each(groups, "games")),
        (json!([false, true]), json!([2, 1]))
    );
    assert_eq!(each(history, "game"), json!([4, 3, 2, 1]));
}

#[test]
fn a_name_cannot_become_a_formula() {
    let sandbox = Sandbox::new();
    for (number, name) in (1..).zip(["=1+1", "+1", "-1,2", "@SUM(A1)"]) {
        let board = format!("*{}", ".".repeat(number));
        sandbox.write(
            "map.ron",
            format!(r#"Map(version: 1, name: "{name}", author: "", board: ["{board}"])"#),
        );
        sandbox.text("--map map.ron", "1 1\n");
        for command in ["stats --csv", "stats --history --csv", "inspect map.ron --csv"] {
            let csv = sandbox.text(command, "");
            let mut rows =
                csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap);
            assert!(rows.any(|row| row.iter().any(|field| field == format!("'{name}"))), "{csv}");
        }
    }
}

#[test]
fn the_history_is_cleared_only_on_a_yes() {
    let sandbox = Sandbox::new();
    let games = || sandbox.json("stats", "")[0]["games"].clone();
    sandbox.text("--map classroom", CLASSROOM_LOSS);
    for (arguments, answer) in
        [("", "\n"), ("", "no\n"), ("", "perhaps\n"), ("", ""), ("--json", "yes\n")]
    {
        sandbox.run(&format!("stats --clear {arguments}"), answer);
        assert_eq!(games(), 1);
    }
    assert_has(&sandbox.text("stats --clear", "sí\n"), "Deleted 1 game");
    assert_eq!(games(), 0);
}

#[test]
fn a_recording_that_its_format_cannot_hold_writes_nothing() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.error("--map classroom --record game.avf", 1), ".evf");
    sandbox.run("--map classroom --record game.evf", "2 2\n5 5\nundo\n5 8\n");
    assert!(!sandbox.path("game.evf").exists());
    sandbox.text("--map classroom --record game.evf", "2 2\n5 5\n");
    assert!(sandbox.path("game.evf").exists());
}

#[test]
fn a_refused_line_is_no_click() {
    let sandbox = Sandbox::new();
    sandbox.text("--map classroom --record game.ron", "2 2\n2 2\nm 2 2\nc 2 2\n5 5\n");
    let game = &sandbox.json("inspect game.ron", "")[0];
    assert_eq!([&game["left"], &game["right"], &game["double"]], [2, 0, 0]);
}

#[test]
fn generate_writes_nothing_if_it_must_refuse_a_part() {
    let sandbox = Sandbox::new();
    sandbox.write("board-2.ron", "mine");
    assert_has(&sandbox.error("generate --count 3 -o board.ron", 1), "board-2.ron");
    assert!(!sandbox.path("board-1.ron").exists());
    assert_has(&sandbox.error("generate --map classroom --start 5,5", 1), "(5,5)");
}

#[test]
fn a_game_can_be_reviewed_where_it_was_played_once_it_is_over() {
    let played =
        Sandbox::new().text("--map classroom", format!("review\n{CLASSROOM_LOSS}revisar\n"));
    assert_has(&played, "You can review this game once it is over.");
    assert_has(&played, "Probes and chords: 4. Proven safe: 0.");
    assert_has(&played, "Probe at (5,5): a proven mine.");
}
