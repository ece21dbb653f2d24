//! The play screen.

use buscaminas_core::app::{self, Event};
use buscaminas_core::map::Map;
use buscaminas_core::pointer::{Button, Input, Spot};
use buscaminas_core::rules::{Ending, Level, Move, Tile, Way};
use buscaminas_core::session::{Aid, Board, Command, Phase};
use buscaminas_core::solver::HintKind;
use buscaminas_core::text::{Language, Text};
use buscaminas_core::ui::{Action, CursorMove, Effect, Luck, Screen, Subject, Tone};

use crate::screen::{FrontEnd, WALL, shown, told};
use crate::support::{Home, cell, layout, map, random, secs};

#[test]
fn every_action_has_a_label_in_both_languages() {
    for action in Action::all() {
        let labels = Language::ALL.iter().map(|&language| Text::new(language).say(&action));
        assert!(
            labels.clone().all(|label| label.starts_with(|first: char| !first.is_lowercase())),
            "{action:?}"
        );
    }
}

#[test]
fn a_disabled_action_changes_nothing() {
    for story in ["", "probe 1 1", "probe 1 1, pause", "probe 1 1, probe 3 2"] {
        let home = Home::new();
        let mut screen = FrontEnd::on(&home, map(WALL));
        screen.script(story);
        let disabled: Vec<_> =
            Action::all().into_iter().filter(|&it| !screen.is_enabled(it)).collect();
        assert!(disabled.len() >= 5, "{story}: {disabled:?}");
        let before = screen.replay();
        for action in disabled {
            let effects = screen.perform(action);
            assert!(effects.iter().all(|effect| matches!(effect, Effect::Tell(_))), "{action:?}");
        }
        assert_eq!(screen.replay(), before, "{story}");
    }
}

#[test]
fn the_app_tells_what_happened_in_order() {
    let home = Home::new();
    let mut player = home.play(map(WALL));
    player.moves("mark 5 5, probe 3 2, undo");
    player.ask_hint(home.now()).unwrap();
    player.settle();
    let (flag, mine) = (cell(5, 5), cell(3, 2));
    assert_eq!(
        player.take_events(),
        [
            Event::Began,
            Event::Moved(Move::Mark(flag)),
            Event::Moved(Move::Probe(mine)),
            Event::Ended(Ending::Exploded { mine, chord: None }),
            Event::Undone,
            Event::Hinted,
        ]
    );
    assert_eq!(player.take_events(), []);
}

#[test]
fn a_first_probe_that_waits_for_its_board_is_told_once() {
    let home = Home::new();
    let mut player =
        home.launch(app::FrontEnd::FullScreen, |request| request.no_guess = Some(true));
    player.moves("probe 5 5");
    assert_eq!(player.take_events(), [Event::Began, Event::Moved(Move::Probe(cell(5, 5)))]);
}

#[test]
fn the_cursor_begins_in_the_middle_or_on_the_start_cell_and_stops_at_the_edges() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, random(21, 21, 9));
    assert_eq!(screen.play.cursor(), cell(11, 11));
    let path = [
        (CursorMove::Step(Way::Up), cell(10, 11)),
        (CursorMove::Leap(Way::Right), cell(10, 19)),
        (CursorMove::Leap(Way::Right), cell(10, 21)),
        (CursorMove::Edge(Way::Down), cell(21, 21)),
    ];
    for (by, end) in path {
        assert!(
            matches!(screen.perform(Action::Cursor(by))[..], [Effect::Reveal(at)] if at == end)
        );
    }
    let started = Board::Map(Map::new(layout(WALL), Some(cell(1, 2))).unwrap());
    assert_eq!(FrontEnd::on(&home, started).play.cursor(), cell(1, 2));
}

#[test]
fn the_cursor_resumes_on_the_last_move() {
    let home = Home::new();
    home.play(map(WALL)).moves("probe 1 1, mark 3 4");
    let screen = FrontEnd::new(&home, home.open());
    assert_eq!((screen.status().subject, screen.play.cursor()), (Subject::Paused, cell(3, 4)));
}

#[test]
fn the_main_action_probes_a_covered_cell_and_chords_a_number() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    let mut act = |row, col, action| {
        screen.play.set_cursor(cell(row, col));
        told(&screen.perform(action))
    };
    act(1, 1, Action::Probe);
    assert!(act(2, 1, Action::Probe).contains("A chord needs exactly 1."));
    act(3, 2, Action::Mark);
    act(2, 1, Action::Probe);
    assert_eq!(screen.seen().last_move(), Some(Move::Chord(cell(2, 1))));
    assert_eq!(screen.seen().tile(cell(3, 1)), Tile::Open(1));
}

#[test]
fn the_next_number_is_one_with_work_left() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    assert!(told(&screen.perform(Action::NextNumber)).starts_with("No number"));
    screen.script("probe 1 1, mark 3 1, mark 3 2").play.set_cursor(cell(2, 5));
    screen.perform(Action::NextNumber);
    assert_eq!(screen.play.cursor(), cell(2, 2));
}

#[test]
fn a_typed_move_that_the_rules_forbid_counts_no_click() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.script("probe 1 1");
    for at in [cell(1, 1), cell(9, 9)] {
        assert_ne!(told(&screen.perform(Action::Move(Move::Probe(at)))), "");
    }
    assert_eq!(screen.replay().log().len(), 1);
}

#[test]
fn a_hint_takes_the_cursor_even_from_the_pointer() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.click(cell(1, 1));
    assert!(screen.play.follows_pointer());
    (0..3).for_each(|_| drop(screen.perform(Action::Hint)));
    let (target, kind) = screen.play.highlight(&screen, home.now()).target.unwrap();
    assert_eq!((screen.status().subject, kind), (Subject::Hint, HintKind::Safe));

    screen.mouse(Input::Move, Spot::from_cells(0.6, 0.4));
    screen.perform(Action::Probe);
    assert_eq!(screen.seen().last_move(), Some(Move::Probe(target)));

    screen.mouse(Input::Move, Spot::centre_of(cell(5, 5)));
    assert_eq!(screen.play.cursor(), cell(5, 5));
}

#[test]
fn the_main_action_flags_the_mine_that_a_hint_shows() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map("..*.."));
    screen.script("probe 1 1");
    for action in [Action::Hint, Action::Hint, Action::Hint, Action::Probe] {
        screen.perform(action);
    }
    assert_eq!(screen.seen().rows(), ["01+.."]);
}

#[test]
fn a_second_press_of_peek_cancels_the_aim_and_spends_nothing() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    assert_eq!(told(&screen.perform(Action::Peek)), "You can peek after the first probe.");
    screen.script("probe 1 1").perform(Action::Peek);
    screen.perform(Action::Cursor(CursorMove::Step(Way::Down)));
    assert_eq!(screen.status().subject, Subject::Aim);
    screen.perform(Action::Peek);
    assert_eq!((screen.play.aim(&screen, home.now()), screen.seen().aid()), (None, None));

    screen.perform(Action::Peek);
    screen.perform(Action::Probe);
    assert_eq!(
        (screen.status().words.as_str(), screen.seen().aid()),
        ("Look closely! 3 s", Some(Aid::Peek))
    );
    assert_eq!(screen.seen().interactions(), 1);
}

#[test]
fn while_aiming_a_left_click_peeks_and_a_right_click_cancels() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.script("probe 1 1").perform(Action::Peek);
    for input in [Input::Press(Button::Right), Input::Release(Button::Right)] {
        screen.mouse(input, Spot::centre_of(cell(3, 2)));
    }
    assert_eq!((screen.seen().flags(), screen.status().subject), (0, Subject::Progress));
    screen.perform(Action::Peek);
    screen.click(cell(3, 2));
    assert_eq!((screen.seen().ending(), screen.status().subject), (None, Subject::Peek));
}

#[test]
fn a_pause_works_before_the_first_probe_and_the_click_that_ends_it_probes_nothing() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.perform(Action::Pause);
    assert_eq!(screen.seen().phase(), Phase::Paused);
    screen.click(cell(3, 2));
    assert_eq!(screen.seen().phase(), Phase::Ready);
}

#[test]
fn the_clock_waits_behind_another_screen_and_the_players_own_pause_outlasts_it() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.script("probe 1 1").cover();
    screen.cover();
    home.wait(secs(60));
    screen.uncover();
    assert_eq!((screen.seen().phase(), screen.seen().clock()), (Phase::Playing, secs(0)));

    screen.script("pause").cover();
    screen.uncover();
    assert_eq!(screen.seen().phase(), Phase::Paused);
}

#[test]
fn a_deal_that_ends_behind_another_screen_does_not_start_the_clock() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, random(1000, 1000, 160_000));
    screen.perform(Action::Luck(Luck::NoGuess));
    screen.apply(Command::Probe(cell(9, 9)), home.now()).unwrap();
    screen.cover();
    screen.update();
    home.wait(secs(60));
    screen.uncover();
    assert_eq!((screen.seen().phase(), screen.seen().clock()), (Phase::Playing, secs(0)));
}

#[test]
fn a_game_played_by_keys_gets_no_pointer_from_a_menu() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.script("probe 1 1").cover();
    assert_eq!(screen.replay().trail(), []);
}

#[test]
fn a_peek_puts_a_hint_away_but_one_asked_for_since_is_marked() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.script("probe 1 1").perform(Action::Hint);
    screen.perform(Action::PeekAt(screen.play.cursor()));
    assert!(screen.play.highlight(&screen, home.now()).is_empty());
    screen.perform(Action::Hint);
    assert!(screen.view(home.now()).peek().is_some());
    assert!(!screen.play.highlight(&screen, home.now()).is_empty());
}

#[test]
fn cancel_puts_away_one_thing_at_a_time() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.script("probe 1 1").perform(Action::Hint);
    screen.perform(Action::Peek);
    assert!(screen.play.highlight(&screen, home.now()).is_empty());
    for left in [Subject::Hint, Subject::Progress] {
        screen.perform(Action::Cancel);
        assert_eq!(screen.status().subject, left);
    }
    assert!(!screen.is_enabled(Action::Cancel));
}

#[test]
fn a_press_takes_over_from_the_bot_and_plays_nothing() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, Board::Random(Level::Expert.spec()));
    screen.perform(Action::Bot);
    assert_eq!(screen.status().subject, Subject::Bot);
    let before = screen.picture();
    screen.click(cell(16, 30));
    assert_eq!((screen.is_bot_playing(), screen.picture()), (false, before));
}

#[test]
fn the_probabilities_give_the_chance_at_the_cursor() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.script("probe 1 1").play.set_cursor(cell(5, 1));
    screen.perform(Action::Odds);
    let status = screen.status();
    assert_eq!(
        (status.subject, status.detail.as_deref()),
        (Subject::Odds, Some("At (5,1): 10.0%"))
    );
}

#[test]
fn a_loss_says_why_points_at_the_safe_move_and_is_not_covered_by_a_stray_key() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.script("probe 1 1, mark 3 2, probe 5 5");
    let card = screen.play.ending(&screen, home.now()).unwrap();
    let figures: Vec<_> = card.figures.iter().map(|figure| figure.value.as_str()).collect();
    assert_eq!((card.headline.tone, figures[0], figures.len()), (Tone::Bad, "2.00 s", 5));
    assert!(card.notes[0].words.starts_with("A mistake"), "{:?}", card.notes);
    assert_eq!(card.next[0], Action::Library);
    screen.play.always_tell_safe_move();
    let target = screen.play.highlight(&screen, home.now()).target;
    assert!(matches!(target, Some((at, HintKind::Safe)) if at.row() == 2));
    assert_eq!((screen.play.cursor(), screen.play.status(&screen, home.now())), (cell(5, 5), None));
    assert_eq!(told(&screen.perform(Action::Probe)), "");
}

#[test]
fn a_probed_mine_lights_its_own_proof_and_a_poor_guess_points_at_the_bots() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map("..*."));
    screen.script("probe 1 1, probe 1 3");
    let notes = screen.play.ending(&screen, home.now()).unwrap().notes;
    assert!(notes[1].words.ends_with("1A touches only one covered cell, so that is its mine."));
    assert_eq!(notes.len(), 2, "this proof gives no safe cell away, and is told at once");
    screen.perform(Action::FindSafeMove);
    let notes = screen.play.ending(&screen, home.now()).unwrap().notes;
    assert_eq!(notes[2].words, "You could have opened (1,4) instead.");
    assert!(screen.play.highlight(&screen, home.now()).reason.keys().eq([&cell(1, 2)]));

    let mut screen = FrontEnd::on(&home, map(".*... ..... ..... ...*."));
    screen.script("probe 1 1, probe 1 2");
    let (at, kind) = screen.play.highlight(&screen, home.now()).target.unwrap();
    let verdict = &screen.play.ending(&screen, home.now()).unwrap().notes[0].words;
    assert_eq!(kind, HintKind::Guess);
    assert!(verdict.ends_with(&format!("The bot would have played {at}.")), "{verdict}");
}

#[test]
fn nothing_gives_a_dealt_boards_mines_away_before_the_end() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, random(9, 9, 30));
    screen.script("probe 5 5");
    for action in [Action::Review, Action::CopyCode, Action::EditBoard] {
        assert!(told(&screen.perform(action)).contains("over"), "{action:?}");
    }
    screen.perform(Action::GiveUp);
    assert!(
        matches!(&screen.perform(Action::CopyCode)[..], [Effect::CopyCode(code)] if code.starts_with("BM1"))
    );
    assert!(matches!(
        shown(screen.perform(Action::EditBoard)),
        Some(Screen::EditMap { file: None, .. })
    ));
}

#[test]
fn switching_no_guess_during_a_maps_test_stores_no_game() {
    let home = Home::new();
    let mut screen = FrontEnd::new(&home, home.open());
    screen.play_test(Map::new(layout(WALL), None).unwrap(), home.now());
    screen.perform(Action::Luck(Luck::NoGuess));
    screen.script("probe 1 1, quit");
    assert_eq!(screen.games().history_len(), Ok(0));
    assert!(matches!(shown(screen.perform(Action::EditBoard)), Some(Screen::Editor)));
}

#[test]
fn the_light_hint_gives_no_cell_away() {
    let home = Home::new();
    let mut screen = FrontEnd::on(&home, map(WALL));
    screen.click(cell(1, 1));
    screen.perform(Action::LightHint);
    assert!(screen.status().words.starts_with("There is a certain move."));
    assert!(screen.play.highlight(&screen, home.now()).is_empty());
    assert_eq!(screen.play.cursor(), cell(1, 1));
}

#[test]
fn the_warning_that_games_are_not_saved_is_taken_back_when_they_are() {
    let home = Home::new();
    let obstacle = home.folder.path().join("games.sqlite");
    let mut screen = FrontEnd::on(&home, map(WALL));
    std::fs::create_dir(&obstacle).unwrap();
    screen.moves("probe 1 1");
    let warning = told(&screen.update());
    std::fs::remove_dir(obstacle).unwrap();
    home.wait(secs(1));
    let effects = screen.update();
    assert!(
        matches!(&effects[..], [Effect::Retract(gone), Effect::Tell(_)] if gone.words == warning)
    );
}

#[test]
fn a_retry_keeps_the_layout_and_a_new_game_does_not() {
    let home = Home::new();
    let mut screen = FrontEnd::new(&home, home.open());
    let [first, again, other] = [Action::Retry, Action::NewGame, Action::NewGame].map(|next| {
        let ending = screen.script("probe 5 5, quit").picture();
        screen.perform(next);
        ending
    });
    assert!(first == again && first != other);
}

#[test]
fn a_hinted_mine_is_flagged_even_under_a_question_mark() {
    let home = Home::new();
    let player = home.launch(app::FrontEnd::FullScreen, |request| {
        (request.board, request.question_marks) = (Some(map("..*..")), Some(true));
    });
    let mut screen = FrontEnd::new(&home, player);
    screen.script("probe 1 1, mark 1 3, mark 1 3");
    for action in [Action::Hint, Action::Hint, Action::Hint, Action::Probe] {
        screen.perform(action);
    }
    assert_eq!(screen.picture(), "01+..");
}
