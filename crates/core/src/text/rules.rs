//! Words for the `rules` module.

use super::{Say, Text, errors};
use crate::rules::{
    Ending, FirstProbe, IllegalMove, Level, MAX_SIDE, MineCountError, Size, SizeError, Spec, Tile,
    Victory, WinRule,
};
use crate::tr;

errors!(SizeError, MineCountError, IllegalMove);

impl Say for Size {
    fn say(&self, _: Text) -> String {
        format!("{}×{}", self.rows(), self.cols())
    }
}

impl Say for Spec {
    fn say(&self, text: Text) -> String {
        tr!(text, "board-spec", size = text.say(&self.size()), count = self.mines())
    }
}

impl Say for Level {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Beginner => tr!(text, "level-beginner"),
            Self::Intermediate => tr!(text, "level-intermediate"),
            Self::Expert => tr!(text, "level-expert"),
        }
    }
}

impl Say for FirstProbe {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Opening => tr!(text, "first-probe-opening"),
            Self::Safe => tr!(text, "first-probe-safe"),
            Self::Risky => tr!(text, "first-probe-risky"),
        }
    }
}

impl Say for WinRule {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Classic => tr!(text, "win-classic"),
            Self::Conjecture => tr!(text, "win-conjecture"),
        }
    }
}

impl Say for Tile {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Covered => tr!(text, "tile-covered"),
            Self::Flag => tr!(text, "tile-flag"),
            Self::Question => tr!(text, "tile-question"),
            Self::Open(mines) => mines.to_string(),
            Self::FoundMine => tr!(text, "tile-found-mine"),
            Self::UnfoundMine => tr!(text, "tile-unfound-mine"),
            Self::Exploded => tr!(text, "tile-exploded"),
            Self::WrongFlag => tr!(text, "tile-wrong-flag"),
        }
    }
}

impl Say for Ending {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Won(Victory::Cleared) => tr!(text, "ending-cleared"),
            Self::Won(Victory::Flagged) => tr!(text, "ending-flagged"),
            Self::Exploded { mine, chord: None } => tr!(text, "ending-exploded", mine = mine),
            Self::Exploded { mine, chord: Some(chord) } => {
                tr!(text, "ending-wrong-chord", mine = mine, chord = chord)
            }
            Self::GaveUp => tr!(text, "ending-gave-up"),
        }
    }
}

impl Say for SizeError {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Rows(found) => tr!(text, "size-bad-rows", found = found, max = MAX_SIDE),
            Self::Cols(found) => tr!(text, "size-bad-cols", found = found, max = MAX_SIDE),
        }
    }
}

impl Say for MineCountError {
    fn say(&self, text: Text) -> String {
        match *Spec::mine_range(self.size).end() {
            0 => tr!(text, "mines-no-room"),
            max => tr!(
                text,
                "mines-bad-count",
                size = text.say(&self.size),
                max = max,
                found = self.mines
            ),
        }
    }
}

impl Say for IllegalMove {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::GameOver => tr!(text, "move-game-over"),
            Self::OffBoard(size) => {
                tr!(text, "move-off-board", rows = size.rows(), cols = size.cols())
            }
            Self::NotDealt => tr!(text, "move-not-dealt"),
            Self::AlreadyOpen(at) => tr!(text, "move-already-open", cell = at),
            Self::Flagged(at) => tr!(text, "move-flagged", cell = at),
            Self::ChordOnCovered(at) => tr!(text, "move-chord-covered", cell = at),
            Self::ChordMismatch { at, number, flags } => {
                tr!(text, "move-chord-mismatch", cell = at, number = number, flags = flags)
            }
            Self::NothingToChord(at) => tr!(text, "move-chord-nothing", cell = at),
        }
    }
}
