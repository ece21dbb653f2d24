//! The reference positions, whose probabilities come from other solvers.

use std::fs;
use std::path::Path;

use buscaminas_core::job::Progress;
use buscaminas_core::solver::probabilities;
use buscaminas_core::store::read_position;

#[test]
#[ignore = "needs ../shared/positions"]
fn all_ninety_positions_match_to_nine_places() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/positions");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|file| file.extension() == Some("txt".as_ref())).collect();
    assert_eq!(files.len(), 90);

    for file in files {
        let (position, _) = read_position(&file).unwrap();
        let answer = fs::read(file.with_extension("json")).unwrap();
        let answer: serde_json::Value = serde_json::from_slice(&answer).unwrap();
        let odds = probabilities(&position, &Progress::default()).unwrap();
        assert!(odds.is_exact(), "{file:?}");
        for at in position.size().coords() {
            let expected = answer["probabilities"][at.row()][at.col()].as_f64();
            let certainty = (expected == Some(0.0), expected == Some(1.0));
            assert_eq!((odds.is_safe(at), odds.is_mine(at)), certainty, "{file:?} {at}");
            let error = odds.get(at).unwrap_or(-1.0) - expected.unwrap_or(-1.0);
            assert!(error.abs() < 1e-9, "{file:?} {at} is off by {error}");
        }
    }
}
