//! The command-line options that the three programs share, and their help in both languages.
//!
//! ```
//! use buscaminas_core::args::{self, GameArgs};
//! use buscaminas_core::text::{Language, Text};
//!
//! #[derive(clap::Parser)]
//! struct Arguments {
//!     #[command(flatten)]
//!     game: GameArgs,
//! }
//!
//! let words = ["game", "--level", "expert"].map(Into::into);
//! let parsed = args::parse::<Arguments>(&words, Text::new(Language::English));
//! assert!(parsed.is_ok());
//! ```

mod game;
mod usage;
mod words;

pub use game::{ArgsError, GameArgs};
pub use usage::{Stop, command, language, parse};
