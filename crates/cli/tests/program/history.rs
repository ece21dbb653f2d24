//! Narrowing, sorting and deleting games, by option and by word.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has, each};

/// A win with a flag, a restart, a win with none, and a loss.
fn veteran() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("row.txt", ".*.*.\n");
    let games = "1 1\nmark 1 2\n1 3\n1 5\nnew\n1 1\nnew\n1 1\n1 3\n1 5\nnew\n1 1\n1 2\n";
    sandbox.text("--map row.txt", games);
    sandbox
}

fn listed(sandbox: &Sandbox, options: &str, key: &str) -> Value {
    let stats = sandbox.json(format!("stats --history {options}").trim(), "").remove(0);
    each(stats["history"].as_array().unwrap(), key)
}

#[test]
fn a_script_gets_every_game_with_its_figures_and_a_player_a_count_of_restarts() {
    let sandbox = veteran();
    assert_eq!(listed(&sandbox, "", "bbbv"), json!([3, 3, null, 3]));
    assert_eq!(listed(&sandbox, "", "imported"), json!([false, false, false, false]));
    assert_has(&sandbox.text("stats", ""), "3 games - 1 restart not counted");
    assert_eq!(sandbox.json("stats", "")[0]["groups"][0]["restarts"], 1);
    let csv = sandbox.text("stats --history --csv --result lost", "");
    assert_has(&csv, ",imported,player,bbbv,solved_bbbv,left,right,double,");
    assert_has(&csv, ",false,,3,1,2,0,0,");
}

#[test]
fn options_narrow_and_sort_and_a_wrong_value_is_told_the_right_ones() {
    let sandbox = veteran();
    assert_eq!(listed(&sandbox, "--style no-flag --result won", "game"), json!([3]));
    assert_eq!(listed(&sandbox, "--sort worst-efficiency --limit 2", "game"), json!([1, 3]));
    assert_has(&sandbox.error("stats --history --board huge", 2), "beginner, intermediate");
}

#[test]
fn a_game_is_deleted_by_its_number() {
    let sandbox = veteran();
    assert_eq!(sandbox.json("stats --delete 4", ""), [json!({ "deleted": 1 })]);
    assert_has(&sandbox.error("stats --delete 4", 1), "Game 4 is not in the history");
    assert_has(&sandbox.text("--map row.txt", "delete 1\nhistory won\n"), "Won - 1 game");
    assert_eq!(sandbox.json("stats", "")[0]["games"], 1);
}

#[test]
fn words_choose_a_view_of_the_records_and_explain_an_ending() {
    let said = veteran().text("--map row.txt", "records no-flag efficiency\n1 1\n1 2\nfigures\n");
    assert_has(&said, "By efficiency - No flags");
    assert_has(&said, "The share of your clicks that did something useful.");
}
