//! Seeded mine placement.
//!
//! A seed must give the same board on every platform and in every release. Only ChaCha8's stream
//! is promised to stay, so the sampling on top of it is written here and pinned by golden tests.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Coord, Grid, Layout, Size, Spec};

/// What a random board promises about the first probe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum FirstProbe {
    /// The cell and its neighbours are free, or the cell alone where the mines leave no room.
    #[default]
    Opening,
    /// The cell is free.
    Safe,
    /// The mines are placed first, so it may explode.
    Risky,
}

impl FirstProbe {
    /// The policies, kindest first.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Safe, Self::Risky];

    /// The cells that stay free of mines when `first` is probed, in reading order.
    pub(crate) fn free_cells(self, spec: Spec, first: Coord) -> Vec<Coord> {
        let size = spec.size();
        if self == Self::Risky || !size.contains(first) {
            return Vec::new();
        }
        let block: Vec<Coord> = size.block(first).collect();
        let fits = block.len() + spec.mines() <= size.cells();
        if self == Self::Opening && fits { block } else { vec![first] }
    }

    /// Deals the board that `seed` gives when `first` is probed. All layouts that keep the
    /// promise are equally likely.
    #[doc(hidden)]
    pub fn deal(self, spec: Spec, first: Coord, seed: u64) -> Layout {
        let free = self.free_cells(spec, first);
        Layout::new(&Dice::new(seed).scatter(spec.size(), spec.mines(), &free))
    }
}

/// Random numbers that a seed fixes for good.
#[derive(Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The stream of `seed`.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A seed for another stream.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, each as likely as any other; 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method: scale a 32-bit draw, and redraw the few that would bias the result.
        loop {
            let scaled = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = scaled as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (scaled >> 32) as u32;
            }
        }
    }

    /// A number from 0 up to but not including 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        let bits = f64::MANTISSA_DIGITS;
        (self.0.next_u64() >> (64 - bits)) as f64 / (1_u64 << bits) as f64
    }

    /// One of `items` with its index, or `None` if there are none.
    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<(usize, &'a T)> {
        let index = self.below(items.len() as u32) as usize;
        Some((index, items.get(index)?))
    }

    /// Removes one of `items`, leaving the rest in another order.
    pub(crate) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let (index, _) = self.pick(items)?;
        Some(items.swap_remove(index))
    }

    /// Places `mines` mines, or as many as fit, uniformly outside `free`: distinct cells of the
    /// board, in reading order.
    pub(crate) fn scatter(&mut self, size: Size, mines: usize, free: &[Coord]) -> Grid<bool> {
        let slots = size.cells() - free.len();
        let mut cells = Vec::with_capacity(size.cells());
        cells.resize(slots, false);
        // Floyd's sampling takes one draw a mine, so a full board is no harder than an empty one.
        for last in slots.saturating_sub(mines)..slots {
            let pick = self.below(last as u32 + 1) as usize;
            cells[last] = cells[pick];
            cells[pick] = true;
        }
        for &at in free {
            cells.insert(size.index(at), false);
        }
        Grid::from_vec(size, cells).expect("the slots and the free cells make up the board")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn spec(rows: usize, cols: usize, mines: usize) -> Spec {
        Spec::new(Size::new(rows, cols).unwrap(), mines).unwrap()
    }

    #[test]
    fn an_opening_frees_the_whole_block_even_when_it_only_just_fits() {
        let first = Coord::new(1, 1);
        let layout = FirstProbe::Opening.deal(spec(4, 4, 7), first, 1);
        assert!(layout.is_zero(first));
        assert_eq!(layout.mines(), 7);
    }

    #[test]
    fn the_free_zone_shrinks_to_the_cell_on_a_full_board() {
        let first = Coord::new(500, 500);
        let layout = FirstProbe::Opening.deal(spec(1000, 1000, 999_999), first, 1);
        assert_eq!(layout.mines(), 999_999);
        assert!(!layout.is_mine(first));
    }

    #[test]
    fn a_risky_board_does_not_depend_on_the_first_probe() {
        let deal = |first| FirstProbe::Risky.deal(spec(5, 5, 12), first, 3);
        assert_eq!(deal(Coord::new(0, 0)), deal(Coord::new(4, 2)));
    }

    #[test]
    fn a_bound_that_does_not_divide_the_draws_is_still_fair() {
        // Scaling alone would make half of these multiples of three.
        let mut dice = Dice::new(1);
        let multiples = (0..3000).filter(|_| dice.below(3 << 30).is_multiple_of(3)).count();
        assert!((900..1100).contains(&multiples), "{multiples}");
    }

    #[test]
    fn taking_hands_out_each_item_once() {
        let (mut dice, mut items) = (Dice::new(1), vec![1, 2, 3, 4]);
        let mut taken: Vec<_> = std::iter::from_fn(|| dice.take(&mut items)).collect();
        taken.sort_unstable();
        assert_eq!(taken, [1, 2, 3, 4]);
    }

    #[test]
    fn every_allowed_layout_is_equally_likely() {
        let (layouts, each) = (10, 500);
        let mut seen = HashMap::new();
        for seed in 0..layouts * each {
            let layout = FirstProbe::Safe.deal(spec(2, 3, 2), Coord::new(0, 1), seed);
            assert!(!layout.is_mine(Coord::new(0, 1)));
            *seen.entry(layout).or_insert(0.0) += 1.0;
        }
        let expected = each as f64;
        let chi_squared: f64 =
            seen.values().map(|count: &f64| (count - expected).powi(2) / expected).sum();
        assert_eq!(seen.len() as u64, layouts);
        assert!(chi_squared < 27.9, "{chi_squared} passes the 0.1% bound for 9 degrees of freedom");
    }
}
