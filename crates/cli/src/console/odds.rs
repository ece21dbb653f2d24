//! The probabilities of the game in hand: a picture, and its gist in sentences.

use buscaminas_core::rules::{Coord, Size, Tile};
use buscaminas_core::solver::Probabilities;
use buscaminas_core::text::Text;
use buscaminas_core::tr;

use super::spoken::{self, Tiles};
use crate::output::{Cell, Frame, Look, Mark, odds, palette};

/// The cells that a sentence names before it only counts the rest.
const MAX_NAMED: usize = 5;
/// The cells whose risk is told when none is safe.
const MAX_RISKS: usize = 3;

/// A board with its probabilities.
#[derive(Clone, Copy)]
pub(super) struct Odds<'a, Board> {
    pub(super) view: Board,
    pub(super) chances: &'a Probabilities,
    /// The cell that the player asked about.
    pub(super) asked: Option<Coord>,
}

/// As much of the probabilities around `focus` as one screen holds.
pub(super) fn frame(focus: Coord, size: Size, look: Look) -> Frame {
    Frame::with_signs_of(odds::SIGN_WIDTH, focus, size, look)
}

impl<Board: Tiles> Odds<'_, Board> {
    /// A cell's chance. Where that is no news, it keeps its own sign, so that the rest stand out.
    pub(super) fn cell(self, at: Coord, look: Look) -> Cell {
        let tile = self.view.tile(at);
        let is_flagged_mine = tile == Tile::Flag && self.chances.is_mine(at);
        match odds::cell(self.chances, at) {
            Some(chance) if self.asked == Some(at) => Cell { mark: Some(Mark::Target), ..chance },
            Some(chance) if !is_flagged_mine && !self.is_far(at) => chance,
            _ => Cell { style: palette::FAINT, ..Cell::of(tile, look) },
        }
    }

    /// The safe cells, or else the least risky.
    pub(super) fn best(self, text: Text) -> Option<String> {
        if let Some(cells) = self.name_cells(|at| self.chances.is_safe(at), text) {
            return Some(tr!(text, "odds-safe", cells = cells));
        }
        let near =
            self.chances.iter().filter(|&(at, _)| !self.is_far(at) && !self.chances.is_mine(at));
        let mut near: Vec<_> = near.collect();
        near.sort_by(|(_, one), (_, other)| one.total_cmp(other));
        let risk =
            |&(at, chance)| tr!(text, "odds-risk", cell = at, chance = text.chance(chance, 0));
        let risks: Vec<_> = near.iter().take(MAX_RISKS).map(risk).collect();
        (!risks.is_empty()).then(|| tr!(text, "odds-lowest", risks = text.list(risks)))
    }

    /// The proven mines that have no flag.
    pub(super) fn mines(self, text: Text) -> Option<String> {
        let is_unflagged = |at| self.chances.is_mine(at) && self.view.tile(at) != Tile::Flag;
        Some(tr!(text, "spoken-unfound", cells = self.name_cells(is_unflagged, text)?))
    }

    /// The one chance that all the cells away from the numbers share.
    pub(super) fn far(self, text: Text) -> Option<String> {
        let (_, chance) = self.chances.iter().find(|&(at, _)| self.is_far(at))?;
        Some(tr!(text, "odds-far", chance = text.chance(chance, 0)))
    }

    /// Whether `at` touches no open cell, and is not certain either way.
    fn is_far(self, at: Coord) -> bool {
        let is_open = |near| matches!(self.view.tile(near), Tile::Open(_));
        let is_certain = self.chances.is_safe(at) || self.chances.is_mine(at);
        !is_certain && !self.view.size().neighbours(at).any(is_open)
    }

    fn name_cells(self, is_wanted: impl Fn(Coord) -> bool, text: Text) -> Option<String> {
        spoken::some_of(self.view.size().coords().filter(|&at| is_wanted(at)), MAX_NAMED, text)
    }
}
