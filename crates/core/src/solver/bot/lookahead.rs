//! Scores a guess by the positions that it can lead to.
//!
//! A guess's score is in proportion to its chance of winning: over each number that the cell can
//! show, the chance of that number times the worth of the position that it leaves.

use arrayvec::ArrayVec;

use super::outlook::Outlook;
use super::pocket::pockets;
use super::what_if::{Budget, Counted, WhatIf};
use crate::solver::odds::Spot;

/// A mine in a 50/50 to come would lose half the games anyway, so its risk is partly forgiven.
const POCKET: f64 = 0.37;
/// The cost of starting afresh, away from the numbers already open.
const FRESH_START: f64 = 0.013;
/// The cost of each unknown neighbour: a number says less about each of many.
const NEIGHBOUR: f64 = 0.0024;
/// The worth of each unit of surprise, in nats, in the number shown.
const SURPRISE: f64 = 0.011;

/// Cells that start further than this behind the best are not tried.
const MARGIN: f64 = 0.1;
/// The worth assumed for the numbers not yet tried, in deciding whether a guess can still win.
const OPTIMISM: f64 = 1.025;
/// Numbers whose chances add up to less than this are taken to be like those already tried.
const RARE: f64 = 0.004;

/// How many cells are tried for this move, and for the move after it.
const BREADTH: [usize; 2] = [24, 4];
/// A second look is given to this many guesses, if they score within [`CLOSE`] of the best.
const FINALISTS: usize = 4;
const CLOSE: f64 = 0.02;
/// A second look plays on from a position with no more leads than this.
const FEW_LEADS: usize = 2;
/// The weight of a second look against the first.
const TRUST: f64 = 0.8;

/// How many moves a guess is followed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Depth {
    OneMove,
    /// The closest guesses get a second look, which plays one more move.
    TwoMoves,
}

#[derive(Clone, Copy, Debug)]
struct Guess {
    spot: Spot,
    safety: f64,
    /// The part of the score that does not depend on the number shown.
    bonus: f64,
}

/// The best guess among those tried within the budget. No cell of `now` may be certain.
pub(super) fn best_guess(
    now: Counted,
    depth: Depth,
    [first, second]: &mut [WhatIf; 2],
    budget: &mut Budget,
) -> Option<Spot> {
    let close = if depth == Depth::TwoMoves { CLOSE } else { 0.0 };
    let finalists = rank(now, BREADTH[0], close, first, budget);
    let mut best = (finalists.first()?.0.spot, 0.0);
    if depth == Depth::TwoMoves && finalists.len() > 1 {
        for &(guess, _) in finalists.iter().take(FINALISTS) {
            let worth = |then: Counted, budget: &mut Budget| second_look(now, then, second, budget);
            let Some(score) = guess.score(now, best.1, first, budget, worth) else { break };
            if score > best.1 {
                best = (guess.spot, score);
            }
        }
    }
    Some(best.0)
}

/// The guesses that score within `close` of the best, best first, with their scores.
fn rank(
    now: Counted,
    breadth: usize,
    close: f64,
    what_if: &mut WhatIf,
    budget: &mut Budget,
) -> Vec<(Guess, f64)> {
    let candidates = candidates(now, what_if, budget);
    let floor = candidates.first().map_or(0.0, |guess| guess.promise() - MARGIN);
    let (mut scored, mut best) = (Vec::new(), 0.0);
    for guess in candidates.into_iter().take(breadth) {
        // While every cell tried tells nothing, and so scores about half, look past the margin.
        if guess.promise() < floor && best > floor * 0.6 {
            break;
        }
        let worth = |then: Counted, _: &mut Budget| Some(Outlook::new(now, then).worth);
        let Some(score) = guess.score(now, best - close, what_if, budget, worth) else {
            // If none was scored in time, the most promising stands.
            scored.push((guess, 0.0));
            break;
        };
        best = score.max(best);
        scored.push((guess, score));
    }
    scored.retain(|&(_, score)| score >= best - close);
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    // Guesses that score exactly alike mirror one another.
    scored.dedup_by_key(|&mut (_, score)| score);
    scored
}

/// The unknown cells that are worth trying, the most promising first.
fn candidates(now: Counted, what_if: &mut WhatIf, budget: &mut Budget) -> Vec<Guess> {
    let Counted { field, counter } = now;
    let pockets = pockets(now, what_if, budget);
    let mut seen_in_open_sea = [false; 9];
    let mut guesses = Vec::new();
    for spot in field.unknown() {
        let (neighbours, at_sea) = (field.unknown_count(spot), !counter.is_frontier(spot));
        // Far from every number, cells with as many neighbours are alike: one stands for all.
        let in_open_sea = at_sea
            && pockets[spot] < 0.05
            && !field.unknown_neighbours(spot).any(|other| counter.is_frontier(other));
        if in_open_sea && std::mem::replace(&mut seen_in_open_sea[usize::from(neighbours)], true) {
            continue;
        }
        let safety = 1.0 - counter.chance(spot);
        let cost = NEIGHBOUR * f64::from(neighbours) + if at_sea { FRESH_START } else { 0.0 };
        guesses.push(Guess { spot, safety, bonus: POCKET * pockets[spot] - safety * cost });
    }
    guesses.sort_by(|a, b| b.promise().total_cmp(&a.promise()));
    guesses
}

/// The worth of `then`: mostly how it looks after its own best move.
fn second_look(
    now: Counted,
    then: Counted,
    what_if: &mut WhatIf,
    budget: &mut Budget,
) -> Option<f64> {
    let outlook = Outlook::new(now, then);
    if outlook.leads > FEW_LEADS || then.field.unknown_cells() == 0 {
        return Some(outlook.worth);
    }
    let played_on = match outlook.best_lead {
        Some(spot) => {
            let worth = |after: Counted, _: &mut Budget| Some(Outlook::new(now, after).worth);
            Guess { spot, safety: 1.0, bonus: 0.0 }.score(then, 0.0, what_if, budget, worth)?
        }
        None => rank(then, BREADTH[1], 0.0, what_if, budget).first()?.1.max(0.5),
    };
    Some(TRUST * played_on + (1.0 - TRUST) * outlook.worth)
}

impl Guess {
    /// The score if every number left an ordinary position.
    fn promise(self) -> f64 {
        self.safety + self.bonus
    }

    /// The score, where `worth` judges each position that can follow; or 0 as soon as it is
    /// unlikely to pass `to_beat`. `None` once the budget is spent.
    fn score(
        self,
        now: Counted,
        to_beat: f64,
        what_if: &mut WhatIf,
        budget: &mut Budget,
        mut worth: impl FnMut(Counted, &mut Budget) -> Option<f64>,
    ) -> Option<f64> {
        let (mut sum, mut untried, mut outcomes) = (0.0, self.safety, 0);
        for number in likely_numbers(now, self.spot) {
            if self.bonus + sum + untried * OPTIMISM < to_beat {
                return Some(0.0);
            }
            let chance = what_if.shows(now, self.spot, number, budget)?;
            if chance > 0.0 {
                let surprise = (self.safety / chance).ln();
                sum += chance * (worth(what_if.then(), budget)? + SURPRISE * surprise);
                (untried, outcomes) = (untried - chance, outcomes + 1);
            }
            if untried < self.safety * if outcomes > 1 { RARE } else { 1e-9 } {
                break;
            }
        }
        let score = self.bonus + sum * self.safety / (self.safety - untried);
        // A guess that can show only one number tells nothing, so it can always wait.
        Some(if outcomes == 1 && self.safety < 1.0 { score / 2.0 } else { score })
    }
}

/// The numbers that `spot` might show, nearest to the expected one first.
fn likely_numbers(Counted { field, counter }: Counted, spot: Spot) -> impl Iterator<Item = u8> {
    let expected: f64 = field.unknown_neighbours(spot).map(|other| counter.chance(other)).sum();
    let distance = |&mines: &u8| (f64::from(mines) - expected).abs();
    let mut unknown_mines: ArrayVec<u8, 9> = (0..=field.unknown_count(spot)).collect();
    unknown_mines.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    unknown_mines.into_iter().map(move |mines| mines + field.mines_around(spot))
}
