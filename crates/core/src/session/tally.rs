//! Counting a game's clicks.

use std::collections::BTreeSet;

use super::Clicks;
use crate::rules::{Coord, Game, Move, Tile};

/// The clicks of a game so far, and what they achieved. Undo takes none of them back.
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    pub(super) clicks: Clicks,
    /// The probes that opened a safe cell, and the chords that opened any.
    opening_clicks: usize,
    /// The cells that have had a flag. Which of them are mines may not be settled yet.
    flagged: BTreeSet<Coord>,
}

impl Tally {
    /// Notes what `played` has just changed in `game`.
    pub(super) fn note_effect(&mut self, played: Move, game: &Game) {
        match played {
            Move::Probe(at) => self.opening_clicks += usize::from(game.is_open(at)),
            Move::Chord(_) => self.opening_clicks += 1,
            // Flags that are gone again before the game begins were never part of it.
            Move::Mark(_) if game.flags() == 0 && game.opened().is_empty() => self.flagged.clear(),
            Move::Mark(at) => self.flagged.extend((game.tile(at) == Tile::Flag).then_some(at)),
        }
    }

    pub(super) fn useful_clicks(&self, game: &Game) -> usize {
        let is_mine = |&&at: &&Coord| game.layout().is_some_and(|layout| layout.is_mine(at));
        self.opening_clicks + self.flagged.iter().filter(is_mine).count()
    }

    pub(super) fn is_no_flag(&self) -> bool {
        self.flagged.is_empty()
    }
}
