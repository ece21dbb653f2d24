//! The verdict on a map, and mending one.

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{FirstProbe, Layout, Level};
use buscaminas_core::solver::{Difficulty, Fairness, find_start, make_solvable, verdict};

use crate::support::{cell, layout, small_boards, spec, undecidable};

fn moved(before: &Layout, after: &Layout) -> usize {
    assert_eq!(before.mines(), after.mines());
    before.mine_cells().filter(|&at| !after.is_mine(at)).count()
}

#[test]
fn a_verdict_leaves_undecided_exactly_what_the_probabilities_do() {
    let expert =
        |seed| (FirstProbe::Opening.deal(Level::Expert.spec(), cell(8, 8), seed), cell(8, 8));
    for (layout, start) in small_boards(1500).chain((0..30).map(expert)) {
        let (verdict, expected) =
            (verdict(&layout, start, &Progress::default()), undecidable(&layout, start));
        assert_eq!(verdict.undecided(), expected, "{layout:?} from {start}");
        assert_eq!(verdict.is_solvable(), expected.is_empty());
        assert_eq!(verdict.fairness() == Fairness::NeedsGuess, !expected.is_empty());
    }
}

#[test]
fn difficulty_is_the_hardest_deduction_needed() {
    let difficulty = |rows| verdict(&layout(rows), cell(1, 1), &Progress::default()).difficulty();
    assert_eq!(difficulty("... ... ..*"), Some(Difficulty::Easy));
    assert_eq!(difficulty("... ... *.*"), Some(Difficulty::Medium));
    assert_eq!(difficulty("..*."), Some(Difficulty::Tricky));
}

#[test]
fn a_start_on_a_mine_or_off_the_board_is_bad() {
    for start in [cell(1, 3), cell(2, 1)] {
        let verdict = verdict(&layout("..*"), start, &Progress::default());
        assert_eq!(verdict.fairness(), Fairness::BadStart);
    }
}

#[test]
fn a_verdict_that_was_cut_short_claims_nothing() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(verdict(&layout("...* ...."), cell(1, 1), &progress).fairness(), Fairness::Unknown);
}

#[test]
fn a_start_cell_is_found_whenever_there_is_one() {
    for (layout, _) in small_boards(200) {
        let works = |at| !layout.is_mine(at) && undecidable(&layout, at).is_empty();
        match find_start(&layout, &Progress::default()) {
            Some(start) => assert!(works(start)),
            None => assert!(!layout.size().coords().any(works), "{layout:?}"),
        }
    }
}

#[test]
fn mending_leaves_a_solvable_map_alone() {
    let fair = layout("... ... *.*");
    let mended = make_solvable(&fair, Some(cell(1, 1)), 0, &Progress::default());
    assert_eq!(mended, Some((fair, cell(1, 1))));
}

#[test]
fn mending_keeps_the_start_cell_and_moves_few_mines() {
    let (start, mut total) = (cell(8, 8), 0);
    for seed in 0..4 {
        let before = FirstProbe::Risky.deal(Level::Expert.spec(), start, seed);
        let (after, kept) =
            make_solvable(&before, Some(start), seed, &Progress::default()).unwrap();
        assert_eq!((kept, undecidable(&after, start)), (start, vec![]));
        total += moved(&before, &after);
    }
    assert!(total <= 12, "{total} mines moved on four boards");
}

#[test]
fn a_coin_toss_is_mended_by_moving_one_mine() {
    let before = layout("..*.* ..*.. ....* ..... *...*");
    assert_ne!(undecidable(&before, cell(3, 1)), []);
    let (after, start) = make_solvable(&before, Some(cell(3, 1)), 0, &Progress::default()).unwrap();
    assert_eq!((moved(&before, &after), undecidable(&after, start)), (1, vec![]));
}

#[test]
fn a_map_too_large_to_nudge_is_mended_all_the_same() {
    let before = FirstProbe::Risky.deal(spec(300, 300, 9000), cell(1, 1), 0);
    let start = before.mine_cells().next();
    let (after, start) = make_solvable(&before, start, 0, &Progress::default()).unwrap();
    assert!(verdict(&after, start, &Progress::default()).is_solvable());
    assert!(moved(&before, &after) < 90);
}

#[test]
fn a_map_that_cannot_be_mended_is_refused() {
    for rows in ["*. ..", "** **"] {
        assert_eq!(make_solvable(&layout(rows), None, 0, &Progress::default()), None);
    }
}
