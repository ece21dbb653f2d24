//! A hint that is told a little at a time, so that the thinking is left to the player.

use super::Tip;
use crate::rules::{Coord, Patch, Size};
use crate::solver::{Hint, HintKind};
use crate::text::{Say, Text};

/// The cells by which an area is longer than the numbers in it. It lies unevenly around them.
const SLACK: usize = 4;

/// A hint that still holds its answer back. Asking for a hint again tells more.
#[derive(Clone, Debug)]
pub struct PartialHint {
    hint: Hint,
    stage: Stage,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// Only that nothing is certain.
    MustGuess,
    /// That there is a move, and roughly where.
    Area(Patch),
    /// The numbers to look at, and the pattern's name.
    Numbers(Patch),
}

impl PartialHint {
    /// The least that can be told of `hint`. A first probe that the rules keep safe takes no thought.
    pub(crate) fn first(hint: Hint, board: Size) -> Tip {
        let stage = match (hint.pattern(), hint.kind()) {
            (Some(_), _) => Stage::Area(area(&hint, board)),
            (None, HintKind::Guess) => Stage::MustGuess,
            (None, _) => return Tip::Hint(hint),
        };
        Tip::Partial(Self { hint, stage })
    }

    pub(crate) fn next(self) -> Tip {
        match self.stage {
            Stage::Area(area) => Tip::Partial(Self { stage: Stage::Numbers(area), ..self }),
            Stage::MustGuess | Stage::Numbers(_) => Tip::Hint(self.hint),
        }
    }

    /// Roughly where the move is, unless it is a guess.
    pub(crate) fn area(&self) -> Option<Patch> {
        match self.stage {
            Stage::Area(area) | Stage::Numbers(area) => Some(area),
            Stage::MustGuess => None,
        }
    }

    /// The hint, once its numbers and its pattern may be shown.
    pub(crate) fn numbers(&self) -> Option<&Hint> {
        matches!(self.stage, Stage::Numbers(_)).then_some(&self.hint)
    }
}

/// What is told so far, and that another hint tells more.
impl Say for PartialHint {
    fn say(&self, text: Text) -> String {
        match self.stage {
            Stage::MustGuess => text.hint_must_guess(&self.hint),
            Stage::Area(area) => text.hint_area(&self.hint, area),
            Stage::Numbers(_) => text.hint_numbers(&self.hint),
        }
    }
}

/// A patch that holds the hint's numbers and its cell, with neither sure to be in the middle.
fn area(hint: &Hint, board: Size) -> Patch {
    let numbers = hint.numbers();
    let is_beside = numbers.iter().any(|number| number.distance(hint.cell()) == 1);
    let cells: Vec<Coord> =
        numbers.into_iter().chain((!is_beside).then_some(hint.cell())).collect();
    let span = |side: fn(Coord) -> usize, other: fn(Coord) -> usize| {
        let places = cells.iter().map(|&at| side(at));
        let (first, last) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
        let shift = cells.iter().map(|&at| side(at) + 2 * other(at)).sum::<usize>() % 3;
        (((first + last).div_ceil(2) + shift).saturating_sub(1), last - first + 1 + SLACK)
    };
    let ((row, rows), (col, cols)) = (span(Coord::row, Coord::col), span(Coord::col, Coord::row));
    board.patch_around(Coord::new(row, col), rows, cols)
}
