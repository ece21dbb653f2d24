//! The replay formats, one to a file, and telling them apart.
//!
//! Other programs record the mouse and not the moves. Each reader gives a
//! [`Recording`](recording::Recording), which becomes a [`Replay`] by being played.

mod avf;
mod bytes;
mod evf;
mod evf_writer;
mod name;
mod rawvf;
mod recording;
mod retell;
mod rmv;

use std::time::Duration;

use super::{Loss, Notice, ReadError, Replay, WriteError, native};
use crate::map::decode_text;

/// How the later releases of Minesweeper Clone begin their replays.
const MVF_SIGNATURE: &[u8] = b"\x11\x4d";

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
}

/// A replay that was read.
pub(crate) struct Reading {
    pub(crate) replay: Replay,
    pub(crate) notices: Vec<Notice>,
    /// The time that the file claims, if its moves take another.
    pub(crate) stated_time: Option<Duration>,
}

impl Format {
    /// The formats that [`Format::write`] writes.
    pub const WRITABLE: &[Self] = &[Self::Ron, Self::Evf];
    const ALL: [Self; 5] = [Self::Ron, Self::Evf, Self::Avf, Self::Rmv, Self::Rawvf];

    /// The name for scripts, which is also the file extension.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Evf => "evf",
            Self::Avf => "avf",
            Self::Rmv => "rmv",
            Self::Rawvf => "rawvf",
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
            Self::Avf | Self::Rmv | Self::Rawvf => Err(WriteError::NotWritable),
        }
    }

    /// The format that `bytes` look like, sound or not. EVF's sign is so weak that the file may
    /// yet be something else.
    pub(crate) fn of(bytes: &[u8]) -> Option<Self> {
        if rmv::begins(bytes) {
            Some(Self::Rmv)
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
                Ok(Reading { replay, notices: Vec::new(), stated_time: None })
            }
            Self::Evf => evf::read(bytes)?.play(),
            Self::Avf => avf::read(bytes)?.play(),
            Self::Rmv => rmv::read(bytes)?.play(),
            Self::Rawvf => rawvf::read(bytes)?.play(),
        }
    }

    /// The format that `bytes` were probably meant to be in, though they have no sign of any and
    /// are no board either; or what is wrong with them, if that is already plain.
    pub(crate) fn suspected(
        bytes: &[u8],
        is_binary: bool,
        extension: Option<&str>,
    ) -> Result<Option<Self>, ReadError> {
        let named_mvf = extension.is_some_and(|it| it.eq_ignore_ascii_case("mvf"));
        let named = extension.and_then(Self::from_extension);
        let named = named.filter(|format| matches!(format, Self::Evf | Self::Avf | Self::Rmv));
        match named {
            // So few bytes of a header can pass for text.
            Some(format) if (1..16).contains(&bytes.len()) => Err(ReadError::CutOff(format)),
            _ if !is_binary => Ok(None),
            _ if named_mvf || bytes.starts_with(MVF_SIGNATURE) => Err(ReadError::Mvf),
            _ => Ok(evf::has_header(bytes).then_some(Self::Evf).or(named)),
        }
    }
}
