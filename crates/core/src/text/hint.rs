//! Words for hints: a few short sentences, from the facts to the conclusion.

use super::{Say, Text};
use crate::rules::Coord;
use crate::solver::{Clue, Count, Hint, HintKind, Reason, Refutation};
use crate::tr;

/// A longer list of numbers or mines is summed up rather than spelled out.
const LONGEST_LIST: usize = 10;
/// A longer chain of steps is harder to follow than the bare claim.
const LONGEST_CHAIN: usize = 6;

impl Say for Hint {
    fn say(&self, text: Text) -> String {
        let (mut before, mut after) = (None, None);
        if self.is_wrong_flag() && self.technique().is_some() {
            before = Some(tr!(text, "hint-wrong-flag", cell = self.cell()));
        } else if self.is_flagged() {
            after = Some(tr!(text, "hint-unflag-first"));
        } else if self.kind() == HintKind::Mine {
            after = Some(tr!(text, "hint-flag-it"));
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
        Reason::TwoNumbers([heavy, light]) => teacher.two_numbers(heavy, light),
        Reason::SeveralNumbers(clues, steps) => teacher.several_numbers(clues, steps.as_ref()),
        Reason::MineCount(count, clues) => teacher.mine_count(count, clues),
        Reason::Advice(advice) => vec![text.say(advice)],
    };
    start.into_iter().chain(sentences).collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy)]
struct Teacher<'a> {
    text: Text,
    hint: &'a Hint,
}

impl Teacher<'_> {
    fn one_number(self, clue: &Clue) -> String {
        let Self { text, hint } = self;
        let (clue_name, cell) = (self.name(clue), hint.cell());
        let (mines, known) = (text.list(&clue.known), clue.known.len());
        capitalised(&match (self.is_mine(), known) {
            (false, 0) => tr!(text, "hint-one-zero", clue = clue_name, cell = cell),
            (false, _) => {
                tr!(
                    text,
                    "hint-one-full",
                    clue = clue_name,
                    known = known,
                    mines = mines,
                    cell = cell
                )
            }
            (true, _) => {
                tr!(text, "hint-one-tight", clue = clue_name, count = clue.number, cell = cell)
            }
        })
    }

    fn two_numbers(self, heavy: &Clue, light: &Clue) -> Vec<String> {
        let Self { text, hint } = self;
        let (shared, own): (Vec<Coord>, Vec<Coord>) =
            heavy.cells.iter().partition(|at| light.cells.contains(at));
        let (heavy_name, light_name, cell) = (self.name(heavy), self.name(light), hint.cell());
        let (need, cells) = (light.missing(), shared.len());
        let premise = if need == 0 {
            tr!(text, "hint-two-none", light = light_name, cells = cells, heavy = &heavy_name)
        } else if self.is_mine() && cells == light.cells.len() {
            tr!(
                text,
                "hint-two-inside",
                inner = light_name,
                need = need,
                cells = cells,
                outer = &heavy_name
            )
        } else if self.is_mine() {
            tr!(
                text,
                "hint-two-at-most",
                light = light_name,
                need = need,
                cells = cells,
                heavy = &heavy_name
            )
        } else if own.is_empty() {
            tr!(
                text,
                "hint-two-inside",
                inner = heavy_name,
                need = need,
                cells = cells,
                outer = light_name
            )
        } else {
            tr!(
                text,
                "hint-two-at-least",
                heavy = heavy_name,
                wants = heavy.missing(),
                own = own.len(),
                light = light_name,
                need = need
            )
        };
        let conclusion = if self.is_mine() {
            tr!(text, "hint-two-mine", clue = self.name(heavy), own = own.len(), cell = cell)
        } else {
            tr!(text, "hint-two-safe", clue = self.name(light), cell = cell)
        };
        self.after_known_mines([premise, conclusion])
    }

    fn several_numbers(self, clues: &[Clue], refutation: Option<&Refutation>) -> Vec<String> {
        let Self { text, hint } = self;
        let (cell, kind) = (hint.cell(), self.kind());
        let Some(refutation) = refutation.filter(|it| it.steps.len() <= LONGEST_CHAIN) else {
            let claim =
                tr!(text, "hint-several", clues = self.names(clues), cell = cell, kind = kind);
            return self.after_known_mines([claim]);
        };
        let steps = refutation.steps.iter().map(|step| {
            let (clue, cells) = (self.name(&clues[step.clue]), text.list(&step.cells));
            let count = step.cells.len();
            if step.are_mines {
                tr!(text, "hint-step-mines", clue = clue, count = count, cells = cells)
            } else {
                tr!(text, "hint-step-safe", clue = clue, count = count, cells = cells)
            }
        });
        let clue = self.name(&clues[refutation.broken]);
        let contradiction = if refutation.is_overfull {
            tr!(text, "hint-too-many", clue = clue, cell = cell, kind = kind)
        } else {
            tr!(text, "hint-too-few", clue = clue, cell = cell, kind = kind)
        };
        let supposition = tr!(text, "hint-suppose", cell = cell, kind = kind);
        self.after_known_mines([supposition].into_iter().chain(steps).chain([contradiction]))
    }

    fn mine_count(self, count: &Count, clues: &[Clue]) -> Vec<String> {
        let Self { text, hint } = self;
        let (cell, left, kind) = (hint.cell(), count.missing(), self.kind());
        if left == 0 {
            return vec![tr!(text, "hint-count-none-left", total = count.total, cell = cell)];
        }
        let (names, numbers) = (self.names(clues), clues.len());
        let needed: usize = clues.iter().map(Clue::missing).sum();
        let touched: usize = clues.iter().map(|clue| clue.cells.len()).sum();
        // Numbers that share no cell, and do not touch the hint's, simply add up.
        let add_up = hint.related_cells().len() == touched;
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
        vec![opening, capitalised(&conclusion)]
    }

    /// `sentences`, after one that names the known mines if the reason counts on any.
    fn after_known_mines(self, sentences: impl IntoIterator<Item = String>) -> Vec<String> {
        let (text, known) = (self.text, self.hint.known_mines());
        let opening = match known.len() {
            0 => None,
            count @ ..=LONGEST_LIST => {
                Some(tr!(text, "hint-known", count = count, mines = text.list(known)))
            }
            count => Some(tr!(text, "hint-known-many", count = count)),
        };
        opening.into_iter().chain(sentences).map(|sentence| capitalised(&sentence)).collect()
    }

    fn name(self, clue: &Clue) -> String {
        tr!(self.text, "hint-clue", number = clue.number, at = clue.at)
    }

    fn names(self, clues: &[Clue]) -> String {
        match clues {
            [first, .., last] if clues.len() > LONGEST_LIST => {
                tr!(
                    self.text,
                    "hint-clues-many",
                    count = clues.len(),
                    first = first.at,
                    last = last.at
                )
            }
            _ => self.text.list(clues.iter().map(|clue| self.name(clue))),
        }
    }

    fn is_mine(self) -> bool {
        self.hint.kind() == HintKind::Mine
    }

    /// Selects the variant of a message.
    fn kind(self) -> &'static str {
        if self.is_mine() { "mine" } else { "safe" }
    }
}

/// A sentence may open with the name of a number, which is written for the middle of one.
fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
