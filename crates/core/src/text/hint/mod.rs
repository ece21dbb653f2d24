//! Words for hints: the pattern's name, then a few short sentences from the facts to the conclusion.

mod names;
mod partial;
mod proofs;
mod shapes;

use super::{Naming, Say, Text, capitalised};
use crate::solver::{Hint, HintKind, Reason};
use crate::tr;

impl Say for Hint {
    fn say(&self, text: Text) -> String {
        let (mut before, mut after) = (None, None);
        if self.is_wrong_flag() && self.technique().is_some() {
            before = Some(match text.naming {
                Naming::Coordinates | Naming::Labels => {
                    tr!(text, "hint-wrong-flag", cell = self.cell())
                }
                Naming::Marks => tr!(text, "hint-wrong-flag-marked"),
            });
        } else if self.is_flagged() {
            after = Some(tr!(text, "hint-unflag-first"));
        } else if self.kind() == HintKind::Mine && self.safe_cells().is_empty() {
            after = Some(tr!(text, "hint-flag-it", count = self.mine_cells().len()));
        }
        before.into_iter().chain([reason(self, text)]).chain(after).collect::<Vec<_>>().join(" ")
    }
}

/// Why `hint` holds, with no word on what to do about it.
pub(super) fn reason(hint: &Hint, text: Text) -> String {
    let teacher = Teacher { text, hint };
    let start = hint.start().map(|cell| tr!(text, "hint-start-aside", cell = cell));
    let sentences = match hint.reason() {
        Reason::Start => vec![tr!(text, "hint-start", cell = hint.cell())],
        Reason::OneNumber(clue) => vec![teacher.one_number(clue)],
        Reason::Overlap(overlap) if overlap.shared_mines() == 0 => teacher.two_steps(overlap),
        Reason::Overlap(overlap) => teacher.after_known_mines(teacher.overlap(overlap)),
        Reason::Wall(wall) => teacher.after_known_mines(teacher.wall(wall)),
        Reason::SeveralNumbers(clues, steps) => {
            teacher.after_known_mines(teacher.several_numbers(clues, steps.as_ref()))
        }
        Reason::MineCount(count, clues) => teacher.mine_count(count, clues),
        Reason::Advice(advice) => vec![text.say(advice)],
    };
    let sentences = teacher.pattern().into_iter().chain(start).chain(sentences);
    sentences.map(|sentence| capitalised(&sentence)).collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy)]
struct Teacher<'a> {
    text: Text,
    hint: &'a Hint,
}

impl Teacher<'_> {
    fn pattern(self) -> Option<String> {
        let name = self.text.pattern_in_sentence(self.hint.pattern()?, self.hint.form());
        Some(tr!(self.text, "hint-pattern", name = name))
    }

    /// `sentences`, after what the known mines leave of the numbers, if they touch any.
    fn after_known_mines(self, sentences: Vec<String>) -> Vec<String> {
        let (text, known) = (self.text, self.hint.known_mines());
        let mut reduced: Vec<_> =
            self.hint.reason().clues().iter().filter(|clue| !clue.known.is_empty()).collect();
        reduced.sort_by_key(|clue| clue.at);
        let mines = self.known_mines(&known);
        let opening = match reduced.len() {
            0 => None,
            1..=4 => {
                let counts = reduced.iter().enumerate().map(|(place, clue)| {
                    let (name, left) = (self.name(clue), clue.missing());
                    tr!(text, "hint-counts-as", place = place, clue = name, left = left)
                });
                Some(tr!(text, "hint-reduce", mines = mines, counts = text.list(counts)))
            }
            _ => Some(tr!(text, "hint-reduce-many", mines = mines)),
        };
        opening.into_iter().chain(sentences).collect()
    }

    fn is_mine(self) -> bool {
        self.hint.kind() == HintKind::Mine
    }

    /// Selects the variant of a message.
    fn kind(self) -> &'static str {
        if self.is_mine() { "mine" } else { "safe" }
    }
}
