//! What the stored games say about their player.

use buscaminas_core::app::{App, FrontEnd, Launch};
use buscaminas_core::job::Progress;
use buscaminas_core::store::Games;

use crate::support::{Home, map};

/// Probing the last row leaves `1 1 2 1 1` under the first.
const WALL: &str = ".*.*. ..... .....";
/// The same wall on the right, and on the left a part of which nothing is known.
const TWO_WALLS: &str = "*..*..*.*. ...*...... ...*......";

fn studied(home: &Home) -> Games {
    let mut games = home.store().games();
    games.study(&Progress::default()).unwrap();
    games
}

/// Each pattern as `ID SEEN/MISSED SECONDS`, and the number of puzzles.
fn findings(home: &Home) -> (String, usize) {
    let mut games = studied(home);
    let lines = games.sightings().unwrap().into_iter().map(|((pattern, _), it)| {
        format!("{} {}/{} {}s", pattern.id(), it.seen, it.missed, it.time.as_secs())
    });
    (lines.collect::<Vec<_>>().join(", "), games.mistakes().unwrap().len())
}

fn check(board: &str, moves: &str, sightings: &str, puzzles: usize) {
    let home = Home::new();
    home.play(map(board)).moves(moves);
    assert_eq!(findings(&home), (sightings.into(), puzzles), "{moves}");
}

#[test]
fn a_pattern_is_seen_once_and_what_follows_from_it_is_simple() {
    let seen = "all-mines 1/0 1s, all-safe 2/0 2s, 1-2-1 1/0 1s";
    check(WALL, "probe 3 1, mark 1 2, mark 1 4, probe 1 1, probe 1 3, quit", seen, 0);
}

#[test]
fn a_probed_mine_is_a_miss_of_the_pattern_that_proved_it() {
    check(WALL, "probe 3 1, probe 1 2", "1-2-1 0/1 0s", 1);
    check(WALL, "probe 3 1, mark 1 1, chord 2 1", "1-2-1 0/1 0s", 1);
}

#[test]
fn a_needless_guess_is_a_miss_though_it_survives_and_a_forced_one_is_none() {
    check(TWO_WALLS, "probe 3 10, probe 3 1, quit", "1-2-1 0/1 0s", 1);
    check("*. .. ..", "probe 3 1, probe 1 1", "", 0);
}

#[test]
fn a_move_that_had_help_is_not_the_players_own() {
    check(TWO_WALLS, "probe 3 10, peek 3 1, probe 3 1, quit", "", 0);
    check(WALL, "probe 3 1, probe 1 2, undo, probe 1 3, quit", "1-2-1 0/1 0s", 1);

    let home = Home::new();
    let mut player = home.play(map(WALL));
    player.moves("probe 3 1").ask_hint(home.now()).unwrap();
    player.moves("probe 1 3, probe 1 1, quit");
    assert_eq!(findings(&home).0, "all-safe 1/0 1s");
}

#[test]
fn an_unfinished_game_is_not_studied_until_it_ends() {
    let home = Home::new();
    let mut player = home.play(map(TWO_WALLS));
    player.moves("probe 3 10, probe 3 1");
    assert_eq!(findings(&home), (String::new(), 0));
    player.moves("quit");
    assert_eq!(findings(&home).1, 1);
}

#[test]
fn a_mistake_is_held_back_while_its_board_is_in_play() {
    let home = Home::new();
    let mut player = home.play(map(WALL));
    player.moves("probe 3 1, probe 1 2");
    assert_eq!(findings(&home).1, 1);
    player.moves("undo");
    assert_eq!(findings(&home).1, 0);
    player.moves("probe 1 2");
    assert_eq!(findings(&home), ("1-2-1 0/1 0s".into(), 1), "it is counted once");

    let mut again = home.play(map(WALL));
    again.moves("probe 3 1");
    assert_eq!((again.seen().aid(), findings(&home).1), (None, 0));
    again.moves("quit");
    assert_eq!(findings(&home).1, 1);
}

#[test]
fn studying_changes_no_game_or_record_and_clearing_keeps_the_lessons() {
    let home = Home::new();
    let mut player = home.play(map(WALL));
    player.moves("probe 3 1, probe 1 2").finish_lesson("flags", home.now());
    let stored = |games: &mut Games| (games.history(0, 9).unwrap(), games.records().unwrap());
    assert_eq!(stored(player.games()), stored(&mut studied(&home)));

    player.games().clear().unwrap();
    assert_eq!(findings(&home), (String::new(), 0));
    let later = home.open();
    assert!(later.finished_lessons().contains("flags") && !later.is_newcomer());
}

#[test]
fn a_run_that_saves_nothing_remembers_its_lessons_only_while_it_lasts() {
    let home = Home::new();
    let mut launch = Launch::new(FrontEnd::Console);
    launch.saves = false;
    let mut app = App::start(home.store(), launch, home.now()).unwrap();
    app.finish_lesson("flags", home.now());
    assert_eq!((app.finished_lessons().len(), app.take_notices()), (1, vec![]));
    assert_eq!(std::fs::read_dir(home.folder.path()).unwrap().count(), 0);
    assert!(home.open().is_newcomer());
}
