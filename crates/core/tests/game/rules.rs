//! Each rule on the smallest board that shows it.

use buscaminas_core::map::Map;
use buscaminas_core::rules::{
    Coord, Ending, FirstProbe, IllegalMove, Layout, Move, Size, Tile, Victory, WinRule,
};
use buscaminas_core::session::{Board, Command, Options, Phase, Session};
use buscaminas_core::text::{Language, Text};

use crate::support::{cell, map, options, picture, played, random, secs};

/// Layout, moves, then what the player sees.
#[track_caller]
fn check_with(options: Options, rows: &str, moves: &str, expected: &str) -> Session {
    let session = played(map(rows), options, moves);
    assert_eq!(picture(session.view(secs(99))), expected);
    session
}

#[track_caller]
fn check(rows: &str, moves: &str, expected: &str) -> Session {
    check_with(Options::default(), rows, moves, expected)
}

fn conjecture() -> Options {
    options(|options| options.win = WinRule::Conjecture)
}

fn ending(session: &Session) -> Option<Ending> {
    session.view(secs(99)).ending()
}

#[test]
fn expansion_stops_at_the_first_number() {
    check("...*.", "probe 1 1", "001..");
}

#[test]
fn without_expansion_a_zero_opens_only_itself_and_can_be_chorded() {
    let no_expansion = options(|options| options.expansion = false);
    check_with(no_expansion, "....*.", "probe 1 1", "0.....");
    check_with(no_expansion, "....*.", "probe 1 1, chord 1 1", "00....");
}

#[test]
fn a_flag_blocks_a_probe() {
    check("*..", "mark 1 1, probe 1 1", "+..");
}

#[test]
fn a_flag_stops_expansion_and_stays_counted() {
    let session = check(".....*", "mark 1 3, probe 1 1", "00+...");
    assert_eq!(session.view(secs(0)).flags(), 1);
}

#[test]
fn flags_may_outnumber_the_mines() {
    let session = check("*...", "mark 1 1, mark 1 2, mark 1 3", "+++.");
    assert_eq!(session.view(secs(0)).flags(), 3);
}

#[test]
fn question_marks_come_between_a_flag_and_nothing_only_when_switched_on() {
    let on = options(|options| options.question_marks = true);
    check("*.", "mark 1 1, mark 1 1", "..");
    check_with(on, "*.", "mark 1 1, mark 1 1", "?.");
    check_with(on, "*.", "mark 1 1, mark 1 1, mark 1 1", "..");
}

#[test]
fn expansion_opens_a_question_mark_and_undo_puts_it_back() {
    let on = options(|options| options.question_marks = true);
    check_with(on, "...*.", "mark 1 2, mark 1 2, probe 1 1", "001..");
    check_with(on, "...*.", "mark 1 2, mark 1 2, probe 1 1, undo", ".?...");
}

#[test]
fn a_chord_needs_exactly_as_many_flags_as_its_number() {
    check("*.* ...", "probe 2 1, chord 2 1", "... 1..");
    check("*.* ...", "probe 2 1, mark 1 1, mark 1 2, chord 2 1", "++. 1..");
    check("*.* ...", "probe 2 1, mark 1 1, chord 2 1", "+2. 12.");
}

#[test]
fn a_chord_on_a_wrong_flag_explodes_and_the_ending_says_why() {
    let session = check("*.* ...", "probe 2 1, mark 1 2, chord 2 1", "@x* 12.");
    assert_eq!(
        Text::new(Language::English).say(&ending(&session).unwrap()),
        "The chord at (2,1) rested on a wrong flag, and set off the mine at (1,1)."
    );
}

#[test]
fn an_explosion_tells_found_unfound_and_fatal_mines_and_wrong_flags_apart() {
    let session = check("***..", "mark 1 1, mark 1 4, probe 1 3", "+*@x.");
    let summary = *session.view(secs(0)).summary().unwrap();
    assert_eq!((summary.found_mines, summary.unfound_mines, summary.wrong_flags), (1, 2, 1));
}

#[test]
fn clearing_wins_under_both_rules_and_finds_every_mine() {
    for options in [Options::default(), conjecture()] {
        let session = check_with(options, "..*.", "probe 1 1, probe 1 4", "01+1");
        assert_eq!(ending(&session), Some(Ending::Won(Victory::Cleared)));
    }
}

#[test]
fn flags_on_exactly_the_mines_win_only_under_conjecture() {
    let flagged = |options| ending(&played(map("*.*."), options, "mark 1 1, mark 1 3"));
    assert_eq!(flagged(conjecture()), Some(Ending::Won(Victory::Flagged)));
    assert_eq!(flagged(Options::default()), None);
}

#[test]
fn flagging_every_cell_does_not_win_until_the_wrong_flags_come_off() {
    let every_cell = "mark 1 1, mark 1 2, mark 1 3";
    assert_eq!(ending(&played(map("..*"), conjecture(), every_cell)), None);
    let corrected = played(map("..*"), conjecture(), &format!("{every_cell}, mark 1 1, mark 1 2"));
    assert_eq!(ending(&corrected), Some(Ending::Won(Victory::Flagged)));
}

#[test]
fn a_map_without_mines_is_won_only_by_clearing_it() {
    assert_eq!(ending(&played(map("..."), conjecture(), "mark 1 1, mark 1 1")), None);
    check_with(conjecture(), "...", "probe 1 2", "000");
}

#[test]
fn only_moves_that_change_the_board_count_and_undo_takes_none_back() {
    let moves =
        "probe 1 1, probe 1 1, mark 1 1, chord 1 2, probe 9 9, mark 1 3, mark 1 3, undo, quit";
    assert_eq!(played(map("..*.."), Options::default(), moves).view(secs(0)).interactions(), 3);
}

#[test]
fn a_refused_move_names_its_cause() {
    let mut session = played(map("..*.."), Options::default(), "probe 1 1, mark 1 5");
    let refusals = [
        (Move::Probe(cell(2, 1)), IllegalMove::OffBoard(Size::new(1, 5).unwrap())),
        (Move::Probe(cell(1, 1)), IllegalMove::AlreadyOpen(cell(1, 1))),
        (Move::Mark(cell(1, 1)), IllegalMove::AlreadyOpen(cell(1, 1))),
        (Move::Probe(cell(1, 5)), IllegalMove::Flagged(cell(1, 5))),
        (Move::Chord(cell(1, 4)), IllegalMove::ChordOnCovered(cell(1, 4))),
        (Move::Chord(cell(1, 1)), IllegalMove::NothingToChord(cell(1, 1))),
        (
            Move::Chord(cell(1, 2)),
            IllegalMove::ChordMismatch { at: cell(1, 2), number: 1, flags: 0 },
        ),
    ];
    for (played, refusal) in refusals {
        assert_eq!(session.apply(played.into(), secs(9)), Err(refusal.into()));
    }
    session.apply(Command::GiveUp, secs(9)).unwrap();
    let too_late = session.apply(Command::Probe(cell(1, 4)), secs(9));
    assert_eq!(too_late, Err(IllegalMove::GameOver.into()));
}

#[test]
fn single_rows_single_columns_and_tall_boards_keep_their_shape() {
    check("*...", "probe 1 4", "+100");
    check("* . . .", "probe 4 1", "+ 1 0 0");
    check("*. .. .. ..", "probe 4 2", ".. 11 00 00");
}

#[test]
fn a_million_empty_cells_open_in_one_probe() {
    let layout = Layout::with_mines(Size::new(1000, 1000).unwrap(), [Coord::new(0, 0)]);
    let board = Board::Map(Map::new(layout, None).unwrap());
    let session = played(board, Options::default(), "probe 1000 1000");
    assert_eq!(session.view(secs(0)).ending(), Some(Ending::Won(Victory::Cleared)));
}

#[test]
fn flags_set_before_the_first_probe_stay_and_do_not_steer_the_mines() {
    let mines = |moves| {
        let session = played(random(4, 4, 8), Options::default(), moves);
        picture(session.view(secs(0))).replace('+', "*").replace('x', ".")
    };
    assert_eq!(mines("mark 4 4, mark 4 3, probe 1 1, quit"), mines("probe 1 1, quit"));

    let session = played(random(4, 4, 8), Options::default(), "mark 4 4, probe 1 1");
    let view = session.view(secs(0));
    assert_eq!((view.tile(cell(4, 4)), view.flags()), (Tile::Flag, 1));
}

#[test]
fn flags_set_before_the_first_probe_are_right_if_mines_land_under_them() {
    let session = played(random(1, 4, 2), conjecture(), "mark 1 3, mark 1 4, probe 1 1");
    assert_eq!(session.view(secs(0)).summary().unwrap().wrong_flags, 0);
}

#[test]
fn only_a_risky_first_probe_can_explode() {
    let explosions = |first_probe| {
        let options = options(|options| options.first_probe = first_probe);
        let explodes = |col: &usize| {
            let session = played(random(1, 6, 5), options, &format!("probe 1 {col}"));
            matches!(session.view(secs(0)).phase(), Phase::Ended(Ending::Exploded { .. }))
        };
        (1..=6).filter(explodes).count()
    };
    assert_eq!(FirstProbe::ALL.map(explosions), [0, 0, 5]);
}

#[test]
fn giving_up_before_any_probe_places_the_mines_and_shows_them() {
    let session = played(random(3, 3, 4), Options::default(), "quit");
    let view = session.view(secs(0));
    assert_eq!((picture(view).matches('*').count(), view.interactions()), (4, 0));
}
