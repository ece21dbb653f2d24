//! Which board and options are in force: the command line, the settings, or the defaults.

use buscaminas_core::app::{FrontEnd, NoBoardChoice, Notice};
use buscaminas_core::map::Map;
use buscaminas_core::rules::{FirstProbe, Level, Spec, Tile, WinRule};
use buscaminas_core::session::{Aid, Board, Options, Phase, Title};
use buscaminas_core::store::Theme;
use buscaminas_core::text::Language;

use crate::support::{Home, cell, daily, layout, map, options, played, random, secs};

fn unusual() -> Options {
    options(|options| {
        (options.no_guess, options.expansion, options.question_marks) = (true, false, true);
    })
}

#[test]
fn the_win_rule_defaults_by_front_end() {
    let win = |front_end| Home::new().launch(front_end, |_| {}).seen().options().win;
    assert_eq!(
        [win(FrontEnd::Console), win(FrontEnd::FullScreen)],
        [WinRule::Conjecture, WinRule::Classic]
    );
}

#[test]
fn the_level_options_and_language_are_remembered() {
    let home = Home::new();
    let mut first = home.open();
    assert_eq!(first.seen().title(), Title::Random(Spec::DEFAULT));
    first.play(Board::Random(Level::Expert.spec()), home.now());
    first.set_options(unusual(), home.now());
    first.set_language(Some(Language::Spanish));

    let second = home.open();
    assert_eq!(
        (second.seen().title(), second.seen().options()),
        (Title::Random(Level::Expert.spec()), unusual())
    );
    assert_eq!(second.text().language(), Language::Spanish);
}

#[test]
fn a_named_board_ignores_the_saved_options() {
    let home = Home::new();
    home.open().set_options(unusual(), home.now());
    assert_eq!(home.play(random(5, 5, 3)).seen().options(), Options::default());
}

#[test]
fn an_option_on_the_command_line_wins_and_is_not_remembered() {
    let home = Home::new();
    home.open().set_options(unusual(), home.now());
    let mut player =
        home.launch(FrontEnd::FullScreen, |request| request.first_probe = Some(FirstProbe::Risky));
    let mut options = player.seen().options();
    assert_eq!(
        (options.first_probe, options.no_guess, options.expansion),
        (FirstProbe::Risky, false, false)
    );

    options.win = WinRule::Conjecture;
    player.set_options(options, home.now());
    let saved = home.store().load_settings().unwrap();
    assert_eq!(
        (saved.first_probe, saved.no_guess, saved.win),
        (FirstProbe::Opening, true, Some(WinRule::Conjecture))
    );
}

#[test]
fn two_programs_do_not_undo_each_others_settings() {
    let home = Home::new();
    let (mut window, mut terminal) = (home.open(), home.open());
    terminal.change_settings(|settings| settings.theme = Theme::Classic);
    window.change_settings(|settings| settings.window = Some([800, 600]));
    let saved = home.store().load_settings().unwrap();
    assert_eq!((saved.theme, saved.window), (Theme::Classic, Some([800, 600])));
}

#[test]
fn a_game_in_progress_takes_question_marks_at_once_and_leaves_the_rest_for_the_next() {
    let home = Home::new();
    let mut player = home.play(random(9, 9, 30));
    player.moves("probe 1 1, mark 9 9").set_options(unusual(), home.now());
    assert_eq!(player.moves("mark 9 9").seen().tile(cell(9, 9)), Tile::Question);
    assert!(player.options_wait() && player.seen().options().expansion);

    player.new_game(home.now());
    assert!(!player.options_wait() && player.seen().options() == unusual());
}

#[test]
fn a_given_seed_fixes_the_first_game_only_and_makes_it_assisted() {
    let home = Home::new();
    let mut named = home.launch(FrontEnd::Console, |request| {
        (request.board, request.seed) = (Some(random(7, 7, 15)), Some(9));
    });
    let mut asked = home.launch(FrontEnd::Console, |request| request.seed = Some(9));
    asked.play(random(7, 7, 15), home.now());
    let board = named.moves("probe 4 4, quit").picture();
    assert_eq!(
        (asked.moves("probe 4 4, quit").picture(), asked.seen().aid()),
        (board.clone(), Some(Aid::Seed))
    );

    named.new_game(home.now());
    assert_ne!(named.moves("probe 4 4, quit").picture(), board);
    assert_eq!(named.seen().aid(), None);
}

#[test]
fn when_no_board_needs_no_guess_the_player_chooses() {
    let home = Home::new();
    // Two rows leave the lone mine's row a coin toss.
    let mut player = home.launch(FrontEnd::FullScreen, |request| {
        (request.board, request.no_guess) = (Some(random(2, 3, 1)), Some(true));
    });
    player.moves("probe 1 1");
    assert!(matches!(player.seen().phase(), Phase::NoBoard(_)));
    assert_eq!(player.picture(), "... ...");

    let first_search = player.replay();
    player.choose(NoBoardChoice::TryAgain, home.now());
    player.settle();
    assert_ne!(player.replay(), first_search, "the second search has a seed of its own");
    assert!(matches!(player.seen().phase(), Phase::NoBoard(_)));
    player.choose(NoBoardChoice::Cancel, home.now());
    assert_eq!(player.seen().phase(), Phase::Ready);

    player.moves("probe 1 1").choose(NoBoardChoice::Ordinary, home.now());
    assert_eq!((player.picture(), player.seen().options().no_guess), ("01. 01.".into(), false));
    assert!(!player.games().history(0, 1).unwrap()[0].no_guess);
    player.new_game(home.now());
    assert!(player.seen().options().no_guess);
}

#[test]
fn a_random_board_can_be_shared_only_once_it_is_over() {
    let home = Home::new();
    let mut player = home.play(random(9, 9, 30));
    assert_eq!(player.moves("probe 5 5").map(), None);
    assert_eq!(player.moves("quit").map().unwrap().start(), Some(cell(5, 5)));
}

#[test]
fn a_map_is_shared_as_it_was_made_whatever_was_probed() {
    let home = Home::new();
    let named = Map::new(layout("..*.."), None).unwrap().with_name("Gate");
    assert_eq!(home.play(Board::Map(named.clone())).moves("probe 1 1").map(), Some(named));
}

#[test]
fn a_map_is_never_called_no_guess_and_the_daily_board_always_is() {
    let no_guess = |board, asked| {
        let session = played(board, options(|options| options.no_guess = asked), "");
        session.view(secs(0)).options().no_guess
    };
    assert_eq!([no_guess(map("..*"), true), no_guess(daily(), false)], [false, true]);
}

#[test]
fn an_option_that_cannot_apply_is_not_dropped_in_silence() {
    let home = Home::new();
    let mut on_map = home.launch(FrontEnd::Console, |request| {
        (request.board, request.no_guess) = (Some(map("..*..")), Some(true));
    });
    assert_eq!(on_map.moves("probe 1 1").take_notices(), [Notice::MapIsFixed]);

    let resumed_with = |win| {
        home.launch(FrontEnd::Console, |request| (request.resume, request.win) = (true, win))
            .take_notices()
    };
    assert_eq!(resumed_with(Some(WinRule::Classic)), [Notice::OptionsWait]);
    assert_eq!([resumed_with(Some(WinRule::Conjecture)), resumed_with(None)], [[], []]);
}
