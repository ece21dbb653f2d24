//! The program against files whose right answers come from other programs.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::sandbox::{Sandbox, finish, objects, workspace};

#[rustfmt::skip]
const INSPECT_KEYS: [&str; 18] = [
    "format", "rows", "cols", "mines", "mine_cells", "bbbv", "openings", "islands", "greedy_zini",
    "time_ms", "won", "solved_bbbv", "left", "right", "double", "hit_mine", "open_cells",
    "stored_time_ms",
];

fn shared(folder: &str) -> PathBuf {
    workspace().join("../shared").join(folder)
}

fn read_json(path: PathBuf) -> Value {
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

fn answers(command: &str, files: &[PathBuf]) -> Vec<Value> {
    let sandbox = Sandbox::new();
    let run = finish(sandbox.command(command).args(files).spawn().unwrap(), b"");
    let answers = objects(&run.stdout);
    assert_eq!((run.status, answers.len()), (Some(0), files.len()), "{}", run.stderr);
    answers
}

#[test]
#[ignore = "needs ../shared/samples"]
fn inspect_gives_the_expected_values_of_every_sample() {
    let expected = read_json(shared("samples").join("expected.json"));
    let expected = expected.as_object().unwrap();
    let files: Vec<_> = expected.keys().map(|name| shared("samples").join(name)).collect();
    assert_eq!(files.len(), 49);
    for ((name, wanted), found) in expected.iter().zip(answers("inspect --json", &files)) {
        let others = wanted["other_readings"].as_object().into_iter().flat_map(|map| map.values());
        let readings: Vec<_> = others.chain([wanted]).collect();
        for key in INSPECT_KEYS.into_iter().filter(|key| wanted.get(key).is_some()) {
            let agrees = readings
                .iter()
                .any(|reading| reading.get(key).is_some_and(|value| found.get(key) == Some(value)));
            assert!(agrees, "{name}: {key} is {}, not {}", found[key], wanted[key]);
        }
        if let Some(start) = wanted.get("first_click") {
            assert_eq!(
                (&found["start"], &found["solvable"]),
                (start, &Value::Bool(true)),
                "{name}"
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared/positions"]
fn analyze_gives_the_exact_probabilities_of_every_position() {
    let paths = fs::read_dir(shared("positions")).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|end| end == "txt")).collect();
    assert_eq!(files.len(), 90);
    let cells = |answer: &Value| -> Vec<Option<f64>> {
        serde_json::from_value::<Vec<Vec<_>>>(answer["probabilities"].clone()).unwrap().concat()
    };
    for (file, found) in files.iter().zip(answers("analyze --json", &files)) {
        let (wanted, chances) = (cells(&read_json(file.with_extension("json"))), cells(&found));
        assert!(
            found["exact"] == true && found["best"].is_array() && wanted.len() == chances.len()
        );
        for pair in wanted.into_iter().zip(chances) {
            let agrees = match pair {
                (Some(a), Some(b)) if a.fract() != 0.0 && b.fract() != 0.0 => (a - b).abs() < 1e-9,
                (a, b) => a == b,
            };
            assert!(agrees, "{}: {pair:?}", file.display());
        }
    }
}
