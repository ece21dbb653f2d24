//! What counts towards which record.

use buscaminas_core::app::{FrontEnd, Notice};
use buscaminas_core::rules::Level;
use buscaminas_core::session::{Aid, Board};
use buscaminas_core::store::{Best, Record};
use buscaminas_core::text::{Language, Text};

use crate::support::{Home, daily, map, random, secs};

const BOARD: &str = "..*.. ..*.. ..*..";
const WIN: &str = "probe 1 1, probe 1 5";
const SLOW_WIN: &str = "probe 1 1, mark 1 3, probe 1 5";
const LOSS: &str = "probe 1 1, probe 1 3";

fn records(home: &Home) -> Vec<Record> {
    home.store().games().records().unwrap()
}

fn after(games: &[&str]) -> Home {
    let home = Home::new();
    for moves in games {
        home.play(map(BOARD)).moves(moves);
    }
    home
}

#[test]
fn games_wins_streaks_and_bests_add_up() {
    let home = after(&[SLOW_WIN, WIN, SLOW_WIN, LOSS, "probe 1 1, quit", WIN, "probe 1 1"]);
    let [record] = &records(&home)[..] else { panic!("one group") };
    assert_eq!((record.games, record.wins, record.streak, record.best_streak), (6, 4, 1, 3));
    assert_eq!((record.best_time, record.fewest_interactions), (Some(secs(1)), Some(2)));
    assert_eq!((record.best_speed, record.best_efficiency), (Some(2.0), Some(1.0)));

    let seconds = |scores: Vec<buscaminas_core::store::Score>| -> Vec<u64> {
        scores.iter().map(|score| score.time.as_secs()).collect()
    };
    let mut games = home.store().games();
    assert_eq!(seconds(games.best_times(&record.group, 3).unwrap()), [1, 1, 2]);
    assert_eq!(seconds(games.latest_wins(&record.group, 3).unwrap()), [1, 2, 1]);
}

#[test]
fn a_record_is_announced_only_when_it_is_beaten() {
    let home = after(&[SLOW_WIN]);
    let announced = |moves| home.play(map(BOARD)).moves(moves).new_records().to_vec();
    assert_eq!(announced(SLOW_WIN), []);
    assert_eq!(announced(WIN), [Best::Time, Best::Interactions, Best::Speed, Best::Efficiency]);
    assert_eq!(announced(WIN), []);
}

#[test]
fn a_win_by_the_first_probe_is_a_win_and_no_record() {
    let home = Home::new();
    assert_eq!(home.play(random(3, 3, 8)).moves("mark 1 1, probe 2 2").new_records(), []);
    let record = &records(&home)[0];
    assert_eq!((record.wins, record.best_time, record.fewest_interactions), (1, None, None));
}

#[test]
fn undoing_a_loss_does_not_erase_it_or_anything_else() {
    let home = after(&[WIN, "probe 1 1, probe 1 3, undo"]);
    home.open().moves("resume, probe 1 5");
    let [record] = &records(&home)[..] else { panic!("one group") };
    assert_eq!(
        (record.games, record.wins, record.streak, record.best_time),
        (2, 1, 0, Some(secs(1)))
    );
}

#[test]
fn win_rules_maps_and_assisted_games_are_kept_apart() {
    let home = after(&[WIN, "probe 1 1, peek 1 1, probe 1 5"]);
    home.launch(FrontEnd::Console, |request| request.board = Some(map(BOARD))).moves(WIN);
    home.play(map("..*.. ..*.. ...*.")).moves("probe 1 3");
    home.launch(FrontEnd::FullScreen, |request| request.no_guess = Some(true))
        .moves("probe 5 5, quit");
    home.play(Board::Random(Level::Expert.spec())).moves("quit");

    let text = Text::new(Language::English);
    let groups: Vec<String> = records(&home).iter().map(|record| text.say(&record.group)).collect();
    let map = "Unnamed map";
    let expected = [
        "Beginner · no guessing",
        "Expert",
        map,
        map,
        "Unnamed map · flags can win",
        "Unnamed map · assisted",
    ];
    assert_eq!(groups, expected);
}

#[test]
fn an_assisted_win_announces_no_record() {
    let home = Home::new();
    assert_eq!(home.play(map(BOARD)).moves("probe 1 1, peek 1 1, probe 1 5").new_records(), []);
}

#[test]
fn the_daily_board_is_the_same_for_everyone_and_counts_once() {
    let (mine, yours) = (Home::new(), Home::new());
    let (mut me, mut you) = (mine.play(daily()), yours.play(daily()));
    assert_eq!((me.seen().start(), me.seen().aid()), (you.seen().start(), None));
    assert_eq!(me.moves("quit").picture(), you.moves("quit").picture());

    let mut again = mine.play(daily());
    assert_eq!(
        (again.seen().aid(), again.take_notices()),
        (Some(Aid::Repeat), vec![Notice::DailyRepeated])
    );
}

#[test]
fn clearing_the_history_leaves_the_game_in_hand_playable_and_saved() {
    let home = after(&[WIN, LOSS]);
    let mut player = home.play(map(BOARD));
    player.moves("probe 1 1").games().clear().unwrap();
    assert_eq!((records(&home), player.games().history_len()), (vec![], Ok(0)));

    player.moves("probe 1 5");
    assert_eq!((records(&home)[0].games, player.take_notices()), (1, vec![]));
    let id = player.game_id().unwrap();
    assert_eq!(player.games().replay(id).unwrap().log().len(), 2);
}

#[test]
fn a_game_is_in_the_one_group_that_counted_it() {
    let home = Home::new();
    for board in [daily(), map("..*.."), Board::Random(Level::Expert.spec())] {
        for moves in ["quit", "mark 1 1, undo, quit"] {
            let mut player = home.play(board.clone());
            let before = player.games().records().unwrap();
            let after = player.moves(moves).games().records().unwrap();
            assert!(after.iter().all(|it| player.is_in(&it.group) != before.contains(it)));
        }
    }
}
