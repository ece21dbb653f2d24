//! Narrowing, sorting and deleting games, in the history and the records.

use buscaminas_core::app::FrontEnd as Kind;
use buscaminas_core::rules::{FirstProbe, Spec};
use buscaminas_core::session::Board;
use buscaminas_core::store::{GameId, Record};
use buscaminas_core::ui::{Action, Deletion, Facet, History, Pickers, Records};

use crate::screen::{FrontEnd, told};
use crate::support::{Home, map, random, secs};

/// Its 3BV is 3.
const BOARD: &str = ".*.*.";
const WIN: &str = "probe 1 1, probe 1 3, probe 1 5";
const FLAGGED_WIN: &str = "probe 1 1, mark 1 2, probe 1 3, probe 1 5";
const LOSS: &str = "probe 1 1, probe 1 2";

/// The games are numbered from 1, and a fresh one is on the board.
fn after<'a>(home: &'a Home, games: &[&str]) -> FrontEnd<'a> {
    let mut screen = FrontEnd::on(home, map(BOARD));
    for moves in games {
        screen.script(moves).perform(Action::NewGame);
    }
    screen
}

fn pick(page: &mut impl Pickers, words: &str, screen: &mut FrontEnd) {
    for word in words.split_whitespace() {
        let pickers = page.pickers(screen.text());
        let (facet, index) =
            pickers.iter().find_map(|it| Some((it.facet, it.find(word)?))).unwrap();
        page.pick(facet, index, screen);
    }
}

fn history(words: &str, screen: &mut FrontEnd) -> History {
    let now = screen.now();
    let mut history = History::load(screen, now);
    pick(&mut history, words, screen);
    history.look_at(0..99, screen);
    history
}

fn listed(words: &str, screen: &mut FrontEnd) -> Vec<i64> {
    let history = history(words, screen);
    (0..history.len()).map(|row| history.get(row).unwrap().id.0).collect()
}

fn records(words: &str, screen: &mut FrontEnd) -> Records {
    let mut records = Records::load(screen);
    pick(&mut records, words, screen);
    records
}

fn chosen(records: &Records) -> &Record {
    &records.groups()[records.chosen()]
}

#[test]
fn the_history_is_narrowed_by_board_result_style_and_date() {
    let home = Home::new();
    let mut screen = after(&home, &[WIN, FLAGGED_WIN]);
    home.wait(secs(3 * 24 * 3600));
    screen.script("probe 1 1, peek 1 1, probe 1 2").play(random(4, 5, 2), home.now());
    screen.script("quit").perform(Action::RANKING_BEGINNER);
    screen.script("quit");
    for (words, games) in [
        ("", &[5, 4, 3, 2, 1][..]),
        ("maps", &[3, 2, 1]),
        ("8x8", &[5]),
        ("4x5/2", &[4]),
        ("expert", &[]),
        ("ganadas", &[2, 1]),
        ("won no-flag", &[1]),
        ("flags", &[2]),
        ("assisted", &[3]),
        ("today maps", &[3]),
        ("week maps", &[3, 2, 1]),
        ("2027 quit", &[5, 4]),
    ] {
        assert_eq!(listed(words, &mut screen), games, "{words}");
    }
    assert_eq!(history("expert", &mut screen).placeholder(screen.text()), None);
}

#[test]
fn sorting_by_pace_puts_wins_before_a_quicker_loss() {
    let home = Home::new();
    let mut screen = after(&home, &[FLAGGED_WIN, LOSS, WIN]);
    screen.play(map(".*."), home.now());
    screen.script("probe 1 1, mark 1 2, mark 1 2, mark 1 2, probe 1 3");
    for (word, games) in [
        ("oldest", [1, 2, 3, 4]),
        ("time", [3, 1, 4, 2]),
        ("worst-time", [4, 1, 3, 2]),
        ("speed", [3, 1, 4, 2]),
        ("worst-efficiency", [4, 1, 3, 2]),
        ("interactions", [3, 1, 4, 2]),
        ("least-3bv", [4, 3, 2, 1]),
        ("3bv", [3, 2, 1, 4]),
    ] {
        assert_eq!(listed(word, &mut screen), games, "{word}");
    }
}

#[test]
fn a_row_has_its_3bv_unless_that_would_tell_of_hidden_mines() {
    let home = Home::new();
    let mut screen = after(&home, &[WIN, LOSS]);
    screen.script("probe 1 1");
    let history = history("", &mut screen);
    let row =
        |row| history.filter().figures(history.get(row).unwrap(), screen.text()).map(|it| it.value);
    assert_eq!(row(0), ["0.00 s", "–", "–", "–"]);
    assert_eq!(row(1), ["1.00 s", "1/3", "1.00", "50%"]);
    assert_eq!(row(2), ["2.00 s", "3", "1.50", "100%"]);
}

#[test]
fn restarts_are_kept_but_only_counted_and_the_game_in_hand_is_none() {
    let home = Home::new();
    let mut screen = after(&home, &[WIN, "probe 1 1", "probe 1 1, mark 1 2"]);
    screen.script("probe 1 1");
    home.wait(secs(9));
    screen.perform(Action::NewGame);
    screen.script("probe 1 1");

    assert_eq!(listed("", &mut screen), [5, 4, 1]);
    assert_eq!(listed("restarts", &mut screen), [3, 2]);
    let text = screen.text();
    assert_eq!(history("", &mut screen).summary(text), "3 games · 2 restarts not counted");
    assert_eq!(records("", &mut screen).restarts(text).unwrap(), "2 restarts not counted");
    assert_eq!(records("no-flag", &mut screen).restarts(text).unwrap(), "1 restart not counted");
}

#[test]
fn deleting_a_game_leaves_the_records_of_the_others() {
    let (home, without) = (Home::new(), Home::new());
    let mut screen = after(&home, &[FLAGGED_WIN, WIN, LOSS, FLAGGED_WIN]);
    let mut history = history("", &mut screen);
    for game in [2, 3] {
        assert!(history.delete(Deletion::Game(GameId(game)), &mut screen, home.now()).is_empty());
    }
    let expected = after(&without, &[FLAGGED_WIN, FLAGGED_WIN]).games().records();
    assert_eq!((history.len(), screen.games().records()), (2, expected));
    assert!(
        told(&history.delete(Deletion::Game(GameId(2)), &mut screen, home.now()))
            .contains("Game 2")
    );

    for game in [1, 4] {
        history.delete(Deletion::Game(GameId(game)), &mut screen, home.now());
    }
    assert_eq!(screen.games().records(), Ok(vec![]));
}

#[test]
fn the_records_are_seen_for_no_flag_games_alone() {
    let home = Home::new();
    let unflagged_again = "probe 1 1, mark 1 2, mark 1 2, probe 1 2";
    let mut screen = after(&home, &[FLAGGED_WIN, WIN, unflagged_again, WIN, LOSS]);
    let totals = |it: &Record| (it.games, it.wins, it.best_streak);
    assert_eq!(totals(chosen(&records("", &mut screen))), (5, 3, 2));
    let no_flag = records("no-flag", &mut screen);
    assert_eq!((totals(chosen(&no_flag)), no_flag.latest_wins().len()), ((3, 2, 2), 2));
    assert!(no_flag.pickers(screen.text()).iter().all(|it| it.facet != Facet::FirstProbe));
}

#[test]
fn the_records_are_seen_for_each_first_probe_promise() {
    let home = Home::new();
    for promise in [FirstProbe::Safe, FirstProbe::Opening, FirstProbe::Safe] {
        home.launch(Kind::FullScreen, |request| request.first_probe = Some(promise)).moves("quit");
    }
    let mut screen = FrontEnd::new(&home, home.open());
    let mut games =
        |words| records(words, &mut screen).groups().iter().map(|it| it.games).sum::<usize>();
    assert_eq!(["", "safe", "opening", "risky"].map(&mut games), [3, 2, 1, 0]);
}

/// Makes the stored wins those of 8×8 boards, each with a 3BV, a time and a number of clicks.
fn pretend(home: &Home, wins: &[[u32; 3]]) {
    let db = rusqlite::Connection::open(home.folder.path().join("games.sqlite")).unwrap();
    db.execute_batch("UPDATE groups SET board = 'random', rows = 8, cols = 8, mines = 10").unwrap();
    let update =
        "UPDATE scores SET bbbv = ?1, solved_bbbv = ?1, time_ms = ?2, clicks = ?3 WHERE game = ?4";
    for (&[bbbv, time, clicks], game) in wins.iter().zip(1..) {
        db.execute(update, [bbbv, time, clicks, game]).unwrap();
    }
}

#[test]
fn wins_are_ranked_by_each_figure_and_marked_under_the_least_3bv() {
    let home = Home::new();
    let mut screen = after(&home, &[WIN; 4]);
    pretend(&home, &[[20, 5000, 40], [1, 900, 3], [10, 4000, 8], [20, 4500, 20]]);
    let text = screen.text();
    for (word, games, best) in [
        ("time", &[2, 3, 4, 1][..], "0.90 s"),
        ("speed", &[4, 1, 3, 2], "4.44"),
        ("efficiency", &[3, 4, 1, 2], "125%"),
        ("3bv", &[2, 3, 4], "0.90 s"),
    ] {
        let records = records(word, &mut screen);
        assert_eq!(records.ranked().iter().map(|win| win.game.0).collect::<Vec<_>>(), games);
        assert_eq!(records.ranking().figure(&records.ranked()[0], text), best);
    }
    let records = records("", &mut screen);
    assert_eq!([0, 1].map(|rank| records.bbbv(&records.ranked()[rank], text)), ["1 (<2)", "10"]);
    assert!(records.legend(text).unwrap().contains("3BV <2"));
    assert!(text.say(&chosen(&records).group).starts_with("Beginner 8×8"));
}

#[test]
fn imported_games_are_listed_apart_by_player() {
    let home = Home::new();
    let mut screen = after(&home, &[WIN, WIN]);
    screen.play(Board::Random(Spec::RANKING_BEGINNER), home.now());
    screen.script("quit").play(map(BOARD), home.now());
    assert!(
        history("", &mut screen).pickers(screen.text()).iter().all(|it| it.facet != Facet::Player)
    );

    let db = rusqlite::Connection::open(home.folder.path().join("games.sqlite")).unwrap();
    db.execute_batch("UPDATE games SET player = 'Ana' WHERE id = 3; UPDATE groups SET player = 'Ana' WHERE rows = 8").unwrap();
    assert_eq!([listed("", &mut screen), listed("ana", &mut screen)], [vec![2, 1], vec![3]]);
    let (records, text) = (records("", &mut screen), screen.text());
    let groups: Vec<_> = records.groups().iter().map(|it| text.say(&it.group)).collect();
    assert_eq!(groups, ["Unnamed map", "Beginner 8×8 · Ana (imported)"]);

    let mut history = history("ana", &mut screen);
    assert!(history.confirm_clear(&mut screen).question.starts_with("Ana (imported): 1 game"));
    history.delete(Deletion::All, &mut screen, home.now());
    assert_eq!((history.len(), history.filter().lists_imported()), (2, false));
}

#[test]
fn the_imported_games_of_all_players_are_listed_and_removed_together() {
    let home = Home::new();
    let mut screen = after(&home, &[WIN, WIN]);
    for spec in [Spec::RANKING_BEGINNER, Spec::EVIL] {
        screen.play(Board::Random(spec), home.now());
        screen.script("quit").play(map(BOARD), home.now());
    }
    let db = rusqlite::Connection::open(home.folder.path().join("games.sqlite")).unwrap();
    db.execute_batch(
        "UPDATE groups SET player = 'P' || rows WHERE board = 'random';
         UPDATE games SET player = (SELECT player FROM groups WHERE id = group_id)",
    )
    .unwrap();
    assert_eq!(listed("imported", &mut screen), [4, 3]);

    let mut history = History::of_imported(&mut screen, home.now());
    assert!(history.confirm_clear(&mut screen).question.starts_with("All imported: 2 games"));
    history.delete(Deletion::All, &mut screen, home.now());
    assert_eq!((history.len(), history.filter().lists_imported()), (2, false));
}
