//! The facts that a hint rests on.

use super::proof::Claim;
use super::{Form, Overlap, Pattern, Wall};
use crate::rules::Coord;
use crate::solver::logic::{KnownBoard, Spot, Status, Technique};
use crate::solver::{Advice, Position};

/// Why a hint holds.
#[derive(Clone, Debug)]
pub(crate) enum Reason {
    /// The map says that its start cell is safe.
    Start,
    OneNumber(Clue),
    Overlap(Overlap),
    Wall(Wall),
    /// With the steps from the opposite assumption to a contradiction, if they need no case split.
    SeveralNumbers(Vec<Clue>, Option<Refutation>),
    MineCount(Count, Vec<Clue>),
    /// No deduction applies, so the bot chose.
    Advice(Advice),
}

/// An open number and the covered cells around it.
#[derive(Clone, Debug)]
pub(crate) struct Clue {
    pub(crate) at: Coord,
    pub(crate) number: u8,
    /// The neighbours that are known mines.
    pub(crate) known: Vec<Coord>,
    /// The other covered neighbours.
    pub(crate) cells: Vec<Coord>,
}

/// The board's total of mines.
#[derive(Clone, Debug)]
pub(crate) struct Count {
    pub(crate) total: usize,
    /// All the known mines, in reading order.
    pub(crate) known: Vec<Coord>,
    /// How many other cells are covered.
    pub(crate) cells: usize,
}

/// What follows from supposing the opposite of a hint, one number at a time.
#[derive(Clone, Debug)]
pub(crate) struct Refutation {
    pub(crate) steps: Vec<Step>,
    /// The clue that ends up broken.
    pub(crate) broken: usize,
    /// Whether it gets too many mines, rather than too few.
    pub(crate) is_overfull: bool,
}

/// A clue, by its index, forces some cells.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) clue: usize,
    pub(crate) cells: Vec<Coord>,
    pub(crate) are_mines: bool,
}

impl Reason {
    pub(super) fn technique(&self) -> Option<Technique> {
        match self {
            Self::OneNumber(_) => Some(Technique::OneNumber),
            Self::Overlap(overlap) if overlap.clues.len() > 2 => Some(Technique::SeveralNumbers),
            Self::Overlap(_) | Self::Wall(_) => Some(Technique::TwoNumbers),
            Self::SeveralNumbers(..) => Some(Technique::SeveralNumbers),
            Self::MineCount(..) => Some(Technique::MineCount),
            Self::Start | Self::Advice(_) => None,
        }
    }

    pub(crate) fn pattern(&self) -> Option<Pattern> {
        Some(match self {
            Self::OneNumber(clue) if clue.missing() == 0 => Pattern::AllSafe,
            Self::OneNumber(_) => Pattern::AllMines,
            Self::Overlap(overlap) => overlap.pattern(),
            Self::Wall(wall) => wall.pattern(),
            Self::SeveralNumbers(..) => Pattern::Chain,
            Self::MineCount(..) => Pattern::Count,
            Self::Start | Self::Advice(_) => return None,
        })
    }

    pub(crate) fn form(&self) -> Form {
        let can_be = self.pattern().is_some_and(|pattern| pattern.forms().contains(&Form::Reduced));
        let subtracts = self.clues().iter().any(|clue| !clue.known.is_empty());
        if can_be && subtracts { Form::Reduced } else { Form::Plain }
    }

    /// All that a shape proves, safe cells first. Any other reason is for one cell, its hint's.
    pub(crate) fn conclusions(&self) -> impl Iterator<Item = Claim> + use<> {
        let (safe, mines) = match self {
            Self::OneNumber(clue) if clue.missing() == 0 => (clue.cells.clone(), Vec::new()),
            Self::OneNumber(clue) => (Vec::new(), clue.cells.clone()),
            Self::Overlap(overlap) => (overlap.safe(), overlap.mines()),
            Self::Wall(wall) => (wall.safe(), wall.mines()),
            _ => Default::default(),
        };
        safe.into_iter().map(Claim::safe).chain(mines.into_iter().map(Claim::mine))
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        match self {
            Self::OneNumber(clue) => std::slice::from_ref(clue),
            Self::Overlap(overlap) => &overlap.clues,
            Self::Wall(wall) => &wall.clues,
            Self::SeveralNumbers(clues, _) | Self::MineCount(_, clues) => clues,
            Self::Start | Self::Advice(_) => &[],
        }
    }
}

impl Clue {
    /// The open number at `spot`. It leaves out the cells that `board` has decided to be safe.
    pub(super) fn new(board: &KnownBoard, spot: Spot) -> Self {
        let frame = board.frame();
        let around = |status| -> Vec<Coord> {
            let cells = frame.around(spot).into_iter();
            cells.filter(|&near| board.status(near) == status).map(|s| frame.coord(s)).collect()
        };
        let known = around(Status::Mine);
        let number = (known.len() as u8).saturating_add_signed(board.missing(spot));
        Self { at: frame.coord(spot), number, known, cells: around(Status::Undecided) }
    }

    pub(super) fn shared_with(&self, other: &Self) -> impl Iterator<Item = Coord> {
        self.cells.iter().copied().filter(|cell| other.cells.contains(cell))
    }

    /// The mines among [`Clue::cells`].
    pub(crate) fn missing(&self) -> usize {
        usize::from(self.number).saturating_sub(self.known.len())
    }
}

impl Count {
    pub(super) fn new(position: &Position, board: &KnownBoard) -> Self {
        let frame = board.frame();
        let with = |status| frame.spots().filter(move |&spot| board.status(spot) == status);
        Self {
            total: position.mines(),
            known: with(Status::Mine).map(|spot| frame.coord(spot)).collect(),
            cells: with(Status::Undecided).count(),
        }
    }

    /// The mines among [`Count::cells`].
    pub(crate) fn missing(&self) -> usize {
        self.total.saturating_sub(self.known.len())
    }
}
