//! Release builds: an archive for this platform and, on Linux, a Debian package.

mod archive;
mod debian;
mod notices;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

const PACKAGES: [&str; 3] = ["buscaminas-cli", "buscaminas-tui", "buscaminas-gui"];
const PROGRAMS: [&str; 3] = ["buscaminas", "buscaminas-tui", "buscaminas-gui"];
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Builds everything into `target/dist`.
pub(crate) fn run(sh: &Shell) -> Result<()> {
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    let metadata =
        cmd!(sh, "cargo metadata --locked --format-version 1 --filter-platform {host}").read()?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let target = PathBuf::from(
        metadata["target_directory"].as_str().context("cargo named no target folder")?,
    );

    let dist = target.join("dist");
    sh.remove_path(&dist)?;
    let tree = dist.join(format!("buscaminas-{VERSION}-{host}"));
    add_programs(sh, &target, &tree)?;
    add_manual(sh, &target, &tree)?;
    sh.write_file(tree.join("THIRD-PARTY-NOTICES.txt"), notices::collect(sh, &metadata)?)?;

    let mut products = vec![archive::pack(&tree)?];
    if cfg!(target_os = "linux") {
        products.extend(debian::pack(sh, &tree, &dist)?);
    }
    sh.remove_path(&tree)?;
    sh.write_file(dist.join("SHA256SUMS"), checksums(&products)?)?;
    products.iter().for_each(|product| println!("{}", product.display()));
    Ok(())
}

fn add_programs(sh: &Shell, target: &Path, tree: &Path) -> Result<()> {
    // One at a time, as `cargo run` and `cargo install` build them: together, each would get the
    // features that the others ask of the libraries they share.
    for package in PACKAGES {
        cmd!(sh, "cargo build --release --locked --package {package}").run()?;
    }
    sh.create_dir(tree)?;
    for program in PROGRAMS {
        let file = format!("{program}{}", std::env::consts::EXE_SUFFIX);
        sh.copy_file(target.join("release").join(file), tree)?;
    }
    Ok(())
}

fn add_manual(sh: &Shell, target: &Path, tree: &Path) -> Result<()> {
    for file in ["README.md", "LICENSE"] {
        sh.copy_file(file, tree)?;
    }
    copy_folder(sh, Path::new("docs"), &tree.join("docs"))?;
    let maps = sh.create_dir(tree.join("maps"))?;
    for map in sh
        .read_dir("maps")?
        .iter()
        .filter(|path| path.extension().is_some_and(|found| found == "ron"))
    {
        sh.copy_file(map, &maps)?;
    }
    // With `--workspace` this shares its compiled dependencies with `cargo test --workspace`.
    cmd!(sh, "cargo build --locked --workspace --example usage").run()?;
    let usage = target.join("debug/examples/usage");
    Ok(cmd!(sh, "{usage} {tree}").run()?)
}

/// The files below `folder`, as paths inside it, in order.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .collect::<Result<Vec<_>, _>>()?;
    let files = entries.iter().filter(|entry| entry.file_type().is_file());
    files.map(|file| Ok(file.path().strip_prefix(folder)?.into())).collect()
}

fn copy_folder(sh: &Shell, from: &Path, to: &Path) -> Result<()> {
    for file in files_in(&sh.current_dir().join(from))? {
        sh.write_file(to.join(&file), sh.read_binary_file(from.join(&file))?)?;
    }
    Ok(())
}

/// In the form that `sha256sum --check` reads.
fn checksums(files: &[PathBuf]) -> Result<String> {
    let mut lines = String::new();
    for file in files {
        for byte in Sha256::digest(std::fs::read(file)?) {
            write!(lines, "{byte:02x}")?;
        }
        writeln!(lines, "  {}", file.file_name().unwrap_or_default().display())?;
    }
    Ok(lines)
}
