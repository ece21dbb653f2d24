//! Makes a map solvable by giving cells, so that no mine has to move.

use super::logic::{Outcome, Playthrough};
use crate::job::Progress;
use crate::rules::{Content, Coord, Layout};

/// Cells that let logic clear `layout` if they are shown beside those `open`, and of which none can
/// be dropped. Gives `None` only if the work is cancelled.
pub(crate) fn cells_to_give(
    layout: &Layout,
    open: &[Coord],
    progress: &Progress,
) -> Option<Vec<Coord>> {
    let mut play = Playthrough::with_open(&layout.mine_grid(), open);
    let candidates = enough_cells(layout, play.clone());
    let mut sieve = Sieve { needed: Vec::new(), sifted: 0, total: candidates.len(), progress };
    sieve.sift(play.clone(), &candidates);
    // A verdict has a budget, and on a tangled map it may miss a proof that the sieve has met.
    let mut given = sieve.needed;
    loop {
        let before = play.clone();
        given.iter().for_each(|&at| _ = play.give(at));
        match play.finish(progress) {
            _ if progress.is_cancelled() => return None,
            Outcome::Cleared => return Some(given),
            Outcome::Stuck | Outcome::Unsure => given.extend(enough_cells(layout, play)),
        }
        play = before;
    }
}

/// Cells with which the simple rules finish `play`. Low numbers tell the most, so they are taken
/// first, and listed last for the sieve to keep.
fn enough_cells(layout: &Layout, mut play: Playthrough) -> Vec<Coord> {
    let numbered = layout.size().coords().filter_map(|at| match layout.content(at) {
        Content::Number(mines) => Some((mines, at)),
        Content::Mine => None,
    });
    let mut safe: Vec<(u8, Coord)> = numbered.collect();
    safe.sort_unstable();
    let is_taken = |&at: &Coord| !play.follow_simple_rules() && play.give(at);
    let mut cells: Vec<Coord> = safe.into_iter().map(|(_, at)| at).filter(is_taken).collect();
    cells.reverse();
    cells
}

/// Drops each cell in turn if logic can do without it.
///
/// To try a cell, the game is played with all the others. Those games have most of their moves in
/// common, so the cells are halved again and again, and each half goes on from one game that has
/// been given the other half.
struct Sieve<'a> {
    needed: Vec<Coord>,
    sifted: usize,
    total: usize,
    progress: &'a Progress,
}

impl Sieve<'_> {
    /// Keeps those of `cells` that `play` needs, given that all of them together clear it.
    fn sift(&mut self, mut play: Playthrough, cells: &[Coord]) {
        match cells {
            _ if self.progress.is_cancelled() => return,
            [] => {}
            [cell] if play.finish(self.progress) != Outcome::Cleared => self.needed.push(*cell),
            [_] => {}
            _ if play.follow_numbers(self.progress) => {}
            _ => return self.sift_halves(play, cells),
        }
        self.sifted += cells.len();
        self.progress.report(self.sifted as u64, self.total as u64);
    }

    fn sift_halves(&mut self, mut play: Playthrough, cells: &[Coord]) {
        let (first, second) = cells.split_at(cells.len() / 2);
        let (mut with_second, before) = (play.clone(), self.needed.len());
        second.iter().for_each(|&at| _ = with_second.give(at));
        self.sift(with_second, first);
        self.needed[before..].iter().for_each(|&at| _ = play.give(at));
        self.sift(play, second);
    }
}
