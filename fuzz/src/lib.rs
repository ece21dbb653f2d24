//! What the fuzz targets share. The checks are those of the core's mutation test.

#[path = "../../crates/core/tests/replays/sound.rs"]
mod sound;

use std::fs;
use std::sync::LazyLock;

use buscaminas_core::store::Store;
use libfuzzer_sys::Corpus;

/// Opens and uses `bytes`. Input that has turned into another format than one of `ids` is checked
/// too, but not kept, so that each target stays on its own reader.
pub fn open(bytes: &[u8], name: &str, ids: &[&str]) -> Corpus {
    match sound::check(bytes, name) {
        Some(format) if !ids.contains(&format.id()) => Corpus::Reject,
        _ => Corpus::Keep,
    }
}

/// `body` as a share code of `version`, with the right check, which a fuzzer would never find.
pub fn as_share_code(version: u8, body: &[u8]) -> String {
    static BASE32: LazyLock<data_encoding::Encoding> = LazyLock::new(|| {
        let mut crockford = data_encoding::Specification::new();
        crockford.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
        crockford.encoding().unwrap()
    });
    let mut check = crc32fast::Hasher::new_with_initial(u32::from(version) - 1);
    check.update(body);
    format!("BM{version}-{}", BASE32.encode(&[body, &check.finalize().to_le_bytes()].concat()))
}

/// Loads `bytes` as the settings file. Settings that load must come back from being saved.
pub fn load_settings(bytes: &[u8]) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.ron"), bytes).unwrap();
    let store = Store::at(home.path());
    match store.load_settings() {
        Ok(settings) => {
            store.change_settings(|_| {}).unwrap();
            assert_eq!(store.load_settings(), Ok(settings));
        }
        Err(error) => sound::check_words(&error),
    }
}
