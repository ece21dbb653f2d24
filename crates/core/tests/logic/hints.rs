//! Hints are sound, complete in their reasons, and enough to clear a board.

use std::collections::BTreeSet;
use std::path::Path;

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Coord, Dice, FirstProbe, Layout, Level};
use buscaminas_core::solver::{
    Focus, Hint, HintKind, Knowledge, Pattern, Technique, hint, no_guess, probabilities, safe_move,
};
use buscaminas_core::store::read_position;

use crate::support::{Table, cell, small_boards, spec, undecidable};

/// Whether `numbers`, the hint's known mines and, if it cites it, the total force its conclusion.
/// It tries every placement of mines around those numbers.
fn is_forced(table: &Table, hint: &Hint, numbers: &[Coord]) -> bool {
    let (size, known) = (table.numbers.size(), hint.known_mines());
    let unknown: Vec<Coord> = table.covered().filter(|at| !known.contains(at)).collect();
    let touches = |at: Coord| numbers.iter().any(|&number| number.distance(at) == 1);
    let (near, far): (Vec<Coord>, Vec<Coord>) =
        unknown.iter().partition(|&&at| at == hint.cell() || touches(at));
    let bits = |keep: &dyn Fn(Coord) -> bool| -> u32 {
        near.iter().enumerate().map(|(bit, &at)| u32::from(keep(at)) << bit).sum()
    };
    let rule = |&number: &Coord| {
        let found = size.neighbours(number).filter(|at| known.contains(at)).count() as u32;
        let shown = table.numbers[number].expect("a hint cites open numbers");
        (bits(&|at| at.distance(number) == 1), u32::from(shown) - found)
    };
    let rules: Vec<(u32, u32)> = numbers.iter().map(rule).collect();
    let target = bits(&|at| at == hint.cell());
    let fits_total = |placed: usize| {
        hint.technique() != Some(Technique::MineCount)
            || (placed..=placed + far.len()).contains(&(table.mines - known.len()))
    };
    (0..1u32 << near.len())
        .filter(|mines| rules.iter().all(|&(cells, need)| (mines & cells).count_ones() == need))
        .filter(|mines| fits_total(mines.count_ones() as usize))
        .all(|mines| (mines & target != 0) == (hint.kind() == HintKind::Mine))
}

fn check_reason(table: &Table, hint: &Hint) {
    let position = table.position();
    let odds = probabilities(&position, &Progress::default()).expect("a real board");
    assert!(hint.known_mines().iter().all(|&at| odds.is_mine(at)), "{position}{hint:?}");
    assert!(hint.safe_cells().iter().all(|&at| odds.is_safe(at)), "{position}{hint:?}");
    assert!(hint.mine_cells().iter().all(|&at| odds.is_mine(at)), "{position}{hint:?}");
    let numbers = hint.numbers();
    assert!(is_forced(table, hint, &numbers), "{position}{hint:?}");
    // A wall cites all its numbers, and some of its cells follow from fewer.
    let is_wall = matches!(hint.pattern(), Some(Pattern::OneTwoOne | Pattern::OneTwoTwoOne));
    for spare in numbers.iter().filter(|_| !is_wall) {
        let fewer: Vec<Coord> = numbers.iter().copied().filter(|at| at != spare).collect();
        assert!(!is_forced(table, hint, &fewer), "{spare} is not needed\n{position}{hint:?}");
    }
}

/// Does as the hints say until they have to guess, showing each to `watch`.
fn follow(table: &mut Table, layout: &Layout, mut watch: impl FnMut(&Table, &Hint)) {
    while let Some(hint) = table.hint().filter(|hint| hint.kind() != HintKind::Guess) {
        watch(table, &hint);
        let at = hint.cell();
        assert_eq!(table.numbers[at], None);
        if hint.kind() == HintKind::Mine || hint.is_wrong_flag() {
            assert_eq!(
                (layout.is_mine(at), table.flags[at]),
                (!hint.is_wrong_flag(), hint.is_wrong_flag())
            );
            table.flags[at] = !table.flags[at];
        } else {
            assert!(!table.flags[at]);
            table.probe(layout, at);
        }
    }
}

fn scatter_flags(table: &mut Table, seed: u64) {
    let mut dice = Dice::new(seed);
    for at in table.covered().collect::<Vec<_>>() {
        table.flags[at] = dice.below(4) == 0;
    }
}

#[test]
fn the_cited_facts_alone_force_each_hint_and_no_number_is_spare() {
    let mut seen = BTreeSet::new();
    for (seed, (layout, start)) in (0..).zip(small_boards(400)) {
        let mut table = Table::starting(&layout, start);
        if seed % 3 == 0 {
            scatter_flags(&mut table, seed);
        }
        follow(&mut table, &layout, |table, hint| {
            check_reason(table, hint);
            seen.insert((hint.technique(), hint.kind() == HintKind::Mine));
        });
        let stuck = undecidable(&layout, start);
        assert!(table.covered().all(|at| layout.is_mine(at) || stuck.contains(&at)));
    }
    assert_eq!(seen.len(), 8, "each technique proves both a mine and a safe cell: {seen:?}");
}

#[test]
fn a_safe_move_is_named_with_a_full_reason_whenever_there_is_one() {
    for (layout, start) in small_boards(150) {
        let mut table = Table::starting(&layout, start);
        while let Some(hint) = safe_move(&table.position(), &Progress::default()) {
            assert_eq!(hint.kind(), HintKind::Safe);
            check_reason(&table, &hint);
            table.probe(&layout, hint.cell());
        }
        let stuck = undecidable(&layout, start);
        assert!(table.covered().all(|at| layout.is_mine(at) || stuck.contains(&at)));
    }
}

#[test]
fn every_proven_mine_is_explained_with_a_full_reason_and_no_other_cell_is() {
    let (progress, mut seen) = (&Progress::default(), BTreeSet::new());
    for (layout, start) in small_boards(60) {
        let mut table = Table::starting(&layout, start);
        while let Some(next) = safe_move(&table.position(), progress) {
            let knowledge = Knowledge::from(table.position());
            let odds = knowledge.probabilities(progress).unwrap();
            for at in layout.mine_cells() {
                let proof = knowledge.proven_mine(&[at], progress);
                assert_eq!(proof.as_ref().map(Hint::cell), odds.is_mine(at).then_some(at));
                proof.iter().for_each(|proof| check_reason(&table, proof));
                seen.extend(proof.and_then(|proof| proof.technique()));
            }
            table.probe(&layout, next.cell());
        }
    }
    assert_eq!(seen.len(), 4, "each technique explains some mine: {seen:?}");
}

#[test]
fn following_hints_clears_a_no_guess_board_whatever_flags_it_starts_with() {
    for (seed, spec) in (0..).zip([Level::Beginner.spec(), Level::Expert.spec(), spec(12, 12, 55)])
    {
        let layout = no_guess(spec, cell(2, 3), seed, &Progress::default()).unwrap();
        let mut table = Table::starting(&layout, cell(2, 3));
        scatter_flags(&mut table, seed);
        follow(&mut table, &layout, |_, _| {});
        assert!(table.is_cleared());
        assert!(table.hint().is_none());
    }
}

#[test]
fn a_deduction_near_the_player_comes_before_a_simpler_one_far_away() {
    let table = Table::showing("1.1.........0. 1.............", 2);
    let knowledge = Knowledge::from(table.position());
    let pattern = |focus| {
        knowledge.hint(&table.flags, focus, &Progress::default()).unwrap().unwrap().pattern()
    };
    assert_eq!(pattern(Focus::Anywhere), Some(Pattern::AllSafe));
    assert_eq!(pattern(Focus::Near(cell(1, 12))), Some(Pattern::AllSafe));
    assert_eq!(pattern(Focus::Near(cell(1, 2))), Some(Pattern::Hole));
}

#[test]
fn a_flag_that_nothing_proves_is_not_believed() {
    let hint = Table::showing("1+ 1.", 1).hint().unwrap();
    assert_eq!(hint.kind(), HintKind::Guess);
}

#[test]
fn an_impossible_position_is_an_error_on_small_and_large_boards() {
    for width in [4, 1000] {
        let rows = [format!("02{}", ".".repeat(width - 2)), "0".repeat(width)].join(" ");
        let table = Table::showing(&[rows.as_str(); 6].join(" "), 6);
        let progress = Progress::default();
        assert!(hint(&table.position(), &table.flags, FirstProbe::Safe, &progress).is_err());
        assert!(safe_move(&table.position(), &progress).is_none());
    }
}

#[test]
fn a_large_board_gets_its_simplest_hint() {
    let layout = Layout::with_mines(spec(120, 120, 1).size(), [cell(1, 1)]);
    let hint = Table::starting(&layout, cell(120, 120)).hint().unwrap();
    assert_eq!((hint.cell(), hint.numbers()), (cell(119, 119), vec![cell(120, 120)]));
}

#[test]
#[ignore = "needs ../shared/positions"]
fn the_reference_positions_get_a_safe_move_exactly_when_they_have_one() {
    const BY_TOTAL_ONLY: [&str; 3] = ["expert-55.txt", "expert-57.txt", "expert-59.txt"];
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/positions");
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        files.filter(|file| file.extension().is_some_and(|it| it == "txt")).collect();
    assert_eq!(files.len(), 90);
    for file in files {
        let (position, _) = read_position(&file).unwrap();
        let odds = probabilities(&position, &Progress::default()).unwrap();
        let found = safe_move(&position, &Progress::default());
        let has_one = position.size().coords().any(|at| odds.is_safe(at));
        assert_eq!(found.as_ref().map(|hint| odds.is_safe(hint.cell())), has_one.then_some(true));
        let by_total = found.as_ref().and_then(Hint::technique) == Some(Technique::MineCount);
        if file.to_string_lossy().contains("expert-") {
            let expected = BY_TOTAL_ONLY.iter().any(|name| file.ends_with(name));
            assert_eq!(by_total, expected, "{}", file.display());
        }
    }
}
