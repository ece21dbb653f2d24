//! Boards of exactly one grade, and those whose mines crowd along the edges.

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Coord, FirstProbe, Layout, Level, Spec};
use buscaminas_core::solver::{Grade, NoBoard, graded, has_crowded_edges, no_guess, verdict};

use crate::support::{cell, spec};

fn deal(spec: Spec, first: Coord, grade: Grade, seed: u64) -> Result<Layout, NoBoard> {
    graded(spec, first, grade, seed, &Progress::default())
}

fn grade_of(layout: &Layout, first: Coord) -> Option<Grade> {
    verdict(layout, first, &Progress::default()).grade()
}

#[track_caller]
fn check(spec: Spec, first: Coord, grade: Grade, seed: u64) {
    let layout = deal(spec, first, grade, seed).unwrap();
    assert_eq!((layout.size(), layout.mines()), (spec.size(), spec.mines()));
    assert!(layout.is_zero(first));
    assert_eq!(grade_of(&layout, first), Some(grade), "{spec:?} from {first}");
}

#[test]
fn every_level_is_dealt_in_every_grade() {
    for spec in Level::ALL.map(Level::spec) {
        for (seed, grade) in (0..).zip(Grade::ALL) {
            check(spec, cell(5, 5), grade, seed);
        }
    }
}

#[test]
fn boards_that_no_draw_would_give_are_searched_for() {
    check(spec(8, 8, 10), cell(1, 1), Grade::Evil, 0);
    check(spec(5, 6, 17), cell(1, 1), Grade::Easy, 0);
    // Its patch has a rim, and must borrow mines.
    let (sparse, first) = (spec(24, 24, 8), cell(12, 12));
    check(sparse, first, Grade::Hard, 0);
}

#[test]
fn where_drawing_is_cheap_the_first_board_of_the_grade_is_taken() {
    let (spec, first) = (Level::Beginner.spec(), cell(1, 1));
    for seed in 0..100 {
        let drawn = FirstProbe::Opening.deal(spec, first, seed);
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
            let is_kept = deal(spec, first, grade, seed).unwrap() == drawn;
            assert_eq!(is_kept, grade_of(&drawn, first) == Some(grade), "seed {seed}");
        }
    }
}

#[test]
fn a_seed_fixes_a_board_that_is_searched_for() {
    let evil = |seed| deal(Level::Beginner.spec(), cell(5, 5), Grade::Evil, seed);
    assert_eq!(evil(3), evil(3));
    assert_ne!(evil(3), evil(4));
}

#[test]
fn an_impossible_grade_is_named_and_a_cancelled_search_deals_nothing() {
    let (tiny, first) = (spec(3, 3, 1), cell(1, 1));
    let refusal = deal(tiny, first, Grade::Evil, 0).unwrap_err();
    assert_eq!(refusal, NoBoard::NotOfGrade(tiny, Grade::Evil));
    assert!(refusal.to_string().contains("3×3 board with 1 mine turned up that is exactly evil"));

    let progress = Progress::default();
    progress.cancel();
    for spec in [Level::Beginner.spec(), Spec::EVIL] {
        assert_eq!(graded(spec, first, Grade::Evil, 0, &progress), Err(NoBoard::Cancelled));
    }
}

#[test]
fn only_a_very_dense_board_has_crowded_edges() {
    let is_crowded = |mines, seed| {
        let dealt = no_guess(spec(16, 30, mines), cell(8, 15), seed, &Progress::default());
        has_crowded_edges(&dealt.unwrap())
    };
    assert!((0..3).all(|seed| is_crowded(300, seed) && !is_crowded(99, seed)));
    let even = FirstProbe::Opening.deal(spec(16, 30, 300), cell(8, 15), 0);
    assert!(!has_crowded_edges(&even));
}
