//! Words for the deductions that have no shape: long chains, and the total of mines.

use super::Teacher;
use crate::solver::{Clue, Count, Refutation};
use crate::tr;

/// A longer chain of steps is harder to follow than the bare claim.
const LONGEST_CHAIN: usize = 6;

impl Teacher<'_> {
    pub(super) fn several_numbers(
        self,
        clues: &[Clue],
        refutation: Option<&Refutation>,
    ) -> Vec<String> {
        let (text, cell, kind) = (self.text, self.target(), self.kind());
        let Some(refutation) = refutation.filter(|it| it.steps.len() <= LONGEST_CHAIN) else {
            let clues = self.names(clues);
            return vec![tr!(text, "hint-several", clues = clues, cell = cell, kind = kind)];
        };
        let steps = refutation.steps.iter().map(|step| {
            let (clue, cells) = (&self.name(&clues[step.clue]), text.list(&step.cells));
            let count = step.cells.len();
            if step.are_mines {
                self.either(
                    tr!(text, "hint-step-mines", clue = clue, count = count, cells = cells),
                    tr!(text, "hint-step-mines-marked", clue = clue),
                )
            } else {
                self.either(
                    tr!(text, "hint-step-safe", clue = clue, count = count, cells = cells),
                    tr!(text, "hint-step-safe-marked", clue = clue),
                )
            }
        });
        let clue = self.name(&clues[refutation.broken]);
        let contradiction = if refutation.is_overfull {
            tr!(text, "hint-too-many", clue = clue, cell = &cell, kind = kind)
        } else {
            tr!(text, "hint-too-few", clue = clue, cell = &cell, kind = kind)
        };
        let supposition = tr!(text, "hint-suppose", cell = cell, kind = kind);
        [supposition].into_iter().chain(steps).chain([contradiction]).collect()
    }

    pub(super) fn mine_count(self, count: &Count, clues: &[Clue]) -> Vec<String> {
        let (text, cell, kind, left) = (self.text, self.target(), self.kind(), count.missing());
        if left == 0 {
            return vec![tr!(text, "hint-count-none-left", total = count.total, cell = cell)];
        }
        let (names, numbers) = (self.names(clues), clues.len());
        let needed: usize = clues.iter().map(Clue::missing).sum();
        let touched: usize = clues.iter().map(|clue| clue.cells.len()).sum();
        // Numbers that share no cell, and do not touch the hint's, simply add up.
        let add_up = self.hint.related_cells().len() == touched;
        let conclusion = if clues.is_empty() {
            tr!(text, "hint-count-full", left = left, cell = cell)
        } else if add_up && self.is_mine() {
            let rest = count.cells - touched;
            tr!(
                text,
                "hint-count-rest",
                clues = names,
                numbers = numbers,
                needed = needed,
                rest = rest,
                cell = cell
            )
        } else if add_up {
            tr!(
                text,
                "hint-count-used-up",
                clues = names,
                numbers = numbers,
                left = left,
                cell = cell
            )
        } else {
            tr!(
                text,
                "hint-count-general",
                clues = names,
                numbers = numbers,
                left = left,
                cell = cell,
                kind = kind
            )
        };
        let known = count.known.len();
        let opening = tr!(text, "hint-count-left", known = known, total = count.total, left = left);
        vec![opening, conclusion]
    }
}
