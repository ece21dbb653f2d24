//! The cells that the words beside a board speak of.

use crate::replay::Postmortem;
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

    /// The safe move that the lost game in `view` missed, and its evidence.
    pub fn of_loss(postmortem: &'a Postmortem, view: View<'_>) -> Self {
        // A crossed flag says that its cell was safe already.
        let missed = postmortem.missed_cell().filter(|&at| view.tile(at).can_be_probed());
        let target = missed.map(|at| (at, HintKind::Safe));
        Self { target, reason: postmortem.missed.as_ref(), played: None }
    }
}
