//! Watching games.

use std::time::Duration;

use buscaminas_core::app::FrontEnd;
use buscaminas_core::replay::{NativeError, Playback, Replay};
use buscaminas_core::rules::{FirstProbe, WinRule};
use buscaminas_core::session::{Aid, Board, Command, Options, Phase, View};
use proptest::prelude::*;

use crate::support::{Home, any_command, map, picture, played, random, secs, seeded};

fn replay(board: Board, moves: &str) -> Replay {
    Replay::of(&played(board, Options::default(), moves))
}

#[test]
fn stepping_skips_the_clicks_that_did_nothing_and_goes_both_ways() {
    let mut playback =
        Playback::new(replay(map("..*.."), "probe 1 1, chord 1 2, mark 1 3, probe 1 5"));
    assert_eq!((playback.steps(), playback.duration()), (3, secs(3)));
    let mut step = |go: fn(&mut Playback)| {
        go(&mut playback);
        (picture(playback.view()), playback.time().as_secs())
    };
    assert_eq!(step(Playback::step_forward), ("01...".into(), 0));
    assert_eq!(step(Playback::step_forward), ("01+..".into(), 2));
    assert_eq!(step(|playback| playback.seek(secs(99))), ("01+10".into(), 3));
    assert_eq!(step(Playback::step_back), ("01+..".into(), 2));
    assert_eq!(step(|playback| playback.seek(secs(1))), ("01...".into(), 1));
    assert_eq!(step(Playback::step_back), (".....".into(), 0));
}

#[test]
fn playing_follows_the_speed_stops_at_the_end_and_starts_over() {
    let mut playback = Playback::new(replay(map("..*.."), "probe 1 1, mark 1 3, probe 1 5"));
    playback.advance(secs(1));
    assert_eq!(playback.step(), 0, "it starts paused");
    playback.set_speed(playback.speed().faster());
    playback.set_playing(true);
    playback.advance(Duration::from_millis(500));
    assert_eq!((playback.step(), playback.is_playing()), (2, true));
    playback.advance(secs(9));
    assert_eq!((playback.step(), playback.is_playing()), (3, false));
    playback.set_playing(true);
    assert_eq!((playback.step(), playback.is_playing()), (0, true));
}

#[test]
fn trying_again_from_the_explosion_resumes_just_before_it_as_another_assisted_game() {
    let home = Home::new();
    let mut player = home.play(random(2, 9, 13));
    let before = player.moves("probe 1 1").picture();
    let mine = player.moves("quit").map().unwrap().layout().mine_cells().next().unwrap();
    player.moves("undo").apply(Command::Probe(mine), home.now()).unwrap();

    let mut playback = Playback::new(player.replay());
    playback.seek(secs(99));
    player.play_from(&playback, home.now());
    assert_eq!((player.picture(), player.seen().phase()), (before, Phase::Playing));
    assert_eq!((player.seen().aid(), player.games().history_len()), (Some(Aid::Undo), Ok(2)));
}

#[test]
fn a_replay_file_is_refused_if_it_is_newer_or_its_board_does_not_fit() {
    let file = replay(map("..*.."), "probe 1 1").to_ron();
    let error = |from, to| Replay::from_ron(&file.replace(from, to)).unwrap_err();
    assert!(matches!(error("version: 1", "version: 99"), NativeError::Ron(it) if it.is_newer()));
    for (from, to) in [
        ("..*..", "..*."),
        ("..*..", ".**.."),
        ("..*..", "..*.!"),
        ("rows: 1", "rows: 0"),
        (r#"map(name: "", author: "", start: None)"#, "daily(2027, 1, 1)"),
    ] {
        assert_eq!(error(from, to), NativeError::BoardMismatch);
    }
}

fn everything(view: View<'_>) -> String {
    format!(
        "{view:?} {:?}",
        (view.clock(), view.flags(), view.interactions(), view.aid(), view.summary())
    )
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_game_stored_and_replayed_shows_the_same_view_at_every_step(
        seed in any::<u64>(),
        first_probe in prop::sample::select(&FirstProbe::ALL[..]),
        win in prop::sample::select(&WinRule::ALL[..]),
        commands in prop::collection::vec((any_command(), 0..3000u64), 1..50),
    ) {
        let home = Home::new();
        let mut player = home.launch(FrontEnd::Console, |request| {
            (request.board, request.seed) = (Some(random(5, 6, 4)), Some(seed));
            (request.first_probe, request.win) = (Some(first_probe), Some(win));
        });
        player.moves("mark 5 6");
        let mut shown = vec![everything(player.seen())];
        for (command, millis) in commands {
            if player.apply(command, home.wait(Duration::from_millis(millis))).is_ok() {
                shown.push(everything(player.seen()));
            }
        }

        let stored = home.store().games().replay(player.game_id().unwrap()).unwrap();
        prop_assert_eq!(&Replay::from_ron(&stored.to_ron()).unwrap(), &stored);
        let mut playback = Playback::new(stored);
        prop_assert_eq!(playback.steps(), shown.len());
        for expected in shown {
            playback.step_forward();
            prop_assert_eq!(everything(playback.view()), expected);
        }
    }
}

#[test]
fn trying_again_goes_on_from_the_time_of_that_move_however_late_it_is() {
    let home = Home::new();
    let mut player = home.play(map("..*..*"));
    let mut playback = Playback::new(player.moves("probe 1 1, mark 1 6, probe 1 3").replay());
    for (step, reading) in [(0, 0), (3, 1 + 2)] {
        playback.seek_step(step);
        player.play_from(&playback, home.wait(secs(100)));
        assert_eq!(player.view(home.wait(secs(2))).clock(), secs(reading));
    }
}
