//! A cell as the player sees it.

use super::Content;

/// A cell as the player sees it. Mines and wrong flags appear only once the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Not yet probed.
    Covered,
    /// Covered, with a flag.
    Flag,
    /// Covered, with a question mark.
    Question,
    /// Open, with the number of mines around it.
    Open(u8),
    /// A flagged mine, or any mine of a won game.
    FoundMine,
    /// A mine with no flag on it.
    UnfoundMine,
    /// The mine that ended the game.
    Exploded,
    /// A flag on a safe cell.
    WrongFlag,
}

impl Tile {
    /// The tile's character in the console and in JSON.
    pub fn symbol(self) -> char {
        match self {
            Self::Covered => '.',
            Self::Flag | Self::FoundMine => '+',
            Self::Question => '?',
            Self::Open(mines) => char::from(b'0' + mines.min(8)),
            Self::UnfoundMine => '*',
            Self::Exploded => '@',
            Self::WrongFlag => 'x',
        }
    }

    /// Whether a probe would open this tile.
    pub fn can_be_probed(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }
}

impl From<Content> for Tile {
    fn from(content: Content) -> Self {
        match content {
            Content::Mine => Self::UnfoundMine,
            Content::Number(mines) => Self::Open(mines),
        }
    }
}
