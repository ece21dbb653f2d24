//! The reference positions, which lie outside the repository. The sample boards are checked
//! together with the sample replays.

use std::fs;
use std::path::{Path, PathBuf};

use buscaminas_core::store;

fn shared(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(folder)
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
