//! Writes the man pages, the shell completions and the icon into the folder given.
//!
//! `cargo xtask dist` runs this. It is an example rather than a task because it links all three
//! programs, which would make every other task slow to build.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use buscaminas_core::text::Language;
use clap_complete::Shell;
use eframe::icon_data::IconDataExt;

const PROGRAMS: [fn(Language) -> clap::Command; 3] =
    [buscaminas_cli::command, buscaminas_tui::command, buscaminas_gui::command];
const SHELLS: [Shell; 4] = [Shell::Bash, Shell::Fish, Shell::PowerShell, Shell::Zsh];

fn main() -> Result<()> {
    let out = PathBuf::from(std::env::args_os().nth(1).context("name the folder to write in")?);
    let folder = |name: &str| fs::create_dir_all(out.join(name)).map(|()| out.join(name));
    for program in PROGRAMS {
        for (language, pages) in
            [(Language::English, "man/man6"), (Language::Spanish, "man/es/man6")]
        {
            let mut command = program(language);
            command.build();
            for page in std::iter::once(&command).chain(command.get_subcommands()) {
                clap_mangen::Man::new(page.clone()).section("6").generate_to(folder(pages)?)?;
            }
        }
        for shell in SHELLS {
            let mut command = program(Language::English);
            let name = command.get_name().to_owned();
            clap_complete::generate_to(shell, &mut command, name, folder("completions")?)?;
        }
    }
    let icon = buscaminas_gui::app_icon(256).to_png_bytes().map_err(|error| anyhow!(error))?;
    Ok(fs::write(out.join("icon.png"), icon)?)
}
