//! Words for the first steps of a hint, which hold its answer back.

use super::Teacher;
use crate::rules::Patch;
use crate::solver::{Hint, Motive, Reason};
use crate::text::Text;
use crate::tr;

impl Text {
    pub(crate) fn hint_must_guess(self, hint: &Hint) -> String {
        let news = match hint.reason() {
            Reason::Advice(advice) if advice.motive == Motive::Estimate => tr!(self, "tip-tangled"),
            _ => tr!(self, "tip-must-guess"),
        };
        format!("{news} {}", tr!(self, "hint-next-guess"))
    }

    pub(crate) fn hint_area(self, hint: &Hint, area: Patch) -> String {
        let (rows, cols) = (area.rows(), area.cols());
        let (top, left) = (rows.start + 1, cols.start + 1);
        let place = Teacher { text: self, hint }.either(
            tr!(self, "hint-area", top = top, bottom = rows.end, left = left, right = cols.end),
            tr!(self, "hint-area-marked"),
        );
        let news = match hint.is_wrong_flag() {
            true => tr!(self, "hint-flag-in", place = place),
            false => tr!(self, "hint-move-in", place = place),
        };
        format!("{news} {}", tr!(self, "hint-next-numbers"))
    }

    pub(crate) fn hint_numbers(self, hint: &Hint) -> String {
        let (teacher, clues) = (Teacher { text: self, hint }, hint.reason().clues());
        let look = match hint.reason() {
            Reason::MineCount(..) if clues.is_empty() => tr!(self, "hint-look-total"),
            Reason::MineCount(..) => tr!(self, "hint-look-both", clues = teacher.names(clues)),
            _ => tr!(self, "hint-look", clues = teacher.names(clues)),
        };
        let sentences = [Some(look), teacher.pattern(), Some(tr!(self, "hint-next-answer"))];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
