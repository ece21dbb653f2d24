//! Why a run ends early, and the exit status that says so.

use std::io;
use std::process::ExitCode;

use buscaminas_core::args::ArgsError;
use buscaminas_core::store::{DiskFault, StoreError};
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;

pub(crate) type Result<T = (), E = Failure> = std::result::Result<T, E>;

#[derive(Debug)]
pub(crate) enum Failure {
    /// Wrong usage.
    Misuse(String),
    /// A request that cannot be served.
    Unserved(String),
    /// The game options name no board.
    Args(ArgsError),
    /// A file that cannot be served.
    Store(StoreError),
    /// Some files could not be served, and each has been reported.
    Reported,
    /// Standard output cannot be written.
    Output(io::Error),
}

impl Failure {
    /// Turns an error into a request that cannot be served.
    pub(crate) fn unserved<E: Say>(text: Text) -> impl Fn(E) -> Self {
        move |error| Self::Unserved(text.say(&error))
    }

    pub(crate) fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            _ if self.is_closed_pipe() => 0,
            Self::Misuse(_) => 2,
            Self::Args(error) => error.exit_status(),
            Self::Unserved(_) | Self::Store(_) | Self::Reported | Self::Output(_) => 1,
        })
    }

    pub(crate) fn message(&self, text: Text) -> Option<String> {
        Some(match self {
            _ if self.is_closed_pipe() => return None,
            Self::Reported => return None,
            Self::Misuse(message) | Self::Unserved(message) => message.clone(),
            Self::Args(error) => text.say(error),
            Self::Store(error) if error.disk_fault() == Some(&DiskFault::Exists) => {
                tr!(text, "failure-exists", cause = text.say(error))
            }
            Self::Store(error) => text.say(error),
            Self::Output(error) => {
                let fault = DiskFault::from(io::Error::from(error.kind()));
                tr!(text, "failure-output", cause = text.say(&fault))
            }
        })
    }

    fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<ArgsError> for Failure {
    fn from(error: ArgsError) -> Self {
        Self::Args(error)
    }
}
