//! One game everywhere: leaving it, coming back, and two programs at once.

use buscaminas_core::app::{App, FrontEnd, Launch, Notice, StartError};
use buscaminas_core::rules::WinRule;
use buscaminas_core::session::{Aid, Phase, Refusal};
use buscaminas_core::store::Status;

use crate::support::{Home, Player, map, random, secs};

const BOARD: &str = "..*.. ..*.. ..*..";

fn resumed(home: &Home) -> Player<'_> {
    let mut player = home.launch(FrontEnd::Console, |request| request.resume = true);
    player.moves("resume");
    player
}

fn statuses(home: &Home) -> Vec<Status> {
    home.store().games().history(0, 99).unwrap().iter().map(|entry| entry.status).collect()
}

#[test]
fn a_program_that_dies_loses_nothing_that_it_had_shown() {
    let home = Home::new();
    let mut first = home.launch(FrontEnd::Console, |request| {
        (request.board, request.expansion) = (Some(random(9, 9, 20)), Some(false));
    });
    first.moves("mark 9 9, probe 5 5, probe 4 4, peek 1 1, mark 1 1");
    let shown = first.picture();
    std::mem::forget(first);
    home.wait(secs(3600));

    let mut second = home.open();
    assert_eq!(second.seen().phase(), Phase::Paused);
    second.moves("resume");
    let view = second.seen();
    assert_eq!(second.picture(), shown);
    assert_eq!((view.clock(), view.flags(), view.interactions()), (secs(3), 2, 4));
    assert_eq!((view.options().win, view.options().expansion), (WinRule::Conjecture, false));
    assert_eq!(
        (view.peek(), view.check_peek(), view.aid()),
        (None, Err(Refusal::PeekSpent), Some(Aid::Peek))
    );
}

#[test]
fn the_time_up_to_closing_is_kept_and_the_time_after_it_is_not() {
    let home = Home::new();
    home.play(map(BOARD)).moves("probe 1 1").close(home.wait(secs(20)));
    home.wait(secs(500));
    assert_eq!(resumed(&home).seen().clock(), secs(20));
}

#[test]
fn undo_reaches_back_past_a_restart() {
    let home = Home::new();
    home.play(map(BOARD)).moves("probe 1 1, mark 1 3");
    assert_eq!(resumed(&home).moves("undo").picture(), "02... 03... 02...");
}

#[test]
fn flags_on_a_board_not_yet_dealt_are_kept_and_the_first_probe_is_still_safe() {
    let home = Home::new();
    home.play(random(1, 9, 7)).moves("mark 1 9");
    assert_eq!(resumed(&home).moves("probe 1 1").picture(), "01+++++++");
    assert_eq!(statuses(&home), [Status::Won]);
}

#[test]
fn a_new_game_leaves_the_unfinished_one_in_the_history() {
    let home = Home::new();
    let mut player = home.play(map(BOARD));
    let id = player.moves("probe 1 1").game_id().unwrap();
    player.new_game(home.now());
    player.moves("probe 1 3");
    assert_eq!(statuses(&home), [Status::Lost, Status::Playing]);

    player.resume(id, home.now()).unwrap();
    assert_eq!(player.moves("resume").picture(), "02... 03... 02...");
}

#[test]
fn resume_takes_the_game_played_last_not_the_one_started_last() {
    let home = Home::new();
    let mut older = home.play(map(BOARD));
    older.moves("probe 1 1");
    home.play(map(BOARD)).moves("probe 1 5");
    older.moves("mark 1 3");
    assert_eq!(resumed(&home).picture(), "02+.. 03... 02...");
}

#[test]
fn the_window_does_not_come_back_to_a_game_that_was_left_for_another() {
    let home = Home::new();
    home.play(map(BOARD)).moves("probe 1 1");
    assert_eq!(home.play(map(BOARD)).seen().phase(), Phase::Ready, "a named board is a new game");
    home.play(map(BOARD)).moves("probe 1 3");
    assert_eq!(home.open().seen().phase(), Phase::Ready);
    assert_eq!(resumed(&home).picture(), "02... 03... 02...");
}

#[test]
fn with_nothing_to_resume_the_start_fails_and_creates_nothing() {
    let home = Home::new();
    let mut launch = Launch::new(FrontEnd::Console);
    launch.request.resume = true;
    assert_eq!(
        App::start(home.store(), launch, home.now()).unwrap_err(),
        StartError::NothingToResume
    );
    home.open().close(home.now());
    assert_eq!(std::fs::read_dir(home.folder.path()).unwrap().count(), 0);
}

#[test]
fn two_programs_that_play_on_in_one_game_each_keep_their_own_moves() {
    let home = Home::new();
    home.play(map(BOARD)).moves("probe 1 1");
    let (mut left, mut right) = (resumed(&home), resumed(&home));
    left.moves("mark 1 3");
    right.moves("mark 3 3");
    left.moves("mark 2 3");
    assert_eq!((left.take_notices(), right.take_notices()), (vec![], vec![Notice::Forked]));

    for player in [left, right] {
        let stored = home.store().games().replay(player.game_id().unwrap()).unwrap();
        assert_eq!(stored.session().view(secs(0)).rows(), player.seen().rows());
    }
}

#[test]
fn a_paused_window_takes_the_moves_made_elsewhere_meanwhile() {
    let home = Home::new();
    let mut window = home.play(map(BOARD));
    window.moves("probe 1 1, pause");
    resumed(&home).moves("mark 1 3");
    assert_eq!(window.moves("resume").picture(), "02+.. 03... 02...");
    assert_eq!(
        (window.take_notices(), statuses(&home)),
        (vec![Notice::CaughtUp], vec![Status::Playing])
    );
}

#[test]
fn closing_a_stale_window_does_not_revive_a_game_finished_elsewhere() {
    let home = Home::new();
    let mut window = home.play(map(BOARD));
    window.moves("probe 1 1");
    resumed(&home).moves("probe 1 5");
    window.close(home.wait(secs(5)));
    assert_eq!(statuses(&home), [Status::Won]);
}

#[test]
fn twenty_programs_on_one_new_folder_lose_no_game() {
    let home = Home::new();
    let (store, now) = (home.store(), home.now());
    std::thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| {
                let mut app =
                    App::start(store.clone(), Launch::new(FrontEnd::Console), now).unwrap();
                app.play(map(BOARD), now);
                for command in crate::support::script("probe 1 1, mark 1 3, probe 1 5") {
                    app.apply(command, now).unwrap();
                }
                app.close(now);
            });
        }
    });
    assert_eq!(statuses(&home), [Status::Won; 20]);
    assert_eq!(store.games().records().unwrap().iter().map(|it| it.wins).sum::<usize>(), 20);
}
