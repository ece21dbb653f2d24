//! A board's cells, with those that matter standing out.

use std::collections::HashSet;

use buscaminas_core::rules::{Coord, Move, Patch, Tile};
use buscaminas_core::session::View;
use buscaminas_core::solver::HintKind;
use buscaminas_core::ui::{Highlight, Numerals, Role};

use super::{Cell, Look, Mark, palette};

/// The last move, and the start cell or the cells that the words speak of.
pub(crate) struct Highlights<'a> {
    tile: Box<dyn Fn(Coord) -> Tile + 'a>,
    /// The game, if the board is one.
    view: Option<View<'a>>,
    pub(crate) numerals: Numerals,
    last_move: Option<Coord>,
    highlight: Highlight,
    /// The cells that get a tint if they are covered.
    tinted: HashSet<Coord>,
}

impl<'a> Highlights<'a> {
    pub(crate) fn new(view: View<'a>, mut highlight: Highlight) -> Self {
        // The last move is often part of a hint's evidence, which matters more.
        let is_hint = view.ending().is_none() && !highlight.is_empty();
        highlight.target = highlight.target.or(view.start().map(|at| (at, HintKind::Safe)));
        let last_move = view.last_move().map(Move::cell).filter(|_| !is_hint);
        Self { view: Some(view), last_move, ..Self::of_tiles(move |at| view.tile(at), highlight) }
    }

    /// A board that is no game. Its last move is the one that `highlight` judges.
    pub(crate) fn of_tiles(tile: impl Fn(Coord) -> Tile + 'a, highlight: Highlight) -> Self {
        let area = highlight.area.filter(|_| highlight.reason.is_empty());
        let tinted = area.into_iter().flat_map(Patch::coords).collect();
        let (numerals, last_move) = (Numerals::default(), highlight.played);
        Self { tile: Box::new(tile), view: None, numerals, last_move, highlight, tinted }
    }

    /// Points at one cell, and tints the covered ones around it.
    pub(crate) fn around(view: View<'a>, at: Coord) -> Self {
        let mut highlight = Highlight::default();
        highlight.target = Some((at, HintKind::Safe));
        let tinted = view.size().neighbours(at).collect();
        Self { view: Some(view), tinted, ..Self::of_tiles(move |at| view.tile(at), highlight) }
    }

    pub(crate) fn cell(&self, at: Coord, look: Look) -> Cell {
        let (tile, Highlight { target, reason, .. }) = ((self.tile)(at), &self.highlight);
        let cell = match self.view.and_then(|view| self.numerals.at(at, view)) {
            Some(numeral) => Cell::of_numeral(numeral, look),
            None => Cell::of(tile, look),
        };
        let marked = |mark, style| Cell { mark: Some(mark), style, ..cell.clone() };
        let mine =
            |cell| if tile.can_be_probed() { Cell { sign: "!".into(), ..cell } } else { cell };
        match reason.get(&at) {
            Some(&Role::Number(Some(label))) => {
                marked(Mark::Label(label.letter(), label.index()), palette::label(label.index()))
            }
            Some(Role::Mine) => mine(Cell { style: palette::BAD, ..cell.clone() }),
            Some(Role::Safe) => marked(Mark::Target, palette::TARGET),
            _ if target.is_some_and(|(cell, _)| cell == at) => {
                marked(Mark::Target, palette::TARGET)
            }
            Some(Role::KnownMine) if self.last_move == Some(at) => {
                mine(marked(Mark::LastMove, cell.style))
            }
            _ if self.last_move == Some(at) => marked(Mark::LastMove, cell.style),
            Some(Role::Number(None) | Role::KnownMine) => mine(marked(Mark::Evidence, cell.style)),
            Some(Role::Undecided | Role::Wrong) => marked(Mark::Evidence, palette::EVIDENCE),
            None if tile.can_be_probed() && self.tinted.contains(&at) => {
                Cell { style: palette::EVIDENCE, ..cell }
            }
            None => cell,
        }
    }
}
