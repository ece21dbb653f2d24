//! A game's cells, with those that matter standing out.

use std::collections::HashSet;

use buscaminas_core::app::Tip;
use buscaminas_core::replay::Postmortem;
use buscaminas_core::rules::{Coord, Move};
use buscaminas_core::session::View;

use super::{Cell, Look, Mark, palette};

/// The last move, and the start cell, a hint, or the safe move that a lost game missed.
#[derive(Debug)]
pub(crate) struct Highlights<'a> {
    view: View<'a>,
    last_move: Option<Coord>,
    target: Option<Coord>,
    evidence: HashSet<Coord>,
    related: HashSet<Coord>,
}

impl<'a> Highlights<'a> {
    pub(crate) fn new(view: View<'a>, tip: Option<&Tip>, postmortem: Option<&Postmortem>) -> Self {
        let hint = tip.and_then(Tip::hint).or_else(|| postmortem?.evidence());
        let target = tip.and_then(Tip::target).map(|(at, _)| at);
        Self {
            view,
            // The last move is often part of a hint's evidence, which matters more.
            last_move: view.last_move().map(Move::cell).filter(|_| tip.is_none()),
            target: target.or(postmortem.and_then(Postmortem::missed_cell)).or(view.start()),
            evidence: hint
                .iter()
                .flat_map(|hint| [hint.numbers(), hint.known_mines()].concat())
                .collect(),
            related: hint.iter().flat_map(|hint| hint.related_cells()).collect(),
        }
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
