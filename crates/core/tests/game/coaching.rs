//! Hints, the overlay and the bot, as the app offers them.

use buscaminas_core::app::{FrontEnd, Tip};
use buscaminas_core::rules::Level;
use buscaminas_core::session::{Aid, Board, Command, Date, Refusal};
use buscaminas_core::solver::{Hint, HintKind, Pattern};

use crate::support::{Home, Player, cell, map, secs};

fn hint(home: &Home, player: &mut Player<'_>) -> Tip {
    player.ask_hint(home.now()).unwrap();
    player.settle();
    player.tip().unwrap().clone()
}

#[test]
fn following_hints_from_the_very_start_clears_no_guess_and_daily_boards() {
    for board in
        [Board::Random(Level::Beginner.spec()), Board::Daily(Date::new(2027, 1, 1).unwrap())]
    {
        let home = Home::new();
        let mut player = home.launch(FrontEnd::FullScreen, |request| {
            (request.board, request.no_guess) = (Some(board), Some(true));
        });
        while player.seen().ending().is_none() {
            assert!(player.seen().interactions() < player.seen().size().cells(), "no progress");
            let command = match hint(&home, &mut player).target().unwrap() {
                (at, HintKind::Safe) => Command::Probe(at),
                (at, HintKind::Mine) => Command::Mark(at),
                (at, kind) => panic!("{kind:?} at {at}"),
            };
            player.apply(command, home.now()).unwrap();
            player.settle();
            assert!(player.tip().is_none(), "a hint lasts until the next move");
        }
        assert!(player.seen().ending().unwrap().is_win());
        assert_eq!(player.seen().aid(), Some(Aid::Hint));
    }
}

#[test]
fn the_first_pattern_that_hints_teach_on_a_lesson_map_is_the_one_that_it_is_named_for() {
    let ids = ["one-one", "one-two", "one-two-one", "one-two-two-one"];
    for (id, name) in ids.into_iter().zip(["1-1", "1-2", "1-2-1", "1-2-2-1"]) {
        let home = Home::new();
        let ron = buscaminas_maps::MAPS.iter().find(|map| map.id == id).unwrap().ron;
        let lesson = buscaminas_core::map::read(ron.as_bytes(), None).unwrap().map;
        let mut player = home.play(Board::Map(lesson));
        let taught = loop {
            let tip = hint(&home, &mut player);
            let command = match (tip.hint().and_then(Hint::pattern), tip.target().unwrap()) {
                (Some(pattern), _) if pattern > Pattern::AllSafe => break pattern,
                (_, (at, HintKind::Mine)) => Command::Mark(at),
                (_, (at, _)) => Command::Probe(at),
            };
            player.apply(command, home.now()).unwrap();
        };
        assert_eq!(taught.id(), name);
    }
}

#[test]
fn the_light_hint_names_no_cell() {
    let light = |rows| {
        let home = Home::new();
        let mut player = home.play(map(rows));
        player.moves("probe 1 1").ask_light_hint(home.now()).unwrap();
        player.settle();
        player.tip().unwrap().clone()
    };
    assert!(matches!(light("..*."), Tip::CertainMove));
    assert!(matches!(light("..* ..."), Tip::MustGuess));
}

#[test]
fn advice_is_hidden_and_refused_during_a_pause() {
    let home = Home::new();
    let mut player = home.play(map("..* ..."));
    player.moves("probe 1 1").show_odds(true, home.now()).unwrap();
    hint(&home, &mut player);
    player.moves("pause");
    assert!(player.tip().is_none() && player.odds().is_none());
    assert_eq!(player.ask_hint(home.now()), Err(Refusal::Paused));
}

#[test]
fn the_overlay_follows_the_game_and_is_off_in_the_next_one() {
    let home = Home::new();
    let mut player = home.play(map("..*. ...."));
    player.show_odds(true, home.now()).unwrap();
    assert_eq!(player.moves("probe 1 1").odds().unwrap().get(cell(1, 3)), Some(0.5));
    assert_eq!(player.moves("probe 2 3").odds().unwrap().get(cell(1, 3)), Some(1.0));
    assert_eq!(player.seen().aid(), Some(Aid::Odds));

    player.new_game(home.now());
    assert_eq!((player.shows_odds(), player.seen().aid()), (false, None));
}

#[test]
fn the_bot_plays_on_through_a_wrong_flag_and_the_game_is_assisted() {
    let home = Home::new();
    let mut player = home.play(map("..*.."));
    player.moves("probe 1 1, mark 1 4, mark 1 5").start_bot(home.now()).unwrap();
    while player.is_bot_playing() {
        player.update(home.wait(secs(1)));
        std::thread::yield_now();
    }
    assert_eq!((player.picture(), player.seen().aid()), ("01+10".into(), Some(Aid::Bot)));
}

#[test]
fn any_command_stops_the_bot() {
    let home = Home::new();
    let mut player = home.play(map("..*.."));
    player.start_bot(home.now()).unwrap();
    assert!(player.is_bot_playing());
    assert!(!player.moves("mark 1 3").is_bot_playing());
}
