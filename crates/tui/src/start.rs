//! From a command line to a game on the screen.

use std::ffi::OsString;

use buscaminas_core::app::{App, Launch, Now};
use buscaminas_core::args::{self, GameArgs, Stop};
use buscaminas_core::store::Store;
use buscaminas_core::text::{Language, Text};

use crate::CATALOG;
use crate::look::{Capabilities, Depth};
use crate::shell::Shell;

#[derive(Debug, clap::Parser)]
#[command(name = "buscaminas-tui")]
pub(crate) struct Arguments {
    #[arg(value_name = "FILE")]
    #[arg(conflicts_with_all = ["level", "rows", "cols", "mines", "map", "daily", "resume"])]
    file: Option<String>,
    #[command(flatten)]
    game: GameArgs,
    #[arg(long)]
    ascii: bool,
    #[arg(long, value_name = "auto|always|never|16|256|true")]
    #[arg(alias = "colour", ignore_case = true, default_value = "auto")]
    color: Colouring,
}

/// The console's choices, and the depths of colour.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Colouring {
    Auto,
    Always,
    Never,
    #[value(name = "16")]
    Basic,
    #[value(name = "256")]
    Indexed,
    True,
}

impl Colouring {
    fn depth(self, detected: Depth) -> Depth {
        match self {
            Self::Always if detected == Depth::None => Depth::Basic,
            Self::Auto | Self::Always => detected,
            Self::Never => Depth::None,
            Self::Basic => Depth::Basic,
            Self::Indexed => Depth::Indexed,
            Self::True => Depth::True,
        }
    }
}

/// An end to the program with something to say.
#[derive(Debug)]
pub(crate) struct Exit {
    pub status: u8,
    pub words: String,
}

impl Arguments {
    /// Parses `words`, and gives the messages to use until the settings are loaded.
    pub(crate) fn read(words: &[OsString]) -> Result<(Self, Text), Exit> {
        let language = args::language(words).unwrap_or_else(Language::of_system);
        let text = Text::new(language).with(&CATALOG);
        match args::parse(words, text) {
            Ok(arguments) => Ok((arguments, text)),
            Err(Stop::Answered(words)) => Err(Exit { status: 0, words }),
            Err(Stop::Misused(words)) => Err(Exit { status: 2, words }),
        }
    }

    pub(crate) fn start(
        &self,
        store: Store,
        mut launch: Launch,
        mut capabilities: Capabilities,
        text: Text,
        now: Now,
    ) -> Result<Shell, Exit> {
        let failed = |words| Exit { status: 1, words };
        capabilities.ascii |= self.ascii;
        capabilities.depth = self.color.depth(capabilities.depth);
        launch.request = (self.game.request(&store, now))
            .map_err(|error| Exit { status: error.exit_status(), words: text.say(&error) })?;
        let app = App::start(store, launch, now).map_err(|error| failed(text.say(&error)))?;
        let mut shell = Shell::new(app, capabilities, now);
        if let Some(file) = &self.file {
            shell.open(file, now).map_err(|error| failed(text.say(&error)))?;
        }
        Ok(shell)
    }
}
