//! `edit`, and the game's word for it.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has, each};

/// The mine at (1,4) or at (2,4): logic cannot tell from the start cell.
const COIN_TOSS: &str = "size 2 4\nmine 1 4\nstart 1 1\n";

fn last(sandbox: &Sandbox, arguments: &str, lines: &str) -> Value {
    sandbox.json(arguments, lines).pop().unwrap()
}

#[test]
fn a_script_gets_the_draft_and_its_verdict_after_each_line() {
    let states = Sandbox::new().json("edit", format!("{COIN_TOSS}solve\nundo\nopen 2 4\n"));
    assert_eq!(each(&states, "solvable"), json!([null, null, null, false, true, false, true]));
    let solved = &states[4];
    assert_eq!(
        ["board", "mines", "start", "given", "logic"].map(|key| solved[key].clone()),
        [json!(["001*", "0011"]), json!(1), json!([1, 1]), json!([[2, 4]]), json!("easy")]
    );
    assert_has(solved["text"].as_str().unwrap(), "Just given: (2,4).");
}

#[test]
fn every_word_of_a_script_has_a_spanish_form() {
    let english = "size 5 6\nscatter 7\nclear\nmine 1 4\nstart 5 1\nopen 1 5\nname Ñu\n\
                   solve move\nundo\nsolve\nsave a.ron\n";
    let spanish = "tamaño 5 6\nrepartir 7\nvaciar\nmina 1 4\ninicio 5 1\nabrir 1 5\nnombre Ñu\n\
                   resolver mover\ndeshacer\nresolver\nguardar a.ron\n";
    let [english, spanish] = [english, spanish].map(|it| Sandbox::new().json("edit --seed 1", it));
    assert_eq!((&english, &english[2]["mines"]), (&spanish, &json!(7)));
    assert!(english.iter().all(|state| state.get("error").is_none()), "{english:?}");
}

#[test]
fn a_line_that_cannot_be_carried_out_says_why_and_changes_nothing() {
    for (line, why) in [
        ("mine 3 1", "Rows run from 1 to 2"),
        ("mine 1", "mine 2 3"),
        ("size 0 4", "1 to 1000"),
        ("size 99999999999999999999 4", "1 to 1000"),
        ("scatter 8", "1 to 7"),
        ("open 1 4", "(1,4)"),
        ("start 1 4", "(1,4)"),
        ("redo", "change nothing"),
        ("new", "save or discard"),
        ("save nowhere/a.ron", "nowhere"),
        ("dig", "not a word"),
    ] {
        let mut states = Sandbox::new().json("edit", format!("{COIN_TOSS}{line}\n"));
        let error = states[4].as_object_mut().unwrap().remove("error");
        assert_has(error.unwrap_or_default().as_str().unwrap_or(line), why);
        assert_eq!(states[4], states[3], "{line}");
    }
}

#[test]
fn a_missing_file_is_a_new_map_that_is_saved_there_in_its_own_format() {
    for file in ["toss.ron", "toss.txt"] {
        let (sandbox, edit) = (Sandbox::new(), format!("edit {file}"));
        sandbox.json(&edit, "size 2 4\nmine 1 4\nsave\nmine 2 1\nsave\nmine 2 2\n");
        assert_eq!(last(&sandbox, &edit, "")["board"], json!(["111*", "*111"]), "{file}");
    }
}

#[test]
fn another_file_is_replaced_only_with_force() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "mine");
    let lines = "size 1 3\nmine 1 1\nsave notes.txt\n";
    assert_has(last(&sandbox, "edit", lines)["error"].as_str().unwrap(), "already exists");
    assert_eq!(sandbox.read("notes.txt"), "mine");
    sandbox.json("edit --force", lines);
    assert_has(&sandbox.read("notes.txt"), "*..");
}

#[test]
fn a_file_of_several_maps_is_edited_as_a_copy() {
    let sandbox = Sandbox::new();
    let code = |map| last(&sandbox, &format!("edit {map}"), "code\n")["code"].clone();
    let pack = ["heart", "cat"].map(|map| code(map).as_str().unwrap().to_owned()).join("\n");
    sandbox.write("week.txt", &pack);
    sandbox.run("edit week.txt", "name Mine\nsave\n");
    assert_eq!(sandbox.read("week.txt"), pack);
    assert_has(&sandbox.text("edit mine", "mine 1 1\nsave\n"), "Saved in mine.ron");
}

#[test]
fn a_draft_survives_a_kill_and_waits_for_its_own_file() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("edit toss.ron --json").spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(COIN_TOSS.as_bytes()).unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(4).count(), 4);
    child.kill().unwrap();
    child.wait().unwrap();

    assert_eq!(last(&sandbox, "edit other.ron", "")["mines"], 0);
    for arguments in ["edit", "edit toss.ron"] {
        assert_eq!(last(&sandbox, arguments, "")["board"], json!(["001*", "0011"]), "{arguments}");
    }
    sandbox.json("edit", "save\n");
    assert_eq!(last(&sandbox, "inspect toss.ron", "")["mines"], 1);
}

#[test]
fn a_person_who_leaves_keeps_the_draft_until_it_is_discarded() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.text("edit", COIN_TOSS), "the draft is kept");
    let again = sandbox.text("edit", "discard\n");
    assert_has(&again, "the draft that you left unsaved");
    assert_eq!(last(&sandbox, "edit", "")["mines"], 0);
}

#[test]
fn a_test_is_a_game_that_comes_back_to_the_draft_and_is_not_stored() {
    let sandbox = Sandbox::new();
    let states = sandbox.json("edit", format!("{COIN_TOSS}test\n1 1\nedit\n"));
    assert_eq!(
        each(&states[4..], "board"),
        json!([["....", "...."], ["001.", "001."], ["001*", "0011"]])
    );
    assert_eq!(sandbox.json("stats --history", ""), Sandbox::new().json("stats --history", ""));
}

#[test]
fn the_game_leads_to_the_editor_and_is_there_on_return() {
    let sandbox = Sandbox::new();
    let states = sandbox.json("play --map classroom", "5 8\nedit board\nplay\n");
    assert_eq!((&states[2]["name"], &states[3]), (&json!("Classroom (copy)"), &states[1]));
    assert_has(&sandbox.text("", "edit heart\n"), "Heart (copy)");
}

#[test]
fn a_screen_reader_hears_the_cell_the_verdict_and_any_row() {
    let heard = Sandbox::new().text("edit --screen-reader", format!("{COIN_TOSS}row 1\n"));
    for part in ["(1,4): mine.", "Logic cannot decide (1,4) and (2,4).", "Row 1"] {
        assert_has(&heard, part);
    }
    assert!(!heard.contains('|'), "{heard}");
}
