//! Positions that are pasted into `analyze`, from this program and from others.

use crate::sandbox::{Sandbox, assert_has, objects};

#[test]
fn analyze_reads_the_board_as_the_console_draws_it() {
    let sandbox = Sandbox::new();
    let moves = "5 8\nflag 2 6\nhint\n";
    let states = sandbox.json("--map classroom", format!("{moves}position\n"));
    let position = states.iter().find_map(|state| state["position"].as_str()).unwrap();
    let expected = sandbox.json("analyze -", position);
    for look in ["--lang en", "--lang es", "--lang en --color always", "--lang es --color always"] {
        let transcript = sandbox.text(&format!("--map classroom {look}"), moves);
        let screen = transcript.split_once("> hint\n").unwrap().1;
        assert_eq!(objects(&sandbox.run("analyze - --json", screen).stdout), expected, "{screen}");
    }
}

#[test]
fn analyze_takes_a_missing_total_from_its_option() {
    let sandbox = Sandbox::new();
    sandbox.write("spot.txt", "01#\n01#\n01#\n");
    assert_has(&sandbox.error("analyze spot.txt", 1), "--mines N");
    assert_has(&sandbox.error("analyze spot.txt --mines 10", 1), "cannot hold 10 mines");
    assert_eq!(sandbox.json("analyze spot.txt --mines 1", "")[0]["probabilities"][1][2], 1.0);
}
