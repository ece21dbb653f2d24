use buscaminas_core::job::Progress;
use buscaminas_core::rules::Coord;
use buscaminas_core::solver::{Knowledge, MoveKind, Position};
use proptest::prelude::*;

use crate::{brute, cancelled, position};

/// The kind of a probe at (`row`,`col`), counted from 1.
fn kind(position: Position, [row, col]: [usize; 2], progress: &Progress) -> MoveKind {
    let cells = [Coord::new(row - 1, col - 1)];
    Knowledge::from(position).assess(&cells, progress).expect("the position is possible").kind
}

proptest! {
    #![proptest_config(brute::seeded(600))]

    #[test]
    fn the_risk_and_the_kind_of_any_move_match_brute_force(
        position in brute::positions(10),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 1..4),
    ) {
        let (layouts, covered) = (brute::layouts(&position), brute::covered(&position));
        prop_assume!(!covered.is_empty());
        let risk = |cells: &[Coord]| {
            let is_fatal = |mines: &&Vec<Coord>| cells.iter().any(|at| mines.contains(at));
            layouts.iter().filter(is_fatal).count() as f64 / layouts.len() as f64
        };
        let cells: Vec<Coord> = picks.iter().map(|pick| *pick.get(&covered)).collect();
        let least = covered.iter().map(|&at| risk(&[at])).fold(1.0, f64::min);
        let is_toss = |&at: &Coord| risk(&[at]) == 0.0 || brute::is_sealed(at, &layouts, &position);
        let expected = match risk(&cells) {
            0.0 => MoveKind::Safe,
            1.0 => MoveKind::Fatal,
            risk if risk > least && cells.iter().all(is_toss) => MoveKind::FiftyFifty,
            _ if least == 0.0 => MoveKind::NeedlessGuess,
            _ => MoveKind::ForcedGuess,
        };
        let found = Knowledge::from(position.clone()).assess(&cells, &Progress::default())?;
        prop_assert_eq!(found.kind, expected, "{:?} in {}", cells, position);
        prop_assert!((found.risk - risk(&cells)).abs() < 1e-9);
        prop_assert!((found.least_risk - least).abs() < 1e-9);
    }
}

#[test]
fn a_fifty_fifty_is_forced_only_if_nothing_can_settle_it() {
    let kind = |rows, mines, at| kind(position(rows, mines), at, &Progress::default());
    assert_eq!(kind(".3.2. .3.2.", 3, [1, 1]), MoveKind::FiftyFifty);
    // Each safe cell of the last column touches both; on the next board it touches just one.
    assert_eq!(kind("1.. 1..", 1, [1, 2]), MoveKind::FiftyFifty);
    assert_eq!(kind(".1..", 1, [1, 1]), MoveKind::NeedlessGuess);
    // No number touches the first column: only the total says that it holds one mine.
    assert_eq!(kind("..20. ..20.", 3, [1, 1]), MoveKind::FiftyFifty);
}

#[test]
fn an_estimate_misses_no_cell_that_two_numbers_prove() {
    // A cancelled count gives up at once, as one does that runs out of steps.
    let corner = || position("11... ..... .....", 4);
    assert_eq!(kind(corner(), [3, 5], &cancelled()), MoveKind::NeedlessGuess);
    assert_eq!(kind(corner(), [2, 3], &cancelled()), MoveKind::Safe);
}
