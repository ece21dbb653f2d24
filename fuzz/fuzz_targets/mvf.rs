#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus { buscaminas_fuzz::open(bytes, "a.mvf", &["mvf"]) });
