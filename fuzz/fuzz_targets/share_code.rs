#![no_main]

use buscaminas_fuzz::{as_share_code, open};
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    match bytes {
        [kind @ (0 | 1), body @ ..] => {
            open(as_share_code(kind + 1, body).as_bytes(), "a.txt", &["share-code"])
        }
        _ => open(bytes, "a.txt", &["share-code"]),
    }
});
