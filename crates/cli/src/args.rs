//! The command line. Its help is in `locales/*/args.ftl`.

use std::ffi::OsString;

use buscaminas_core::args::{self, Stop};
use buscaminas_core::text::Text;
use clap::Subcommand;

use crate::commands::Command;
use crate::console::{EditArgs, LearnArgs, PlayArgs};
use crate::output::LookArgs;

#[derive(Debug, clap::Parser)]
#[command(name = "buscaminas", bin_name = "buscaminas")]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) task: Option<Task>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
    #[command(flatten)]
    pub(crate) look: LookArgs,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Task {
    Play(PlayArgs),
    Learn(LearnArgs),
    Edit(EditArgs),
    #[command(flatten)]
    Command(Command),
}

impl Arguments {
    /// Parses `words`. Game options typed before a command's name are taken as that command's.
    pub(crate) fn read(words: &[OsString], text: Text) -> Result<Self, Stop> {
        let arguments: Self = args::parse(words, text)?;
        if arguments.task.is_none() || arguments.play == PlayArgs::default() {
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
