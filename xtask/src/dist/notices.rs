//! The licences of everything that is built into the programs.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

/// Lists each dependency with its licence, then prints each distinct licence text once.
pub(super) fn collect(sh: &Shell, metadata: &Value) -> Result<String> {
    let built_in = built_in(sh)?;
    let mut list = String::from("Buscaminas is built with the following software and fonts.\n\n");
    let mut texts: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let label = format!("{} v{}", field("name"), field("version"));
        if !built_in.contains(&label) {
            continue;
        }
        if !package["source"].is_null() {
            writeln!(list, "{label}: {} {}", field("license"), field("repository"))?;
        }
        for file in licence_files(
            Path::new(field("manifest_path")).parent().context("a manifest has a folder")?,
        )? {
            let text = String::from_utf8_lossy(&std::fs::read(file)?).replace('\r', "");
            texts.entry(text.trim().into()).or_default().insert(label.clone());
        }
    }
    for (text, users) in texts {
        let users = Vec::from_iter(users).join(", ");
        write!(list, "\n{}\nFrom {users}:\n\n{text}\n", "=".repeat(79))?;
    }
    Ok(list)
}

/// `NAME vVERSION` of each package that the three programs link.
fn built_in(sh: &Shell) -> Result<BTreeSet<String>> {
    let packages = super::PACKAGES.into_iter().flat_map(|package| ["--package", package]);
    let tree =
        cmd!(sh, "cargo tree --locked --edges normal,no-proc-macro --prefix none {packages...}")
            .read()?;
    Ok(tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect())
}

/// A package's licence files, those of the fonts that it carries included.
fn licence_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_licence = |file: &PathBuf| {
        let path = file.to_string_lossy().to_lowercase().replace('\\', "/");
        let is_font_text = ["fonts/", "assets/"].iter().any(|folder| path.starts_with(folder))
            && path.ends_with(".txt");
        is_font_text
            || ["licen", "unlicense", "copying", "copyright", "notice"]
                .iter()
                .any(|name| path.starts_with(name))
    };
    Ok(super::files_in(folder)?
        .into_iter()
        .filter(is_licence)
        .map(|file| folder.join(file))
        .collect())
}
