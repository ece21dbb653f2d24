//! What becomes of a guess.

use serde::{Deserialize, Serialize};

/// What becomes of a guess on a random board. A proven mine explodes under every rule.
///
/// A guess is *forced* if no cell is proven safe, or if it lies in a 50/50 that no other move can
/// ever settle. Any other guess is *needless*.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GuessRule {
    /// The mines stay where they were dealt.
    #[default]
    Luck,
    /// Hidden mines move so that a forced guess always survives.
    Fair,
    /// A forced guess always survives, and a needless one always explodes.
    Strict,
}

impl GuessRule {
    pub(crate) fn is_luck(&self) -> bool {
        *self == Self::Luck
    }
}
