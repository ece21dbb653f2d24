//! The commands that take a folder of replays.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has, each, objects};

/// A folder with a win, a loss, a copy of the win and a letter.
fn with_replays() -> Sandbox {
    let sandbox = Sandbox::new();
    let game = |player: &str, x: u8| {
        format!(
            "Player: {player}\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n\
             0.0 lc (8 8)\n0.0 lr (8 8)\n0.4 lc ({x} 8)\n0.5 lr ({x} 8)\n"
        )
    };
    sandbox.write("old/a.rawvf", game("Ana", 40));
    sandbox.write("old/b/b.rawvf", game("=Bo", 24));
    sandbox.write("old/c.rawvf", game("Ana", 40));
    sandbox.write("old/letter.txt", "Dear Ana,");
    sandbox
}

#[test]
fn import_counts_what_it_did_and_a_bad_replay_does_not_stop_it() {
    let sandbox = with_replays();
    sandbox.write("old/0.avf", [52, 0, 0]);
    let run = sandbox.run("import old --json", "");
    let counts =
        json!({"imported": 2, "duplicates": 1, "skipped": 2, "bad": 1, "interrupted": false});
    assert_eq!((run.status, objects(&run.stdout)), (Some(1), vec![counts]));
    assert_has(&run.stderr, "0.avf: This AVF replay ends too soon");

    assert_has(&sandbox.text("import old/b", ""), "No game was imported.\n1 was already");
    let review = sandbox.json("review --game 2", "").remove(0);
    assert_eq!((&review["ending"], &review["file"]), (&json!("mistake"), &json!(null)));
}

#[test]
fn imported_games_are_removed_only_after_a_yes() {
    let sandbox = with_replays();
    sandbox.text("import old", "");
    assert_has(&sandbox.text("import --remove", "no\n"), "Delete 2 imported games");
    assert_eq!(sandbox.json("import --remove --player Ana --yes", ""), [json!({"deleted": 1})]);
    assert_eq!(sandbox.json("import --remove --yes", ""), [json!({"deleted": 1})]);
    sandbox.error("import old --remove", 2);
}

#[test]
fn review_goes_through_a_folder_and_passes_over_what_is_no_replay() {
    let sandbox = with_replays();
    let run = sandbox.run("review old --json", "");
    assert_eq!(run.status, Some(0));
    assert_eq!(each(&objects(&run.stdout), "ending"), json!(["won", "mistake", "won"]));
    assert_has(&run.stderr, "1 file holds no game");

    let sheet = sandbox.text("review old/a.rawvf old/b --csv", "");
    assert_has(&sheet, "file,player,ending,safe_moves,");
    assert_has(&sheet, "\nold/a.rawvf,Ana,won,2,0,0,0,0,");
    assert_has(&sheet, "b.rawvf,'=Bo,mistake,1,0,0,0,1,");
}
