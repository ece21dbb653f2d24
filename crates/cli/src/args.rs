//! The command line. Its help is in `locales/*/args.ftl`.

use std::ffi::OsString;
use std::path::PathBuf;

use buscaminas_core::args::{self, GameArgs, Stop};
use buscaminas_core::store::Overwrite;
use buscaminas_core::text::Text;
use clap::{ColorChoice, Subcommand};

use crate::commands::Command;

#[derive(Debug, clap::Parser)]
#[command(name = "buscaminas", bin_name = "buscaminas")]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) task: Option<Task>,
    #[command(flatten)]
    pub(crate) play: Play,
    #[command(flatten)]
    pub(crate) display: Display,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Task {
    Play(Play),
    #[command(flatten)]
    Command(Command),
}

#[derive(Debug, Default, PartialEq, clap::Args)]
pub(crate) struct Play {
    #[command(flatten)]
    pub(crate) options: GameArgs,
    #[arg(long, value_name = "NUMBER")]
    #[arg(conflicts_with_all = ["level", "rows", "cols", "mines", "map", "daily", "seed"])]
    pub(crate) game: Option<u32>,
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) force: Force,
    #[arg(long)]
    pub(crate) screen_reader: bool,
}

#[derive(Debug, clap::Args)]
pub(crate) struct Display {
    #[arg(long, global = true, display_order = 800)]
    pub(crate) json: bool,
    #[arg(long, global = true, display_order = 800, value_name = "auto|always|never")]
    #[arg(alias = "colour", ignore_case = true, default_value = "auto")]
    pub(crate) color: ColorChoice,
    #[arg(long, global = true, display_order = 800)]
    pub(crate) ascii: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::Args)]
pub(crate) struct Force {
    #[arg(long)]
    force: bool,
}

impl Force {
    pub(crate) fn overwrite(self) -> Overwrite {
        if self.force { Overwrite::Allow } else { Overwrite::Refuse }
    }
}

impl Arguments {
    /// Parses `words`. Game options typed before a command's name are taken as that command's.
    pub(crate) fn read(words: &[OsString], text: Text) -> Result<Self, Stop> {
        let arguments: Self = args::parse(words, text)?;
        if arguments.task.is_none() || arguments.play == Play::default() {
            return Ok(arguments);
        }
        let mut words = words.to_vec();
        let is_command = |word: &OsString| word.to_str().is_some_and(Task::has_subcommand);
        if let Some(place) = words.iter().skip(1).position(is_command) {
            words[1..=place + 1].rotate_right(1);
        }
        args::parse(&words, text)
    }
}
