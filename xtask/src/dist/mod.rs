//! Release builds: an archive for a platform and, on Linux, a Debian package.

mod archive;
mod debian;
pub(crate) mod notices;
mod windows;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

const PACKAGES: [&str; 3] = ["buscaminas-cli", "buscaminas-tui", "buscaminas-gui"];
const PROGRAMS: [&str; 3] = ["buscaminas", "buscaminas-tui", "buscaminas-gui"];
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Debug, clap::Args)]
pub(crate) struct Dist {
    /// Build for another platform, such as x86_64-pc-windows-gnu
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

impl Dist {
    /// Builds everything into `target/dist`.
    pub(crate) fn run(&self, sh: &Shell) -> Result<()> {
        let host = cmd!(sh, "rustc --print host-tuple").read()?;
        let platform = self.target.as_ref().unwrap_or(&host);
        let is_windows = platform.contains("windows");
        notices::check(sh, platform)?;

        let target = target_folder(sh)?;
        let dist = target.join("dist");
        sh.remove_path(&dist)?;
        let tree = sh.create_dir(dist.join(format!("buscaminas-{VERSION}-{platform}")))?;
        let built = self.build_programs(sh, &target)?;
        for program in PROGRAMS {
            let extension = if is_windows { "exe" } else { "" };
            sh.copy_file(built.join(program).with_extension(extension), &tree)?;
        }
        add_manual(sh, &target, &tree)?;

        let mut products = Vec::new();
        if is_windows {
            windows::label(&tree)?;
            sh.remove_path(tree.join("man"))?;
            products.push(archive::zip(&tree)?);
        } else {
            products.push(archive::tar(&tree)?);
        }
        if cfg!(target_os = "linux") && *platform == host {
            products.extend(debian::pack(sh, &tree, &dist)?);
        }
        sh.remove_path(&tree)?;
        sh.write_file(dist.join("SHA256SUMS"), checksums(&products)?)?;
        products.iter().for_each(|product| println!("{}", product.display()));
        Ok(())
    }

    /// Returns the folder that they are in.
    fn build_programs(&self, sh: &Shell, target: &Path) -> Result<PathBuf> {
        let platform = Vec::from_iter(self.target.iter().flat_map(|triple| ["--target", triple]));
        let platform = &platform;
        // One at a time, as `cargo run` and `cargo install` build them: together, each would get
        // the features that the others ask of the libraries they share.
        for package in PACKAGES {
            cmd!(sh, "cargo build --release --locked --package {package} {platform...}").run()?;
        }
        Ok(target.join(self.target.as_deref().unwrap_or_default()).join("release"))
    }
}

fn target_folder(sh: &Shell) -> Result<PathBuf> {
    let metadata = cmd!(sh, "cargo metadata --no-deps --format-version 1").read()?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    Ok(metadata["target_directory"].as_str().context("cargo named no target folder")?.into())
}

fn add_manual(sh: &Shell, target: &Path, tree: &Path) -> Result<()> {
    for file in ["README.md", "LICENSE", notices::FILE] {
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
