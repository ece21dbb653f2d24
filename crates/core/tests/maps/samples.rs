//! Real files from other programs, which lie outside the repository.

use std::fs;
use std::path::{Path, PathBuf};

use buscaminas_core::rules::{Census, Coord};
use buscaminas_core::store;
use serde_json::{Map, Value, json};

fn shared(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(folder)
}

fn describe(path: &Path) -> Value {
    if let Ok(reading) = store::read_map(path) {
        let layout = reading.map.layout();
        let census = Census::of(layout);
        return json!({
            "format": reading.format.id(),
            "rows": layout.size().rows(),
            "cols": layout.size().cols(),
            "mines": layout.mines(),
            "mine_cells": layout.mine_cells().map(Coord::one_based).collect::<Vec<_>>(),
            "bbbv": census.bbbv,
            "openings": census.openings,
            "islands": census.islands,
            "first_click": reading.map.start().map(Coord::one_based),
        });
    }
    let (position, format) = store::read_position(path).expect("what is no map is a position");
    json!({
        "format": format.id(),
        "rows": position.size().rows(),
        "cols": position.size().cols(),
        "mines": position.mines(),
        "mine_cells": null,
        "open_cells": position.numbers().as_slice().iter().flatten().count(),
    })
}

#[test]
#[ignore = "needs ../shared"]
fn every_sample_board_has_its_expected_values() {
    let expected = fs::read(shared("samples/expected.json")).unwrap();
    let mut boards: Map<String, Value> = serde_json::from_slice(&expected).unwrap();
    boards.retain(|name, _| [".txt", ".mbf", ".mine"].iter().any(|end| name.ends_with(end)));
    assert!(boards.len() >= 15);
    for (name, expected) in boards {
        for (key, value) in describe(&shared("samples").join(&name)).as_object().unwrap() {
            assert_eq!(value, &expected[key], "{key} of {name}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_reference_position_is_read_exactly() {
    let paths = fs::read_dir(shared("positions")).unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension() == Some("txt".as_ref())).collect();
    assert!(paths.len() >= 90);
    for path in paths {
        let (position, _) = store::read_position(&path).unwrap();
        assert_eq!(position.to_string(), fs::read_to_string(&path).unwrap());
    }
}
