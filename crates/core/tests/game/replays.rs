//! Watching and reviewing games.

use std::time::Duration;

use buscaminas_core::app::FrontEnd;
use buscaminas_core::job::Progress;
use buscaminas_core::map::Map;
use buscaminas_core::replay::{Judgement, NativeError, Outcome, Playback, Replay, Review};
use buscaminas_core::rules::{FirstProbe, WinRule};
use buscaminas_core::session::{Aid, Board, Command, Options, Phase, View};
use buscaminas_core::text::{Language, Text};
use proptest::prelude::*;

use crate::support::{Home, any_command, cell, layout, map, picture, played, random, secs, seeded};

fn replay(board: Board, moves: &str) -> Replay {
    Replay::of(&played(board, Options::default(), moves))
}

fn review(board: Board, moves: &str) -> Review {
    Review::of(&replay(board, moves), &Progress::default())
}

/// A map whose first cell is its start cell.
fn started(rows: &str) -> Board {
    Board::Map(Map::new(layout(rows), Some(cell(1, 1))).unwrap())
}

fn words(review: &Review) -> Vec<String> {
    review.moves.iter().map(|judged| Text::new(Language::English).say(judged)).collect()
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
fn a_forced_guess_that_fails_is_bad_luck() {
    let review = review(started("..* ..."), "probe 1 1, probe 1 3");
    assert_eq!(review.outcome, Outcome::BadLuck);
    assert!(matches!(
        review.moves[1].judgement,
        Judgement::ForcedGuess { risk: 0.5, least_risk: 0.5, bot: Some(_), .. }
    ));
    assert!(review.postmortem.unwrap().missed_cell().is_none());
}

#[test]
fn a_guess_while_a_cell_was_proven_safe_is_a_mistake_even_if_it_survives() {
    let lost = review(started("..*. ...."), "probe 1 1, probe 1 3");
    assert_eq!(lost.outcome, Outcome::Mistake);
    assert_eq!(lost.postmortem.unwrap().missed_cell().unwrap().col(), 3);

    let lucky = review(started("..*. ...."), "probe 1 1, probe 2 3");
    assert_eq!(lucky.outcome, Outcome::Unfinished);
    let needless = "Probe at (2,3): a needless guess, with a risk of 50%: (1,4) was proven safe.";
    assert_eq!(words(&lucky), ["Probe at (1,1): proven safe.", needless]);
}

#[test]
fn the_ending_and_the_review_point_at_the_same_missed_cell() {
    // (1,2) is safe too, and nearer.
    let lost = review(map("...*. ..*.."), "probe 2 4, probe 1 5, probe 1 4");
    let Judgement::NeedlessGuess { safe, .. } = lost.moves.last().unwrap().judgement else {
        panic!("{:?}", lost.moves)
    };
    assert_eq!((safe, lost.postmortem.unwrap().missed_cell()), (cell(1, 1), Some(cell(1, 1))));
}

#[test]
fn a_game_given_up_is_called_that_and_is_unfinished_for_scripts() {
    let outcome = review(started("..*."), "probe 1 1, quit").outcome;
    assert_eq!(
        (Text::new(Language::English).say(&outcome).as_str(), outcome.id()),
        ("Given up", "unfinished")
    );
}

#[test]
fn a_chord_into_a_proven_mine_is_a_mistake() {
    let review = review(started("..*. .... ...."), "probe 1 1, mark 1 4, chord 2 3");
    assert_eq!(
        (review.outcome, words(&review)[1].as_str()),
        (Outcome::Mistake, "Chord at (2,3): a proven mine.")
    );
    assert_eq!(review.moves[1].step, 3);
}

#[test]
fn the_first_probe_is_judged_by_what_was_promised() {
    let first = |board| review(board, "probe 1 2").moves[0].judgement;
    assert_eq!(first(random(4, 4, 6)), Judgement::Safe);
    assert!(matches!(first(map("...*")), Judgement::ForcedGuess { risk: 0.25, .. }));
    assert!(matches!(first(started("...*")), Judgement::NeedlessGuess { .. }));
}

#[test]
fn what_was_learnt_before_an_undo_proves_nothing_after_it() {
    let review = review(started("..*. ...."), "probe 1 1, probe 1 4, undo, undo, probe 2 4");
    assert!(matches!(review.moves[2].judgement, Judgement::NeedlessGuess { .. }));
}

#[test]
fn a_lost_game_says_at_once_whether_it_was_luck() {
    let home = Home::new();
    let mut player = home.play(started("..*."));
    let said = player.moves("probe 1 1, probe 1 3").text().say(player.postmortem().unwrap());
    assert!(said.contains("(1,4)"), "{said}");
    assert_eq!(player.postmortem().unwrap().outcome(), Outcome::Mistake);
    assert!(player.moves("undo").postmortem().is_none());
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
    assert!(matches!(error("version: 1", "version: 2"), NativeError::Ron(it) if it.is_newer()));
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

#[test]
fn a_guess_that_the_bot_would_make_too_is_said_to_be_that() {
    let said = |moves| words(&review(started("..* ..."), moves)).remove(1);
    assert!(said("probe 1 1, probe 1 3").ends_with("50% (the bot would play it too)."));
    assert!(said("probe 1 1, probe 2 3").ends_with("the bot would play (1,3))."));
}
