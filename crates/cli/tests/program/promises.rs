//! The names that scripts depend on. They may be added to, but never changed or taken away.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::sandbox::{CLASSROOM_LOSS, Sandbox, objects};

const GAME_OPTIONS: &str = "--level --rows --cols --mines --map --daily --seed --first-probe --win \
                            --no-guess --logic --guesses --no-expand --question-marks --resume";

/// A replay that claims a time other than that of its moves.
const MISTIMED: &str = "RawVF_Version: Rev6\nWidth: 3\nHeight: 1\nMines: 1\nTime: 9.00\nBoard:\n\
                        0*0\nEvents:\n0.00 lc 1 1 (8 8)\n0.00 lr 1 1 (8 8)\n\
                        1.00 lc 3 1 (40 8)\n1.00 lr 3 1 (40 8)\n";

#[track_caller]
fn assert_names(found: impl IntoIterator<Item = String>, promised: &str) {
    let promised: BTreeSet<_> = promised.split_whitespace().map(String::from).collect();
    assert_eq!(BTreeSet::from_iter(found), promised);
}

/// Checks the keys that `objects` have between them. `a.b` is the key `b` within `a`.
#[track_caller]
fn assert_keys(objects: &[Value], promised: &str) {
    assert_names(objects.iter().flat_map(keys), promised);
}

fn keys(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(keys).collect(),
        Value::Object(fields) => {
            let within = |(key, value): (&String, _)| {
                let inner = keys(value).into_iter().map(|inner| format!("{key}.{inner}"));
                inner.chain([key.clone()]).collect::<Vec<_>>()
            };
            fields.iter().flat_map(within).collect()
        }
        _ => Vec::new(),
    }
}

/// `outer` and the `inner` keys within it.
fn within(outer: &str, inner: &str) -> String {
    inner.split_whitespace().fold(outer.into(), |all, key| format!("{all} {outer}.{key}"))
}

#[test]
fn the_commands_and_their_options() {
    let play = format!("{GAME_OPTIONS} --game --record --force --screen-reader --no-save");
    let promised = [
        ("play", play.clone()),
        ("learn", "--screen-reader".into()),
        ("edit", "--seed --force --screen-reader".into()),
        ("maps", String::new()),
        (
            "stats",
            "--csv --history --limit --export -o --output --force --clear --yes --patterns \
             --delete --board --result --style --date --player --sort"
                .into(),
        ),
        ("import", "--remove --player --yes".into()),
        ("review", "--game --all --csv".into()),
        ("analyze", "--mines --first-probe --effort".into()),
        ("inspect", "--csv".into()),
        ("convert", "--force".into()),
        ("generate", format!("{GAME_OPTIONS} --start --count -o --output --force")),
        ("puzzles", "--pattern --reduced --rating --count --seed --missed".into()),
        ("simulate", format!("{GAME_OPTIONS} --games --threads --effort")),
    ];
    let options = |command: &clap::Command| -> Vec<String> {
        let names = |arg: &clap::Arg| {
            [
                arg.get_long().map(|long| format!("--{long}")),
                arg.get_short().map(|c| format!("-{c}")),
            ]
        };
        command.get_arguments().flat_map(names).flatten().collect()
    };
    let program = buscaminas_cli::command(Default::default());
    let own = format!("{play} --json --color --ascii --lang -h --help -V --version");
    assert_names(options(&program), &own);
    assert_eq!(program.get_subcommands().count(), promised.len());
    for (name, promised) in promised {
        assert_names(options(program.find_subcommand(name).unwrap()), &promised);
    }
}

#[test]
fn the_keys_of_edit() {
    let states = Sandbox::new().json("edit", "what\nmine 1 1\nsolve\ncode\n");
    assert_keys(&states, "board mines start given solvable logic name unsaved error text code");
}

#[test]
fn the_keys_of_play() {
    let lines = format!(
        "map first-steps\nmap classroom\nwhat\n{CLASSROOM_LOSS}undo\nhint\npeek 1 1\npause\n\
         position\ncode\nhelp\nsave\n"
    );
    let promised = [
        "status interactions mines flags board start paused error position code text game",
        &within("hint", "cell kind pattern reduced text"),
        &within("peek", "cell board"),
        &within("summary", "found unfound assisted records verdict poor missed text"),
    ];
    assert_keys(&Sandbox::new().json("play", lines), &promised.join(" "));
}

#[test]
fn the_keys_of_the_commands_for_boards() {
    let sandbox = Sandbox::new();
    sandbox.write("spot.txt", "1x3/1\n1..\n");
    for (arguments, promised) in [
        ("generate -o board.ron", "rows cols mines start mine_cells seed file"),
        ("convert board.ron board.txt", "file"),
        (
            "maps",
            "name title author rows cols mines bundled start solvable logic description pack won",
        ),
        ("analyze spot.txt", "file probabilities exact best text"),
        (
            "puzzles --pattern 1-1",
            "pattern reduced rating position flags safe_cells mine_cells seed",
        ),
        ("simulate --games 1", "games wins win_rate ci95 seed interrupted"),
    ] {
        assert_keys(&objects(&sandbox.run(&format!("{arguments} --json"), "").stdout), promised);
    }
}

#[test]
fn the_keys_of_inspect() {
    let sandbox = Sandbox::new();
    sandbox.write("spot.txt", "1x3/1\n1..\n");
    sandbox.write("game.rawvf", MISTIMED);
    let inspect = |file| objects(&sandbox.run(&format!("inspect --json {file}"), "").stdout);
    let any = "file format rows cols mines mine_cells";
    let board = format!(
        "{any} bbbv openings islands greedy_zini title author description code given start \
         solvable logic"
    );
    let game = "time_ms stored_time_ms won solved_bbbv left right double hit_mine bbbv_per_second \
                efficiency player no_flag path correctness throughput estimated_ms rqp stnb played_at";
    assert_keys(&inspect("spot.txt"), &format!("{any} open_cells"));
    assert_keys(&inspect("first-steps"), &board);
    assert_keys(&inspect("game.rawvf"), &format!("{board} {game}"));
}

#[test]
fn the_keys_of_review() {
    let sandbox = Sandbox::new();
    sandbox.text("--map classroom", "5 8\n1 6\n8 1\n2 6\n");
    let reviews = sandbox.json("review --game 1", "");
    let moves =
        within("moves", "action cell time_ms text judgement exact poor risk least_risk bot safe");
    let counts = "safe_moves forced_guesses poor_guesses needless_guesses proven_mines";
    assert_keys(&reviews, &format!("file player ending missed text {counts} {moves}"));
    let judgements = reviews[0]["moves"].as_array().unwrap().iter();
    assert_names(
        judgements.map(|judged| judged["judgement"].as_str().unwrap().into()),
        "forced-guess safe needless-guess proven-mine",
    );
}

#[test]
fn the_keys_and_columns_of_stats() {
    let sandbox = Sandbox::new();
    sandbox.text("--map classroom", CLASSROOM_LOSS);
    let board = "kind title rows cols mines win no_guess assisted";
    let group = format!(
        "{board} games wins win_rate streak best_streak best_time_ms fewest_interactions \
         best_bbbv_per_second best_efficiency logic guesses imported player restarts"
    );
    let game = format!(
        "game played played_at {board} status time_ms interactions logic guesses imported player \
         bbbv solved_bbbv left right double bbbv_per_second efficiency no_flag path correctness \
         throughput estimated_ms rqp stnb"
    );
    assert_keys(
        &sandbox.json("stats --history", ""),
        &format!("games wins {} {}", within("groups", &group), within("history", &game)),
    );
    for (arguments, columns) in [("stats --csv", group), ("stats --csv --history", game)] {
        assert_eq!(sandbox.text(arguments, "").lines().next(), Some(&*columns.replace(' ', ",")));
    }
    let pattern = "pattern reduced seen missed miss_rate time_to_see_ms puzzles_tried puzzles_solved \
                   time_lost_ms";
    let patterns = format!("rating best_streak {}", within("patterns", pattern));
    assert_keys(&sandbox.json("stats --patterns", ""), &patterns);
    assert_keys(
        &sandbox.json("puzzles --missed", ""),
        "pattern reduced rating position flags safe_cells mine_cells game",
    );
    assert_keys(&sandbox.json("stats --export 1", ""), "file");
    assert_keys(&sandbox.json("stats --clear --yes", ""), "deleted");
}
