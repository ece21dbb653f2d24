//! The clock, pausing, the peek, undo and retry.

use std::time::Duration;

use buscaminas_core::rules::{Content, FirstProbe, IllegalMove, Move, Tile};
use buscaminas_core::session::{
    Aid, Clicks, Command, Direction, Options, Phase, Refusal, Session, Setup,
};
use proptest::prelude::*;

use crate::support::{cell, daily, map, options, picture, played, random, script, secs, seeded};

const BOARD: &str = "..*..... ..*..... ..*..... ..*..... ..*..... ..*....*";

fn on_board(moves: &str) -> Session {
    played(map(BOARD), Options::default(), moves)
}

#[test]
fn the_clock_runs_from_the_first_probe_to_the_last_move() {
    assert_eq!(on_board("mark 1 3").view(secs(50)).clock(), secs(0));
    assert_eq!(on_board("mark 1 3, probe 1 1").view(secs(50)).clock(), secs(49));
    assert_eq!(on_board("mark 1 3, probe 1 1, probe 2 3").view(secs(50)).clock(), secs(1));
}

#[test]
fn a_pause_stops_the_clock_hides_the_board_and_refuses_moves() {
    let mut session = on_board("probe 1 1, pause");
    let view = session.view(secs(60));
    assert_eq!((view.phase(), view.clock()), (Phase::Paused, secs(1)));
    assert!(picture(view).chars().all(|sign| sign == '.' || sign == ' '));
    assert!(
        view.position().is_untouched()
            && view.last_opened().is_empty()
            && view.last_move().is_none()
    );
    assert_eq!(view.next_frontier_cell(cell(1, 1), Direction::Forward), None);
    assert_eq!(session.apply(Command::Probe(cell(1, 5)), secs(60)), Err(Refusal::Paused));

    session.apply(Command::Resume, secs(60)).unwrap();
    assert_eq!(session.view(secs(62)).clock(), secs(3));
    assert_eq!(session.view(secs(62)).tile(cell(1, 1)), Tile::Open(0));
}

#[test]
fn the_screen_is_due_when_the_clock_shows_another_second_and_never_while_idle() {
    let running = on_board("probe 1 1");
    assert_eq!(
        running.view(Duration::from_millis(2300)).next_tick(),
        Some(Duration::from_millis(700))
    );
    for idle in ["", "probe 1 1, pause", "probe 1 3"] {
        assert_eq!(on_board(idle).view(secs(9)).next_tick(), None);
    }
}

#[test]
fn a_peek_shows_a_shifted_patch_for_three_seconds() {
    let session = on_board("probe 1 1, peek 6 8");
    let view = session.view(Duration::from_millis(3999));
    assert_eq!(view.peek().unwrap().patch.top_left(), cell(2, 4));
    assert_eq!(session.view(secs(2)).peek().unwrap().remaining, secs(2));
    assert_eq!(view.peeked(cell(6, 8)), Some(Content::Mine));
    assert_eq!(view.peeked(cell(2, 4)), Some(Content::Number(3)));
    assert_eq!(view.peeked(cell(2, 3)), None);
    assert_eq!(view.next_tick(), Some(Duration::from_millis(1)));
    assert_eq!((view.tile(cell(6, 8)), view.interactions()), (Tile::Covered, 1));
    assert_eq!(session.view(secs(4)).peeked(cell(6, 8)), None);
}

#[test]
fn the_peek_comes_once_after_the_first_probe_and_undo_does_not_return_it() {
    let peek = |moves| on_board(moves).apply(Command::Peek(cell(1, 1)), secs(9));
    assert_eq!(peek("mark 1 3"), Err(Refusal::PeekTooEarly));
    assert_eq!(peek("probe 1 1, peek 1 5, undo"), Err(Refusal::PeekSpent));
    assert_eq!(on_board("probe 1 1, pause").view(secs(9)).check_peek(), Err(Refusal::Paused));
    assert_eq!(peek("probe 1 3"), Err(IllegalMove::GameOver.into()));
    assert_eq!(peek("probe 1 1, peek 9 9"), Ok(()), "a peek off the board spends nothing");
}

#[test]
fn pausing_does_not_stretch_a_peek() {
    assert_eq!(on_board("probe 1 1, peek 6 8, pause, resume").view(secs(3)).peek(), None);
}

#[test]
fn undo_takes_back_a_fatal_probe_and_the_clock_goes_on() {
    let session = on_board("probe 1 1, probe 1 3, undo");
    let view = session.view(secs(5));
    assert_eq!(picture(view), picture(on_board("probe 1 1").view(secs(5))));
    assert_eq!((view.phase(), view.clock(), view.interactions()), (Phase::Playing, secs(4), 2));
    assert_eq!(on_board("").apply(Command::Undo, secs(0)), Err(Refusal::NothingToUndo));
}

#[test]
fn undo_is_on_offer_exactly_when_it_would_work() {
    for moves in ["", "mark 1 3", "quit", "probe 1 3", "mark 1 3, undo"] {
        let mut session = on_board(moves);
        let is_offered = session.view(secs(9)).can_undo();
        assert_eq!(is_offered, session.apply(Command::Undo, secs(9)).is_ok(), "{moves}");
    }
}

#[test]
fn the_last_move_names_the_cells_that_it_opened_nearest_first() {
    let opened = |moves| {
        let session = played(map(".*....*."), Options::default(), moves);
        let cells = session.view(secs(9)).last_opened();
        cells.iter().map(|at| at.one_based()[1]).collect::<Vec<_>>()
    };
    assert_eq!(opened("probe 1 1, probe 1 4"), [4, 3, 5, 6]);
    assert_eq!(opened("probe 1 1, probe 1 4, undo"), [1]);
    assert_eq!(opened("probe 1 1, mark 1 2"), [0; 0]);
}

#[test]
fn the_summary_follows_the_latest_ending() {
    let mut session = played(map("*.*."), Options::default(), "probe 1 1");
    assert_eq!(session.view(secs(0)).summary().unwrap().solved_bbbv, 0);
    for command in script("undo, probe 1 2, probe 1 2, probe 1 4") {
        let _ = session.apply(command, secs(4));
    }
    let summary = *session.view(secs(9)).summary().unwrap();
    assert_eq!((summary.solved_bbbv, summary.clicks.left, summary.efficiency()), (2, 4, Some(0.5)));
}

#[test]
fn undoing_the_first_probe_keeps_the_layout_and_shows_where_it_was_safe() {
    let mines = |moves| picture(played(random(6, 6, 12), Options::default(), moves).view(secs(0)));
    assert_eq!(mines("probe 2 2, undo, quit"), mines("probe 2 2, undo, probe 2 1, undo, quit"));
    let undone = played(random(6, 6, 12), Options::default(), "probe 2 2, undo");
    assert_eq!(undone.view(secs(0)).start(), Some(cell(2, 2)));
}

#[test]
fn a_retry_keeps_the_layout_and_starts_everything_else_again() {
    let first = played(random(6, 6, 12), Options::default(), "probe 2 2, peek 1 1, quit");
    let mut again = first.retry();
    let view = again.view(secs(0));
    assert_eq!(
        (view.phase(), view.interactions(), view.start()),
        (Phase::Ready, 0, Some(cell(2, 2)))
    );
    for command in script("probe 2 2, peek 1 1, quit") {
        again.apply(command, secs(0)).unwrap();
    }
    assert_eq!(picture(again.view(secs(0))), picture(first.view(secs(0))));
}

#[test]
fn help_makes_a_game_assisted_but_repeating_a_map_does_not() {
    let aid = |session: Session| session.view(secs(0)).aid();
    let random_game = |moves| played(random(6, 6, 12), Options::default(), moves);
    assert_eq!(aid(on_board("probe 1 1, mark 1 3, pause, resume")), None);
    assert_eq!(aid(on_board("probe 1 1, peek 1 1")), Some(Aid::Peek));
    assert_eq!(aid(on_board("probe 1 1, undo")), Some(Aid::Undo));
    assert_eq!(aid(random_game("probe 1 1").retry()), Some(Aid::Repeat));
    assert_eq!(aid(random_game("quit").retry()), Some(Aid::Repeat));
    assert_eq!(aid(random_game("mark 1 1").retry()), None);
    assert_eq!(aid(on_board("probe 1 1, undo").retry()), None);
}

#[test]
fn a_board_that_is_laid_but_unseen_can_be_started_again_without_counting_as_help() {
    let risky = options(|options| options.first_probe = FirstProbe::Risky);
    for board in [random(6, 6, 12), daily()] {
        let aid = |moves| played(board.clone(), risky, moves).retry().view(secs(0)).aid();
        assert_eq!([aid("mark 1 1"), aid("quit")], [None, Some(Aid::Repeat)]);
    }
}

#[test]
fn a_game_that_is_over_takes_no_pause_and_no_help() {
    for command in [Command::Pause, Command::TakeAid(Aid::Hint)] {
        assert_eq!(
            on_board("probe 1 3").apply(command, secs(9)),
            Err(IllegalMove::GameOver.into())
        );
    }
}

#[test]
fn asking_whether_a_move_is_allowed_gives_the_answer_that_trying_would() {
    for moves in ["", "probe 1 1", "mark 1 1", "pause"] {
        let (mut session, probe) = (on_board(moves), Move::Probe(cell(1, 1)));
        let asked = session.view(secs(9)).check_move(probe);
        assert_eq!(asked, session.apply(probe.into(), secs(9)), "{moves}");
    }
}

#[test]
fn the_view_follows_the_last_move_and_a_change_of_question_marks() {
    let mut session = on_board("probe 1 1, mark 1 3");
    session.apply(Command::QuestionMarks(true), secs(9)).unwrap();
    let view = session.view(secs(9));
    assert_eq!(view.last_move(), Some(Move::Mark(cell(1, 3))));
    assert!(view.options().question_marks);
}

#[test]
fn every_click_is_counted_by_its_kind_and_no_click_has_no_efficiency() {
    let summary = |moves| *on_board(moves).view(secs(9)).summary().unwrap();
    let clicks =
        summary("probe 1 1, mark 1 3, mark 2 3, chord 1 1, chord 1 1, chord 1 1, quit").clicks;
    assert_eq!(clicks, Clicks { left: 1, right: 2, double: 3 });
    assert_eq!(summary("quit").efficiency(), None);
}

#[test]
fn the_cursor_jumps_to_the_next_covered_cell_beside_a_number() {
    let session = on_board("probe 1 1, mark 2 3");
    let next = |from, direction| session.view(secs(0)).next_frontier_cell(from, direction);
    assert_eq!(next(cell(1, 3), Direction::Forward), Some(cell(3, 3)));
    assert_eq!(next(cell(6, 3), Direction::Forward), Some(cell(1, 3)));
    assert_eq!(next(cell(1, 3), Direction::Backward), Some(cell(6, 3)));
    assert_eq!(next(cell(4, 7), Direction::Forward), Some(cell(5, 3)));
    assert_eq!(next(cell(4, 7), Direction::Backward), Some(cell(4, 3)));
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Two boards that differ only in what is hidden must look the same in every way.
    #[test]
    fn a_view_tells_nothing_about_hidden_mines(hidden in 4..8usize, marks in prop::collection::vec(4..=8usize, 0..6)) {
        let describe = |mine: usize| {
            let row: String = (0..8).map(|col| if col == 2 || col == mine { '*' } else { '.' }).collect();
            let mut session = Session::new(Setup::new(map(&row), Options::default(), 0));
            session.apply(Command::Probe(cell(1, 1)), secs(0)).unwrap();
            marks.iter().for_each(|&col| session.apply(Command::Mark(cell(1, col)), secs(0)).unwrap());
            let view = session.view(secs(1));
            let peeked: Vec<_> = view.size().coords().map(|at| view.peeked(at)).collect();
            format!("{view:?} {:?} {:?} {:?} {peeked:?}", view.title(), view.summary(), view.position())
        };
        prop_assert_eq!(describe(hidden), describe(3));
        prop_assert!(describe(hidden).contains(r#"rows: ["01."#));
    }
}
