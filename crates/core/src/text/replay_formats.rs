//! Words for opening and writing replays.

use super::{Say, Text, errors};
use crate::map;
use crate::replay::{Damage, Format, Loss, Notice, ReadError, WriteError};
use crate::store::{self, FileFormat};
use crate::tr;

errors!(ReadError, WriteError);

impl Say for Format {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Ron => tr!(text, "replay-format-own"),
            _ => tr!(text, "replay-format", name = self.id().to_uppercase()),
        }
    }
}

impl Say for FileFormat {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Board(format) => text.say(format),
            Self::Replay(format) => text.say(format),
        }
    }
}

impl Say for ReadError {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Native(error) => text.say(error),
            Self::CutOff(format) => tr!(text, "replay-cut-off", format = text.say(format)),
            Self::Damaged(format, damage) => {
                tr!(text, "replay-damaged", format = text.say(format), part = text.say(damage))
            }
            Self::Version(Format::Rmv, version) => {
                tr!(text, "replay-rmv-version", version = *version)
            }
            Self::Version(_, version) => tr!(text, "replay-evf-version", version = *version),
            Self::Mvf => text.say(&Self::Damaged(Format::Mvf, Damage::Header)),
            Self::Mvr => tr!(text, "replay-mvr"),
            Self::Variant(mode) => tr!(text, "replay-variant", mode = *mode),
            Self::Size(error) => text.say(error),
            Self::Unplayable(_) => tr!(text, "replay-no-safe-cell"),
            Self::NoMoves => tr!(text, "replay-only-a-board"),
            Self::NeverDealt => tr!(text, "replay-never-dealt"),
        }
    }
}

impl Say for Damage {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Header => tr!(text, "damage-header"),
            Self::Mines => tr!(text, "damage-mines"),
            Self::Event => tr!(text, "damage-event"),
            Self::Line(line) => tr!(text, "damage-line", line = line),
            Self::UnknownEvent(line) => tr!(text, "damage-unknown-event", line = line),
        }
    }
}

impl Say for Notice {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::WrongTime { stated, played } => {
                tr!(
                    text,
                    "replay-wrong-time",
                    stated = text.time(stated),
                    played = text.time(played)
                )
            }
            Self::NotWon => tr!(text, "replay-not-won"),
        }
    }
}

impl Say for store::Notice {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Board(notice) => text.say(notice),
            Self::Replay(notice) => text.say(notice),
        }
    }
}

impl Say for WriteError {
    fn say(&self, text: Text) -> String {
        match self {
            Self::NotWritable => {
                let games = Format::WRITABLE.iter().map(|format| format.id());
                let boards = map::Format::WRITABLE.iter().map(|&(_, extension)| extension);
                let boards = boards.filter(|extension| Format::from_extension(extension).is_none());
                let dotted = |extension| format!(".{extension}");
                let (games, boards) = (text.list(games.map(dotted)), text.list(boards.map(dotted)));
                tr!(text, "export-not-writable", games = games, boards = boards)
            }
            Self::OnlyABoard => tr!(text, "export-only-a-board"),
            Self::NoMoves => tr!(text, "export-no-moves"),
            Self::TooLarge(size) => tr!(text, "export-too-large", size = text.say(size)),
            Self::TooLong => tr!(text, "export-too-long"),
            Self::Undo => tr!(text, "export-undo"),
            Self::WonByFlags => tr!(text, "export-won-by-flags"),
            Self::GivenCells => tr!(text, "export-given-cells"),
            Self::NoExpansion => tr!(text, "export-no-expansion"),
        }
    }
}

impl Say for Loss {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Board(loss) => text.say(loss),
            Self::Moves => tr!(text, "export-loses-moves"),
            Self::QuestionMarks => tr!(text, "export-loses-question-marks"),
            Self::Aids => tr!(text, "export-loses-aids"),
            Self::GivingUp => tr!(text, "export-loses-giving-up"),
        }
    }
}
