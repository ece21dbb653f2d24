//! Seeing the mines is help, wherever it happens.

use buscaminas_core::app::FrontEnd;
use buscaminas_core::session::{Aid, Board};

use crate::support::{Home, Player, daily, map, random};

const BOARD: &str = "..*.. ..*.. ..*..";

/// A second program on the unfinished game.
fn resumed(home: &Home) -> Player<'_> {
    let mut player = home.launch(FrontEnd::Console, |request| request.resume = true);
    player.moves("resume");
    player
}

/// Whether the game is assisted after one more move, which the program and the history agree on.
fn is_assisted(player: &mut Player<'_>) -> bool {
    let id = player.moves("mark 3 3").game_id().unwrap();
    let history = player.games().history(0, 99).unwrap();
    let is_listed = history.iter().find(|entry| entry.id == id).unwrap().assisted;
    let stored = player.games().replay(id).unwrap().session();
    assert_eq!(stored.view(Default::default()).aid(), player.seen().aid());
    assert_eq!(is_listed, player.seen().aid().is_some());
    is_listed
}

/// What a second program can do to learn about its board.
const LOOKS: [fn(&mut Player<'_>, &Home); 4] = [
    |player, _| _ = player.moves("quit"),
    |player, home| player.ask_hint(home.now()).unwrap(),
    |player, home| player.show_odds(true, home.now()).unwrap(),
    |player, home| {
        let replay = player.replay();
        player.reveal(&replay, home.now());
    },
];

fn dense() -> Board {
    random(9, 9, 40)
}

#[test]
fn a_look_in_a_second_program_marks_the_same_game_in_the_first() {
    for (board, first_move) in [(map(BOARD), "probe 1 1"), (dense(), "probe 9 9")] {
        for look in LOOKS {
            let home = Home::new();
            let mut first = home.play(board.clone());
            first.moves(first_move);
            look(&mut resumed(&home), &home);
            assert!(is_assisted(&mut first));
        }
    }
}

#[test]
fn a_look_at_the_daily_board_marks_a_game_that_has_no_move_yet() {
    for look in LOOKS {
        let home = Home::new();
        let mut first = home.play(daily());
        look(&mut home.play(daily()), &home);
        assert!(is_assisted(&mut first));
    }
}

#[test]
fn flags_in_a_second_program_and_looks_at_other_boards_mark_nothing() {
    for board in [map(BOARD), dense(), daily()] {
        let home = Home::new();
        let mut first = home.play(board);
        first.moves("mark 1 3");
        resumed(&home).moves("mark 2 3");
        home.play(map("*.... ..... .....")).moves("quit");
        assert!(!is_assisted(&mut first));
    }
}

#[test]
fn a_retry_that_shows_the_board_marks_the_game_that_was_left_on_it() {
    let is_marked = |board: Board, before, in_the_retry| {
        let home = Home::new();
        let mut player = home.play(board);
        let id = player.moves(before).game_id().unwrap();
        player.retry(home.now());
        player.moves(in_the_retry).resume(id, home.now()).unwrap();
        is_assisted(player.moves("resume"))
    };
    assert!(is_marked(dense(), "mark 1 1", "quit"), "the mines were not yet laid");
    assert!(is_marked(dense(), "probe 9 9", "probe 9 9"));
    assert!(is_marked(map(BOARD), "probe 1 1", "quit"));
    assert!(!is_marked(map(BOARD), "probe 1 1", "probe 1 5"), "a map is there to be played again");
    assert!(!is_marked(dense(), "probe 9 9", ""), "a stray key costs nothing");
}

#[test]
fn a_mark_that_is_found_by_the_winning_move_keeps_the_win_from_the_records() {
    let home = Home::new();
    let mut player = home.play(map(BOARD));
    let replay = player.moves("probe 1 1").replay();
    home.store().games().reveal(&replay).unwrap();
    assert_eq!(player.moves("probe 1 5").new_records(), []);
    assert_eq!(player.seen().aid(), Some(Aid::Repeat));
    assert!(player.games().records().unwrap()[0].group.assisted);

    player.retry(home.now());
    assert!(!player.moves("probe 1 1, probe 1 5").new_records().is_empty(), "maps stay replayable");
}

#[test]
fn one_game_won_in_two_programs_counts_once() {
    let home = Home::new();
    let mut first = home.play(map(BOARD));
    first.moves("probe 1 1");
    let mut second = resumed(&home);
    first.moves("mark 1 3");
    second.moves("mark 2 3, probe 1 5");
    first.moves("probe 1 5");
    let [record] = &first.games().records().unwrap()[..] else { panic!("one group") };
    assert_eq!((record.games, record.wins, record.group.assisted), (1, 1, false));
    assert_eq!(first.new_records(), []);
}
