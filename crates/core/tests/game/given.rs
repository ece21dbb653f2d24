//! Games on a map with given cells.

use buscaminas_core::job::Progress;
use buscaminas_core::replay::{Format, Judgement, Replay, Review, WriteError};
use buscaminas_core::session::{Options, Phase, Session};

use crate::support::{Home, cell, map, options, picture, played, secs};

fn after(rows: &str, moves: &str) -> Session {
    played(map(rows), Options::default(), moves)
}

#[test]
fn given_cells_are_open_while_the_clock_still_waits() {
    let session = after("o*. ..o", "");
    let view = session.view(secs(9));
    assert_eq!((picture(view).as_str(), view.phase()), ("1.. ..1", Phase::Ready));
    assert_eq!((view.clock(), view.interactions(), view.aid()), (secs(0), 0, None));
}

#[test]
fn a_given_zero_expands_as_the_rules_say() {
    let shown = |expansion| {
        let session = played(map("o..*."), options(|options| options.expansion = expansion), "");
        picture(session.view(secs(0)))
    };
    assert_eq!([shown(true), shown(false)], ["001..", "0...."]);
}

#[test]
fn undo_and_retry_keep_the_given_cells_open() {
    let session = after("o*. ...", "probe 2 1, undo, undo");
    assert_eq!(picture(session.view(secs(9))), "1.. ...");
    assert_eq!(picture(after("o*. ...", "probe 2 1").retry().view(secs(0))), "1.. ...");
}

#[test]
fn among_given_cells_a_flag_starts_the_clock() {
    let session = after("o*. ...", "mark 1 2, chord 1 1, probe 1 3, probe 2 3");
    let summary = *session.view(secs(9)).summary().unwrap();
    assert!(summary.ending.is_win() && !summary.walkover);
    assert_eq!(summary.time, secs(3));
}

#[test]
fn what_is_given_counts_for_neither_3bv_nor_zini() {
    let figures = |rows| {
        let stats = Replay::of(&after(rows, "probe 1 9")).stats().unwrap();
        (stats.census.bbbv, stats.solved_bbbv, stats.greedy_zini)
    };
    assert_eq!([figures("..*.*.*.."), figures("o.*o*.*..")], [(4, 1, 4), (2, 1, 2)]);
}

#[test]
fn hints_and_the_review_reason_from_the_given_cells() {
    let rows = "o*..";
    let knowledge = after(rows, "").view(secs(0)).knowledge();
    assert!(knowledge.probabilities(&Progress::default()).unwrap().is_mine(cell(1, 2)));
    let review =
        Review::of(&Replay::of(&after(rows, "probe 1 3, undo, probe 1 2")), &Progress::default());
    let judgements: Vec<_> = review.moves.iter().map(|judged| judged.judgement).collect();
    assert_eq!(judgements, [Judgement::Safe, Judgement::ProvenMine]);
}

#[test]
fn a_replay_has_version_2_only_if_it_needs_it_and_evf_refuses_given_cells() {
    let [plain, given] = [".*..", "o*.."].map(|rows| Replay::of(&after(rows, "probe 1 3")));
    assert!(plain.to_ron().contains("version: 1") && given.to_ron().contains("version: 2"));
    assert_eq!(Replay::from_ron(&given.to_ron()).as_ref(), Ok(&given));
    assert_eq!(Format::Evf.write(&given), Err(WriteError::GivenCells));
}

#[test]
fn a_stored_game_resumes_with_its_given_cells() {
    let home = Home::new();
    home.play(map("o*. ...")).moves("probe 2 1");
    assert_eq!(home.open().moves("resume").picture(), "1.. 1..");
}

#[test]
fn other_given_cells_make_other_records() {
    let home = Home::new();
    for rows in [".*..", "o*..", ".*o."] {
        home.play(map(rows)).moves("probe 1 2");
    }
    assert_eq!(home.store().games().records().unwrap().len(), 3);
}
