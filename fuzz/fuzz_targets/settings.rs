#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| buscaminas_fuzz::load_settings(bytes));
