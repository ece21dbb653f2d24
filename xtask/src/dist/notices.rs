//! The licences of everything that is built into the programs.
//!
//! cargo-about writes them, and its result is kept, so that a release needs no other tool.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

pub(super) const FILE: &str = "packaging/THIRD-PARTY-NOTICES.txt";

/// Writes the notices afresh.
pub(crate) fn update(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fetch --locked").run()?;
    let options = ["--workspace", "--frozen", "--fail", "--config", "packaging/about.toml"];
    cmd!(sh, "cargo about generate {options...} --output-file {FILE} packaging/notices.hbs")
        .run()?;
    Ok(sh.write_file(FILE, sh.read_file(FILE)?.replace('\r', ""))?)
}

/// Fails unless the notices name every package that the programs link for `target`.
pub(super) fn check(sh: &Shell, target: &str) -> Result<()> {
    let packages = super::PACKAGES.into_iter().flat_map(|package| ["--package", package]);
    let options = ["--locked", "--edges", "normal,no-proc-macro", "--prefix", "none"];
    let tree = cmd!(sh, "cargo tree {options...} --target {target} {packages...}").read()?;
    let missing = missing(&tree, &sh.read_file(FILE)?).join(", ");
    ensure!(missing.is_empty(), "{FILE} lacks {missing}. Run `cargo xtask notices`.");
    Ok(())
}

/// In both texts, a package's line starts with its name and version.
fn missing(tree: &str, notices: &str) -> Vec<String> {
    let package = |line: &str| {
        Vec::from_iter(line.split([' ', ',']).filter(|word| !word.is_empty()).take(2)).join(" ")
    };
    let named: BTreeSet<_> = notices.lines().map(package).collect();
    let linked: BTreeSet<_> = tree.lines().filter(|line| !line.is_empty()).map(package).collect();
    linked.difference(&named).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_package_or_a_new_version_is_missed() {
        let tree = "ron v0.12.1\nserde v1.0.2 (*)\n\nsha1 v0.11.0\nserde v1.0.2";
        let notices = "MIT License, for\n  ron v0.12.1, by Ana\n  serde v1.0.20 (https://serde.rs)";
        assert_eq!(missing(tree, notices), ["serde v1.0.2", "sha1 v0.11.0"]);
    }
}
