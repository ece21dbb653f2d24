//! The cells that the words beside a board speak of.

use crate::replay::{Judgement, Postmortem};
use crate::rules::Coord;
use crate::session::View;
use crate::solver::{Hint, HintKind};

/// The cells that a hint, an ending or a review speaks of. The default has none.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Highlight<'a> {
    /// The cell that is pointed at, and what it is. In a review, a guess is the bot's.
    pub target: Option<(Coord, HintKind)>,
    /// The deduction whose numbers and cells are the evidence.
    pub reason: Option<&'a Hint>,
    /// The cell of the move that is being judged.
    pub played: Option<Coord>,
}

impl<'a> Highlight<'a> {
    /// Whether nothing is spoken of, so that the rows and columns need no numbers.
    pub fn is_empty(&self) -> bool {
        self.target.is_none() && self.reason.is_none() && self.played.is_none()
    }

    /// The move that would have been better in the lost game in `view`, and the verdict's evidence.
    pub fn of_loss(postmortem: &'a Postmortem, view: View<'_>) -> Self {
        let better = match postmortem.judgement {
            poor @ Judgement::ForcedGuess { bot, .. } if poor.is_poor() => {
                bot.map(|at| (at, HintKind::Guess))
            }
            _ => postmortem.missed_cell().map(|at| (at, HintKind::Safe)),
        };
        // A crossed flag says that its cell was safe already.
        let target = better.filter(|&(at, _)| view.tile(at).can_be_probed());
        Self { target, reason: postmortem.evidence(), played: None }
    }
}
