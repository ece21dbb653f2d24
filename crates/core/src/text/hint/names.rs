//! What a reason calls its numbers and cells: by their coordinates, or by their marks on the board.

use super::Teacher;
use crate::rules::Coord;
use crate::solver::Clue;
use crate::text::label::MOST_LABELS;
use crate::text::{Label, Naming};
use crate::tr;

/// A longer list of known mines is summed up rather than spelled out.
const LONGEST_LIST: usize = 10;

impl Teacher<'_> {
    pub(super) fn name(self, clue: &Clue) -> String {
        let label = Label::all(self.hint).into_iter().find(|label| label.cell() == clue.at);
        match (self.text.naming, label) {
            (Naming::Labels | Naming::Marks, Some(label)) => label.to_string(),
            _ => tr!(self.text, "hint-clue", number = clue.number, at = clue.at),
        }
    }

    pub(super) fn names<'c>(self, clues: impl IntoIterator<Item = &'c Clue>) -> String {
        let mut clues: Vec<&Clue> = clues.into_iter().collect();
        clues.sort_by_key(|clue| clue.at);
        let (text, count) = (self.text, clues.len());
        match clues[..] {
            [first, .., last] if count > MOST_LABELS => self.either(
                tr!(text, "hint-clues-many", count = count, first = first.at, last = last.at),
                tr!(text, "hint-clues-marked", count = count),
            ),
            _ => text.list(clues.into_iter().map(|clue| self.name(clue))),
        }
    }

    /// The hint's own cell.
    pub(super) fn target(self) -> String {
        self.cells(&[self.hint.cell()], tr!(self.text, "hint-cells-marked", count = 1))
    }

    /// `cells`, which are all that so many `owners` have beyond those already spoken of.
    pub(super) fn other_cells(self, cells: &[Coord], owners: usize) -> String {
        self.cells(cells, tr!(self.text, "hint-cells-other", count = cells.len(), owners = owners))
    }

    pub(super) fn known_mines(self, mines: &[Coord]) -> String {
        let (text, count) = (self.text, mines.len());
        match text.naming {
            Naming::Coordinates | Naming::Labels if count <= LONGEST_LIST => {
                tr!(text, "hint-known-at", count = count, mines = text.list(mines))
            }
            _ => tr!(text, "hint-known", count = count),
        }
    }

    /// The coordinates of `cells`, or what to call them when they are `marked`.
    pub(super) fn cells(self, cells: &[Coord], marked: String) -> String {
        self.either(self.text.list(cells), marked)
    }

    pub(super) fn either(self, by_coordinates: String, by_marks: String) -> String {
        match self.text.naming {
            Naming::Coordinates | Naming::Labels => by_coordinates,
            Naming::Marks => by_marks,
        }
    }
}
