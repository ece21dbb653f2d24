//! Lists every layout of an endgame.

use super::what_if::{Budget, Counted};
use crate::solver::odds::{Spot, bits};

/// A set of an endgame's unknown cells, a bit for each.
pub(super) type Cells = u64;

/// The unknown cells of a field, and every way to lay the remaining mines in them.
#[derive(Debug)]
pub(super) struct Layouts {
    /// The spot of each bit.
    pub(super) spots: Vec<Spot>,
    pub(super) all: Vec<Layout>,
}

/// One way to lay the remaining mines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) mines: Cells,
    /// What each cell would show, not counting known mines: `digits[k]` holds the cells whose
    /// number has bit `k` set. So one operation compares the numbers of all the cells.
    pub(super) digits: [Cells; 4],
}

impl Layouts {
    /// The layouts, unless there are more unknown cells than [`Cells`] holds or the budget runs out.
    pub(super) fn list(Counted { field, counter }: Counted, budget: &mut Budget) -> Option<Self> {
        if field.unknown_cells() > Cells::BITS as usize {
            return None;
        }
        // With the sea last, a choice that breaks a clue is dropped early.
        let mut spots: Vec<Spot> = counter.frontier_chances().map(|(spot, _)| spot).collect();
        spots.extend(field.unknown().filter(|&spot| !counter.is_frontier(spot)));
        let around = |spot| -> Cells {
            let place = |neighbour| spots.iter().position(|&other| other == neighbour);
            field.unknown_neighbours(spot).filter_map(place).map(|bit| 1 << bit).sum()
        };

        let mut clues = vec![Vec::new(); spots.len()];
        for clue in field.clues() {
            let cells = around(clue);
            bits(cells).for_each(|bit| clues[bit].push((cells, field.need(clue).into())));
        }
        let neighbours = spots.iter().map(|&spot| around(spot)).collect();
        let mut lister = Lister { clues, neighbours, found: Vec::new() };
        let mines = field.mines() - field.known_mines();
        lister.extend(Layout { mines: 0, digits: [0; 4] }, 0, mines, budget)?;
        Some(Self { spots, all: lister.found })
    }
}

struct Lister {
    /// For each cell, the cells and the need of each clue that touches it.
    clues: Vec<Vec<(Cells, u32)>>,
    neighbours: Vec<Cells>,
    found: Vec<Layout>,
}

impl Lister {
    /// Finds the layouts that add `mines` mines to `layout`, from `cell` on.
    fn extend(
        &mut self,
        layout: Layout,
        cell: usize,
        mines: usize,
        budget: &mut Budget,
    ) -> Option<()> {
        budget.spend(1)?;
        let cells_left = self.neighbours.len() - cell;
        if cells_left == 0 {
            self.found.push(layout);
            return Some(());
        }
        if mines < cells_left && self.fits(layout.mines, cell) {
            self.extend(layout, cell + 1, mines, budget)?;
        }
        if mines > 0 && self.fits(layout.mines | 1 << cell, cell) {
            self.extend(
                layout.with_mine(cell, self.neighbours[cell]),
                cell + 1,
                mines - 1,
                budget,
            )?;
        }
        Some(())
    }

    /// Whether the clues of `cell` can still be met by the cells after it.
    fn fits(&self, mines: Cells, cell: usize) -> bool {
        self.clues[cell].iter().all(|&(cells, need)| {
            let placed = (cells & mines).count_ones();
            placed <= need && need <= placed + (cells >> cell >> 1).count_ones()
        })
    }
}

impl Layout {
    fn with_mine(mut self, cell: usize, neighbours: Cells) -> Self {
        self.mines |= 1 << cell;
        // Binary addition of 1, for all the neighbours at once.
        let mut carry = neighbours;
        for digit in &mut self.digits {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
        self
    }
}
