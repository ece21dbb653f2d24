//! The steps that can be undone and redone, within a limit of memory.

use std::collections::{BTreeSet, VecDeque};
use std::mem::{replace, swap};

use crate::map::Draft;
use crate::rules::{Coord, Grid};

/// The oldest steps are forgotten beyond this. It holds 33 copies of the largest board.
const MAX_BYTES: usize = 32 << 20;

/// A change to a draft. Making it turns it into its own reverse.
#[derive(Clone, Debug)]
pub(super) enum Change {
    Toggle(Toggled),
    Board(Cells),
    Start(Option<Coord>),
    Name(String),
    Author(String),
    Description(String),
}

/// The cells that gain or lose a mine, and those that become or cease to be given.
#[derive(Clone, Debug, Default)]
pub(super) struct Toggled {
    pub(super) mines: Vec<Coord>,
    pub(super) given: Vec<Coord>,
}

/// All of a draft but its words.
#[derive(Clone, Debug)]
pub(super) struct Cells {
    pub(super) mines: Grid<bool>,
    pub(super) start: Option<Coord>,
    pub(super) given: BTreeSet<Coord>,
}

impl Change {
    pub(super) fn swap_with(&mut self, draft: &mut Draft) {
        match self {
            Self::Toggle(Toggled { mines, given }) => {
                mines.iter().for_each(|&at| draft.mines[at] ^= true);
                for &at in &*given {
                    if !draft.given.remove(&at) {
                        draft.given.insert(at);
                    }
                }
            }
            Self::Board(Cells { mines, start, given }) => {
                swap(given, &mut draft.given);
                swap(mines, &mut draft.mines);
                swap(start, &mut draft.start);
            }
            Self::Start(start) => swap(start, &mut draft.start),
            Self::Name(name) => swap(name, &mut draft.name),
            Self::Author(author) => swap(author, &mut draft.author),
            Self::Description(description) => swap(description, &mut draft.description),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Back,
    Forward,
}

/// A change, and the state of the draft that it leads to.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub(super) change: Change,
    state: u64,
}

impl Step {
    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match &self.change {
                Change::Toggle(Toggled { mines, given }) => {
                    (mines.len() + given.len()) * size_of::<Coord>()
                }
                Change::Board(Cells { mines, given, .. }) => {
                    size_of_val(mines.as_slice()) + given.len() * size_of::<Coord>()
                }
                Change::Start(_) => 0,
                Change::Name(text) | Change::Author(text) | Change::Description(text) => text.len(),
            }
    }
}

/// Each state of the draft has a number, so that coming back to the saved one is noticed.
#[derive(Clone, Debug)]
pub(super) struct History {
    past: VecDeque<Step>,
    past_bytes: usize,
    future: Vec<Step>,
    state: u64,
    newest: u64,
    saved: Option<u64>,
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            past: VecDeque::new(),
            past_bytes: 0,
            future: Vec::new(),
            state: 0,
            newest: 0,
            saved: Some(0),
        }
    }

    /// Notes that a change was made, given the one that reverses it.
    pub(super) fn record(&mut self, reverse: Change) {
        if !self.goes_on_typing(&reverse) {
            self.remember(Step { change: reverse, state: self.state });
        }
        self.future.clear();
        self.newest += 1;
        self.state = self.newest;
    }

    /// The next step in `direction`. Once it is made, it goes to [`History::put_back`].
    pub(super) fn take(&mut self, direction: Direction) -> Option<Step> {
        let mut step = match direction {
            Direction::Back => self.past.pop_back().inspect(|step| self.past_bytes -= step.bytes()),
            Direction::Forward => self.future.pop(),
        }?;
        step.state = replace(&mut self.state, step.state);
        Some(step)
    }

    pub(super) fn put_back(&mut self, direction: Direction, step: Step) {
        match direction {
            Direction::Back => self.future.push(step),
            Direction::Forward => self.remember(step),
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn is_at_saved(&self) -> bool {
        self.saved == Some(self.state)
    }

    pub(super) fn mark_saved(&mut self) {
        self.saved = Some(self.state);
    }

    pub(super) fn forget_saved(&mut self) {
        self.saved = None;
    }

    /// A name typed letter by letter is one step, but undo must still stop at a saved state.
    fn goes_on_typing(&self, reverse: &Change) -> bool {
        let same_field = matches!(
            (self.past.back().map(|step| &step.change), reverse),
            (Some(Change::Name(_)), Change::Name(_))
                | (Some(Change::Author(_)), Change::Author(_))
                | (Some(Change::Description(_)), Change::Description(_))
        );
        same_field && !self.can_redo() && !self.is_at_saved()
    }

    fn remember(&mut self, step: Step) {
        self.past_bytes += step.bytes();
        self.past.push_back(step);
        while self.past_bytes > MAX_BYTES
            && let Some(oldest) = self.past.pop_front()
        {
            self.past_bytes -= oldest.bytes();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Size;

    #[test]
    fn the_oldest_steps_are_forgotten_when_memory_runs_out() {
        let mut history = History::new();
        let largest = Grid::filled(Size::new(1000, 1000).unwrap(), false);
        for row in 0..50 {
            let (mines, start) = (largest.clone(), Some(Coord::new(row, 0)));
            history.record(Change::Board(Cells { mines, start, given: BTreeSet::new() }));
        }
        let rows = std::iter::from_fn(|| match history.take(Direction::Back)?.change {
            Change::Board(cells) => cells.start.map(Coord::row),
            _ => None,
        });
        assert!(rows.eq((17..50).rev()));
        assert!(!history.is_at_saved());
    }
}
