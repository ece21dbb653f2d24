//! How hard a puzzle is, estimated from its deductions.

use crate::solver::{Form, Hint, Pattern};

/// For a pattern that shows only after a subtraction.
const REDUCED: u32 = 200;
/// For each known mine to subtract or count, and each covered cell to keep in mind.
const PER_KNOWN_MINE: u32 = 30;
const PER_CELL: u32 = 10;
/// For each number in a chain or a count, beyond the fewest that it takes.
const PER_EXTRA_NUMBER: u32 = 120;
/// For each step beside the hardest.
const PER_STEP: u32 = 30;
/// For each number that still touches an undecided cell, and so must be looked at.
const PER_LIVE_NUMBER: u32 = 10;
/// About what all but [`REDUCED`] add to a puzzle.
const USUAL_EXTRAS: u32 = 200;

/// The rating of a puzzle that takes these `steps`, and shows so many `live_numbers`.
pub(super) fn estimate(steps: &[Hint], live_numbers: usize) -> u32 {
    let hardest = steps.iter().filter_map(of_step).max().unwrap_or_default();
    hardest
        + points(steps.len().saturating_sub(1), PER_STEP)
        + points(live_numbers, PER_LIVE_NUMBER)
}

/// About what the puzzles of one kind are rated.
pub(super) fn usual(pattern: Pattern, form: Form) -> u32 {
    base(pattern, form) + USUAL_EXTRAS
}

fn of_step(step: &Hint) -> Option<u32> {
    let (pattern, clues) = (step.pattern()?, step.reason().clues());
    let extra_numbers = match pattern {
        Pattern::Chain => clues.len().saturating_sub(3),
        Pattern::Count => clues.len(),
        _ => 0,
    };
    let known_mines = clues.iter().map(|clue| clue.known.len()).max().unwrap_or_default();
    Some(
        base(pattern, step.form())
            + points(extra_numbers, PER_EXTRA_NUMBER)
            + points(known_mines, PER_KNOWN_MINE)
            + points(step.related_cells().len(), PER_CELL),
    )
}

fn base(pattern: Pattern, form: Form) -> u32 {
    let plain = match pattern {
        Pattern::AllMines => 300,
        Pattern::AllSafe => 400,
        Pattern::OneOne => 650,
        Pattern::OneTwoOne => 700,
        Pattern::OneTwo | Pattern::OneTwoTwoOne => 800,
        Pattern::Hole => 950,
        Pattern::Triangle | Pattern::Count => 1100,
        Pattern::Corner => 1250,
        Pattern::Chain => 1400,
    };
    plain + if form == Form::Reduced { REDUCED } else { 0 }
}

/// Past a dozen of anything, more of it makes a puzzle longer but no harder.
fn points(count: usize, each: u32) -> u32 {
    count.min(12) as u32 * each
}
