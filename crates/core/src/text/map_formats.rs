//! Words for reading and writing boards.

use super::{Say, Text, errors};
use crate::map::{Format, Loss, MAX_DESCRIPTION, Notice, Place, ReadError, ReadFault, WriteError};
use crate::tr;

errors!(ReadError, WriteError);

impl Say for Format {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Ron => tr!(text, "board-format-ron"),
            Self::Text => tr!(text, "board-format-text"),
            Self::ShareCode => tr!(text, "board-format-share-code"),
            Self::Position => tr!(text, "board-format-position"),
            Self::Mbf => tr!(text, "board-format-mbf"),
            Self::MbfHex => tr!(text, "board-format-mbf-hex"),
            Self::Url => tr!(text, "board-format-url"),
            Self::Mine => tr!(text, "board-format-mine"),
            Self::Tatham => tr!(text, "board-format-tatham"),
            Self::Replay => tr!(text, "board-format-replay"),
            Self::Metasweeper => tr!(text, "board-format-metasweeper"),
        }
    }
}

impl Say for ReadError {
    fn say(&self, text: Text) -> String {
        let mut cause = text.say(&self.fault);
        if self.position.as_ref().is_some_and(|position| position.mines.is_none()) {
            cause = match self.fault {
                ReadFault::InProgress | ReadFault::NoTotal => {
                    tr!(text, "read-give-total", cause = cause)
                }
                _ => tr!(text, "read-or-give-total", cause = cause),
            };
        }
        match self.place {
            Some(Place { line, column }) => {
                tr!(text, "at-column", line = line, column = column, cause = cause)
            }
            None => cause,
        }
    }
}

impl Say for ReadFault {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Empty => tr!(text, "read-empty"),
            Self::UnknownFormat => tr!(text, "read-unknown-format"),
            Self::Ron(ref error) => text.say(error),
            Self::Size(error) => text.say(&error),
            Self::Unplayable(problem) => text.say(&problem),
            Self::GivenInVersion1 => tr!(text, "read-given-in-version-1"),
            Self::LongDescription(length) => {
                tr!(text, "read-long-description", length = length, limit = MAX_DESCRIPTION)
            }
            Self::StartAtZero => tr!(text, "read-start-at-zero"),
            Self::Character(c, format) => stray(text, c, format),
            Self::RowLength { row, found, expected } => {
                tr!(text, "read-row-length", row = row, found = found, expected = expected)
            }
            Self::RowTrimmed { row, found, expected } => {
                tr!(text, "read-row-trimmed", row = row, found = found, expected = expected)
            }
            Self::StatedSize { stated, found } => {
                let size = |[rows, cols]: [usize; 2]| format!("{rows}×{cols}");
                tr!(text, "read-stated-size", stated = size(stated), found = size(found))
            }
            Self::StatedMines { stated, found } => {
                tr!(text, "read-stated-mines", count = stated, found = found)
            }
            Self::TooManyMines(size, mines) => {
                tr!(text, "read-too-many-mines", size = text.say(&size), mines = mines)
            }
            Self::Signs(ref signs) => {
                tr!(
                    text,
                    "read-signs",
                    signs = text.list(signs.iter().map(|sign| format!("'{sign}'")))
                )
            }
            Self::AmbiguousSpaces(cols) => {
                tr!(text, "read-ambiguous-spaces", cells = cols, separated = cols.div_ceil(2))
            }
            Self::WrongNumber { at, stated, found } => {
                tr!(text, "read-wrong-number", cell = at, stated = stated, count = found)
            }
            Self::InProgress => tr!(text, "read-in-progress"),
            Self::MinesNotMarked => tr!(text, "read-mines-not-marked"),
            Self::NoMineSign => tr!(text, "read-no-mine-sign"),
            Self::NoGrid => tr!(text, "read-no-grid"),
            Self::FirstHasNoMine(count) => tr!(text, "read-first-has-no-mine", count = count),
            Self::HeaderOrRow => tr!(text, "read-header-or-row"),
            Self::Labels { labels, found } => {
                tr!(text, "read-labels", labels = labels, found = found)
            }
            Self::PartOfBoard => tr!(text, "read-part-of-board"),
            Self::Unbalanced => tr!(text, "read-unbalanced"),
            Self::MissingKey(key) => tr!(text, "read-missing-key", key = key),
            Self::NotAPosition => tr!(text, "read-not-a-position"),
            Self::NoTotal => tr!(text, "read-no-total"),
            Self::Mistyped => tr!(text, "read-mistyped"),
            Self::NewerCode(version) => tr!(text, "read-newer-code", version = version),
            Self::Damaged(format) => tr!(text, "read-damaged", format = text.say(&format)),
            Self::MineOffBoard(at) => tr!(text, "read-mine-off-board", cell = at),
            Self::MineTwice(at) => tr!(text, "read-mine-twice", cell = at),
            Self::NotStarted => tr!(text, "read-not-started"),
        }
    }
}

fn stray(text: Text, c: char, format: Format) -> String {
    // Anything else may be invisible, or the twin of a sign that is allowed.
    let sign = match c {
        ' '..='~' => format!("'{c}'"),
        _ if c.is_control() => format!("U+{:04X}", u32::from(c)),
        _ => format!("'{c}' (U+{:04X})", u32::from(c)),
    };
    match format {
        Format::Ron | Format::Text => tr!(text, "read-stray-in-grid", sign = sign),
        Format::Position => tr!(text, "read-stray-in-position", sign = sign),
        Format::Mine => tr!(text, "read-stray-in-mine", sign = sign),
        _ => tr!(text, "read-stray", sign = sign, format = text.say(&format)),
    }
}

impl Say for Notice {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::SeveralBoards(count) => tr!(text, "read-several-boards", count = count),
            Self::CodeSkipped(line) => tr!(text, "read-code-skipped", line = line),
            Self::IgnoredFrom(line) => tr!(text, "read-ignored-from", line = line),
            Self::LeftOut(line) => tr!(text, "read-left-out", line = line),
            Self::TakenAsRow(line) => tr!(text, "read-taken-as-row", line = line),
            Self::GapSkipped(line) => tr!(text, "read-gap-skipped", line = line),
            Self::WideGap(line) => tr!(text, "read-wide-gap", line = line),
            Self::SpacesAsCells(line) => tr!(text, "read-spaces-as-cells", line = line),
            Self::TakenAsZero { line, sign } => {
                tr!(text, "read-taken-as-zero", line = line, sign = named(text, sign))
            }
            Self::TakenAsCovered { line, sign } => {
                tr!(text, "read-taken-as-covered", line = line, sign = named(text, sign))
            }
            Self::TakenAsTotal(line) => tr!(text, "read-taken-as-total", line = line),
            Self::OwnTotal(count) => tr!(text, "read-own-total", count = count),
        }
    }
}

fn named(text: Text, sign: char) -> String {
    if sign == ' ' { tr!(text, "read-blank") } else { format!("'{sign}'") }
}

impl Say for WriteError {
    fn say(&self, text: Text) -> String {
        match self {
            Self::NotWritable => {
                let known = Format::WRITABLE.iter().map(|(_, extension)| format!(".{extension}"));
                tr!(text, "write-not-writable", known = text.list(known))
            }
            Self::TooLargeForMbf(size) => {
                tr!(text, "write-too-large-for-mbf", size = text.say(size))
            }
        }
    }
}

impl Say for Loss {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Start(at) => tr!(text, "write-loses-start", cell = at),
            Self::Given => tr!(text, "write-loses-given"),
            Self::Description => tr!(text, "write-loses-description"),
            Self::Name => tr!(text, "write-loses-name"),
            Self::Author => tr!(text, "write-loses-author"),
        }
    }
}
