//! Finds the simplest reason for one of the cells that are known to be certain.

use rustc_hash::FxHashSet;

use super::proof::{Claim, Prover};
use super::{Clue, Count, Hint, HintKind, Reason};
use crate::job::Progress;
use crate::solver::Position;
use crate::solver::logic::{Deduction, KnownBoard, Spot, Status, Technique};

/// The certain cells that are tried in search of the shortest reason.
const MOST_TARGETS: usize = 48;
/// The most numbers that a reason is whittled down from.
const MOST_CLUES: usize = 150;

/// A certain cell and what it is. Lists of them are in reading order.
type Target = (Spot, Status);

/// The simplest hint about one of `targets`, citing as known the mines decided on `board`.
pub(super) fn simplest(
    position: &Position,
    board: &KnownBoard,
    targets: &[Target],
    progress: &Progress,
) -> Option<Hint> {
    if targets.is_empty() {
        return None;
    }
    one_or_two_numbers(board, targets)
        .or_else(|| several_numbers(board, targets, &mut Prover::new(progress)))
        .or_else(|| mine_count(position, board, targets, &mut Prover::new(progress)))
}

/// As [`simplest`], but it may also cite mines that one number proves or, failing that, two.
pub(super) fn citing_unflagged_mines(
    position: &Position,
    mut board: KnownBoard,
    targets: &[Target],
    progress: &Progress,
) -> Option<Hint> {
    for spot in board.frame().spots() {
        if let Some(deduction) = board.alone(spot) {
            decide_mines(&mut board, deduction, targets);
        }
    }
    if let Some(hint) = one_or_two_numbers(&board, targets) {
        return Some(hint);
    }
    for spot in board.frame().spots() {
        let deductions: Vec<Deduction> = board.in_pairs(spot).collect();
        deductions.into_iter().for_each(|deduction| decide_mines(&mut board, deduction, targets));
    }
    simplest(position, &board, targets, progress)
}

/// A mine among `targets` stays undecided, since it is what must be explained.
fn decide_mines(board: &mut KnownBoard, deduction: Deduction, targets: &[Target]) {
    for spot in board.frame().select(deduction.heavy, deduction.mines) {
        if board.is_undecided(spot) && !is_among(targets, spot) {
            board.decide(spot, Status::Mine);
        }
    }
}

fn is_among(targets: &[Target], spot: Spot) -> bool {
    targets.binary_search_by_key(&spot, |target| target.0).is_ok()
}

fn one_or_two_numbers(board: &KnownBoard, targets: &[Target]) -> Option<Hint> {
    let spots = || board.frame().spots();
    let (deduction, target) = easiest(board, targets, spots().filter_map(|spot| board.alone(spot)))
        .or_else(|| easiest(board, targets, spots().flat_map(|spot| board.in_pairs(spot))))?;
    let [heavy, light] = [deduction.heavy, deduction.light].map(|spot| Clue::new(board, spot));
    let reason = match deduction.technique() {
        Technique::OneNumber => Reason::OneNumber(heavy),
        _ => Reason::TwoNumbers([heavy, light]),
    };
    Some(Hint::proven(claim(board, target), reason))
}

/// A safe cell before a mine, since it moves the game on; then the fewest cells to keep in mind.
fn easiest(
    board: &KnownBoard,
    targets: &[Target],
    deductions: impl Iterator<Item = Deduction>,
) -> Option<(Deduction, Target)> {
    let is_target = |&(spot, _): &Target| is_among(targets, spot);
    let covered = |number| {
        let around = board.frame().around(number).into_iter();
        around
            .filter(|&near| matches!(board.status(near), Status::Undecided | Status::Mine))
            .count()
    };
    deductions
        .filter_map(|deduction| Some((deduction, board.conclusions(deduction).find(is_target)?)))
        .min_by_key(|&(deduction, (_, known))| {
            let is_subset = deduction.mines == 0 || deduction.safe == 0;
            (known == Status::Mine, !is_subset, covered(deduction.heavy) + covered(deduction.light))
        })
}

fn several_numbers(board: &KnownBoard, targets: &[Target], prover: &mut Prover) -> Option<Hint> {
    let beside_a_number = |&&(spot, _): &&Target| board.numbers_around(spot).next().is_some();
    let proofs = targets.iter().filter(beside_a_number).take(MOST_TARGETS).filter_map(|&target| {
        let claim = claim(board, target);
        let clues = nearest_that_prove(board, target, prover)?;
        Some((claim, prover.whittle(claim, clues, None)))
    });
    let (claim, clues) = proofs.min_by_key(|(claim, clues)| (clues.len(), claim.is_mine))?;
    let refutation = prover.refutation(claim, &clues);
    Some(Hint::proven(claim, Reason::SeveralNumbers(clues, refutation)))
}

/// Takes in ring after ring of the numbers linked to `target`, until they prove it.
pub(super) fn nearest_that_prove(
    board: &KnownBoard,
    target: Target,
    prover: &mut Prover,
) -> Option<Vec<Clue>> {
    let (mut clues, mut seen) = (Vec::new(), FxHashSet::default());
    let mut cells = vec![target.0];
    while clues.len() < MOST_CLUES && !prover.is_spent() {
        let numbers = cells.iter().flat_map(|&cell| board.numbers_around(cell));
        let ring: Vec<Spot> = numbers.filter(|&number| seen.insert(number)).collect();
        if ring.is_empty() {
            break;
        }
        clues.extend(ring.iter().map(|&number| Clue::new(board, number)));
        if prover.proves(claim(board, target), &clues, None) {
            return Some(clues);
        }
        cells = ring.iter().flat_map(|&number| board.undecided_around(number)).collect();
    }
    None
}

/// The total with every number proves any certain cell, so this reason is there to fall back on.
fn mine_count(
    position: &Position,
    board: &KnownBoard,
    targets: &[Target],
    prover: &mut Prover,
) -> Option<Hint> {
    let count = Count::new(position, board);
    let numbers = board.frame().spots().filter(|&spot| board.is_live(spot));
    let clues: Vec<Clue> = numbers.map(|spot| Clue::new(board, spot)).collect();
    let mut targets = targets.to_vec();
    // Cells away from the numbers have the plainest reasons.
    targets
        .sort_by_key(|&(spot, known)| (known == Status::Mine, board.numbers_around(spot).count()));
    let claims = targets.into_iter().map(|target| claim(board, target));
    let (claim, clues) = if clues.len() > MOST_CLUES {
        (claims.min_by_key(|claim| claim.is_mine)?, clues)
    } else {
        let whittle = |claim| (claim, prover.whittle(claim, clues.clone(), Some(&count)));
        claims.take(MOST_TARGETS).map(whittle).min_by_key(|(_, clues)| clues.len())?
    };
    Some(Hint::proven(claim, Reason::MineCount(count, clues)))
}

fn claim(board: &KnownBoard, (spot, known): Target) -> Claim {
    Claim { cell: board.frame().coord(spot), is_mine: known == Status::Mine }
}

impl Hint {
    fn proven(claim: Claim, reason: Reason) -> Self {
        let kind = if claim.is_mine { HintKind::Mine } else { HintKind::Safe };
        Self::new(claim.cell, kind, reason)
    }
}
