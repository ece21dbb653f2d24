//! The project's chores: `cargo xtask --help`.

mod bench;
mod dist;
mod screenshots;

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

/// Chores for Buscaminas.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Time the solver beside Tatham's Mines and ms_toollib, and print the ratios
    Bench(bench::Bench),
    /// Build the release archive, and on Linux a .deb, into target/dist
    Dist(dist::Dist),
    /// Build the API documentation, with warnings denied
    Doc,
    /// Write the licence notices of the dependencies, with cargo-about
    Notices,
    /// Take the pictures in docs/images from the real programs
    Screenshots(screenshots::Screenshots),
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = Shell::new()?;
    sh.change_dir(workspace_root());
    match task {
        Task::Bench(bench) => bench.run(&sh),
        Task::Dist(dist) => dist.run(&sh),
        Task::Doc => doc(&sh),
        Task::Notices => dist::notices::update(&sh),
        Task::Screenshots(screenshots) => screenshots.run(&sh),
    }
}

fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}

fn doc(sh: &Shell) -> Result<()> {
    let command = cmd!(sh, "cargo doc --workspace --all-features --no-deps --locked");
    Ok(command.env("RUSTDOCFLAGS", "-D warnings").run()?)
}
