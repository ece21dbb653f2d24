//! Proof from several numbers, for whoever knows the true layout.
//!
//! A *rival* is another layout that shows the same open numbers. A cell is certain exactly when no
//! rival differs from the truth there. To look for one, flip the cell, then flip others to put
//! right the numbers that this upsets, and so on. The search goes only where numbers are upset, so
//! its cost does not depend on the size of the board.

use super::frame::Mask;
use super::{Frame, KnownBoard, Spot};

/// The branches tried for one cell. It also bounds the depth of the recursion.
const MAX_BRANCHES: u32 = 400;

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// The numbers alone prove the cell.
    NoRival,
    /// There is a rival, and the search keeps it.
    Rival,
    OutOfBudget,
}

/// The working space of the search, kept from one cell to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct RivalSearch {
    /// Cells that the present branch has flipped or has chosen to keep.
    pinned: Vec<bool>,
    /// For each number, its mines in the rival less its mines in the truth.
    surplus: Vec<i8>,
    /// The numbers around the flipped cells.
    touched: Vec<Spot>,
    flipped: Vec<Spot>,
    rival: Vec<Spot>,
    branches_left: u32,
}

/// The visible board and the mines under it.
#[derive(Clone, Copy)]
pub(super) struct Truth<'a> {
    pub(super) board: &'a KnownBoard,
    pub(super) mines: &'a [bool],
}

impl RivalSearch {
    /// Looks for a rival that differs from the truth at the undecided cell `spot`.
    pub(super) fn run(&mut self, truth: Truth, spot: Spot) -> Finding {
        self.pinned.resize(truth.mines.len(), false);
        self.surplus.resize(truth.mines.len(), 0);
        self.branches_left = MAX_BRANCHES;
        self.pinned[spot] = true;
        let finding = self.with_flipped(truth, spot);
        self.pinned[spot] = false;
        finding
    }

    /// The cells where the last rival found differs from the truth.
    pub(super) fn rival(&self) -> &[Spot] {
        &self.rival
    }

    fn with_flipped(&mut self, truth: Truth, spot: Spot) -> Finding {
        let change = if truth.mines[spot] { -1 } else { 1 };
        let before = self.touched.len();
        for number in truth.board.numbers_around(spot) {
            self.surplus[number] += change;
            self.touched.push(number);
        }
        self.flipped.push(spot);
        let finding = self.put_right(truth);
        self.flipped.pop();
        for number in self.touched.drain(before..) {
            self.surplus[number] -= change;
        }
        finding
    }

    /// Branches on a cell of the upset number that has the fewest ways out.
    fn put_right(&mut self, truth: Truth) -> Finding {
        let mut tightest: Option<(i8, Spot)> = None;
        for &number in self.touched.iter().filter(|&&number| self.surplus[number] != 0) {
            let surplus = self.surplus[number];
            let (mut slack, mut remedy) = (-surplus.abs(), number);
            for cell in truth.board.undecided_around(number) {
                if !self.pinned[cell] & (truth.mines[cell] == (surplus > 0)) {
                    (slack, remedy) = (slack + 1, cell);
                }
            }
            if slack < 0 {
                return Finding::NoRival;
            }
            if tightest.is_none_or(|(least, _)| slack < least) {
                tightest = Some((slack, remedy));
            }
        }
        let Some((slack, remedy)) = tightest else {
            self.rival.clone_from(&self.flipped);
            return Finding::Rival;
        };
        if self.branches_left == 0 {
            return Finding::OutOfBudget;
        }
        self.branches_left -= 1;
        self.pinned[remedy] = true;
        let mut finding = self.with_flipped(truth, remedy);
        if finding == Finding::NoRival && slack > 0 {
            finding = self.put_right(truth);
        }
        self.pinned[remedy] = false;
        finding
    }
}

/// The rivals that were found, kept from round to round. One holds until a cell that it flips, or
/// a neighbour of that, is decided.
#[derive(Clone, Debug, Default)]
pub(super) struct Rivals {
    /// The cells that each rival flips, one rival after another.
    flips: Vec<Flip>,
    /// The cells whose search ran out of branches. Until a neighbour is decided, it would again.
    tangled: Vec<Flip>,
    count: u32,
}

#[derive(Clone, Copy, Debug)]
struct Flip {
    rival: u32,
    spot: u32,
    /// The cell's undecided neighbours when the rival was found.
    around: Mask,
}

impl Flip {
    fn new(rival: u32, spot: Spot, board: &KnownBoard) -> Self {
        Self { rival, spot: spot as u32, around: board.undecided_mask(spot) }
    }
}

impl Rivals {
    pub(super) fn add(&mut self, rival: &[Spot], board: &KnownBoard) {
        self.count += 1;
        self.flips.extend(rival.iter().map(|&spot| Flip::new(self.count, spot, board)));
    }

    pub(super) fn give_up_on(&mut self, spot: Spot, board: &KnownBoard) {
        self.tangled.push(Flip::new(0, spot, board));
    }

    /// Forgets the rivals that may no longer hold, and adds the others to `doubts`.
    pub(super) fn recall(&mut self, truth: Truth, doubts: &mut Doubts) {
        let holds = |flip: &Flip| {
            let spot = flip.spot as Spot;
            truth.board.is_undecided(spot) && truth.board.undecided_mask(spot) == flip.around
        };
        self.tangled.retain(holds);
        self.tangled.iter().for_each(|flip| doubts.add_tangled(flip.spot as Spot));
        let all = std::mem::take(&mut self.flips);
        self.flips.reserve(all.len());
        for rival in all.chunk_by(|a, b| a.rival == b.rival).filter(|it| it.iter().all(holds)) {
            doubts.add(rival.iter().map(|flip| flip.spot as Spot), truth.mines);
            self.flips.extend_from_slice(rival);
        }
    }
}

/// What the rivals found on one board put in doubt.
///
/// A rival may have more or fewer mines than the truth. The *far* cells, which no number touches,
/// must make up the difference, or the total of mines rules that rival out.
pub(super) struct Doubts {
    is_doubted: Vec<bool>,
    /// The undecided mines and safe cells not in doubt: the far ones, once all others are.
    far_mines: isize,
    far_safe: isize,
    /// The greatest shortfall and excess of mines in any rival.
    shortfall: isize,
    excess: isize,
    /// Whether some cell is in doubt only because its search gave up.
    is_tangled: bool,
}

impl Doubts {
    /// No doubts yet about a board with so many undecided `mines` and `safe` cells.
    pub(super) fn new(frame: &Frame, mines: usize, safe: usize) -> Self {
        let (far_mines, far_safe) = (mines as isize, safe as isize);
        let is_doubted = vec![false; frame.len()];
        Self { is_doubted, far_mines, far_safe, shortfall: 0, excess: 0, is_tangled: false }
    }

    pub(super) fn contains(&self, spot: Spot) -> bool {
        self.is_doubted[spot]
    }

    pub(super) fn add_tangled(&mut self, spot: Spot) {
        (self.is_doubted[spot], self.is_tangled) = (true, true);
    }

    /// Adds the rival that differs from `mines` at the cells `rival`.
    pub(super) fn add(&mut self, rival: impl Iterator<Item = Spot>, mines: &[bool]) {
        let mut extra = 0;
        for spot in rival {
            let is_new = !std::mem::replace(&mut self.is_doubted[spot], true);
            let (far, change) =
                if mines[spot] { (&mut self.far_mines, -1) } else { (&mut self.far_safe, 1) };
            *far -= isize::from(is_new);
            extra += change;
        }
        self.shortfall = self.shortfall.max(-extra);
        self.excess = self.excess.max(extra);
    }

    /// Given that every cell beside a number is in doubt, whether the total surely decides nothing:
    /// each rival can meet it, and any far cell could trade places with another.
    pub(super) fn survive_the_total(&self) -> bool {
        !self.is_tangled
            && self.excess <= self.far_mines
            && self.shortfall <= self.far_safe
            && (self.far_mines > 0) == (self.far_safe > 0)
    }
}
