//! The formats that a board can come in, and writing them.

use super::formats::{mbf, mine, ron, typed};
use super::{Loss, Map, WriteError, read};

/// A way to write a board down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our own map file, which holds everything.
    Ron,
    /// A grid of plain text, as people type it.
    Text,
    /// Our own one-line code.
    ShareCode,
    /// Our text form of a game in progress.
    Position,
    /// The binary board file of Arbiter and Viennasweeper.
    Mbf,
    /// MBF as hexadecimal text.
    MbfHex,
    /// A link with the parameters `b` and `m`.
    Url,
    /// A `.mine` file: a board, or a game in progress.
    Mine,
    /// A game ID of Simon Tatham's Mines.
    Tatham,
    /// A replay, of which the board was taken.
    Replay,
    /// Metasweeper's `.board`: a board, a game in progress, or both.
    Metasweeper,
}

impl Format {
    /// The formats that [`Format::write`] writes, each with its file extension.
    pub const WRITABLE: &[(Self, &str)] =
        &[(Self::Ron, "ron"), (Self::Text, "txt"), (Self::Mbf, "mbf"), (Self::Mine, "mine")];

    /// The name for scripts, the same in every language.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Text => "text",
            Self::ShareCode => "share-code",
            Self::Position => "position",
            Self::Mbf => "mbf",
            Self::MbfHex => "mbf-hex",
            Self::Url => "board-url",
            Self::Mine => "mine",
            Self::Tatham => "tatham-id",
            Self::Replay => "replay",
            Self::Metasweeper => "metasweeper",
        }
    }

    /// The writable format with this extension, in any letter case and without the dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let mut known = Self::WRITABLE.iter().copied();
        known.find(|(_, own)| own.eq_ignore_ascii_case(extension)).map(|(format, _)| format)
    }

    /// The contents of a file that holds `map`.
    pub fn write(self, map: &Map) -> Result<Vec<u8>, WriteError> {
        match self {
            Self::Ron => Ok(ron::write(&map.to_draft()).into()),
            Self::Text => Ok(typed::write(map.layout(), title(map)).into()),
            Self::Mbf => mbf::write(map.layout()),
            Self::Mine => Ok(mine::write(map.layout()).into()),
            Self::ShareCode
            | Self::Position
            | Self::MbfHex
            | Self::Url
            | Self::Tatham
            | Self::Metasweeper
            | Self::Replay => Err(WriteError::NotWritable),
        }
    }

    /// What `map` has that this format leaves out.
    #[doc(hidden)]
    pub fn losses(self, map: &Map) -> Vec<Loss> {
        let keeps_start = matches!(self, Self::Ron | Self::ShareCode | Self::Tatham);
        let is_ours = matches!(self, Self::Ron | Self::ShareCode);
        let keeps_name = self == Self::Ron || self == Self::Text && title(map).is_some();
        let losses = [
            map.start().filter(|_| !keeps_start).map(Loss::Start),
            (!map.given().is_empty() && !is_ours).then_some(Loss::Given),
            (!map.name().is_empty() && !keeps_name).then_some(Loss::Name),
            (!map.author().is_empty() && self != Self::Ron).then_some(Loss::Author),
            (!map.description().is_empty() && !is_ours).then_some(Loss::Description),
        ];
        losses.into_iter().flatten().collect()
    }
}

/// The map's name, unless above a grid it would be taken for something else, as `***` would.
fn title(map: &Map) -> Option<&str> {
    let name = Some(map.name()).filter(|name| !name.is_empty())?;
    let back = read(typed::write(map.layout(), Some(name)).as_bytes(), None).ok()?.map;
    (back.name() == name && back.layout() == map.layout()).then_some(name)
}
