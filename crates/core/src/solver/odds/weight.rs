//! Counts of layouts.
//!
//! Counts are only ever added and multiplied, and neither type here can underflow on the boards
//! it is used for. So a count is zero exactly when there is no layout, and that is a proof.

use std::fmt::Debug;
use std::ops::{AddAssign, Mul};

use crate::rules::Dice;

/// A count of layouts, to the precision of an `f64`.
pub(super) trait Weight:
    Copy + Debug + Default + PartialEq + AddAssign + Mul<Output = Self> + From<f64> + Into<Wide>
{
    const ZERO: Self;
    /// More than zero, and nothing beside any real count.
    const TRACE: Self;
}

/// With `n` unknown cells no count passes `2^n`, so up to here an `f64` has the range.
pub(super) const PLAIN_CELLS: usize = 1000;

impl Weight for f64 {
    const ZERO: Self = 0.0;
    const TRACE: Self = Self::MIN_POSITIVE;
}

/// A number of any size: `digits × BASE^scale`, with `digits` from 1 up to `BASE`, or zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Wide {
    digits: f64,
    scale: i32,
}

/// 2^256. Scaling by a power of two loses no precision.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Weight for Wide {
    const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };
    const TRACE: Self = Self { digits: 1.0, scale: i32::MIN / 16 };
}

impl Wide {
    /// `self / whole`, which may round to 0 or to infinity.
    pub(crate) fn share_of(self, whole: Self) -> f64 {
        let ratio = self.digits / whole.digits;
        match self.scale - whole.scale {
            0 => ratio,
            gap => ratio * BASE.powi(gap),
        }
    }

    pub(super) fn ln(self) -> f64 {
        self.digits.ln() + f64::from(self.scale) * BASE.ln()
    }

    fn carried(digits: f64, scale: i32) -> Self {
        if digits < BASE {
            Self { digits, scale }
        } else {
            Self { digits: digits / BASE, scale: scale + 1 }
        }
    }
}

impl Default for Wide {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        if value == 0.0 {
            return Self::ZERO;
        }
        let mut wide = Self { digits: value, scale: 0 };
        while wide.digits < 1.0 {
            wide = Self { digits: wide.digits * BASE, scale: wide.scale - 1 };
        }
        while wide.digits >= BASE {
            wide = Self::carried(wide.digits, wide.scale);
        }
        wide
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        match self.digits * other.digits {
            0.0 => Self::ZERO,
            digits => Self::carried(digits, self.scale + other.scale),
        }
    }
}

impl AddAssign for Wide {
    fn add_assign(&mut self, other: Self) {
        *self = match self.scale - other.scale {
            0 => Self::carried(self.digits + other.digits, self.scale),
            1 => Self::carried(self.digits + other.digits / BASE, self.scale),
            -1 => Self::carried(self.digits / BASE + other.digits, other.scale),
            2.. => *self,
            ..-1 => other,
        };
    }
}

/// One of `options`, each as likely as its share of their layouts; `None` if there is no layout.
pub(super) fn pick<T, W: Weight>(
    options: impl Iterator<Item = (T, W)>,
    dice: &mut Dice,
) -> Option<T> {
    let (mut picked, mut so_far) = (None, W::ZERO);
    // Each takes the place of the pick with its share of those so far, so one pass is enough.
    for (option, layouts) in options.filter(|&(_, layouts)| layouts != W::ZERO) {
        so_far += layouts;
        if picked.is_none() || dice.fraction() < layouts.into().share_of(so_far.into()) {
            picked = Some(option);
        }
    }
    picked
}

/// The layouts that put a mine in a cell, and those that leave it safe, both up to one factor.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Split<W> {
    mine: W,
    safe: W,
}

impl<W: Weight> Split<W> {
    /// Adds `layouts` that each spread `mines` mines evenly over `cells` cells like this one.
    pub(super) fn add(&mut self, layouts: W, mines: usize, cells: usize) {
        self.mine += layouts * W::from(mines as f64);
        self.safe += layouts * W::from((cells - mines) as f64);
    }

    /// The chance of a mine: 0 or 1 only if no layout at all disagrees.
    pub(super) fn chance(self) -> f64 {
        if self.mine == W::ZERO {
            return 0.0;
        }
        if self.safe == W::ZERO {
            return 1.0;
        }
        let mut all = self.mine;
        all += self.safe;
        self.mine.into().share_of(all.into()).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn power(base: f64, exponent: usize) -> Wide {
        (0..exponent).fold(Wide::from(1.0), |product, _| product * base.into())
    }

    #[test]
    fn wide_numbers_keep_their_precision_far_beyond_a_float() {
        let mut sum = power(3.0, 100_000);
        sum += power(3.0, 100_001);
        assert!((sum.share_of(power(3.0, 100_000)) - 4.0).abs() < 1e-12);
        assert!(((sum * power(1.0 / 3.0, 100_000)).ln() - 4.0_f64.ln()).abs() < 1e-9);
    }

    #[test]
    fn one_layout_against_any_number_is_not_certainty() {
        let (one, many) = (Wide::from(1.0), power(2.0, 5000));
        assert!(Split { mine: one, safe: many }.chance() > 0.0);
        assert!(Split { mine: many, safe: one }.chance() < 1.0);
    }
}
