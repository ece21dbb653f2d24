//! The commands that learn from the player's own games.

use serde_json::json;

use crate::sandbox::Sandbox;

/// A history with one game, in which the mine of a 1-2-1 was probed.
fn with_a_mistake() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("wall.ron", r#"Map(version: 1, name: "Wall", board: [".*.*.", ".....", "....."])"#);
    sandbox.text("--map wall.ron", "3 1\n1 2\n");
    sandbox
}

#[test]
fn puzzles_missed_prints_the_mistakes_of_the_history() {
    let sandbox = with_a_mistake();
    let missed = sandbox.json("puzzles --missed --count 9", "");
    let [puzzle] = &missed[..] else { panic!("{missed:?}") };
    assert_eq!((&puzzle["pattern"], &puzzle["game"]), (&json!("1-2-1"), &json!(1)));
    assert_eq!(puzzle["mine_cells"], json!([[1, 2], [1, 4]]));
    assert!(sandbox.text("puzzles --missed", "").contains("Answer 1: 1-2-1."));
    assert!(sandbox.text("puzzles --missed --pattern hole", "").starts_with("None of your"));
    assert!(Sandbox::new().text("puzzles --missed", "").starts_with("No mistakes"));
}

#[test]
fn stats_patterns_gives_counts_but_no_rate_from_one_case() {
    let sandbox = with_a_mistake();
    assert!(sandbox.text("stats --patterns --csv", "").contains("\n1-2-1,false,0,1,,,0,0"));
    assert!(!sandbox.text("stats --patterns", "").contains("1-2-1"));
}
