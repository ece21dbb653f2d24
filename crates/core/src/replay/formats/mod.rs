//! The replay formats, one to a file, and telling them apart.
//!
//! Other programs record the mouse and not the moves. Each reader gives a
//! [`Recording`](recording::Recording), which becomes a [`Replay`] by being played.

mod avf;
mod bytes;
mod date;
mod evf;
mod evf_writer;
mod mvf;
mod name;
mod rawvf;
mod recording;
mod retell;
mod rmv;

use std::time::Duration;

pub(crate) use date::PlayedAt;

use super::{Loss, Notice, ReadError, Replay, WriteError, native};
use crate::map::decode_text;

/// A way to write a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our own replay file, which holds everything.
    Ron,
    /// Metasweeper's.
    Evf,
    /// Minesweeper Arbiter's.
    Avf,
    /// Viennasweeper's.
    Rmv,
    /// The text format that the others are converted to.
    Rawvf,
    /// Minesweeper Clone's.
    Mvf,
}

/// A replay that was read.
pub(crate) struct Reading {
    pub(crate) replay: Replay,
    pub(crate) notices: Vec<Notice>,
    /// The time that the file claims, if its moves take another.
    pub(crate) stated_time: Option<Duration>,
    pub(crate) played_at: Option<PlayedAt>,
}

impl Format {
    /// The formats that [`Format::write`] writes.
    pub const WRITABLE: &[Self] = &[Self::Ron, Self::Evf];
    const ALL: [Self; 6] = [Self::Ron, Self::Evf, Self::Avf, Self::Rmv, Self::Rawvf, Self::Mvf];

    /// The name for scripts, which is also the file extension.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Evf => "evf",
            Self::Avf => "avf",
            Self::Rmv => "rmv",
            Self::Rawvf => "rawvf",
            Self::Mvf => "mvf",
        }
    }

    /// The format with this extension, in any letter case and without the dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.id().eq_ignore_ascii_case(extension))
    }

    /// The contents of a file that holds `replay`, and what they leave out.
    pub fn write(self, replay: &Replay) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
        match self {
            Self::Ron => Ok((replay.to_ron().into(), Vec::new())),
            Self::Evf => evf_writer::write(replay),
            Self::Avf | Self::Rmv | Self::Rawvf | Self::Mvf => Err(WriteError::NotWritable),
        }
    }

    /// The format that `bytes` look like, sound or not. EVF's sign is so weak that the file may
    /// yet be something else.
    pub(crate) fn of(bytes: &[u8]) -> Option<Self> {
        if rmv::begins(bytes) {
            Some(Self::Rmv)
        } else if mvf::begins(bytes) {
            Some(Self::Mvf)
        } else if evf::begins(bytes) {
            Some(Self::Evf)
        } else if avf::begins(bytes) {
            Some(Self::Avf)
        } else if rawvf::begins(bytes) {
            Some(Self::Rawvf)
        } else {
            native::begins(bytes).then_some(Self::Ron)
        }
    }

    pub(crate) fn read(self, bytes: &[u8]) -> Result<Reading, ReadError> {
        match self {
            Self::Ron => {
                let replay = Replay::from_ron(&decode_text(bytes)).map_err(ReadError::Native)?;
                Ok(Reading { replay, notices: Vec::new(), stated_time: None, played_at: None })
            }
            Self::Evf => evf::read(bytes)?.play(),
            Self::Avf => avf::read(bytes)?.play(),
            Self::Rmv => rmv::read(bytes)?.play(),
            Self::Rawvf => rawvf::read(bytes)?.play(),
            Self::Mvf => mvf::read(bytes)?.play(),
        }
    }

    /// The format that `bytes` were probably meant to be in, though they have no sign of any and
    /// are no board either; or what is wrong with them, if that is already plain.
    pub(crate) fn suspected(
        bytes: &[u8],
        is_binary: bool,
        extension: Option<&str>,
    ) -> Result<Option<Self>, ReadError> {
        let named_mvr = extension.is_some_and(|it| it.eq_ignore_ascii_case("mvr"));
        let named = extension.and_then(Self::from_extension);
        let named = named.filter(|format| !matches!(format, Self::Ron | Self::Rawvf));
        match named {
            // So few bytes of a header can pass for text.
            Some(format) if (1..16).contains(&bytes.len()) => Err(ReadError::CutOff(format)),
            _ if !is_binary => Ok(None),
            _ if named_mvr => Err(ReadError::Mvr),
            _ if mvf::may_be_unsigned(bytes) => Ok(Some(Self::Mvf)),
            _ => Ok(evf::has_header(bytes).then_some(Self::Evf).or(named)),
        }
    }
}
