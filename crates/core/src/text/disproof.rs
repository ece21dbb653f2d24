//! Words for what is wrong with a claim.

use super::{Label, Naming, Say, Text, capitalised};
use crate::solver::{Disproof, Flaw, Limit};
use crate::tr;

impl Say for Disproof {
    fn say(&self, text: Text) -> String {
        let is_marked = text.naming == Naming::Marks;
        let (count, at) = (self.mines.len(), self.claim.cell);
        let cell = if is_marked { tr!(text, "disproof-that-cell") } else { at.to_string() };
        let name = |limit| match (limit, Label::of_broken(self)) {
            (_, Some(label)) if text.naming != Naming::Coordinates => label.to_string(),
            (Limit::Number(at, number), _) => tr!(text, "hint-clue", number = number, at = at),
            (Limit::Total(total), _) => tr!(text, "disproof-total", total = total),
        };
        let kind = if self.claim.is_mine { "mine" } else { "safe" };
        capitalised(&match self.flaw {
            Flaw::TooMany(Limit::Number(_, 0)) if self.is_direct && is_marked => {
                tr!(text, "disproof-beside-empty", cell = cell)
            }
            Flaw::TooMany(limit) if self.is_direct => {
                tr!(text, "disproof-too-many", cell = cell, limit = name(limit))
            }
            Flaw::TooFew(limit) if self.is_direct => {
                tr!(text, "disproof-too-few", cell = cell, limit = name(limit))
            }
            Flaw::TooMany(limit) => {
                tr!(text, "disproof-then-too-many", kind = kind, cell = cell, limit = name(limit))
            }
            Flaw::TooFew(limit) => {
                tr!(text, "disproof-then-too-few", kind = kind, cell = cell, limit = name(limit))
            }
            Flaw::Unproven if is_marked => tr!(text, "disproof-layout-marked", count = count),
            Flaw::Unproven => {
                tr!(
                    text,
                    "disproof-layout",
                    cell = cell,
                    count = count,
                    mines = text.list(&self.mines)
                )
            }
        })
    }
}
