//! The unknown cells that touch a number, gathered into groups.

use arrayvec::ArrayVec;

use super::{Field, Spot};

/// Indices of the groups around a clue, or of the clues around a group.
pub(super) type Around = ArrayVec<u32, 8>;

/// Which clues speak about which cells.
#[derive(Debug, Default)]
pub(super) struct Frontier {
    pub(super) clues: Vec<Clue>,
    pub(super) groups: Vec<Group>,
    pub(super) cells: Vec<Cell>,
    /// For each spot, one more than its index in `cells`; 0 off the frontier.
    numbering: Vec<u32>,
}

/// An open number with unknown neighbours.
#[derive(Debug)]
pub(super) struct Clue {
    pub(super) spot: Spot,
    /// The mines among its unknown neighbours.
    pub(super) need: u8,
    /// Its unknown neighbours.
    pub(super) size: u8,
    pub(super) groups: Around,
}

/// Cells that touch the same clues. No number tells them apart, so only the count of mines among
/// them matters.
#[derive(Debug)]
pub(super) struct Group {
    pub(super) size: u8,
    pub(super) clues: Around,
}

#[derive(Debug)]
pub(super) struct Cell {
    pub(super) spot: Spot,
    pub(super) group: usize,
    clues: Around,
}

impl Frontier {
    /// Becomes the frontier of `field`, in time proportional to its length.
    pub(super) fn survey(&mut self, field: &Field) {
        for cell in self.cells.drain(..) {
            self.numbering[cell.spot] = 0;
        }
        self.numbering.resize(field.spots(), 0);
        self.clues.clear();
        self.groups.clear();

        field.clues().for_each(|spot| self.add_clue(field, spot));
        for cell in 0..self.cells.len() {
            let group = self.group_for(cell);
            self.cells[cell].group = group;
            self.groups[group].size += 1;
        }
    }

    fn add_clue(&mut self, field: &Field, spot: Spot) {
        for neighbour in field.unknown_neighbours(spot) {
            if self.numbering[neighbour] == 0 {
                self.cells.push(Cell { spot: neighbour, group: 0, clues: Around::new() });
                self.numbering[neighbour] = self.cells.len() as u32;
            }
            self.cells[self.numbering[neighbour] as usize - 1].clues.push(self.clues.len() as u32);
        }
        let (need, size) = (field.need(spot), field.unknown_count(spot));
        self.clues.push(Clue { spot, need, size, groups: Around::new() });
    }

    /// The group that has the same clues as `cell`, made if there is none yet.
    fn group_for(&mut self, cell: usize) -> usize {
        let clues = &self.cells[cell].clues;
        let mut nearby = self.clues[clues[0] as usize].groups.iter().map(|&group| group as usize);
        if let Some(group) = nearby.find(|&group| self.groups[group].clues.iter().eq(clues)) {
            return group;
        }
        let group = self.groups.len();
        for &clue in clues {
            self.clues[clue as usize].groups.push(group as u32);
        }
        self.groups.push(Group { size: 0, clues: clues.clone() });
        group
    }

    /// The group of `spot`, if it is on the frontier.
    pub(super) fn group_of(&self, spot: Spot) -> Option<usize> {
        let index = self.numbering[spot].checked_sub(1)?;
        Some(self.cells[index as usize].group)
    }
}
