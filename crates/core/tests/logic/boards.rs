//! No-guess boards and the daily board.

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Coord, Dice, FirstProbe, Layout, Level, Spec};
use buscaminas_core::solver::{NoBoard, daily, no_guess};

use crate::support::{cell, spec, undecidable};

fn deal(spec: Spec, first: Coord, seed: u64) -> Result<Layout, NoBoard> {
    no_guess(spec, first, seed, &Progress::default())
}

#[test]
fn logic_clears_a_no_guess_board_from_any_first_probe() {
    let custom = [
        (1, 30, 6),
        (30, 1, 6),
        (2, 20, 10),
        (9, 9, 35),
        (16, 30, 170),
        (16, 30, 400),
        (40, 40, 520),
    ];
    let custom = custom.map(|(rows, cols, mines)| spec(rows, cols, mines));
    for spec in Level::ALL.map(Level::spec).into_iter().chain(custom) {
        let size = spec.size();
        for (seed, first) in (0..).zip([0, size.cols() / 2, size.cells() - 1]) {
            let first = size.coord(first);
            let layout = deal(spec, first, seed).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!((layout.size(), layout.mines()), (size, spec.mines()));
            assert!(layout.is_zero(first));
            assert_eq!(undecidable(&layout, first), [], "{spec:?} from {first}");
        }
    }
}

#[test]
fn a_level_takes_the_first_solvable_board_it_draws_however_hard() {
    let (spec, first) = (Level::Intermediate.spec(), cell(1, 1));
    let mut kept = 0;
    for seed in 0..150 {
        let drawn = FirstProbe::Opening.deal(spec, first, seed);
        let is_kept = deal(spec, first, seed).unwrap() == drawn;
        assert_eq!(is_kept, undecidable(&drawn, first).is_empty(), "seed {seed}");
        kept += usize::from(is_kept);
    }
    assert!((30..120).contains(&kept), "{kept} of the first draws were solvable");
}

#[test]
fn repaired_boards_have_no_bare_edges_or_bands() {
    let spec = spec(16, 30, 170);
    let (size, count) = (spec.size(), 40);
    let first = |seed| size.coord(seed as usize * 97 % size.cells());
    let boards: Vec<Layout> =
        (0..count).map(|seed| deal(spec, first(seed), seed).unwrap()).collect();
    let rows = (0..16).map(|row| size.coords().filter(|at| at.row() == row).collect::<Vec<_>>());
    let cols = (0..30).map(|col| size.coords().filter(|at| at.col() == col).collect());
    for line in rows.chain(cols) {
        let mines = boards.iter().flat_map(|board| line.iter().filter(|&&at| board.is_mine(at)));
        let density = mines.count() as f64 / (boards.len() * line.len()) as f64;
        assert!((density / spec.density() - 1.0).abs() < 0.25, "{density} along {line:?}");
    }
}

#[test]
fn a_seed_fixes_the_board() {
    for spec in [Level::Expert.spec(), spec(16, 30, 170)] {
        assert_eq!(deal(spec, cell(5, 5), 1), deal(spec, cell(5, 5), 1));
        assert_ne!(deal(spec, cell(5, 5), 1), deal(spec, cell(5, 5), 2));
    }
}

#[test]
fn a_board_with_one_safe_cell_is_dealt() {
    assert_eq!(deal(spec(5, 5, 24), cell(3, 3), 0).map(|layout| layout.mines()), Ok(24));
}

#[test]
fn a_request_that_cannot_be_met_is_refused() {
    let coin_toss = spec(2, 2, 1);
    assert_eq!(deal(coin_toss, cell(1, 1), 0), Err(NoBoard::NotFound(coin_toss)));
    assert_eq!(deal(coin_toss, cell(3, 1), 0), Err(NoBoard::OffBoard(coin_toss)));
}

#[test]
fn the_progress_bar_fills_only_as_the_search_runs_out() {
    let reached = |spec| {
        let progress = Progress::default();
        let is_dealt = no_guess(spec, cell(1, 1), 0, &progress).is_ok();
        (is_dealt, progress.fraction() > 0.9)
    };
    assert_eq!([spec(16, 30, 200), spec(2, 2, 1)].map(reached), [(true, false), (false, true)]);
}

#[test]
fn a_cancelled_search_deals_nothing() {
    let progress = Progress::default();
    progress.cancel();
    for spec in [Level::Expert.spec(), spec(200, 200, 12_000)] {
        assert_eq!(no_guess(spec, cell(1, 1), 0, &progress), Err(NoBoard::Cancelled));
    }
}

#[test]
fn the_daily_board_is_the_first_of_its_stream_that_complete_logic_clears() {
    let spec = Level::Intermediate.spec();
    for day in 1..=28 {
        let mut dice = Dice::new(20_270_200 + day);
        let start = spec.size().coord(dice.below(256) as usize);
        let mut stream =
            std::iter::repeat_with(|| FirstProbe::Opening.deal(spec, start, dice.seed()));
        let first = stream.find(|layout| undecidable(layout, start).is_empty()).unwrap();
        assert_eq!(daily(2027, 2, day as i8), (first, start));
    }
}

#[test]
fn the_daily_board_never_changes() {
    let (layout, start) = daily(2027, 1, 1);
    let bitmap: String = layout.to_bitmap().iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(
        (start.one_based(), bitmap.as_str()),
        ([16, 8], "1c04500120098240001210400190100010823000400801008120a005800c0020")
    );
}
