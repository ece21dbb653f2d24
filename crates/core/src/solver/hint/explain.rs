//! Finds the simplest reason for one of the cells that are known to be certain.

use rustc_hash::FxHashSet;

use super::proof::{Claim, Prover};
use super::{Clue, Count, Focus, Hint, HintKind, Reason, shapes};
use crate::job::Progress;
use crate::rules::Coord;
use crate::solver::Position;
use crate::solver::logic::{Deduction, KnownBoard, Spot, Status};

/// The certain cells that are tried in search of the shortest reason.
const MOST_TARGETS: usize = 48;
/// The most numbers that a reason is whittled down from.
const MOST_CLUES: usize = 150;

/// A cell this many steps from where the player is working is in sight.
const NEAR: usize = 3;

/// A certain cell and what it is. Lists of them are in reading order.
pub(crate) type Target = (Spot, Status);

/// The simplest hint about one of `targets`, citing as known the mines decided on `board`.
pub(crate) fn simplest(
    position: &Position,
    board: &KnownBoard,
    targets: &[Target],
    focus: Focus,
    progress: &Progress,
) -> Option<Hint> {
    if targets.is_empty() {
        return None;
    }
    let frame = board.frame();
    one_or_two_numbers(board, targets, focus)
        .or_else(|| easiest(board, targets, shapes::three_numbers(board, frame.spots()), focus))
        .or_else(|| {
            let mut nearest_first = targets.to_vec();
            nearest_first.sort_by_key(|&(spot, _)| distance(frame.coord(spot), focus));
            several_numbers(board, &nearest_first, &mut Prover::new(progress))
                .or_else(|| mine_count(position, board, &nearest_first, &mut Prover::new(progress)))
        })
}

/// As [`simplest`], but it may also cite mines that one number proves or, failing that, two.
pub(super) fn citing_unflagged_mines(
    position: &Position,
    mut board: KnownBoard,
    targets: &[Target],
    focus: Focus,
    progress: &Progress,
) -> Option<Hint> {
    for spot in board.frame().spots() {
        if let Some(deduction) = board.alone(spot) {
            decide_mines(&mut board, deduction, targets);
        }
    }
    if let Some(hint) = one_or_two_numbers(&board, targets, focus) {
        return Some(hint);
    }
    for spot in board.frame().spots() {
        let deductions: Vec<Deduction> = board.in_pairs(spot).collect();
        deductions.into_iter().for_each(|deduction| decide_mines(&mut board, deduction, targets));
    }
    simplest(position, &board, targets, focus, progress)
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

/// A deduction near the player, if there is one, comes before a simpler one far away.
fn one_or_two_numbers(board: &KnownBoard, targets: &[Target], focus: Focus) -> Option<Hint> {
    let frame = board.frame();
    let nearby = |near: Coord| {
        // A wall's first 2 can be this much further off than a cell that a pair inside it proves.
        let side = 2 * (NEAR + 3) + 1;
        let spots =
            || frame.size().patch_around(near, side, side).coords().map(|at| frame.spot(at));
        let is_near =
            |reason: &Reason| reason.conclusions().any(|it| it.cell.distance(near) <= NEAR);
        let is_settled = |clue: &Clue| board.alone(frame.spot(clue.at)).is_some();
        let singles = shapes::one_number(board, spots()).filter(is_near);
        easiest(board, targets, singles, focus).or_else(|| {
            let pairs = shapes::two_numbers(board, spots()).into_iter().filter(is_near);
            let pairs = pairs.filter(|pair| !pair.clues().iter().any(is_settled));
            easiest(board, targets, pairs, focus)
        })
    };
    focus
        .place()
        .and_then(nearby)
        .or_else(|| easiest(board, targets, shapes::one_number(board, frame.spots()), focus))
        .or_else(|| easiest(board, targets, shapes::two_numbers(board, frame.spots()), focus))
}

/// Of those about as near: a wall before a pair, and a safe cell before a mine, since both move
/// the game on; then the least to keep in mind.
fn easiest(
    board: &KnownBoard,
    targets: &[Target],
    reasons: impl IntoIterator<Item = Reason>,
    focus: Focus,
) -> Option<Hint> {
    let is_target = |claim: &Claim| is_among(targets, board.frame().spot(claim.cell));
    let hints = reasons.into_iter().filter_map(|reason| {
        let claims = reason.conclusions().filter(is_target);
        let claim = claims.min_by_key(|claim| (claim.is_mine, distance(claim.cell, focus)))?;
        Some(Hint::proven(claim, reason))
    });
    hints.min_by_key(|hint| {
        let covered = hint.reason.clues().iter().map(|clue| clue.cells.len() + clue.known.len());
        let distance = distance(hint.cell, focus);
        let is_wall = matches!(hint.reason, Reason::Wall(_));
        let is_mine = hint.kind == HintKind::Mine;
        let is_taught = hint.pattern().map(Focus::Pattern) == Some(focus);
        (
            !is_taught,
            distance / (NEAR + 1),
            !is_wall,
            is_mine,
            hint.pattern(),
            distance,
            covered.sum::<usize>(),
        )
    })
}

impl Focus {
    fn place(self) -> Option<Coord> {
        if let Self::Near(place) = self { Some(place) } else { None }
    }
}

fn distance(cell: Coord, focus: Focus) -> usize {
    focus.place().map_or(0, |place| place.distance(cell))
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
        Self::new(claim.cell, claim.kind(), reason)
    }
}
