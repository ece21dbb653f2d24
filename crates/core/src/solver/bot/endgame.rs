//! Perfect play, once the layouts are few enough to list.
//!
//! What the player knows is the set of layouts that still fit. A probe loses those with a mine in
//! its cell, and splits the others by the number shown. The search finds how many layouts of a set
//! the best play wins.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::layouts::{Cells, Layout, Layouts};
use super::what_if::{Budget, Counted};
use crate::solver::odds::{Spot, bits};

/// The best guess and its chance of winning, unless the budget runs out. No cell of `now` may be
/// certain, and `tosses` has a cell of each unavoidable 50/50.
pub(super) fn solve(now: Counted, tosses: &[Spot], budget: &mut Budget) -> Option<(Spot, f64)> {
    let Layouts { spots, mut all } = Layouts::list(now, budget)?;
    let total = all.len() as f64;
    let mut search = Search { known: FxHashMap::default(), budget };
    if let Some(&toss) = tosses.first() {
        // Nothing is better than to toss the coins at once, and with them out of the way the
        // bounds that prune the search are far tighter.
        all.retain(|layout| bits(layout.mines).all(|cell| !tosses.contains(&spots[cell])));
        return Some((toss, search.wins(&mut all, 0)? as f64 / total));
    }
    let survey = Survey::of(&all);
    // Where no number can tell anything, any guess wins one layout: take the safest.
    let cells = if survey.telling == 0 { survey.uncertain } else { survey.telling };
    let (wins, cell) = search.best_guess(&mut all, cells, 0)?;
    Some((spots[cell?], wins as f64 / total))
}

struct Search<'a, 'b> {
    /// What was found about each set that needs a guess, by its fingerprint.
    known: FxHashMap<u64, Finding>,
    budget: &'a mut Budget<'b>,
}

#[derive(Clone, Copy)]
enum Finding {
    Exactly(usize),
    AtMost(usize),
}

// Each search is given a number of wins `to_beat`. It answers exactly if it beats that; if it
// cannot, it stops as soon as that is plain, with an upper bound no greater than `to_beat`.
// `None` means that the budget is spent.
impl Search<'_, '_> {
    /// The layouts of `set` that the best play wins.
    fn wins(&mut self, set: &mut [Layout], to_beat: usize) -> Option<usize> {
        if set.len() <= to_beat.max(1) {
            return Some(set.len());
        }
        self.budget.spend(set.len())?;
        let survey = Survey::of(set);
        let free = survey.telling & !survey.uncertain;
        if free != 0 {
            return self.wins_by_number(set, 1 << free.trailing_zeros(), 0, to_beat);
        }
        if survey.telling == 0 || set.len() == 2 {
            return Some(1);
        }
        let key = fingerprint(set);
        match self.known.get(&key) {
            Some(&Finding::Exactly(wins)) => return Some(wins),
            Some(&Finding::AtMost(wins)) if wins <= to_beat => return Some(wins),
            _ => {}
        }
        let (wins, cell) = self.best_guess(set, survey.telling, to_beat)?;
        self.known.insert(key, cell.map_or(Finding::AtMost(wins), |_| Finding::Exactly(wins)));
        Some(wins)
    }

    /// The most wins that a guess among `cells` gives, and that guess if it beats `to_beat`.
    fn best_guess(
        &mut self,
        set: &mut [Layout],
        cells: Cells,
        to_beat: usize,
    ) -> Option<(usize, Option<usize>)> {
        let mut survivors = [set.len(); Cells::BITS as usize];
        for layout in &*set {
            bits(layout.mines & cells).for_each(|cell| survivors[cell] -= 1);
        }
        let hopeful = bits(cells).filter(|&cell| survivors[cell] > to_beat);
        let mut guesses: ArrayVec<usize, { Cells::BITS as usize }> = hopeful.collect();
        guesses.sort_unstable_by_key(|&cell| (Reverse(survivors[cell]), cell));

        let (mut most, mut best) = (to_beat, None);
        for cell in guesses {
            if survivors[cell] <= most {
                break;
            }
            self.budget.spend(set.len())?;
            let (safe, _) = partition(set, |layout| layout.mines >> cell & 1 == 0);
            let wins = self.wins_by_number(safe, 1 << cell, 0, most)?;
            if wins > most {
                (most, best) = (wins, Some(cell));
            }
        }
        Some((most, best))
    }

    /// The wins once `cell`, which is safe throughout `set`, has shown its number. The set is
    /// split by each binary digit of the number in turn, from `digit` on.
    fn wins_by_number(
        &mut self,
        set: &mut [Layout],
        cell: Cells,
        digit: usize,
        to_beat: usize,
    ) -> Option<usize> {
        if digit == 4 || set.len() <= 1 {
            return self.wins(set, to_beat);
        }
        let (ones, zeros) = partition(set, |layout| layout.digits[digit] & cell != 0);
        let (small, large) = if ones.len() < zeros.len() { (ones, zeros) } else { (zeros, ones) };
        let first =
            self.wins_by_number(small, cell, digit + 1, to_beat.saturating_sub(large.len()))?;
        if first + large.len() <= to_beat {
            return Some(first + large.len());
        }
        Some(first + self.wins_by_number(large, cell, digit + 1, to_beat.saturating_sub(first))?)
    }
}

/// What the layouts of a set agree and differ on.
struct Survey {
    /// The cells with a mine in some layouts and not in others.
    uncertain: Cells,
    /// The cells that can show more than one number. To probe any other tells nothing, so it can
    /// always wait.
    telling: Cells,
}

impl Survey {
    fn of(set: &[Layout]) -> Self {
        let (mut ever_mined, mut ever_safe, mut ones, mut zeros) = (0, 0, [0; 4], [0; 4]);
        for layout in set {
            ever_mined |= layout.mines;
            ever_safe |= !layout.mines;
            for (digit, cells) in layout.digits.into_iter().enumerate() {
                ones[digit] |= cells & !layout.mines;
                zeros[digit] |= !cells & !layout.mines;
            }
        }
        let telling = (0..4).fold(0, |telling, digit| telling | ones[digit] & zeros[digit]);
        Self { uncertain: ever_safe & ever_mined, telling }
    }
}

/// A hash of a set, whatever its order. Two sets of one search share it about once in 2^64 pairs.
fn fingerprint(set: &[Layout]) -> u64 {
    let mix = |word: u64| (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    set.iter().map(|layout| mix(mix(mix(!layout.mines)))).fold(0, u64::wrapping_add)
}

/// Moves the layouts that pass `test` to the front, and gives them and the others.
fn partition(set: &mut [Layout], test: impl Fn(&Layout) -> bool) -> (&mut [Layout], &mut [Layout]) {
    let mut passed = 0;
    for next in 0..set.len() {
        let passes = test(&set[next]);
        set.swap(passed, next);
        passed += usize::from(passes);
    }
    set.split_at_mut(passed)
}
