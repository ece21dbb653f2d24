//! A game's cells, with those that matter standing out.

use std::collections::HashSet;

use buscaminas_core::rules::{Coord, Move};
use buscaminas_core::session::View;
use buscaminas_core::ui::Highlight;

use super::{Cell, Look, Mark, palette};

/// The last move, and the start cell or the cells that the words speak of.
#[derive(Debug)]
pub(crate) struct Highlights<'a> {
    view: View<'a>,
    last_move: Option<Coord>,
    target: Option<Coord>,
    evidence: HashSet<Coord>,
    related: HashSet<Coord>,
}

impl<'a> Highlights<'a> {
    pub(crate) fn new(view: View<'a>, highlight: Highlight) -> Self {
        let reason = highlight.reason.iter();
        // The last move is often part of a hint's evidence, which matters more.
        let is_hint = view.ending().is_none() && !highlight.is_empty();
        Self {
            view,
            last_move: view.last_move().map(Move::cell).filter(|_| !is_hint),
            target: highlight.target.map(|(at, _)| at).or(view.start()),
            evidence: reason
                .clone()
                .flat_map(|hint| [hint.numbers(), hint.known_mines()].concat())
                .collect(),
            related: reason.flat_map(|hint| hint.related_cells()).collect(),
        }
    }

    /// Points at one cell, and tints the covered ones around it.
    pub(crate) fn around(view: View<'a>, at: Coord) -> Self {
        let covered = view.size().neighbours(at).filter(|&near| view.tile(near).can_be_probed());
        let (evidence, related) = (HashSet::new(), covered.collect());
        Self { view, last_move: None, target: Some(at), evidence, related }
    }

    pub(crate) fn cell(&self, at: Coord, look: Look) -> Cell {
        let cell = Cell::of(self.view.tile(at), look);
        let (mark, style) = if self.target == Some(at) {
            (Some(Mark::Target), palette::TARGET)
        } else if self.last_move == Some(at) {
            (Some(Mark::LastMove), cell.style)
        } else if self.evidence.contains(&at) {
            (Some(Mark::Evidence), cell.style)
        } else if self.related.contains(&at) {
            (None, palette::EVIDENCE)
        } else {
            return cell;
        };
        Cell { mark, style, ..cell }
    }
}
