//! The cells that the words beside a board speak of.

use std::collections::BTreeMap;

use crate::app::Tip;
use crate::replay::{Judgement, Postmortem};
use crate::rules::{Coord, Patch, Tile};
use crate::session::View;
use crate::solver::{Disproof, Form, Hint, HintKind, Pattern};
use crate::text::Label;

/// The cells that a hint, an ending or a review speaks of. The default has none.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Highlight {
    /// The cell that is pointed at, and what it is. In a review, a guess is the bot's.
    pub target: Option<(Coord, HintKind)>,
    /// The cells of the reason, as far as it has been told.
    pub reason: BTreeMap<Coord, Role>,
    /// The reason's pattern, once it has been named.
    #[doc(hidden)]
    pub pattern: Option<(Pattern, Form)>,
    /// Roughly where a move is, while a hint holds its answer back.
    pub area: Option<Patch>,
    /// The cell of the move that is being judged.
    pub played: Option<Coord>,
}

/// What a cell is to a reason. Each needs a mark that differs in shape, and not only in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A number that it rests on, with its label unless there are too many.
    Number(Option<Label>),
    /// A mine that it rests on. If the cell has no flag, the mark shows the mine.
    KnownMine,
    /// A covered cell that it speaks of and does not decide.
    Undecided,
    /// A cell that it proves safe.
    Safe,
    /// A cell that it proves a mine.
    Mine,
    /// A number that contradicts others, and may be mistyped.
    Wrong,
}

impl Highlight {
    /// Whether nothing is spoken of, so that the rows and columns need no numbers.
    pub fn is_empty(&self) -> bool {
        self.reason.is_empty()
            && self.area.is_none()
            && self.target.is_none()
            && self.played.is_none()
    }

    /// The numbers of `hint` and the mines that it takes as known, on a board that shows `tile`.
    fn of_numbers(hint: &Hint, tile: impl Fn(Coord) -> Tile) -> Self {
        let (numbers, labels) = (hint.numbers(), Label::all(hint));
        // A count rests on every flag on the board, which needs no pointing out.
        let is_worth_a_mark = |&at: &Coord| {
            hint.pattern() != Some(Pattern::Count)
                || !matches!(tile(at), Tile::Flag | Tile::FoundMine)
        };
        let mines = hint.known_mines().into_iter().filter(is_worth_a_mark);
        let label = |at| labels.iter().copied().find(|label| label.cell() == at);
        let numbers = numbers.iter().map(|&at| (at, Role::Number(label(at))));
        Self {
            reason: numbers.chain(mines.map(|at| (at, Role::KnownMine))).collect(),
            pattern: hint.pattern().map(|pattern| (pattern, hint.form())),
            ..Self::default()
        }
    }

    /// The whole of `hint`, on a board that shows `tile`.
    pub(super) fn of_hint(hint: &Hint, tile: impl Fn(Coord) -> Tile) -> Self {
        let mut highlight = Self::of_numbers(hint, &tile);
        // A cell with two roles keeps the later one.
        for (cells, role) in [
            (hint.related_cells(), Role::Undecided),
            (hint.safe_cells(), Role::Safe),
            (hint.mine_cells(), Role::Mine),
        ] {
            // A finished game has shown what some of them are.
            let is_covered = |&at: &Coord| tile(at).can_be_probed() || tile(at) == Tile::Flag;
            highlight.reason.extend(cells.into_iter().filter(is_covered).map(|at| (at, role)));
        }
        Self { target: Some((hint.cell(), hint.kind())), ..highlight }
    }

    /// The wrong answer, the mines that show it wrong, and the number that it breaks.
    pub(super) fn of_disproof(disproof: &Disproof) -> Self {
        let mines = disproof.mines.iter().map(|&at| (at, Role::KnownMine));
        let broken = Label::of_broken(disproof).map(|it| (it.cell(), Role::Number(Some(it))));
        let played = Some(disproof.claim.cell);
        Self { reason: mines.chain(broken).collect(), played, ..Self::default() }
    }

    /// The move that would have been better in the lost game in `view`, and the verdict's evidence.
    pub fn of_loss(postmortem: &Postmortem, view: View<'_>) -> Self {
        let better = match postmortem.judgement {
            poor @ Judgement::ForcedGuess { bot, .. } if poor.is_poor() => {
                bot.map(|at| (at, HintKind::Guess))
            }
            _ => postmortem.missed_cell().map(|at| (at, HintKind::Safe)),
        };
        // A crossed flag says that its cell was safe already.
        let target = better.filter(|&(at, _)| view.tile(at).can_be_probed());
        let reason = postmortem.evidence().map(|hint| Self::of_hint(hint, |at| view.tile(at)));
        Self { target, ..reason.unwrap_or_default() }
    }

    pub(super) fn of_tip(tip: &Tip, tile: impl Fn(Coord) -> Tile) -> Self {
        match tip {
            Tip::Hint(hint) => Self::of_hint(hint, tile),
            Tip::Partial(partial) => {
                let numbers = partial.numbers().map(|hint| Self::of_numbers(hint, tile));
                Self { area: partial.area(), ..numbers.unwrap_or_default() }
            }
            _ => Self { target: tip.target(), ..Self::default() },
        }
    }
}
