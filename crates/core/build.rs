//! Lists the files in `lessons/`, so that adding a lesson takes no Rust.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=lessons");
    let mut names = Vec::new();
    for entry in fs::read_dir("lessons")? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    // A file is named `NUMBER-ID.ron`.
    let entries = names.iter().filter_map(|name| {
        let (_, id) = name.strip_suffix(".ron")?.split_once('-')?;
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/lessons/", {name:?})"#);
        Some(format!("({id:?}, include_str!({path})),"))
    });
    let list = format!("&[{}]", entries.collect::<String>());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("lessons.rs"), list)?)
}
