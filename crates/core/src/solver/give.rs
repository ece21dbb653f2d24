//! Makes a map solvable by giving cells, so that no mine has to move.

use super::logic::{Outcome, Playthrough, Technique};
use crate::job::Progress;
use crate::rules::{Content, Coord, Layout};

/// A hasty sieve puts pockets aside where it has at least this many cells to try.
const WORTH_THINNING: usize = 16;

/// Cells that let logic clear `layout` if they are shown beside those `open`, and of which none can
/// be dropped. Gives `None` only if the work is cancelled.
pub(crate) fn cells_to_give(
    layout: &Layout,
    open: &[Coord],
    progress: &Progress,
) -> Option<Vec<Coord>> {
    let start = Playthrough::with_open(&layout.mine_grid(), open);
    let sift = |pass, cells: &[Coord]| {
        let mut sieve = Sieve { pass, needed: Vec::new(), sifted: 0, total: cells.len(), progress };
        sieve.sift(start.clone(), cells);
        sieve.needed
    };
    let mut by_numbers = sift(Pass::Numbers, &enough_cells(layout, start.clone()));
    by_numbers.sort_by_key(|&at| z_order(at));
    let mut given = sift(Pass::Hasty, &by_numbers);
    if with_given(start.clone(), &given).finish(progress) == Outcome::Cleared {
        return Some(given).filter(|_| !progress.is_cancelled());
    }
    given = sift(Pass::Thorough, &by_numbers);
    // A verdict has a budget, and on a tangled map it may miss a proof that the sieve has met.
    loop {
        let mut play = with_given(start.clone(), &given);
        match play.finish(progress) {
            _ if progress.is_cancelled() => return None,
            Outcome::Cleared => return Some(given),
            Outcome::Stuck | Outcome::Unsure => given.extend(enough_cells(layout, play)),
        }
    }
}

fn with_given(mut play: Playthrough, cells: &[Coord]) -> Playthrough {
    cells.iter().for_each(|&at| _ = play.give(at));
    play
}

/// Cells with which the simple rules finish `play`. Low numbers tell the most, so they are taken
/// first, and listed last for the sieve to keep.
fn enough_cells(layout: &Layout, mut play: Playthrough) -> Vec<Coord> {
    let numbered = layout.size().coords().filter_map(|at| match layout.content(at) {
        Content::Number(mines) => Some((mines, at)),
        Content::Mine => None,
    });
    let mut safe: Vec<(u8, Coord)> = numbered.collect();
    safe.sort_by_cached_key(|&(mines, at)| (mines, z_order(at)));
    let is_taken = |&at: &Coord| !play.follow_simple_rules() && play.give(at);
    let mut cells: Vec<Coord> = safe.into_iter().map(|(_, at)| at).filter(is_taken).collect();
    cells.reverse();
    cells
}

/// The place of `at` in an order in which each half of a list of cells lies close together.
fn z_order(at: Coord) -> usize {
    let spread = |place: usize| (0..u16::BITS).map(|bit| (place & 1 << bit) << bit).sum::<usize>();
    2 * spread(at.row()) + spread(at.col())
}

/// Drops each cell in turn if logic can do without it.
///
/// To try a cell, the game is played with all the others. Those games have most of their moves in
/// common, so the cells are halved again and again, and each half goes on from one game that has
/// been given the other half.
struct Sieve<'a> {
    pass: Pass,
    needed: Vec<Coord>,
    sifted: usize,
    total: usize,
    progress: &'a Progress,
}

/// The logic that may stand in for a cell.
///
/// The total of mines tells little until the end of a game, so a cell that is dropped for it leaves
/// a pocket that every later trial must count. Those cells go last, when few trials are left.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// The numbers alone.
    Numbers,
    /// The total too, with only a few of the pockets. That tells the player more, so what it
    /// keeps is surely needed, but on rare maps it drops too much.
    Hasty,
    /// The total too, with every pocket.
    Thorough,
}

impl Sieve<'_> {
    /// Keeps those of `cells` that `play` needs, given that all of them together clear it.
    fn sift(&mut self, mut play: Playthrough, cells: &[Coord]) {
        match *cells {
            _ if self.progress.is_cancelled() => return,
            [] => return,
            [cell] => return self.try_without(cell, play),
            _ => play.follow_numbers(self.progress),
        };
        let mut unproven = cells.to_vec();
        unproven.retain(|&at| play.is_undecided(at));
        self.report(cells.len() - unproven.len());
        if self.pass == Pass::Hasty && unproven.len() >= WORTH_THINNING {
            play.thin_out_pockets(&unproven);
        }
        let ((first, second), before) = (unproven.split_at(unproven.len() / 2), self.needed.len());
        if !first.is_empty() {
            self.sift(with_given(play.clone(), second), first);
        }
        self.sift(with_given(play, &self.needed[before..]), second);
    }

    fn try_without(&mut self, cell: Coord, play: Playthrough) {
        let hardest = match self.pass {
            Pass::Numbers => Technique::SeveralNumbers,
            Pass::Hasty | Pass::Thorough => Technique::MineCount,
        };
        self.needed.extend((!play.proves(cell, hardest, self.progress)).then_some(cell));
        self.report(1);
    }

    /// The numbers have the first half of the bar.
    fn report(&mut self, sifted: usize) {
        self.sifted += sifted;
        let before = if self.pass == Pass::Numbers { 0 } else { self.total };
        self.progress.report((before + self.sifted) as u64, 2 * self.total as u64);
    }
}
