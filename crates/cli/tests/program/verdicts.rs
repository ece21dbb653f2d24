//! What scripts and players are told of a guess, in the ending and in the review.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has};

/// The last reply of a game, and its review.
fn lose(arguments: &str, moves: &str) -> (Value, Value) {
    let sandbox = Sandbox::new();
    let end = sandbox.json(arguments, moves).pop().unwrap();
    (end, sandbox.json("review --game 1", "").remove(0))
}

#[test]
fn a_poor_guess_is_told_what_was_on_offer_and_stays_bad_luck() {
    let (end, review) = lose("--level expert --seed 3", "9 16\n7 16\n");
    let (summary, moves) = (&end["summary"], &review["moves"]);
    assert_eq!([&summary["verdict"], &review["ending"]], ["bad-luck"; 2]);
    assert_eq!([&summary["poor"], &moves[1]["poor"], &moves[1]["exact"]], [true; 3]);
    assert_eq!(moves[0]["poor"], false);
    assert_has(summary["text"].as_str().unwrap(), "a risk of 46% when 6% was on offer");
}

#[test]
fn a_chord_risks_all_that_it_opens_and_its_wrong_flag_is_named() {
    let (end, review) = lose("--map classroom", "2 2\nm 1 1\nm 1 2\nc 2 2\n");
    assert!((review["moves"][1]["risk"].as_f64().unwrap() - 27.0 / 28.0).abs() < 1e-12);
    for told in [&end["summary"], &review, &review["moves"][1]] {
        assert_has(told["text"].as_str().unwrap(), "96%");
        assert_has(told["text"].as_str().unwrap(), "flag at (1,2) was wrong, and (2,3) was a mine");
    }
}

#[test]
fn the_start_cell_outlasts_a_probe_elsewhere() {
    let replies = Sandbox::new().json("--map in-disguise", "9 9\nhint\n1 7\n");
    let (hinted, start) = (&replies[2], &json!([1, 7]));
    assert_eq!([&hinted["start"], &hinted["hint"]["cell"]], [start; 2]);
    assert_eq!((&hinted["hint"]["kind"], replies[3].get("start")), (&json!("safe"), None));
}
