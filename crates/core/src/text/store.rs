//! Words for the errors of the `store` module.

use super::map::excerpt;
use super::{Say, Text, errors};
use crate::store::{DiskFault, MAX_FILE_BYTES, StoreError};
use crate::tr;

errors!(StoreError);

/// The names offered in place of a mistyped one.
const SUGGESTIONS: usize = 3;

impl Say for StoreError {
    fn say(&self, text: Text) -> String {
        match self {
            Self::SettingsSetAside(path) => {
                tr!(text, "store-settings-set-aside", path = path.display())
            }
            Self::GamesSetAside(path) => tr!(text, "store-games-set-aside", path = path.display()),
            Self::GamesRescued { aside, kept } => {
                tr!(text, "store-games-rescued", path = aside.display(), kept = *kept)
            }
            Self::GameSkipped(path, id) => {
                tr!(text, "store-game-skipped", path = path.display(), id = id.0)
            }
            Self::RecordSkipped(path) => tr!(text, "store-record-skipped", path = path.display()),
            Self::UnknownSetting { path, line, name } => {
                tr!(
                    text,
                    "store-unknown-setting",
                    path = path.display(),
                    line = *line,
                    name = excerpt(name)
                )
            }
            Self::NewerGames { path, found, known } => {
                tr!(
                    text,
                    "store-newer-games",
                    path = path.display(),
                    found = *found,
                    known = *known
                )
            }
            Self::NoSuchGame(id) => tr!(text, "store-no-such-game", id = id.0),
            Self::Imported(id) => tr!(text, "import-not-resumed", id = id.0),
            Self::NoHome => tr!(text, "store-no-home"),
            Self::Read(path, fault) => {
                tr!(text, "store-cannot-read", path = path.display(), cause = text.say(fault))
            }
            Self::Write(path, DiskFault::NotFound) => {
                tr!(text, "store-no-folder", path = path.display())
            }
            Self::Write(path, fault) => {
                tr!(text, "store-cannot-write", path = path.display(), cause = text.say(fault))
            }
            Self::Board(path, error) => {
                tr!(text, "store-in-file", path = path.display(), cause = text.say(error))
            }
            Self::Unwritable(path, error) => {
                tr!(text, "store-cannot-write", path = path.display(), cause = text.say(error))
            }
            Self::Replay(Some(path), error) => {
                tr!(text, "store-in-file", path = path.display(), cause = text.say(error))
            }
            Self::Replay(None, error) => text.say(error),
            Self::UnwritableReplay(path, error) => {
                tr!(text, "store-cannot-write", path = path.display(), cause = text.say(error))
            }
            Self::Pasted(error) => text.say(error),
            Self::NoSuchMap { wanted, known } => {
                tr!(
                    text,
                    "store-no-such-map",
                    wanted = excerpt(wanted),
                    known = text.list(known.iter().take(SUGGESTIONS))
                )
            }
            Self::Ron(path, error) => {
                tr!(text, "store-in-file", path = path.display(), cause = text.say(error))
            }
        }
    }
}

impl Say for DiskFault {
    fn say(&self, text: Text) -> String {
        match self {
            Self::NotFound => tr!(text, "disk-not-found"),
            Self::Folder => tr!(text, "disk-folder"),
            Self::NotAFolder => tr!(text, "disk-not-a-folder"),
            Self::Denied => tr!(text, "disk-denied"),
            Self::Full => tr!(text, "disk-full"),
            Self::Locked => tr!(text, "disk-locked"),
            Self::TooLarge => tr!(text, "disk-too-large", limit = MAX_FILE_BYTES >> 20),
            Self::Exists => tr!(text, "disk-exists"),
            Self::BadName => tr!(text, "disk-bad-name"),
            Self::Other(words) => tr!(text, "disk-other", words = words),
        }
    }
}
