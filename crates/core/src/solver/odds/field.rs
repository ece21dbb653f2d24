//! A position, with every cell that a single number decides already settled.

use super::Clash;
use crate::rules::{Coord, Grid, Size};
use crate::solver::Position;

/// A cell's place in a [`Field`]. Spots are ordered as cells are read.
pub(crate) type Spot = usize;

/// What is known about each cell, kept up to date as more is learnt.
///
/// The board is framed by a ring of [`Status::Outside`] cells, so every cell has eight neighbours
/// at fixed offsets.
#[derive(Debug)]
pub(crate) struct Field {
    size: Size,
    mines: usize,
    offsets: [isize; 8],
    status: Vec<Status>,
    /// A bit for each unknown neighbour, in the order of `offsets`.
    unknown_around: Vec<u8>,
    /// The cell's number, or 0 until it opens, less the known mines around it.
    need: Vec<i8>,
    /// A bit for each *clue*: an open cell with an unknown neighbour.
    clues: Vec<u64>,
    unknown_cells: usize,
    known_mines: usize,
    /// Cells proven safe and not yet taken.
    safe: Vec<Spot>,
    /// Open cells that decide their neighbours, or cannot be satisfied.
    pending: Vec<Spot>,
}

/// What is known about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Unknown,
    Mine,
    /// Proven safe, and still covered.
    Safe,
    Open,
    Outside,
}

impl Status {
    pub(crate) fn proven(is_mine: bool) -> Self {
        if is_mine { Self::Mine } else { Self::Safe }
    }
}

impl Field {
    pub(crate) fn new(position: &Position) -> Result<Self, Clash> {
        let mut field = Self::blank(position.size(), position.mines());
        for (row, numbers) in position.numbers().rows().enumerate() {
            let first = field.spot(Coord::new(row, 0));
            let cells = field.status[first..].iter_mut().zip(&mut field.need[first..]);
            for ((status, need), number) in cells.zip(numbers) {
                *status = if number.is_some() { Status::Open } else { Status::Unknown };
                *need = number.unwrap_or(0).min(9).cast_signed();
            }
        }
        field.link_neighbours();
        for spot in 0..field.status.len() {
            let (around, need) = (field.unknown_around[spot], field.need[spot]);
            if field.status[spot] == Status::Open && (around != 0 || need != 0) {
                let covered = around.count_ones() as u8;
                if need.cast_unsigned() > covered {
                    let at = field.coord(spot);
                    let number = position.number(at).unwrap_or(0);
                    return Err(Clash::NoRoom { at, number, covered });
                }
                field.review(spot);
            }
        }
        if let Some(start) = position.start() {
            field.decide(field.spot(start), Status::Safe);
        }
        field.propagate()?;
        Ok(field)
    }

    /// The field with `mines` among the `unknown` cells, and nothing else but `clues` with their needs.
    pub(super) fn of_cells(
        size: Size,
        mines: usize,
        unknown: impl Iterator<Item = Coord>,
        clues: &[(Coord, i8)],
    ) -> Result<Self, Clash> {
        let mut field = Self::blank(size, mines);
        for at in unknown {
            let spot = field.spot(at);
            field.status[spot] = Status::Unknown;
        }
        field.link_neighbours();
        for &(at, need) in clues {
            let spot = field.spot(at);
            (field.status[spot], field.need[spot]) = (Status::Open, need);
            field.review(spot);
        }
        field.propagate()?;
        Ok(field)
    }

    fn blank(size: Size, mines: usize) -> Self {
        let spots = (size.rows() + 2) * (size.cols() + 2);
        let down = (size.cols() + 2).cast_signed();
        Self {
            size,
            mines,
            offsets: [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1],
            status: vec![Status::Outside; spots],
            unknown_around: vec![0; spots],
            need: vec![0; spots],
            clues: vec![0; spots.div_ceil(64)],
            unknown_cells: 0,
            known_mines: 0,
            safe: Vec::with_capacity(32),
            pending: Vec::with_capacity(128),
        }
    }

    /// Fills `unknown_around` a direction at a time, which the compiler turns into vector code.
    fn link_neighbours(&mut self) {
        let first = self.spot(Coord::new(0, 0));
        for (direction, offset) in self.offsets.into_iter().enumerate() {
            let neighbours = &self.status[first.wrapping_add_signed(offset)..];
            for (around, &status) in self.unknown_around[first..].iter_mut().zip(neighbours) {
                *around |= u8::from(status == Status::Unknown) << direction;
            }
        }
        self.unknown_cells = self.status.iter().filter(|&&cell| cell == Status::Unknown).count();
    }

    /// Opens a covered cell that shows `number`, and settles what follows.
    pub(crate) fn open(&mut self, spot: Spot, number: u8) -> Result<(), Clash> {
        if self.status[spot] == Status::Unknown {
            self.mark(spot, Status::Safe);
        }
        self.status[spot] = Status::Open;
        self.need[spot] += number.cast_signed();
        self.review(spot);
        self.propagate()
    }

    /// Takes a cell, if it is unknown, as a [`Status::Mine`] or as [`Status::Safe`], and settles
    /// what follows.
    pub(crate) fn settle(&mut self, spot: Spot, status: Status) -> Result<(), Clash> {
        if self.status[spot] == Status::Unknown {
            self.decide(spot, status);
        }
        self.propagate()
    }

    /// Hands out each cell that is proven safe, once.
    pub(crate) fn take_safe(&mut self) -> Option<Spot> {
        self.safe.pop()
    }

    /// The cells that are proven safe, and neither taken nor open.
    pub(crate) fn safe_cells(&self) -> impl Iterator<Item = Spot> {
        self.safe.iter().copied().filter(|&spot| self.status[spot] == Status::Safe)
    }

    fn propagate(&mut self) -> Result<(), Clash> {
        while let Some(clue) = self.pending.pop() {
            let status = match self.need[clue] {
                0 => Status::Safe,
                need if need == self.unknown_count(clue).cast_signed() => Status::Mine,
                _ => return Err(Clash::Numbers(self.coord(clue))),
            };
            for spot in self.unknown_neighbours(clue) {
                self.decide(spot, status);
            }
        }
        Ok(())
    }

    fn decide(&mut self, spot: Spot, status: Status) {
        self.mark(spot, status);
        if status == Status::Safe {
            self.safe.push(spot);
        }
    }

    fn mark(&mut self, spot: Spot, status: Status) {
        let mine = status == Status::Mine;
        self.status[spot] = status;
        self.unknown_cells -= 1;
        self.known_mines += usize::from(mine);
        for (direction, neighbour) in self.neighbours(spot).into_iter().enumerate() {
            // The offsets are symmetric: seen from the neighbour, the bits run the other way.
            self.unknown_around[neighbour] &= !(0x80 >> direction);
            self.need[neighbour] -= i8::from(mine);
            if self.status[neighbour] == Status::Open {
                self.review(neighbour);
            }
        }
    }

    /// Notes whether an open cell is still a clue, and whether it now decides anything.
    fn review(&mut self, spot: Spot) {
        let (need, unknown) = (self.need[spot], self.unknown_count(spot).cast_signed());
        let word = &mut self.clues[spot / 64];
        *word = *word & !(1 << (spot % 64)) | u64::from(unknown > 0) << (spot % 64);
        if (need <= 0 || need >= unknown) && (need, unknown) != (0, 0) {
            self.pending.push(spot);
        }
    }

    /// Becomes a copy of `other`, in the memory that it already has.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        (self.size, self.mines, self.offsets) = (other.size, other.mines, other.offsets);
        (self.unknown_cells, self.known_mines) = (other.unknown_cells, other.known_mines);
        self.status.clone_from(&other.status);
        self.unknown_around.clone_from(&other.unknown_around);
        self.need.clone_from(&other.need);
        self.clues.clone_from(&other.clues);
        self.safe.clone_from(&other.safe);
        self.pending.clear();
    }

    pub(crate) fn status(&self, spot: Spot) -> Status {
        self.status[spot]
    }

    /// The known mines around a covered cell.
    pub(crate) fn mines_around(&self, spot: Spot) -> u8 {
        self.need[spot].unsigned_abs()
    }

    /// The board's total of mines.
    pub(crate) fn mines(&self) -> usize {
        self.mines
    }

    pub(crate) fn known_mines(&self) -> usize {
        self.known_mines
    }

    pub(crate) fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    /// One more than the largest spot.
    pub(crate) fn spots(&self) -> usize {
        self.status.len()
    }

    /// The mines that a clue still lacks: at least one, and fewer than its unknown neighbours.
    pub(crate) fn need(&self, clue: Spot) -> u8 {
        self.need[clue].cast_unsigned()
    }

    /// The open cells that have an unknown neighbour, in reading order.
    pub(crate) fn clues(&self) -> impl Iterator<Item = Spot> {
        let words = self.clues.iter().enumerate();
        words.flat_map(|(index, &word)| bits(word).map(move |bit| index * 64 + bit))
    }

    /// The unknown cells, in reading order.
    pub(crate) fn unknown(&self) -> impl Iterator<Item = Spot> {
        (0..self.spots()).filter(|&spot| self.status[spot] == Status::Unknown)
    }

    /// The spot so many rows down and columns right of `from`.
    pub(crate) fn step(&self, from: Spot, (down, right): (isize, isize)) -> Spot {
        from.wrapping_add_signed(down * self.stride().cast_signed() + right)
    }

    fn stride(&self) -> usize {
        self.size.cols() + 2
    }

    pub(crate) fn neighbours(&self, spot: Spot) -> [Spot; 8] {
        self.offsets.map(|offset| spot.wrapping_add_signed(offset))
    }

    pub(crate) fn unknown_neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        let offsets = self.offsets;
        bits(self.unknown_around[spot].into())
            .map(move |bit| spot.wrapping_add_signed(offsets[bit]))
    }

    /// How many neighbours of `spot` are unknown.
    pub(crate) fn unknown_count(&self, spot: Spot) -> u8 {
        self.unknown_around[spot].count_ones() as u8
    }

    pub(crate) fn spot(&self, at: Coord) -> Spot {
        (at.row() + 1) * self.stride() + at.col() + 1
    }

    pub(crate) fn coord(&self, spot: Spot) -> Coord {
        Coord::new(spot / self.stride() - 1, spot % self.stride() - 1)
    }

    /// The board without its frame, with `value` applied to each cell.
    pub(crate) fn grid<T>(&self, value: impl Fn(Status) -> T) -> Grid<T> {
        let mut cells = Vec::with_capacity(self.size.cells());
        for row in 0..self.size.rows() {
            let statuses = &self.status[self.spot(Coord::new(row, 0))..][..self.size.cols()];
            cells.extend(statuses.iter().map(|&status| value(status)));
        }
        Grid::from_vec(self.size, cells).expect("the rows make up the board")
    }
}

/// A field of no use but to [`Field::copy_from`] another.
impl Default for Field {
    fn default() -> Self {
        Self::blank(Size::DEFAULT, 0)
    }
}

/// The places of the bits that are set, lowest first.
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
